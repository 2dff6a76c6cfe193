//! The names of what an encounter points at by position, by which it is found again in content that has changed.

use serde::{Deserialize, Serialize};

use super::{Phase, State};
use crate::content::Rulebook;
use crate::rules::battle::Battle;
use crate::rules::position::Gone;
use crate::rules::skirmish::Skirmish;

/// Where a name is None, the position has to be taken on trust.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Landmarks {
    /// The move that each fighter shows.
    moves: Vec<Option<String>>,
    /// An event's stage by its id, the choice by its label, and the outcome by its text.
    stage: Option<String>,
    choice: Option<String>,
    outcome: Option<String>,
}

impl State {
    pub fn landmarks(&self, content: &Rulebook) -> Landmarks {
        match &self.phase {
            Phase::Battle(Battle { combat }) | Phase::Skirmish(Skirmish { combat }) => {
                let moves = combat.everyone().map(|who| Some(combat.planned(content, who)?.name.written.clone()));
                Landmarks { moves: moves.collect(), ..Landmarks::default() }
            }
            Phase::Event(happening) => {
                let stage = happening.stage(content);
                let choice = happening.resolution.as_ref().map(|resolution| resolution.choice).or(happening.paying);
                let choice = choice.and_then(|choice| stage.choices.get(choice));
                Landmarks {
                    moves: Vec::new(),
                    stage: Some(stage.id.clone()),
                    choice: choice.map(|choice| choice.label.written.clone()),
                    outcome: happening.outcome(content).map(|outcome| outcome.text.written.clone()),
                }
            }
            _ => Landmarks::default(),
        }
    }

    /// Points at the landmarks wherever they now stand, or changes nothing.
    pub(super) fn find_again(&mut self, content: &Rulebook, landmarks: &Landmarks) -> Result<(), Gone> {
        let (Landmarks { moves, stage, choice, outcome }, mut found) = (landmarks, self.clone());
        match &mut found.phase {
            Phase::Battle(Battle { combat }) | Phase::Skirmish(Skirmish { combat }) => combat.refit(content, moves)?,
            Phase::Event(happening) => {
                happening.find_again(content, [stage, choice, outcome].map(Option::as_deref))?;
            }
            _ => {}
        }
        *self = found;
        Ok(())
    }
}
