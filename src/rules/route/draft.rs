//! Generates a map from the seed. A draft is made to keep the rules, and the few that do not are thrown away.

use super::{COLUMNS, Node, NodeKind, Route};
use crate::rules::chance::{Chance, Dice, Stream};

/// The fewest nodes on a floor, and the most.
const WIDTHS: (usize, usize) = (4, 6);
/// The kinds that fill a map, each with its share of the bag and its first floor, the earliest first.
const USUAL: [(NodeKind, usize, usize); 6] = [
    (NodeKind::Battle, 12, 1),
    (NodeKind::Event, 6, 1),
    (NodeKind::Shop, 4, 3),
    (NodeKind::Elite, 4, 4),
    (NodeKind::Camp, 4, 5),
    (NodeKind::Skirmish, 2, 7),
];
static BAG: [u8; 32] = {
    let (mut bag, mut place, mut kind, mut taken) = ([0; 32], 0, 0, 0);
    while place < bag.len() {
        bag[place] = bit(USUAL[kind].0);
        (place, taken) = (place + 1, taken + 1);
        if taken == USUAL[kind].1 {
            (kind, taken) = (kind + 1, 0);
        }
    }
    bag
};
/// By its bit.
static KIND_OF: [Option<NodeKind>; 256] = {
    let (mut kinds, mut index) = ([None; 256], 0);
    while index < NodeKind::ALL.len() {
        kinds[1 << index] = Some(NodeKind::ALL[index]);
        index += 1;
    }
    kinds
};
/// A certainty, in the sums of chances.
const WHOLE: u32 = 6_u32.pow(8);

/// A floor as a byte for each column, the first lowest. A byte is a set: of kinds, of columns, or of all or nothing.
type Row = u64;

/// Each column as a set of itself.
const EACH_ITS_OWN: Row = Row::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 0]);

const fn bit(kind: NodeKind) -> u8 {
    1 << kind as u8
}

fn everywhere(set: u8) -> Row {
    Row::from_le_bytes([set; 8])
}

fn placed(set: u8, column: usize) -> Row {
    Row::from(set) << (8 * column)
}

fn at(row: Row, column: usize) -> u8 {
    (row >> (8 * column)) as u8
}

/// The whole of each byte whose lowest bit is set.
fn whole(row: Row) -> Row {
    (row & everywhere(1)) * 0xff
}

/// The columns whose bytes are whole.
fn columns(row: Row) -> impl Iterator<Item = usize> {
    let mut left = row & everywhere(1);
    std::iter::from_fn(move || {
        let column = (left != 0).then(|| left.trailing_zeros() as usize / 8)?;
        left &= left - 1;
        Some(column)
    })
}

fn any_of(row: Row, dice: &mut Dice) -> Option<usize> {
    columns(row).nth(dice.below(row.count_ones() as usize / 8))
}

/// The first and last columns of a floor.
#[derive(Clone, Copy)]
struct Span(usize, usize);

impl Span {
    fn row(self) -> Row {
        placed(1, self.1 + 1) - placed(1, self.0)
    }

    /// That of the floor above, by a roll below 9. Each end moves by a column at most.
    fn next(self, roll: usize) -> Self {
        let [first, last] = [self.0 + roll / 3, self.1 + roll % 3].map(|end| end.clamp(1, COLUMNS.into()) - 1);
        if (WIDTHS.0..=WIDTHS.1).contains(&(last + 1 - first)) { Self(first, last) } else { self }
    }
}

#[derive(Clone, Copy, Default)]
struct Floor {
    used: Row,
    /// The nodes with a path that goes each way.
    left: Row,
    up: Row,
    right: Row,
    /// Each node's kind, once it has one.
    kinds: Row,
    named: Row,
}

impl Floor {
    /// Paths go straight up, and one slants across each gap that is not `parted`, so none cross. They slant as the
    /// floor `leans_right`, unless a node at the edge needs the other way.
    fn woven(used: Row, above: Row, leans_right: bool, parted: Row) -> Self {
        // A gap is known by the column on its left.
        let (may_go_right, may_go_left) = (used & above >> 8, used >> 8 & above);
        let (stranded, unreached) = (used & !above, above & !used);
        let needed = stranded | stranded >> 8 | unreached | unreached >> 8;
        let open = needed | !parted;
        let right = may_go_right & open & if leans_right { Row::MAX } else { !may_go_left };
        let left = (may_go_left & open & !right) << 8;
        Self { used, left, up: used & above, right, ..Self::default() }
    }

