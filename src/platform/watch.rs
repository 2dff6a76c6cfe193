//! Notices when files change.
//!
//! It compares sizes and times instead of listening to the system. That sees a save by rename like any other, and
//! lets `drive` know of an edit by its very next command.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MOST_LEVELS: usize = 18;

/// Every file under some paths, with its size and time of change.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Snapshot(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl Snapshot {
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let mut snapshot = Self::default();
        paths.into_iter().for_each(|path| snapshot.add(path, 0));
        snapshot.0.sort_unstable();
        snapshot
    }

    fn add(&mut self, path: &Path, level: usize) {
        let Ok(metadata) = fs::metadata(path) else { return };
        if !metadata.is_dir() {
            return self.0.push((path.to_owned(), metadata.len(), metadata.modified().ok()));
        }
        for entry in fs::read_dir(path).into_iter().flatten().flatten().filter(|_| level < MOST_LEVELS) {
            // A link to a folder could lead back up, and so multiply the walk without end.
            let linked_folder = entry.file_type().is_ok_and(|kind| kind.is_symlink()) && entry.path().is_dir();
            if !linked_folder && !entry.file_name().to_string_lossy().starts_with('.') {
                self.add(&entry.path(), level + 1);
            }
        }
    }
}
