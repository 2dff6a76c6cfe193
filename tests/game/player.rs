//! A player for tests: sends `drive` commands, and reads the screen that each answer describes.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tempfile::TempDir;
use wickward::{Driver, Setup};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Screen {
    pub ok: bool,
    pub error: Option<String>,
    pub scene: String,
    pub widgets: Vec<Widget>,
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Widget {
    pub id: String,
    pub rect: [i32; 4],
    pub text: String,
    pub enabled: bool,
    pub lit: Option<bool>,
    #[serde(default)]
    pub focused: bool,
    pub text_size: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Run {
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub flame: i32,
    pub act: u32,
    pub floor: u32,
    pub deck: Vec<String>,
    pub items: Vec<String>,
    pub companions: Vec<String>,
}

impl Widget {
    pub fn centre(&self) -> (i32, i32) {
        let [x, y, w, h] = self.rect;
        (x + w / 2, y + h / 2)
    }
}

/// How many cases a seeded test runs: `sample` usually, and `full` under `scripts/soak`.
pub fn count(sample: u64, full: u64) -> u64 {
    if std::env::var_os("WICKWARD_SOAK").is_some() { full } else { sample }
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

/// Writes a file, and the folders that it lies in.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub struct Player {
    driver: Driver,
    pub screen: Screen,
    /// Holds `scenario.toml` and `mod/`, when the test wrote them.
    pub folder: TempDir,
}

impl Player {
    /// `prepare` fills in the setup, and may write files into the folder that it is given.
    pub fn with(prepare: impl FnOnce(&mut Setup, &Path)) -> Self {
        let (mut setup, folder) = (Setup::default(), TempDir::new().unwrap());
        prepare(&mut setup, folder.path());
        let mut driver = Driver::new(setup).unwrap_or_else(|mistakes| panic!("{mistakes}"));
        Self { screen: serde_json::from_str(&driver.send("look")).unwrap(), driver, folder }
    }

    /// On the menu, with every new run taking `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self::with(|setup, _| setup.seed = Some(seed))
    }

    /// In one of `tests/fixtures/scenarios`.
    pub fn in_fixture(name: &str) -> Self {
        Self::with(|setup, _| {
            (setup.seed, setup.scenario) = (Some(1), Some(fixture(&format!("scenarios/{name}.toml"))))
        })
    }

    pub fn in_scenario(scenario: &str) -> Self {
        Self::modded(&[], scenario)
    }

    /// In a scenario, with a mod made of `files`.
    pub fn modded(files: &[(&str, &str)], scenario: &str) -> Self {
        Self::with(|setup, folder| {
            files.iter().for_each(|(path, text)| write(&folder.join("mod").join(path), text));
            setup.mods.extend((!files.is_empty()).then(|| folder.join("mod")));
            write(&folder.join("scenario.toml"), scenario);
            (setup.seed, setup.scenario) = (Some(1), Some(folder.join("scenario.toml")));
        })
    }

    /// Sends a command that may fail.
    pub fn attempt(&mut self, command: &str) -> &Screen {
        self.screen = serde_json::from_str(&self.driver.send(command)).unwrap();
        &self.screen
    }

    /// Sends commands that are separated by semicolons, each of which has to succeed.
    pub fn send(&mut self, commands: &str) -> &mut Self {
        for command in commands.split(';') {
            let screen = self.attempt(command);
            assert!(screen.ok, "`{command}` in {}: {:?}", screen.scene, screen.error);
        }
        self
    }

    pub fn find(&self, id: &str) -> Option<&Widget> {
        self.screen.widgets.iter().rev().find(|widget| widget.id == id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    pub fn widget(&self, id: &str) -> &Widget {
        self.find(id).unwrap_or_else(|| panic!("there is no `{id}` in {}", self.screen.scene))
    }

    pub fn text(&self, id: &str) -> &str {
        &self.widget(id).text
    }

    pub fn enabled(&self) -> Vec<&str> {
        self.screen.widgets.iter().filter(|widget| widget.enabled).map(|widget| widget.id.as_str()).collect()
    }

    pub fn scene(&self) -> &str {
        &self.screen.scene
    }

    pub fn run(&self) -> &Run {
        self.screen.run.as_ref().expect("a run is in progress")
    }
}
