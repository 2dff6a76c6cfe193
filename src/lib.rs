//! Wickward, a roguelike deckbuilder with grid skirmishes.
//!
//! The library exports only the command line, [`main`], and the [`Driver`] behind `wickward drive`.
//! In a browser there is no command line, and [`main`] plays in the page.

// What only the command line calls is unused in a browser.
#![cfg_attr(target_arch = "wasm32", expect(dead_code, unused_imports))]

mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod content;
mod driver;
mod platform;
mod rules;
mod scenes;
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::main;
pub use driver::{Driver, Setup};

/// Starts the game in the page's canvas.
#[cfg(target_arch = "wasm32")]
pub fn main() -> std::process::ExitCode {
    platform::web::run(|game| driver::report::write(game, None))
}
