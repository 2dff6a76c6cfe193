//! Fills a Fluent message with numbers and phrases, and gives it back as spans.
//!
//! Fluent writes strings, so a phrase goes through it as one private-use character that stands for its slot.

use std::fmt::{Display, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use super::span::{Keyword, Meaning, Phrase};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{GroundId, StatusId};

/// Fences the key and the words of a `KEYWORD`.
const FENCE: char = '\u{f0000}';
const FIRST_SLOT: u32 = 0xf0001;
/// A mod's message that repeats its slots would otherwise grow without bound as clauses nest.
const MOST_BYTES: usize = 1 << 16;
/// Beyond so many filled-in messages, all are forgotten.
const MOST_REMEMBERED: usize = 500;

type Bundle = FluentBundle<Arc<FluentResource>>;

/// Every message, by id.
pub(in crate::content) struct Catalogue {
    english: Bundle,
    /// Another language's messages over the English ones, which they may quote.
    translated: Option<Bundle>,
    entries: FxHashMap<String, Entry>,
    /// What [`Content::fill_in`] has lately written, by the id and the variables. Most frames ask for the same.
    filled: Mutex<FxHashMap<String, String>>,
}

struct Entry {
    /// One that is not is filled in among the English, whose small words the other language may have changed.
    is_translated: bool,
    /// With no variables set, written out when it is first asked for.
    plain: OnceLock<String>,
}

fn bundle(code: &str, files: &[&[Arc<FluentResource>]]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    _ = bundle.add_builtins();
    _ = bundle.add_function("KEYWORD", |given, _| match given {
        [FluentValue::String(key), FluentValue::String(words)] => format!("{FENCE}{key}{FENCE}{words}{FENCE}").into(),
        _ => FluentValue::Error,
    });
    files.concat().into_iter().for_each(|file| bundle.add_resource_overriding(file));
    bundle
}

impl Catalogue {
    /// Later files replace the messages of earlier ones. `translated` are in the language `code`.
    pub fn of(english: &[Arc<FluentResource>], code: &str, translated: &[Arc<FluentResource>]) -> Self {
        let mut entries = FxHashMap::default();
        for (files, is_translated) in [(english, false), (translated, true)] {
            let ids = files.iter().flat_map(|file| ids_in(file.source()));
            entries.extend(ids.map(|id| (id.to_owned(), Entry { is_translated, plain: OnceLock::new() })));
        }
        let translated = (!translated.is_empty()).then(|| bundle(code, &[english, translated]));
        Self { english: bundle("en", &[english]), translated, entries, filled: Mutex::default() }
    }

    fn format(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let translated = self.translated.as_ref().filter(|_| self.entries.get(id).is_some_and(|it| it.is_translated));
        let bundle = translated.unwrap_or(&self.english);
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(variables), &mut Vec::new()).into_owned())
    }
}

/// Each is a part of `file`, since a message begins its line.
pub(in crate::content) fn ids_in(file: &str) -> impl Iterator<Item = &str> {
    let lines = file.lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(|line| line.split_once('=')).map(|(id, _)| id.trim_end())
}

/// A message whose variables are being set.
pub struct Message<'a> {
    content: &'a Content,
    id: &'static str,
    variables: FluentArgs<'static>,
    slots: Vec<Phrase>,
}

impl Message<'_> {
    /// A number to show, or to choose a plural by.
    pub fn number(mut self, name: &'static str, number: i32) -> Self {
        self.variables.set(name, FluentValue::from(number));
        self
    }

    /// A word to choose a variant by.
    pub fn key(mut self, name: &'static str, key: &'static str) -> Self {
        self.variables.set(name, FluentValue::from(key));
        self
    }

    pub fn flag(self, name: &'static str, flag: bool) -> Self {
        self.key(name, if flag { "yes" } else { "no" })
    }

    pub fn with(mut self, name: &'static str, phrase: Phrase) -> Self {
        let stand_in = char::from_u32(FIRST_SLOT + self.slots.len() as u32).map(String::from);
        self.variables.set(name, FluentValue::from(stand_in.unwrap_or_default()));
        self.slots.push(phrase);
        self
    }

    /// Words that content gives, such as a name.
    pub fn text(self, name: &'static str, text: &str) -> Self {
        self.with(name, Phrase::words(text))
    }

    pub fn status(self, name: &'static str, status: StatusId) -> Self {
        let keyword = self.content.keyword(status, None);
        self.with(name, keyword)
    }

    /// A message or variable that is missing shows as its name in braces.
    pub fn say(self) -> Phrase {
        let Some(filled) = self.content.catalogue.format(self.id, &self.variables) else {
            return Phrase::words(&format!("{{{}}}", self.id));
        };
        let (mut line, mut parts) = (Line::default(), filled.split(FENCE));
        let slot = |letter: char| self.slots.get(u32::from(letter).checked_sub(FIRST_SLOT)? as usize);
        let is_gap = |letter: char| letter.is_ascii_whitespace() || slot(letter).is_some();
        while let Some(part) = parts.next() {
            let mut rest = part;
            while let Some((at, letter)) = rest.char_indices().find(|&(_, letter)| is_gap(letter)) {
                line.put(&rest[..at], Meaning::Words);
                slot(letter).into_iter().for_each(|phrase| line.put_phrase(phrase));
                line.spaced |= letter.is_ascii_whitespace();
                rest = &rest[at + letter.len_utf8()..];
            }
            line.put(rest, Meaning::Words);
            if let (Some(key), Some(words)) = (parts.next(), parts.next()) {
                line.put_phrase(&self.content.keyword_spelt(key, words));
            }
        }
        line.phrase
    }
}

