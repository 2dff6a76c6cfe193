//! An amount in words, with its live number where the rules have quoted one.

use std::cmp::Ordering;

use super::message::Message;
use super::span::Phrase;
use super::writer::Writer;
use crate::content::effect::{Amount, Measure, Scaling};

pub(super) struct Figure {
    pub number: Phrase,
    /// None is a letter: X, or N.
    pub value: Option<i32>,
    /// What follows the noun, such as ", +1 per Armour (7 now)".
    pub scaling: Phrase,
}

impl Figure {
    fn shown(printed: i32, shown: i32) -> Self {
        Self { number: Phrase::number(shown, shown.cmp(&printed)), value: Some(shown), scaling: Phrase::default() }
    }

    /// What to choose a plural by. A letter is many.
    pub fn count(&self) -> i32 {
        self.value.unwrap_or(2)
    }
}

impl Message<'_> {
    pub(super) fn figure(self, figure: Figure) -> Self {
        self.number("count", figure.count()).with("amount", figure.number).with("scaling", figure.scaling)
    }
}

/// Where a bare number in the scaling of damage could be taken for something else.
#[derive(Clone, Copy, Default)]
pub(super) struct SaysDamage {
    pub added: bool,
    pub total: bool,
}

/// The size of an amount that can only take away.
pub(super) fn as_loss(amount: Amount) -> Option<Amount> {
    let each = amount.scaling.map_or(0, |scaling| scaling.each);
    let scaling = amount.scaling.map(|scaling| Scaling { each: each.saturating_neg(), ..scaling });
    (amount.base.max(each) <= 0 && amount.base.min(each) < 0)
        .then_some(Amount { base: amount.base.saturating_neg(), scaling })
}

impl Writer<'_> {
    pub fn figure(&self, amount: Amount, live: Option<i32>) -> Figure {
        self.figure_of(amount, live, SaysDamage::default())
    }

    /// The message `gain`, or `lose` for an amount that takes away.
    pub fn signed(&self, [gain, lose]: [&'static str; 2], amount: Amount, live: Option<i32>) -> (&'static str, Figure) {
        match as_loss(amount) {
            Some(loss) => (lose, self.figure(loss, loss.scaling.and(live).map(i32::saturating_abs))),
            None => (gain, self.figure(amount, live)),
        }
    }

    pub fn figure_of(&self, amount: Amount, live: Option<i32>, says: SaysDamage) -> Figure {
        let base = i32::from(amount.base);
        let Some(scaling) = amount.scaling else { return Figure::shown(base, live.unwrap_or(base)) };
        let (each, every) = (i32::from(scaling.each), i32::from(scaling.every.get()));
        let letter = |id| Figure { number: self.message(id).say(), value: None, scaling: Phrase::default() };
        let mut figure = match (amount.bare(), self.value) {
            (_, Some(value)) if scaling.per == Measure::Value => {
                let total = base.saturating_add(each.saturating_mul(value / every));
                return Figure::shown(total, total);
            }
            (Some(Measure::Value), _) => return letter("letter-value"),
            (Some(Measure::X), _) => letter("letter-energy"),
            _ if base == 0 => Figure { scaling: self.per(scaling.per, every), ..Figure::shown(each, each) },
            _ => {
                let added = self
                    .message("scaling-added")
                    .text("each", &format!("{each:+}").replace('-', "−"))
                    .flag("damage", says.added);
                Figure { scaling: added.with("per", self.per(scaling.per, every)).say(), ..Figure::shown(base, base) }
            }
        };
        if let Some(total) = live {
            let now = self.message("scaling-now").with("total", Phrase::number(total, Ordering::Greater));
            figure.scaling = now.with("scaling", figure.scaling).flag("damage", says.total).say();
        }
        figure
    }
}
