//! The picks that a card may stop to ask for: cards to discard, exhaust or take back.

use serde::{Deserialize, Serialize};

use super::{CardCopy, Cast, Combat, Who};
use crate::content::Content;
use crate::content::effect::{Effect, Moment};
use crate::content::scenario::HAND_LIMIT;
use crate::rules::chance::Stream;
use crate::rules::journal::{Event, Fate};
use crate::rules::position::Gone;
use crate::rules::referee::Referee;

/// What the cards being picked are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ask {
    Discard,
    Exhaust,
    Recall,
}

impl Ask {
    pub(super) fn of(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Discard { .. } => Some(Self::Discard),
            Effect::Exhaust { .. } => Some(Self::Exhaust),
            Effect::Recall { .. } => Some(Self::Recall),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Pending {
    pub copy: CardCopy,
    pub cast: Cast,
    /// The first effect after the one that asks.
    pub next: usize,
    pub ask: Ask,
    pub left: i32,
}

impl Combat {
    /// What the player is being asked to pick, and how many more.
    pub fn asking(&self) -> Option<(Ask, i32)> {
        self.pending.as_ref().map(|pending| (pending.ask, pending.left))
    }

    /// Finds the effect that is asking on a card that may have changed.
    pub(in crate::rules) fn find_pick(&mut self, content: &Content) -> Result<(), Gone> {
        let Some(pending) = &mut self.pending else { return Ok(()) };
        let effects = (1..).zip(&content.face(pending.copy.card).effects);
        let asking = effects.filter(|(_, effect)| effect.asks() && Ask::of(effect) == Some(pending.ask));
        pending.next =
            asking.map(|(next, _)| next).min_by_key(|&next: &usize| next.abs_diff(pending.next)).ok_or(Gone::Pick)?;
        Ok(())
    }

    pub fn pickable(&self, ask: Ask) -> &[CardCopy] {
        match ask {
            Ask::Discard | Ask::Exhaust => &self.piles.hand,
            Ask::Recall if self.piles.hand.len() < HAND_LIMIT => &self.piles.discard,
            Ask::Recall => &[],
        }
    }

    /// Answers the pending pick with the card at `index` of [`Combat::pickable`].
    pub fn pick(&mut self, index: usize, referee: &mut Referee) {
        let Some(mut pending) = self.pending.take() else { return };
        referee.refuel();
        self.dispose(pending.ask, index, referee);
        pending.left -= 1;
        if self.pick_if_forced(pending.ask, pending.left, referee) {
            self.resume(pending.copy, pending.cast, pending.next, referee);
        } else {
            self.pending = Some(pending);
        }
    }

    /// Settles a pick that leaves no choice, and says whether it did.
    pub(super) fn pick_if_forced(&mut self, ask: Ask, count: i32, referee: &mut Referee) -> bool {
        let there = self.pickable(ask).len() as i32;
        let crowded = ask == Ask::Recall && there > 0 && there as usize + self.piles.hand.len() > HAND_LIMIT;
        let forced = count <= 0 || self.is_over() || (there <= count && !crowded);
        if forced {
            (0..count.min(there)).for_each(|_| self.dispose(ask, 0, referee));
        }
        forced
    }

    /// Stands in for the player, since which cards are picked changes no number.
    pub(super) fn pick_any(&mut self, ask: Ask, mut count: i32, referee: &mut Referee) {
        while !self.pick_if_forced(ask, count, referee) {
            self.dispose(ask, 0, referee);
            count -= 1;
        }
    }

    pub(super) fn pick_at_random(&mut self, ask: Ask, count: i32, referee: &mut Referee) {
        for _ in 0..count.min(self.pickable(ask).len() as i32) {
            if let Some(index) = referee.chance.weighted(Stream::Shuffles, self.pickable(ask).iter().map(|_| 1)) {
                self.dispose(ask, index, referee);
            }
        }
    }

    fn dispose(&mut self, ask: Ask, index: usize, referee: &mut Referee) {
        if self.is_over() || index >= self.pickable(ask).len() {
            return;
        }
        match ask {
            Ask::Discard => {
                let copy = self.piles.hand.remove(index);
                self.piles.discard.push(copy);
                referee.journal.note(Event::Card { card: copy.card, fate: Fate::Discarded }, self);
                self.fire(Moment::CardDiscarded, Who::HERO, None, referee);
            }
            Ask::Exhaust => {
                let copy = self.piles.hand.remove(index);
                self.exhaust(copy, referee);
            }
            Ask::Recall => {
                let copy = self.piles.discard.remove(index);
                self.piles.hand.push(copy);
                referee.journal.note(Event::Card { card: copy.card, fate: Fate::Recalled }, self);
            }
        }
    }
}
