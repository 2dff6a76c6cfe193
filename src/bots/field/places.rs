//! Where a unit should stand, and whom it should strike from there.

use smallvec::SmallVec;

use super::{Field, KILL, WON};
use crate::bots::habits::energy_cost;
use crate::bots::judge::vitality;
use crate::content::board::{Cell, Objective};
use crate::content::effect::{Aim, Effect};
use crate::content::id::TerrainId;
use crate::content::lantern::BEACON_RADIUS;
use crate::rules::combat::{Claim, Combat, Fighter, Light, Side, Who};
use crate::rules::skirmish::{Blows, Distances, expectation};

/// A companion who is out of the fight.
const WOUND: f32 = 55.0;
const SIDE_GOAL: f32 = 24.0;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub who: Who,
    pub to: Cell,
    pub target: Option<Who>,
    /// It lights this instead.
    pub brazier: Option<Cell>,
    /// Of the attack alone.
    pub gain: f32,
    pub score: f32,
}

impl Plan {
    pub fn acts(&self) -> bool {
        self.target.is_some() || self.brazier.is_some()
    }
}

/// The walks to the foes, to the hero or to the goal, once they have been worked out.
#[derive(Default)]
pub(super) struct Ways([Option<Distances>; 2]);

/// The damage that each foe can be expected to deal one unit on each terrain, as far as it has been worked out.
pub(super) type Harms = SmallVec<[(Who, Option<TerrainId>, f32); 16]>;

