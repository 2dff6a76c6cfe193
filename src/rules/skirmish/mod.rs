//! Skirmishes: a fight on a field, in which each unit may move, then attack, use its ability or wait.

mod exchange;
mod flood;
mod foe;
mod movement;
mod muster;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use exchange::{Blows, Terms, expectation};
pub use flood::Distances;
pub use muster::{company, foes};

use super::combat::{Arena, Combat, Side, Who};
use super::journal::Event;
use super::referee::Referee;
use super::refusal::{Refusal, ensure};
use super::round::Rounds;
use super::status::Status;
use crate::content::Rulebook;
use crate::content::board::{Board, Cell, Objective};
use crate::content::id::{BoardId, Id};
use crate::content::unit::Errand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Move {
        who: Who,
        to: Cell,
    },
    Fight(Terms),
    Ability {
        who: Who,
        target: Who,
    },
    /// In place of attacking. It moves to `from` first.
    Kindle {
        who: Who,
        brazier: Cell,
        from: Cell,
    },
    Wait(Who),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Skirmish {
    pub combat: Combat,
}

impl Skirmish {
    pub fn board(&self) -> BoardId {
        match self.combat.arena() {
            Arena::Field { board } => board,
            // Only a save that was edited by hand has this, and every game has a board.
            Arena::Row => BoardId::at(0),
        }
    }

    pub fn ground<'c>(&self, content: &'c Rulebook) -> &'c Board {
        &content.boards[self.board()]
    }

    pub fn occupant(&self, cell: Cell) -> Option<Who> {
        self.combat.occupant(cell)
    }

    /// The player's units that have something left of their turn.
    pub fn ready(&self) -> impl Iterator<Item = Who> {
        self.combat.living(Side::Player).filter(|&who| self.is_ready(who))
    }

    fn is_ready(&self, who: Who) -> bool {
        let unit = &self.combat[who];
        !(unit.obstacle || (unit.acted && unit.moved && unit.steps == 0))
    }

    /// Those of them that could still do anything but wait.
    pub fn with_work(&self, content: &Rulebook) -> impl Iterator<Item = Who> {
        self.ready().filter(move |&who| {
            let unit = &self.combat[who];
            self.reach(content, who).stops().any(|cell| cell != unit.at)
                || (!unit.acted
                    && (self.targets_from(content, who, unit.at).next().is_some()
                        || self.braziers_beside(content, unit.at, false).next().is_some()
                        || self.ability_targets(content, who).is_ok()))
        })
    }

    /// Those next to a cell that are lit, or those that are not.
    pub fn braziers_beside(&self, content: &Rulebook, cell: Cell, lit: bool) -> impl Iterator<Item = Cell> {
        self.combat.braziers(content).filter(move |it| it.lit == lit && it.at.steps(cell) == 1).map(|it| it.at)
    }

    /// The order that has `who` light a brazier, from the nearest cell that it can.
    pub fn kindling(&self, content: &Rulebook, who: Who, brazier: Cell) -> Order {
        let from = self.reach(content, who).stops().find(|cell| cell.steps(brazier) == 1);
        Order::Kindle { who, brazier, from: from.unwrap_or(self.combat[who].at) }
    }

    /// The turn from which night deepens. A board that is won by waiting has none.
    pub fn nightfall(&self, content: &Rulebook) -> Option<u16> {
        let board = self.ground(content);
        (board.objective != Objective::Survive).then_some(board.turns)
    }

    /// Whether `who` is the player's, and has something left of its turn.
    fn check_ready(&self, who: Who) -> Result<(), Refusal> {
        self.combat.check_free()?;
        ensure(
            self.combat.get(who).is_some_and(|unit| unit.alive() && unit.side == Side::Player),
            Refusal::NoSuchThing,
        )?;
        ensure(self.is_ready(who), Refusal::AlreadyActed)
    }

    fn check_can_act(&self, who: Who) -> Result<(), Refusal> {
        self.check_ready(who)?;
        ensure(!self.combat[who].acted, Refusal::AlreadyActed)
    }

    pub fn check(&self, content: &Rulebook, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Move { who, to } => {
                self.check_ready(who)?;
                ensure(!self.combat[who].moved || self.combat[who].steps > 0, Refusal::AlreadyMoved)?;
                let cost = self.combat.entry_cost(content, self.ground(content), self.combat[who].body, to);
                ensure(cost.is_some() && self.occupant(to).is_none(), Refusal::CannotStandThere)?;
                ensure(self.reach(content, who).can_stop_at(to), Refusal::TooFar)
            }
            Order::Fight(terms) => self.check_terms(content, terms),
            Order::Ability { who, target } => self.check_ability(content, who, target),
            Order::Kindle { who, brazier, from } => {
                self.check_can_act(who)?;
                let found = self.combat.braziers(content).find(|it| it.at == brazier).ok_or(Refusal::NoSuchThing)?;
                ensure(!found.lit, Refusal::AlreadyLit)?;
                ensure(from.steps(brazier) == 1 && self.reach(content, who).can_stop_at(from), Refusal::OutOfReach)
            }
            Order::Wait(who) => self.check_ready(who),
        }
    }

    fn check_ability(&self, content: &Rulebook, who: Who, target: Who) -> Result<(), Refusal> {
        self.check_can_act(who)?;
        let ability = self.combat.ability(content, who).ok_or(Refusal::NoSuchThing)?;
        ensure(self.combat.ability_uses(content, who) != Some(0), Refusal::UsedUp)?;
        let (side, wrong) = match ability.target.is_friendly() {
            true => (Side::Player, Refusal::NeedsFriend),
            false => (Side::Enemy, Refusal::NeedsEnemy),
        };
        ensure(self.combat.get(target).is_some_and(|other| other.alive() && other.side == side), wrong)?;
        let steps = self.combat.distance(who, target);
        let usual = if side == Side::Player { 0 } else { super::combat::REACH.into() };
        ensure(ability.range.map_or(steps <= usual, |range| range.holds(steps)), Refusal::OutOfReach)
    }

    /// Those that `who` can use its ability on, or why there are none.
    pub fn ability_targets(&self, content: &Rulebook, who: Who) -> Result<Vec<Who>, Refusal> {
        self.check_can_act(who)?;
        self.combat.ability(content, who).ok_or(Refusal::NoSuchThing)?;
        ensure(self.combat.ability_uses(content, who) != Some(0), Refusal::UsedUp)?;
        let targets: Vec<Who> =
            self.combat.everyone().filter(|&target| self.check_ability(content, who, target).is_ok()).collect();
        ensure(!targets.is_empty(), Refusal::NoOneInReach).map(|()| targets)
    }

    /// Every order that would pass the check. An attack from another cell is a move and then an attack.
    pub fn orders(&self, content: &Rulebook) -> Vec<Order> {
        let mut orders = Vec::new();
        for who in self.ready().filter(|_| self.combat.check_free().is_ok()) {
            let unit = &self.combat[who];
            if !unit.moved || unit.steps > 0 {
                let reach = self.reach(content, who);
                orders.extend(reach.stops().filter(|&to| to != unit.at).map(|to| Order::Move { who, to }));
            }
            if !unit.acted {
                let foes = self.targets_from(content, who, unit.at);
                orders.extend(foes.map(|foe| Order::Fight(self.terms(who, foe, unit.at))));
                let targets = self.ability_targets(content, who).unwrap_or_default();
                orders.extend(targets.into_iter().map(|target| Order::Ability { who, target }));
                let unlit = self.braziers_beside(content, unit.at, false);
                orders.extend(unlit.map(|brazier| Order::Kindle { who, brazier, from: unit.at }));
            }
            orders.push(Order::Wait(who));
        }
        orders
    }

    /// Carries out an order that has passed the check.
    pub fn obey(&mut self, order: Order, referee: &mut Referee) {
        self.combat.revise();
        match order {
            Order::Move { who, to } => self.walk(who, to, referee),
            Order::Fight(Terms { attacker, defender, from, .. }) => {
                self.walk(attacker, from, referee);
                self.exchange(attacker, defender, referee);
            }
            Order::Ability { who, target } => self.combat.use_ability(who, target, referee),
            Order::Kindle { who, brazier, from } => {
                self.walk(who, from, referee);
                self.combat.spend_action(referee.content, who);
                if self.combat[who].alive() && self.combat[who].at == from && !self.combat.is_over() {
                    self.combat.set_brazier(who, brazier, true, referee);
                }
            }
            Order::Wait(who) => self.combat.spend_turn(who),
        }
        self.combat.settle(referee);
    }

    pub(super) fn walk(&mut self, who: Who, to: Cell, referee: &mut Referee) {
        if self.combat[who].at != to {
            let way = if referee.journal.is_kept() { self.reach(referee.content, who).path(to) } else { Vec::new() };
            self.combat.spend_move(who);
            referee.refuel();
            self.combat.relocate(&[(who, to)], way, referee);
        }
    }
}

