//! Who fights in skirmishes, and the ground that they stand on.

use std::num::{NonZeroU8, NonZeroU16};

use serde::{Deserialize, Serialize};

use super::effect::{Effect, Modifier, Passive, Trigger};
use super::id::CardId;
use super::status::Innate;
use super::theme::Colour;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitDef {
    pub name: String,
    /// A sentence on its role.
    #[serde(default)]
    pub about: String,
    pub health: NonZeroU16,
    pub stats: Stats,
    /// What its weapon does to the target of each strike that lands.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
    #[serde(default)]
    pub armour: u16,
    #[serde(default)]
    pub statuses: Vec<Innate>,
    /// Present on a unit that can join the company.
    pub companion: Option<CompanionDef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub atk: u8,
    pub def: u8,
    pub hit: u8,
    pub eva: u8,
    pub spd: u8,
    #[serde(rename = "move")]
    pub movement: u8,
    pub range: Range,
}

/// The nearest and farthest that a weapon reaches, in orthogonal steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Range {
    pub near: u8,
    pub far: u8,
}

impl Range {
    pub fn holds(self, steps: u32) -> bool {
        (self.near.into()..=self.far.into()).contains(&steps)
    }
}

impl TryFrom<[u8; 2]> for Range {
    type Error = &'static str;

    fn try_from([near, far]: [u8; 2]) -> Result<Self, Self::Error> {
        let valid = 1 <= near && near <= far && far <= 12;
        valid.then_some(Self { near, far }).ok_or("a range is [nearest, farthest], each from 1 to 12")
    }
}

impl From<Range> for [u8; 2] {
    fn from(range: Range) -> Self {
        [range.near, range.far]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanionDef {
    /// The signature card.
    pub card: CardId,
    /// The passive in card battles.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Added for each rank.
    #[serde(default)]
    pub growth: Growth,
}

impl CompanionDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Growth {
    pub health: u8,
    pub atk: u8,
    pub def: u8,
    pub hit: u8,
    pub eva: u8,
    pub spd: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainDef {
    pub name: String,
    /// Moves that it takes to enter. None is impassable.
    pub cost: Option<NonZeroU8>,
    #[serde(default)]
    pub def: u8,
    #[serde(default)]
    pub eva: u8,
    /// Shown under the tiles, and in their place when the tileset's picture is missing.
    pub colour: Colour,
}
