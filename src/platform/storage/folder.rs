//! The desktop's store: files in one folder, each replaced by writing beside it and renaming.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;

use super::Store;
use crate::content::files::{Source, Unreadable};
use crate::platform::disk::Disk;

pub struct FolderStore {
    folder: PathBuf,
    /// Held from the first write on, so that only one copy of the game writes. The system lets go of it on a kill.
    lock: Option<File>,
}

impl FolderStore {
    /// Touches nothing until something is written.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, lock: None }
    }

    fn claim(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        if self.lock.is_none() {
            let file = File::options().create(true).append(true).open(self.folder.join("lock"))?;
            // A file system with no locks is still one to save on.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::Error::other("another copy of the game is saving there"));
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    fn blame(&self, error: io::Error) -> String {
        format!("{}: {error}", self.folder.display())
    }
}

impl Store for FolderStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder.join(name);
        match Disk.read(&path.to_string_lossy()) {
            Ok(bytes) => Ok(Some(bytes.to_vec())),
            Err(Unreadable::Missing) => Ok(None),
            Err(cause) => Err(format!("{}: {cause}", path.display())),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let (draft, path) = (self.folder.join(format!("{name}.tmp")), self.folder.join(name));
        let written = self.claim().and_then(|()| {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_data()?;
            fs::rename(&draft, path)
        });
        written.map_err(|error| self.blame(error))
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        match self.claim().and_then(|()| fs::remove_file(self.folder.join(name))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(self.blame(error)),
            _ => Ok(()),
        }
    }
}
