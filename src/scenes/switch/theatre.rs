//! A part of a record on the real screens: a floor or a line to watch, or a turn to try again.

use super::sitting::Sitting;
use crate::content::Content;
use crate::rules::record::Reel;
use crate::rules::run::{Command, Line, Run};
use crate::scenes::Study;
use crate::scenes::action::Programme;

#[derive(Clone, Copy, PartialEq)]
pub enum Tempo {
    Paused,
    Playing,
    Fast,
}

impl Tempo {
    pub fn next(self) -> Self {
        [Self::Playing, Self::Fast, Self::Paused][self as usize]
    }

    /// The seconds between one move's coming to rest and the next.
    fn pause(self) -> Option<f32> {
        [None, Some(1.1), Some(0.15)][self as usize]
    }

    /// How many times as fast as usual things move.
    pub fn haste(self) -> f32 {
        if self == Self::Fast { 4.0 } else { 1.0 }
    }
}

pub struct Theatre {
    pub programme: Programme,
    /// Both are None for a floor that no longer plays out the same.
    reel: Option<Reel>,
    pub sitting: Option<Sitting>,
    /// How many of the reel's commands have been.
    pub given: usize,
    pub tempo: Tempo,
    waited: f32,
    /// The health that a turn which was tried again has cost, once it is over.
    pub lost: Option<i32>,
    /// The player has been told that.
    pub is_judged: bool,
}

/// The commands that `line` comes to with the run's own luck.
fn along(content: &Content, start: Run, line: Option<&Line>) -> Reel {
    let commands = line.map_or(Vec::new(), |line| start.clone().follow(content, line));
    Reel { start, commands }
}

impl Theatre {
    /// None if the record has no such part.
    pub fn open(content: &Content, study: &Study, programme: Programme) -> Option<Self> {
        let legs = study.held()?;
        let reel = match programme {
            Programme::Floor(leg) => legs.get(leg)?.replay(content),
            Programme::Played(index) | Programme::Better(index) | Programme::Retry(index) => {
                let moment = study.moment(index)?;
                let line = match programme {
                    Programme::Played(_) => Some(&moment.played.line),
                    Programme::Better(_) => Some(&moment.better.line),
                    _ => None,
                };
                Some(along(content, legs.get(moment.leg)?.replay(content)?.after(content, moment.given), line))
            }
        };
        let mut theatre = Self {
            programme,
            reel,
            sitting: None,
            given: 0,
            tempo: Tempo::Paused,
            waited: 0.0,
            lost: None,
            is_judged: false,
        };
        theatre.seek(content, 0);
        Some(theatre)
    }

    pub fn is_watched(&self) -> bool {
        !matches!(self.programme, Programme::Retry(_))
    }

    pub fn awaits_verdict(&self) -> bool {
        self.lost.is_some() && !self.is_judged
    }

    pub fn length(&self) -> usize {
        self.reel.as_ref().map_or(0, |reel| reel.commands.len())
    }

    pub fn upcoming(&self) -> Option<Command> {
        self.reel.as_ref()?.commands.get(self.given).copied()
    }

    pub fn seek(&mut self, content: &Content, given: usize) {
        self.sitting = self.reel.as_ref().map(|reel| Sitting::throwaway(reel.after(content, given)));
        (self.given, self.waited) = (given, 0.0);
    }

    /// Lets time pass with the screen at rest, and says whether the next move is due.
    pub fn wait(&mut self, seconds: f32) -> bool {
        // There is more to read where there is nothing to see.
        self.waited += seconds * if self.reel.is_some() { 1.0 } else { 0.2 };
        let is_due = self.tempo.pause().is_some_and(|pause| self.waited >= pause);
        if is_due || self.tempo == Tempo::Paused {
            self.waited = 0.0;
        }
        is_due
    }

    /// After a command in a turn that is being tried again.
    pub fn note_outcome(&mut self, study: &Study) {
        let (Programme::Retry(index), Some(run)) = (self.programme, self.sitting.as_ref().map(Sitting::run)) else {
            return;
        };
        let Some(moment) = study.moment(index).filter(|_| self.lost.is_none()) else { return };
        let is_over = run.combat().is_some_and(|combat| combat.is_over() || combat.turn() != moment.turn());
        self.lost = is_over.then(|| moment.lost_by(run));
    }
}
