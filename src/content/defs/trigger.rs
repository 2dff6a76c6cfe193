//! Effects that resolve by themselves whenever something happens in a fight.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::card::CardKind;
use super::condition::Condition;
use super::effect::Effect;
use super::filter::Filter;
use super::id::StatusId;
use super::label::Period;
use super::target::Aim;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Moment,
    /// For a moment of a card: only one that fits.
    pub cards: Option<Filter>,
    /// For a moment of a status: only this one.
    pub status: Option<StatusId>,
    pub when: Option<Condition>,
    /// It acts on every so many of the occasions that are left.
    pub every: Option<NonZeroU8>,
    /// It acts at most so many times.
    pub limit: Option<NonZeroU8>,
    /// How long `every` and `limit` count for.
    #[serde(default)]
    pub per: Period,
    pub effects: Vec<Effect>,
}

impl Trigger {
    pub fn is_counted(&self) -> bool {
        self.every.or(self.limit).is_some()
    }

    /// Whether drawing a fight out cannot make it act more often.
    pub fn is_bounded(&self) -> bool {
        matches!(self.on, Moment::CombatStart | Moment::CombatEnd) || (self.limit.is_some() && self.per != Period::Turn)
    }
}

/// Among a card's own triggers, `card_drawn`, `card_discarded` and `card_exhausted` mean that card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    CombatStart,
    /// It has been won. Only what outlasts the fight still resolves.
    CombatEnd,
    TurnStart,
    TurnEnd,
    CardPlayed,
    AttackPlayed,
    SkillPlayed,
    PowerPlayed,
    CardDrawn,
    CardExhausted,
    CardDiscarded,
    Reshuffle,
    /// A card has been played, and left the hand empty.
    HandEmpty,
    DraughtDrunk,
    /// The holder was hit by normal damage. The target is the attacker.
    Attacked,
    /// The holder lost health.
    Hurt,
    Healed,
    BlockGained,
    /// An enemy's hit took the last of the holder's Block. The target is that enemy.
    BlockBroken,
    StatusGained,
    /// The holder applied a status to an enemy, who is the target.
    StatusApplied,
    /// The holder ended a move on a new cell or place.
    Moved,
    /// The holder was pushed, and this terrain or ground stopped it. The trigger takes the place of the collision.
    PushedInto,
    /// The holder's push ended in a collision. The target is the one that was pushed.
    Collision,
    /// The holder's push or pull has moved an enemy, who is the target.
    Shoved,
    EnteredLight,
    EnteredDark,
    /// The hero has paid for a Flare, and the card has yet to resolve.
    Flare,
    /// The player's side has spent Flame, on a Flare or by an effect.
    FlameSpent,
    /// The holder's weapon has landed on the target: in its own attack, and in a counter.
    Struck,
    Countered,
    /// The holder's damage killed an enemy, who is the target.
    Kill,
    /// The holder is at no health, and dies unless this revives it.
    Dying,
    Death,
    AllyDeath,
    EnemyDeath,
}

impl Moment {
    /// What `target` means in this moment's effects.
    pub fn aim(self) -> Aim {
        match self {
            Self::Attacked | Self::BlockBroken | Self::StatusApplied | Self::Kill => Aim::Enemy,
            Self::Collision | Self::Shoved | Self::Struck | Self::Countered => Aim::Enemy,
            _ => Aim::Own,
        }
    }

    pub fn is_of_a_play(self) -> bool {
        matches!(self, Self::CardPlayed | Self::AttackPlayed | Self::SkillPlayed | Self::PowerPlayed)
    }

    /// For a moment that comes only when a card of one kind is played.
    pub fn kind_played(self) -> Option<CardKind> {
        match self {
            Self::AttackPlayed => Some(CardKind::Attack),
            Self::SkillPlayed => Some(CardKind::Skill),
            Self::PowerPlayed => Some(CardKind::Power),
            _ => None,
        }
    }

    /// Whether a card's own trigger can answer it.
    pub fn befalls_a_card(self) -> bool {
        matches!(self, Self::CardDrawn | Self::CardDiscarded | Self::CardExhausted)
    }

    /// Whether it comes only to the hero, whose cards and lantern they are.
    pub fn is_the_heros(self) -> bool {
        self.befalls_a_card()
            || matches!(self, Self::Reshuffle | Self::HandEmpty | Self::DraughtDrunk | Self::Flare | Self::FlameSpent)
    }

    pub fn is_of_a_status(self) -> bool {
        matches!(self, Self::StatusGained | Self::StatusApplied)
    }
}