impl Field<'_> {
    pub(super) fn plan(&self, who: Who, ways: &mut Ways) -> Option<Plan> {
        let (skirmish, unit) = (self.skirmish, &self.skirmish.combat[who]);
        let reach = skirmish.reach(self.content, who);
        let way = (!unit.moved).then(|| self.way(who, ways));
        let (strike, guard) = if who == Who::HERO && !unit.moved { self.hand() } else { (0.0, 0.0) };
        let guard = guard * 0.3 + (unit.block + unit.armour) as f32;
        let (mut best, mut harms, cost) = (None::<Plan>, Harms::new(), self.loss(who));
        for to in reach.stops() {
            let ground = way.map_or(0.0, |(way, pull)| match way.cost(to) {
                Some(0) if who == Who::HERO && self.board.objective == Objective::Reach => WON,
                far => -far.map_or(30.0, |cost| cost as f32) * pull,
            }) + self.footing(who, to);
            let harm = self.harm(who, to, &mut harms);
            let cards = if strike > 0.0 && self.lit_from(to).next().is_some() { strike * 0.6 } else { 0.0 };
            let mut consider = |target: Option<Who>, brazier: Option<Cell>, (gain, taken, kill): (f32, f32, f32)| {
                let spared = harm.iter().find(|&&(foe, _)| Some(foe) == target).map_or(0.0, |(_, harm)| harm * kill);
                let danger = (harm.iter().map(|(_, harm)| harm).sum::<f32>() - spared - guard).max(0.0);
                let score = ground + gain + cards - cost(taken + danger * self.caution, taken * 1.2 + danger * 1.25);
                if best.is_none_or(|best| score > best.score) {
                    best = Some(Plan { who, to, target, brazier, gain, score });
                }
            };
            for foe in skirmish.targets_from(self.content, who, to).filter(|_| !unit.acted) {
                consider(Some(foe), None, self.attack(who, to, foe));
            }
            for brazier in skirmish.braziers_beside(self.content, to, false).filter(|_| !unit.acted) {
                consider(None, Some(brazier), (self.kindling(brazier), 0.0, 0.0));
            }
            consider(None, None, (0.0, 0.0, 0.0));
        }
        best
    }

    /// The foes that would be lit with the hero on `cell`.
    fn lit_from(&self, cell: Cell) -> impl Iterator<Item = Who> {
        let (combat, light) = (&self.skirmish.combat, Light { lantern: cell, ..self.light.clone() });
        combat.living(Side::Enemy).filter(move |&foe| light.covers(combat[foe].at))
    }

    /// What it is worth to end a move on a cell, blows aside.
    fn footing(&self, who: Who, cell: Cell) -> f32 {
        let (content, combat) = (self.content, &self.skirmish.combat);
        let goals = combat.side_goals(content).filter(|&(_, claim)| claim == Claim::Open);
        let goals: f32 = goals.map(|(goal, _)| SIDE_GOAL / (1.0 + goal.at.steps(cell) as f32).powf(1.5)).sum();
        let is_hazard = combat.ground_at(cell).is_some_and(|laid| content.grounds[laid.ground].hazard);
        let light = if who == Who::HERO { self.lit_from(cell).count() as f32 * 1.2 } else { 0.0 };
        goals + light
            - 6.0 * f32::from(is_hazard)
            - 2.0 * combat.arriving(content).filter(|it| it.at == cell).count() as f32
    }

    fn kindling(&self, brazier: Cell) -> f32 {
        let combat = &self.skirmish.combat;
        let comes_to_light = |&foe: &Who| !combat[foe].lit && combat[foe].at.steps(brazier) <= BEACON_RADIUS;
        match (self.board.objective, combat.braziers(self.content).filter(|it| !it.lit).count()) {
            (Objective::Kindle, 1) => WON,
            (Objective::Kindle, _) => 34.0,
            _ => 1.0 + 4.0 * combat.living(Side::Enemy).filter(comes_to_light).count() as f32,
        }
    }

    /// The walk from each cell to where `who` should be heading, and the worth of a step along it.
    fn way<'w>(&self, who: Who, ways: &'w mut Ways) -> (&'w Distances, f32) {
        let (combat, board) = (&self.skirmish.combat, self.board);
        let (is_errand, pull) = match board.objective {
            Objective::Reach if who == Who::HERO => (true, 1.6),
            Objective::Kindle => (true, 1.8),
            Objective::Survive => (true, if who == Who::HERO { 0.0 } else { 0.5 }),
            Objective::Reach | Objective::Rout | Objective::Leader => (false, 0.7),
        };
        let way = ways.0[usize::from(is_errand)].get_or_insert_with(|| {
            let foes = combat.living(Side::Enemy).filter(|&foe| !combat[foe].obstacle).map(|foe| combat[foe].at);
            let goals: Vec<Cell> = match (is_errand, board.objective) {
                (false, _) => foes.chain(combat.arriving(self.content).map(|it| it.at)).collect(),
                (true, Objective::Kindle) => {
                    combat.braziers(self.content).filter(|it| !it.lit).map(|it| it.at).collect()
                }
                (true, Objective::Reach) => board.goals.clone(),
                (true, _) => vec![combat[Who::HERO].at],
            };
            // A foe may stand where the company cannot, and is then walked up to.
            let step = |from, to| board.cost(to).map(|_| board.cost(from).unwrap_or(1).into());
            Distances::flood(board, goals.into_iter(), u32::MAX / 2, step)
        });
        (way, pull)
    }

    /// The damage and the guard that the energy left could buy from the hand.
    fn hand(&self) -> (f32, f32) {
        let combat: &Combat = &self.skirmish.combat;
        let (mut strike, mut guard, mut cost) = (0.0, 0.0, 0.0);
        for &copy in &combat.piles().hand {
            let face = self.content.face(copy.card);
            let (damage, block) = plain_numbers(&face.effects, face.target);
            if damage + block > 0.0 {
                (strike, guard, cost) = (strike + damage, guard + block, cost + energy_cost(face.cost));
            }
        }
        let share = (combat.energy() as f32 / f32::max(cost, 0.01)).min(1.0);
        (strike * share, guard * share)
    }

    /// What an attack gains, the damage that it draws, and its chance to kill.
    fn attack(&self, who: Who, from: Cell, foe: Who) -> (f32, f32, f32) {
        let (skirmish, combat) = (self.skirmish, &self.skirmish.combat);
        let (own, other) = ((who, from), (foe, combat[foe].at));
        let (mut blows, counter) = skirmish.trade(self.content, own, other);
        let (dealt, kill) = expected(&blows, &combat[foe]);
        blows.strikes = u8::from(!skirmish.is_forestalled(self.content, who, foe));
        let (_, at_once) = expected(&blows, &combat[foe]);
        let weapon = combat[who].body.unit(self.content).map_or(0.0, |unit| unit.on_hit.len() as f32 * 2.5);
        let wear = (combat[foe].block + combat[foe].armour).min(blows.sum.total()) as f32 * 0.8;
        let focus = 1.2 + 0.6 * (1.0 - combat[foe].hp as f32 / combat[foe].max_hp as f32);
        let gain = dealt * focus + wear + weapon + kill * if combat[foe].leader { 150.0 } else { KILL };
        let gain = if combat[foe].obstacle { gain * 0.05 } else { gain };
        (gain, expected(&counter, &combat[who]).0 * (1.0 - at_once), kill)
    }

    /// The damage that each foe could be expected to deal `who` at `cell`, before Block and Armour.
    pub(super) fn harm(&self, who: Who, cell: Cell, known: &mut Harms) -> SmallVec<[(Who, f32); 8]> {
        let (mut each, terrain) = (SmallVec::new(), self.board.terrain(cell));
        let Some(index) = self.board.index(cell) else { return each };
        for foe in self.threats.iter().filter(|threat| threat.cells[index]).map(|threat| threat.foe) {
            let found = known.iter().find(|known| (known.0, known.1) == (foe, terrain)).map(|known| known.2);
            let harm = found.or_else(|| self.blow_of(&self.skirmish.combat, foe)).unwrap_or_else(|| {
                let from = Cell { x: cell.x + i16::from(self.skirmish.combat[foe].stats.range.near), ..cell };
                let blows = self.skirmish.blows(self.content, (foe, from), (who, cell));
                let harm = blows.sum.total() as f32 * f32::from(blows.strikes) * f32::from(blows.hit) / 100.0;
                known.push((foe, terrain, harm));
                harm
            });
            each.push((foe, harm));
        }
        each
    }

    /// What the move that a foe shows would deal at its next turn. None if it will attack with its weapon.
    pub(super) fn blow_of(&self, combat: &Combat, foe: Who) -> Option<f32> {
        let step = combat.planned(self.content, foe).filter(|step| !step.effects.is_empty())?;
        let (damage, _) = plain_numbers(&step.effects, Aim::Enemy);
        let is_due = damage > 0.0 && (step.wind_up.is_none() || combat[foe].mind.wound.is_some());
        Some(if is_due { combat.damage(self.content, damage as i32, foe, None).total() as f32 } else { 0.0 })
    }

    /// What it costs for `who` to take the likely damage, with a risk of the worst.
    fn loss(&self, who: Who) -> impl Fn(f32, f32) -> f32 {
        let fighter = &self.skirmish.combat[who];
        let health = (fighter.hp as f32 - self.judge.poison(fighter, 2.0)).max(1.0);
        let (each, fall) = match who {
            Who::HERO => (0.8 * (vitality(fighter.hp) - vitality(fighter.hp - 1)), 250.0),
            _ => (0.47, if fighter.summoned { 5.0 } else { WOUND }),
        };
        let fall = fall * self.caution;
        move |likely, worst| likely * each + (worst / health - 0.75).clamp(0.0, 1.0) * fall
    }
}

/// The health that blows are expected to take, and their chance to kill.
fn expected(blows: &Blows, target: &Fighter) -> (f32, f32) {
    let (lost, kill) = expectation(blows, target, 100);
    (lost as f32 / 100.0, kill as f32 / 10_000.0)
}

/// The damage to enemies and the guard that are printed on a card or a move.
fn plain_numbers(effects: &[Effect], aim: Aim) -> (f32, f32) {
    effects.iter().fold((0.0, 0.0), |(damage, guard), effect| match *effect {
        Effect::Damage { amount, times, to, .. } if !to.is_friendly(aim) => {
            (damage + f32::from(amount.base) * f32::from(times.base.max(1)), guard)
        }
        Effect::Block { amount, .. } | Effect::Armour { amount, .. } => (damage, guard + f32::from(amount.base)),
        _ => (damage, guard),
    })
}
