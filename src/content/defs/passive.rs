//! What something does for as long as it is held: triggers, modifiers and switched rules.

use super::effect::{Effect, flatten};
use super::modifier::{Modifier, Rule, Stat};
use super::trigger::{Moment, Trigger};

#[derive(Clone, Copy)]
pub struct Passive<'a> {
    pub triggers: &'a [Trigger],
    pub modifiers: &'a [Modifier],
    pub rules: &'a [Rule],
}

/// The point of its holder's turn at which a passive pays, once a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Payday {
    /// As energy and cards are dealt.
    Refill,
    TurnStart,
    TurnEnd,
}

impl<'a> Passive<'a> {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.triggers.is_empty() && self.modifiers.is_empty() && self.rules.is_empty()
    }

    /// For each rule, modifier and trigger. None is one that works at any time.
    pub fn paydays(self) -> impl Iterator<Item = Option<Payday>> {
        let dealt = |modifier: &Modifier| matches!(modifier.of, Stat::Energy | Stat::Draw).then_some(Payday::Refill);
        let kept = |rule: &Rule| match rule {
            Rule::KeepBlock => Some(Payday::Refill),
            _ => None,
        };
        self.rules.iter().map(kept).chain(self.modifiers.iter().map(dealt)).chain(self.triggers.iter().map(|trigger| {
            match trigger.on {
                Moment::TurnStart => Some(Payday::TurnStart),
                Moment::TurnEnd => Some(Payday::TurnEnd),
                _ => None,
            }
        }))
    }

    /// When it pays, if all of it does so at one end of the turn.
    pub fn payday(self) -> Option<Payday> {
        let first = self.paydays().min()??;
        let alike = |payday| (payday == Some(Payday::TurnEnd)) == (first == Payday::TurnEnd);
        self.paydays().all(alike).then_some(first)
    }

    /// Whether some part of it would do nothing for anyone but the hero.
    pub fn is_the_heros(self) -> bool {
        self.triggers.iter().any(|trigger| trigger.on.is_the_heros())
            || self.modifiers.iter().any(|modifier| modifier.of.is_the_heros() || modifier.cards.is_some())
            || self.rules.iter().any(|rule| rule.is_the_heros())
    }

    /// Every effect of its triggers, nested ones included.
    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.triggers.iter().flat_map(|trigger| flatten(&trigger.effects))
    }
}
