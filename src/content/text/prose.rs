//! Text in which some words are marked, for the screen to colour.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Keyword,
    Gain,
    Loss,
    Quiet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<(String, Tone)>);

impl Prose {
    pub fn toned(text: impl Into<String>, tone: Tone) -> Self {
        Self(vec![(text.into(), tone)])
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
        self
    }

    /// Adds `separator` unless nothing has been said yet.
    pub fn gap(&mut self, separator: &str) -> &mut Self {
        if self.0.is_empty() { self } else { self.say(separator) }
    }

    /// Adds `clause` as a sentence: a capital first, and a full stop last.
    pub fn sentence(&mut self, mut clause: Prose) -> &mut Self {
        let Some((first, _)) = clause.0.first_mut() else { return self };
        *first = capitalised(first);
        self.gap(" ").append(&clause).say(".")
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

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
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
