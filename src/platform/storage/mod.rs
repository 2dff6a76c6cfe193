//! Keeps the run, the settings and the history between launches.

mod folder;
#[cfg(test)]
mod tests;
mod vault;

use std::collections::BTreeMap;

pub use folder::FolderStore;
pub use vault::{Preferences, Vault};

/// Named pieces of text. Errors are in words for the player.
pub trait Store {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Whole or not at all: after a failure or a kill, the old bytes are still there.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Removing what is not there succeeds.
    fn remove(&mut self, name: &str) -> Result<(), String>;
}

/// Keeps nothing beyond the process.
#[derive(Default)]
pub struct MemoryStore(BTreeMap<String, Vec<u8>>);

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name);
        Ok(())
    }
}
