//! What both kinds of fight have round the hand: energy, the piles, Undo, and the limits of a turn and of the night.

use super::chrome::Chrome;
use crate::content::effect::{Rule, Stat};
use crate::content::prose::Prose;
use crate::content::scenario::{HAND_LIMIT, MOST_HAND};
use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::rules::combat::{Combat, Pile, Side, Who};
use crate::rules::refusal::Refusal;
use crate::scenes::action::{Action, Panel};
use crate::scenes::{Painter, View};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Role, Voice};
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::space::Space;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Emphasis, Section, Tip};
use crate::ui::wrap::height;

/// How many cards before the turn's limit the count is shown.
const FEW_CARDS: u16 = 10;

/// Where the controls that every fight has lie.
#[derive(Clone, Copy)]
pub struct Places {
    pub energy: Rect,
    pub flare: Rect,
    pub undo: Rect,
    pub end_turn: Rect,
    pub note: Rect,
    pub night: Rect,
}

impl Places {
    /// An upright phone's, with its piles, cut from the foot of `space`. `open` is all that is under the bar.
    pub fn in_two_rows(p: &Painter, space: &mut Space, open: Rect) -> (Self, [Rect; 3]) {
        let (gap, target) = (p.theme.gap.0, p.theme.target.0);
        let mut block = p.space(space.bottom(2.0 * p.theme.button_height.0 + gap));
        let [upper, lower] = p.space(block.left(4.0 * target + gap)).stack();
        let (mut upper, [note, end_turn]) = (p.space(upper), block.stack());
        let [draw, discard, exhaust, undo] = Space::new(lower, gap / 3.0).split();
        let (energy, night) = (upper.left(upper.rest.h), open.inset(gap).placed((target, target), 1.0, 0.0));
        (Self { energy, flare: upper.rest, undo, end_turn, note, night }, [draw, discard, exhaust])
    }
}

pub fn energy(p: &mut Painter, combat: &Combat, area: Rect) {
    let (centre, side) = (area.centre(), area.w.min(area.h) * p.sized(1.0, 1.2));
    let (content, income) = (p.content, combat.income(p.content));
    let (area, text) = (Rect::square(centre, side), format!("{}/{}", combat.energy(), income.total()));
    if combat.energy() > 0 {
        super::ambience::flicker(p, centre, side * 0.85);
    }
    p.dimmed(combat.energy() == 0, |p| p.ornament("energy", area, Colour::WHITE));
    p.text(
        &text,
        centre,
        Style { size: (side * 0.27).max(p.body().size).round(), ..p.heading() }
            .coloured(p.theme.ink)
            .fitted(&text, side * 0.56),
    );
    p.label("energy", area.inset(side * 0.1), text);
    p.speak(|| say!(content, "fight-of-energy", left = combat.energy(), income = income.total()));
    p.explain(|area| {
        let about = match combat.switch(content, Who::HERO, Rule::KeepEnergy) {
            Some(keeper) => say!(content, "fight-pays-cards-keeps", name = keeper.name(content)),
            None => content.words("fight-pays-cards").to_owned(),
        };
        let section = Section::new(content.words("fight-energy"), about)
            .footer(say!(content, "fight-energy-each-turn", sum = income.working(content, "")))
            .footer(say!(content, "fight-cards-each-turn", sum = combat.deal(content).working(content, "")));
        let hand = combat.modified(content, HAND_LIMIT as i32, Stat::HandSize, Who::HERO);
        let limit = say!(content, "fight-hand-size-always", sum = hand.working(content, ""), most_hand = MOST_HAND);
        Tip::above(area, vec![if hand.is_plain() { section } else { section.footer(limit) }])
    });
    cards_left(p, combat, area.at(0.5, 0.0) - point(0.0, 10.0));
}

/// Counts down the cards that the turn still allows, once they are few.
fn cards_left(p: &mut Painter, combat: &Combat, centre: Point) {
    let (content, (most, by)) = (p.content, combat.card_limit(p.content));
    let left = most.saturating_sub(combat.cards_played());
    if left <= FEW_CARDS && combat.acting() == Side::Player {
        let text = say!(content, "fight-card-left-turn", count = left);
        let area =
            p.pill(&text, centre, p.small().bold().coloured(if left == 0 { p.theme.loss } else { p.theme.gold }));
        p.label("cards_left", area, text);
        p.explain(|area| {
            Tip::simple(area, content.words("fight-card-limit"), Refusal::CardLimit { most, by }.reason(content))
        });
    }
}

