//! The buttons round the board, and the words for the objective and the deepening night.

use super::camera::FOOT;
use super::controller::Controller;
use crate::content::Content;
use crate::content::board::Objective;
use crate::content::label::Period;
use crate::content::prose::counted;
use crate::rules::combat::{Combat, Pile};
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};
use crate::scenes::action::{Action, Panel, Question};
use crate::scenes::parts::hand::HandLayout;
use crate::scenes::parts::playback::Playback;
use crate::scenes::parts::{boards, counts, fight_controls, lantern, top_bar};
use crate::scenes::{Pace, Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::widgets::{Button, CARD, Emphasis, Section, Tip};

pub fn title(content: &Content, skirmish: &Skirmish, shown: &Combat) -> String {
    let leader = shown.fighters().iter().find(|fighter| fighter.leader).map(|leader| leader.name(content));
    format!("{} · Turn {}", boards::objective(content, skirmish.board(), leader), shown.turn())
}

/// How the board is won, in full.
pub fn objective_note(content: &Content, skirmish: &Skirmish) -> String {
    let (board, left) = (skirmish.ground(content), skirmish.combat.reinforcements_left(content));
    let how = match board.objective {
        Objective::Rout => "You win once no foe is left.".to_owned(),
        Objective::Leader => "You win when the crowned foe falls.".to_owned(),
        Objective::Survive => format!("You win if the hero still stands as turn {} ends.", board.turns),
        Objective::Reach => "You win when the hero ends a move on a goal.".to_owned(),
        Objective::Kindle => "You win when all the braziers burn at once. A unit lights one from beside it.".to_owned(),
    };
    let rout = match (left, board.objective) {
        (0, Objective::Rout) => String::new(),
        (0, _) => " Defeating every foe wins too.".to_owned(),
        _ => {
            format!(" {} still to come, so clearing the board does not yet win.", counted(left as i64, "reinforcement"))
        }
    };
    format!("{}. {how}{rout} The run ends if the hero falls.", boards::name(content, skirmish.board()))
}

/// Returns where the hand goes.
pub fn describe(
    p: &mut Painter,
    view: View,
    skirmish: &Skirmish,
    playback: &Playback,
    controller: &Controller,
    armed: bool,
) -> HandLayout {
    let (bounds, combat) = (p.bounds, playback.shown());
    let (right, bottom) = (bounds.right(), bounds.bottom());
    let when_free = |role| if playback.pace() == Pace::Blocking { Role::Solid } else { role };

    let end_turn = match skirmish.with_work(p.content).next() {
        Some(_) => view.role_if(view.check(Command::EndTurn), Action::Open(Panel::Confirm(Question::EndTurn))),
        None => view.role(Command::EndTurn),
    };
    p.button(
        Button::primary("end_turn", "End Turn"),
        rect(right - 156.0, bottom - 76.0, 148.0, 64.0),
        when_free(end_turn),
    )
    .key(Key::Char('e'));
    let small = |index: f32| rect(right - 252.0 + 82.0 * index, bottom - 124.0, 79.0, 38.0);
    fight_controls::undo(p, view, rect(right - 348.0, bottom - 124.0, 93.0, 38.0));
    let wait = controller
        .selected()
        .map_or(Role::Refuse("Select a unit first.".into()), |who| view.role(Command::Order(Order::Wait(who))));
    let next =
        skirmish.ready().next().map_or(Role::Refuse("Every unit has acted.".into()), |_| Role::Act(Action::NextUnit));
    let danger = Button::new(
        "danger",
        "Danger",
        if controller.shows_danger() { Emphasis::Primary } else { Emphasis::Secondary },
    );
    let buttons = [
        (
            Button::secondary("next_unit", "Next"),
            next,
            'n',
            "Next unit (N)",
            "Selects the next unit that has yet to act.",
        ),
        (
            Button::secondary("wait", "Wait"),
            wait,
            'w',
            "Wait (W)",
            "The selected unit stays where it is, and does not attack.",
        ),
        (
            danger,
            Role::Act(Action::ToggleDanger),
            't',
            "Danger (T)",
            "Shows every cell that a foe could strike next turn.",
        ),
    ];
    for (index, (button, role, key, title, about)) in buttons.into_iter().enumerate() {
        p.button(button, small(index as f32), when_free(role)).key(Key::Char(key));
        p.explain(|area| Tip::simple(area, title, about));
    }

    if playback.pace() != Pace::Blocking {
        ability(p, view, skirmish, controller, rect(right - 302.0, bottom - FOOT - 48.0, 232.0, 42.0));
    }

    let column = |y: f32| point(right - 30.0, bounds.y + top_bar::HEIGHT + y);
    night(p, skirmish, combat, Rect::square(column(32.0), 42.0));
    for (id, label, key, steps, y) in [("zoom.in", "+", '+', 1, 96.0), ("zoom.out", "−", '-', -1, 142.0)] {
        p.button(Button::secondary(id, label), Rect::square(column(y), 40.0), Role::Act(Action::Zoom(steps)))
            .key(Key::Char(key));
    }
    let pile = |index: f32| point(right - 30.0, bottom - FOOT - 150.0 + 58.0 * index);
    for (index, which) in [Pile::Draw, Pile::Discard, Pile::Exhaust].into_iter().enumerate() {
        fight_controls::pile(p, combat, which, pile(index as f32), 0.78);
    }
    fight_controls::energy(p, combat, point(bounds.x + 382.0, bottom - 88.0), 80.0);
    let waiting = playback.pace() == Pace::Blocking;
    lantern::flare_button(p, view, combat, rect(bounds.x + 327.0, bottom - 46.0, 110.0, 38.0), armed, waiting);
    let area = rect(bounds.x + 448.0, bottom - FOOT + 14.0, bounds.w - 448.0 - 354.0, CARD.h);
    HandLayout { area, draw_pile: pile(0.0), discard_pile: pile(1.0), exhaust_pile: pile(2.0) }
}

pub fn note_area(bounds: Rect) -> Rect {
    rect(bounds.right() - 348.0, bounds.bottom() - 80.0, 186.0, 72.0)
}

fn night(p: &mut Painter, skirmish: &Skirmish, combat: &Combat, area: Rect) {
    let Some(nightfall) = skirmish.nightfall(p.content) else { return };
    let strength = p.content.tuning.night_strength;
    let deepened = format!("Night deepens: every foe advances, and gains {strength} Strength each round");
    let about =
        format!("From turn {nightfall} on, no foe holds its ground, and each gains {strength} Strength every round.");
    fight_controls::night(p, area, nightfall.saturating_sub(combat.turn()), deepened, about);
}

/// The selected unit's ability, if it has one.
fn ability(p: &mut Painter, view: View, skirmish: &Skirmish, controller: &Controller, area: Rect) {
    let (content, combat) = (p.content, &skirmish.combat);
    let Some((who, ability)) = controller.selected().and_then(|who| Some((who, combat.ability(content, who)?))) else {
        return;
    };
    let role = view.role_if(skirmish.ability_targets(content, who).map(drop), Action::Ability);
    let emphasis = if controller.ability_user().is_some() { Emphasis::Primary } else { Emphasis::Secondary };
    p.button(Button::new("ability", &ability.name, emphasis), area, role).key(Key::Char('a'));
    p.explain(|area| {
        let mut section = Section::new(format!("{} (A)", ability.name), content.ability_text(ability));
        section.footer.push("In place of attacking: click it, then its target".to_owned());
        section.footer.extend(combat.ability_uses(content, who).map(|left| counts::uses(left, Period::Fight).line));
        Tip::above(area, vec![section])
    });
}
