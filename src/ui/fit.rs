//! Warns of text that the screens would have to shrink, and of letters that the font lacks.

use std::collections::BTreeSet;

use super::geometry::Rect;
use super::text::Style;
use super::widgets::{NAME_WIDTH, RULES};
use super::wrap::wrap;
use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{Id, Table};
use crate::content::mistake::Mistake;
use crate::content::prose::Prose;

pub fn warnings(content: &Content) -> Vec<Mistake> {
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

fn body(content: &Content) -> Style {
    Style::new(content.theme.body_text, content.theme.paper)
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
    [
        lacking(content, &content.cards, |card| vec![&card.name]),
        lacking(content, &content.items, |item| vec![&item.name]),
        lacking(content, &content.statuses, |status| status.text.iter().chain([&status.title]).collect()),
        lacking(content, &content.units, |unit| vec![&unit.name, &unit.about]),
        lacking(content, &content.terrains, |terrain| vec![&terrain.name]),
        lacking(content, &content.heroes, |hero| vec![&hero.name, &hero.about]),
        lacking(content, &content.acts, |act| vec![&act.name]),
        lacking(content, &content.shops, |shop| vec![&shop.name, &shop.greeting]),
        lacking(content, &content.enemies, |enemy| {
            let moves = enemy.phases.iter().flat_map(|phase| phase.opening.iter().chain(&phase.moves));
            moves.map(|step| &step.name).chain([&enemy.name, &enemy.about]).collect()
        }),
        lacking(content, &content.events, |event| {
            let choices = event.stages.iter().flat_map(|stage| &stage.choices);
            let outcomes = choices.clone().flat_map(|choice| &choice.outcomes);
            (event.stages.iter().map(|stage| &stage.description))
                .chain(choices.map(|choice| &choice.label))
                .chain(outcomes.flat_map(|outcome| outcome.hint.iter().chain([&outcome.text])))
                .chain([&event.title])
                .collect()
        }),
    ]
    .concat()
}

fn lacking<I: Id, T>(content: &Content, table: &Table<I, T>, texts: fn(&T) -> Vec<&String>) -> Vec<Mistake> {
    let fonts = [body(content).font(), body(content).bold().font()];
    let absent = |letter: &char| !matches!(letter, '\n' | '\r') && !fonts.iter().all(|font| font.has_glyph(*letter));
    let remark = |(id, row): (I, &T)| {
        let letters: BTreeSet<char> = texts(row).into_iter().flat_map(|text| text.chars()).filter(absent).collect();
        let named: Vec<String> =
            letters.iter().take(8).map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter))).collect();
        (!named.is_empty()).then(|| content.remark(id, format!("the font lacks {}", named.join(", "))))
    };
    table.iter().filter_map(remark).collect()
}
