//! The words that entries hold, put into the player's language as they are read.
//!
//! A translation is found by the words that it translates. So when a mod changes those, the old translation falls away.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use super::id::Kind;

/// One language's translations, by the kind of entry and the words as they are written there.
#[derive(Default)]
pub struct Phrasebook(pub BTreeMap<(Kind, String), String>);

/// The entry that is being read, and the words that it has been found to hold.
struct Reading {
    book: Arc<Phrasebook>,
    kind: Kind,
    met: Vec<String>,
}

thread_local! {
    static READING: RefCell<Option<Reading>> = const { RefCell::new(None) };
}

impl Phrasebook {
    pub fn find(&self, kind: Kind, written: &str) -> Option<&String> {
        self.0.get(&(kind, written.to_owned()))
    }

    /// Translates the words that serde reads during `work`, and gives them as they were written.
    pub fn scope(self: &Arc<Self>, kind: Kind, work: &mut dyn FnMut()) -> Vec<String> {
        READING.set(Some(Reading { book: Arc::clone(self), kind, met: Vec::new() }));
        work();
        READING.take().map(|reading| reading.met).unwrap_or_default()
    }
}

/// Words by which a save or a record knows something again, in whatever language it is opened.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub written: String,
    translated: Option<String>,
}

impl Words {
    pub(in crate::content) fn of(written: String) -> Self {
        let translated = READING.with_borrow_mut(|reading| {
            let Reading { book, kind, met } = reading.as_mut().filter(|_| !written.is_empty())?;
            met.push(written.clone());
            book.find(*kind, &written).cloned()
        });
        Self { written, translated }
    }

    pub fn shown(&self) -> &str {
        self.translated.as_ref().unwrap_or(&self.written)
    }
}

described!(Words, |them| them.subschema_for::<String>());

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::of)
    }
}

/// For `deserialize_with`, on words that are only shown.
pub fn shown<'de, D: Deserializer<'de>, T: From<String>>(deserializer: D) -> Result<T, D::Error> {
    Words::deserialize(deserializer).map(|words| words.translated.unwrap_or(words.written).into())
}
