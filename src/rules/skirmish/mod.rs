//! Skirmishes: a fight on a grid, in which each unit may move, then attack or wait.

mod foe;
mod movement;
mod muster;
mod proposal;
mod risk;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use foe::expectation;
pub use movement::Distances;
pub use muster::Recruit;
pub use proposal::{Blows, Combatant, Proposal, Terms};
pub use risk::{Risk, RiskSurvey};

use super::combat::{Combat, Side, Verdict, Who};
use super::journal::Event;
use super::referee::Referee;
use super::refusal::{Refusal, ensure};
use super::status::Status;
use crate::content::Content;
use crate::content::board::{Board, Cell, Objective};
use crate::content::id::BoardId;
use crate::content::unit::Stats;

/// What a fighter has on the field besides health and statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unit {
    pub stats: Stats,
    pub moved: bool,
    pub acted: bool,
    /// A foe that is waiting to be hurt or approached.
    pub holding: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Move { who: Who, to: Cell },
    Fight(Terms),
    Wait(Who),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Skirmish {
    pub combat: Combat,
    pub board: BoardId,
    /// One for each fighter.
    units: Vec<Unit>,
}

impl Skirmish {
    pub fn unit(&self, who: Who) -> &Unit {
        &self.units[who.index()]
    }

    pub fn ground<'c>(&self, content: &'c Content) -> &'c Board {
        &content.boards[self.board]
    }

    pub fn occupant(&self, cell: Cell) -> Option<Who> {
        self.combat.everyone().find(|&who| self.combat[who].alive() && self.combat[who].at == cell)
    }

    /// The player's units that have yet to act.
    pub fn ready(&self) -> impl Iterator<Item = Who> {
        self.combat.living(Side::Player).filter(|&who| !self.unit(who).acted)
    }

    /// The turn from which night deepens. A board that is won by waiting has none.
    pub fn nightfall(&self, content: &Content) -> Option<u16> {
        let board = self.ground(content);
        (board.objective != Objective::Survive).then_some(board.turns)
    }

    /// Whether `who` belongs to the side whose turn it is, and can still act.
    fn check_ready(&self, who: Who) -> Result<(), Refusal> {
        self.combat.check_free()?;
        let present = self.combat.get(who).is_some_and(|fighter| fighter.alive() && fighter.side == self.combat.acting);
        ensure(present, Refusal::NoSuchThing)?;
        ensure(!self.unit(who).acted, Refusal::AlreadyActed)
    }

    pub fn check(&self, content: &Content, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Move { who, to } => {
                self.check_ready(who)?;
                ensure(!self.unit(who).moved, Refusal::AlreadyMoved)?;
                ensure(
                    self.ground(content).cost(to).is_some() && self.occupant(to).is_none(),
                    Refusal::CannotStandThere,
                )?;
                ensure(self.reach(content, who).can_stop_at(to), Refusal::TooFar)
            }
            Order::Fight(terms) => self.check_terms(content, terms),
            Order::Wait(who) => self.check_ready(who),
        }
    }

    /// Every order that would pass the check. An attack from another cell is a move and then an attack.
    pub fn orders(&self, content: &Content) -> Vec<Order> {
        let mut orders = Vec::new();
        for who in self.ready().filter(|_| self.combat.check_free().is_ok()) {
            let at = self.combat[who].at;
            orders.extend(self.reach(content, who).stops().filter(|&to| to != at).map(|to| Order::Move { who, to }));
            orders.extend(self.targets_from(who, at).map(|foe| Order::Fight(self.terms(who, foe, at))));
            orders.push(Order::Wait(who));
        }
        orders
    }

    /// Carries out an order that has passed the check.
    pub fn obey(&mut self, order: Order, referee: &mut Referee) -> Result<(), Refusal> {
        match order {
            Order::Move { who, to } => self.walk(who, to, referee),
            Order::Fight(terms) => return self.apply_proposal(terms, referee),
            Order::Wait(who) => self.units[who.index()].acted = true,
        }
        Ok(())
    }

    fn walk(&mut self, who: Who, to: Cell, referee: &mut Referee) {
        if self.combat[who].at == to {
            return;
        }
        let path = if referee.journal.is_kept() { self.reach(referee.content, who).path(to) } else { Vec::new() };
        self.combat[who].at = to;
        self.units[who.index()].moved = true;
        let board = self.ground(referee.content);
        if who == Who::HERO && board.objective == Objective::Reach && board.goals.contains(&to) {
            self.combat.verdict = Some(Verdict::Won);
        }
        referee.journal.note(Event::Moved { who, path }, &self.combat);
    }

    pub fn end_turn(&mut self, referee: &mut Referee) {
        self.combat.begin_enemy_turn(referee);
        for who in self.combat.everyone() {
            if let Some(plan) = self.plan(referee.content, who) {
                self.carry_out(who, plan, referee);
            }
        }
        self.end_round(referee);
    }

    fn end_round(&mut self, referee: &mut Referee) {
        self.combat.end_enemy_turn(referee);
        let board = self.ground(referee.content);
        if !self.combat.is_over() && board.objective == Objective::Survive && self.combat.turn >= board.turns {
            self.combat.verdict = Some(Verdict::Won);
        }
        self.units.iter_mut().for_each(|unit| (unit.moved, unit.acted) = (false, false));
        self.combat.begin_player_turn(referee);
        self.deepen_night(referee);
    }

    /// At the start of a round, so that the player's forecasts already count the Strength.
    fn deepen_night(&mut self, referee: &mut Referee) {
        let content = referee.content;
        if self.combat.is_over() || self.nightfall(content).is_none_or(|turn| self.combat.turn < turn) {
            return;
        }
        referee.journal.note(Event::NightDeepens, &self.combat);
        let strength = Status::new(content.known.strength, content.tuning.night_strength.into(), None);
        for who in self.combat.living(Side::Enemy).collect::<Vec<_>>() {
            self.units[who.index()].holding = false;
            self.combat.apply(who, strength, referee);
        }
    }
}
