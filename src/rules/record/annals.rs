//! Every past run, and what they add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use super::day::Day;
use super::leg::lore_key;
use super::past::{Outing, PastRun};
use super::pick::Thing;
use super::score::progress;
use crate::content::Rulebook;
use crate::content::difficulty::Level;
use crate::content::id::{BoardId, DeedId, Id, Kind};
use crate::rules::run::{Ending, Run};

/// Past these, the oldest are kept only in the totals.
const MOST_RUNS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annals {
    /// Oldest first.
    pub runs: Vec<PastRun>,
    /// Of the runs before those.
    #[serde(default)]
    earlier: Totals,
    #[serde(default)]
    pub lore: Lore,
}

impl Annals {
    pub fn add(&mut self, run: PastRun) {
        self.runs.push(run);
        for run in self.runs.drain(..self.runs.len().saturating_sub(MOST_RUNS)) {
            self.earlier.add(&run);
        }
    }

    /// Adds the runs that are not here yet, and all that `other` knows.
    pub fn merge(&mut self, other: &Self) {
        self.lore.merge(&other.lore);
        let mut unmatched = self.runs.clone();
        if other.earlier.all().runs > self.earlier.all().runs {
            self.earlier.clone_from(&other.earlier);
        }
        for run in &other.runs {
            match unmatched.iter().position(|known| known == run) {
                Some(at) => drop(unmatched.swap_remove(at)),
                None => self.add(run.clone()),
            }
        }
    }

    /// A run from before there were records has left no lore, but its deck and items are known.
    pub fn learn_from_old_runs(&mut self) {
        self.runs.iter().filter(|run| run.story.is_none()).for_each(|run| self.lore.learn_belongings(run));
    }

    pub fn totals(&self) -> Totals {
        let mut totals = self.earlier.clone();
        self.runs.iter().for_each(|run| totals.add(run));
        totals
    }

    /// The best score of that day's run.
    pub fn best_on(&self, day: Day) -> Option<i32> {
        self.runs.iter().filter(|run| run.outing() == Some(Outing::Daily(day))).filter_map(PastRun::score).max()
    }

    /// The run whose lantern the next open run would meet: the last to be lost, unless an open run has had its chance.
    pub fn fallen(&self) -> Option<&PastRun> {
        let counts = |run: &&PastRun| run.ending == Ending::Defeat || run.outing().is_none_or(|it| it == Outing::Open);
        self.runs.iter().rev().find(counts).filter(|run| run.ending == Ending::Defeat)
    }
}

/// Of one hero at one difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub hero: String,
    pub difficulty: Level,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    pub best_score: Option<i32>,
    /// Wins in a row: up to the last run, and at best.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    fn add(&mut self, run: &PastRun) {
        let won = run.ending == Ending::Victory;
        (self.runs, self.wins) = (self.runs.saturating_add(1), self.wins.saturating_add(won.into()));
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        (self.best_streak, self.best_score) = (self.best_streak.max(self.streak), self.best_score.max(run.score()));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    all: Tally,
    /// By hero, and then by difficulty.
    pub standings: Vec<Standing>,
}

impl Totals {
    pub fn all(&self) -> Tally {
        self.all
    }

    fn add(&mut self, run: &PastRun) {
        let key = (&run.hero, run.difficulty);
        let at = self.standings.binary_search_by(|it| (&it.hero, it.difficulty).cmp(&key)).unwrap_or_else(|at| {
            let standing = Standing { hero: run.hero.clone(), difficulty: run.difficulty, tally: Tally::default() };
            self.standings.insert(at, standing);
            at
        });
        self.standings[at].tally.add(run);
        self.all.add(run);
    }
}

/// The best that any run has done, by `kind.id`: a deed's count, and 1 for what was met or 2 for what was won with.
/// Learning the same run twice changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lore(BTreeMap<String, i32>);

/// How well something in the compendium is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acquaintance {
    Met = 1,
    /// It was there at the end of a run that was won, or was beaten on the way.
    Won = 2,
}

impl Acquaintance {
    fn after(ending: Ending) -> Self {
        if ending == Ending::Victory { Self::Won } else { Self::Met }
    }
}

impl Lore {
    /// All that one run teaches.
    pub fn of(content: &Rulebook, run: &Run, Record { run: past, legs }: &Record) -> Self {
        let mut lore = Self::default();
        let level = Acquaintance::after(past.ending) as i32;
        lore.learn_belongings(past);
        run.party.company(content).for_each(|member| lore.raise(Kind::Unit, content.name(member.unit), level));
        for stop in legs.iter().map(|leg| &leg.course.stop) {
            stop.enemies.iter().for_each(|id| lore.raise(Kind::Enemy, id, level));
            let board = stop.board.iter().filter_map(|id| content.find::<BoardId>(id)).map(|id| &content.boards[id]);
            let foes =
                board.flat_map(|it| it.foes.iter().map(|it| it.unit).chain(it.reinforcements.iter().map(|it| it.unit)));
            foes.for_each(|unit| lore.raise(Kind::Unit, content.name(unit), level));
            for thing in stop.picks.iter().flat_map(|pick| pick.taken.iter().chain(&pick.passed)) {
                match thing {
                    Thing::Card(id) | Thing::Alter(_, id) => lore.raise(Kind::Card, id, Acquaintance::Met as i32),
                    Thing::Item(id) | Thing::Part(id) => lore.raise(Kind::Item, id, Acquaintance::Met as i32),
                    Thing::Unit(id) | Thing::Dismiss(id) => lore.raise(Kind::Unit, id, Acquaintance::Met as i32),
                    _ => {}
                }
            }
        }
        legs.iter()
            .flat_map(|leg| &leg.course.met)
            .for_each(|key| lore.raise_key(key.clone(), Acquaintance::Met as i32));
        content
            .deeds
            .iter()
            .filter(|&(id, _)| content.is_in_play(id))
            .for_each(|(id, deed)| lore.raise(Kind::Deed, content.name(id), progress(deed, run, legs)));
        lore
    }

    fn learn_belongings(&mut self, run: &PastRun) {
        let level = Acquaintance::after(run.ending) as i32;
        run.deck.iter().for_each(|id| self.raise(Kind::Card, id, level));
        run.items.iter().for_each(|id| self.raise(Kind::Item, id, level));
    }

    fn raise(&mut self, kind: Kind, id: &str, level: i32) {
        self.raise_key(lore_key(kind, id), level);
    }

    fn raise_key(&mut self, key: String, level: i32) {
        if level > self.0.get(&key).copied().unwrap_or(0) {
            self.0.insert(key, level);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, &level)| self.raise_key(key.clone(), level));
    }

    fn level<I: Id>(&self, content: &Rulebook, id: I) -> i32 {
        self.0.get(&lore_key(I::KIND, content.name(id))).copied().unwrap_or(0)
    }

    pub fn acquaintance<I: Id>(&self, content: &Rulebook, id: I) -> Option<Acquaintance> {
        [Acquaintance::Won, Acquaintance::Met].into_iter().find(|&it| self.level(content, id) >= it as i32)
    }

    /// The best count, up to what the deed asks for.
    pub fn progress(&self, content: &Rulebook, deed: DeedId) -> i32 {
        self.level(content, deed).clamp(0, content.deeds[deed].reach.get().into())
    }

    pub fn has_done(&self, content: &Rulebook, deed: DeedId) -> bool {
        self.progress(content, deed) == i32::from(content.deeds[deed].reach.get())
    }
}
