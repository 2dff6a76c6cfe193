//! The second look: the turns of a run in which a better line was there to be found.
//!
//! It takes each position at which the player had just learnt something, and sees it as a `State`, which holds no
//! stream. Both lines are fixed lists of moves, played over every way that the rolls can fall. The work is counted
//! and not timed, so that every machine finds the same, and it can stop and go on.

mod advice;
mod case;
mod moment;
mod playouts;
mod position;
mod proof;
mod shelter;
#[cfg(test)]
mod tests;

use case::Case;
pub use moment::{Moment, Way};
use playouts::is_on_a_field;
use position::Position;
use proof::Proof;

use super::judge::Judge;
use super::lamp::Lamp;
use crate::content::Rulebook;
use crate::rules::record::Leg;

const MOST_MOMENTS: usize = 3;
/// The best few are proved in turn, since a close look clears some.
const MOST_SUSPECTS: usize = 5;

// Work is counted in playouts of a card battle's turn.
/// Reading a leg, and pricing its fight.
const READING: usize = 60;
/// Past this no more cases are opened, and no proof is begun on a field that would end past the next.
const MOST_FOR_CASES: usize = 28_000;
const MOST_FOR_PROOFS: usize = 45_000;

#[derive(Default)]
pub struct Review {
    /// For each leg that has been read, whether it plays out as it is stored, and the judge of its fight.
    read: Vec<(bool, Option<Judge>)>,
    /// Those of the last leg that have yet to be glanced at.
    positions: Vec<Position>,
    /// The last is under way. Card battles come first, being quick, and then whatever has most at stake.
    cases: Vec<Case>,
    /// Weightiest first.
    suspects: Vec<Moment>,
    proof: Option<Proof>,
    moments: Vec<Moment>,
    worked: usize,
    is_done: bool,
}

impl Review {
    pub fn finish(content: &Rulebook, legs: &[Leg]) -> Self {
        let mut review = Self::default();
        review.work(content, legs, usize::MAX);
        review
    }

    /// Goes on for about as long as `allowance` playouts of a card battle's turn take. `legs` are always the same.
    pub fn work(&mut self, content: &Rulebook, legs: &[Leg], mut allowance: usize) {
        while allowance > 0 && !self.is_done {
            let cost = self.step(content, legs);
            (allowance, self.worked) = (allowance.saturating_sub(cost), self.worked + cost);
        }
    }

    /// Returns what it cost.
    fn step(&mut self, content: &Rulebook, legs: &[Leg]) -> usize {
        if let Some(position) = self.positions.pop() {
            let (case, cost) = Case::glance(content, position);
            case.into_iter().for_each(|case| {
                self.cases.insert(self.cases.partition_point(|it| it.urgency() < case.urgency()), case)
            });
            return cost;
        }
        if let Some(leg) = legs.get(self.read.len()) {
            let reel = leg.replay(content);
            self.positions = reel.iter().flat_map(|reel| Position::all(content, self.read.len(), reel)).collect();
            let judge = |it: &Position| Judge::new(content, &it.state.party, Lamp::of(content, &it.state, None));
            self.read.push((reel.is_some(), self.positions.first().map(judge)));
            return READING + leg.commands.len() * 2;
        }
        let Some(mut case) = self.cases.pop() else { return self.prove(content) };
        let (to_beat, Some(judge)) = (self.to_beat(&case), &mut self.read[case.subject().0].1) else { return 0 };
        if case.is_unopened() && self.worked > MOST_FOR_CASES {
            return 0;
        }
        let cost = case.step(content, judge, to_beat);
        match case.is_closed() {
            true => case.finding().into_iter().for_each(|moment| self.suspect(moment)),
            false => self.cases.push(case),
        }
        cost
    }

    /// What a remark from this case has to outweigh to be wanted.
    fn to_beat(&self, case: &Case) -> i32 {
        let rivals = self.suspects.iter().filter(|it| it.repeats(case.subject()));
        rivals.chain(self.suspects.get(MOST_SUSPECTS - 1)).map(|rival| rival.weight).max().unwrap_or(0)
    }

    fn suspect(&mut self, moment: Moment) {
        let subject = (moment.leg, moment.turn(), moment.rescued);
        if self.suspects.iter().all(|other| !other.repeats(subject) || other.weight < moment.weight) {
            self.suspects.retain(|other| !other.repeats(subject));
            self.suspects.insert(self.suspects.partition_point(|other| other.weight >= moment.weight), moment);
            self.suspects.truncate(MOST_SUSPECTS);
        }
    }

    fn prove(&mut self, content: &Rulebook) -> usize {
        if let Some(proof) = &mut self.proof {
            let cost = proof.step(content);
            if let Some(moment) = self.proof.take_if(|proof| proof.is_closed()).and_then(Proof::finding) {
                self.moments.insert(
                    self.moments.partition_point(|other| (other.leg, other.given) < (moment.leg, moment.given)),
                    moment,
                );
            }
            return cost;
        }
        self.suspects.retain(|it| self.worked + Proof::cost(it) <= MOST_FOR_PROOFS || !is_on_a_field(&it.state));
        self.is_done = self.suspects.is_empty() || self.moments.len() == MOST_MOMENTS;
        if !self.is_done {
            self.proof = Proof::new(content, self.suspects.remove(0));
        }
        0
    }

    /// In the order of the run. None until it is done.
    pub fn moments(&self) -> Option<&[Moment]> {
        self.is_done.then_some(&self.moments)
    }

    /// None until that leg has been read.
    pub fn matches(&self, leg: usize) -> Option<bool> {
        self.read.get(leg).map(|&(matches, _)| matches)
    }

    /// How many legs no longer play out the same, and so were passed over.
    pub fn unread(&self) -> usize {
        self.read.iter().filter(|(matches, _)| !matches).count()
    }

    pub fn percent_done(&self, legs: &[Leg]) -> usize {
        let (read, worked) = (self.read.len() * 30 / legs.len().max(1), self.worked * 70 / MOST_FOR_PROOFS);
        if self.is_done { 100 } else { (read + worked).min(99) }
    }
}
