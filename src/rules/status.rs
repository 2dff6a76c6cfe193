//! The statuses that one fighter holds, and the one function that stacks them.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::MOST;
use super::handle::Who;
use crate::content::Rulebook;
use crate::content::id::StatusId;
use crate::content::status::{Count, Innate, Stacking};

const MOST_TURNS: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Status {
    pub id: StatusId,
    pub value: i32,
    /// None lasts until the combat ends.
    pub turns: Option<u16>,
    /// Who applied it, for a status that keeps an entry for each source.
    pub source: Option<Who>,
    /// Applied too late to count for this round, so it is spared the coming countdown.
    pub fresh: bool,
}

impl Status {
    pub fn new(id: StatusId, value: i32, turns: Option<NonZeroU8>) -> Self {
        Self { id, value, turns: turns.map(|turns| turns.get().into()), source: None, fresh: false }
    }

    fn order(&self) -> (StatusId, Option<Who>, u32) {
        (self.id, self.source, self.ending())
    }

    /// Orders by when it ends, with permanent last.
    fn ending(&self) -> u32 {
        self.turns.map_or(u32::MAX, |turns| u32::from(turns) + u32::from(self.fresh))
    }
}

impl From<Innate> for Status {
    fn from(innate: Innate) -> Self {
        Self::new(innate.key, innate.value.into(), innate.turns)
    }
}

/// Kept in the status table's order, then by source, then soonest to end.
#[derive(Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Statuses(SmallVec<[Status; 4]>);

/// One copy of memory, where the derived one would go entry by entry. Every forecast and bot clones fighters.
impl Clone for Statuses {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl Statuses {
    /// Applies a status by its stacking rule.
    pub fn add(&mut self, content: &Rulebook, mut new: Status) {
        let stacking = content.statuses[new.id].stacking;
        new.source = new.source.filter(|_| stacking == Stacking::PerSource);
        // Poison counts down as it deals its damage, so it is never spared.
        new.fresh &= new.turns.is_some() && new.id != content.known.poison;
        if stacking == Stacking::Longest {
            new.value = 1;
        }
        if new.value != 0 && self.0.iter().all(|old| old.id < new.id) {
            return self.0.push(new);
        }
        let joins = |old: &&mut Status| {
            old.id == new.id
                && old.source == new.source
                && (stacking != Stacking::Groups || old.ending() == new.ending())
        };
        let is_spent = match self.0.iter_mut().find(joins) {
            None if new.value == 0 => return,
            None => return self.0.insert(self.0.iter().take_while(|old| old.order() < new.order()).count(), new),
            Some(old) => {
                let added = (old.value + new.value).clamp(-MOST, MOST);
                let later = if new.ending() > old.ending() { new } else { *old };
                *old = match stacking {
                    Stacking::Replace | Stacking::PerSource => new,
                    Stacking::Longest => later,
                    Stacking::Turns => {
                        let turns = old.turns.zip(new.turns).map(|(old, new)| (old + new).min(MOST_TURNS));
                        Status { value: old.value.max(new.value), turns, fresh: old.fresh && turns.is_some(), ..*old }
                    }
                    Stacking::Groups | Stacking::Add => Status { value: added, ..later },
                };
                old.value == 0
            }
        };
        // It keeps its place, since only a group shares its id and source, and that has kept its ending.
        if is_spent {
            self.0.retain(|status| status.value != 0);
        }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Status> {
        self.0.iter()
    }

    pub fn entries(&self, id: StatusId) -> impl Iterator<Item = &Status> {
        self.0.iter().filter(move |status| status.id == id)
    }

    pub fn has(&self, id: StatusId) -> bool {
        self.entries(id).next().is_some()
    }

    pub fn total(&self, id: StatusId) -> i32 {
        self.entries(id).fold(0, |total, status| (total + status.value).clamp(-MOST, MOST))
    }

    /// The entries that share an icon: all of a status's groups, or one source's entry.
    pub fn marks(&self) -> impl Iterator<Item = Mark<'_>> {
        self.marks_of(|_| true)
    }

