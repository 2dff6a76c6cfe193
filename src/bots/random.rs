//! The bot that picks any legal command, each as likely as the next, and one that does so now and then.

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

/// Another bot, but for one command in eight of a fight. Its runs are long, and full of mistakes.
pub struct Careless<B>(pub B, pub RandomBot);

impl<B: Bot> Bot for Careless<B> {
    fn point(&mut self, content: &Rulebook, state: &State, legal: &[Command]) -> Option<usize> {
        let Self(usual, random) = self;
        let bot: &mut dyn Bot = if state.combat().is_some() && random.0.roll(8) == 0 { random } else { usual };
        bot.point(content, state, legal)
    }
}
