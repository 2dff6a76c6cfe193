//! The pieces that every screen is built from.

mod bar;
mod button;
mod card;
mod entry;
mod keyword_sections;
mod panel;
mod scroll;
mod status_row;
mod tip;
mod tooltip;

pub use bar::Health;
pub use button::{Button, Emphasis};
pub use card::{CARD, CardFace};
pub(super) use card::{NAME_WIDTH, RULES};
pub use entry::Entry;
pub use scroll::Scroll;
pub use status_row::{Badge, Growth, Overflow, RowAnchor, StatusRow};
pub use tip::{Section, Tip};
