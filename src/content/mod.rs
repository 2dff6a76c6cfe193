//! Everything that the game is made of, as loaded and checked from `assets/` and mods.

mod check;
mod defs;
mod load;
mod lookup;
#[cfg(test)]
mod shipped;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use defs::{
    board, campaign, difficulty, enemy, event, id, item, journey, label, scenario, sound, status, theme, unit,
};
pub use load::{art, files, mistake};
pub use text::{keyword, prose};

/// Cards, and what they do at each level.
pub mod card {
    pub use super::defs::{card::*, face::*};
}

/// The whole vocabulary of fights.
pub mod effect {
    pub use super::defs::{
        amount::*, condition::*, effect::*, filter::*, interest::*, modifier::*, passive::*, selector::*, trigger::*,
    };
}

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use art::Gallery;
use board::Board;
use campaign::{ActDef, HeroDef, ShopDef, Tuning};
use card::CardDef;
use difficulty::DifficultyDef;
use enemy::EnemyDef;
use event::EventDef;
use id::{
    ActId, BoardId, CardId, CounterId, DifficultyId, EnemyId, EventId, HeroId, ItemId, Kind, MarkId, MusicId, Names,
    ShopId, SoundId, StatusId, Table, TagId, TerrainId, UnitId,
};
use item::ItemDef;
use label::{CounterDef, Label};
use mistake::Mistake;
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
    pub counters: Table<CounterId, CounterDef>,
    pub tags: Table<TagId, Label>,
    pub marks: Table<MarkId, Label>,
    pub heroes: Table<HeroId, HeroDef>,
    pub acts: Table<ActId, ActDef>,
    pub difficulties: Table<DifficultyId, DifficultyDef>,
    pub shops: Table<ShopId, ShopDef>,
    pub boards: Table<BoardId, Board>,
    pub sounds: Table<SoundId, SoundDef>,
    pub music: Table<MusicId, MusicDef>,
    pub known: KnownStatuses,
    pub tuning: Tuning,
    pub theme: Theme,
    pub art: Gallery,
    spellings: keyword::Spellings,
    catalogue: text::message::Catalogue,
    /// Where each entry is written, with no cause yet.
    origins: BTreeMap<(Kind, usize), Mistake>,
    /// Which folder defines each entry. The assets are 0, and the mods follow in order.
    layers: BTreeMap<(Kind, usize), usize>,
}

impl Content {
    /// The text that names `id` in files.
    pub fn name<I: id::Id>(&self, id: I) -> &str {
        self.names.name(id)
    }

    /// Something to say about an entry, at the place where it is written.
    pub fn remark<I: id::Id>(&self, id: I, cause: impl std::fmt::Display) -> Mistake {
        let cause = format!("{} `{}`: {cause}", I::KIND.word(), self.name(id));
        match self.origins.get(&(I::KIND, id.index())) {
            Some(origin) => origin.saying(cause),
            None => Mistake::in_file(self.name(id), cause),
        }
    }

    /// The places, in the list of mods, of those that define anything that serde writes during `work`.
    pub fn mods_named_by(&self, work: impl FnOnce()) -> BTreeSet<usize> {
        self.names.written_by(work).iter().filter_map(|entry| self.layers.get(entry)?.checked_sub(1)).collect()
    }

    pub fn find<I: id::Id>(&self, name: &str) -> Option<I> {
        self.names.find(name)
    }
}
