//! Loads content from folders in two passes: first every id, then every definition with those ids in scope.

mod addition;
pub mod archive;
pub mod art;
mod board;
mod document;
mod drift;
mod entry;
pub mod files;
pub mod fonts;
pub mod language;
pub mod manifest;
mod memo;
mod messages;
pub mod mistake;
mod nesting;
mod overlap;
mod patch;
mod references;
mod scenario;
#[cfg(not(target_arch = "wasm32"))]
pub mod schema;
pub mod sound_files;
mod survey;
mod tiled;
mod unused;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::check::{self, loops, stalling};
use super::defs::words::Words;
use super::effect::Interest;
use super::id::{Id, Kind, Names, StatusId, Table, TerrainId};
use super::status::{KnownStatuses, StatusDef};
use super::text::keyword::Spellings;
use super::{Content, Rulebook, board::Board};
use addition::{AddedLineUp, WrittenOffer};
use art::Gallery;
use board::MAP_EXTENSIONS;
use document::Document;
pub use document::from_json;
use files::Folder;
use fonts::Fonts;
use language::{ENGLISH, Language, Translation};
use manifest::Manifest;
use mistake::{Mistake, Mistakes};
use sound_files::SoundFiles;
use survey::{Survey, data_kinds};
use tiled::Vocabulary;
#[cfg(not(target_arch = "wasm32"))]
pub use tiled::classes::project as tiled_project;

/// What is known before any data file is read.
struct Outset<'a> {
    folders: &'a [Folder],
    manifests: Vec<Manifest>,
    languages: Vec<Language>,
    language: String,
    /// Files that cannot be read, and that the game can do without.
    broken: Vec<Mistake>,
}

impl<'a> Outset<'a> {
    fn of(folders: &'a [Folder], wishes: &[String]) -> Self {
        let (languages, mut broken) =
            (Language::all(folders), Vec::from_iter(folders.iter().flat_map(|it| it.unread.clone())));
        let suited = wishes.iter().find_map(|wish| Language::suiting(&languages, wish));
        let language = suited.map_or(ENGLISH, |language| &language.code).to_owned();
        let manifest = |folder| Manifest::of(folder).map_err(|mistake| broken.push(mistake)).unwrap_or_default();
        Self { folders, manifests: folders.iter().map(manifest).collect(), languages, language, broken }
    }
}

impl Content {
    /// In English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn load(folders: &[Folder]) -> Result<Self, Mistakes> {
        Self::load_in(folders, &[])
    }

    /// Loads and checks everything, in the first of the `languages` that it has. Later folders add to earlier ones, and
    /// replace entries with the same id.
    pub fn load_in(folders: &[Folder], languages: &[String]) -> Result<Self, Mistakes> {
        let content = Self::assemble(folders, languages)?;
        loops::find(&content).into_result()?;
        Ok(content)
    }

    /// All of [`Content::load_in`] but the search for triggers that feed each other.
    pub(super) fn assemble(folders: &[Folder], languages: &[String]) -> Result<Self, Mistakes> {
        let (mut outset, mut survey) = (Outset::of(folders, languages), Survey::default());
        survey.translation = Translation::read(folders, &outset.language, &mut outset.broken);
        let mut documents = Vec::new();
        for (layer, folder) in folders.iter().enumerate() {
            for (path, bytes) in folder.list("data/", &["toml"]) {
                match Document::read(&folder.describe(path), bytes) {
                    Ok(document) => documents.push((layer, document)),
                    Err(mistake) => {
                        survey.partial = true;
                        survey.mistakes.0.push(mistake);
                    }
                }
            }
        }
        let mut maps = BTreeMap::new();
        for (layer, folder) in folders.iter().enumerate() {
            documents.iter().filter(|it| it.0 == layer).for_each(|(_, document)| survey.add_document(layer, document));
            for (path, bytes) in folder.list("maps/", &MAP_EXTENSIONS) {
                if !tiled::is_companion_file(bytes) {
                    let index = survey.names.declare(Kind::Board, files::stem(path));
                    survey.define(layer, (Kind::Board, index), Mistake::in_file(folder.describe(path), ""));
                    survey.defined.insert((layer, Kind::Board, index));
                    maps.insert(index, (folder.describe(path), path));
                }
            }
            survey.apply_patches(layer);
        }
        let (names, unmet) =
            (Arc::new(std::mem::take(&mut survey.names)), manifest::unmet_needs(folders, &outset.manifests));
        match names.scope(|| build(survey, &names, outset, maps.into_values().collect())) {
            Ok(mut content) => {
                content.passed_over.extend(unmet);
                Ok(content)
            }
            // A mod that is lacking is the likeliest cause of the rest.
            Err(mistakes) => Err(Mistakes([unmet, mistakes.0].concat())),
        }
    }
}

