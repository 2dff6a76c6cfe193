//! How often each trigger acts, and how much passes through each number that can be modified.

use super::{FIGHT_TURNS, FLARES, Habits, ON_BOARDS, Setting, Usage, turns_of};
use crate::content::card::{CardKind, Face};
use crate::content::effect::{Modifier, Moment, Stat, Trigger};
use crate::content::id::{Id, StatusId};

/// How often in a turn the other side gives a status, and the chance of holding any one that it could give.
const STRAY_STATUSES: f32 = 0.4;
pub const STRAY_STATUS: f32 = 0.12;

fn applications(usages: &[Usage], status: Option<StatusId>) -> f32 {
    status.map_or_else(|| usages.iter().map(|usage| usage.times).sum(), |status| usages[status.index()].times)
}

impl Habits<'_> {
    /// How many times a turn a trigger's moment comes, before its other demands.
    fn occasions(&self, trigger: &Trigger) -> f32 {
        let turn = &self.turn;
        let drawn = || f32::from(self.content.tuning.draw) + turn.draws;
        match trigger.on {
            Moment::CombatStart | Moment::CombatEnd => 1.0 / FIGHT_TURNS,
            Moment::TurnStart | Moment::TurnEnd => 1.0,
            Moment::CardPlayed => self.plays(),
            Moment::AttackPlayed => turn.attacks,
            Moment::SkillPlayed => turn.skills,
            Moment::PowerPlayed => turn.powers,
            Moment::CardDrawn => drawn(),
            Moment::CardExhausted => turn.exhausts,
            Moment::CardDiscarded => turn.discards,
            Moment::Reshuffle => (drawn() / self.deck_size().max(1.0)).min(1.0) * 0.8,
            Moment::HandEmpty => ((self.plays() + turn.discards) / drawn().max(1.0)).min(1.0).powi(4),
            Moment::DraughtDrunk => 0.4 / FIGHT_TURNS,
            Moment::Attacked => turn.hits_taken,
            Moment::Hurt => turn.hits_taken * 0.45,
            Moment::Healed => turn.heals,
            Moment::BlockGained => turn.block_gains,
            Moment::BlockBroken => turn.block_gains.min(1.0) * 0.45,
            Moment::StatusGained => {
                applications(&self.own, trigger.status) + trigger.status.map_or(STRAY_STATUSES, |_| STRAY_STATUS)
            }
            Moment::StatusApplied => applications(&self.inflicted, trigger.status),
            Moment::Moved => ON_BOARDS * 0.8,
            Moment::PushedInto => 0.0,
            Moment::Collision => turn.pushes * 0.6,
            Moment::EnteredLight | Moment::EnteredDark => 0.05,
            Moment::Flare => FLARES,
            Moment::FlameSpent => FLARES + turn.spends,
            Moment::Shoved => turn.pushes * 0.55 + turn.pulls * 0.85,
            Moment::Struck => ON_BOARDS * 0.8,
            Moment::Countered => ON_BOARDS * 0.4,
            Moment::Kill => 0.2,
            Moment::Dying => 0.06,
            Moment::Death | Moment::AllyDeath => 0.0,
            Moment::EnemyDeath => 0.22,
        }
    }

    /// How many times a turn a passive's trigger acts.
    pub fn rate(&self, trigger: &Trigger, setting: Setting) -> f32 {
        let among = trigger.on.kind_played();
        let share = trigger.cards.map_or(1.0, |filter| self.share(filter, among));
        self.acting(trigger, self.occasions(trigger) * share, setting)
    }

    /// How many times a card's own trigger acts for each time that the card is drawn.
    pub fn rate_of_own(&self, trigger: &Trigger, face: &Face, setting: Setting) -> f32 {
        let among_the_hand = |cards: f32| (cards * 1.5 / f32::from(self.content.tuning.draw.max(1))).min(1.0);
        let occasions = match trigger.on {
            Moment::CardDrawn => 1.0,
            Moment::CardDiscarded => among_the_hand(self.turn.discards),
            Moment::CardExhausted if face.exhaust || face.fleeting => 0.8,
            Moment::CardExhausted => among_the_hand(self.turn.exhausts) * 0.5,
            _ => 0.0,
        };
        self.acting(trigger, occasions, setting)
    }

    /// How many of its occasions are left by a trigger's `when`, `every` and `limit`.
    fn acting(&self, trigger: &Trigger, occasions: f32, setting: Setting) -> f32 {
        let (mut rate, turns) = (occasions * self.passes(trigger.when.as_ref(), setting), turns_of(trigger.per));
        if let Some(every) = trigger.every.map(|every| f32::from(every.get())) {
            // What has been counted when the period ends goes to waste.
            rate = (rate / every - (every - 1.0) / every / turns / 2.0).max(rate / every * 0.2);
        }
        trigger.limit.map_or(rate, |limit| rate.min(f32::from(limit.get()) / turns))
    }

    /// The share of its number's flow that a modifier applies to.
    pub fn coverage(&self, modifier: &Modifier, setting: Setting) -> f32 {
        let among = match modifier.of {
            Stat::DamageDealt => Some(CardKind::Attack),
            Stat::BlockGained | Stat::ArmourGained => Some(CardKind::Skill),
            _ => None,
        };
        modifier.cards.map_or(1.0, |filter| self.share(filter, among)) * self.passes(modifier.when.as_ref(), setting)
    }

    /// What set off a trigger at this moment, on average.
    pub(super) fn cause(&self, moment: Moment) -> f32 {
        let (turn, each) = (&self.turn, |total: f32, times: f32| total / times.max(0.01));
        match moment {
            Moment::Attacked | Moment::Dying => each(turn.damage_taken, turn.hits_taken),
            Moment::Hurt | Moment::BlockBroken => each(turn.damage_taken, turn.hits_taken) * 0.7,
            Moment::Kill | Moment::Struck | Moment::Countered => each(turn.damage, turn.hits),
            Moment::Collision => self.collision * 1.5,
            Moment::Flare => self.content.tuning.flare_cost.into(),
            Moment::Shoved | Moment::FlameSpent => 1.4,
            Moment::Healed => each(turn.healing, turn.heals),
            Moment::BlockGained => each(turn.block, turn.block_gains),
            Moment::StatusGained | Moment::StatusApplied => 2.0,
            Moment::CardPlayed | Moment::AttackPlayed | Moment::SkillPlayed | Moment::PowerPlayed => 1.1,
            Moment::CombatStart
            | Moment::CombatEnd
            | Moment::TurnStart
            | Moment::TurnEnd
            | Moment::CardDrawn
            | Moment::CardExhausted
            | Moment::CardDiscarded
            | Moment::Reshuffle
            | Moment::HandEmpty
            | Moment::DraughtDrunk
            | Moment::Moved
            | Moment::PushedInto
            | Moment::EnteredLight
            | Moment::EnteredDark
            | Moment::Death
            | Moment::AllyDeath
            | Moment::EnemyDeath => 0.0,
        }
    }

    /// How many times a turn a number is modified, and what it comes to in all.
    pub fn flow(&self, stat: Stat) -> (f32, f32) {
        let (turn, of) = (&self.turn, |usage: Usage| (usage.times, usage.times * 2.0));
        let each = |times: f32, usual: f32| (times, times * usual);
        let potency = |status: StatusId, held: f32| {
            let percent = self.content.statuses[status].modifiers.iter().find_map(|modifier| modifier.percent);
            each(held.min(1.0), percent.map_or(0.0, f32::from))
        };
        match stat {
            Stat::DamageDealt => (turn.hits, turn.damage),
            Stat::DamageTaken => (turn.hits_taken, turn.damage_taken),
            Stat::DamageAfterBlock => (turn.hits_taken * 0.45, turn.damage_taken * 0.35),
            Stat::BlockGained => (turn.block_gains, turn.block),
            Stat::ArmourGained => (turn.armour_gains, turn.armour),
            // Camps add a little to what fights give.
            Stat::Healing => (turn.heals + 0.03, turn.healing + 0.6),
            Stat::Gained(status) => of(self.own[status.index()]),
            Stat::Applied(status) => of(self.inflicted[status.index()]),
            Stat::Potency(status) => potency(status, self.own[status.index()].turns + STRAY_STATUS),
            Stat::EnemyPotency(status) => potency(status, self.inflicted[status.index()].turns),
            Stat::Energy => (1.0, 3.0),
            Stat::Draw => (1.0, 5.0),
            Stat::HandSize => (1.0, 10.0),
            Stat::Cost => (self.plays(), 3.0),
            Stat::Atk => each(ON_BOARDS * 1.2, 7.0),
            Stat::Def => each(ON_BOARDS * 1.2, 2.0),
            Stat::Hit => each(ON_BOARDS * 1.2, 85.0),
            Stat::Eva => each(ON_BOARDS * 1.2, 10.0),
            Stat::Spd | Stat::Move => each(ON_BOARDS, 4.0),
            Stat::Range => each(ON_BOARDS, 1.0),
            Stat::Radius => (1.0, 2.5),
            // The cheaper they are, the more are made.
            Stat::FlareCost => each(FLARES * 2.0, self.content.tuning.flare_cost.into()),
            Stat::CollisionDamage => each(turn.pushed * 0.75, self.collision),
            Stat::GoldGained => (1.0 / FIGHT_TURNS, 4.0),
            Stat::CardsOffered | Stat::DraughtSlots => (1.0, 3.0),
            // Shops are judged by the prices that they show.
            Stat::Prices => (0.0, 0.0),
        }
    }
}
