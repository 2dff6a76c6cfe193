//! Gathers the assets, the mods and a scenario, and loads them.

use std::path::{Path, PathBuf};

use super::disk::{self, Disk, EXISTS, read, read_folder};
use super::mod_store;
use crate::content::Content;
use crate::content::art::Gallery;
use crate::content::files::{Bytes, Folder, Source, Unreadable, mod_name};
use crate::content::mistake::{Mistake, Mistakes};
use crate::content::scenario::Scenario;

/// Where content comes from: the built-in assets or a folder, then mods, then perhaps a scenario.
#[derive(Clone, Default)]
pub struct Sources {
    pub assets: Option<PathBuf>,
    pub mods: Vec<PathBuf>,
    pub scenario: Option<PathBuf>,
    /// One of `mods` that is being installed, and is not stored yet.
    pub arriving: Option<(PathBuf, Folder)>,
    /// Codes, the most wanted first. With none that the content has, it is in English.
    pub languages: Vec<String>,
    /// Reads through even the built-in pictures.
    pub thorough: bool,
}

pub struct Loaded {
    pub content: Content,
    /// With the bytes of its file.
    pub scenario: Option<(Scenario, Bytes)>,
    /// Every file that the scenario reached for.
    pub scenario_files: Vec<PathBuf>,
}

/// Reads from the disk, and notes what was asked for.
#[derive(Default)]
struct Noting(std::cell::RefCell<Vec<PathBuf>>);

impl Source for Noting {
    fn read(&self, path: &str) -> Result<Bytes, Unreadable> {
        self.0.borrow_mut().push(path.into());
        Disk.read(path)
    }

    fn recased(&self, path: &str) -> Option<String> {
        Disk.recased(path)
    }

    fn project(&self, map: &str) -> Option<(String, Bytes)> {
        Disk.project(map).inspect(|(path, _)| self.0.borrow_mut().push(path.into()))
    }
}

impl Sources {
    /// A mod goes by its name, so that a save does not mind where it is.
    pub fn mod_names(&self) -> Vec<String> {
        let real = |path: &PathBuf| EXISTS.then(|| path.canonicalize().ok()).flatten().unwrap_or(path.clone());
        self.mods.iter().map(|path| mod_name(&real(path).to_string_lossy()).to_owned()).collect()
    }

    /// The scenario, and whatever is loaded of each mod.
    pub fn watched(&self) -> Vec<PathBuf> {
        let loaded = |root: &PathBuf| {
            disk::parts(root).map_or(vec![root.clone()], |parts| parts.into_iter().map(|it| it.1).collect())
        };
        self.assets.iter().chain(&self.mods).flat_map(loaded).chain(self.scenario.clone()).collect()
    }

    pub fn load(&self) -> Result<(Content, Option<Scenario>), Mistakes> {
        self.load_noting().map(|loaded| (loaded.content, loaded.scenario.map(|(scenario, _)| scenario)))
    }

    pub fn load_noting(&self) -> Result<Loaded, Mistakes> {
        let mut mistakes = Mistakes::default();
        let built_in = || Folder { proven: !self.thorough, ..Folder::built_in() };
        let base = match self.assets.as_ref().filter(|_| EXISTS) {
            Some(root) => read_folder(root, &mut mistakes).with_text_from(built_in()),
            None => built_in(),
        };
        let mods = self.mods.iter().map(|path| match &self.arriving {
            Some((its_path, folder)) if its_path == path => folder.clone(),
            _ => read_mod(path, &mut mistakes),
        });
        let folders: Vec<Folder> = [base].into_iter().chain(mods).collect();
        mistakes.into_result()?;
        let mut content = Content::load_in(&folders, &self.languages)?;
        content.note_unused(&folders);
        let source = Noting::default();
        let scenario = self.scenario.as_ref().filter(|_| EXISTS).map(|path| {
            let text = read(path).unwrap_or_default();
            Scenario::read(&source, &path.to_string_lossy(), &mut content).map(|scenario| (scenario, text))
        });
        Ok(Loaded { scenario: scenario.transpose()?, content, scenario_files: source.0.into_inner() })
    }
}

/// A folder or a zip.
pub fn read_mod(path: &Path, mistakes: &mut Mistakes) -> Folder {
    let label = path.to_string_lossy();
    if EXISTS && (path.is_dir() || (!path.exists() && !label.to_lowercase().ends_with(".zip"))) {
        return disk::read_mod(path, mistakes);
    }
    let bytes = mod_store::read(path).map_err(|cause| Mistake::in_file(&*label, cause));
    bytes.and_then(|bytes| Folder::unzip(&label, &bytes)).unwrap_or_else(|mistake| {
        mistakes.0.push(mistake);
        Folder::new(label, Default::default())
    })
}

/// Reads a mod's files and pictures, only to learn whether that can be survived.
pub fn try_out(root: &Path) {
    let mistakes = &mut Mistakes::default();
    Gallery::load(&[read_mod(root, mistakes)], mistakes);
}
