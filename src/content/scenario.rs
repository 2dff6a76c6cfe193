//! Scenario files, which open one scene in a chosen state.

use std::num::{NonZeroU8, NonZeroU16};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::board::Cell;
use super::campaign::{DRAUGHT_SLOTS, MOST_COMPANIONS, MOST_OFFERS};
use super::card::Card;
use super::document::Document;
use super::enemy::MOST_ENEMIES;
use super::files::{Source, Unreadable, beside};
use super::id::{self, BoardId, EnemyId, EventId, HeroId, ItemId, StatusId, UnitId};
use super::item::ItemKind;
use super::mistake::Mistake;
use super::unit::Range;
use super::{Content, check};

/// The most cards in a hand.
pub const HAND_LIMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Enemy,
}

/// What is left out takes its usual value. Spans let [`Scenario::check`] name a line.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub scene: SceneName,
    pub seed: Option<u64>,
    act: Option<Spanned<NonZeroU8>>,
    pub event: Option<EventId>,
    map: Option<Spanned<String>>,
    /// The board that `map` names.
    #[serde(skip)]
    pub board: Option<BoardId>,
    #[serde(default)]
    pub player: PlayerSetup,
    #[serde(default)]
    enemies: Vec<Spanned<EnemySetup>>,
    #[serde(default)]
    offers: Vec<Spanned<OfferSetup>>,
    #[serde(default)]
    units: Vec<Spanned<UnitSetup>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PlayerSetup {
    pub hero: Option<HeroId>,
    pub hp: Option<Spanned<NonZeroU16>>,
    pub max_hp: Option<NonZeroU16>,
    pub gold: Option<u16>,
    pub block: u16,
    pub armour: u16,
    pub statuses: Vec<Spanned<StatusSetup>>,
    pub items: Option<Spanned<Vec<ItemId>>>,
    pub companions: Option<Spanned<Vec<UnitId>>>,
    pub deck: Option<Vec<Card>>,
    /// For the first turn only.
    pub energy: Option<u8>,
    /// The whole opening hand, extra to the deck.
    pub hand: Option<Spanned<Vec<Card>>>,
    /// The top of the draw pile, first drawn first.
    pub draw: Vec<Card>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusSetup {
    pub key: StatusKey,
    #[serde(default = "super::status::one")]
    pub value: i16,
    pub turns: Option<NonZeroU8>,
}

/// A key such as `TAUNT:1`, where what follows the colon names an enemy by index or id.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemySetup {
    pub id: EnemyId,
    /// Also its maximum.
    pub hp: Option<NonZeroU16>,
    #[serde(default)]
    pub block: u16,
    pub armour: Option<u16>,
    #[serde(default)]
    pub statuses: Vec<Spanned<StatusSetup>>,
}

/// Here alone an unknown id is no mistake: it makes the offer unavailable.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OfferSetup {
    pub card: Option<String>,
    pub item: Option<String>,
    pub price: Option<u16>,
    pub stock: Option<u8>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitSetup {
    pub side: Side,
    pub id: UnitId,
    pub at: Cell,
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
    pub statuses: Vec<Spanned<StatusSetup>>,
}

/// A byte offset in the file, and what is wrong there.
type Fault = (usize, String);

fn require<T>(at: &Spanned<T>, holds: bool, cause: impl Into<String>) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((at.span().start, cause.into())) }
}

fn at_most<T>(list: &[Spanned<T>], most: usize, noun: &str) -> Result<(), Fault> {
    list.get(most).map_or(Ok(()), |extra| require(extra, false, format!("there is room for {most} {noun}")))
}

impl Scenario {
    /// An event, or a random one, with everything else at its usual value.
    pub fn of_event(event: Option<EventId>) -> Self {
        Self { event, ..Self::of(SceneName::Event) }
    }

    /// A shop, with gold enough for some of its offers.
    pub fn of_shop() -> Self {
        Self { player: PlayerSetup { gold: Some(150), ..PlayerSetup::default() }, ..Self::of(SceneName::Shop) }
    }

