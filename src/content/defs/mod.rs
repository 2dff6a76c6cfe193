//! What a card, status, unit or board is: plain types, which use nothing else of `content`.

pub mod amount;
pub mod board;
pub mod campaign;
pub mod card;
pub mod condition;
pub mod difficulty;
pub mod effect;
pub mod enemy;
pub mod event;
pub mod face;
pub mod filter;
pub mod id;
pub mod item;
pub mod journey;
pub mod label;
pub mod modifier;
pub mod passive;
pub mod picture;
pub mod scenario;
pub mod selector;
pub mod sound;
pub mod spelling;
pub mod status;
pub mod theme;
pub mod trigger;
pub mod unit;
