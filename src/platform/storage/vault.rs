//! Carries out the game's orders on a store. What cannot be written is owed, and is tried again until it is.

use std::collections::VecDeque;

use serde_json::Value;

use super::aside::{self, Cause};
use super::format::{self, Flaw, Preferences, Save};
use super::slot::{Rival, Slot, Standing};
use super::{Found, Store};
use crate::rules::run::Ending;
use crate::scenes::profile::Record;

const SETTINGS: &str = "settings.json";
const HISTORY: &str = "history.json";
/// The oldest go first.
const MOST_RECORDS: usize = 500;

pub enum Order {
    Run(RunOrder),
    Preferences(Preferences),
    History(Edit),
    /// The settings and history that the next orders replace are to be set aside.
    KeepProfile,
    /// Asks for a [`Survey`].
    Look,
    /// Asks for the runs that were set aside.
    List,
}

/// These are carried out strictly in turn, so that a run is stored before another takes its place.
pub enum RunOrder {
    /// The run in memory is now another: the one that was found, or one that is new.
    TakeUp(Option<Found>),
    /// With `insist`, the player has chosen this run over whatever is saved.
    Save {
        save: Save,
        insist: bool,
    },
    End(Record),
    /// Removes a file that was set aside, if it is still as it was found.
    Delete(Found),
}

/// A change to the history as it is stored, which another copy of the game may have added to.
pub enum Edit {
    Add(Record),
    Remove(Record),
    /// Adds those that are not there yet.
    Merge(Vec<Record>),
}

impl Edit {
    pub fn apply(&self, records: &mut Vec<Record>) {
        match self {
            Self::Add(record) => records.push(record.clone()),
            Self::Remove(record) => _ = records.iter().rposition(|known| known == record).map(|at| records.remove(at)),
            Self::Merge(others) => {
                let mut unmatched = records.clone();
                for other in others {
                    match unmatched.iter().position(|known| known == other) {
                        Some(at) => drop(unmatched.swap_remove(at)),
                        None => records.push(other.clone()),
                    }
                }
            }
        }
        records.drain(..records.len().saturating_sub(MOST_RECORDS));
    }
}

/// What the store holds at launch.
pub struct Contents {
    pub preferences: Preferences,
    pub history: Vec<Record>,
    pub run: Standing,
    /// Why the settings or the history could not be used.
    pub notices: Vec<String>,
}

/// How things stand once every order so far has been tried.
#[derive(Default)]
pub struct Report {
    /// Why something is still owed.
    pub failure: Option<String>,
    /// What kept the run in memory out of the slot.
    pub rival: Option<Rival>,
    pub survey: Option<Survey>,
    /// Newest first.
    pub aside: Option<Vec<Found>>,
}

pub struct Survey {
    /// What the next save would meet. It is looked for only when the run in memory is safely stored.
    pub rival: Option<Rival>,
    pub history: Vec<Record>,
}

pub struct Vault {
    store: Box<dyn Store>,
    slot: Slot,
    rival: Option<Rival>,
    /// As last read or written.
    history: Vec<Record>,
    run_orders: VecDeque<RunOrder>,
    preferences: Option<Preferences>,
    edits: Vec<Edit>,
    /// Files to set aside before they are next replaced.
    precious: Vec<&'static str>,
}

fn read<T>(store: &dyn Store, name: &str, typed: fn(Value) -> Result<T, Flaw>) -> Option<Result<T, Flaw>> {
    Found::read(store, name).map(|found| found.parsed(format::parse).and_then(typed))
}

fn stored_history(store: &dyn Store) -> Option<Vec<Record>> {
    read(store, HISTORY, format::history_from_json)?.ok()
}

/// Whether a run has gone into the history since it was `known`.
fn has_grown(known: &[Record], store: &dyn Store) -> bool {
    stored_history(store).is_some_and(|stored| stored.len() >= known.len() && stored != known)
}

impl Vault {
    /// Writes nothing.
    pub fn open(store: Box<dyn Store>) -> (Self, Contents) {
        let mut notices = Vec::new();
        let mut explain = |what: &str, flaw: Flaw| notices.push(format!("{what} {flaw}. It has been kept."));
        let preferences = read(&*store, SETTINGS, Preferences::from_json)
            .and_then(|read| read.map_err(|flaw| explain("The settings file", flaw)).ok());
        let history = read(&*store, HISTORY, format::history_from_json)
            .and_then(|read| read.map_err(|flaw| explain("The history of past runs", flaw)).ok());
        let vault = Self {
            store,
            slot: Slot::default(),
            rival: None,
            history: history.unwrap_or_default(),
            run_orders: VecDeque::new(),
            preferences: None,
            edits: Vec::new(),
            precious: Vec::new(),
        };
        let (run, history) = (vault.slot.standing(&*vault.store), vault.history.clone());
        (vault, Contents { preferences: preferences.unwrap_or_default(), history, run, notices })
    }

