//! How foes choose: from the state alone, so that a cell's risk can be worked out exactly.

use super::Skirmish;
use super::movement::{Distances, Reach, ring};
use super::proposal::{Blows, Terms};
use crate::content::Content;
use crate::content::board::{Board, Cell};
use crate::rules::combat::{Fighter, Side, Who};
use crate::rules::referee::Referee;

/// How much longer a clear way may be than a crowded one for a foe to go round instead of queueing.
const MOST_DETOUR: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    Attack(Terms),
    Advance(Cell),
}

impl Skirmish {
    /// What `who` will do, if it is a living foe that is not holding its ground.
    pub(super) fn plan(&self, content: &Content, who: Who) -> Option<Plan> {
        let fighter = &self.combat[who];
        if fighter.side != Side::Enemy || !fighter.alive() || self.combat.is_over() {
            return None;
        }
        let reach = self.reach(content, who);
        let attacks = reach.stops().flat_map(|cell| self.targets_from(who, cell).map(move |target| (target, cell)));
        let best = attacks.min_by_key(|&(target, cell)| -self.worth(content, who, target, cell));
        if let Some(proposal) = best.and_then(|(target, cell)| self.create_proposal(content, who, target, cell).ok()) {
            return Some(Plan::Attack(proposal.terms));
        }
        let waiting = self.unit(who).holding && fighter.hp == fighter.max_hp;
        (!waiting).then(|| Plan::Advance(self.advance(content, who, &reach)))
    }

    pub(super) fn carry_out(&mut self, who: Who, plan: Plan, referee: &mut Referee) {
        match plan {
            Plan::Attack(terms) => {
                let applied = self.apply_proposal(terms, referee);
                debug_assert_eq!(applied, Ok(()), "a plan is carried out in the state that it was made in");
            }
            Plan::Advance(to) => self.walk(who, to, referee),
        }
        self.units[who.index()].holding = false;
    }

    /// The best cell that `who` can reach to strike `target` from, as a foe would judge it.
    pub fn best_stand(&self, content: &Content, who: Who, target: Who) -> Option<Cell> {
        let reach = self.reach(content, who);
        let stands = reach.stops().filter(|&cell| self.targets_from(who, cell).any(|foe| foe == target));
        stands.min_by_key(|&cell| -self.worth(content, who, target, cell))
    }

    /// Kills come first, then the trade of damage, then the ground that it ends on.
    fn worth(&self, content: &Content, who: Who, target: Who, cell: Cell) -> i64 {
        let (own, other) = ((who, cell), (target, self.combat[target].at));
        let (blows, counter) = (self.blows(content, own, other), self.blows(content, other, own));
        let (_, felled) =
            expectation(&Blows { strikes: counter.strikes.min(1), ..counter.clone() }, &self.combat[who], 100);
        let (dealt, kill) = expectation(&blows, &self.combat[target], 100 - felled / 100);
        let (taken, killed) = expectation(&counter, &self.combat[who], 100);
        let (def, eva) = self.cover(content, cell);
        let prize = if target == Who::HERO { 200 } else { 100 };
        kill * prize - killed / 20 + dealt * 2 - taken + i64::from(def * 30 + eva * 3)
    }

    /// The reachable cell that leaves the shortest walk to an attack, with cover breaking ties.
    fn advance(&self, content: &Content, who: Who, reach: &Reach) -> Cell {
        let prey = || self.combat.living(Side::Player).map(|target| self.combat[target].at);
        let walks = self.walks(self.ground(content), who);
        let rank = |&cell: &Cell| {
            let (def, eva) = self.cover(content, cell);
            let gap = prey().map(|at| at.steps(cell)).min();
            (walks.cost(cell).map_or((1, gap), |walk| (0, Some(walk))), -(def * 10 + eva))
        };
        reach.stops().min_by_key(rank).unwrap_or(self.combat[who].at)
    }

    /// Each cell's walk to an attack: round every unit if that is not much longer, and otherwise as if none were there.
    /// Following a clear way never makes it more of a detour, so a foe does not waver between the two.
    fn walks<'c>(&self, board: &'c Board, who: Who) -> Distances<'c> {
        let (stats, at) = (self.unit(who).stats, self.combat[who].at);
        let flood = |limit: u32, is_free: &dyn Fn(Cell) -> bool| {
            let entry = |cell| board.cost(cell).filter(|&cost| cost <= stats.movement && is_free(cell));
            let stands = self.combat.living(Side::Player).flat_map(|prey| ring(self.combat[prey].at, stats.range));
            // The flood runs backwards from the stands, so each step costs the cell that it leaves.
            let step = |nearer, farther| entry(nearer).filter(|_| farther == at || entry(farther).is_some());
            Distances::flood(board, stands.filter(|&cell| entry(cell).is_some()), limit, |a, b| {
                step(a, b).map(u32::from)
            })
        };
        let direct = flood(u32::MAX / 2, &|_| true);
        let Some(shortest) = direct.cost(at) else { return direct };
        let occupied = self.occupied(board, who);
        let clear = flood(shortest + MOST_DETOUR, &|cell| board.index(cell).is_some_and(|i| occupied[i].is_none()));
        if clear.cost(at).is_some() { clear } else { direct }
    }
}

/// Expected health lost in hundredths, and the chance of a kill in ten-thousandths.
/// `lives` is the percent chance that the striker is still standing for a second strike.
pub fn expectation(blows: &Blows, target: &Fighter, lives: i64) -> (i64, i64) {
    let (hit, damage) = (i64::from(blows.hit), i64::from(blows.sum.total()));
    let again = hit * lives / 100;
    let odds = match blows.strikes {
        0 => [0, 0],
        1 => [hit * 100, 0],
        _ => [hit * (100 - again) + (100 - hit) * again, hit * again],
    };
    (1..).zip(odds).fold((0, 0), |(expected, kill), (hits, odds)| {
        let lost = (damage * hits - i64::from(target.block + target.armour)).clamp(0, target.hp.into());
        (expected + lost * odds / 100, kill + if lost == i64::from(target.hp) { odds } else { 0 })
    })
}
