//! Warns of text that the screens would have to shrink, and of letters that the font lacks.

use std::collections::BTreeSet;

use super::geometry::Rect;
use super::text::{self, Style};
use super::widgets::{NAME_WIDTH, RULES};
use super::wrap::wrap;
use crate::content::Content;
use crate::content::card::Card;
use crate::content::mistake::Mistake;
use crate::content::prose::Prose;

pub fn warnings(content: &Content) -> Vec<Mistake> {
    text::adopt(&content.fonts);
    let mut found = missing_glyphs(content);
    for (id, def) in content.cards.iter() {
        let faces = [Card::plain(id), Card::plain(id).upgrade()].into_iter().take(def.faces().count());
        let name = faces.clone().find_map(|card| too_wide(&content.card_name(card), small(content), NAME_WIDTH));
        let rules = faces.clone().find_map(|card| {
            let what = if card.is_upgraded() { "its upgrade's rules" } else { "its rules" };
            too_long(what, &content.card_text(card, None), small(content), RULES)
        });
        found.extend(name.into_iter().chain(rules).map(|cause| content.remark(id, cause)));
    }
    found
}

fn small(content: &Content) -> Style {
    Style::new(content.theme.small_text, content.theme.paper)
}

fn too_wide(name: &str, style: Style, room: f32) -> Option<String> {
    let width = style.bold().width(name).ceil();
    (width > room).then(|| format!("\"{name}\" will not fit: {width} pixels wide, with room for {room}"))
}

fn too_long(what: &str, text: &Prose, style: Style, room: Rect) -> Option<String> {
    let (lines, room) = (wrap(text, style, room.w).len(), (room.h / style.line_height()) as usize);
    (lines > room).then(|| format!("{what} will not fit: {lines} lines, with room for {room}"))
}

fn missing_glyphs(content: &Content) -> Vec<Mistake> {
    let absent = |letter: &char| !matches!(letter, '\n' | '\r') && !text::has_glyph(*letter);
    content.remarks_on_words(&|words| {
        let letters: BTreeSet<char> = words.chars().filter(absent).collect();
        let named: Vec<String> =
            letters.iter().take(8).map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter))).collect();
        (!named.is_empty()).then(|| format!("the font lacks {}", named.join(", ")))
    })
}
