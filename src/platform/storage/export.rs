//! The run, the settings and the history as one file, for export and import.

use serde_json::Value;

use super::format::{self, Flaw, Preferences, Save};
use crate::content::files::{MOST_BYTES, Unreadable};
use crate::rules::record::Annals;

const FORMAT: &str = "wickward-data";

/// Each part is stored as its own file would be, and so goes through the same migrations.
pub struct ExportFile {
    pub run: Option<Save>,
    pub preferences: Option<Preferences>,
    pub history: Annals,
}

impl ExportFile {
    /// What an export is called, unless the player names it.
    pub const STEM: &str = FORMAT;

    pub fn bytes(&self) -> Vec<u8> {
        let mut data = Value::Null;
        data["run"] = self.run.as_ref().map(Save::to_json).unwrap_or_default();
        data["settings"] = self.preferences.as_ref().map(Preferences::to_json).unwrap_or_default();
        data["history"] = format::history_to_json(&self.history);
        format::announced(FORMAT, "data", &data)
    }

    /// A bare `run.json` is taken too, as an export with nothing else in it.
    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unreadable::TooLarge.into());
        }
        let mut file = format::parse(bytes).map_err(|flaw| match flaw {
            Flaw::Damaged if !format::announces(bytes, FORMAT) => Flaw::NotAnExport,
            flaw => flaw,
        })?;
        if file.get("run").and(file.get("checksum")).is_some() {
            return Ok(Self { run: Some(Save::from_json(file)?), preferences: None, history: Annals::default() });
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
