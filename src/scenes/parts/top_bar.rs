//! The bar along the top of a run: the hero, health, gold, Flame, the place, and buttons for its panels.

use super::chrome::Chrome;
use super::lantern;
use crate::content::Content;
use crate::content::lantern::Brightness;
use crate::content::text::message::say;
use crate::rules::run::{Phase, Run};
use crate::scenes::action::{Action, Panel};
use crate::scenes::{BarNotes, Painter};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::{Rect, point};
use crate::ui::space::Space;
use crate::ui::stage::Layout;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Emphasis, Tip};

pub fn act_name(content: &Content, run: &Run) -> String {
    let numeral =
        ["I", "II", "III", "IV", "V"].get(run.act_number() - 1).map_or(run.act_number().to_string(), |&n| n.into());
    say!(content, "bar-act", numeral = numeral, act = content.acts[run.act].name)
}

/// With `kept_clear`, so much is left for other buttons than its own.
pub fn describe(p: &mut Painter, run: &Run, notes: &BarNotes, kept_clear: Option<f32>) {
    let (content, theme, Chrome { bar, belt, byline, .. }) = (p.content, p.theme, Chrome::of(p));
    let band = p.bounds.between(p.bounds.y, byline.unwrap_or(bar).bottom() + p.layout.pick(0.0, 2.0, 0.0));
    p.fill(band.padded(-1.0, 0.0), 0.0, theme.ink);
    p.fill(band.between(band.bottom(), band.bottom() + 1.5), 0.0, theme.panel_edge);
    p.widget("", band, Role::Solid);
    if p.layout == Layout::Sideways {
        p.fill(
            Rect { x: band.x, w: belt.right() - band.x, ..band.between(belt.y + 1.5, p.bounds.bottom()) },
            0.0,
            theme.ink.faded(0.7),
        );
    }
    let mut row = Space::new(bar.padded(theme.gap.0 * p.sized(1.0, 0.5), 0.0), 0.0);
    match kept_clear {
        Some(width) => _ = row.right(width),
        None => buttons(p, run, &mut row),
    }
    row.gap = theme.gap.0 * p.layout.pick(1.8, 0.6, 1.4);
    let mut line = byline.map(|line| p.space(line.padded(theme.gap.0, 0.0)));
    let (name, style) =
        (&content.heroes[run.party.hero].name, p.sized(p.large(), p.small()).bold().coloured(theme.gold));
    let style = style.fitted(name, p.sized(150.0, 80.0));
    let area = line.as_mut().unwrap_or(&mut row).left(style.width(name).ceil() + p.layout.pick(8.0, 0.0, 2.0));
    p.caption(name, area, style.right());
    p.label("bar.hero", area, name);
    figures(p, run, notes, &mut row);
    let title = notes
        .title
        .clone()
        .unwrap_or_else(|| say!(content, "bar-floor", place = act_name(content, run), floor = run.floor()));
    let (room, style) = (line.unwrap_or(row).rest, p.sized(p.aside(), p.small().coloured(theme.grey)).centred());
    let centre = if line.is_some() { room.at(1.0, 0.5) } else { bar.centre() };
    let area = Rect::around(centre, style.width(&title).ceil().min(room.w), room.h).kept_inside(room);
    p.excerpt(&title.as_str().into(), area, style);
    p.label("bar.place", area, &title).voice(Voice::Heading);
    p.explain(|area| Tip::simple(area, &title, notes.about.as_deref().unwrap_or(name)));
}

