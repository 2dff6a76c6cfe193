//! Reads the state of a fight for effects: whom they land on, what their amounts come to, whether conditions hold.

use smallvec::SmallVec;

use super::effects::Cast;
use super::{Combat, Who, opposite};
use crate::content::Content;
use crate::content::effect::{Amount, Condition, Effect, Measure, Stat, To};
use crate::content::id::StatusId;
use crate::content::status::Stacking;
use crate::rules::MOST;
use crate::rules::damage::Sum;

pub(super) type Crowd = SmallVec<[Who; 8]>;

impl Combat {
    /// Everyone that `to` could mean: for a random enemy, each that might be picked.
    pub(super) fn candidates(&self, cast: &Cast, to: To) -> Crowd {
        let side = self[cast.user].side;
        let in_reach = |who: &Who| self.within(cast.user, *who, cast.reach);
        let one = |who: Who| Crowd::from_buf_and_len([who; 8], self[who].alive().into());
        match (to, cast.target) {
            (To::Own, _) => one(cast.own),
            (To::Target, Some(target)) => one(target),
            (To::Target | To::AllEnemies | To::RandomEnemy, _) => {
                self.living(opposite(side)).filter(in_reach).collect()
            }
            (To::Allies, _) => self.living(side).filter(in_reach).collect(),
        }
    }

    pub(super) fn within(&self, from: Who, to: Who, reach: Option<u8>) -> bool {
        reach.is_none_or(|reach| self[from].at.steps(self[to].at) <= reach.into())
    }

    /// `target` is whom the amount is being worked out for.
    pub(super) fn amount(&self, content: &Content, amount: Amount, cast: &Cast, target: Option<Who>) -> i32 {
        let scaled = amount.scaling.map_or(0, |scaling| {
            i64::from(scaling.each)
                * i64::from(self.measure(content, scaling.per, cast, target) / i32::from(scaling.every.get()))
        });
        (i64::from(amount.base) + scaled).clamp(-i64::from(MOST), MOST.into()) as i32
    }

    fn measure(&self, content: &Content, measure: Measure, cast: &Cast, target: Option<Who>) -> i32 {
        let own = &self[cast.own];
        // An effect on oneself still measures the enemy that its card is aimed at.
        let fighter = cast.target.or(target).map(|who| &self[who]);
        let target = fighter.map(|fighter| &fighter.statuses);
        let poison = || target.iter().flat_map(|statuses| statuses.entries(content.known.poison));
        match measure {
            Measure::X => cast.x,
            Measure::Value => cast.value,
            Measure::Block => own.block,
            Measure::Armour => own.armour,
            Measure::MissingHealth => own.max_hp - own.hp,
            Measure::Status(status) => own.statuses.total(status),
            Measure::TargetStatus(status) => target.map_or(0, |statuses| statuses.total(status)),
            Measure::TargetBlock => fighter.map_or(0, |fighter| fighter.block),
            Measure::TargetTurns(status) => {
                let entries = target.iter().flat_map(|statuses| statuses.entries(status));
                entries.filter_map(|entry| entry.turns).max().map_or(0, i32::from)
            }
            Measure::TargetPoisonGroups => poison().count() as i32,
            Measure::TargetPoisonDue => {
                poison().fold(0, |due, group| (due + group.value * i32::from(group.turns.unwrap_or(0))).clamp(0, MOST))
            }
            Measure::CardsPlayed => self.cards_played.into(),
            Measure::Hand => self.piles.hand.len() as i32,
            Measure::DiscardPile => self.piles.discard.len() as i32,
            Measure::ExhaustPile => self.piles.exhaust.len() as i32,
            Measure::Energy => self.energy,
            Measure::Enemies => self.candidates(cast, To::AllEnemies).len() as i32,
            Measure::Companions => self.companions.into(),
            Measure::Turn => self.turn.into(),
        }
    }

    pub fn holds(&self, content: &Content, condition: Condition, cast: &Cast) -> bool {
        let own = &self[cast.own];
        match condition {
            Condition::Has(status) => own.statuses.has(status),
            Condition::TargetHas(status) => {
                self.candidates(cast, To::Target).iter().any(|&who| self[who].statuses.has(status))
            }
            Condition::HealthAtMost(percent) => own.hp * 100 <= own.max_hp * i32::from(percent),
            Condition::TargetDied => {
                let left = self.living(opposite(self[cast.user].side)).filter(|who| who.0 < cast.fighters);
                left.count() < cast.opponents.into()
            }
            Condition::AtLeast { count, of } => self.measure(content, of, cast, None) >= count.into(),
            Condition::AtMost { count, of } => self.measure(content, of, cast, None) <= count.into(),
        }
    }

    /// Normal damage from `by`, and into `to` when the target is known.
    pub fn damage(&self, content: &Content, base: Sum, by: Who, to: Option<Who>) -> Sum {
        let dealt = base.modified(Stat::DamageDealt, self.passives(content, by));
        dealt.modified(Stat::DamageTaken, to.into_iter().flat_map(|to| self.passives(content, to)))
    }

    /// A gain, after the receiver's modifiers. Nothing stays nothing.
    pub(super) fn gain(&self, content: &Content, stat: Stat, amount: i32, to: Who) -> i32 {
        if amount > 0 { Sum::of(amount).modified(stat, self.passives(content, to)).total() } else { 0 }
    }

    /// The value that a status arrives with. Modifiers change gains, and leave drains alone.
    pub(super) fn status_value(
        &self,
        content: &Content,
        status: StatusId,
        value: i32,
        by: Who,
        to: Option<Who>,
    ) -> i32 {
        if value <= 0 {
            // Only a status whose values add up can be drained.
            return if content.statuses[status].stacking == Stacking::Add { value } else { 0 };
        }
        let hostile = to.is_none_or(|to| self[to].side != self[by].side);
        let giver = self.passives(content, by).filter(|_| hostile);
        let sum = Sum::of(value).modified(Stat::Applied(status), giver);
        sum.modified(Stat::Gained(status), to.into_iter().flat_map(|to| self.passives(content, to))).total()
    }

    /// The number that `effect` would use on `target` now.
    pub(super) fn figure(&self, content: &Content, effect: &Effect, cast: &Cast, target: Option<Who>) -> i32 {
        let amount = |amount| self.amount(content, amount, cast, target);
        let gain = |stat, raw| self.gain(content, stat, amount(raw), target.unwrap_or(cast.own));
        match *effect {
            Effect::Damage { amount: raw, pierce: false, .. } => {
                self.damage(content, Sum::of(amount(raw)), cast.user, target).total()
            }
            Effect::Block { amount: raw, .. } => gain(Stat::BlockGained, raw),
            Effect::Armour { amount: raw, .. } => gain(Stat::ArmourGained, raw),
            Effect::Apply { status, value, .. } => self.status_value(content, status, amount(value), cast.user, target),
            Effect::Energy { amount: raw } => amount(raw),
            Effect::Damage { amount: raw, .. }
            | Effect::Heal { amount: raw, .. }
            | Effect::LoseHealth { amount: raw, .. }
            | Effect::Draw { amount: raw }
            | Effect::Discard { amount: raw, .. }
            | Effect::Exhaust { amount: raw, .. }
            | Effect::Recall { amount: raw, .. }
            | Effect::Create { amount: raw, .. } => amount(raw).max(0),
            _ => 0,
        }
    }
}
