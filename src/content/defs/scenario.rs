//! Scenario files, which open one scene in a chosen state.

use std::num::{NonZeroU8, NonZeroU16};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::board::Cell;
use super::card::Card;
use super::id::{self, BoardId, EnemyId, EventId, HeroId, ItemId, StatusId, UnitId};
use super::unit::Range;

/// The most cards in a hand before any modifier, and the most that modifiers can make that.
pub const HAND_LIMIT: usize = 10;
pub const MOST_HAND: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SceneName {
    Menu,
    NewRun,
    Map,
    Battle,
    Event,
    Shop,
    Skirmish,
    Reward,
    Camp,
    Treasure,
    RunEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Enemy,
}

/// What is left out takes its usual value. Spans let [`Scenario::check`] name a line.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub scene: SceneName,
    /// It is the menu's preview of a shop.
    #[serde(skip)]
    pub shows_staples: bool,
    pub seed: Option<u64>,
    #[schemars(with = "Option<NonZeroU8>")]
    pub(in crate::content) act: Option<Spanned<NonZeroU8>>,
    pub event: Option<EventId>,
    #[schemars(with = "Option<String>")]
    pub(in crate::content) map: Option<Spanned<String>>,
    /// The board that `map` names.
    #[serde(skip)]
    pub board: Option<BoardId>,
    #[serde(default)]
    pub player: PlayerSetup,
    #[serde(default)]
    #[schemars(with = "Vec<EnemySetup>")]
    pub(in crate::content) enemies: Vec<Spanned<EnemySetup>>,
    #[serde(default)]
    #[schemars(with = "Vec<OfferSetup>")]
    pub(in crate::content) offers: Vec<Spanned<OfferSetup>>,
    #[serde(default)]
    #[schemars(with = "Vec<UnitSetup>")]
    pub(in crate::content) units: Vec<Spanned<UnitSetup>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct PlayerSetup {
    pub hero: Option<HeroId>,
    #[schemars(with = "Option<NonZeroU16>")]
    pub hp: Option<Spanned<NonZeroU16>>,
    pub max_hp: Option<NonZeroU16>,
    pub gold: Option<u16>,
    #[schemars(with = "Option<u8>")]
    pub flame: Option<Spanned<u8>>,
    /// Of the hero and the companions.
    pub rank: u8,
    /// Each goes to those of the company who could have chosen it.
    pub perks: Vec<StatusId>,
    pub block: u16,
    pub armour: u16,
    #[schemars(with = "Vec<StatusSetup>")]
    pub statuses: Vec<Spanned<StatusSetup>>,
    #[schemars(with = "Option<Vec<ItemId>>")]
    pub items: Option<Spanned<Vec<ItemId>>>,
    #[schemars(with = "Option<Vec<UnitId>>")]
    pub companions: Option<Spanned<Vec<UnitId>>>,
    pub deck: Option<Vec<Card>>,
    /// For the first turn only.
    pub energy: Option<u8>,
    /// The whole opening hand, extra to the deck.
    #[schemars(with = "Option<Vec<Card>>")]
    pub hand: Option<Spanned<Vec<Card>>>,
    /// The top of the draw pile, first drawn first.
    pub draw: Vec<Card>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatusSetup {
    pub key: StatusKey,
    #[serde(default = "super::status::one")]
    pub value: i16,
    pub turns: Option<NonZeroU8>,
}

/// A key such as `TAUNT:1`, where what follows the colon names an enemy by index or id.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct StatusKey {
    pub status: StatusId,
    pub source: Option<String>,
}

impl TryFrom<String> for StatusKey {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        Ok(Self { status: id::resolve(&key)?, source: key.split_once(':').map(|(_, source)| source.to_owned()) })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemySetup {
    pub id: EnemyId,
    /// From 1 to 5. One with none takes the usual place, or the nearest that is free.
    pub place: Option<u8>,
    /// Also its maximum.
    pub hp: Option<NonZeroU16>,
    #[serde(default)]
    pub block: u16,
    pub armour: Option<u16>,
    #[serde(default)]
    #[schemars(with = "Vec<StatusSetup>")]
    pub statuses: Vec<Spanned<StatusSetup>>,
}

/// Here alone an unknown id is no mistake: it makes the offer unavailable.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OfferSetup {
    pub card: Option<String>,
    pub item: Option<String>,
    pub price: Option<u16>,
    pub stock: Option<u8>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitSetup {
    pub side: Side,
    pub id: UnitId,
    pub at: Cell,
    pub rank: Option<u8>,
    pub hp: Option<NonZeroU16>,
    pub max_hp: Option<NonZeroU16>,
    pub atk: Option<u8>,
    pub def: Option<u8>,
    pub hit: Option<u8>,
    pub eva: Option<u8>,
    pub spd: Option<u8>,
    #[serde(rename = "move")]
    pub movement: Option<u8>,
    pub range: Option<Range>,
    #[serde(default)]
    #[schemars(with = "Vec<StatusSetup>")]
    pub statuses: Vec<Spanned<StatusSetup>>,
}

impl Scenario {
    /// An event, or a random one, with everything else at its usual value.
    pub fn of_event(event: Option<EventId>) -> Self {
        Self { event, ..Self::of(SceneName::Event) }
    }

    /// A shop, with gold enough for some of its offers.
    pub fn of_shop() -> Self {
        let player = PlayerSetup { gold: Some(150), ..PlayerSetup::default() };
        Self { player, shows_staples: true, ..Self::of(SceneName::Shop) }
    }

    pub fn of(scene: SceneName) -> Self {
        Self {
            scene,
            shows_staples: false,
            seed: None,
            act: None,
            event: None,
            map: None,
            board: None,
            player: PlayerSetup::default(),
            enemies: Vec::new(),
            offers: Vec::new(),
            units: Vec::new(),
        }
    }

    /// Counted from 0.
    pub fn act(&self) -> usize {
        self.act.as_ref().map_or(0, |act| usize::from(act.get_ref().get()) - 1)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &EnemySetup> {
        self.enemies.iter().map(Spanned::get_ref)
    }

    pub fn offers(&self) -> impl Iterator<Item = &OfferSetup> {
        self.offers.iter().map(Spanned::get_ref)
    }

    pub fn units(&self) -> impl Iterator<Item = &UnitSetup> {
        self.units.iter().map(Spanned::get_ref)
    }
}
