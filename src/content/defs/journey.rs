//! What an item does between fights.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::campaign::NodeKind;
use super::event::Gain;
use super::filter::Filter;
use super::words::Words;

/// What it gives sets off no other, so none can feed itself.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct JourneyTrigger {
    pub on: Milestone,
    /// For a milestone of a card: only one that fits.
    pub cards: Option<Filter>,
    /// In one run.
    pub limit: Option<NonZeroU8>,
    pub gains: Vec<Gain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Milestone {
    /// Any node is entered.
    Travel,
    Enter(NodeKind),
    /// Healing at a camp.
    Rest,
    Purchase,
    CardGained,
    CardRemoved,
    CardUpgraded,
    NewAct,
    RewardBurnt,
}

impl Milestone {
    pub fn is_of_a_card(self) -> bool {
        matches!(self, Self::CardGained | Self::CardRemoved | Self::CardUpgraded)
    }
}

/// One more way to spend the halt at a camp.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampChoice {
    pub label: Words,
    /// In one run.
    pub limit: Option<NonZeroU8>,
    pub gains: Vec<Gain>,
}
