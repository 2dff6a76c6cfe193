//! Pays the party what has fallen due: gains that had to wait for a roll, a pick or the end of a command.

use super::ledger::{Change, Good, Grant};
use super::pool::Pool;
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::event::{Gain, Purpose};
use crate::content::id::ItemId;
use crate::rules::chance::{Chance, Stream};
use crate::rules::party::{Due, Party};

/// The most gains that one command pays. Only items that give each other as they are taken come near it.
const MOST_PAID: usize = 200;

/// What changed, with the item that gave it by itself, if one did.
pub type Payment = (Option<ItemId>, Vec<Change>);

impl Party {
    /// Pays all but the picks.
    pub(in crate::rules) fn collect(&mut self, content: &Rulebook, chance: &mut Chance) -> Vec<Payment> {
        let is_pick = |due: &Due| matches!(due.gain, Gain::Pick(_));
        let mut payments: Vec<Payment> = Vec::new();
        for _ in 0..MOST_PAID {
            let Some(place) = self.due.iter().position(|due| !is_pick(due)) else { break };
            let due = self.due.remove(place);
            let grant = match due.gain {
                Gain::Random(lot) => {
                    let old = due.instead_of.map(|id| Good::Card(Card::plain(id)));
                    let mut pool = Pool::new(content, self, lot).without(|good| Some(good) == old);
                    // With nothing else to become, a card stays what it was.
                    pool.draw(Stream::Events, chance).map(|(good, _)| good).or(old).map(Grant::Give)
                }
                gain => Grant::of(content, self, gain),
            };
            let changes = grant.map(|grant| self.receive(content, due.from, grant)).unwrap_or_default();
            match payments.last_mut() {
                Some((from, known)) if *from == due.from => known.extend(changes),
                _ => payments.push((due.from, changes)),
            }
        }
        self.due.retain(is_pick);
        payments
    }

    fn receive(&mut self, content: &Rulebook, from: Option<ItemId>, grant: Grant) -> Vec<Change> {
        let mut changes = Vec::new();
        self.giver = from;
        self.force(content, grant, &mut changes);
        self.giver = None;
        changes
    }

    /// The first pick that is due. One with no card to pick is passed over.
    pub(in crate::rules) fn pick_due(&self, content: &Rulebook) -> Option<(usize, Purpose)> {
        self.due.iter().enumerate().find_map(|(index, due)| match due.gain {
            Gain::Pick(purpose) if self.can_pick_any(content, purpose) => Some((index, purpose)),
            _ => None,
        })
    }

    /// Answers it with the card at `place` in the deck.
    pub(in crate::rules) fn pay_pick(&mut self, content: &Rulebook, place: usize) -> Option<Payment> {
        let (index, purpose) = self.pick_due(content)?;
        let from = self.due.drain(..=index).next_back()?.from;
        Some((from, self.receive(content, from, Grant::Alter(purpose, place))))
    }
}
