//! The stored files' formats, and the rule that nothing the game could not read is ever overwritten.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Store;
use crate::content::Content;
use crate::rules::run::Run;
use crate::scenes::profile::{Record, Settings};

/// Raise this with any change to what is stored, add a migration to [`open`], and keep a fixture of the old version.
const VERSION: u64 = 2;
const RUN: &str = "run";
const PREVIOUS_RUN: &str = "run.previous";
const SETTINGS: &str = "settings";
const HISTORY: &str = "history";
/// The oldest go first.
const MOST_RECORDS: usize = 500;

#[derive(Serialize, Deserialize)]
struct Save {
    mods: Vec<String>,
    /// Of `run`. A damaged number would otherwise load as a different, and perhaps impossible, run.
    checksum: String,
    run: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(flatten)]
    pub settings: Settings,
    /// The data folder's mods that are on.
    #[serde(default)]
    pub mods: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct History {
    runs: Vec<Record>,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

/// Why a stored file cannot be used.
#[derive(Debug, PartialEq)]
enum Flaw {
    Damaged,
    Newer,
    MissingMods(Vec<String>),
    /// It names content that the game does not have.
    Foreign(String),
    Unreadable(String),
}

impl Flaw {
    fn explain(&self, what: &str) -> String {
        let why = match self {
            Self::Damaged => "is damaged".to_owned(),
            Self::Newer => "is from a newer version of the game".to_owned(),
            Self::MissingMods(mods) => format!("needs a mod that is not on: {}", mods.join(", ")),
            Self::Foreign(cause) => format!("uses something that is missing: {cause}"),
            Self::Unreadable(cause) => format!("cannot be read ({cause})"),
        };
        format!("{what} {why}. It has been kept.")
    }
}

fn seal(body: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Versioned { version: VERSION, body }).expect("stored types have only text keys")
}

fn open<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    let value: Value =
        serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)).map_err(|_| Flaw::Damaged)?;
    match value.get("version").and_then(Value::as_u64) {
        // What version 1 lacks, such as the difficulty, reads as its default.
        Some(1..=VERSION) => serde_json::from_value(value).map_err(|_| Flaw::Damaged),
        Some(version) if version > VERSION => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}

