//! Generates a map from the seed. A set of a floor's columns is a byte, with a bit for each.

use super::{COLUMNS, Node, NodeKind, Route};
use crate::rules::chance::{Chance, Dice, Stream};

const EVERY_COLUMN: u8 = (1 << COLUMNS) - 1;
/// The fewest nodes on a floor, and the most.
const WIDTHS: (usize, usize) = (4, 6);
/// The percent chance that two neighbours lead to no node in common.
const PARTING: usize = 6;
/// The kinds that fill a map, each with its weight and its first floor.
const USUAL: [(NodeKind, usize, usize); 6] = [
    (NodeKind::Battle, 60, 1),
    (NodeKind::Event, 24, 1),
    (NodeKind::Elite, 9, 4),
    (NodeKind::Shop, 9, 3),
    (NodeKind::Camp, 8, 5),
    (NodeKind::Skirmish, 9, 7),
];
/// A certainty, in the sums of chances.
const WHOLE: u32 = 6_u32.pow(8);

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

    /// Joins two floors from left to right, so that no paths cross and most nodes have two ways on.
    fn weave(
        &mut self,
        (mut at, last): (usize, usize),
        above: &mut Self,
        (mut to, end): (usize, usize),
        dice: &mut Dice,
    ) {
        self.join(at, above, to);
        while (at, to) != (last, end) {
            let (can_leave, can_fork) = (at < last && at <= to, to < end && to <= at);
            let wants_a_fork = self.nodes[at].exits.count_ones() < 2;
            match (can_leave, can_fork) {
                _ if at < last && to < end && dice.below(100) < PARTING => (at, to) = (at + 1, to + 1),
                (true, true) if !wants_a_fork => at += 1,
                (_, true) => to += 1,
                _ => at += 1,
            }
            self.join(at, above, to);
        }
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
        let mut span = (1, usize::from(COLUMNS) - 2);
        for floor in 1..top - 1 {
            let next = Self::next_span(span, dice);
            let [here, above, ..] = &mut self.0[floor..] else { return };
            here.weave(span, above, next, dice);
            span = next;
        }
        let [.., last, boss] = &mut self.0[..] else { return };
        boss.name(middle, NodeKind::Boss);
        (span.0..=span.1).for_each(|column| last.join(column, boss, middle));
    }

    /// The first and last columns of the floor above one with these. Each end moves by a column at most.
    fn next_span((first, last): (usize, usize), dice: &mut Dice) -> (usize, usize) {
        loop {
            let [first, last] = [first, last].map(|end| (end + dice.below(3)).clamp(1, COLUMNS.into()) - 1);
            if (WIDTHS.0..=WIDTHS.1).contains(&(last + 1 - first)) {
                return (first, last);
            }
        }
    }

    /// Gives every node a kind, and says whether the map has all that it must.
    fn name_nodes(&mut self, dice: &mut Dice) -> bool {
        let last = self.0.len() - 2;
        for (floor, kind) in [(1, NodeKind::Battle), (last, NodeKind::Camp)] {
            let all = self.0[floor].used;
            self.0[floor].name_all(all, kind);
        }
        let skirmish = 3 + dice.below(2);
        let all = self.0[skirmish].used;
        self.0[skirmish].name_all(all, NodeKind::Skirmish);
        self.lay_gauntlet([skirmish + 1, (skirmish + last) / 2, last - 1], dice);
        // Every other node of one floor, so that a treasure is steered for and no path has two.
        let floor = &mut self.0[6 + dice.below(2)];
        floor.name_all(floor.used & !floor.named & 0x55 << dice.below(2), NodeKind::Treasure);
        (2..last).for_each(|floor| self.fill(floor, dice));
        let has = |kind: NodeKind| self.0.iter().any(|floor| floor.kinds[kind as usize] != 0);
        [NodeKind::Shop, NodeKind::Event, NodeKind::Treasure].into_iter().all(has)
            && self.offers_a_second_skirmish(skirmish)
            && self.has_a_way_round_elites()
            && self.is_full_of_choices()
    }

    /// Puts an elite on each of these floors of one path.
    fn lay_gauntlet(&mut self, floors: [usize; 3], dice: &mut Dice) {
        let mut open = self.0[floors[0]].used;
        for floor in floors[0]..=floors[2] {
            let column = any_of(open, dice);
            if floors.contains(&floor) {
                self.0[floor].name(column, NodeKind::Elite);
            }
            open = self.0[floor].nodes[column].exits;
        }
    }

    /// Gives the rest of a floor's nodes the usual kinds. Only battles and events may follow their like, and the
    /// two ways on from a node differ wherever they can.
    fn fill(&mut self, floor: usize, dice: &mut Dice) {
        let [below, here, above, ..] = &mut self.0[floor - 1..] else { return };
        for column in columns(here.used & !here.named) {
            let (from, to) = (here.entrances[column], here.nodes[column].exits);
            let rivals = below.onward(from);
            let mut weights = USUAL.map(|(kind, weight, first)| {
                let follows_its_like = (below.kinds[kind as usize] & from) | (above.kinds[kind as usize] & to) != 0;
                let may_repeat = matches!(kind, NodeKind::Battle | NodeKind::Event);
                let is_beside_its_like = here.kinds[kind as usize] & rivals != 0;
                if floor >= first && (may_repeat || !follows_its_like) && !is_beside_its_like { weight } else { 0 }
            });
            weights[0] = weights[0].max(weights.iter().all(|&weight| weight == 0).into());
            let (mut roll, mut rolled) = (dice.roll(weights.iter().sum()), 0);
            while roll >= weights[rolled] {
                (roll, rolled) = (roll - weights[rolled], rolled + 1);
            }
            here.name(column, USUAL[rolled].0);
        }
    }

    /// Whether every node of the `first` floor of skirmishes has another ahead of it.
    fn offers_a_second_skirmish(&self, first: usize) -> bool {
        let later = self.0[first + 1..].iter().rev();
        later.fold(0, |leading, floor| floor.back(leading | floor.kinds[NodeKind::Skirmish as usize]))
            == self.0[first].used
    }

    fn has_a_way_round_elites(&self) -> bool {
        let floors = self.0[1..self.0.len() - 1].iter();
        floors.fold(self.0[1].used, |open, floor| floor.onward(open & !floor.kinds[NodeKind::Elite as usize])) != 0
    }

    /// Whether a walk at random chooses between different kinds of node at half of its steps or more, on average.
    fn is_full_of_choices(&self) -> bool {
        // By column: the choices that are still to come from there.
        let mut ahead = [0; COLUMNS as usize];
        for (here, above) in self.0[1..].iter().zip(&self.0[2..]).rev() {
            let onward = ahead;
            for column in columns(here.used) {
                let exits = here.nodes[column].exits;
                let is_a_choice = above.kinds.iter().filter(|&&set| set & exits != 0).count() > 1;
                ahead[column] = WHOLE * u32::from(is_a_choice)
                    + columns(exits).map(|next| onward[next]).sum::<u32>() / exits.count_ones();
            }
        }
        let (starts, steps) = (self.0[1].used, self.0.len() as u32 - 1);
        2 * columns(starts).map(|start| ahead[start]).sum::<u32>() >= WHOLE * steps * starts.count_ones()
    }
}
