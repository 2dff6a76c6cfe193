//! Everything that the player carries from one encounter to the next.

use serde::{Deserialize, Serialize};

use super::counters::Counters;
use super::damage::{Held, Origin, Sum};
use super::refusal::{Refusal, ensure};
use crate::content::Rulebook;
use crate::content::campaign::{DRAUGHT_SLOTS, MOST_DRAUGHT_SLOTS};
use crate::content::card::Card;
use crate::content::difficulty::Level;
use crate::content::effect::{Rule, Stat};
use crate::content::event::{Gain, Need, Purpose};
use crate::content::id::{CardId, HeroId, ItemId, MarkId, StatusId, UnitId};
use crate::content::item::ItemKind;
use crate::content::lantern::{Brightness, MOST_FLAME};
use crate::content::unit::{MOST_PERKS, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub unit: UnitId,
    /// Absent, with card and passive, until tended or the act ends.
    pub wounded: bool,
    /// Skirmishes won and bosses beaten while standing, up to the top rank.
    pub rank: u8,
    /// Those that it has chosen, one from each of its pairs.
    pub perks: [Option<StatusId>; MOST_PERKS],
}

impl Companion {
    pub fn new(unit: UnitId) -> Self {
        Self { unit, wounded: false, rank: 0, perks: [None; MOST_PERKS] }
    }

    pub fn card(self, content: &Rulebook) -> Option<Card> {
        let card = Card::plain(content.units[self.unit].companion.as_ref()?.card);
        Some(if self.rank >= content.tuning.signature_rank && content.can_upgrade(card) {
            card.upgrade()
        } else {
            card
        })
    }

    /// Maximum health and stats at this rank.
    pub fn grown(self, content: &Rulebook) -> (i32, Stats) {
        content.units[self.unit].at_rank(self.rank)
    }

    /// Which of its pairs `perk` is in, if it can be chosen now.
    pub fn check_perk(self, content: &Rulebook, perk: StatusId) -> Result<usize, Refusal> {
        let pair =
            content.units[self.unit].perks.iter().position(|pair| pair.contains(&perk)).ok_or(Refusal::NoSuchThing)?;
        ensure(self.perks[pair].is_none(), Refusal::AlreadyChosen)?;
        let rank = content.tuning.perk_ranks[pair];
        ensure(self.rank >= rank, Refusal::Rank(rank)).map(|()| pair)
    }

    /// The perks that it could choose now.
    pub fn perks_open(self, content: &Rulebook) -> impl Iterator<Item = StatusId> {
        let all = content.units[self.unit].perks.iter().flatten().copied();
        all.filter(move |&perk| self.check_perk(content, perk).is_ok())
    }
}

/// A gain that is due, and waits for a roll, a pick or the end of the command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    pub gain: Gain,
    /// The item that gives it by itself. What that gives sets off no journey trigger.
    pub from: Option<ItemId>,
    /// The card that it replaces, and so may not be.
    pub instead_of: Option<CardId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub hero: HeroId,
    pub difficulty: Level,
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub flame: i32,
    /// The hero's, which is also the rank at which a companion joins.
    pub rank: u8,
    pub perks: [Option<StatusId>; MOST_PERKS],
    /// The hero's own cards. [`Party::cards`] adds the companions'.
    pub deck: Vec<Card>,
    /// Keepsakes, draughts and curses, oldest first.
    pub items: Vec<ItemId>,
    pub companions: Vec<Companion>,
    /// Card removals bought so far.
    pub removals: u16,
    pub marks: Vec<MarkId>,
    /// Those that last the run, but for the cards' own.
    pub counters: Counters,
    /// First first. Between commands there are only picks.
    pub due: Vec<Due>,
    /// The item whose own gift is being made. There is none between commands.
    #[serde(skip)]
    pub(super) giver: Option<ItemId>,
}

impl Party {
    pub fn new(content: &Rulebook, hero: HeroId, difficulty: Level) -> Self {
        let (def, rules) = (&content.heroes[hero], || content.rules_at(difficulty));
        let health = (i32::from(def.health.get()) + rules().map(|rule| i32::from(rule.max_health)).sum::<i32>()).max(1);
        Self {
            hero,
            difficulty,
            hp: health,
            max_hp: health,
            gold: def.gold.into(),
            flame: i32::from(content.tuning.start_flame).min(MOST_FLAME),
            rank: 0,
            perks: [None; MOST_PERKS],
            deck: def.deck.clone(),
            items: def.items.iter().chain(rules().flat_map(|rule| &rule.items)).copied().collect(),
            companions: def.companions.iter().copied().map(Companion::new).collect(),
            removals: 0,
            marks: Vec::new(),
            counters: Counters::default(),
            due: Vec::new(),
            giver: None,
        }
    }

    /// The hero, as a member of the company.
    pub fn leader(&self, content: &Rulebook) -> Companion {
        Companion { rank: self.rank, perks: self.perks, ..Companion::new(content.heroes[self.hero].unit) }
    }

