//! The one seam that all chance goes through. It rolls for a real run, and enumerates or looks away for a forecast.

use std::ops::{Add, AddAssign, Mul};

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::content::campaign::Span;

/// Each purpose rolls on its own, so that what happens in one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Map,
    Encounters,
    Shuffles,
    Enemies,
    Hits,
    Rewards,
    Events,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streams([Pcg32; 7]);

impl Streams {
    pub fn new(seed: u64) -> Self {
        let mut root = Pcg32::seed_from_u64(seed);
        Self(std::array::from_fn(|_| Pcg32::from_rng(&mut root)))
    }

    /// Takes back every roll since `earlier` but the one that chose the encounter, which is not made again.
    pub fn rewind(&mut self, earlier: &Self) {
        let chosen = self.0[Stream::Encounters as usize].clone();
        self.clone_from(earlier);
        self.0[Stream::Encounters as usize] = chosen;
    }

    /// Uniform in `0..count`. Written out so that a seed means the same run whatever a crate's sampling does.
    #[inline]
    pub fn below(&mut self, stream: Stream, count: u32) -> u32 {
        below(&mut self.0[stream as usize], count)
    }
}

#[cfg_attr(quick, inline(always))]
fn below(stream: &mut Pcg32, count: u32) -> u32 {
    loop {
        let roll = stream.next_u32();
        // The first test spares nearly every roll the second one's division.
        if roll < u32::MAX - count || roll < u32::MAX - u32::MAX % count {
            return roll % count;
        }
    }
}

/// One stream by itself, for a long run of rolls that no forecast goes through.
pub struct Dice(Pcg32);

impl Dice {
    /// The first of a seed's streams.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::from_rng(&mut Pcg32::seed_from_u64(seed)))
    }

    /// An index below `count`, which is at least 1.
    #[cfg_attr(quick, inline(always))]
    pub fn roll(&mut self, count: usize) -> usize {
        below(&mut self.0, count as u32) as usize
    }

    /// An index below `count`, or 0 if there is none.
    #[cfg_attr(quick, inline(always))]
    pub fn below(&mut self, count: usize) -> usize {
        if count > 1 { self.roll(count) } else { 0 }
    }
}

/// A probability in parts of 10¹⁸, which is exact for up to nine percent rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(u64);

impl Odds {
    pub const NEVER: Self = Self(0);
    pub const CERTAIN: Self = Self(1_000_000_000_000_000_000);

    pub fn of(part: u64, whole: u64) -> Self {
        Self((u128::from(Self::CERTAIN.0) * u128::from(part) / u128::from(whole.max(1))) as u64)
    }

    pub fn less(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// This share of `amount`, rounded towards 0.
    pub fn share_of(self, amount: i64) -> i64 {
        (i128::from(self.0) * i128::from(amount) / i128::from(Self::CERTAIN.0)) as i64
    }

    /// The share that `self` is of itself and `rest`. Rounding never turns "possible" into never or certain.
    pub fn against(self, rest: Self) -> Self {
        match (self.0, rest.0) {
            (0, _) => Self::NEVER,
            (_, 0) => Self::CERTAIN,
            (part, rest) => Self(Self::of(part, part + rest).0.clamp(1, Self::CERTAIN.0 - 1)),
        }
    }
}

impl Add for Odds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Odds {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl std::iter::Sum for Odds {
    fn sum<I: Iterator<Item = Self>>(odds: I) -> Self {
        odds.fold(Self::NEVER, Add::add)
    }
}

impl Mul for Odds {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self((u128::from(self.0) * u128::from(other.0)).div_ceil(u128::from(Self::CERTAIN.0)) as u64)
    }
}

/// A percentage with up to two decimals, which is 0% or 100% only when that is exact.
impl std::fmt::Display for Odds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        const HUNDREDTH: u64 = Odds::CERTAIN.0 / 10_000;
        match ((self.0 + HUNDREDTH / 2) / HUNDREDTH, *self) {
            (_, Self::NEVER) => f.write_str("0%"),
            (_, Self::CERTAIN) => f.write_str("100%"),
            (0, _) => f.write_str("<0.01%"),
            (10_000.., _) => f.write_str(">99.99%"),
            (hundredths, _) => {
                let digits = format!("{}.{:02}", hundredths / 100, hundredths % 100);
                write!(f, "{}%", digits.trim_end_matches('0').trim_end_matches('.'))
            }
        }
    }
}

/// One way through a tree of rolls: at each fork, the branch taken and how many there are.
#[derive(Debug)]
pub struct Branch {
    forks: SmallVec<[(usize, usize); 8]>,
    passed: usize,
    odds: Odds,
}

impl Branch {
    pub fn first() -> Self {
        Self { forks: SmallVec::new(), passed: 0, odds: Odds::CERTAIN }
    }

    pub fn odds(&self) -> Odds {
        self.odds
    }

    /// How many ways the tree would have, if every one had forks like this one's.
    pub fn breadth(&self) -> usize {
        self.forks.iter().fold(1, |ways, &(_, count)| ways.saturating_mul(count))
    }

    /// Moves on to the next way through the tree, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        (self.passed, self.odds) = (0, Odds::CERTAIN);
        while let Some((taken, count)) = self.forks.pop() {
            if taken + 1 < count {
                self.forks.push((taken + 1, count));
                return true;
            }
        }
        false
    }

    fn take(&mut self, count: usize) -> usize {
        if self.passed == self.forks.len() {
            self.forks.push((0, count));
        }
        self.passed += 1;
        self.forks[self.passed - 1].0
    }
}

