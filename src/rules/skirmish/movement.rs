//! Where a unit can go and whom it can strike from there.

use super::Skirmish;
use super::flood::{Distances, Patch};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::Rule;
use crate::rules::combat::{Who, opposite};

/// The cells that one unit can walk to this turn.
pub struct Reach {
    distances: Distances,
    occupied: Patch<Option<Who>>,
    /// What each cell that was looked at costs to enter.
    entries: Patch<u8>,
}

impl Reach {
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
            let earlier = self.cost(cell)?.checked_sub(self.entries.get(cell)?.into())?;
            cell.neighbours().into_iter().find(|&neighbour| self.cost(neighbour) == Some(earlier))
        };
        let mut path: Vec<Cell> = std::iter::successors(Some(to), before).collect();
        path.reverse();
        path
    }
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

    /// Units pass through friends, but not foes or obstacles. One that has moved has only its steps.
    pub fn reach(&self, content: &Rulebook, who: Who) -> Reach {
        self.reach_without(content, who, None)
    }

    fn reach_without(&self, content: &Rulebook, who: Who, absent: Option<Who>) -> Reach {
        let (board, combat, unit) = (self.ground(content), &self.combat, &self.combat[who]);
        let limit = match unit.moved {
            _ if unit.obstacle || unit.mind.wound.is_some() => 0,
            true => unit.steps,
            false => combat.stats(content, who).movement,
        };
        let (mut occupied, mut entries) =
            (self.occupied(Patch::around(board, unit.at, limit, None), who), Patch::around(board, unit.at, limit, 0));
        absent.and_then(|other| occupied.get_mut(combat[other].at)).into_iter().for_each(|cell| *cell = None);
        let slips = combat.has_rule(content, who, Rule::PassesFoes);
        let passes = |other: Who| !combat[other].obstacle && (slips || combat[other].side == unit.side);
        let step = |_, to| {
            let is_open = occupied.get(to)?.is_none_or(passes);
            let cost = combat.entry_cost(content, board, unit.body, to).filter(|_| is_open)?;
            // Steps are counted in cells, whatever the terrain.
            let cost = if unit.moved { 1 } else { cost };
            *entries.get_mut(to)? = cost;
            Some(cost.into())
        };
        Reach { distances: Distances::around(board, unit.at, limit, step), occupied, entries }
    }

    /// The opponents that `who` could strike from `cell`.
    pub fn targets_from(&self, content: &Rulebook, who: Who, cell: Cell) -> impl Iterator<Item = Who> + use<'_> {
        let (combat, unit) = (&self.combat, &self.combat[who]);
        let range = match combat.has_a_shifting_range(who) && cell != unit.at {
            true => combat.picturing(content, &[(who, cell)]).stats(content, who).range,
            false => combat.stats(content, who).range,
        };
        combat.living(opposite(unit.side)).filter(move |&foe| range.holds(cell.steps(combat[foe].at)))
    }

    /// For each of the board's cells, whether `who` could strike it this turn, moving first if it may,
    /// once `absent` has left its cell.
    pub fn menace(&self, content: &Rulebook, who: Who, absent: Option<Who>) -> Vec<bool> {
        let (board, range) = (self.ground(content), self.combat.stats(content, who).range);
        let (reach, mut cells) = (self.reach_without(content, who, absent), vec![false; board.area()]);
        if self.combat[who].mind.wound.is_some() {
            self.combat
                .marked_by(content, who)
                .into_iter()
                .filter_map(|cell| board.index(cell))
                .for_each(|index| cells[index] = true);
            return cells;
        }
        let offsets: Vec<Cell> = range.cells_round(Cell::default()).collect();
        for stop in reach.stops().filter(|_| !self.combat[who].obstacle && !self.combat[who].acted) {
            let struck = offsets.iter().filter_map(|by| board.index(Cell { x: stop.x + by.x, y: stop.y + by.y }));
            struck.for_each(|index| cells[index] = true);
        }
        cells
    }

    /// The passable cells of [`Skirmish::menace`], in order.
    pub fn threatened_by(&self, content: &Rulebook, who: Who, absent: Option<Who>) -> Vec<Cell> {
        let (board, menace) = (self.ground(content), self.menace(content, who, absent));
        let struck = |&cell: &Cell| board.cost(cell).and(board.index(cell)).is_some_and(|index| menace[index]);
        let mut cells: Vec<Cell> = board.cells().filter(struck).collect();
        cells.sort_unstable();
        cells
    }
}
