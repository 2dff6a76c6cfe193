//! A game together with its files: it saves after every command, and follows edits to whatever it was loaded from.

use std::path::PathBuf;

use super::disk::{Loaded, Sources};
use super::storage::{Preferences, Store, Vault};
use super::watch::Snapshot;
use crate::content::files::Bytes;
use crate::content::mistake::Mistakes;
use crate::content::scenario::Scenario;
use crate::rules::run::ground_plan;
use crate::scenes::profile::{Chore, ModSwitch, Profile};
use crate::scenes::{Game, Seeds};
use crate::ui::input::Input;

pub struct App {
    pub game: Game,
    vault: Vault,
    /// As the command line gave them, without the data folder's mods.
    sources: Sources,
    mods_folder: Option<PathBuf>,
    /// The names of the mods in the content that is running.
    running_mods: Vec<String>,
    scenario: Option<(Scenario, Bytes)>,
    /// The files that the scenario reached for, such as its map.
    scenario_files: Vec<PathBuf>,
    seen: Snapshot,
}

/// The folders in `mods_folder`, by name. One that is switched on stays listed even when it is gone.
fn list_mods(mods_folder: Option<&PathBuf>, on: &[String]) -> Vec<ModSwitch> {
    let entries = mods_folder.and_then(|folder| std::fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let folders =
        entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<String> = folders.filter(|name| !name.starts_with('.')).chain(on.iter().cloned()).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(|name| ModSwitch { on: on.contains(&name), name }).collect()
}

fn switched_on(profile: &Profile) -> Vec<String> {
    profile.mods.iter().filter(|switch| switch.on).map(|switch| switch.name.clone()).collect()
}

/// The command line's mods come last, and so win.
fn with_mods(sources: &Sources, mods_folder: Option<&PathBuf>, on: &[String]) -> Sources {
    let kept = mods_folder.into_iter().flat_map(|folder| on.iter().map(|name| folder.join(name)));
    Sources { mods: kept.chain(sources.mods.iter().cloned()).collect(), ..sources.clone() }
}

impl App {
    pub fn start(
        sources: Sources,
        store: Box<dyn Store>,
        mods_folder: Option<PathBuf>,
        seed: Option<u64>,
    ) -> Result<Self, Mistakes> {
        let (mut vault, mut profile) = (Vault::new(store), Profile::default());
        let Preferences { settings, mods } = vault.preferences(&mut profile.notices);
        (profile.settings, profile.history) = (settings, vault.history(&mut profile.notices));
        profile.mods = list_mods(mods_folder.as_ref(), &mods);
        profile.mods_folder = mods_folder.as_ref().map(|folder| folder.display().to_string());

        let mut active = with_mods(&sources, mods_folder.as_ref(), &switched_on(&profile));
        // A broken mod in the data folder must not lock the player out of the menu that switches it off.
        let Loaded { content, scenario, scenario_files } = active.load_noting().or_else(|mistakes| {
            (profile.fault, active) = (Some(mistakes.to_string()), sources.clone());
            if mods.is_empty() { Err(mistakes) } else { sources.load_noting() }
        })?;
        let running_mods = active.mod_names();
        let own = vault.run(&content, &running_mods, &mut profile.notices);
        let seeds = Seeds { chosen: seed, entropy: super::entropy() };
        let game = Game::hosted(content, seeds, scenario.as_ref().map(|(scenario, _)| scenario), profile, own);
        let mut app = Self {
            game,
            vault,
            sources,
            mods_folder,
            running_mods,
            scenario,
            scenario_files,
            seen: Snapshot::default(),
        };
        app.seen = app.snapshot();
        Ok(app)
    }

    pub fn input(&mut self, input: Input) {
        self.game.input(input);
        self.do_chores();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.game.advance(seconds);
        self.do_chores();
    }

    pub fn settle(&mut self) {
        self.game.settle();
        self.do_chores();
    }

    fn active_sources(&self) -> Sources {
        with_mods(&self.sources, self.mods_folder.as_ref(), &switched_on(self.game.profile()))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.active_sources().watched().iter().chain(&self.scenario_files))
    }

    /// Reloads if a watched file has changed, and lists any mod that has been added.
    pub fn poll(&mut self) {
        if self.snapshot() != self.seen {
            // A failure is shown over the game.
            let _ = self.reload(false);
        }
        let mods = list_mods(self.mods_folder.as_ref(), &switched_on(self.game.profile()));
        if mods != self.game.profile().mods {
            self.game.change_profile(|profile| profile.mods = mods);
        }
    }

    /// Reads every file again. On a mistake, the content that was running goes on.
    pub fn reload(&mut self, restart: bool) -> Result<(), String> {
        self.seen = self.snapshot();
        let sources = self.active_sources();
        let result = sources
            .load_noting()
            .map_err(|mistakes| mistakes.to_string())
            .and_then(|loaded| self.adopt(loaded, sources.mod_names(), restart));
        self.game.change_profile(|profile| profile.fault = result.clone().err());
        result
    }

    fn adopt(&mut self, loaded: Loaded, mods: Vec<String>, restart: bool) -> Result<(), String> {
        let Loaded { content, scenario, scenario_files } = loaded;
        if mods != self.running_mods && self.game.run().is_none() {
            let mut notices = Vec::new();
            let own = self.vault.run(&content, &mods, &mut notices);
            self.game.switch_content(content, own);
            self.game.change_profile(|profile| profile.notices = notices);
        } else {
            let edited =
                self.scenario.as_ref().zip(scenario.as_ref()).is_some_and(|((old, old_text), (new, new_text))| {
                    let boards = old.board.zip(new.board);
                    old_text != new_text
                        || boards
                            .is_some_and(|(was, is)| ground_plan(self.game.content(), was) != ground_plan(&content, is))
                });
            let restart = scenario.as_ref().map(|(scenario, _)| scenario).filter(|_| restart || edited);
            self.game.follow_edits(content, restart)?;
        }
        (self.running_mods, self.scenario) = (mods, scenario);
        if std::mem::replace(&mut self.scenario_files, scenario_files) != self.scenario_files {
            self.seen = self.snapshot();
        }
        Ok(())
    }

    pub fn do_chores(&mut self) {
        let mut writes = Vec::new();
        for chore in self.game.take_chores() {
            let (game, profile) = (&self.game, self.game.profile());
            let preferences = Preferences { settings: profile.settings, mods: switched_on(profile) };
            match chore {
                Chore::SaveRun => writes.push(self.vault.save_run(game.content(), &self.running_mods, game.own_run())),
                Chore::Archive(record) => writes.push(self.vault.archive(record)),
                Chore::SaveSettings => writes.push(self.vault.save_preferences(&preferences)),
                Chore::SwitchMods => {
                    writes.push(self.vault.save_preferences(&preferences));
                    let _ = self.reload(false);
                }
                Chore::Restart => _ = self.reload(true),
            }
        }
        let warning = writes
            .iter()
            .find_map(|write| write.as_ref().err())
            .map(|cause| format!("Not saved, but you can play on. {cause}"));
        if !writes.is_empty() && warning != self.game.profile().warning {
            self.game.change_profile(|profile| profile.warning = warning);
        }
    }
}
