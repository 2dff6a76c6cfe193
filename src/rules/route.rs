//! An act's branching map, generated from the seed.

use serde::{Deserialize, Serialize};

use super::chance::{Chance, Stream};

pub const COLUMNS: u8 = 7;
/// How many times the map is walked from bottom to top to lay its paths.
const WALKS: usize = 6;
const FIRST_ELITE_FLOOR: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Battle,
    Elite,
    Skirmish,
    Event,
    Shop,
    Camp,
    Treasure,
    Boss,
}

impl NodeKind {
    pub const ALL: [Self; 8] =
        [Self::Battle, Self::Elite, Self::Skirmish, Self::Event, Self::Shop, Self::Camp, Self::Treasure, Self::Boss];

    pub fn word(self) -> &'static str {
        ["battle", "elite", "skirmish", "event", "shop", "camp", "treasure", "boss"][self as usize]
    }

    fn may_repeat(self) -> bool {
        matches!(self, Self::Battle | Self::Event)
    }
}

/// Floors count from 1 and columns from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub floor: u8,
    pub column: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Node {
    kind: Option<NodeKind>,
    /// One bit for each column of the next floor that a path leads to.
    exits: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// The boss's floor is last.
    floors: Vec<[Node; COLUMNS as usize]>,
}

impl Route {
    /// `floors` is at least 10, and does not count the boss's.
    pub fn generate(floors: u8, chance: &mut Chance) -> Self {
        loop {
            let mut route = Self { floors: vec![Default::default(); usize::from(floors) + 1] };
            route.lay_paths(chance);
            if route.name_nodes(chance) {
                return route;
            }
        }
    }

    pub fn boss_floor(&self) -> u8 {
        self.floors.len() as u8
    }

    fn node(&self, place: Place) -> Option<&Node> {
        self.floors.get(usize::from(place.floor).checked_sub(1)?)?.get(usize::from(place.column))
    }

    fn node_mut(&mut self, place: Place) -> &mut Node {
        &mut self.floors[usize::from(place.floor) - 1][usize::from(place.column)]
    }

    pub fn kind(&self, place: Place) -> Option<NodeKind> {
        self.node(place)?.kind
    }

    fn on_floor(&self, floor: u8) -> impl Iterator<Item = Place> {
        let used = |place: &Place| self.node(*place).is_some_and(|node| node.exits != 0 || node.kind.is_some());
        (0..COLUMNS).map(move |column| Place { floor, column }).filter(used)
    }

