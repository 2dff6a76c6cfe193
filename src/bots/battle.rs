//! Plays card battles by trying commands on copies of the fight. The copies roll the bot's own dice, never the run's.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::appraisal::ENERGY;
use super::judge::Judge;
use super::lamp::Lamp;
use super::standing::Standing;
use crate::content::Rulebook;
use crate::content::campaign::MOST_DRAUGHT_SLOTS;
use crate::content::card::{Card, Cost};
use crate::content::effect::Aim;
use crate::content::id::{Id, ItemId};
use crate::content::item::ItemKind;
use crate::rules::battle::Battle;
use crate::rules::chance::{Chance, Streams};
use crate::rules::combat::{CardCopy, Combat, Fighter, Play, Side, Target, Tool, Who};
use crate::rules::counters::Keeper;
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::round::{Rounds, Stage};
use crate::rules::run::{Command, State};

/// For each energy that is spent after a draw or a roll has been seen, when it can be spent better.
const HINDSIGHT: f32 = 0.4;

/// How far a search looks: the commands in a line, and the lines that it keeps at each step.
#[derive(Clone, Copy)]
pub struct Beam {
    pub depth: usize,
    pub width: usize,
    /// It plays no card that it has drawn on the way, so that a line holds whatever is drawn.
    pub is_blind: bool,
    pub may_drink: bool,
}

/// Commands, each with the fingerprint of the fight that it is meant for.
#[derive(Clone, Default)]
pub struct Plan(SmallVec<[(u64, Command); 4]>);

impl Plan {
    /// The next command, for as long as the fight goes as planned.
    pub fn follow(&mut self, combat: &Combat, legal: &[Command]) -> Option<Command> {
        let (meant_for, command) = (!self.0.is_empty()).then(|| self.0.remove(0))?;
        (meant_for == fingerprint(combat) && legal.contains(&command)).then_some(command)
    }
}

/// The same for two fights that the same cards have brought to the same pass in different orders.
fn fingerprint(combat: &Combat) -> u64 {
    let (mut hasher, piles) = (FxHasher::default(), combat.piles());
    for fighter in combat.fighters() {
        [fighter.hp, fighter.block, fighter.armour, fighter.at.x.into()]
            .iter()
            .for_each(|number| number.hash(&mut hasher));
        fighter.statuses.hash(&mut hasher);
    }
    for pile in [&piles.hand[..], &piles.discard, &piles.exhaust, piles.top()] {
        let mixed =
            |copy: &CardCopy| (copy.card.id.index() as u64 * 256 + u64::from(copy.card.level) + 1).wrapping_pow(3);
        pile.iter().map(mixed).fold(0, u64::wrapping_add).hash(&mut hasher);
    }
    (combat.turn(), combat.energy(), combat.gold(), combat.counters(), combat.asking()).hash(&mut hasher);
    (combat.flame(), combat.has_flared(), combat.ground()).hash(&mut hasher);
    hasher.finish()
}

/// A way of playing part of the turn.
#[derive(Clone)]
struct Line {
    battle: Battle,
    dice: Streams,
    plan: Plan,
    draughts: SmallVec<[ItemId; MOST_DRAUGHT_SLOTS]>,
    /// Draughts are tried only before any card, since there is always another search once the cards are played.
    may_drink: bool,
    /// None until something has been drawn or rolled.
    hindsight: Option<f32>,
    fingerprint: u64,
    /// What it has gained or lost by the bot's vow.
    conscience: f32,
    /// Of ending the turn here.
    score: f32,
}

/// What came of a play where it was first tried.
struct Trial {
    play: (Card, Target, bool),
    gain: f32,
    /// The most health, Block and Armour that it took from any one enemy.
    dealt: i32,
}

fn key(combat: &Combat, command: Command) -> Option<(Card, Target, bool)> {
    let Command::Play(Play { tool: Tool::Card(serial), target, flared }) = command else { return None };
    Some((combat.piles().in_hand(serial)?.card, target, flared))
}

fn bulk(fighter: &Fighter) -> i32 {
    if fighter.side == Side::Enemy && fighter.alive() { fighter.hp + fighter.block + fighter.armour } else { 0 }
}

pub struct Search<'a> {
    content: &'a Rulebook,
    standing: Standing<'a>,
    /// Every line ends its turn with the same rolls, so that luck favours none of them.
    dice: &'a Streams,
    turn: u16,
    /// Those that added most to the score come first.
    gains: Vec<Trial>,
    lamp: Lamp,
    /// The cards that a blind search can count on after a draw.
    known: Option<Vec<CardCopy>>,
}

