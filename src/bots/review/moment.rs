//! One remark, and what makes it worth making.

use super::playouts::is_on_a_field;
use crate::content::id::ItemId;
use crate::rules::chance::Odds;
use crate::rules::combat::{Play, Tool, Who};
use crate::rules::forecast::{Loss, Spread, Toll};
use crate::rules::run::{Command, Line, State};

// Health is in tenths, and odds are in percent.
const LEAST_SAVED: i32 = 40;
/// A company has more health between them, and shares it out in ways that are no better or worse.
const LEAST_SAVED_ON_A_FIELD: i32 = 100;
/// There, a line has to save half of it, and not by striking less, since staying away always would.
const MOST_FORGONE: i32 = 20;
/// What a line has to take off the hero's chance of falling, and off a companion's.
const LEAST_RESCUES: [i32; 2] = [30, 40];
/// A loss that is worth looking further for a way out of than the planner would.
const GRAVE_LOSS: i32 = 120;
/// What a line may add to anyone's chance of falling, unless it is a companion's and more is taken off another's.
const MOST_ADDED_RISK: i32 = 10;
/// What a line weighs less for each draught, and each point of Flame, that it spends and the player kept.
const DRAUGHT: i32 = 50;
const FLAME: i32 = 15;

/// A line with what it comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub line: Line,
    pub toll: Toll,
}

