//! The pause menu, with the controls.

use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::action::{Action, Destination, Panel, Question};
use crate::scenes::view::RunKind;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::stage::STAGE;
use crate::ui::widgets::Button;

pub fn describe(p: &mut Painter, run: &Run, kind: RunKind) {
    p.cover(0.7);
    let area = Rect::around(STAGE.centre(), 760.0, 420.0);
    p.titled_panel(area, "Menu");
    let abandon = Action::Open(Panel::Confirm(Question::Abandon));
    let buttons = [
        (Button::primary("pause.resume", "Resume"), Action::Close),
        (Button::secondary("pause.settings", "Settings"), Action::Open(Panel::Settings)),
        (Button::secondary("pause.menu", "Main Menu"), Action::Go(Destination::Menu)),
        (Button::secondary("pause.abandon", "Abandon Run"), abandon),
    ];
    // A preview is no run, so there is nothing to abandon.
    let offered = buttons.into_iter().filter(|(_, action)| kind != RunKind::Preview || *action != abandon);
    for (index, (button, action)) in offered.enumerate() {
        p.button(
            button,
            Rect::around(area.corner() + point(160.0, 124.0 + 62.0 * index as f32), 240.0, 52.0),
            Role::Act(action),
        );
    }
    p.suggest("pause.resume");
    let seed = format!("Seed {}", run.seed);
    let at = area.corner() + point(160.0, 366.0);
    p.text(&seed, at, p.body().centred().coloured(p.theme.grey));
    p.label("pause.seed", Rect::around(at, 240.0, 24.0), seed);
    if kind != RunKind::Own {
        p.text("Nothing here is saved", at + point(0.0, 22.0), p.small().centred().coloured(p.theme.grey));
    }

    let well = Rect { x: area.x + 310.0, y: area.y + 94.0, w: 416.0, h: 292.0 };
    p.well(well);
    let controls = [
        ("Drag, or click twice", "Play a card on a target"),
        ("Right-click, Esc", "Put back, or cancel"),
        ("1 to 0, then Enter", "Play a card"),
        ("Arrows, Tab", "Move the focus"),
        ("F, Z, E", "Flare, undo, end the turn"),
        ("D, M, L", "Deck, map, log"),
        ("C", "Company and perks"),
        ("N, W, T", "Next unit, wait, danger"),
        ("Drag, wheel", "Pan and zoom a board"),
    ];
    for (index, (keys, effect)) in controls.into_iter().enumerate() {
        let at = well.corner() + point(184.0, 26.0 + 30.0 * index as f32);
        p.text(keys, at, p.body().bold().right().coloured(p.theme.gold).fitted(keys, 176.0));
        p.text(effect, at + point(16.0, 0.0), p.body().fitted(effect, 208.0));
    }
}
