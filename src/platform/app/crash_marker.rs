//! Notices a mod that stops the game from starting, by a crash or a hang that nothing can catch.
//!
//! While mods load, a locked file names them. A start that finds the file, with no lock on it, knows that they failed.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::platform::disk;

pub struct CrashMarker {
    path: PathBuf,
    file: File,
}

impl CrashMarker {
    /// None while another copy of the game has its own, or where the file cannot be made.
    fn open(mods_folder: &Path, create: bool) -> Option<Self> {
        let path = mods_folder.with_file_name("loading");
        disk::open_locked(&path, create).ok()?.map(|file| Self { path, file })
    }

    pub fn begin(mods_folder: &Path) -> Option<Self> {
        Self::open(mods_folder, true)
    }

    /// The mods that a start was loading when it stopped.
    pub fn failed(mods_folder: &Path) -> Vec<String> {
        let mut names = String::new();
        Self::open(mods_folder, false).iter_mut().for_each(|left| _ = left.file.read_to_string(&mut names));
        names.lines().map(str::to_owned).collect()
    }

    pub fn suspect(&mut self, mods: &[String]) {
        _ = self.file.set_len(0).and(self.file.rewind()).and(self.file.write_all(mods.join("\n").as_bytes()));
    }
}

impl Drop for CrashMarker {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            _ = fs::remove_file(&self.path);
        }
    }
}
