//! What a party does in an average turn, estimated from the effects of its cards and gear.

use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Aim, Amount, Condition, Effect, Measure, Moment, Passive, Stat, To};
use crate::content::id::{Id, StatusId};
use crate::rules::party::Party;

/// The turns of the fight that a deck is judged for: longer than most, since the long ones decide a run.
pub const FIGHT_TURNS: f32 = 5.5;
/// How far effects are followed through the cards and statuses that they bring.
pub const DEPTH: u8 = 3;

/// One status in an average turn.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// How often it is applied.
    pub times: f32,
    /// Its total value at any moment.
    pub level: f32,
    /// The turns of it that are applied.
    pub turns: f32,
}

/// Amounts are for one turn.
#[derive(Clone, Default)]
pub struct Habits {
    pub attacks: f32,
    pub skills: f32,
    pub exhausts: f32,
    pub discards: f32,
    pub hits: f32,
    pub damage: f32,
    pub hits_taken: f32,
    pub damage_taken: f32,
    pub block: f32,
    pub block_gains: f32,
    pub armour: f32,
    pub armour_gains: f32,
    pub companions: f32,
    pub enemies: f32,
    /// By status: on oneself, and on an enemy.
    pub own: Vec<Usage>,
    pub inflicted: Vec<Usage>,
    poison: usize,
}

/// The passives that a party brings to a card battle.
pub fn gear<'a>(content: &'a Content, party: &'a Party) -> impl Iterator<Item = Passive<'a>> {
    let company = party.present().filter_map(|friend| content.units[friend.unit].companion.as_ref());
    party.items.iter().map(|&item| content.items[item].passive()).chain(company.map(|friend| friend.passive()))
}

pub fn energy_cost(cost: Cost) -> f32 {
    match cost {
        Cost::Energy(energy) => energy.into(),
        Cost::X => 2.5,
        Cost::Unplayable => 0.0,
    }
}

/// Whether an effect lands on its user.
pub fn is_own(to: To, aim: Aim) -> bool {
    matches!((to, aim), (To::Own | To::Allies, _) | (To::Target, Aim::Own))
}

impl Habits {
    fn idle(content: &Content, companions: f32) -> Self {
        let statuses = vec![Usage::default(); content.statuses.iter().count()];
        Self {
            hits_taken: 2.0,
            damage_taken: 14.0,
            enemies: 1.55,
            companions,
            own: statuses.clone(),
            inflicted: statuses,
            poison: content.known.poison.index(),
            ..Self::default()
        }
    }

    /// Amounts depend on habits, as habits do on amounts, so the estimate is made twice.
    pub fn of(content: &Content, party: &Party) -> Self {
        let idle = Self::idle(content, party.present().count() as f32);
        let deck: Vec<Card> = party.cards(content).collect();
        let cost: f32 = deck.iter().map(|&card| energy_cost(content.face(card).cost)).sum();
        let plays = (f32::from(content.tuning.energy) / cost).min(f32::from(content.tuning.draw) / deck.len() as f32);
        let refine = |known: Self| {
            let mut survey = Survey { content, known: &known, found: idle.clone() };
            deck.iter().for_each(|&card| survey.card(card, plays.min(1.0), DEPTH));
            gear(content, party).for_each(|passive| survey.passive(passive, 1.0, 1.0, DEPTH));
            survey.found
        };
        refine(refine(idle.clone()))
    }

    /// An ordinary enemy of a party with these habits.
    pub fn opponent(&self, content: &Content) -> Self {
        Self {
            attacks: self.attacks,
            skills: self.skills,
            hits: 1.3,
            damage: 9.0,
            hits_taken: self.hits * 0.7,
            damage_taken: self.damage * 0.7,
            enemies: 1.0,
            ..Self::idle(content, 0.0)
        }
    }

    /// How many enemies an effect lands on.
    pub fn spread(&self, to: To, aim: Aim) -> f32 {
        if matches!((to, aim), (To::AllEnemies, _) | (To::Target, Aim::AllEnemies)) { self.enemies } else { 1.0 }
    }

