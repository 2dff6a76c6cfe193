//! Tooltip sections for what a text speaks of: keywords, and the cards that effects make.

use super::Section;
use crate::content::Content;
use crate::content::card::{Card, Cost};
use crate::content::effect::{Effect, Passive, flatten};
use crate::content::id::StatusId;
use crate::content::keyword::Keyword;

impl Section {
    pub fn keywords(content: &Content, text: &str) -> Vec<Self> {
        let section =
            |Keyword { status, value }| Self::new(&content.statuses[status].title, content.status_rules(status, value));
        content.keywords(text).into_iter().map(section).collect()
    }

    pub fn card(content: &Content, card: Card) -> Self {
        let cost = match content.face(card).cost {
            Cost::Energy(energy) => format!("Card, {energy} energy"),
            Cost::X => "Card, all your energy".to_owned(),
            Cost::Unplayable => "Card".to_owned(),
        };
        Self::new(content.card_name(card), content.card_text(card, None)).footer(cost)
    }

    /// Each card that `effects` make, themselves or through a status that they apply.
    pub fn cards_made<'a>(content: &'a Content, effects: impl IntoIterator<Item = &'a Effect>) -> Vec<Self> {
        let mut cards = Vec::new();
        for effect in effects.into_iter().flat_map(|effect| flatten(std::slice::from_ref(effect))) {
            let later = match *effect {
                Effect::Apply { status, .. } => content.statuses[status].passive(),
                _ => Passive { triggers: &[], modifiers: &[] },
            };
            for effect in later.effects().chain([effect]) {
                match *effect {
                    Effect::Create { card, .. } if !cards.contains(&card) => cards.push(card),
                    _ => {}
                }
            }
        }
        cards.into_iter().map(|card| Self::card(content, card)).collect()
    }

    /// This section, which is about `status`, and then the cards that the status makes.
    pub fn with_cards_of(self, content: &Content, status: StatusId) -> Vec<Self> {
        std::iter::once(self).chain(Self::cards_made(content, content.statuses[status].passive().effects())).collect()
    }
}
