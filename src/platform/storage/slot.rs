//! The one place that decides who owns the saved run, and whether a write may replace it.
//!
//! A write destroys only a state that its own run has passed through. Anything else that stands in the way is set
//! aside first. If the player has not yet been shown it, it stays, and the write goes aside until they have chosen.

use std::collections::BTreeSet;

use super::aside::{self, Cause};
use super::format::{Flaw, fingerprint};
use super::{Found, Store};

const RUN: &str = "run.json";
const PREVIOUS: &str = "run.previous.json";

/// What another copy of the game has done since this one last looked.
#[derive(Clone, Debug, PartialEq)]
pub enum Rival {
    Saved(Found),
    /// It has ended the run that this copy holds.
    Ended,
}

/// The files of the saved run.
pub struct Standing {
    /// The last save that is whole, though it may be from a newer game or need a mod.
    pub latest: Option<Found>,
    /// Later ones that are not.
    pub spoilt: Vec<Found>,
}

impl Standing {
    pub fn is_behind_the_last_move(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.name == PREVIOUS)
    }
}

enum Owner {
    Nobody,
    /// The run in memory has passed through this state.
    Us(Found),
    /// The player was shown it, and went on to another run.
    Forgone(Found),
    Rival(Rival),
}

fn mark(found: &Found) -> Option<u64> {
    found.bytes.as_deref().ok().map(fingerprint)
}

#[derive(Default)]
pub struct Slot {
    /// The states that the run in memory has passed through.
    passed: BTreeSet<u64>,
    /// The last state that this copy read from the slot or wrote to it.
    shown: Option<u64>,
    /// The file aside that holds the run in memory, while the slot does not.
    spur: Option<String>,
}

impl Slot {
    pub fn standing(&self, store: &dyn Store) -> Standing {
        let mut spoilt = Vec::new();
        for found in [RUN, PREVIOUS].into_iter().filter_map(|name| Found::read(store, name)) {
            if self.has_passed(&found) || matches!(found.save(), Ok(_) | Err(Flaw::Newer)) {
                return Standing { latest: Some(found), spoilt };
            }
            spoilt.push(found);
        }
        Standing { latest: None, spoilt }
    }

    /// The run in memory is now another: the one that was `found`, or one that is new.
    pub fn take_up(&mut self, found: Option<&Found>) {
        (self.passed, self.spur) = (found.and_then(mark).into_iter().collect(), None);
        match found {
            Some(found) if [RUN, PREVIOUS].contains(&found.name.as_str()) => self.shown = mark(found),
            _ => self.spur = found.map(|found| found.name.clone()),
        }
    }

    fn has_passed(&self, found: &Found) -> bool {
        mark(found).is_some_and(|mark| self.passed.contains(&mark))
    }

    /// A slot is also empty when its files were deleted, so `a_run_ended` has to say that it was more than that.
    fn owner(&self, latest: Option<Found>, a_run_ended: impl FnOnce() -> bool) -> Owner {
        match latest {
            Some(found) if self.has_passed(&found) => Owner::Us(found),
            Some(found) if mark(&found) == self.shown => Owner::Forgone(found),
            Some(found) => Owner::Rival(Rival::Saved(found)),
            None if self.shown.is_some_and(|shown| self.passed.contains(&shown)) && a_run_ended() => {
                Owner::Rival(Rival::Ended)
            }
            None => Owner::Nobody,
        }
    }

    pub fn rival(&self, store: &dyn Store, a_run_ended: impl FnOnce(&dyn Store) -> bool) -> Option<Rival> {
        match self.owner(self.standing(store).latest, || a_run_ended(store)) {
            Owner::Rival(rival) => Some(rival),
            _ => None,
        }
    }

    /// Stores the next state of the run in memory. Where there is a rival it goes aside, unless the player will `insist`.
    pub fn save(
        &mut self,
        store: &mut dyn Store,
        bytes: &[u8],
        insist: bool,
        a_run_ended: impl FnOnce(&dyn Store) -> bool,
    ) -> Result<Option<Rival>, String> {
        self.passed.insert(fingerprint(bytes));
        let Standing { latest, spoilt } = self.standing(store);
        match self.owner(latest, || a_run_ended(store)) {
            Owner::Rival(rival) if !insist => {
                let spur = self.spur(store).map_or_else(|| aside::free_name(store, "run", Cause::Kept), Ok)?;
                store.write(self.spur.insert(spur), bytes)?;
                return Ok(Some(rival));
            }
            // The copy is a comfort, and no reason not to try the save itself.
            Owner::Us(Found { name, bytes: Ok(last) }) if name == RUN && last != bytes => {
                _ = store.write(PREVIOUS, &last)
            }
            Owner::Forgone(found) | Owner::Rival(Rival::Saved(found)) => vacate(store, &found, Some(Cause::Kept))?,
            Owner::Us(_) | Owner::Nobody | Owner::Rival(Rival::Ended) => {}
        }
        keep(store, &spoilt)?;
        store.write(RUN, bytes)?;
        self.shown = Some(fingerprint(bytes));
        self.drop_spur(store).map(|()| None)
    }

    /// Takes away the save of the run in memory, which is over. A rival's is left as it is.
    pub fn end(
        &mut self,
        store: &mut dyn Store,
        abandoned: bool,
        a_run_ended: impl FnOnce(&dyn Store) -> bool,
    ) -> Result<Option<Rival>, String> {
        let Standing { latest, spoilt } = self.standing(store);
        let rival = match self.owner(latest, || a_run_ended(store)) {
            Owner::Us(found) => {
                keep(store, &spoilt)?;
                // If this fails halfway, the empty slot is not to be taken for another copy's doing.
                self.shown = None;
                vacate(store, &found, abandoned.then_some(Cause::Abandoned)).map(|()| None)?
            }
            Owner::Rival(rival) => Some(rival),
            Owner::Nobody | Owner::Forgone(_) => None,
        };
        self.drop_spur(store)?;
        self.take_up(None);
        Ok(rival)
    }

    /// Another copy may have removed the file and used its name again.
    fn spur(&self, store: &dyn Store) -> Option<String> {
        Found::read(store, self.spur.as_ref()?).filter(|found| self.has_passed(found)).map(|found| found.name)
    }

    fn drop_spur(&mut self, store: &mut dyn Store) -> Result<(), String> {
        self.spur(store).map_or(Ok(()), |name| store.remove(&name))?;
        self.spur = None;
        Ok(())
    }
}

fn keep(store: &mut dyn Store, spoilt: &[Found]) -> Result<(), String> {
    spoilt.iter().try_for_each(|found| aside::set_aside(store, &found.name, Cause::Kept))
}

/// The previous save goes first, or a kill could leave it to be offered in place of the `latest`.
fn vacate(store: &mut dyn Store, latest: &Found, aside: Option<Cause>) -> Result<(), String> {
    if latest.name == RUN {
        store.remove(PREVIOUS)?;
    }
    match aside {
        Some(cause) => aside::set_aside(store, &latest.name, cause),
        None => store.remove(&latest.name),
    }
}
