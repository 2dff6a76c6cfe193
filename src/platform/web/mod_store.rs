//! Where a browser keeps mods: as zips in IndexedDB, so that they take none of the room that saves need.

use std::path::{Path, PathBuf};

use super::page;
pub use super::page::mod_failure as late_failure;
use crate::content::files::{Bytes, Unreadable};

fn name(zip: &Path) -> &str {
    zip.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub fn list(folder: &Path) -> Vec<(PathBuf, bool)> {
    page::mod_names().iter().map(|name| (folder.join(name), true)).collect()
}

pub fn read(zip: &Path) -> Result<Bytes, String> {
    page::read_mod(name(zip)).map(Bytes::from).ok_or_else(|| Unreadable::Missing.to_string())
}

pub fn write(zip: &Path, bytes: &[u8]) -> Result<(), String> {
    page::write_mod(name(zip), bytes);
    Ok(())
}

pub fn remove(zip: &Path) -> Result<(), String> {
    page::write_mod(name(zip), &[]);
    Ok(())
}
