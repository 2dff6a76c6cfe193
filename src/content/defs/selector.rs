//! Which cards an effect works on, and what it does with each.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::amount::Amount;
use super::card::{Card, CardKind, Cost};
use super::filter::{Destination, Filter, Source};
use super::id::{CardId, TagId};
use super::label::Period;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "WrittenSelector")]
#[schemars(with = "WrittenSelector")]
pub struct Selector {
    pub filter: Filter,
    pub pick: Pick,
    /// How many cards `top` is.
    pub depth: u8,
}

/// Which of the cards that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    All,
    Exactly(Amount),
    UpTo(Amount),
    Random(Amount),
}

impl Pick {
    pub fn amount(self) -> Option<Amount> {
        match self {
            Self::All => None,
            Self::Exactly(amount) | Self::UpTo(amount) | Self::Random(amount) => Some(amount),
        }
    }

    pub fn asks(self) -> bool {
        matches!(self, Self::Exactly(_) | Self::UpTo(_))
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
struct WrittenSelector {
    from: Source,
    kind: Option<CardKind>,
    cost: Option<Cost>,
    tag: Option<TagId>,
    id: Option<CardId>,
    upgraded: Option<bool>,
    choose: Option<Amount>,
    up_to: Option<Amount>,
    random: Option<Amount>,
    depth: Option<NonZeroU8>,
}

impl TryFrom<WrittenSelector> for Selector {
    type Error = &'static str;

    fn try_from(written: WrittenSelector) -> Result<Self, Self::Error> {
        let WrittenSelector { from, kind, cost, tag, id, upgraded, choose, up_to, random, depth } = written;
        let pick = match (choose, up_to, random) {
            (None, None, None) => Pick::All,
            (Some(amount), None, None) => Pick::Exactly(amount),
            (None, Some(amount), None) => Pick::UpTo(amount),
            (None, None, Some(amount)) => Pick::Random(amount),
            _ => return Err("cards are picked in one way: give only one of choose, up_to and random"),
        };
        if depth.is_some() && from != Source::Top {
            return Err("a depth goes with from = \"top\"");
        }
        Ok(Self {
            filter: Filter { from, kind, cost, tag, id, upgraded },
            pick,
            depth: depth.map_or(1, NonZeroU8::get),
        })
    }
}

/// What is done with each selected card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    Move(Destination),
    Copy {
        amount: Amount,
        into: Destination,
    },
    Upgrade,
    /// None is a random card of the hero's.
    Transform(Option<Card>),
    Play,
    /// To `to`, if that is given, and then by `by`.
    ChangeCost {
        to: Option<u8>,
        by: i8,
        lasts: Period,
    },
}