enum Source<'a> {
    Roll(&'a mut Streams),
    Follow(&'a mut Branch),
    /// Takes the first result of every roll.
    Blind,
}

pub struct Chance<'a> {
    source: Source<'a>,
    revealed: bool,
}

impl<'a> Chance<'a> {
    pub fn rolling(streams: &'a mut Streams) -> Self {
        Self { source: Source::Roll(streams), revealed: false }
    }

    pub fn following(branch: &'a mut Branch) -> Self {
        Self { source: Source::Follow(branch), revealed: false }
    }

    pub fn blind() -> Self {
        Self { source: Source::Blind, revealed: false }
    }

    /// Whether the player has learned something, so that undoing would let them peek.
    pub fn revealed(&self) -> bool {
        self.revealed
    }

    /// How many rolls with more than one result a forecast has come to.
    pub fn forks(&self) -> usize {
        if let Source::Follow(branch) = &self.source { branch.passed } else { 0 }
    }

    pub fn reveal(&mut self) {
        self.revealed = true;
    }

    /// The index of one of `weights`, in proportion. None when all are 0.
    pub fn weighted(&mut self, stream: Stream, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let mut open = weights.enumerate().filter(|&(_, weight)| weight > 0);
        let (count, total) = open.clone().fold((0, 0), |(count, total), (_, weight)| (count + 1, total + weight));
        self.revealed |= count > 1;
        let taken = match &mut self.source {
            Source::Roll(streams) if count > 1 => {
                let (roll, mut passed) = (streams.below(stream, total), 0);
                open.find(|&(_, weight)| {
                    passed += weight;
                    roll < passed
                })
            }
            Source::Follow(branch) if count > 1 => {
                let taken = open.nth(branch.take(count))?;
                branch.odds = branch.odds * Odds::of(taken.1.into(), total.into());
                Some(taken)
            }
            _ => open.next(),
        };
        taken.map(|(index, _)| index)
    }

    pub fn percent(&mut self, stream: Stream, chance: u8) -> bool {
        let chance = u32::from(chance.min(100));
        self.weighted(stream, [chance, 100 - chance].into_iter()) == Some(0)
    }

    pub fn one_of<'l, T>(&mut self, stream: Stream, list: &'l [T]) -> Option<&'l T> {
        list.get(self.uniform(stream, list.len()))
    }

    /// An index below `count`, or 0 if there is none.
    #[cfg_attr(quick, inline(always))]
    pub fn uniform(&mut self, stream: Stream, count: usize) -> usize {
        match self.source {
            _ if count < 2 => 0,
            Source::Follow(_) => self.each_alike(stream, count),
            _ => self.hidden(stream, count),
        }
    }

    #[cold]
    fn each_alike(&mut self, stream: Stream, count: usize) -> usize {
        self.weighted(stream, std::iter::repeat_n(1, count)).unwrap_or(0)
    }

    /// An index below `count` that no forecast's numbers depend on, such as which card is drawn.
    /// A forecast gets 0, and so learns nothing.
    #[cfg_attr(quick, inline(always))]
    pub fn hidden(&mut self, stream: Stream, count: usize) -> usize {
        self.revealed = true;
        match &mut self.source {
            Source::Roll(streams) if count > 1 => streams.below(stream, count as u32) as usize,
            _ => 0,
        }
    }

    /// Has `work` make hidden rolls on one stream. A forecast lends dice that know nothing of the run's.
    pub fn with_dice<T>(&mut self, stream: Stream, work: impl FnOnce(&mut Dice) -> T) -> T {
        self.revealed = true;
        let mut spare = Pcg32::new(0, 0);
        let own =
            if let Source::Roll(streams) = &mut self.source { &mut streams.0[stream as usize] } else { &mut spare };
        let mut dice = Dice(own.clone());
        let result = work(&mut dice);
        *own = dice.0;
        result
    }

    pub fn within(&mut self, stream: Stream, span: Span) -> i32 {
        i32::from(span.least) + self.hidden(stream, usize::from(span.most - span.least) + 1) as i32
    }

    /// Takes a random element out of `list`.
    pub fn take<T>(&mut self, stream: Stream, list: &mut Vec<T>) -> Option<T> {
        (!list.is_empty()).then(|| list.remove(self.hidden(stream, list.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_show_two_decimals_and_never_round_to_never_or_certain() {
        let shown = [(6084, 10_000), (1, 2), (1, 3), (0, 1), (1, 1), (1, 1_000_000), (999_999, 1_000_000), (1, 10)]
            .map(|(part, whole)| Odds::of(part, whole).to_string());
        assert_eq!(shown, ["60.84%", "50%", "33.33%", "0%", "100%", "<0.01%", ">99.99%", "10%"]);
    }

    #[test]
    fn rolling_one_stream_leaves_the_others_where_they_were() {
        let (mut quiet, mut busy) = (Streams::new(7), Streams::new(7));
        (0..50).for_each(|_| _ = busy.below(Stream::Hits, 100));
        assert_eq!(quiet.below(Stream::Rewards, 1 << 30), busy.below(Stream::Rewards, 1 << 30));
    }

    #[test]
    fn a_certain_roll_reveals_nothing() {
        let mut streams = Streams::new(1);
        let mut chance = Chance::rolling(&mut streams);
        assert!(chance.percent(Stream::Hits, 100) && !chance.percent(Stream::Hits, 0) && !chance.revealed());
        chance.percent(Stream::Hits, 50);
        assert!(chance.revealed());
    }
}
