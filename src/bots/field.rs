//! Plays skirmishes: each unit goes where its attack is worth most, less what the foes could then do to it.

use super::appraisal::{DRAW, ENERGY};
use super::judge::{Judge, vitality};
use crate::content::Content;
use crate::content::board::{Board, Cell, Objective};
use crate::rules::chance::{Chance, Streams};
use crate::rules::combat::{Body, Combat, Fighter, Side, Tool, Verdict, Who};
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::run::Command;
use crate::rules::skirmish::{Blows, Distances, Order, Skirmish, expectation};

const WON: f32 = 10_000.0;
/// A foe that is out of the fight, and a companion who is.
const KILL: f32 = 16.0;
const WOUND: f32 = 55.0;

#[derive(Clone, Copy)]
struct Plan {
    who: Who,
    to: Cell,
    target: Option<Who>,
    score: f32,
}

pub struct Field<'a> {
    content: &'a Content,
    judge: &'a Judge,
    skirmish: &'a Skirmish,
    board: &'a Board,
    /// Each foe, and whether it could strike each cell in the coming turn.
    threats: Vec<(Who, Vec<bool>)>,
    /// How much the foes' coming turn counts: nothing to a bot that does not look ahead.
    caution: f32,
}

impl<'a> Field<'a> {
    pub fn new(content: &'a Content, judge: &'a Judge, skirmish: &'a Skirmish, looks_ahead: bool) -> Self {
        let (board, combat) = (skirmish.ground(content), &skirmish.combat);
        let threats = combat.living(Side::Enemy).map(|foe| (foe, skirmish.menace(content, foe))).collect();
        // Waiting is not free, so the bot grows bolder towards nightfall.
        let haste = skirmish.nightfall(content).map_or(0.0, |night| f32::from(combat.turn) / f32::from(night.max(1)));
        let caution = if looks_ahead { (0.85 - 0.6 * haste).max(0.15) } else { 0.0 };
        Self { content, judge, skirmish, board, threats, caution }
    }

    pub fn best(&self, dice: &Streams, legal: &[Command]) -> Command {
        let ready: Vec<Plan> = self.skirmish.ready().filter_map(|who| self.plan(who)).collect();
        let hero = ready.iter().find(|plan| plan.who == Who::HERO);
        // Cards reach from where the hero stands, so the hero moves first and plays them before anyone strikes.
        if let Some(plan) = hero.filter(|plan| plan.to != self.skirmish.combat[Who::HERO].at) {
            return Command::Order(Order::Move { who: plan.who, to: plan.to });
        }
        if let Some(play) = self.card(dice, legal) {
            return play;
        }
        let moved = |plan: &Plan| (self.skirmish.unit(plan.who).moved && plan.who != Who::HERO, plan.target.is_some());
        let next = ready.iter().max_by(|a, b| moved(a).cmp(&moved(b)).then(a.score.total_cmp(&b.score)));
        let Some(&Plan { who, to, target, .. }) = next else { return Command::EndTurn };
        if to != self.skirmish.combat[who].at {
            return Command::Order(Order::Move { who, to });
        }
        let fights = |command: &Command| matches!(command, Command::Order(Order::Fight(terms)) if (terms.attacker, Some(terms.defender)) == (who, target));
        legal.iter().copied().find(fights).unwrap_or(Command::Order(Order::Wait(who)))
    }

    fn plan(&self, who: Who) -> Option<Plan> {
        let (skirmish, reach) = (self.skirmish, self.skirmish.reach(self.content, who));
        let (way, pull) = self.way(who);
        let mut best: Option<Plan> = None;
        for to in reach.stops() {
            let far = way.cost(to).map_or(30.0, |cost| cost as f32);
            let arrives = who == Who::HERO && self.board.objective == Objective::Reach && far == 0.0;
            let ground = if arrives { WON } else { -far * pull };
            for target in skirmish.targets_from(who, to).map(Some).chain([None]) {
                let (gain, taken, kill) = target.map_or((0.0, 0.0, 0.0), |foe| self.attack(who, to, foe));
                let danger = self.danger(who, to, target.map(|foe| (foe, kill)));
                let score = ground + gain - self.loss(who, taken + danger * self.caution, taken * 1.2 + danger * 1.25);
                if best.is_none_or(|best| score > best.score) {
                    best = Some(Plan { who, to, target, score });
                }
            }
        }
        best
    }

    /// The walk from each cell to where `who` should be heading, and the worth of a step along it.
    fn way(&self, who: Who) -> (Distances<'a>, f32) {
        let combat = &self.skirmish.combat;
        let foes = combat.living(Side::Enemy).map(|foe| combat[foe].at);
        let (goals, pull): (Vec<Cell>, f32) = match self.board.objective {
            Objective::Reach if who == Who::HERO => (self.board.goals.clone(), 1.6),
            Objective::Survive => (vec![combat[Who::HERO].at], if who == Who::HERO { 0.0 } else { 0.5 }),
            _ => (foes.collect(), 0.7),
        };
        let step = |from, to| self.board.cost(to).and(self.board.cost(from)).map(u32::from);
        (Distances::flood(self.board, goals.into_iter(), u32::MAX / 2, step), pull)
    }

