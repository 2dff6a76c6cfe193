//! Keepsakes, draughts and curses.

use schemars::JsonSchema;
use serde::Deserialize;

use super::card::Rarity;
use super::effect::Effect;
use super::event::Gain;
pub use super::event::ItemKind;
use super::id::HeroId;
use super::journey::{CampChoice, JourneyTrigger};
use super::modifier::{Modifier, Rule};
use super::passive::Passive;
use super::target::Aim;
use super::trigger::Trigger;
use super::words::shown;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    pub kind: ItemKind,
    #[serde(default = "common")]
    pub rarity: Rarity,
    /// The only hero that it is offered to.
    pub hero: Option<HeroId>,
    /// A keepsake that only a boss offers.
    #[serde(default)]
    pub boss: bool,
    /// What a draught is used on.
    #[serde(default)]
    pub target: Aim,
    /// What a draught does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub on_pickup: Vec<Gain>,
    #[serde(default)]
    pub after_fight: Vec<Gain>,
    #[serde(default)]
    pub journey: Vec<JourneyTrigger>,
    pub camp: Option<CampChoice>,
}

fn common() -> Rarity {
    Rarity::Common
}

impl ItemDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers, rules: &self.rules }
    }
}
