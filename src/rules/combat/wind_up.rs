//! Blows that a foe winds up a turn ahead.

use super::task::Afterwards;
use super::{Cast, Combat, Side, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::{Effect, LINE_LENGTH};
use crate::content::enemy::Swath;
use crate::rules::journal::Event;
use crate::rules::referee::Referee;

/// `aim` is where the target stood, counted from `from`.
fn cells(swath: Swath, from: Cell, aim: Cell) -> Vec<Cell> {
    let (target, ahead) = (from.shifted(aim, 1), Cell::default().heading(aim));
    let mut cells: Vec<Cell> = match swath {
        Swath::Line => (1..=LINE_LENGTH.into()).map(|steps| from.shifted(ahead, steps)).collect(),
        Swath::Sweep => {
            (-1..=1).map(|by| from.shifted(ahead, 1).shifted(Cell { x: ahead.y, y: ahead.x }, by)).collect()
        }
        Swath::Ring => (0..9).map(|index| from.shifted(Cell { x: index % 3 - 1, y: index / 3 - 1 }, 1)).collect(),
        Swath::Cross => [target].into_iter().chain(target.neighbours()).collect(),
    };
    cells.retain(|&cell| cell != from);
    cells
}

impl Combat {
    /// The cells that `who`'s blow will fall on. Empty if it has none wound up.
    pub fn marked_by(&self, content: &Rulebook, who: Who) -> Vec<Cell> {
        let swath = self.planned(content, who).and_then(|step| step.wind_up);
        let mut marked =
            swath.zip(self[who].mind.wound).map_or_else(Vec::new, |(swath, aim)| cells(swath, self[who].at, aim));
        marked.retain(|&cell| self.takes_ground(content, cell) || self.occupant(cell).is_some());
        marked
    }

    /// The cells that any foe's blow will fall on.
    pub fn marked(&self, content: &Rulebook) -> Vec<Cell> {
        self.living(Side::Enemy).flat_map(|foe| self.marked_by(content, foe)).collect()
    }

    pub(in crate::rules) fn wind_up(&mut self, who: Who, at: Who, referee: &mut Referee) {
        self.fighter_mut(who).mind.wound = Some(self[at].at.shifted(self[who].at, -1));
        referee.journal.note(|| Event::WoundUp { who, at }, self);
    }

    /// The blow's effects land on each who stands on a marked cell, and its ground on the empty ones too.
    pub(in crate::rules) fn let_fall(&mut self, who: Who, referee: &mut Referee) {
        let marked = self.marked_by(referee.content, who);
        self.fighter_mut(who).mind.wound = None;
        let Some(step) = self.planned(referee.content, who) else { return };
        referee.journal.note(|| Event::Acts(who), self);
        referee.journal.note(|| Event::Falls(marked.clone()), self);
        // The farthest come first, so that those who are pushed have room.
        let mut struck: Vec<(Cell, Option<Who>)> = marked.into_iter().map(|cell| (cell, self.occupant(cell))).collect();
        struck.sort_by_key(|(cell, _)| std::cmp::Reverse(cell.steps(self[who].at)));
        for (cell, victim) in struck {
            let cast = Cast { cell: Some(cell), ..self.cast(who, victim, self[who].origin()) };
            if !self[who].alive() {
                return;
            } else if victim.is_some() {
                self.perform(&step.effects, cast, Afterwards::Nothing, referee);
            } else {
                for effect in step.effects.iter().filter(|effect| matches!(effect, Effect::Ground { .. })) {
                    self.perform(std::slice::from_ref(effect), cast, Afterwards::Nothing, referee);
                }
            }
        }
    }
}