/// `maps` are the label and the path of each board.
fn read_boards(
    survey: &mut Survey,
    folders: &[Folder],
    vocabulary: &Vocabulary,
    maps: Vec<(String, &str)>,
) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, (label, path)) in maps.into_iter().enumerate() {
        match Board::read(&folders, path, vocabulary) {
            Ok(mut board) => {
                let mut translate = || board.name = board.name.take().map(|name| Words::of(name).shown().to_owned());
                let words = survey.translation.book.scope(Kind::Board, &mut translate);
                survey.words.extend(words.into_iter().map(|words| (Kind::Board, index, words)));
                boards.push(board);
            }
            Err(mistake) => survey.mistakes.0.push(Mistake { file: label, ..mistake }),
        }
    }
    boards
}

fn build(
    mut survey: Survey,
    names: &Arc<Names>,
    outset: Outset,
    maps: Vec<(String, &str)>,
) -> Result<Content, Mistakes> {
    let Outset { folders, manifests, languages, language, mut broken } = outset;
    let root = folders.first().map_or("assets", |folder| &folder.label);
    let (statuses, cards, enemies, items, events) =
        (survey.table(), survey.table(), survey.table(), survey.table(), survey.table());
    let (heroes, acts, shops, sounds, music) =
        (survey.table(), survey.table(), survey.table(), survey.table(), survey.table());
    let line_ups: Vec<AddedLineUp> = survey.additions("line_up");
    let offers: Vec<WrittenOffer> = survey.additions("offer");
    let (units, terrains, difficulties, gifts) = (survey.table(), survey.table(), survey.table(), survey.table());
    let (counters, tags, marks, grounds) = (survey.table(), survey.table(), survey.table(), survey.table());
    let deeds = survey.table();
    let boards = match terrains.iter().count() == names.all::<TerrainId>().len() {
        true => read_boards(&mut survey, folders, &Vocabulary { names, terrains: &terrains }, maps),
        false => Vec::new(),
    };
    let art = Gallery::load(folders, &mut survey.mistakes);
    let (fonts, sound_files) = (Fonts::load(folders, &mut broken), SoundFiles::load(folders, &mut broken));
    let catalogue = messages::load(folders, &language, &mut survey.mistakes, &mut broken);
    let known = KnownStatuses::find(names).map_err(|cause| survey.mistakes.0.push(Mistake::in_file(root, cause)));
    let (theme, tuning) = (survey.singleton("theme", root), survey.singleton("tuning", root));
    let (Ok(known), Some(theme), Some(tuning), true) = (known, theme, tuning, survey.mistakes.0.is_empty()) else {
        // What is missing only because its file is broken would bury the real mistake.
        survey.mistakes.0.retain(|mistake| !(survey.partial && is_absence(&mistake.cause)));
        return Err(survey.mistakes);
    };
    let mut statuses: Table<StatusId, StatusDef> = statuses;
    for (index, status) in statuses.chosen_mut(&[]).enumerate() {
        status.take_notes(match StatusId::at(index) {
            id if id == known.poison => Interest::POISON,
            id if id == known.silence || id == known.taunt => Interest::BINDING,
            _ => Interest::NONE,
        });
    }
    let idle_aliases = survey.translation.respell(&mut statuses, names);
    let is_modded = folders.len() > 1 || folders.iter().any(|folder| !folder.proven);
    let drifted = if is_modded { drift::follow(&mut statuses, names, &survey) } else { Vec::new() };
    let rulebook = Rulebook {
        names: Arc::clone(names),
        statuses,
        cards,
        enemies,
        items,
        events,
        gifts,
        units,
        terrains,
        grounds,
        counters,
        tags,
        marks,
        heroes,
        acts,
        difficulties,
        deeds,
        shops,
        boards: Table::new(boards),
        known,
        tuning,
        layers: survey.defined.iter().map(|&(layer, kind, index)| ((kind, index), layer)).collect(),
        withdrawn: survey.withdrawn.keys().copied().collect(),
    };
    survey.changes.extend(unused::files_replaced(folders));
    let left_out = broken.iter().map(|it| it.saying(format!("the file is not used: {}", it.cause))).collect();
    let overlaps = overlap::find(&survey.changes, folders, &manifests);
    let mut content = Content {
        spellings: Spellings::of(&rulebook.statuses),
        rulebook,
        catalogue,
        card_texts: Default::default(),
        sounds,
        music,
        theme,
        art,
        fonts,
        sound_files,
        languages,
        language,
        phrasebook: Arc::clone(&survey.translation.book),
        origins: std::mem::take(&mut survey.origins),
        passed_over: [left_out, drifted, idle_aliases, survey.translation.unused(&survey.words), overlaps].concat(),
        written_words: std::mem::take(&mut survey.words),
        broken,
    };
    addition::merge(&mut content.rulebook, line_ups, offers);
    patch::withdraw(&mut content.rulebook);
    stalling::mark_lasting_cards(&mut content);
    let faults = check::faults(&content).into_iter().map(|fault| match survey.entry(fault.entry) {
        Some(entry) => entry.mistake(fault.cause),
        None => Mistake::in_file(root, fault.cause),
    });
    Mistakes(faults.collect()).into_result()?;
    let doubts: Vec<Mistake> = content.boards.iter().flat_map(|(id, _)| content.board_doubts(id)).collect();
    let untrue = if is_modded { content.untrue_texts() } else { Vec::new() };
    content.passed_over.extend([doubts, untrue].concat());
    Ok(content)
}