    /// Every node, from the first floor up and from left to right.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        (1..=self.boss_floor()).flat_map(|floor| self.on_floor(floor))
    }

    /// Where paths lead from `from`, or the first floor from nowhere.
    pub fn exits(&self, from: Option<Place>) -> impl Iterator<Item = Place> {
        let exits = from.map_or(u8::MAX, |from| self.node(from).map_or(0, |node| node.exits));
        self.on_floor(from.map_or(1, |from| from.floor + 1)).filter(move |next| exits & (1 << next.column) != 0)
    }

    fn entrances(&self, to: Place) -> impl Iterator<Item = Place> {
        self.on_floor(to.floor - 1).filter(move |&from| self.exits(Some(from)).any(|next| next == to))
    }

    /// Every node that some path from `from` passes.
    pub fn ahead(&self, from: Option<Place>) -> Vec<Place> {
        let mut found: Vec<Place> = self.exits(from).collect();
        let mut next = 0;
        while let Some(&place) = found.get(next) {
            let new: Vec<Place> = self.exits(Some(place)).filter(|exit| !found.contains(exit)).collect();
            found.extend(new);
            next += 1;
        }
        found
    }

    fn lay_paths(&mut self, chance: &mut Chance) {
        let boss = Place { floor: self.boss_floor(), column: COLUMNS / 2 };
        self.node_mut(boss).kind = Some(NodeKind::Boss);
        let mut unused: Vec<u8> = (0..COLUMNS).collect();
        for walk in 0..WALKS {
            // The first walks begin apart, so that there is always a choice of start.
            let apart = if walk < 3 { chance.take(Stream::Map, &mut unused) } else { None };
            let column = apart.unwrap_or_else(|| chance.hidden(Stream::Map, COLUMNS.into()) as u8);
            let mut at = Place { floor: 1, column };
            while at.floor < boss.floor {
                let crosses = |column: u8| {
                    column != at.column
                        && self.node(Place { column, ..at }).is_some_and(|n| n.exits & (1 << at.column) != 0)
                };
                let near = at.column.saturating_sub(1)..=(at.column + 1).min(COLUMNS - 1);
                let mut steps: Vec<u8> = near.filter(|&column| !crosses(column)).collect();
                let last = at.floor + 1 == boss.floor;
                let column = if last { boss.column } else { chance.take(Stream::Map, &mut steps).unwrap_or(at.column) };
                self.node_mut(at).exits |= 1 << column;
                at = Place { floor: at.floor + 1, column };
            }
        }
    }

    /// Gives every node a kind, and says whether the map has all that it must.
    fn name_nodes(&mut self, chance: &mut Chance) -> bool {
        let last = self.boss_floor() - 1;
        for (floor, kind) in [(1, NodeKind::Battle), (last, NodeKind::Camp)] {
            self.on_floor(floor)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|place| self.node_mut(place).kind = Some(kind));
        }
        let first_skirmish = 3 + chance.hidden(Stream::Map, 2) as u8;
        self.bar_every_path(NodeKind::Skirmish, first_skirmish, chance);
        self.bar_every_path(NodeKind::Treasure, 6, chance);
        for start in self.on_floor(5).collect::<Vec<_>>() {
            let mut ahead = self.ahead(Some(start));
            if !ahead.iter().any(|&place| self.kind(place) == Some(NodeKind::Skirmish)) {
                ahead.retain(|&place| place.floor >= 8 && self.admits(place, NodeKind::Skirmish));
                let Some(place) = chance.take(Stream::Map, &mut ahead) else { return false };
                self.node_mut(place).kind = Some(NodeKind::Skirmish);
            }
        }
        let usual = [
            (NodeKind::Battle, 40),
            (NodeKind::Event, 27),
            (NodeKind::Elite, 13),
            (NodeKind::Shop, 11),
            (NodeKind::Camp, 11),
        ];
        for place in self.places().collect::<Vec<_>>() {
            let weights = usual.map(|(kind, weight)| if self.admits(place, kind) { weight } else { 0 });
            if let Some(index) = chance.weighted(Stream::Map, weights.into_iter()) {
                self.node_mut(place).kind = Some(usual[index].0);
            }
        }
        let has = |kind| self.places().any(|place| self.kind(place) == Some(kind));
        has(NodeKind::Shop) && has(NodeKind::Event) && has(NodeKind::Elite)
    }

    /// Puts exactly one node of `kind` on every path, on `floor` or the one above.
    /// Each connected tangle of paths between the two floors has all of its nodes on one of them.
    fn bar_every_path(&mut self, kind: NodeKind, floor: u8, chance: &mut Chance) {
        let (mut rightmost_exit, mut upper) = (None, false);
        for place in self.on_floor(floor).collect::<Vec<_>>() {
            let exits: Vec<Place> = self.exits(Some(place)).collect();
            if exits.first().copied() != rightmost_exit {
                upper = chance.percent(Stream::Map, 50);
            }
            rightmost_exit = exits.last().copied();
            for barred in if upper { exits } else { vec![place] } {
                self.node_mut(barred).kind = Some(kind);
            }
        }
    }

    fn admits(&self, place: Place, kind: NodeKind) -> bool {
        let earliest = match kind {
            NodeKind::Elite => FIRST_ELITE_FLOOR,
            NodeKind::Camp => 5,
            NodeKind::Shop => 3,
            _ => 1,
        };
        let mut beside = self.entrances(place).chain(self.exits(Some(place)));
        self.kind(place).is_none()
            && place.floor >= earliest
            && (kind.may_repeat() || beside.all(|other| self.kind(other) != Some(kind)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chance::Streams;
    use crate::rules::testing::count;

    /// Whether every path from `place` on meets a skirmish by floor 5, with a second ahead of it.
    fn meets_skirmishes(route: &Route, place: Place) -> bool {
        let is_skirmish = |place: Place| route.kind(place) == Some(NodeKind::Skirmish);
        match is_skirmish(place) {
            true => route.ahead(Some(place)).into_iter().any(is_skirmish),
            false => place.floor < 5 && route.exits(Some(place)).all(|next| meets_skirmishes(route, next)),
        }
    }

    #[test]
    fn every_map_keeps_every_rule() {
        for seed in 0..count(1_000, 10_000) {
            let floors = if seed % 10 == 9 { 10 + (seed / 10 % 21) as u8 } else { 12 };
            let route = Route::generate(floors, &mut Chance::rolling(&mut Streams::new(seed)));
            let kinds = |floor| route.on_floor(floor).map(|place| route.kind(place)).collect::<Vec<_>>();
            assert!(kinds(1).iter().all(|&kind| kind == Some(NodeKind::Battle)), "seed {seed}");
            assert!(kinds(floors).iter().all(|&kind| kind == Some(NodeKind::Camp)), "seed {seed}");
            assert_eq!(kinds(floors + 1), [Some(NodeKind::Boss)], "seed {seed}");

            let mut reachable = route.ahead(None);
            reachable.sort_unstable();
            assert_eq!(reachable, route.places().collect::<Vec<_>>(), "seed {seed}");
            for place in route.places() {
                let kind = route.kind(place).expect("every node has a kind");
                assert_eq!(route.exits(Some(place)).next().is_none(), kind == NodeKind::Boss, "seed {seed}");
                assert!(kind != NodeKind::Elite || place.floor >= 4, "seed {seed}");
                for next in route.exits(Some(place)) {
                    let unique = [NodeKind::Shop, NodeKind::Camp, NodeKind::Elite, NodeKind::Skirmish].contains(&kind);
                    assert!(!unique || route.kind(next) != Some(kind), "seed {seed}");
                    let to_the_right = route.on_floor(place.floor).filter(|other| other.column > place.column);
                    let mut their_exits = to_the_right.flat_map(|other| route.exits(Some(other)));
                    assert!(their_exits.all(|other| other.column >= next.column), "seed {seed}: paths cross");
                }
            }
            assert!(route.exits(None).all(|start| meets_skirmishes(&route, start)), "seed {seed}");
            for kind in [NodeKind::Shop, NodeKind::Event] {
                assert!(route.places().any(|place| route.kind(place) == Some(kind)), "seed {seed}");
            }
        }
    }
}
