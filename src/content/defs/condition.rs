//! What an effect, trigger, modifier, move or card can be made to depend on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::amount::Measure;
use super::id::{GroundId, StatusId, TagId, TerrainId};
use super::lantern::Brightness;

/// A target that has just died is judged as it last lived.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    Has(StatusId),
    TargetHas(StatusId),
    /// The user's health is at most this many percent of its maximum.
    HealthAtMost(u8),
    TargetHealthAtMost(u8),
    TargetDied,
    TargetTag(TagId),
    /// What the target is about to do.
    Intent(Intention),
    Fight(Fight),
    /// What the user stands on. The row has no terrain.
    Terrain(TerrainId),
    TargetTerrain(TerrainId),
    /// What has been laid where the user stands.
    Ground(GroundId),
    TargetGround(GroundId),
    Lit,
    TargetLit,
    Level(Brightness),
    /// The card whose effect this is has been flared.
    Flared,
    /// The latest push of these effects ended in a collision.
    Collided,
    AtLeast {
        count: u16,
        of: Measure,
    },
    AtMost {
        count: u16,
        of: Measure,
    },
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

impl Condition {
    /// The conditions that it combines, however deep, or itself if it combines none.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            Self::Not(part) => part.leaves(),
            leaf => vec![leaf],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intention {
    Attack,
    /// Gain Block or Armour.
    Defend,
    /// Give its own side a status, or heal it.
    Buff,
    /// Give the player's side a status.
    Debuff,
}

/// A kind of fight. `battle` is an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fight {
    Battle,
    Elite,
    Boss,
    Skirmish,
}
