//! Plays skirmishes: each unit goes where its attack is worth most, less what the foes could then do to it.

mod places;
mod trials;

use super::judge::Judge;
use crate::content::Rulebook;
use crate::content::board::{Board, Cell};
use crate::rules::chance::Streams;
use crate::rules::combat::{Laid, Light, Side, Who};
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};
use places::Plan;
pub use trials::worth;

const WON: f32 = 10_000.0;
/// A foe that is out of the fight.
const KILL: f32 = 16.0;

/// What a foe could strike in the coming turn, from where it stood.
struct Threat {
    foe: Who,
    from: Cell,
    cells: Vec<bool>,
}

/// What is kept from one command to the next.
#[derive(Default)]
pub struct Memory {
    turn: u16,
    /// Where each fighter stood, if it was alive, when the threats were worked out.
    places: Vec<Option<Cell>>,
    ground: Vec<Laid>,
    threats: Vec<Threat>,
    /// The attack that a companion has just moved for.
    attack: Option<(Who, Who)>,
}

fn attack_among(legal: &[Command], who: Who, target: Who) -> Option<Command> {
    let fits = |command: &Command| matches!(command, Command::Order(Order::Fight(terms)) if (terms.attacker, terms.defender) == (who, target));
    legal.iter().copied().find(fits)
}

impl Memory {
    pub fn follow(&mut self, legal: &[Command]) -> Option<Command> {
        self.attack.take().and_then(|(who, target)| attack_among(legal, who, target))
    }

    /// Within a turn, a foe's threat is worked out again only if something has changed within its move.
    fn refresh(&mut self, content: &Rulebook, skirmish: &Skirmish) {
        let combat = &skirmish.combat;
        let places: Vec<_> = combat.fighters().iter().map(|fighter| fighter.alive().then_some(fighter.at)).collect();
        if (self.turn, self.places.len(), &self.ground[..]) != (combat.turn(), places.len(), combat.ground()) {
            self.threats.clear();
        }
        let changes = self.places.iter().zip(&places).filter(|(old, new)| old != new);
        for cell in changes.flat_map(|(old, new)| [*old, *new]).flatten() {
            self.threats.retain(|threat| threat.from.steps(cell) > combat.stats(content, threat.foe).movement.into());
        }
        for foe in combat.living(Side::Enemy) {
            if self.threats.iter().all(|threat| threat.foe != foe) {
                self.threats.push(Threat { foe, from: combat[foe].at, cells: skirmish.menace(content, foe, None) });
            }
        }
        (self.turn, self.places, self.ground) = (combat.turn(), places, combat.ground().to_vec());
    }
}

pub struct Field<'a> {
    content: &'a Rulebook,
    judge: &'a Judge,
    skirmish: &'a Skirmish,
    board: &'a Board,
    dice: &'a Streams,
    threats: &'a [Threat],
    /// How much the foes' coming turn counts: nothing to a bot that does not look ahead.
    caution: f32,
    light: Light,
}

impl Field<'_> {
    pub fn best(
        content: &Rulebook,
        judge: &Judge,
        skirmish: &Skirmish,
        looks_ahead: bool,
        memory: &mut Memory,
        (dice, legal): (&Streams, &[Command]),
    ) -> Command {
        if looks_ahead {
            memory.refresh(content, skirmish);
        }
        // Waiting is not free, so the bot grows bolder towards nightfall.
        let turn = f32::from(skirmish.combat.turn());
        let haste = skirmish.nightfall(content).map_or(0.0, |night| turn / f32::from(night.max(1)));
        let caution = if looks_ahead { (0.85 - 0.6 * haste).max(0.15) * judge.care } else { 0.0 };
        let (board, threats) = (skirmish.ground(content), &memory.threats);
        let light = skirmish.combat.light(content);
        let (command, attack) = Field { content, judge, skirmish, board, dice, threats, caution, light }.choose(legal);
        memory.attack = attack;
        command
    }

    /// A command, and the attack that is to follow it.
    fn choose(&self, legal: &[Command]) -> (Command, Option<(Who, Who)>) {
        let combat = &self.skirmish.combat;
        if combat.asking().is_some() {
            return (self.answer(legal), None);
        }
        let mut ways = Default::default();
        // Cards reach from where the hero stands, so the hero moves first and plays them before anyone strikes.
        let hero = (!combat[Who::HERO].moved).then(|| self.plan(Who::HERO, &mut ways)).flatten();
        if let Some(plan) = hero.filter(|plan| plan.to != combat[Who::HERO].at) {
            return (Command::Order(Order::Move { who: plan.who, to: plan.to }), None);
        }
        if let Some(play) = self.card(legal) {
            return (play, None);
        }
        let has_moved = |who: Who| combat[who].moved && who != Who::HERO;
        let any_moved = self.skirmish.ready().any(has_moved);
        let ready = self.skirmish.ready().filter(|&who| has_moved(who) == any_moved);
        let plans = ready.filter_map(|who| hero.filter(|_| who == Who::HERO).or_else(|| self.plan(who, &mut ways)));
        let next = plans.max_by(|a, b| a.acts().cmp(&b.acts()).then(a.score.total_cmp(&b.score)));
        let Some(Plan { who, to, target, brazier, gain, .. }) = next else { return (Command::EndTurn, None) };
        if to != combat[who].at {
            let is_sure = combat.ability(self.content, who).is_none();
            return (Command::Order(Order::Move { who, to }), target.filter(|_| is_sure).map(|target| (who, target)));
        }
        if let Some(brazier) = brazier {
            return (Command::Order(Order::Kindle { who, brazier, from: to }), None);
        }
        let action = self.ability(who, gain, legal).or_else(|| attack_among(legal, who, target?));
        (action.unwrap_or(Command::Order(Order::Wait(who))), None)
    }
}
