//! Everything that the game is made of, as loaded and checked from `assets/` and mods.

pub mod art;
pub mod board;
pub mod campaign;
pub mod card;
mod check;
pub mod effect;
pub mod enemy;
pub mod event;
pub mod files;
pub mod id;
pub mod item;
pub mod keyword;
mod load;
pub mod mistake;
pub mod prose;
pub mod scenario;
pub mod sound;
pub mod status;
#[cfg(test)]
pub mod testing;
pub mod theme;
mod tiled;
pub mod unit;
pub mod wording;

use std::sync::Arc;

use art::Gallery;
use board::Board;
use campaign::{ActDef, HeroDef, ShopDef, Tuning};
use card::CardDef;
use enemy::EnemyDef;
use event::EventDef;
use id::{
    ActId, BoardId, CardId, EnemyId, EventId, HeroId, ItemId, MusicId, Names, ShopId, SoundId, StatusId, Table,
    TerrainId, UnitId,
};
use item::ItemDef;
use sound::{MusicDef, SoundDef};
use status::{KnownStatuses, StatusDef};
use theme::Theme;
use unit::{TerrainDef, UnitDef};

/// All definitions, each found by an id that was resolved at load.
pub struct Content {
    pub names: Arc<Names>,
    pub statuses: Table<StatusId, StatusDef>,
    pub cards: Table<CardId, CardDef>,
    pub enemies: Table<EnemyId, EnemyDef>,
    pub items: Table<ItemId, ItemDef>,
    pub events: Table<EventId, EventDef>,
    pub units: Table<UnitId, UnitDef>,
    pub terrains: Table<TerrainId, TerrainDef>,
    pub heroes: Table<HeroId, HeroDef>,
    pub acts: Table<ActId, ActDef>,
    pub shops: Table<ShopId, ShopDef>,
    pub boards: Table<BoardId, Board>,
    pub sounds: Table<SoundId, SoundDef>,
    pub music: Table<MusicId, MusicDef>,
    pub known: KnownStatuses,
    pub tuning: Tuning,
    pub theme: Theme,
    pub art: Gallery,
}

impl Content {
    /// The text that names `id` in files.
    pub fn name<I: id::Id>(&self, id: I) -> &str {
        self.names.name(id)
    }

    pub fn find<I: id::Id>(&self, name: &str) -> Option<I> {
        self.names.find(name)
    }
}
