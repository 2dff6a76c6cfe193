//! Loads content from folders in two passes: first every id, then every definition with those ids in scope.

mod addition;
pub mod art;
mod board;
mod document;
pub mod files;
mod messages;
pub mod mistake;
mod nesting;
#[cfg(not(target_arch = "wasm32"))]
mod references;
mod scenario;
mod tiled;
mod unused;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::check::{self, loops, stalling};
use super::effect::Interest;
use super::id::{Id, Kind, MOST_IDS, Names, StatusId, Table, TerrainId};
use super::status::{KnownStatuses, StatusDef};
use super::text::keyword::Spellings;
use super::{Content, Rulebook, board::Board};
use addition::{AddedLineUp, WrittenOffer};
use art::Gallery;
use board::MAP_EXTENSIONS;
use document::Document;
pub use document::from_json;
use files::Folder;
use mistake::{Mistake, Mistakes, did_you_mean};
use tiled::Vocabulary;

/// Tables that stand alone, where a later folder changes only the keys that it names.
const SINGLETONS: [&str; 2] = ["theme", "tuning"];
/// Rows with no id, which add to the acts and shops that other entries define.
const ADDITIONS: [&str; 2] = ["line_up", "offer"];

/// A table of a data file, not yet given a type.
struct Entry<'a> {
    document: &'a Document,
    table: Spanned<DeTable<'a>>,
}

impl Entry<'_> {
    fn mistake(&self, cause: impl Into<String>) -> Mistake {
        self.document.mistake_over(self.table.span(), cause)
    }

    fn read_or_report<T: DeserializeOwned>(&self, mistakes: &mut Mistakes) -> Option<T> {
        if self.document.is_given_up() {
            return None;
        }
        self.read().map_err(|mistake| self.document.report(mistake, &mut mistakes.0)).ok()
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        self.document.typed(&self.table)
    }
}

#[derive(Default)]
struct Survey<'a> {
    names: Names,
    /// The winning entry for each id.
    entries: BTreeMap<(Kind, usize), Entry<'a>>,
    singletons: Vec<(&'static str, Entry<'a>)>,
    additions: Vec<(&'static str, Entry<'a>)>,
    origins: FxHashMap<(Kind, usize), Mistake>,
    /// The ids that each folder has defined, which it may not define twice.
    defined: BTreeSet<(usize, Kind, usize)>,
    mistakes: Mistakes,
    /// A file could not be parsed, so whatever it defines is missing.
    partial: bool,
}

impl Content {
    /// Loads and checks everything. Later folders add to earlier ones, and replace entries with the same id.
    pub fn load(folders: &[Folder]) -> Result<Self, Mistakes> {
        let content = Self::assemble(folders)?;
        loops::find(&content).into_result()?;
        Ok(content)
    }

    /// All of [`Content::load`] but the search for triggers that feed each other.
    pub(super) fn assemble(folders: &[Folder]) -> Result<Self, Mistakes> {
        let mut survey = Survey::default();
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
        for (layer, document) in &documents {
            survey.add_document(*layer, document);
        }
        let mut maps = BTreeMap::new();
        for (layer, folder) in folders.iter().enumerate() {
            for (path, bytes) in folder.list("maps/", &MAP_EXTENSIONS) {
                if !tiled::is_companion_file(bytes) {
                    let index = survey.names.declare(Kind::Board, files::stem(path));
                    survey.origins.insert((Kind::Board, index), Mistake::in_file(folder.describe(path), ""));
                    survey.defined.insert((layer, Kind::Board, index));
                    maps.insert(index, (folder.describe(path), path));
                }
            }
        }
        let names = Arc::new(std::mem::take(&mut survey.names));
        let root = folders.first().map_or("assets", |folder| &folder.label);
        names.scope(|| survey.build(&names, folders, maps.into_values(), root))
    }
}

