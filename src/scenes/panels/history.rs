//! The page of past runs, newest first.

use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{HeroId, ItemId};
use crate::content::text::message::say;
use crate::rules::run::Ending;
use crate::scenes::Painter;
use crate::scenes::parts::{dialog, legend};
use crate::scenes::profile::Record;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::{Section, Sheet, Tip};

/// "Strike × 4, Defend": each name once, with its count.
fn tally(mut names: Vec<String>) -> String {
    names.sort_unstable();
    let once = names
        .chunk_by(|a, b| a == b)
        .map(|same| if same.len() > 1 { format!("{} × {}", same[0], same.len()) } else { same[0].clone() });
    once.collect::<Vec<_>>().join(", ")
}

/// Whatever the game no longer has goes by its id.
fn belongings(content: &Content, record: &Record) -> Vec<Section> {
    let card = |id: &String| content.names.scope(|| Card::parse(id)).map_or(id.clone(), |card| content.card_name(card));
    let item = |id: &String| content.find::<ItemId>(id).map_or(id.clone(), |item| content.items[item].name.clone());
    let lists = [
        (content.words("word-deck"), tally(record.deck.iter().map(card).collect())),
        (content.words("history-items"), tally(record.items.iter().map(item).collect())),
    ];
    lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| Section::new(title, list)).collect()
}

pub fn describe(p: &mut Painter, history: &[Record]) {
    let content = p.content;
    dialog::page(p, Sheet::new(content.words("menu-past-runs"), 780.0).full_if(history.len() > 5), None, |p, flow| {
        if history.is_empty() {
            p.paragraph(
                flow,
                "history.none",
                &content.words("history-no-run").into(),
                p.large().centred().coloured(p.theme.grey),
            );
        }
        for (index, record) in history.iter().rev().enumerate() {
            let area = flow.top(
                p.large().line_height()
                    + p.body().line_height()
                    + p.small().line_height()
                    + p.theme.icon.0
                    + 2.0 * flow.gap,
            );
            if p.wants(area) {
                row(p, index, record, area);
            }
        }
    });
}

fn row(p: &mut Painter, index: usize, record: &Record, area: Rect) {
    let (content, theme) = (p.content, p.theme);
    let hero = content.find::<HeroId>(&record.hero).map_or(&record.hero, |hero| &content.heroes[hero].name);
    let (fate, colour) = match (record.ending, &record.cause) {
        (Ending::Victory, _) => (content.words("word-victory").to_owned(), theme.gain),
        (Ending::Defeat, Some(cause)) => (say!(content, "history-killed", cause = cause), theme.loss),
        (Ending::Defeat, None) => (content.words("word-defeat").to_owned(), theme.loss),
        _ => (content.words("word-abandoned").to_owned(), theme.grey),
    };
    let (place, seed) = (
        say!(content, "history-act-floor", hero = hero, act = record.act, floor = record.floor),
        say!(content, "history-seed", seed = record.seed),
    );
    let difficulty = say!(content, "history-difficulty", level = record.difficulty.0);
    p.well(area);
    let (mut space, side) = (Space::new(area.inset(theme.gap.0), 0.0), theme.icon.0);
    let size = format!("{difficulty} · {} · {seed}", say!(content, "count-cards", count = record.deck.len()));
    for (text, style) in
        [(&fate, p.large().bold().coloured(colour)), (&place, p.body()), (&size, p.small().coloured(theme.grey))]
    {
        p.excerpt(&text.as_str().into(), space.top(style.line_height()), style);
    }
    let pitch = (space.width() / record.path.len().max(1) as f32).min(side * 1.15);
    for kind in &record.path {
        p.icon(&format!("node_{}", kind.word()), space.left(pitch).centre(), side * 0.9);
    }
    let path = record.path.iter().map(|&kind| legend::word(content, kind)).collect::<Vec<_>>().join(", ");
    let belongings = belongings(content, record);
    let gist = format!("{fate}\n{place}\n{size}");
    let lines = [fate, place, seed, path].into_iter().chain(belongings.iter().map(|section| section.body.to_string()));
    let lines = lines.chain([difficulty]);
    p.label(format!("history.{index}"), area, lines.collect::<Vec<_>>().join("\n"));
    p.speak(|| gist);
    p.explain(|area| Tip::beside(area, belongings));
}
