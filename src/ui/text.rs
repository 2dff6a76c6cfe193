//! Measures and wraps text, with no window.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};

use crate::content::files::unpack;
use crate::content::prose::{Prose, Tone};
use crate::content::theme::{Colour, Length};

/// The letters whose measurements are kept in tables, since nearly all text is made of them.
const ASCII: usize = 128;

/// A font, and for ASCII its glyphs, their advances and their kerning, at a size of 1.
struct Typeface {
    font: Font,
    glyphs: [(u16, f32); ASCII],
    kerning: Vec<f32>,
}

impl Typeface {
    fn new(file: Vec<u8>) -> Self {
        let settings = FontSettings { scale: 80.0, load_substitutions: false, ..FontSettings::default() };
        let font = Font::from_bytes(file, settings).expect("build.rs wrote the font");
        let glyphs = std::array::from_fn(|letter| Self::look_up(&font, char::from(letter as u8)));
        let kern = |pair: usize| font.horizontal_kern_indexed(glyphs[pair / ASCII].0, glyphs[pair % ASCII].0, 1.0);
        Self { kerning: (0..ASCII * ASCII).map(|pair| kern(pair).unwrap_or(0.0)).collect(), glyphs, font }
    }

    fn look_up(font: &Font, letter: char) -> (u16, f32) {
        let glyph = font.lookup_glyph_index(letter);
        (glyph, font.metrics_indexed(glyph, 1.0).advance_width)
    }
}

/// Regular, and bold.
static TYPEFACES: LazyLock<Vec<Typeface>> = LazyLock::new(|| {
    let files: Vec<Vec<u8>> = unpack(include_bytes!(concat!(env!("OUT_DIR"), "/fonts.pack")));
    files.into_iter().map(Typeface::new).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Style {
    pub fn new(size: Length, colour: Colour) -> Self {
        Self { size: size.0, bold: false, colour, align: Align::Left }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn font(self) -> &'static Font {
        &TYPEFACES[usize::from(self.bold)].font
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.14).round()
    }

    /// Each glyph with the x at which it starts, and last of all the width. Measuring and drawing both use this.
    pub fn lay_out(self, text: &str, mut place: impl FnMut(u16, f32)) -> f32 {
        let Typeface { font, glyphs, kerning } = &TYPEFACES[usize::from(self.bold)];
        let (mut x, mut row) = (0.0, 0);
        for letter in text.chars() {
            // Only ASCII is kerned, and letter 0 with nothing.
            let column = if letter.is_ascii() { letter as usize } else { 0 };
            let (glyph, advance) = if letter.is_ascii() { glyphs[column] } else { Typeface::look_up(font, letter) };
            x += kerning[row * ASCII + column] * self.size;
            place(glyph, x);
            x += advance * self.size;
            row = column;
        }
        x
    }

    pub fn width(self, text: &str) -> f32 {
        self.lay_out(text, |_, _| {})
    }

    /// Smaller, in whole pixels, until `text` is no wider than `width`.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        Self { size: (self.size * width / self.width(text).max(width)).floor().max(6.0), ..self }
    }

    /// Marked words are bold.
    pub fn toned(self, tone: Tone) -> Self {
        Self { bold: self.bold || !matches!(tone, Tone::Plain | Tone::Quiet), ..self }
    }
}

/// A stretch of one tone within a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub text: String,
    pub tone: Tone,
    pub x: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub stretches: Vec<Stretch>,
    pub width: f32,
}

impl Line {
    fn push(&mut self, text: &str, tone: Tone, width: f32) {
        match self.stretches.last_mut() {
            Some(last) if last.tone == tone => last.text.push_str(text),
            _ => self.stretches.push(Stretch { text: text.to_owned(), tone, x: self.width }),
        }
        self.width += width;
    }
}

/// Breaks at spaces and newlines, and inside a word only when it is wider than a whole line.
pub fn wrap(prose: &Prose, style: Style, width: f32) -> Vec<Line> {
    let mut wrapper = Wrapper { style, width, lines: Vec::new(), line: Line::default(), word: Vec::new() };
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
    if !wrapper.line.stretches.is_empty() {
        wrapper.end_line();
    }
    wrapper.lines
}

struct Wrapper<'a> {
    style: Style,
    width: f32,
    lines: Vec<Line>,
    line: Line,
    /// The pieces of the word being read, which may change tone partway, as before a full stop.
    word: Vec<(&'a str, Tone, f32)>,
}

impl Wrapper<'_> {
    fn end_line(&mut self) {
        self.lines.push(std::mem::take(&mut self.line));
    }

    fn end_word(&mut self) {
        let length: f32 = self.word.iter().map(|(.., width)| width).sum();
        if let (Some(last), false) = (self.line.stretches.last().map(|last| last.tone), self.word.is_empty()) {
            let space = self.style.toned(last).width(" ");
            if self.line.width + space + length > self.width {
                self.end_line()
            } else {
                self.line.push(" ", last, space)
            }
        }
        for index in 0..self.word.len() {
            let (text, tone, width) = self.word[index];
            if length <= self.width {
                self.line.push(text, tone, width);
                continue;
            }
            for letter in text.split_inclusive(|_| true) {
                let width = self.style.toned(tone).width(letter);
                if self.line.width + width > self.width && !self.line.stretches.is_empty() {
                    self.end_line();
                }
                self.line.push(letter, tone, width);
            }
        }
        self.word.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style { size: 16.0, bold: false, colour: Colour::WHITE, align: Align::Left };

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(|line| line.stretches.iter().map(|stretch| stretch.text.as_str()).collect()).collect()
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

    #[test]
    fn the_subset_fonts_keep_accents_signs_and_kerning() {
        for style in [STYLE, STYLE.bold()] {
            assert!("éŁñßœ×−–“”…·→".chars().all(|letter| style.font().has_glyph(letter)));
            assert!(style.width("AV") < style.width("A") + style.width("V"));
        }
    }
}
