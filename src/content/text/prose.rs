//! Text in which some words are marked, for the screen to colour.

use std::cmp::Ordering;
use std::fmt;

pub use super::span::capitalised;
use super::span::{Keyword, Meaning, Phrase};
use crate::content::card::Card;
use crate::content::id::GroundId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Plain,
    Keyword,
    Gain,
    Loss,
    Quiet,
}

/// The toned runs that are drawn, and the keywords and cards of the spans that they were made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<(String, Tone)>, Vec<Meaning>);

impl Prose {
    pub fn toned(text: impl Into<String>, tone: Tone) -> Self {
        Self(vec![(text.into(), tone)], Vec::new())
    }

    pub fn say(&mut self, text: &str) -> &mut Self {
        self.mark(text, Tone::Plain)
    }

    pub fn mark(&mut self, text: &str, tone: Tone) -> &mut Self {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some((last, last_tone)) if *last_tone == tone => last.push_str(text),
            _ => self.0.push((text.to_owned(), tone)),
        }
        self
    }

    pub fn append(&mut self, other: &Prose) -> &mut Self {
        for (text, tone) in &other.0 {
            self.mark(text, *tone);
        }
        self.1.extend(&other.1);
        self
    }

    /// No words yet, for toning these anew. It still speaks of the same keywords and cards.
    pub fn unsaid(&self) -> Self {
        Self(Vec::new(), self.1.clone())
    }

    /// As the start of a line.
    pub fn capitalised(mut self) -> Self {
        self.0.iter_mut().take(1).for_each(|(first, _)| *first = capitalised(first));
        self
    }

    /// The same words all in one tone.
    pub fn in_tone(self, tone: Tone) -> Self {
        let mut prose = self.unsaid();
        self.0.iter().for_each(|(text, _)| _ = prose.mark(text, tone));
        prose
    }

    /// Each once, in order of first appearance, with the first value that it is given.
    pub fn keywords(&self) -> Vec<Keyword> {
        let mut found: Vec<Keyword> = Vec::new();
        for meaning in &self.1 {
            let Meaning::Keyword(keyword) = *meaning else { continue };
            match found.iter_mut().find(|known| known.status == keyword.status) {
                Some(known) => known.value = known.value.or(keyword.value),
                None => found.push(keyword),
            }
        }
        found
    }

    /// The cards that it names, in order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.1.iter().filter_map(|meaning| if let Meaning::Card(card) = meaning { Some(*card) } else { None })
    }

    /// The ground that it names, each once.
    pub fn grounds(&self) -> Vec<GroundId> {
        let named = |meaning: &Meaning| if let Meaning::Ground(ground) = meaning { Some(*ground) } else { None };
        let mut grounds: Vec<GroundId> = self.1.iter().filter_map(named).collect();
        grounds.sort_unstable();
        grounds.dedup();
        grounds
    }

    /// Adds `separator` unless nothing has been said yet.
    pub fn gap(&mut self, separator: &str) -> &mut Self {
        if self.0.is_empty() { self } else { self.say(separator) }
    }
}

impl From<Phrase> for Prose {
    fn from(phrase: Phrase) -> Self {
        let mut prose = Self::default();
        for span in phrase.spans() {
            let tone = match span.meaning {
                Meaning::Words | Meaning::Card(_) | Meaning::Number(Ordering::Equal) => Tone::Plain,
                Meaning::Keyword(_) | Meaning::Ground(_) => Tone::Keyword,
                Meaning::Number(Ordering::Greater) => Tone::Gain,
                Meaning::Number(Ordering::Less) => Tone::Loss,
            };
            prose.mark(&span.text, tone);
            if let Meaning::Keyword(_) | Meaning::Card(_) | Meaning::Ground(_) = span.meaning {
                prose.1.push(span.meaning);
            }
        }
        prose
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self::toned(text, Tone::Plain)
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(text, _)| f.write_str(text))
    }
}

/// "1 turn", "2 turns".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "7", or "3–7" when the ends differ.
pub fn ranged(least: i32, most: i32) -> String {
    if least == most { most.to_string() } else { format!("{least}–{most}") }
}
