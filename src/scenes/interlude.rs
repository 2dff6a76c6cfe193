//! What a replay shows in place of a floor that no longer plays out the same: its stored result.

use super::action::{Action, Control};
use super::parts::chrome::Chrome;
use super::words::past;
use super::{BarNotes, Painter, Scene, View};
use crate::content::prose::{Prose, Tone};
use crate::content::scenario::SceneName;
use crate::content::text::message::say;
use crate::ui::frame::{Role, Voice};
use crate::ui::widgets::{Button, Sheet};

/// The place of the leg.
pub struct Interlude(pub usize);

impl Scene for Interlude {
    fn name(&self) -> SceneName {
        SceneName::Menu
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let (content, Some(study)) = (p.content, view.study) else { return };
        p.dimmed(true, |p| p.backdrop("map"));
        let stop = study.tale.stops.get(self.0).cloned().unwrap_or_default();
        let title = say!(content, "record-reached", act = stop.act, floor = stop.floor);
        let onward =
            if study.held().is_some_and(|legs| self.0 + 1 < legs.len()) { Control::Step } else { Control::Leave };
        let room = p.room.between(Chrome::of(p).bar.bottom(), p.room.bottom());
        let button = Button::primary("watch.continue", content.words("word-continue"));
        p.sheet(
            Sheet::new(&title, 700.0).centred_in(room).button(button, Role::Act(Action::Transport(onward))),
            |p, flow| {
                let note = Prose::toned(content.words("record-differs-note"), Tone::Loss);
                p.paragraph(flow, "watch.differs", &note, p.body().centred()).voice(Voice::News);
                let mut stored = Prose::toned(past::encounter(content, &stop), Tone::Keyword);
                stored.gap("\n").say(&past::result(content, &stop));
                stop.picks.iter().for_each(|pick| _ = stored.gap("\n").append(&past::pick(content, pick)));
                p.boxed(flow, |p, flow| _ = p.paragraph(flow, "watch.stored", &stored, p.body().centred()));
            },
        );
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        None
    }
}
