//! What both kinds of fight have round the hand: energy, the piles, Undo, and the limits of a turn and of the night.

use crate::content::effect::{Rule, Stat};
use crate::content::prose::counted;
use crate::content::scenario::{HAND_LIMIT, MOST_HAND};
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Pile, Side, Who};
use crate::rules::refusal::Refusal;
use crate::scenes::action::{Action, Panel};
use crate::scenes::{Painter, View};
use crate::ui::frame::Role;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::input::Key;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Section, Tip};

/// How many cards before the turn's limit the count is shown.
const FEW_CARDS: u16 = 10;

pub fn energy(p: &mut Painter, combat: &Combat, centre: Point, side: f32) {
    let (content, income) = (p.content, combat.income(p.content));
    let (area, text) = (Rect::square(centre, side), format!("{}/{}", combat.energy(), income.total()));
    if combat.energy() > 0 {
        super::ambience::flicker(p, centre, side * 0.85);
    }
    p.dimmed(combat.energy() == 0, |p| p.ornament("energy", area, Colour::WHITE));
    p.text(&text, centre, Style { size: side * 0.27, ..p.heading() }.coloured(p.theme.ink).fitted(&text, side * 0.56));
    p.label("energy", area.inset(side * 0.1), text);
    p.explain(|area| {
        let about = match combat.switch(content, Who::HERO, Rule::KeepEnergy) {
            Some(keeper) => format!("Pays for cards. {} keeps what you do not spend.", keeper.name(content)),
            None => "Pays for cards. What you do not spend is lost when your turn ends.".to_owned(),
        };
        let section = Section::new("Energy", about)
            .footer(format!("Energy each turn: {}", income.working(content, "")))
            .footer(format!("Cards each turn: {}", combat.deal(content).working(content, "")));
        let hand = combat.modified(content, HAND_LIMIT as i32, Stat::HandSize, Who::HERO);
        let limit = format!("Hand size: {}, and always 1 to {MOST_HAND}", hand.working(content, ""));
        Tip::above(area, vec![if hand.is_plain() { section } else { section.footer(limit) }])
    });
    cards_left(p, combat, area.at(0.5, 0.0) - point(0.0, 10.0));
}

/// Counts down the cards that the turn still allows, once they are few.
fn cards_left(p: &mut Painter, combat: &Combat, centre: Point) {
    let (content, (most, by)) = (p.content, combat.card_limit(p.content));
    let left = most.saturating_sub(combat.cards_played());
    if left <= FEW_CARDS && combat.acting() == Side::Player {
        let text = format!("{} left this turn", counted(left, "card"));
        let area =
            p.pill(&text, centre, p.small().bold().coloured(if left == 0 { p.theme.loss } else { p.theme.gold }));
        p.label("cards_left", area, text);
        p.explain(|area| Tip::simple(area, "Card limit", Refusal::CardLimit { most, by }.reason(content)));
    }
}

/// A moon that counts the turns that are `left` until nightfall, and a warning once it is near.
pub fn night(p: &mut Painter, area: Rect, left: u16, deepened: String, about: String) {
    let warning = if left == 0 { deepened } else { format!("Night deepens in {}", counted(left, "turn")) };
    p.icon("moon", area.centre(), area.w);
    if left > 0 {
        p.outlined(&left.to_string(), area.at(1.0, 0.85), p.body().bold().right().coloured(Colour::WHITE));
    }
    p.label("night", area, &warning);
    p.explain(|area| Tip::simple(area, if left == 0 { "Night has deepened" } else { &warning }, about));
    if left <= 2 {
        p.pill(&warning, point(p.bounds.centre().x, area.y + 10.0), p.small().bold().coloured(p.theme.loss));
    }
}

/// `scale` 1 has its name beneath it.
pub fn pile(p: &mut Painter, combat: &Combat, pile: Pile, centre: Point, scale: f32) {
    let content = p.content;
    let (name, about) = match pile {
        Pile::Draw => ("Draw", "The cards that you have yet to draw."),
        Pile::Discard => ("Discard", "These become the draw pile when that runs out."),
        Pile::Exhaust => ("Exhaust", "These are gone until the fight ends."),
    };
    let (id, count) = (format!("pile.{}", name.to_lowercase()), combat.piles().pile(pile).len());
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
        let mut section = Section::new(format!("{name} pile"), about);
        let top = combat.piles().top().last().filter(|_| pile == Pile::Draw);
        section.footer.extend(top.map(|copy| format!("On top: {}", content.card_name(copy.card))));
        Tip::above(area, vec![section.footer("Click to look through it")])
    });
}

pub fn undo(p: &mut Painter, view: View, area: Rect) {
    p.button(Button::secondary("undo", "Undo").icon("undo"), area, view.role_if(view.undo, Action::Undo))
        .key(Key::Char('z'));
    p.explain(|area| Tip::simple(area, "Undo (Z)", "Takes back a move, as far as your last draw or roll."));
}