    /// How many times a turn a moment comes.
    pub fn rate(&self, moment: Moment) -> f32 {
        match moment {
            Moment::CombatStart => 1.0 / FIGHT_TURNS,
            Moment::TurnStart | Moment::TurnEnd => 1.0,
            Moment::CardPlayed => self.attacks + self.skills,
            Moment::AttackPlayed => self.attacks,
            Moment::SkillPlayed => self.skills,
            Moment::CardExhausted => self.exhausts,
            Moment::CardDiscarded => self.discards,
            Moment::Attacked => self.hits_taken,
            Moment::Hurt => self.hits_taken * 0.45,
            Moment::Death | Moment::AllyDeath => 0.0,
            Moment::EnemyDeath => 0.22,
        }
    }

    /// How many times a turn a number is modified, and what it comes to in all.
    pub fn flow(&self, stat: Stat) -> (f32, f32) {
        let of = |usage: Usage| (usage.times, usage.times * 2.0);
        match stat {
            Stat::DamageDealt => (self.hits, self.damage),
            Stat::DamageTaken => (self.hits_taken, self.damage_taken),
            Stat::BlockGained => (self.block_gains, self.block),
            Stat::ArmourGained => (self.armour_gains, self.armour),
            Stat::Gained(status) => of(self.own[status.index()]),
            Stat::Applied(status) => of(self.inflicted[status.index()]),
            Stat::Energy => (1.0, 3.0),
            Stat::Draw => (1.0, 5.0),
            Stat::Prices => (0.0, 0.0),
        }
    }

    /// `value` is that of the status whose trigger holds the amount.
    pub fn amount(&self, amount: Amount, value: f32) -> f32 {
        let scaled = amount.scaling.map_or(0.0, |scaling| {
            f32::from(scaling.each) * self.measure(scaling.per, value) / f32::from(scaling.every.get())
        });
        f32::from(amount.base) + scaled
    }

    fn measure(&self, measure: Measure, value: f32) -> f32 {
        let poison = self.inflicted[self.poison];
        match measure {
            Measure::X => 2.5,
            Measure::Value => value,
            Measure::Block => self.block * 0.8 + 2.0,
            Measure::Armour => self.armour * 1.8,
            Measure::MissingHealth => 24.0,
            Measure::Status(status) => self.own[status.index()].level,
            Measure::TargetBlock => 2.0,
            Measure::TargetStatus(status) => self.inflicted[status.index()].level * 0.7,
            Measure::TargetTurns(status) => (1.0 + self.inflicted[status.index()].turns).min(4.0),
            Measure::TargetPoisonGroups => 4.5 * poison.turns / (poison.turns + 4.5),
            Measure::TargetPoisonDue => poison.level * 1.8,
            Measure::CardsPlayed => (self.attacks + self.skills) * 0.65,
            Measure::Hand => 2.5,
            Measure::DiscardPile => 6.0,
            Measure::ExhaustPile => self.exhausts * FIGHT_TURNS / 2.0,
            Measure::Energy => 0.4,
            Measure::Enemies => self.enemies,
            Measure::Companions => self.companions,
            Measure::Turn => FIGHT_TURNS / 2.0 + 0.3,
        }
    }

    /// The chance that a condition holds. None for a status that counts something, whose worth is not in its count.
    pub fn chance(&self, condition: Condition) -> Option<f32> {
        let reaches = |count: u16, of: Measure| {
            let ratio = self.measure(of, 0.0) / f32::from(count).max(0.5);
            (of != Measure::Value).then(|| ratio * ratio / (ratio * ratio + 0.8))
        };
        match condition {
            Condition::Has(status) => Some(self.own[status.index()].turns.min(1.0)),
            Condition::TargetHas(status) => Some(self.inflicted[status.index()].turns.min(0.9)),
            Condition::HealthAtMost(percent) => Some(f32::from(percent) * f32::from(percent) / 9000.0),
            Condition::TargetDied => Some(0.15),
            Condition::AtMost { count: 0, of: Measure::CardsPlayed } => Some(0.7),
            Condition::AtLeast { count, of } => reaches(count, of),
            Condition::AtMost { count, of } => reaches(count.saturating_add(1), of).map(|chance| 1.0 - chance),
        }
    }
}

