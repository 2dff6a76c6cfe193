//! Names that content gives to things of its own invention, so that rules can refer to them and text can say them.

use serde::{Deserialize, Serialize};

/// A `[[tag]]` groups cards, enemies or units. A `[[mark]]` is something that a run remembers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    pub name: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CounterDef {
    pub name: String,
    #[serde(default)]
    pub lasts: Period,
    /// It is kept on a fighter, where anything can count it, and not on the card, item or status that names it.
    #[serde(default)]
    pub on_fighter: bool,
}

/// How long a count is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// Until the player's next turn starts.
    Turn,
    #[default]
    Fight,
    Run,
}
