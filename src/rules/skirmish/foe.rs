//! How foes choose: from the state alone, so that a cell's risk can be worked out exactly.

use super::Skirmish;
use super::exchange::{Blows, expectation};
use super::flood::{Distances, Patch};
use super::movement::{Reach, ring};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::{Effect, To, flatten};
use crate::rules::combat::{Combat, Side, Who};

/// How much longer a clear way may be than a crowded one for a foe to go round instead of queueing.
const MOST_DETOUR: u32 = 6;

/// More than any attack on an obstacle could be worth, so that a foe strikes one only for want of anyone else.
const SCORN: i64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub to: Cell,
    /// Whom it can strike from there.
    pub quarry: Option<Who>,
}

/// Whether a foe's move is wasted with no one in its weapon's range.
pub(super) fn needs_a_target(effects: &[Effect]) -> bool {
    flatten(effects).into_iter().any(|effect| matches!(effect.to(), Some(To::Target | To::BesideTarget)))
}

impl Skirmish {
    /// What `who` will do, if it is a living foe that is not holding its ground.
    pub(super) fn plan(&self, content: &Rulebook, who: Who) -> Option<Plan> {
        let fighter = &self.combat[who];
        if fighter.side != Side::Enemy || !fighter.alive() || fighter.obstacle || fighter.acted || self.combat.is_over()
        {
            return None;
        }
        let waiting = fighter.mind.holding && fighter.hp == fighter.max_hp;
        if waiting && self.is_far_from_all(content, who) {
            return None;
        }
        let reach = self.reach(content, who);
        let attacks =
            reach.stops().flat_map(|cell| self.targets_from(content, who, cell).map(move |prey| (prey, cell)));
        if let Some((prey, to)) = attacks.min_by_key(|&(prey, cell)| -self.worth(content, who, prey, cell)) {
            return Some(Plan { to, quarry: Some(prey) });
        }
        (!waiting).then(|| Plan { to: self.advance(content, who, &reach), quarry: None })
    }

    /// Whether no move could bring anyone within its range.
    fn is_far_from_all(&self, content: &Rulebook, who: Who) -> bool {
        let (combat, stats) = (&self.combat, self.combat.stats(content, who));
        let farthest = u32::from(stats.movement) + u32::from(stats.range.far);
        !combat.minds_its_place(who) && combat.living(Side::Player).all(|prey| combat.distance(who, prey) > farthest)
    }

    /// The best cell that `who` can reach to strike `target` from, as a foe would judge it.
    pub fn best_stand(&self, content: &Rulebook, who: Who, target: Who) -> Option<Cell> {
        let reach = self.reach(content, who);
        let stands = reach.stops().filter(|&cell| self.targets_from(content, who, cell).any(|foe| foe == target));
        stands.min_by_key(|&cell| -self.worth(content, who, target, cell))
    }

    /// Kills come first, then the trade of damage, then the ground that it ends on.
    fn worth(&self, content: &Rulebook, who: Who, target: Who, cell: Cell) -> i64 {
        let (own, other) = ((who, cell), (target, self.combat[target].at));
        let (blows, counter) = (self.blows(content, own, other), self.counter(content, other, own));
        let (_, felled) =
            expectation(&Blows { strikes: counter.strikes.min(1), ..counter.clone() }, &self.combat[who], 100);
        let (dealt, kill) = expectation(&blows, &self.combat[target], 100 - felled / 100);
        let (taken, killed) = expectation(&counter, &self.combat[who], 100);
        let (def, eva) = self.cover(content, cell);
        let prize = if target == Who::HERO { 200 } else { 100 };
        let scorn = if self.combat[target].obstacle { SCORN } else { 0 };
        kill * prize - killed / 20 + dealt * 2 - taken + i64::from(def * 30 + eva * 3) - scorn
    }

    /// Those whom foes walk towards.
    fn prey(&self) -> impl Iterator<Item = Who> {
        self.combat.living(Side::Player).filter(|&who| !self.combat[who].obstacle)
    }

    /// The reachable cell that leaves the shortest walk to an attack, with cover breaking ties.
    fn advance(&self, content: &Rulebook, who: Who, reach: &Reach) -> Cell {
        let prey = || self.prey().map(|target| self.combat[target].at);
        let walks = self.walks(content, who);
        let rank = |&cell: &Cell| {
            let (def, eva) = self.cover(content, cell);
            let gap = || prey().map(|at| at.steps(cell)).min();
            (walks.cost(cell).map_or_else(|| (1, gap()), |walk| (0, Some(walk))), -(def * 10 + eva))
        };
        reach.stops().min_by_key(rank).unwrap_or(self.combat[who].at)
    }

    /// Each cell's walk to an attack: round every unit if that is not much longer, and otherwise as if none were there.
    /// Following a clear way never makes it more of a detour, so a foe does not waver between the two.
    /// Only the walks from cells that it can reach, and that are no longer than its own, are worked out in full.
    fn walks(&self, content: &Rulebook, who: Who) -> Distances {
        let direct = self.walks_over(content, who, u32::MAX / 2, |_| true);
        let Some(shortest) = direct.cost(self.combat[who].at) else { return direct };
        let occupied = self.occupied(Patch::whole(self.ground(content), None), who);
        let clear = self.walks_over(content, who, shortest + MOST_DETOUR, |cell| occupied.get(cell) == Some(None));
        if clear.cost(self.combat[who].at).is_some() { clear } else { direct }
    }

    fn walks_over(&self, content: &Rulebook, who: Who, limit: u32, is_free: impl Fn(Cell) -> bool) -> Distances {
        let (board, stats) = (self.ground(content), self.combat.stats(content, who));
        let (body, at) = (self.combat[who].body, self.combat[who].at);
        let cost = |cell| Combat::entry_cost(content, board, body, cell).filter(|&cost| cost <= stats.movement);
        let is_open = |cell| cost(cell).is_some() && is_free(cell);
        let stands = self.prey().flat_map(|prey| ring(self.combat[prey].at, stats.range)).filter(|&cell| is_open(cell));
        // The flood runs backwards from the stands, so each step costs the cell that it leaves.
        let step = |nearer, farther| (farther == at || is_open(farther)).then(|| cost(nearer).map(u32::from))?;
        Distances::towards(board, stands, (at, stats.movement), limit, step)
    }
}
