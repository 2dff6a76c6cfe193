//! How well a card battle stands once a turn has been ended.

use super::appraisal::{DRAW, ENERGY, GOLD, HEALTH, MAX_HEALTH};
use super::judge::{Judge, vitality};
use crate::content::Rulebook;
use crate::content::enemy::CLOSE_PLACE;
use crate::content::id::Id;
use crate::content::item::ItemKind;
use crate::rules::combat::{Body, Combat, Side, Verdict, Who};
use crate::rules::route::NodeKind;
use crate::rules::run::State;

const WON: f32 = 10_000.0;

pub struct Standing<'a> {
    content: &'a Rulebook,
    judge: &'a Judge,
    /// The turns that the fight is expected to last after this one.
    turns: f32,
    /// What keeping a draught for later is worth.
    thrift: f32,
}

impl<'a> Standing<'a> {
    pub fn new(content: &'a Rulebook, judge: &'a Judge, state: &State, combat: &Combat) -> Self {
        let health: i32 = combat.living(Side::Enemy).map(|who| combat[who].hp + combat[who].armour).sum();
        let thrift = match state.node() {
            Some(NodeKind::Boss) => 4.0,
            Some(NodeKind::Elite) => 14.0,
            _ if state.party.items_of(content, ItemKind::Draught).count() >= judge.draught_slots => 12.0,
            _ => 28.0,
        };
        Self { content, judge, turns: (health as f32 / judge.pace - 0.6).clamp(0.4, 7.0), thrift }
    }

    /// Of a fight before End Turn and after it, with so many draughts left.
    pub fn of(&self, before: &Combat, after: &Combat, draughts: usize) -> f32 {
        let hero = &after[Who::HERO];
        let kept =
            after.gold() as f32 * GOLD + hero.max_hp as f32 * MAX_HEALTH + self.judge.counts(self.content, after);
        // Once the fight is won, only what it cost matters, so a draught is not spent to win a turn sooner.
        let lasting = vitality(hero.hp) * 1.6 * self.judge.care
            + draughts as f32 * self.thrift
            + kept
            + self.judge.lamp.worth(after.flame());
        match after.verdict() {
            Some(Verdict::Won) => lasting + self.prospects(before).max(0.0) + 15.0,
            Some(Verdict::Lost) => -WON - self.opposition(after),
            None => lasting + self.prospects(after) - self.opposition(after),
        }
    }

    /// What the hero has to fight on with.
    fn prospects(&self, combat: &Combat) -> f32 {
        let (hero, piles, judge) = (&combat[Who::HERO], combat.piles(), self.judge);
        let cards = judge.keep_all(&piles.draw) + judge.keep_all(&piles.hand) + judge.keep_all(&piles.discard);
        let share = (self.turns / 2.0).min(1.0);
        let kept = if combat.is_over() { 0 } else { piles.hand.len() };
        let spare = combat.energy_due() as f32 * ENERGY + kept as f32 * DRAW;
        judge.statuses(hero, self.turns) + judge.ground(combat, self.turns) - judge.poison(hero, self.turns) * HEALTH
            + ((hero.armour as f32).min(self.turns * 14.0) * HEALTH + cards + spare * 0.4) * share
    }

    /// What is left to overcome. The root makes finishing one enemy better than scratching several.
    fn opposition(&self, combat: &Combat) -> f32 {
        let led = combat.fighters().iter().any(|fighter| fighter.leader);
        let each = combat.living(Side::Enemy).map(|who| {
            let (enemy, judge) = (&combat[who], self.judge);
            let health = (enemy.hp as f32 - judge.poison(enemy, self.turns + 1.5)).max(enemy.hp as f32 * 0.08);
            let left = health + enemy.armour as f32 * 0.8;
            let turns = left / judge.pace;
            let threat = match enemy.body {
                Body::Enemy(enemy) => judge.threats[enemy.index()],
                Body::Unit(_) => 0.0,
            };
            let statuses = judge.statuses(enemy, self.turns.min(turns + 0.7)).max(-0.5 * left - 0.4 * threat);
            // One that fights at close quarters is blunted until it has come up.
            let is_blunted = enemy.at.x > CLOSE_PLACE
                && enemy.body.phases(self.content).iter().any(|phase| phase.moves.iter().any(|step| step.close));
            let statuses = statuses - if is_blunted { threat * 0.2 * turns.min(1.0) } else { 0.0 };
            left * if led && !enemy.leader { 0.4 } else { 1.0 } + threat * (0.3 + 0.6 * turns.sqrt()) + statuses
        });
        each.sum()
    }
}
