//! A mod's own lettering: `fonts/regular` and `fonts/bold`.

use std::sync::Arc;

use fontdue::{Font, FontSettings};
use ttf_parser::{RawFace, Tag};

use super::files::{Folder, stem};
use super::memo::{Memo, fingerprint};
use super::mistake::Mistake;

pub(super) const EXTENSIONS: [&str; 2] = ["ttf", "otf"];
pub(super) const WEIGHTS: [&str; 2] = ["regular", "bold"];

/// Regular and bold. Where there is none, it is the game's own.
#[derive(Clone, Default)]
pub struct Fonts(pub [Option<Arc<Font>>; 2]);

impl PartialEq for Fonts {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a.as_ref().map(Arc::as_ptr) == b.as_ref().map(Arc::as_ptr))
    }
}

impl Fonts {
    /// A folder that has only a regular font has it for bold too. One that cannot be read is added to `broken`.
    pub(super) fn load(folders: &[Folder], broken: &mut Vec<Mistake>) -> Self {
        static PARSED: Memo<Arc<Font>> = Memo::of(6);
        let mut fonts = Self::default();
        for folder in folders {
            let mut own = Self::default();
            for (path, bytes) in folder.list("fonts/", &EXTENSIONS) {
                let Some(weight) = WEIGHTS.iter().position(|it| it.eq_ignore_ascii_case(stem(path))) else { continue };
                match PARSED.get(fingerprint(bytes), || parse(bytes).map(Arc::new)) {
                    Ok(font) => own.0[weight] = Some(font),
                    Err(cause) => broken.push(Mistake::in_file(folder.describe(path), cause)),
                }
            }
            let ([regular, bold], [was_regular, was_bold]) = (own.0, fonts.0);
            fonts = Self([regular.clone().or(was_regular), bold.or(regular).or(was_bold)]);
        }
        fonts
    }
}

pub fn parse(bytes: &[u8]) -> Result<Font, String> {
    let damaged = |cause: &str| format!("the font is damaged, or is not TrueType or OpenType: {cause}");
    let face = RawFace::parse(bytes, 0).map_err(|error| damaged(&error.to_string()))?;
    if face.table_records.into_iter().any(|it| u64::from(it.offset) + u64::from(it.length) > bytes.len() as u64) {
        return Err("the font is cut short".into());
    }
    if face
        .table(Tag::from_bytes(b"cmap"))
        .and_then(letters_claimed)
        .is_none_or(|count| count > 2 * u64::from(char::MAX))
    {
        return Err(damaged("its table of letters cannot be read"));
    }
    let settings = FontSettings { scale: 80.0, load_substitutions: false, ..FontSettings::default() };
    let font = Font::from_bytes(bytes, settings).map_err(damaged)?;
    if font.chars().is_empty() { Err("the font has no letters".into()) } else { Ok(font) }
}

/// How many the wide ranges of a `cmap` table hold. fontdue visits each, and a damaged range can hold billions.
fn letters_claimed(table: &[u8]) -> Option<u64> {
    let number = |at: usize, bytes: usize| {
        Some(table.get(at..)?.get(..bytes)?.iter().fold(0, |sum, &it| sum << 8 | u64::from(it)))
    };
    let (mut letters, mut groups) = (0, 0);
    for record in 0..number(2, 2)? as usize {
        let start = number(8 + 8 * record, 4)? as usize;
        if matches!(number(start, 2)?, 12 | 13) {
            for at in (0..number(start + 12, 4)? as usize).map(|group| start + 16 + 12 * group) {
                letters += number(at + 4, 4)?.saturating_sub(number(at, 4)?);
                groups = Some(groups + 1).filter(|&groups| groups < table.len())?;
            }
        }
    }
    Some(letters)
}
