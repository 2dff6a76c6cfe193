//! A run as a player holds it: with its record, and the way back through moves that revealed nothing, and to the start of its encounter.

use serde_json::Value;

use super::journal::{Detail, Journal};
use super::position::Gone;
use super::record::{Bookmark, Outing, PastRun, Record, Recorder};
use super::refusal::{Refusal, ensure};
use super::run::{Command, Landmarks, Outset, Phase, Run};
use crate::content::{Rulebook, from_json};

pub struct History {
    run: Run,
    earlier: Vec<(Run, Option<Bookmark>)>,
    /// Why there is nothing before `earlier`.
    barrier: Refusal,
    /// Of the present encounter. None on the map, and where an older save or a scenario kept none.
    outset: Option<Outset>,
    /// None for a throwaway run.
    recorder: Option<Recorder>,
}

/// A run that has been matched to content.
pub struct Resumed {
    pub history: History,
    /// Its encounter has started again, for want of this.
    pub restarted: Option<Gone>,
}

impl History {
    pub fn new(run: Run) -> Self {
        Self { run, earlier: Vec::new(), barrier: Refusal::NothingToUndo, outset: None, recorder: None }
    }

    /// Its commands have to be applied with their events kept.
    pub fn recorded(run: Run, outing: Outing) -> Self {
        Self { recorder: Some(Recorder::new(outing)), ..Self::new(run) }
    }

    /// Of the run so far. `cause` is what dealt the last blow.
    pub fn record(&self, content: &Rulebook, cause: Option<String>) -> Record {
        let (outing, legs) = self.recorder.as_ref().map_or((Outing::Seeded, Vec::new()), |it| (it.outing, it.legs()));
        Record { run: PastRun::of(content, &self.run, cause).told(&self.run, outing, &legs), legs }
    }

    /// The run as data that names its content, and so outlives it. Undo is left out.
    pub fn snapshot(&self, content: &Rulebook) -> Value {
        let written = content.names.scope(|| {
            let mut snapshot = serde_json::to_value(&self.run)?;
            snapshot["outset"] = serde_json::to_value(&self.outset)?;
            snapshot["landmarks"] = serde_json::to_value(self.run.landmarks(content))?;
            snapshot["record"] = serde_json::to_value(&self.recorder)?;
            serde_json::Result::Ok(snapshot)
        });
        written.expect("a run has only text keys")
    }

    /// The error names an id that the content lacks.
    pub fn resume(snapshot: Value, content: &Rulebook) -> Result<Resumed, String> {
        let (mut history, landmarks) = Self::read(snapshot, content)?;
        let fitted = history.run.fit(content, &landmarks);
        Ok(history.resumed(content, fitted))
    }

    /// The same run against content that has been edited while it is on screen.
    pub fn following_edits(&self, from: &Rulebook, to: &Rulebook) -> Result<Resumed, String> {
        let (mut history, _) = Self::read(self.snapshot(from), to)?;
        let fitted = history.run.follow_edits(to, &self.run, from);
        Ok(history.resumed(to, fitted))
    }

    fn read(mut snapshot: Value, content: &Rulebook) -> Result<(Self, Landmarks), String> {
        let [outset, landmarks, record] =
            ["outset", "landmarks", "record"].map(|key| snapshot.get_mut(key).map(Value::take).unwrap_or_default());
        let read = content.names.scope(|| {
            // An outset may name something that the run has since used up, and that is no reason to refuse the run.
            let (run, outset) = (from_json(&snapshot)?, from_json(&outset).ok());
            let history = Self { barrier: Refusal::Reloaded, outset, recorder: from_json(&record)?, ..Self::new(run) };
            from_json(&landmarks).map(|landmarks| (history, landmarks))
        });
        read.map_err(|error| error.to_string())
    }

    fn resumed(mut self, content: &Rulebook, fitted: Result<(), Gone>) -> Resumed {
        if fitted.is_err() {
            self.run.restart(content, self.outset.as_ref());
        }
        Resumed { history: self, restarted: fitted.err() }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn apply(&mut self, content: &Rulebook, command: Command, detail: Detail) -> Result<Journal, Refusal> {
        let before = self.run.clone();
        let applied = self.run.apply(content, command, detail)?;
        let bookmark = self.recorder.as_ref().map(Recorder::bookmark);
        if let Some(recorder) = &mut self.recorder {
            recorder.note(content, [&before, &self.run], command, &applied.journal.events);
        }
        let same_turn = match (before.combat(), self.run.combat()) {
            (Some(then), Some(now)) => then.turn() == now.turn() && !now.is_over(),
            // Outside a fight, only a picker can be backed out of.
            _ => {
                self.run.prompt(content).is_some()
                    && !matches!(command, Command::Travel(_) | Command::Leave(_) | Command::Burn(_))
            }
        };
        // A fight that an event began starts again from there, and not from the event.
        if matches!(command, Command::Travel(_)) || (before.combat().is_none() && self.run.combat().is_some()) {
            self.outset = Some(before.outset());
        } else if matches!(self.run.phase, Phase::Map) {
            self.outset = None;
        }
        if same_turn && !applied.revealed {
            self.earlier.push((before, bookmark));
        } else {
            self.earlier.clear();
            self.barrier = Refusal::NothingToUndo;
        }
        Ok(applied.journal)
    }

    pub fn check_undo(&self) -> Result<(), Refusal> {
        ensure(!self.earlier.is_empty(), self.barrier)
    }

    /// Takes back one move. A card and the picks that it asked for are one move.
    pub fn undo(&mut self, content: &Rulebook) -> Result<(), Refusal> {
        self.check_undo()?;
        while let Some((run, bookmark)) = self.earlier.pop() {
            self.run = run;
            self.recorder.iter_mut().zip(bookmark).for_each(|(recorder, bookmark)| recorder.go_back(bookmark));
            if self.run.prompt(content).is_none() {
                break;
            }
        }
        Ok(())
    }
}