    /// Tries `orders`, and whatever is owed from before.
    pub fn carry_out(&mut self, orders: Vec<Order>) -> Report {
        let (mut looking, mut listing) = (false, false);
        for order in orders {
            match order {
                Order::Run(order) => self.queue(order),
                Order::Preferences(preferences) => self.preferences = Some(preferences),
                Order::History(edit) => self.edits.push(edit),
                Order::KeepProfile => self.precious = vec![SETTINGS, HISTORY],
                Order::Look => looking = true,
                Order::List => listing = true,
            }
        }
        let failure = self.pay().err();
        let (survey, aside) = (looking.then(|| self.survey()), listing.then(|| aside::runs(&*self.store)));
        Report { failure, rival: self.rival.clone(), survey, aside }
    }

    /// A state that is still owed is overtaken by the next of the same run.
    fn queue(&mut self, mut order: RunOrder) {
        if let (Some(RunOrder::Save { insist: earlier, .. }), RunOrder::Save { insist, .. }) =
            (self.run_orders.back(), &mut order)
        {
            *insist |= earlier;
            self.run_orders.pop_back();
        }
        self.run_orders.push_back(order);
    }

    fn pay(&mut self) -> Result<(), String> {
        // Taking up a run writes nothing, so it must not make a folder or wait for the lock.
        while let Some(RunOrder::TakeUp(_)) = self.run_orders.front() {
            self.next_run_order()?;
        }
        if self.run_orders.is_empty() && self.preferences.is_none() && self.edits.is_empty() {
            return Ok(());
        }
        self.store.lock()?;
        let run = (0..self.run_orders.len()).try_for_each(|_| self.next_run_order());
        let paid = run.and(self.write_history()).and(self.write_preferences());
        self.store.unlock();
        paid
    }

    /// An order that fails stays first in the queue.
    fn next_run_order(&mut self) -> Result<(), String> {
        let (store, a_run_ended) = (&mut *self.store, |store: &dyn Store| has_grown(&self.history, store));
        match self.run_orders.front() {
            Some(RunOrder::TakeUp(found)) => {
                self.slot.take_up(found.as_ref());
                self.rival = None;
            }
            Some(RunOrder::Save { save, insist }) => {
                self.rival = self.slot.save(store, save.to_json().to_string().as_bytes(), *insist, a_run_ended)?;
            }
            Some(RunOrder::End(record)) => {
                let abandoned = record.ending == Ending::Abandoned;
                let rival = self.slot.end(store, abandoned, a_run_ended)?;
                // Giving up a state that another copy has left behind gives up no run.
                if !abandoned || rival.is_none() {
                    self.edits.push(Edit::Add(record.clone()));
                }
                self.rival = rival.filter(|rival| *rival != Rival::Ended);
            }
            Some(RunOrder::Delete(found)) if Found::read(store, &found.name).as_ref() == Some(found) => {
                store.remove(&found.name)?;
            }
            Some(RunOrder::Delete(_)) | None => {}
        }
        self.run_orders.pop_front();
        Ok(())
    }

    /// `stored` says whether the file that is there, if any, can be used. One that cannot is never overwritten.
    fn replace(&mut self, name: &'static str, stored: Option<bool>, file: &Value) -> Result<(), String> {
        let text = file.to_string();
        let differs = || self.store.read(name).is_ok_and(|bytes| bytes != text.as_bytes());
        if stored.is_some_and(|usable| !usable || (self.precious.contains(&name) && differs())) {
            aside::set_aside(&mut *self.store, name, Cause::Kept)?;
        }
        self.precious.retain(|&precious| precious != name);
        self.store.write(name, text.as_bytes())
    }

    fn write_preferences(&mut self) -> Result<(), String> {
        let Some(file) = self.preferences.as_ref().map(Preferences::to_json) else { return Ok(()) };
        let stored = read(&*self.store, SETTINGS, Preferences::from_json);
        self.replace(SETTINGS, stored.map(|stored| stored.is_ok()), &file)?;
        self.preferences = None;
        Ok(())
    }

    fn write_history(&mut self) -> Result<(), String> {
        if self.edits.is_empty() {
            return Ok(());
        }
        let stored = read(&*self.store, HISTORY, format::history_from_json);
        if let Some(Ok(records)) = &stored {
            self.history.clone_from(records);
        }
        let records = self.edited_history();
        self.replace(HISTORY, stored.map(|stored| stored.is_ok()), &format::history_to_json(&records))?;
        (self.history, self.edits) = (records, Vec::new());
        Ok(())
    }

    fn edited_history(&self) -> Vec<Record> {
        let mut records = self.history.clone();
        self.edits.iter().for_each(|edit| edit.apply(&mut records));
        records
    }

    fn survey(&mut self) -> Survey {
        let (store, stored) = (&*self.store, self.run_orders.is_empty() && self.rival.is_none());
        let rival = stored.then(|| self.slot.rival(store, |store| has_grown(&self.history, store))).flatten();
        if let Some(records) = stored_history(store).filter(|_| stored) {
            self.history = records;
        }
        let mut history = self.edited_history();
        for order in &self.run_orders {
            if let RunOrder::End(record) = order {
                history.push(record.clone());
            }
        }
        Survey { rival, history }
    }
}
