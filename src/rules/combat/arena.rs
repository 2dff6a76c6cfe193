//! Where fighters stand: who is beside whom, what is under them, where there is room, and the one way to move.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::cast::Occasion;
use super::{Body, Combat, Side, Verdict, Who};
use crate::content::Rulebook;
use crate::content::board::{Board, Cell, Objective};
use crate::content::effect::Moment;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{BoardId, TerrainId};
use crate::rules::journal::Event;
use crate::rules::referee::Referee;

/// How far everything but an attack card reaches on the field.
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
    /// Gives a row's enemies their places, about its middle.
    pub(super) fn line_up(&mut self) {
        if self.arena == Arena::Row {
            let first = 4i16.saturating_sub(self.fighters.len() as i16 - 1).max(1);
            (first..).zip(self.fighters.iter_mut().skip(1)).for_each(|(x, enemy)| enemy.at = Cell { x, y: 0 });
        }
    }

    pub fn board<'c>(&self, content: &'c Rulebook) -> Option<&'c Board> {
        match self.arena {
            Arena::Row => None,
            Arena::Field { board } => Some(&content.boards[board]),
        }
    }

    /// How far all but an attack card reaches. None is everywhere.
    pub(super) fn usual_reach(&self) -> Option<u8> {
        (self.arena != Arena::Row).then_some(REACH)
    }

    pub fn distance(&self, from: Who, to: Who) -> u32 {
        self[from].at.steps(self[to].at)
    }

    pub(super) fn within(&self, from: Who, to: Who, reach: Option<u8>) -> bool {
        reach.is_none_or(|reach| self.distance(from, to) <= reach.into())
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

    /// The moves that it takes `body` to enter a cell of the field, if it can.
    #[inline]
    pub fn entry_cost(content: &Rulebook, board: &Board, body: Body, cell: Cell) -> Option<u8> {
        match body.tags(content) {
            [] => board.cost(cell),
            tags => content.terrains[board.terrain(cell)?].cost_for(tags),
        }
    }

    pub(super) fn can_stand(&self, content: &Rulebook, body: Body, cell: Cell) -> bool {
        match self.board(content) {
            Some(board) => Self::entry_cost(content, board, body, cell).is_some(),
            None => cell.y == 0 && (1..=MOST_ENEMIES as i16).contains(&cell.x),
        }
    }

    /// The free cell that is the shortest walk from `near`, or `near` itself.
    pub(super) fn room_near(&self, content: &Rulebook, body: Body, near: Cell) -> Option<Cell> {
        let (mut waiting, mut seen) = (VecDeque::from([near]), FxHashSet::from_iter([near]));
        while let Some(cell) = waiting.pop_front() {
            if self.can_stand(content, body, cell) && self.occupant(cell).is_none() {
                return Some(cell);
            }
            let onward = cell.neighbours().into_iter().filter(|&next| self.can_stand(content, body, next));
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
        moves.iter().for_each(|&(who, _)| self.fire(Moment::Moved, who, Occasion::default(), referee));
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

    /// The fight as it would be with `who` on `cell`, and nothing else changed.
    pub(in crate::rules) fn supposing(&self, who: Who, cell: Cell) -> Self {
        let mut copy = self.clone();
        copy.fighter_mut(who).at = cell;
        copy
    }
}
