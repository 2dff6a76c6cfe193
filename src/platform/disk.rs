//! Reads asset folders, mods, maps and scenarios from the file system.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::content::Content;
use crate::content::art::Gallery;
use crate::content::files::{Bytes, Folder, MOST_BYTES, Source, Unreadable, extension};
use crate::content::mistake::{Mistake, Mistakes};
use crate::content::scenario::Scenario;

/// A browser has no files. Whatever is guarded by this is left out of its download.
pub const EXISTS: bool = !cfg!(target_arch = "wasm32");

const PARTS: [&str; 4] = ["data", "text", "art", "maps"];
const EXTENSIONS: [&str; 11] = ["toml", "ftl", "svg", "png", "tmx", "tmj", "json", "tsx", "tsj", "tx", "tj"];
/// Deep enough for any sensible layout, and an end to a link that leads back up.
const MOST_LEVELS: usize = 16;
/// How far to look outside a mod's parts for files that were meant to be in them, and how many to take.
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
}

pub fn read(path: &Path) -> Result<Bytes, Unreadable> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Unreadable::Missing,
        _ => Unreadable::Failed(error.to_string()),
    };
    if fs::metadata(path).map_err(failed)?.is_dir() {
        return Err(Unreadable::Failed("it is a folder, not a file".into()));
    }
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)).map_err(failed)?;
    if bytes.len() as u64 > MOST_BYTES { Err(Unreadable::TooLarge) } else { Ok(bytes.into()) }
}

/// Opens a file to read and write, and locks it. None if another holds it. The system lets go on a kill.
pub fn open_locked(path: &Path, create: bool) -> io::Result<Option<fs::File>> {
    // Windows cannot lock a file that is open only for appending.
    let file = fs::File::options().read(true).write(true).create(create).truncate(false).open(path)?;
    // A file system with no locks is still one to save on.
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

/// Where content comes from: the built-in assets or a folder, then mods, then perhaps a scenario.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub assets: Option<PathBuf>,
    pub mods: Vec<PathBuf>,
    pub scenario: Option<PathBuf>,
    /// Reads through even the built-in pictures.
    pub thorough: bool,
}

pub struct Loaded {
    pub content: Content,
    /// With the bytes of its file.
    pub scenario: Option<(Scenario, Bytes)>,
    /// Every file that the scenario reached for.
    pub scenario_files: Vec<PathBuf>,
}

/// Reads from the disk, and notes what was asked for.
#[derive(Default)]
struct Noting(std::cell::RefCell<Vec<PathBuf>>);

impl Source for Noting {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable> {
        self.0.borrow_mut().push(path.into());
        Disk.read(path)
    }

    fn recased(&self, path: &str) -> Option<String> {
        Disk.recased(path)
    }
}

impl Sources {
    /// A mod goes by its folder's name, so that a save does not mind where the folder is.
    pub fn mod_names(&self) -> Vec<String> {
        let name = |path: &PathBuf| {
            path.canonicalize().as_ref().unwrap_or(path).file_name().unwrap_or_default().to_string_lossy().into_owned()
        };
        self.mods.iter().map(name).collect()
    }

    /// The scenario, and the parts of each folder that are loaded.
    pub fn watched(&self) -> Vec<PathBuf> {
        let parts = self.assets.iter().chain(&self.mods).flat_map(|root| parts(root).unwrap_or_default());
        parts.map(|(_, path)| path).chain(self.scenario.clone()).collect()
    }

    pub fn load(&self) -> Result<(Content, Option<Scenario>), Mistakes> {
        self.load_noting().map(|loaded| (loaded.content, loaded.scenario.map(|(scenario, _)| scenario)))
    }

    pub fn load_noting(&self) -> Result<Loaded, Mistakes> {
        if !EXISTS {
            return Ok(Loaded {
                content: Content::load(&[Folder::built_in()])?,
                scenario: None,
                scenario_files: Vec::new(),
            });
        }
        let mut mistakes = Mistakes::default();
        let built_in = || Folder { proven: !self.thorough, ..Folder::built_in() };
        let base = match &self.assets {
            Some(root) => read_folder(root, &mut mistakes).with_text_from(built_in()),
            None => built_in(),
        };
        let folders: Vec<Folder> =
            [base].into_iter().chain(self.mods.iter().map(|root| read_mod(root, &mut mistakes))).collect();
        mistakes.into_result()?;
        let mut content = Content::load(&folders)?;
        content.note_unused(&folders);
        let source = Noting::default();
        let scenario = self.scenario.as_ref().map(|path| {
            let text = read(path).unwrap_or_default();
            Scenario::read(&source, &path.to_string_lossy(), &mut content).map(|scenario| (scenario, text))
        });
        Ok(Loaded { scenario: scenario.transpose()?, content, scenario_files: source.0.into_inner() })
    }
}

/// Reads a mod's files and pictures, only to learn whether that can be survived.
pub fn try_out(root: &Path) {
    let mistakes = &mut Mistakes::default();
    Gallery::load(&[read_folder(root, mistakes)], mistakes);
}

/// A folder's `data`, `text`, `art` and `maps`, in whatever letter case they are spelt.
fn parts(root: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let named =
        fs::read_dir(root)?.flatten().map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path()));
    Ok(named.filter(|(name, path)| PARTS.contains(&name.as_str()) && path.is_dir()).collect())
}

fn read_folder(root: &Path, mistakes: &mut Mistakes) -> Folder {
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
fn read_mod(root: &Path, mistakes: &mut Mistakes) -> Folder {
    let (mut folder, mut pending) = (read_folder(root, mistakes), vec![String::new()]);
    while let Some(prefix) = pending.pop() {
        for entry in fs::read_dir(root.join(&prefix)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let (path, Ok(kind)) = (format!("{prefix}{name}"), entry.file_type()) else { continue };
            if is_an_editors(&name) || PARTS.contains(&path.to_lowercase().as_str()) {
                continue;
            }
            if kind.is_dir() && path.split('/').count() < STRAY_LEVELS {
                pending.push(path + "/");
            } else if kind.is_file() && folder.strays.len() < MOST_STRAYS {
                let bytes = (extension(&name) == "toml").then(|| read(&entry.path()).ok());
                folder.strays.insert(path, bytes.flatten().unwrap_or_default());
            }
        }
    }
    folder
}

/// Whether it is a swap, lock or backup file.
fn is_an_editors(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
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
        let is_folder = path.is_dir();
        if !is_folder && !EXTENSIONS.contains(&extension(&relative).as_str()) {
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
        if relative.split('/').count() > MOST_LEVELS {
            return self.fail(path, format!("folders are nested more than {MOST_LEVELS} deep"));
        }
        match fs::read_dir(path) {
            Err(error) => self.fail(path, format!("the folder cannot be read: {error}")),
            Ok(entries) => {
                for entry in entries.flatten() {
                    let name = entry.file_name().to_string_lossy().into_owned();
                    if !is_an_editors(&name) {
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
