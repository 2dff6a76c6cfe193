//! Where fighters stand: who is beside whom, what is under them, where there is room, and the one way to move.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::cast::Occasion;
use super::{Body, Combat, Side, Verdict, Who};
use crate::content::Rulebook;
use crate::content::board::{Board, Cell, Objective};
use crate::content::effect::Moment;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{BoardId, TerrainId};
use crate::content::line_up::usual_places;
use crate::rules::damage::{Held, Origin};
use crate::rules::journal::Event;
use crate::rules::referee::Referee;

/// How far the effects of anyone but the hero reach on the field.
pub const REACH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arena {
    /// The hero is at place 0, and enemies are at 1 to 5. Everything reaches everyone.
    Row,
    Field {
        board: BoardId,
    },
}

impl Combat {
    /// Gives each of a row's enemies that has no place the usual one, or the nearest that is free.
    pub(super) fn line_up(&mut self) {
        let count = if self.arena == Arena::Row { self.fighters.len() - 1 } else { 0 };
        for (index, usual) in (1..).zip(usual_places(count)) {
            if self.fighters[index].at.x == 0 {
                let is_free = |&x: &i16| self.fighters.iter().all(|other| other.at.x != x);
                let nearest = || (1..=MOST_ENEMIES as i16).filter(is_free).min_by_key(|x| x.abs_diff(usual.into()));
                self.fighters[index].at.x = Some(usual.into()).filter(is_free).or_else(nearest).unwrap_or(usual.into());
            }
        }
    }

    /// The living enemies: in the row by their places, and on the field as they joined.
    #[cfg_attr(quick, inline(always))]
    pub fn front_to_back(&self) -> SmallVec<[Who; 8]> {
        let mut order = SmallVec::<[Who; 8]>::new();
        self.living(Side::Enemy).for_each(|who| order.push(who));
        if self.arena == Arena::Row && order.len() > 1 {
            order.sort_unstable_by_key(|&who| self[who].at.x);
        }
        order
    }

