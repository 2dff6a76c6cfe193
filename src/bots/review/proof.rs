//! The close look at a remark before it is made.

use super::moment::{Moment, Way};
use super::playouts::cost_of;
use crate::content::Rulebook;
use crate::rules::forecast::Rehearsal;

/// How many ways of each line are played, and how many at a time.
const PROOF: usize = 150;
const BATCH: usize = 4;

/// Works out the figures that a remark will give.
pub struct Proof {
    moment: Moment,
    /// The better line's, and then the player's. The last is under way.
    rehearsals: Vec<Rehearsal>,
}

impl Proof {
    pub fn new(content: &Rulebook, moment: Moment) -> Option<Self> {
        let rehearsal = |way: &Way| Rehearsal::new(content, &moment.state, way.line.clone(), PROOF);
        Some(Self { rehearsals: vec![rehearsal(&moment.better)?, rehearsal(&moment.played)?], moment })
    }

    /// About what one of `moment` would.
    pub fn cost(moment: &Moment) -> usize {
        cost_of(&moment.state, 2 * PROOF)
    }

    pub fn is_closed(&self) -> bool {
        self.rehearsals.is_empty()
    }

    pub fn finding(self) -> Option<Moment> {
        let was_a_rescue = self.moment.rescued.is_some();
        self.moment.weighed().filter(|moment| moment.rescued.is_some() || !was_a_rescue)
    }

    /// Returns what it cost.
    pub fn step(&mut self, content: &Rulebook) -> usize {
        let play = |rehearsal: &mut Rehearsal| (0..BATCH).find_map(|_| rehearsal.play(content, &|_| 0));
        if let Some(toll) = self.rehearsals.last_mut().and_then(play) {
            self.rehearsals.pop();
            (if self.is_closed() { &mut self.moment.better } else { &mut self.moment.played }).toll = toll;
        }
        cost_of(&self.moment.state, BATCH)
    }
}
