//! Everything that the player carries from one encounter to the next.

use serde::{Deserialize, Serialize};

use super::damage::{Held, Origin};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::difficulty::Level;
use crate::content::event::Purpose;
use crate::content::id::{HeroId, ItemId, UnitId};
use crate::content::item::ItemKind;
use crate::content::unit::Stats;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub unit: UnitId,
    /// Absent, with card and passive, until tended or the act ends.
    pub wounded: bool,
    /// Skirmishes won and bosses beaten while standing, up to the top rank.
    pub rank: u8,
}

impl Companion {
    pub fn new(unit: UnitId) -> Self {
        Self { unit, wounded: false, rank: 0 }
    }

    pub fn card(self, content: &Content) -> Option<Card> {
        let card = Card::plain(content.units[self.unit].companion.as_ref()?.card);
        Some(if self.rank >= content.tuning.signature_rank && content.can_upgrade(card) {
            card.upgrade()
        } else {
            card
        })
    }

    /// Maximum health and stats at this rank.
    pub fn grown(self, content: &Content) -> (i32, Stats) {
        let def = &content.units[self.unit];
        let growth = def.companion.as_ref().map(|companion| companion.growth).unwrap_or_default();
        let grow = |base: u8, each: u8| base.saturating_add(each.saturating_mul(self.rank));
        let Stats { atk, def: defence, hit, eva, spd, .. } = def.stats;
        let stats = Stats {
            atk: grow(atk, growth.atk),
            def: grow(defence, growth.def),
            hit: grow(hit, growth.hit),
            eva: grow(eva, growth.eva),
            spd: grow(spd, growth.spd),
            ..def.stats
        };
        (i32::from(def.health.get()) + i32::from(growth.health) * i32::from(self.rank), stats)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub hero: HeroId,
    pub difficulty: Level,
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    /// The hero's own cards. [`Party::cards`] adds the companions'.
    pub deck: Vec<Card>,
    /// Keepsakes, draughts and curses, oldest first.
    pub items: Vec<ItemId>,
    pub companions: Vec<Companion>,
    /// Card removals bought so far.
    pub removals: u16,
}

impl Party {
    pub fn new(content: &Content, hero: HeroId, difficulty: Level) -> Self {
        let (def, rules) = (&content.heroes[hero], || content.rules_at(difficulty));
        let health = (i32::from(def.health.get()) + rules().map(|rule| i32::from(rule.max_health)).sum::<i32>()).max(1);
        Self {
            hero,
            difficulty,
            hp: health,
            max_hp: health,
            gold: def.gold.into(),
            deck: def.deck.clone(),
            items: def.items.iter().chain(rules().flat_map(|rule| &rule.items)).copied().collect(),
            companions: def.companions.iter().copied().map(Companion::new).collect(),
            removals: 0,
        }
    }

    /// The companions who are not wounded.
    pub fn present(&self) -> impl Iterator<Item = Companion> {
        self.companions.iter().copied().filter(|friend| !friend.wounded)
    }

    /// The deck as it comes to a fight.
    pub fn cards(&self, content: &Content) -> impl Iterator<Item = Card> {
        self.deck.iter().copied().chain(self.present().filter_map(|friend| friend.card(content)))
    }

    pub fn items_of(&self, content: &Content, kind: ItemKind) -> impl Iterator<Item = ItemId> {
        self.items.iter().copied().filter(move |&item| content.items[item].kind == kind)
    }

    pub fn has_companion(&self, unit: UnitId) -> bool {
        self.companions.iter().any(|friend| friend.unit == unit)
    }

    /// The places in the deck of the cards that can be picked for `purpose`.
    pub fn pickable(&self, content: &Content, purpose: Purpose) -> Vec<usize> {
        let fits = |&index: &usize| match purpose {
            Purpose::Remove => self.deck.len() > 1,
            Purpose::Upgrade => content.can_upgrade(self.deck[index]),
            Purpose::Copy => true,
        };
        (0..self.deck.len()).filter(fits).collect()
    }

    /// The passives that work outside fights.
    pub fn passives<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Held<'a>> {
        self.items.iter().map(|&item| Held {
            origin: Origin::Item(item),
            passive: content.items[item].passive(),
            value: 1,
        })
    }
}
