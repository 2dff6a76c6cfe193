//! Card-battle enemies and the patterns that their intents follow.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::campaign::Span;
use super::effect::Effect;
use super::status::Innate;

/// The most enemies alive at once in a card battle.
pub const MOST_ENEMIES: usize = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyDef {
    pub name: String,
    /// A sentence for its tooltip, on what to watch for.
    #[serde(default)]
    pub about: String,
    pub health: Span,
    #[serde(default)]
    pub armour: u16,
    #[serde(default)]
    pub statuses: Vec<Innate>,
    /// The fight is won when a leader dies.
    #[serde(default)]
    pub leader: bool,
    /// The first holds from the start; each later one takes over for good at its share of health.
    #[serde(rename = "phase")]
    pub phases: Vec<Phase>,
}

#[derive(Debug, Deserialize)]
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
        self.opening.iter().chain(&self.moves).nth(index)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Round and round from the first.
    #[default]
    Cycle,
    /// Round and round from a random one.
    Staggered,
    /// By weight, never the same twice running.
    Random,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default = "lightest")]
    pub weight: NonZeroU8,
}

pub(in crate::content) fn lightest() -> NonZeroU8 {
    NonZeroU8::MIN
}
