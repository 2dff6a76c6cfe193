//! The first pass over the data files: which entry stands for each id, before any is given a type.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::Document;
use super::entry::Entry;
use super::files::Folder;
use super::language::Translation;
use super::mistake::{Mistake, Mistakes, did_you_mean};
use super::overlap::Change;
use super::patch::{PATCH, Patch};
use crate::content::id::{Id, Kind, MOST_IDS, Names, Table};

/// Tables that stand alone, where a later folder changes only the keys that it names.
const SINGLETONS: [&str; 2] = ["theme", "tuning"];
/// Rows with no id, which add to the acts and shops that other entries define.
const ADDITIONS: [&str; 3] = ["line_up", "offer", PATCH];

#[derive(Default)]
pub(super) struct Survey<'a> {
    pub names: Names,
    /// The winning entry for each id: as it was defined, and then as each patch leaves it.
    entries: BTreeMap<(Kind, usize), Vec<Entry<'a>>>,
    singletons: Vec<(&'static str, Entry<'a>)>,
    additions: Vec<(&'static str, Entry<'a>)>,
    pub origins: FxHashMap<(Kind, usize), Mistake>,
    /// The ids that each folder has defined, which it may not define twice.
    pub defined: BTreeSet<(usize, Kind, usize)>,
    /// What patches have taken out of play, and where.
    pub withdrawn: FxHashMap<(Kind, usize), Mistake>,
    pub changes: Vec<Change>,
    pub translation: Translation,
    /// The words of each entry, as they are written.
    pub words: Vec<(Kind, usize, String)>,
    pub mistakes: Mistakes,
    /// A file could not be parsed, so whatever it defines is missing.
    pub partial: bool,
}

impl<'a> Survey<'a> {
    pub fn add_document(&mut self, layer: usize, document: &'a Document) {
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
                    for key in table.keys().filter(|_| layer > 0) {
                        let (subject, field) = (format!("[{name}]"), key.get_ref().to_string());
                        self.changes.push(Change {
                            layer,
                            subject,
                            field,
                            place: document.mistake_over(key.span(), ""),
                        });
                    }
                    self.singletons.push((name, Entry { document, table: Spanned::new(span, table) }));
                    continue;
                }
                _ if kind.is_some() || addition.is_some() => {
                    format!("begin each {word} with [[{word}]], in double brackets")
                }
                (_, Some(_), _) => format!("begin the table with [{word}], in single brackets"),
                _ => format!("unknown table `{word}`{}", did_you_mean(word, tables())),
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
        let field = kind.id_field();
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
            let first = self.entries[&(kind, index)][0].mistake("");
            let place = format!("{}:{}", first.file, first.line.unwrap_or(1));
            return refuse(format!("duplicate {} `{name}`, first defined at {place}", kind.word()));
        }
        self.define(layer, (kind, index), document.mistake_over(written.span(), ""));
        self.entries.insert((kind, index), vec![Entry { document, table: Spanned::new(span, table) }]);
        Ok(())
    }

    /// Notes that a folder has written a whole entry at `place`.
    pub fn define(&mut self, layer: usize, entry: (Kind, usize), place: Mistake) {
        self.withdrawn.remove(&entry);
        self.note_change(layer, entry, String::new(), &place);
        self.origins.insert(entry, place);
    }

    fn note_change(&mut self, layer: usize, (kind, index): (Kind, usize), field: String, place: &Mistake) {
        if layer > 0 {
            let subject = format!("{} `{}`", kind.word(), self.names.of_kind(kind)[index]);
            self.changes.push(Change { layer, subject, field, place: place.clone() });
        }
    }

    /// Carries out the patches that have been met. They wait for the end of their folder, so its files can be in any order.
    pub fn apply_patches(&mut self, layer: usize) {
        for (_, written) in self.additions.extract_if(.., |(table, _)| *table == PATCH).collect::<Vec<_>>() {
            let document = written.document;
            if let Err(mistake) = Patch::read(written, &self.names).and_then(|patch| self.apply(layer, &patch)) {
                document.report(mistake, &mut self.mistakes.0);
            }
        }
    }

    fn apply(&mut self, layer: usize, patch: &Patch<'a>) -> Result<(), Mistake> {
        if patch.removes {
            self.withdrawn.insert(patch.entry, patch.place.clone());
            self.note_change(layer, patch.entry, String::new(), &patch.place);
        }
        if patch.is_empty() {
            return Ok(());
        }
        let nothing = || patch.place.saying("a board is changed in its map; a patch can only `remove` it");
        let versions = self.entries.get_mut(&patch.entry).ok_or_else(nothing)?;
        let (patched, fields) = patch.on(versions.last().ok_or_else(nothing)?)?;
        versions.push(patched);
        self.origins.insert(patch.entry, patch.place.clone());
        fields.into_iter().for_each(|field| self.note_change(layer, patch.entry, field, &patch.place));
        Ok(())
    }

    /// As the last patch has left it.
    pub fn entry(&self, entry: (Kind, usize)) -> Option<&Entry<'a>> {
        self.entries.get(&entry)?.last()
    }

    /// A table with rows missing is never used: its mistakes fail the load.
    pub fn table<I: Id, T: DeserializeOwned>(&mut self) -> Table<I, T> {
        let mut rows = Vec::new();
        self.read_all(I::KIND, &mut |entry| entry.read().map(|row| rows.push(row)));
        Table::new(rows)
    }

    fn read_all(&mut self, kind: Kind, read: &mut dyn FnMut(&Entry) -> Result<(), Mistake>) {
        for (&(_, index), versions) in self.entries.range((kind, 0)..=(kind, usize::MAX)) {
            let Some(last) = versions.last().filter(|last| !last.document.is_given_up()) else { continue };
            let mut is_sound = true;
            let words = self.translation.book.scope(kind, &mut || is_sound = read(last).is_ok());
            self.words.extend(words.into_iter().map(|words| (kind, index, words)));
            // The blame is with the first version that has a mistake.
            let mut faults = versions.iter().filter(|_| !is_sound).filter_map(|it| Some((it, read(it).err()?)));
            faults.next().into_iter().for_each(|(it, mistake)| it.document.report(mistake, &mut self.mistakes.0));
        }
    }

    pub fn additions<T: DeserializeOwned>(&mut self, name: &str) -> Vec<T> {
        let rows = self.additions.iter().filter(|(table, _)| *table == name);
        rows.filter_map(|(_, entry)| entry.read_or_report(&mut self.mistakes)).collect()
    }

    pub fn singleton<T: DeserializeOwned>(&mut self, name: &str, root: &str) -> Option<T> {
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
pub(super) fn data_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Board)
}

/// The name of every table that a data file can have.
pub(super) fn tables() -> impl Iterator<Item = &'static str> {
    data_kinds().map(Kind::word).chain(SINGLETONS).chain(ADDITIONS)
}
