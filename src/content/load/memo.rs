//! Remembers what was made from a file's bytes, since each reload reads every file again and has to be quick.

use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxBuildHasher;

/// The same for the same bytes.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    FxBuildHasher.hash_one(bytes)
}

pub(super) struct Memo<T> {
    most: usize,
    /// By fingerprint, the oldest first.
    known: Mutex<Vec<(u64, T)>>,
}

impl<T: Clone> Memo<T> {
    pub const fn of(most: usize) -> Self {
        Self { most, known: Mutex::new(Vec::new()) }
    }

    /// A failure is not remembered.
    pub fn get(&self, fingerprint: u64, make: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, made)) = known().iter().find(|it| it.0 == fingerprint) {
            return Ok(made.clone());
        }
        let (made, mut known) = (make()?, known());
        if known.len() == self.most {
            known.remove(0);
        }
        known.push((fingerprint, made.clone()));
        Ok(made)
    }
}
