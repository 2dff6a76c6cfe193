//! Keepsakes, draughts and curses.

use serde::Deserialize;

use super::card::Rarity;
use super::effect::{Aim, Effect, Modifier, Passive, Trigger};
use super::event::Gain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Keepsake,
    Draught,
    Curse,
}

impl ItemKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Keepsake => "Keepsake",
            Self::Draught => "Draught",
            Self::Curse => "Curse",
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub name: String,
    pub kind: ItemKind,
    #[serde(default = "common")]
    pub rarity: Rarity,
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
    pub on_pickup: Vec<Gain>,
    #[serde(default)]
    pub after_fight: Vec<Gain>,
}

fn common() -> Rarity {
    Rarity::Common
}

impl ItemDef {
    pub fn passive(&self) -> Passive<'_> {
        Passive { triggers: &self.triggers, modifiers: &self.modifiers }
    }
}
