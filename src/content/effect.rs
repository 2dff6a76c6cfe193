//! The vocabulary that cards, items, statuses, enemies and weapons are written in.

use std::fmt;
use std::num::NonZeroU8;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::card::Card;
use super::id::{EnemyId, StatusId};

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

/// `base`, plus `each` for every `every` of a measure. Written as a number, a measure's name, or a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub base: i16,
    pub scaling: Option<Scaling>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scaling {
    pub per: Measure,
    pub each: i16,
    pub every: NonZeroU8,
}

impl Amount {
    pub const fn fixed(base: i16) -> Self {
        Self { base, scaling: None }
    }

    pub const fn one() -> Self {
        Self::fixed(1)
    }

    /// The measure, when the amount is that and nothing else.
    pub fn bare(self) -> Option<Measure> {
        self.scaling.filter(|scaling| self.base == 0 && scaling.each == 1 && scaling.every.get() == 1).map(|s| s.per)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor;

impl<'de> de::Visitor<'de> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number up to 9999, a measure such as \"x\", or { base, each, per }")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Amount, E> {
        match number {
            -9999..=9999 => Ok(Amount::fixed(number as i16)),
            _ => Err(E::invalid_value(de::Unexpected::Signed(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Amount, E> {
        let per = Measure::deserialize(StrDeserializer::new(name))?;
        Ok(Amount { base: 0, scaling: Some(Scaling { per, each: 1, every: NonZeroU8::MIN }) })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Amount, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Written {
            #[serde(default)]
            base: i16,
            per: Measure,
            each: Option<i16>,
            every: Option<NonZeroU8>,
        }
        let Written { base, per, each, every } = Written::deserialize(MapAccessDeserializer::new(map))?;
        let scaling = Scaling { per, each: each.unwrap_or(1), every: every.unwrap_or(NonZeroU8::MIN) };
        Ok(Amount { base, scaling: Some(scaling) })
    }
}

/// Something in a fight that can be counted.
///
/// No measure depends on *which* cards are in a pile. That is what lets a forecast pass over a draw without seeing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The energy spent on an X-cost card.
    X,
    /// The value of the status whose trigger this is.
    Value,
    Block,
    Armour,
    MissingHealth,
    Status(StatusId),
    TargetBlock,
    TargetStatus(StatusId),
    /// The turns that a timed status has left on the target.
    TargetTurns(StatusId),
    TargetPoisonGroups,
    /// All the damage that the target's timed Poison has yet to deal.
    TargetPoisonDue,
    /// Cards played this turn, before this one.
    CardsPlayed,
    Hand,
    DiscardPile,
    ExhaustPile,
    Energy,
    Enemies,
    Companions,
    Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    Has(StatusId),
    TargetHas(StatusId),
    /// The user's health is at most this many percent of its maximum.
    HealthAtMost(u8),
    TargetDied,
    AtLeast {
        count: u16,
        of: Measure,
    },
    AtMost {
        count: u16,
        of: Measure,
    },
}

/// Effects that resolve by themselves whenever something happens.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    CombatStart,
    TurnStart,
    TurnEnd,
    CardPlayed,
    AttackPlayed,
    SkillPlayed,
    CardExhausted,
    CardDiscarded,
    /// The holder was hit by normal damage. The target is the attacker.
    Attacked,
    /// The holder lost health.
    Hurt,
    Death,
    AllyDeath,
    EnemyDeath,
}

impl Moment {
    /// What `target` means in this moment's effects.
    pub fn aim(self) -> Aim {
        if self == Self::Attacked { Aim::Enemy } else { Aim::Own }
    }
}

/// A standing change to a number. On a status, `add` counts once for each point of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub of: Stat,
    #[serde(default)]
    pub add: i16,
    /// A multiplier: 150 is half as much again.
    pub percent: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    DamageDealt,
    DamageTaken,
    BlockGained,
    ArmourGained,
    /// The value of a status as the holder receives it.
    Gained(StatusId),
    /// The value of a status as the holder applies it to an enemy.
    Applied(StatusId),
    Energy,
    Draw,
    Prices,
}

/// What a status, item or companion does for as long as it is held.
#[derive(Clone, Copy)]
pub struct Passive<'a> {
    pub triggers: &'a [Trigger],
    pub modifiers: &'a [Modifier],
}
