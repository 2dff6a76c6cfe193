//! Plays the real scenes through the real input queue, by text commands. This is what `wickward drive` runs.

mod report;
mod request;

use std::path::PathBuf;

use request::Request;
pub(crate) use request::{HELP, window_size};

use crate::content::mistake::{Mistakes, did_you_mean};
use crate::platform::disk::Sources;
use crate::platform::window::Window;
use crate::scenes::{Game, Seeds};
use crate::ui::geometry::Point;
use crate::ui::input::{Input, Key};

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
}

impl Setup {
    pub(crate) fn sources(&self) -> Sources {
        Sources { assets: self.assets.clone(), mods: self.mods.clone(), scenario: self.scenario.clone() }
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.size.unwrap_or((1280, 800))
    }

    pub(crate) fn start(&self) -> Result<Game, Mistakes> {
        let (content, scenario) = self.sources().load()?;
        let seeds = Seeds { chosen: self.seed, entropy: crate::platform::entropy() };
        let mut game = Game::new(content, seeds, scenario.as_ref());
        game.resize(self.size().0 as f32, self.size().1 as f32);
        Ok(game)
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
    game: Game,
    sources: Sources,
}

impl Driver {
    /// The error has a line for each mistake in the assets, mods or scenario.
    pub fn new(setup: Setup) -> Result<Self, String> {
        let mut game = setup.start().map_err(|mistakes| mistakes.to_string())?;
        game.list_everything();
        game.settle();
        Ok(Self { game, sources: setup.sources() })
    }

    /// Carries out one command, lets animations finish, and answers with one line of JSON.
    pub fn send(&mut self, line: &str) -> String {
        self.send_with(line, None)
    }

    pub(crate) fn send_with(&mut self, line: &str, window: Option<&mut Window>) -> String {
        let result = Request::parse(line).and_then(|request| self.carry_out(request, window));
        self.game.settle();
        report::write(&self.game, result.err())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    fn carry_out(&mut self, request: Request, window: Option<&mut Window>) -> Result<(), String> {
        match request {
            Request::Look => {}
            Request::Point { id, then } => {
                // A covered widget receives nothing, and nor does whatever happens to lie over it.
                if let Some(at) = self.aim_at(id)? {
                    self.game.input(Input::Move(at));
                    self.game.settle();
                    then.iter().for_each(|&input| self.game.input(input));
                }
            }
            Request::Input(input) => self.game.input(input),
            Request::Type(text) => {
                for letter in text.chars().flat_map(char::to_lowercase) {
                    self.game.input(Input::Key(Key::Char(letter)));
                    self.game.settle();
                }
            }
            Request::Wait(milliseconds) => {
                let ticks = (milliseconds / TICK_MILLISECONDS).clamp(1, 500);
                (0..ticks).for_each(|_| self.game.advance(milliseconds as f32 / ticks as f32 / 1000.0));
            }
            Request::Reload => {
                let (content, _) = self.sources.load().map_err(|mistakes| mistakes.to_string())?;
                self.game.replace_content(content)?;
            }
            Request::Resize(width, height) => self.game.resize(width as f32, height as f32),
            Request::Shot(path) => {
                let window = window.ok_or("`shot` needs a window; start with `wickward drive --window`")?;
                window.save_picture(path.as_ref())?;
            }
        }
        Ok(())
    }

    /// The middle of a widget in window pixels, after scrolling to it. None if a modal panel covers it.
    fn aim_at(&mut self, id: &str) -> Result<Option<Point>, String> {
        let find = |game: &Game| {
            let frame = game.frame();
            frame.find(id).map(|widget| (widget.rect, widget.clip, widget.covered)).ok_or_else(|| {
                let known = frame.widgets.iter().map(|widget| widget.id.as_str());
                format!("no widget has the id `{id}`{}", did_you_mean(id, known))
            })
        };
        let (mut area, clip, covered) = find(&self.game)?;
        if clip.is_some() && !covered {
            self.game.reveal(area);
            (area, ..) = find(&self.game)?;
        }
        Ok((!covered).then(|| self.game.frame().stage.to_window(area.centre())))
    }
}
