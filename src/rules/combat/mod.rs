//! What card battles and skirmishes share: fighters, the hero's cards, effects and the order of a round.

mod effects;
mod harm;
mod measure;
mod outlook;
mod pick;
mod piles;
mod play;
mod quote;
#[cfg(test)]
pub(super) mod tests;
mod turn;

use serde::{Deserialize, Serialize};

pub use effects::{Cast, REACH};
pub use outlook::{Bounds, Outlook, Prospect};
pub use pick::Ask;
pub use piles::{CardCopy, Piles, Serial};
pub use play::{Play, Tool};
pub(super) use quote::Step;
pub use turn::Opening;
pub(super) use turn::RoundPart;

use super::damage::{Held, Origin};
use super::party::Party;
use super::status::{Status, Statuses};
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::id::{EnemyId, ItemId, UnitId};
use crate::content::item::ItemKind;
pub use crate::content::scenario::Side;
use crate::content::status::Innate;

/// A fighter's place in the fight, kept through deaths and summons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who(pub u16);

impl Who {
    pub const HERO: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Body {
    Unit(UnitId),
    Enemy(EnemyId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub side: Side,
    pub body: Body,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub armour: i32,
    pub statuses: Statuses,
    /// In a card battle everyone is at 0, 0, and so in reach of everything.
    pub at: Cell,
    /// The fight is won when a leader dies.
    pub leader: bool,
}

impl Fighter {
    fn new(content: &Content, side: Side, body: Body, hp: i32, armour: u16, innate: &[Innate]) -> Self {
        let mut statuses = Statuses::default();
        innate.iter().for_each(|&status| statuses.add(content, Status::from(status)));
        let (at, armour) = (Cell::default(), armour.into());
        Self { side, body, hp, max_hp: hp, block: 0, armour, statuses, at, leader: false }
    }

    pub fn unit(content: &Content, side: Side, unit: UnitId) -> Self {
        let def = &content.units[unit];
        Self::new(content, side, Body::Unit(unit), def.health.get().into(), def.armour, &def.statuses)
    }

    pub fn enemy(content: &Content, enemy: EnemyId, hp: i32) -> Self {
        let def = &content.enemies[enemy];
        Self {
            leader: def.leader,
            ..Self::new(content, Side::Enemy, Body::Enemy(enemy), hp, def.armour, &def.statuses)
        }
    }

    pub fn hero(content: &Content, party: &Party) -> Self {
        Self {
            hp: party.hp,
            max_hp: party.max_hp,
            ..Self::unit(content, Side::Player, content.heroes[party.hero].unit)
        }
    }

    pub fn alive(&self) -> bool {
        self.hp > 0
    }

    pub fn name<'a>(&self, content: &'a Content) -> &'a str {
        self.origin().name(content)
    }

    pub fn origin(&self) -> Origin {
        match self.body {
            Body::Unit(unit) => Origin::Unit(unit),
            Body::Enemy(enemy) => Origin::Enemy(enemy),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arena {
    Table,
    /// Attack cards reach as far as the hero's weapon.
    Field {
        weapon: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
}

/// A passive that the hero brought to the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gear {
    Item(ItemId),
    Companion(UnitId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Combat {
    /// The hero is first.
    pub fighters: Vec<Fighter>,
    pub piles: Piles,
    pub energy: i32,
    /// Counted from 1.
    pub turn: u16,
    pub acting: Side,
    pub verdict: Option<Verdict>,
    pub arena: Arena,
    /// Energy gained or drained during the enemy turn, which the next refill takes in.
    energy_due: i32,
    cards_played: u16,
    companions: u8,
    gear: smallvec::SmallVec<[Gear; 6]>,
    /// A card that is waiting for the player to pick.
    pending: Option<pick::Pending>,
}

impl Combat {
    /// A fight that has not begun. Companions' passives are for card battles, where they do not stand on the field.
    pub fn new(content: &Content, party: &Party, fighters: Vec<Fighter>, arena: Arena) -> Self {
        let items = party.items.iter().filter(|&&item| content.items[item].kind != ItemKind::Draught);
        let company = party.present().filter(|_| arena == Arena::Table);
        Self {
            fighters,
            piles: Piles::new(party.cards(content)),
            energy: 0,
            turn: 0,
            acting: Side::Player,
            verdict: None,
            arena,
            energy_due: 0,
            cards_played: 0,
            companions: party.present().count() as u8,
            gear: items
                .map(|&item| Gear::Item(item))
                .chain(company.map(|friend| Gear::Companion(friend.unit)))
                .collect(),
            pending: None,
        }
    }

    pub fn get(&self, who: Who) -> Option<&Fighter> {
        self.fighters.get(who.index())
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.fighters.len() as u16).map(Who)
    }

    pub fn living(&self, side: Side) -> impl Iterator<Item = Who> {
        self.everyone().filter(move |&who| self[who].alive() && self[who].side == side)
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// Every passive that works for `who`: their statuses, and the hero's gear.
    pub fn passives<'a, 'c>(&'a self, content: &'c Content, who: Who) -> impl Iterator<Item = Held<'c>> + use<'a, 'c> {
        let statuses = self[who].statuses.marks().map(|mark| Held {
            origin: Origin::Status(mark.id()),
            passive: content.statuses[mark.id()].passive(),
            value: mark.value(),
        });
        let gear = if who == Who::HERO { self.gear.as_slice() } else { &[] };
        statuses.chain(gear.iter().filter_map(|&gear| {
            let (origin, passive) = match gear {
                Gear::Item(item) => (Origin::Item(item), content.items[item].passive()),
                Gear::Companion(unit) => (Origin::Unit(unit), content.units[unit].companion.as_ref()?.passive()),
            };
            Some(Held { origin, passive, value: 1 })
        }))
    }
}

pub fn opposite(side: Side) -> Side {
    match side {
        Side::Player => Side::Enemy,
        Side::Enemy => Side::Player,
    }
}

impl std::ops::Index<Who> for Combat {
    type Output = Fighter;

    fn index(&self, who: Who) -> &Fighter {
        &self.fighters[who.index()]
    }
}

impl std::ops::IndexMut<Who> for Combat {
    fn index_mut(&mut self, who: Who) -> &mut Fighter {
        &mut self.fighters[who.index()]
    }
}
