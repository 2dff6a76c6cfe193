//! The vocabulary that cards, items, statuses, enemies and weapons are written in.

use std::fmt;
use std::num::NonZeroU8;

use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, de};

pub use super::amount::{Amount, Condition, Measure};
use super::card::Card;
use super::id::{EnemyId, StatusId};
pub use super::passive::{Modifier, Moment, Passive, Payday, Stat, Trigger};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(remote = "Self", tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Damage {
        amount: Amount,
        #[serde(default = "Amount::one")]
        times: Amount,
        #[serde(default)]
        to: To,
        /// Piercing damage is not normal: nothing modifies or absorbs it.
        #[serde(default)]
        pierce: bool,
    },
    Block {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    Armour {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    Heal {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    LoseHealth {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    LoseBlock {
        #[serde(default = "To::own")]
        to: To,
    },
    Apply {
        status: StatusId,
        #[serde(default = "Amount::one")]
        value: Amount,
        /// None is permanent.
        turns: Option<NonZeroU8>,
        #[serde(default)]
        to: To,
    },
    Remove {
        status: StatusId,
        #[serde(default)]
        to: To,
    },
    /// Adds turns to every timed entry of a status, such as each Poison group.
    Extend {
        /// None is every status but Silence.
        status: Option<StatusId>,
        turns: NonZeroU8,
        #[serde(default)]
        to: To,
    },
    /// Moves a status from the user and every other enemy onto the target.
    Gather {
        status: StatusId,
    },
    /// Copies the target's status onto every other enemy.
    Spread {
        status: StatusId,
    },
    Draw {
        amount: Amount,
    },
    Energy {
        amount: Amount,
    },
    Discard {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    Exhaust {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    /// Takes cards from the discard pile back into the hand.
    Recall {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    Create {
        card: Card,
        #[serde(default = "Amount::one")]
        amount: Amount,
        #[serde(default)]
        into: Pile,
    },
    Summon {
        enemy: EnemyId,
    },
    If {
        when: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
}

/// Through a visitor, so that a mistake is raised while the parser still points at this effect and not at its list.
impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EffectVisitor)
    }
}

struct EffectVisitor;

impl<'de> de::Visitor<'de> for EffectVisitor {
    type Value = Effect;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an effect, such as { do = \"block\", amount = 5 }")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Effect, A::Error> {
        Effect::deserialize(MapAccessDeserializer::new(map))
    }
}

impl Effect {
    /// Whom it lands on, for an effect on fighters.
    pub fn to(&self) -> Option<To> {
        match *self {
            Self::Damage { to, .. }
            | Self::Block { to, .. }
            | Self::Armour { to, .. }
            | Self::Heal { to, .. }
            | Self::LoseHealth { to, .. }
            | Self::LoseBlock { to }
            | Self::Apply { to, .. }
            | Self::Remove { to, .. }
            | Self::Extend { to, .. } => Some(to),
            Self::Gather { .. } | Self::Spread { .. } => Some(To::Target),
            _ => None,
        }
    }

    /// Whether the player has to pick cards before this can resolve.
    pub fn asks(&self) -> bool {
        use Effect::{Discard, Exhaust, Recall};
        matches!(self, Discard { random: false, .. } | Exhaust { random: false, .. } | Recall { random: false, .. })
    }
}

/// Every effect in `effects`, each followed by those nested in it. Text and live numbers both go by this order.
pub fn flatten(effects: &[Effect]) -> Vec<&Effect> {
    let mut all = Vec::new();
    for effect in effects {
        all.push(effect);
        if let Effect::If { then, otherwise, .. } = effect {
            all.extend(flatten(then));
            all.extend(flatten(otherwise));
        }
    }
    all
}

/// Whom an effect lands on, seen from its user's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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
}

impl To {
    fn own() -> Self {
        Self::Own
    }
}

/// What a card or draught is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Enemy,
    AllEnemies,
    #[default]
    #[serde(rename = "self")]
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Draw,
    #[default]
    Hand,
    Discard,
    Exhaust,
}
