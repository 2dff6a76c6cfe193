//! What resolving anything needs: the content, a source of chance and a journal.

use smallvec::SmallVec;

use super::chance::{Branch, Chance, Odds, Stream};
use super::handle::CardCopy;
use super::journal::{Detail, Harm, Journal};
use super::scope::Scope;
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::Effect;
use crate::content::id::StatusId;
use crate::content::text::Quote;

/// Effects that one effect, or one moment of a turn, may set off. Only triggers that feed each other come near it.
const FUEL: u32 = 5_000;
/// How deep triggers may set off triggers.
const MOST_NESTED: u8 = 8;
/// The fuel that a forecast allows for each of its futures, on average.
const FUEL_PER_FUTURE: usize = 100;

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RoundPart {
    Refill,
    PlayerStart,
    Play,
    PlayerEnd,
    Poison,
    EnemyStart,
    EnemiesAct,
    EnemyEnd,
}

/// An effect's numbers as its turn came. The effect is known by where it lies in the content.
pub(super) struct Reading {
    pub effect: *const Effect,
    pub quote: Quote,
    /// False when a condition passed it by, or it was resisted or had no room.
    pub reached: bool,
}

/// Takes down a card's or a move's own effects as they resolve, and none of those that they set off.
#[derive(Default)]
pub(super) struct Reader {
    /// A move has been made, if only one with no effects.
    pub has_acted: bool,
    pub readings: Vec<Reading>,
    pub harms: Vec<(*const Effect, Harm)>,
    /// It is read and not resolved, since no number follows it.
    pub last: Option<*const Effect>,
}

pub struct Referee<'a> {
    pub content: &'a Rulebook,
    pub chance: Chance<'a>,
    pub journal: Journal,
    /// None while a side is making its moves.
    pub(super) part: Option<RoundPart>,
    /// How many triggers deep it is.
    pub(super) nested: u8,
    fuel: u32,
    burnt: usize,
    /// The rest is for forecasts.
    pub(super) scope: Option<&'a Scope>,
    pub(super) reader: Option<Box<Reader>>,
    /// Poison that is applied now comes too late to change the forecast.
    pub(super) overlooks_poison: bool,
    /// A run of hits stops after each roll, so that equal futures can go on as one.
    pub(super) stops_between_hits: bool,
    /// Hits on random enemies of which only the bounds are wanted.
    pub(super) scatter: Option<*const Effect>,
    /// A roll that had more than one result stood in for the player's answer.
    pub(super) has_answered: bool,
    /// Something has come to a foe that was set aside, so this future cannot be trusted.
    pub(super) has_disturbed: bool,
}

impl<'a> Referee<'a> {
    pub fn new(content: &'a Rulebook, chance: Chance<'a>, detail: Detail) -> Self {
        Self {
            content,
            chance,
            journal: Journal::new(detail),
            part: None,
            nested: 0,
            fuel: FUEL,
            burnt: 0,
            scope: None,
            reader: None,
            overlooks_poison: false,
            stops_between_hits: false,
            scatter: None,
            has_answered: false,
            has_disturbed: false,
        }
    }

    /// For work on a copy whose rolls do not matter.
    pub fn blind(content: &'a Rulebook) -> Self {
        Self::new(content, Chance::blind(), Detail::None)
    }

    /// Takes the fuel for one effect or hit, if there is any left.
    pub(super) fn burn(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.burnt += 1;
        self.fuel > 0
    }

    pub(super) fn burnt(&self) -> usize {
        self.burnt
    }

    /// Starts afresh outside any trigger, so that triggers that ran away do not swallow the rest of a card or a round.
    pub(super) fn refuel(&mut self) {
        if self.nested == 0 {
            self.fuel = FUEL;
        }
    }

    /// Whether there is room for one more trigger inside those that are resolving.
    pub(super) fn can_nest(&self) -> bool {
        self.nested < MOST_NESTED && self.fuel > 0
    }

    pub(super) fn overlooks_status(&self, status: StatusId) -> bool {
        self.overlooks_poison && status == self.content.known.poison
    }

    /// Whether it can make no difference whom `effect` lands on.
    pub(super) fn overlooks(&self, effect: &Effect) -> bool {
        matches!(*effect, Effect::Apply { status, .. } if self.overlooks_status(status))
    }

    pub(super) fn reader(&mut self) -> Option<&mut Reader> {
        self.reader.as_deref_mut().filter(|_| self.nested == 0)
    }

    /// The index of a random one of `cards`. A forecast goes through one of each sort that it can tell apart.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn one_card(&mut self, cards: &[CardCopy], seen: bool) -> usize {
        match self.scope {
            Some(scope) => self.one_sort(scope, cards, seen),
            None => self.chance.uniform(Stream::Shuffles, cards.len()),
        }
    }

    #[cold]
    fn one_sort(&mut self, scope: &Scope, cards: &[CardCopy], seen: bool) -> usize {
        let mut sorts = SmallVec::<[(usize, Card, u32); 4]>::new();
        for (index, copy) in cards.iter().enumerate() {
            match sorts.iter_mut().find(|sort| scope.is_alike(self.content, [sort.1, copy.card], seen)) {
                Some((.., count)) => *count += 1,
                None => sorts.push((index, copy.card, 1)),
            }
        }
        self.chance.weighted(Stream::Shuffles, sorts.iter().map(|sort| sort.2)).map_or(0, |sort| sorts[sort].0)
    }

    /// A roll below `count` for an enemy's next move, which a forecast goes through only if something reads intents.
    pub(super) fn roll_intent(&mut self, count: usize) -> usize {
        match self.scope {
            Some(scope) if scope.reads_intents => self.chance.uniform(Stream::Enemies, count),
            _ => self.chance.hidden(Stream::Enemies, count),
        }
    }
}

/// Runs `resolve` once for every way that its rolls can fall.
/// None if there are more than `limit` ways, or if runaway triggers make them too long to go through.
pub(super) fn enumerate<T>(
    content: &Rulebook,
    scope: &Scope,
    detail: Detail,
    limit: usize,
    mut resolve: impl FnMut(&mut Referee) -> T,
) -> Option<Vec<(T, Odds)>> {
    let mut branch = Branch::first();
    let mut futures = Vec::new();
    let mut budget = limit.saturating_mul(FUEL_PER_FUTURE).max(FUEL as usize);
    while futures.len() < limit && budget > 0 {
        let mut referee = Referee::new(content, Chance::following(&mut branch), detail);
        referee.scope = Some(scope);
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

    #[test]
    fn enumeration_meets_every_future_once_with_its_odds() {
        let (content, scope) = (bench(""), Scope::default());
        let rolls = |referee: &mut Referee| {
            let first = referee.chance.percent(Stream::Hits, 60);
            (first, first && referee.chance.percent(Stream::Hits, 25))
        };
        let expected = [((true, true), 15), ((true, false), 45), ((false, false), 40)];
        let futures = enumerate(&content, &scope, Detail::None, 3, rolls);
        assert_eq!(futures, Some(expected.map(|(future, percent)| (future, Odds::of(percent, 100))).to_vec()));
        assert_eq!(enumerate(&content, &scope, Detail::None, 2, rolls), None);
    }
}
