//! The price of a turn of holding something: its triggers, its modifiers and the rules that it switches.

use super::{Appraiser, DRAW, ENERGY, FLAME, GOLD, LIGHT};
use crate::bots::habits::{ON_BOARDS, STRAY_STATUS, Setting, Usage};
use crate::content::card::{CardKind, Cost};
use crate::content::effect::{Filter, Modifier, Passive, Rule, Stat};
use crate::content::id::{GroundId, Id, StatusId};
use crate::content::unit::UnitDef;

/// An ordinary strike on a board.
const STRIKE: f32 = 6.0;

impl Appraiser<'_> {
    /// One turn of holding a status.
    pub fn status(self, status: StatusId, value: f32) -> f32 {
        match status {
            _ if status == self.content.known.poison => -value * self.health(),
            _ if status == self.content.known.silence => -2.0,
            _ => self.deeper(|deeper| deeper.passive(self.content.statuses[status].passive(), value)),
        }
    }

    /// One turn of standing on ground.
    pub fn ground(self, ground: GroundId) -> f32 {
        self.deeper(|deeper| deeper.passive(self.content.grounds[ground].passive(), 1.0))
    }

    /// The most turns for which a status pays. One that is used up pays once, however long it is kept.
    pub fn most_turns(self, status: StatusId) -> f32 {
        let used_up = self.content.statuses[status].rules.iter().any(|rule| matches!(rule, Rule::PlayTwice(_)));
        if used_up { 0.8 } else { f32::INFINITY }
    }

    /// One turn of holding a passive.
    pub fn passive(self, passive: Passive, value: f32) -> f32 {
        let setting = Setting::of_passive(value);
        let triggers = passive.triggers.iter().map(|trigger| {
            let setting = setting.answering(trigger);
            self.own.rate(trigger, setting) * self.list(&trigger.effects, setting)
        });
        let modifiers = passive.modifiers.iter().map(|modifier| self.modifier(modifier, setting));
        triggers.chain(modifiers).chain(passive.rules.iter().map(|&rule| self.rule(rule, value))).sum()
    }

    /// What a companion brings to an average turn besides its weapon, which it brings only on boards.
    pub fn talents(self, unit: &UnitDef) -> f32 {
        let aura = unit.aura.as_ref().map_or(0.0, |aura| match aura.enemies {
            true => -self.turned().passive(aura.passive(), 1.0),
            false => self.passive(aura.passive(), 1.0),
        });
        // An ability takes the place of an attack, and is used when it is the better.
        let ability = unit.ability.as_ref().map_or(0.0, |ability| {
            let turns = ability.uses.map_or(0.5, |uses| (f32::from(uses.get()) / 7.0).min(0.5));
            (self.effects(&ability.effects, ability.target) - STRIKE * 0.5).max(0.0) * turns
        });
        (self.passive(unit.passive(), 1.0) + aura + ability) * ON_BOARDS
    }

    fn modifier(self, modifier: &Modifier, setting: Setting) -> f32 {
        let (times, total) = self.own.flow(modifier.of);
        let share = modifier.percent.map_or(0.0, |percent| f32::from(percent) / 100.0 - 1.0);
        let more = f32::from(modifier.add) * setting.value * times + share * total;
        // A Flare that costs too much is not made.
        let more = if modifier.of == Stat::FlareCost { more.min(times) } else { more };
        // The amounts that a cap cuts are taken to be spread evenly, from nothing to twice their average.
        let cut = modifier.at_most.map_or(0.0, |cap| {
            let all = (total + more).max(0.01);
            all * (1.0 - f32::from(cap) * times / (2.0 * all)).max(0.0).powi(2)
        });
        (more - cut) * self.point_of(modifier.of) * self.own.coverage(modifier, setting)
    }

    fn point_of(self, stat: Stat) -> f32 {
        let typical =
            |usages: &[Usage], status: StatusId| usages[status.index()].turns / usages[status.index()].times.max(0.01);
        match stat {
            Stat::DamageDealt | Stat::Atk => self.turned().health(),
            Stat::DamageTaken | Stat::DamageAfterBlock => -self.health(),
            Stat::BlockGained => self.block(),
            Stat::ArmourGained => self.armour(),
            Stat::Healing | Stat::Def => self.health(),
            Stat::Gained(status) => self.status(status, 1.0) * typical(&self.own.own, status),
            Stat::Applied(status) => -self.turned().status(status, 1.0) * typical(&self.own.inflicted, status),
            Stat::Potency(status) => self.percent_of(status),
            Stat::EnemyPotency(status) => -self.turned().percent_of(status),
            Stat::Energy => self.for_hero(|_| ENERGY),
            Stat::Draw => self.for_hero(|_| DRAW),
            Stat::HandSize => self.for_hero(|hero| 0.05 + hero.own.turn.draws * 0.1),
            Stat::Cost => self.for_hero(|_| -ENERGY * 0.8),
            Stat::Hit => STRIKE / 100.0 * self.turned().health(),
            Stat::Eva => STRIKE / 100.0 * self.health(),
            Stat::Spd => STRIKE * 0.15,
            Stat::Move => STRIKE * 0.2,
            Stat::Range => STRIKE * 0.5,
            Stat::GoldGained => self.for_hero(|_| GOLD),
            Stat::CardsOffered => self.for_hero(|_| 0.9),
            Stat::DraughtSlots => self.for_hero(|_| 0.3),
            Stat::Radius => self.for_hero(|_| LIGHT),
            Stat::FlareCost => self.for_hero(|_| -FLAME),
            Stat::CollisionDamage => self.turned().health(),
            Stat::Prices => 0.0,
        }
    }

    /// One more percent on each of a status's multipliers, for a turn.
    fn percent_of(self, status: StatusId) -> f32 {
        let multipliers = self.content.statuses[status].modifiers.iter().filter(|modifier| modifier.percent.is_some());
        self.deeper(|deeper| multipliers.map(|it| deeper.own.flow(it.of).1 / 100.0 * deeper.point_of(it.of)).sum())
    }

    fn rule(self, rule: Rule, value: f32) -> f32 {
        let (own, turn) = (self.own, &self.own.turn);
        let played = |hero: Self, filter: Filter| hero.own.plays() * hero.own.share(filter, None);
        match rule {
            Rule::KeepBlock => self.block() * (turn.block * 0.3).max(0.5),
            Rule::KeepHand => self.for_hero(|_| DRAW * 0.8),
            Rule::KeepEnergy => self.for_hero(|_| ENERGY * 0.4),
            Rule::NoDraw => self.for_hero(|hero| -DRAW * hero.own.turn.draws),
            Rule::NoBlock => -self.block() * turn.block,
            Rule::Immune(status) => {
                let usages = [own.own[status.index()], self.other.inflicted[status.index()]];
                let (level, turns) = (usages[0].level + usages[1].level, usages[0].turns + usages[1].turns);
                let stray = (-self.status(status, 2.0)).max(0.0) * STRAY_STATUS;
                stray - self.status(status, level / turns.max(0.01)) * turns.min(1.0)
            }
            Rule::MostCards(most) => self.for_hero(|hero| {
                // Some turns have twice the cards of the average one.
                let over = (1.0 - f32::from(most) / (2.0 * hero.own.plays()).max(0.01)).max(0.0);
                -hero.own.plays() * over * over * hero.sample(Filter::default()).gross
            }),
            Rule::PlayTwice(filter) => {
                self.for_hero(|hero| hero.sample(filter).gross * value.min(3.0) * played(hero, filter).min(1.0))
            }
            Rule::Exhausts(filter) => self.for_hero(|hero| {
                played(hero, filter) * if filter.kind == Some(CardKind::Junk) { DRAW * 0.7 } else { -0.8 }
            }),
            Rule::PlayUnplayable(filter) => self.for_hero(|hero| {
                let stuck = hero.own.share(Filter { cost: Some(Cost::Unplayable), ..filter }, None);
                stuck * f32::from(self.content.tuning.draw) * DRAW * 0.7
            }),
            Rule::NoRest => self.for_hero(|_| -2.0),
            Rule::NoUpgrade => self.for_hero(|_| -2.0),
            Rule::NoGold => self.for_hero(|hero| -GOLD * hero.own.flow(Stat::GoldGained).1),
            Rule::Guarded => turn.damage_taken * self.health() * 0.3,
            Rule::PassesFoes | Rule::MovesAgain => STRIKE * 0.25 * ON_BOARDS,
            Rule::Heavy => 0.4,
            Rule::IgnoresDark => f32::from(!self.hero) * -LIGHT,
            Rule::StrikesFirst => STRIKE * 0.3 * ON_BOARDS,
            Rule::StrikesTwice => STRIKE * ON_BOARDS,
            Rule::Uncountered => STRIKE * 0.5 * self.health() * ON_BOARDS,
        }
    }
}
