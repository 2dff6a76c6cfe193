//! What an effect can lay on a cell of a board, or on a place in the row.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::modifier::{Modifier, Rule};
use super::passive::Passive;
use super::trigger::Trigger;
use super::words::shown;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GroundDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    /// These three work for whoever stands on it.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub light: bool,
    /// Moves that it takes to enter, where that is more than the terrain's.
    pub cost: Option<NonZeroU8>,
    /// No one can enter it, so it is laid only where no one stands.
    #[serde(default)]
    pub blocks: bool,
    /// It is gone once someone has entered it.
    #[serde(default)]
    pub once: bool,
    /// Foes keep off it when they can.
    #[serde(default)]
    pub hazard: bool,
}

impl GroundDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }
}
