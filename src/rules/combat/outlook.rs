//! What a move would do to every fighter, from running the real rules over every roll.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::{Combat, Fighter, Play, Who};
use crate::content::Content;
use crate::content::prose::ranged;
use crate::rules::MOST;
use crate::rules::damage::Origin;
use crate::rules::journal::{Detail, Event, Hit, Reserve};
use crate::rules::referee::{Referee, enumerate};

/// The most futures that an outlook goes through, over all its stages, before it settles for wide bounds.
const MOST_FUTURES: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub fn of(values: impl Iterator<Item = i32>) -> Option<Self> {
        values.map(Self::exactly).reduce(|a, b| Self { least: a.least.min(b.least), most: a.most.max(b.most) })
    }

    pub fn exactly(value: i32) -> Self {
        Self { least: value, most: value }
    }
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&ranged(self.least, self.most))
    }
}

/// A fighter afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// Health lost; below 0 is health gained.
    pub loss: Bounds,
    pub hp: Bounds,
    pub block: Bounds,
    pub armour: Bounds,
    /// Whether the outlook's hits and heals come to all of the loss.
    pub accounted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heal {
    pub to: Who,
    pub amount: i32,
    pub source: Option<Origin>,
}

/// Whose health an event may change.
fn patient(event: &Event) -> Option<Who> {
    match *event {
        Event::Hit(Hit { to: who, .. }) | Event::Gained { who, what: Reserve::Health, amount: 1.., .. } => Some(who),
        _ => None,
    }
}

/// The hits and heals that come in every future. A roll that falls on one fighter leaves another's as sure as they were.
#[derive(Default)]
struct Agreement {
    events: Vec<Event>,
    /// Those whose futures have parted.
    parted: BTreeSet<Who>,
}

impl Agreement {
    /// `futures` are the ways that the next stage can go.
    fn extend(&mut self, futures: &[&[Event]]) {
        let Some(first) = futures.first() else { return };
        let patients: BTreeSet<Who> = futures.iter().copied().flatten().filter_map(patient).collect();
        let mut shared = BTreeMap::new();
        for who in &patients - &self.parted {
            let own = |future: usize| futures[future].iter().filter(move |event| patient(event) == Some(who));
            let alike = |future| own(0).zip(own(future)).take_while(|(a, b)| a == b).count();
            let count = (0..futures.len()).map(alike).min().unwrap_or(0);
            self.parted.extend((0..futures.len()).any(|future| own(future).count() > count).then_some(who));
            shared.insert(who, count);
        }
        for event in *first {
            if let Some(left @ 1..) = patient(event).and_then(|who| shared.get_mut(&who)) {
                *left -= 1;
                self.events.push(event.clone());
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    prospects: Vec<Prospect>,
    /// The hits that land in every future, in order, up to each fighter's first that depends on a roll.
    pub hits: Vec<Hit>,
    /// The healing, likewise.
    pub heals: Vec<Heal>,
    /// Whether there is only one future.
    pub certain: bool,
    /// False when there were too many futures, so that the bounds say nothing.
    pub counted: bool,
}

impl Outlook {
    /// `resolve` plays one stage of the move on a copy of `start`, whose fight `combat` finds. Futures that have come
    /// to the same thing go on as one, so that rolls in different stages add up instead of multiplying.
    pub fn of<S: Clone + Eq + Hash, Stage: Copy>(
        content: &Content,
        (start, combat): (&S, fn(&S) -> &Combat),
        stages: impl IntoIterator<Item = Stage>,
        resolve: impl Fn(&mut S, Stage, &mut Referee),
    ) -> Self {
        let (mut sure, mut certain) = (Agreement::default(), true);
        let (mut states, mut left) = (vec![start.clone()], MOST_FUTURES);
        for stage in stages {
            let futures = states.iter().try_fold(Vec::new(), |mut all, state| {
                all.extend(enumerate(content, Detail::Events, left.saturating_sub(all.len()), |referee| {
                    let mut copy = state.clone();
                    resolve(&mut copy, stage, referee);
                    (
                        copy,
                        referee.journal.events.drain(..).filter(|event| patient(event).is_some()).collect::<Vec<_>>(),
                    )
                })?);
                Some(all)
            });
            let futures: Vec<_> = futures.into_iter().flatten().map(|(future, _)| future).collect();
            (left, certain) = (left - futures.len(), certain && futures.len() == 1);
            sure.extend(&futures.iter().map(|(_, events)| events.as_slice()).collect::<Vec<_>>());
            // The set is only asked what it holds, so its order decides nothing.
            let mut seen = FxHashSet::default();
            let fresh: Vec<bool> = futures.iter().map(|(state, _)| seen.insert(state)).collect();
            states = futures.into_iter().zip(fresh).filter_map(|((state, _), fresh)| fresh.then_some(state)).collect();
        }
        let (mut hits, mut heals) = (Vec::new(), Vec::new());
        for event in sure.events {
            match event {
                Event::Hit(hit) => hits.push(hit),
                Event::Gained { who, amount, source, .. } => heals.push(Heal { to: who, amount, source }),
                _ => {}
            }
        }
        let prospect = |(index, now): (usize, &Fighter)| {
            let bounds = |read: fn(&Fighter) -> i32, most: i32| {
                Bounds::of(states.iter().map(|state| read(&combat(state).fighters[index])))
                    .unwrap_or(Bounds { least: 0, most })
            };
            let hp = bounds(|fighter| fighter.hp, now.max_hp);
            let loss = Bounds { least: now.hp - hp.most, most: now.hp - hp.least };
            let lost: i32 = hits.iter().filter(|hit| hit.to.index() == index).map(|hit| hit.lost).sum();
            let healed: i32 = heals.iter().filter(|heal| heal.to.index() == index).map(|heal| heal.amount).sum();
            let accounted = loss == Bounds::exactly(lost - healed);
            Prospect { loss, hp, block: bounds(|f| f.block, MOST), armour: bounds(|f| f.armour, MOST), accounted }
        };
        let prospects = combat(start).fighters.iter().enumerate().map(prospect).collect();
        Self { prospects, hits, heals, certain, counted: !states.is_empty() }
    }

    pub fn of_fighter(&self, who: Who) -> Option<Prospect> {
        self.prospects.get(who.index()).copied()
    }
}

impl Combat {
    /// What a legal play would do. Which cards it then picks changes no fighter.
    pub fn outlook(&self, content: &Content, play: Play) -> Outlook {
        Outlook::of(content, (self, |combat| combat), [play], |copy, play, referee| {
            copy.play(play, referee);
            while copy.asking().is_some() {
                copy.pick(0, referee);
            }
        })
    }
}
