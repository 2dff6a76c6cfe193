//! The lantern that a lost run left behind, and what stands over it.

use serde::{Deserialize, Serialize};

use super::{Run, State};
use crate::content::id::{ActId, BoardId, EnemyId};
use crate::rules::encounter::Good;
use crate::rules::route::{NodeKind, Place};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostLantern {
    pub act: ActId,
    /// Where it fell.
    pub floor: u8,
    /// Where it is found, once that act has its map.
    pub place: Option<Place>,
    pub guard: Guard,
    /// Winning there gives one of these.
    pub goods: Vec<Good>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    Battle(Vec<EnemyId>),
    Elite(Vec<EnemyId>),
    Skirmish(BoardId),
}

impl Guard {
    pub fn node(&self) -> NodeKind {
        match self {
            Self::Battle(_) => NodeKind::Battle,
            Self::Elite(_) => NodeKind::Elite,
            Self::Skirmish(_) => NodeKind::Skirmish,
        }
    }
}

impl Run {
    /// For a run that has yet to take its first step. It takes no roll, so the rest of the map stays as it was.
    pub fn with_lost_lantern(mut self, lantern: Option<LostLantern>) -> Self {
        self.state.lost_lantern = lantern.map(Box::new);
        self.state.place_lost_lantern();
        self
    }
}

impl State {
    /// As an act begins.
    pub(super) fn place_lost_lantern(&mut self) {
        self.lost_lantern.take_if(|lantern| lantern.act < self.act);
        if let Some(lantern) = self.lost_lantern.as_mut().filter(|lantern| lantern.act == self.act) {
            lantern.place = self.route.claim_fight(lantern.floor, lantern.guard.node());
        }
    }

    pub fn lost_lantern_at(&self, place: Place) -> Option<&LostLantern> {
        self.lost_lantern.as_deref().filter(|lantern| lantern.place == Some(place))
    }

    /// The enemies that guard it, if it lies at the present node.
    pub(super) fn lantern_guards(&self) -> Option<Vec<EnemyId>> {
        match &self.lost_lantern_at(self.place()?)?.guard {
            Guard::Battle(enemies) | Guard::Elite(enemies) => Some(enemies.clone()),
            Guard::Skirmish(_) => None,
        }
    }

    /// Picks it up if it lies here, and returns what it has that the party could use.
    pub(super) fn recover_lantern(&mut self) -> Vec<Good> {
        let here = self.place();
        let Some(mut lantern) = self.lost_lantern.take_if(|it| it.place.is_some() && it.place == here) else {
            return Vec::new();
        };
        lantern.goods.retain(|good| !matches!(good, Good::Item(item) if self.party.items.contains(item)));
        lantern.goods
    }
}
