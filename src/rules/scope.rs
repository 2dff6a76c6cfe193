//! What a forecast has to tell apart. Rolls that nothing in the fight can read are not gone through.

use crate::content::Rulebook;
use crate::content::card::{Card, Cost};
use crate::content::effect::Filter;

#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// The sorts of card that something asks about.
    pub filters: Vec<Filter>,
    /// Something upgrades, copies, reprices or brings back cards, which not every card allows.
    pub alters_cards: bool,
    /// Something plays cards, so that any difference between two may matter.
    pub plays_cards: bool,
    /// Something reads Poison before it next deals its damage.
    pub reads_poison: bool,
    pub reads_intents: bool,
}

impl Scope {
    /// Whether it can make no difference which of two cards a roll falls on.
    /// Only a card that the player has `seen` in the hand is retained or fleets as the turn ends.
    pub fn is_alike(&self, content: &Rulebook, cards: [Card; 2], seen: bool) -> bool {
        let agree = |test: &dyn Fn(Card) -> bool| test(cards[0]) == test(cards[1]);
        cards[0] == cards[1]
            || (!self.plays_cards
                && cards.iter().all(|&card| content.face(card).triggers.is_empty())
                && self.filters.iter().all(|filter| agree(&|card| content.fits(card, filter)))
                && (!self.alters_cards
                    || (agree(&|card| content.can_upgrade(card))
                        && agree(&|card| content.cards[card.id].lasting)
                        && agree(&|card| matches!(content.face(card).cost, Cost::Energy(_)))))
                && (!seen || (agree(&|card| content.face(card).retain) && agree(&|card| content.face(card).fleeting))))
    }
}