impl<'a> Survey<'a> {
    fn add_document(&mut self, layer: usize, document: &'a Document) {
        let top = match DeTable::parse(&document.text) {
            Ok(top) => top.into_inner(),
            Err(error) => {
                self.partial = true;
                return self.mistakes.0.push(document.toml_mistake(&error, 0));
            }
        };
        for (key, value) in top {
            let word: &str = key.get_ref();
            let span = value.span();
            let kind = data_kinds().find(|kind| kind.word() == word);
            let singleton = SINGLETONS.into_iter().find(|&name| name == word);
            let addition = ADDITIONS.into_iter().find(|&name| name == word);
            let cause = match (kind, singleton, value.into_inner()) {
                (Some(kind), _, DeValue::Array(rows)) => {
                    for row in rows {
                        if let Err(mistake) = self.add_row(layer, document, kind, row) {
                            document.report(mistake, &mut self.mistakes.0);
                        }
                    }
                    continue;
                }
                (.., DeValue::Array(rows))
                    if let Some(name) = addition
                        && rows.iter().all(|row| row.get_ref().is_table()) =>
                {
                    for row in rows {
                        if let (span, DeValue::Table(table)) = (row.span(), row.into_inner()) {
                            self.additions.push((name, Entry { document, table: Spanned::new(span, table) }));
                        }
                    }
                    continue;
                }
                (_, Some(name), DeValue::Table(table)) => {
                    self.singletons.push((name, Entry { document, table: Spanned::new(span, table) }));
                    continue;
                }
                _ if kind.is_some() || addition.is_some() => {
                    format!("begin each {word} with [[{word}]], in double brackets")
                }
                (_, Some(_), _) => format!("begin the table with [{word}], in single brackets"),
                _ => {
                    let known = data_kinds().map(Kind::word).chain(SINGLETONS).chain(ADDITIONS);
                    format!("unknown table `{word}`{}", did_you_mean(word, known))
                }
            };
            document.report(document.mistake_over(key.span(), cause), &mut self.mistakes.0);
        }
    }

