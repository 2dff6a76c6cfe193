//! The hero's cards in a fight, and how they are drawn and made.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::cast::Occasion;
use super::{CardCopy, Cast, Combat, Serial, Who};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Destination, MOST_CARDS, Moment, Source};
use crate::content::scenario::HAND_LIMIT;
use crate::rules::journal::{Cap, Event, Fate};
use crate::rules::referee::Referee;

/// One that lies on the table, where the player can look through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    Draw,
    Discard,
    Exhaust,
}

/// The draw pile has no order but for its known top: each other draw is a roll.
/// So a copy of the state holds no secret but the streams.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piles {
    pub draw: Vec<CardCopy>,
    pub hand: Vec<CardCopy>,
    pub discard: Vec<CardCopy>,
    pub exhaust: Vec<CardCopy>,
    /// Each with its thief.
    pub stolen: Vec<(Who, CardCopy)>,
    /// Those whose effects are resolving.
    pub(super) playing: SmallVec<[CardCopy; 2]>,
    pub(super) last_played: Option<CardCopy>,
    /// How many cards at the end of `draw` are the next to come, and how many of those the player knows.
    /// A scenario fixes draws in secret.
    stacked: usize,
    known: usize,
    /// How many have been asked for, whether or not there was room.
    minted: u16,
}

impl Piles {
    pub(super) fn new(deck: impl Iterator<Item = Card>) -> Self {
        let room = deck.size_hint().0 + HAND_LIMIT;
        let mut piles = Self {
            draw: Vec::with_capacity(room),
            hand: Vec::with_capacity(HAND_LIMIT),
            discard: Vec::with_capacity(room),
            exhaust: Vec::new(),
            stolen: Vec::new(),
            playing: SmallVec::new(),
            last_played: None,
            stacked: 0,
            known: 0,
            minted: 0,
        };
        let copies = deck.take(MOST_CARDS + 1).zip(0..).map(|(card, serial)| CardCopy { serial: Serial(serial), card });
        copies.for_each(|copy| piles.draw.push(copy));
        piles.minted = piles.draw.len() as u16;
        piles.draw.truncate(MOST_CARDS);
        piles
    }

