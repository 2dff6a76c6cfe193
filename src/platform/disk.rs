//! Reads files, and folders of assets, from the file system.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::content::files::{
    Bytes, Folder, MOST_BYTES, MOST_FOLDER_LEVELS, Need, PARTS, PROJECT, Source, Unreadable, extension, is_hidden,
    within_a_mod,
};
use crate::content::mistake::{Mistake, Mistakes};

/// A browser has no files. Whatever is guarded by this is left out of its download.
pub const EXISTS: bool = !cfg!(target_arch = "wasm32");

/// How far to look outside a mod's parts for files that were meant to be in them, and how many folders and files to take.
const STRAY_LEVELS: usize = 3;
const MOST_STRAYS: usize = 2_000;

/// Any file that the player can read.
pub struct Disk;

impl Source for Disk {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable> {
        read(Path::new(path))
    }

    fn recased(&self, path: &str) -> Option<String> {
        let mut found = PathBuf::new();
        for part in Path::new(path) {
            if found.join(part).exists() {
                found.push(part);
                continue;
            }
            let names = fs::read_dir(Path::new(".").join(&found)).ok()?.flatten().map(|entry| entry.file_name());
            let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
            found.push(names.filter(|name| folded(name) == folded(part)).min()?);
        }
        found.into_os_string().into_string().ok()
    }

    fn project(&self, map: &str) -> Option<(String, Bytes)> {
        let map = std::path::absolute(map).ok()?;
        let path = map.ancestors().skip(1).take(STRAY_LEVELS).find_map(|folder| {
            let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
            paths.filter(|path| extension(&path.to_string_lossy()) == PROJECT).max()
        })?;
        Some((path.to_string_lossy().into_owned(), read(&path).ok()?))
    }
}

pub fn read(path: &Path) -> Result<Bytes, Unreadable> {
    read_up_to(path, MOST_BYTES)
}

pub fn read_up_to(path: &Path, most: u64) -> Result<Bytes, Unreadable> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Unreadable::Missing,
        _ => Unreadable::Failed(error.to_string()),
    };
    if fs::metadata(path).map_err(failed)?.is_dir() {
        return Err(Unreadable::Failed("it is a folder, not a file".into()));
    }
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)).map_err(failed)?;
    if bytes.len() as u64 > most { Err(Unreadable::TooLarge) } else { Ok(bytes.into()) }
}

/// Opens a file to read and write, and locks it. None if another holds it. The system lets go on a kill.
pub fn open_locked(path: &Path, create: bool) -> io::Result<Option<fs::File>> {
    // Windows cannot lock a file that is open only for appending.
    let file = fs::File::options().read(true).write(true).create(create).truncate(false).open(path)?;
    // A file system with no locks is still one to save on.
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

/// What the game loads at the top of a folder, each with its name as the game spells it.
pub fn parts(root: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let named = fs::read_dir(root)?.flatten().map(|it| (within_a_mod(&it.file_name().to_string_lossy()), it.path()));
    Ok(named.filter(|(name, path)| is_a_part(name) && path.is_dir() == PARTS.contains(&name.as_str())).collect())
}

fn is_a_part(path: &str) -> bool {
    PARTS.contains(&path) || Need::of(path) != Need::Stray
}

pub fn read_folder(root: &Path, mistakes: &mut Mistakes) -> Folder {
    let label = root.to_string_lossy().trim_end_matches(['/', '\\']).to_owned();
    let mut walk =
        Walk { root: root.canonicalize().unwrap_or_default(), folder: Folder::new(label, BTreeMap::new()), mistakes };
    match parts(root) {
        Err(error) => walk.fail(root, format!("the folder cannot be read: {error}")),
        Ok(parts) => {
            if parts.is_empty() {
                walk.fail(root, "the folder holds none of `data`, `text`, `art` and `maps`".into());
            }
            parts.into_iter().for_each(|(name, path)| walk.gather(&path, name));
        }
    }
    walk.folder
}

/// The same, with what lies outside its parts.
pub fn read_mod(root: &Path, mistakes: &mut Mistakes) -> Folder {
    let (mut folder, mut pending) = (read_folder(root, mistakes), vec![String::new()]);
    for _ in 0..MOST_STRAYS {
        let Some(prefix) = pending.pop() else { break };
        for entry in fs::read_dir(root.join(&prefix)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let (path, Ok(kind)) = (format!("{prefix}{name}"), entry.file_type()) else { continue };
            if is_hidden(&name) || is_a_part(&within_a_mod(&path)) {
                continue;
            }
            if kind.is_dir() && path.split('/').count() <= STRAY_LEVELS {
                pending.push(path + "/");
            } else if kind.is_file() && folder.strays.len() < MOST_STRAYS {
                let bytes = (extension(&name) == "toml").then(|| read(&entry.path()).ok());
                folder.strays.insert(path, bytes.flatten().unwrap_or_default());
            }
        }
    }
    folder
}

struct Walk<'a> {
    root: PathBuf,
    folder: Folder,
    mistakes: &'a mut Mistakes,
}

impl Walk<'_> {
    fn fail(&mut self, path: &Path, cause: String) {
        self.mistakes.0.push(Mistake::in_file(path.to_string_lossy(), cause));
    }

    fn gather(&mut self, path: &Path, relative: String) {
        let before = self.mistakes.0.len();
        let is_optional = Need::of(&relative) == Need::Optional || matches!(relative.as_str(), "fonts" | "sounds");
        self.take(path, relative);
        if is_optional {
            self.folder.unread.extend(self.mistakes.0.drain(before..));
        }
    }

    fn take(&mut self, path: &Path, relative: String) {
        let is_folder = path.is_dir();
        if !is_folder && Need::of(&relative) == Need::Stray {
            return drop(self.folder.strays.insert(relative, Bytes::default()));
        }
        if path.canonicalize().is_ok_and(|real| !real.starts_with(&self.root)) {
            return self.fail(path, Unreadable::Outside.to_string());
        }
        if !is_folder {
            return match read(path) {
                Ok(bytes) => drop(self.folder.files.insert(relative, bytes)),
                Err(cause) => self.fail(path, cause.to_string()),
            };
        }
        if relative.split('/').count() > MOST_FOLDER_LEVELS {
            return self.fail(path, format!("folders are nested more than {MOST_FOLDER_LEVELS} deep"));
        }
        match fs::read_dir(path) {
            Err(error) => self.fail(path, format!("the folder cannot be read: {error}")),
            Ok(entries) => {
                for entry in entries.flatten() {
                    let name = entry.file_name().to_string_lossy().into_owned();
                    if !is_hidden(&name) {
                        self.gather(&entry.path(), format!("{relative}/{name}"));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::sources::Sources;

    #[test]
    fn text_files_are_read_and_watched() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("text/en")).unwrap();
        fs::write(root.path().join("text/en/rules.ftl"), "a = b").unwrap();
        let mut mistakes = Mistakes::default();
        assert!(read_folder(root.path(), &mut mistakes).files.contains_key("text/en/rules.ftl"));
        assert_eq!(mistakes, Mistakes::default());
        let sources = Sources { mods: vec![root.path().into()], ..Sources::default() };
        assert_eq!(sources.watched(), [root.path().join("text")]);
    }
}