    pub fn board<'c>(&self, content: &'c Rulebook) -> Option<&'c Board> {
        match self.arena {
            Arena::Row => None,
            Arena::Field { board } => Some(&content.boards[board]),
        }
    }

    /// None is everywhere.
    pub(super) fn usual_reach(&self) -> Option<u8> {
        (self.arena != Arena::Row).then_some(REACH)
    }

    pub fn distance(&self, from: Who, to: Who) -> u32 {
        self[from].at.steps(self[to].at)
    }

    pub(super) fn within(&self, from: Who, to: Who, reach: Option<u8>, by_light: bool) -> bool {
        reach.is_none_or(|reach| self.distance(from, to) <= reach.into() || (by_light && self[to].lit))
    }

    pub fn neighbours(&self, who: Who) -> impl Iterator<Item = Who> {
        self.everyone().filter(move |&other| self[other].alive() && self.distance(who, other) == 1)
    }

    pub fn occupant(&self, cell: Cell) -> Option<Who> {
        self.everyone().find(|&who| self[who].alive() && self[who].at == cell)
    }

    pub fn terrain_under(&self, content: &Rulebook, who: Who) -> Option<TerrainId> {
        self.board(content)?.terrain(self[who].at)
    }

    pub(super) fn terrain_held<'c>(&self, content: &'c Rulebook, cell: Cell) -> Option<Held<'c>> {
        let terrain = self.board(content)?.terrain(cell)?;
        Some(Held { origin: Origin::Terrain(terrain), passive: content.terrains[terrain].passive(), value: 1 })
    }

    /// The moves that it takes `body` to enter a cell of the field, if it can.
    #[inline]
    pub fn entry_cost(&self, content: &Rulebook, board: &Board, body: Body, cell: Cell) -> Option<u8> {
        let cost = match body.tags(content) {
            [] => board.cost(cell),
            _ if board.braziers.iter().any(|brazier| brazier.at == cell) => None,
            tags => content.terrains[board.terrain(cell)?].cost_for(tags),
        }?;
        let Some(ground) = self.ground_at(cell).map(|laid| &content.grounds[laid.ground]) else { return Some(cost) };
        (!ground.blocks).then(|| cost.max(ground.cost.map_or(0, u8::from)))
    }

    pub(super) fn can_stand(&self, content: &Rulebook, body: Body, cell: Cell) -> bool {
        match self.board(content) {
            Some(board) => self.entry_cost(content, board, body, cell).is_some(),
            None => {
                Self::is_a_place(cell) && self.ground_at(cell).is_none_or(|laid| !content.grounds[laid.ground].blocks)
            }
        }
    }

    /// Whether an enemy of the row could stand there.
    pub(super) fn is_a_place(cell: Cell) -> bool {
        cell.y == 0 && (1..=MOST_ENEMIES as i16).contains(&cell.x)
    }

    /// The free cell that is the shortest walk from `near`, or `near` itself.
    pub(super) fn room_near(&self, content: &Rulebook, body: Body, near: Cell) -> Option<Cell> {
        let (mut waiting, mut seen) = (VecDeque::from([near]), FxHashSet::from_iter([near]));
        while let Some(cell) = waiting.pop_front() {
            if self.can_stand(content, body, cell) && self.occupant(cell).is_none() {
                return Some(cell);
            }
            let onward = cell.neighbours().into_iter().filter(|&next| {
                (self.arena == Arena::Row && Self::is_a_place(next)) || self.can_stand(content, body, next)
            });
            waiting.extend(onward.filter(|&next| seen.insert(next)));
        }
        None
    }

    /// Puts fighters on new cells, all at once. `way` is the path of one that walks, for the journal.
    pub(in crate::rules) fn relocate(&mut self, moves: &[(Who, Cell)], mut way: Vec<Cell>, referee: &mut Referee) {
        let (board, kept) = (self.board(referee.content), referee.journal.is_kept());
        for &(who, to) in moves {
            let from = std::mem::replace(&mut self.fighter_mut(who).at, to);
            let at_goal = |board: &Board| board.objective == Objective::Reach && board.goals.contains(&to);
            if who == Who::HERO && board.is_some_and(at_goal) {
                self.verdict.get_or_insert(Verdict::Won);
            }
            let path = if way.is_empty() && kept { vec![from, to] } else { std::mem::take(&mut way) };
            referee.journal.note(|| Event::Moved { who, path }, self);
        }
        self.relight(referee);
        for &(who, to) in moves {
            let laid = self.ground_at(to);
            self.fire(Moment::Moved, who, Occasion::default(), referee);
            laid.into_iter().for_each(|laid| self.wear_out(laid, referee));
            if board.is_some_and(|board| !board.side_goals.is_empty()) && self[who].alive() {
                self.come_upon(who, referee);
            }
        }
    }

    /// Changes `who`'s place with the user's, or with the next of its own side where a row keeps the sides apart.
    pub(super) fn swap(&mut self, user: Who, who: Who, referee: &mut Referee) {
        let partner = match self.arena {
            Arena::Row if self[who].side == Side::Player => None,
            Arena::Row if self[user].side == Side::Player => (self.living(Side::Enemy).filter(|&other| other != who))
                .min_by_key(|&other| (self[other].at < self[who].at, self.distance(who, other))),
            _ => Some(user).filter(|_| user != who && self[user].alive()),
        };
        let fits = |one: Who, other: Who| self.can_stand(referee.content, self[one].body, self[other].at);
        if let Some(partner) = partner.filter(|&partner| fits(who, partner) && fits(partner, who)) {
            self.relocate(&[(who, self[partner].at), (partner, self[who].at)], Vec::new(), referee);
        }
    }

    /// For weighing cells against each other: conditions are judged there, but every status stays as it is, so that the
    /// answer is the same whether or not anyone [minds their place](Self::minds_its_place).
    pub(in crate::rules) fn picturing(&self, content: &Rulebook, places: &[(Who, Cell)]) -> Self {
        let mut copy = self.clone();
        places.iter().for_each(|&(who, cell)| copy.fighter_mut(who).at = cell);
        let light = copy.light(content);
        copy.fighters.iter_mut().for_each(|fighter| fighter.lit = light.covers(fighter.at));
        copy
    }

    /// The fight as it would be with `who` on `cell`, and nothing else changed but the light.
    pub fn supposing(&self, content: &Rulebook, who: Who, cell: Cell) -> Self {
        let mut copy = self.clone();
        copy.fighter_mut(who).at = cell;
        copy.cast_light(content);
        copy
    }
}
