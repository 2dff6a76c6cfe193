//! Cuts a font down to Latin text. The subsetter drops the character map and kerning, so both are written back.

use std::error::Error;

use subsetter::GlyphRemapper;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, RawFace, Tag, name_id};

const PUNCTUATION: &str = "–—‘’“”„…•−→←€";

/// A kept character, with its glyph in the whole font and in the subset.
struct Kept {
    character: char,
    old: GlyphId,
    new: u16,
}

pub fn subset(postscript_name: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let data = typst_assets::fonts()
        .find(|data| Face::parse(data, 0).is_ok_and(|face| is_named(&face, postscript_name)))
        .ok_or_else(|| format!("typst-assets has no font named {postscript_name}"))?;
    let face = Face::parse(data, 0)?;

    let mut characters: Vec<char> = (' '..='~').chain('\u{a0}'..='\u{17f}').chain(PUNCTUATION.chars()).collect();
    characters.sort_unstable();
    let mut remapper = GlyphRemapper::new();
    let kept: Vec<Kept> = characters
        .into_iter()
        .filter_map(|character| {
            let old = face.glyph_index(character)?;
            Some(Kept { character, old, new: remapper.remap(old.0) })
        })
        .collect();

    let cut = subsetter::subset(data, 0, &remapper)?;
    let raw = RawFace::parse(&cut, 0)?;
    let mut tables: Vec<(Tag, Vec<u8>)> = raw
        .table_records
        .into_iter()
        .filter_map(|record| Some((record.tag, raw.table(record.tag)?.to_vec())))
        .collect();
    tables.push((Tag::from_bytes(b"cmap"), character_map(&kept)));
    tables.push((Tag::from_bytes(b"kern"), kerning(&face, &kept)));
    Ok(assemble(&cut[..4], tables))
}

fn is_named(face: &Face, wanted: &str) -> bool {
    face.names()
        .into_iter()
        .any(|name| name.name_id == name_id::POST_SCRIPT_NAME && name.to_string().as_deref() == Some(wanted))
}

fn shorts(values: &[u16]) -> impl Iterator<Item = u8> {
    values.iter().flat_map(|value| value.to_be_bytes())
}

fn longs(values: &[u32]) -> impl Iterator<Item = u8> {
    values.iter().flat_map(|value| value.to_be_bytes())
}

/// A `cmap` table with one format 12 subtable.
fn character_map(kept: &[Kept]) -> Vec<u8> {
    let count = kept.len() as u32;
    let mut table: Vec<u8> = shorts(&[0, 1, 3, 10, 0, 12, 12, 0]).chain(longs(&[16 + 12 * count, 0, count])).collect();
    for glyph in kept {
        table.extend(longs(&[glyph.character.into(), glyph.character.into(), glyph.new.into()]));
    }
    table
}

/// A format 0 `kern` table for ASCII pairs, since fontdue does not read `GPOS`.
fn kerning(face: &Face, kept: &[Kept]) -> Vec<u8> {
    let adjustments: Vec<PairAdjustment> = (face.tables().gpos.iter())
        .flat_map(|gpos| gpos.lookups)
        .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
        .filter_map(|subtable| match subtable {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        })
        .collect();
    let ascii = || kept.iter().filter(|glyph| glyph.character.is_ascii_graphic());
    let mut pairs = Vec::new();
    for (left, right) in ascii().flat_map(|left| ascii().map(move |right| (left, right))) {
        let mut advances = adjustments.iter().filter_map(|pairs| advance_between(pairs, left.old, right.old));
        pairs.extend(advances.find(|&units| units != 0).map(|units| [left.new, right.new, units as u16]));
    }
    pairs.sort_unstable();
    let count = pairs.len() as u16;
    shorts(&[0, 1, 0, 14 + 6 * count, 1, count, 0, 0, 0]).chain(shorts(pairs.as_flattened())).collect()
}

fn advance_between(pairs: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let index = pairs.coverage().get(left)?;
    let (first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => matrix.get((classes.0.get(left), classes.1.get(right)))?,
    };
    Some(first.x_advance)
}

/// Writes the table directory and the tables. Checksums stay 0: only the game reads this font.
fn assemble(version: &[u8], mut tables: Vec<(Tag, Vec<u8>)>) -> Vec<u8> {
    tables.sort_by_key(|(tag, _)| *tag);
    let mut font: Vec<u8> = version.iter().copied().chain(shorts(&[tables.len() as u16, 0, 0, 0])).collect();
    let start = 12 + 16 * tables.len();
    let mut body = Vec::new();
    for (tag, table) in &tables {
        font.extend(longs(&[tag.0, 0, (start + body.len()) as u32, table.len() as u32]));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    font.extend(body);
    font
}
