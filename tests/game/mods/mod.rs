//! Mods, from `new-mod` to play, and the test mod that the other files change.

mod commands;
mod docs;
mod examples;
mod media;
mod mistakes;
mod mutants;
mod patches;
mod playing;
mod unused;
mod workshop;
mod zips;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use wickward::{Driver, Setup};

use crate::player::{Player, write};

const DATA: &str = include_str!("glowworm.toml");
static MAP: LazyLock<String> = LazyLock::new(|| asset("starter-mod/maps/my_glade.tmx"));
static TILESET: LazyLock<String> = LazyLock::new(|| asset("starter-mod/maps/my_tiles.tsx"));
static PICTURE: LazyLock<String> = LazyLock::new(|| asset("starter-mod/maps/my_tiles.svg"));

const BATTLE: &str = "scene = 'battle'\n[player]\nhp = 50\ndeck = ['defend']\nitems = ['hot_coal']\n\
                      hand = ['singe', 'singe', 'singe+']\n[[enemies]]\nid = 'glowworm'\n";
const SKIRMISH: &str = "scene = 'skirmish'\nmap = 'glade'\n[player]\nitems = []\ncompanions = []\nhand = ['singe']\n\
                        [[units]]\nside = 'player'\nid = 'warden'\nat = [6, 2]\n";

/// Read as the test runs, so that editing an asset compiles nothing.
fn asset(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path)).unwrap()
}

fn example(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(path)
}

struct Answer {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn wickward(arguments: &[&dyn AsRef<OsStr>]) -> Answer {
    let output = Command::new(env!("CARGO_BIN_EXE_wickward")).args(arguments).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\\', "/");
    Answer { status: output.status.code(), out: text(&output.stdout), errors: text(&output.stderr) }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    resvg::tiny_skia::Pixmap::new(width, height).unwrap().encode_png().unwrap()
}

/// A mod on disk with one of everything, and no warning.
struct TestMod(TempDir);

impl TestMod {
    fn new() -> Self {
        let test = Self(TempDir::new().unwrap());
        test.put("data/mod.toml", DATA).put("maps/glade.tmx", MAP.replacen("skeleton", "glowworm", 1));
        test.put("maps/my_tiles.tsx", &*TILESET).put("maps/my_tiles.svg", &*PICTURE).put("scenario.toml", BATTLE);
        for picture in ["cards/singe", "icons/singed", "figures/glowworm", "events/brazier"] {
            test.put(&format!("art/{picture}.svg"), &*PICTURE);
        }
        test.put("art/items/hot_coal.png", png(8, 8));
        test
    }

    fn root(&self) -> PathBuf {
        self.0.path().join("mod")
    }

    fn put(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        write(&self.root().join(path), bytes);
        self
    }

    fn fill_in(&self, setup: &mut Setup) {
        setup.mods.push(self.root());
        (setup.seed, setup.scenario) = (Some(1), Some(self.root().join("scenario.toml")));
    }

    fn start(&self) -> Result<Driver, String> {
        let mut setup = Setup::default();
        self.fill_in(&mut setup);
        Driver::new(setup)
    }

    /// With paths relative to the mod.
    fn mistakes(&self) -> String {
        relative(&self.start().err().unwrap_or_default(), &self.root())
    }

    fn play(&self, scenario: &str) -> Player {
        self.put("scenario.toml", scenario);
        Player::with(|setup, _| self.fill_in(setup))
    }

    fn check(&self) -> Answer {
        let answer = wickward(&[&"check", &self.root()]);
        Answer { errors: relative(&answer.errors, &self.root()), ..answer }
    }
}

fn relative(text: &str, root: &Path) -> String {
    text.replace('\\', "/").replace(&format!("{}/", root.display()).replace('\\', "/"), "")
}

/// The line of `text` on which `part` first stands.
fn line_of(text: &str, part: &str) -> usize {
    text[..text.find(part).unwrap()].matches('\n').count() + 1
}
