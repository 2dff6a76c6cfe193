//! Measures text, with no window.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use fontdue::Font;

use super::geometry::{Point, point};
use crate::content::files::unpack;
use crate::content::fonts::{self, Fonts};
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

/// A letter's shape, in the font that has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub index: u16,
    bold: bool,
    is_a_mods: bool,
}

impl Glyph {
    pub fn font(self) -> Arc<Font> {
        let own = lettering().fonts.0[usize::from(self.bold)].clone().filter(|_| self.is_a_mods);
        own.unwrap_or_else(|| Arc::clone(&BUILT_IN[usize::from(self.bold)]))
    }
}

/// One weight, and for ASCII its glyphs, their advances and their kerning, at a size of 1.
struct Typeface {
    bold: bool,
    /// A mod's, which the game's own font makes up for.
    own: Option<Arc<Font>>,
    glyphs: Vec<(Glyph, f32)>,
    kerning: Vec<f32>,
}

impl Typeface {
    fn new(fonts: &Fonts, bold: bool) -> Self {
        let mut face = Self { bold, own: fonts.0[usize::from(bold)].clone(), glyphs: Vec::new(), kerning: Vec::new() };
        face.glyphs = (0..ASCII as u8).map(|letter| face.look_up(letter.into())).collect();
        let (font, glyph) = (face.own.as_ref().unwrap_or(&BUILT_IN[usize::from(bold)]), |letter: usize| {
            Some(face.glyphs[letter].0).filter(|it| it.is_a_mods == face.own.is_some()).map(|it| it.index)
        });
        let kern = |pair: usize| font.horizontal_kern_indexed(glyph(pair / ASCII)?, glyph(pair % ASCII)?, 1.0);
        face.kerning = (0..ASCII * ASCII).map(|pair| kern(pair).unwrap_or(0.0)).collect();
        face
    }

    fn look_up(&self, letter: char) -> (Glyph, f32) {
        let own = self.own.as_ref().filter(|font| font.has_glyph(letter));
        let font = own.unwrap_or(&BUILT_IN[usize::from(self.bold)]);
        let glyph = Glyph { index: font.lookup_glyph_index(letter), bold: self.bold, is_a_mods: own.is_some() };
        (glyph, font.metrics_indexed(glyph.index, 1.0).advance_width)
    }
}

/// Regular, and bold.
pub fn font_files() -> Vec<Vec<u8>> {
    unpack(include_bytes!(concat!(env!("OUT_DIR"), "/fonts.pack"))).into_iter().map(|(_, bytes)| bytes).collect()
}

static BUILT_IN: LazyLock<Vec<Arc<Font>>> = LazyLock::new(|| {
    font_files().iter().map(|file| Arc::new(fonts::parse(file).expect("build.rs wrote the font"))).collect()
});

struct Lettering {
    fonts: Fonts,
    edition: u32,
    faces: [Typeface; 2],
}

impl Lettering {
    fn of(fonts: Fonts, edition: u32) -> Rc<Self> {
        Rc::new(Self { faces: [false, true].map(|bold| Typeface::new(&fonts, bold)), fonts, edition })
    }
}

thread_local! {
    /// A style is a few numbers that are copied everywhere, so the fonts that it is measured in are kept here.
    static LETTERING: RefCell<Rc<Lettering>> = RefCell::new(Lettering::of(Fonts::default(), 0));
}

fn lettering() -> Rc<Lettering> {
    LETTERING.with_borrow(Rc::clone)
}

/// From now on this thread measures and draws in `fonts`.
pub fn adopt(fonts: &Fonts) {
    if lettering().fonts != *fonts {
        LETTERING.set(Lettering::of(fonts.clone(), lettering().edition + 1));
    }
}

/// It changes whenever the same text might measure differently.
pub fn edition() -> u64 {
    let edition = u64::from(lettering().edition);
    #[cfg(test)]
    let edition = edition << 32 | u64::from(STRETCH.get().to_bits());
    edition
}

/// In both weights.
pub fn has_glyph(letter: char) -> bool {
    lettering().faces.iter().all(|face| face.look_up(letter).0.index != 0)
}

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

    pub fn line_height(self) -> f32 {
        (self.size * 1.14).round()
    }

    /// Each glyph with the x at which it starts, and last of all the width. Measuring and drawing both use this.
    #[inline]
    pub fn lay_out(self, text: &str, mut place: impl FnMut(Glyph, f32)) -> f32 {
        let lettering = lettering();
        let face @ Typeface { glyphs, kerning, .. } = &lettering.faces[usize::from(self.bold)];
        let (mut x, mut row) = (0.0, 0);
        for letter in text.chars() {
            // Only ASCII is kerned, and letter 0 with nothing.
            let column = if letter.is_ascii() { letter as usize } else { 0 };
            let (glyph, advance) = if letter.is_ascii() { glyphs[column] } else { face.look_up(letter) };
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
            assert!("éŁñßœ×−–“”…·→".chars().all(has_glyph));
            assert!(style.width("AV") < style.width("A") + style.width("V"));
        }
    }
}