impl Rounds for Skirmish {
    fn combat(&self) -> &Combat {
        &self.combat
    }

    fn combat_mut(&mut self) -> &mut Combat {
        &mut self.combat
    }

    fn approach(&mut self, who: Who, referee: &mut Referee) {
        if let Some(plan) = self.plan(referee.content, who) {
            self.combat.alert(who, plan.quarry);
            self.walk(who, plan.to, referee);
        }
    }

    fn act(&mut self, who: Who, referee: &mut Referee) {
        let foe = &self.combat[who];
        if foe.mind.holding || foe.obstacle || !foe.alive() {
            return;
        } else if foe.mind.wound.is_some() {
            return self.combat.let_fall(who, referee);
        }
        let douses = foe.body.unit(referee.content).is_some_and(|unit| unit.seeks == Some(Errand::Brazier));
        let lit = self.braziers_beside(referee.content, foe.at, true).next().filter(|_| douses);
        if let Some(brazier) = lit {
            return self.combat.set_brazier(who, brazier, false, referee);
        }
        let quarry = self.combat.alert(who, None);
        match self.combat.planned(referee.content, who).filter(|step| !step.effects.is_empty()) {
            Some(step) if step.wind_up.is_some() => {
                quarry.into_iter().for_each(|at| self.combat.wind_up(who, at, referee))
            }
            Some(step) if quarry.is_some() || !foe::needs_a_target(&step.effects) => {
                self.combat.make_move(who, quarry, referee);
            }
            Some(_) => {}
            None => quarry.into_iter().for_each(|quarry| self.exchange(who, quarry, referee)),
        }
    }

    fn end_round(&mut self, referee: &mut Referee) {
        let board = self.ground(referee.content);
        if board.objective == Objective::Survive && self.combat.turn() >= board.turns {
            self.combat.win();
        }
        self.combat.reinforce(referee);
    }

    /// Night deepens at the start of a round, so that the player's forecasts already count the Strength.
    fn begin_round(&mut self, referee: &mut Referee) {
        let content = referee.content;
        if self.combat.is_over() || self.nightfall(content).is_none_or(|turn| self.combat.turn() < turn) {
            return;
        }
        referee.journal.note(|| Event::NightDeepens, &self.combat);
        let strength = Status::new(content.known.strength, content.tuning.night_strength.into(), None);
        for who in self.combat.living(Side::Enemy).collect::<Vec<_>>() {
            self.combat.alert(who, None);
            self.combat.apply(who, strength, referee);
        }
    }
}
