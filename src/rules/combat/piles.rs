//! The hero's cards in a fight, and how they move between piles.

use serde::{Deserialize, Serialize};

use super::{Combat, Who};
use crate::content::card::Card;
use crate::content::effect::{Moment, Pile};
use crate::content::scenario::HAND_LIMIT;
use crate::rules::chance::Stream;
use crate::rules::journal::{Event, Fate};
use crate::rules::referee::Referee;

/// The most cards that a fight can hold, created ones included.
const MOST_CARDS: u16 = 2_000;

/// Tells apart two copies of a card for the length of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardCopy {
    pub serial: Serial,
    pub card: Card,
}

/// The draw pile has no order: each draw is a roll. So a copy of the state holds no secret but the streams.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piles {
    pub draw: Vec<CardCopy>,
    pub hand: Vec<CardCopy>,
    pub discard: Vec<CardCopy>,
    pub exhaust: Vec<CardCopy>,
    /// How many cards at the end of `draw` a scenario has fixed as the next to come.
    stacked: usize,
    minted: u16,
}

impl Piles {
    pub(super) fn new(deck: impl Iterator<Item = Card>) -> Self {
        let mut piles = Self {
            draw: Vec::with_capacity(deck.size_hint().0 + HAND_LIMIT),
            hand: Vec::with_capacity(HAND_LIMIT),
            discard: Vec::with_capacity(deck.size_hint().0 + HAND_LIMIT),
            exhaust: Vec::new(),
            stacked: 0,
            minted: 0,
        };
        deck.for_each(|card| _ = piles.add(card, Pile::Draw));
        piles
    }

    pub fn pile(&self, pile: Pile) -> &[CardCopy] {
        match pile {
            Pile::Draw => &self.draw,
            Pile::Hand => &self.hand,
            Pile::Discard => &self.discard,
            Pile::Exhaust => &self.exhaust,
        }
    }

    pub fn in_hand(&self, serial: Serial) -> Option<CardCopy> {
        self.hand.iter().copied().find(|copy| copy.serial == serial)
    }

    /// Makes a new card, if there is room in the fight. One that a full hand cannot take is discarded.
    pub(super) fn add(&mut self, card: Card, pile: Pile) -> bool {
        if self.minted == MOST_CARDS {
            return false;
        }
        let copy = CardCopy { serial: Serial(self.minted), card };
        self.minted += 1;
        match pile {
            Pile::Draw => self.draw.insert(self.draw.len() - self.stacked, copy),
            Pile::Hand if self.hand.len() < HAND_LIMIT => self.hand.push(copy),
            Pile::Hand | Pile::Discard => self.discard.push(copy),
            Pile::Exhaust => self.exhaust.push(copy),
        }
        true
    }

    /// Fixes the next draws, first first, using the deck's own copies where it has them.
    pub(super) fn stack(&mut self, cards: &[Card]) {
        for &card in cards.iter().rev() {
            let find =
                |piles: &Self| piles.draw[..piles.draw.len() - piles.stacked].iter().position(|c| c.card == card);
            if let Some(index) = find(self).or_else(|| self.add(card, Pile::Draw).then(|| find(self)).flatten()) {
                let copy = self.draw.remove(index);
                self.draw.push(copy);
                self.stacked += 1;
            }
        }
    }
}

pub(super) fn take(pile: &mut Vec<CardCopy>, serial: Serial) -> Option<CardCopy> {
    pile.iter().position(|copy| copy.serial == serial).map(|index| pile.remove(index))
}

impl Combat {
    pub(super) fn draw(&mut self, count: i32, referee: &mut Referee) {
        for _ in 0..count {
            if self.piles.hand.len() >= HAND_LIMIT {
                return;
            }
            if self.piles.draw.is_empty() {
                if self.piles.discard.is_empty() {
                    return;
                }
                std::mem::swap(&mut self.piles.draw, &mut self.piles.discard);
                referee.journal.note(Event::Reshuffled, self);
            }
            let piles = &mut self.piles;
            let index = match piles.stacked.checked_sub(1) {
                Some(stacked) => {
                    referee.chance.reveal();
                    piles.stacked = stacked;
                    piles.draw.len() - 1
                }
                None => referee.chance.hidden(Stream::Shuffles, piles.draw.len()),
            };
            let copy = piles.draw.swap_remove(index);
            piles.hand.push(copy);
            referee.journal.note(Event::Card { card: copy.card, fate: Fate::Drawn }, self);
        }
    }

    pub(super) fn exhaust(&mut self, copy: CardCopy, referee: &mut Referee) {
        self.piles.exhaust.push(copy);
        referee.journal.note(Event::Card { card: copy.card, fate: Fate::Exhausted }, self);
        self.fire(Moment::CardExhausted, Who::HERO, None, referee);
    }
}
