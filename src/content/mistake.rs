//! Mistakes in files that people write, each with its file, line and cause.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Mistake {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// Every mistake that one load found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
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

/// A text file that can say on which line a byte lies.
pub(super) struct Document {
    pub file: String,
    pub text: String,
}

impl Document {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Mistake> {
        let text =
            decode(bytes).ok_or_else(|| Mistake::in_file(file, "the file is not UTF-8 text; save it as UTF-8"))?;
        Ok(Self { file: file.to_owned(), text })
    }

    pub fn mistake(&self, offset: usize, cause: impl Into<String>) -> Mistake {
        let line = self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Mistake { file: self.file.clone(), line: Some(line), cause: cause.into() }
    }

    /// Rewords a parser's error for people. `fallback` is where to point when the parser does not say.
    pub fn toml_mistake(&self, error: &toml::de::Error, fallback: usize) -> Mistake {
        self.mistake(error.span().map_or(fallback, |span| span.start), reword(error.message()))
    }
}

/// UTF-8, or the UTF-16 that Windows editors save, without its byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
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
    [
        ("a nonzero u8", "a whole number from 1 to 255"),
        ("a nonzero u16", "a whole number from 1 to 65535"),
        ("u8", "a whole number from 0 to 255"),
        ("u16", "a whole number from 0 to 65535"),
        ("i16", "a whole number from -32768 to 32767"),
        ("u64", "a whole number, 0 or more"),
        ("f32", "a number"),
        ("a sequence", "a list in [brackets]"),
    ]
    .iter()
    .find_map(|(rust, words)| {
        Some(format!("{}expected {words}", message.strip_suffix(rust)?.strip_suffix("expected ")?))
    })
    .unwrap_or_else(|| message.to_owned())
}

/// "; did you mean `x`?" when one of `known` is near `wrong`, and otherwise nothing.
pub fn did_you_mean<'a>(wrong: &str, known: impl Iterator<Item = &'a str>) -> String {
    let wrong: String = wrong.chars().take(64).collect();
    known
        .map(|word| (strsim::osa_distance(&wrong.to_lowercase(), &word.to_lowercase()), word))
        .filter(|&(distance, word)| distance <= (word.len().max(wrong.len()) / 3).max(1))
        .min()
        .map(|(_, word)| format!("; did you mean `{word}`?"))
        .unwrap_or_default()
}
