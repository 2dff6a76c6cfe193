//! A card's hand-written text, whose slots are filled with the numbers of its effects.

use std::cmp::Ordering;

use super::span::Phrase;
use super::writer::{Quote, Voice, Writer};
use crate::content::Content;
use crate::content::card::Face;
use crate::content::effect::{Effect, flatten};

/// Each run of words, with the slot that follows it, if any.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| match piece.strip_suffix('}').and_then(|it| it.rsplit_once('{')) {
        Some((words, slot)) => (words, Some(slot.trim())),
        None => (piece, None),
    })
}

/// The whole numbers in a text.
pub(in crate::content) fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

impl Content {
    /// A slot that names nothing stays as it is written.
    pub(super) fn filled(&self, template: &str, face: &Face, live: Option<&[Quote]>) -> Phrase {
        let (mut text, mut number) = (Phrase::default(), String::new());
        for (words, slot) in pieces(template) {
            text.append(&self.written_after(&number, words));
            let filling =
                slot.map(|it| self.slot(it, face, live).unwrap_or_else(|| Phrase::words(&format!("{{{it}}}"))));
            number = filling.as_ref().map(Phrase::to_string).unwrap_or_default();
            text.append(&filling.unwrap_or_default());
        }
        text
    }

    fn slot(&self, slot: &str, face: &Face, live: Option<&[Quote]>) -> Option<Phrase> {
        let (place, part) = slot.split_once('.').unwrap_or((slot, ""));
        let index = place.parse::<usize>().ok()?.checked_sub(1)?;
        let (effect, quote) = (*flatten(&face.effects).get(index)?, live.and_then(|live| live.get(index)));
        let writer = Writer::new(self, Voice::Player, face.target);
        let amount = || Some(writer.figure(effect.amount()?, quote.map(|quote| quote.amount)));
        match (part, effect) {
            ("", _) => Some(amount()?.number),
            ("per", _) => Some(amount()?.scaling),
            ("times", _) => Some(writer.figure(effect.times()?, quote.map(|quote| quote.times)).number),
            (
                "turns",
                &(Effect::Apply { turns: Some(turns), .. }
                | Effect::Extend { turns, .. }
                | Effect::Ground { turns: Some(turns), .. }),
            ) => Some(Phrase::number(turns.get().into(), Ordering::Equal)),
            _ => None,
        }
    }

    /// What is wrong with a face's hand-written text, if anything is.
    pub(in crate::content) fn template_doubt(&self, face: &Face) -> Option<String> {
        let template = face.text.as_ref()?;
        let slots = || pieces(template).filter_map(|(_, slot)| slot);
        let generated =
            Phrase::sentences(Writer::new(self, Voice::Player, face.target).clauses(&face.effects)).to_string();
        let mut typed = pieces(template).flat_map(|(words, _)| numbers_in(words));
        let is_scaled = |slot: &&str| {
            let per = format!("{slot}.per");
            self.slot(&per, face, None).is_some_and(|it| !it.is_empty()) && slots().all(|other| other != per)
        };
        if let Some(slot) = slots().find(|slot| self.slot(slot, face, None).is_none()) {
            Some(format!("`{{{slot}}}` in its text is no number of its effects, which are counted from 1"))
        } else if let Some(slot) = slots().find(is_scaled) {
            Some(format!("`{{{slot}}}` in its text is only part of an amount that scales; add `{{{slot}.per}}`"))
        } else {
            let number = typed.find(|number| !numbers_in(&generated).contains(number))?;
            Some(format!(
                "its text says {number}, but its effects say \"{generated}\"; a slot such as `{{1}}` stays true"
            ))
        }
    }
}
