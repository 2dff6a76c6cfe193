//! Tests of card battles: the enemies' turn, their intents, and the promise that every forecast is kept.

mod forecasts;
mod intents;
mod patterns;

use super::Battle;
use crate::rules::combat::Who;
use crate::rules::combat::tests::*;
use crate::rules::forecast::{Bounds, Sign};
use crate::rules::journal::Event;
use crate::rules::run::{Phase, Run};
use crate::rules::testing::Trial;

fn battle(run: &Run) -> &Battle {
    let Phase::Battle(battle) = &run.phase else { panic!("no battle is on") };
    battle
}

/// Each intent's signs, from left to right.
fn signs(trial: &Trial) -> Vec<Vec<Sign>> {
    battle(trial.run()).intents(&trial.content).into_iter().map(|intent| intent.signs).collect()
}

fn attack(damage: i32, hits: i32) -> Sign {
    Sign::Attack { damage: Bounds::exactly(damage), hits: Bounds::exactly(hits), pierces: false }
}
