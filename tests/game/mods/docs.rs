//! The pages on modding: their examples load, and neither the reference nor the vocabulary mod leaves anything out.

use std::collections::BTreeSet;
use std::fs;

use super::*;

const REFERENCE: [&str; 2] = [include_str!("../../../docs/content.md"), include_str!("../../../docs/effects.md")];

#[test]
fn every_example_loads_after_those_above_it() {
    for page in REFERENCE.into_iter().chain([include_str!("../../../docs/modding.md")]) {
        let test = TestMod(TempDir::new().unwrap());
        assert_eq!(wickward(&[&"new-mod", &test.root()]).status, Some(0));
        let examples: Vec<&str> = page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
        assert!(examples.len() >= 3);
        for (index, example) in examples.into_iter().enumerate() {
            let named = example.trim_start().lines().next().and_then(|line| line.strip_prefix("# my-mod/"));
            let usual =
                if example.contains("scene = ") { "scenario.toml".into() } else { format!("data/{index}.toml") };
            let path = named.map_or(usual, str::to_owned);
            assert_eq!(test.put(&path, example).mistakes(), "", "{example}");
            assert!(named.is_none() || !test.check().errors.contains(&path), "{example}");
        }
    }
}

fn snake_case(name: &str) -> String {
    let gapped =
        name.char_indices().flat_map(|(at, c)| (at > 0 && c.is_uppercase()).then_some('_').into_iter().chain([c]));
    gapped.collect::<String>().to_lowercase()
}

/// For each type in `source` that serde reads field by field, the words that a file can write for it.
fn vocabularies(source: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    let mut lines = source.lines();
    while let Some(derive) = lines.find(|line| line.contains("#[derive(") && line.contains("Deserialize")) {
        let end = format!("{}}}", derive.split('#').next().unwrap());
        let is_last = |line: &str| line == end || line.ends_with(");") || line.ends_with("{}");
        let body: Vec<&str> = lines.by_ref().take_while(|line| !is_last(line)).map(str::trim).collect();
        if body.iter().any(|line| line.starts_with("#[serde(") && line.contains("from = ")) {
            continue;
        }
        let (mut words, mut renamed) = (Vec::new(), None);
        for line in body.into_iter().skip_while(|line| !line.ends_with('{')).skip(1) {
            let name = line.trim_start_matches("pub(super) ").trim_start_matches("pub ");
            let name = name.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            if let Some((_, rest)) = line.split_once("rename = \"") {
                renamed = rest.split('"').next();
            } else if line == "#[serde(skip)]" {
                renamed = Some("");
            } else if !name.is_empty() {
                words.push(snake_case(renamed.take().unwrap_or(name)));
            }
        }
        words.retain(|word| !word.is_empty());
        found.push(words);
    }
    found
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().map(|file| file.unwrap().path())
}

fn all_vocabularies() -> Vec<Vec<String>> {
    let elsewhere = ["sound.rs", "scenario.rs"];
    let files = files_in("src/content/defs").filter(|path| !elsewhere.iter().any(|name| path.ends_with(name)));
    let all: Vec<Vec<String>> = files.flat_map(|path| vocabularies(&fs::read_to_string(path).unwrap())).collect();
    for known in ["lose_block", "target_poison_due", "self", "move", "unit_status_offset", "every"] {
        assert!(all.iter().flatten().any(|word| word == known), "the sources were misread: no `{known}`");
    }
    all
}

#[test]
fn one_section_of_the_reference_names_all_of_each_types_fields_or_variants() {
    for words in all_vocabularies() {
        let lacking = |section: &str| words.iter().filter(|word| !section.contains(&format!("`{word}`"))).collect();
        let fewest: Vec<&String> =
            REFERENCE.iter().flat_map(|page| page.split("\n## ")).map(lacking).min_by_key(Vec::len).unwrap();
        assert!(fewest.is_empty(), "the reference lacks {fewest:?}, of {words:?}");
    }
}

#[test]
fn the_game_and_the_vocabulary_mod_between_them_use_every_field_and_variant() {
    let mut paths: Vec<PathBuf> = files_in("assets/data").chain(files_in("tests/fixtures/vocabulary/data")).collect();
    let mut text = String::new();
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(folder) => paths.extend(folder.map(|file| file.unwrap().path())),
            Err(_) => text += &fs::read_to_string(path).unwrap(),
        }
    }
    let used: BTreeSet<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let unused: Vec<String> = all_vocabularies().into_iter().flatten().filter(|word| !used.contains(&**word)).collect();
    assert_eq!(unused, [""; 0]);
}
