//! The one table of statuses and keywords.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::id::{Names, StatusId};
use super::interest::Interest;
use super::modifier::{Modifier, Rule};
use super::passive::{Passive, Payday};
use super::trigger::Trigger;
use super::words::shown;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatusDef {
    #[serde(deserialize_with = "shown")]
    pub title: String,
    /// The rules text, in which the word N stands for the value. When absent it is written from the passive.
    #[serde(default, deserialize_with = "shown")]
    pub text: Option<String>,
    /// A picture in `art/icons`; by default the key in lower case.
    pub icon: Option<String>,
    /// Other spellings that count as this keyword on a card.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Explains a word on cards, and cannot be applied.
    #[serde(default)]
    pub keyword_only: bool,
    #[serde(default)]
    pub stacking: Stacking,
    #[serde(default)]
    pub count: Count,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// The game's own, if it has been retitled. Hand-written texts still use that.
    #[serde(skip)]
    pub former_title: Option<String>,
    /// These are worked out as it loads.
    #[serde(skip)]
    pub interest: Interest,
    #[serde(skip)]
    pub payday: Option<Payday>,
}

impl StatusDef {
    /// Works out what fights ask of it most. `known` is what the rules themselves make of it.
    pub(in crate::content) fn take_notes(&mut self, known: Interest) {
        (self.interest, self.payday) = (Interest::of(self.passive()), self.passive().payday());
        self.interest |= known;
    }

    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }
}

/// What happens when the holder already has the status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stacking {
    #[default]
    Replace,
    /// Joins the entry with as many turns left, or starts its own.
    Groups,
    /// The value stays 1, and whichever ends later is kept.
    Longest,
    /// Values add, and whichever ends later is kept.
    Add,
    /// Turns add, and the greater value is kept.
    Turns,
    /// One entry for each fighter that applied it, which ends when that fighter dies.
    PerSource,
}

/// The number beside the icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    /// Turns left, and nothing when permanent.
    #[default]
    Turns,
    /// Turns left, and the value when permanent.
    Points,
    /// The total value, always.
    Stacks,
}

/// A status that someone has from the start.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Innate {
    pub key: StatusId,
    #[serde(default = "one")]
    pub value: i16,
    pub turns: Option<NonZeroU8>,
}

pub(in crate::content) fn one() -> i16 {
    1
}

/// The rows that the rules or the screens need by name.
#[derive(Clone, Copy, Debug)]
pub struct KnownStatuses {
    pub poison: StatusId,
    pub strength: StatusId,
    pub silence: StatusId,
    pub taunt: StatusId,
    pub block: StatusId,
    pub armour: StatusId,
    /// None in assets that have no such row, where the dark feeds no one.
    pub emboldened: Option<StatusId>,
}

impl KnownStatuses {
    pub(in crate::content) fn find(names: &Names) -> Result<Self, String> {
        let find = |key| names.find(key).ok_or_else(|| format!("the status table needs a row with the key `{key}`"));
        Ok(Self {
            poison: find("POISON")?,
            strength: find("STRENGTH")?,
            silence: find("SILENCE")?,
            taunt: find("TAUNT")?,
            block: find("BLOCK")?,
            armour: find("ARMOUR")?,
            emboldened: names.find("EMBOLDENED"),
        })
    }
}
