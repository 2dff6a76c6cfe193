//! The bar along the top of a run: the hero, health, gold, the place, and buttons for the map, deck, log and menu.

use crate::rules::run::{Phase, Run};
use crate::scenes::action::{Action, Panel};
use crate::scenes::{BarNotes, Painter};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::widgets::{Button, Emphasis, Tip};

pub const HEIGHT: f32 = 48.0;

pub fn act_name(p: &Painter, run: &Run) -> String {
    let numeral =
        ["I", "II", "III", "IV", "V"].get(run.act_number() - 1).map_or(run.act_number().to_string(), |&n| n.into());
    format!("Act {numeral} · {}", p.content.acts[run.act].name)
}

pub fn describe(p: &mut Painter, run: &Run, notes: &BarNotes) {
    let (theme, party) = (p.theme, &run.party);
    let bar = Rect { h: HEIGHT, ..p.bounds };
    p.fill(bar.inset(-1.0), 0.0, theme.ink);
    p.fill(rect(bar.x, bar.bottom(), bar.w, 1.5), 0.0, theme.panel_edge);
    p.widget("", bar, Role::Solid);

    let (y, name) = (bar.centre().y, &p.content.heroes[party.hero].name);
    let style = p.large().bold().coloured(theme.gold).fitted(name, 150.0);
    p.text(name, point(bar.x + 18.0, y), style);
    p.label("bar.hero", rect(bar.x + 18.0, bar.y, style.width(name), HEIGHT), name);
    let mut x = bar.x + style.width(name) + 38.0;
    let health = format!("{} / {}", notes.hp.unwrap_or(party.hp), party.max_hp);
    for (id, icon, text, title, about) in [
        ("bar.hp", "heart", health, "Health", "One bar for battles, skirmishes and events alike. The run ends at 0."),
        ("bar.gold", "gold", party.gold.to_string(), "Gold", "Won in fights, and spent in shops and events."),
    ] {
        let width = 34.0 + p.large().width(&text);
        p.icon(icon, point(x + 13.0, y), 27.0);
        p.text(&text, point(x + 34.0, y), p.large());
        p.label(id, rect(x, bar.y, width, HEIGHT), text);
        p.explain(|area| Tip::simple(area, title, about));
        x += width + 22.0;
    }

    let deck = format!("Deck {}", party.cards(p.content).count());
    let buttons = [
        Some(("bar.menu", "Menu", "menu", Panel::Pause, None)),
        Some(("bar.deck", deck.as_str(), "deck", Panel::Deck, Some('d'))),
        (run.phase != Phase::Map).then_some(("bar.map", "Map", "map", Panel::Map, Some('m'))),
        run.combat().map(|_| ("bar.log", "Log", "log", Panel::Log, Some('l'))),
    ];
    let mut right = bar.right() - 8.0;
    for (id, label, icon, panel, key) in buttons.into_iter().flatten() {
        let width = p.body().width(label) + 50.0;
        right -= width;
        let button = Button::new(id, label, Emphasis::Bare).icon(icon);
        p.button(button, rect(right, bar.y + 5.0, width, HEIGHT - 10.0), Role::Act(Action::Open(panel)))
            .key(key.map(Key::Char));
    }

    let title = notes.title.clone().unwrap_or_else(|| format!("{} · Floor {}", act_name(p, run), run.floor()));
    let room = rect(x, bar.y, right - x - 8.0, HEIGHT);
    let style = p.large().centred().coloured(theme.grey).fitted(&title, room.w);
    let area = Rect::around(bar.centre(), style.width(&title), HEIGHT).kept_inside(room);
    p.text(&title, area.centre(), style);
    p.label("bar.place", area, title);
}
