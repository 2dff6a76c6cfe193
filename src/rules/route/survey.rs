//! What a map offers to someone who plans a way through it.

use std::collections::BTreeMap;

use super::{NodeKind, Place, Route};

/// Over the paths on from a node.
#[derive(Clone, Copy)]
pub struct Prospects {
    pub fewest_elites: u8,
    pub most_elites: u8,
    /// The steps that choose between different kinds of node, on average over a walk at random.
    pub choices: f64,
}

impl Route {
    pub fn prospects(&self) -> Prospects {
        let (mut known, places) = (BTreeMap::new(), self.places().collect::<Vec<_>>());
        for &place in places.iter().rev() {
            known.insert(place, self.prospects_from(Some(place), &known));
        }
        self.prospects_from(None, &known)
    }

    fn prospects_from(&self, from: Option<Place>, known: &BTreeMap<Place, Prospects>) -> Prospects {
        let exits: Vec<Place> = self.exits(from).collect();
        let onward = || exits.iter().map(|next| known[next]);
        let elite = u8::from(from.and_then(|place| self.kind(place)) == Some(NodeKind::Elite));
        let is_a_choice = exits.iter().any(|&next| self.kind(next) != self.kind(exits[0]));
        Prospects {
            fewest_elites: elite + onward().map(|it| it.fewest_elites).min().unwrap_or(0),
            most_elites: elite + onward().map(|it| it.most_elites).max().unwrap_or(0),
            choices: f64::from(is_a_choice) + onward().map(|it| it.choices).sum::<f64>() / exits.len().max(1) as f64,
        }
    }
}