impl<'a> Search<'a> {
    /// The best line from here. It is empty when the turn is best ended.
    pub fn best(
        content: &'a Rulebook,
        judge: &'a Judge,
        dice: &'a Streams,
        state: &State,
        battle: &Battle,
        beam: Beam,
    ) -> Plan {
        let combat = &battle.combat;
        let root = Line {
            battle: battle.clone(),
            dice: dice.clone(),
            plan: Plan::default(),
            draughts: state.party.items_of(content, ItemKind::Draught).collect(),
            may_drink: beam.may_drink,
            hindsight: None,
            fingerprint: fingerprint(combat),
            conscience: 0.0,
            score: 0.0,
        };
        let standing = Standing::new(content, judge, state, combat);
        let known = beam.is_blind.then(|| combat.piles().hand.clone());
        Self { content, standing, dice, turn: combat.turn(), gains: Vec::new(), lamp: judge.lamp, known }
            .run(Box::new(root), beam)
    }

    fn run(mut self, mut root: Box<Line>, beam: Beam) -> Plan {
        if self.commands(&root).is_empty() {
            return Plan::default();
        }
        // Copies are made over those that are done with, whose lists have room already.
        let (mut ending, mut spare) = (root.battle.clone(), Vec::<Box<Line>>::new());
        root.score = self.score(&root, &mut ending);
        let mut best = (if root.battle.combat.asking().is_some() { f32::MIN } else { root.score }, Plan::default());
        let (mut lines, mut longer, mut seen) = (vec![(0.0, root)], Vec::new(), Vec::new());
        for _ in 0..beam.depth {
            seen.clear();
            for (_, line) in &lines {
                for command in self.shortlist(line) {
                    let mut next = self.after(line, command, spare.pop());
                    // Two answers to a question may differ only in what they have put off.
                    if matches!(command, Command::Play(_)) && seen.contains(&next.fingerprint) {
                        spare.push(next);
                        continue;
                    }
                    seen.push(next.fingerprint);
                    next.score = self.score(&next, &mut ending);
                    self.note_gain(line, command, &next);
                    if next.score > best.0 + 0.01 {
                        best = (next.score, next.plan.clone());
                    }
                    longer.push((0.0, next));
                }
            }
            spare.extend(lines.drain(..).map(|(_, line)| line));
            longer.iter_mut().for_each(|(promise, line)| *promise = self.promise(line));
            longer.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (promise, line) in longer.drain(..) {
                let is_new = lines.last().is_none_or(|(known, other)| (*known, other.score) != (promise, line.score));
                match lines.len() < beam.width && is_new && promise > f32::MIN {
                    true => lines.push((promise, line)),
                    false => spare.push(line),
                }
            }
        }
        best.1
    }

    fn note_gain(&mut self, line: &Line, command: Command, next: &Line) {
        let (before, after) = (&line.battle.combat, &next.battle.combat);
        let Some(play) = key(before, command).filter(|&play| self.gains.iter().all(|known| known.play != play)) else {
            return;
        };
        let gain = (next.score - line.score).clamp(0.0, 60.0);
        let dealt =
            before.fighters().iter().zip(after.fighters()).map(|(old, new)| bulk(old) - bulk(new)).max().unwrap_or(0);
        self.gains.insert(self.gains.partition_point(|known| known.gain >= gain), Trial { play, gain, dealt });
    }

    /// Whether a flared play looks as if its second pass would kill.
    fn may_come_back(&self, combat: &Combat, (card, target, flared): (Card, Target, bool)) -> bool {
        let once = self.gains.iter().find(|known| flared && known.play == (card, target, false));
        let aimed = target.fighter().filter(|_| self.content.face(card).target == Aim::Enemy);
        once.is_some_and(|once| {
            let mut enemies = combat.living(Side::Enemy).filter(|&who| aimed.is_none_or(|aimed| aimed == who));
            enemies.any(|who| (once.dealt + 1..=once.dealt * 2 + 2).contains(&bulk(&combat[who])))
        })
    }

    /// The commands that are worth trying. Past the first step those are the ones that did best when first tried, and
    /// fewer still after a draw or a roll, since the search is made again once its real result is known.
    fn shortlist(&self, line: &Line) -> SmallVec<[Command; 16]> {
        let (mut commands, combat) = (self.commands(line), &line.battle.combat);
        let most = if line.hindsight.is_some() { 2 } else { 5 };
        if commands.len() > most && !line.plan.0.is_empty() && !line.may_drink && combat.asking().is_none() {
            commands.sort_by_cached_key(|&command| {
                let play = key(combat, command).filter(|&play| !self.may_come_back(combat, play))?;
                let tried = |play| self.gains.iter().position(|known| known.play == play);
                tried(play).or_else(|| tried((play.0, play.1, false)).or(Some(most)).filter(|_| play.2))
            });
            commands.truncate(most);
        }
        commands
    }

