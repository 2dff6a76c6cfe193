//! A camp, which offers one of three ways to spend the halt.

use serde::{Deserialize, Serialize};

use super::ledger::{Change, Grant, Ledger};
use crate::content::Content;
use crate::content::event::Purpose;
use crate::rules::party::Party;
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Heal,
    /// The card at this place in the deck.
    Upgrade(usize),
    Tend,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// What came of the choice, once it is made.
    pub changes: Option<Vec<Change>>,
}

impl Camp {
    /// The camp's share of maximum health, rounded down, and how much of that the party has room for.
    pub fn healing(content: &Content, party: &Party) -> (i32, i32) {
        let offered = party.max_hp * i32::from(content.camp_heal_percent(party.difficulty)) / 100;
        (offered, offered.min(party.max_hp - party.hp))
    }

    pub fn check(&self, content: &Content, party: &Party, rest: Rest) -> Result<Grant, Refusal> {
        ensure(self.changes.is_none(), Refusal::AlreadyChosen)?;
        let grant = match rest {
            Rest::Heal => {
                ensure(party.hp < party.max_hp, Refusal::FullHealth)?;
                Grant::Health(Self::healing(content, party).1)
            }
            Rest::Upgrade(place) => Grant::Alter(Purpose::Upgrade, place),
            Rest::Tend => Grant::Tend,
        };
        party.admits(content, grant).map(|()| grant)
    }

    pub fn rest(&mut self, content: &Content, ledger: &mut impl Ledger, rest: Rest) -> Result<(), Refusal> {
        let grant = self.check(content, ledger.party(), rest)?;
        self.changes = Some(ledger.transact(|ledger, changes| ledger.grant(content, grant, changes))?);
        Ok(())
    }
}
