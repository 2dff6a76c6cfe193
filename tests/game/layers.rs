//! The layers of `docs/architecture.md`, held by reading the paths that each source file names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each layer, with the others that it may use. `driver` and `cli` may use all.
const LAYERS: [(&str, &[&str]); 6] = [
    ("content", &[]),
    ("rules", &["content"]),
    ("ui", &["content"]),
    ("bots", &["content", "rules"]),
    ("scenes", &["content", "rules", "ui", "bots"]),
    ("platform", &["content", "rules", "ui", "bots", "scenes"]),
];
const SCENES: [&str; 8] = ["battle", "encounter", "map", "menu", "new_run", "opening", "run_end", "strategy_phase"];

/// A module's path from the crate's root, such as `["rules", "run"]`.
type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// Every path in a `use`, and every other that begins with `crate` or `super`, as it is written.
    paths: Vec<Module>,
    /// The same, of the `tests` module at its end.
    test_paths: Vec<Module>,
    names_macroquad: bool,
}

struct Crate(BTreeMap<Module, File>);

impl Crate {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        sources
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let is_root = stem == "mod" || stem == "lib";
            let inner: Module = module.iter().cloned().chain((!is_root).then_some(stem)).collect();
            if path.is_dir() {
                self.add_folder(&path, &inner);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add_file(inner, &fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add_file(&mut self, module: Module, text: &str) {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        let names_macroquad = code.contains("macroquad::") || code.contains("macroquad_tiled::");
        let (code, tests) = code.split_once("\nmod tests {").unwrap_or((&code, ""));
        self.0.insert(module, File { paths: paths_in(code), test_paths: paths_in(tests), names_macroquad });
    }

    /// The file that defines what `path` names inside `from`, however it is re-exported. None for another crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Module> {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [at.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if index == 0 => return None,
                _ => {
                    let used = self.0.get(&at)?.paths.iter().find(|used| name != "*" && used.last() == Some(name));
                    let onward = used.filter(|_| at != from).map(|used| [used, &path[index + 1..]].concat());
                    return onward.map_or(Some(at.clone()), |onward| self.resolve(&at, &onward));
                }
            }
        }
        Some(at)
    }

    /// Each file with each other file that it imports.
    fn imports(&self, with_tests: bool) -> BTreeSet<(Module, Module)> {
        let mut imports = BTreeSet::new();
        for (module, file) in &self.0 {
            let tests = [module.as_slice(), &["tests".to_owned()]].concat();
            let own = file.paths.iter().map(|path| (module, path));
            for (from, path) in own.chain(file.test_paths.iter().filter(|_| with_tests).map(|path| (&tests, path))) {
                imports.extend(self.resolve(from, path).filter(|to| to != module).map(|to| (module.clone(), to)));
            }
        }
        imports
    }
}

fn paths_in(code: &str) -> Vec<Module> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = |word| {
        code.match_indices(word).map(|(at, _)| at).filter(|&at| !code[..at].ends_with(|c| is_word(c) || c == ':'))
    };
    let mut paths = Vec::new();
    for at in starts("use ") {
        let before = code[..at].rsplit('\n').next().unwrap().trim();
        if before.is_empty() || before == "pub" || (before.starts_with("pub(") && before.ends_with(')')) {
            expand(code[at + 4..].split(';').next().unwrap(), &mut paths);
        }
    }
    for at in starts("crate::").chain(starts("super::")).filter(|&at| !code[..at].ends_with("use ")) {
        let path = code[at..].split(|letter| !is_word(letter) && letter != ':').next().unwrap();
        if !code[..at].ends_with("(in ") {
            expand(path, &mut paths);
        }
    }
    paths
}

/// Spells out a tree such as `a::{b, c::{d, e}}`.
fn expand(tree: &str, paths: &mut Vec<Module>) {
    let (mut prefixes, mut path) = (Vec::<Module>::new(), Module::new());
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let written = piece.trim_end_matches(['{', '}', ',']).split_whitespace().next().unwrap_or_default();
        path.extend(written.split("::").filter(|name| !name.is_empty() && *name != "self").map(str::to_owned));
        if piece.ends_with('{') {
            prefixes.push(path.clone());
            continue;
        }
        paths.extend((!written.is_empty()).then(|| path.clone()));
        if piece.ends_with('}') {
            prefixes.pop();
        }
        path = prefixes.last().cloned().unwrap_or_default();
    }
}

fn circles(sources: &Crate) -> Vec<String> {
    let imports = sources.imports(false);
    // A folder's root and the files inside the folder are one module, and may know each other.
    let is_circle =
        |(a, b): &&(Module, Module)| a < b && !b.starts_with(a) && imports.contains(&(b.clone(), a.clone()));
    imports.iter().filter(is_circle).map(|(a, b)| format!("{} and {}", a.join("/"), b.join("/"))).collect()
}

fn trespasses(sources: &Crate) -> Vec<String> {
    let forbidden = |(from, to): &(Module, Module)| {
        let [from, to] = [from, to].map(|module| module.iter().map(String::as_str).collect::<Vec<_>>());
        match (from.as_slice(), to.as_slice()) {
            (["scenes", one, ..], ["scenes", other, ..]) => {
                one != other && SCENES.contains(one) && SCENES.contains(other)
            }
            (["content", "defs", ..], ["content", rest @ ..]) => !matches!(rest, ["defs" | "testing", ..]),
            ([layer, ..], [other, ..]) => {
                layer != other && LAYERS.iter().any(|(name, allowed)| name == layer && !allowed.contains(other))
            }
            _ => false,
        }
    };
    let imports = sources.imports(true).into_iter().filter(forbidden);
    let outside = |module: &Module| module.first().is_none_or(|layer| layer != "platform");
    let windowed = sources.0.iter().filter(|(module, file)| file.names_macroquad && outside(module));
    (imports.map(|(from, to)| format!("{} uses {}", from.join("/"), to.join("/"))))
        .chain(windowed.map(|(module, _)| format!("{} uses macroquad", module.join("/"))))
        .collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_none(trespasses(&Crate::read()));
}

#[test]
fn no_two_files_import_each_other() {
    assert_none(circles(&Crate::read()));
}

#[test]
fn a_fault_is_seen_through_lists_re_exports_and_paths_outside_a_use() {
    let mut sources = Crate(BTreeMap::new());
    for (module, text) in [
        ("rules", "pub use a::A;"),
        ("rules/a", "use super::{\n    b::{self, B},\n};\nfn f() { crate::ui::draw() }"),
        ("rules/b", "use crate::rules::A;\nuse macroquad::math;\n// crate::ui::draw"),
        ("ui", ""),
    ] {
        sources.add_file(module.split('/').map(str::to_owned).collect(), text);
    }
    assert_eq!(circles(&sources), ["rules/a and rules/b"]);
    assert_eq!(trespasses(&sources), ["rules/a uses ui", "rules/b uses macroquad"]);
}
