//! The one place that decides who owns the saved run, and whether a write may replace it.
//!
//! A write destroys only a state that its own run has passed through. Anything else that stands in the way is set
//! aside first. If the player has not yet been shown it, it stays, and the write goes aside until they have chosen.

use rustc_hash::FxHashSet;

use super::aside::{self, Cause};
use super::format::Flaw;
use super::{Store, StoredFile, Trouble};
use crate::rules::record::fingerprint;

const RUN: &str = "run.json";
const PREVIOUS: &str = "run.previous.json";

/// What another copy of the game has done since this one last looked.
#[derive(Clone, Debug, PartialEq)]
pub enum Conflict {
    Saved(StoredFile),
    /// It has ended the run that this copy holds.
    Ended,
}

/// The files of the saved run.
pub struct SlotFiles {
    /// The last save that is whole, though it may be from a newer game or need a mod.
    pub latest: Option<StoredFile>,
    /// Later ones that are not.
    pub unusable: Vec<StoredFile>,
}

impl SlotFiles {
    pub fn is_behind_the_last_move(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.name == PREVIOUS)
    }
}

enum Owner {
    Nobody,
    /// The run in memory has passed through this state.
    Us(StoredFile),
    /// The player was shown it, and went on to another run.
    Forgone(StoredFile),
    Conflict(Conflict),
}

fn mark(found: &StoredFile) -> Option<u64> {
    found.bytes.as_deref().ok().map(fingerprint)
}

#[derive(Default)]
pub struct Slot {
    /// The states that the run in memory has passed through.
    passed: FxHashSet<u64>,
    /// The last state that this copy read from the slot or wrote to it.
    shown: Option<u64>,
    /// The file aside that holds the run in memory, while the slot does not.
    side_file: Option<String>,
}

impl Slot {
    pub fn files(&self, store: &dyn Store) -> SlotFiles {
        let mut unusable = Vec::new();
        for found in [RUN, PREVIOUS].into_iter().filter_map(|name| StoredFile::read(store, name)) {
            if self.has_passed(&found) || matches!(found.save(), Ok(_) | Err(Flaw::Newer)) {
                return SlotFiles { latest: Some(found), unusable };
            }
            unusable.push(found);
        }
        SlotFiles { latest: None, unusable }
    }

    /// The run in memory is now another: the one that was `found`, or one that is new.
    pub fn take_up(&mut self, found: Option<&StoredFile>) {
        (self.passed, self.side_file) = (found.and_then(mark).into_iter().collect(), None);
        match found {
            Some(found) if [RUN, PREVIOUS].contains(&found.name.as_str()) => self.shown = mark(found),
            _ => self.side_file = found.map(|found| found.name.clone()),
        }
    }

    fn has_passed(&self, found: &StoredFile) -> bool {
        mark(found).is_some_and(|mark| self.passed.contains(&mark))
    }

    /// A slot is also empty when its files were deleted, so `a_run_ended` has to say that it was more than that.
    fn owner(&self, latest: Option<StoredFile>, a_run_ended: impl FnOnce() -> bool) -> Owner {
        match latest {
            Some(found) if self.has_passed(&found) => Owner::Us(found),
            Some(found) if mark(&found) == self.shown => Owner::Forgone(found),
            Some(found) => Owner::Conflict(Conflict::Saved(found)),
            None if self.shown.is_some_and(|shown| self.passed.contains(&shown)) && a_run_ended() => {
                Owner::Conflict(Conflict::Ended)
            }
            None => Owner::Nobody,
        }
    }

    pub fn conflict(&self, store: &dyn Store, a_run_ended: impl FnOnce(&dyn Store) -> bool) -> Option<Conflict> {
        match self.owner(self.files(store).latest, || a_run_ended(store)) {
            Owner::Conflict(conflict) => Some(conflict),
            _ => None,
        }
    }

    /// Stores the next state of the run in memory. Where there is a conflict it goes aside, unless the player will `insist`.
    pub fn save(
        &mut self,
        store: &mut dyn Store,
        bytes: &[u8],
        insist: bool,
        a_run_ended: impl FnOnce(&dyn Store) -> bool,
    ) -> Result<Option<Conflict>, Trouble> {
        self.passed.insert(fingerprint(bytes));
        let SlotFiles { latest, unusable } = self.files(store);
        match self.owner(latest, || a_run_ended(store)) {
            Owner::Conflict(conflict) if !insist => {
                let side_file =
                    self.side_file(store).map_or_else(|| aside::free_name(store, "run", Cause::Kept), Ok)?;
                store.write(self.side_file.insert(side_file), bytes)?;
                return Ok(Some(conflict));
            }
            // The copy is a comfort, and no reason not to try the save itself.
            Owner::Us(StoredFile { name, bytes: Ok(last) }) if name == RUN && last != bytes => {
                _ = store.write(PREVIOUS, &last)
            }
            Owner::Forgone(found) | Owner::Conflict(Conflict::Saved(found)) => {
                vacate(store, &found, Some(Cause::Kept))?
            }
            Owner::Us(_) | Owner::Nobody | Owner::Conflict(Conflict::Ended) => {}
        }
        keep(store, &unusable)?;
        store.write(RUN, bytes)?;
        self.shown = Some(fingerprint(bytes));
        self.drop_side_file(store).map(|()| None)
    }

    /// Takes away the save of the run in memory, which is over. Another copy's is left as it is.
    pub fn end(
        &mut self,
        store: &mut dyn Store,
        abandoned: bool,
        a_run_ended: impl FnOnce(&dyn Store) -> bool,
    ) -> Result<Option<Conflict>, Trouble> {
        let SlotFiles { latest, unusable } = self.files(store);
        let conflict = match self.owner(latest, || a_run_ended(store)) {
            Owner::Us(found) => {
                keep(store, &unusable)?;
                // If this fails halfway, the empty slot is not to be taken for another copy's doing.
                self.shown = None;
                vacate(store, &found, abandoned.then_some(Cause::Abandoned)).map(|()| None)?
            }
            Owner::Conflict(conflict) => Some(conflict),
            Owner::Nobody | Owner::Forgone(_) => None,
        };
        self.drop_side_file(store)?;
        self.take_up(None);
        Ok(conflict)
    }

    /// Another copy may have removed the file and used its name again.
    fn side_file(&self, store: &dyn Store) -> Option<String> {
        StoredFile::read(store, self.side_file.as_ref()?).filter(|found| self.has_passed(found)).map(|found| found.name)
    }

    fn drop_side_file(&mut self, store: &mut dyn Store) -> Result<(), Trouble> {
        self.side_file(store).map_or(Ok(()), |name| store.remove(&name))?;
        self.side_file = None;
        Ok(())
    }
}

fn keep(store: &mut dyn Store, unusable: &[StoredFile]) -> Result<(), Trouble> {
    unusable.iter().try_for_each(|found| aside::set_aside(store, &found.name, Cause::Kept))
}

/// The previous save goes first, or a kill could leave it to be offered in place of the `latest`.
fn vacate(store: &mut dyn Store, latest: &StoredFile, aside: Option<Cause>) -> Result<(), Trouble> {
    if latest.name == RUN {
        store.remove(PREVIOUS)?;
    }
    match aside {
        Some(cause) => aside::set_aside(store, &latest.name, cause),
        None => store.remove(&latest.name),
    }
}
