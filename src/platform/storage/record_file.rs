//! A run's record as a file: plain JSON to hand to someone, or the same packed, as the game stores it.

use serde_json::{Value, json};

use super::format::{self, Flaw};
use super::migration::{self, Stored};
use crate::content::files::{MOST_BYTES, Unreadable};
use crate::rules::record::{Packed, Record};

const FORMAT: &str = "wickward-record";
/// Far more floors, cards or items than any run comes to.
const MOST_LISTED: usize = 2_000;

pub struct RecordFile;

impl RecordFile {
    /// What such a file begins its name with.
    pub const STEM: &str = FORMAT;

    pub fn plain(record: &Record) -> Vec<u8> {
        format::announced(FORMAT, "record", &json!(record))
    }

    pub(super) fn packed(record: &Record) -> Vec<u8> {
        format::announced(FORMAT, "record", &json!(Packed::of(&json!(record))))
    }

    pub fn parse(bytes: &[u8]) -> Result<Record, Flaw> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unreadable::TooLarge.into());
        }
        let mut file = format::parse(bytes).map_err(|flaw| match flaw {
            _ if bytes.is_empty() || format::announces(bytes, FORMAT) => flaw,
            _ => Flaw::NotARecord,
        })?;
        if file["format"] != FORMAT {
            return Err(Flaw::NotARecord);
        }
        format::verify(&file, "record")?;
        let mut record = match file["record"].take() {
            packed @ Value::String(_) => format::typed::<Packed>(packed)?.value().ok_or(Flaw::Damaged)?,
            plain => plain,
        };
        let lists = ["/legs", "/run/deck", "/run/items", "/run/path"].map(|path| record.pointer(path)?.as_array());
        if lists.iter().any(|list| list.is_none_or(|list| list.len() > MOST_LISTED)) {
            return Err(Flaw::Damaged);
        }
        let (version, mut history) = (format::version(&file)?, json!({ "runs": [record["run"].take()] }));
        migration::bring_up(Stored::History, version, &mut history);
        migration::bring_up_legs(version, &mut record["legs"]);
        record["run"] = history["runs"][0].take();
        format::typed(record)
    }
}
