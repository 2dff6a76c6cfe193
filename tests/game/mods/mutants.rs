//! Files that are cut and mutated are refused with a message or can be played: never a panic, and never a hang.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::player::{Screen, count, fixture};

const MOST_MUTANTS: u64 = 300;
const NUMBERS: [&str; 14] =
    ["0", "1", "2", "-1", "12", "99", "255", "1000", "9999", "-9999", "32767", "65535", "4294967295", "1e30"];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    /// One of the longest stretches whose bytes all pass `test`.
    fn stretch(&mut self, bytes: &[u8], test: fn(&u8) -> bool) -> std::ops::Range<usize> {
        let starts: Vec<usize> =
            (0..bytes.len()).filter(|&at| test(&bytes[at]) && (at == 0 || !test(&bytes[at - 1]))).collect();
        let start = starts.get(self.below(starts.len())).copied().unwrap_or(0);
        start..start + bytes[start..].iter().take_while(|byte| test(byte)).count()
    }

    /// Mostly by changes that keep the syntax, since those reach the rules and the screens.
    fn mutate(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        type Test = fn(&u8) -> bool;
        let (word, line): (Test, Test) = (|byte| byte.is_ascii_alphabetic() || *byte == b'_', |byte| *byte != b'\n');
        for _ in 0..=self.below(2) {
            let at = self.below(bytes.len());
            let (place, new): (_, Vec<u8>) = match self.below(10) {
                0 => (at..bytes.len(), Vec::new()),
                1 => (at..bytes.len().min(at + 1), vec![self.below(256) as u8]),
                2 => (self.stretch(&bytes, line), Vec::new()),
                3 => (self.stretch(&bytes, line), original[self.stretch(original, line)].into()),
                4 => (self.stretch(&bytes, word), original[self.stretch(original, word)].into()),
                _ => (self.stretch(&bytes, u8::is_ascii_digit), NUMBERS[self.below(NUMBERS.len())].into()),
            };
            bytes.splice(place, new);
        }
        bytes
    }
}

fn click_about(driver: &mut Driver, dice: &mut Dice) {
    let mut command = "look".to_owned();
    for _ in 0..16 {
        let screen: Screen = serde_json::from_str(&driver.send(&command)).unwrap();
        let in_play = |id: &str| !id.starts_with("bar.") && !id.starts_with("menu.") && !id.starts_with("pile.");
        let open: Vec<_> = screen.widgets.iter().filter(|widget| widget.enabled && in_play(&widget.id)).collect();
        let any = screen.widgets.get(dice.below(screen.widgets.len())).map(|widget| format!("hover {}", widget.id));
        let click = open.get(dice.below(open.len())).map(|widget| format!("click {}", widget.id));
        command = click.filter(|_| dice.below(4) > 0).or(any).unwrap_or(command);
    }
}

/// Names the mutant when a test panics, wherever it does.
struct Witness<'a>(u64, &'a [u8]);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}:\n{}", self.0, String::from_utf8_lossy(self.1));
        }
    }
}

/// Plays mutants of `original`, saved as `path`, in each of `scenarios` by turns.
///
/// A refusal tries only the loader, so this goes on past its count until a mutant has been played.
fn survives(test: &TestMod, path: &str, original: &[u8], scenarios: &[&str]) {
    assert_eq!(test.put("scenario.toml", scenarios[0]).put(path, original).mistakes(), "");
    let mut played = false;
    for seed in 0..MOST_MUTANTS {
        if played && seed >= count(4, MOST_MUTANTS) {
            break;
        }
        let mut dice = Dice(Pcg32::seed_from_u64(seed));
        let mutant = dice.mutate(original);
        let _witness = Witness(seed, &mutant);
        match test.put("scenario.toml", scenarios[seed as usize % scenarios.len()]).put(path, &mutant).start() {
            Err(mistakes) => assert!(mistakes.lines().all(|line| line.contains(": ")), "{mistakes}"),
            Ok(mut driver) => {
                played |= mutant != original;
                click_about(&mut driver, &mut dice);
                // A process is slow to start, and the bot reads neither scenarios nor pictures.
                if seed % 3 == 0 && (path.starts_with("data/") || path.starts_with("maps/")) {
                    let seed = seed.to_string();
                    let sim =
                        wickward(&[&"sim", &"--runs=3", &"--bot=random", &"--seed", &seed, &"--mod", &test.root()]);
                    assert_eq!(sim.status, Some(0), "{}", sim.errors);
                    assert_eq!(test.check().status, Some(0));
                }
            }
        }
    }
    assert!(played, "every mutant of {path} was refused");
}

const EVERYWHERE: [&str; 5] =
    [BATTLE, SKIRMISH, "scene = 'event'\nevent = 'brazier'", "scene = 'shop'", "scene = 'map'"];

#[test]
fn data_files() {
    survives(&TestMod::new(), "data/mod.toml", DATA.as_bytes(), &EVERYWHERE);
    survives(&TestMod::new(), "data/campaign.toml", asset("data/campaign.toml").as_bytes(), &EVERYWHERE);
}

#[test]
fn themes() {
    survives(&TestMod::new(), "data/theme.toml", asset("data/theme.toml").as_bytes(), &EVERYWHERE);
}

#[test]
fn scenarios() {
    for name in ["poison-groups", "forecast", "shop-states"] {
        let text = std::fs::read_to_string(fixture(&format!("scenarios/{name}.toml"))).unwrap();
        survives(&TestMod::new(), "scenario.toml", text.replace("../maps/ford/plain.tmx", "glade").as_bytes(), &[""]);
    }
}

#[test]
fn maps_and_tilesets() {
    let skirmish = ["scene = 'skirmish'\nmap = 'glade'"];
    survives(&TestMod::new(), "maps/glade.tmx", MAP.as_bytes(), &skirmish);
    survives(&TestMod::new(), "maps/my_tiles.tsx", TILESET.as_bytes(), &skirmish);
    let test = TestMod::new();
    let ford = |name: &str| std::fs::read(fixture(&format!("maps/ford/{name}"))).unwrap();
    for name in ["ground.tsj", "ground.tsx", "ground.svg"] {
        test.put(&format!("maps/{name}"), ford(name));
    }
    survives(&test, "maps/ford.tmj", &ford("flipped.tmj"), &["scene = 'skirmish'\nmap = 'ford'"]);
}

#[test]
fn pictures() {
    survives(&TestMod::new(), "art/figures/glowworm.svg", PICTURE.as_bytes(), &[BATTLE, SKIRMISH]);
    survives(&TestMod::new(), "art/items/hot_coal.png", &png(8, 8), &[BATTLE]);
}
