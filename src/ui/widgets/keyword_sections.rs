//! Tooltip sections for what a text speaks of: its keywords, and the cards that it names.

use super::Section;
use super::card::cost_note;
use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{GroundId, StatusId};
use crate::content::keyword::Keyword;
use crate::content::prose::Prose;

impl Section {
    pub fn keywords(content: &Content, text: &Prose) -> Vec<Self> {
        let section =
            |Keyword { status, value }| Self::new(&content.statuses[status].title, content.status_rules(status, value));
        let grounds = text.grounds().into_iter().map(|ground| Self::ground(content, ground));
        text.keywords().into_iter().map(section).chain(grounds).collect()
    }

    pub fn ground(content: &Content, ground: GroundId) -> Self {
        Self::new(&content.grounds[ground].name, content.ground_text(ground))
    }

    pub fn card(content: &Content, card: Card) -> Self {
        let cost = cost_note(content, content.words("word-card"), content.face(card).cost);
        Self::new(content.card_name(card), content.card_text(card, None)).footer(cost)
    }

    /// Each card that `text` names, itself or through a status that it speaks of.
    pub fn cards_named(content: &Content, text: &Prose) -> Vec<Self> {
        let mut whole = Prose::default();
        text.keywords().into_iter().for_each(|keyword| _ = whole.append(&content.status_workings(keyword.status)));
        let mut cards = Vec::new();
        for card in whole.append(text).cards() {
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        cards.into_iter().map(|card| Self::card(content, card)).collect()
    }

    /// This section, which is about `status`, and then the cards that the status makes.
    pub fn with_cards_of(self, content: &Content, status: StatusId) -> Vec<Self> {
        std::iter::once(self).chain(Self::cards_named(content, &content.status_workings(status))).collect()
    }
}
