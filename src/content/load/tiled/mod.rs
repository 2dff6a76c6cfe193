//! Reads Tiled maps in whatever way Tiled saves them, and converts them to boards.

pub mod classes;
mod convert;
mod doubts;
mod fixture;
mod grid;
mod layers;
mod raw;
mod scenery;
#[cfg(test)]
mod tests;
mod tileset;
mod xml;

use serde::de::{DeserializeOwned, IgnoredAny};

pub(super) use convert::read_board;
pub(super) use raw::Case;
pub(super) use xml::parse_xml;

use super::document::from_json;
use super::files::{MOST_BYTES, Source, Unreadable};
use super::mistake::decode;
use super::nesting::{MOST_LEVELS, TOO_DEEP};
use crate::content::id::{Names, Table, TerrainId};
use crate::content::unit::TerrainDef;

/// What a map's words are checked against.
pub(in crate::content) struct Vocabulary<'a> {
    pub names: &'a Names,
    pub terrains: &'a Table<TerrainId, TerrainDef>,
}

const CUT_SHORT: &str = "the file is cut short";

/// Reads a map, tileset or template from XML or JSON, going by its first character.
fn read<T: DeserializeOwned>(source: &dyn Source, path: &str) -> Result<T, String> {
    parse(&source.read(path).map_err(|cause| cause.to_string())?)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Unreadable::TooLarge.to_string());
    }
    let text = decode(bytes).ok_or("the file is not UTF-8 text")?;
    match text.trim_start().chars().next() {
        None => Err("the file is empty".into()),
        Some('<') => from_json(&xml::to_json(&text)?).map_err(|error| format!("not a valid Tiled file: {error}")),
        Some(_) if json_depth(&text) > MOST_LEVELS => Err(TOO_DEEP.into()),
        Some(_) => parse_json(&text).map_err(|error| {
            // A cut just after a minus sign or a point looks like a bad number until a digit follows it.
            let in_number = || serde_json::from_str::<IgnoredAny>(&format!("{text}0")).is_err_and(|e| e.is_eof());
            let fault = if error.is_eof() || in_number() { CUT_SHORT } else { "not a valid Tiled file" };
            format!("{fault}: {error}")
        }),
    }
}

/// A browser reuses the code that reads XML's tree. A value of the wrong type is then reported without its line.
fn parse_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    if cfg!(target_arch = "wasm32") {
        from_json(&serde_json::from_str(text)?).map_err(serde::de::Error::custom)
    } else {
        serde_json::from_str(text)
    }
}

fn json_depth(text: &str) -> usize {
    let (mut depth, mut deepest, mut quoted, mut escaped) = (0usize, 0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Whether a file in `maps/` is a JSON tileset or template, which share the `.json` extension with maps.
pub(super) fn is_companion_file(bytes: &[u8]) -> bool {
    #[derive(serde::Deserialize)]
    struct Typed {
        #[serde(rename = "type")]
        kind: String,
    }
    decode(bytes)
        .and_then(|text| parse_json::<Typed>(&text).ok())
        .is_some_and(|file| matches!(file.kind.as_str(), "tileset" | "template"))
}
