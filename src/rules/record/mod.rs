//! What is kept of a run: its record, which can be played again, and its place in the annals, which can only be read.
//!
//! All of it names content by id as text, so that it outlives a mod and a release.

mod annals;
mod day;
mod feats;
mod leg;
mod packed;
mod past;
mod pick;
mod recorder;
mod score;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use annals::{Acquaintance, Annals, Lore, Tally, Totals};
pub use day::{Day, Tonight};
#[cfg(test)]
pub use leg::Course;
pub use leg::{Leg, Reel, Stop};
pub use packed::Packed;
pub use past::{Outing, PastRun, Tale};
pub use pick::{Pick, Thing};
pub(super) use recorder::{Bookmark, Recorder};
pub use score::{Merit, ScoreLine};

/// How many of the latest runs keep their records.
pub const RECORDS_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub run: PastRun,
    pub legs: Vec<Leg>,
}

/// 64-bit FNV-1a, going on from `hash`.
pub fn fold_in(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn fingerprint(bytes: &[u8]) -> u64 {
    fold_in(0xcbf2_9ce4_8422_2325, bytes)
}
