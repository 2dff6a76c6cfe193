//! A game together with its files: it saves after every command, and follows edits to whatever it was loaded from.

mod loading;
mod saving;
mod transfer;

use std::path::PathBuf;

use loading::{Library, switched_on};
use saving::Keeping;

use super::disk::{Loaded, Sources};
use super::exchange::Exchange;
use super::storage::{Order, Preferences, Store, Vault};
use crate::content::mistake::Mistakes;
use crate::scenes::kept::Request;
use crate::scenes::profile::{Chore, Profile};
use crate::scenes::{Game, Seeds};
use crate::ui::input::Input;

pub struct App {
    pub game: Game,
    pub exchange: Exchange,
    keeping: Keeping,
    library: Library,
}

impl App {
    pub fn start(
        sources: Sources,
        store: Box<dyn Store>,
        mods_folder: Option<PathBuf>,
        seed: Option<u64>,
    ) -> Result<Self, Mistakes> {
        let (vault, contents) = Vault::open(store);
        let Preferences { settings, mods } = contents.preferences;
        let mut profile =
            Profile { settings, history: contents.history, notices: contents.notices, ..Profile::default() };
        let mut keeping = Keeping::new(vault);
        let mut library = Library::new(sources, mods_folder);
        if library.list_mods_at_start(&mut profile, mods) {
            keeping.order(Order::Preferences(preferences(&profile)));
            keeping.send();
        }
        let Loaded { content, scenario, .. } = library.load_at_start(&mut profile)?;
        let seeds = Seeds { chosen: seed, entropy: super::entropy() };
        let game = Game::hosted(content, seeds, scenario.as_ref().map(|(scenario, _)| scenario), profile);
        let mut app = Self { game, exchange: Exchange::default(), keeping, library };
        app.library.scenario = scenario;
        app.take_up_at_start(contents.run);
        Ok(app)
    }

    pub fn input(&mut self, input: Input) {
        self.game.input(input);
        self.do_chores();
    }

    pub fn advance(&mut self, seconds: f32) {
        self.game.advance(seconds);
        self.keeping.advance(seconds);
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
            asked |= matches!(chore, Chore::Request(_));
            match chore {
                Chore::BeginRun => self.begin_run(),
                Chore::SaveRun => self.save_run(),
                Chore::EndRun(record) => self.end_run(record),
                Chore::Look => self.keeping.order(Order::Look),
                Chore::ListKept => self.keeping.order(Order::List),
                Chore::SaveSettings => self.save_settings(),
                Chore::SwitchMods => {
                    self.save_settings();
                    self.narrow_needs();
                    _ = self.reload(false);
                }
                Chore::Restart => _ = self.reload(true),
                Chore::Request(Request::BringBack(index)) => self.bring_back(index),
                Chore::Request(Request::Delete(index)) => self.delete_kept(index),
                Chore::Request(Request::Yield) => self.yield_to_rival(),
                Chore::Request(Request::Insist) => self.insist(),
                Chore::Request(Request::Export) => self.export_to_exchange(),
                Chore::Request(Request::ChooseImport) => self.choose_import(),
                Chore::Request(Request::Import(index)) => self.import_from_shelf(index),
            }
        }
        self.keeping.send();
        self.hear_report() | asked
    }

    fn save_settings(&mut self) {
        self.keeping.order(Order::Preferences(preferences(self.game.profile())));
    }
}

fn preferences(profile: &Profile) -> Preferences {
    Preferences { settings: profile.settings, mods: switched_on(profile) }
}
