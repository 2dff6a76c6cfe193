//! The shape of a run: heroes, acts, shops and the numbers that tune them.

use std::fmt;
use std::num::{NonZeroU8, NonZeroU16};

use schemars::{JsonSchema, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::card::{Card, Rarity};
use super::effect::number;
use super::id::{BoardId, CardId, ItemId, MusicId, ShopId, StatusId, UnitId};
use super::line_up::LineUp;
use super::unit::MOST_PERKS;
use super::words::shown;

pub const MOST_COMPANIONS: usize = 3;
/// Before any modifier, and the most that modifiers can make it.
pub const DRAUGHT_SLOTS: usize = 3;
pub const MOST_DRAUGHT_SLOTS: usize = 5;
/// The cards in a reward, likewise.
pub const CARDS_OFFERED: usize = 3;
pub const MOST_CARDS_OFFERED: usize = 5;
/// The most offers in a shop, card removal included and oil aside.
pub const MOST_OFFERS: usize = 8;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    #[serde(deserialize_with = "shown")]
    pub about: String,
    pub health: NonZeroU16,
    pub gold: u16,
    pub deck: Vec<Card>,
    #[serde(default)]
    pub items: Vec<ItemId>,
    #[serde(default)]
    pub companions: Vec<UnitId>,
    /// The hero's figure, and stats on the field.
    pub unit: UnitId,
    /// The words that begin this hero's run, and those that end a won one.
    #[serde(default, deserialize_with = "shown")]
    pub opening: Option<String>,
    #[serde(default, deserialize_with = "shown")]
    pub ending: Option<String>,
    #[serde(default)]
    pub builds: Vec<Build>,
}

/// Cards that work together, which a bot can be told to draft towards.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub id: String,
    pub cards: Vec<CardId>,
}

/// Acts are played in the order of their definition.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ActDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    pub backdrop: String,
    pub boss_backdrop: Option<String>,
    pub map_backdrop: Option<String>,
    pub camp_backdrop: Option<String>,
    pub shop_backdrop: Option<String>,
    pub treasure_backdrop: Option<String>,
    /// What plays in place of the act's own music while its boss is fought.
    pub boss_music: Option<MusicId>,
    /// The words that greet the player.
    #[serde(default, deserialize_with = "shown")]
    pub arrival: Option<String>,
    /// A status that the hero holds in each of the act's fights.
    pub trick: Option<StatusId>,
    /// Floors before the boss.
    pub floors: u8,
    /// In place of the tuning's.
    pub easy_battles: Option<u8>,
    /// Line-ups for the act's first few battles.
    pub easy: Vec<LineUp>,
    pub battles: Vec<LineUp>,
    pub elites: Vec<LineUp>,
    pub bosses: Vec<LineUp>,
    /// Bosses who are fought on a board, each the leader of one of these.
    #[serde(default)]
    pub boss_boards: Vec<BoardId>,
    pub boards: Vec<BoardId>,
    pub shop: ShopId,
}

impl ActDef {
    pub fn backdrop_of(&self, boss: bool) -> &str {
        self.boss_backdrop.as_ref().filter(|_| boss).unwrap_or(&self.backdrop)
    }

