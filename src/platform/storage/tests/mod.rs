//! Saves, through a real game on a store that a test can read and break.

mod changes;
mod fixtures;
mod model;
mod records;
mod shape;
mod writes;

use std::sync::{Arc, Mutex, MutexGuard};

use super::{MemoryStore, Store};
use crate::content::files::Unreadable;
use crate::platform::app::App;
use crate::platform::sources::Sources;
use crate::platform::storage::Trouble;
use crate::rules::history::History;
use crate::rules::run::Run;
use crate::ui::input::Input;

#[derive(Clone, Copy, Default, PartialEq)]
enum Failure {
    #[default]
    Clean,
    /// It leaves half of itself behind, as no real store should.
    Torn,
    /// It is reported, though the change was made.
    False,
}

/// One copy of the game's way to the files.
#[derive(Default)]
struct Line {
    /// Changes that still succeed, when the store is set to fail.
    changes_left: Option<u32>,
    failure: Failure,
    /// Every write that has landed.
    written: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Default)]
struct Shared {
    files: Arc<Mutex<MemoryStore>>,
    line: Arc<Mutex<Line>>,
}

impl Shared {
    fn another_line(&self) -> Self {
        Self { files: Arc::clone(&self.files), line: Arc::default() }
    }

    fn files(&self) -> MutexGuard<'_, MemoryStore> {
        self.files.lock().unwrap()
    }

    fn fail_after(&self, changes_left: Option<u32>, failure: Failure) {
        let mut line = self.line.lock().unwrap();
        (line.changes_left, line.failure) = (changes_left, failure);
    }

    /// How the next change fails, if it does.
    fn next_failure(&self) -> Option<Failure> {
        let mut line = self.line.lock().unwrap();
        let fails = line.changes_left == Some(0);
        line.changes_left = line.changes_left.map(|left| left.saturating_sub(1));
        fails.then_some(line.failure)
    }
}

const FULL: &str = "it is full";

/// It renames by copying, as a browser does, so that a failure can fall halfway through that too.
impl Store for Shared {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.files().read(name)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        self.files().names()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        let failure = self.next_failure();
        match failure {
            Some(Failure::Clean) => {}
            Some(Failure::Torn) => self.files().write(name, &bytes[..bytes.len() / 2])?,
            Some(Failure::False) | None => {
                self.files().write(name, bytes)?;
                self.line.lock().unwrap().written.push((name.to_owned(), bytes.to_vec()));
            }
        }
        failure.map_or(Ok(()), |_| Err(Trouble::System(FULL.into())))
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        let failure = self.next_failure();
        if failure.is_none_or(|failure| failure == Failure::False) {
            self.files().remove(name)?;
        }
        failure.map_or(Ok(()), |_| Err(Trouble::System(FULL.into())))
    }
}

fn launch(store: &(impl Store + Clone + 'static)) -> App {
    let mut app = App::start(Sources::default(), Box::new(store.clone()), None, Some(1)).unwrap();
    app.settle();
    app
}

fn own_run(app: &App) -> Option<&Run> {
    app.game.own().map(History::run)
}

/// Presses the enabled widget whose id begins with `id`, or the `choice` among several. False if there is none.
fn press(app: &mut App, id: &str, choice: usize) -> bool {
    let frame = app.game.frame();
    let widgets = frame.widgets.iter().filter(|widget| widget.id.starts_with(id) && frame.is_enabled(widget));
    let places: Vec<_> = widgets.map(|widget| frame.stage.to_window(widget.rect.centre())).collect();
    let Some(&at) = places.get(choice % places.len().max(1)) else { return false };
    [Input::Move(at), Input::Down, Input::Up].into_iter().for_each(|input| app.input(input));
    true
}

fn click(app: &mut App, ids: &[&str]) {
    for id in ids {
        assert!(press(app, id, 0), "no enabled `{id}`");
        app.settle();
    }
}
