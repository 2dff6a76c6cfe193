//! A whole run: the party, the map, and the one encounter that is active.

mod apply;
mod check;
mod command;
mod gifts;
mod landmarks;
mod line;
mod lost_lantern;
mod met;
mod reload;
mod road;
mod soundness;
mod staging;
#[cfg(test)]
mod tests;
mod travel;
mod workshop;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use command::{Command, Prompt, Ticket};
pub use landmarks::Landmarks;
pub use line::{Line, Move};
pub use lost_lantern::{Guard, LostLantern};
use met::Met;
pub use reload::{Outset, ground_plan};
pub use road::Arrival;
pub use workshop::Prop;

use super::battle::Battle;
use super::chance::{Chance, Streams};
use super::combat::Combat;
use super::encounter::{Camp, Change, Happening, Reward, Shop};
use super::journal::Detail;
use super::party::Party;
use super::round::Rounds;
use super::route::{NodeKind, Place, Route};
use super::skirmish::Skirmish;
use crate::content::Rulebook;
use crate::content::difficulty::Level;
use crate::content::event::Gain;
use crate::content::id::{ActId, BoardId, EnemyId, GiftId, HeroId, Id, ItemId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
// A plain tag is quicker to match on than one that is packed into a field.
#[repr(u8)]
pub enum Phase {
    Map,
    Battle(Battle),
    Skirmish(Skirmish),
    Event(Happening),
    Shop(Shop),
    Reward(Reward),
    Camp(Camp),
    Over(Ending),
}

impl Phase {
    /// What the encounter shows to have come of it, once anything has.
    fn changes_mut(&mut self) -> Option<&mut Vec<Change>> {
        match self {
            Self::Event(happening) => happening.resolution.as_mut().map(|resolution| &mut resolution.changes),
            Self::Reward(reward) => Some(&mut reward.changes),
            Self::Camp(camp) => camp.changes.as_mut(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Victory,
    Defeat,
    Abandoned,
    /// The one encounter of a scenario or preview is complete.
    Finished,
}

/// A run is its [`State`], which anyone may read, and its streams, which hold the future and stay private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    streams: Streams,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub party: Party,
    pub act: ActId,
    pub route: Route,
    /// The line-up that waits at the end of the act. With none, it is rolled on arrival.
    pub boss: Vec<EnemyId>,
    /// The board that it is fought on instead, if it is one of those.
    pub boss_board: Option<BoardId>,
    /// The nodes entered in this act. All are complete but, during an encounter, the last.
    pub path: Vec<Place>,
    /// On offer until one is taken or the first node is entered.
    pub gifts: Vec<GiftId>,
    pub phase: Phase,
    /// Card battles begun, and fights of any kind won.
    pub battles: u16,
    pub victories: u16,
    /// What the fight pays, if an event began it.
    pub prize: Option<Vec<Gain>>,
    /// Until it is won back or left behind.
    pub lost_lantern: Option<Box<LostLantern>>,
    ticket: Ticket,
    met: Met,
    /// It ends with its first encounter.
    single: bool,
}

impl std::ops::Deref for Run {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Run {
    pub fn new(content: &Rulebook, hero: HeroId, difficulty: Level, seed: u64) -> Self {
        Self::in_act(content, Party::new(content, hero, difficulty), ActId::at(0), seed).with_gifts(content)
    }

    /// For a run that has yet to take its first step.
    pub fn with_twists(mut self, content: &Rulebook, twists: &[ItemId]) -> Self {
        let gains: Vec<Gain> = twists.iter().map(|&twist| Gain::Item(twist)).collect();
        _ = self.refereed(content, Detail::None, |state, _| {
            state.party.bestow(content, &gains, &mut Vec::new());
            Ok(())
        });
        self
    }

    fn with_gifts(mut self, content: &Rulebook) -> Self {
        self.state.gifts = gifts::offered(content, &mut Chance::rolling(&mut self.streams));
        self
    }

    fn in_act(content: &Rulebook, party: Party, act: ActId, seed: u64) -> Self {
        let mut streams = Streams::new(seed);
        let (route, boss, boss_board) = travel::chart(&content.acts[act], &mut Chance::rolling(&mut streams));
        let state = State {
            party,
            act,
            route,
            boss,
            boss_board,
            path: Vec::new(),
            gifts: Vec::new(),
            phase: Phase::Map,
            battles: 0,
            victories: 0,
            prize: None,
            lost_lantern: None,
            ticket: Ticket::default(),
            met: Met::default(),
            single: false,
        };
        Self { seed, streams, state }
    }

    /// The same run with no companions, for measuring what they are worth.
    pub fn alone(&self) -> Self {
        let mut run = self.clone();
        run.state.party.companions.clear();
        run
    }

    #[cfg(test)]
    pub fn with_party(mut self, change: impl FnOnce(&mut Party)) -> Self {
        change(&mut self.state.party);
        self
    }

    /// The places, in the list of mods, of those whose content the run holds or faces. What it met earlier is not counted.
    pub fn mods_used(&self, content: &Rulebook) -> BTreeSet<usize> {
        let mut present = self.clone();
        present.state.met = Met::default();
        let difficulty = content.difficulties.nth(self.party.difficulty.0.into());
        content.mods_named_by(|| drop((serde_json::to_value(&present), serde_json::to_value(difficulty))))
    }
}

impl State {
    /// Names the present moment of the present encounter.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn place(&self) -> Option<Place> {
        self.path.last().copied()
    }

    /// Counted from 1, as is the act.
    pub fn floor(&self) -> u8 {
        self.place().map_or(1, |place| place.floor)
    }

    pub fn act_number(&self) -> usize {
        self.act.index() + 1
    }

    pub fn node(&self) -> Option<NodeKind> {
        self.route.kind(self.place()?)
    }

    /// The kind of each node entered in this act.
    pub fn trail(&self) -> impl Iterator<Item = NodeKind> {
        self.path.iter().filter_map(|&place| self.route.kind(place))
    }

    pub fn combat(&self) -> Option<&Combat> {
        match &self.phase {
            Phase::Battle(battle) => Some(&battle.combat),
            Phase::Skirmish(skirmish) => Some(&skirmish.combat),
            _ => None,
        }
    }

    fn fight_mut(&mut self) -> Option<&mut dyn Rounds> {
        match &mut self.phase {
            Phase::Battle(battle) => Some(battle),
            Phase::Skirmish(skirmish) => Some(skirmish),
            _ => None,
        }
    }

    fn combat_mut(&mut self) -> Option<&mut Combat> {
        self.fight_mut().map(Rounds::combat_mut)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }
}
