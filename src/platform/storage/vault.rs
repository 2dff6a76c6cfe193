//! Carries out the game's jobs on a store. What cannot be written is owed, and is tried again until it is.

use std::collections::VecDeque;

use serde_json::Value;

use super::aside::{self, Cause};
use super::format::{self, Flaw, Preferences, Save};
use super::record_file::RecordFile;
use super::shelf::{self, Roomy};
use super::slot::{Conflict, Slot, SlotFiles};
use super::{Store, StoredFile, Trouble};
use crate::rules::record::{Annals, Lore, PastRun, RECORDS_KEPT, Record};
use crate::rules::run::Ending;

const SETTINGS: &str = "settings.json";
const HISTORY: &str = "history.json";

pub enum Job {
    Run(RunJob),
    Preferences(Preferences),
    History(HistoryEdit),
    /// The settings and history that the next jobs replace are to be set aside.
    KeepProfile,
    /// Asks for a [`StoreView`].
    Look,
    /// Asks for the runs that were set aside.
    List,
    /// Asks for the record of the past run with this key.
    Fetch(u64),
}

/// These are carried out strictly in turn, so that a run is stored before another takes its place.
pub enum RunJob {
    /// The run in memory is now another: the one that was found, or one that is new.
    TakeUp(Option<StoredFile>),
    /// With `insist`, the player has chosen this run over whatever is saved.
    Save {
        save: Save,
        insist: bool,
    },
    End(Box<Record>, Lore),
    /// Removes a file that was set aside, if it is still as it was found.
    Delete(StoredFile),
}

/// A change to the history as it is stored, which another copy of the game may have added to.
pub enum HistoryEdit {
    Add(PastRun, Lore),
    /// The latest that is like it.
    Remove(PastRun),
    Merge(Annals),
}

impl HistoryEdit {
    pub fn apply(&self, annals: &mut Annals) {
        match self {
            Self::Add(run, lore) => {
                annals.add(run.clone());
                annals.lore.merge(lore);
            }
            Self::Remove(run) => {
                _ = annals.runs.iter().rposition(|it| it.is_like(run)).map(|at| annals.runs.remove(at))
            }
            Self::Merge(other) => annals.merge(other),
        }
    }
}

/// What the store holds at launch.
pub struct Contents {
    pub preferences: Preferences,
    pub history: Annals,
    pub run: SlotFiles,
    /// Why the settings or the history could not be used.
    pub settings_flaw: Option<Flaw>,
    pub history_flaw: Option<Flaw>,
}

/// How things stand once every job so far has been tried.
#[derive(Default)]
pub struct SaveStatus {
    /// Why something is still owed.
    pub failure: Option<Trouble>,
    /// What kept the run in memory out of the slot.
    pub conflict: Option<Conflict>,
    pub view: Option<StoreView>,
    /// Newest first.
    pub aside: Option<Vec<StoredFile>>,
    /// The key that was asked for, and its record if that is still kept.
    pub fetched: Option<(u64, Option<Result<Record, Flaw>>)>,
}

pub struct StoreView {
    /// What the next save would meet. It is looked for only when the run in memory is safely stored.
    pub conflict: Option<Conflict>,
    pub history: Annals,
}

pub struct Vault {
    store: Box<dyn Store>,
    slot: Slot,
    conflict: Option<Conflict>,
    /// As last read or written.
    history: Annals,
    run_jobs: VecDeque<RunJob>,
    preferences: Option<Preferences>,
    edits: Vec<HistoryEdit>,
    records: VecDeque<Record>,
    /// Files to set aside before they are next replaced.
    precious: Vec<&'static str>,
}

fn read<T>(store: &dyn Store, name: &str, typed: fn(Value) -> Result<T, Flaw>) -> Option<Result<T, Flaw>> {
    StoredFile::read(store, name).map(|found| found.parsed(format::parse).and_then(typed))
}

fn stored_history(store: &dyn Store) -> Option<Annals> {
    read(store, HISTORY, format::history_from_json)?.ok()
}

