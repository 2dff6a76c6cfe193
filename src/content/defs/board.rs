//! A skirmish board: the game's own type, converted from a Tiled map at the border.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::event::Gain;
use super::id::{ActId, TerrainId, UnitId};
use super::scenery::Scenery;

/// A square of the board; the top-left one is 0, 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    /// Orthogonal steps to `other`, whatever lies between.
    pub fn steps(self, other: Cell) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// One step straight on from `self` past `other`: along the longer axis, or across if they are equal.
    pub fn heading(self, other: Cell) -> Cell {
        let (across, down) = (other.x - self.x, other.y - self.y);
        if across.abs() >= down.abs() { Cell { x: across.signum(), y: 0 } } else { Cell { x: 0, y: down.signum() } }
    }

    pub fn shifted(self, by: Cell, times: i16) -> Cell {
        Cell { x: self.x + by.x * times, y: self.y + by.y * times }
    }

    pub fn neighbours(self) -> [Cell; 4] {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| Cell { x: self.x + dx, y: self.y + dy })
    }
}

impl From<[i16; 2]> for Cell {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    Rout,
    Leader,
    Survive,
    Reach,
    /// Light every brazier.
    Kindle,
}

impl Objective {
    pub const NAMES: [(&str, Objective); 5] = [
        ("rout", Self::Rout),
        ("leader", Self::Leader),
        ("survive", Self::Survive),
        ("reach", Self::Reach),
        ("kindle", Self::Kindle),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub unit: UnitId,
    pub at: Cell,
    pub leader: bool,
    /// Waits until it is hurt or approached.
    pub hold: bool,
}

/// The most braziers, reinforcements or side goals of one board. A fight keeps a bit for each.
pub const MOST_FIXTURES: usize = 32;
/// Reinforcements wait while there are this many foes.
pub const MOST_FOES_AT_ONCE: usize = 6;

/// No one can stand on its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brazier {
    pub at: Cell,
    /// As the fight begins.
    pub lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reinforcement {
    pub unit: UnitId,
    pub at: Cell,
    /// It arrives as this turn starts.
    pub turn: u16,
}

/// It is claimed by a unit of the player's that ends a move on it in time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideGoal {
    pub kind: Trove,
    pub at: Cell,
    /// The last turn on which it can be claimed.
    pub turns: u16,
    /// Paid with the reward.
    pub prize: Vec<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trove {
    Chest,
    /// None is any companion who is not in the company.
    Captive(Option<UnitId>),
}

#[derive(Debug)]
pub struct Board {
    /// As the map gives it, if it does.
    pub name: Option<String>,
    pub width: i16,
    pub height: i16,
    /// Row by row. A cell with no terrain is impassable.
    pub(in crate::content) terrain: Vec<Option<TerrainId>>,
    /// The move cost of each cell, 0 where it is impassable: what path-finding reads.
    pub(in crate::content) costs: Vec<u8>,
    pub starts: Vec<Cell>,
    pub foes: Vec<Placement>,
    pub goals: Vec<Cell>,
    pub braziers: Vec<Brazier>,
    /// Soonest first.
    pub reinforcements: Vec<Reinforcement>,
    pub side_goals: Vec<SideGoal>,
    pub objective: Objective,
    /// The turns to survive, or the turn from which night deepens.
    pub turns: u16,
    pub scenery: Scenery,
    /// The acts that the map asks to join, besides those that list it.
    pub(in crate::content) acts: Vec<ActId>,
    /// It is kept for the saves and scenarios that name it, and is meant to be in no act.
    pub retired: bool,
    /// What the map has that is passed over, and why.
    pub doubts: Vec<String>,
}

impl Board {
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        ((0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y))
            .then(|| cell.y as usize * self.width as usize + cell.x as usize)
    }

    pub fn area(&self) -> usize {
        self.costs.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> Option<TerrainId> {
        self.terrain[self.index(cell)?]
    }

    /// Moves that it takes to enter `cell`, if it can be entered.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u8> {
        Some(self.costs[self.index(cell)?]).filter(|&cost| cost > 0)
    }

    /// The cells that can be walked to from `from`, nearest first.
    pub fn walkable_from(&self, from: Cell) -> Vec<Cell> {
        let mut seen = vec![false; self.area()];
        let mut cells = Vec::new();
        let mut visit = |cell: Cell, cells: &mut Vec<Cell>| {
            if let Some(index) = self.index(cell).filter(|&index| !seen[index] && self.costs[index] > 0) {
                seen[index] = true;
                cells.push(cell);
            }
        };
        visit(from, &mut cells);
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            cell.neighbours().into_iter().for_each(|neighbour| visit(neighbour, &mut cells));
            next += 1;
        }
        cells
    }
}
