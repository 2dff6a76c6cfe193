//! What would become of a unit on a cell if the turn then ended, from the real foe logic over every hit and miss.

use std::collections::HashMap;

use super::Skirmish;
use crate::content::Content;
use crate::content::board::Cell;
use crate::rules::chance::Odds;
use crate::rules::combat::{Side, Who};
use crate::rules::journal::Detail;
use crate::rules::referee::{Referee, enumerate};

/// The states that a survey takes a step from before it settles for a bound. A count, so every machine agrees.
pub const MOST_STATES: usize = 1_500;
const MOST_FUTURES: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    /// The most health that it could lose. When not exact, it could lose this much at least.
    pub damage: i32,
    /// The chance that it falls. When not exact, the least that the chance can be.
    pub falls: Odds,
    /// The most that the chance can be, when the survey was cut short.
    pub bound: Option<Odds>,
}

#[derive(Clone, Copy)]
enum Step {
    Begin,
    Foe(Who),
    End,
}

/// The working-out of one risk, done a little at a time.
pub struct RiskSurvey {
    who: Who,
    hp: i32,
    /// The steps of the enemy turn that are still to take, last first.
    steps: Vec<Step>,
    /// States waiting to take the current step.
    waiting: Vec<(Skirmish, Odds)>,
    /// States that have taken it, with equal ones merged.
    stepped: Vec<(Skirmish, Odds)>,
    /// Where each stamp is in `stepped`. Only ever looked up, so its order decides nothing.
    index: HashMap<u64, usize>,
    taken: usize,
    lowest_hp: i32,
    fallen: Odds,
    standing: Odds,
    unknown: Odds,
}

impl RiskSurvey {
    /// `cell` is where `who` stands, or one that it can move to.
    pub fn new(content: &Content, skirmish: &Skirmish, who: Who, cell: Cell) -> Self {
        let mut start = skirmish.clone();
        start.walk(who, cell, &mut Referee::blind(content));
        let foes = skirmish.combat.living(Side::Enemy).map(Step::Foe);
        let mut steps: Vec<Step> = [Step::Begin].into_iter().chain(foes).chain([Step::End]).collect();
        steps.reverse();
        let hp = skirmish.combat[who].hp;
        let mut survey = Self {
            who,
            hp,
            steps,
            waiting: Vec::new(),
            stepped: Vec::new(),
            index: HashMap::new(),
            taken: 0,
            lowest_hp: hp,
            fallen: Odds::NEVER,
            standing: Odds::NEVER,
            unknown: Odds::NEVER,
        };
        if start.combat.is_over() {
            survey.settle(&start, Odds::CERTAIN);
        } else {
            survey.waiting.push((start, Odds::CERTAIN));
        }
        survey
    }

    /// Takes a step from up to `states` more states, and gives the risk once it is known.
    pub fn work(&mut self, content: &Content, states: usize) -> Option<Risk> {
        for _ in 0..states {
            if self.waiting.is_empty() {
                self.steps.pop();
                self.index.clear();
                std::mem::swap(&mut self.waiting, &mut self.stepped);
            }
            let (Some(&step), Some((state, odds))) = (self.steps.last(), self.waiting.pop()) else {
                return Some(self.risk());
            };
            self.take_step(content, step, state, odds);
        }
        None
    }

    fn take_step(&mut self, content: &Content, step: Step, state: Skirmish, odds: Odds) {
        self.taken += 1;
        if self.taken > MOST_STATES {
            return self.give_up(&state, odds);
        }
        let plan = match step {
            Step::Foe(foe) => match state.plan(content, foe) {
                None => return self.merge(state, odds),
                plan => plan.map(|plan| (foe, plan)),
            },
            Step::Begin | Step::End => None,
        };
        let futures = enumerate(content, Detail::None, MOST_FUTURES, |referee| {
            let mut copy = state.clone();
            match (step, plan) {
                (_, Some((foe, plan))) => copy.carry_out(foe, plan, referee),
                (Step::Begin, _) => copy.combat.begin_enemy_turn(referee),
                _ => copy.end_round(referee),
            }
            copy
        });
        let Some(futures) = futures else { return self.give_up(&state, odds) };
        for (future, share) in futures {
            if matches!(step, Step::End) || future.combat.is_over() || !future.combat[self.who].alive() {
                self.settle(&future, odds * share);
            } else {
                self.merge(future, odds * share);
            }
        }
    }

    fn merge(&mut self, state: Skirmish, odds: Odds) {
        let index = *self.index.entry(state.stamp()).or_insert(self.stepped.len());
        match self.stepped.get_mut(index) {
            Some((known, total)) if *known == state => *total += odds,
            _ => self.stepped.push((state, odds)),
        }
    }

    fn settle(&mut self, state: &Skirmish, odds: Odds) {
        let fighter = &state.combat[self.who];
        self.lowest_hp = self.lowest_hp.min(fighter.hp);
        *(if fighter.alive() { &mut self.standing } else { &mut self.fallen }) += odds;
    }

    fn give_up(&mut self, state: &Skirmish, odds: Odds) {
        self.lowest_hp = self.lowest_hp.min(state.combat[self.who].hp);
        self.unknown += odds;
    }

    fn risk(&self) -> Risk {
        Risk {
            damage: self.hp - self.lowest_hp,
            falls: self.fallen.against(self.standing + self.unknown),
            bound: (self.unknown != Odds::NEVER).then(|| (self.fallen + self.unknown).against(self.standing)),
        }
    }
}
