//! Reads the Fluent files under `text/en/`.

use fluent_bundle::FluentResource;

use super::document::Document;
use super::files::Folder;
use super::mistake::{Mistake, Mistakes};
use super::nesting::{MOST_LEVELS, TOO_DEEP};
use crate::content::text::message::Catalogue;

pub(super) const FOLDER: &str = "text/en/";

/// The built-in messages lie under everything, so that files from an earlier release can lack some.
pub(super) fn load(folders: &[Folder], mistakes: &mut Mistakes) -> Catalogue {
    let built_in = Folder::built_in();
    let mut files = Vec::new();
    for (layer, folder) in std::iter::once(&built_in).chain(folders).enumerate() {
        for (path, bytes) in folder.list(FOLDER, &["ftl"]) {
            if layer == 1 && built_in.files.get(path) == Some(bytes) {
                continue;
            }
            match parse(&folder.describe(path), bytes) {
                Ok(file) => files.push(file),
                Err(mistake) => mistakes.0.push(mistake),
            }
        }
    }
    Catalogue::of(files)
}

fn parse(file: &str, bytes: &[u8]) -> Result<FluentResource, Mistake> {
    let document = Document::decode(file, bytes)?;
    if let Some(at) = too_deep(&document.text) {
        return Err(document.mistake(at, TOO_DEEP));
    }
    FluentResource::try_new(document.text.clone()).map_err(|(_, errors)| match errors.first() {
        Some(error) => document.mistake(error.pos.start, format!("this message cannot be read: {}", error.kind)),
        None => Mistake::in_file(file, "the file cannot be read as Fluent"),
    })
}

/// Where braces, and the brackets inside them, first nest deeper than the parser may recurse.
fn too_deep(text: &str) -> Option<usize> {
    let (mut open, mut quoted, mut last) = (Vec::new(), false, b'\n');
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => quoted = false,
            b'"' if quoted => quoted = last == b'\\',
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