/// Whether a run has gone into the history since it was `known`.
fn has_grown(known: &Annals, store: &dyn Store) -> bool {
    stored_history(store).is_some_and(|stored| stored.runs.len() >= known.runs.len() && stored.runs != known.runs)
}

impl Vault {
    /// Writes nothing.
    pub fn open(store: Box<dyn Store>) -> (Self, Contents) {
        let (mut settings_flaw, mut history_flaw) = (None, None);
        let preferences = read(&*store, SETTINGS, Preferences::from_json)
            .and_then(|read| read.map_err(|flaw| settings_flaw = Some(flaw)).ok());
        let history = read(&*store, HISTORY, format::history_from_json)
            .and_then(|read| read.map_err(|flaw| history_flaw = Some(flaw)).ok());
        let vault = Self {
            store: Box::new(Roomy(store)),
            slot: Slot::default(),
            conflict: None,
            history: history.unwrap_or_default(),
            run_jobs: VecDeque::new(),
            preferences: None,
            edits: Vec::new(),
            records: VecDeque::new(),
            precious: Vec::new(),
        };
        let (run, history) = (vault.slot.files(&*vault.store), vault.history.clone());
        (vault, Contents { preferences: preferences.unwrap_or_default(), history, run, settings_flaw, history_flaw })
    }

    /// Tries `jobs`, and whatever is owed from before.
    pub fn carry_out(&mut self, jobs: Vec<Job>) -> SaveStatus {
        let (mut looking, mut listing, mut wanted) = (false, false, None);
        for job in jobs {
            match job {
                Job::Run(job) => self.queue(job),
                Job::Preferences(preferences) => self.preferences = Some(preferences),
                Job::History(edit) => self.edits.push(edit),
                Job::KeepProfile => self.precious = vec![SETTINGS, HISTORY],
                Job::Look => looking = true,
                Job::List => listing = true,
                Job::Fetch(key) => wanted = Some(key),
            }
        }
        let failure = self.pay().err();
        let (view, aside) = (looking.then(|| self.view()), listing.then(|| aside::runs(&*self.store)));
        SaveStatus {
            failure,
            conflict: self.conflict.clone(),
            view,
            aside,
            fetched: wanted.map(|key| (key, self.fetch(key))),
        }
    }

    fn fetch(&self, key: u64) -> Option<Result<Record, Flaw>> {
        let owed = self.records.iter().find(|record| record.run.key() == key).cloned().map(Ok);
        owed.or_else(|| shelf::find(&*self.store, key).map(|found| found.parsed(RecordFile::parse)))
    }

    /// A state that is still owed is overtaken by the next of the same run.
    fn queue(&mut self, mut job: RunJob) {
        // The player's answer stands at once, though it may be long before it can be written.
        if matches!(job, RunJob::TakeUp(_) | RunJob::Save { insist: true, .. }) {
            self.conflict = None;
        }
        if let (Some(RunJob::Save { insist: earlier, .. }), RunJob::Save { insist, .. }) =
            (self.run_jobs.back(), &mut job)
        {
            *insist |= earlier;
            self.run_jobs.pop_back();
        }
        self.run_jobs.push_back(job);
    }

    fn pay(&mut self) -> Result<(), Trouble> {
        // Taking up a run writes nothing, so it must not make a folder or wait for the lock.
        while let Some(RunJob::TakeUp(_)) = self.run_jobs.front() {
            self.next_run_job()?;
        }
        if self.run_jobs.is_empty() && self.preferences.is_none() && self.edits.is_empty() && self.records.is_empty() {
            return Ok(());
        }
        self.store.lock()?;
        let run = (0..self.run_jobs.len()).try_for_each(|_| self.next_run_job());
        let paid = run.and(self.write_history()).and(self.write_preferences()).and(self.write_records());
        self.store.unlock();
        paid
    }

