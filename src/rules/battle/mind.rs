//! Where an enemy is in its pattern.

use serde::{Deserialize, Serialize};

use crate::content::enemy::{EnemyDef, Move, Order, Phase};
use crate::rules::chance::{Chance, Stream};
use crate::rules::combat::Fighter;
use crate::rules::position::{Gone, find_again};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Mind {
    phase: usize,
    /// The move shown, numbered as in [`Phase::move_at`].
    step: Option<usize>,
}

fn has_reached(fighter: &Fighter, phase: &Phase) -> bool {
    fighter.hp * 100 <= fighter.max_hp * i32::from(phase.below)
}

impl Mind {
    pub fn current<'c>(&self, enemy: &'c EnemyDef) -> Option<&'c Move> {
        enemy.phases.get(self.phase)?.move_at(self.step?)
    }

    /// Looks for the move that was shown in its own phase, and then in any other that the fighter's health has reached.
    pub fn find_again(&mut self, enemy: &EnemyDef, fighter: &Fighter, name: Option<&str>) -> Result<(), Gone> {
        let Some(was) = self.step else { return Ok(()) };
        let reached = (0..enemy.phases.len()).rev().filter(|&phase| has_reached(fighter, &enemy.phases[phase]));
        let found = [self.phase].into_iter().chain(reached.filter(|_| name.is_some())).find_map(|phase| {
            let def = enemy.phases.get(phase)?;
            let step = find_again(was, name, def.opening.iter().chain(&def.moves).map(|step| &step.name))?;
            Some(Self { phase, step: Some(step) })
        });
        found.map(|found| *self = found).ok_or(Gone::Move)
    }

    /// A new phase begins only here, so an intent that was shown is always carried out.
    pub fn choose(&mut self, enemy: &EnemyDef, fighter: &Fighter, chance: &mut Chance) {
        let reached = enemy.phases.iter().rposition(|phase| has_reached(fighter, phase));
        let phase = reached.unwrap_or(0).max(self.phase).min(enemy.phases.len() - 1);
        if phase != self.phase {
            *self = Self { phase, step: None };
        }
        let phase = &enemy.phases[phase];
        let (opening, count) = (phase.opening.len(), phase.moves.len());
        let next = self.step.map_or(0, |step| step + 1);
        let last = self.step.and_then(|step| step.checked_sub(opening));
        self.step = Some(match (phase.order, last) {
            _ if next < opening => next,
            (Order::Random, _) => {
                let weights = phase.moves.iter().enumerate().map(|(index, step)| {
                    if Some(index) == last && count > 1 { 0 } else { usize::from(step.weight.get()) }
                });
                // Hidden, since the next intent changes nothing that a forecast shows.
                let (roll, mut passed) = (chance.hidden(Stream::Enemies, weights.clone().sum()), 0);
                let skipped = weights.take_while(|weight| {
                    passed += weight;
                    passed <= roll
                });
                opening + skipped.count()
            }
            (_, Some(last)) => opening + (last + 1) % count,
            (Order::Staggered, None) => opening + chance.hidden(Stream::Enemies, count),
            (Order::Cycle, None) => opening,
        });
    }
}
