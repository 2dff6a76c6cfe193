//! The stored records, as `record-NUMBER-KEY.json`. They are the only files that ever go to make room.

use super::{Store, StoredFile, Trouble};
use crate::content::files::Unreadable;
use crate::rules::record::RECORDS_KEPT;

/// With their numbers, oldest first.
fn list(store: &dyn Store) -> Result<Vec<(u32, String)>, Trouble> {
    let mut files: Vec<(u32, String)> = Vec::new();
    for name in store.names()? {
        let middle = name.strip_prefix("record-").and_then(|rest| rest.strip_suffix(".json")?.split_once('-'));
        let number = middle.filter(|(_, key)| key.len() == 16).and_then(|(number, _)| number.parse().ok());
        if let Some(number) = number {
            files.insert(files.partition_point(|(other, _)| *other < number), (number, name));
        }
    }
    Ok(files)
}

fn ending(key: u64) -> String {
    format!("-{key:016x}.json")
}

pub fn find(store: &dyn Store, key: u64) -> Option<StoredFile> {
    let (_, name) = list(store).ok()?.into_iter().rfind(|(_, name)| name.ends_with(&ending(key)))?;
    StoredFile::read(store, &name)
}

/// One that there is no room for, even with the others gone, is given up.
pub fn add(store: &mut dyn Store, key: u64, bytes: &[u8]) -> Result<(), Trouble> {
    let number = list(store)?.last().map_or(1, |(last, _)| last.saturating_add(1));
    match store.write(&format!("record-{number}{}", ending(key)), bytes) {
        Err(trouble) if !trouble.is_want_of_room() => Err(trouble),
        _ => list(store)?.iter().rev().skip(RECORDS_KEPT).try_for_each(|(_, name)| store.remove(name)),
    }
}

/// A store that gives up its oldest records when it is full.
pub struct Roomy(pub Box<dyn Store>);

impl Roomy {
    fn insist(&mut self, mut change: impl FnMut(&mut dyn Store) -> Result<(), Trouble>) -> Result<(), Trouble> {
        let (mut outcome, mut records) = (change(&mut *self.0), None);
        while outcome.as_ref().is_err_and(Trouble::is_want_of_room) {
            let records = records.get_or_insert_with(|| list(&*self.0).unwrap_or_default().into_iter());
            let Some((_, oldest)) = records.next() else { break };
            outcome = self.0.remove(&oldest).and_then(|()| change(&mut *self.0));
        }
        outcome
    }
}

impl Store for Roomy {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.0.read(name)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        self.0.names()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.insist(|store| store.write(name, bytes))
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        self.0.remove(name)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), Trouble> {
        self.insist(|store| store.rename(from, to))
    }

    fn lock(&mut self) -> Result<(), Trouble> {
        self.0.lock()
    }

    fn unlock(&mut self) {
        self.0.unlock();
    }
}
