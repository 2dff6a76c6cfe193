//! Builds tiny scenes for tests from scenario text, and plays them through real commands.

use super::battle::Battle;
use super::chance::{Stream, Streams};
use super::combat::{Combat, Play, Tool, Who};
use super::forecast::{Intent, Outlook, Survey};
use super::history::History;
use super::journal::{Detail, Event};
use super::refusal::Refusal;
use super::run::{Command, Run, State};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::scenario::Scenario;
use crate::content::testing::{bench, folder};

/// How many cases a seeded test runs: `sample` usually, and `full` under `scripts/soak`.
pub fn count(sample: u64, full: u64) -> u64 {
    if std::env::var_os("WICKWARD_SOAK").is_some() { full } else { sample }
}

pub struct Trial {
    pub content: Content,
    pub history: History,
}

impl Trial {
    /// A scenario on the bench content, with `extra` as a mod.
    pub fn new(extra: &str, scenario: &str) -> Self {
        Self::on(bench(extra), scenario)
    }

    pub fn on(mut content: Content, scenario: &str) -> Self {
        let source: &[Folder] = &[folder("test", &[("test.toml", scenario)])];
        let scenario = Scenario::read(&source, "test.toml", &mut content).unwrap_or_else(|mistake| panic!("{mistake}"));
        let run = Run::staged(&content, &scenario, scenario.seed.unwrap_or(1)).unwrap();
        Self { content, history: History::new(run) }
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    pub fn combat(&self) -> &Combat {
        self.run().combat().unwrap()
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.history.apply(&self.content, command, Detail::Events).map(|journal| journal.events)
    }

    /// The play of the first `card` in the hand.
    pub fn aim(&self, card: &str, target: Who) -> Play {
        let card = self.content.card(card);
        let copy = self.combat().piles().hand.iter().find(|copy| copy.card == card).expect("the card is in the hand");
        Play::on(Tool::Card(copy.serial), target)
    }

    pub fn play(&mut self, card: &str, target: Who) -> Result<Vec<Event>, Refusal> {
        self.apply(Command::Play(self.aim(card, target)))
    }

    pub fn end_turn(&mut self) -> Vec<Event> {
        self.apply(Command::EndTurn).unwrap()
    }
}

/// Sends any legal command, each as likely as the next.
pub struct RandomPlayer(Streams);

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self(Streams::new(!seed))
    }

    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.below(Stream::Map, options.len() as u32) as usize]
    }

    /// Plays until the run ends or `stop` holds, and returns how many commands that took.
    pub fn play(&mut self, content: &Content, run: &mut Run, stop: impl Fn(&State) -> bool) -> u64 {
        for sent in 0..200_000 {
            if run.ending().is_some() || stop(run) {
                return sent;
            }
            run.apply(content, self.choose(&run.legal(content)), Detail::None).unwrap();
        }
        panic!("the run never ends");
    }
}

impl Combat {
    pub fn outlook(&self, content: &Content, play: Play) -> Outlook {
        Survey::of_play(content, self, play).finish(content)
    }
}

impl Battle {
    pub fn outlook(&self, content: &Content) -> Outlook {
        Survey::of_ending(content, &self.combat).finish(content)
    }

    pub fn intents(&self, content: &Content) -> Vec<Intent> {
        Survey::of_intents(content, &self.combat).finish(content)
    }
}
