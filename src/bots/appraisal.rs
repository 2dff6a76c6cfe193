//! What effects, statuses and cards are worth to whoever has them, in points of damage. It names no piece of content.

use super::habits::{DEPTH, FIGHT_TURNS, Habits, Usage, energy_cost, gear, is_own, lasting};
use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Aim, Amount, Effect, Passive, Pile, Stat};
use crate::content::id::{Id, StatusId};
use crate::rules::party::Party;

/// A point of the hero's health, of energy, and a drawn card.
pub const HEALTH: f32 = 1.4;
pub const ENERGY: f32 = 5.0;
pub const DRAW: f32 = 2.6;

/// Appraises for one side of a fight.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    content: &'a Content,
    own: &'a Habits,
    other: &'a Habits,
    hero: bool,
    depth: u8,
}

impl<'a> Appraiser<'a> {
    pub fn new(content: &'a Content, hero: &'a Habits, enemy: &'a Habits) -> Self {
        Self { content, own: hero, other: enemy, hero: true, depth: DEPTH }
    }

    /// The other side's.
    pub fn turned(self) -> Self {
        Self { own: self.other, other: self.own, hero: !self.hero, ..self }
    }

    fn deeper(self) -> Option<Self> {
        Some(Self { depth: self.depth.checked_sub(1)?, ..self })
    }

    fn health(self) -> f32 {
        if self.hero { HEALTH } else { 1.0 }
    }

    /// Worth more than the health that it saves, since it also buys a turn. The more there is, the more goes to waste.
    fn block(self) -> f32 {
        self.health() * 2.4 / (1.0 + (self.own.block + self.own.armour) / 36.0)
    }

    /// Cards and energy are the hero's, whoever gives them.
    fn for_hero(self, worth: f32) -> f32 {
        if self.hero { worth } else { -worth }
    }

    /// One turn of holding a status.
    pub fn status(self, status: StatusId, value: f32) -> f32 {
        match status {
            _ if status == self.content.known.poison => -value * self.health(),
            _ if status == self.content.known.silence => -2.0,
            _ => self.deeper().map_or(0.0, |deeper| deeper.passive(self.content.statuses[status].passive(), value)),
        }
    }

    /// One turn of holding a passive.
    pub fn passive(self, passive: Passive, value: f32) -> f32 {
        let triggers = (passive.triggers.iter())
            .map(|trigger| self.own.rate(trigger.on) * self.effects(&trigger.effects, trigger.on.aim(), value));
        let modifiers = passive.modifiers.iter().map(|modifier| {
            let (times, total) = self.own.flow(modifier.of);
            let share = modifier.percent.map_or(0.0, |percent| f32::from(percent) / 100.0 - 1.0);
            (f32::from(modifier.add) * value * times + share * total) * self.point_of(modifier.of)
        });
        triggers.chain(modifiers).sum()
    }

    fn point_of(self, stat: Stat) -> f32 {
        let typical =
            |usages: &[Usage], status: StatusId| usages[status.index()].turns / usages[status.index()].times.max(0.01);
        match stat {
            Stat::DamageDealt => self.turned().health(),
            Stat::DamageTaken => -self.health(),
            Stat::BlockGained => self.block(),
            Stat::ArmourGained => self.block() * 1.3,
            Stat::Gained(status) => self.status(status, 1.0) * typical(&self.own.own, status),
            Stat::Applied(status) => -self.turned().status(status, 1.0) * typical(&self.own.inflicted, status),
            Stat::Energy => self.for_hero(ENERGY),
            Stat::Draw => self.for_hero(DRAW),
            Stat::Prices => 0.0,
        }
    }

    pub fn effects(self, effects: &[Effect], aim: Aim, value: f32) -> f32 {
        effects.iter().map(|effect| self.effect(effect, aim, value)).sum()
    }

