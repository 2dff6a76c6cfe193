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
    scenario, scenery, sound, status, theme, unit, words,
};
pub use load::{archive, art, files, fonts, from_json, language, manifest, mistake, sound_files};
#[cfg(not(target_arch = "wasm32"))]
pub use load::{schema, tiled_project};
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
    pub fonts: fonts::Fonts,
    pub sound_files: sound_files::SoundFiles,
    pub languages: Vec<language::Language>,
    /// The code of the one that it is in.
    pub language: String,
    phrasebook: std::sync::Arc<words::Phrasebook>,
    /// Those of each entry, before they were translated.
    written_words: Vec<(Kind, usize, String)>,
    spellings: keyword::Spellings,
    catalogue: text::message::Catalogue,
    card_texts: text::CardTexts,
    /// Where each entry is written, with no cause yet.
    origins: FxHashMap<(Kind, usize), Mistake>,
    /// What its mods hold and it does not use. These warnings are quick enough to find at every reload.
    pub passed_over: Vec<Mistake>,
    /// Those files among them that could not be read.
    pub broken: Vec<Mistake>,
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
        self.remark_on((I::KIND, id.index()), &cause)
    }

    fn remark_on(&self, (kind, index): (Kind, usize), cause: &dyn std::fmt::Display) -> Mistake {
        let name = &self.names.of_kind(kind)[index];
        let cause = format!("{} `{name}`: {cause}", kind.word());
        match self.origins.get(&(kind, index)) {
            Some(origin) => origin.saying(cause),
            None => Mistake::in_file(name, cause),
        }
    }

    /// The label of an event's or a camp's choice, as a record keeps it, in the player's language.
    pub fn choice_label<'a>(&'a self, written: &'a str) -> &'a str {
        [Kind::Event, Kind::Item].iter().find_map(|&kind| self.phrasebook.find(kind, written)).map_or(written, |it| it)
    }
}
