//! An event in progress: one choice a stage resolves, once.

use serde::{Deserialize, Serialize};

use super::ledger::{Change, Grant, Ledger};
use super::pool::Pool;
use crate::content::Rulebook;
use crate::content::event::{Choice, Gain, Need, Outcome, Price, Purpose, Stage};
use crate::content::id::EventId;
use crate::rules::chance::{Chance, Odds, Stream};
use crate::rules::party::Party;
use crate::rules::position::{Gone, find_again};
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Happening {
    pub event: EventId,
    stage: usize,
    /// The choice that has been made, while the player picks the card or item that pays for it.
    pub paying: Option<usize>,
    pub resolution: Option<Resolution>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resolution {
    pub choice: usize,
    outcome: usize,
    pub changes: Vec<Change>,
    /// Cards still to be picked, first first.
    picks: Vec<Purpose>,
}

impl Happening {
    pub fn new(event: EventId) -> Self {
        Self { event, stage: 0, paying: None, resolution: None }
    }

    pub fn stage<'c>(&self, content: &'c Rulebook) -> &'c Stage {
        let stages = &content.events[self.event].stages;
        stages.get(self.stage).unwrap_or(&stages[0])
    }

    pub fn outcome<'c>(&self, content: &'c Rulebook) -> Option<&'c Outcome> {
        let resolution = self.resolution.as_ref()?;
        self.stage(content).choices.get(resolution.choice)?.outcomes.get(resolution.outcome)
    }

    /// Finds the stage, choice and outcome by their names, in an event that may have changed.
    pub(in crate::rules) fn find_again(&mut self, content: &Rulebook, names: [Option<&str>; 3]) -> Result<(), Gone> {
        let (stages, [id, label, text]) = (&content.events[self.event].stages, names);
        self.stage = find_again(self.stage, id, stages.iter().map(|stage| &stage.id)).ok_or(Gone::Stage)?;
        if let Some(was) = self.paying {
            self.paying = find_again(was, label, stages[self.stage].choices.iter().map(|choice| &choice.label.written));
        }
        let Some(Resolution { choice, outcome, .. }) = &mut self.resolution else { return Ok(()) };
        let choices = &stages[self.stage].choices;
        *choice = find_again(*choice, label, choices.iter().map(|choice| &choice.label.written)).ok_or(Gone::Choice)?;
        let outcomes = &choices[*choice].outcomes;
        // An only outcome is the same one, however it is now worded.
        let text = text.filter(|_| outcomes.len() > 1 || *outcome > 0);
        *outcome =
            find_again(*outcome, text, outcomes.iter().map(|outcome| &outcome.text.written)).ok_or(Gone::Choice)?;
        Ok(())
    }

    /// The chance of each of a choice's outcomes.
    pub fn odds(choice: &Choice) -> impl Iterator<Item = Odds> {
        let total: u32 = weights(choice).sum();
        weights(choice).map(move |weight| Odds::of(weight.into(), total.into()))
    }

    pub fn is_shown(content: &Rulebook, party: &Party, choice: &Choice) -> bool {
        let is_met = |&need: &Need| party.meets(content, need);
        choice.shown_if.iter().all(is_met) && !choice.hidden_if.iter().any(is_met)
    }

    /// A choice is open only if every one of its outcomes could be carried out, so the odds shown are true.
    pub fn check(&self, content: &Rulebook, party: &Party, index: usize) -> Result<(), Refusal> {
        ensure(self.resolution.is_none(), Refusal::AlreadyChosen)?;
        let choice = self.stage(content).choices.get(index).filter(|choice| Self::is_shown(content, party, choice));
        let choice = choice.ok_or(Refusal::NoSuchThing)?;
        choice.needs.iter().try_for_each(|&need| ensure(party.meets(content, need), Refusal::Needs(need)))?;
        if !takes_a_pick(choice) {
            return try_out(content, party, choice, None);
        }
        let mut verdicts =
            tenders(content, party, choice).into_iter().map(|paid| try_out(content, party, choice, Some(paid)));
        let first = verdicts.next().unwrap_or(Err(Refusal::NothingToPay));
        first.or_else(|refusal| verdicts.find(Result::is_ok).unwrap_or(Err(refusal)))
    }

    /// The ways in which `choice` could be paid for with a card or an item.
    pub fn payments(content: &Rulebook, party: &Party, choice: &Choice) -> Vec<Grant> {
        let mut tenders = tenders(content, party, choice);
        tenders.retain(|&paid| try_out(content, party, choice, Some(paid)).is_ok());
        tenders
    }

    /// The payments that the player is picking among. Empty when no choice is waiting for one.
    pub fn asking_price(&self, content: &Rulebook, party: &Party) -> Vec<Grant> {
        let choice = self.paying.and_then(|index| self.stage(content).choices.get(index));
        choice.map(|choice| Self::payments(content, party, choice)).unwrap_or_default()
    }

    /// A choice whose price is a card or an item waits for [`Happening::pay`].
    pub fn choose(
        &mut self,
        content: &Rulebook,
        ledger: &mut impl Ledger,
        index: usize,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        self.check(content, ledger.party(), index)?;
        self.paying = takes_a_pick(&self.stage(content).choices[index]).then_some(index);
        if self.paying.is_some() { Ok(()) } else { self.resolve(content, ledger, (index, None), chance) }
    }

    /// `paid` is one of [`Happening::asking_price`].
    pub fn pay(
        &mut self,
        content: &Rulebook,
        ledger: &mut impl Ledger,
        paid: Grant,
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        let index = self.paying.take().ok_or(Refusal::Stale)?;
        self.resolve(content, ledger, (index, Some(paid)), chance)
    }

    fn resolve(
        &mut self,
        content: &Rulebook,
        ledger: &mut impl Ledger,
        (index, paid): (usize, Option<Grant>),
        chance: &mut Chance,
    ) -> Result<(), Refusal> {
        let choice = &self.stage(content).choices[index];
        let rolled = chance.weighted(Stream::Events, weights(choice)).ok_or(Refusal::NoSuchThing)?;
        let outcome = &choice.outcomes[rolled];
        let changes = ledger
            .transact(|ledger, changes| carry_out(content, ledger, (choice.cost, paid), outcome, chance, changes))?;
        let picks = outcome.gains.iter().filter_map(|gain| match gain {
            Gain::Pick(purpose) => Some(*purpose),
            _ => None,
        });
        self.resolution = Some(Resolution { choice: index, outcome: rolled, changes, picks: picks.collect() });
        Ok(())
    }

    /// The pick that the outcome is waiting for. One with no card left to pick is passed over.
    pub fn asking(&self, content: &Rulebook, party: &Party) -> Option<Purpose> {
        let picks = &self.resolution.as_ref()?.picks;
        picks.iter().copied().find(|&purpose| party.can_pick_any(content, purpose))
    }

    /// Answers the pick with the card at `place` in the deck.
    pub fn pick(&mut self, content: &Rulebook, ledger: &mut impl Ledger, place: usize) -> Result<(), Refusal> {
        let purpose = self.asking(content, ledger.party()).ok_or(Refusal::Stale)?;
        let resolution = self.resolution.as_mut().ok_or(Refusal::Stale)?;
        ledger.grant(content, Grant::Alter(purpose, place), &mut resolution.changes)?;
        let answered = resolution.picks.iter().take_while(|&&asked| asked != purpose).count();
        resolution.picks.drain(..=answered);
        Ok(())
    }

    /// The stage that the outcome leads to, if it does not end the event.
    pub fn next(&self, content: &Rulebook) -> Option<Self> {
        let stage = content.events[self.event].stage_named(self.outcome(content)?.next.as_ref()?)?;
        Some(Self { stage, ..Self::new(self.event) })
    }
}

