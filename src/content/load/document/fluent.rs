//! Parses a file of Fluent messages.

use fluent_bundle::FluentResource;

use super::Document;
use crate::content::load::mistake::Mistake;
use crate::content::load::nesting::{MOST_LEVELS, TOO_DEEP};

impl Document {
    pub fn read_messages(file: &str, bytes: &[u8]) -> Result<FluentResource, Mistake> {
        let document = Self::decode(file, bytes)?;
        if let Some(at) = too_deep(&document.text) {
            return Err(document.mistake(at, TOO_DEEP));
        }
        FluentResource::try_new(document.text.clone()).map_err(|(_, errors)| match errors.first() {
            Some(error) => document.mistake(error.pos.start, format!("this message cannot be read: {}", error.kind)),
            None => Mistake::in_file(file, "the file cannot be read as Fluent"),
        })
    }
}

/// Where braces, and the brackets inside them, first nest deeper than the parser may recurse.
fn too_deep(text: &str) -> Option<usize> {
    let (mut open, mut quoted, mut escaped, mut last) = (Vec::new(), false, false, b'\n');
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => (quoted, escaped) = (false, false),
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' if quoted => quoted = false,
            _ if quoted => {}
            b'"' => quoted = !open.is_empty() && matches!(last, b'{' | b'(' | b',' | b':'),
            b'{' => open.push(byte),
            b'(' if !open.is_empty() => open.push(byte),
            b')' if open.last() == Some(&b'(') => _ = open.pop(),
            b'}' => open.truncate(open.iter().rposition(|&bracket| bracket == b'{').unwrap_or(0)),
            _ => {}
        }
        if open.len() > MOST_LEVELS {
            return Some(at);
        }
        last = if byte.is_ascii_whitespace() { last } else { byte };
    }
    None
}