    /// Gives the kind to those of `nodes` that have none.
    fn name(&mut self, nodes: Row, kind: NodeKind) {
        let nodes = nodes & self.used & !self.named;
        self.kinds |= nodes & everywhere(bit(kind));
        self.named |= nodes;
    }

    /// For each node of the floor above, all that the nodes that lead to it hold.
    fn onward(&self, row: Row) -> Row {
        (row & self.left) >> 8 | row & self.up | (row & self.right) << 8
    }

    /// For each node, all that the nodes that it leads to hold.
    fn back(&self, above: Row) -> Row {
        above << 8 & self.left | above & self.up | above >> 8 & self.right
    }

    fn exits(&self) -> [u8; 8] {
        self.back(EACH_ITS_OWN).to_le_bytes()
    }

    fn write(&self, nodes: &mut [Node; COLUMNS as usize]) {
        for ((node, kind), exits) in nodes.iter_mut().zip(self.kinds.to_le_bytes()).zip(self.exits()) {
            *node = Node { kind: KIND_OF[usize::from(kind)], exits };
        }
    }
}

/// From the first floor to the last before the boss's.
struct Draft(Vec<Floor>);

impl Route {
    /// `floors` is at least 10, and does not count the boss's.
    pub fn generate(floors: u8, chance: &mut Chance) -> Self {
        let draft = chance.with_dice(Stream::Map, |dice| {
            loop {
                let mut draft = Draft::of_paths(floors.into(), dice);
                if draft.name_nodes(dice).is_some() && draft.keeps_the_rules() {
                    return draft;
                }
            }
        });
        let (middle, mut floors) = (usize::from(COLUMNS / 2), vec![<[Node; _]>::default(); draft.0.len() + 1]);
        draft.0.iter().zip(&mut floors).for_each(|(floor, nodes)| floor.write(nodes));
        if let [.., last, boss] = &mut floors[..] {
            last.iter_mut().filter(|node| node.kind.is_some()).for_each(|node| node.exits = 1 << middle);
            boss[middle].kind = Some(NodeKind::Boss);
        }
        Self { floors }
    }
}

impl Draft {
    fn of_paths(floors: usize, dice: &mut Dice) -> Self {
        let (mut span, mut leans_right) = (Span(1, usize::from(COLUMNS) - 2), dice.roll(2) == 0);
        let weave = |floor| {
            let used = span.row();
            if floor == floors {
                return Floor { used, ..Floor::default() };
            }
            let roll = dice.roll(64 * 9);
            let gap = roll % 64;
            span = span.next(roll / 64);
            // Each floor leans back, which keeps a walk off the edges, where it has one way on. A few have a parted gap.
            leans_right = !leans_right;
            Floor::woven(used, span.row(), leans_right, if gap < 8 { placed(u8::MAX, gap) } else { 0 })
        };
        Self((1..floors + 1).map(weave).collect())
    }

    fn floor(&mut self, number: usize) -> &mut Floor {
        &mut self.0[number - 1]
    }

    /// None if there is nowhere for a second skirmish.
    fn name_nodes(&mut self, dice: &mut Dice) -> Option<()> {
        let (last, skirmish) = (self.0.len(), 3 + dice.roll(2));
        for (floor, kind) in [(1, NodeKind::Battle), (skirmish, NodeKind::Skirmish), (last, NodeKind::Camp)] {
            self.floor(floor).name(Row::MAX, kind);
        }
        self.lay_gauntlet([skirmish + 1, (skirmish + last) / 2, last - 1], dice)?;
        // Every other node of one floor, so that a treasure is steered for and no path has two.
        let (floor, columns) = (6 + dice.roll(2), 0x00ff_00ff_00ff_00ff << (8 * dice.roll(2)));
        self.floor(floor).name(columns, NodeKind::Treasure);
        self.offer_a_second_skirmish(skirmish, dice)?;
        (2..last).for_each(|floor| self.fill(floor, dice));
        Some(())
    }