/// 64-bit FNV-1a of the value's compact text, in which keys are sorted.
fn checksum(value: &Value) -> String {
    let hash = value
        .to_string()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

fn open_run(bytes: &[u8], content: &Content, mods: &[String]) -> Result<Run, Flaw> {
    let save: Save = open(bytes)?;
    let missing: Vec<String> = save.mods.into_iter().filter(|needed| !mods.contains(needed)).collect();
    if save.checksum != checksum(&save.run) {
        Err(Flaw::Damaged)
    } else if !missing.is_empty() {
        Err(Flaw::MissingMods(missing))
    } else {
        let run = content.names.scope(|| serde_json::from_value::<Run>(save.run));
        run.map(|run| run.on_firm_ground(content)).map_err(|error| Flaw::Foreign(error.to_string()))
    }
}

fn file(name: &str) -> String {
    format!("{name}.json")
}

/// Copies the file aside, as `NAME.kept-1.json` and so on, unless `ours` says that it may be replaced.
fn keep_unless(store: &mut dyn Store, name: &str, ours: impl FnOnce(&[u8]) -> bool) -> Result<(), String> {
    let Some(bytes) = store.read(&file(name))?.filter(|bytes| !ours(bytes)) else { return Ok(()) };
    for slot in (1..1_000).map(|number| file(&format!("{name}.kept-{number}"))) {
        match store.read(&slot)? {
            None => return store.write(&slot, &bytes),
            Some(kept) if kept == bytes => return Ok(()),
            Some(_) => {}
        }
    }
    Err("there are too many kept files".into())
}

pub struct Vault {
    store: Box<dyn Store>,
    /// The last good save that this game read or wrote, and its run's seed.
    last: Option<(Vec<u8>, u64)>,
}

impl Vault {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, last: None }
    }

    fn read<T>(&self, name: &str, open: impl FnOnce(Vec<u8>) -> Result<T, Flaw>) -> Result<Option<T>, Flaw> {
        self.store.read(&file(name)).map_err(Flaw::Unreadable)?.map(open).transpose()
    }

    fn read_or_default<T: DeserializeOwned + Default>(&self, name: &str, what: &str, notices: &mut Vec<String>) -> T {
        let found = self.read(name, |bytes| open(&bytes));
        found.map_err(|flaw| notices.push(flaw.explain(what))).ok().flatten().unwrap_or_default()
    }

    pub fn preferences(&self, notices: &mut Vec<String>) -> Preferences {
        self.read_or_default(SETTINGS, "The settings file", notices)
    }

    pub fn history(&self, notices: &mut Vec<String>) -> Vec<Record> {
        self.read_or_default::<History>(HISTORY, "The history of past runs", notices).runs
    }

    /// The run to continue. A damaged save falls back on the one before it.
    pub fn run(&mut self, content: &Content, mods: &[String], notices: &mut Vec<String>) -> Option<Run> {
        let read = |name| self.read(name, |bytes| Ok((open_run(&bytes, content, mods)?, bytes)));
        let found = read(RUN).unwrap_or_else(|flaw| {
            let previous = read(PREVIOUS_RUN).ok().flatten().filter(|_| flaw == Flaw::Damaged);
            let fallback = if previous.is_some() { " Continue goes back to the move before." } else { "" };
            notices.push(flaw.explain("Your saved run") + fallback);
            previous
        });
        self.last = found.as_ref().map(|(run, bytes)| (bytes.clone(), run.seed));
        found.map(|(run, _)| run)
    }

    /// A save is ours if we wrote it, or if it is the same run, carried on in another tab.
    fn keep_other_run(&mut self, content: &Content, mods: &[String]) -> Result<(), String> {
        keep_unless(&mut *self.store, RUN, |stored| {
            self.last.as_ref().is_some_and(|(bytes, seed)| {
                bytes == stored || open_run(stored, content, mods).is_ok_and(|run| run.seed == *seed)
            })
        })?;
        match self.last {
            None => keep_unless(&mut *self.store, PREVIOUS_RUN, |stored| open::<Save>(stored).is_ok()),
            Some(_) => Ok(()),
        }
    }

    /// None when there is no longer a run in progress.
    pub fn save_run(&mut self, content: &Content, mods: &[String], run: Option<&Run>) -> Result<(), String> {
        self.keep_other_run(content, mods)?;
        let Some(run) = run else {
            self.store.remove(&file(PREVIOUS_RUN))?;
            return self.store.remove(&file(RUN)).map(|()| self.last = None);
        };
        let value = content.names.scope(|| serde_json::to_value(run)).map_err(|error| error.to_string())?;
        let bytes = seal(&Save { mods: mods.to_vec(), checksum: checksum(&value), run: value });
        // The copy is a comfort, and no reason not to try the save itself.
        let copied = match &self.last {
            Some((last, _)) if *last == bytes => Ok(()),
            Some((last, seed)) if *seed == run.seed => self.store.write(&file(PREVIOUS_RUN), last),
            _ => self.store.remove(&file(PREVIOUS_RUN)),
        };
        self.store.write(&file(RUN), &bytes)?;
        self.last = Some((bytes, run.seed));
        copied
    }

    pub fn save_preferences(&mut self, preferences: &Preferences) -> Result<(), String> {
        keep_unless(&mut *self.store, SETTINGS, |stored| open::<Preferences>(stored).is_ok())?;
        self.store.write(&file(SETTINGS), &seal(preferences))
    }

    /// Adds to the history as it is stored now, which another copy of the game may have added to.
    pub fn archive(&mut self, record: Record) -> Result<(), String> {
        keep_unless(&mut *self.store, HISTORY, |stored| open::<History>(stored).is_ok())?;
        let mut runs = self.history(&mut Vec::new());
        runs.push(record);
        runs.drain(..runs.len().saturating_sub(MOST_RECORDS));
        self.store.write(&file(HISTORY), &seal(&History { runs }))
    }
}
