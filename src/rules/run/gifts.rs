//! The parting gifts that a run is offered until its first step.

use smallvec::SmallVec;

use super::State;
use crate::content::Rulebook;
use crate::content::gift::GiftKind;
use crate::content::id::GiftId;
use crate::rules::chance::{Chance, Stream};
use crate::rules::referee::Referee;
use crate::rules::refusal::Refusal;

/// One of each kind that the content has.
pub(super) fn offered(content: &Rulebook, chance: &mut Chance) -> Vec<GiftId> {
    let mut by_kind = GiftKind::ALL.map(|_| SmallVec::<[GiftId; 16]>::new());
    for (id, gift) in content.gifts.iter().filter(|&(id, _)| content.is_in_play(id)) {
        by_kind[gift.kind as usize].push(id);
    }
    by_kind.iter().filter_map(|gifts| chance.one_of(Stream::Events, gifts).copied()).collect()
}

impl State {
    pub(super) fn accept(&mut self, option: usize, referee: &mut Referee) -> Result<(), Refusal> {
        let (content, mut changes) = (referee.content, Vec::new());
        let outcomes = &content.gifts[*self.gifts.get(option).ok_or(Refusal::NoSuchThing)?].choice.outcomes;
        let weights = outcomes.iter().map(|outcome| outcome.weight.get().into());
        let rolled = referee.chance.weighted(Stream::Events, weights).ok_or(Refusal::NoSuchThing)?;
        self.gifts.clear();
        self.party.bestow(content, &outcomes[rolled].gains, &mut changes);
        referee.journal.gifts.extend((!changes.is_empty()).then_some((None, changes)));
        Ok(())
    }
}
