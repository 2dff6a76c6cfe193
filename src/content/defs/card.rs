//! A card as a deck holds it, and the plain facts that sort cards: kind, rarity and cost.

use std::fmt;

use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::id::{self, CardId};

/// Written `strike`, `strike+` when upgraded, `strike+2` when upgraded twice, and `strike#5` when it has grown by 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub id: CardId,
    /// How many times it has been upgraded.
    pub level: u8,
    /// Its counter that lasts the run.
    pub tally: i16,
}

impl Card {
    pub fn plain(id: CardId) -> Self {
        Self { id, level: 0, tally: 0 }
    }

    pub fn upgrade(self) -> Self {
        Self { level: self.level.saturating_add(1), ..self }
    }

    pub fn grown(self, growth: i32) -> Self {
        Self { tally: (i32::from(self.tally) + growth).clamp(i16::MIN.into(), i16::MAX.into()) as i16, ..self }
    }

    pub fn is_upgraded(self) -> bool {
        self.level > 0
    }

    pub(in crate::content) fn marked(self, name: &str) -> String {
        match self.level {
            0 => name.to_owned(),
            1 => format!("{name}+"),
            level => format!("{name}+{level}"),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let unread = |_| format!("`{text}` is not a card; write its id, then `+` or `+2` if it is upgraded");
        let (rest, tally) = text.split_once('#').unwrap_or((text, "0"));
        let (name, level) = rest.split_once('+').unwrap_or((rest, "0"));
        let level = if level.is_empty() { 1 } else { level.parse().map_err(unread)? };
        Ok(Self { id: id::resolve(name)?, level, tally: tally.parse().map_err(unread)? })
    }
}

described!(Card, |them| them.subschema_for::<CardId>());

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(CardVisitor)
    }
}

/// A visitor, so that an unknown id fails while the parser still points at it.
struct CardVisitor;

impl de::Visitor<'_> for CardVisitor {
    type Value = Card;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a card's id in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Card, E> {
        Card::parse(text).map_err(E::custom)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = id::spell(self.id).map_err(serde::ser::Error::custom)?;
        match self.tally {
            0 => serializer.serialize_str(&self.marked(&name)),
            tally => serializer.serialize_str(&format!("{}#{tally}", self.marked(&name))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    Attack,
    Skill,
    /// Leaves play once used, so each copy works once a combat.
    Power,
    Junk,
}

impl CardKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Attack => "Attack",
            Self::Skill => "Skill",
            Self::Power => "Power",
            Self::Junk => "Junk",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Starter,
    Common,
    Uncommon,
    Rare,
    /// Never offered by chance.
    Special,
}

impl Rarity {
    /// Those that rewards and shops offer.
    pub const FOUND: [Self; 3] = [Self::Common, Self::Uncommon, Self::Rare];

    pub fn is_found(self) -> bool {
        Self::FOUND.contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Energy(u8),
    /// All the energy there is.
    X,
    Unplayable,
}

described!(Cost, |_them| json_schema!({
    "anyOf": [{ "type": "integer", "minimum": 0, "maximum": 99 }, { "enum": ["x", "X", "unplayable"] }],
}));

impl<'de> Deserialize<'de> for Cost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CostVisitor)
    }
}

struct CostVisitor;

impl de::Visitor<'_> for CostVisitor {
    type Value = Cost;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a cost from 0 to 99, \"x\" or \"unplayable\"")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Cost, E> {
        match number {
            0..=99 => Ok(Cost::Energy(number as u8)),
            _ => Err(E::invalid_value(de::Unexpected::Signed(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Cost, E> {
        match text {
            "x" | "X" => Ok(Cost::X),
            "unplayable" => Ok(Cost::Unplayable),
            _ => Err(E::invalid_value(de::Unexpected::Str(text), &self)),
        }
    }
}
