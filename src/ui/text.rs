//! Measures text, with no window.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};

use super::geometry::{Point, point};
use crate::content::files::unpack;
use crate::content::prose::Tone;
use crate::content::theme::{Colour, Length};

/// The letters whose measurements are kept in tables, since nearly all text is made of them.
const ASCII: usize = 128;

/// A count is made no smaller than this to fit its badge.
const LEAST_FITTED: f32 = 12.0;

#[cfg(test)]
thread_local! {
    /// What every letter's width is multiplied by, to stand for a language with longer words.
    pub static STRETCH: std::cell::Cell<f32> = const { std::cell::Cell::new(1.0) };
}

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

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    /// So many times as large, in whole pixels.
    pub fn times(self, factor: f32) -> Self {
        Self { size: (self.size * factor).round(), ..self }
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
    #[inline]
    pub fn lay_out(self, text: &str, mut place: impl FnMut(u16, f32)) -> f32 {
        let Typeface { font, glyphs, kerning } = &TYPEFACES[usize::from(self.bold)];
        let (mut x, mut row) = (0.0, 0);
        for letter in text.chars() {
            // Only ASCII is kerned, and letter 0 with nothing.
            let column = if letter.is_ascii() { letter as usize } else { 0 };
            let (glyph, advance) = if letter.is_ascii() { glyphs[column] } else { Typeface::look_up(font, letter) };
            x += kerning[row * ASCII + column] * self.size;
            place(glyph, x);
            #[cfg(test)]
            let advance = if letter.is_alphabetic() || letter == ' ' { advance * STRETCH.get() } else { advance };
            x += advance * self.size;
            row = column;
        }
        x
    }

    pub fn width(self, text: &str) -> f32 {
        self.lay_out(text, |_, _| {})
    }

    /// Where the baseline starts, for a line that is aligned to `at` and has that at the middle of its height.
    pub fn pen(self, text: &str, at: Point) -> Point {
        let x = match self.align {
            Align::Left => at.x,
            Align::Centre => at.x - self.width(text) / 2.0,
            Align::Right => at.x - self.width(text),
        };
        point(x, at.y + self.size * 0.3)
    }

    /// Smaller, in whole pixels, until `text` is no wider than `width`.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        Self {
            size: (self.size * width / self.width(text).max(width)).floor().max(LEAST_FITTED.min(self.size)),
            ..self
        }
    }

    /// Marked words are bold.
    pub fn toned(self, tone: Tone) -> Self {
        Self { bold: self.bold || !matches!(tone, Tone::Plain | Tone::Quiet), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style { size: 16.0, bold: false, colour: Colour::WHITE, align: Align::Left };

    #[test]
    fn the_subset_fonts_keep_accents_signs_and_kerning() {
        for style in [STYLE, STYLE.bold()] {
            assert!("éŁñßœ×−–“”…·→".chars().all(|letter| style.font().has_glyph(letter)));
            assert!(style.width("AV") < style.width("A") + style.width("V"));
        }
    }
}
