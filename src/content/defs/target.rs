//! What a card is played on, and whom an effect lands on.

use schemars::JsonSchema;
use serde::Deserialize;

/// How many cells behind its target a `line` runs.
pub const LINE_LENGTH: u8 = 4;

/// Whom an effect lands on, seen from its user's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum To {
    /// Whatever the card, move or trigger is aimed at.
    #[default]
    Target,
    #[serde(rename = "self")]
    Own,
    AllEnemies,
    RandomEnemy,
    /// The user's whole side, the user included.
    Allies,
    OtherAllies,
    /// The one of those with the least health.
    WeakestAlly,
    /// Those of the target's side who stand next to it.
    BesideTarget,
    /// The target, and those.
    Adjacent,
    /// The target, and those of its side who stand straight behind it.
    Line,
    /// Every enemy on a lit cell, however far.
    Lit,
    Unlit,
}

impl To {
    pub(super) fn own() -> Self {
        Self::Own
    }

    /// Whether it lands on the user's own side, in effects that are aimed so.
    pub fn is_friendly(self, aim: Aim) -> bool {
        match self {
            Self::Own | Self::Allies | Self::OtherAllies | Self::WeakestAlly => true,
            Self::Target | Self::BesideTarget | Self::Adjacent | Self::Line => aim.is_friendly(),
            Self::AllEnemies | Self::RandomEnemy | Self::Lit | Self::Unlit => false,
        }
    }

    /// Whether it starts from whatever was aimed at.
    pub fn follows_aim(self) -> bool {
        matches!(self, Self::Target | Self::BesideTarget | Self::Adjacent | Self::Line)
    }
}

/// What a card or draught is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Enemy,
    AllEnemies,
    #[default]
    #[serde(rename = "self")]
    Own,
    /// A free cell in reach, for `deploy`. Everything else takes it for `self`, as does a card battle.
    Cell,
    /// A cell in reach or a place in the row, empty or not. The target is the enemy who stands there, if one does.
    Place,
}

impl Aim {
    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Own | Self::Cell)
    }

    pub fn is_at_a_cell(self) -> bool {
        matches!(self, Self::Cell | Self::Place)
    }
}
