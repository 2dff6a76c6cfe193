//! Installing a zipped mod, and removing it.

use std::path::PathBuf;

use super::App;
use super::loading::switched_on;
use crate::content::files::{Folder, stem};
use crate::content::language;
use crate::content::manifest::Manifest;
use crate::content::mistake::{Mistake, Mistakes};
use crate::content::text::message::say;
use crate::platform::mod_store;
use crate::platform::sources::Loaded;
use crate::scenes::kept::FileKind;
use crate::scenes::mod_list::{self, ModSwitch};

/// So many of a refused mod's mistakes are shown. `check` lists them all.
const MOST_SHOWN: usize = 3;

/// A mod that has loaded together with the rest.
struct Tried {
    title: String,
    /// The list, with it switched on.
    mods: Vec<ModSwitch>,
    loaded: (Loaded, Vec<String>),
}

impl App {
    pub(super) fn choose_mod(&mut self) {
        if self.choose_file(FileKind::Mod).is_err() {
            self.game.show_mods(Err(self.game.content().words("mods-no-data").into()));
        }
    }

    /// A refusal changes nothing.
    pub(super) fn install(&mut self, file: &str, bytes: Result<Vec<u8>, String>) {
        let tried = bytes
            .map_err(|cause| Mistake::in_file(file, cause).into())
            .and_then(|bytes| self.try_and_store(file, &bytes));
        let outcome = match tried {
            Ok(Tried { title, mods, loaded: (loaded, names) }) => {
                self.game.leave_for_menu();
                self.game.change_profile(|profile| profile.mods = mods);
                self.save_settings();
                self.narrow_needs();
                self.switch_to(loaded, names);
                Ok(say!(self.game.content(), "mods-installed", name = title))
            }
            Err(Mistakes(mut mistakes)) => {
                mistakes.truncate(MOST_SHOWN);
                Err(say!(self.game.content(), "mods-refused", name = file, cause = Mistakes(mistakes)))
            }
        };
        self.loader.forget_arrival();
        self.game.show_mods(outcome);
    }

    fn try_and_store(&mut self, file: &str, bytes: &[u8]) -> Result<Tried, Mistakes> {
        let refuse = |cause: &str| Mistake::in_file(file, cause);
        let mut folder = Folder::unzip(file, bytes)?;
        let about = Manifest::of(&folder)?;
        Mistakes(language::broken_files(&folder)).into_result()?;
        let (name, path) = self.place_for(file, &about).map_err(refuse)?;
        let mut mods = self.loader.list_mods(&switched_on(self.game.profile()));
        mods.retain(|it| it.name != name);
        let (at, title) = (mods.partition_point(|it| it.name < name), mod_list::title(&name, &about));
        mods.insert(at, ModSwitch { name, on: false, about, is_zip: true });
        mod_list::switch(&mut mods, at);
        folder.label = path.to_string_lossy().into_owned();
        let label = format!("{}/", folder.label);
        let shorten = |it: Mistake| Mistake { file: it.file.replacen(&label, "", 1), ..it };
        self.loader.expect_arrival(path.clone(), folder);
        let loaded = self.loader.load(&mod_list::load_order(&mods));
        let loaded = loaded.map_err(|mistakes| Mistakes(mistakes.0.into_iter().map(shorten).collect()))?;
        let broken = loaded.0.content.broken.iter().filter(|it| it.file.starts_with(&label));
        Mistakes(broken.cloned().map(shorten).collect()).into_result()?;
        mod_store::write(&path, bytes).map_err(|cause| refuse(&cause))?;
        Ok(Tried { title, mods, loaded })
    }

    /// A new version takes the place of the old, whatever its file is called, so that saves still find it.
    fn place_for(&self, file: &str, about: &Manifest) -> Result<(String, PathBuf), &str> {
        let (content, mods) = (self.game.content(), &self.game.profile().mods);
        let older = mods.iter().find(|it| it.is_zip && !about.name.is_empty() && it.about.name == about.name);
        let own = Some(stem(file).trim_start_matches(['.', '#', '~'])).filter(|it| !it.is_empty()).unwrap_or("mod");
        let name = older.map_or(own, |older| &older.name).to_owned();
        match self.loader.find(&name) {
            Some((_, false)) => Err(content.words("mods-folder-in-the-way")),
            Some((path, true)) => Ok((name, path)),
            None => {
                let path =
                    self.loader.mods_folder.as_ref().ok_or(content.words("mods-no-data"))?.join(format!("{name}.zip"));
                Ok((name, path))
            }
        }
    }

    /// A folder may be someone's only copy of their work, so only a zip is ever removed.
    pub(super) fn remove_mod(&mut self, index: usize) {
        let Some(ModSwitch { name, about, .. }) = self.game.profile().mods.get(index).cloned() else { return };
        let Some((path, true)) = self.loader.find(&name) else { return };
        let removed = mod_store::remove(&path);
        if removed.is_ok() {
            self.game.change_profile(|profile| {
                if profile.mods[index].on {
                    mod_list::switch(&mut profile.mods, index);
                }
                profile.mods.remove(index);
            });
            self.follow_mods();
        }
        let (content, name) = (self.game.content(), mod_list::title(&name, &about));
        self.game.show_mods(match removed {
            Ok(()) => Ok(say!(content, "mods-removed", name = name)),
            Err(cause) => Err(say!(content, "mods-not-removed", name = name, cause = cause)),
        });
    }
}
