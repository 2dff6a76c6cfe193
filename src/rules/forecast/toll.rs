//! What a whole line would cost, up to the moment that the player can act again.
//!
//! It is played by the real rules down every branch of its rolls or, where there are too many, with fixed dice that
//! know nothing of the run's.

use super::Bounds;
use crate::content::Rulebook;
use crate::rules::chance::{Branch, Odds, Streams};
use crate::rules::combat::{Combat, Side, Verdict, Who};
use crate::rules::run::{Line, State};
use crate::rules::scope::Scope;

/// Averages are in these parts of 1.
const PARTS: i64 = 1_000_000;

/// A number, over the ways that a line can go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    bounds: Option<Bounds>,
    parts: i64,
}

impl Spread {
    fn add(&mut self, value: i32, odds: Odds) {
        Bounds::widen(&mut self.bounds, value);
        self.parts += odds.share_of(i64::from(value) * PARTS);
    }

    pub fn bounds(self) -> Bounds {
        self.bounds.unwrap_or(Bounds::exactly(0))
    }

    /// The average, to the nearest tenth.
    pub fn tenths(self) -> i32 {
        (self.parts + PARTS / 20).div_euclid(PARTS / 10) as i32
    }

    /// The average, to the nearest whole.
    pub fn mean(self) -> i32 {
        (self.parts + PARTS / 2).div_euclid(PARTS) as i32
    }
}

/// What becomes of one of the player's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub who: Who,
    /// None is lost by a unit that ends with more than it had.
    pub health: Spread,
    pub falls: Odds,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Toll {
    /// How many playouts the figures are from. None where they are from every way that the rolls can fall.
    pub sample: Option<usize>,
    /// The hero's, and then those of the companions who were standing.
    pub losses: Vec<Loss>,
    /// All of theirs together.
    pub health: Spread,
    pub wins: Odds,
    /// Of the enemies that were standing: the health that they lose, and how many fall.
    pub dealt: Spread,
    pub kills: Spread,
    pub flame_spent: Spread,
    /// By the asker's own measure.
    pub worth: Spread,
}

impl Toll {
    pub fn loss(&self, unit: Option<Who>) -> Option<&Loss> {
        self.losses.iter().find(|loss| Some(loss.who) == unit)
    }

    fn of_nothing(start: &Combat, sample: Option<usize>) -> Self {
        let company = start.living(Side::Player).filter(|&who| !start[who].obstacle && !start[who].summoned);
        let losses = company.map(|who| Loss { who, health: Spread::default(), falls: Odds::NEVER }).collect();
        Self { sample, losses, ..Self::default() }
    }

    fn add(&mut self, start: &Combat, end: &Combat, worth: i32, odds: Odds) {
        let lost = |who: Who| (start[who].hp - end[who].hp).max(0);
        for loss in &mut self.losses {
            loss.health.add(lost(loss.who), odds);
            loss.falls += if end[loss.who].hp > 0 { Odds::NEVER } else { odds };
        }
        self.health.add(self.losses.iter().map(|loss| lost(loss.who)).sum(), odds);
        self.wins += if end.verdict() == Some(Verdict::Won) { odds } else { Odds::NEVER };
        let enemies = || start.living(Side::Enemy).filter(|&who| !start[who].obstacle);
        self.dealt.add(enemies().map(lost).sum(), odds);
        self.kills.add(enemies().filter(|&who| end[who].hp <= 0).count() as i32, odds);
        self.flame_spent.add(start.flame() - end.flame(), odds);
        self.worth.add(worth, odds);
    }

    /// Rounding may have left the odds of every ending a little off `whole`, which is what they came to.
    fn settled(mut self, whole: Odds) -> Self {
        let falls = self.losses.iter_mut().map(|loss| &mut loss.falls);
        falls.chain([&mut self.wins]).for_each(|odds| *odds = odds.against(whole.less(*odds)));
        self
    }
}

/// The working-out of a [`Toll`], which can be done a little at a time.
pub struct Rehearsal {
    start: State,
    line: Line,
    scope: Scope,
    /// None once it has turned to dice.
    branch: Option<Branch>,
    /// The most branches that it goes down, and the playouts that it makes in their place.
    most: usize,
    played: usize,
    whole: Odds,
    toll: Toll,
}

impl Rehearsal {
    /// None outside a fight.
    pub fn new(content: &Rulebook, start: &State, line: Line, most: usize) -> Option<Self> {
        let (scope, toll) = start.combat().map(|it| (it.scope(content, &[]), Toll::of_nothing(it, None)))?;
        let (start, branch) = (start.as_seen(), Some(Branch::first()));
        Some(Self { start, line, scope, branch, most, played: 0, whole: Odds::NEVER, toll })
    }

    /// Plays the line once more, and gives the toll once it is known. `worth` is asked about each ending.
    pub fn play(&mut self, content: &Rulebook, worth: &dyn Fn(&State) -> i32) -> Option<Toll> {
        self.played += 1;
        let Some(mut branch) = self.branch.take() else {
            let mut run = self.start.imagined(Streams::new(self.played as u64));
            run.follow(content, &self.line);
            self.add(&run, worth(&run), Odds::of(1, self.most as u64))?;
            return (self.played == self.most).then(|| self.toll.clone().settled(self.whole));
        };
        let mut end = self.start.clone();
        end.follow_branch(content, &self.line, &mut branch, &self.scope);
        self.add(&end, worth(&end), branch.odds())?;
        let is_hopeless = branch.breadth() > self.most;
        if !branch.advance() {
            return Some(self.toll.clone().settled(self.whole));
        }
        if is_hopeless || self.played == self.most {
            (self.played, self.whole) = (0, Odds::NEVER);
            self.toll = Toll::of_nothing(self.start.combat()?, Some(self.most));
        } else {
            self.branch = Some(branch);
        }
        None
    }

    fn add(&mut self, end: &State, worth: i32, odds: Odds) -> Option<()> {
        self.whole += odds;
        self.toll.add(self.start.combat()?, end.combat()?, worth, odds);
        Some(())
    }
}
