//! A status's rules: as they were written by hand, or else from its passive.

use super::keyword::fill_in;
use super::passive::Holder;
use super::prose::{Prose, Tone};
use super::span::Phrase;
use super::writer::{Voice, Writer};
use crate::content::Content;
use crate::content::effect::Rule;
use crate::content::id::StatusId;
use crate::content::status::Count;

impl Content {
    /// Whether a status's value means anything, as Poison's does and Vulnerable's does not.
    pub(super) fn has_value(&self, status: StatusId) -> bool {
        let def = &self.statuses[status];
        let only_switches = def.triggers.is_empty()
            && def.modifiers.is_empty()
            && !def.rules.is_empty()
            && !def.rules.iter().any(|rule| matches!(rule, Rule::PlayTwice(_)));
        def.count != Count::Turns || def.text.as_ref().map_or(!only_switches, |rules| fill_in(rules, 0) != *rules)
    }

    /// "3 Poison", or just "Vulnerable".
    pub fn status_noun(&self, status: StatusId, value: i32) -> String {
        self.status_span(status, value).to_string()
    }

    pub fn status_span(&self, status: StatusId, value: i32) -> Phrase {
        let noun = self.message("status-noun").with("noun", self.keyword(status, Some(value)));
        noun.number("amount", value).flag("valued", self.has_value(status)).say()
    }

    /// A status's rules text, with N replaced when the value is known.
    pub fn status_text(&self, status: StatusId, value: Option<i32>) -> String {
        self.status_phrase(status, value).to_string()
    }

    /// The same, with its keywords marked.
    pub fn status_prose(&self, status: StatusId, value: Option<i32>) -> Prose {
        self.status_phrase(status, value).into()
    }

    /// A status's rules as a tooltip shows them: an N that no value fills is explained.
    pub fn status_rules(&self, status: StatusId, value: Option<i32>) -> Prose {
        let mut rules = self.status_phrase(status, value);
        if value.is_none() && rules != self.status_phrase(status, Some(1)) {
            rules = self.message("status-unvalued").with("rules", rules).say();
        }
        Prose::from(rules).in_tone(Tone::Plain)
    }

    /// What its passive says, whether or not it has a text of its own: this names the cards that it makes.
    pub fn status_workings(&self, status: StatusId) -> Prose {
        Phrase::sentences(self.status_clauses(status, Some(1))).into()
    }

    fn status_phrase(&self, status: StatusId, value: Option<i32>) -> Phrase {
        match (&self.statuses[status].text, value) {
            (Some(text), Some(value)) => self.written(&fill_in(text, value)),
            (Some(text), None) => self.written(text),
            (None, _) => Phrase::sentences(self.status_clauses(status, value)),
        }
    }

    pub(super) fn status_clauses(&self, status: StatusId, value: Option<i32>) -> Vec<Phrase> {
        let def = &self.statuses[status];
        let points = value.or((def.count == Count::Turns).then_some(1));
        Writer { value, ..Writer::of_passive(self, Voice::Player) }.passive(def.passive(), Holder::Status { points })
    }
}
