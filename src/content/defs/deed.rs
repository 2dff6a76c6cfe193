//! Deeds: feats that are counted over a run, a fight or a turn, and that unlock nothing.

use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::difficulty::Level;
use super::id::HeroId;
use super::words::shown;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeedDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    pub count: Feat,
    pub reach: NonZeroU16,
    #[serde(default)]
    pub within: Stretch,
    /// Counting stops at the floor where this first happens.
    pub until: Option<Feat>,
    pub hero: Option<HeroId>,
    /// The least at which a run counts.
    pub difficulty: Option<Level>,
    /// How to go about it.
    #[serde(deserialize_with = "shown")]
    pub advice: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stretch {
    #[default]
    Run,
    Fight,
    /// With the enemy turn that follows it.
    Turn,
}

/// Something that a run's record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Floors,
    Elites,
    Bosses,
    Skirmishes,
    /// Fights won with no health lost.
    Flawless,
    /// Fights won on their first turn.
    Routs,
    /// Fights won that began Bright; Low or Dark; and Dark.
    BrightWins,
    LowWins,
    DarkWins,
    SideGoals,
    Lanterns,
    Flares,
    FlaresReturned,
    Burnings,
    Shoves,
    Collisions,
    Ground,
    Braziers,
    Cards,
    Draws,
    Exhausts,
    Kills,
    Damage,
    Poison,
    Block,
    Armour,
    HealthLost,
    Fallen,
    Draughts,
    Rests,
    Purchases,
    CardsTaken,
    Upgrades,
    Removals,
    Recruits,
    Perks,
}

/// A variant's name as files write it, which is also its key in messages.
pub fn key_of(variant: impl Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
