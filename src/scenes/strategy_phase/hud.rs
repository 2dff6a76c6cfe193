//! The buttons round the board, and the words for the objective and the deepening night.

use super::controller::Controller;
use super::layout::SkirmishLayout;
use crate::content::Content;
use crate::content::board::Objective;
use crate::content::label::Period;
use crate::content::text::message::say;
use crate::rules::combat::Combat;
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};
use crate::scenes::action::{Action, Panel, Question};
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::{boards, counts, fight_controls, lantern};
use crate::scenes::{Pace, Painter, View};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::{Button, Emphasis, Section, Tip};

pub fn title(content: &Content, skirmish: &Skirmish, shown: &Combat) -> String {
    let leader = shown.fighters().iter().find(|fighter| fighter.leader).map(|leader| leader.name(content));
    say!(
        content,
        "skirmish-turn",
        objective = boards::objective(content, skirmish.board(), leader),
        turn = shown.turn()
    )
}

/// How the board is won, in full.
pub fn objective_note(content: &Content, skirmish: &Skirmish) -> String {
    let (board, left) = (skirmish.ground(content), skirmish.combat.reinforcements_left(content));
    let how = match board.objective {
        Objective::Rout => content.words("skirmish-win-once").to_owned(),
        Objective::Leader => content.words("skirmish-win-when-crowned").to_owned(),
        Objective::Survive => say!(content, "skirmish-win-if", turns = board.turns),
        Objective::Reach => content.words("skirmish-win-when-hero").to_owned(),
        Objective::Kindle => content.words("skirmish-win-when").to_owned(),
    };
    let rout = match (left, board.objective) {
        (0, Objective::Rout) => None,
        (0, _) => Some(content.words("skirmish-defeating-every").to_owned()),
        (count, _) => Some(say!(content, "skirmish-reinforcement-still", count = count)),
    };
    let how = rout.into_iter().fold(how, |how, more| how + " " + &more);
    say!(content, "skirmish-run-ends", board = boards::name(content, skirmish.board()), how = how)
}

/// A dark ground for whatever a phone has beside its board.
pub fn surround(p: &mut Painter, layout: &SkirmishLayout) {
    if p.layout.is_phone() {
        let (bounds, window) = (p.bounds.inset(-2.0), layout.window);
        let beside = Rect { x: window.right(), w: bounds.right() - window.right(), ..bounds };
        for area in [bounds.between(window.bottom(), bounds.bottom()), beside] {
            p.fill(area, 0.0, p.theme.ink);
        }
        p.edge(window.inset(-1.5), 0.0, 1.5, p.theme.panel_edge);
    }
}

pub fn describe(
    p: &mut Painter,
    view: View,
    (skirmish, playback): (&Skirmish, &Playback),
    controller: &Controller,
    layout: &SkirmishLayout,
    armed: bool,
) {
    let (content, combat, places, waiting) =
        (p.content, playback.shown(), layout.controls, playback.pace() == Pace::Blocking);
    let when_free = |role| if waiting { Role::Solid } else { role };
    let wait = controller.selected().map_or(Role::Refuse(content.words("skirmish-select-unit-first").into()), |who| {
        view.role(Command::Order(Order::Wait(who)))
    });
    let next = skirmish
        .ready()
        .next()
        .map_or(Role::Refuse(content.words("skirmish-every-unit-acted").into()), |_| Role::Act(Action::NextUnit));
    let orders = [
        (
            Button::secondary("next_unit", content.words("skirmish-next")),
            next,
            Shortcut::NextUnit,
            content.words("skirmish-next-unit"),
            content.words("skirmish-selects-next"),
        ),
        (
            Button::secondary("wait", content.words("skirmish-wait")),
            wait,
            Shortcut::Wait,
            content.words("skirmish-wait"),
            content.words("skirmish-selected-unit"),
        ),
        (
            Button::switch("danger", content.words("skirmish-danger"), controller.shows_danger()),
            Role::Act(Action::ToggleDanger),
            Shortcut::Danger,
            content.words("skirmish-danger"),
            content.words("skirmish-shows-every"),
        ),
    ];
    let mut row = Space::new(layout.orders, p.theme.gap.0 / 2.0);
    let share = (row.width() - 2.0 * row.gap) / orders.iter().map(|order| p.button_width(order.0)).sum::<f32>();
    for (button, role, shortcut, title, about) in orders {
        let (area, title) = (row.left(p.button_width(button) * share), p.with_press(title, shortcut));
        p.button(button.shortcut(shortcut).small(), area, when_free(role));
        p.explain(|area| Tip::simple(area, title, about));
    }
    if !waiting {
        ability(p, view, skirmish, controller, layout.ability);
    }
    fight_controls::energy(p, combat, places.energy);
    lantern::flare_button(p, view, combat, places.flare, armed, waiting);
    let end_turn = match skirmish.with_work(content).next() {
        Some(_) => view.role_if(view.check(Command::EndTurn), Action::Open(Panel::Confirm(Question::EndTurn))),
        None => view.role(Command::EndTurn),
    };
    fight_controls::end_turn(p, places.end_turn, Emphasis::Primary, when_free(end_turn));
    fight_controls::undo(p, view, places.undo);
    fight_controls::piles(p, combat, layout.hand.piles);
    night(p, skirmish, combat, places.night);
    let zooms = [
        ("zoom.in", "+", content.words("skirmish-zoom"), Shortcut::ZoomIn, 1),
        ("zoom.out", "−", content.words("skirmish-zoom-out"), Shortcut::ZoomOut, -1),
    ];
    for ((id, label, name, shortcut, steps), area) in zooms.into_iter().zip(layout.zoom) {
        p.button(Button::secondary(id, label).shortcut(shortcut), area, Role::Act(Action::Zoom(steps)));
        p.speak(|| name.to_owned());
    }
}

fn night(p: &mut Painter, skirmish: &Skirmish, combat: &Combat, area: Rect) {
    let Some(nightfall) = skirmish.nightfall(p.content) else { return };
    let strength = p.content.tuning.night_strength;
    let deepened = say!(p, "skirmish-night-deepens", strength = strength);
    let about = say!(p, "skirmish-from-turn", nightfall = nightfall, strength = strength);
    fight_controls::night(p, area, nightfall.saturating_sub(combat.turn()), deepened, about);
}

/// The selected unit's ability, if it has one.
fn ability(p: &mut Painter, view: View, skirmish: &Skirmish, controller: &Controller, area: Rect) {
    let (content, combat) = (p.content, &skirmish.combat);
    let Some((who, ability)) = controller.selected().and_then(|who| Some((who, combat.ability(content, who)?))) else {
        return;
    };
    let role = view.role_if(skirmish.ability_targets(content, who).map(drop), Action::Ability);
    let (title, device) = (p.with_press(&ability.name, Shortcut::Ability), p.attention.device.word());
    p.button(
        Button::switch("ability", &ability.name, controller.ability_user().is_some()).shortcut(Shortcut::Ability),
        area,
        role,
    );
    p.explain(|area| {
        let mut section = Section::new(title, content.ability_text(ability));
        section.footer.push(say!(content, "how-to-use-ability", device = device));
        section
            .footer
            .extend(combat.ability_uses(content, who).map(|left| counts::uses(content, left, Period::Fight).line));
        Tip::above(area, vec![section])
    });
}
