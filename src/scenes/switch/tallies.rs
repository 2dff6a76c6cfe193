//! Numbers that drop out of the top bar, with a sound, when health, gold, Flame or the deck changes between fights.

use crate::content::sound::Cue;
use crate::rules::party::Party;
use crate::scenes::Painter;
use crate::scenes::parts::entries::signed;
use crate::ui::geometry::point;

const SECONDS: f32 = 1.3;

#[derive(Default)]
pub struct Tallies {
    /// A widget of the bar, and how much it changed.
    changes: Vec<(&'static str, i32)>,
    age: f32,
}

impl Tallies {
    /// With the sounds that go with them.
    pub fn between(before: &Party, after: &Party) -> (Self, Vec<Cue>) {
        let (health, gold) = (after.hp - before.hp, after.gold - before.gold);
        let cards = after.deck.len() as i32 - before.deck.len() as i32;
        let belongings = (&after.items, &after.companions) != (&before.items, &before.companions);
        let cues = [
            (health > 0, Cue::Heal),
            (health < 0, Cue::Hit),
            (gold != 0, Cue::Gold),
            (after.flame > before.flame, Cue::Kindle),
            (after.deck != before.deck, Cue::CardPlay),
            (belongings, Cue::Status),
        ];
        let changes =
            [("bar.hp", health), ("bar.gold", gold), ("bar.flame", after.flame - before.flame), ("bar.deck", cards)]
                .into_iter()
                .filter(|(_, by)| *by != 0);
        (
            Self { changes: changes.collect(), age: 0.0 },
            cues.into_iter().filter_map(|(due, cue)| due.then_some(cue)).collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if self.age >= SECONDS {
            self.changes.clear();
        }
    }

    pub fn describe(&self, p: &mut Painter) {
        let left = 1.0 - self.age / SECONDS;
        for (area, by) in self.changes.iter().filter_map(|&(id, by)| Some((p.area_of(id)?, by))).collect::<Vec<_>>() {
            let (text, tone) = signed(by);
            let colour = p.colour_of(tone).unwrap_or(p.theme.paper);
            let drop = if p.calm { 0.8 } else { 0.2 + 0.8 * (1.0 - left.powi(3)) } * p.heading().size;
            p.faded(left * 3.0, |p| {
                p.glow(area.centre(), 56.0, colour.faded(0.6 * left));
                p.outlined(&text, area.at(0.6, 1.0) + point(0.0, drop), p.heading().coloured(colour));
            });
        }
    }
}
