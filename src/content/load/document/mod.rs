//! A text file that can point at a place in itself, and the parsers' errors put into plain words.

mod fluent;
#[cfg(test)]
mod tests;
mod tree;
mod typing;

use std::cell::Cell;
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeTable;
use tree::Node;
pub use typing::from_json;

use super::mistake::{Excerpt, Mistake, decode, did_you_mean};
use super::nesting::{self, TOO_DEEP};

/// The most characters shown on each side of a place, and of the place itself.
const MOST_SHOWN: usize = 80;
/// Finding the nearest spelling reads every id, so a file that is wrong throughout is not reported to its end.
const MOST_MISTAKES: usize = 100;

pub(super) struct Document {
    pub file: String,
    pub text: String,
    line_starts: Vec<u32>,
    reported: Cell<usize>,
}

impl Document {
    fn new(file: &str, text: String) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Self { file: file.to_owned(), text, line_starts, reported: Cell::new(0) }
    }

    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Mistake> {
        let Some(text) = decode(bytes) else {
            let sound = String::from_utf8_lossy(bytes).into_owned();
            let at = sound.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(Self::new(file, sound).mistake(at, "the file is not UTF-8 text; save it as UTF-8"));
        };
        // Old Mac editors end a line with a carriage return alone.
        Ok(Self::new(file, if text.contains('\n') { text } else { text.replace('\r', "\n") }))
    }

    /// A TOML file that is safe to parse.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Mistake> {
        let document = Self::decode(file, bytes)?;
        match nesting::too_deep_in_toml(&document.text) {
            Some(at) => Err(document.mistake(at, TOO_DEEP)),
            None => Ok(document),
        }
    }

    /// A mistake in a map or picture, placed where its cause gives a position or quotes a value.
    pub fn locate(file: &str, bytes: &[u8], cause: String) -> Mistake {
        // "Its tileset…" and the like are about another file.
        let elsewhere = cause.starts_with("its tileset") || cause.starts_with("its template");
        let Some(document) = decode(bytes).filter(|_| !elsewhere).map(|text| Self::new(file, text)) else {
            return Mistake::in_file(file, cause);
        };
        let by_position = || {
            let position = cause.rsplit_once(" at ")?.1.trim_start_matches("line ").replace(" column ", ":");
            let (line, column) = position.split_once(':')?;
            let start = *document.line_starts.get(line.parse::<usize>().ok()?.checked_sub(1)?)? as usize;
            let mut letters = document.text[start..].char_indices().take_while(|&(_, letter)| letter != '\n');
            let at = start + letters.nth(column.parse::<usize>().ok()?.saturating_sub(1)).map_or(0, |(at, _)| at);
            Some(at..at)
        };
        let by_value = || {
            let value = quoted(cause.split_once("unknown ").or_else(|| cause.split_once("` is "))?.1)?;
            let at = document.text.find(&format!("\"{value}\""))? + 1;
            Some(at..at + value.len())
        };
        match by_position().or_else(by_value) {
            Some(place) => document.mistake_over(place, cause),
            None => Mistake::in_file(file, cause),
        }
    }

    pub fn mistake(&self, offset: usize, cause: impl Into<String>) -> Mistake {
        self.mistake_over(offset..offset, cause)
    }

    pub fn mistake_over(&self, place: Range<usize>, cause: impl Into<String>) -> Mistake {
        let start = self.text.floor_char_boundary(place.start);
        let line = self.line_starts.partition_point(|&at| at as usize <= start);
        let line_end = self.line_starts.get(line).map_or(self.text.len(), |&next| next as usize - 1);
        let end = self.text.floor_char_boundary(place.end).clamp(start, line_end);
        let before = &self.text[self.line_starts[line - 1] as usize..start];
        let before = &before[before.char_indices().nth_back(MOST_SHOWN).map_or(0, |(at, _)| at)..];
        let shown = |text: &str| -> String {
            text.chars().take(MOST_SHOWN + 1).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
        };
        let place = shown(&self.text[start..end]);
        let after = if place.len() < end - start { String::new() } else { shown(&self.text[end..line_end]) };
        let excerpt = Excerpt { before: shown(before), place, after: after.trim_end().to_owned() };
        Mistake { file: self.file.clone(), line: Some(line), cause: cause.into(), excerpt: Some(Box::new(excerpt)) }
    }

    /// The whole file as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        self.typed(&DeTable::parse(&self.text).map_err(|error| self.toml_mistake(&error, 0))?)
    }

    /// One of the file's tables as a `T`.
    pub fn typed<T: DeserializeOwned>(&self, table: &Spanned<DeTable>) -> Result<T, Mistake> {
        let typed = Node::of_toml_table(table).typed();
        typed.map_err(|mismatch| self.reworded(mismatch.message(), mismatch.span().unwrap_or(table.span())))
    }

    /// `fallback` is where to point when the parser does not say.
    pub fn toml_mistake(&self, error: &toml::de::Error, fallback: usize) -> Mistake {
        self.reworded(error.message(), error.span().unwrap_or(fallback..fallback))
    }

    /// Rewords a parser's error for people.
    fn reworded(&self, message: &str, span: Range<usize>) -> Mistake {
        let mut cause = reword(message);
        // A check on a whole table points at all of it, which may run over many lines.
        let narrowed = || {
            let word = quoted(&cause).filter(|word| !word.is_empty() && !cause.starts_with("missing"))?;
            let text = self.text.get(span.clone())?;
            let is_part = |letter: char| letter.is_alphanumeric() || letter == '_';
            let whole = |at: usize| !text[..at].ends_with(is_part) && !text[at + word.len()..].starts_with(is_part);
            let at = span.start + text.match_indices(word).map(|(at, _)| at).find(|&at| whole(at))?;
            Some(at..at + word.len())
        };
        let mistake = self.mistake_over(narrowed().unwrap_or(span), "");
        if let Some(Excerpt { before, place, after }) = mistake.excerpt.as_deref() {
            if place.starts_with(['“', '”', '‘', '’']) {
                cause += "; type straight quotes (\"), not curly ones";
            } else if let Some(odd) = [before, place, after].into_iter().flat_map(|text| text.chars()).find(is_unseen) {
                cause += &format!("; the line holds an invisible character (U+{:04X})", u32::from(odd));
            } else if before.starts_with("```") || place.starts_with("```") {
                cause += "; leave out the ``` lines around an example";
            } else if quoted_number(&cause) {
                cause += "; write a number without quotes";
            } else if before.ends_with('\\') {
                cause += "; write a path with `/`";
            }
        }
        mistake.saying(cause)
    }

    /// Whether so many mistakes were reported that the rest of the file is passed over.
    pub fn is_given_up(&self) -> bool {
        self.reported.get() > MOST_MISTAKES
    }

    pub fn report(&self, mistake: Mistake, mistakes: &mut Vec<Mistake>) {
        match self.reported.replace(self.reported.get() + 1) {
            ..MOST_MISTAKES => mistakes.push(mistake),
            MOST_MISTAKES => mistakes.push(mistake.saying(format!("more than {MOST_MISTAKES} mistakes in this file"))),
            _ => {}
        }
    }
}