    /// The hero, and then every companion.
    pub fn company(&self, content: &Rulebook) -> impl Iterator<Item = Companion> {
        std::iter::once(self.leader(content)).chain(self.companions.iter().copied())
    }

    /// The companions who could still join the company.
    pub(super) fn strangers(&self, content: &Rulebook) -> Vec<UnitId> {
        content.units.select(|id, unit| unit.companion.is_some() && !self.has_companion(id) && content.is_in_play(id))
    }

    /// A companion who is not in the company. It takes no roll, so the map and the board agree on who.
    pub fn stranger(&self, content: &Rulebook) -> Option<UnitId> {
        let others = self.strangers(content);
        others.get(self.deck.len() % others.len().max(1)).copied()
    }

    pub fn brightness(&self) -> Brightness {
        Brightness::of(self.flame)
    }

    /// The companions who are not wounded.
    pub fn present(&self) -> impl Iterator<Item = Companion> {
        self.companions.iter().copied().filter(|friend| !friend.wounded)
    }

    /// The deck as it comes to a fight.
    pub fn cards(&self, content: &Rulebook) -> impl Iterator<Item = Card> {
        self.deck.iter().copied().chain(self.present().filter_map(|friend| friend.card(content)))
    }

    pub fn items_of(&self, content: &Rulebook, kind: ItemKind) -> impl Iterator<Item = ItemId> {
        self.items.iter().copied().filter(move |&item| content.items[item].kind == kind)
    }

    pub fn has_companion(&self, unit: UnitId) -> bool {
        self.companions.iter().any(|friend| friend.unit == unit)
    }

    /// The places in the deck of the cards that can be picked for `purpose`.
    pub fn pickable(&self, content: &Rulebook, purpose: Purpose) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.deck.len()).collect();
        places.retain(|&place| self.can_pick(content, purpose, place));
        places
    }

    pub fn can_pick_any(&self, content: &Rulebook, purpose: Purpose) -> bool {
        (0..self.deck.len()).any(|place| self.can_pick(content, purpose, place))
    }

    pub fn can_pick(&self, content: &Rulebook, purpose: Purpose, place: usize) -> bool {
        self.deck.get(place).is_some_and(|&card| match purpose {
            Purpose::Remove => self.deck.len() > 1,
            Purpose::Upgrade => content.can_upgrade(card),
            Purpose::Copy | Purpose::Transform => true,
        })
    }

    pub fn meets(&self, content: &Rulebook, need: Need) -> bool {
        match need {
            Need::Gold(gold) => self.gold >= gold.into(),
            Need::Item(item) => self.items.contains(&item),
            Need::Companion(unit) => self.present().any(|friend| friend.unit == unit),
            Need::AnyCompanion => self.present().next().is_some(),
            Need::Curse => self.items_of(content, ItemKind::Curse).next().is_some(),
            Need::Hero(hero) => self.hero == hero,
            Need::Mark(mark) => self.marks.contains(&mark),
            Need::Flame(flame) => self.flame >= flame.into(),
            Need::Level(level) => self.brightness() == level,
        }
    }

    /// The passives that work outside fights: those of the items, the companions who are present, and the hero.
    pub fn passives<'a>(&'a self, content: &'a Rulebook) -> impl Iterator<Item = Held<'a>> {
        let hero = content.heroes[self.hero].unit;
        let items = self.items.iter().map(|&item| (Origin::Item(item), content.items[item].passive()));
        let company = self.present().filter_map(|Companion { unit, .. }| {
            Some((Origin::Unit(unit), content.units[unit].companion.as_ref()?.passive()))
        });
        let all = items.chain(company).chain([(Origin::Unit(hero), content.units[hero].passive())]);
        all.map(|(origin, passive)| Held { origin, passive, value: 1 })
    }

    /// `base`, through the modifiers of `stat`. One that asks about a fight or a card does not apply here.
    pub fn modified(&self, content: &Rulebook, base: i32, stat: Stat) -> Sum {
        let mut sum = Sum::of(base);
        for held in self.passives(content) {
            let modifiers =
                held.passive.modifiers.iter().filter(|m| m.of == stat && m.when.is_none() && m.cards.is_none());
            modifiers.for_each(|modifier| sum.modify(held, modifier, modifier.percent));
        }
        sum
    }

    /// What switches `rule`, if anything does.
    pub fn switch(&self, content: &Rulebook, rule: Rule) -> Option<Origin> {
        self.passives(content).find(|held| held.passive.rules.contains(&rule)).map(|held| held.origin)
    }

    pub fn draught_slots(&self, content: &Rulebook) -> usize {
        (self.modified(content, DRAUGHT_SLOTS as i32, Stat::DraughtSlots).total() as usize).min(MOST_DRAUGHT_SLOTS)
    }
}
