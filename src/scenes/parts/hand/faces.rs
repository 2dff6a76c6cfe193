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
    annotated(content, combat, copy, CardFace::new(content, grown(content, combat, copy), Some(quotes)))
}

fn is_tally(content: &Content, counted: Counted) -> bool {
    matches!(counted, Counted::Named(_)) && counted.period(content) == Period::Run
}

/// What a card has grown in this fight is shown as part of its tally.
pub fn grown(content: &Content, combat: &Combat, copy: CardCopy) -> Card {
    let own = combat
        .counters()
        .iter()
        .filter(|&(on, counted, _)| on == Keeper::Card(copy.serial) && is_tally(content, counted));
    copy.card.grown(own.map(|count| count.2).sum())
}

/// The face of the [`grown`] card, with its present cost and its notes.
pub fn annotated(content: &Content, combat: &Combat, copy: CardCopy, mut face: CardFace) -> CardFace {
    let (keeper, def, mut counters) = (Keeper::Card(copy.serial), content.face(copy.card), combat.counters().clone());
    counters.forget(|_, counted| is_tally(content, counted));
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
