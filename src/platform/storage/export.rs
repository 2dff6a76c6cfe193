//! The run, the settings and the history as one file, for export and import.

use serde_json::Value;

use super::format::{self, Flaw, Preferences, Save};
use super::migration::VERSION;
use crate::content::files::{MOST_BYTES, Unreadable};
use crate::scenes::profile::Record;

const FORMAT: &str = "wickward-data";

/// Each part is stored as its own file would be, and so goes through the same migrations.
pub struct ExportFile {
    pub run: Option<Save>,
    pub preferences: Option<Preferences>,
    pub history: Vec<Record>,
}

impl ExportFile {
    /// What an export is called, unless the player names it.
    pub const STEM: &str = FORMAT;

    /// Whether a file that begins with `head` says that it is an export.
    pub fn is_announced_by(head: &[u8]) -> bool {
        head.windows(FORMAT.len()).take(64).any(|word| word == FORMAT.as_bytes())
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut data = Value::Null;
        data["run"] = self.run.as_ref().map(Save::to_json).unwrap_or_default();
        data["settings"] = self.preferences.as_ref().map(Preferences::to_json).unwrap_or_default();
        data["history"] = format::history_to_json(&self.history);
        let checksum = format::checksum(&data);
        // Spelt out, so that the file says first what it is.
        format!(r#"{{"format":"{FORMAT}","version":{VERSION},"checksum":"{checksum}","data":{data}}}"#).into_bytes()
    }

    /// A bare `run.json` is taken too, as an export with nothing else in it.
    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unreadable::TooLarge.into());
        }
        let mut file = format::parse(bytes).map_err(|flaw| match flaw {
            Flaw::Damaged if !Self::is_announced_by(bytes) => Flaw::NotAnExport,
            flaw => flaw,
        })?;
        if file.get("run").and(file.get("checksum")).is_some() {
            return Ok(Self { run: Some(Save::from_json(file)?), preferences: None, history: Vec::new() });
        }
        if file["format"] != FORMAT {
            return Err(Flaw::NotAnExport);
        }
        format::verify(&file, "data")?;
        let mut part = |name| file["data"].get_mut(name).map(Value::take).filter(|part| !part.is_null());
        Ok(Self {
            run: part("run").map(Save::from_json).transpose()?,
            preferences: part("settings").map(Preferences::from_json).transpose()?,
            history: part("history").map(format::history_from_json).transpose()?.unwrap_or_default(),
        })
    }
}
