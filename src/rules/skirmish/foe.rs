//! How foes choose: from the state alone, so that a cell's risk can be worked out exactly.

use smallvec::SmallVec;

use super::Skirmish;
use super::exchange::{Blows, expectation};
use super::flood::{Distances, Patch};
use super::movement::Reach;
use crate::content::Rulebook;
use crate::content::board::{Cell, Trove};
use crate::content::effect::{Effect, Rule, To, any_effect};
use crate::content::unit::Errand;
use crate::rules::combat::{Claim, Light, Side, Who};

/// How much longer a clear way may be than a crowded one for a foe to go round instead of queueing.
const MOST_DETOUR: u32 = 6;

/// More than any attack on an obstacle could be worth, so that a foe strikes one only for want of anyone else.
const SCORN: i64 = 1 << 40;

/// What striking from the dark gains a foe, and what standing on a hazard costs it, on the scale of its attacks' worth.
const DARKNESS: i64 = 400;
const HAZARD: i64 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub to: Cell,
    /// Whom it can strike from there.
    pub quarry: Option<Who>,
}

/// Whether a foe's move is wasted with no one in its weapon's range.
pub(super) fn needs_a_target(effects: &[Effect]) -> bool {
    any_effect(effects, &|effect| effect.to().is_some_and(To::follows_aim))
}

impl Skirmish {
    /// What `who` will do, if it is a living foe that is not holding its ground.
    pub(super) fn plan(&self, content: &Rulebook, who: Who) -> Option<Plan> {
        let fighter = &self.combat[who];
        if fighter.side != Side::Enemy
            || !fighter.alive()
            || fighter.obstacle
            || fighter.acted
            || self.combat.is_over()
            || fighter.mind.wound.is_some()
        {
            return None;
        }
        let waiting = fighter.mind.holding && fighter.hp == fighter.max_hp;
        if waiting && self.is_far_from_all(content, who) {
            return None;
        }
        let (reach, light) = (self.reach(content, who), self.combat.light(content));
        if let Some(to) = self.run_errand(content, who, &reach).filter(|_| !waiting) {
            return Some(Plan { to, quarry: None });
        }
        let worth = |prey, cell| self.worth(content, who, prey, cell) + self.lurking(content, who, cell, &light);
        // Most of its cells are in range of no one, which is quicker to see than who is in range of each.
        let far =
            (!self.combat.has_a_shifting_range(who)).then(|| u32::from(self.combat.stats(content, who).range.far));
        let near: SmallVec<[Cell; 8]> = self.combat.living(Side::Player).map(|prey| self.combat[prey].at).collect();
        let stands = reach.stops().filter(|&cell| far.is_none_or(|far| near.iter().any(|at| at.steps(cell) <= far)));
        let attacks = stands.flat_map(|cell| self.targets_from(content, who, cell).map(move |prey| (prey, cell)));
        if let Some((prey, to)) = attacks.min_by_key(|&(prey, cell)| -worth(prey, cell)) {
            return Some(Plan { to, quarry: Some(prey) });
        }
        (!waiting).then(|| Plan { to: self.advance(content, who, &reach), quarry: None })
    }

    /// The cell that takes a foe nearest to the chest or the lit brazier that it seeks, if there is one.
    fn run_errand(&self, content: &Rulebook, who: Who, reach: &Reach) -> Option<Cell> {
        let (combat, board, body) = (&self.combat, self.ground(content), self.combat[who].body);
        let mut goals: Vec<Cell> = match body.unit(content)?.seeks? {
            Errand::Brazier => combat.braziers(content).filter(|it| it.lit).flat_map(|it| it.at.neighbours()).collect(),
            Errand::Chest => (combat.side_goals(content))
                .filter(|(goal, claim)| goal.kind == Trove::Chest && *claim == Claim::Open)
                .map(|(goal, _)| goal.at)
                .collect(),
        };
        let cost = |cell| combat.entry_cost(content, board, body, cell).map(u32::from);
        goals.retain(|&cell| cost(cell).is_some() && combat.occupant(cell).is_none_or(|other| other == who));
        let walks =
            Distances::flood(board, goals.into_iter(), u32::MAX / 2, |nearer, farther| cost(farther).and(cost(nearer)));
        reach
            .stops()
            .filter_map(|cell| Some((walks.cost(cell)?, cell)))
            .min_by_key(|&(walk, _)| walk)
            .map(|(_, cell)| cell)
    }

    /// What a cell is to a foe: it likes the dark, and keeps off hazards and the cells where its friends will arrive.
    fn lurking(&self, content: &Rulebook, who: Who, cell: Cell, light: &Light) -> i64 {
        let is_fed = content.known.emboldened.is_some() && !self.combat.has_rule(content, who, Rule::IgnoresDark);
        i64::from(is_fed && !light.covers(cell)) * DARKNESS - i64::from(self.is_unsafe(content, cell)) * HAZARD
    }

    fn is_unsafe(&self, content: &Rulebook, cell: Cell) -> bool {
        let combat = &self.combat;
        combat.ground_at(cell).is_some_and(|laid| content.grounds[laid.ground].hazard)
            || combat.arriving(content).any(|reinforcement| reinforcement.at == cell)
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
        let marked = self.combat.marked(content);
        let peril = |cell| i64::from(self.is_unsafe(content, cell)) + 3 * i64::from(marked.contains(&cell));
        stands.min_by_key(|&cell| peril(cell) * HAZARD - self.worth(content, who, target, cell))
    }

    /// Kills come first, then the trade of damage, then the ground that it ends on.
    fn worth(&self, content: &Rulebook, who: Who, target: Who, cell: Cell) -> i64 {
        let (own, other) = ((who, cell), (target, self.combat[target].at));
        let (blows, counter) = self.trade(content, own, other);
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
            let detour = 2 * u32::from(self.is_unsafe(content, cell));
            (walks.cost(cell).map_or_else(|| (1, gap()), |walk| (0, Some(walk + detour))), -(def * 10 + eva))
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
        let cost = |cell| self.combat.entry_cost(content, board, body, cell).filter(|&cost| cost <= stats.movement);
        let is_open = |cell| cost(cell).is_some() && is_free(cell);
        let stands =
            self.prey().flat_map(|prey| stats.range.cells_round(self.combat[prey].at)).filter(|&cell| is_open(cell));
        // The flood runs backwards from the stands, so each step costs the cell that it leaves.
        let step = |nearer, farther| (farther == at || is_open(farther)).then(|| cost(nearer).map(u32::from))?;
        Distances::towards(board, stands, (at, stats.movement), limit, step)
    }
}
