//! The price, to the hero, of making cards and of doing things to them.

use super::{Appraiser, DRAW, ENERGY};
use crate::bots::habits::{Setting, energy_cost};
use crate::content::card::{Card, CardKind};
use crate::content::effect::{Destination, Filter, Handling, Selector, Source};
use crate::content::label::Period;

/// What is known of the cards that a filter names, on average.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// Playing one for nothing.
    pub gross: f32,
    pub cost: f32,
}

impl Sample {
    const ORDINARY: Self = Self { gross: 8.5, cost: 1.1 };
    const JUNK: Self = Self { gross: 0.0, cost: 0.0 };

    fn net(self) -> f32 {
        (self.gross - ENERGY * self.cost).max(0.0)
    }
}

/// A new card that is worth `net` in the hand. Anywhere else it takes the place of another draw, if it comes at all.
fn placed(net: f32, into: Destination) -> f32 {
    match into {
        Destination::Hand => net,
        Destination::Top => net - DRAW,
        Destination::Draw | Destination::Discard => (net - DRAW) * 0.7,
        Destination::Exhaust => 0.0,
    }
}

impl Appraiser<'_> {
    pub(super) fn made(self, card: Card, into: Destination) -> f32 {
        placed(self.deeper(|deeper| deeper.net(card)), into)
    }

    pub(super) fn offered(among: u8, into: Destination, free: bool) -> f32 {
        let best = Sample::ORDINARY.net() + f32::from(among.saturating_sub(1)).sqrt() * 1.5;
        placed(best + if free { Sample::ORDINARY.cost * ENERGY } else { 0.0 }, into)
    }

    /// The sampled cards take no samples of their own, or a deck of such cards would cost its size cubed.
    pub(super) fn sample(self, filter: Filter) -> Sample {
        let unknown = if filter.kind == Some(CardKind::Junk) { Sample::JUNK } else { Sample::ORDINARY };
        let (mut gross, mut cost, mut count) = (0.0, 0.0, 0.0);
        for (card, copies) in self.own.fitting(filter).filter(|_| self.depth > 1) {
            gross += Self { depth: 1, ..self }.gross(card) * copies;
            cost += energy_cost(self.content.face(card).cost) * copies;
            count += copies;
        }
        if count > 0.0 { Sample { gross: gross / count, cost: cost / count } } else { unknown }
    }

    /// For each card that is selected.
    pub(super) fn handled(self, cards: Selector, handling: Handling, setting: Setting) -> f32 {
        let (from, chosen) = (cards.filter.from, cards.pick.asks());
        let own = setting.card.filter(|_| from == Source::This).map(|card| card.id);
        let sample = || self.sample(Filter { id: own.or(cards.filter.id), ..cards.filter });
        let choice = if chosen { 1.3 } else { 1.0 };
        // A change to a card is felt at once in the hand, and elsewhere only if the card comes round.
        let soon = if from == Source::Hand { 1.0 } else { 0.6 };
        match handling {
            Handling::Move(into) => Self::moved(cards, into),
            Handling::Copy { amount, into } => self.own.amount(amount, setting) * placed(sample().net() * choice, into),
            Handling::Upgrade => 2.5 * soon * choice,
            Handling::Transform(into) => {
                let new = into.map_or(Sample::ORDINARY.net(), |card| self.deeper(|deeper| deeper.net(card)));
                (new - sample().net() * if chosen { 0.3 } else { 1.0 }) * soon * 1.3
            }
            Handling::Play if from == Source::Hand => sample().cost * ENERGY * choice,
            Handling::Play => sample().gross * choice,
            Handling::ChangeCost { to, by, lasts } => {
                let cost = sample().cost * choice;
                let saved = cost - (to.map_or(cost, f32::from) + f32::from(by)).max(0.0);
                let plays = match (lasts, from) {
                    (Period::Turn, Source::Hand) => 0.8,
                    (Period::Turn, _) => 0.1,
                    (Period::Fight | Period::Run, _) => 1.3 * soon,
                };
                saved * ENERGY * plays
            }
        }
    }

    fn moved(cards: Selector, into: Destination) -> f32 {
        let (junk, chosen) = (cards.filter.kind == Some(CardKind::Junk), cards.pick.asks());
        let wanted = if junk { 0.0 } else { DRAW };
        match (cards.filter.from, into) {
            (Source::Hand, Destination::Hand) | (Source::Exhaust, Destination::Exhaust) => 0.0,
            (_, Destination::Exhaust) if junk => DRAW * 0.7,
            (_, Destination::Exhaust) if chosen => 0.3,
            (Source::Hand, Destination::Exhaust) => -DRAW,
            (_, Destination::Exhaust) => -0.3,
            (Source::Hand, Destination::Discard | Destination::Draw) => -0.8 * f32::from(!junk),
            (Source::Hand, Destination::Top) => -0.3,
            (_, Destination::Hand) => wanted * 1.3,
            (Source::Exhaust, _) => wanted * 0.4,
            (_, Destination::Top) => wanted * if chosen { 0.6 } else { 0.2 },
            (Source::Top, Destination::Discard) if chosen => DRAW * 0.3,
            (_, Destination::Discard | Destination::Draw) => 0.1,
        }
    }
}