/// Health, gold and Flame, as large as `row` has room for.
fn figures(p: &mut Painter, run: &Run, notes: &BarNotes, row: &mut Space) {
    let (content, theme, party) = (p.content, p.theme, &run.party);
    let (hp, flame) = (notes.hp.unwrap_or(party.hp), notes.flame.unwrap_or(party.flame));
    let level = Brightness::of(flame);
    let texts = [
        format!("{hp} / {}", party.max_hp),
        party.gold.to_string(),
        format!("{flame} {}", lantern::level_name(content, level)),
    ];
    let briefs = [format!("{hp}/{}", party.max_hp), party.gold.to_string(), flame.to_string()];
    let (icon, style) = (theme.icon.0 * p.sized(1.2, 0.95), p.sized(p.large(), p.body()));
    let room = row.width() * p.layout.pick(1.0, 1.0, 0.55) - 3.0 * (icon + row.gap) + row.gap;
    let shown = if style.width(&texts.concat()) <= room { &texts } else { &briefs };
    let style = style.fitted(&shown.concat(), room);
    let mut figure = |p: &mut Painter, id: &str, index: usize, style: Style| {
        let area = row.left(icon + style.width(&shown[index]));
        p.text(&shown[index], area.at(0.0, 0.5) + point(icon, 0.0), style);
        p.label(id, area, &texts[index]);
        area.at(0.0, 0.5) + point(icon * 0.42, 0.0)
    };
    let at = figure(p, "bar.hp", 0, style);
    p.icon("heart", at, icon * 0.82);
    p.speak(|| say!(content, "cast-health", hp = hp, most = party.max_hp));
    p.explain(|area| Tip::simple(area, content.words("word-health"), content.words("bar-bar-battles")));
    let at = figure(p, "bar.gold", 1, style);
    p.icon("gold", at, icon * 0.82);
    p.speak(|| say!(content, "offer-gold", gold = party.gold));
    p.explain(|area| Tip::simple(area, content.words("word-gold"), content.words("bar-won-fights")));
    let at = figure(p, "bar.flame", 2, if level <= Brightness::Low { style.coloured(theme.loss) } else { style });
    lantern::gauge(p, Rect::square(at, icon * 1.25), flame);
    p.speak(|| say!(content, "bar-flame", level = texts[2]));
    p.explain(|area| Tip::above(area, lantern::sections(content, flame, run.combat())));
}

/// From the right of `row`. A phone shows only their icons.
fn buttons(p: &mut Painter, run: &Run, row: &mut Space) {
    let (content, party) = (p.content, &run.party);
    let count = party.cards(content).count();
    let deck = say!(content, "bar-deck", count = count);
    let buttons = [
        Some(("bar.menu", content.words("word-menu"), "menu", Panel::Pause, Shortcut::Menu)),
        Some(("bar.deck", deck.as_str(), "deck", Panel::Deck, Shortcut::Deck)),
        Some(("bar.company", content.words("word-company"), "companion", Panel::Company, Shortcut::Company)),
        (run.phase != Phase::Map).then_some(("bar.map", content.words("bar-map"), "map", Panel::Map, Shortcut::Map)),
        run.combat().map(|_| ("bar.log", content.words("bar-log"), "log", Panel::Log, Shortcut::Log)),
    ];
    for (id, label, icon, panel, shortcut) in buttons.into_iter().flatten() {
        let button =
            Button::new(id, label, Emphasis::Bare).icon(icon).shortcut(shortcut).brief_if(p.layout.is_phone(), "");
        let area = row.right(p.sized(p.button_width(button) - 2.0, p.theme.target.0));
        let area = area.middle(area.w, p.theme.target.0);
        p.button(button, area, Role::Act(Action::Open(panel)));
        if p.layout.is_phone() {
            p.explain(|area| Tip::simple(area, label, ""));
            if panel == Panel::Deck {
                p.outlined(&count.to_string(), area.at(0.9, 0.74), p.least().bold().right());
            }
        }
        if panel == Panel::Company && party.company(content).any(|member| member.perks_open(content).next().is_some()) {
            let at = area.corner() + point(6.0, 10.0);
            p.speak(|| content.words("bar-company-perk").to_owned());
            p.glow(at, 26.0, p.theme.gold.faded(0.7 + 0.3 * (p.time * 4.0).sin()));
            p.icon("rank", at, p.theme.icon.0 * 0.8);
        }
    }
}