    /// A line's score, with credit for what it could still do. It is the least there is if it can do nothing.
    fn promise(&self, line: &Line) -> f32 {
        let combat = &line.battle.combat;
        let (mut energy, mut hand) = (combat.energy() as f32, SmallVec::<[(f32, f32); 10]>::new());
        for &copy in &combat.piles().hand {
            let cost = match combat.cost(self.content, copy) {
                Cost::Energy(cost) if f32::from(cost) <= energy => f32::from(cost),
                Cost::X => energy,
                Cost::Energy(_) | Cost::Unplayable => continue,
            };
            let gain = self
                .gains
                .iter()
                .find(|known| known.play.0 == copy.card && !known.play.2)
                .map_or(3.0 + 7.0 * cost, |known| known.gain);
            hand.push((gain, cost));
        }
        if combat.is_over() || (hand.is_empty() && !line.may_drink && combat.asking().is_none()) {
            return f32::MIN;
        }
        let mut credit = energy.min(hand.len() as f32 * 1.5) * ENERGY * 0.4;
        hand.sort_unstable_by(|a, b| (b.0 * a.1.max(0.01)).total_cmp(&(a.0 * b.1.max(0.01))));
        for (gain, cost) in hand {
            if cost <= energy {
                (energy, credit) = (energy - cost, credit + gain * 0.8);
            }
        }
        line.score + credit
    }

    /// One of each different command.
    fn commands(&self, line: &Line) -> SmallVec<[Command; 16]> {
        let (content, combat, mut commands) = (self.content, &line.battle.combat, SmallVec::new());
        if combat.asking().is_some() {
            let cards = combat.pickable(content);
            commands
                .extend(distinct(combat, &cards).chain(cards.len()..combat.answers_open(content)).map(Command::Pick));
        } else if combat.turn() == self.turn {
            let (hand, draughts) = (&combat.piles().hand, line.draughts.iter().filter(|_| line.may_drink));
            let known = self.known.as_ref().filter(|_| line.hindsight.is_some());
            let cards = distinct(combat, hand).map(|index| hand[index]);
            let cards = cards.filter(|copy| known.is_none_or(|known| known.iter().any(|it| it.serial == copy.serial)));
            combat.each_play(content, cards, |play| {
                commands.extend((!play.flared || self.lamp.may_flare()).then_some(Command::Play(play)));
            });
            for &item in draughts {
                commands.extend(combat.plays(content, Tool::Draught(item)).map(Command::Play));
            }
        }
        commands
    }

    fn after(&self, line: &Line, command: Command, spare: Option<Box<Line>>) -> Box<Line> {
        let mut next = spare.unwrap_or_else(|| Box::new(line.clone()));
        next.battle.combat.copy_from(&line.battle.combat);
        next.plan.0.clone_from(&line.plan.0);
        next.draughts.clone_from(&line.draughts);
        (next.dice, next.may_drink) = (line.dice.clone(), line.may_drink);
        next.plan.0.push((line.fingerprint, command));
        let Line { battle, dice, draughts, may_drink, .. } = &mut *next;
        let mut referee = Referee::new(self.content, Chance::rolling(dice), Detail::None);
        match command {
            Command::Play(play) => {
                match draughts.iter().position(|&item| play.tool == Tool::Draught(item)) {
                    Some(index) => _ = draughts.remove(index),
                    None => *may_drink = false,
                }
                battle.combat.play(play, &mut referee);
            }
            Command::Pick(index) => battle.pick(index, &mut referee),
            _ => {}
        }
        let (spent, revealed) = (line.battle.combat.energy() - battle.combat.energy(), referee.chance.revealed());
        next.hindsight = line.hindsight.map(|worth| worth + HINDSIGHT * spent as f32).or(revealed.then_some(0.0));
        next.conscience = line.conscience + self.lamp.conscience(&line.battle.combat, &next.battle.combat);
        next.fingerprint = fingerprint(&next.battle.combat);
        next
    }

    /// Ends the turn on `ending`, which is made a copy of the line's fight. The next hand is left undealt, since what
    /// statuses will give then is in their price.
    fn score(&self, line: &Line, ending: &mut Battle) -> f32 {
        ending.combat.copy_from(&line.battle.combat);
        let mut dice = self.dice.clone();
        let mut referee = Referee::new(self.content, Chance::rolling(&mut dice), Detail::None);
        let answer = |battle: &mut Battle, referee: &mut Referee| {
            while battle.combat.asking().is_some() {
                battle.combat.pick(0, referee);
            }
        };
        answer(ending, &mut referee);
        // The line may have answered End Turn's own question.
        if ending.combat.turn() == self.turn {
            if !ending.combat.is_closing() {
                ending.play_stage(Stage::Close, &mut referee);
                answer(ending, &mut referee);
            }
            ending.play_enemy_turn(&mut referee);
        }
        let promised = ending.combat.put_off_by(self.content, Who::HERO).count() as f32 * ENERGY;
        self.standing.of(&line.battle.combat, &ending.combat, line.draughts.len())
            + promised
            + line.conscience
            + line.hindsight.unwrap_or(0.0)
    }
}

/// The place of the first of each different card. A copy with counts of its own is like no other.
fn distinct(combat: &Combat, cards: &[CardCopy]) -> impl Iterator<Item = usize> {
    let is_plain = |copy: &CardCopy| combat.counters().iter().all(|(keeper, ..)| keeper != Keeper::Card(copy.serial));
    let are_alike = move |one: &CardCopy, other: &CardCopy| one.card == other.card && is_plain(one) && is_plain(other);
    (0..cards.len()).filter(move |&index| !cards[..index].iter().any(|copy| are_alike(copy, &cards[index])))
}
