//! A run that is on screen, or can be put there, with its fight log.

use crate::content::Content;
use crate::content::id::ActId;
use crate::rules::history::History;
use crate::rules::journal::{Detail, Journal};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Run};
use crate::scenes::parts::log::Log;

pub struct Sitting {
    pub history: History,
    pub log: Log,
    /// The act whose opening page has been read.
    pub introduced: Option<ActId>,
}

impl Sitting {
    pub fn of(history: History) -> Self {
        Self { history, log: Log::default(), introduced: None }
    }

    pub fn throwaway(run: Run) -> Self {
        Self::of(History::new(run))
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    pub fn apply(&mut self, content: &Content, command: Command) -> Result<Journal, Refusal> {
        let journal = self.history.apply(content, command, Detail::Stills)?;
        if matches!(command, Command::Travel(_)) {
            self.log = Log::default();
        }
        self.log.record(content, &journal);
        Ok(journal)
    }
}
