//! Standing changes to numbers, and switches for rules.

use schemars::JsonSchema;
use serde::Deserialize;

use super::condition::Condition;
use super::filter::Filter;
use super::id::StatusId;

/// On a status, `add` counts once for each point of its value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub of: Stat,
    #[serde(default)]
    pub add: i16,
    /// A multiplier: 150 is half as much again.
    pub percent: Option<u16>,
    /// A cap, applied last.
    pub at_most: Option<u16>,
    /// Only for the cost, damage, Block or Armour of a card that fits.
    pub cards: Option<Filter>,
    /// The target is whoever is at the other end of the hit or the status.
    pub when: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    DamageDealt,
    DamageTaken,
    /// What is left of a normal hit once Block and Armour have absorbed their share.
    DamageAfterBlock,
    BlockGained,
    ArmourGained,
    /// Health that the holder regains in a fight, and at a camp.
    Healing,
    /// The value of a status as the holder receives it.
    Gained(StatusId),
    /// The value of a status as the holder applies it to an enemy.
    Applied(StatusId),
    /// The `percent` of a status's own modifiers, while the holder has that status.
    Potency(StatusId),
    /// The same, while an enemy has it and the holder is at the other end of the hit.
    EnemyPotency(StatusId),
    Energy,
    Draw,
    HandSize,
    Cost,
    Atk,
    Def,
    Hit,
    Eva,
    Spd,
    Move,
    /// The farthest that the weapon reaches.
    Range,
    /// Of the lantern's light.
    Radius,
    FlareCost,
    /// For each cell that a push of the holder's has left.
    CollisionDamage,
    Prices,
    GoldGained,
    CardsOffered,
    DraughtSlots,
}

impl Stat {
    /// Whether it is read only between fights, where there are no statuses and nothing for a condition to ask.
    pub fn is_of_the_journey(self) -> bool {
        matches!(self, Self::Prices | Self::CardsOffered | Self::DraughtSlots)
    }

    /// Whether it is read of the hero alone.
    pub fn is_the_heros(self) -> bool {
        self.is_of_the_journey()
            || matches!(self, Self::Energy | Self::Draw | Self::HandSize | Self::Cost | Self::GoldGained)
            || matches!(self, Self::Radius | Self::FlareCost)
    }
}

/// A rule that is switched for as long as something is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    KeepBlock,
    KeepHand,
    KeepEnergy,
    /// Effects draw nothing. A turn's own cards are still dealt.
    NoDraw,
    NoBlock,
    Immune(StatusId),
    /// In one turn.
    MostCards(u8),
    /// On a status, each card that fits uses up a point. On anything else, it is the first that fits each turn.
    PlayTwice(Filter),
    Exhausts(Filter),
    /// They cost nothing, and are exhausted.
    PlayUnplayable(Filter),
    NoRest,
    /// At a camp.
    NoUpgrade,
    /// None is gained.
    NoGold,
    /// On a `per_source` status: its source takes the normal hits that are meant for the holder.
    Guarded,
    PassesFoes,
    /// A unit of the player's, after attacking or using its ability.
    MovesAgain,
    /// Even as the defender.
    StrikesFirst,
    /// Whatever the speeds.
    StrikesTwice,
    Uncountered,
    /// Any push or pull counts as 1.
    Heavy,
    /// It is never Emboldened.
    IgnoresDark,
}

impl Rule {
    /// Whether it is read of the hero alone.
    pub fn is_the_heros(self) -> bool {
        match self {
            Self::KeepHand | Self::KeepEnergy | Self::NoDraw | Self::MostCards(_) | Self::PlayTwice(_) => true,
            Self::Exhausts(_) | Self::PlayUnplayable(_) | Self::NoRest | Self::NoUpgrade | Self::NoGold => true,
            Self::KeepBlock | Self::NoBlock | Self::Immune(_) | Self::Guarded | Self::Heavy | Self::IgnoresDark => {
                false
            }
            Self::PassesFoes | Self::MovesAgain | Self::StrikesFirst | Self::StrikesTwice | Self::Uncountered => false,
        }
    }
}
