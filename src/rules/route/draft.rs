//! Generates a map from the seed. A set of a floor's columns is a byte, with a bit for each.

use super::{COLUMNS, Node, NodeKind, Route};
use crate::rules::chance::{Chance, Stream};

/// How many times the map is walked from bottom to top to lay its paths.
const WALKS: usize = 6;
const EVERY_COLUMN: u8 = (1 << COLUMNS) - 1;
/// The kinds that fill a map, each with its weight and its first floor.
const USUAL: [(NodeKind, u32, usize); 5] = [
    (NodeKind::Battle, 40, 1),
    (NodeKind::Event, 27, 1),
    (NodeKind::Elite, 13, 4),
    (NodeKind::Shop, 11, 3),
    (NodeKind::Camp, 11, 5),
];

fn columns(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(column)
    })
}

fn any_of(set: u8, chance: &mut Chance) -> usize {
    columns(set).nth(chance.hidden(Stream::Map, set.count_ones() as usize)).unwrap_or(0)
}

#[derive(Clone, Copy, Default)]
struct Floor {
    /// By column: where its paths lead, and where they come from.
    exits: [u8; 8],
    entrances: [u8; 8],
    used: u8,
    named: u8,
    /// By kind: the columns that have it.
    kinds: [u8; NodeKind::ALL.len()],
}

impl Floor {
    fn name(&mut self, set: u8, kind: NodeKind) {
        self.kinds.iter_mut().for_each(|columns| *columns &= !set);
        self.kinds[kind as usize] |= set;
        self.named |= set;
    }

    fn onward(&self, set: u8) -> u8 {
        columns(set).fold(0, |onward, column| onward | self.exits[column])
    }
}

/// Floors by their number, so the first is empty. The boss's is last.
struct Draft(Vec<Floor>);

impl Route {
    /// `floors` is at least 10, and does not count the boss's.
    pub fn generate(floors: u8, chance: &mut Chance) -> Self {
        loop {
            let mut draft = Draft(vec![Floor::default(); usize::from(floors) + 2]);
            draft.lay_paths(chance);
            if draft.name_nodes(chance) {
                return Self { floors: draft.0[1..].iter().map(nodes).collect() };
            }
        }
    }
}

fn nodes(floor: &Floor) -> [Node; COLUMNS as usize] {
    let mut nodes = std::array::from_fn(|column| Node { kind: None, exits: floor.exits[column] });
    for kind in NodeKind::ALL {
        columns(floor.kinds[kind as usize]).for_each(|column| nodes[column].kind = Some(kind));
    }
    nodes
}

impl Draft {
    fn lay_paths(&mut self, chance: &mut Chance) {
        let (top, middle) = (self.0.len() - 1, usize::from(COLUMNS / 2));
        self.0[top].name(1 << middle, NodeKind::Boss);
        for walk in 0..WALKS {
            // The first walks begin apart, so that there is always a choice of start.
            let mut at = any_of(if walk < 3 { EVERY_COLUMN & !self.0[1].used } else { EVERY_COLUMN }, chance);
            for floor in 1..top {
                // A step aside would cross the path of a neighbour that comes the other way.
                let (own, crossing) = (1u8 << at, self.0[floor + 1].entrances[at]);
                let steps = ((own << 1 | own >> 1) & EVERY_COLUMN & !crossing) | own;
                let next = if floor + 1 == top { middle } else { any_of(steps, chance) };
                self.0[floor].used |= own;
                self.0[floor].exits[at] |= 1 << next;
                self.0[floor + 1].entrances[next] |= own;
                at = next;
            }
        }
    }

    /// Gives every node a kind, and says whether the map has all that it must.
    fn name_nodes(&mut self, chance: &mut Chance) -> bool {
        let last = self.0.len() - 2;
        for (floor, kind) in [(1, NodeKind::Battle), (last, NodeKind::Camp)] {
            let all = self.0[floor].used;
            self.0[floor].name(all, kind);
        }
        self.bar_every_path(NodeKind::Skirmish, 3 + chance.hidden(Stream::Map, 2), chance);
        self.bar_every_path(NodeKind::Treasure, 6, chance);
        if !columns(self.0[5].used).all(|start| self.offer_second_skirmish(start, chance)) {
            return false;
        }
        for floor in 2..last {
            for column in columns(self.0[floor].used & !self.0[floor].named) {
                let weights = USUAL.map(|(kind, weight, first)| {
                    let repeats = matches!(kind, NodeKind::Battle | NodeKind::Event);
                    weight * u32::from(floor >= first && (repeats || !self.adjoins(floor, column, kind)))
                });
                let index = chance.weighted(Stream::Map, weights.into_iter()).unwrap_or(0);
                self.0[floor].name(1 << column, USUAL[index].0);
            }
        }
        let has = |kind: NodeKind| self.0.iter().any(|floor| floor.kinds[kind as usize] != 0);
        has(NodeKind::Shop) && has(NodeKind::Event) && has(NodeKind::Elite)
    }

    /// Puts exactly one node of `kind` on every path, on `floor` or the one above.
    /// Each connected tangle of paths between the two floors has all of its nodes on one of them.
    fn bar_every_path(&mut self, kind: NodeKind, floor: usize, chance: &mut Chance) {
        let (mut passed, mut upper) = (0, false);
        for column in columns(self.0[floor].used) {
            let exits = self.0[floor].exits[column];
            if exits & passed == 0 {
                upper = chance.percent(Stream::Map, 50);
            }
            passed |= exits;
            if upper { self.0[floor + 1].name(exits, kind) } else { self.0[floor].name(1 << column, kind) }
        }
    }

    /// Makes sure that a skirmish lies ahead of a node on floor 5, and says whether there was room for one.
    fn offer_second_skirmish(&mut self, start: usize, chance: &mut Chance) -> bool {
        let (mut reached, mut open) = (1 << start, smallvec::SmallVec::<[(usize, usize); 32]>::new());
        for floor in 6..self.0.len() {
            reached = self.0[floor - 1].onward(reached);
            if reached & self.0[floor].kinds[NodeKind::Skirmish as usize] != 0 {
                return true;
            }
            let free = columns(reached & !self.0[floor].named).filter(|_| floor >= 8);
            open.extend(
                free.filter(|&column| !self.adjoins(floor, column, NodeKind::Skirmish)).map(|column| (floor, column)),
            );
        }
        let chosen = open.get(chance.hidden(Stream::Map, open.len()));
        chosen.map(|&(floor, column)| self.0[floor].name(1 << column, NodeKind::Skirmish)).is_some()
    }

    /// Whether a path joins a node to one of `kind`.
    fn adjoins(&self, floor: usize, column: usize, kind: NodeKind) -> bool {
        let [below, here, above] = [floor - 1, floor, floor + 1].map(|floor| &self.0[floor]);
        (here.entrances[column] & below.kinds[kind as usize]) | (here.exits[column] & above.kinds[kind as usize]) != 0
    }
}
