//! Playing a line out, and counting what that costs. The unit is one playout of a card battle's turn.

use crate::content::Rulebook;
use crate::rules::chance::Streams;
use crate::rules::combat::{Combat, Side};
use crate::rules::forecast::{Rehearsal, Toll};
use crate::rules::run::{Line, Phase, State};

/// What a search costs, in playouts of a card battle and on a field.
const SEARCHES: [usize; 2] = [60, 8];

pub fn is_on_a_field(state: &State) -> bool {
    matches!(state.phase, Phase::Skirmish(_))
}

/// On a field, each foe weighs up each of the company.
pub fn cost_of(state: &State, playouts: usize) -> usize {
    let pairs = |combat: &Combat| combat.living(Side::Enemy).count() * (1 + combat.living(Side::Player).count());
    playouts * state.combat().filter(|_| is_on_a_field(state)).map_or(1, |combat| 3 + pairs(combat) * 2 / 3)
}

pub fn cost_of_a_search(state: &State) -> usize {
    cost_of(state, SEARCHES[usize::from(is_on_a_field(state))])
}

/// Adds what it costs to `cost`.
pub fn rehearse(
    content: &Rulebook,
    from: &State,
    line: Line,
    ways: usize,
    worth: &dyn Fn(&State) -> i32,
    cost: &mut usize,
) -> Toll {
    let Some(mut rehearsal) = Rehearsal::new(content, from, line, ways) else { return Toll::default() };
    loop {
        *cost += cost_of(from, 1);
        if let Some(toll) = rehearsal.play(content, worth) {
            return toll;
        }
    }
}

/// Dice that no rehearsal rolls, so that no line is tried with the luck that it was made for.
pub fn dice(number: usize) -> Streams {
    Streams::new(!(number as u64))
}
