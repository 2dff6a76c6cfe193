//! Mistakes in files that people write, each with its file, line and cause.

use std::fmt;

pub use crate::content::defs::spelling::did_you_mean;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
    pub excerpt: Option<Box<Excerpt>>,
}

/// The line that a mistake is on, split around the place. A long line is cut down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub place: String,
    pub after: String,
}

impl Mistake {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into(), excerpt: None }
    }

    /// Another cause at the same place.
    pub fn saying(&self, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..self.clone() }
    }

    /// The one-line message, then the source line with a marker under the place.
    pub fn explained(&self) -> String {
        let (Some(line), Some(excerpt)) = (self.line, &self.excerpt) else { return self.to_string() };
        let Excerpt { before, place, after } = &**excerpt;
        let gutter = " ".repeat(line.to_string().len());
        let (indent, marker) = (" ".repeat(before.chars().count()), "^".repeat(place.chars().count().max(1)));
        format!("{self}\n  {line} | {before}{place}{after}\n  {gutter} | {indent}{marker}")
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A cause may quote a value that spans lines.
        let cause = self.cause.replace(char::is_control, " ");
        match self.line {
            Some(line) => write!(f, "{}:{line}: {cause}", self.file),
            None => write!(f, "{}: {cause}", self.file),
        }
    }
}

/// Every mistake that one load found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
    /// Each mistake with its source line.
    pub fn explained(&self) -> String {
        self.0.iter().map(Mistake::explained).collect::<Vec<_>>().join("\n")
    }

    pub fn into_result(self) -> Result<(), Mistakes> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n"))
    }
}

/// UTF-8, or the UTF-16 that Windows editors save, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}
