//! Where a unit can go and whom it can strike from there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Skirmish;
use crate::content::Content;
use crate::content::board::{Board, Cell};
use crate::content::unit::Range;
use crate::rules::combat::{Side, Who, opposite};

const UNREACHED: u32 = u32::MAX;

/// The cheapest cost from some cells to the others.
pub struct Distances<'c> {
    board: &'c Board,
    costs: Vec<u32>,
    /// The cells reached, cheapest first.
    pub(super) order: Vec<Cell>,
}

impl<'c> Distances<'c> {
    /// `step` is the cost of going from one cell to its neighbour, if that can be done.
    pub fn flood(
        board: &'c Board,
        sources: impl Iterator<Item = Cell>,
        limit: u32,
        step: impl Fn(Cell, Cell) -> Option<u32>,
    ) -> Self {
        let mut found = Self { board, costs: vec![UNREACHED; board.area()], order: Vec::new() };
        let mut frontier = BinaryHeap::new();
        let offer = |costs: &mut [u32], frontier: &mut BinaryHeap<_>, cell: Cell, cost: u32| {
            if let Some(index) = board.index(cell).filter(|&index| cost <= limit && cost < costs[index]) {
                costs[index] = cost;
                frontier.push(Reverse((cost, cell)));
            }
        };
        sources.for_each(|cell| offer(&mut found.costs, &mut frontier, cell, 0));
        while let Some(Reverse((cost, cell))) = frontier.pop() {
            if found.cost(cell) == Some(cost) {
                found.order.push(cell);
                for next in cell.neighbours() {
                    if let Some(step) = step(cell, next) {
                        offer(&mut found.costs, &mut frontier, next, cost + step);
                    }
                }
            }
        }
        found
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        Some(self.costs[self.board.index(cell)?]).filter(|&cost| cost != UNREACHED)
    }
}

/// The cells that one unit can walk to this turn.
pub struct Reach<'c> {
    distances: Distances<'c>,
    occupied: Vec<Option<Side>>,
}

impl Reach<'_> {
    /// Where it can end its move, its own cell first.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        self.distances.order.iter().copied().filter(|&cell| self.can_stop_at(cell))
    }

    pub fn can_stop_at(&self, cell: Cell) -> bool {
        let free = self.distances.board.index(cell).is_some_and(|index| self.occupied[index].is_none());
        free && self.cost(cell).is_some()
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.distances.cost(cell)
    }

    /// A cheapest way to `to`, both ends included.
    pub fn path(&self, to: Cell) -> Vec<Cell> {
        let before = |&cell: &Cell| {
            let earlier = self.cost(cell)?.checked_sub(self.distances.board.cost(cell)?.into())?;
            cell.neighbours().into_iter().find(|&neighbour| self.cost(neighbour) == Some(earlier))
        };
        let mut path: Vec<Cell> = std::iter::successors(Some(to), before).collect();
        path.reverse();
        path
    }
}

/// Every cell within `range` of `centre`, on the board or not.
pub(super) fn ring(centre: Cell, range: Range) -> impl Iterator<Item = Cell> {
    let far = i16::from(range.far);
    let square =
        (-far..=far).flat_map(move |dy| (-far..=far).map(move |dx| Cell { x: centre.x + dx, y: centre.y + dy }));
    square.filter(move |&cell| range.holds(centre.steps(cell)))
}

impl Skirmish {
    /// Which side stands on each cell, leaving out `mover`.
    pub(super) fn occupied(&self, board: &Board, mover: Who) -> Vec<Option<Side>> {
        let mut cells = vec![None; board.area()];
        for who in self.combat.everyone().filter(|&who| who != mover && self.combat[who].alive()) {
            if let Some(index) = board.index(self.combat[who].at) {
                cells[index] = Some(self.combat[who].side);
            }
        }
        cells
    }

    /// Units pass through friends, not foes. One that has moved or acted reaches only its own cell.
    pub fn reach<'c>(&self, content: &'c Content, who: Who) -> Reach<'c> {
        let (board, unit, fighter) = (self.ground(content), self.unit(who), &self.combat[who]);
        let occupied = self.occupied(board, who);
        let limit = if unit.moved || unit.acted { 0 } else { unit.stats.movement.into() };
        let hostile = Some(opposite(fighter.side));
        let step =
            |_, to| board.cost(to).filter(|_| board.index(to).is_some_and(|i| occupied[i] != hostile)).map(u32::from);
        Reach { distances: Distances::flood(board, std::iter::once(fighter.at), limit, step), occupied }
    }

    /// The opponents that `who` could strike from `cell`.
    pub fn targets_from(&self, who: Who, cell: Cell) -> impl Iterator<Item = Who> {
        let range = self.unit(who).stats.range;
        self.combat
            .living(opposite(self.combat[who].side))
            .filter(move |&foe| range.holds(cell.steps(self.combat[foe].at)))
    }

    /// For each of the board's cells, whether `who` could strike it this turn, moving first if it may.
    pub fn menace(&self, content: &Content, who: Who) -> Vec<bool> {
        let (board, range) = (self.ground(content), self.unit(who).stats.range);
        let (reach, mut cells) = (self.reach(content, who), vec![false; board.area()]);
        let offsets: Vec<Cell> = ring(Cell::default(), range).collect();
        for stop in reach.stops() {
            let struck = offsets.iter().filter_map(|by| board.index(Cell { x: stop.x + by.x, y: stop.y + by.y }));
            struck.for_each(|index| cells[index] = true);
        }
        cells
    }

    /// The passable cells of [`Skirmish::menace`], in order.
    pub fn threatened_by(&self, content: &Content, who: Who) -> Vec<Cell> {
        let (board, menace) = (self.ground(content), self.menace(content, who));
        let struck = |&cell: &Cell| board.cost(cell).and(board.index(cell)).is_some_and(|index| menace[index]);
        let mut cells: Vec<Cell> = board.cells().filter(struck).collect();
        cells.sort_unstable();
        cells
    }
}
