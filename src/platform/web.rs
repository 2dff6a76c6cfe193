//! The game in a browser: its entry, its store, and the calls to and from the page. `assets/web/host.js` is the other end.

use std::cell::RefCell;
use std::process::ExitCode;

use super::app::App;
use super::disk::Sources;
use super::play::Player;
use super::storage::Store;
use super::window::{self, Flow, Window};
use crate::driver::report;

thread_local! {
    /// Kept here, and not in the loop, so that the page can ask about it between frames.
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Text goes out as an address and a length. Text comes back as an answer that the page holds until it is taken.
#[expect(unsafe_code, reason = "calls into JavaScript")]
mod page {
    const FOUND: u32 = 0;
    const NOTHING: u32 = 1;

    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        // The page only reads through these addresses, and a wrong one cannot reach outside the module's memory.
        safe fn page_read(name: *const u8, name_length: usize) -> u32;
        safe fn page_write(name: *const u8, name_length: usize, text: *const u8, text_length: usize) -> u32;
        safe fn page_remove(name: *const u8, name_length: usize) -> u32;
        safe fn page_parameter(name: *const u8, name_length: usize) -> u32;
        safe fn page_fail(text: *const u8, text_length: usize);
        safe fn page_report(text: *const u8, text_length: usize);
        pub safe fn page_rest();
        safe fn page_left_full_screen() -> u32;
        safe fn page_answer_length() -> usize;
        unsafe fn page_take_answer(into: *mut u8);
    }

    /// Any status but the two named ones is a failure, with its cause as the answer.
    fn answer(status: u32) -> Result<Option<String>, String> {
        if status == NOTHING {
            return Ok(None);
        }
        let mut bytes = vec![0; page_answer_length()];
        // SAFETY: the page writes exactly the length that it has just given.
        unsafe { page_take_answer(bytes.as_mut_ptr()) };
        let text = String::from_utf8_lossy(&bytes).into_owned();
        if status == FOUND { Ok(Some(text)) } else { Err(text) }
    }

    pub fn read(name: &str) -> Result<Option<String>, String> {
        answer(page_read(name.as_ptr(), name.len()))
    }

    pub fn write(name: &str, text: &[u8]) -> Result<(), String> {
        answer(page_write(name.as_ptr(), name.len(), text.as_ptr(), text.len())).map(drop)
    }

    pub fn remove(name: &str) -> Result<(), String> {
        answer(page_remove(name.as_ptr(), name.len())).map(drop)
    }

    /// From the query of the page's address.
    pub fn parameter(name: &str) -> Option<String> {
        answer(page_parameter(name.as_ptr(), name.len())).ok().flatten()
    }

    /// Stops the game, and shows why.
    pub fn fail(cause: &str) {
        page_fail(cause.as_ptr(), cause.len());
    }

    /// Whether the browser has ended or refused full screen since the last call.
    pub fn left_full_screen() -> bool {
        page_left_full_screen() != 0
    }

    #[unsafe(no_mangle)]
    extern "C" fn wickward_report() {
        if let Some(report) = super::describe() {
            page_report(report.as_ptr(), report.len());
        }
    }
}

/// Asks the page to hold back the next frame.
pub fn rest() {
    page::page_rest();
}

/// The browser's local storage, which replaces a value whole or not at all.
struct LocalStore;

impl Store for LocalStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(page::read(name)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        page::write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        page::remove(name)
    }
}

/// What `wickward drive` would say of the frame on screen.
fn describe() -> Option<String> {
    PLAYER.with_borrow(|player| player.as_ref().map(|player| report::write(&player.app.game, None)))
}

fn turn(player: &mut Player, window: &mut Window) -> Flow {
    // Otherwise the setting would still read On, and choosing On would do nothing.
    if page::left_full_screen() {
        player.app.game.change_profile(|profile| profile.settings.full_screen = false);
    }
    player.turn(window)
}

fn start() -> Result<(), String> {
    let seed = page::parameter("seed").map(|text| text.trim().parse::<u64>()).transpose();
    let mut app = App::start(Sources::default(), Box::new(LocalStore), None, seed.clone().unwrap_or_default())
        .map_err(|mistakes| mistakes.to_string())?;
    if seed.is_err() {
        let notice = format!("The seed in the address is ignored: a seed is a whole number from 0 to {}.", u64::MAX);
        app.game.change_profile(|profile| profile.notices.push(notice));
    }
    PLAYER.set(Some(Player::new(app)));
    // The page decides the canvas's size.
    window::open((0, 0), |window| {
        PLAYER.with_borrow_mut(|player| player.as_mut().map_or(Flow::Quit, |player| turn(player, window)))
    })
    .map_err(|_| "the canvas could not be opened".to_owned())
}

/// Starts the game in the page's canvas.
pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    start().inspect_err(|cause| page::fail(cause)).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
