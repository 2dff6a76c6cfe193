//! Choices that a thinking bot can be made to do without, so that `sim` can show what each is worth.

use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Effect, any_effect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum), value(rename_all = "snake_case"))]
pub enum Vow {
    /// Flares no card
    NeverFlare,
    /// Makes only Flares that come back
    KillsOnly,
    /// Flares in every turn that allows it
    AlwaysFlare,
    /// Burns no reward
    NeverBurn,
    /// Drafts no card that pushes, pulls, steps, lays ground or hits an area
    NoSpace,
    /// Goes round elites where the map allows
    NoElites,
    /// Begins its fights Bright
    StayBright,
    /// Begins its fights Low or Dark
    StayLow,
}

impl Vow {
    pub(super) fn forbids(self, content: &Rulebook, card: Card) -> bool {
        self == Self::NoSpace && any_effect(&content.face(card).effects, &Effect::uses_space)
    }
}
