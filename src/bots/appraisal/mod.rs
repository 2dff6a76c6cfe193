//! What effects, statuses and cards are worth to whoever has them, in points of damage. It names no piece of content.

mod effect;
mod handling;
mod passive;
#[cfg(test)]
mod tests;

use super::habits::{DEPTH, FIGHT_TURNS, Habits, Setting, counted, energy_cost, gear};
use crate::content::Rulebook;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Aim, Effect};
use crate::rules::party::Party;

/// A point of the hero's health, of energy, and a drawn card.
pub const HEALTH: f32 = 1.4;
pub const ENERGY: f32 = 5.0;
pub const DRAW: f32 = 2.6;
/// What the hero keeps after the fight: a piece of gold, and a point of maximum health.
pub const GOLD: f32 = 0.35;
pub const MAX_HEALTH: f32 = 4.0;
/// A point of Flame, and a turn of light that reaches a step or two farther.
const FLAME: f32 = 10.0;
const LIGHT: f32 = 1.5;

/// Appraises for one side of a fight.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    content: &'a Rulebook,
    own: &'a Habits<'a>,
    other: &'a Habits<'a>,
    hero: bool,
    depth: u8,
}

impl<'a> Appraiser<'a> {
    pub fn new(content: &'a Rulebook, hero: &'a Habits, enemy: &'a Habits) -> Self {
        Self { content, own: hero, other: enemy, hero: true, depth: DEPTH }
    }

    /// The other side's.
    pub fn turned(self) -> Self {
        Self { own: self.other, other: self.own, hero: !self.hero, ..self }
    }

    /// Cards and energy are the hero's, whoever gives them.
    fn for_hero(self, worth: impl FnOnce(Self) -> f32) -> f32 {
        if self.hero { worth(self) } else { -worth(self.turned()) }
    }

    /// What lies beyond the depth that effects are followed to is worth nothing.
    fn deeper(self, worth: impl FnOnce(Self) -> f32) -> f32 {
        self.depth.checked_sub(1).map_or(0.0, |depth| worth(Self { depth, ..self }))
    }

    fn health(self) -> f32 {
        if self.hero { HEALTH } else { 1.0 }
    }

    /// Worth more than the health that it saves, since it also buys a turn. The more there is, the more goes to waste.
    fn block(self) -> f32 {
        self.health() * 1.8 / (1.0 + (self.own.turn.block + self.own.turn.armour) / 36.0)
    }

    fn armour(self) -> f32 {
        self.block() * 1.3
    }

    /// A draught's, a move's or an ability's effects.
    pub fn effects(self, effects: &[Effect], aim: Aim) -> f32 {
        self.list(effects, Setting::aimed(aim))
    }

    /// The chance that a card in the hand can be played, energy aside.
    fn playable(self, card: Card) -> f32 {
        let face = self.content.face(card);
        self.own.passes(face.needs.as_ref(), Setting::of_card(card, face.target))
    }

    /// Playing a card, whatever it costs.
    fn gross(self, card: Card) -> f32 {
        let face = self.content.face(card);
        let played = match face.cost {
            Cost::Unplayable => 0.0,
            Cost::Energy(_) | Cost::X => self.list(&face.effects, Setting::of_card(card, face.target)),
        };
        played + if face.retain && self.content.cards[card.id].kind != CardKind::Junk { 1.2 } else { 0.0 }
    }

    /// What a card's own triggers give for each time that it is drawn.
    fn befalls(self, card: Card) -> f32 {
        let face = self.content.face(card);
        let each = face.triggers.iter().map(|trigger| {
            let setting = Setting::of_card(card, face.target).answering(trigger);
            self.own.rate_of_own(trigger, face, setting) * self.list(&trigger.effects, setting)
        });
        each.sum()
    }

    /// Having a card in the hand: playing it and paying for it, or holding it.
    pub fn net(self, card: Card) -> f32 {
        let (face, playable) = (self.content.face(card), self.playable(card));
        let held = self.list(&face.held, Setting::of_card(card, Aim::Own));
        let played = (self.gross(card) - ENERGY * energy_cost(face.cost)).max(held);
        played * playable + held * (1.0 - playable) + self.befalls(card)
    }

    /// A party's average turn. Part of the time it can spend its energy on the best of the cards that it draws.
    pub fn turn(self, party: &Party) -> f32 {
        let (content, tuning) = (self.content, &self.content.tuning);
        let deck = counted(party.cards(content));
        let mut cards: Vec<(f32, f32)> = (deck.iter())
            .map(|&(card, copies)| {
                let face = content.face(card);
                let once = content.cards[card.id].plays_once(face);
                // One that is sure to come first is played sooner, which counts most if it is played only once.
                let sooner = if face.innate { 1.1 + 0.15 * f32::from(once) } else { 1.0 };
                let share = copies * self.playable(card) * sooner * if once { 0.85 } else { 1.0 };
                (self.gross(card).max(0.0) * share, energy_cost(face.cost) * share)
            })
            .collect();
        cards.sort_by(|a, b| (b.0 / b.1.max(0.01)).total_cmp(&(a.0 / a.1.max(0.01))));
        let drawn = (f32::from(tuning.draw) / deck.iter().map(|(_, copies)| copies).sum::<f32>()).min(1.0);
        let (mut energy, mut best) = (f32::from(tuning.energy), 0.0);
        for &(worth, cost) in &cards {
            let played = if cost > 0.0 { drawn.min(energy / cost) } else { drawn };
            (energy, best) = (energy - played * cost, best + played * worth);
        }
        let (worth, cost) = cards.iter().fold((0.0, 0.0), |sum, card| (sum.0 + card.0, sum.1 + card.1));
        let any = worth * drawn.min(f32::from(tuning.energy) / f32::max(cost, 0.01));
        let befallen: f32 = deck.iter().map(|&(card, copies)| self.befalls(card) * copies * drawn).sum();
        // What is applied as a fight starts lasts the whole of it.
        let passives = gear(content, party).map(|passive| self.passive(passive, 1.0));
        (best + any) * 0.46 + befallen + passives.sum::<f32>() * FIGHT_TURNS / (FIGHT_TURNS - 1.0)
    }
}