/// Such as the no-break space that comes with text pasted from a web page.
fn is_unseen(letter: &char) -> bool {
    !letter.is_ascii() && (letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'))
}

fn quoted_number(cause: &str) -> bool {
    let text = cause.split_once(": string \"").and_then(|(_, rest)| rest.split('"').next());
    text.is_some_and(|text| text.parse::<i64>().is_ok())
}

/// The first words in backticks.
fn quoted(message: &str) -> Option<&str> {
    message.split('`').nth(1)
}

/// Serde's messages name Rust types and list every valid word; people want a range and the nearest word.
fn reword(message: &str) -> String {
    let message = message.trim();
    if message.starts_with("unknown field") || message.starts_with("unknown variant") {
        let message = message.replacen("unknown variant", "unknown value", 1);
        let mut quoted = message.split('`').skip(1).step_by(2);
        let wrong = quoted.next().unwrap_or_default();
        let hint = did_you_mean(wrong, quoted);
        return match message.split_once(", expected") {
            Some((fault, _)) if !hint.is_empty() => format!("{fault}{hint}"),
            _ => message.clone(),
        };
    }
    if let Some((fault, _)) = message.split_once("expected struct ") {
        return format!("{fault}expected a table, such as {{ name = value }}");
    }
    [
        ("a nonzero u8", "a whole number from 1 to 255"),
        ("a nonzero u16", "a whole number from 1 to 65535"),
        ("u8", "a whole number from 0 to 255"),
        ("u16", "a whole number from 0 to 65535"),
        ("i16", "a whole number from -32768 to 32767"),
        ("u64", "a whole number, 0 or more"),
        ("f32", "a number"),
        ("a string", "text in quotes"),
        ("a sequence", "a list in [brackets]"),
    ]
    .iter()
    .find_map(|(rust, words)| {
        Some(format!("{}expected {words}", message.strip_suffix(rust)?.strip_suffix("expected ")?))
    })
    .unwrap_or_else(|| message.to_owned())
}
