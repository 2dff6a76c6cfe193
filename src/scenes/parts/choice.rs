//! One choice of an event, or a parting gift, as a button that states its costs, gains and odds.

use super::entries;
use crate::content::Content;
use crate::content::event::{Choice, Gain, Outcome, Price};
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::encounter::{Good, Happening};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::bindings::Shortcut;
use crate::ui::frame::Role;
use crate::ui::geometry::Rect;
use crate::ui::space::Space;
use crate::ui::widgets::Tip;
use crate::ui::wrap::height;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Open,
    Chosen,
    PassedOver,
}

/// A line for the price, one for what it needs, and one for each outcome.
fn terms(content: &Content, choice: &Choice) -> Prose {
    let mut text = Prose::default();
    if choice.cost != Price::default() {
        text.mark(&content.price_text(&choice.cost).to_string(), Tone::Loss);
    }
    for &need in &choice.needs {
        text.gap("\n").mark(&say!(content, "choice-needs", need_noun = content.need_noun(need)), Tone::Quiet);
    }
    for (outcome, odds) in choice.outcomes.iter().zip(Happening::odds(choice)) {
        let chancy = choice.outcomes.len() > 1;
        text.gap("\n").say(&if chancy { format!("{odds}: ") } else { String::new() });
        let result = gains(content, outcome);
        text.append(&if chancy { result } else { result.capitalised() });
    }
    text
}

fn gains(content: &Content, outcome: &Outcome) -> Prose {
    let mut text = Prose::default();
    for (clause, tone) in content.gain_clauses(&outcome.gains) {
        text.gap(", ").mark(&clause, tone);
    }
    outcome.fight.iter().for_each(|fight| _ = text.gap(", ").append(&content.fight_text(fight)));
    match (&outcome.hint, &outcome.next) {
        (Some(hint), _) => text.gap(", ").mark(hint, Tone::Keyword),
        (None, Some(_)) => text.gap(", ").mark(content.words("choice-go"), Tone::Keyword),
        (None, None) if text.0.is_empty() => text.mark(content.words("choice-nothing-gained"), Tone::Quiet),
        (None, None) => &mut text,
    };
    text
}

pub struct Offered<'a> {
    /// Its id is its family and this, as in `choice.0`.
    pub index: usize,
    pub choice: &'a Choice,
    pub role: Role<Action>,
    pub standing: Standing,
    /// In its corner, unless that says that it is locked or chosen.
    pub icon: &'a str,
}

impl Offered<'_> {
    fn text(&self, content: &Content) -> Prose {
        let mut text = terms(content, self.choice);
        // A need that is not met has been said already.
        if let (Role::Refuse(reason), Standing::Open) = (&self.role, self.standing)
            && !text.to_string().contains(reason.trim_end_matches('.'))
        {
            text.gap("\n").say(reason);
        }
        text
    }

    /// What its label and its terms need of a button of this width.
    fn heights(&self, p: &Painter, text: &Prose, width: f32) -> (f32, f32) {
        let (label, width) = (self.choice.label.shown(), width - 2.0 * p.theme.gap.0);
        let room = width - 2.0 * p.theme.icon.0;
        let lines = if p.naming().width(label) * 0.85 <= room { 0.0 } else { height(&label.into(), p.naming(), room) };
        (lines.max(p.theme.icon.0), height(text, p.body(), width))
    }
}

/// In rows of `columns`, each at least `least` high.
pub fn describe_all(p: &mut Painter, flow: &mut Space, family: &str, all: &[Offered], columns: usize, least: f32) {
    let texts: Vec<Prose> = all.iter().map(|offered| offered.text(p.content)).collect();
    let places = flow.tiles(all.len(), columns, |index, width| {
        let (label, terms) = all[index].heights(p, &texts[index], width);
        (label + terms + 2.0 * p.theme.gap.0 + 2.0).max(least)
    });
    for ((offered, text), area) in all.iter().zip(&texts).zip(places) {
        describe(p, &format!("{family}.{}", offered.index), offered, text, area);
    }
}

fn describe(p: &mut Painter, id: &str, offered: &Offered, text: &Prose, area: Rect) {
    let (content, side, &Offered { index, choice, ref role, standing, icon }) = (p.content, p.theme.icon.0, offered);
    let refused = matches!(role, Role::Refuse(_)) && standing != Standing::Chosen;
    let lit = standing == Standing::Chosen || (!refused && p.is_hot(id));
    p.dimmed(refused, |p| p.tile(area, lit));
    let mut space = Space::new(area.inset(p.theme.gap.0), 0.0);
    let head = space.top(offered.heights(p, text, area.w).0);
    let icon = match standing {
        Standing::Open if refused => "lock",
        Standing::Chosen => "tick",
        _ => icon,
    };
    p.icon(icon, head.placed((side, side), 0.0, 0.0).centre(), side);
    p.faded(if standing == Standing::PassedOver { 0.4 } else { 1.0 }, |p| {
        let label = p.naming().centred().coloured(if refused { p.theme.grey } else { p.theme.gold });
        p.caption(choice.label.shown(), head.padded(side, 0.0), label);
        p.prose_within(text, space.rest, p.body().centred());
    });
    let widget = p
        .widget(id, area, role.clone())
        .text(format!("{}\n{text}", choice.label.shown()))
        .shortcut(Shortcut::slot(index));
    widget.speech.on = (standing == Standing::Chosen).then_some(true);
    p.explain(|area| {
        let mut goods = Vec::new();
        let prizes = choice.outcomes.iter().flat_map(|outcome| &outcome.fight).flat_map(|fight| &fight.prize);
        for gain in choice.outcomes.iter().flat_map(|outcome| &outcome.gains).chain(prizes) {
            let good = match *gain {
                Gain::Card(card) => Good::Card(card),
                Gain::Item(item) => Good::Item(item),
                Gain::Companion(unit) => Good::Companion(unit),
                _ => continue,
            };
            goods.extend(Some(good).filter(|good| !goods.contains(good)));
        }
        Tip::above(area, goods.into_iter().flat_map(|good| entries::of_good(content, good).sections(content)).collect())
    });
}
