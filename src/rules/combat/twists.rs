//! What has become of a board's braziers, reinforcements and side goals.

use serde::{Deserialize, Serialize};

use super::{Body, Combat, Fighter, Side, Who};
use crate::content::Rulebook;
use crate::content::board::{Brazier, Cell, MOST_FOES_AT_ONCE, Objective, Reinforcement, SideGoal, Trove};
use crate::content::id::UnitId;
use crate::content::unit::Errand;
use crate::rules::damage::Origin;
use crate::rules::journal::{Event, Harm};
use crate::rules::party::Companion;
use crate::rules::referee::Referee;

/// Each has a bit for each object of the board's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Twists {
    pub lit: u32,
    arrived: u32,
    claimed: u32,
    stolen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Open,
    Claimed,
    Lost,
}

fn has(bits: u32, index: usize) -> bool {
    bits >> index & 1 == 1
}

impl Combat {
    pub(super) fn set_twists(&mut self, content: &Rulebook) {
        let braziers = self.board(content).into_iter().flat_map(|board| &board.braziers).enumerate();
        self.twists.lit = braziers.map(|(index, brazier)| u32::from(brazier.lit) << index).sum();
    }

    /// As they now are.
    pub fn braziers<'c>(&self, content: &'c Rulebook) -> impl Iterator<Item = Brazier> + use<'c> {
        let (all, lit) = (self.board(content).into_iter().flat_map(|board| &board.braziers), self.twists.lit);
        all.enumerate().map(move |(index, brazier)| Brazier { at: brazier.at, lit: has(lit, index) })
    }

    pub(in crate::rules) fn set_brazier(&mut self, by: Who, at: Cell, lit: bool, referee: &mut Referee) {
        let content = referee.content;
        let Some(index) = self.braziers(content).position(|brazier| brazier.at == at) else { return };
        self.twists.lit = self.twists.lit & !(1 << index) | u32::from(lit) << index;
        let is_the_aim = self.board(content).is_some_and(|board| board.objective == Objective::Kindle);
        if is_the_aim && self.braziers(content).all(|brazier| brazier.lit) {
            self.win();
        }
        referee.journal.note(|| Event::Kindled { by, at, lit }, self);
        self.relight(referee);
    }

    /// Those that have yet to arrive, soonest first, each with its place in the board's list.
    fn unsent<'c>(&self, content: &'c Rulebook) -> impl Iterator<Item = (usize, Reinforcement)> + use<'c> {
        let (all, arrived) =
            (self.board(content).into_iter().flat_map(|board| &board.reinforcements), self.twists.arrived);
        all.copied().enumerate().filter(move |&(index, _)| !has(arrived, index))
    }

    pub fn reinforcements_left(&self, content: &Rulebook) -> usize {
        self.unsent(content).count()
    }

    fn due<'c>(&self, content: &'c Rulebook) -> impl Iterator<Item = (usize, Reinforcement)> + use<'c> {
        let turn = self.turn.saturating_add(1);
        self.unsent(content).filter(move |(_, it)| it.turn <= turn)
    }

    /// Those that will try to arrive as this round ends.
    pub fn arriving<'c>(&self, content: &'c Rulebook) -> impl Iterator<Item = Reinforcement> + use<'c> {
        self.due(content).map(|(_, it)| it)
    }

    /// What standing in a reinforcement's way deals.
    pub fn barring_harm(content: &Rulebook) -> i32 {
        2 * i32::from(content.tuning.collision_damage)
    }

    pub(in crate::rules) fn reinforce(&mut self, referee: &mut Referee) {
        let content = referee.content;
        for (index, Reinforcement { unit, at, .. }) in self.due(content) {
            let foes = self.living(Side::Enemy).filter(|&foe| !self[foe].obstacle).count();
            referee.refuel();
            match self.occupant(at) {
                _ if self.is_over() || foes >= MOST_FOES_AT_ONCE => {}
                Some(who) => {
                    referee.journal.note(|| Event::Barred(who), self);
                    let harm = Harm::Flat { by: who, amount: Self::barring_harm(content) };
                    self.harm(who, harm, Some(Origin::Collision), referee);
                }
                None => {
                    self.twists.arrived |= 1 << index;
                    self.clear_ground(|laid| laid.at == at && content.grounds[laid.ground].blocks, referee);
                    let mut foe = Fighter::unit(content, Side::Enemy, unit);
                    foe.harden(content, self.difficulty, self.kind);
                    self.enlist(foe, at, referee);
                }
            }
        }
        if self.is_routed(content) && self.twists.arrived != 0 {
            self.win();
        }
    }

    /// Whether no enemy is left, and none is still to come.
    pub fn is_routed(&self, content: &Rulebook) -> bool {
        self.living(Side::Enemy).all(|enemy| self[enemy].obstacle) && self.unsent(content).next().is_none()
    }

    /// One that is still open when the last foe falls is the player's.
    pub fn side_goals<'c>(&self, content: &'c Rulebook) -> impl Iterator<Item = (&'c SideGoal, Claim)> {
        let all = self.board(content).into_iter().flat_map(|board| &board.side_goals);
        all.enumerate().map(move |(index, goal)| match () {
            () if has(self.twists.claimed, index) => (goal, Claim::Claimed),
            () if has(self.twists.stolen, index) || self.turn > goal.turns => (goal, Claim::Lost),
            () if self.is_over() && self.is_routed(content) => (goal, Claim::Claimed),
            () => (goal, Claim::Open),
        })
    }

    /// Who is held there. One who already fights for the player is stood in for by a stranger.
    pub fn captive(&self, goal: &SideGoal) -> Option<UnitId> {
        let Trove::Captive(named) = goal.kind else { return None };
        let is_here = |&unit: &UnitId| {
            self.fighters.iter().any(|it| it.side == Side::Player && !it.summoned && it.body == Body::Unit(unit))
        };
        named.filter(|unit| !is_here(unit)).or(self.stranger)
    }

    /// `who` has ended a move: it claims a side goal there, or steals it.
    pub(super) fn come_upon(&mut self, who: Who, referee: &mut Referee) {
        let (content, Fighter { at, side, body, obstacle, .. }) = (referee.content, &self[who]);
        let is_here = |&(_, (goal, claim)): &(usize, (&SideGoal, Claim))| goal.at == *at && claim == Claim::Open;
        let Some((index, (goal, _))) = self.side_goals(content).enumerate().find(is_here) else { return };
        if *side == Side::Player && !obstacle {
            self.twists.claimed |= 1 << index;
            referee.journal.note(|| Event::Claimed { who, kind: goal.kind }, self);
            if let Some(unit) = self.captive(goal) {
                let freed = Companion { rank: self.rank, ..Companion::new(unit) };
                self.enlist(Fighter::companion(content, freed), goal.at, referee);
            }
        } else if goal.kind == Trove::Chest && body.unit(content).is_some_and(|unit| unit.seeks == Some(Errand::Chest))
        {
            self.twists.stolen |= 1 << index;
            referee.journal.note(|| Event::Claimed { who, kind: goal.kind }, self);
            self.flee(who, referee);
        }
    }
}
