//! Names that content gives to things of its own invention, so that rules can refer to them and text can say them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::words::shown;

/// A `[[tag]]` groups cards, enemies or units. A `[[mark]]` is something that a run remembers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Label {
    #[serde(deserialize_with = "shown")]
    pub name: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CounterDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    #[serde(default)]
    pub lasts: Period,
    /// It is kept on a fighter, where anything can count it, and not on the card, item or status that names it.
    #[serde(default)]
    pub on_fighter: bool,
}

/// How long a count is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// Until the player's next turn starts.
    Turn,
    #[default]
    Fight,
    Run,
}