fn is_absence(cause: &str) -> bool {
    cause.starts_with("no data file has")
        || cause.starts_with("the status table needs")
        || data_kinds().any(|kind| cause.contains(&format!("unknown {} `", kind.word())))
}

#[cfg(test)]
mod tests {
    use crate::content::testing::{bench, try_bench};

    const CARD: &str = "[[card]]\nid = \"jab\"\nname = \"Jab\"\nkind = \"attack\"\nrarity = \"common\"\n";

    fn mistakes(text: &str) -> String {
        try_bench(text).err().map(|mistakes| mistakes.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_mistake_names_its_file_line_and_cause() {
        for (rest, expected) in [
            ("cost = 1\nexhuast = true", "mod/data/mod.toml:7: unknown field `exhuast`; did you mean `exhaust`?"),
            ("cost = -1", "mod/data/mod.toml:6: invalid value: integer `-1`, expected a cost from 0 to 99"),
            ("cost = 1\nretain = 3", "mod/data/mod.toml:7: invalid type: integer `3`, expected a boolean"),
            (
                "cost = 1\neffects = [\n{ do = \"apply\", status = \"POISN\" },\n]",
                "mod/data/mod.toml:8: unknown status `POISN`; did you mean `POISON`?",
            ),
            ("cost = 1\n[[card]]\nid = \"jab\"", "mod/data/mod.toml:8: duplicate card `jab`, first defined at"),
            ("cost = ", "mod/data/mod.toml:6: "),
        ] {
            let found = mistakes(&format!("{CARD}{rest}"));
            assert!(found.starts_with(expected), "{found}");
        }
    }

    #[test]
    fn one_load_reports_every_entry_that_is_wrong() {
        let found = mistakes(&format!("{CARD}cost = -1\n[[crad]]\n[theme]\ngold = \"yellow\""));
        assert_eq!(found.lines().count(), 3, "{found}");
        assert!(found.contains("did you mean `card`?") && found.contains("mod.toml:9: `yellow` is not a colour"));
    }

    #[test]
    fn a_byte_order_mark_and_crlf_are_no_mistake() {
        let content = bench(&format!("\u{feff}{CARD}cost = 1\n").replace('\n', "\r\n").replace("Jab", "Épée"));
        assert_eq!(content.card_name(content.card("jab")), "Épée");
    }

    #[test]
    fn a_mod_replaces_by_id_and_changes_only_the_theme_keys_it_names() {
        let content = bench(&format!("{}cost = 0\n[theme]\ngold = \"#010203\"", CARD.replace("jab", "strike")));
        assert_eq!(content.card_name(content.card("strike")), "Jab");
        assert_eq!((content.theme.gold.0, content.theme.ink), ([1, 2, 3, 255], bench("").theme.ink));
    }
}
