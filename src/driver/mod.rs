//! Plays the real scenes through the real input queue, by text commands. This is what `wickward drive` runs.

pub(crate) mod report;
mod request;

use std::path::PathBuf;

use request::Request;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use request::{HELP, window_size};

use crate::content::Content;
use crate::content::language::{ENGLISH, Language};
use crate::content::mistake::{Mistake, Mistakes, did_you_mean};
use crate::platform::app::App;
use crate::platform::sources::Sources;
use crate::platform::storage::MemoryStore;
use crate::platform::window::Window;
#[cfg(not(target_arch = "wasm32"))]
use crate::platform::{exchange::FileExchange, storage::FolderStore};
use crate::scenes::Game;
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Input, Key};
use crate::ui::stage::Display;

/// The step in which `wait` passes game time.
const TICK_MILLISECONDS: u32 = 20;

/// How a game starts. Each field is the command-line option of the same name.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    pub seed: Option<u64>,
    pub scenario: Option<PathBuf>,
    pub size: Option<(u32, u32)>,
    pub mods: Vec<PathBuf>,
    pub assets: Option<PathBuf>,
    /// With none, nothing is saved.
    pub data_dir: Option<PathBuf>,
    /// A code such as `es`. With none, a driver speaks English.
    pub language: Option<String>,
    /// Shows each act's opening and the hints, as the game itself does.
    pub guided: bool,
}

impl Setup {
    pub(crate) fn sources(&self) -> Sources {
        let Self { assets, mods, scenario, language, .. } = self.clone();
        Sources { assets, mods, scenario, languages: language.into_iter().collect(), ..Sources::default() }
    }

    /// Refuses a language that was asked for by name, and that `content` lacks.
    pub(crate) fn require_language(&self, content: &Content) -> Result<(), Mistakes> {
        let Some(code) = self.language.as_ref().filter(|code| Language::suiting(&content.languages, code).is_none())
        else {
            return Ok(());
        };
        let known: Vec<&str> = content.languages.iter().map(|language| language.code.as_str()).collect();
        Err(Mistake::in_file("--language", format!("there is no language `{code}`; choose from {}", known.join(", ")))
            .into())
    }

    /// The content alone, for a command that shows no screen.
    pub(crate) fn content(&self) -> Result<Content, Mistakes> {
        let (content, _) = self.sources().load()?;
        self.require_language(&content).map(|()| content)
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.size.unwrap_or((1280, 800))
    }

    pub(crate) fn start(&self) -> Result<App, Mistakes> {
        let mut app = match &self.data_dir {
            #[cfg(not(target_arch = "wasm32"))]
            Some(folder) => {
                let store = Box::new(FolderStore::new(folder.clone()));
                let mut app = App::start(self.sources(), store, Some(folder.join("mods")), self.seed)?;
                app.exchange = FileExchange::through(folder.join("exports"));
                app
            }
            _ => App::start(self.sources(), Box::new(MemoryStore::default()), None, self.seed)?,
        };
        self.require_language(app.game.content())?;
        app.game.resize(self.size().0 as f32, self.size().1 as f32);
        Ok(app)
    }
}

/// A game with no window, played one line at a time.
///
/// ```
/// let mut driver = wickward::Driver::new(wickward::Setup::default())?;
/// assert!(driver.send("click menu.new").starts_with(r#"{"ok":true,"scene":"new_run""#));
/// # Ok::<(), String>(())
/// ```
pub struct Driver {
    app: App,
    display: Display,
    /// Animations are left where they are after a command.
    is_frozen: bool,
}

impl Driver {
    /// The error has a line for each mistake in the assets, mods or scenario.
    pub fn new(setup: Setup) -> Result<Self, String> {
        let setup = Setup { language: setup.language.or(Some(ENGLISH.into())), ..setup };
        let mut app = setup.start().map_err(|mistakes| mistakes.to_string())?;
        app.game.list_everything();
        app.game.change_profile(|profile| profile.guided = setup.guided);
        app.settle();
        app.clear_crash_marker();
        Ok(Self { app, is_frozen: false, display: Display::plain(setup.size().0 as f32, setup.size().1 as f32) })
    }

    /// Carries out one command, lets animations finish, and answers with one line of JSON.
    pub fn send(&mut self, line: &str) -> String {
        self.send_with(line, None)
    }

    pub(crate) fn send_with(&mut self, line: &str, window: Option<&mut Window>) -> String {
        self.poll();
        let result = Request::parse(line).and_then(|request| self.carry_out(request, window));
        if !self.is_frozen {
            self.app.settle();
        }
        self.app.clear_crash_marker();
        report::write(&self.app.game, result.err())
    }

    /// Follows any edit to the watched files.
    pub(crate) fn poll(&mut self) {
        let edition = self.app.game.edition();
        self.app.poll();
        if edition != self.app.game.edition() {
            self.app.settle();
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn game(&self) -> &Game {
        &self.app.game
    }

    fn carry_out(&mut self, request: Request, window: Option<&mut Window>) -> Result<(), String> {
        match request {
            Request::Look => {}
            Request::Point { id, then } => {
                // A covered widget receives nothing, and nor does whatever happens to lie over it.
                if let Some(at) = self.aim_at(id)? {
                    self.app.input(Input::Move(at));
                    self.app.settle();
                    then.iter().for_each(|&input| self.app.input(input));
                }
            }
            Request::Input(input) => self.app.input(input),
            Request::Type(text) => {
                for letter in text.chars().flat_map(char::to_lowercase) {
                    self.app.input(Input::Key(Key::Char(letter)));
                    self.app.settle();
                }
            }
            Request::Wait(milliseconds) => {
                let ticks = (milliseconds / TICK_MILLISECONDS).clamp(1, 500);
                (0..ticks).for_each(|_| self.app.advance(milliseconds as f32 / ticks as f32 / 1000.0));
            }
            Request::Freeze(on) => self.is_frozen = on,
            Request::Reload => self.app.reload(false)?,
            #[cfg(not(target_arch = "wasm32"))]
            Request::Drop(path) => {
                self.app.exchange.receive_drop(path.into());
                self.app.advance(0.0);
            }
            Request::Resize(width, height) => self.display.size = point(width as f32, height as f32),
            Request::Scale(density) => self.display.density = density,
            Request::Notch(insets) => self.display.insets = insets,
            Request::Shot(path) => {
                let window = window.ok_or("`shot` needs a window; start with `wickward drive --window`")?;
                window.save_picture(path.as_ref())?;
            }
        }
        self.app.game.fit(self.display);
        Ok(())
    }

    /// The middle of a widget in window pixels, after scrolling to it. None if a modal panel covers it.
    fn aim_at(&mut self, id: &str) -> Result<Option<Point>, String> {
        let find = |game: &Game| {
            let frame = game.frame();
            frame.find(id).map(|widget| (widget.rect, widget.covered)).ok_or_else(|| {
                let known = frame.widgets.iter().map(|widget| widget.id.as_str());
                format!("no widget has the id `{id}`{}", did_you_mean(id, known))
            })
        };
        self.app.game.reveal(id);
        let (area, covered) = find(&self.app.game)?;
        Ok((!covered).then(|| self.app.game.frame().stage.to_window(area.centre())))
    }
}
