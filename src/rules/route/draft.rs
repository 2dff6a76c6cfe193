//! Generates a map from the seed. A set of a floor's columns is a byte, with a bit for each.

use super::{COLUMNS, Node, NodeKind, Route};
use crate::rules::chance::{Chance, Dice, Stream};

/// How many times the map is walked from bottom to top to lay its paths.
const WALKS: usize = 6;
const EVERY_COLUMN: u8 = (1 << COLUMNS) - 1;
/// The kinds that fill a map, each with its weight and its first floor.
const USUAL: [(NodeKind, usize, usize); 5] = [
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

/// For each set, how many columns it has and which: laying paths asks this at every step.
static MEMBERS: [(u8, [u8; COLUMNS as usize]); 1 << COLUMNS] = {
    let (mut table, mut set) = ([(0, [0; COLUMNS as usize]); 1 << COLUMNS], 0usize);
    while set < table.len() {
        let mut rest = set;
        while rest != 0 {
            table[set].1[table[set].0 as usize] = rest.trailing_zeros() as u8;
            table[set].0 += 1;
            rest &= rest - 1;
        }
        set += 1;
    }
    table
};

#[cfg_attr(quick, inline(always))]
fn any_of(set: u8, dice: &mut Dice) -> usize {
    let (count, members) = &MEMBERS[usize::from(set & EVERY_COLUMN)];
    members[dice.below(usize::from(*count))].into()
}

#[derive(Clone, Copy, Default)]
struct Floor {
    nodes: [Node; COLUMNS as usize],
    /// By column: where its paths come from.
    entrances: [u8; COLUMNS as usize],
    used: u8,
    named: u8,
    /// By kind: the columns that have it.
    kinds: [u8; NodeKind::ALL.len()],
}

impl Floor {
    /// No node is given two different kinds.
    fn name(&mut self, column: usize, kind: NodeKind) {
        self.nodes[column].kind = Some(kind);
        self.kinds[kind as usize] |= 1 << column;
        self.named |= 1 << column;
    }

    #[cfg_attr(quick, inline(always))]
    fn join(&mut self, column: usize, above: &mut Self, next: usize) {
        self.used |= 1 << column;
        self.nodes[column].exits |= 1 << next;
        above.entrances[next] |= 1 << column;
    }

    fn name_all(&mut self, set: u8, kind: NodeKind) {
        columns(set).for_each(|column| self.name(column, kind));
    }

    fn onward(&self, set: u8) -> u8 {
        columns(set).fold(0, |onward, column| onward | self.nodes[column].exits)
    }

    fn back(&self, set: u8) -> u8 {
        columns(set).fold(0, |back, column| back | self.entrances[column])
    }
}

/// Floors by their number, so the first is empty. The boss's is last.
struct Draft(Vec<Floor>);

impl Route {
    /// `floors` is at least 10, and does not count the boss's.
    pub fn generate(floors: u8, chance: &mut Chance) -> Self {
        chance.with_dice(Stream::Map, |dice| {
            loop {
                let mut draft = Draft(vec![Floor::default(); usize::from(floors) + 2]);
                draft.lay_paths(dice);
                if draft.name_nodes(dice) {
                    return Self { floors: draft.0[1..].iter().map(|floor| floor.nodes).collect() };
                }
            }
        })
    }
}

impl Draft {
    fn lay_paths(&mut self, dice: &mut Dice) {
        let (top, middle) = (self.0.len() - 1, usize::from(COLUMNS / 2));
        self.0[top].name(middle, NodeKind::Boss);
        for walk in 0..WALKS {
            // The first walks begin apart, so that there is always a choice of start.
            let mut at = any_of(if walk < 3 { EVERY_COLUMN & !self.0[1].used } else { EVERY_COLUMN }, dice);
            let [_, first, between @ .., boss] = &mut self.0[..] else { return };
            let mut here = first;
            for above in between {
                // A step aside would cross the path of a neighbour that comes the other way.
                let (own, crossing) = (1u8 << at, above.entrances[at]);
                let next = any_of(((own << 1 | own >> 1) & !crossing) | own, dice);
                here.join(at, above, next);
                (here, at) = (above, next);
            }
            here.join(at, boss, middle);
        }
    }

    /// Gives every node a kind, and says whether the map has all that it must.
    fn name_nodes(&mut self, dice: &mut Dice) -> bool {
        let last = self.0.len() - 2;
        for (floor, kind) in [(1, NodeKind::Battle), (last, NodeKind::Camp)] {
            let all = self.0[floor].used;
            self.0[floor].name_all(all, kind);
        }
        self.bar_every_path(NodeKind::Skirmish, 3 + dice.below(2), dice);
        self.bar_every_path(NodeKind::Treasure, 6, dice);
        let mut served = 0;
        for start in columns(self.0[5].used) {
            if served & 1 << start == 0 {
                let Some((floor, column)) = self.add_second_skirmish(start, dice) else { return false };
                served |= (6..=floor).rev().fold(1 << column, |set, floor| self.0[floor].back(set));
            }
        }
        (2..last).for_each(|floor| self.fill(floor, dice));
        let has = |kind: NodeKind| self.0.iter().any(|floor| floor.kinds[kind as usize] != 0);
        has(NodeKind::Shop) && has(NodeKind::Event) && has(NodeKind::Elite)
    }

    /// Gives the rest of a floor's nodes the usual kinds. Only battles and events may follow their like.
    fn fill(&mut self, floor: usize, dice: &mut Dice) {
        let [below, here, above, ..] = &mut self.0[floor - 1..] else { return };
        for column in columns(here.used & !here.named) {
            let (from, to) = (here.entrances[column], here.nodes[column].exits);
            let weights = USUAL.map(|(kind, weight, first)| {
                let follows_its_like = (below.kinds[kind as usize] & from) | (above.kinds[kind as usize] & to) != 0;
                let may_repeat = matches!(kind, NodeKind::Battle | NodeKind::Event);
                if floor >= first && (may_repeat || !follows_its_like) { weight } else { 0 }
            });
            let (mut roll, mut rolled) = (dice.roll(weights.iter().sum()), 0);
            while roll >= weights[rolled] {
                (roll, rolled) = (roll - weights[rolled], rolled + 1);
            }
            here.name(column, USUAL[rolled].0);
        }
    }

    /// Puts exactly one node of `kind` on every path, on `floor` or the one above.
    /// Each connected tangle of paths between the two floors has all of its nodes on one of them.
    fn bar_every_path(&mut self, kind: NodeKind, floor: usize, dice: &mut Dice) {
        let (mut passed, mut upper) = (0, false);
        for column in columns(self.0[floor].used) {
            let exits = self.0[floor].nodes[column].exits;
            if exits & passed == 0 {
                upper = dice.below(100) < 50;
            }
            passed |= exits;
            if upper { self.0[floor + 1].name_all(exits, kind) } else { self.0[floor].name(column, kind) }
        }
    }

    /// Puts a skirmish somewhere ahead of a node on floor 5, if there is room, and returns its floor and column.
    fn add_second_skirmish(&mut self, start: usize, dice: &mut Dice) -> Option<(usize, usize)> {
        let (mut open, mut reached) = (smallvec::SmallVec::<[(usize, usize); 32]>::new(), 1 << start);
        for floor in 6..self.0.len() - 1 {
            reached = self.0[floor - 1].onward(reached);
            if floor >= 8 {
                let free = reached & !self.0[floor].named & !self.adjoining(floor, NodeKind::Skirmish);
                columns(free).for_each(|column| open.push((floor, column)));
            }
        }
        let &(floor, column) = open.get(dice.below(open.len()))?;
        self.0[floor].name(column, NodeKind::Skirmish);
        Some((floor, column))
    }

    /// The columns of a floor that a path joins to a node of `kind`.
    fn adjoining(&self, floor: usize, kind: NodeKind) -> u8 {
        let (below, above) = (&self.0[floor - 1], &self.0[floor + 1]);
        below.onward(below.kinds[kind as usize]) | above.back(above.kinds[kind as usize])
    }
}
