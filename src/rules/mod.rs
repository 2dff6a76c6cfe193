//! What happens in the game. A command is checked, then applied, giving events; nothing here reads a clock or a file.

pub mod battle;
pub mod chance;
pub mod combat;
pub mod counters;
pub mod damage;
pub mod encounter;
pub mod forecast;
mod handle;
pub mod history;
pub mod journal;
pub mod party;
pub mod position;
pub mod record;
pub mod referee;
pub mod refusal;
pub mod round;
pub mod route;
pub mod run;
mod scope;
pub mod skirmish;
pub mod status;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod vocabulary_tests;

/// The most that health, gold or any other count can be, so that no sum of them overflows.
pub const MOST: i32 = 99_999;
