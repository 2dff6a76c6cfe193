//! Conditions in words, to follow "if" or "while".

use super::measure::Bound;
use super::span::Phrase;
use super::writer::Writer;
use crate::content::effect::{Condition, Fight, Intention};

impl Writer<'_> {
    pub fn condition(&self, condition: &Condition) -> Phrase {
        self.judged(condition, false, false)
    }

    /// A `not` is carried down to the plain conditions, since English has no brackets to put it before.
    fn judged(&self, condition: &Condition, not: bool, inner: bool) -> Phrase {
        let content = self.content;
        let bounded = |measure, bound: Bound| self.threshold(measure, if not { bound.negated() } else { bound });
        let message = match *condition {
            Condition::Has(status) => self.message("if-has").status("status", status),
            Condition::TargetHas(status) => self.about_target("if-has").status("status", status),
            Condition::HealthAtMost(percent) => self.message("if-health").number("percent", percent.into()),
            Condition::TargetHealthAtMost(percent) => self.about_target("if-health").number("percent", percent.into()),
            Condition::TargetDied => self.message("if-killed"),
            Condition::TargetTag(tag) => self.about_target("if-tag").text("tag", &content.tags[tag].name),
            Condition::Intent(intention) => self.about_target("if-intent").key("intent", intention_key(intention)),
            Condition::Fight(fight) => self.message("if-fight").key("fight", fight_key(fight)),
            Condition::Terrain(id) => self.message("if-terrain").text("terrain", &content.terrains[id].name),
            Condition::TargetTerrain(id) => self.about_target("if-terrain").text("terrain", &content.terrains[id].name),
            Condition::Ground(id) => self.message("if-terrain").with("terrain", content.ground_span(id)),
            Condition::TargetGround(id) => self.about_target("if-terrain").with("terrain", content.ground_span(id)),
            Condition::Lit => self.message("if-lit"),
            Condition::TargetLit => self.about_target("if-lit"),
            Condition::Level(level) => self.message("if-level").key("level", level.word()),
            Condition::Flared => self.message("if-flared"),
            Condition::Collided => self.message("if-collided"),
            Condition::AtLeast { count, of } => return bounded(of, Bound::AtLeast(count.into())),
            Condition::AtMost { count, of } => return bounded(of, Bound::AtMost(count.into())),
            Condition::All(ref parts) => return self.combined(parts, !not, not, inner),
            Condition::Any(ref parts) => return self.combined(parts, not, not, inner),
            Condition::Not(ref part) => return self.judged(part, !not, inner),
        };
        message.flag("not", not).say()
    }

    /// One that is `inner` to another opens with "both" or "either", to show where it begins.
    fn combined(&self, parts: &[Condition], all: bool, not: bool, inner: bool) -> Phrase {
        match parts {
            [] => self.message("if-nothing").flag("not", !all).say(),
            [only] => self.judged(only, not, inner),
            _ => {
                let parts = parts.iter().map(|part| self.judged(part, not, true)).collect();
                let list = self.content.join(if all { "join-and" } else { "join-or" }, parts);
                if inner { self.message("if-group").flag("all", all).with("list", list).say() } else { list }
            }
        }
    }
}

fn intention_key(intention: Intention) -> &'static str {
    match intention {
        Intention::Attack => "attack",
        Intention::Defend => "defend",
        Intention::Buff => "buff",
        Intention::Debuff => "debuff",
    }
}

pub(super) fn fight_key(fight: Fight) -> &'static str {
    match fight {
        Fight::Battle => "battle",
        Fight::Elite => "elite",
        Fight::Boss => "boss",
        Fight::Skirmish => "skirmish",
    }
}
