//! Where a unit can go and whom it can strike from there.

use super::Skirmish;
use super::flood::{Distances, Patch};
use crate::content::Rulebook;
use crate::content::board::{Board, Cell};
use crate::content::effect::Rule;
use crate::content::unit::Range;
use crate::rules::combat::{Body, Combat, Who, opposite};

/// The cells that one unit can walk to this turn.
pub struct Reach<'c> {
    distances: Distances,
    occupied: Patch<Option<Who>>,
    board: &'c Board,
    content: &'c Rulebook,
    body: Body,
}

impl Reach<'_> {
    /// Where it can end its move, its own cell first.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        self.distances.order.iter().copied().filter(|&cell| self.occupied.get(cell) == Some(None))
    }

    pub fn can_stop_at(&self, cell: Cell) -> bool {
        self.occupied.get(cell) == Some(None) && self.cost(cell).is_some()
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.distances.cost(cell)
    }

    /// A cheapest way to `to`, both ends included.
    pub fn path(&self, to: Cell) -> Vec<Cell> {
        let before = |&cell: &Cell| {
            let earlier =
                self.cost(cell)?.checked_sub(Combat::entry_cost(self.content, self.board, self.body, cell)?.into())?;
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
    /// Marks who stands on each of some cells, leaving out `mover`.
    pub(super) fn occupied(&self, mut cells: Patch<Option<Who>>, mover: Who) -> Patch<Option<Who>> {
        for (who, fighter) in self.combat.everyone().zip(self.combat.fighters()) {
            if let Some(cell) = cells.get_mut(fighter.at).filter(|_| who != mover && fighter.alive()) {
                *cell = Some(who);
            }
        }
        cells
    }

    /// Units pass through friends, but not foes or obstacles. One that has moved reaches only its own cell.
    pub fn reach<'c>(&self, content: &'c Rulebook, who: Who) -> Reach<'c> {
        let (board, combat, unit) = (self.ground(content), &self.combat, &self.combat[who]);
        let limit = if unit.moved || unit.obstacle { 0 } else { combat.stats(content, who).movement };
        let (occupied, body) = (self.occupied(Patch::around(board, unit.at, limit, None), who), unit.body);
        let slips = combat.has_rule(content, who, Rule::PassesFoes);
        let passes = |other: Who| !combat[other].obstacle && (slips || combat[other].side == unit.side);
        let step = |_, to| {
            let is_open = occupied.get(to)?.is_none_or(passes);
            Combat::entry_cost(content, board, body, to).filter(|_| is_open).map(u32::from)
        };
        Reach { distances: Distances::around(board, unit.at, limit, step), occupied, board, content, body }
    }

    /// The opponents that `who` could strike from `cell`.
    pub fn targets_from(&self, content: &Rulebook, who: Who, cell: Cell) -> impl Iterator<Item = Who> + use<'_> {
        let (combat, unit) = (&self.combat, &self.combat[who]);
        let range = match combat.minds_its_place(who) && cell != unit.at {
            true => combat.supposing(who, cell).stats(content, who).range,
            false => combat.stats(content, who).range,
        };
        combat.living(opposite(unit.side)).filter(move |&foe| range.holds(cell.steps(combat[foe].at)))
    }

    /// For each of the board's cells, whether `who` could strike it this turn, moving first if it may.
    pub fn menace(&self, content: &Rulebook, who: Who) -> Vec<bool> {
        let (board, range) = (self.ground(content), self.combat.stats(content, who).range);
        let (reach, mut cells) = (self.reach(content, who), vec![false; board.area()]);
        let offsets: Vec<Cell> = ring(Cell::default(), range).collect();
        for stop in reach.stops().filter(|_| !self.combat[who].obstacle && !self.combat[who].acted) {
            let struck = offsets.iter().filter_map(|by| board.index(Cell { x: stop.x + by.x, y: stop.y + by.y }));
            struck.for_each(|index| cells[index] = true);
        }
        cells
    }

    /// The passable cells of [`Skirmish::menace`], in order.
    pub fn threatened_by(&self, content: &Rulebook, who: Who) -> Vec<Cell> {
        let (board, menace) = (self.ground(content), self.menace(content, who));
        let struck = |&cell: &Cell| board.cost(cell).and(board.index(cell)).is_some_and(|index| menace[index]);
        let mut cells: Vec<Cell> = board.cells().filter(struck).collect();
        cells.sort_unstable();
        cells
    }
}
