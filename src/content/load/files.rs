//! The files that content is loaded from: the built-in pack or an asset folder, with mods on top.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::{Arc, LazyLock};

use nanoserde::DeBin;

use super::mistake::Mistake;

/// The most bytes in any file that the game reads.
pub const MOST_BYTES: u64 = 8 * 1024 * 1024;

pub const MANIFEST: &str = "mod.toml";
/// The extension of a Tiled project.
pub const PROJECT: &str = "tiled-project";
/// The folders of a mod.
pub const PARTS: [&str; 6] = ["data", "text", "art", "maps", "fonts", "sounds"];
/// Deep enough for any sensible layout, and an end to a link that leads back up.
pub const MOST_FOLDER_LEVELS: usize = 16;

pub type Bytes = Arc<[u8]>;

/// What a file of a mod is to the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// If it cannot be read, that is a mistake.
    Essential,
    /// The game can do without it.
    Optional,
    /// It is not loaded.
    Stray,
}

impl Need {
    /// `path` has its part in lower case.
    pub fn of(path: &str) -> Self {
        const EXTENSIONS: [&str; 11] = ["toml", "ftl", "svg", "png", "tmx", "tmj", "json", "tsx", "tsj", "tx", "tj"];
        match (path.split_once('/').map_or("", |(part, _)| part), extension(path).as_str()) {
            ("data" | "text" | "art" | "maps", ending) if EXTENSIONS.contains(&ending) => Self::Essential,
            ("art" | "maps", "jpg" | "jpeg") | ("" | "maps", PROJECT) => Self::Optional,
            ("fonts", "ttf" | "otf") | ("sounds", "wav" | "ogg") => Self::Optional,
            _ if path == MANIFEST => Self::Optional,
            _ => Self::Stray,
        }
    }
}

/// A path inside a mod as the game spells it, whatever the letter case of its first word.
pub fn within_a_mod(path: &str) -> String {
    let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
    let known = PARTS.iter().chain([&MANIFEST]).find(|known| known.eq_ignore_ascii_case(first));
    format!("{}{rest}", known.unwrap_or(&first))
}

/// Whether it is a swap, lock or backup file, or one that a system keeps for itself.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}

/// Somewhere that a map's tilesets, templates and pictures can be read from.
pub trait Source {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable>;

    /// The path of a file that differs from this one only in letter case, if there is one.
    fn recased(&self, path: &str) -> Option<String>;

    /// The nearest Tiled project in a map's folder or above it, with its path.
    fn project(&self, map: &str) -> Option<(String, Bytes)>;

    /// Whether a picture is known to be sound.
    fn is_proven(&self, _path: &str) -> bool {
        false
    }
}

/// Finds a file as Windows and macOS do, so that a path means the same on every system.
pub struct AnyCase<'a>(pub &'a dyn Source);

impl Source for AnyCase<'_> {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable> {
        match self.0.read(path) {
            Err(Unreadable::Missing) if let Some(path) = self.recased(path) => self.0.read(&path),
            found => found,
        }
    }

    fn recased(&self, path: &str) -> Option<String> {
        self.0.recased(path)
    }

    fn project(&self, map: &str) -> Option<(String, Bytes)> {
        self.0.project(map)
    }

    fn is_proven(&self, path: &str) -> bool {
        self.0.is_proven(path)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Missing,
    Outside,
    TooLarge,
    /// In the system's own words.
    Failed(String),
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Missing => "there is no such file",
            Self::Outside => "it lies outside the asset and mod folders",
            Self::TooLarge => "the file is larger than the limit of 8 MB",
            Self::Failed(cause) => cause,
        })
    }
}

/// One folder shaped like `assets/`. Paths are relative to it and use forward slashes.
#[derive(Clone)]
pub struct Folder {
    /// How messages name the folder.
    pub label: String,
    pub files: BTreeMap<String, Bytes>,
    /// Its pictures are known to be sound, so loading need not read them through.
    pub proven: bool,
    /// Files that lie in it but are not loaded, for warnings. Only a TOML file has its bytes.
    pub strays: BTreeMap<String, Bytes>,
    /// Why each optional file that is not among `files` could not be read.
    pub unread: Vec<Mistake>,
}

/// Reads what `build.rs` wrote.
pub fn unpack(pack: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut bytes = Vec::new();
    let read = match cfg!(target_arch = "wasm32") {
        true => {
            lzma_rust2::LzmaReader::new_mem_limit(pack, u32::MAX, None).and_then(|mut it| it.read_to_end(&mut bytes))
        }
        false => flate2::bufread::DeflateDecoder::new(pack).read_to_end(&mut bytes),
    };
    let mut at = 0;
    let list =
        read.ok().and_then(|_| Vec::<(String, u32)>::de_bin(&mut at, &bytes).ok()).expect("build.rs wrote the pack");
    let next = |(name, length): (String, u32)| {
        at += length as usize;
        (name, bytes[at - length as usize..at].to_vec())
    };
    list.into_iter().map(next).collect()
}

#[cfg(packed)]
mod shipped {
    type Pack = Vec<(String, Vec<u8>)>;

    pub fn game() -> Pack {
        super::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/assets.pack")))
    }

    pub fn starter_mod() -> Pack {
        super::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/starter-mod.pack")))
    }
}

#[cfg(not(packed))]
#[path = "../../../build/assets.rs"]
mod checkout;

#[cfg(not(packed))]
mod shipped {
    use std::io;
    use std::path::Path;

    use super::checkout::{self, Pack};

    pub fn game() -> Pack {
        read(checkout::game)
    }

    pub fn starter_mod() -> Pack {
        read(checkout::starter_mod)
    }