    /// A job that fails stays first in the queue.
    fn next_run_job(&mut self) -> Result<(), Trouble> {
        let (store, a_run_ended) = (&mut *self.store, |store: &dyn Store| has_grown(&self.history, store));
        match self.run_jobs.front() {
            Some(RunJob::TakeUp(found)) => {
                self.slot.take_up(found.as_ref());
                self.conflict = None;
            }
            Some(RunJob::Save { save, insist }) => {
                self.conflict = self.slot.save(store, save.to_json().to_string().as_bytes(), *insist, a_run_ended)?;
            }
            Some(RunJob::End(record, lore)) => {
                let abandoned = record.run.ending == Ending::Abandoned;
                let conflict = self.slot.end(store, abandoned, a_run_ended)?;
                // Giving up a state that another copy has left behind gives up no run.
                if !abandoned || conflict.is_none() {
                    self.edits.push(HistoryEdit::Add(record.run.clone(), lore.clone()));
                    self.records.push_back((**record).clone());
                }
                self.conflict = conflict.filter(|conflict| *conflict != Conflict::Ended);
            }
            Some(RunJob::Delete(found)) if StoredFile::read(store, &found.name).as_ref() == Some(found) => {
                store.remove(&found.name)?;
            }
            Some(RunJob::Delete(_)) | None => {}
        }
        self.run_jobs.pop_front();
        Ok(())
    }

    /// `stored` says whether the file that is there, if any, can be used. One that cannot is never overwritten.
    fn replace(&mut self, name: &'static str, stored: Option<bool>, file: &Value) -> Result<(), Trouble> {
        let text = file.to_string();
        let differs = || self.store.read(name).is_ok_and(|bytes| bytes != text.as_bytes());
        if stored.is_some_and(|usable| !usable || (self.precious.contains(&name) && differs())) {
            aside::set_aside(&mut *self.store, name, Cause::Kept)?;
        }
        self.precious.retain(|&precious| precious != name);
        self.store.write(name, text.as_bytes())
    }

    fn write_preferences(&mut self) -> Result<(), Trouble> {
        let Some(file) = self.preferences.as_ref().map(Preferences::to_json) else { return Ok(()) };
        let stored = read(&*self.store, SETTINGS, Preferences::from_json);
        self.replace(SETTINGS, stored.map(|stored| stored.is_ok()), &file)?;
        self.preferences = None;
        Ok(())
    }

    fn write_history(&mut self) -> Result<(), Trouble> {
        if self.edits.is_empty() {
            return Ok(());
        }
        let stored = read(&*self.store, HISTORY, format::history_from_json);
        if let Some(Ok(annals)) = &stored {
            self.history.clone_from(annals);
        }
        // A run that is brought back gives its record's place to the next.
        for edit in &self.edits {
            if let HistoryEdit::Remove(run) = edit
                && let Some(known) = self.history.runs.iter().rfind(|known| known.is_like(run))
                && let Some(found) = shelf::find(&*self.store, known.key())
            {
                self.store.remove(&found.name)?;
            }
        }
        let annals = self.edited_history();
        self.replace(HISTORY, stored.map(|stored| stored.is_ok()), &format::history_to_json(&annals))?;
        (self.history, self.edits) = (annals, Vec::new());
        Ok(())
    }

    fn write_records(&mut self) -> Result<(), Trouble> {
        self.records.drain(..self.records.len().saturating_sub(RECORDS_KEPT));
        while let Some(record) = self.records.front() {
            shelf::add(&mut *self.store, record.run.key(), &RecordFile::packed(record))?;
            self.records.pop_front();
        }
        Ok(())
    }

    fn edited_history(&self) -> Annals {
        let mut annals = self.history.clone();
        self.edits.iter().for_each(|edit| edit.apply(&mut annals));
        annals
    }

    fn view(&mut self) -> StoreView {
        let (store, stored) = (&*self.store, self.run_jobs.is_empty() && self.conflict.is_none());
        let conflict = stored.then(|| self.slot.conflict(store, |store| has_grown(&self.history, store))).flatten();
        if let Some(annals) = stored_history(store).filter(|_| stored) {
            self.history = annals;
        }
        let mut history = self.edited_history();
        for job in &self.run_jobs {
            if let RunJob::End(record, lore) = job {
                HistoryEdit::Add(record.run.clone(), lore.clone()).apply(&mut history);
            }
        }
        StoreView { conflict, history }
    }
}
