//! The one sum behind every modified number: damage, Block, status values and prices. It remembers its terms.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::MOST;
use crate::content::effect::{Modifier, Passive};
use crate::content::id::{CardId, EnemyId, GroundId, ItemId, StatusId, TerrainId, UnitId};
use crate::content::label::Period;

/// How many terms back a sum looks for one of the same origin, so that its cost stays in proportion to its terms.
const MOST_RECALLED: usize = 8;

/// Where a term, a trigger or an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Origin {
    Status(StatusId),
    Item(ItemId),
    Unit(UnitId),
    Enemy(EnemyId),
    Card(CardId),
    Defence,
    Terrain(TerrainId),
    Ground(GroundId),
    Collision,
    /// What a `close` move loses from afar.
    Distance,
    /// What effects have done to a card's cost, for so long.
    Change(Period),
}

/// A passive that someone holds, and how many points of it.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub origin: Origin,
    pub passive: Passive<'a>,
    pub value: i32,
}

/// `max(0, base + additions)`, times each percentage, rounded down once, and then held to the lowest cap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    base: i32,
    additions: SmallVec<[(Origin, i32); 2]>,
    percentages: SmallVec<[(Origin, u16); 2]>,
    cap: Option<(Origin, u16)>,
}

impl Sum {
    pub fn of(base: i32) -> Self {
        Self { base, additions: SmallVec::new(), percentages: SmallVec::new(), cap: None }
    }

    pub fn plus(mut self, origin: Origin, amount: i32) -> Self {
        self.add(origin, amount);
        self
    }

    fn add(&mut self, origin: Origin, amount: i32) {
        match self.additions.iter_mut().rev().take(MOST_RECALLED).find(|(known, _)| *known == origin) {
            Some((_, total)) => *total = total.saturating_add(amount),
            None if amount != 0 => self.additions.push((origin, amount)),
            None => {}
        }
    }

    /// Takes in a modifier that `held` has.
    pub(super) fn modify(&mut self, held: Held, modifier: &Modifier, percent: Option<u16>) {
        if modifier.add != 0 {
            self.add(held.origin, i32::from(modifier.add).saturating_mul(held.value));
        }
        percent.into_iter().for_each(|percent| self.percentages.push((held.origin, percent)));
        if let Some(most) = modifier.at_most.filter(|&most| self.cap.is_none_or(|(_, cap)| most < cap)) {
            self.cap = Some((held.origin, most));
        }
    }

    pub(super) fn scale(&mut self, origin: Origin, percent: u16) {
        self.percentages.push((origin, percent));
    }

    /// Counts what `origin` adds so many times.
    pub(super) fn repeat(&mut self, origin: Origin, times: u8) {
        self.additions.retain(|(known, amount)| {
            *amount = amount.saturating_mul(if *known == origin { times.into() } else { 1 });
            *amount != 0
        });
    }

    /// The sum before multipliers, which may be below 0.
    pub fn subtotal(&self) -> i32 {
        self.additions.iter().fold(self.base, |total, (_, amount)| total.saturating_add(*amount)).clamp(-MOST, MOST)
    }

    #[inline]
    pub fn total(&self) -> i32 {
        match self.additions.is_empty() && self.percentages.is_empty() && self.cap.is_none() {
            true => self.base.clamp(0, MOST),
            false => self.worked_out(),
        }
    }

    fn worked_out(&self) -> i32 {
        self.uncapped().min(self.cap.map_or(MOST, |(_, most)| most.into()))
    }

    fn uncapped(&self) -> i32 {
        if self.percentages.is_empty() {
            return self.subtotal().max(0);
        }
        if let [(_, percent)] = *self.percentages {
            return (i64::from(self.subtotal().max(0)) * i64::from(percent) / 100).min(MOST.into()) as i32;
        }
        let (over, under) = self.fraction();
        (over / under).min(MOST as u128) as i32
    }

    /// Exact for a dozen multipliers; more lose digits far below the point.
    fn fraction(&self) -> (u128, u128) {
        self.percentages.iter().fold((self.subtotal().max(0) as u128, 1), |(over, under), &(_, percent)| {
            let over = over.min(under * 1_000_000_000) * u128::from(percent);
            if under < 10u128.pow(24) { (over, under * 100) } else { (over / 100, under) }
        })
    }

    pub fn is_multiplied(&self) -> bool {
        !self.percentages.is_empty()
    }

    pub fn is_plain(&self) -> bool {
        self.additions.is_empty() && self.percentages.is_empty() && self.cap().is_none()
    }

    /// Whether the multipliers leave a fraction, which is dropped.
    pub fn is_rounded(&self) -> bool {
        let (over, under) = self.fraction();
        over % under != 0
    }

    pub fn base(&self) -> i32 {
        self.base
    }

    pub fn additions(&self) -> &[(Origin, i32)] {
        &self.additions
    }

    pub fn percentages(&self) -> &[(Origin, u16)] {
        &self.percentages
    }

    /// The cap, if it has lowered the total.
    pub fn cap(&self) -> Option<(Origin, u16)> {
        self.cap.filter(|&(_, most)| self.uncapped() > most.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pile_of_multipliers_stays_in_bounds() {
        for (percent, expected) in [(u16::MAX, MOST), (100, 7), (1, 0)] {
            let mut sum = Sum::of(7);
            sum.percentages.extend([(Origin::Defence, percent); 500]);
            assert_eq!(sum.total(), expected);
        }
    }
}
