//! One choice of an event, or a parting gift, as a button that states its costs, gains and odds.

use super::entries;
use crate::content::Content;
use crate::content::event::{Choice, Gain, Outcome, Price};
use crate::content::prose::{Prose, Tone};
use crate::rules::encounter::{Good, Happening};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::event_layout;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point};
use crate::ui::input::Key;
use crate::ui::widgets::Tip;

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
        text.gap("\n").mark(&format!("Needs {}", content.need_noun(need)), Tone::Quiet);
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
        (None, Some(_)) => text.gap(", ").mark("go on", Tone::Keyword),
        (None, None) if text.0.is_empty() => text.mark("nothing gained", Tone::Quiet),
        (None, None) => &mut text,
    };
    text
}

/// Its id is its family and its index, as in `choice.0`.
pub fn describe(
    p: &mut Painter,
    (family, index): (&str, usize),
    choice: &Choice,
    area: Rect,
    role: Role<Action>,
    standing: Standing,
) {
    let (content, id) = (p.content, format!("{family}.{index}"));
    let mut text = terms(content, choice);
    let refused = matches!(role, Role::Refuse(_)) && standing != Standing::Chosen;
    let lit = standing == Standing::Chosen || (!refused && p.is_hot(&id));
    p.dimmed(refused, |p| p.tile(area, lit));
    if let (Role::Refuse(reason), Standing::Open) = (&role, standing) {
        // A need that is not met has been said already.
        if !text.to_string().contains(reason.trim_end_matches('.')) {
            text.gap("\n").say(reason);
        }
        p.icon("lock", area.corner() + point(24.0, 24.0), 26.0);
    } else if standing == Standing::Chosen {
        p.icon("tick", area.corner() + point(24.0, 24.0), 26.0);
    }
    p.faded(if standing == Standing::PassedOver { 0.4 } else { 1.0 }, |p| {
        let label = p.large().bold().centred().coloured(if refused { p.theme.grey } else { p.theme.gold });
        p.text(
            &choice.label,
            area.at(0.5, 0.0) + point(0.0, 25.0),
            label.fitted(&choice.label, area.w - if refused { 84.0 } else { 24.0 }),
        );
        p.prose_within(&text, event_layout::terms(area), p.body().centred());
    });
    p.widget(id, area, role).text(format!("{}\n{text}", choice.label)).key(Key::nth(index));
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
