//! Finds the status table's titles in hand-written text, so that it explains itself as generated text does.

use std::collections::BTreeMap;
use std::ops::Range;

use super::prose::{Prose, Tone};
pub use super::span::Keyword;
use super::span::{Meaning, Phrase};
use crate::content::Content;
use crate::content::id::{StatusId, Table};
use crate::content::status::StatusDef;

/// Titles and aliases by their first word, so that reading a card takes no longer with more statuses.
pub(in crate::content) struct Spellings(BTreeMap<String, BTreeMap<String, StatusId>>);

impl Spellings {
    pub fn of(statuses: &Table<StatusId, StatusDef>) -> Self {
        let mut index: BTreeMap<String, BTreeMap<String, StatusId>> = BTreeMap::new();
        for (id, former) in statuses.iter().filter_map(|(id, status)| Some((id, status.former_title.as_ref()?))) {
            index.entry(first_word(former)).or_default().insert(former.clone(), id);
        }
        for (id, status) in statuses.iter() {
            for spelling in std::iter::once(&status.title).chain(&status.aliases) {
                index.entry(first_word(spelling)).or_default().insert(spelling.clone(), id);
            }
        }
        Self(index)
    }
}

fn first_word(text: &str) -> String {
    text.chars().take_while(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Content {
    /// Hand-written text as spans. A keyword is a whole word in any letter case, and a number before it is its value.
    pub fn written(&self, text: &str) -> Phrase {
        self.written_after("", text)
    }

    /// `number` is what has been said just before it.
    pub(super) fn written_after(&self, number: &str, text: &str) -> Phrase {
        let (mut phrase, mut done) = (Phrase::default(), 0);
        for (place, status) in self.keyword_places(text) {
            let before = text[..place.start].split_whitespace().next_back().unwrap_or(number);
            let (value, row, words) = (before.parse().ok(), &self.statuses[status], &text[place.clone()]);
            let is_former = row.former_title.as_ref().is_some_and(|it| it.to_lowercase() == words.to_lowercase());
            phrase.push(&text[done..place.start], Meaning::Words);
            phrase.push(if is_former { &row.title } else { words }, Meaning::Keyword(Keyword { status, value }));
            done = place.end;
        }
        phrase.push(&text[done..], Meaning::Words);
        phrase
    }

    /// Hand-written text that brings its keywords' tooltips, and is drawn plain.
    pub fn about_text(&self, text: &str) -> Prose {
        Prose::from(self.written(text)).in_tone(Tone::Plain)
    }

    /// The same hand-written words, with each keyword in plain text marked.
    pub fn mark_keywords(&self, prose: &Prose) -> Prose {
        let mut marked = Prose::default();
        for (text, tone) in &prose.0 {
            match tone {
                Tone::Plain => marked.append(&self.written(text).into()),
                _ => marked.mark(text, *tone),
            };
        }
        marked
    }

    fn keyword_places(&self, text: &str) -> Vec<(Range<usize>, StatusId)> {
        let mut places: Vec<(Range<usize>, StatusId)> = Vec::new();
        let mut in_word = false;
        for (start, letter) in text.char_indices() {
            if !in_word && letter.is_alphanumeric() && places.last().is_none_or(|(last, _)| last.end <= start) {
                let spellings = self.spellings.0.get(&first_word(&text[start..])).into_iter().flatten();
                let longest = spellings.filter_map(|(word, &id)| Some((leading_word(&text[start..], word)?, id))).max();
                places.extend(longest.map(|(length, id)| (start..start + length, id)));
            }
            in_word = letter.is_alphanumeric();
        }
        places
    }
}

/// The length in bytes of `word` at the start of `text`, if it stands there whole.
fn leading_word(text: &str, word: &str) -> Option<usize> {
    let mut rest = text.chars();
    let same = word.chars().all(|wanted| rest.next().is_some_and(|met| met.to_lowercase().eq(wanted.to_lowercase())));
    let length = text.len() - rest.as_str().len();
    (same && length > 0 && !rest.next().is_some_and(char::is_alphanumeric)).then_some(length)
}

/// Replaces the whole word N with `value`.
pub(super) fn fill_in(text: &str, value: i32) -> String {
    let mut filled = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        match piece.strip_prefix('N').filter(|rest| !rest.starts_with(char::is_alphanumeric)) {
            Some(rest) => filled.extend([&value.to_string(), rest]),
            None => filled.push_str(piece),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::Prose;
    use crate::content::testing::bench;

    #[test]
    fn keywords_are_whole_words_in_any_case_each_once_in_order() {
        let content = bench("");
        let titles = |text: &str| -> Vec<&str> {
            let keywords = Prose::from(content.written(text)).keywords();
            keywords.iter().map(|keyword| content.statuses[keyword.status].title.as_str()).collect()
        };
        assert_eq!(titles("poison, BLOCK, then Poison and armor."), ["Poison", "Block", "Armour"]);
        assert_eq!(titles("Blocked, Poisoned, unblock, épéepoison"), [""; 0]);
    }

    #[test]
    fn n_comes_from_the_number_before_a_keyword() {
        let content = bench("");
        let keyword = Prose::from(content.written("Apply 3 Cursed Cards for 2 turns.")).keywords()[0];
        assert_eq!(content.status_text(keyword.status, keyword.value), "Takes 3 damage each time a card is played.");
        assert_eq!(super::fill_in("No N, +N. NN", 4), "No 4, +4. NN");
    }
}
