//! Keeps the run, the settings, the history and the latest records between launches.
//!
//! A [`SaveQueue`] takes jobs from the game and has the [`Vault`] carry them out on a [`Store`]. Whether a write may
//! replace a saved run is decided in `slot` alone.

mod aside;
#[cfg(not(target_arch = "wasm32"))]
pub mod exchange;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod migration;
#[cfg(not(target_arch = "wasm32"))]
pub mod mod_store;
mod queue;
mod record_file;
mod shelf;
mod slot;
#[cfg(test)]
mod tests;
mod trouble;
mod vault;

use std::collections::BTreeMap;

pub use aside::is_abandoned;
pub use export::ExportFile;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{FolderStore, replace_file};
pub use format::{Flaw, Preferences, Save};
pub use queue::SaveQueue;
pub use record_file::RecordFile;
pub use slot::{Conflict, SlotFiles};
pub use trouble::Trouble;
pub use vault::{HistoryEdit, Job, RunJob, SaveStatus, Vault};

use crate::content::files::Unreadable;

/// Named pieces of text.
pub trait Store: Send {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable>;

    fn names(&self) -> Result<Vec<String>, Trouble>;

    /// Whole or not at all: after a failure or a kill, the old bytes are still there.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble>;

    /// Removing what is not there succeeds.
    fn remove(&mut self, name: &str) -> Result<(), Trouble>;

    fn rename(&mut self, from: &str, to: &str) -> Result<(), Trouble> {
        let bytes = self.read(from).map_err(|cause| cause.to_string())?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    /// Keeps other copies of the game from writing, until [`Store::unlock`].
    fn lock(&mut self) -> Result<(), Trouble> {
        Ok(())
    }

    fn unlock(&mut self) {}
}

impl From<Unreadable> for Flaw {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

/// A stored file as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, Flaw>,
}

impl StoredFile {
    fn read(store: &dyn Store, name: &str) -> Option<Self> {
        let bytes = match store.read(name) {
            Ok(bytes) => Ok(bytes),
            Err(Unreadable::Missing) => return None,
            Err(cause) => Err(cause.into()),
        };
        Some(Self { name: name.to_owned(), bytes })
    }

    fn parsed<T>(&self, parse: impl FnOnce(&[u8]) -> Result<T, Flaw>) -> Result<T, Flaw> {
        parse(self.bytes.as_ref().map_err(Flaw::clone)?)
    }

    pub fn save(&self) -> Result<Save, Flaw> {
        self.parsed(Save::parse)
    }
}

/// Keeps nothing beyond the process.
#[derive(Clone, Default)]
pub struct MemoryStore(BTreeMap<String, Vec<u8>>);

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.0.get(name).cloned().ok_or(Unreadable::Missing)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        Ok(self.0.keys().cloned().collect())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        self.0.remove(name);
        Ok(())
    }
}
