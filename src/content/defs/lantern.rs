//! The lantern's Flame, and the levels that it burns at.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MOST_FLAME: i32 = 12;
/// Of a scenario that gives none.
pub const STAGED_FLAME: i32 = 6;
/// How far a lit brazier, or ground that gives light, shines.
pub const BEACON_RADIUS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Brightness {
    Dark,
    Low,
    Steady,
    Bright,
}

impl Brightness {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Low, Self::Steady, Self::Bright];

    pub fn of(flame: i32) -> Self {
        match flame {
            ..=0 => Self::Dark,
            1..=3 => Self::Low,
            4..=8 => Self::Steady,
            _ => Self::Bright,
        }
    }

    pub fn flames(self) -> RangeInclusive<i32> {
        match self {
            Self::Dark => 0..=0,
            Self::Low => 1..=3,
            Self::Steady => 4..=8,
            Self::Bright => 9..=MOST_FLAME,
        }
    }

    /// In steps from the hero, before any modifier.
    pub fn radius(self) -> i32 {
        self as i32 + 1
    }

    /// As files and `sim` write it.
    pub fn word(self) -> &'static str {
        ["dark", "low", "steady", "bright"][self as usize]
    }
}
