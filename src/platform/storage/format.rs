//! The stored files: JSON with a version, read as checksum, then migration, then types.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::migration::{self, Stored, VERSION};
use crate::content::mistake::decode;
use crate::content::text::message::say;
use crate::content::{self, Content};
use crate::rules::history::{History, Resumed};
use crate::rules::record::{Annals, fingerprint};
use crate::scenes::profile::Settings;
use crate::ui::bindings::{Bindings, Changes};

/// Why a stored or imported file cannot be used. It reads on from the file's name.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Damaged,
    CutShort,
    Newer,
    NotAnExport,
    NotARecord,
    MissingMods(Vec<String>),
    MissingContent(String),
    Unreadable(String),
}

impl Flaw {
    pub fn words(&self, content: &Content) -> String {
        match self {
            Self::Damaged => content.words("flaw-damaged").into(),
            Self::CutShort => content.words("flaw-damaged-cut-short").into(),
            Self::Newer => content.words("flaw-from-newer").into(),
            Self::NotAnExport => content.words("flaw-not-file").into(),
            Self::NotARecord => content.words("flaw-not-record").into(),
            Self::MissingMods(mods) => say!(content, "flaw-needs-mod-not", mods = mods.join(", ")),
            Self::MissingContent(cause) => say!(content, "flaw-uses-something-missing", cause = cause),
            Self::Unreadable(cause) => say!(content, "flaw-cannot-read", cause = cause),
        }
    }
}

/// Of the value's compact text, in which keys are sorted, so that reformatting a file does not change it.
pub(super) fn checksum(value: &Value) -> String {
    format!("{:016x}", fingerprint(value.to_string().as_bytes()))
}

/// A file that is handed to others. It is spelt out, so that it says first what it is.
pub(super) fn announced(format: &str, key: &str, value: &Value) -> Vec<u8> {
    format!(r#"{{"format":"{format}","version":{VERSION},"checksum":"{}","{key}":{value}}}"#, checksum(value)).into()
}

/// Whether a file that begins with `head` says that it is of this `format`.
pub fn announces(head: &[u8], format: &str) -> bool {
    head.windows(format.len()).take(64).any(|word| word == format.as_bytes())
}

pub(super) fn parse(bytes: &[u8]) -> Result<Value, Flaw> {
    let text = decode(bytes).ok_or(Flaw::Damaged)?;
    serde_json::from_str(&text).map_err(|error| if error.is_eof() { Flaw::CutShort } else { Flaw::Damaged })
}

pub(super) fn version(file: &Value) -> Result<u64, Flaw> {
    match file["version"].as_u64() {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(1..) => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}

/// A damaged number would otherwise load as a different, and perhaps impossible, run.
pub(super) fn verify(file: &Value, key: &str) -> Result<(), Flaw> {
    version(file)?;
    if file["checksum"] == checksum(&file[key]) { Ok(()) } else { Err(Flaw::Damaged) }
}

fn migrated(stored: Stored, mut file: Value) -> Result<Value, Flaw> {
    migration::bring_up(stored, version(&file)?, &mut file);
    Ok(file)
}

pub(super) fn typed<T: DeserializeOwned>(value: Value) -> Result<T, Flaw> {
    content::from_json(&value).map_err(|_| Flaw::Damaged)
}

/// A run in today's format. It names its content, so it can be held whichever mods are on.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// Those that it needs.
    pub mods: Vec<String>,
    run: Value,
}

impl Save {
    /// `mods` are the names of those in `content`.
    pub fn of(history: &History, content: &Content, mods: &[String]) -> Self {
        let used = if mods.is_empty() { Default::default() } else { history.run().mods_used(content) };
        Self { mods: used.into_iter().map(|index| mods[index].clone()).collect(), run: history.snapshot(content) }
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        Self::from_json(parse(bytes)?)
    }

    pub(super) fn from_json(file: Value) -> Result<Self, Flaw> {
        verify(&file, "run")?;
        let mut file = migrated(Stored::Run, file)?;
        Ok(Self { mods: typed(file["mods"].take())?, run: file["run"].take() })
    }

    pub(super) fn to_json(&self) -> Value {
        let mut file = json!({ "version": VERSION, "mods": self.mods, "checksum": checksum(&self.run) });
        file["run"] = self.run.clone();
        file
    }

    pub fn seed(&self) -> Option<u64> {
        self.run["seed"].as_u64()
    }

    /// The mods that it needs and that are not among `on`.
    pub fn lacks(&self, on: &[String]) -> Vec<String> {
        self.mods.iter().filter(|needed| !on.contains(needed)).cloned().collect()
    }

    /// The same run, making do with the mods that are `on`.
    pub fn with_only(mut self, on: &[String]) -> Self {
        self.mods.retain(|name| on.contains(name));
        self
    }

    pub fn open(&self, content: &Content, on: &[String]) -> Result<Resumed, Flaw> {
        match self.lacks(on) {
            missing if missing.is_empty() => History::resume(self.run.clone(), content).map_err(Flaw::MissingContent),
            missing => Err(Flaw::MissingMods(missing)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    pub bindings: Bindings,
    /// The data folder's mods that are on.
    pub mods: Vec<String>,
    /// None until one is chosen, which leaves it to the system.
    pub language: Option<String>,
}

impl Preferences {
    pub(super) fn from_json(file: Value) -> Result<Self, Flaw> {
        let file = migrated(Stored::Settings, file)?;
        let changes = |key: &str| file.get(key).cloned().map_or(Ok(Changes::new()), typed);
        let bindings = Bindings::changed(&[changes("keys")?, changes("buttons")?]);
        let language = file["language"].as_str().map(str::to_owned);
        Ok(Self {
            mods: file.get("mods").cloned().map_or(Ok(Vec::new()), typed)?,
            bindings,
            language,
            settings: typed(file)?,
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let mut file = json!(self.settings);
        (file["version"], file["mods"]) = (VERSION.into(), json!(self.mods));
        self.language.iter().for_each(|code| file["language"] = code.as_str().into());
        // Only the bindings that differ from the usual ones are stored.
        for (key, changes) in
            ["keys", "buttons"].into_iter().zip(self.bindings.changes()).filter(|(_, it)| !it.is_empty())
        {
            file[key] = json!(changes);
        }
        file
    }
}

pub(super) fn history_from_json(file: Value) -> Result<Annals, Flaw> {
    let mut annals: Annals = typed(migrated(Stored::History, file)?)?;
    annals.learn_from_old_runs();
    Ok(annals)
}

pub(super) fn history_to_json(annals: &Annals) -> Value {
    let mut file = json!(annals);
    file["version"] = VERSION.into();
    file
}
