//! A camp, which offers one of a few ways to spend the halt.

use serde::{Deserialize, Serialize};

use super::ledger::{Change, Grant, Ledger};
use crate::content::Rulebook;
use crate::content::effect::{Rule, Stat};
use crate::content::event::Purpose;
use crate::content::id::ItemId;
use crate::rules::damage::Sum;
use crate::rules::party::Party;
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rest {
    Heal,
    /// The card at this place in the deck.
    Upgrade(usize),
    Tend,
    /// The choice that an item adds.
    Use(ItemId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// What came of the choice, once it is made.
    pub changes: Option<Vec<Change>>,
}

impl Camp {
    /// The camp's share of maximum health, rounded down and then modified, and how much the party has room for.
    pub fn healing(content: &Rulebook, party: &Party) -> (Sum, i32) {
        let share = party.max_hp * i32::from(content.camp_heal_percent(party.difficulty)) / 100;
        let offered = party.modified(content, share, Stat::Healing);
        let healed = offered.total().min(party.max_hp - party.hp);
        (offered, healed)
    }

    /// The items that add a choice, each once.
    pub fn extras(content: &Rulebook, party: &Party) -> Vec<ItemId> {
        let is_first = |&(index, item): &(usize, &ItemId)| !party.items[..index].contains(item);
        let adding = party.items.iter().enumerate().filter(|(_, item)| content.items[**item].camp.is_some());
        adding.filter(is_first).map(|(_, &item)| item).collect()
    }

    pub fn check(&self, content: &Rulebook, party: &Party, rest: Rest) -> Result<Grant, Refusal> {
        ensure(self.changes.is_none(), Refusal::AlreadyChosen)?;
        let allow = |rule| party.switch(content, rule).map_or(Ok(()), |origin| Err(Refusal::Forbidden(origin)));
        let grant = match rest {
            Rest::Heal => {
                allow(Rule::NoRest)?;
                ensure(party.hp < party.max_hp, Refusal::FullHealth)?;
                Grant::Rest(Self::healing(content, party).1)
            }
            Rest::Upgrade(place) => allow(Rule::NoUpgrade).map(|()| Grant::Alter(Purpose::Upgrade, place))?,
            Rest::Use(item) => Grant::Use(item),
            Rest::Tend => Grant::Tend,
        };
        party.admits(content, grant).map(|()| grant)
    }

    pub fn rest(&mut self, content: &Rulebook, ledger: &mut impl Ledger, rest: Rest) -> Result<(), Refusal> {
        let grant = self.check(content, ledger.party(), rest)?;
        self.changes = Some(ledger.transact(|ledger, changes| ledger.grant(content, grant, changes))?);
        Ok(())
    }
}