    /// As `clone_from` does for each list.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self { draw, hand, discard, exhaust, stolen, playing, last_played, stacked, known, minted } = other;
        self.draw.clone_from(draw);
        self.hand.clone_from(hand);
        self.discard.clone_from(discard);
        self.exhaust.clone_from(exhaust);
        self.stolen.clone_from(stolen);
        self.playing.clone_from(playing);
        (self.last_played, self.stacked, self.known, self.minted) = (*last_played, *stacked, *known, *minted);
    }

    pub fn pile(&self, pile: Pile) -> &[CardCopy] {
        match pile {
            Pile::Draw => &self.draw,
            Pile::Discard => &self.discard,
            Pile::Exhaust => &self.exhaust,
        }
    }

    /// The cards that are known to lie on top of the draw pile. The last is drawn first.
    pub fn top(&self) -> &[CardCopy] {
        &self.draw[self.draw.len() - self.known..]
    }

    pub(super) fn source<'a>(&'a self, source: Source, cast: &'a Cast) -> &'a [CardCopy] {
        match source {
            Source::Hand => &self.hand,
            Source::Draw => &self.draw,
            Source::Discard => &self.discard,
            Source::Exhaust => &self.exhaust,
            Source::Top => self.top(),
            Source::This => cast.card.as_slice(),
            Source::Last => self.last_played.as_slice(),
        }
    }

    pub fn in_hand(&self, serial: Serial) -> Option<CardCopy> {
        self.hand.iter().copied().find(|copy| copy.serial == serial)
    }

    /// Every card but the stolen, and the powers that have been played.
    pub fn all(&self) -> impl Iterator<Item = &CardCopy> {
        [&self.hand[..], &self.playing, &self.draw, &self.discard, &self.exhaust].into_iter().flatten()
    }

    pub(super) fn find(&self, serial: Serial) -> Option<CardCopy> {
        self.all().copied().find(|copy| copy.serial == serial)
    }

    /// Whether a card has been left out for want of room.
    pub(super) fn has_overflowed(&self) -> bool {
        usize::from(self.minted) > MOST_CARDS
    }

    /// A new card that lies nowhere yet, if there is room in the fight.
    pub(super) fn mint(&mut self, card: Card) -> Option<CardCopy> {
        let copy = CardCopy { serial: Serial(self.minted), card };
        self.minted = (self.minted + 1).min(MOST_CARDS as u16 + 1);
        (!self.has_overflowed()).then_some(copy)
    }

    /// One that a full hand cannot take is discarded.
    pub(super) fn put(&mut self, copy: CardCopy, into: Destination, hand_limit: usize) {
        match into {
            Destination::Draw => self.draw.insert(self.draw.len() - self.stacked, copy),
            Destination::Top => {
                self.draw.push(copy);
                (self.stacked, self.known) = (self.stacked + 1, self.known + 1);
            }
            Destination::Hand if self.hand.len() < hand_limit => self.hand.push(copy),
            Destination::Hand | Destination::Discard => self.discard.push(copy),
            Destination::Exhaust => self.exhaust.push(copy),
        }
    }

    /// Takes a card from wherever it lies.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn take(&mut self, serial: Serial) -> Option<CardCopy> {
        match self.hand.iter().position(|copy| copy.serial == serial) {
            Some(index) => Some(self.hand.remove(index)),
            None => self.take_from_elsewhere(serial),
        }
    }

    fn take_from_elsewhere(&mut self, serial: Serial) -> Option<CardCopy> {
        let place = |pile: &[CardCopy]| pile.iter().position(|copy| copy.serial == serial);
        for pile in [&mut self.discard, &mut self.exhaust] {
            if let Some(index) = place(pile) {
                return Some(pile.remove(index));
            }
        }
        if let Some(copy) = self.finish(serial) {
            return Some(copy);
        }
        let index = place(&self.draw)?;
        self.stacked -= usize::from(index >= self.draw.len() - self.stacked);
        self.known -= usize::from(index >= self.draw.len() - self.known);
        Some(self.draw.remove(index))
    }

    /// Takes a card from among those that are resolving.
    #[inline]
    pub(super) fn finish(&mut self, serial: Serial) -> Option<CardCopy> {
        match *self.playing {
            [.., last] if last.serial == serial => self.playing.pop(),
            _ => self.playing.iter().position(|copy| copy.serial == serial).map(|index| self.playing.remove(index)),
        }
    }

    /// Changes a card where it lies.
    pub(super) fn rewrite(&mut self, serial: Serial, card: Card) {
        let piles = [&mut self.hand[..], &mut self.playing, &mut self.draw, &mut self.discard, &mut self.exhaust];
        piles.into_iter().flatten().filter(|copy| copy.serial == serial).for_each(|copy| copy.card = card);
    }

    /// Fixes the next draws, first first, using the deck's own copies where it has them.
    pub(super) fn stack(&mut self, cards: &[Card]) {
        for &card in cards.iter().rev() {
            let own = self.draw[..self.draw.len() - self.stacked].iter().position(|copy| copy.card == card);
            if let Some(copy) = own.map(|index| self.draw.remove(index)).or_else(|| self.mint(card)) {
                self.draw.push(copy);
                self.stacked += 1;
            }
        }
    }
}

impl Combat {
    /// Sorts the cards that are not known to lie on top, which changes no odds.
    pub(in crate::rules) fn forget_draw_order(&mut self) {
        let Piles { draw, stacked, known, .. } = &mut self.piles;
        let (unknown, mut sorted) = (draw.len() - *known, Vec::with_capacity(draw.len()));
        for copy in draw.drain(..unknown) {
            sorted.insert(sorted.partition_point(|other: &CardCopy| other.serial < copy.serial), copy);
        }
        draw.splice(..0, sorted);
        *stacked = *known;
    }

