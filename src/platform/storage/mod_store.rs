//! Where the desktop keeps mods: as folders and zips in the data folder's `mods`.

use std::fs;
use std::path::{Path, PathBuf};

use super::replace_file;
use crate::content::archive::{MOST_ZIP_BYTES, TOO_LARGE};
use crate::content::files::{Bytes, Unreadable, extension, is_hidden};
use crate::platform::disk;

/// Each with whether it is a zip.
pub fn list(folder: &Path) -> Vec<(PathBuf, bool)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mods = named.filter(|(name, path)| !is_hidden(name) && (path.is_dir() || extension(name) == "zip"));
    mods.map(|(_, path)| (path.clone(), !path.is_dir())).collect()
}

pub fn read(zip: &Path) -> Result<Bytes, String> {
    let explain =
        |cause: Unreadable| if cause == Unreadable::TooLarge { TOO_LARGE.to_owned() } else { cause.to_string() };
    disk::read_up_to(zip, MOST_ZIP_BYTES).map_err(explain)
}

pub fn write(zip: &Path, bytes: &[u8]) -> Result<(), String> {
    zip.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| replace_file(zip, bytes)).map_err(|it| it.to_string())
}

pub fn remove(zip: &Path) -> Result<(), String> {
    fs::remove_file(zip).map_err(|error| error.to_string())
}

/// Why a write that seemed to succeed has since failed. Here none does.
pub fn late_failure() -> Option<String> {
    None
}
