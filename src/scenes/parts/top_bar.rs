//! The bar along the top of a run: the hero, health, gold, Flame, the place, and buttons for its panels.

use super::lantern;
use crate::content::lantern::Brightness;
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

    let flame = notes.flame.unwrap_or(party.flame);
    let text = format!("{flame} {}", lantern::level_name(Brightness::of(flame)));
    let (area, style) = (rect(x - 6.0, bar.y, 40.0 + p.large().width(&text), HEIGHT), p.large());
    lantern::gauge(p, Rect::square(point(x + 11.0, y), 42.0), flame);
    p.text(
        &text,
        point(x + 32.0, y),
        if Brightness::of(flame) <= Brightness::Low { style.coloured(theme.loss) } else { style },
    );
    p.label("bar.flame", area, text);
    let content = p.content;
    p.explain(|area| Tip::above(area, lantern::sections(content, flame, run.combat())));
    x = area.right() + 12.0;

    let deck = format!("Deck {}", party.cards(p.content).count());
    let buttons = [
        Some(("bar.menu", "Menu", "menu", Panel::Pause, None)),
        Some(("bar.deck", deck.as_str(), "deck", Panel::Deck, Some('d'))),
        Some(("bar.company", "Company", "companion", Panel::Company, Some('c'))),
        (run.phase != Phase::Map).then_some(("bar.map", "Map", "map", Panel::Map, Some('m'))),
        run.combat().map(|_| ("bar.log", "Log", "log", Panel::Log, Some('l'))),
    ];
    let mut right = bar.right() - 8.0;
    for (id, label, icon, panel, key) in buttons.into_iter().flatten() {
        let width = p.body().width(label) + 44.0;
        right -= width;
        let button = Button::new(id, label, Emphasis::Bare).icon(icon);
        p.button(button, rect(right, bar.y + 5.0, width, HEIGHT - 10.0), Role::Act(Action::Open(panel)))
            .key(key.map(Key::Char));
        if panel == Panel::Company && party.company(content).any(|member| member.perks_open(content).next().is_some()) {
            let at = point(right + 6.0, bar.y + 14.0);
            p.glow(at, 26.0, theme.gold.faded(0.7 + 0.3 * (p.time * 4.0).sin()));
            p.icon("rank", at, 22.0);
        }
    }

    let title = notes.title.clone().unwrap_or_else(|| format!("{} · Floor {}", act_name(p, run), run.floor()));
    let room = rect(x, bar.y, right - x - 8.0, HEIGHT);
    let style = p.body().centred().coloured(theme.grey).fitted(&title, room.w);
    let area = Rect::around(bar.centre(), style.width(&title), HEIGHT).kept_inside(room);
    p.text(&title, area.centre(), style);
    p.label("bar.place", area, &title);
    notes.about.iter().for_each(|about| p.explain(|area| Tip::simple(area, &title, about.as_str())));
}
