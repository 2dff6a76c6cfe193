//! Cards: a definition has a plain face and perhaps an upgraded one.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::effect::{Aim, Effect};
use super::id::{self, CardId, HeroId};

/// A card as a deck holds it. Written `strike`, or `strike+` when upgraded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub id: CardId,
    pub upgraded: bool,
}

impl Card {
    pub fn plain(id: CardId) -> Self {
        Self { id, upgraded: false }
    }

    pub fn upgrade(self) -> Self {
        Self { upgraded: true, ..self }
    }

    pub(in crate::content) fn marked(self, name: &str) -> String {
        format!("{name}{}", if self.upgraded { "+" } else { "" })
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let name = text.strip_suffix('+');
        Ok(Self { id: id::resolve(name.unwrap_or(text))?, upgraded: name.is_some() })
    }
}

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
        serializer.serialize_str(&self.marked(&name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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

/// What a card does at one level of upgrade.
#[derive(Clone, Debug)]
pub struct Face {
    pub cost: Cost,
    pub target: Aim,
    pub effects: Vec<Effect>,
    /// Resolves if the card is still in the hand when the turn ends.
    pub held: Vec<Effect>,
    pub exhaust: bool,
    pub retain: bool,
    /// Exhausted if it is still in the hand when the turn ends.
    pub fleeting: bool,
}

#[derive(Debug, Deserialize)]
#[serde(from = "WrittenCard")]
pub struct CardDef {
    pub name: String,
    pub kind: CardKind,
    pub rarity: Rarity,
    /// None is offered to every hero.
    pub hero: Option<HeroId>,
    pub plain: Face,
    pub upgrade: Option<Face>,
}

impl CardDef {
    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        std::iter::once(&self.plain).chain(&self.upgrade)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCard {
    name: String,
    kind: CardKind,
    rarity: Rarity,
    hero: Option<HeroId>,
    cost: Cost,
    #[serde(default)]
    target: Aim,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    held: Vec<Effect>,
    #[serde(default)]
    exhaust: bool,
    #[serde(default)]
    retain: bool,
    #[serde(default)]
    fleeting: bool,
    upgrade: Option<WrittenUpgrade>,
}

/// Only what the upgrade changes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenUpgrade {
    cost: Option<Cost>,
    target: Option<Aim>,
    effects: Option<Vec<Effect>>,
    held: Option<Vec<Effect>>,
    exhaust: Option<bool>,
    retain: Option<bool>,
    fleeting: Option<bool>,
}

impl From<WrittenCard> for CardDef {
    fn from(card: WrittenCard) -> Self {
        let WrittenCard { name, kind, rarity, hero, cost, target, effects, held, exhaust, retain, fleeting, upgrade } =
            card;
        let upgrade = upgrade.map(|upgrade| Face {
            cost: upgrade.cost.unwrap_or(cost),
            target: upgrade.target.unwrap_or(target),
            effects: upgrade.effects.unwrap_or_else(|| effects.clone()),
            held: upgrade.held.unwrap_or_else(|| held.clone()),
            exhaust: upgrade.exhaust.unwrap_or(exhaust),
            retain: upgrade.retain.unwrap_or(retain),
            fleeting: upgrade.fleeting.unwrap_or(fleeting),
        });
        let plain = Face { cost, target, effects, held, exhaust, retain, fleeting };
        Self { name, kind, rarity, hero, plain, upgrade }
    }
}
