//! Parting gifts, of which a run may take one before its first step.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::enemy::lightest;
use super::event::{Choice, Gain, Outcome, Price};
use super::words::Words;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(from = "WrittenGift")]
#[schemars(with = "WrittenGift")]
pub struct GiftDef {
    pub kind: GiftKind,
    /// As an event would offer it, with no cost, need or sequel.
    pub choice: Choice,
}

/// A run is offered one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GiftKind {
    Safe,
    Trade,
    Gamble,
}

impl GiftKind {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Trade, Self::Gamble];

    pub fn word(self) -> &'static str {
        ["safe", "trade", "gamble"][self as usize]
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenGift {
    name: Words,
    kind: GiftKind,
    outcomes: Vec<WrittenOutcome>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenOutcome {
    #[serde(default = "lightest")]
    weight: NonZeroU8,
    #[serde(default)]
    gains: Vec<Gain>,
}

impl From<WrittenGift> for GiftDef {
    fn from(gift: WrittenGift) -> Self {
        let outcome = |WrittenOutcome { weight, gains }| Outcome {
            weight,
            gains,
            text: Words::default(),
            next: None,
            hint: None,
            fight: None,
        };
        let choice = Choice {
            label: gift.name,
            cost: Price::default(),
            needs: Vec::new(),
            shown_if: Vec::new(),
            hidden_if: Vec::new(),
            outcomes: gift.outcomes.into_iter().map(outcome).collect(),
        };
        Self { kind: gift.kind, choice }
    }
}
