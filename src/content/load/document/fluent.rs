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

/// What a bracket has opened.
#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Expression,
    Arguments,
    /// After a selector's arrow, where a quote is only text again.
    Variants,
}

fn begins_a_message(line: &str) -> bool {
    let name = line.split_once('=').map_or("", |(name, _)| name.trim_end());
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// Where braces, and the brackets inside them, first nest deeper than the parser may recurse.
fn too_deep(text: &str) -> Option<usize> {
    let (mut open, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        if begins_a_message(line) {
            open.clear();
        }
        let (mut bytes, mut quoted) = (line.bytes().enumerate(), false);
        while let Some((at, byte)) = bytes.next().filter(|_| !line.starts_with('#')) {
            match (byte, open.last_mut()) {
                (b'\\', _) if quoted => _ = bytes.next(),
                (b'"', Some(Inside::Expression | Inside::Arguments)) => quoted = !quoted,
                _ if quoted => {}
                (b'{', _) => open.push(Inside::Expression),
                (b'(', Some(Inside::Expression | Inside::Arguments)) => open.push(Inside::Arguments),
                (b'>', Some(inside @ Inside::Expression)) => *inside = Inside::Variants,
                (b')', Some(Inside::Arguments)) | (b'}', _) => _ = open.pop(),
                _ => {}
            }
            if open.len() > MOST_LEVELS {
                return Some(start + at);
            }
        }
        start += line.len();
    }
    None
}
