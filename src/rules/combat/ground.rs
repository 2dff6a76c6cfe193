//! What has been laid on the cells of a board, or the places of the row.

use serde::{Deserialize, Serialize};

use super::cast::Occasion;
use super::{Combat, Side, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::Moment;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::GroundId;
use crate::rules::damage::{Held, Origin};
use crate::rules::journal::Event;
use crate::rules::referee::Referee;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Laid {
    pub at: Cell,
    pub ground: GroundId,
    /// None lasts the fight.
    pub turns: Option<u16>,
}

impl Laid {
    pub(super) fn held(self, content: &Rulebook) -> Held<'_> {
        Held { origin: Origin::Ground(self.ground), passive: content.grounds[self.ground].passive(), value: 1 }
    }
}

impl Combat {
    /// In the order of its cells.
    pub fn ground(&self) -> &[Laid] {
        &self.ground
    }

    #[inline]
    pub fn ground_at(&self, cell: Cell) -> Option<Laid> {
        self.ground.iter().copied().find(|laid| laid.at == cell)
    }

    /// Whether anything can be laid there.
    pub(super) fn takes_ground(&self, content: &Rulebook, cell: Cell) -> bool {
        match self.board(content) {
            Some(board) => board.cost(cell).is_some(),
            None => cell.y == 0 && (0..=MOST_ENEMIES as i16).contains(&cell.x),
        }
    }

    /// It takes the place of what lay there, and whoever stands there has entered it.
    pub(super) fn lay(&mut self, mut laid: Laid, referee: &mut Referee) {
        let (content, occupant) = (referee.content, self.occupant(laid.at));
        if !self.takes_ground(content, laid.at) || (content.grounds[laid.ground].blocks && occupant.is_some()) {
            return;
        }
        // What is laid in the enemy turn is spared that round's countdown, as a status is.
        laid.turns = laid.turns.map(|turns| turns + u16::from(self.acting == Side::Enemy));
        // More of the same never shortens it.
        if let Some(old) = self.ground_at(laid.at).filter(|old| old.ground == laid.ground) {
            laid.turns = old.turns.zip(laid.turns).map(|(old, new)| old.max(new));
        }
        self.ground.retain(|old| old.at != laid.at);
        self.ground.insert(self.ground.partition_point(|old| old.at < laid.at), laid);
        self.survey_interests(content);
        referee.journal.note(|| Event::Laid { at: laid.at, ground: laid.ground }, self);
        self.relight(referee);
        if let Some(who) = occupant {
            self.come_to_be_on(laid, who, referee);
        }
    }

    /// `who` is on it without having moved, so the ground's own `moved` triggers fire, and no others.
    pub(super) fn come_to_be_on(&mut self, laid: Laid, who: Who, referee: &mut Referee) {
        self.fire_held(laid.held(referee.content), Moment::Moved, who, Occasion::default(), referee);
        self.wear_out(laid, referee);
    }

    /// Follows someone's entering it.
    pub(super) fn wear_out(&mut self, laid: Laid, referee: &mut Referee) {
        if referee.content.grounds[laid.ground].once {
            self.clear_ground(|other| *other == laid, referee);
        }
    }

    pub(super) fn clear_ground(&mut self, doomed: impl Fn(&Laid) -> bool, referee: &mut Referee) {
        let gone: Vec<Laid> = self.ground.extract_if(.., |laid| doomed(laid)).collect();
        for &Laid { at, ground, .. } in &gone {
            referee.journal.note(|| Event::Cleared { at, ground }, self);
        }
        if !gone.is_empty() {
            self.relight(referee);
        }
    }

    pub(super) fn age_ground(&mut self, referee: &mut Referee) {
        self.ground.iter_mut().for_each(|laid| laid.turns = laid.turns.map(|turns| turns.saturating_sub(1)));
        self.clear_ground(|laid| laid.turns == Some(0), referee);
    }

    /// Puts out every brazier and every light on the ground within `reach` of `who`.
    pub(super) fn douse(&mut self, who: Who, reach: Option<u8>, referee: &mut Referee) {
        let (content, from) = (referee.content, self[who].at);
        let is_near = |cell: Cell| reach.is_none_or(|reach| from.steps(cell) <= reach.into());
        let lit: Vec<Cell> = self.braziers(content).filter(|it| it.lit && is_near(it.at)).map(|it| it.at).collect();
        lit.into_iter().for_each(|at| self.set_brazier(who, at, false, referee));
        self.clear_ground(|laid| content.grounds[laid.ground].light && is_near(laid.at), referee);
    }
}
