//! The one narrow boundary between encounters and the party: grants go in, and the real changes come out.

use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Rule, Stat};
use crate::content::event::{Gain, Lot, Purpose};
use crate::content::id::{ItemId, MarkId, StatusId, UnitId};
use crate::content::item::ItemKind;
use crate::content::journey::Milestone;
use crate::content::lantern::MOST_FLAME;
use crate::rules::MOST;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::party::{Companion, Due, Party};
use crate::rules::refusal::{Refusal, ensure};

/// Something that can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Good {
    Card(Card),
    Item(ItemId),
    Companion(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grant {
    /// Refused if it would kill.
    Health(i32),
    /// A gain heals as much.
    MaxHealth(i32),
    /// A loss stops at no gold.
    Gold(i32),
    /// Refused unless it can be paid in full.
    Payment(i32),
    /// It stops at a full lantern, and at an empty one.
    Flame(i32),
    /// Refused unless there is so much.
    Burning(i32),
    Perk(UnitId, StatusId),
    Give(Good),
    /// Does something to the card at a place in the deck.
    Alter(Purpose, usize),
    /// Removes a card, as a service whose price rises.
    PaidRemoval(usize),
    Take(ItemId),
    Dismiss(UnitId),
    Tend,
    Mark(MarkId),
    /// Heals as a camp's rest does, which items may answer.
    Rest(i32),
    /// Takes an item's choice at a camp.
    Use(ItemId),
}

impl Grant {
    /// None for a gain that is left to chance or to a pick, and for lifting a curse where there is none.
    pub fn of(content: &Rulebook, party: &Party, gain: Gain) -> Option<Self> {
        Some(match gain {
            Gain::Health(amount) => Self::Health(amount.into()),
            Gain::MaxHealth(amount) => Self::MaxHealth(amount.into()),
            Gain::Gold(amount) => Self::Gold(amount.into()),
            Gain::Flame(amount) => Self::Flame(amount.into()),
            Gain::Card(card) => Self::Give(Good::Card(card)),
            Gain::Item(item) => Self::Give(Good::Item(item)),
            Gain::Companion(unit) => Self::Give(Good::Companion(unit)),
            Gain::LiftCurse => Self::Take(party.items_of(content, ItemKind::Curse).next()?),
            Gain::Mark(mark) => Self::Mark(mark),
            Gain::Random(_) | Gain::Pick(_) => return None,
        })
    }
}

/// Something that really changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Health {
        before: i32,
        after: i32,
    },
    MaxHealth {
        before: i32,
        after: i32,
    },
    Gold {
        before: i32,
        after: i32,
    },
    Flame {
        before: i32,
        after: i32,
    },
    Gained(Good),
    Lost(Good),
    /// The card as it now is.
    Upgraded(Card),
    Wounded(UnitId),
    Tended(UnitId),
    Promoted {
        unit: UnitId,
        rank: u8,
    },
    Marked(MarkId),
}

pub trait Ledger: Clone {
    fn party(&self) -> &Party;

    /// Makes one change and lists what came of it, or refuses and changes nothing.
    fn grant(&mut self, content: &Rulebook, grant: Grant, changes: &mut Vec<Change>) -> Result<(), Refusal>;

    /// Makes all of `work`'s changes, or none of them.
    fn transact(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Vec<Change>) -> Result<(), Refusal>,
    ) -> Result<Vec<Change>, Refusal> {
        let before = self.clone();
        let mut changes = Vec::new();
        work(self, &mut changes).map(|()| changes).inspect_err(|_| *self = before)
    }
}

