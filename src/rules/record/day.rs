//! Tonight's run, which follows from the date alone.

use serde::{Deserialize, Serialize};
use time::Date;

use crate::content::Rulebook;
use crate::content::id::{HeroId, ItemId};
use crate::rules::chance::Dice;
use crate::rules::run::Run;

const TWISTS: usize = 2;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A UTC date, in days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    pub fn at(unix_seconds: u64) -> Self {
        Self((unix_seconds / SECONDS_A_DAY).try_into().unwrap_or(u16::MAX))
    }

    fn parts(self) -> (i32, u8, u8) {
        let date = Date::from_julian_day(JULIAN_DAY_OF_1970 + i32::from(self.0)).unwrap_or(Date::MAX);
        (date.year(), date.month().into(), date.day())
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tonight {
    /// The date's own digits, such as 20270131.
    pub seed: u64,
    pub hero: HeroId,
    pub twists: Vec<ItemId>,
}

impl Tonight {
    /// The heroes take turns.
    pub fn of(content: &Rulebook, day: Day) -> Self {
        let (year, month, date) = day.parts();
        let seed = year as u64 * 10_000 + u64::from(month) * 100 + u64::from(date);
        let (mut dice, mut twists) = (Dice::new(!seed), content.twists());
        while twists.len() > TWISTS {
            twists.remove(dice.roll(twists.len()));
        }
        let heroes = content.heroes_in_play();
        Self { seed, hero: heroes[usize::from(day.0) % heroes.len()], twists }
    }

    pub fn run(&self, content: &Rulebook) -> Run {
        Run::new(content, self.hero, Default::default(), self.seed).with_twists(content, &self.twists)
    }
}
