//! Everything that is counted on a card, item, status or fighter, and for how long.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::MOST;
use super::damage::Origin;
use super::handle::{Serial, Who};
use crate::content::Rulebook;
use crate::content::effect::Trigger;
use crate::content::id::{CounterId, ItemId};
use crate::content::label::Period;

/// What a count is kept on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Keeper {
    Card(Serial),
    Fighter(Who),
    /// Something that a fighter holds, or its own body.
    Held(Who, Origin),
}

impl Keeper {
    pub fn item(item: ItemId) -> Self {
        Self::Held(Who::HERO, Origin::Item(item))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Counted {
    Named(CounterId),
    /// The occasions of the keeper's trigger at this place in its list.
    Trigger(u8, Period),
    /// What effects have added to a card's cost.
    Cost(Period),
    PlayedTwice,
    Roused,
    Ability,
    Journey(u8),
    Camp,
}

impl Counted {
    pub fn period(self, content: &Rulebook) -> Period {
        match self {
            Self::Named(counter) => content.counters[counter].lasts,
            Self::Trigger(_, period) | Self::Cost(period) => period,
            Self::PlayedTwice | Self::Roused => Period::Turn,
            Self::Ability => Period::Fight,
            Self::Journey(_) | Self::Camp => Period::Run,
        }
    }
}

/// In order, and with no zeros, so that equal counts compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counters(Vec<(Keeper, Counted, i32)>);

/// How far a trigger with `every` or `limit` has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Readiness {
    /// Occasions since it last acted.
    pub seen: i32,
    /// The times that it can still act, if they are limited.
    pub left: Option<i32>,
}

impl Counters {
    fn place(&self, keeper: Keeper, counted: Counted) -> Option<usize> {
        self.0.iter().position(|&(on, what, _)| (on, what) == (keeper, counted))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, keeper: Keeper, counted: Counted) -> i32 {
        self.place(keeper, counted).map_or(0, |place| self.0[place].2)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Keeper, Counted, i32)> {
        self.0.iter().copied()
    }

    pub(super) fn set(&mut self, keeper: Keeper, counted: Counted, value: i32) {
        self.forget(|on, what| (on, what) == (keeper, counted));
        if value != 0 {
            let place = self.0.partition_point(|&(on, what, _)| (on, what) < (keeper, counted));
            self.0.insert(place, (keeper, counted, value.clamp(-MOST, MOST)));
        }
    }

    pub(super) fn add(&mut self, keeper: Keeper, counted: Counted, amount: i32) {
        self.set(keeper, counted, self.get(keeper, counted) + amount);
    }

    pub fn forget(&mut self, doomed: impl Fn(Keeper, Counted) -> bool) {
        self.0.retain(|&(keeper, counted, _)| !doomed(keeper, counted));
    }

    /// The uses that are left of something limited.
    pub fn left(&self, keeper: Keeper, counted: Counted, limit: Option<NonZeroU8>) -> Option<i32> {
        limit.map(|limit| (i32::from(limit.get()) - self.get(keeper, counted)).max(0))
    }

    /// `trigger` is at `index` among the keeper's.
    pub fn readiness(&self, keeper: Keeper, index: u8, trigger: &Trigger) -> Readiness {
        let seen = self.get(keeper, Counted::Trigger(index, trigger.per));
        let every = trigger.every.map_or(1, |every| every.get().into());
        Readiness {
            seen: seen % every,
            left: trigger.limit.map(|limit| (i32::from(limit.get()) - seen / every).max(0)),
        }
    }

    /// Counts one occasion of a trigger, and says whether it acts on this one.
    pub(super) fn occasion(&mut self, keeper: Keeper, index: u8, trigger: &Trigger) -> bool {
        let Readiness { seen, left } = self.readiness(keeper, index, trigger);
        let acts = trigger.every.is_none_or(|every| seen + 1 == i32::from(every.get()));
        let counted = Counted::Trigger(index, trigger.per);
        match left {
            Some(0) => return false,
            None if acts => self.set(keeper, counted, 0),
            _ => self.add(keeper, counted, 1),
        }
        acts
    }
}
