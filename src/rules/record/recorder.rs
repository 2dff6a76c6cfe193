//! Takes down a run as it is played. It is saved with the run, so it keeps all but the present floor packed.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::leg::{Course, Leg};
use super::packed::Packed;
use super::past::Outing;
use crate::content::Rulebook;
use crate::rules::journal::Event;
use crate::rules::run::{Command, Phase, Run};

/// Legs are much alike, so they pack well together, but a whole volume is packed again for each that joins it.
const LEGS_A_VOLUME: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recorder {
    pub outing: Outing,
    volumes: Vec<Packed>,
    /// From the first command on the map until the run is back there.
    leg: Option<Leg>,
}

/// How far the present leg had got, for taking a move back.
pub(in crate::rules) struct Bookmark(Option<(usize, Course)>);

impl Recorder {
    pub fn new(outing: Outing) -> Self {
        Self { outing, volumes: Vec::new(), leg: None }
    }

    pub(in crate::rules) fn bookmark(&self) -> Bookmark {
        Bookmark(self.leg.as_ref().map(|leg| (leg.commands.len(), leg.course.clone())))
    }

    pub(in crate::rules) fn go_back(&mut self, Bookmark(mark): Bookmark) {
        self.leg = self.leg.take().zip(mark).map(|(mut leg, (count, course))| {
            leg.commands.truncate(count);
            Leg { course, ..leg }
        });
    }

    pub(in crate::rules) fn note(
        &mut self,
        content: &Rulebook,
        [before, after]: [&Run; 2],
        command: Command,
        events: &[Event],
    ) {
        let leg = self.leg.get_or_insert_with(|| {
            let start = if before.phase == Phase::Map { content.names.scope(|| json!(before)) } else { Value::Null };
            Leg { start, commands: Vec::new(), course: Course::default() }
        });
        leg.commands.push(content.names.scope(|| json!(command)));
        leg.course.note(content, [before, after], command, events);
        // While a pick is open, the command that asked for it can still be taken back.
        let is_back = after.phase == Phase::Map && after.prompt(content).is_none();
        if let Some(leg) = self.leg.take_if(|leg| is_back && leg.course.stop.node.is_some()) {
            let last = self.volumes.last().and_then(Packed::value);
            let mut legs = match last {
                Some(Value::Array(legs)) if legs.len() < LEGS_A_VOLUME && self.volumes.pop().is_some() => legs,
                _ => Vec::new(),
            };
            legs.push(json!(leg));
            self.volumes.push(Packed::of(&legs.into()));
        }
    }

    pub fn legs(&self) -> Vec<Leg> {
        self.volumes.iter().filter_map(Packed::open::<Vec<Leg>>).flatten().chain(self.leg.clone()).collect()
    }
}
