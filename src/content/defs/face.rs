//! What a card does: a plain face, and one more for each upgrade.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::card::{CardKind, Cost, Rarity};
use super::condition::Condition;
use super::effect::{Effect, flatten};
use super::id::{HeroId, TagId};
use super::target::Aim;
use super::trigger::Trigger;
use super::words::shown;

/// What a card does at one level of upgrade.
#[derive(Clone, Debug)]
pub struct Face {
    pub cost: Cost,
    pub target: Aim,
    /// On a board: the most steps from the hero, in place of the light.
    pub reach: Option<NonZeroU8>,
    /// It can be played only while this holds.
    pub needs: Option<Condition>,
    /// In place of what would be written from `effects`, with slots for their numbers.
    pub text: Option<String>,
    pub effects: Vec<Effect>,
    /// Resolves if the card is still in the hand when the turn ends. Its damage is flat, unless it pierces.
    pub held: Vec<Effect>,
    /// They answer this card's being drawn, discarded or exhausted.
    pub triggers: Vec<Trigger>,
    pub exhaust: bool,
    pub retain: bool,
    /// Exhausted if it is still in the hand when the turn ends.
    pub fleeting: bool,
    /// In the opening hand.
    pub innate: bool,
}

impl Face {
    pub fn lists(&self) -> impl Iterator<Item = &[Effect]> {
        let triggered = self.triggers.iter().map(|trigger| &trigger.effects);
        [&self.effects, &self.held].into_iter().chain(triggered).map(Vec::as_slice)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(from = "WrittenCard")]
#[schemars(with = "WrittenCard")]
pub struct CardDef {
    pub name: String,
    pub kind: CardKind,
    pub rarity: Rarity,
    /// None is offered to every hero.
    pub hero: Option<HeroId>,
    pub tags: Vec<TagId>,
    pub plain: Face,
    pub upgrades: Vec<Face>,
    /// It gives something that outlasts the fight, so no effect may copy it, make it at random or bring it back.
    pub lasting: bool,
    /// Some effect of it changes a counter.
    pub counts: bool,
}

impl CardDef {
    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        std::iter::once(&self.plain).chain(&self.upgrades)
    }

    /// Whether it leaves play as it is played, with one of its faces.
    pub fn plays_once(&self, face: &Face) -> bool {
        face.exhaust || self.kind == CardKind::Power
    }

    /// The last stands for any level beyond it.
    #[inline]
    pub fn face(&self, level: u8) -> &Face {
        let Some(index) = level.checked_sub(1) else { return &self.plain };
        self.upgrades.get(usize::from(index)).or(self.upgrades.last()).unwrap_or(&self.plain)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenCard {
    #[serde(deserialize_with = "shown")]
    name: String,
    kind: CardKind,
    rarity: Rarity,
    hero: Option<HeroId>,
    #[serde(default)]
    tags: Vec<TagId>,
    cost: Cost,
    #[serde(default)]
    target: Aim,
    reach: Option<NonZeroU8>,
    needs: Option<Condition>,
    /// In place of what would be written from `effects`. `{1}` is the first one's amount, and `{1.times}` and `{1.turns}` its other numbers.
    #[serde(default, deserialize_with = "shown")]
    text: Option<String>,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    held: Vec<Effect>,
    #[serde(default)]
    triggers: Vec<Trigger>,
    #[serde(default)]
    exhaust: bool,
    #[serde(default)]
    retain: bool,
    #[serde(default)]
    fleeting: bool,
    #[serde(default)]
    innate: bool,
    upgrade: Option<WrittenUpgrade>,
    /// Those after `upgrade`.
    #[serde(default)]
    upgrades: Vec<WrittenUpgrade>,
}

/// Only what changes from the level before.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenUpgrade {
    cost: Option<Cost>,
    target: Option<Aim>,
    reach: Option<NonZeroU8>,
    needs: Option<Condition>,
    #[serde(default, deserialize_with = "shown")]
    text: Option<String>,
    effects: Option<Vec<Effect>>,
    held: Option<Vec<Effect>>,
    triggers: Option<Vec<Trigger>>,
    exhaust: Option<bool>,
    retain: Option<bool>,
    fleeting: Option<bool>,
    innate: Option<bool>,
}

impl WrittenUpgrade {
    fn on(self, face: Face) -> Face {
        Face {
            cost: self.cost.unwrap_or(face.cost),
            target: self.target.unwrap_or(face.target),
            reach: self.reach.or(face.reach),
            needs: self.needs.or(face.needs),
            text: self.text.or(face.text),
            effects: self.effects.unwrap_or(face.effects),
            held: self.held.map_or(face.held, flattened),
            triggers: self.triggers.unwrap_or(face.triggers),
            exhaust: self.exhaust.unwrap_or(face.exhaust),
            retain: self.retain.unwrap_or(face.retain),
            fleeting: self.fleeting.unwrap_or(face.fleeting),
            innate: self.innate.unwrap_or(face.innate),
        }
    }
}

/// Holding a card is no attack, so Strength and Vulnerable have no part in its harm.
fn flattened(mut effects: Vec<Effect>) -> Vec<Effect> {
    for effect in &mut effects {
        let lists = match effect {
            Effect::Damage { flat, pierce, .. } => {
                *flat = !*pierce;
                continue;
            }
            Effect::If { then, otherwise, .. } => vec![then, otherwise],
            Effect::Later { effects } => vec![effects],
            Effect::Choose { ways } => ways.iter_mut().map(|way| &mut way.effects).collect(),
            _ => continue,
        };
        lists.into_iter().for_each(|list| *list = flattened(std::mem::take(list)));
    }
    effects
}

impl From<WrittenCard> for CardDef {
    fn from(card: WrittenCard) -> Self {
        let WrittenCard {
            cost,
            target,
            reach,
            needs,
            text,
            effects,
            held,
            triggers,
            exhaust,
            retain,
            fleeting,
            innate,
            ..
        } = card;
        let plain = Face {
            cost,
            target,
            reach,
            needs,
            text,
            effects,
            held: flattened(held),
            triggers,
            exhaust,
            retain,
            fleeting,
            innate,
        };
        let mut upgrades: Vec<Face> = Vec::new();
        for upgrade in card.upgrade.into_iter().chain(card.upgrades) {
            upgrades.push(upgrade.on(upgrades.last().unwrap_or(&plain).clone()));
        }
        let effects = || upgrades.iter().chain([&plain]).flat_map(Face::lists).flat_map(flatten);
        let (lasting, counts) =
            (effects().any(Effect::is_lasting), effects().any(|it| matches!(it, Effect::Count { .. })));
        let WrittenCard { name, kind, rarity, hero, tags, .. } = card;
        Self { name, kind, rarity, hero, tags, plain, upgrades, lasting, counts }
    }
}
