//! The page of past runs, newest first.

use crate::content::Content;
use crate::content::card::Card;
use crate::content::id::{HeroId, ItemId};
use crate::content::prose::counted;
use crate::rules::run::Ending;
use crate::scenes::Painter;
use crate::scenes::profile::Record;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Scroll, Section, Tip};

const ROW: f32 = 92.0;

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
        ("Deck", tally(record.deck.iter().map(card).collect())),
        ("Items", tally(record.items.iter().map(item).collect())),
    ];
    lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(title, list)| Section::new(title, list)).collect()
}

pub fn describe(p: &mut Painter, history: &[Record], scroll: &mut Scroll) {
    let height = history.len() as f32 * ROW;
    let room = super::page(p, "Past Runs", 780.0, height.clamp(ROW, 552.0) + 162.0);
    if history.is_empty() {
        p.text("No run has ended yet.", room.centre(), p.large().centred().coloured(p.theme.grey));
    }
    scroll.show(p, room, height, |p, whole| {
        for (index, record) in history.iter().rev().enumerate() {
            let area = rect(whole.x, whole.y + ROW * index as f32, whole.w - 12.0, ROW - 6.0);
            if p.thorough || area.overlaps(room.inset(-ROW)) {
                row(p, index, record, area);
            }
        }
    });
}

fn row(p: &mut Painter, index: usize, record: &Record, area: Rect) {
    let (content, theme) = (p.content, p.theme);
    let hero = content.find::<HeroId>(&record.hero).map_or(&record.hero, |hero| &content.heroes[hero].name);
    let (fate, colour) = match (record.ending, &record.cause) {
        (Ending::Victory, _) => ("Victory".to_owned(), theme.gain),
        (Ending::Defeat, Some(cause)) => (format!("Killed by {cause}"), theme.loss),
        (Ending::Defeat, None) => ("Defeat".to_owned(), theme.loss),
        _ => ("Abandoned".to_owned(), theme.grey),
    };
    let (place, seed) =
        (format!("{hero} · Act {}, floor {}", record.act, record.floor), format!("Seed {}", record.seed));
    p.well(area);
    p.text(&fate, area.corner() + point(16.0, 22.0), p.large().bold().coloured(colour).fitted(&fate, 380.0));
    p.text(&place, area.at(1.0, 0.0) + point(-16.0, 22.0), p.body().right().fitted(&place, 300.0));
    let size = format!("Difficulty {} · {} · {seed}", record.difficulty.0, counted(record.deck.len() as i64, "card"));
    p.text(&size, area.at(1.0, 1.0) - point(16.0, 26.0), p.small().right().coloured(theme.grey).fitted(&size, 290.0));
    let pitch = (390.0 / record.path.len().max(1) as f32).min(32.0);
    for (step, kind) in record.path.iter().enumerate() {
        p.icon(&format!("node_{}", kind.word()), area.at(0.0, 1.0) + point(30.0 + pitch * step as f32, -26.0), 28.0);
    }
    let (path, belongings) =
        (record.path.iter().map(|kind| kind.word()).collect::<Vec<_>>().join(", "), belongings(content, record));
    let lines = [fate, place, seed, path].into_iter().chain(belongings.iter().map(|section| section.body.to_string()));
    let lines = lines.chain([format!("Difficulty {}", record.difficulty.0)]);
    p.label(format!("history.{index}"), area, lines.collect::<Vec<_>>().join("\n"));
    p.explain(|area| Tip::beside(area, belongings));
}
