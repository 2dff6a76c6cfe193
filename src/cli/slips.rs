//! One slip at a time in a working mod: each either changes nothing, or is named by `check`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::check::own_warnings;
use crate::content::Content;
use crate::content::files::{Bytes, Folder, PARTS, extension, stem};
use crate::content::id::{Id, Table};
use crate::content::mistake::Mistakes;
use crate::content::sound::Cue;
use crate::platform::disk::read_folder;
use crate::platform::sources::Sources;
use crate::rules::testing::count;

type Files = BTreeMap<String, Bytes>;

/// Both examples as one mod, and a message.
static WORKING: LazyLock<Files> = LazyLock::new(|| {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let read = |name| read_folder(&examples.join(name), &mut Mistakes::default());
    let mut files: Files =
        ["bell-ringer", "pocket-lantern"].map(read).into_iter().flat_map(|it: Folder| it.files).collect();
    files.insert("text/en/mine.ftl".into(), Bytes::from(&b"word-end-turn = Ring Off\n"[..]));
    files
});

fn rows<I: Id, T: std::fmt::Debug>(table: &Table<I, T>) -> String {
    table.iter().map(|(_, row)| format!("{row:?}")).collect()
}

/// All that the mod can make a difference to.
fn likeness(it: &Content) -> String {
    let rules =
        [rows(&it.cards), rows(&it.items), rows(&it.statuses), rows(&it.units), rows(&it.heroes), rows(&it.acts)];
    let sounds: Vec<_> = Cue::ALL.iter().map(|cue| it.sound_files.find(cue.id()).map(|it| it.1.seconds)).collect();
    let fonts = it.fonts.0.each_ref().map(|font| font.as_ref().map(|font| font.file_hash()));
    let words = it.words("word-end-turn");
    format!("{rules:?} {} {:?} {:?} {sounds:?} {fonts:?} {words}", rows(&it.boards), it.theme, it.art.fingerprints())
}

/// In each language, or None if `check` has something to say.
fn outcome(files: &Files) -> Option<[String; 2]> {
    let root = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    let sources = Sources { mods: vec![root.path().into()], ..Sources::default() };
    let (english, _) = sources.load().ok().filter(|(content, _)| content.passed_over.is_empty())?;
    let (spanish, _) = Sources { languages: vec!["es".into()], ..sources.clone() }.load().unwrap();
    own_warnings(&english, &sources).is_empty().then(|| [likeness(&english), likeness(&spanish)])
}

/// Where a file has words that mean something to the game: not prose, comments, or what Tiled writes by itself.
fn words_in(path: &str, text: &str) -> Vec<(usize, usize)> {
    let (mut words, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let key = line.split(" = ").next().unwrap_or_default();
        let is_prose = ["name", "title", "text", "about", "opening", "ending", "description", "version"].contains(&key);
        let mut at = start;
        for piece in line.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            let (word, before) = (piece.trim_end_matches(|it: char| !it.is_alphanumeric()), &text[start..at]);
            let counts = match extension(path).as_str() {
                "toml" if is_prose || path.starts_with("text/") => !before.contains(" = ") && !before.contains('#'),
                "toml" => !before.contains('#'),
                "ftl" => !before.contains('='),
                _ => {
                    let is_title = before.contains("name=\"name\"");
                    let holders = ["<property name=\"", "value=\"", "type=\"", "class=\"", "source=\""];
                    let is_a_type = line.contains("<property") && before.ends_with("type=\"");
                    let is_a_unit = line.contains("<object ") && before.ends_with("name=\"");
                    is_a_unit || (!is_title && !is_a_type && holders.iter().any(|it| before.ends_with(it)))
                }
            };
            words.extend(
                (counts && word.len() > 2 && word.starts_with(char::is_alphabetic)).then_some((at, word.len())),
            );
            at += piece.len();
        }
        start += line.len();
    }
    words
}

/// A letter left out, two swapped, a capital, or all capitals.
fn garbled(word: &str, how: usize, at: Index) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let at = at.index(letters.len() - 1);
    match how {
        0 => _ = letters.remove(at),
        1 => letters.swap(at, at + 1),
        2 => letters[0] = letters[0].to_ascii_uppercase(),
        _ => letters.iter_mut().for_each(char::make_ascii_uppercase),
    }
    letters.into_iter().collect()
}

fn moved(path: &str, how: usize, at: Index) -> String {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let moved = match how {
        0..4 => format!("{folder}/{}.{}", garbled(stem(name), how, at), extension(name)),
        4..8 if !folder.is_empty() => format!("{}/{name}", garbled(folder, how - 4, at)),
        8 => format!("{path}.txt"),
        9 => format!("{path}.{}", extension(name)),
        10 => format!("{folder}/{}.{}", stem(name), extension(name).to_uppercase()),
        11 => name.to_owned(),
        12 => format!("my-mod/{path}"),
        _ => format!("{}/{name}", at.get(&PARTS)),
    };
    moved.trim_start_matches('/').to_owned()
}

fn holds(slip: String, files: &Files) -> Result<(), TestCaseError> {
    static SOUND: LazyLock<[String; 2]> = LazyLock::new(|| outcome(&WORKING).expect("the examples have no warning"));
    prop_assert!(outcome(files).is_none_or(|likeness| likeness == *SOUND), "misread without a word: {}", slip);
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::with_cases(count(12, 1_000) as u32)
    })]

    #[test]
    fn a_word_that_is_misspelt_or_recased(file: Index, word: Index, how in 0..4usize, at: Index) {
        let is_text = |path: &&String| ["toml", "tmx", "tsx", "ftl"].contains(&&*extension(path));
        let path = *file.get(&WORKING.keys().filter(is_text).collect::<Vec<_>>());
        let mut text = String::from_utf8(WORKING[path].to_vec()).unwrap();
        let &(start, length) = word.get(&words_in(path, &text));
        let (was, is) = (text[start..][..length].to_owned(), garbled(&text[start..][..length], how, at));
        text.replace_range(start..start + length, &is);
        let mut files = WORKING.clone();
        files.insert(path.clone(), text.as_bytes().into());
        holds(format!("{was} as {is} at byte {start} of {path}"), &files)?;
    }

    #[test]
    fn a_file_that_is_renamed_or_misplaced(part: Index, file: Index, how in 0..15usize, at: Index) {
        let part = part.get(&["mod.toml", "data", "text", "art", "maps", "fonts", "sounds"]);
        let path = *file.get(&WORKING.keys().filter(|path| path.starts_with(part)).collect::<Vec<_>>());
        let (mut files, to) = (WORKING.clone(), moved(path, how, at));
        let bytes = files.remove(path).unwrap();
        files.insert(to.clone(), bytes);
        holds(format!("{path} as {to}"), &files)?;
    }
}
