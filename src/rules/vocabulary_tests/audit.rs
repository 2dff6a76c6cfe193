//! Applies commands, and checks each against its forecasts and against a run that is saved and loaded at every step.

use super::promise::Promise;
use crate::content::Content;
use crate::rules::history::History;
use crate::rules::journal::{Detail, Event};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;
use crate::rules::testing::Trial;

pub struct Audit {
    pub trial: Trial,
    /// The same run, as it has come through saving and loading.
    reloaded: History,
    /// Of the command whose questions are being answered.
    promise: Option<Promise>,
}

impl Audit {
    pub fn new(trial: Trial) -> Self {
        Self { reloaded: reload(&trial.content, &trial.history), trial, promise: None }
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.trial.run().check(&self.trial.content, command)?;
        if !matches!(command, Command::Pick(_)) {
            self.promise = Promise::of(&self.trial.content, self.trial.run(), command);
        }
        let events = self.trial.apply(command).expect("a command that passes the check goes through");
        self.promise.take_if(|promise| promise.is_kept_by(self.trial.combat(), &events));

        let content = &self.trial.content;
        let again = self.reloaded.apply(content, command, Detail::Events).expect("a loaded run takes the command too");
        assert_eq!(again.events, events, "{command:?} went otherwise after loading");
        self.reloaded = reload(content, &self.reloaded);
        assert_eq!(self.reloaded.run(), self.trial.run(), "saving and loading changed the run after {command:?}");
        Ok(events)
    }
}

fn reload(content: &Content, history: &History) -> History {
    let resumed = History::resume(history.snapshot(content), content).unwrap();
    assert!(resumed.restarted.is_none(), "loading restarted the encounter");
    resumed.history
}