    /// Returns how many were drawn.
    pub(super) fn draw(&mut self, count: i32, referee: &mut Referee) -> i32 {
        let limit = self.hand_limit(referee.content);
        for drawn in 0..count {
            if self.piles.draw.is_empty() && self.piles.hand.len() < limit {
                self.reshuffle(referee);
            }
            let over = self.is_over();
            let piles = &mut self.piles;
            if piles.hand.len() >= limit || piles.draw.is_empty() || over {
                return drawn;
            }
            referee.chance.reveal();
            let index = if piles.stacked == 0 {
                referee.one_card(&piles.draw, false)
            } else {
                (piles.stacked, piles.known) = (piles.stacked - 1, piles.known.saturating_sub(1));
                piles.draw.len() - 1
            };
            let copy = piles.draw.swap_remove(index);
            piles.hand.push(copy);
            referee.journal.note(|| Event::Card { card: copy.card, fate: Fate::Drawn }, self);
            self.fire_card(Moment::CardDrawn, copy, referee);
        }
        count.max(0)
    }

    #[inline(never)]
    fn reshuffle(&mut self, referee: &mut Referee) {
        if !self.piles.discard.is_empty() {
            std::mem::swap(&mut self.piles.draw, &mut self.piles.discard);
            referee.journal.note(|| Event::Reshuffled, self);
            self.fire(Moment::Reshuffle, Who::HERO, Occasion::default(), referee);
        }
    }

    /// Makes the top `depth` cards of the draw pile known. Only an empty pile is made up from the discards.
    pub(super) fn turn_up(&mut self, depth: u8, referee: &mut Referee) {
        if self.piles.draw.is_empty() {
            self.reshuffle(referee);
        }
        let piles = &mut self.piles;
        while piles.stacked < piles.draw.len().min(depth.into()) {
            let unknown = piles.draw.len() - piles.stacked;
            referee.chance.reveal();
            let index = referee.one_card(&piles.draw[..unknown], false);
            piles.draw.swap(index, unknown - 1);
            piles.stacked += 1;
        }
        if piles.known < piles.stacked.min(depth.into()) {
            referee.chance.reveal();
            piles.known = piles.stacked.min(depth.into());
        }
    }

    /// Puts a new card in the hand from outside the rules. A full hand discards its first.
    pub(in crate::rules) fn conjure(&mut self, card: Card, content: &Rulebook) {
        let (limit, Some(copy)) = (self.hand_limit(content), self.piles.mint(card)) else { return };
        if self.piles.hand.len() >= limit.max(1) {
            let first = self.piles.hand.remove(0);
            self.piles.discard.push(first);
        }
        self.piles.put(copy, Destination::Hand, limit);
    }

    /// Makes new cards, as far as the fight has room, and returns them.
    pub(super) fn create(
        &mut self,
        card: Card,
        count: i32,
        into: Destination,
        referee: &mut Referee,
    ) -> SmallVec<[Serial; 8]> {
        let (limit, mut made) = (self.hand_limit(referee.content), SmallVec::new());
        while (made.len() as i32) < count && self.burn(referee) {
            let Some(copy) = self.piles.mint(card) else {
                referee.journal.note(|| Event::Capped(Cap::Cards), self);
                break;
            };
            self.piles.put(copy, into, limit);
            referee.journal.note(|| Event::Card { card, fate: Fate::Created }, self);
            made.push(copy.serial);
        }
        made
    }

    pub(super) fn exhaust(&mut self, copy: CardCopy, referee: &mut Referee) {
        self.piles.exhaust.push(copy);
        referee.journal.note(|| Event::Card { card: copy.card, fate: Fate::Exhausted }, self);
        self.fire_card(Moment::CardExhausted, copy, referee);
    }
}
