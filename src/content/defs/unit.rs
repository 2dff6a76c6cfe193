//! Who fights in skirmishes, and the ground that they stand on.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU16};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::Cell;
use super::effect::Effect;
use super::enemy::Phase;
use super::id::{CardId, StatusId, TagId};
use super::modifier::{Modifier, Rule};
use super::passive::Passive;
use super::status::Innate;
use super::target::Aim;
use super::theme::Colour;
use super::trigger::Trigger;
use super::words::shown;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// A sentence on its role.
    #[serde(default, deserialize_with = "shown")]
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
    #[serde(default)]
    pub tags: Vec<TagId>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    pub ability: Option<Ability>,
    pub aura: Option<Aura>,
    /// It never acts or counters, no one passes through it, and it need not be defeated.
    #[serde(default)]
    pub obstacle: bool,
    /// As a foe, it uses each move in place of its attack. A move with no effects is the attack.
    #[serde(default, rename = "phase")]
    pub phases: Vec<Phase>,
    /// As a foe, it makes for this before it fights.
    pub seeks: Option<Errand>,
    /// It is drawn twice the size.
    #[serde(default)]
    pub large: bool,
    /// Added for each rank, for a hero's unit. The hero's health is the run's, and does not grow.
    #[serde(default)]
    pub growth: Growth,
    /// For each of the tuning's `perk_ranks`, the two statuses that it chooses between.
    #[serde(default)]
    pub perks: Vec<[StatusId; 2]>,
    /// Present on a unit that can join the company.
    pub companion: Option<CompanionDef>,
}

impl UnitDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }

    /// Maximum health and stats at a rank.
    pub fn at_rank(&self, rank: u8) -> (i32, Stats) {
        let growth = self.companion.as_ref().map_or(self.growth, |companion| companion.growth);
        let grow = |base: u8, each: u8| base.saturating_add(each.saturating_mul(rank));
        let Stats { atk, def, hit, eva, spd, .. } = self.stats;
        let stats = Stats {
            atk: grow(atk, growth.atk),
            def: grow(def, growth.def),
            hit: grow(hit, growth.hit),
            eva: grow(eva, growth.eva),
            spd: grow(spd, growth.spd),
            ..self.stats
        };
        (i32::from(self.health.get()) + i32::from(growth.health) * i32::from(rank), stats)
    }
}

/// The most perks that a unit can hold.
pub const MOST_PERKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// It puts out the nearest that is lit.
    Brazier,
    /// It takes what is inside, and flees.
    Chest,
}

/// What a unit of the player's can do in place of attacking.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// `self` is a friend within `range`, or the unit itself when there is no range.
    #[serde(default)]
    pub target: Aim,
    pub range: Option<Range>,
    /// In one fight.
    pub uses: Option<NonZeroU8>,
    pub effects: Vec<Effect>,
}

/// What a unit lends to the friends who stand next to it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    /// It falls on the enemies next to it instead.
    #[serde(default)]
    pub enemies: bool,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

impl Aura {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &[], modifiers: &self.modifiers, rules: &self.rules }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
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

impl Stats {
    /// Of an enemy, which never takes the field.
    pub const NONE: Self = Self { atk: 0, def: 0, hit: 0, eva: 0, spd: 0, movement: 0, range: Range::BESIDE };
}

/// The nearest and farthest that a weapon reaches, in orthogonal steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Range {
    pub near: u8,
    pub far: u8,
}

impl Range {
    pub const BESIDE: Self = Self { near: 1, far: 1 };
    pub const FARTHEST: u8 = 12;

    pub fn holds(self, steps: u32) -> bool {
        (self.near.into()..=self.far.into()).contains(&steps)
    }

    /// Every cell within it of `centre`, on a board or not.
    pub fn cells_round(self, centre: Cell) -> impl Iterator<Item = Cell> {
        let far = i16::from(self.far);
        let square = (-far..=far).flat_map(move |y| (-far..=far).map(move |x| centre.shifted(Cell { x, y }, 1)));
        square.filter(move |&cell| self.holds(centre.steps(cell)))
    }
}

impl TryFrom<[u8; 2]> for Range {
    type Error = &'static str;

    fn try_from([near, far]: [u8; 2]) -> Result<Self, Self::Error> {
        let valid = 1 <= near && near <= far && far <= Self::FARTHEST;
        valid.then_some(Self { near, far }).ok_or("a range is [nearest, farthest], each from 1 to 12")
    }
}

impl From<Range> for [u8; 2] {
    fn from(range: Range) -> Self {
        [range.near, range.far]
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompanionDef {
    /// The signature card.
    pub card: CardId,
    /// What it says at a camp.
    #[serde(default, deserialize_with = "shown")]
    pub line: Option<String>,
    /// The passive in card battles.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// Added for each rank.
    #[serde(default)]
    pub growth: Growth,
}

impl CompanionDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Growth {
    pub health: u8,
    pub atk: u8,
    pub def: u8,
    pub hit: u8,
    pub eva: u8,
    pub spd: u8,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TerrainDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// Moves that it takes to enter. None is impassable.
    pub cost: Option<NonZeroU8>,
    /// What it takes instead for a unit with a tag, which is how a way of moving is named. The least applies.
    #[serde(default)]
    pub costs: BTreeMap<TagId, NonZeroU8>,
    /// They work for whoever stands on it.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub def: u8,
    #[serde(default)]
    pub eva: u8,
    /// Shown under the tiles, and in their place when the tileset's picture is missing.
    pub colour: Colour,
}

impl TerrainDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &[], rules: &[] }
    }

    pub fn cost_for(&self, tags: &[TagId]) -> Option<u8> {
        tags.iter().filter_map(|tag| self.costs.get(tag).copied()).min().or(self.cost).map(NonZeroU8::get)
    }
}