    /// The marks of the statuses that are `wanted`.
    #[inline]
    pub(super) fn marks_of(&self, wanted: impl Fn(StatusId) -> bool) -> impl Iterator<Item = Mark<'_>> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || {
            let first = rest.iter().position(|status| wanted(status.id))?;
            let is_alike = |it: &&Status| (it.id, it.source) == (rest[first].id, rest[first].source);
            let mark;
            (mark, rest) = rest[first..].split_at(1 + rest[first + 1..].iter().take_while(is_alike).count());
            Some(Mark(mark))
        })
    }

    pub(super) fn remove(&mut self, doomed: impl Fn(&Status) -> bool) {
        self.0.retain(|status| !doomed(status));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn multiply(&mut self, id: StatusId, percent: u16) {
        self.0.retain(|status| {
            let value = i64::from(status.value) * if status.id == id { i64::from(percent) } else { 100 } / 100;
            status.value = value.clamp((-MOST).into(), MOST.into()) as i32;
            status.value != 0
        });
    }

    /// Takes a point from the entry that ends soonest.
    pub(super) fn spend(&mut self, id: StatusId) {
        self.0.iter_mut().filter(|status| status.id == id).take(1).for_each(|status| status.value -= 1);
        self.remove(|status| status.value == 0);
    }

    /// Takes a turn from each timed status that `counts`, and drops those that have run out.
    pub(super) fn count_down(&mut self, counts: impl Fn(StatusId) -> bool) {
        let mut has_ended = false;
        for status in &mut self.0 {
            if let Some(turns) = &mut status.turns
                && counts(status.id)
                && !std::mem::take(&mut status.fresh)
            {
                *turns = turns.saturating_sub(1);
                has_ended |= *turns == 0;
            }
        }
        if has_ended {
            self.remove(|status| status.turns == Some(0));
        }
    }

    pub(super) fn extend(&mut self, content: &Rulebook, id: StatusId, by: u16) {
        let entries: SmallVec<[Status; 3]> = self.entries(id).copied().collect();
        self.remove(|status| status.id == id);
        for entry in entries {
            self.add(content, Status { turns: entry.turns.map(|turns| (turns + by).min(MOST_TURNS)), ..entry });
        }
    }
}

/// What one icon stands for. Never empty.
#[derive(Clone, Copy)]
pub struct Mark<'a>(pub &'a [Status]);

impl Mark<'_> {
    pub fn id(self) -> StatusId {
        self.0[0].id
    }

    pub fn source(self) -> Option<Who> {
        self.0[0].source
    }

    pub fn value(self) -> i32 {
        self.0.iter().fold(0, |total, status| (total + status.value).clamp(-MOST, MOST))
    }

    /// Turns until the last entry ends. None is permanent.
    pub fn turns(self) -> Option<u16> {
        self.0.last().and_then(|status| status.turns)
    }

    /// The number beside the icon.
    pub fn count(self, content: &Rulebook) -> Option<i32> {
        let turns = self.turns().map(i32::from);
        match content.statuses[self.id()].count {
            Count::Turns => turns,
            Count::Points => turns.or(Some(self.value())),
            Count::Stacks => Some(self.value()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::testing::bench;

    /// Applies each (value, turns; 0 is permanent) in order, and returns the entries and the icon's count.
    fn stacked(key: &str, applied: &[(i32, u8)]) -> (Vec<(i32, u16)>, Option<i32>) {
        let content = bench("");
        let mut statuses = Statuses::default();
        for &(value, turns) in applied {
            statuses.add(&content, Status::new(content.id(key), value, NonZeroU8::new(turns)));
        }
        let count = statuses.marks().next().and_then(|mark| mark.count(&content));
        (statuses.iter().map(|status| (status.value, status.turns.unwrap_or(0))).collect(), count)
    }

    #[test]
    fn poison_joins_the_group_with_as_many_turns_and_counts_its_stacks() {
        assert_eq!(stacked("poison", &[(1, 0), (3, 3), (4, 2), (2, 3)]), (vec![(4, 2), (5, 3), (1, 0)], Some(10)));
    }

    #[test]
    fn vulnerable_and_feeble_stay_at_one_and_keep_the_later_end() {
        for key in ["vulnerable", "feeble"] {
            assert_eq!(stacked(key, &[(5, 3), (2, 1)]), (vec![(1, 3)], Some(3)));
            assert_eq!(stacked(key, &[(1, 1), (1, 0), (1, 9)]), (vec![(1, 0)], None));
        }
    }

    #[test]
    fn strength_adds_and_permanent_wins() {
        assert_eq!(stacked("strength", &[(2, 3), (3, 1)]), (vec![(5, 3)], Some(3)));
        assert_eq!(stacked("strength", &[(2, 3), (3, 0)]), (vec![(5, 0)], Some(5)));
    }

    #[test]
    fn a_status_still_stacks_when_a_reload_has_put_the_table_in_another_order() {
        let content = bench("");
        let mut held = ["poison", "strength"].map(|key| Status::new(content.id(key), 2, None));
        held.sort_by_key(|status| std::cmp::Reverse(status.id));
        let mut statuses = Statuses(SmallVec::from_slice(&held));
        statuses.add(&content, held[0]);
        assert_eq!(statuses.marks().map(Mark::value).collect::<Vec<_>>(), [4, 2]);
    }

    #[test]
    fn other_statuses_replace() {
        assert_eq!(stacked("damage_on_card_play", &[(5, 0), (2, 1)]), (vec![(2, 1)], Some(1)));
        assert_eq!(stacked("silence", &[(1, 3), (1, 1)]), (vec![(1, 1)], Some(1)));
    }
}
