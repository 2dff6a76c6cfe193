//! The pieces that every screen is built from.

mod bar;
mod button;
mod card;
mod card_tile;
mod entry;
mod keys;
mod keyword_sections;
mod pane;
mod panel;
mod sheet;
mod status_row;
mod tip;
mod tooltip;
mod words;

pub use bar::Health;
pub use button::{Button, Emphasis};
pub use card::{CARD, CardFace};
pub(super) use card::{NAME_WIDTH, RULES};
pub use card_tile::{ART_SHAPE, Showing};
pub use entry::{Entry, Plaque, Pose};
pub use pane::Scroll;
pub use sheet::Sheet;
pub use status_row::{Badge, Growth, Overflow, RowAnchor, StatusRow};
pub use tip::{Section, Tip};