    /// With no files there is no content to load, so the caller fails in its usual way.
    fn read(gather: fn(&Path) -> io::Result<Pack>) -> Pack {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
        let explain = |error: &_| {
            eprintln!(
                "wickward: this debug build cannot read {folder}: {error}. Build with WICKWARD_PACK=1 to move it."
            )
        };
        gather(Path::new(folder)).inspect_err(explain).unwrap_or_default()
    }
}

static BUILT_IN: LazyLock<Folder> =
    LazyLock::new(|| Folder { proven: true, ..Folder::holding("assets", shipped::game()) });

impl Folder {
    /// The assets that `build.rs` packed into the binary. A debug build reads them from its checkout, once.
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// A small working mod, with its scenarios.
    pub fn starter_mod() -> Self {
        Self::holding("starter-mod", shipped::starter_mod())
    }

    fn holding(label: &str, files: Vec<(String, Vec<u8>)>) -> Self {
        Self::new(label, files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
    }

    pub fn new(label: impl Into<String>, files: BTreeMap<String, Bytes>) -> Self {
        Self { label: label.into(), files, proven: false, strays: BTreeMap::new(), unread: Vec::new() }
    }

    /// Adds the files under `text/` that it lacks, as a folder exported by an earlier release does. Anything else that
    /// is missing may have been taken out on purpose.
    pub fn with_text_from(mut self, built_in: Self) -> Self {
        for (path, bytes) in built_in.files.into_iter().filter(|(path, _)| path.starts_with("text/")) {
            self.files.entry(path).or_insert(bytes);
        }
        self
    }

    /// Whether a file is as the game's own assets have it.
    pub(super) fn is_shipped(&self, path: &str) -> bool {
        self.proven || BUILT_IN.files.get(path) == self.files.get(path)
    }

    /// The files under `prefix` with one of `extensions`, in path order.
    pub(super) fn list<'a>(&'a self, prefix: &str, extensions: &[&str]) -> impl Iterator<Item = (&'a str, &'a Bytes)> {
        self.files
            .iter()
            .filter(move |(path, _)| path.starts_with(prefix) && extensions.contains(&extension(path).as_str()))
            .map(|(path, bytes)| (path.as_str(), bytes))
    }

    pub(super) fn describe(&self, path: &str) -> String {
        format!("{}/{path}", self.label)
    }
}

/// Folders in order; the last that has a file wins.
impl Source for &[Folder] {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable> {
        if path.starts_with("../") || is_absolute(path) {
            return Err(Unreadable::Outside);
        }
        let found = self.iter().rev().find_map(|folder| folder.files.get(path));
        found.cloned().ok_or(Unreadable::Missing)
    }

    fn recased(&self, path: &str) -> Option<String> {
        let path = path.to_lowercase();
        self.iter().rev().flat_map(|folder| folder.files.keys()).find(|known| known.to_lowercase() == path).cloned()
    }

    fn project(&self, map: &str) -> Option<(String, Bytes)> {
        let folder = self.iter().rfind(|folder| folder.files.contains_key(map)).filter(|folder| !folder.proven)?;
        let depth = |path: &str| Some(path.len() - file_name(path).len()).filter(|&end| map.starts_with(&path[..end]));
        let projects = folder.list("", &[PROJECT]).filter(|(path, _)| depth(path).is_some());
        projects.max_by_key(|(path, _)| depth(path)).map(|(path, bytes)| (path.to_owned(), bytes.clone()))
    }

    fn is_proven(&self, path: &str) -> bool {
        self.iter().rfind(|folder| folder.files.contains_key(path)).is_some_and(|folder| folder.proven)
    }
}

/// The extension in lower case, without its dot.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

/// The file's name without folder or extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A mod goes by the name of its folder or its zip.
pub fn mod_name(path: &str) -> &str {
    if extension(path) == "zip" { stem(path) } else { file_name(path) }
}

pub(super) fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.as_bytes().get(1) == Some(&b':')
}

/// The path that `relative` names when it is written inside the file `from`.
pub fn beside(from: &str, relative: &str) -> String {
    if is_absolute(relative) {
        return relative.to_owned();
    }
    let mut parts: Vec<&str> = from.split(['/', '\\']).collect();
    parts.pop();
    for part in relative.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, "" | "." | "..")) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::testing::folder;

    #[test]
    fn paths_are_relative_to_the_file_that_names_them() {
        assert_eq!(beside("maps/a.tmx", "sets/../b.tsx"), "maps/b.tsx");
        assert_eq!(beside("/s/a.toml", "..\\maps\\b.tmx"), "/maps/b.tmx");
        assert_eq!(beside("a.toml", "../b.tmx"), "../b.tmx");
        assert_eq!(beside("./a.toml", "../b.tmx"), "./../b.tmx");
    }

    #[test]
    fn only_the_text_that_a_folder_lacks_is_taken_from_the_built_in_one() {
        let built_in = folder("assets", &[("data/a.toml", "new"), ("text/en/a.ftl", "new"), ("text/en/b.ftl", "new")]);
        let completed = folder("mine", &[("text/en/a.ftl", "mine")]).with_text_from(built_in);
        assert_eq!(completed.files, folder("mine", &[("text/en/a.ftl", "mine"), ("text/en/b.ftl", "new")]).files);
    }

    #[test]
    fn assets_cannot_name_a_file_outside_their_folders() {
        let folders: &[Folder] = &[];
        for outside in ["../../secret.tsx", "/secret.tsx", "C:/secret.tsx"] {
            assert_eq!(folders.read(&beside("maps/a.tmx", outside)), Err(Unreadable::Outside));
        }
    }
}
