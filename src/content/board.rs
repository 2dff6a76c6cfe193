//! A skirmish board: the game's own type, converted from a Tiled map at the border.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Content;
use super::art::Picture;
use super::document::Document;
use super::files::Source;
use super::id::{ActId, BoardId, Kind, Names, Table, TerrainId, UnitId};
use super::mistake::Mistake;
use super::tiled;
use super::unit::TerrainDef;

pub const MAP_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

/// A square of the board; the top-left one is 0, 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
}

impl Objective {
    pub const NAMES: [(&str, Objective); 4] =
        [("rout", Self::Rout), ("leader", Self::Leader), ("survive", Self::Survive), ("reach", Self::Reach)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub unit: UnitId,
    pub at: Cell,
    pub leader: bool,
    /// Waits until it is hurt or approached.
    pub hold: bool,
}

#[derive(Debug)]
pub struct Board {
    pub width: i16,
    pub height: i16,
    /// Row by row. A cell with no terrain is impassable.
    pub(super) terrain: Vec<Option<TerrainId>>,
    /// The move cost of each cell, 0 where it is impassable: what path-finding reads.
    pub(super) costs: Vec<u8>,
    pub starts: Vec<Cell>,
    pub foes: Vec<Placement>,
    pub goals: Vec<Cell>,
    pub objective: Objective,
    /// The turns to survive, or the turn from which night deepens.
    pub turns: u16,
    pub scenery: Scenery,
    /// The acts that the map asks to join, besides those that list it.
    pub(super) acts: Vec<ActId>,
}

/// The map's visible tile layers, which may run on beyond the board.
#[derive(Debug)]
pub struct Scenery {
    /// Where the layers' top-left tile lies, in board cells.
    pub origin: Cell,
    pub width: usize,
    pub height: usize,
    pub layers: Vec<Vec<Option<Tile>>>,
    pub sheets: Vec<Picture>,
    /// The paths of pictures that its tiles use, and that are not there.
    pub missing: Vec<String>,
}

/// A part of a sheet, perhaps flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub sheet: usize,
    /// x, y, width and height in the sheet's pixels.
    pub source: [u32; 4],
    pub flip_x: bool,
    pub flip_y: bool,
    /// Swaps x and y, before the other flips.
    pub flip_diagonal: bool,
}

/// What a map's words are checked against.
pub(super) struct Vocabulary<'a> {
    pub names: &'a Names,
    pub terrains: &'a Table<TerrainId, TerrainDef>,
}

impl Board {
    pub(super) fn read(source: &dyn Source, path: &str, vocabulary: &Vocabulary) -> Result<Self, Mistake> {
        tiled::read_board(source, path, vocabulary)
            .and_then(|board| board.check(vocabulary.names).map(|()| board))
            .map_err(|cause| Document::locate(path, &source.read(path).unwrap_or_default(), cause))
    }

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

    pub fn terrain(&self, cell: Cell) -> Option<TerrainId> {
        self.terrain[self.index(cell)?]
    }

    /// Moves that it takes to enter `cell`, if it can be entered.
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

    fn check(&self, names: &Names) -> Result<(), String> {
        let &hero = self.starts.first().ok_or("the map has no `start` object; add one for the hero")?;
        let starts = self.starts.iter().map(|&at| ("a `start`".to_owned(), at));
        let foes = self.foes.iter().map(|foe| (format!("the enemy `{}`", names.name(foe.unit)), foe.at));
        let mut taken = std::collections::BTreeSet::new();
        for (what, at) in starts.chain(foes) {
            if self.index(at).is_none() {
                return Err(format!("{what} at {at} stands outside the board, on an impassable cell"));
            } else if self.cost(at).is_none() {
                return Err(format!("{what} at {at} stands on an impassable cell"));
            } else if !taken.insert(at) {
                return Err(format!("{what} at {at} shares its cell with another object"));
            }
        }
        let mut open = self.walkable_from(hero);
        open.sort_unstable();
        let cut_off = |at: &Cell| open.binary_search(at).is_err();
        let unreachable = |why: String| Err(format!("the objective cannot be reached: {why}"));
        let targets: Vec<&Placement> =
            self.foes.iter().filter(|foe| self.objective == Objective::Rout || foe.leader).collect();
        match self.objective {
            Objective::Reach if self.goals.is_empty() => unreachable("`reach` needs a `goal` object".into()),
            Objective::Reach if self.goals.iter().all(cut_off) => {
                unreachable(format!("no path leads from the start at {hero} to the goal at {}", self.goals[0]))
            }
            Objective::Reach | Objective::Survive => Ok(()),
            Objective::Rout if targets.is_empty() => unreachable("`rout` needs an `enemy` object".into()),
            Objective::Leader if targets.is_empty() => unreachable("`leader` needs an enemy with `leader` set".into()),
            Objective::Rout | Objective::Leader => match targets.iter().find(|foe| cut_off(&foe.at)) {
                Some(foe) => unreachable(format!("no path leads from the start at {hero} to the enemy at {}", foe.at)),
                None => Ok(()),
            },
        }
    }
}

impl Content {
    /// Reads a map that is not among the assets.
    pub fn read_board(&self, source: &dyn Source, path: &str) -> Result<Board, Mistake> {
        let vocabulary = Vocabulary { names: &self.names, terrains: &self.terrains };
        Board::read(source, path, &vocabulary)
    }

    /// Adds a board under a name that no asset can have.
    pub(super) fn adopt_board(&mut self, board: Board) -> BoardId {
        Arc::make_mut(&mut self.names).declare(Kind::Board, "/scenario");
        self.boards.push(board)
    }
}