    pub fn of(scene: SceneName) -> Self {
        Self {
            scene,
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

    /// Reads and checks a scenario. A map file that it names is added to `content`.
    pub fn read(source: &dyn Source, path: &str, content: &mut Content) -> Result<Self, Mistake> {
        let bytes = source.read(path).map_err(|cause| Mistake::in_file(path, cause.to_string()))?;
        let document = Document::read(path, &bytes)?;
        let mut scenario: Self =
            content.names.scope(|| toml::from_str(&document.text)).map_err(|error| document.toml_mistake(&error, 0))?;
        if let Some(map) = &scenario.map {
            let file = beside(path, map.get_ref());
            scenario.board = Some(match content.find(map.get_ref()) {
                Some(shipped) => shipped,
                None if source.read(&file) == Err(Unreadable::Missing) => {
                    return Err(document.mistake(map.span().start, format!("there is no map file `{file}`")));
                }
                None => {
                    let board = content.read_board(source, &file);
                    content.adopt_board(board.map_err(|fault| document.mistake(map.span().start, fault.to_string()))?)
                }
            });
        }
        scenario.check(content).map_err(|(offset, cause)| document.mistake(offset, cause))?;
        Ok(scenario)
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

    fn check(&self, content: &Content) -> Result<(), Fault> {
        if let Some(act) = &self.act {
            require(act, content.acts.nth(self.act()).is_some(), format!("there is no act {}", act.get_ref()))?;
        }
        self.check_player(content)?;
        at_most(&self.enemies, MOST_ENEMIES, "enemies")?;
        at_most(&self.offers, MOST_OFFERS, "offers")?;
        for offer in &self.offers {
            let OfferSetup { card, item, .. } = offer.get_ref();
            require(offer, card.is_some() != item.is_some(), "an offer names either a `card` or an `item`")?;
        }
        let theirs = self.enemies().map(|enemy| &enemy.statuses).chain(self.units().map(|unit| &unit.statuses));
        for status in theirs.flatten().chain(&self.player.statuses) {
            check::applicable(content, status.get_ref().key.status).map_err(|cause| (status.span().start, cause))?;
        }
        self.check_units(content)
    }

    fn check_player(&self, content: &Content) -> Result<(), Fault> {
        let player = &self.player;
        if let (Some(hp), Some(max_hp)) = (&player.hp, player.max_hp) {
            require(hp, *hp.get_ref() <= max_hp, "`hp` is more than `max_hp`")?;
        }
        if let Some(hand) = &player.hand {
            require(hand, hand.get_ref().len() <= HAND_LIMIT, format!("a hand holds at most {HAND_LIMIT} cards"))?;
        }
        if let Some(items) = &player.items {
            let draughts = items.get_ref().iter().filter(|&&item| content.items[item].kind == ItemKind::Draught);
            require(items, draughts.count() <= DRAUGHT_SLOTS, format!("there is room for {DRAUGHT_SLOTS} draughts"))?;
        }
        if let Some(company) = &player.companions {
            let units = company.get_ref();
            require(
                company,
                units.len() <= MOST_COMPANIONS,
                format!("there is room for {MOST_COMPANIONS} companions"),
            )?;
            for (index, &unit) in units.iter().enumerate() {
                check::companion(content, unit).map_err(|cause| (company.span().start, cause))?;
                require(company, !units[..index].contains(&unit), "a companion is listed twice")?;
            }
        }
        Ok(())
    }

    fn check_units(&self, content: &Content) -> Result<(), Fault> {
        let Some(first) = self.units.first() else { return Ok(()) };
        let Some(board) = self.board else { return require(first, false, "[[units]] need a `map` to stand on") };
        at_most(&self.units, 250, "units")?;
        let board = &content.boards[board];
        for (index, unit) in self.units.iter().enumerate() {
            let UnitSetup { at, hp, max_hp, .. } = *unit.get_ref();
            let size = format!("{} × {}", board.width, board.height);
            require(unit, board.index(at).is_some(), format!("the cell {at} is outside the {size} board"))?;
            require(unit, board.cost(at).is_some(), format!("the cell {at} is impassable"))?;
            let shared = self.units().take(index).any(|other| other.at == at);
            require(unit, !shared, format!("two units stand on the cell {at}"))?;
            require(unit, max_hp.is_none() || hp <= max_hp, "`hp` is more than `max_hp`")?;
        }
        Ok(())
    }
}