    fn effect(self, effect: &Effect, aim: Aim, value: f32) -> f32 {
        let total = |amount: Amount| self.own.amount(amount, value);
        let own = effect.to().is_none_or(|to| is_own(to, aim));
        let spread = effect.to().map_or(1.0, |to| self.own.spread(to, aim));
        // Whom it lands on, and what their gain is to the user.
        let (them, sign) = if own { (self, 1.0) } else { (self.turned(), -spread) };
        let held = |status: StatusId| {
            let usage = if own { &self.own.own } else { &self.own.inflicted }[status.index()];
            them.status(status, usage.level / usage.turns.max(0.01)) * usage.turns.min(3.0) * 0.75
        };
        match *effect {
            Effect::Damage { amount, times, pierce, .. } => {
                -sign * them.health() * total(amount) * total(times) * if pierce { 1.1 } else { 1.0 }
            }
            Effect::LoseHealth { amount, .. } => -sign * them.health() * total(amount),
            Effect::Heal { amount, .. } => sign * them.health() * total(amount),
            Effect::Block { amount, .. } => sign * them.block() * total(amount),
            Effect::Armour { amount, .. } => sign * them.block() * 1.3 * total(amount),
            Effect::LoseBlock { .. } => -sign * if own { self.own.block * 0.5 } else { 1.5 },
            Effect::Apply { status, value, turns, .. } => sign * them.status(status, total(value)) * lasting(turns),
            Effect::Remove { .. } => 0.7,
            Effect::Extend { status: Some(status), turns, .. } => sign * held(status) * lasting(Some(turns)) * 0.7,
            Effect::Extend { status: None, turns, .. } => {
                let usages = if own { &self.own.own } else { &self.own.inflicted };
                let timed = (0..).zip(usages).filter(|(_, usage)| usage.turns < usage.times * lasting(None) * 0.99);
                sign * timed.map(|(index, _)| held(StatusId::at(index))).sum::<f32>() * lasting(Some(turns)) * 0.7
            }
            Effect::Gather { .. } => 1.5,
            Effect::Spread { status } => sign * held(status) * (self.own.enemies - 1.0) * 1.6,
            Effect::Draw { amount } => self.for_hero(DRAW * total(amount)),
            Effect::Recall { amount, .. } => self.for_hero(DRAW * 1.3 * total(amount)),
            Effect::Energy { amount } => self.for_hero(ENERGY * total(amount)),
            Effect::Discard { amount, .. } => self.for_hero(-0.8 * total(amount)),
            Effect::Exhaust { amount, random } => self.for_hero(if random { -DRAW } else { 0.3 } * total(amount)),
            Effect::Create { card, amount, into } => {
                let hero = if self.hero { self } else { self.turned() };
                let net = hero.deeper().map_or(0.0, |deeper| deeper.net(card));
                self.for_hero(total(amount) * if into == Pile::Hand { net } else { (net - DRAW) * 0.7 })
            }
            Effect::Summon { .. } => self.for_hero(-12.0),
            Effect::If { when, ref then, ref otherwise } => self.own.chance(when).map_or(0.0, |chance| {
                chance * self.effects(then, aim, value) + (1.0 - chance) * self.effects(otherwise, aim, value)
            }),
        }
    }

    /// Playing a card, whatever it costs.
    fn gross(self, card: Card) -> f32 {
        let face = self.content.face(card);
        let played = if face.cost == Cost::Unplayable { 0.0 } else { self.effects(&face.effects, face.target, 1.0) };
        played + if face.retain && self.content.cards[card.id].kind != CardKind::Junk { 1.2 } else { 0.0 }
    }

    /// Having a card in the hand: playing it and paying for it, or holding it.
    pub fn net(self, card: Card) -> f32 {
        let face = self.content.face(card);
        (self.gross(card) - ENERGY * energy_cost(face.cost)).max(self.effects(&face.held, Aim::Own, 1.0))
    }

    /// A party's average turn. Part of the time it can spend its energy on the best of the cards that it draws.
    pub fn turn(self, party: &Party) -> f32 {
        let (content, tuning) = (self.content, &self.content.tuning);
        let mut cards: Vec<(f32, f32)> = (party.cards(content))
            .map(|card| {
                let face = content.face(card);
                let once = face.exhaust || content.cards[card.id].kind == CardKind::Power;
                let share = if once { 0.85 } else { 1.0 };
                (self.gross(card).max(0.0) * share, energy_cost(face.cost) * share)
            })
            .collect();
        cards.sort_by(|a, b| (b.0 / b.1.max(0.01)).total_cmp(&(a.0 / a.1.max(0.01))));
        let drawn = (f32::from(tuning.draw) / cards.len() as f32).min(1.0);
        let (mut energy, mut best) = (f32::from(tuning.energy), 0.0);
        for &(worth, cost) in &cards {
            let played = if cost > 0.0 { drawn.min(energy / cost) } else { drawn };
            (energy, best) = (energy - played * cost, best + played * worth);
        }
        let (worth, cost) = cards.iter().fold((0.0, 0.0), |sum, card| (sum.0 + card.0, sum.1 + card.1));
        let any = worth * drawn.min(f32::from(tuning.energy) / f32::max(cost, 0.01));
        // What is applied as a fight starts lasts the whole of it.
        let passives = gear(content, party).map(|passive| self.passive(passive, 1.0));
        (best + any) * 0.46 + passives.sum::<f32>() * FIGHT_TURNS / (FIGHT_TURNS - 1.0)
    }
}
