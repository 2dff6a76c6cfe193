//! Everything that the game is made of, as loaded and checked from `assets/` and mods.

#[cfg(not(target_arch = "wasm32"))]
mod census;
mod check;
mod defs;
mod load;
mod rulebook;
#[cfg(test)]
mod shipped;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use defs::{
    board, campaign, deed, difficulty, enemy, event, gift, ground, id, item, journey, label, lantern, line_up,
    scenario, sound, status, theme, unit,
};
pub use load::{art, files, from_json, mistake};
pub use text::{keyword, prose};

/// Cards, and what they do at each level.
pub mod card {
    pub use super::defs::{card::*, face::*};
}

/// The whole vocabulary of fights.
pub mod effect {
    pub use super::defs::{
        amount::*, condition::*, effect::*, filter::*, interest::*, modifier::*, passive::*, selector::*, target::*,
        trigger::*,
    };
}

pub use rulebook::Rulebook;

use art::Gallery;
use id::{Kind, MusicId, SoundId, Table};
use mistake::Mistake;
use rustc_hash::FxHashMap;
use sound::{MusicDef, SoundDef};
use theme::Theme;

/// The [`Rulebook`], with how its things look, sound and are put into words.
pub struct Content {
    rulebook: Rulebook,
    pub sounds: Table<SoundId, SoundDef>,
    pub music: Table<MusicId, MusicDef>,
    pub theme: Theme,
    pub art: Gallery,
    spellings: keyword::Spellings,
    catalogue: text::message::Catalogue,
    card_texts: text::CardTexts,
    /// Where each entry is written, with no cause yet.
    origins: FxHashMap<(Kind, usize), Mistake>,
    /// Files that were found beside it, and are no part of it.
    unused: Vec<Mistake>,
}

impl std::ops::Deref for Content {
    type Target = Rulebook;

    fn deref(&self) -> &Rulebook {
        &self.rulebook
    }
}

impl Content {
    /// Something to say about an entry, at the place where it is written.
    pub fn remark<I: id::Id>(&self, id: I, cause: impl std::fmt::Display) -> Mistake {
        let cause = format!("{} `{}`: {cause}", I::KIND.word(), self.name(id));
        match self.origins.get(&(I::KIND, id.index())) {
            Some(origin) => origin.saying(cause),
            None => Mistake::in_file(self.name(id), cause),
        }
    }
}
