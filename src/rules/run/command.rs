//! Everything that a player, or a bot, can ask of a run.

use serde::{Deserialize, Serialize};

use crate::content::card::Card;
use crate::content::event::Purpose;
use crate::content::id::{ItemId, StatusId, UnitId};
use crate::rules::combat::{Ask, Play};
use crate::rules::encounter::{Purchase, Rest};
use crate::rules::route::Place;
use crate::rules::skirmish::Order;

/// One moment of one encounter. A command that bears an old ticket is stale, so nothing is applied twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u32);

impl Ticket {
    pub(super) fn punch(&mut self) {
        self.0 = self.0.wrapping_add(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Command {
    Travel(Place),
    /// One of the parting gifts.
    Accept(usize),
    Play(Play),
    Order(Order),
    EndTurn,
    /// Answers the open [`Prompt`] with one of its options.
    Pick(usize),
    Choose(Ticket, usize),
    Buy(Ticket, Purchase),
    Take(Ticket, usize),
    /// A round of cards, in place of taking one.
    Burn(Ticket),
    Rest(Ticket, Rest),
    /// Goes on from a decided fight, an outcome, a shop, a round of rewards or a camp.
    Leave(Ticket),
    /// A unit of the company chooses a perk.
    Learn(UnitId, StatusId),
    ThrowAway(ItemId),
    Abandon,
}

/// A pick that has to be made before anything else. It always has an option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Cards in a fight, with how many are still to pick. If it `may_stop`, one more option picks no more.
    Fight { ask: Ask, left: i32, cards: Vec<Card>, may_stop: bool },
    /// Among so many of [`Combat::ways`](crate::rules::combat::Combat::ways).
    Ways(usize),
    /// Cards of the deck, by their places in it.
    Deck { purpose: Purpose, places: Vec<usize> },
    /// The item that pays for a choice.
    Item(Vec<ItemId>),
    /// Who leaves a company that has grown too large.
    Dismiss(Vec<UnitId>),
}

impl Prompt {
    pub fn options(&self) -> usize {
        match self {
            Self::Fight { cards, may_stop, .. } => cards.len() + usize::from(*may_stop),
            Self::Ways(count) => *count,
            Self::Deck { places, .. } => places.len(),
            Self::Item(items) => items.len(),
            Self::Dismiss(units) => units.len(),
        }
    }
}
