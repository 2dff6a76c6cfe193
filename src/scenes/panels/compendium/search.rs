//! The compendium's search, which is typed, or tapped in on a keypad.

use rustc_hash::FxHashMap;

use crate::content::text::message::say;
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::frame::Role;
use crate::ui::input::Key;
use crate::ui::space::Space;
use crate::ui::widgets::Button;

const MOST_LETTERS: usize = 24;

/// In lower case, and without its gaps and its vowels' accents: the space bar confirms, and the keypad has no accents.
fn folded(text: &str) -> String {
    const ACCENTED: [(char, &str); 5] = [('a', "áàâä"), ('e', "éèêë"), ('i', "íìîï"), ('o', "óòôö"), ('u', "úùûü")];
    let bare = |letter| ACCENTED.iter().find(|(_, all)| all.contains(letter)).map_or(letter, |&(bare, _)| bare);
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).map(bare).collect()
}

/// What is `typed` may run on into the words that follow.
fn begins_a_word(text: &str, typed: &str) -> bool {
    let words: Vec<String> = text.split(|letter: char| !letter.is_alphanumeric()).map(folded).collect();
    (0..words.len())
        .any(|first| words[first..].iter().flat_map(|word| word.chars()).take(typed.chars().count()).eq(typed.chars()))
}

#[derive(Default)]
pub struct Search {
    typed: String,
    has_keypad: bool,
    /// By place in the open chapter's table.
    found: FxHashMap<usize, bool>,
}

impl Search {
    /// The same, for another chapter.
    pub fn turning_the_page(&self) -> Self {
        Self { typed: self.typed.clone(), has_keypad: self.has_keypad, found: FxHashMap::default() }
    }

    pub fn finds(&mut self, index: usize, words: impl FnOnce() -> String) -> bool {
        self.typed.is_empty() || *self.found.entry(index).or_insert_with(|| begins_a_word(&words(), &self.typed))
    }

    /// Says whether the gesture was for the search.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        match *gesture {
            Gesture::Key(Key::Backspace) | Gesture::Click(Action::Type(Key::Backspace)) => _ = self.typed.pop(),
            Gesture::Key(Key::Char(letter)) | Gesture::Click(Action::Type(Key::Char(letter))) => {
                self.typed = folded(&format!("{}{letter}", self.typed)).chars().take(MOST_LETTERS).collect();
            }
            Gesture::Click(Action::Search) => self.has_keypad = !self.has_keypad,
            Gesture::Click(Action::Dismiss) => self.typed.clear(),
            Gesture::Back if self.has_keypad || !self.typed.is_empty() => *self = Self::default(),
            _ => return false,
        }
        self.found.clear();
        true
    }

    pub fn describe(&self, p: &mut Painter, flow: &mut Space) {
        let (content, target) = (p.content, p.theme.target.0);
        let mut row = p.space(flow.top(target).narrowed(2.6 * p.theme.button_width.0));
        if !self.typed.is_empty() {
            let clear =
                Button::secondary("search.clear", content.words("search-clear")).icon("cross").brief_if(true, "");
            p.button(clear, row.right(target), Role::Act(Action::Dismiss));
        }
        let label = match self.typed.is_empty() {
            true => say!(content, "search-invite", device = p.attention.device.word()),
            false => say!(content, "search-for", text = self.typed),
        };
        p.button(Button::secondary("search", &label).icon("search").small(), row.rest, Role::Act(Action::Search))
            .on(self.has_keypad);
        if !self.has_keypad {
            return;
        }
        let letters: Vec<char> = content.words("search-letters").chars().collect();
        let mut keys = Space::flow(flow.rest.narrowed(15.0 * (target + 4.0)), 4.0);
        let places = keys.tiles(letters.len() + 1, keys.columns_of(target).min(14), |_, _| target);
        flow.top(keys.used());
        for (key, place) in letters.into_iter().map(Key::Char).chain([Key::Backspace]).zip(places) {
            let (id, label) = match key {
                Key::Char(letter) => (format!("search.{}", letter.to_lowercase()), letter.to_string()),
                _ => ("search.erase".to_owned(), content.words("seed-erase").to_owned()),
            };
            let button = Button::secondary(&id, &label).small();
            p.button(
                if key == Key::Backspace { button.icon("undo").brief_if(true, "") } else { button },
                place,
                Role::Act(Action::Type(key)),
            );
        }
    }
}
