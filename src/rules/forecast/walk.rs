//! The one walk through the futures. It plays each step of each future with the real rules, over every roll that
//! could matter, merges equal states, and can stop at any point and go on later.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::content::Rulebook;
use crate::content::effect::Effect;
use crate::rules::battle::Battle;
use crate::rules::chance::Odds;
use crate::rules::combat::{Arena, Combat, Play};
use crate::rules::journal::Detail;
use crate::rules::referee::{Referee, enumerate};
use crate::rules::round::{Rounds, Stage};
use crate::rules::scope::Scope;
use crate::rules::skirmish::{Order, Skirmish};

// These are counts and not times, so that every machine gives the same answer.
/// The ways that one step can go from one state.
const MOST_WAYS: usize = 10_000;
/// The states that take one step. Past this the least likely are given up, so that a bound is still close.
const MOST_STATES: usize = 20_000;
/// The work of a whole walk: a future counts once, and once more for every 16 fighters or 64 cards in it.
const MOST_WORK: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Play(Play),
    Order(Order),
    Round(Stage),
}

/// A question about the futures. It is shown them as they unfold, and keeps what it needs.
pub trait Inquiry {
    fn detail(&self) -> Detail {
        Detail::None
    }

    fn prepare(&self, _step: Step, _referee: &mut Referee) {}

    /// One way that a step has gone, as the referee noted it.
    fn witness(&mut self, _step: Step, _referee: &mut Referee) {}

    /// Every future that was waiting has taken its step. Others, if `some_sat_out`, had none to take.
    fn turn_page(&mut self, _some_sat_out: bool) {}

    /// Whether nothing that follows could change what this future adds to the answer.
    fn is_decided(&self, _combat: &Combat) -> bool {
        false
    }

    fn ending(&mut self, combat: &Combat, odds: Odds);

    /// A future that is not followed any further. Says whether the others are still worth following.
    fn give_up(&mut self, combat: &Combat, odds: Odds) -> bool;
}

/// An inquiry, as the one who asked it sees it.
pub trait Answers: Inquiry {
    type Answer;

    fn answer(&self, content: &Rulebook) -> Self::Answer;
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Future {
    Battle(Battle),
    Skirmish(Skirmish),
}

impl Future {
    fn combat(&self) -> &Combat {
        match self {
            Self::Battle(Battle { combat }) | Self::Skirmish(Skirmish { combat }) => combat,
        }
    }

    fn rounds(&mut self) -> &mut dyn Rounds {
        match self {
            Self::Battle(battle) => battle,
            Self::Skirmish(skirmish) => skirmish,
        }
    }

    fn take(&mut self, step: Step, referee: &mut Referee) {
        // Only where nothing else is waiting to follow the hits.
        referee.stops_between_hits = match step {
            Step::Play(_) | Step::Order(Order::Ability { .. }) => true,
            Step::Round(Stage::Act(_)) => matches!(self, Self::Battle(_)),
            Step::Round(_) | Step::Order(_) => false,
        };
        match (step, &mut *self) {
            (_, future) if future.combat().is_midway() => future.rounds().combat_mut().carry_on(referee),
            (Step::Play(play), future) => future.rounds().combat_mut().play(play, referee),
            (Step::Order(order), Self::Skirmish(skirmish)) => skirmish.obey(order, referee),
            (Step::Order(_), Self::Battle(_)) => {}
            (Step::Round(stage), future) => future.rounds().play_stage(stage, referee),
        }
        // Once a hand is dealt the player can act again, and the forecast is over.
        if step != Step::Round(Stage::Deal) {
            self.rounds().combat_mut().answer_every_way(referee);
        }
    }
}

/// Futures, with those that have come to the same thing merged.
#[derive(Default)]
struct Pool {
    futures: Vec<(Future, Odds)>,
    /// Where each hash is. Only ever looked up, so its order decides nothing.
    places: FxHashMap<u64, usize>,
}

impl Pool {
    fn add(&mut self, future: Future, odds: Odds) {
        // Most steps go only one way, and a future by itself needs no hash.
        match &self.futures[..] {
            [] => return self.futures.push((future, odds)),
            [(only, _)] if self.places.is_empty() => _ = self.places.insert(FxBuildHasher.hash_one(only), 0),
            _ => {}
        }
        let mut key = FxBuildHasher.hash_one(&future);
        loop {
            let place = *self.places.entry(key).or_insert(self.futures.len());
            match self.futures.get_mut(place) {
                Some((known, total)) if *known == future => return *total += odds,
                Some(_) => key = key.wrapping_add(1),
                None => return self.futures.push((future, odds)),
            }
        }
    }

    fn drain(&mut self) -> Vec<(Future, Odds)> {
        self.places.clear();
        std::mem::take(&mut self.futures)
    }
}

struct Walk {
    scope: Scope,
    /// Those that are still to take, last first.
    steps: Vec<Step>,
    /// States that have yet to take the current step, last first.
    waiting: Vec<(Future, Odds)>,
    /// States that have stopped between two of its hits, and those that have taken it.
    midway: Pool,
    stepped: Pool,
    some_sat_out: bool,
    some_ended: bool,
    work_left: usize,
    sets_foes_aside: bool,
    /// It ended early, as a foe that it had set aside turned out to matter.
    is_spoilt: bool,
}

impl Walk {
    /// Does about `allowance` work, and says whether the walk is over.
    fn work(&mut self, content: &Rulebook, inquiry: &mut dyn Inquiry, allowance: usize) -> bool {
        let stop = self.work_left.checked_sub(allowance);
        while let Some(&step) = self.steps.last() {
            match self.waiting.pop() {
                Some((future, odds)) => self.take_step(content, inquiry, step, &future, odds),
                None => self.turn_page(inquiry),
            }
            if stop.is_some_and(|stop| self.work_left < stop) {
                return false;
            }
        }
        true
    }

