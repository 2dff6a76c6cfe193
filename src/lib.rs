//! Wickward, a roguelike deckbuilder with grid skirmishes.
//!
//! The library exports only the command line, [`main`], and the [`Driver`] behind `wickward drive`.

mod bots;
mod cli;
mod content;
mod driver;
mod platform;
mod rules;
mod scenes;
mod ui;

pub use cli::main;
pub use driver::{Driver, Setup};
