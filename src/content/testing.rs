//! Small content for tests of rules and widgets, so that balancing the game breaks none of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::Content;
use super::card::Card;
use super::files::{Bytes, Folder};
use super::id::{Id, Kind, Names};
use super::mistake::Mistakes;

pub fn folder(label: &str, files: &[(&str, &str)]) -> Folder {
    let files = files.iter().map(|&(path, text)| (path.to_owned(), Bytes::from(text.as_bytes())));
    Folder::new(label, files.collect())
}

/// `bench/`, with the game's own theme, status table and icons.
pub fn bench_folder() -> Folder {
    let mut bench = folder(
        "bench",
        &[("data/bench.toml", include_str!("bench/bench.toml")), ("maps/yard.tmx", include_str!("bench/yard.tmx"))],
    );
    let shared =
        |path: &str| matches!(path, "data/theme.toml" | "data/statuses.toml") || path.starts_with("art/icons/");
    // Named to come first, since the status table's order is the order of definition.
    let first = |path: String| path.replace("data/", "data/0-");
    bench
        .files
        .extend(Folder::built_in().files.into_iter().filter(|(path, _)| shared(path)).map(|(p, b)| (first(p), b)));
    bench
}

/// The bench, with `extra` as a mod's one data file.
pub fn try_bench(extra: &str) -> Result<Content, Mistakes> {
    Content::load(&[bench_folder(), folder("mod", &[("data/mod.toml", extra)])])
}

/// Lets through triggers that feed each other, so that tests can show that the rules end them too.
pub fn bench(extra: &str) -> Content {
    let folders = [bench_folder(), folder("mod", &[("data/mod.toml", extra)])];
    Content::assemble(&folders, &[]).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

/// The files of a folder in `tests/fixtures`, as if they lay `under` another.
pub fn fixture_files(path: &str, under: &str) -> BTreeMap<String, Bytes> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)).unwrap();
    let read =
        |file: fs::DirEntry| (format!("{under}/{}", file.file_name().display()), fs::read(file.path()).unwrap().into());
    files.map(Result::unwrap).map(read).collect()
}

/// The mod that uses every piece of the vocabulary. It loads on the bench and on the game's own content.
pub fn vocabulary_folder() -> Folder {
    let files = ["data", "maps"].into_iter().flat_map(|part| fixture_files(&format!("vocabulary/{part}"), part));
    Folder::new("vocabulary", files.collect())
}

/// The bench and the vocabulary mod, with `extra` as one more mod's data file.
pub fn vocabulary(extra: &str) -> Content {
    let folders = [bench_folder(), vocabulary_folder(), folder("mod", &[("data/mod.toml", extra)])];
    Content::load(&folders).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

pub fn shipped() -> Content {
    Content::load(&[Folder::built_in()]).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

impl Content {
    pub fn id<I: Id>(&self, name: &str) -> I {
        self.names.require(name).unwrap()
    }

    pub fn card(&self, name: &str) -> Card {
        self.names.scope(|| Card::parse(name)).unwrap()
    }
}

impl Names {
    /// In which `name` is the one id of every kind.
    pub fn one_of_each(name: &str) -> Arc<Self> {
        let mut names = Self::default();
        Kind::ALL.iter().for_each(|&kind| _ = names.declare(kind, name));
        Arc::new(names)
    }
}
