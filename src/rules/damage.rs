//! The one sum behind every modified number: damage, Block, status values and prices. It remembers its terms.

use smallvec::SmallVec;

use super::MOST;
use crate::content::Content;
use crate::content::effect::{Passive, Stat};
use crate::content::id::{CardId, EnemyId, ItemId, StatusId, TerrainId, UnitId};

/// Where a term, a trigger or an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Status(StatusId),
    Item(ItemId),
    Unit(UnitId),
    Enemy(EnemyId),
    Card(CardId),
    Defence,
    Terrain(TerrainId),
}

impl Origin {
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Status(status) => &content.statuses[status].title,
            Self::Item(item) => &content.items[item].name,
            Self::Unit(unit) => &content.units[unit].name,
            Self::Enemy(enemy) => &content.enemies[enemy].name,
            Self::Card(card) => &content.cards[card].name,
            Self::Defence => "DEF",
            Self::Terrain(terrain) => &content.terrains[terrain].name,
        }
    }
}

/// A passive that someone holds, and how many points of it.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub origin: Origin,
    pub passive: Passive<'a>,
    pub value: i32,
}

/// `max(0, base + additions)`, times each percentage, rounded down once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    base: i32,
    additions: SmallVec<[(Origin, i32); 2]>,
    percentages: SmallVec<[(Origin, u16); 2]>,
}

impl Sum {
    pub fn of(base: i32) -> Self {
        Self { base, additions: SmallVec::new(), percentages: SmallVec::new() }
    }

    pub fn plus(mut self, origin: Origin, amount: i32) -> Self {
        self.add(origin, amount);
        self
    }

    fn add(&mut self, origin: Origin, amount: i32) {
        match self.additions.iter_mut().find(|(known, _)| *known == origin) {
            Some((_, total)) => *total = total.saturating_add(amount),
            None if amount != 0 => self.additions.push((origin, amount)),
            None => {}
        }
    }

    /// Takes in every modifier of `stat` among `passives`.
    pub fn modified<'a>(mut self, stat: Stat, passives: impl Iterator<Item = Held<'a>>) -> Self {
        passives.for_each(|held| {
            for modifier in held.passive.modifiers.iter().filter(|modifier| modifier.of == stat) {
                self.add(held.origin, i32::from(modifier.add).saturating_mul(held.value));
                modifier.percent.into_iter().for_each(|percent| self.percentages.push((held.origin, percent)));
            }
        });
        self
    }

    /// The sum before multipliers, which may be below 0.
    pub fn subtotal(&self) -> i32 {
        self.additions.iter().fold(self.base, |total, (_, amount)| total.saturating_add(*amount)).clamp(-MOST, MOST)
    }

    pub fn total(&self) -> i32 {
        if self.percentages.is_empty() {
            return self.subtotal().max(0);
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
        self.additions.is_empty() && self.percentages.is_empty()
    }

    /// Such as "(6 + 2 Strength) × 1.5 Vulnerable = 12". `unit` follows the base, as in "12 ATK".
    pub fn working(&self, content: &Content, unit: &str) -> String {
        let mut text = format!("{}{unit}", self.base);
        for &(origin, amount) in &self.additions {
            text +=
                &format!(" {} {} {}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs(), origin.name(content));
        }
        if !self.additions.is_empty() && !self.percentages.is_empty() {
            text = format!("({text})");
        }
        for &(origin, percent) in &self.percentages {
            let factor = format!("{}.{:02}", percent / 100, percent % 100);
            text += &format!(" × {} {}", factor.trim_end_matches('0').trim_end_matches('.'), origin.name(content));
        }
        if self.is_plain() {
            return text;
        }
        let (over, under) = self.fraction();
        let note = match (self.subtotal() < 0, over % under != 0) {
            (true, _) => ", never less",
            _ if self.total() == MOST || self.subtotal() == MOST => ", at the limit",
            (_, true) => ", rounded down",
            _ => "",
        };
        format!("{text} = {}{note}", self.total())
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