impl Way {
    fn draughts(&self) -> impl Iterator<Item = ItemId> {
        self.line.moves.iter().filter_map(|step| match step.command {
            Command::Play(Play { tool: Tool::Draught(item), .. }) => Some(item),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub leg: usize,
    /// How many of the leg's commands came before.
    pub given: usize,
    /// Some of them were in this turn.
    pub is_midway: bool,
    /// As the player saw it.
    pub state: State,
    pub played: Way,
    pub better: Way,
    /// Whom the better line keeps from falling. With none, the remark is on the health of all.
    pub rescued: Option<Who>,
    pub(super) weight: i32,
}

/// A leg, a turn, and whom a line would rescue.
pub(super) type Subject = (usize, u16, Option<Who>);

fn percent(odds: Odds) -> i32 {
    odds.share_of(100) as i32
}

fn worth_of_a_life(loss: &Loss) -> i32 {
    if loss.who == Who::HERO { 8 } else { 3 }
}

fn least_rescue(loss: &Loss) -> i32 {
    LEAST_RESCUES[usize::from(loss.who != Who::HERO)]
}

fn least_saved(state: &State) -> i32 {
    if is_on_a_field(state) { LEAST_SAVED_ON_A_FIELD } else { LEAST_SAVED }
}

/// The likeliest to fall, if that is likely enough for a rescue to be in question.
pub(super) fn most_at_risk(toll: &Toll) -> Option<Who> {
    let at_risk = toll.losses.iter().filter(|loss| percent(loss.falls) >= least_rescue(loss) / 2);
    at_risk.max_by_key(|loss| percent(loss.falls) * worth_of_a_life(loss)).map(|loss| loss.who)
}

pub(super) fn is_grave(toll: &Toll) -> bool {
    most_at_risk(toll).is_some() || toll.losses.first().is_some_and(|hero| hero.health.tenths() >= GRAVE_LOSS)
}

/// The most that any remark on a line could weigh. The toll may be from a few playouts, so it has some benefit of doubt.
pub(super) fn at_stake(state: &State, toll: &Toll) -> i32 {
    let falls: i32 = toll.losses.iter().map(|loss| percent(loss.falls) * worth_of_a_life(loss)).sum();
    if most_at_risk(toll).is_some() || toll.health.tenths() >= least_saved(state) * 3 / 4 {
        toll.health.tenths() + falls
    } else {
        0
    }
}

impl Moment {
    /// Finds whom it is about and what it weighs. None if it is not worth making.
    pub(super) fn weighed(mut self) -> Option<Self> {
        let (played, better) = (&self.played.toll, &self.better.toll);
        let spared = |(was, now): (&Loss, &Loss)| percent(was.falls) - percent(now.falls);
        let units = || played.losses.iter().zip(&better.losses);
        let is_rescue = |&(was, now): &(&Loss, &Loss)| {
            spared((was, now)) >= least_rescue(was) && now.health.mean() < was.health.mean()
        };
        self.rescued = units().find(is_rescue).map(|(was, _)| was.who);
        let saved = played.health.tenths() - better.health.tenths();
        let is_clean =
            saved * 2 >= played.health.tenths() && better.dealt.tenths() + MOST_FORGONE >= played.dealt.tenths();
        let saves_enough = saved >= least_saved(&self.state) && (is_clean || !is_on_a_field(&self.state));
        // A fight that is lost ends early, before the companions have had their share of it.
        let is_at_stake = |(was, _): &(&Loss, &Loss)| was.who == Who::HERO || self.rescued != Some(Who::HERO);
        let is_safe = |unit: (&Loss, &Loss)| spared(unit) >= -MOST_ADDED_RISK;
        let is_a_fair_trade = units().take(1).all(is_safe) && units().map(spared).sum::<i32>() >= LEAST_RESCUES[1];
        let is_safe = units().filter(is_at_stake).all(is_safe) || (self.rescued.is_some() && is_a_fair_trade);
        let spent = self.draughts_spent().len() as i32 * DRAUGHT + self.flame_spent() * FLAME;
        self.weight = saved + units().map(|unit| spared(unit) * worth_of_a_life(unit.0)).sum::<i32>() - spent;
        ((self.rescued.is_some() || saves_enough) && is_safe && self.weight > 0).then_some(self)
    }

    /// One fight gets a second remark only on another turn, and about someone else.
    pub(super) fn repeats(&self, (leg, turn, rescued): Subject) -> bool {
        self.leg == leg && (self.turn() == turn || self.rescued == rescued)
    }

    pub fn turn(&self) -> u16 {
        self.played.line.turn
    }

    /// The health that the remark is about, on the player's line and on the better one.
    pub fn health(&self) -> [Spread; 2] {
        [&self.played.toll, &self.better.toll]
            .map(|toll| toll.loss(self.rescued).map_or(toll.health, |loss| loss.health))
    }

    /// The same, in a fight that has gone on from here.
    pub fn lost_by(&self, later: &State) -> i32 {
        let (Some(start), Some(end)) = (self.state.combat(), later.combat()) else { return 0 };
        let units = self.played.toll.losses.iter().filter(|loss| self.rescued.is_none_or(|who| who == loss.who));
        units.map(|loss| (start[loss.who].hp - end[loss.who].hp).max(0)).sum()
    }

    /// Likewise, the chance that the rescued falls.
    pub fn falls(&self) -> Option<[Odds; 2]> {
        Some([self.played.toll.loss(self.rescued)?.falls, self.better.toll.loss(self.rescued)?.falls])
    }

    /// Whom the better line puts at more risk than the player's did, with their chance of falling on each.
    pub fn endangered(&self) -> impl Iterator<Item = (Who, [Odds; 2])> {
        let units = self.played.toll.losses.iter().zip(&self.better.toll.losses);
        let risks = units.map(|(was, now)| (was.who, [was.falls, now.falls]));
        risks.filter(|&(_, [was, now])| percent(now) - percent(was) > MOST_ADDED_RISK)
    }

    /// Those that the better line uses and the player's did not.
    pub fn draughts_spent(&self) -> Vec<ItemId> {
        let mut spent: Vec<ItemId> = self.better.draughts().collect();
        for item in self.played.draughts() {
            spent.iter().position(|&other| other == item).into_iter().for_each(|at| _ = spent.remove(at));
        }
        spent
    }

    /// The most by which the better line can leave less Flame than the player's.
    pub fn flame_spent(&self) -> i32 {
        let [played, better] = [&self.played, &self.better].map(|way| way.toll.flame_spent);
        if played == better { 0 } else { (better.bounds().most - played.bounds().least).max(0) }
    }
}
