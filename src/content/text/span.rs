//! Rules text as a list of typed spans, so that nothing has to read a sentence to learn what it speaks of.

use std::cmp::Ordering;
use std::fmt;

use crate::content::card::Card;
use crate::content::id::{GroundId, StatusId};

/// A row of the status table that some text speaks of, with the value that it is given there, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keyword {
    pub status: StatusId,
    pub value: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Words,
    Keyword(Keyword),
    /// A live number, and how it compares with the one that is printed.
    Number(Ordering),
    Card(Card),
    Ground(GroundId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub meaning: Meaning,
}

/// A word, a clause or some sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<Span>);

impl Phrase {
    pub fn of(text: &str, meaning: Meaning) -> Self {
        let mut phrase = Self::default();
        phrase.push(text, meaning);
        phrase
    }

    pub fn words(text: &str) -> Self {
        Self::of(text, Meaning::Words)
    }

    pub fn number(shown: i32, against_printed: Ordering) -> Self {
        Self::of(&shown.to_string(), Meaning::Number(against_printed))
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn initial(&self) -> Option<char> {
        self.0.first()?.text.chars().next()
    }

    pub(super) fn push(&mut self, text: &str, meaning: Meaning) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.meaning == Meaning::Words && meaning == Meaning::Words => last.text.push_str(text),
            _ => self.0.push(Span { text: text.to_owned(), meaning }),
        }
    }

    pub(super) fn append(&mut self, other: &Self) {
        other.0.iter().for_each(|span| self.push(&span.text, span.meaning));
    }

    /// Hand-written words may bring a stop of their own.
    fn close(&mut self) {
        if !self.0.last().is_some_and(|last| last.meaning == Meaning::Words && last.text.ends_with(['!', '?', '…'])) {
            self.push(".", Meaning::Words);
        }
    }

    /// Each clause as a sentence: a capital first, and a full stop last.
    pub(super) fn sentences(clauses: Vec<Self>) -> Self {
        let mut text = Self::run_on(clauses);
        if let Some(first) = text.0.first_mut() {
            first.text = capitalised(&first.text);
            text.close();
        }
        text
    }

    /// Sentences that still lack their first capital and their last full stop, so that they can stand for a clause.
    pub(super) fn run_on(clauses: Vec<Self>) -> Self {
        let mut text = Self::default();
        for mut clause in clauses {
            if let (Some(first), false) = (clause.0.first_mut(), text.is_empty()) {
                first.text = capitalised(&first.text);
                text.close();
                text.push(" ", Meaning::Words);
            }
            text.append(&clause);
        }
        text
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
