//! Difficulty levels, each a rule that is put into words from its own numbers.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use super::condition::Fight;
use super::id::ItemId;
use super::status::Innate;
use super::words::shown;

/// A place in the list of difficulties. Every level from 1 up to it applies, and 0 stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Level(pub u8);

impl Default for Level {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DifficultyDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// Added to the hero's.
    #[serde(default)]
    pub max_health: i8,
    #[serde(default)]
    pub items: Vec<ItemId>,
    pub camp_heal_percent: Option<u8>,
    /// The fights in which the two fields below apply. Empty means all.
    #[serde(default)]
    pub fights: Vec<Fight>,
    pub enemy_health_percent: Option<NonZeroU8>,
    #[serde(default)]
    pub enemy_statuses: Vec<Innate>,
}

impl DifficultyDef {
    pub fn covers(&self, fight: Fight) -> bool {
        self.fights.is_empty() || self.fights.contains(&fight)
    }
}