/// A moon that counts the turns that are `left` until nightfall, and a warning once it is near.
pub fn night(p: &mut Painter, area: Rect, left: u16, deepened: String, about: String) {
    let content = p.content;
    let warning = if left == 0 {
        deepened
    } else {
        say!(content, "fight-night-deepens", turns = say!(content, "count-turns", count = left))
    };
    p.icon("moon", area.centre(), area.w);
    if left > 0 {
        p.outlined(&left.to_string(), area.at(1.0, 0.8), p.body().bold().right().coloured(Colour::WHITE));
    }
    p.label("night", area, &warning);
    p.explain(|area| {
        Tip::simple(area, if left == 0 { content.words("fight-night-deepened") } else { &warning }, about)
    });
    if left <= 2 {
        p.pill(
            &warning,
            Chrome::of(p).open.at(0.5, 0.0) + point(0.0, p.small().size * 1.3),
            p.small().bold().coloured(p.theme.loss),
        );
    }
}

/// In this order.
pub const PILES: [Pile; 3] = [Pile::Draw, Pile::Discard, Pile::Exhaust];

/// Each in its place. One that is tall enough has its name beneath it.
pub fn piles(p: &mut Painter, combat: &Combat, places: [Rect; 3]) {
    let (content, device) = (p.content, p.attention.device.word());
    for (pile, area) in PILES.into_iter().zip(places) {
        let (id, name, title, about) = match pile {
            Pile::Draw => (
                "pile.draw",
                content.words("fight-draw"),
                content.words("fight-draw-pile"),
                content.words("fight-cards-yet-draw"),
            ),
            Pile::Discard => (
                "pile.discard",
                content.words("fight-discard"),
                content.words("fight-discard-pile"),
                content.words("fight-these-become"),
            ),
            Pile::Exhaust => (
                "pile.exhaust",
                content.words("fight-exhaust"),
                content.words("fight-exhaust-pile"),
                content.words("fight-these-gone"),
            ),
        };
        let (count, mut space) = (combat.piles().pile(pile).len(), Space::new(area, 2.0));
        if area.h > 2.0 * p.theme.target.0 {
            let label = space.bottom(p.small().line_height() + 2.0).narrowed(p.small().width(name) + 14.0);
            p.fill(label, 10.0, p.theme.ink.faded(0.85));
            p.caption(name, label, p.small().centred().coloured(p.theme.grey));
        }
        let picture = space.rest.fit(52.0, 66.0);
        if p.is_hot(id) {
            p.glow(picture.centre(), picture.h, p.theme.gold.faded(0.7));
        }
        p.ornament(&id.replace('.', "_"), picture, Colour::WHITE);
        p.outlined(&count.to_string(), picture.centre(), p.large().bold().centred().coloured(Colour::WHITE));
        p.widget(id, area, Role::Act(Action::Open(Panel::Pile(pile)))).text(count.to_string());
        p.speak(|| format!("{title}, {}", say!(content, "count-cards", count = count)));
        p.explain(|area| {
            let mut section = Section::new(title, about);
            let top = combat.piles().top().last().filter(|_| pile == Pile::Draw);
            section.footer.extend(top.map(|copy| say!(content, "fight-top", card = content.card_name(copy.card))));
            Tip::above(area, vec![section.footer(say!(content, "how-to-browse", device = device))])
        });
    }
}

pub fn undo(p: &mut Painter, view: View, area: Rect) {
    let (content, title) = (p.content, p.with_press(p.words("fight-undo"), Shortcut::Undo));
    let button = Button::secondary("undo", content.words("fight-undo"))
        .icon("undo")
        .shortcut(Shortcut::Undo)
        .brief_if(area.w < 1.5 * area.h, "");
    p.button(button, area, view.role_if(view.undo, Action::Undo));
    p.explain(|area| Tip::simple(area, title, content.words("fight-takes-back")));
}

pub fn end_turn(p: &mut Painter, area: Rect, emphasis: Emphasis, role: Role<Action>) {
    p.button(Button::new("end_turn", p.words("word-end-turn"), emphasis).shortcut(Shortcut::EndTurn), area, role);
}

/// The note by End Turn. It grows upwards from `area` if even the least type needs more.
pub fn ending_note(p: &mut Painter, text: &Prose, area: Rect) {
    let needed = height(text, p.least(), area.w - 6.0);
    let area = area.between(area.y.min(area.bottom() - needed - 2.0), area.bottom());
    p.fill(area, 10.0, p.theme.ink.faded(0.88));
    p.prose_within(text, area.padded(3.0, 0.0), p.sized(p.body(), p.small()).centred());
    p.label("end_turn.preview", area, text.to_string()).voice(Voice::News);
}
