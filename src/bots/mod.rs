//! Players for `sim`, for tests and for the second look. They see a run's visible state and send the same commands as a person.
//!
//! The thinking bots' weights were fitted by play: nudged at random, and kept where runs then got farther.

mod appraisal;
mod battle;
mod field;
mod gains;
mod habits;
mod journey;
mod judge;
mod lamp;
mod random;
mod review;
mod standing;
#[cfg(test)]
mod tests;
mod thinker;
mod vow;

pub use random::{Careless, RandomBot};
pub use review::{Moment, Review, Way};
pub use thinker::Thinker;
pub use vow::Vow;

use crate::content::Rulebook;
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::record::Outing;
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Run, State};

pub trait Bot {
    /// The place of one of `legal`, which is never empty.
    fn point(&mut self, content: &Rulebook, state: &State, legal: &[Command]) -> Option<usize>;

    fn choose(&mut self, content: &Rulebook, state: &State, legal: &[Command]) -> Command {
        legal[self.point(content, state, legal).expect("a bot's best command is a legal one")]
    }
}

/// Why a bot's run went wrong. Each is a fault in the rules or the content.
#[derive(Debug, PartialEq, Eq)]
pub enum Stall {
    NoLegalCommand,
    Refused(Refusal),
    Endless,
}

impl std::fmt::Display for Stall {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::NoLegalCommand => f.write_str("no command was legal"),
            Self::Refused(refusal) => write!(f, "the bot's command was refused: {refusal:?}"),
            Self::Endless => write!(f, "it had not ended after {MOST_COMMANDS} commands"),
        }
    }
}

/// Commands after which a run counts as never ending.
const MOST_COMMANDS: u64 = 200_000;

/// Plays until the run ends or `stop` holds, and returns how many commands were applied.
#[cfg(test)]
pub fn play(content: &Rulebook, run: &mut Run, bot: &mut dyn Bot, stop: impl Fn(&State) -> bool) -> Result<u64, Stall> {
    play_watched(content, run, bot, stop, |_, _| {})
}

/// Plays a run to its end, and keeps its record.
pub fn record(content: &Rulebook, mut run: Run, bot: &mut dyn Bot) -> Result<History, Stall> {
    let mut history = History::recorded(run.clone(), Outing::Seeded);
    play_watched(content, &mut run, bot, |_| false, |_, command| _ = history.apply(content, command, Detail::Events))?;
    Ok(history)
}

/// `watch` is shown each command, with the run that it is about to be applied to.
pub fn play_watched(
    content: &Rulebook,
    run: &mut Run,
    bot: &mut dyn Bot,
    stop: impl Fn(&State) -> bool,
    mut watch: impl FnMut(&Run, Command),
) -> Result<u64, Stall> {
    let mut legal = Vec::with_capacity(32);
    for applied in 0..MOST_COMMANDS {
        if run.ending().is_some() || stop(run) {
            return Ok(applied);
        }
        let choose = |run: &Run, legal: &[Command]| {
            legal.first()?;
            bot.point(content, run, legal).inspect(|&index| watch(run, legal[index]))
        };
        let outcome = run.apply_chosen(content, &mut legal, choose);
        outcome.map_err(|refusal| if legal.is_empty() { Stall::NoLegalCommand } else { Stall::Refused(refusal) })?;
    }
    Err(Stall::Endless)
}
