//! Purchases and choices against a ledger that fails midway.

use super::{event, in_event, party, purchase, shop};
use crate::content::Rulebook;
use crate::rules::chance::Chance;
use crate::rules::encounter::{Change, Grant, Happening, Ledger};
use crate::rules::party::Party;
use crate::rules::refusal::Refusal;
use crate::rules::testing::Trial;

/// Takes payment, and then cannot deliver.
#[derive(Clone)]
struct Faulty<'a> {
    party: Party,
    /// The gold held when delivery failed. It lies outside the ledger so that the rollback does not erase it.
    gold_at_failure: &'a std::cell::Cell<Option<i32>>,
}

impl Ledger for Faulty<'_> {
    fn party(&self) -> &Party {
        &self.party
    }

    fn grant(&mut self, content: &Rulebook, grant: Grant, changes: &mut Vec<Change>) -> Result<(), Refusal> {
        if let Grant::Give(_) = grant {
            self.gold_at_failure.set(Some(self.party.gold));
            return Err(Refusal::Undefined);
        }
        self.party.grant(content, grant, changes)
    }
}

#[test]
fn a_purchase_that_fails_after_the_gold_was_taken_is_rolled_back() {
    let trial = Trial::new("", "scene = 'shop'\noffers = [{ card = 'strike', price = 15, stock = 2 }]");
    let (mut stall, gold_at_failure) = (shop(&trial).clone(), &Default::default());
    let mut ledger = Faulty { party: party(&trial).clone(), gold_at_failure };
    assert_eq!(stall.buy(&trial.content, &mut ledger, purchase(0)), Err(Refusal::Undefined));
    assert_eq!(gold_at_failure.get(), Some(35));
    assert_eq!((&ledger.party, &stall), (party(&trial), shop(&trial)));

    stall.buy(&trial.content, &mut ledger.party, purchase(0)).unwrap();
    assert_eq!((ledger.party.gold, stall.offers[0].stock, stall.receipts.len()), (35, 1, 1));
}

#[test]
fn a_choice_that_fails_after_its_cost_was_paid_is_rolled_back_and_stays_open() {
    let choice = "cost = { gold = 20, health = 5 }\noutcomes = [{ text = 'Here.', gains = [{ card = 'ram' }] }]";
    let trial = in_event(&event(choice), "");
    let (mut happening, gold_at_failure) = (Happening::new(trial.content.id("e")), &Default::default());
    let mut ledger = Faulty { party: party(&trial).clone(), gold_at_failure };
    assert_eq!(happening.choose(&trial.content, &mut ledger, 0, &mut Chance::blind()), Err(Refusal::Undefined));
    assert_eq!(gold_at_failure.get(), Some(30));
    assert_eq!(&ledger.party, party(&trial));
    assert_eq!(happening.check(&trial.content, &ledger.party, 0), Ok(()));
}
