//! The cheapest walks over a board, worked out only as far as they are needed.

use crate::content::board::{Board, Cell};

const UNREACHED: u32 = u32::MAX;

/// A value for each cell of a rectangle of the board.
pub(super) struct Patch<T> {
    corner: Cell,
    width: u16,
    height: u16,
    values: Vec<T>,
}

impl<T: Copy> Patch<T> {
    /// It holds at least the cells that are within `steps` of `centre`.
    pub fn around(board: &Board, centre: Cell, steps: u8, value: T) -> Self {
        let span = |at: i16, size: i16| {
            let first = (at - i16::from(steps)).max(0);
            (first, (at.saturating_add(i16::from(steps) + 1).min(size) - first).max(0) as u16)
        };
        let ((x, width), (y, height)) = (span(centre.x, board.width), span(centre.y, board.height));
        Self { corner: Cell { x, y }, width, height, values: vec![value; usize::from(width) * usize::from(height)] }
    }

    pub fn whole(board: &Board, value: T) -> Self {
        let (width, height) = (board.width as u16, board.height as u16);
        Self { corner: Cell::default(), width, height, values: vec![value; board.area()] }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x) as u16, cell.y.wrapping_sub(self.corner.y) as u16);
        (x < self.width && y < self.height).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.index(cell).map(|index| &mut self.values[index])
    }
}

/// Cells in a bucket for each rank. None is added below the rank that was last taken.
struct Frontier {
    /// Each cell, with the place of the one before it in its bucket.
    cells: Vec<(Cell, u32)>,
    /// By rank: the place of the last cell.
    buckets: Vec<u32>,
    rank: u32,
}

impl Frontier {
    #[inline]
    fn push(&mut self, cell: Cell, rank: u32) {
        if self.buckets.len() <= rank as usize {
            self.buckets.resize(rank as usize + 32, UNREACHED);
        }
        let before = std::mem::replace(&mut self.buckets[rank as usize], self.cells.len() as u32);
        self.cells.push((cell, before));
    }

    #[inline]
    fn pop(&mut self, limit: u32) -> Option<Cell> {
        while self.rank <= limit {
            let last = self.buckets.get_mut(self.rank as usize)?;
            if let Some(&(cell, before)) = self.cells.get(*last as usize) {
                *last = before;
                return Some(cell);
            }
            self.rank += 1;
        }
        None
    }
}

/// The cheapest cost from some cells to the others.
pub struct Distances {
    costs: Patch<u32>,
    /// The cells reached, cheapest first, and then in their own order.
    pub(super) order: Vec<Cell>,
}

impl Distances {
    /// `step` is the cost of going from one cell to its neighbour, if that can be done. It is at least 1.
    pub fn flood(
        board: &Board,
        sources: impl Iterator<Item = Cell>,
        limit: u32,
        step: impl Fn(Cell, Cell) -> Option<u32>,
    ) -> Self {
        Self::ordered(Patch::whole(board, UNREACHED), sources, limit, step)
    }

    /// The same from one cell, with no work on the rest of the board.
    pub(super) fn around(board: &Board, source: Cell, limit: u8, step: impl FnMut(Cell, Cell) -> Option<u32>) -> Self {
        Self::ordered(Patch::around(board, source, limit, UNREACHED), std::iter::once(source), limit.into(), step)
    }

    fn ordered(
        mut costs: Patch<u32>,
        sources: impl Iterator<Item = Cell>,
        limit: u32,
        step: impl FnMut(Cell, Cell) -> Option<u32>,
    ) -> Self {
        let mut reached = Vec::with_capacity(64);
        let settle = |cell: Cell, cost: u32| {
            reached.push(u64::from(cost) << 32 | u64::from(cell.x as u16) << 16 | u64::from(cell.y as u16));
            limit
        };
        spread(&mut costs, sources, limit, |_| 0, step, settle);
        reached.sort_unstable();
        Self { costs, order: reached.into_iter().map(|key| Cell { x: (key >> 16) as i16, y: key as i16 }).collect() }
    }

    /// A flood that heads for `goal` and stops there. It has no order, and its costs are sure only for the goal and
    /// for the cells within `near` steps of it that cost no more. Any other cell that near costs more, or has no cost.
    pub(super) fn towards(
        board: &Board,
        sources: impl Iterator<Item = Cell>,
        (goal, near): (Cell, u8),
        mut limit: u32,
        step: impl Fn(Cell, Cell) -> Option<u32>,
    ) -> Self {
        let (mut costs, first_limit) = (Patch::whole(board, UNREACHED), limit);
        let settle = |cell: Cell, cost: u32| {
            limit = if cell == goal { cost } else { limit };
            limit
        };
        spread(&mut costs, sources, first_limit, |cell| cell.steps(goal).saturating_sub(near.into()), step, settle);
        Self { costs, order: Vec::new() }
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.get(cell).filter(|&cost| cost != UNREACHED)
    }
}

/// Takes cells in the order of their cost plus `still`, which is the least that a walk on from them could cost.
/// `settle` is shown each with its cost, and says how far to go.
fn spread(
    costs: &mut Patch<u32>,
    sources: impl Iterator<Item = Cell>,
    mut limit: u32,
    still: impl Fn(Cell) -> u32,
    mut step: impl FnMut(Cell, Cell) -> Option<u32>,
    mut settle: impl FnMut(Cell, u32) -> u32,
) {
    let mut frontier = Frontier { cells: Vec::with_capacity(128), buckets: Vec::new(), rank: 0 };
    for cell in sources {
        if let Some(known) = costs.get_mut(cell).filter(|known| **known > 0) {
            *known = 0;
            frontier.push(cell, still(cell));
        }
    }
    while let Some(cell) = frontier.pop(limit) {
        let Some(cost) = costs.get(cell).filter(|&cost| cost + still(cell) == frontier.rank) else { continue };
        limit = settle(cell, cost);
        if cost == limit {
            continue;
        }
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let next = Cell { x: cell.x + dx, y: cell.y + dy };
            if let Some(known) = costs.get_mut(next).filter(|known| **known > cost + 1)
                && let Some(cost) = step(cell, next).map(|step| cost + step).filter(|cost| cost < known)
                && cost + still(next) <= limit
            {
                *known = cost;
                frontier.push(next, cost + still(next));
            }
        }
    }
}