fn weights(choice: &Choice) -> impl Iterator<Item = u32> + Clone {
    choice.outcomes.iter().map(|outcome| outcome.weight.get().into())
}

fn takes_a_pick(choice: &Choice) -> bool {
    choice.cost.card.is_some() || choice.cost.item.is_some()
}

/// The cards or items that fit a choice's price.
fn tenders(content: &Rulebook, party: &Party, choice: &Choice) -> Vec<Grant> {
    let fits = |&place: &usize| choice.cost.card.is_some_and(|filter| content.fits(party.deck[place], &filter));
    let cards = (0..party.deck.len()).filter(fits).map(|place| Grant::Alter(Purpose::Remove, place));
    cards.chain(choice.cost.item.into_iter().flat_map(|kind| party.items_of(content, kind)).map(Grant::Take)).collect()
}

fn try_out(content: &Rulebook, party: &Party, choice: &Choice, paid: Option<Grant>) -> Result<(), Refusal> {
    choice.outcomes.iter().try_for_each(|outcome| {
        carry_out(content, &mut party.clone(), (choice.cost, paid), outcome, &mut Chance::blind(), &mut Vec::new())
    })
}

fn carry_out(
    content: &Rulebook,
    ledger: &mut impl Ledger,
    (cost, paid): (Price, Option<Grant>),
    outcome: &Outcome,
    chance: &mut Chance,
    changes: &mut Vec<Change>,
) -> Result<(), Refusal> {
    let costs = [
        Grant::Payment(cost.gold.into()),
        Grant::Burning(cost.flame.into()),
        Grant::Health(-i32::from(cost.health)),
        Grant::MaxHealth(-i32::from(cost.max_health)),
    ];
    costs.into_iter().chain(paid).try_for_each(|grant| ledger.grant(content, grant, changes))?;
    // Draws come last. Whether one can be made does not depend on any roll, so a choice that passed its check
    // cannot be refused for what was drawn.
    let drawn = |gain: &&Gain| matches!(gain, Gain::Random(_));
    for &gain in outcome.gains.iter().filter(|gain| !drawn(gain)).chain(outcome.gains.iter().filter(drawn)) {
        let party = ledger.party();
        let grant = match gain {
            Gain::Random(lot) => Grant::Give(
                Pool::new(content, party, lot).draw(Stream::Events, chance).ok_or(Refusal::NoneLeft(lot))?.0,
            ),
            Gain::Pick(purpose) => {
                ensure(party.can_pick_any(content, purpose), Refusal::NoCardTo(purpose))?;
                continue;
            }
            _ => Grant::of(content, party, gain).ok_or(Refusal::Needs(Need::Curse))?,
        };
        ledger.grant(content, grant, changes)?;
    }
    Ok(())
}