    fn turn_page(&mut self, inquiry: &mut dyn Inquiry) {
        inquiry.turn_page(self.some_sat_out);
        self.waiting = self.midway.drain();
        if self.waiting.is_empty() {
            self.steps.pop();
            self.waiting = self.stepped.drain();
        }
        self.some_sat_out = self.some_ended || !self.stepped.futures.is_empty();
        if self.waiting.len() > MOST_STATES {
            self.waiting.sort_by_key(|&(_, odds)| Reverse(odds));
            for (future, odds) in self.waiting.split_off(MOST_STATES) {
                self.give_up(inquiry, &future, odds);
            }
        }
        self.waiting.reverse();
    }

    fn take_step(&mut self, content: &Rulebook, inquiry: &mut dyn Inquiry, step: Step, from: &Future, odds: Odds) {
        let combat = from.combat();
        let weight = 1 + combat.fighters().len() / 16 + combat.piles().all().count() / 64;
        let (limit, mut taken) = (MOST_WAYS.min(self.work_left / weight), 0);
        // Poison deals its damage as the enemy turn begins, and not again before any forecast ends.
        let overlooks_poison = !self.scope.reads_poison && !self.steps.contains(&Step::Round(Stage::Begin));
        let ways = enumerate(content, &self.scope, inquiry.detail(), limit, |referee| {
            let mut future = from.clone();
            referee.overlooks_poison = overlooks_poison;
            inquiry.prepare(step, referee);
            future.take(step, referee);
            inquiry.witness(step, referee);
            self.is_spoilt |= referee.has_disturbed;
            if let (true, Step::Round(Stage::Act(foe))) = (self.sets_foes_aside, step) {
                future.rounds().combat_mut().set_aside(foe);
            }
            taken += weight + referee.burnt() / 16;
            future
        });
        self.work_left = self.work_left.saturating_sub(taken);
        if self.is_spoilt {
            return self.steps.clear();
        }
        let Some(ways) = ways else { return self.give_up(inquiry, from, odds) };
        for (future, share) in ways {
            let combat = future.combat();
            if combat.is_midway() {
                self.midway.add(future, odds * share);
            } else if self.steps.len() == 1 || combat.is_over() || inquiry.is_decided(combat) {
                self.some_ended = true;
                inquiry.ending(combat, odds * share);
            } else {
                self.stepped.add(future, odds * share);
            }
        }
    }

    fn give_up(&mut self, inquiry: &mut dyn Inquiry, future: &Future, odds: Odds) {
        if !inquiry.give_up(future.combat(), odds) {
            self.steps.clear();
        }
    }
}

/// The working-out of one forecast, which can be done a little at a time.
pub struct Survey<I> {
    walk: Walk,
    inquiry: I,
    /// The same question, to be asked instead if this walk is spoilt.
    fallback: Option<Box<Self>>,
}

impl<I: Answers> Survey<I> {
    /// `effects` are any that the steps resolve, besides those that resolve by themselves.
    pub(super) fn new(
        content: &Rulebook,
        start: &Combat,
        mut steps: Vec<Step>,
        effects: &[Effect],
        inquiry: I,
    ) -> Self {
        let combat = start.clone();
        let future = match start.arena() {
            Arena::Row => Future::Battle(Battle { combat }),
            Arena::Field { .. } => Future::Skirmish(Skirmish { combat }),
        };
        steps.reverse();
        let walk = Walk {
            scope: start.scope(content, effects),
            steps,
            waiting: vec![(future, Odds::CERTAIN)],
            midway: Pool::default(),
            stepped: Pool::default(),
            some_sat_out: false,
            some_ended: false,
            work_left: MOST_WORK,
            sets_foes_aside: false,
            is_spoilt: false,
        };
        Self { walk, inquiry, fallback: None }
    }

    /// For a question that is not about the foes, whose wounds need not be told apart once they have had their turn.
    pub(super) fn setting_foes_aside(survey: impl Fn() -> Self) -> Self {
        let mut quick = Self { fallback: Some(Box::new(survey())), ..survey() };
        // A foe's next move depends on its health.
        quick.walk.sets_foes_aside = !quick.walk.scope.reads_intents;
        quick
    }

    /// Goes through about `futures` more futures, and gives the answer once it is known.
    pub fn work(&mut self, content: &Rulebook, futures: usize) -> Option<I::Answer> {
        let is_over = self.walk.work(content, &mut self.inquiry, futures);
        if let Some(fallback) = self.fallback.take_if(|_| self.walk.is_spoilt) {
            *self = *fallback;
            return self.work(content, futures);
        }
        is_over.then(|| self.inquiry.answer(content))
    }

    pub fn finish(mut self, content: &Rulebook) -> I::Answer {
        self.work(content, usize::MAX).expect("a walk's limits are far below its budget")
    }
}
