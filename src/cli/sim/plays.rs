//! Follows the cards that a run plays, to name the one behind a turn or a run that does not end.

use std::cmp::Reverse;

use smallvec::SmallVec;

use crate::content::Content;
use crate::content::id::CardId;
use crate::rules::combat::{Play, Tool};
use crate::rules::run::{Command, State};

/// The cards that the bot has played in the latest fight.
#[derive(Default)]
pub struct Plays {
    cards: SmallVec<[CardId; 32]>,
    /// Where this turn's begin.
    turn: usize,
}

fn commonest(cards: &[CardId]) -> Option<(CardId, usize)> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards.chunk_by(CardId::eq).map(|same| (same[0], same.len())).min_by_key(|&(_, count)| Reverse(count))
}

impl Plays {
    /// Notes a command that is about to be applied. If it ends a turn that reached the limit, says which card did that.
    pub fn watch(&mut self, content: &Content, state: &State, command: Command) -> Option<CardId> {
        match command {
            Command::Play(Play { tool: Tool::Card(serial), .. }) => {
                self.cards.push(state.combat()?.piles().in_hand(serial)?.card.id);
                None
            }
            Command::EndTurn | Command::Leave(_) => {
                let card = self.at_the_limit(content, state);
                if command != Command::EndTurn {
                    self.cards.clear();
                }
                self.turn = self.cards.len();
                card
            }
            _ => None,
        }
    }

    /// The card that was played most in this turn, if the turn has reached the limit.
    pub fn at_the_limit(&self, content: &Content, state: &State) -> Option<CardId> {
        state.combat().filter(|combat| combat.cards_played() >= content.tuning.turn_cards.get().into())?;
        commonest(&self.cards[self.turn..]).map(|(card, _)| card)
    }

    /// For the end of a message about a run that went wrong.
    pub fn remark(&self, content: &Content) -> String {
        let words =
            |(card, times)| format!("; the card played most in that fight was `{}` ({times})", content.name(card));
        commonest(&self.cards).map(words).unwrap_or_default()
    }
}