    fn add_row(
        &mut self,
        layer: usize,
        document: &'a Document,
        kind: Kind,
        row: Spanned<DeValue<'a>>,
    ) -> Result<(), Mistake> {
        let span = row.span();
        let field = if kind == Kind::Status { "key" } else { "id" };
        let nameless = || document.mistake_over(span.clone(), format!("this {} needs `{field} = \"…\"`", kind.word()));
        let DeValue::Table(mut table) = row.into_inner() else { return Err(nameless()) };
        let written = table.remove(field).ok_or_else(nameless)?;
        let name = written.get_ref().as_str().ok_or_else(nameless)?;
        let refuse = |cause: String| Err(document.mistake_over(written.span(), cause));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-')) {
            return refuse(format!("the {field} `{name}` may hold only letters, digits, `_` and `-`"));
        }
        let index = self.names.declare(kind, name);
        if index >= MOST_IDS {
            return refuse(format!("there are more than {MOST_IDS} of this kind"));
        }
        if !self.defined.insert((layer, kind, index)) {
            let first = self.entries[&(kind, index)].mistake("");
            let place = format!("{}:{}", first.file, first.line.unwrap_or(1));
            return refuse(format!("duplicate {} `{name}`, first defined at {place}", kind.word()));
        }
        self.origins.insert((kind, index), document.mistake_over(written.span(), ""));
        self.entries.insert((kind, index), Entry { document, table: Spanned::new(span, table) });
        Ok(())
    }

    /// A table with rows missing is never used: its mistakes fail the load.
    fn table<I: Id, T: DeserializeOwned>(&mut self) -> Table<I, T> {
        let entries = self.entries.range((I::KIND, 0)..=(I::KIND, usize::MAX));
        Table::new(entries.filter_map(|(_, entry)| entry.read_or_report(&mut self.mistakes)).collect())
    }

    fn additions<T: DeserializeOwned>(&mut self, name: &str) -> Vec<T> {
        let rows = self.additions.iter().filter(|(table, _)| *table == name);
        rows.filter_map(|(_, entry)| entry.read_or_report(&mut self.mistakes)).collect()
    }

    fn singleton<T: DeserializeOwned>(&mut self, name: &str, root: &str) -> Option<T> {
        let built_in = Folder::built_in();
        let theme = built_in.files.get("data/theme.toml").filter(|_| name == "theme");
        let mut merged = theme.and_then(|file| keys_since_release(file)).unwrap_or_default();
        let mut result = Err(Mistake::in_file(root, format!("no data file has the [{name}] table")));
        for (_, entry) in self.singletons.iter().filter(|(table, _)| *table == name) {
            for (key, value) in entry.table.get_ref().clone() {
                merged.insert(key, value);
            }
            // Reading after each file blames the one that brought the mistake.
            result = Entry { document: entry.document, table: Spanned::new(entry.table.span(), merged.clone()) }.read();
            if result.is_err() {
                break;
            }
        }
        result.map_err(|mistake| self.mistakes.0.push(mistake)).ok()
    }

    fn build<'m>(
        mut self,
        names: &Arc<Names>,
        folders: &[Folder],
        maps: impl Iterator<Item = (String, &'m str)>,
        root: &str,
    ) -> Result<Content, Mistakes> {
        let (statuses, cards, enemies, items, events) =
            (self.table(), self.table(), self.table(), self.table(), self.table());
        let (heroes, acts, shops, sounds, music) =
            (self.table(), self.table(), self.table(), self.table(), self.table());
        let line_ups: Vec<AddedLineUp> = self.additions("line_up");
        let offers: Vec<WrittenOffer> = self.additions("offer");
        let (units, terrains, difficulties, gifts) = (self.table(), self.table(), self.table(), self.table());
        let (counters, tags, marks, grounds) = (self.table(), self.table(), self.table(), self.table());
        let (deeds, mut boards) = (self.table(), Vec::new());
        if terrains.iter().count() == names.all::<TerrainId>().len() {
            let vocabulary = Vocabulary { names, terrains: &terrains };
            for (label, path) in maps {
                match Board::read(&folders, path, &vocabulary) {
                    Ok(board) => boards.push(board),
                    Err(mistake) => self.mistakes.0.push(Mistake { file: label, ..mistake }),
                }
            }
        }
        let art = Gallery::load(folders, &mut self.mistakes);
        let catalogue = messages::load(folders, &mut self.mistakes);
        let known = KnownStatuses::find(names).map_err(|cause| self.mistakes.0.push(Mistake::in_file(root, cause)));
        let (theme, tuning) = (self.singleton("theme", root), self.singleton("tuning", root));
        let (Ok(known), Some(theme), Some(tuning), true) = (known, theme, tuning, self.mistakes.0.is_empty()) else {
            // What is missing only because its file is broken would bury the real mistake.
            self.mistakes.0.retain(|mistake| !(self.partial && is_absence(&mistake.cause)));
            return Err(self.mistakes);
        };
        let mut statuses: Table<StatusId, StatusDef> = statuses;
        statuses.chosen_mut(&[]).for_each(|status| status.interest = Interest::of(status.passive()));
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
            layers: self.defined.iter().map(|&(layer, kind, index)| ((kind, index), layer)).collect(),
        };
        let spellings = Spellings::of(&rulebook.statuses);
        let mut content = Content {
            rulebook,
            spellings,
            catalogue,
            card_texts: Default::default(),
            sounds,
            music,
            theme,
            art,
            origins: self.origins,
            unused: Vec::new(),
        };
        addition::merge(&mut content.rulebook, line_ups, offers);
        stalling::mark_lasting_cards(&mut content);
        let faults = check::faults(&content).into_iter().map(|fault| match self.entries.get(&fault.entry) {
            Some(entry) => entry.mistake(fault.cause),
            None => Mistake::in_file(root, fault.cause),
        });
        Mistakes(faults.collect()).into_result()?;
        Ok(content)
    }
}

fn is_absence(cause: &str) -> bool {
    cause.starts_with("no data file has")
        || cause.starts_with("the status table needs")
        || data_kinds().any(|kind| cause.contains(&format!("unknown {} `", kind.word())))
}

/// The theme's keys that assets from an earlier release lack.
fn keys_since_release(built_in: &[u8]) -> Option<DeTable<'_>> {
    const LATER: [&str; 8] =
        ["gap", "padding", "icon", "button_height", "button_width", "bar_height", "target", "least_text"];
    let is_later = |key: &str| key.starts_with("phone_") || key.ends_with("_card") || LATER.contains(&key);
    let file = DeTable::parse(std::str::from_utf8(built_in).ok()?).ok()?.into_inner();
    let DeValue::Table(theme) = file.into_iter().next()?.1.into_inner() else { return None };
    Some(theme.into_iter().filter(|(key, _)| is_later(key.get_ref())).collect())
}

/// Boards come from map files, and every other kind from data files.
fn data_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Board)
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
