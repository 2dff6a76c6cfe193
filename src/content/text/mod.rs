//! Writes the text of cards, items, statuses and moves from their effects, so that words and numbers cannot disagree.
//!
//! The words are Fluent messages in `assets/text/en/`. Every id that the code asks for has a hyphen in it.

mod card;
mod clause;
mod condition;
mod difficulty;
mod fighter;
mod figure;
mod gain;
mod item;
pub mod keyword;
mod measure;
pub mod message;
mod passive;
pub mod prose;
mod selector;
pub mod span;
mod status;
pub(super) mod template;
#[cfg(test)]
mod tests;
mod trigger;
mod writer;

pub(super) use card::CardTexts;
pub use writer::Quote;
