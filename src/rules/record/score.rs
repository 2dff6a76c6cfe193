//! A run's score, item by item, and how far it got with each deed.

use serde::{Deserialize, Serialize};

use super::leg::Leg;
use crate::content::deed::{DeedDef, Feat, Stretch};
use crate::rules::run::{Ending, State};

const FEATS: [(Feat, i32); 8] = [
    (Feat::Floors, 10),
    (Feat::Skirmishes, 15),
    (Feat::Elites, 30),
    (Feat::Bosses, 80),
    (Feat::Flawless, 10),
    (Feat::LowWins, 10),
    (Feat::FlaresReturned, 3),
    (Feat::SideGoals, 15),
];
const VICTORY: i32 = 250;
const FLAME_LEFT: i32 = 5;
/// Of all the rest, for each level above the usual one.
const PERCENT_A_LEVEL: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    Feat(Feat),
    Victory,
    /// Left at a victory.
    Flame,
    /// Its count is a percentage, of what comes `each`.
    Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreLine {
    pub merit: Merit,
    pub count: i32,
    pub each: i32,
}

impl ScoreLine {
    pub fn points(self) -> i32 {
        self.count.saturating_mul(self.each) / if self.merit == Merit::Difficulty { 100 } else { 1 }
    }

    pub fn total(lines: &[Self]) -> i32 {
        lines.iter().fold(0, |total, line| total.saturating_add(line.points()))
    }
}

pub(super) fn score(state: &State, legs: &[Leg]) -> Vec<ScoreLine> {
    let (won, line) = (state.ending() == Some(Ending::Victory), |merit, count, each| ScoreLine { merit, count, each });
    let count = |feat| legs.iter().map(|leg| leg.course.feats.total(feat)).sum();
    let mut lines = FEATS.map(|(feat, each)| line(Merit::Feat(feat), count(feat), each)).to_vec();
    lines.push(line(Merit::Victory, won.into(), VICTORY));
    lines.push(line(Merit::Flame, if won { state.party.flame } else { 0 }, FLAME_LEFT));
    let percent = (i32::from(state.party.difficulty.0) - 1) * PERCENT_A_LEVEL;
    lines.push(line(Merit::Difficulty, percent, ScoreLine::total(&lines)));
    lines.retain(|line| line.points() != 0);
    lines
}

pub(super) fn progress(deed: &DeedDef, state: &State, legs: &[Leg]) -> i32 {
    let party = &state.party;
    if deed.hero.is_some_and(|hero| hero != party.hero) || deed.difficulty > Some(party.difficulty) {
        return 0;
    }
    let feats = legs.iter().map(|leg| &leg.course.feats);
    let feats = feats.take_while(|feats| deed.until.is_none_or(|end| feats.total(end) == 0));
    match deed.within {
        Stretch::Run => feats.map(|feats| feats.total(deed.count)).sum(),
        Stretch::Fight => feats.map(|feats| feats.total(deed.count)).max().unwrap_or(0),
        Stretch::Turn => feats.map(|feats| feats.in_best_turn(deed.count)).max().unwrap_or(0),
    }
}