    pub fn line_ups(&self) -> impl Iterator<Item = &LineUp> {
        [&self.easy, &self.battles, &self.elites, &self.bosses].into_iter().flatten()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    #[serde(deserialize_with = "shown")]
    pub greeting: String,
    /// The keeper's picture in `art/figures`.
    pub keeper: String,
    /// Plain cards that the shop keeps, of which `staples_shown` are laid out.
    #[serde(default)]
    pub staples: Vec<Staple>,
    pub staples_shown: u8,
    /// How many offers are drawn from the hero's cards, the keepsakes and the draughts.
    pub cards: u8,
    pub keepsakes: u8,
    pub draughts: u8,
    /// Percent chance that a companion is for hire.
    pub companion_chance: u8,
    pub card_prices: ByRarity,
    pub keepsake_prices: ByRarity,
    pub draught_prices: ByRarity,
    pub companion_price: u16,
    pub removal_price: u16,
    /// Added to the price of removal by each one bought in the run.
    pub removal_rise: u16,
    #[serde(default = "oil_price")]
    pub oil_price: u16,
    /// What is taken off the price of one offer that was drawn by chance.
    #[serde(default)]
    pub sale_percent: u8,
    /// How many of its `cards` are the hero's own, and not shared.
    #[serde(default)]
    pub own_cards: u8,
}

fn oil_price() -> u16 {
    35
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Staple {
    pub card: CardId,
    pub price: u16,
    pub stock: u8,
    /// It is a starter card: sold only upgraded, at this price, and only to a hero who sets out with it.
    pub upgraded_price: Option<u16>,
    /// A picture in `art/cards` to show instead of the card's own.
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByRarity {
    pub common: u16,
    pub uncommon: u16,
    pub rare: u16,
}

impl ByRarity {
    pub fn of(self, rarity: Rarity) -> u16 {
        match rarity {
            Rarity::Starter | Rarity::Common => self.common,
            Rarity::Uncommon => self.uncommon,
            Rarity::Rare | Rarity::Special => self.rare,
        }
    }
}

/// The `[tuning]` table.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub energy: u8,
    pub draw: u8,
    pub field_energy: u8,
    pub field_draw: u8,
    /// Strength that every foe gains each round once night deepens.
    pub night_strength: u8,
    /// The turn from which night deepens in a card battle, and the health that it takes more each round.
    #[serde(default = "usual::<30>")]
    pub battle_nightfall: NonZeroU8,
    #[serde(default = "usual::<2>")]
    pub night_harm: NonZeroU8,
    /// The most cards that can be played in a turn.
    #[serde(default = "usual::<100>")]
    pub turn_cards: NonZeroU8,
    pub camp_heal_percent: u8,
    /// How many of an act's battles use its easy line-ups.
    pub easy_battles: u8,
    pub battle_gold: Span,
    pub elite_gold: Span,
    pub skirmish_gold: Span,
    pub boss_gold: Span,
    pub treasure_gold: Span,
    /// Percent chance that a won fight leaves a draught.
    pub draught_chance: u8,
    pub rarity_weights: ByRarity,
    pub elite_rarity_weights: ByRarity,
    pub top_rank: u8,
    /// The rank at which a companion's signature card is upgraded.
    pub signature_rank: u8,
    /// The ranks at which a unit chooses a perk.
    #[serde(default = "perk_ranks")]
    pub perk_ranks: [u8; MOST_PERKS],
    #[serde(default = "number::<8>")]
    pub start_flame: u8,
    /// The Flame that comes with each new act, a camp, a burnt reward and a shop's oil.
    #[serde(default = "number::<6>")]
    pub act_flame: u8,
    #[serde(default = "number::<2>")]
    pub camp_flame: u8,
    #[serde(default = "number::<4>")]
    pub burn_flame: u8,
    #[serde(default = "number::<4>")]
    pub oil_flame: u8,
    /// The Flame that entering a node burns, and the health that it takes when there is none.
    #[serde(default = "number::<1>")]
    pub travel_flame: u8,
    #[serde(default = "number::<3>")]
    pub dark_toll: u8,
    #[serde(default = "number::<2>")]
    pub flare_cost: u8,
    #[serde(default = "number::<3>")]
    pub collision_damage: u8,
    /// The gold of a fight that began Low or Dark.
    #[serde(default = "number::<150>")]
    pub low_gold_percent: u8,
}

fn perk_ranks() -> [u8; MOST_PERKS] {
    [1, 3]
}

/// For a key that an exported assets folder may be too old to have.
fn usual<const VALUE: u8>() -> NonZeroU8 {
    const { NonZeroU8::new(VALUE).unwrap() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Battle,
    Elite,
    Skirmish,
    Event,
    Shop,
    Camp,
    Treasure,
    Boss,
}

impl NodeKind {
    pub const ALL: [Self; 8] =
        [Self::Battle, Self::Elite, Self::Skirmish, Self::Event, Self::Shop, Self::Camp, Self::Treasure, Self::Boss];

    /// As files and `drive` write it.
    pub fn word(self) -> &'static str {
        ["battle", "elite", "skirmish", "event", "shop", "camp", "treasure", "boss"][self as usize]
    }
}

/// A number, or `[least, most]` to roll between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub least: u16,
    pub most: u16,
}

described!(Span, |them| json_schema!({ "anyOf": [them.subschema_for::<u16>(), them.subschema_for::<[u16; 2]>()] }));

impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpanVisitor)
    }
}

struct SpanVisitor;

impl<'de> de::Visitor<'de> for SpanVisitor {
    type Value = Span;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number from 0 to 65535, or [least, most]")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Span, E> {
        let least = number.try_into().map_err(|_| E::invalid_value(de::Unexpected::Signed(number), &self))?;
        Ok(Span { least, most: least })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Span, A::Error> {
        match (list.next_element()?, list.next_element()?, list.next_element::<u16>()?) {
            (Some(least), Some(most), None) if least <= most => Ok(Span { least, most }),
            _ => Err(de::Error::invalid_value(de::Unexpected::Other("this list"), &self)),
        }
    }
}
