//! What card battles and skirmishes share: fighters in an arena, the hero's cards, effects and the parts of a round.
//!
//! Only this module changes a [`Combat`]. Everything else reads it, or asks for something to be resolved.

mod arena;
mod cast;
mod condition;
mod effects;
mod fighter;
mod ground;
mod handling;
mod harm;
mod landing;
mod light;
mod measure;
mod mind;
mod passives;
mod piles;
mod play;
mod quote;
mod readers;
mod refit;
mod roster;
mod scatter;
mod space;
mod statuses;
mod task;
#[cfg(test)]
pub(super) mod tests;
mod tool;
mod trigger;
mod turn;
mod twists;
mod wind_up;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use super::handle::{CardCopy, Serial, Who};
pub use crate::content::scenario::Side;
pub use arena::{Arena, REACH};
pub use cast::Cast;
pub use fighter::{Body, Fighter};
pub use ground::Laid;
pub use light::Light;
pub use piles::{Pile, Piles};
pub use task::Ask;
pub use tool::{Play, Target, Tool};
pub use turn::Opening;
pub use twists::Claim;
#[cfg(test)]
pub use {
    passives::Gear,
    task::{Afterwards, Progress},
};

use super::counters::{Counted, Counters, Keeper};
use super::party::Party;
use crate::content::Rulebook;
use crate::content::difficulty::Level;
use crate::content::effect::{Fight, Interest};
use crate::content::id::{HeroId, UnitId};
use crate::content::item::ItemKind;
use crate::content::label::Period;
use crate::content::lantern::Brightness;
use passives::Piece;
use task::Task;
use twists::Twists;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Combat {
    /// The hero is first.
    fighters: Vec<Fighter>,
    piles: Piles,
    counters: Counters,
    energy: i32,
    /// Energy that was kept, or gained or drained during the enemy turn, which the next refill takes in.
    energy_due: i32,
    gold: i32,
    flame: i32,
    /// In this turn.
    has_flared: bool,
    ground: Vec<Laid>,
    twists: Twists,
    turn: u16,
    acting: Side,
    cards_played: u16,
    verdict: Option<Verdict>,
    /// Effects that are waiting for the player's answers, first first.
    tasks: Vec<Task>,
    /// Effects that are waiting for their user's next turn.
    later: Vec<Task>,
    /// The cards to retain, from End Turn until its questions are answered.
    closing: Option<SmallVec<[Serial; 8]>>,
    /// Goes up with each command, so that an attack that was planned before it is stale.
    revision: u32,
    /// Of all the fighters together.
    #[serde(skip)]
    interest: Interest,
    // These do not change.
    arena: Arena,
    kind: Fight,
    hero: HeroId,
    companions: u8,
    began_at: Brightness,
    difficulty: Level,
    /// The company's, at which a captive joins.
    rank: u8,
    /// Who a nameless captive is.
    stranger: Option<UnitId>,
    gear: Arc<[Piece]>,
}

impl Combat {
    /// A fight that has not begun.
    pub fn new(content: &Rulebook, party: &Party, fighters: Vec<Fighter>, arena: Arena, kind: Fight) -> Self {
        let items = party.items.iter().filter(|&&item| content.items[item].kind != ItemKind::Draught);
        let company = party.present();
        let gear = items
            .map(|&item| passives::Gear::Item(item))
            .chain(company.map(|friend| passives::Gear::Companion(friend.unit)));
        let mut pieces = SmallVec::<[Piece; 8]>::new();
        gear.for_each(|gear| pieces.push(Piece::new(content, gear)));
        let mut combat = Self {
            fighters,
            piles: Piles::new(party.cards(content)),
            counters: party.counters.clone(),
            energy: 0,
            energy_due: 0,
            gold: party.gold,
            flame: party.flame,
            has_flared: false,
            ground: Vec::new(),
            twists: Twists::default(),
            turn: 0,
            acting: Side::Player,
            cards_played: 0,
            verdict: None,
            tasks: Vec::new(),
            later: Vec::new(),
            closing: None,
            revision: 0,
            interest: Interest::default(),
            arena,
            kind,
            hero: party.hero,
            companions: party.present().count() as u8,
            began_at: Brightness::of(party.flame),
            difficulty: party.difficulty,
            rank: party.rank,
            stranger: (arena != Arena::Row).then(|| party.stranger(content)).flatten(),
            gear: Arc::from(&pieces[..]),
        };
        combat.line_up();
        combat.set_twists(content);
        combat.survey_interests(content);
        combat.cast_light(content);
        combat
    }

