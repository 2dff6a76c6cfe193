//! Which past run is open, and which part of it is on screen.

use super::{Place, Session};
use crate::content::Content;
use crate::rules::record::{Lore, Record};
use crate::scenes::action::Programme;
use crate::scenes::profile::Chore;
use crate::scenes::study::{Legs, Study};
use crate::scenes::switch::theatre::Theatre;

impl Session {
    /// Puts the player's own run into the history as it stands, and opens it there.
    pub(super) fn archive(&mut self, content: &Content, cause: Option<String>) {
        let Some(own) = &self.own else { return };
        let (record, annals) = (own.history.record(content, cause), &mut self.profile.history);
        let lore = Lore::of(content, own.run(), &record);
        let mut study = Study::of(record.run.clone(), Legs::Held(record.legs.clone()));
        study.new_deeds =
            content.deeds.select(|deed, _| lore.has_done(content, deed) && !annals.lore.has_done(content, deed));
        annals.add(record.run.clone());
        annals.lore.merge(&lore);
        self.study = Some(study);
        self.chores.push(Chore::EndRun(Box::new(record), lore));
    }

    /// `index` is a place in the history.
    pub fn open_past_run(&mut self, index: usize) {
        if let Some(run) = self.profile.history.runs.get(index) {
            self.chores.push(Chore::FetchRecord(run.key()));
            self.study = Some(Study::of(run.clone(), Legs::Awaited(run.key())));
        }
    }

    pub fn open_record(&mut self, Record { run, legs }: Record) {
        self.study = Some(Study::of(run, Legs::Held(legs)));
    }

    pub fn theatre(&self) -> Option<&Theatre> {
        if let Place::Theatre(open) = &self.place { Some(&open.0) } else { None }
    }

    pub fn theatre_mut(&mut self) -> Option<&mut Theatre> {
        if let Place::Theatre(open) = &mut self.place { Some(&mut open.0) } else { None }
    }

    /// With `cut`, the scene starts afresh. Says whether the open record has such a part.
    pub fn watch(&mut self, content: &Content, programme: Programme, cut: bool) -> bool {
        let Some(theatre) = self.study.as_ref().and_then(|study| Theatre::open(content, study, programme)) else {
            return false;
        };
        self.leave_theatre();
        self.place = Place::Theatre(Box::new((theatre, std::mem::replace(&mut self.place, Place::Menu))));
        self.cut += u32::from(cut);
        true
    }

    pub fn leave_theatre(&mut self) {
        if let Place::Theatre(open) = &mut self.place {
            self.place = std::mem::replace(&mut open.1, Place::Menu);
        }
    }

    /// The content has been replaced.
    pub fn forget_ids(&mut self) {
        self.leave_theatre();
        self.twists.clear();
        self.study.iter_mut().for_each(Study::forget_ids);
    }
}
