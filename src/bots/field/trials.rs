//! Cards, draughts, abilities and answers on a board, each tried on a copy of the fight.

use smallvec::SmallVec;

use super::places::Harms;
use super::{Field, KILL, WON};
use crate::bots::appraisal::{DRAW, ENERGY};
use crate::bots::judge::Judge;
use crate::rules::chance::Chance;
use crate::rules::combat::{Combat, Fighter, Play, Side, Target, Tool, Verdict, Who};
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::round::Rounds;
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};

/// A unit's turn that has yet to be spent.
const ACTION: f32 = 6.0;

impl Field<'_> {
    /// The one of `commands` that gains most for each energy that it spends, if it gains more than `least`.
    fn best_of(&self, commands: impl Iterator<Item = Command>, least: f32) -> Option<Command> {
        let mut commands = commands.peekable();
        commands.peek()?;
        let combat = &self.skirmish.combat;
        let coming = |who: Who| match combat[who].side {
            Side::Player if combat[who].alive() => self.harm(who, combat[who].at, &mut Harms::new()),
            Side::Player | Side::Enemy => Default::default(),
        };
        let harms: Vec<_> = combat.everyone().map(coming).collect();
        let standing = |combat: &Combat| {
            let exposed = |who: Who| {
                let harms = harms.get(who.index()).into_iter().flatten();
                harms
                    .filter(|(foe, _)| combat[*foe].alive() && combat[*foe].mind.wound.is_none())
                    .map(|(_, harm)| harm)
                    .sum::<f32>()
            };
            let lamp = self.judge.lamp.worth(combat.flame()) * 0.7;
            match combat.verdict() {
                Some(Verdict::Won) => WON + lamp,
                Some(Verdict::Lost) => -WON,
                None => {
                    let (mut falling, mut all) =
                        (SmallVec::<[(Who, f32); 8]>::new(), lamp + self.judge.ground(combat, 1.5));
                    for foe in combat.living(Side::Enemy).filter(|&foe| combat[foe].mind.wound.is_some()) {
                        let struck =
                            combat.marked_by(self.content, foe).into_iter().filter_map(|cell| combat.occupant(cell));
                        falling.extend(struck.map(|who| (who, self.blow_of(combat, foe).unwrap_or(0.0))));
                    }
                    for who in combat.everyone() {
                        let blows: f32 = falling.iter().filter(|it| it.0 == who).map(|it| it.1).sum();
                        all += worth(self.judge, who, &combat[who], exposed(who) + blows);
                    }
                    all
                }
            }
        };
        let (now, mut copy) = (standing(combat), self.skirmish.clone());
        let gains = commands.filter_map(|command| {
            let price = self.try_out(command, &mut copy);
            let (spent, hand) = ((combat.energy() - copy.combat.energy()) as f32, copy.combat.piles().hand.len());
            let played = usize::from(matches!(command, Command::Play(_)));
            let drawn = (hand + played).saturating_sub(combat.piles().hand.len()) as f32;
            let gain = standing(&copy.combat) - now - price + drawn * DRAW * 0.5 - spent.min(0.0) * ENERGY * 0.5
                + self.judge.lamp.conscience(combat, &copy.combat);
            Some((gain / spent.max(0.5), command)).filter(|_| gain > least)
        });
        gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
    }

    /// Makes `copy` the fight as it is after `command`, and returns what that costs besides what the fighters show.
    fn try_out(&self, command: Command, copy: &mut Skirmish) -> f32 {
        let (content, combat, mut dice) = (self.content, &self.skirmish.combat, self.dice.clone());
        let referee = &mut Referee::new(content, Chance::rolling(&mut dice), Detail::None);
        copy.combat.copy_from(combat);
        let price = match command {
            Command::Play(play) => {
                copy.combat.play(play, referee);
                // What is put on a cell does most good next to the foes.
                let gap = |cell| combat.living(Side::Enemy).map(|foe| combat[foe].at.steps(cell)).min().unwrap_or(0);
                let far = if let Target::Cell(cell) = play.target { gap(cell) as f32 * 0.1 } else { 0.0 };
                far + if matches!(play.tool, Tool::Draught(_)) { 30.0 } else { 0.0 }
            }
            Command::Order(order) => {
                copy.obey(order, referee);
                -ACTION
            }
            Command::Pick(answer) => {
                copy.pick(answer, referee);
                let kept = |combat: &Combat| {
                    let piles = combat.piles();
                    [&piles.hand, &piles.hand, &piles.draw, &piles.discard].map(|pile| self.judge.keep_all(pile))
                };
                kept(combat).iter().sum::<f32>() - kept(&copy.combat).iter().sum::<f32>()
            }
            _ => 0.0,
        };
        while copy.combat.asking().is_some() {
            copy.pick(0, referee);
        }
        let promised = |combat: &Combat| combat.put_off_by(content, Who::HERO).count() as f32 * ENERGY;
        let counts = |combat: &Combat| self.judge.counts(content, combat) + promised(combat);
        price + counts(combat) - counts(&copy.combat)
    }

    /// The card or draught that most improves the fight, if any does.
    pub(super) fn card(&self, legal: &[Command]) -> Option<Command> {
        let (combat, lamp) = (&self.skirmish.combat, &self.judge.lamp);
        // Of the many cells in reach, only those under a foe or beside one are worth a trial.
        let is_likely = |play: Play| match play.target {
            Target::Fighter(_) => true,
            Target::Cell(cell) => combat.living(Side::Enemy).any(|foe| combat[foe].at.steps(cell) <= 1),
        };
        let is_open = |command: &Command| matches!(*command, Command::Play(play) if is_likely(play) && (!play.flared || lamp.may_flare()));
        self.best_of(legal.iter().copied().filter(is_open), 0.2)
    }

    /// The best use of a unit's ability, if it gains more than its `attack` would.
    pub(super) fn ability(&self, unit: Who, attack: f32, legal: &[Command]) -> Option<Command> {
        let is_own = |command: &Command| matches!(command, Command::Order(Order::Ability { who, .. }) if *who == unit);
        self.best_of(legal.iter().copied().filter(is_own), attack * 0.7 + 0.2)
    }

    pub(super) fn answer(&self, legal: &[Command]) -> Command {
        self.best_of(legal.iter().copied(), f32::MIN).unwrap_or(legal[0])
    }
}

/// What a fighter is to the player. `exposed` is the damage that is coming to it.
pub fn worth(judge: &Judge, who: Who, fighter: &Fighter, exposed: f32) -> f32 {
    if !fighter.alive() {
        return 0.0;
    }
    let health = fighter.hp as f32 - judge.poison(fighter, 4.0).min(fighter.hp as f32);
    let (guard, statuses) = ((fighter.block + fighter.armour) as f32, judge.statuses(fighter, 2.5) * 0.6);
    let kept = health - (exposed - guard).max(0.0) * 0.8 + fighter.armour as f32 * 0.5;
    let action = if fighter.acted { 0.0 } else { ACTION } + f32::from(fighter.steps.min(2)) * 0.6;
    match fighter.side {
        _ if fighter.obstacle => health * if fighter.side == Side::Player { 0.4 } else { -0.05 },
        Side::Enemy if fighter.leader => (exposed.min(health) * 0.7 - health) * 1.4 - statuses,
        Side::Enemy => {
            exposed.min(health) * 0.7 - (health + fighter.armour as f32 + KILL * (health / 4.0).min(1.0) + statuses)
        }
        Side::Player if who == Who::HERO => kept * 1.4 + statuses + action,
        Side::Player => (kept + statuses) * 0.7 + action,
    }
}