    /// What an attack gains, the damage that it draws, and its chance to kill.
    fn attack(&self, who: Who, from: Cell, foe: Who) -> (f32, f32, f32) {
        let (skirmish, combat) = (self.skirmish, &self.skirmish.combat);
        let (own, other) = ((who, from), (foe, combat[foe].at));
        let (blows, counter) = (skirmish.blows(self.content, own, other), skirmish.blows(self.content, other, own));
        let (dealt, kill) = expected(&blows, &combat[foe]);
        let (_, at_once) = expected(&Blows { strikes: 1, ..blows.clone() }, &combat[foe]);
        let weapon = match combat[who].body {
            Body::Unit(unit) => self.content.units[unit].on_hit.len() as f32 * 2.5,
            Body::Enemy(_) => 0.0,
        };
        let wear = (combat[foe].block + combat[foe].armour).min(blows.sum.total()) as f32 * 0.8;
        let focus = 1.2 + 0.6 * (1.0 - combat[foe].hp as f32 / combat[foe].max_hp as f32);
        let gain = dealt * focus + wear + weapon + kill * if combat[foe].leader { 150.0 } else { KILL };
        (gain, expected(&counter, &combat[who]).0 * (1.0 - at_once), kill)
    }

    /// The damage that foes could be expected to deal `who` at `cell`, if one has this chance of being dead.
    fn danger(&self, who: Who, cell: Cell, dying: Option<(Who, f32)>) -> f32 {
        let Some(index) = self.board.index(cell).filter(|_| self.caution > 0.0) else { return 0.0 };
        let each = self.threats.iter().filter(|(_, cells)| cells[index]).map(|&(foe, _)| {
            let near = i16::from(self.skirmish.unit(foe).stats.range.near);
            let blows = self.skirmish.blows(self.content, (foe, Cell { x: cell.x + near, ..cell }), (who, cell));
            let lives = dying.filter(|&(victim, _)| victim == foe).map_or(1.0, |(_, chance)| 1.0 - chance);
            blows.sum.total() as f32 * f32::from(blows.strikes) * f32::from(blows.hit) / 100.0 * lives
        });
        let fighter = &self.skirmish.combat[who];
        (each.sum::<f32>() - (fighter.block + fighter.armour) as f32).max(0.0)
    }

    /// What it costs for `who` to take the `likely` damage, with a risk of the `worst`.
    fn loss(&self, who: Who, likely: f32, worst: f32) -> f32 {
        let fighter = &self.skirmish.combat[who];
        let health = fighter.hp as f32 - self.judge.poison(fighter, 2.0);
        let peril = (worst / health.max(1.0) - 0.75).clamp(0.0, 1.0);
        match who {
            Who::HERO => {
                likely * 0.8 * (vitality(fighter.hp) - vitality(fighter.hp - 1)) + peril * 250.0 * self.caution
            }
            _ => likely * 0.47 + peril * WOUND * self.caution,
        }
    }

    /// The card, draught or pick that most improves the fight, if any does.
    fn card(&self, dice: &Streams, legal: &[Command]) -> Option<Command> {
        let combat = &self.skirmish.combat;
        let exposed: Vec<f32> = (combat.everyone())
            .map(|who| match combat[who].side {
                Side::Player => {
                    self.danger(who, combat[who].at, None) + (combat[who].block + combat[who].armour) as f32
                }
                Side::Enemy => 0.0,
            })
            .collect();
        let now = self.standing(combat, &exposed);
        let gains = legal.iter().filter_map(|&command| {
            let Command::Play(play) = command else { return None };
            let (mut copy, mut dice) = (combat.clone(), dice.clone());
            copy.play(play, &mut Referee::new(self.content, Chance::rolling(&mut dice), Detail::None));
            let spent = (combat.energy - copy.energy) as f32;
            let drawn = (copy.piles.hand.len() + 1).saturating_sub(combat.piles.hand.len()) as f32;
            let thrift = if matches!(play.tool, Tool::Draught(_)) { 30.0 } else { 0.0 };
            let gain =
                self.standing(&copy, &exposed) - now - thrift + drawn * DRAW * 0.5 - spent.min(0.0) * ENERGY * 0.5;
            Some((gain / spent.max(0.5), command)).filter(|_| gain > 0.2)
        });
        gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
    }

    /// `exposed` is the damage that is coming to each fighter.
    fn standing(&self, combat: &Combat, exposed: &[f32]) -> f32 {
        let worth = |(who, fighter): (Who, &Fighter)| {
            let health = fighter.hp as f32 - self.judge.poison(fighter, 4.0).min(fighter.hp as f32);
            let (guard, statuses) = ((fighter.block + fighter.armour) as f32, self.judge.statuses(fighter, 2.5) * 0.6);
            match fighter.side {
                _ if !fighter.alive() => 0.0,
                Side::Enemy => -(health + fighter.armour as f32 + KILL * (health / 4.0).min(1.0) + statuses),
                Side::Player => {
                    let kept = health + guard.min(exposed[who.index()]) * 0.8 + fighter.armour as f32 * 0.5;
                    kept * if who == Who::HERO { 1.4 } else { 0.7 }
                        + statuses * if who == Who::HERO { 1.0 } else { 0.7 }
                }
            }
        };
        match combat.verdict {
            Some(Verdict::Won) => WON,
            Some(Verdict::Lost) => -WON,
            None => combat.everyone().zip(&combat.fighters).map(worth).sum(),
        }
    }
}

/// The health that blows are expected to take, and their chance to kill.
fn expected(blows: &Blows, target: &Fighter) -> (f32, f32) {
    let (lost, kill) = expectation(blows, target, 100);
    (lost as f32 / 100.0, kill as f32 / 10_000.0)
}
