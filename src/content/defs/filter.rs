//! Names cards by where they lie and what they are.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::{CardKind, Cost};
use super::id::{CardId, TagId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Filter {
    /// Only where cards are counted or selected. Elsewhere the card is already at hand.
    pub from: Source,
    pub kind: Option<CardKind>,
    /// As printed, before any change.
    pub cost: Option<Cost>,
    pub tag: Option<TagId>,
    pub id: Option<CardId>,
    pub upgraded: Option<bool>,
}

impl Filter {
    pub fn any(from: Source) -> Self {
        Self { from, ..Self::default() }
    }

    /// Whether every card fits it.
    pub fn is_open(&self) -> bool {
        *self == Self::any(self.from)
    }
}

/// Where cards are taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    Hand,
    Draw,
    Discard,
    Exhaust,
    /// Selecting turns the top of the draw pile up. Counting sees only the cards that are known to lie there.
    Top,
    /// The card whose effect this is, or the one that set the trigger off.
    This,
    /// The last card that was played to its end.
    Last,
}

/// Where cards are put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    Draw,
    /// Of the draw pile, where a card is known until it is drawn.
    Top,
    #[default]
    Hand,
    Discard,
    Exhaust,
}
