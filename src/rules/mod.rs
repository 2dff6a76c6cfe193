//! What happens in the game. A command is checked, then applied, giving events; nothing here reads a clock or a file.

pub mod battle;
pub mod chance;
pub mod combat;
pub mod damage;
pub mod encounter;
pub mod history;
pub mod journal;
pub mod party;
pub mod position;
pub mod referee;
pub mod refusal;
pub mod route;
pub mod run;
pub mod skirmish;
pub mod status;
#[cfg(test)]
pub mod testing;

/// The most that health, gold or any other count can be, so that no sum of them overflows.
pub const MOST: i32 = 99_999;
