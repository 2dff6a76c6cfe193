//! Which mods are on, and loading the content again when they or their files change.

use std::path::PathBuf;

use super::App;
#[cfg(not(target_arch = "wasm32"))]
use super::crash_marker::CrashMarker;
use crate::content::files::{Bytes, Folder, MANIFEST, mod_name};
use crate::content::manifest::Manifest;
use crate::content::mistake::Mistakes;
use crate::content::scenario::Scenario;
use crate::content::text::message::say;
use crate::platform::sources::{self, Loaded, Sources};
use crate::platform::watch::Snapshot;
#[cfg(target_arch = "wasm32")]
use crate::platform::web::crash_marker::CrashMarker;
use crate::platform::{disk, mod_store};
use crate::rules::run::ground_plan;
use crate::scenes::mod_list::{ModSwitch, load_order};
use crate::scenes::profile::Profile;

pub struct Loader {
    /// As the command line gave them, without the data folder's mods.
    sources: Sources,
    pub mods_folder: Option<PathBuf>,
    /// The installed mods, and their zips and manifests, as they were when they were last listed.
    listed: (Vec<(PathBuf, bool)>, Snapshot),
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
    load_order(&profile.mods)
}

impl Loader {
    pub fn new(sources: Sources, mods_folder: Option<PathBuf>) -> Self {
        let (running, scenario_files) = (Vec::new(), Vec::new());
        Self {
            sources,
            mods_folder,
            listed: Default::default(),
            running,
            scenario: None,
            scenario_files,
            seen: Snapshot::default(),
            marker: None,
        }
    }

    /// Unless the command line has named a language, it is this one, or else the system's.
    pub fn wish_for(&mut self, chosen: Option<String>) {
        if self.sources.languages.is_empty() {
            self.sources.languages = chosen.into_iter().chain(crate::platform::system_languages()).collect();
        }
    }

    fn installed(&self) -> Vec<(PathBuf, bool)> {
        self.mods_folder.as_deref().map(mod_store::list).unwrap_or_default()
    }

    /// Where a mod is, and whether it is a zip. A folder hides a zip of the same name.
    pub fn find(&self, name: &str) -> Option<(PathBuf, bool)> {
        let arriving = self.sources.arriving.as_ref().map(|(path, _)| (path.clone(), true));
        let all = arriving.into_iter().chain(self.installed());
        all.filter(|(path, _)| mod_name(&path.to_string_lossy()) == name).min_by_key(|(_, is_zip)| *is_zip)
    }

    /// Until it is forgotten, `folder` is loaded for the zip at `path`.
    pub fn expect_arrival(&mut self, path: PathBuf, folder: Folder) {
        self.sources.arriving = Some((path, folder));
    }

    pub fn forget_arrival(&mut self) {
        self.sources.arriving = None;
    }

    /// By name. One that is switched on stays listed even when it is gone.
    pub fn list_mods(&self, on: &[String]) -> Vec<ModSwitch> {
        let installed = self.installed().into_iter().map(|(path, _)| mod_name(&path.to_string_lossy()).to_owned());
        let mut names: Vec<String> = installed.chain(on.iter().cloned()).collect();
        names.sort_unstable();
        names.dedup();
        let switch = |name: String| {
            let found = self.find(&name);
            let about = found.as_ref().and_then(|(path, is_zip)| match is_zip {
                false if disk::EXISTS => Manifest::read("", &disk::read(&path.join(MANIFEST)).ok()?).ok(),
                _ => Manifest::of(&sources::read_mod(path, &mut Mistakes::default())).ok(),
            });
            ModSwitch {
                on: on.contains(&name),
                name,
                about: about.unwrap_or_default(),
                is_zip: found.is_some_and(|it| it.1),
            }
        };
        names.into_iter().map(switch).collect()
    }

    /// Whether the list may have changed since the last call. Making it opens every zip.
    fn has_new_mods(&mut self) -> bool {
        let installed = self.installed();
        let telling: Vec<PathBuf> =
            installed.iter().map(|(path, is_zip)| if *is_zip { path.clone() } else { path.join(MANIFEST) }).collect();
        let now = (installed, if disk::EXISTS { Snapshot::of(&telling) } else { Snapshot::default() });
        std::mem::replace(&mut self.listed, now) != self.listed
    }

    /// Switches off any mod that stopped the last start, and names them.
    pub fn list_mods_at_start(&mut self, profile: &mut Profile, mut on: Vec<String>) -> Vec<String> {
        let culprits = self.mods_folder.as_ref().map(|folder| CrashMarker::failed(folder)).unwrap_or_default();
        on.retain(|name| !culprits.contains(name));
        self.has_new_mods();
        profile.mods = self.list_mods(&on);
        profile.mods_folder = self.mods_folder.as_ref().map(|folder| folder.display().to_string());
        culprits
    }

    /// For one that is gone, where it would be.
    fn path_of(&self, name: &str) -> Option<PathBuf> {
        self.find(name).map(|(path, _)| path).or_else(|| Some(self.mods_folder.as_ref()?.join(name)))
    }

    /// The command line's mods come last, and so win.
    fn sources_with(&self, on: &[String]) -> Sources {
        let kept = on.iter().filter_map(|name| self.path_of(name));
        Sources { mods: kept.chain(self.sources.mods.iter().cloned()).collect(), ..self.sources.clone() }
    }

    /// Loads with the data folder's mods that are `on`, and gives the names of all the mods in it.
    pub fn load(&mut self, on: &[String]) -> Result<(Loaded, Vec<String>), Mistakes> {
        let untried: Vec<String> = on.iter().filter(|name| !self.running.contains(name)).cloned().collect();
        if let Some(folder) = self.mods_folder.as_ref().filter(|_| !untried.is_empty()).cloned() {
            self.marker = None;
            self.marker = CrashMarker::begin(&folder);
            // One at a time first, so that the blame for a crash falls on as few as it can.
            for name in untried.iter().filter(|_| untried.len() > 1) {
                self.marker.iter_mut().for_each(|marker| marker.suspect(std::slice::from_ref(name)));
                self.path_of(name).iter().for_each(|path| sources::try_out(path));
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
    pub fn clear_crash_marker(&mut self) {
        self.loader.marker = None;
    }

    /// Reloads if a watched file has changed, and lists any mod that has been added.
    pub fn poll(&mut self) {
        // One that is gone stays listed only while it is on.
        let is_stale = |it: &ModSwitch| {
            !it.on && self.loader.listed.0.iter().all(|(path, _)| mod_name(&path.to_string_lossy()) != it.name)
        };
        if self.game.profile().mods.iter().any(is_stale) | self.loader.has_new_mods() {
            let mods = self.loader.list_mods(&switched_on(self.game.profile()));
            self.game.change_profile(|profile| profile.mods = mods);
        }
        if self.loader.snapshot(&switched_on(self.game.profile())) != self.loader.seen {
            // A failure is shown over the game.
            let _ = self.reload(false);
        }
        if let Some(cause) = mod_store::late_failure() {
            self.game.show_mods(Err(say!(self.game.content(), "mods-not-stored", cause = cause)));
        }
    }

    /// Goes on in the language that the player has chosen, if they have.
    pub(super) fn follow_language(&mut self) {
        if let Some(code) = self.game.profile().language.clone().filter(|code| *code != self.game.content().language) {
            self.loader.sources.languages = vec![code];
            _ = self.reload(false);
        }
    }

    /// Reads every file again. On a mistake, the content that was running goes on.
    pub fn reload(&mut self, restart: bool) -> Result<(), String> {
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