/// Keeps one space between words and none before punctuation, so that a template can have slots that are empty.
#[derive(Default)]
struct Line {
    phrase: Phrase,
    spaced: bool,
    bytes: usize,
}

impl Line {
    fn put(&mut self, text: &str, meaning: Meaning) {
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.spaced) && self.bytes > 0 && !text.starts_with([',', '.', ';', ':', ')']) {
            self.phrase.push(" ", Meaning::Words);
        }
        self.bytes += text.len();
        if self.bytes <= MOST_BYTES {
            self.phrase.push(text, meaning);
        }
    }

    fn put_phrase(&mut self, phrase: &Phrase) {
        phrase.spans().iter().for_each(|span| self.put(&span.text, span.meaning));
    }
}

/// The message with an id, as a string: `say!(content, "bar-deck", count = 12)`.
macro_rules! say {
    ($speaker:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $speaker.fill_in($id, &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use say;

/// The variables of a message that is wanted as a string. A whole number can choose a plural, and a word a variant.
pub type Variables<'a> = &'a [(&'a str, &'a dyn Display)];

impl Content {
    /// A message that has no variables. One that is missing shows as its id.
    pub fn words(&self, id: &'static str) -> &str {
        self.catalogue.entries.get(id).map_or(id, |entry| entry.plain.get_or_init(|| self.fill_in(id, &[])))
    }

    /// Unlike [`Message::say`], it keeps the message's own lines and spaces.
    pub fn fill_in(&self, id: &str, variables: Variables) -> String {
        let filled = || self.catalogue.filled.lock().unwrap_or_else(PoisonError::into_inner);
        let mut key = String::with_capacity(128) + id;
        variables.iter().for_each(|(name, shown)| _ = write!(key, "\0{name}\0{shown}"));
        if let Some(text) = filled().get(&key) {
            return text.clone();
        }
        let (text, mut filled) = (self.fill_in_afresh(id, variables), filled());
        if filled.len() >= MOST_REMEMBERED {
            filled.clear();
        }
        filled.insert(key, text.clone());
        text
    }

    fn fill_in_afresh(&self, id: &str, variables: Variables) -> String {
        let value = |text: String| match text.parse::<i32>() {
            Ok(number) if number.to_string() == text => FluentValue::from(number),
            _ => FluentValue::from(text),
        };
        let variables: FluentArgs = variables.iter().map(|(name, shown)| (*name, value(shown.to_string()))).collect();
        let Some(filled) = self.catalogue.format(id, &variables) else { return id.to_owned() };
        let mut parts = filled.split(FENCE);
        let mut text = String::new();
        while let Some(part) = parts.next() {
            text += part;
            if let (Some(key), Some(words)) = (parts.next(), parts.next()) {
                text += &self.keyword_spelt(key, words).to_string();
            }
        }
        text
    }

    pub fn message(&self, id: &'static str) -> Message<'_> {
        Message { content: self, id, variables: FluentArgs::with_capacity(12), slots: Vec::new() }
    }

    /// `parts`, with the message `id` joining each `$next` to what is `$before` it.
    pub fn join(&self, id: &'static str, parts: Vec<Phrase>) -> Phrase {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts
            .reduce(|before, next| self.message(id).with("before", before).with("next", next).say())
            .unwrap_or_default()
    }

    /// "a skill".
    pub(super) fn one(&self, sort_of_card: Phrase) -> Phrase {
        self.with_article("card", sort_of_card)
    }

    /// "an Owl", or "The Miller" as it is.
    pub(super) fn one_fighter(&self, name: &str) -> Phrase {
        self.with_article("fighter", Phrase::words(name))
    }

    fn with_article(&self, of: &'static str, noun: Phrase) -> Phrase {
        let start = match noun.initial().map(|letter| letter.to_ascii_lowercase()) {
            _ if noun.spans().first().is_some_and(|span| span.text.starts_with("The ")) => "the",
            Some('a' | 'e' | 'i' | 'o' | 'u' | 'x' | '8') => "vowel",
            _ => "consonant",
        };
        self.message("with-article").key("of", of).key("start", start).with("noun", noun).say()
    }

    pub fn keyword(&self, status: StatusId, value: Option<i32>) -> Phrase {
        Phrase::of(&self.statuses[status].title, Meaning::Keyword(Keyword { status, value }))
    }

    pub(super) fn ground_span(&self, ground: GroundId) -> Phrase {
        Phrase::of(&self.grounds[ground].name, Meaning::Ground(ground))
    }

    pub fn card_span(&self, card: Card) -> Phrase {
        Phrase::of(&self.card_name(card), Meaning::Card(card))
    }

    /// A template's own `words` for a row, unless the row has been retitled. With no such row they are plain.
    fn keyword_spelt(&self, key: &str, words: &str) -> Phrase {
        let Some(status) = self.find::<StatusId>(key) else { return Phrase::words(words) };
        let (row, meaning) = (&self.statuses[status], Meaning::Keyword(Keyword { status, value: None }));
        if row.aliases.iter().chain([&row.title]).any(|spelling| spelling.to_lowercase() == words.to_lowercase()) {
            Phrase::of(words, meaning)
        } else if words.starts_with(char::is_lowercase) {
            Phrase::of(&row.title.to_lowercase(), meaning)
        } else {
            Phrase::of(&row.title, meaning)
        }
    }
}
