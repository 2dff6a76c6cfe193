//! Everything between fights: events, shops, rewards and camps. They change the party only through a [`Ledger`].

mod camp;
mod due;
mod event;
mod ledger;
mod pool;
mod reward;
mod shop;
mod stock;
#[cfg(test)]
mod tests;

pub use camp::{Camp, Rest};
pub(super) use due::Payment;
pub use event::Happening;
pub use ledger::{Change, Good, Grant, Ledger};
pub use reward::{Reward, Source};
pub use shop::{Offer, OfferState, Purchase, Shop, Ware};
