//! Pushing, pulling and stepping, by one rule in the row and on a board.

use super::cast::{Occasion, Toll};
use super::{Arena, Cast, Combat, Side, Who, opposite};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::{Moment, Rule, Stat};
use crate::content::unit::Range;
use crate::rules::MOST;
use crate::rules::damage::{Held, Origin, Sum};
use crate::rules::journal::{Event, Harm};
use crate::rules::referee::Referee;

impl Combat {
    /// What a push of `who`'s deals for each cell that it has left.
    pub fn collision_working(&self, content: &Rulebook, who: Who) -> Sum {
        self.modified(content, content.tuning.collision_damage.into(), Stat::CollisionDamage, who)
    }

    /// How far a push or a pull of so many cells carries `who`.
    pub(super) fn budge(&self, content: &Rulebook, who: Who, cells: i32) -> i32 {
        if self.has_rule(content, who, Rule::Heavy) { cells.min(1) } else { cells }
    }

    /// In the row, the hero stays put.
    fn is_open_to(&self, content: &Rulebook, who: Who, cell: Cell) -> bool {
        (self.arena != Arena::Row || who != Who::HERO)
            && self.can_stand(content, self[who].body, cell)
            && self.occupant(cell).is_none()
    }

    /// Moves `who` up to so many cells, each chosen by `next`. Returns the cell that it got to, and how many were left.
    fn slide(
        &mut self,
        who: Who,
        cells: i32,
        next: impl Fn(&Self, Cell) -> Option<Cell>,
        referee: &mut Referee,
    ) -> (Cell, i32) {
        let (mut at, mut left, is_kept) = (self[who].at, cells, referee.journal.is_kept());
        let mut way = if is_kept { vec![at] } else { Vec::new() };
        while left > 0
            && let Some(cell) = next(self, at).filter(|&cell| self.is_open_to(referee.content, who, cell))
        {
            (at, left) = (cell, left - 1);
            if is_kept {
                way.push(cell);
            }
        }
        if left < cells {
            self.relocate(&[(who, at)], way, referee);
        }
        (at, left)
    }

    pub(super) fn push(&mut self, who: Who, cells: i32, cast: &mut Cast, referee: &mut Referee) {
        let (content, user) = (referee.content, cast.user);
        let heading = self[user].at.heading(self[who].at);
        if heading == Cell::default() || cells <= 0 {
            return;
        }
        referee.journal.note(|| Event::Shoved { who, by: user }, self);
        let (at, left) = self.slide(who, cells, |_, cell| Some(cell.shifted(heading, 1)), referee);
        if left < cells {
            self.fire(Moment::PushedInto, who, Occasion::default(), referee);
            self.answer_shove(who, cells - left, user, referee);
        }
        // The cell that it ended on may have killed it, or sent it elsewhere.
        if left == 0 || !self[who].alive() || self[who].at != at || self.is_over() {
            return;
        }
        let ahead = at.shifted(heading, 1);
        let with = self.occupant(ahead);
        cast.collided = true;
        referee.journal.note(|| Event::Collided { who, with, at: ahead }, self);
        if let Some(pit) = self.catcher(content, ahead).filter(|_| with.is_none()) {
            return self.fire_held(pit, Moment::PushedInto, who, Occasion::default(), referee);
        }
        let (amount, mut toll) =
            (self.collision_working(content, user).total().saturating_mul(left).min(MOST), Toll::default());
        for victim in [who].into_iter().chain(with) {
            if self[victim].alive() && !self.is_over() {
                toll += self.harm(victim, Harm::Flat { by: user, amount }, Some(Origin::Collision), referee);
            }
        }
        cast.toll = toll;
        self.fire(Moment::Collision, user, Occasion { other: Some(who), amount, ..Occasion::default() }, referee);
    }

    /// The ground or terrain of a cell, if it says what becomes of one that is pushed into it.
    fn catcher<'c>(&self, content: &'c Rulebook, cell: Cell) -> Option<Held<'c>> {
        let ground = self.ground_at(cell).map(|laid| laid.held(content));
        let mut both = ground.into_iter().chain(self.terrain_held(content, cell));
        both.find(|held| held.passive.triggers.iter().any(|trigger| trigger.on == Moment::PushedInto))
    }

    pub(super) fn pull(&mut self, who: Who, cells: i32, user: Who, referee: &mut Referee) {
        if who == user || cells <= 0 {
            return;
        }
        referee.journal.note(|| Event::Shoved { who, by: user }, self);
        if (self.arena, who) == (Arena::Row, Who::HERO) {
            return self.close_in(cells, false, referee);
        }
        let goal = self[user].at;
        let (_, left) = self.slide(who, cells, |_, cell| Some(cell.shifted(cell.heading(goal), 1)), referee);
        self.answer_shove(who, cells - left, user, referee);
    }

    /// `user` has moved `who` by so many cells.
    fn answer_shove(&mut self, who: Who, cells: i32, user: Who, referee: &mut Referee) {
        if cells > 0 && self[who].side != self[user].side {
            self.fire(
                Moment::Shoved,
                user,
                Occasion { other: Some(who), amount: cells, ..Occasion::default() },
                referee,
            );
        }
    }

    pub(in crate::rules) fn step(&mut self, who: Who, cells: i32, away: bool, referee: &mut Referee) {
        match (self[who].side, self.arena) {
            _ if cells <= 0 || !self[who].alive() || self[who].obstacle => {}
            (Side::Player, Arena::Row) => self.close_in(cells, away, referee),
            (Side::Player, Arena::Field { .. }) => {
                let unit = self.fighter_mut(who);
                unit.steps = (i32::from(unit.steps) + cells).min(Range::FARTHEST.into()) as u8;
                referee.journal.note(|| Event::MayStep(who), self);
            }
            (Side::Enemy, _) => self.edge(who, cells, away, referee),
        }
    }

    /// The row's enemies each come nearer, the front one first, or go `away`, the last one first.
    fn close_in(&mut self, places: i32, away: bool, referee: &mut Referee) {
        let mut enemies = self.front_to_back();
        if away {
            enemies.reverse();
        }
        for who in enemies {
            if self[who].alive() && !self.is_over() {
                self.edge(who, places, away, referee);
            }
        }
    }

    /// Each step takes `who` nearer to its nearest opponent, or farther `away`.
    fn edge(&mut self, who: Who, cells: i32, away: bool, referee: &mut Referee) {
        let (content, side) = (referee.content, opposite(self[who].side));
        let next = |combat: &Self, from: Cell| {
            let gap =
                |cell: Cell| combat.living(side).fold(u32::MAX, |gap, other| gap.min(combat[other].at.steps(cell)));
            let now = gap(from);
            let gains = |cell: Cell| if away { gap(cell) > now } else { gap(cell) < now };
            let mut beside = from.neighbours().into_iter().filter(|cell| combat.arena != Arena::Row || cell.y == 0);
            beside.find(|&cell| gains(cell) && combat.is_open_to(content, who, cell))
        };
        self.slide(who, cells, next, referee);
    }
}
