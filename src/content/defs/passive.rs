//! What a status, item or companion does for as long as it is held: triggers and modifiers.

use serde::Deserialize;

use super::effect::{Aim, Effect, flatten};
use super::id::StatusId;

/// Effects that resolve by themselves whenever something happens.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    CombatStart,
    TurnStart,
    TurnEnd,
    CardPlayed,
    AttackPlayed,
    SkillPlayed,
    CardExhausted,
    CardDiscarded,
    /// The holder was hit by normal damage. The target is the attacker.
    Attacked,
    /// The holder lost health.
    Hurt,
    Death,
    AllyDeath,
    EnemyDeath,
}

impl Moment {
    /// What `target` means in this moment's effects.
    pub fn aim(self) -> Aim {
        if self == Self::Attacked { Aim::Enemy } else { Aim::Own }
    }
}

/// A standing change to a number. On a status, `add` counts once for each point of its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub of: Stat,
    #[serde(default)]
    pub add: i16,
    /// A multiplier: 150 is half as much again.
    pub percent: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    DamageDealt,
    DamageTaken,
    BlockGained,
    ArmourGained,
    /// The value of a status as the holder receives it.
    Gained(StatusId),
    /// The value of a status as the holder applies it to an enemy.
    Applied(StatusId),
    Energy,
    Draw,
    Prices,
}

/// What a status, item or companion does for as long as it is held.
#[derive(Clone, Copy)]
pub struct Passive<'a> {
    pub triggers: &'a [Trigger],
    pub modifiers: &'a [Modifier],
}

/// The point of its holder's turn at which a passive pays, once a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Payday {
    /// As energy and cards are dealt.
    Refill,
    TurnStart,
    TurnEnd,
}

impl<'a> Passive<'a> {
    /// For each modifier and trigger. None is one that works at any time.
    pub fn paydays(self) -> impl Iterator<Item = Option<Payday>> {
        let dealt = |modifier: &Modifier| matches!(modifier.of, Stat::Energy | Stat::Draw).then_some(Payday::Refill);
        self.modifiers.iter().map(dealt).chain(self.triggers.iter().map(|trigger| match trigger.on {
            Moment::TurnStart => Some(Payday::TurnStart),
            Moment::TurnEnd => Some(Payday::TurnEnd),
            _ => None,
        }))
    }

    /// When it pays, if all of it does so at one end of the turn.
    pub fn payday(self) -> Option<Payday> {
        let first = self.paydays().min()??;
        let alike = |payday| (payday == Some(Payday::TurnEnd)) == (first == Payday::TurnEnd);
        self.paydays().all(alike).then_some(first)
    }

    /// Every effect of its triggers, nested ones included.
    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.triggers.iter().flat_map(|trigger| flatten(&trigger.effects))
    }
}
