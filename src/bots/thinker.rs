//! The two bots that think. They value things alike, and differ in how far they look.

use super::battle::{Beam, Plan, Search};
use super::field::{Field, Memory};
use super::journey::Journey;
use super::judge::Judge;
use super::lamp::Lamp;
use super::{Bot, Vow};
use crate::content::Rulebook;
use crate::content::campaign::Build;
use crate::rules::chance::{Stream, Streams};
use crate::rules::run::{Command, Phase, State, Ticket};

/// A fight that lasts more turns than this is a deadlock of the bot's own making, which any change of play may break.
const PATIENCE: u16 = 60;
const LONG_TURN: u16 = 15;

pub struct Thinker<'a> {
    looks_ahead: bool,
    build: Option<&'a Build>,
    vow: Option<Vow>,
    dice: Streams,
    /// For the fight that has this ticket.
    judge: Option<(Ticket, Judge)>,
    plan: Plan,
    memory: Memory,
}

impl<'a> Thinker<'a> {
    /// Takes the command that looks best by itself.
    pub fn greedy(seed: u64, build: Option<&'a Build>) -> Self {
        // Inverted, so that its rolls have nothing to do with those of the run with the same seed.
        Self {
            looks_ahead: false,
            build,
            vow: None,
            dice: Streams::new(!seed),
            judge: None,
            plan: Plan::default(),
            memory: Memory::default(),
        }
    }

    /// Searches the turn, minds the foes' reach, drafts for its deck and plans its route.
    pub fn planner(seed: u64, build: Option<&'a Build>) -> Self {
        Self { looks_ahead: true, ..Self::greedy(seed, build) }
    }

    pub fn bound_by(self, vow: Option<Vow>) -> Self {
        Self { vow, ..self }
    }
}

impl Bot for Thinker<'_> {
    fn point(&mut self, content: &Rulebook, state: &State, legal: &[Command]) -> Option<usize> {
        let best = self.best(content, state, legal);
        legal.iter().position(|&command| command == best)
    }
}

impl Thinker<'_> {
    fn best(&mut self, content: &Rulebook, state: &State, legal: &[Command]) -> Command {
        let (looks_ahead, vow) = (self.looks_ahead, self.vow);
        let lamp = || Lamp::of(content, state, vow);
        let Some(combat) = state.combat().filter(|combat| !combat.is_over()) else {
            return Journey {
                content,
                state,
                build: self.build,
                looks_ahead,
                vow,
                lamp: lamp(),
                strengths: Default::default(),
            }
            .best(legal);
        };
        if combat.turn() > PATIENCE {
            return legal[self.dice.below(Stream::Map, legal.len() as u32) as usize];
        }
        if self.judge.take_if(|(ticket, _)| *ticket != state.ticket()).is_some() {
            (self.plan, self.memory) = Default::default();
        }
        let (_, judge) = self.judge.get_or_insert_with(|| (state.ticket(), Judge::new(content, &state.party, lamp())));
        self.dice.below(Stream::Shuffles, 2);
        match &state.phase {
            Phase::Battle(battle) => self.plan.follow(combat, legal).unwrap_or_else(|| {
                // A turn that has gone on so long is going round in circles, and needs no fine judgement.
                let width = if combat.cards_played() < LONG_TURN { 4 } else { 1 };
                let (depth, width) = if looks_ahead { (8, width) } else { (1, 1) };
                let beam = Beam { depth, width, is_blind: false, may_drink: true };
                self.plan = Search::best(content, judge, &self.dice, state, battle, beam);
                self.plan.follow(combat, legal).unwrap_or(if combat.asking().is_some() {
                    legal[0]
                } else {
                    Command::EndTurn
                })
            }),
            Phase::Skirmish(skirmish) => self.memory.follow(legal).unwrap_or_else(|| {
                Field::best(content, judge, skirmish, looks_ahead, &mut self.memory, (&self.dice, legal))
            }),
            _ => legal[0],
        }
    }
}