/// The turns for which a status is expected to matter.
pub fn lasting(turns: Option<std::num::NonZeroU8>) -> f32 {
    turns.map_or(FIGHT_TURNS * 0.62, |turns| {
        let turns = f32::from(turns.get());
        turns / (1.0 + (turns - 1.0) * 0.1)
    })
}

/// Adds up what happens, and how often.
struct Survey<'a> {
    content: &'a Content,
    known: &'a Habits,
    found: Habits,
}

impl Survey<'_> {
    fn card(&mut self, card: Card, rate: f32, depth: u8) {
        let (face, kind) = (self.content.face(card), self.content.cards[card.id].kind);
        let once = (face.exhaust || kind == CardKind::Power) && depth == DEPTH;
        let rate = if once { rate.min(1.0 / FIGHT_TURNS) } else { rate };
        self.found.attacks += if kind == CardKind::Attack { rate } else { 0.0 };
        self.found.skills += if kind == CardKind::Skill { rate } else { 0.0 };
        self.found.exhausts += if face.exhaust || face.fleeting { rate } else { 0.0 };
        self.effects(&face.effects, face.target, rate, 1.0, depth);
    }

    fn passive(&mut self, passive: Passive, rate: f32, value: f32, depth: u8) {
        for trigger in passive.triggers {
            self.effects(&trigger.effects, trigger.on.aim(), rate * self.known.rate(trigger.on), value, depth);
        }
    }

    fn status(&mut self, status: StatusId, own: bool, rate: f32, points: f32, turns: f32) {
        let usage = &mut if own { &mut self.found.own } else { &mut self.found.inflicted }[status.index()];
        usage.times += rate;
        usage.level += rate * points * turns;
        usage.turns += rate * turns;
    }

    fn effects(&mut self, effects: &[Effect], aim: Aim, rate: f32, value: f32, depth: u8) {
        let known = self.known;
        let total = |amount: Amount| known.amount(amount, value).max(0.0);
        for effect in effects.iter().filter(|_| depth > 0) {
            let found = &mut self.found;
            match *effect {
                Effect::Damage { amount, times, to, pierce: false } if !is_own(to, aim) => {
                    let hits = rate * total(times) * known.spread(to, aim);
                    found.hits += hits;
                    found.damage += hits * (total(amount) + known.own[self.content.known.strength.index()].level);
                }
                Effect::Block { amount, .. } => {
                    (found.block, found.block_gains) = (found.block + rate * total(amount), found.block_gains + rate);
                }
                Effect::Armour { amount, .. } => {
                    (found.armour, found.armour_gains) =
                        (found.armour + rate * total(amount), found.armour_gains + rate);
                }
                Effect::Apply { status, value: points, turns, to } => {
                    let own = is_own(to, aim);
                    self.status(status, own, rate, total(points), lasting(turns));
                    if own {
                        let passive = self.content.statuses[status].passive();
                        self.passive(passive, rate * lasting(turns), total(points), depth - 1);
                    }
                }
                Effect::Exhaust { amount, .. } => found.exhausts += rate * total(amount),
                Effect::Discard { amount, .. } => found.discards += rate * total(amount),
                Effect::Create { card, amount, .. } => self.card(card, rate * total(amount), depth - 1),
                Effect::If { when, ref then, ref otherwise } => {
                    for (branch, chance) in known.chance(when).iter().flat_map(|&p| [(then, p), (otherwise, 1.0 - p)]) {
                        self.effects(branch, aim, rate * chance, value, depth);
                    }
                }
                _ => {}
            }
        }
    }
}
