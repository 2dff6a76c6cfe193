//! A note of what might matter in a fight, so that most moments and sums need not look at any passive.

use std::hash::{Hash, Hasher};
use std::ops::BitOrAssign;

use super::modifier::Stat;
use super::passive::Passive;
use super::trigger::Moment;

/// The stats' bits follow. Sharing a bit with one of them would only cost a moment some time.
const MOMENT_BITS: u32 = 36;

/// It may say too much, and never too little. It is no part of the state: all are equal, and none is stored.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Interest(u64);

impl Interest {
    pub const NONE: Self = Self(0);
    pub const RULES: Self = Self(1 << 63);
    /// A passive that comes from the ground or a neighbour, or has a condition, and so may change with a move.
    pub const PLACE: Self = Self(1 << 62);
    /// Silence or Taunt.
    pub const BINDING: Self = Self(1 << 61);
    pub const POISON: Self = Self(1 << 60);
    /// Someone has died.
    pub const FALLEN: Self = Self(1 << 59);

    #[inline]
    pub fn moment(moment: Moment) -> Self {
        Self(1 << moment as u8)
    }

    #[inline]
    pub fn stat(stat: Stat) -> Self {
        let bit = match stat {
            Stat::DamageDealt => 0,
            Stat::DamageTaken => 1,
            Stat::DamageAfterBlock => 2,
            Stat::BlockGained => 3,
            Stat::ArmourGained => 4,
            Stat::Healing => 5,
            Stat::Gained(_) => 6,
            Stat::Applied(_) => 7,
            Stat::Potency(_) | Stat::EnemyPotency(_) => 8,
            Stat::Energy => 9,
            Stat::Draw => 10,
            Stat::HandSize => 11,
            Stat::Cost => 12,
            Stat::CollisionDamage => 13,
            Stat::Prices | Stat::GoldGained | Stat::CardsOffered | Stat::DraughtSlots => 14,
            Stat::Radius => 15,
            Stat::FlareCost => 16,
            Stat::Atk => 17,
            Stat::Def => 18,
            Stat::Hit | Stat::Eva => 19,
            Stat::Spd => 20,
            Stat::Move => 21,
            Stat::Range => 22,
        };
        Self(1 << (MOMENT_BITS + bit))
    }

    pub fn of(passive: Passive) -> Self {
        let mut interest = if passive.rules.is_empty() { Self::NONE } else { Self::RULES };
        passive.triggers.iter().for_each(|trigger| interest |= Self::moment(trigger.on));
        for modifier in passive.modifiers {
            interest |= Self::stat(modifier.of);
            interest |= if modifier.when.is_some() { Self::PLACE } else { Self::NONE };
        }
        interest
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Everything, which is never wrong.
impl Default for Interest {
    fn default() -> Self {
        Self(u64::MAX)
    }
}

impl BitOrAssign for Interest {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl PartialEq for Interest {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Interest {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
