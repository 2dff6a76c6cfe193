//! The bot that picks any legal command, each as likely as the next.

use super::Bot;
use crate::content::Rulebook;
use crate::rules::chance::Dice;
use crate::rules::run::{Command, State};

pub struct RandomBot(Dice);

impl RandomBot {
    pub fn new(seed: u64) -> Self {
        // Inverted, so that its rolls have nothing to do with those of the run with the same seed.
        Self(Dice::new(!seed))
    }
}

impl Bot for RandomBot {
    fn point(&mut self, _: &Rulebook, _: &State, legal: &[Command]) -> Option<usize> {
        Some(self.0.roll(legal.len()))
    }
}
