//! Which languages the folders have under `text/`, and one language's translations of names and stories.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use toml::Spanned;

use super::document::Document;
use super::files::{Folder, extension};
use super::mistake::{Mistake, decode, did_you_mean};
use crate::content::defs::words::Phrasebook;
use crate::content::id::{Kind, Names, StatusId, Table};
use crate::content::status::StatusDef;

/// What every entry is written in, and what stands in for a message that another language lacks.
pub const ENGLISH: &str = "en";
const ALIASES: &str = "aliases";
/// Parsing takes thirty times as much memory. All of the game's own are a tenth of this.
const MOST_BYTES: usize = 2 << 20;
/// Finding the nearest spelling reads every text.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Language {
    /// The name of its folder, in lower case.
    pub code: String,
    /// What it calls itself.
    pub name: String,
}

/// The language of a file of messages or translations. Its folder is named as `es` and `pt-BR` are.
pub(super) fn of_file(path: &str) -> Option<String> {
    let (folder, _) = path.strip_prefix("text/")?.split_once('/')?;
    let code = folder.to_lowercase().replace('_', "-");
    let is_a_code = (2..=3).contains(&primary(&code).len())
        && code.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    (is_a_code && ["ftl", "toml"].contains(&&*extension(path))).then_some(code)
}

fn primary(code: &str) -> &str {
    code.split('-').next().unwrap_or(code)
}

impl Language {
    /// English first, and then by code.
    pub(super) fn all(folders: &[Folder]) -> Vec<Self> {
        let mut all = vec![Self { code: ENGLISH.into(), name: "English".into() }];
        for (path, bytes) in folders.iter().flat_map(|folder| folder.list("text/", &["ftl", "toml"])) {
            let Some(code) = of_file(path).filter(|code| code != ENGLISH) else { continue };
            let at = all.iter().skip(1).take_while(|known| known.code < code).count() + 1;
            if all.get(at).is_none_or(|known| known.code != code) {
                all.insert(at, Self { name: code.clone(), code });
            }
            let text = (extension(path) == "ftl").then(|| decode(bytes)).flatten().unwrap_or_default();
            let mut names = text.lines().filter_map(|line| line.strip_prefix("language-name")?.split_once('='));
            names.next().into_iter().for_each(|(_, name)| name.trim().clone_into(&mut all[at].name));
        }
        all
    }

    /// The one that suits a code such as `es`, `es-MX` or `es_MX.UTF-8`.
    pub fn suiting<'a>(all: &'a [Self], wish: &str) -> Option<&'a Self> {
        let wish = wish.split(['.', '@']).next().unwrap_or(wish).trim().to_lowercase().replace('_', "-");
        let find = |fits: &dyn Fn(&str) -> bool| all.iter().find(|known| fits(&known.code));
        find(&|code| code == wish).or_else(|| find(&|code| primary(code) == primary(&wish)))
    }
}

type Written = BTreeMap<String, BTreeMap<String, Spanned<Said>>>;

/// A translation, or a status's other spellings.
struct Said(Vec<String>);

impl<'de> serde::Deserialize<'de> for Said {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => Ok(Self(vec![text])),
            list => super::from_json(&list).map(Self).map_err(|_| serde::de::Error::custom("expected text in quotes")),
        }
    }
}

/// The `.toml` files of one language.
#[derive(Default)]
pub(super) struct Translation {
    pub book: Arc<Phrasebook>,
    aliases: Vec<(String, Vec<String>, Option<Mistake>)>,
    /// Where each of a mod's own translations is written.
    places: Vec<(Kind, String, Mistake)>,
}

impl Translation {
    /// A file that cannot be read is left out, and added to `broken`.
    pub fn read(folders: &[Folder], code: &str, broken: &mut Vec<Mistake>) -> Self {
        let (mut this, mut book) = (Self::default(), Phrasebook::default());
        for folder in folders {
            let files = folder.list("text/", &["toml"]).filter(|(path, _)| of_file(path).is_some_and(|it| it == code));
            for (path, bytes) in files {
                if bytes.len() > MOST_BYTES {
                    broken.push(Mistake::in_file(
                        folder.describe(path),
                        "a translation is at most 2 MB a file; split it",
                    ));
                    continue;
                }
                let is_own = !folder.is_shipped(path);
                let added = Document::read(&folder.describe(path), bytes)
                    .and_then(|document| this.add(&mut book, &document, is_own));
                broken.extend(added.err());
            }
        }
        Self { book: Arc::new(book), ..this }
    }

    fn add(&mut self, book: &mut Phrasebook, document: &Document, is_own: bool) -> Result<(), Mistake> {
        let (tables, words) = (document.parse::<Written>()?, || Kind::ALL.iter().map(|kind| kind.word()));
        if let Some(table) = tables.keys().find(|&table| table != ALIASES && words().all(|word| word != table)) {
            let cause = format!("unknown table `{table}`{}", did_you_mean(table, words().chain([ALIASES])));
            return Err(document.mistake(document.text.find(&format!("[{table}")).unwrap_or(0), cause));
        }
        for (table, rows) in tables {
            let kind = Kind::ALL.iter().copied().find(|kind| kind.word() == table);
            for (written, said) in rows {
                let (place, Said(said)) = (is_own.then(|| document.mistake_over(said.span(), "")), said.into_inner());
                let Some(kind) = kind else {
                    self.aliases.push((written, said, place));
                    continue;
                };
                self.places.extend(place.map(|place| (kind, written.clone(), place)));
                book.0.extend(said.into_iter().find(|it| !it.is_empty()).map(|said| ((kind, written), said)));
            }
        }
        Ok(())
    }

    /// Gives statuses their spellings in this language, and warns of those that are for no status.
    pub fn respell(&self, statuses: &mut Table<StatusId, StatusDef>, names: &Names) -> Vec<Mistake> {
        let mut unused = Vec::new();
        for (key, aliases, place) in &self.aliases {
            match names.require(key) {
                Ok(id) => statuses.chosen_mut(&[id]).for_each(|status| status.aliases.clone_from(aliases)),
                Err(cause) => unused.extend(place.as_ref().map(|place| place.saying(cause))),
            }
        }
        unused
    }

    /// The translations of words that are not among those `met`.
    pub fn unused(&self, met: &[(Kind, usize, String)]) -> Vec<Mistake> {
        let known: FxHashSet<(Kind, &str)> = met.iter().map(|(kind, _, words)| (*kind, words.as_str())).collect();
        let idle = self.places.iter().filter(|(kind, written, _)| !known.contains(&(*kind, written)));
        let warn = |(kind, written, place): &(Kind, String, Mistake)| {
            let hint = did_you_mean(written, met.iter().filter(|it| it.0 == *kind).map(|it| it.2.as_str()));
            place.saying(format!("it is not used: no {} has the words `{written}`{hint}", kind.word()))
        };
        idle.take(MOST_WARNINGS).map(warn).collect()
    }
}

/// Those of a mod's translations that cannot be read, in whatever language.
pub fn broken_files(folder: &Folder) -> Vec<Mistake> {
    let (folders, mut broken) = (std::slice::from_ref(folder), Vec::new());
    Language::all(folders).iter().for_each(|language| _ = Translation::read(folders, &language.code, &mut broken));
    let messages = folder.list("text/", &["ftl"]).filter(|(path, _)| of_file(path).is_some());
    broken.extend(messages.filter_map(|(path, bytes)| Document::read_messages(&folder.describe(path), bytes).err()));
    broken
}
