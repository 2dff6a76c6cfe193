//! The desktop's store: files in one folder, each replaced by writing beside it and renaming.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Store, Trouble};
use crate::content::files::Unreadable;
use crate::platform::disk;

/// Another copy holds the lock for the length of one save, so a second is patience enough.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

pub struct FolderStore {
    folder: PathBuf,
    lock: Option<File>,
}

/// Writes a file whole or not at all.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    let mut file = File::create(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

impl FolderStore {
    /// Touches nothing until something is written.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, lock: None }
    }

    fn blame(&self, error: io::Error) -> Trouble {
        let words = format!("{}: {error}", self.folder.display());
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Trouble::Full(words),
            _ => Trouble::System(words),
        }
    }

    fn unless_missing<T: Default>(&self, result: io::Result<T>) -> Result<T, Trouble> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
            result => result.map_err(|error| self.blame(error)),
        }
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        disk::read(&self.folder.join(name)).map(|bytes| bytes.to_vec())
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
        self.unless_missing(fs::read_dir(&self.folder).and_then(|entries| entries.map(name).collect()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        replace_file(&self.folder.join(name), bytes).map_err(|error| self.blame(error))
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        self.unless_missing(fs::remove_file(self.folder.join(name)))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), Trouble> {
        fs::rename(self.folder.join(from), self.folder.join(to)).map_err(|error| self.blame(error))
    }

    fn lock(&mut self) -> Result<(), Trouble> {
        fs::create_dir_all(&self.folder).map_err(|error| self.blame(error))?;
        for _ in 0..LOCK_TRIES {
            self.lock = disk::open_locked(&self.folder.join("lock"), true).map_err(|error| self.blame(error))?;
            if self.lock.is_some() {
                return Ok(());
            }
            std::thread::sleep(LOCK_PAUSE);
        }
        Err(Trouble::Busy(self.folder.display().to_string()))
    }

    fn unlock(&mut self) {
        // Closing would not be enough while a child process that is just starting shares the handle.
        self.lock.take().iter().for_each(|file| _ = file.unlock());
    }
}
