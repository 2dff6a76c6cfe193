//! What resolving anything needs: the content, a source of chance and a journal.

use super::chance::{Branch, Chance, Odds};
use super::combat::RoundPart;
use super::damage::Origin;
use super::journal::{Detail, Harm, Journal};
use crate::content::Content;

/// Effects that one effect, or one moment of a turn, may set off. Only triggers that feed each other come near it.
const FUEL: u32 = 5_000;
/// How deep triggers may set off triggers.
const MOST_NESTED: u8 = 8;
/// The fuel that a forecast allows for each of its futures, on average.
const FUEL_PER_FUTURE: usize = 100;

pub struct Referee<'a> {
    pub content: &'a Content,
    pub chance: Chance<'a>,
    pub journal: Journal,
    /// The harm that no trigger dealt, kept when the journal is.
    pub(super) direct: Vec<Harm>,
    /// Whose trigger is resolving.
    pub(super) trigger: Option<Origin>,
    /// The card, draught, enemy or unit whose own effects are resolving.
    pub(super) author: Option<Origin>,
    /// None while a side is making its moves.
    pub(super) part: Option<RoundPart>,
    fuel: u32,
    burnt: usize,
    nested: u8,
}

impl<'a> Referee<'a> {
    pub fn new(content: &'a Content, chance: Chance<'a>, detail: Detail) -> Self {
        Self {
            content,
            chance,
            journal: Journal::new(detail),
            direct: Vec::new(),
            trigger: None,
            author: None,
            part: None,
            fuel: FUEL,
            burnt: 0,
            nested: 0,
        }
    }

    /// For work on a copy whose rolls do not matter.
    pub fn blind(content: &'a Content) -> Self {
        Self::new(content, Chance::blind(), Detail::None)
    }

    /// Takes the fuel for one effect or hit, if there is any left.
    pub(super) fn burn(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.burnt += 1;
        self.fuel > 0
    }

    /// Starts afresh outside any trigger, so that triggers that ran away do not swallow the rest of a card or a round.
    pub(super) fn refuel(&mut self) {
        if self.nested == 0 {
            self.fuel = FUEL;
        }
    }

    /// Where the effect that is resolving comes from.
    pub(super) fn source(&self) -> Option<Origin> {
        self.trigger.or(self.author)
    }

    pub(super) fn witness(&mut self, harm: &Harm) {
        if self.nested == 0 && self.journal.is_kept() {
            self.direct.push(harm.clone());
        }
    }

    /// Runs a trigger's work, unless triggers are already too deep.
    pub(super) fn nest(&mut self, work: impl FnOnce(&mut Self)) {
        if self.nested < MOST_NESTED && self.fuel > 0 {
            self.nested += 1;
            work(self);
            self.nested -= 1;
        }
    }
}

/// Runs `resolve` once for every way that its rolls can fall.
/// None if there are more than `limit` ways, or if runaway triggers make them too long to go through.
pub fn enumerate<T>(
    content: &Content,
    detail: Detail,
    limit: usize,
    mut resolve: impl FnMut(&mut Referee) -> T,
) -> Option<Vec<(T, Odds)>> {
    let mut branch = Branch::first();
    let mut futures = Vec::new();
    let mut budget = limit.saturating_mul(FUEL_PER_FUTURE).max(FUEL as usize);
    while futures.len() < limit && budget > 0 {
        let mut referee = Referee::new(content, Chance::following(&mut branch), detail);
        let future = resolve(&mut referee);
        budget = budget.saturating_sub(referee.burnt);
        futures.push((future, branch.odds()));
        if !branch.advance() {
            return Some(futures);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::testing::bench;
    use crate::rules::chance::Stream;

    #[test]
    fn enumeration_meets_every_future_once_with_its_odds() {
        let content = bench("");
        let rolls = |referee: &mut Referee| {
            let first = referee.chance.percent(Stream::Hits, 60);
            (first, first && referee.chance.percent(Stream::Hits, 25))
        };
        let expected = [((true, true), 15), ((true, false), 45), ((false, false), 40)];
        let futures = enumerate(&content, Detail::None, 3, rolls);
        assert_eq!(futures, Some(expected.map(|(future, percent)| (future, Odds::of(percent, 100))).to_vec()));
        assert_eq!(enumerate(&content, Detail::None, 2, rolls), None);
    }
}
