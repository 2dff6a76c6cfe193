//! Where exports go and imports come from on the desktop: one folder, whose files the game lists itself.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::format::announces;
use super::{ExportFile, Flaw, RecordFile, Trouble, mod_store, replace_file};
use crate::content::Content;
use crate::content::files::extension;
use crate::platform::disk;
use crate::scenes::kept::{ExportList, FileKind};

#[derive(Default)]
pub struct FileExchange {
    folder: Option<PathBuf>,
    /// Chosen from the list or dropped on the window, and not yet read.
    picked: VecDeque<PathBuf>,
}

/// Whether a file begins as those do whose names begin with `stem`.
pub fn is_of_kind(path: &Path, stem: &str) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(128).read_to_end(&mut head)).is_ok() && announces(&head, stem)
}

pub fn read(path: &Path) -> Result<Vec<u8>, Flaw> {
    Ok(disk::read(path)?.to_vec())
}

impl FileExchange {
    pub fn through(folder: PathBuf) -> Self {
        Self { folder: Some(folder), picked: VecDeque::new() }
    }

    fn folder(&self) -> Result<&PathBuf, Trouble> {
        self.folder.as_ref().ok_or(Trouble::NoFolder)
    }

    /// Writes a file under a name that is free, and says where.
    pub fn send(&mut self, _: &Content, stem: &str, bytes: &[u8]) -> Result<String, Trouble> {
        let folder = self.folder()?;
        let numbers = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
        let mut paths = numbers.map(|number| folder.join(format!("{stem}{number}.json")));
        let path = paths.find(|path| !path.exists()).unwrap_or_default();
        let written = fs::create_dir_all(folder).and_then(|()| replace_file(&path, bytes));
        Ok(written.map(|()| path.display().to_string()).map_err(|error| format!("{}: {error}", folder.display()))?)
    }

    /// The files to choose from: those of one kind, and any that are only named so, so that the player is told what is wrong.
    pub fn browse(&mut self, kind: FileKind) -> Result<Option<ExportList>, Trouble> {
        let (folder, mut files) = (self.folder()?, Vec::new());
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let is_named = |stem| extension(&name) == "json" && (name.starts_with(stem) || is_of_kind(&path, stem));
            let fits = || match kind {
                FileKind::Export => is_named(ExportFile::STEM),
                FileKind::Record => is_named(RecordFile::STEM),
                FileKind::Mod => extension(&name) == "zip",
            };
            if path.is_file() && fits() {
                files.push((entry.metadata().and_then(|metadata| metadata.modified()).ok(), name));
            }
        }
        files.sort_unstable();
        let files = files.into_iter().rev().map(|(_, name)| name).collect();
        Ok(Some(ExportList { folder: folder.display().to_string(), files }))
    }

    pub fn pick(&mut self, name: &str) {
        self.picked.extend(self.folder.as_ref().map(|folder| folder.join(name)));
    }

    pub fn receive_drop(&mut self, path: PathBuf) {
        self.picked.push_back(path);
    }

    /// The next file that has been chosen, with its name.
    pub fn arrival(&mut self) -> Option<(String, Result<Vec<u8>, String>)> {
        let path = self.picked.pop_front()?;
        Some((path.file_name()?.to_string_lossy().into_owned(), mod_store::read(&path).map(|bytes| bytes.to_vec())))
    }
}
