//! Keeps the page's elements for a screen reader in step with the frame. `assets/web/reader.js` is the other end.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::page;
use crate::platform::play::Player;
use crate::scenes::Game;
use crate::ui::painter::Narration;

/// The least time between readings while nobody is known to be listening.
const IDLE_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Mirror {
    /// Of the frame that was last read.
    signature: u64,
    seconds_since: f32,
}

/// It changes when what a reader would be told does, and not with a mere flicker or tooltip.
fn signature(game: &Game, awake: bool) -> u64 {
    let mut hasher = FxHasher::default();
    for widget in game.frame().widgets.iter().filter(|widget| widget.id != "tooltip" && !widget.covered) {
        (&widget.id, &widget.text, std::mem::discriminant(&widget.role), widget.lit, widget.speech.on)
            .hash(&mut hasher);
        // A finger explores by place, so that follows a scroll, coarsely.
        [widget.rect.x, widget.rect.y].map(|at| (at / 24.0) as i32).hash(&mut hasher);
    }
    (awake, game.focused()).hash(&mut hasher);
    hasher.finish()
}

impl Mirror {
    pub fn obey(player: &mut Player) {
        while let Some(request) = page::next_reader_request() {
            match request.split_once(' ') {
                Some(("press", id)) => {
                    player.may_sound = true;
                    player.app.game.activate(id);
                }
                Some((_, id)) => player.app.game.focus(id),
                None => {}
            }
            player.app.do_chores();
        }
    }

    pub fn follow(&mut self, game: &mut Game, seconds: f32) {
        let awake = page::is_reader_awake();
        self.seconds_since += seconds;
        if game.is_still() && (awake || self.seconds_since >= IDLE_SECONDS) {
            let signature = signature(game, awake);
            if std::mem::replace(&mut self.signature, signature) != signature {
                self.seconds_since = 0.0;
                let reading = game.read(if awake { Narration::Full } else { Narration::Names });
                serde_json::to_string(&reading).iter().for_each(|json| page::mirror(json));
            }
        }
    }
}