impl Party {
    /// Whether a grant would go through.
    pub fn admits(&self, content: &Rulebook, grant: Grant) -> Result<(), Refusal> {
        match grant {
            Grant::Health(amount) => ensure(self.hp + amount > 0, Refusal::CouldKill),
            Grant::MaxHealth(amount) => ensure(self.max_hp + amount > 0, Refusal::CouldKill),
            Grant::Payment(needs) => ensure(needs <= self.gold, Refusal::Gold { needs, has: self.gold }),
            Grant::Burning(needs) => ensure(needs <= self.flame, Refusal::Flame { needs, has: self.flame }),
            Grant::Perk(unit, perk) => {
                let member = self.company(content).find(|member| member.unit == unit).ok_or(Refusal::NoSuchThing)?;
                member.check_perk(content, perk).map(drop)
            }
            Grant::Give(Good::Item(item)) if content.items[item].kind == ItemKind::Draught => ensure(
                self.items_of(content, ItemKind::Draught).count() < self.draught_slots(content),
                Refusal::SlotsFull,
            ),
            Grant::Give(Good::Companion(unit)) => ensure(!self.has_companion(unit), Refusal::AlreadyInCompany),
            Grant::Gold(_) | Grant::Flame(_) | Grant::Give(_) | Grant::Mark(_) | Grant::Rest(_) => Ok(()),
            Grant::Use(item) => {
                let choice = content.items[item].camp.as_ref().filter(|_| self.items.contains(&item));
                let left =
                    self.counters.left(Keeper::item(item), Counted::Camp, choice.ok_or(Refusal::NoSuchThing)?.limit);
                ensure(left != Some(0), Refusal::UsedUp)
            }
            Grant::Alter(purpose, index) => ensure(self.can_pick(content, purpose, index), Refusal::NoCardTo(purpose)),
            Grant::PaidRemoval(index) => self.admits(content, Grant::Alter(Purpose::Remove, index)),
            Grant::Take(item) => ensure(self.items.contains(&item), Refusal::NoSuchThing),
            Grant::Dismiss(unit) => ensure(self.has_companion(unit), Refusal::NoSuchThing),
            Grant::Tend => ensure(self.companions.iter().any(|friend| friend.wounded), Refusal::NoOneWounded),
        }
    }

    /// Gives what comes unasked. That cannot be refused, so it never takes the last health, and what has no room is
    /// passed over. Whatever needs a roll or a pick falls due, as does an item, which might give itself.
    pub fn bestow(&mut self, content: &Rulebook, gains: &[Gain], changes: &mut Vec<Change>) {
        for &gain in gains {
            match gain {
                Gain::Random(_) | Gain::Pick(_) | Gain::Item(_) => {
                    self.due.push(Due { gain, from: self.giver, instead_of: None })
                }
                _ => Grant::of(content, self, gain).into_iter().for_each(|grant| self.force(content, grant, changes)),
            }
        }
    }

    pub(super) fn force(&mut self, content: &Rulebook, grant: Grant, changes: &mut Vec<Change>) {
        let grant = match grant {
            Grant::Health(amount) => Grant::Health(amount.max(1 - self.hp)),
            Grant::MaxHealth(amount) => Grant::MaxHealth(amount.max(1 - self.max_hp)),
            other => other,
        };
        if self.admits(content, grant).is_ok() {
            self.enact(content, grant, changes);
        }
    }

    /// What the items' journey triggers give at `milestone` falls due. `card` is the one that it is about.
    pub(in crate::rules) fn reach(&mut self, content: &Rulebook, milestone: Milestone, card: Option<Card>) {
        for &item in &self.items {
            for (index, trigger) in
                (0..).zip(&content.items[item].journey).filter(|(_, trigger)| trigger.on == milestone)
            {
                let (keeper, counted) = (Keeper::item(item), Counted::Journey(index));
                let fits = trigger.cards.is_none_or(|filter| card.is_some_and(|card| content.fits(card, &filter)));
                if fits && self.counters.left(keeper, counted, trigger.limit) != Some(0) {
                    self.counters.add(keeper, counted, trigger.limit.is_some().into());
                    self.due.extend(trigger.gains.iter().map(|&gain| Due { gain, from: Some(item), instead_of: None }));
                }
            }
        }
    }

    /// What a gain of gold comes to.
    fn gold_gained(&self, content: &Rulebook, amount: i32) -> i32 {
        match amount {
            ..=0 => amount,
            _ if self.switch(content, Rule::NoGold).is_some() => 0,
            _ => self.modified(content, amount, Stat::GoldGained).total(),
        }
    }

