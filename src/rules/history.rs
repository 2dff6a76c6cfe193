//! A run as a player holds it: with the way back through moves that revealed nothing.

use super::journal::{Detail, Journal};
use super::refusal::{Refusal, ensure};
use super::run::{Command, Run};
use crate::content::Content;

pub struct History {
    run: Run,
    earlier: Vec<Run>,
}

impl History {
    pub fn new(run: Run) -> Self {
        Self { run, earlier: Vec::new() }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn apply(&mut self, content: &Content, command: Command, detail: Detail) -> Result<Journal, Refusal> {
        let before = self.run.clone();
        let applied = self.run.apply(content, command, detail)?;
        let same_turn = match (before.combat(), self.run.combat()) {
            (Some(then), Some(now)) => then.turn == now.turn && !now.is_over(),
            // Outside a fight, only a picker can be backed out of.
            _ => self.run.prompt(content).is_some(),
        };
        if same_turn && !applied.revealed {
            self.earlier.push(before);
        } else {
            self.earlier.clear();
        }
        Ok(applied.journal)
    }

    pub fn check_undo(&self) -> Result<(), Refusal> {
        ensure(!self.earlier.is_empty(), Refusal::NothingToUndo)
    }

    /// Takes back one move. A card and the picks that it asked for are one move.
    pub fn undo(&mut self, content: &Content) -> Result<(), Refusal> {
        self.run = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
        while self.run.prompt(content).is_some() {
            let Some(earlier) = self.earlier.pop() else { break };
            self.run = earlier;
        }
        Ok(())
    }
}
