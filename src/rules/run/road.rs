//! What is known of a node before it is entered: the Flame that it would be entered with, and a skirmish's board.

use super::{Guard, State};
use crate::content::Rulebook;
use crate::content::id::BoardId;
use crate::content::journey::Milestone;
use crate::rules::chance::Chance;
use crate::rules::encounter::{Change, Grant};
use crate::rules::forecast::Bounds;
use crate::rules::party::Party;
use crate::rules::route::{NodeKind, Place};

/// The lantern on entering a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// Over every way there, if nothing on the way but the road and the camps changes it.
    pub flame: Bounds,
    /// The most health that the last step could cost.
    pub toll: i32,
}

impl Party {
    /// Pays for a step along the road, and has what items give for it fall due. Returns the health that it cost.
    pub(super) fn walk_to(&mut self, content: &Rulebook, kind: NodeKind) -> Vec<Change> {
        let (tuning, mut toll) = (&content.tuning, Vec::new());
        if self.flame == 0 && tuning.travel_flame > 0 {
            self.enact(content, Grant::Health(-i32::from(tuning.dark_toll).min(self.hp - 1)), &mut toll);
        }
        self.flame = (self.flame - i32::from(tuning.travel_flame)).max(0);
        [Milestone::Travel, Milestone::Enter(kind)]
            .into_iter()
            .for_each(|milestone| self.reach(content, milestone, None));
        toll
    }

    pub(super) fn make_camp(&mut self, content: &Rulebook) {
        self.enact(content, Grant::Flame(content.tuning.camp_flame.into()), &mut Vec::new());
    }
}

impl State {
    /// None for a node that no path leads to.
    pub fn arrival(&self, content: &Rulebook, goal: Place) -> Option<Arrival> {
        let (mut parties, mut found) = (vec![(self.place(), self.party.clone())], None::<Arrival>);
        while !parties.is_empty() {
            let mut onward: Vec<(Option<Place>, Party)> = Vec::new();
            for (from, party) in &parties {
                for to in self.route.exits(*from).filter(|&to| to.floor < goal.floor || to == goal) {
                    let (mut party, kind) = (party.clone(), self.route.kind(to)?);
                    let hp = party.hp;
                    party.walk_to(content, kind);
                    let toll = hp - party.hp;
                    party.collect(content, &mut Chance::blind());
                    if kind == NodeKind::Camp {
                        party.make_camp(content);
                    }
                    if to == goal {
                        let mut flame = found.map(|known| known.flame);
                        Bounds::widen(&mut flame, party.flame);
                        found = Some(Arrival { flame: flame?, toll: toll.max(found.map_or(0, |known| known.toll)) });
                    } else if !onward.iter().any(|(at, other)| (*at, other.flame) == (Some(to), party.flame)) {
                        onward.push((Some(to), party));
                    }
                }
            }
            parties = onward;
        }
        found
    }

    /// The board of a node that is fought on one. It follows from the map alone, and no path meets a board twice if the
    /// act has enough.
    pub fn board_at(&self, content: &Rulebook, place: Place) -> Option<BoardId> {
        if let Some(&Guard::Skirmish(board)) = self.lost_lantern_at(place).map(|lantern| &lantern.guard) {
            return Some(board);
        }
        match self.route.kind(place)? {
            NodeKind::Boss => return self.boss_board,
            NodeKind::Skirmish => {}
            _ => return None,
        }
        let (route, boards) = (&self.route, &content.acts[self.act].boards);
        let shift: usize = route.places().map(|place| usize::from(place.column)).sum();
        let mut dealt: Vec<(Vec<Place>, BoardId)> = Vec::new();
        for (first, here) in (shift..).zip(route.places().filter(|&here| route.kind(here) == Some(NodeKind::Skirmish)))
        {
            let met = |board: BoardId| dealt.iter().filter(|(ahead, it)| *it == board && ahead.contains(&here)).count();
            let board =
                boards.iter().copied().cycle().skip(first).take(boards.len()).min_by_key(|&board| met(board))?;
            if here == place {
                return Some(board);
            }
            dealt.push((route.ahead(Some(here)), board));
        }
        None
    }
}
