//! A card's rules.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::prose::Prose;
use super::span::Phrase;
use super::writer::{Quote, Voice, Writer};
use crate::content::Content;
use crate::content::card::{Card, Cost, Face};
use crate::content::effect::{Aim, Effect, flatten};
use crate::content::label::{CounterDef, Period};

const MOST_REMEMBERED: usize = 2_000;

type Key = (Card, Option<Vec<Quote>>);

/// Those that have been written, since every card on screen is asked for in every frame.
#[derive(Default)]
pub(in crate::content) struct CardTexts(Mutex<FxHashMap<Key, Prose>>);

impl Content {
    /// A card's rules. `live` holds one quote for each of its flattened effects, when it is in a fight.
    pub fn card_text(&self, card: Card, live: Option<&[Quote]>) -> Prose {
        let mut known = self.card_texts.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.entry((card, live.map(<[Quote]>::to_vec))).or_insert_with(|| self.write_card(card, live)).clone()
    }

    fn write_card(&self, card: Card, live: Option<&[Quote]>) -> Prose {
        let face = self.face(card);
        let Face { cost, target, reach, needs: _, text, effects, held, triggers, exhaust, retain, fleeting, innate } =
            face;
        let flag = |applies: bool, id| if applies { self.message(id).say() } else { Phrase::default() };
        let writer = |aim| Writer { on_card: true, ..Writer::new(self, Voice::Player, aim) };
        let mut clauses = vec![
            flag(*cost == Cost::Unplayable, "card-unplayable"),
            flag(*innate, "card-innate"),
            flag(*retain, "card-retain"),
            self.needs_clause("card-needs", face),
        ];
        let generated = writer(*target).quoting(live).clauses(effects);
        // A hand-written text keeps the tooltips of the one that it replaces.
        let unsaid = text.as_ref().map(|_| Prose::from(Phrase::sentences(generated.clone())).unsaid());
        clauses.extend(match text.as_ref().map(|text| text.trim_end()) {
            Some(text) => vec![self.filled(text.strip_suffix('.').unwrap_or(text), face, live)],
            None => generated,
        });
        clauses.extend(reach.map(|reach| self.message("card-reach").number("count", reach.get().into()).say()));
        if !held.is_empty() {
            clauses.push(self.message("card-held").with("effects", writer(Aim::Own).joined(held)).say());
        }
        clauses.extend(triggers.iter().map(|trigger| writer(Aim::Own).trigger(trigger)));
        clauses.extend([flag(*fleeting, "card-fleeting"), flag(*exhaust, "card-exhaust")]);
        clauses.push(self.tags_clause(&self.cards[card.id].tags));
        if let Some(counter) = (card.tally != 0).then(|| self.tallied(card)).flatten() {
            clauses
                .push(self.message("card-tally").text("noun", &counter.name).number("count", card.tally.into()).say());
        }
        let mut rules = Prose::from(Phrase::sentences(clauses));
        rules.append(&unsaid.unwrap_or_default());
        rules
    }

    /// Why a card cannot be played while its `needs` does not hold. Empty if it has none.
    pub fn needs_text(&self, card: Card) -> Prose {
        Phrase::sentences(vec![self.needs_clause("card-refused", self.face(card))]).into()
    }

    /// One of the ways of a `choose`, or any other effects of the player's.
    pub fn way_text(&self, effects: &[Effect], aim: Aim) -> Prose {
        let mut writer = Writer::new(self, Voice::Player, aim);
        Phrase::sentences(if effects.is_empty() { vec![writer.joined(effects)] } else { writer.clauses(effects) })
            .into()
    }

    fn needs_clause(&self, id: &'static str, face: &Face) -> Phrase {
        let Some(needs) = &face.needs else { return Phrase::default() };
        self.message(id).with("condition", Writer::new(self, Voice::Player, face.target).condition(needs)).say()
    }

    /// The counter that the card's tally stands for.
    fn tallied(&self, card: Card) -> Option<&CounterDef> {
        let effects = self.cards[card.id].faces().flat_map(Face::lists).flat_map(flatten);
        let mut counters = effects.filter_map(|effect| match effect {
            Effect::Count { counter, .. } => Some(&self.counters[*counter]),
            _ => None,
        });
        counters.find(|counter| counter.lasts == Period::Run && !counter.on_fighter)
    }
}
