//! A game together with its files: it saves after every command, and follows edits to whatever it was loaded from.

#[cfg(not(target_arch = "wasm32"))]
mod crash_marker;
mod installing;
mod loading;
mod records;
mod saving;
mod transfer;

use std::path::PathBuf;

use loading::{Loader, switched_on};
use saving::Saves;

use super::exchange::FileExchange;
use super::sources::{Loaded, Sources};
use super::storage::{Job, Preferences, Store, Vault};
use crate::content::mistake::Mistakes;
use crate::content::text::message::say;
use crate::scenes::kept::{FileAction, FileKind};
use crate::scenes::profile::{Chore, Profile};
use crate::scenes::{Game, Seeds};
use crate::ui::input::Input;

pub struct App {
    pub game: Game,
    pub exchange: FileExchange,
    /// What the file that is being chosen is. One that comes unasked was dropped.
    awaited: Option<FileKind>,
    /// Text for the window to put on the clipboard.
    pub copied: Option<String>,
    saves: Saves,
    loader: Loader,
}

impl App {
    pub fn start(
        sources: Sources,
        store: Box<dyn Store>,
        mods_folder: Option<PathBuf>,
        seed: Option<u64>,
    ) -> Result<Self, Mistakes> {
        let (vault, contents) = Vault::open(store);
        let Preferences { settings, bindings, mods, language } = contents.preferences;
        let mut profile = Profile {
            settings,
            bindings,
            language,
            history: contents.history,
            today: super::today(),
            ..Profile::default()
        };
        profile.has_workshop = !sources.mods.is_empty() || sources.assets.is_some() || sources.scenario.is_some();
        let mut saves = Saves::new(vault);
        let mut loader = Loader::new(sources, mods_folder);
        loader.wish_for(profile.language.clone());
        let culprits = loader.list_mods_at_start(&mut profile, mods);
        if !culprits.is_empty() {
            saves.push(Job::Preferences(preferences(&profile)));
            saves.send();
        }
        let Loaded { content, scenario, .. } = loader.load_at_start(&mut profile)?;
        let notices = [
            contents.settings_flaw.map(|flaw| say!(content, "start-settings-file", flaw = flaw.words(&content))),
            contents.history_flaw.map(|flaw| say!(content, "start-history-past", flaw = flaw.words(&content))),
            (!culprits.is_empty()).then(|| say!(content, "start-game-stopped", names = culprits.join(", "))),
        ];
        profile.notices.splice(0..0, notices.into_iter().flatten());
        let seeds = Seeds { chosen: seed, entropy: super::entropy() };
        let game = Game::hosted(content, seeds, scenario.as_ref().map(|(scenario, _)| scenario), profile);
        let mut app = Self { game, exchange: FileExchange::default(), awaited: None, copied: None, saves, loader };
        app.loader.scenario = scenario;
        app.take_up_at_start(contents.run);
        Ok(app)
    }

    pub fn input(&mut self, input: Input) {
        self.game.input(input);
        self.do_chores();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.game.set_date(super::today());
        self.game.advance(seconds);
        self.saves.advance(seconds);
        self.import_arrival();
        self.do_chores();
    }

    /// Finishes every animation and every write, and whatever they lead to.
    pub fn settle(&mut self) {
        loop {
            self.game.settle();
            let asked = self.do_chores();
            if !(self.finish_saving() | asked) {
                break;
            }
        }
    }

    /// Says whether they may have changed the screen.
    pub fn do_chores(&mut self) -> bool {
        let mut asked = false;
        for chore in self.game.take_chores() {
            asked |= matches!(chore, Chore::File(_));
            match chore {
                Chore::BeginRun => self.begin_run(),
                Chore::SaveRun => self.save_run(),
                Chore::EndRun(record, lore) => self.end_run(record, lore),
                Chore::FetchRecord(key) => self.saves.push(Job::Fetch(key)),
                Chore::Copy(text) => self.copied = Some(text),
                Chore::Look => self.saves.push(Job::Look),
                Chore::ListKept => self.saves.push(Job::List),
                Chore::SaveSettings => self.save_settings(),
                Chore::SwitchMods => self.follow_mods(),
                Chore::SwitchLanguage => {
                    self.save_settings();
                    self.follow_language();
                }
                Chore::Restart => _ = self.reload(true),
                Chore::File(FileAction::BringBack(index)) => self.bring_back(index),
                Chore::File(FileAction::Delete(index)) => self.delete_kept(index),
                Chore::File(FileAction::OpenNewer) => self.open_newer(),
                Chore::File(FileAction::Insist) => self.insist(),
                Chore::File(FileAction::Export) => self.export_to_exchange(),
                Chore::File(FileAction::SaveRecord) => self.save_record(),
                Chore::File(FileAction::ChooseRecord) => self.choose_record(),
                Chore::File(FileAction::ChooseMod) => self.choose_mod(),
                Chore::File(FileAction::RemoveMod(index)) => self.remove_mod(index),
                Chore::File(FileAction::ChooseImport) => self.choose_import(),
                Chore::File(FileAction::Import(index)) => self.import_from_list(index),
            }
        }
        self.saves.send();
        self.hear_report() | asked
    }

    fn follow_mods(&mut self) {
        self.save_settings();
        self.narrow_needs();
        _ = self.reload(false);
    }

    fn save_settings(&mut self) {
        self.saves.push(Job::Preferences(preferences(self.game.profile())));
    }
}

fn preferences(profile: &Profile) -> Preferences {
    Preferences {
        settings: profile.settings,
        bindings: profile.bindings.clone(),
        mods: switched_on(profile),
        language: profile.language.clone(),
    }
}
