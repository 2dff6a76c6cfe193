//! How a fight names its fighters and its cards.

use serde::{Deserialize, Serialize};

use crate::content::card::Card;

/// A fighter's number in the fight, kept through deaths and summons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who(pub u16);

impl Who {
    pub const HERO: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Tells apart two copies of a card for the length of a fight. The deck's own come first, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub(super) u16);

impl Serial {
    /// Of a card that is only on offer.
    pub(super) const NONE: Self = Self(u16::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardCopy {
    pub serial: Serial,
    pub card: Card,
}