    /// Puts an elite on each of these floors of one path.
    fn lay_gauntlet(&mut self, floors: [usize; 3], dice: &mut Dice) -> Option<()> {
        let (mut open, mut floor) = (self.floor(floors[0]).used, floors[0]);
        for goal in floors {
            open = self.0[floor - 1..goal - 1].iter().fold(open, |open, floor| floor.onward(open));
            (open, floor) = (placed(u8::MAX, any_of(open, dice)?), goal);
            self.floor(goal).name(open, NodeKind::Elite);
        }
        Some(())
    }

    /// On the nearest floor from the eighth that has a node which every one of the `first` skirmishes leads to.
    fn offer_a_second_skirmish(&mut self, first: usize, dice: &mut Dice) -> Option<()> {
        let mut origins = self.floor(first).used & EACH_ITS_OWN;
        let all = origins.to_le_bytes().into_iter().fold(0, |all, column| all | column);
        for number in first + 1..self.0.len() {
            origins = self.floor(number - 1).onward(origins);
            if number >= 8 {
                let common = Row::from_le_bytes(origins.to_le_bytes().map(|set| if set == all { u8::MAX } else { 0 }));
                if let Some(column) = any_of(common & !self.floor(number).named, dice) {
                    self.floor(number).name(placed(u8::MAX, column), NodeKind::Skirmish);
                    return Some(());
                }
            }
        }
        None
    }

    /// Gives the rest of a floor's nodes the usual kinds. Only battles and events may follow their like, and no node
    /// is like the one beside it. A kind that is barred gives way to a battle, or beside one to an event.
    fn fill(&mut self, floor: usize, dice: &mut Dice) {
        let [below, here, above, ..] = &mut self.0[floor - 2..] else { return };
        if here.named == here.used {
            return;
        }
        let too_early = USUAL.iter().rev().take_while(|it| floor < it.2).fold(0, |set, it| set | bit(it.0));
        let on_its_paths = below.onward(below.kinds) | here.back(above.kinds);
        let may_repeat = everywhere(bit(NodeKind::Battle) | bit(NodeKind::Event));
        let barred = on_its_paths & !may_repeat | everywhere(too_early) | here.kinds >> 8;
        let mut rolls = dice.roll(BAG.len().pow(WIDTHS.1 as u32));
        for column in columns(here.used & !here.named) {
            let (barred, drawn) = (at(barred | here.kinds << 8, column), BAG[rolls % BAG.len()]);
            let stand_in = bit(if barred & bit(NodeKind::Battle) == 0 { NodeKind::Battle } else { NodeKind::Event });
            here.kinds |= placed(if drawn & barred == 0 { drawn } else { stand_in }, column);
            rolls /= BAG.len();
        }
    }

    fn keeps_the_rules(&self) -> bool {
        let kinds = self.0.iter().fold(0, |kinds, floor| kinds | floor.kinds);
        let has = |kind| kinds & everywhere(bit(kind)) != 0;
        let past_no_elite = |open, floor: &Floor| floor.onward(open & !whole(floor.kinds >> NodeKind::Elite as u8));
        [NodeKind::Shop, NodeKind::Event, NodeKind::Treasure].into_iter().all(has)
            && self.0[..self.0.len() - 1].iter().fold(Row::MAX, past_no_elite) != 0
            && self.is_full_of_choices()
    }

    /// Whether a walk at random chooses between different kinds of node at half of its steps or more, on average.
    fn is_full_of_choices(&self) -> bool {
        // By column: the choices that are still to come from there.
        let mut ahead = [0; 8];
        // The last floor is all camps.
        for (here, above) in self.0.iter().zip(&self.0[1..self.0.len() - 1]).rev() {
            let (onward, offered) = (ahead, here.back(above.kinds).to_le_bytes());
            for ((ahead, exits), offered) in ahead.iter_mut().zip(here.exits()).zip(offered).filter(|it| it.1 != 0) {
                // Of two ways on or three, these are the outer ones.
                let (first, last) = (exits.trailing_zeros() as usize % 8, (exits | 1).ilog2() as usize);
                let outer = onward[first] + onward[last];
                *ahead = if last == first + 2 { (outer + onward[first + 1]) / 3 } else { outer / 2 };
                *ahead += if offered & (offered - 1) != 0 { WHOLE } else { 0 };
            }
        }
        let (starts, steps) = (self.0[0].used, self.0.len() as u32 + 1);
        2 * columns(starts).map(|start| ahead[start]).sum::<u32>() >= WHOLE * steps * (starts.count_ones() / 8)
    }
}
