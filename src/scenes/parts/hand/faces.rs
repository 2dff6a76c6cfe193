//! What a card says in a fight.

use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::label::Period;
use crate::content::text::Quote;
use crate::content::text::message::say;
use crate::rules::combat::{CardCopy, Combat};
use crate::rules::counters::{Counted, Keeper};
use crate::scenes::parts::counts;
use crate::ui::widgets::CardFace;

/// A card with its live numbers, its present cost, and a note on whatever else has become of it.
pub fn face_in_fight(content: &Content, combat: &Combat, copy: CardCopy, quotes: &[Quote]) -> CardFace {
    annotated(content, combat, copy, |card| CardFace::new(content, card, Some(quotes)))
}

/// The same, from a face that `written` gives.
pub fn annotated(
    content: &Content,
    combat: &Combat,
    copy: CardCopy,
    written: impl FnOnce(Card) -> CardFace,
) -> CardFace {
    let (keeper, def) = (Keeper::Card(copy.serial), content.face(copy.card));
    // What it has grown in this fight is shown as part of its tally.
    let mut counters = combat.counters().clone();
    let is_tally = |counted: Counted| matches!(counted, Counted::Named(_)) && counted.period(content) == Period::Run;
    let growth: i32 =
        counters.iter().filter(|&(on, counted, _)| on == keeper && is_tally(counted)).map(|count| count.2).sum();
    counters.forget(|_, counted| is_tally(counted));
    let mut face = written(copy.card.grown(growth));
    face.cost = combat.cost(content, copy);
    let counts = counts::of(content, &counters, keeper, &def.triggers);
    face.count = face.count.or(counts.first().map(|count| count.number));
    face.notes.extend(counts.into_iter().map(|count| count.line));
    let working = combat.cost_working(content, copy).filter(|sum| !sum.is_plain());
    face.notes.extend(working.map(|sum| say!(content, "copy-cost", sum = sum.working(content, ""))));
    face.notes.extend(
        combat.repeater(content, copy).map(|by| say!(content, "copy-will-played-twice", by = by.name(content))),
    );
    let is_spent = !def.exhaust && content.cards[copy.card.id].kind != CardKind::Power && face.cost != Cost::Unplayable;
    face.notes.extend(
        (is_spent && combat.exhausts(content, copy)).then(|| content.words("copy-playing-will-exhaust").to_owned()),
    );
    face
}
