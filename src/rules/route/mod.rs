//! An act's branching map.

mod draft;
#[cfg(not(target_arch = "wasm32"))]
mod survey;

use serde::{Deserialize, Serialize};

pub use crate::content::campaign::NodeKind;

pub const COLUMNS: u8 = 7;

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
    pub fn boss_floor(&self) -> u8 {
        self.floors.len() as u8
    }

    /// Whether it is of a size that an act can have.
    pub(super) fn is_sound(&self) -> bool {
        (2..=31).contains(&self.floors.len())
    }

    fn node(&self, place: Place) -> Option<&Node> {
        self.floors.get(usize::from(place.floor).checked_sub(1)?)?.get(usize::from(place.column))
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

    /// Makes a `kind` of the fight nearest to `floor` that a path can go round, preferring one that is so already.
    pub(super) fn claim_fight(&mut self, floor: u8, kind: NodeKind) -> Option<Place> {
        let is_a_fight = |kind| matches!(kind, NodeKind::Battle | NodeKind::Elite | NodeKind::Skirmish);
        let is_open =
            |&place: &Place| self.kind(place).is_some_and(is_a_fight) && self.on_floor(place.floor).count() > 1;
        let distance = |&place: &Place| (place.floor.abs_diff(floor), self.kind(place) != Some(kind));
        let place = self.places().filter(is_open).min_by_key(distance)?;
        self.floors[usize::from(place.floor) - 1][usize::from(place.column)].kind = Some(kind);
        Some(place)
    }

    /// Every node that some path from `from` to `goal` passes, the goal included.
    pub fn ways(&self, from: Option<Place>, goal: Place) -> Vec<Place> {
        let mut found = Vec::new();
        for place in self.ahead(from).into_iter().rev() {
            if place == goal || self.exits(Some(place)).any(|next| found.contains(&next)) {
                found.push(place);
            }
        }
        found
    }

    /// Every node that some path from `from` passes, the nearer floors first.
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chance::{Chance, Streams};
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
    fn the_ways_to_a_node_are_all_that_lies_between() {
        let route = Route::generate(12, &mut Chance::rolling(&mut Streams::new(1)));
        let from = route.exits(None).next();
        for goal in route.places() {
            let leads_there = |&place: &Place| place == goal || route.ahead(Some(place)).contains(&goal);
            let between: Vec<Place> = route.ahead(from).into_iter().rev().filter(leads_there).collect();
            assert_eq!(route.ways(from, goal), between);
        }
    }

    #[test]
    fn a_seed_keeps_its_map() {
        let route = Route::generate(12, &mut Chance::rolling(&mut Streams::new(1)));
        let letters: String = route.places().filter_map(|place| route.kind(place)?.word().chars().nth(1)).collect();
        assert_eq!(letters, "aaaaaavavakkkkkvlhlavavavrarhhlavavavakavavavakkvavaalhavaaaaaao");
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
            let survey::Prospects { fewest_elites: fewest, most_elites: most, choices } = route.prospects();
            assert!(fewest == 0 && most >= 3 && choices * 2.0 >= f64::from(floors + 1), "seed {seed}");
            for kind in [NodeKind::Shop, NodeKind::Event, NodeKind::Treasure] {
                assert!(route.places().any(|place| route.kind(place) == Some(kind)), "seed {seed}");
            }
        }
    }
}
