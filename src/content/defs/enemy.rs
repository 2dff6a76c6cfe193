//! Card-battle enemies, and the patterns of moves that they and foes follow.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::campaign::Span;
use super::condition::Condition;
use super::effect::Effect;
use super::id::TagId;
use super::modifier::{Modifier, Rule};
use super::passive::Passive;
use super::status::Innate;
use super::trigger::Trigger;
use super::words::{Words, shown};

/// The most enemies alive at once in a card battle.
pub const MOST_ENEMIES: usize = 5;
/// The farthest place from which a `close` move deals all of its damage.
pub const CLOSE_PLACE: i16 = 2;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// A sentence for its tooltip, on what to watch for.
    #[serde(default, deserialize_with = "shown")]
    pub about: String,
    pub health: Span,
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
    /// The fight is won when a leader dies.
    #[serde(default)]
    pub leader: bool,
    /// The first holds from the start; each later one takes over for good at its share of health.
    #[serde(rename = "phase")]
    pub phases: Vec<Phase>,
}

impl EnemyDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// Percent of maximum health at or below which this phase begins.
    #[serde(default = "full")]
    pub below: u8,
    /// Used once each, in order, before `moves`.
    #[serde(default)]
    pub opening: Vec<Move>,
    pub moves: Vec<Move>,
    #[serde(default)]
    pub order: Order,
}

fn full() -> u8 {
    100
}

impl Phase {
    /// Moves are numbered through the opening and then the rest.
    pub fn move_at(&self, index: usize) -> Option<&Move> {
        self.opening.get(index).or_else(|| self.moves.get(index - self.opening.len()))
    }

    pub fn all_moves(&self) -> impl Iterator<Item = &Move> + Clone {
        self.opening.iter().chain(&self.moves)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Round and round from the first.
    #[default]
    Cycle,
    /// Round and round from a random one.
    Staggered,
    /// By weight, never the same twice running.
    Random,
    /// The first whose `when` holds.
    First,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: Words,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default = "lightest")]
    pub weight: NonZeroU8,
    /// It is passed over unless this holds as intents are chosen.
    pub when: Option<Condition>,
    /// In the row it deals half from beyond [`CLOSE_PLACE`], and its user then advances a place.
    #[serde(default)]
    pub close: bool,
    /// On a board it marks these cells, and falls a turn later on whoever stands there.
    pub wind_up: Option<Swath>,
}

/// The cells of a wound-up blow, about the foe and the one that it set itself on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Swath {
    /// Four cells, straight from the foe.
    Line,
    /// The three cells in front of the foe.
    Sweep,
    /// The eight round the foe.
    Ring,
    /// The target's cell, and the four beside it.
    Cross,
}

pub(in crate::content) fn lightest() -> NonZeroU8 {
    NonZeroU8::MIN
}