    /// Carries out a grant that is known to be admitted.
    pub(in crate::rules) fn enact(&mut self, content: &Rulebook, grant: Grant, changes: &mut Vec<Change>) {
        let milestone = match grant {
            Grant::Rest(_) => Some((Milestone::Rest, None)),
            Grant::Give(Good::Card(card)) => Some((Milestone::CardGained, Some(card))),
            Grant::Alter(Purpose::Remove, index) => Some((Milestone::CardRemoved, Some(self.deck[index]))),
            Grant::Alter(Purpose::Upgrade, index) => Some((Milestone::CardUpgraded, Some(self.deck[index].upgrade()))),
            _ => None,
        };
        if let Some((milestone, card)) = milestone.filter(|_| self.giver.is_none()) {
            self.reach(content, milestone, card);
        }
        let mut set = |field: &mut i32, after: i32, change: fn(i32, i32) -> Change| {
            changes.extend((*field != after).then(|| change(*field, after)));
            *field = after;
        };
        let health = |before, after| Change::Health { before, after };
        let gold = |before, after| Change::Gold { before, after };
        let Self { hp, max_hp, gold: purse, flame, .. } = *self;
        match grant {
            Grant::Health(amount) | Grant::Rest(amount) => set(&mut self.hp, (hp + amount).min(max_hp), health),
            Grant::MaxHealth(amount) => {
                let most = (max_hp + amount).min(MOST);
                set(&mut self.max_hp, most, |before, after| Change::MaxHealth { before, after });
                set(&mut self.hp, (hp + amount.max(0)).min(most), health);
            }
            Grant::Gold(amount) => {
                let after = (purse + self.gold_gained(content, amount)).clamp(0, MOST);
                set(&mut self.gold, after, gold);
            }
            Grant::Payment(price) => set(&mut self.gold, purse - price, gold),
            Grant::Flame(amount) => set(&mut self.flame, (flame + amount).clamp(0, MOST_FLAME), |before, after| {
                Change::Flame { before, after }
            }),
            Grant::Burning(price) => self.enact(content, Grant::Flame(-price), changes),
            Grant::Perk(unit, perk) => {
                let Some((index, member)) = self.company(content).enumerate().find(|(_, it)| it.unit == unit) else {
                    return;
                };
                let perks = if index == 0 { &mut self.perks } else { &mut self.companions[index - 1].perks };
                member.check_perk(content, perk).into_iter().for_each(|pair| perks[pair] = Some(perk));
            }
            Grant::Give(good) => {
                changes.push(Change::Gained(good));
                match good {
                    Good::Card(card) => self.deck.push(card),
                    Good::Companion(unit) => {
                        self.companions.push(Companion { rank: self.rank, ..Companion::new(unit) })
                    }
                    Good::Item(item) => {
                        self.items.push(item);
                        self.bestow(content, &content.items[item].on_pickup, changes);
                    }
                }
            }
            Grant::Alter(Purpose::Copy, index) => {
                self.enact(content, Grant::Give(Good::Card(self.deck[index])), changes)
            }
            Grant::Alter(Purpose::Remove, index) => changes.push(Change::Lost(Good::Card(self.deck.remove(index)))),
            Grant::Alter(Purpose::Transform, index) => {
                let old = self.deck.remove(index);
                changes.push(Change::Lost(Good::Card(old)));
                self.due.insert(0, Due { gain: Gain::Random(Lot::Card), from: self.giver, instead_of: Some(old.id) });
            }
            Grant::Alter(Purpose::Upgrade, index) => {
                self.deck[index] = self.deck[index].upgrade();
                changes.push(Change::Upgraded(self.deck[index]));
            }
            Grant::PaidRemoval(index) => {
                self.removals = self.removals.saturating_add(1);
                self.enact(content, Grant::Alter(Purpose::Remove, index), changes);
            }
            Grant::Take(item) => {
                let place = self.items.iter().position(|&held| held == item);
                changes.extend(place.map(|place| Change::Lost(Good::Item(self.items.remove(place)))));
                if !self.items.contains(&item) {
                    self.counters.forget(|keeper, _| keeper == Keeper::item(item));
                }
            }
            Grant::Dismiss(unit) => {
                self.companions.retain(|friend| friend.unit != unit);
                changes.push(Change::Lost(Good::Companion(unit)));
            }
            Grant::Mark(mark) if self.marks.contains(&mark) => {}
            Grant::Mark(mark) => {
                self.marks.push(mark);
                changes.push(Change::Marked(mark));
            }
            Grant::Use(item) => {
                let Some(choice) = &content.items[item].camp else { return };
                self.counters.add(Keeper::item(item), Counted::Camp, choice.limit.is_some().into());
                self.bestow(content, &choice.gains, changes);
            }
            Grant::Tend => {
                for friend in self.companions.iter_mut().filter(|friend| friend.wounded) {
                    friend.wounded = false;
                    changes.push(Change::Tended(friend.unit));
                }
            }
        }
    }
}

impl Ledger for Party {
    fn party(&self) -> &Party {
        self
    }

    fn grant(&mut self, content: &Rulebook, grant: Grant, changes: &mut Vec<Change>) -> Result<(), Refusal> {
        self.admits(content, grant)?;
        self.enact(content, grant, changes);
        Ok(())
    }
}
