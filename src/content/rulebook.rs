//! All of the content that the rules and the bots can see, and the questions that take more than one table to answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::board::Board;
use super::campaign::{ActDef, HeroDef, ShopDef, Tuning};
use super::card::{Card, CardDef, Face};
use super::deed::DeedDef;
use super::difficulty::{DifficultyDef, Level};
use super::effect::{Aim, Effect, Filter, any_effect};
use super::enemy::EnemyDef;
use super::event::EventDef;
use super::gift::GiftDef;
use super::ground::GroundDef;
use super::id::{
    ActId, BoardId, CardId, CounterId, DeedId, DifficultyId, EnemyId, EventId, GiftId, GroundId, HeroId, Id, ItemId,
    Kind, MarkId, Names, ShopId, StatusId, Table, TagId, TerrainId, UnitId,
};
use super::item::{ItemDef, ItemKind};
use super::label::{CounterDef, Label};
use super::status::{KnownStatuses, StatusDef};
use super::unit::{TerrainDef, UnitDef};

/// The definitions, each found by an id that was resolved at load. Only loading changes them.
pub struct Rulebook {
    pub names: Arc<Names>,
    pub statuses: Table<StatusId, StatusDef>,
    pub cards: Table<CardId, CardDef>,
    pub enemies: Table<EnemyId, EnemyDef>,
    pub items: Table<ItemId, ItemDef>,
    pub events: Table<EventId, EventDef>,
    pub gifts: Table<GiftId, GiftDef>,
    pub units: Table<UnitId, UnitDef>,
    pub terrains: Table<TerrainId, TerrainDef>,
    pub grounds: Table<GroundId, GroundDef>,
    pub counters: Table<CounterId, CounterDef>,
    pub tags: Table<TagId, Label>,
    pub marks: Table<MarkId, Label>,
    pub heroes: Table<HeroId, HeroDef>,
    pub acts: Table<ActId, ActDef>,
    pub difficulties: Table<DifficultyId, DifficultyDef>,
    pub deeds: Table<DeedId, DeedDef>,
    pub shops: Table<ShopId, ShopDef>,
    pub boards: Table<BoardId, Board>,
    pub known: KnownStatuses,
    pub tuning: Tuning,
    /// Which folder defines each entry. The assets are 0, and the mods follow in order.
    pub(super) layers: FxHashMap<(Kind, usize), usize>,
    /// What patches have taken out of play.
    pub(super) withdrawn: FxHashSet<(Kind, usize)>,
}

impl Rulebook {
    /// The text that names `id` in files.
    pub fn name<I: Id>(&self, id: I) -> &str {
        self.names.name(id)
    }

    /// The places, in the list of mods, of those that define anything that serde writes during `work`.
    pub fn mods_named_by(&self, work: impl FnOnce()) -> BTreeSet<usize> {
        self.names.written_by(work).iter().filter_map(|entry| self.layers.get(entry)?.checked_sub(1)).collect()
    }

    /// Whether something exists for scenarios and maps to name, and need not appear in runs.
    pub fn is_for_practice<I: Id>(&self, id: I) -> bool {
        matches!(
            (I::KIND, self.name(id)),
            (Kind::Enemy, "training_dummy" | "sparring_partner") | (Kind::Unit, "skeleton")
        )
    }

    /// Whether a run may come upon it by chance.
    pub fn is_in_play<I: Id>(&self, id: I) -> bool {
        !self.withdrawn.contains(&(I::KIND, id.index()))
    }

    /// Those that can be chosen. Loading has made sure that there is one.
    pub fn heroes_in_play(&self) -> Vec<HeroId> {
        self.heroes.select(|id, _| self.is_in_play(id))
    }

    pub fn is_a_mods<I: Id>(&self, id: I) -> bool {
        self.layers.get(&(I::KIND, id.index())).is_some_and(|&layer| layer > 0)
    }

    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.names.find(name)
    }

    #[inline]
    pub fn face(&self, card: Card) -> &Face {
        self.cards[card.id].face(card.level)
    }

    /// Whether a card is of the sort that a filter names, wherever it lies.
    pub fn fits(&self, card: Card, filter: &Filter) -> bool {
        let def = &self.cards[card.id];
        filter.kind.is_none_or(|kind| kind == def.kind)
            && filter.id.is_none_or(|id| id == card.id)
            && filter.tag.is_none_or(|tag| def.tags.contains(&tag))
            && filter.upgraded.is_none_or(|upgraded| upgraded == card.is_upgraded())
            && filter.cost.is_none_or(|cost| cost == def.face(card.level).cost)
    }

    /// Whether effects that are aimed at oneself would be wasted, in whole or in part, on a friend.
    pub fn is_for_the_hero(&self, effects: &[Effect]) -> bool {
        let lands = |effect: &Effect| match *effect {
            Effect::Step { .. } | Effect::Deploy { .. } | Effect::MaxHealth { .. } => true,
            _ => effect.to().is_some_and(|to| to.is_friendly(Aim::Own)),
        };
        let binds = |effect: &Effect| match *effect {
            Effect::Apply { status, .. } if lands(effect) => {
                [self.known.silence, self.known.taunt].contains(&status)
                    || self.statuses[status].passive().is_the_heros()
            }
            _ => false,
        };
        !any_effect(effects, &lands) || any_effect(effects, &binds)
    }

    /// A card as files write it: `strike`, or `strike+`.
    pub fn card_id(&self, card: Card) -> String {
        card.marked(self.name(card.id))
    }

    pub fn card_name(&self, card: Card) -> String {
        card.marked(&self.cards[card.id].name)
    }

    /// Whether an upgrade has changed its cost.
    pub fn is_repriced(&self, card: Card) -> bool {
        self.face(card).cost != self.cards[card.id].plain.cost
    }

    pub fn can_upgrade(&self, card: Card) -> bool {
        usize::from(card.level) < self.cards[card.id].upgrades.len()
    }

    pub fn twists(&self) -> Vec<ItemId> {
        self.items.select(|id, item| item.kind == ItemKind::Twist && self.is_in_play(id))
    }

    /// Every level that can be chosen. Content with no difficulties has the default alone.
    pub fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        let count = self.difficulties.iter().count().min(u8::MAX.into()) as u8;
        (u8::from(count == 0)..count.max(2)).map(Level)
    }

    pub fn difficulty(&self, level: Level) -> Option<&DifficultyDef> {
        self.difficulties.nth(level.0.into()).map(|id: DifficultyId| &self.difficulties[id])
    }

    /// The difficulties that apply at `level`, lowest first.
    pub fn rules_at(&self, level: Level) -> impl Iterator<Item = &DifficultyDef> {
        self.difficulties.iter().take(usize::from(level.0) + 1).skip(level.0.min(1).into()).map(|(_, def)| def)
    }

    pub fn camp_heal_percent(&self, level: Level) -> u8 {
        self.rules_at(level).filter_map(|rule| rule.camp_heal_percent).last().unwrap_or(self.tuning.camp_heal_percent)
    }
}
