//! Which mods are on, and loading the content again when they or their files change.

use std::path::PathBuf;

use super::App;
use super::crash_marker::CrashMarker;
use crate::content::files::Bytes;
use crate::content::mistake::Mistakes;
use crate::content::scenario::Scenario;
use crate::platform::disk::{self, Loaded, Sources};
use crate::platform::watch::Snapshot;
use crate::rules::run::ground_plan;
use crate::scenes::profile::{ModSwitch, Profile};

pub struct Loader {
    /// As the command line gave them, without the data folder's mods.
    sources: Sources,
    mods_folder: Option<PathBuf>,
    /// The names of the mods in the content that is running.
    pub running: Vec<String>,
    pub scenario: Option<(Scenario, Bytes)>,
    /// The files that the scenario reached for, such as its map.
    scenario_files: Vec<PathBuf>,
    seen: Snapshot,
    /// From loading a mod until the game has shown a frame with it.
    marker: Option<CrashMarker>,
}

pub fn switched_on(profile: &Profile) -> Vec<String> {
    profile.mods.iter().filter(|switch| switch.on).map(|switch| switch.name.clone()).collect()
}

impl Loader {
    pub fn new(sources: Sources, mods_folder: Option<PathBuf>) -> Self {
        let (running, scenario_files) = (Vec::new(), Vec::new());
        Self { sources, mods_folder, running, scenario: None, scenario_files, seen: Snapshot::default(), marker: None }
    }

    /// A browser has none, and saying so here leaves all that reads one out of its download.
    fn mods_folder(&self) -> Option<&PathBuf> {
        self.mods_folder.as_ref().filter(|_| disk::EXISTS)
    }

    pub fn installed(&self) -> Vec<String> {
        let entries = self.mods_folder().and_then(|folder| std::fs::read_dir(folder).ok());
        let folders = entries.into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
        let names = folders.map(|entry| entry.file_name().to_string_lossy().into_owned());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    /// By name. One that is switched on stays listed even when it is gone.
    pub fn list_mods(&self, on: &[String]) -> Vec<ModSwitch> {
        let mut names = [self.installed().as_slice(), on].concat();
        names.sort_unstable();
        names.dedup();
        names.into_iter().map(|name| ModSwitch { on: on.contains(&name), name }).collect()
    }

    /// Switches off any mod that stopped the last start, and names them.
    pub fn list_mods_at_start(&self, profile: &mut Profile, mut on: Vec<String>) -> Vec<String> {
        let culprits = self.mods_folder().map(|folder| CrashMarker::failed(folder)).unwrap_or_default();
        on.retain(|name| !culprits.contains(name));
        profile.mods = self.list_mods(&on);
        profile.mods_folder = self.mods_folder().map(|folder| folder.display().to_string());
        culprits
    }

    /// The command line's mods come last, and so win.
    fn sources_with(&self, on: &[String]) -> Sources {
        let kept = self.mods_folder().into_iter().flat_map(|folder| on.iter().map(|name| folder.join(name)));
        Sources { mods: kept.chain(self.sources.mods.iter().cloned()).collect(), ..self.sources.clone() }
    }

    /// Loads with the data folder's mods that are `on`, and gives the names of all the mods in it.
    pub fn load(&mut self, on: &[String]) -> Result<(Loaded, Vec<String>), Mistakes> {
        let untried: Vec<String> = on.iter().filter(|name| !self.running.contains(name)).cloned().collect();
        if let Some(folder) = self.mods_folder().filter(|_| !untried.is_empty()).cloned() {
            self.marker = None;
            self.marker = CrashMarker::begin(&folder);
            // One at a time first, so that the blame for a crash falls on as few as it can.
            for name in untried.iter().filter(|_| untried.len() > 1) {
                self.marker.iter_mut().for_each(|marker| marker.suspect(std::slice::from_ref(name)));
                disk::try_out(&folder.join(name));
            }
            self.marker.iter_mut().for_each(|marker| marker.suspect(&untried));
        }
        let sources = self.sources_with(on);
        Ok((sources.load_noting()?, sources.mod_names()))
    }

    /// A broken mod in the data folder must not lock the player out of the menu that switches it off.
    pub fn load_at_start(&mut self, profile: &mut Profile) -> Result<Loaded, Mistakes> {
        let on = switched_on(profile);
        let (loaded, running) = self.load(&on).or_else(|mistakes| {
            profile.fault = Some(mistakes.to_string());
            if on.is_empty() { Err(mistakes) } else { self.load(&[]) }
        })?;
        (self.running, self.scenario_files) = (running, loaded.scenario_files.clone());
        self.seen = self.snapshot(&on);
        Ok(loaded)
    }

    fn snapshot(&self, on: &[String]) -> Snapshot {
        if !disk::EXISTS {
            return Snapshot::default();
        }
        Snapshot::of(self.sources_with(on).watched().iter().chain(&self.scenario_files))
    }
}

impl App {
    /// The game has shown a frame, so its mods did not stop it from starting.
    pub fn clear_mods(&mut self) {
        self.loader.marker = None;
    }

    /// Reloads if a watched file has changed, and lists any mod that has been added.
    pub fn poll(&mut self) {
        let on = switched_on(self.game.profile());
        if self.loader.snapshot(&on) != self.loader.seen {
            // A failure is shown over the game.
            let _ = self.reload(false);
        }
        let mods = self.loader.list_mods(&on);
        if mods != self.game.profile().mods {
            self.game.change_profile(|profile| profile.mods = mods);
        }
    }

    /// Reads every file again. On a mistake, the content that was running goes on.
    pub fn reload(&mut self, restart: bool) -> Result<(), String> {
        if !disk::EXISTS {
            return Ok(());
        }
        let on = switched_on(self.game.profile());
        self.loader.seen = self.loader.snapshot(&on);
        let loaded = self.loader.load(&on).map_err(|mistakes| mistakes.to_string());
        let result = loaded.and_then(|(loaded, mods)| self.adopt(loaded, mods, restart));
        self.game.change_profile(|profile| profile.fault = result.clone().err());
        result
    }

    /// Like a reload, for content that has just been loaded with the mods that are now on.
    pub(super) fn switch_to(&mut self, loaded: Loaded, mods: Vec<String>) {
        self.loader.seen = self.loader.snapshot(&switched_on(self.game.profile()));
        let fault = self.adopt(loaded, mods, false).err();
        self.game.change_profile(|profile| profile.fault = fault);
    }

    fn adopt(
        &mut self,
        Loaded { content, scenario, scenario_files }: Loaded,
        mods: Vec<String>,
        restart: bool,
    ) -> Result<(), String> {
        let switching = mods != self.loader.running && self.game.run().is_none();
        if switching {
            self.game.switch_content(content);
        } else {
            let edited = self.loader.scenario.as_ref().zip(scenario.as_ref()).is_some_and(
                |((old, old_text), (new, new_text))| {
                    let boards = old.board.zip(new.board);
                    old_text != new_text
                        || boards
                            .is_some_and(|(was, is)| ground_plan(self.game.content(), was) != ground_plan(&content, is))
                },
            );
            let restart = scenario.as_ref().map(|(scenario, _)| scenario).filter(|_| restart || edited);
            self.game.follow_edits(content, restart)?;
        }
        let loader = &mut self.loader;
        (loader.running, loader.scenario) = (mods, scenario);
        if std::mem::replace(&mut loader.scenario_files, scenario_files) != loader.scenario_files {
            loader.seen = loader.snapshot(&switched_on(self.game.profile()));
        }
        self.reopen_if_closed();
        Ok(())
    }
}
