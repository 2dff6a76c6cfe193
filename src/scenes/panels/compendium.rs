//! Every card, item, enemy, status and unit, modded ones included. It doubles as a contact sheet for art.

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::card::Card;
use crate::content::effect::Aim;
use crate::content::enemy::{EnemyDef, Order};
use crate::content::id::Id;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::status::Innate;
use crate::rules::encounter::Good;
use crate::scenes::Painter;
use crate::scenes::action::{Action, Chapter, Panel};
use crate::scenes::parts::entries;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::widgets::{Button, CARD, CardFace, Emphasis, Entry, Scroll, Section};

const CHAPTERS: [(Chapter, &str); 5] = [
    (Chapter::Cards, "Cards"),
    (Chapter::Items, "Items"),
    (Chapter::Enemies, "Enemies"),
    (Chapter::Statuses, "Statuses"),
    (Chapter::Units, "Units"),
];

pub fn describe(p: &mut Painter, open: Chapter, scroll: &mut Scroll) {
    let content = p.content;
    let room = super::page(p, "Compendium", 1200.0, 780.0);
    for ((chapter, name), tab) in
        CHAPTERS.into_iter().zip(Rect::around(room.at(0.5, 0.0) + point(0.0, 18.0), 170.0, 42.0).row(5, 10.0))
    {
        let (id, emphasis) = (
            format!("compendium.{}", name.to_lowercase()),
            if chapter == open { Emphasis::Primary } else { Emphasis::Secondary },
        );
        p.button(Button::new(&id, name, emphasis), tab, Role::Act(Action::Open(Panel::Compendium(chapter))));
    }
    let view = rect(room.x, room.y + 50.0, room.w, room.h - 50.0);
    match open {
        Chapter::Cards => {
            let plain = content.cards.iter().map(|(id, _)| Card::plain(id));
            // Each card has two places, so that an upgrade is always to the right of its card.
            let cards: Vec<_> =
                plain.flat_map(|card| [Some(card), content.can_upgrade(card).then(|| card.upgrade())]).collect();
            grid(p, scroll, view, (6, CARD.h + 24.0), &cards, |p, index, card, place| {
                let centre = place.centre() + point(if index % 2 == 0 { 10.0 } else { -10.0 }, 0.0);
                if let Some(card) = *card {
                    p.card(
                        &format!("entry.{}", content.card_id(card)),
                        &CardFace::new(content, card, None),
                        centre,
                        1.0,
                        Role::Label,
                    );
                }
            });
        }
        Chapter::Items => plaques(p, scroll, view, (5, 260.0), &content.items, |item, _| {
            let mut entry = entries::of_good(content, Good::Item(item));
            entry.description.say("\n").mark(entry.kind, Tone::Quiet);
            entry
        }),
        Chapter::Enemies => plaques(p, scroll, view, (4, 370.0), &content.enemies, |id, def| Entry {
            picture: content.art.or_placeholder(Shelf::Figures, content.name(id)),
            ..enemy(content, def)
        }),
        Chapter::Statuses => plaques(p, scroll, view, (5, 230.0), &content.statuses, |id, def| Entry {
            picture: content
                .status_icon(id)
                .or(content.art.find(Shelf::Icons, if def.keyword_only { "card" } else { "missing" })),
            ..entries::plain(content, &def.title, "", content.status_text(id, None))
        }),
        Chapter::Units => {
            plaques(p, scroll, view, (4, 370.0), &content.units, |id, _| entries::of_good(content, Good::Companion(id)))
        }
    }
}

/// `shape` is the number of columns and the height of a row.
fn grid<T>(
    p: &mut Painter,
    scroll: &mut Scroll,
    view: Rect,
    shape: (usize, f32),
    things: &[T],
    draw: impl Fn(&mut Painter, usize, &T, Rect),
) {
    let ((columns, height), width) = (shape, (view.w - 12.0) / shape.0 as f32);
    scroll.show(p, view, things.len().div_ceil(columns) as f32 * height + 8.0, |p, whole| {
        for (index, thing) in things.iter().enumerate() {
            let place = rect(
                whole.x + (index % columns) as f32 * width,
                whole.y + 4.0 + (index / columns) as f32 * height,
                width,
                height,
            );
            if p.thorough || place.overlaps(view.inset(-height / 2.0)) {
                draw(p, index, thing, place);
            }
        }
    });
}

fn plaques<I: Id, T>(
    p: &mut Painter,
    scroll: &mut Scroll,
    view: Rect,
    shape: (usize, f32),
    table: &crate::content::id::Table<I, T>,
    entry: impl Fn(I, &T) -> Entry,
) {
    let rows: Vec<(I, &T)> = table.iter().collect();
    grid(p, scroll, view, shape, &rows, |p, _, &(id, def), place| {
        p.plaque(
            &format!("entry.{}", p.content.name(id).to_lowercase()),
            &entry(id, def),
            place.inset(7.0),
            Role::Label,
        );
    });
}

fn enemy(content: &Content, def: &EnemyDef) -> Entry {
    let mut text = Prose::from(def.about.as_str());
    text.gap("\n").mark(&format!("{} health", ranged(def.health.least.into(), def.health.most.into())), Tone::Quiet);
    if def.armour > 0 {
        text.mark(&format!(", {} Armour", def.armour), Tone::Quiet);
    }
    let innate = |status: &Innate| {
        Section::new(&content.statuses[status.key].title, content.status_text(status.key, Some(status.value.into())))
    };
    let phases = def.phases.iter().map(|phase| {
        let mut moves = Prose::default();
        for (index, step) in phase.opening.iter().chain(&phase.moves).enumerate() {
            moves
                .gap("\n")
                .mark(&step.name, Tone::Keyword)
                .mark(if index < phase.opening.len() { " (once)" } else { "" }, Tone::Quiet);
            let effects = content.effects_text(&step.effects, Aim::Enemy, None).to_string();
            moves.say(&format!(": {}", if effects.is_empty() { "Nothing." } else { &effects }));
        }
        let title = if phase.below >= 100 { "Moves".to_owned() } else { format!("From {}% health", phase.below) };
        Section::new(title, moves).footer(match phase.order {
            Order::Cycle => "In this order",
            Order::Staggered => "In this order, from a random start",
            Order::Random => "At random, never twice running",
        })
    });
    Entry {
        notes: phases.chain(def.statuses.iter().map(innate)).collect(),
        ..entries::plain(content, &def.name, "", text)
    }
}
