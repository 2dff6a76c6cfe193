//! Breaks text into lines.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smol_str::SmolStr;

use super::geometry::Rect;
use super::text::{self, Style};
use crate::content::prose::{Prose, Tone};

/// A stretch of one tone within a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub text: SmolStr,
    pub tone: Tone,
    pub x: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub stretches: Vec<Stretch>,
    pub width: f32,
}

/// Breaks at spaces and newlines, and inside a word only when it is wider than a whole line.
pub fn wrap(prose: &Prose, style: Style, width: f32) -> Rc<[Line]> {
    Rc::clone(&wrapped(prose, style, width).lines)
}

/// A text's lines, and all that they came from: the fonts, the size, the weight and the width.
struct Wrapped {
    runs: Vec<(String, Tone)>,
    terms: (u64, u32, bool, u32),
    lines: Rc<[Line]>,
    /// A word had to be broken.
    is_broken: bool,
}

/// More than the fullest page has. Beyond it, all are forgotten.
const MOST_REMEMBERED: usize = 1_000;

/// Nearly every text of a frame was in the last one too.
fn wrapped(prose: &Prose, style: Style, width: f32) -> Rc<Wrapped> {
    thread_local!(static KNOWN: RefCell<FxHashMap<u64, Rc<Wrapped>>> = RefCell::default());
    let terms = (text::edition(), style.size.to_bits(), style.bold, width.to_bits());
    let key = FxBuildHasher.hash_one((&prose.0, terms));
    KNOWN.with_borrow_mut(|known| {
        if let Some(old) = known.get(&key).filter(|old| old.terms == terms && old.runs == prose.0) {
            return Rc::clone(old);
        }
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        let (lines, is_broken) = break_up(prose, style, width);
        let new = Rc::new(Wrapped { runs: prose.0.clone(), terms, lines: lines.into(), is_broken });
        known.insert(key, Rc::clone(&new));
        new
    })
}

/// The lines, and whether a word had to be broken.
fn break_up(prose: &Prose, style: Style, width: f32) -> (Vec<Line>, bool) {
    let mut wrapper = Wrapper {
        style,
        width,
        lines: Vec::new(),
        line: Line::default(),
        open: None,
        letters: String::new(),
        word: Vec::new(),
        is_broken: false,
    };
    for (text, tone) in &prose.0 {
        for piece in text.split_inclusive([' ', '\n']) {
            let letters = piece.trim_end_matches([' ', '\n', '\r']);
            if !letters.is_empty() {
                wrapper.word.push((letters, *tone, style.toned(*tone).width(letters)));
            }
            if letters.len() < piece.len() {
                wrapper.end_word();
            }
            if piece.ends_with('\n') {
                wrapper.end_line();
            }
        }
    }
    wrapper.end_word();
    if wrapper.open.is_some() {
        wrapper.end_line();
    }
    (wrapper.lines, wrapper.is_broken)
}

/// Of the text when it is wrapped to `width`.
pub fn height(prose: &Prose, style: Style, width: f32) -> f32 {
    wrapped(prose, style, width).lines.len() as f32 * style.line_height()
}

/// Text in the largest type that holds it in a box.
pub struct Fit {
    pub lines: Rc<[Line]>,
    pub style: Style,
    /// False if even the least type leaves it cut short, or a word broken.
    pub is_whole: bool,
}

impl Fit {
    pub fn of(prose: &Prose, mut style: Style, area: Rect, least: f32) -> Self {
        loop {
            let Wrapped { lines, is_broken, .. } = &*wrapped(prose, style, area.w);
            let room = (((area.h + 1.0) / style.line_height()) as usize).max(1);
            let is_whole = lines.len() <= room && !is_broken;
            if is_whole || style.size <= least {
                let mut lines = Rc::clone(lines);
                if lines.len() > room {
                    lines = lines[..room].into();
                    Rc::make_mut(&mut lines)[room - 1].trail_off(style, area.w);
                }
                return Self { lines, style, is_whole };
            }
            style.size -= 1.0;
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }
}

impl Line {
    /// Ends in an ellipsis, within `width`.
    pub fn trail_off(&mut self, style: Style, width: f32) {
        while let Some(last) = self.stretches.last_mut() {
            let (style, mut text) = (style.toned(last.tone), last.text.to_string());
            while last.x + style.width(&text) + style.width("…") > width && text.pop().is_some() {}
            if !text.trim_end().is_empty() {
                last.text = format!("{}…", text.trim_end_matches([' ', '.', ','])).into();
                self.width = last.x + style.width(&last.text);
                return;
            }
            self.stretches.pop();
        }
    }
}

struct Wrapper<'a> {
    style: Style,
    width: f32,
    lines: Vec<Line>,
    line: Line,
    /// The tone and the start of the stretch being written, and its letters.
    open: Option<(Tone, f32)>,
    letters: String,
    /// The pieces of the word being read, which may change tone partway, as before a full stop.
    word: Vec<(&'a str, Tone, f32)>,
    is_broken: bool,
}

impl Wrapper<'_> {
    fn push(&mut self, text: &str, tone: Tone, width: f32) {
        if self.open.is_some_and(|(open, _)| open != tone) {
            self.end_stretch();
        }
        self.open.get_or_insert((tone, self.line.width));
        self.letters.push_str(text);
        self.line.width += width;
    }

    fn end_stretch(&mut self) {
        let stretch = self.open.take().map(|(tone, x)| Stretch { text: self.letters.as_str().into(), tone, x });
        self.line.stretches.extend(stretch);
        self.letters.clear();
    }

    fn end_line(&mut self) {
        self.end_stretch();
        self.lines.push(std::mem::take(&mut self.line));
    }

    fn end_word(&mut self) {
        let length: f32 = self.word.iter().map(|(.., width)| width).sum();
        if let (Some((last, _)), false) = (self.open, self.word.is_empty()) {
            let space = self.style.toned(last).width(" ");
            if self.line.width + space + length > self.width { self.end_line() } else { self.push(" ", last, space) }
        }
        for index in 0..self.word.len() {
            let (text, tone, width) = self.word[index];
            if length <= self.width {
                self.push(text, tone, width);
                continue;
            }
            self.is_broken = true;
            for letter in text.split_inclusive(|_| true) {
                let width = self.style.toned(tone).width(letter);
                if self.line.width + width > self.width && self.open.is_some() {
                    self.end_line();
                }
                self.push(letter, tone, width);
            }
        }
        self.word.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::theme::Colour;
    use crate::ui::text::Align;

    const STYLE: Style = Style { size: 16.0, bold: false, colour: Colour::WHITE, align: Align::Left };

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(|line| line.stretches.iter().map(|stretch| &*stretch.text).collect()).collect()
    }

    #[test]
    fn a_word_keeps_its_full_stop_across_a_change_of_tone() {
        let mut prose = Prose::from("Gain 5 ");
        prose.mark("Block", Tone::Keyword).say(".\nDraw");
        let width = STYLE.width("Gain 5 ") + STYLE.bold().width("Block") + 1.0;
        assert_eq!(texts(&wrap(&prose, STYLE, width)), ["Gain 5", "Block.", "Draw"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_broken_and_loses_nothing() {
        let word = "Überlang".repeat(9);
        let lines = wrap(&word.as_str().into(), STYLE, 100.0);
        assert!(lines.len() > 3 && lines.iter().all(|line| line.width <= 100.0));
        assert_eq!(texts(&lines).concat(), word);
    }
}
