//! The numbers in effects, and what they can count.

use std::fmt;
use std::num::NonZeroU8;

use schemars::{JsonSchema, json_schema};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::{Deserialize, Deserializer, de};

use super::filter::Filter;
use super::id::{CounterId, GroundId, StatusId};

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

    pub const fn none() -> Self {
        Self::fixed(0)
    }

    pub const fn one() -> Self {
        Self::fixed(1)
    }

    /// The measure, when the amount is that and nothing else.
    pub fn bare(self) -> Option<Measure> {
        self.scaling.filter(|scaling| self.base == 0 && scaling.each == 1 && scaling.every.get() == 1).map(|s| s.per)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenAmount {
    #[serde(default)]
    base: i16,
    per: Measure,
    each: Option<i16>,
    every: Option<NonZeroU8>,
}

described!(Amount, |them| json_schema!({
    "anyOf": [{ "type": "integer", "minimum": -9999, "maximum": 9999 }, them.subschema_for::<Measure>(), them.subschema_for::<WrittenAmount>()],
    "not": { "type": "object", "not": { "required": ["per"] } },
}));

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
        let WrittenAmount { base, per, each, every } = WrittenAmount::deserialize(MapAccessDeserializer::new(map))?;
        let scaling = Scaling { per, each: each.unwrap_or(1), every: every.unwrap_or(NonZeroU8::MIN) };
        Ok(Amount { base, scaling: Some(scaling) })
    }
}

/// Something in a fight that can be counted. None depends on a modifier, so a modifier's condition may read any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The energy spent on an X-cost card.
    X,
    /// The value of the status whose trigger this is.
    Value,
    /// What set the trigger off: the damage, health, Block or status value, or the energy paid for the card.
    Amount,
    Block,
    Armour,
    MissingHealth,
    Status(StatusId),
    Counter(CounterId),
    TargetBlock,
    TargetStatus(StatusId),
    /// The turns that a timed status has left on the target.
    TargetTurns(StatusId),
    TargetPoisonGroups,
    /// All the damage that the target's timed Poison has yet to deal.
    TargetPoisonDue,
    TargetCounter(CounterId),
    /// Cards played this turn, before this one.
    CardsPlayed,
    Hand,
    DiscardPile,
    ExhaustPile,
    Cards(Filter),
    Energy,
    Flame,
    /// What the lantern has room for.
    MissingFlame,
    Enemies,
    LitEnemies,
    /// The cells or places on which it has been laid.
    Ground(GroundId),
    Companions,
    Turn,
    /// Steps from the user to the target.
    Distance,
    AlliesBeside,
    EnemiesBeside,
    /// Those of the target's side who stand next to it.
    BesideTarget,
    /// By the last effect that dealt damage or took health, before Block and Armour.
    DamageDealt,
    /// To that same effect.
    HealthLost,
    /// The points of Block that it, or `lose_block`, took away.
    BlockBroken,
    Kills,
    /// By the last effect that drew, made or handled cards.
    CardsMoved,
}
