//! The shop: offers, their four states, and purchases that happen whole or not at all.

use serde::{Deserialize, Serialize};

use super::ledger::{Change, Good, Grant, Ledger};
use crate::content::Rulebook;
use crate::content::card::Rarity;
use crate::content::effect::Stat;
use crate::content::event::Purpose;
use crate::content::id::ShopId;
use crate::content::item::ItemKind;
use crate::content::lantern::MOST_FLAME;
use crate::rules::damage::Sum;
use crate::rules::party::Party;
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ware {
    Good(Good),
    Removal,
    /// Flame.
    Oil,
    /// An id that nothing defines.
    Missing(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub ware: Ware,
    /// Before the party's modifiers; see [`Offer::price`].
    pub marked_price: i32,
    /// What it was marked at before it was put on sale.
    pub usual_price: Option<i32>,
    pub stock: u8,
    /// A picture in `art/cards` to show instead of the ware's own.
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferState {
    Unavailable(Refusal),
    Sold,
    Unaffordable(Refusal),
    Available,
}

impl OfferState {
    pub fn word(self) -> &'static str {
        match self {
            Self::Unavailable(_) => "unavailable",
            Self::Sold => "sold",
            Self::Unaffordable(_) => "unaffordable",
            Self::Available => "available",
        }
    }

    pub fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Unavailable(refusal) | Self::Unaffordable(refusal) => Err(refusal),
            Self::Sold => Err(Refusal::SoldOut),
            Self::Available => Ok(()),
        }
    }
}

impl Offer {
    pub fn new(ware: Ware, price: u16, stock: u8) -> Self {
        Self { ware, marked_price: price.into(), usual_price: None, stock, picture: None }
    }

    pub fn price(&self, content: &Rulebook, party: &Party) -> Sum {
        party.modified(content, self.marked_price, Stat::Prices)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    pub offer: usize,
    /// For a removal, the card's place in the deck.
    pub card: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub offer: usize,
    pub paid: i32,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shop {
    pub def: ShopId,
    pub offers: Vec<Offer>,
    pub receipts: Vec<Receipt>,
}

impl Shop {
    pub fn with(def: ShopId, offers: Vec<Offer>) -> Self {
        Self { def, offers, receipts: Vec::new() }
    }

    pub fn usual_price(content: &Rulebook, shop: ShopId, good: Good) -> u16 {
        let def = &content.shops[shop];
        let (prices, rarity): (_, Rarity) = match good {
            Good::Companion(_) => return def.companion_price,
            Good::Card(card) => (def.card_prices, content.cards[card.id].rarity),
            Good::Item(item) => {
                let item = &content.items[item];
                (if item.kind == ItemKind::Draught { def.draught_prices } else { def.keepsake_prices }, item.rarity)
            }
        };
        prices.of(rarity)
    }

    /// The first that holds of the offer at `index`: unavailable, sold, unaffordable, available.
    pub fn state(&self, content: &Rulebook, party: &Party, index: usize) -> OfferState {
        let offer = &self.offers[index];
        let deliverable = match offer.ware {
            Ware::Good(good) => party.admits(content, Grant::Give(good)),
            Ware::Removal => party.admits(content, Grant::Alter(Purpose::Remove, 0)),
            Ware::Oil => ensure(party.flame < MOST_FLAME, Refusal::LanternFull),
            Ware::Missing(_) => Err(Refusal::Undefined),
        };
        match (deliverable, party.admits(content, Grant::Payment(offer.price(content, party).total()))) {
            // What the player has bought is sold, even if buying it left no room for another.
            _ if offer.stock == 0 && self.receipts.iter().any(|receipt| receipt.offer == index) => OfferState::Sold,
            (Err(refusal), _) => OfferState::Unavailable(refusal),
            _ if offer.stock == 0 => OfferState::Sold,
            (_, Err(refusal)) => OfferState::Unaffordable(refusal),
            _ => OfferState::Available,
        }
    }

    /// What a purchase would deliver, if it can be made.
    pub fn check(&self, content: &Rulebook, party: &Party, purchase: Purchase) -> Result<Grant, Refusal> {
        let offer = self.offers.get(purchase.offer).ok_or(Refusal::NoSuchThing)?;
        self.state(content, party, purchase.offer).check()?;
        let delivery = match offer.ware {
            Ware::Good(good) => ensure(purchase.card.is_none(), Refusal::NoSuchThing).map(|()| Grant::Give(good))?,
            Ware::Oil => ensure(purchase.card.is_none(), Refusal::NoSuchThing)
                .map(|()| Grant::Flame(content.tuning.oil_flame.into()))?,
            _ => Grant::PaidRemoval(purchase.card.ok_or(Refusal::PickFirst)?),
        };
        party.admits(content, delivery).map(|()| delivery)
    }

    pub fn buy(&mut self, content: &Rulebook, ledger: &mut impl Ledger, purchase: Purchase) -> Result<(), Refusal> {
        let delivery = self.check(content, ledger.party(), purchase)?;
        let offer = &mut self.offers[purchase.offer];
        let paid = offer.price(content, ledger.party()).total();
        let changes = ledger.transact(|ledger, changes| {
            ledger.grant(content, Grant::Payment(paid), changes)?;
            ledger.grant(content, delivery, changes)
        })?;
        offer.stock -= 1;
        self.receipts.push(Receipt { offer: purchase.offer, paid, changes });
        Ok(())
    }
}