    /// Becomes `other`, in the room that it has already. It is for searches, which copy a fight thousands of times.
    pub fn copy_from(&mut self, other: &Self) {
        #[rustfmt::skip]
        let Self {
            fighters, piles, counters, energy, energy_due, gold, turn, acting, cards_played, verdict, tasks, later,
            closing, revision, interest, arena, kind, hero, companions, gear, flame, has_flared, ground, twists,
            began_at, difficulty, rank, stranger,
        } = other;
        self.fighters.clone_from(fighters);
        self.piles.copy_from(piles);
        self.counters.clone_from(counters);
        self.tasks.clone_from(tasks);
        self.later.clone_from(later);
        self.closing.clone_from(closing);
        (self.energy, self.energy_due, self.gold, self.turn) = (*energy, *energy_due, *gold, *turn);
        (self.acting, self.cards_played, self.verdict, self.revision) = (*acting, *cards_played, *verdict, *revision);
        (self.arena, self.kind, self.hero, self.companions) = (*arena, *kind, *hero, *companions);
        self.ground.clone_from(ground);
        (self.flame, self.has_flared, self.twists, self.interest) = (*flame, *has_flared, *twists, *interest);
        (self.began_at, self.difficulty, self.rank, self.stranger) = (*began_at, *difficulty, *rank, *stranger);
        if !Arc::ptr_eq(&self.gear, gear) {
            self.gear = Arc::clone(gear);
        }
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn piles(&self) -> &Piles {
        &self.piles
    }

    pub fn counters(&self) -> &Counters {
        &self.counters
    }

    pub fn energy(&self) -> i32 {
        self.energy
    }

    /// What the next refill takes in, besides the usual.
    pub fn energy_due(&self) -> i32 {
        self.energy_due
    }

    pub fn gold(&self) -> i32 {
        self.gold
    }

    pub fn kind(&self) -> Fight {
        self.kind
    }

    /// Counted from 1.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn acting(&self) -> Side {
        self.acting
    }

    /// In this turn.
    pub fn cards_played(&self) -> u16 {
        self.cards_played
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn arena(&self) -> Arena {
        self.arena
    }

    pub fn get(&self, who: Who) -> Option<&Fighter> {
        self.fighters.get(who.index())
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.fighters.len() as u16).map(Who)
    }

    pub fn living(&self, side: Side) -> impl Iterator<Item = Who> {
        let here = move |(_, fighter): &(u16, &Fighter)| fighter.side == side && fighter.alive();
        (0..).zip(&self.fighters).filter(here).map(|(index, _)| Who(index))
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    #[cfg(test)]
    pub fn declare(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
    }

    #[cfg(test)]
    pub fn strike_down(&mut self, body: Body) {
        self.fighters.iter_mut().filter(|fighter| fighter.body == body).for_each(|fighter| fighter.hp = 0);
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn fighter_mut(&mut self, who: Who) -> &mut Fighter {
        &mut self.fighters[who.index()]
    }

    /// Hands the party the counts that outlast the fight.
    pub(super) fn bequeath(&self, content: &Rulebook, party: &mut Party) {
        party.counters.clone_from(&self.counters);
        party.counters.forget(|keeper, counted| {
            counted.period(content) != Period::Run
                || !matches!(keeper, Keeper::Fighter(Who::HERO) | Keeper::Held(Who::HERO, _))
        });
        for (keeper, counted, growth) in self.counters.iter() {
            if let (Keeper::Card(serial), Counted::Named(_), Period::Run) = (keeper, counted, counted.period(content))
                && let Some(card) = party.deck.get_mut(usize::from(serial.0))
                && self.piles.find(serial).is_none_or(|copy| copy.card.id == card.id)
            {
                *card = card.grown(growth);
            }
        }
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
