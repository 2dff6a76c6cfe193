//! What both kinds of fight have round the hand: energy, the piles and Undo.

use crate::content::effect::Pile;
use crate::content::theme::Colour;
use crate::rules::combat::Combat;
use crate::scenes::action::{Action, Panel};
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::input::Key;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Section, Tip};

pub fn energy(p: &mut Painter, combat: &Combat, centre: Point, side: f32) {
    let (content, income) = (p.content, combat.income(p.content));
    let (area, text) = (Rect::square(centre, side), format!("{}/{}", combat.energy, income.total()));
    if combat.energy > 0 {
        super::ambience::flicker(p, centre, side * 0.85);
    }
    p.dimmed(combat.energy == 0, |p| p.ornament("energy", area, Colour::WHITE));
    p.text(&text, centre, Style { size: side * 0.27, ..p.heading() }.coloured(p.theme.ink).fitted(&text, side * 0.56));
    p.label("energy", area.inset(side * 0.1), text);
    p.explain(|area| {
        let section = Section::new("Energy", "Pays for cards. What you do not spend is lost when your turn ends.")
            .footer(format!("Energy each turn: {}", income.working(content, "")))
            .footer(format!("Cards each turn: {}", combat.deal(content).working(content, "")));
        Tip::above(area, vec![section])
    });
}

/// `scale` 1 has its name beneath it.
pub fn pile(p: &mut Painter, combat: &Combat, pile: Pile, centre: Point, scale: f32) {
    let (name, about) = match pile {
        Pile::Draw => ("Draw", "The cards that you have yet to draw."),
        Pile::Discard => ("Discard", "These become the draw pile when that runs out."),
        Pile::Exhaust | Pile::Hand => ("Exhaust", "These are gone until the fight ends."),
    };
    let (id, count) = (format!("pile.{}", name.to_lowercase()), combat.piles.pile(pile).len());
    let area = Rect::around(centre, 52.0 * scale, 66.0 * scale);
    if p.is_hot(&id) {
        p.glow(centre, 60.0 * scale, p.theme.gold.faded(0.7));
    }
    p.ornament(&id.replace('.', "_"), area, Colour::WHITE);
    p.outlined(&count.to_string(), centre, p.large().bold().centred().coloured(Colour::WHITE));
    if scale >= 1.0 {
        let label = Rect::around(area.at(0.5, 1.0) + point(0.0, 12.0), p.small().width(name) + 14.0, 20.0);
        p.fill(label, 10.0, p.theme.ink.faded(0.85));
        p.text(name, label.centre(), p.small().centred().coloured(p.theme.grey));
    }
    p.widget(id, area, Role::Act(Action::Open(Panel::Pile(pile)))).text(count.to_string());
    p.explain(|area| {
        Tip::above(area, vec![Section::new(format!("{name} pile"), about).footer("Click to look through it")])
    });
}

pub fn undo(p: &mut Painter, view: View, area: Rect) {
    p.button(Button::secondary("undo", "Undo").icon("undo"), area, view.role_if(view.undo, Action::Undo))
        .key(Key::Char('z'));
    p.explain(|area| Tip::simple(area, "Undo (Z)", "Takes back a move, as far as your last draw or roll."));
}
