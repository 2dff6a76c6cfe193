//! The game in a browser: its entry and its store.

pub(super) mod crash_marker;
pub mod exchange;
mod mirror;
pub mod mod_store;
pub(super) mod page;

use std::cell::RefCell;
use std::process::ExitCode;

use mirror::Mirror;

use super::app::App;
use super::play::Player;
use super::sources::Sources;
use super::storage::{Store, Trouble};
use super::window::{self, Flow, Window};
use crate::content::archive::MOST_ZIP_BYTES;
use crate::content::files::Unreadable;
use crate::content::text::message::say;
use crate::scenes::Game;

/// Puts the frame on screen into words for the page.
type Reporter = fn(&Game) -> String;

thread_local! {
    /// Kept here, and not in the loop, so that the page can ask about it between frames.
    static PLAYER: RefCell<Option<(Player, Reporter)>> = const { RefCell::new(None) };
}

/// The browser's local storage, which replaces a value whole or not at all.
struct LocalStore;

/// From the name of the browser's exception.
fn trouble(name: String) -> Trouble {
    if name == "QuotaExceededError" { Trouble::Full } else { Trouble::Blocked }
}

impl Store for LocalStore {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        page::read(name).map_err(Unreadable::Failed)?.ok_or(Unreadable::Missing)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        page::names().map_err(trouble)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        page::write(name, bytes).map_err(trouble)
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        page::remove(name).map_err(trouble)
    }
}

fn describe() -> Option<String> {
    PLAYER.with_borrow(|player| player.as_ref().map(|(player, report)| report(&player.app.game)))
}

fn turn(player: &mut Player, mirror: &mut Mirror, window: &mut Window) -> Flow {
    // Otherwise the setting would still read On, and choosing On would do nothing.
    if page::left_full_screen() {
        player.app.game.change_profile(|profile| profile.settings.full_screen = false);
    }
    let fragile = page::is_storage_fragile();
    if fragile != player.app.game.profile().fragile {
        player.app.game.change_profile(|profile| profile.fragile = fragile);
    }
    Mirror::obey(player);
    let flow = player.turn(window);
    mirror.follow(&mut player.app.game, window.frame_seconds());
    flow
}

fn start(report: Reporter) -> Result<(), String> {
    // One byte past the limit is enough to refuse a file by, however large it is.
    page::page_limit_files(MOST_ZIP_BYTES as usize + 1);
    let seed = page::parameter("seed").map(|text| text.trim().parse::<u64>()).transpose();
    let sources = Sources { languages: page::parameter("language").into_iter().collect(), ..Sources::default() };
    let mut app = App::start(sources, Box::new(LocalStore), Some("mods".into()), seed.clone().unwrap_or_default())
        .map_err(|mistakes| mistakes.to_string())?;
    if seed.is_err() {
        let notice = say!(app.game.content(), "start-bad-seed", most = u64::MAX);
        app.game.change_profile(|profile| profile.notices.push(notice));
    }
    PLAYER.set(Some((Player::new(app), report)));
    let mut mirror = Mirror::default();
    // The page decides the canvas's size.
    window::open((0, 0), move |window| {
        PLAYER.with_borrow_mut(|player| {
            player.as_mut().map_or(Flow::Quit, |(player, _)| turn(player, &mut mirror, window))
        })
    })
    .map_err(|_| "the canvas could not be opened".to_owned())
}

/// Starts the game in the page's canvas. `report` answers the page's `wickward.report()`.
pub fn run(report: Reporter) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    start(report).inspect_err(|cause| page::fail(cause)).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
