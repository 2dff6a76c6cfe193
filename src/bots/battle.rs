//! Plays card battles by trying commands on copies of the fight. The copies roll the bot's own dice, never the run's.

use smallvec::SmallVec;

use super::appraisal::{DRAW, ENERGY, HEALTH};
use super::judge::{Judge, vitality};
use crate::content::Content;
use crate::content::campaign::DRAUGHT_SLOTS;
use crate::content::id::{Id, ItemId};
use crate::content::item::ItemKind;
use crate::rules::battle::Battle;
use crate::rules::chance::{Chance, Streams};
use crate::rules::combat::{Body, Combat, Side, Tool, Verdict, Who};
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, State};

const WON: f32 = 10_000.0;

/// How far a search looks: the commands in a line, and the lines that it keeps at each step.
#[derive(Clone, Copy)]
pub struct Beam {
    pub depth: usize,
    pub width: usize,
}

/// A way of playing part of the turn.
#[derive(Clone)]
struct Line {
    battle: Battle,
    first: Command,
    draughts: SmallVec<[ItemId; DRAUGHT_SLOTS]>,
    /// Of ending the turn here.
    score: f32,
}

impl Line {
    /// Its score, with credit for what it could still do.
    fn promise(&self) -> f32 {
        let combat = &self.battle.combat;
        self.score + (combat.energy as f32).min(combat.piles.hand.len() as f32 * 1.5) * ENERGY * 1.2
    }
}

pub struct Search<'a> {
    content: &'a Content,
    judge: &'a Judge,
    /// Every line ends its turn with the same rolls, so that luck favours none of them.
    dice: &'a Streams,
    /// The turns that the fight is expected to last after this one.
    turns: f32,
    /// What keeping a draught for later is worth.
    thrift: f32,
}

impl<'a> Search<'a> {
    pub fn best(
        content: &'a Content,
        judge: &'a Judge,
        dice: &'a Streams,
        state: &State,
        battle: &Battle,
        beam: Beam,
    ) -> Command {
        let combat = &battle.combat;
        let draughts: SmallVec<_> = state.party.items_of(content, ItemKind::Draught).collect();
        let health: i32 = combat.living(Side::Enemy).map(|who| combat[who].hp + combat[who].armour).sum();
        let thrift = match state.node() {
            Some(NodeKind::Boss) => 4.0,
            Some(NodeKind::Elite) => 14.0,
            _ if draughts.len() == DRAUGHT_SLOTS => 12.0,
            _ => 28.0,
        };
        let search = Self { content, judge, dice, turns: (health as f32 / judge.pace - 0.6).clamp(0.4, 7.0), thrift };
        search.run(Line { battle: battle.clone(), first: Command::EndTurn, draughts, score: 0.0 }, beam)
    }

    fn run(&self, root: Line, beam: Beam) -> Command {
        let mut best = match root.battle.combat.asking() {
            Some(_) => (f32::MIN, Command::Pick(0)),
            None => (self.score(&root), Command::EndTurn),
        };
        let (mut lines, mut dice) = (vec![root], self.dice.clone());
        for depth in 0..beam.depth {
            let mut longer: Vec<Line> = Vec::new();
            for line in &lines {
                for command in self.commands(line) {
                    let mut next = self.after(line, command, &mut dice);
                    next.first = if depth == 0 { command } else { line.first };
                    if next.score > best.0 + 0.01 {
                        best = (next.score, next.first);
                    }
                    // The same cards in another order mostly come to the same thing.
                    if !longer.iter().any(|known| known.score == next.score && known.promise() == next.promise()) {
                        longer.push(next);
                    }
                }
            }
            longer.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
            longer.truncate(beam.width);
            lines = longer;
        }
        best.1
    }

    /// One of each different command.
    fn commands(&self, line: &Line) -> SmallVec<[Command; 16]> {
        let combat = &line.battle.combat;
        let cards = combat.asking().map_or(combat.piles.hand.as_slice(), |(ask, _)| combat.pickable(ask));
        let distinct =
            (0..cards.len()).filter(|&index| cards[..index].iter().all(|copy| copy.card != cards[index].card));
        if combat.asking().is_some() {
            return distinct.map(Command::Pick).collect();
        }
        let tools = distinct.map(|index| Tool::Card(cards[index].serial));
        let tools = tools.chain(line.draughts.iter().copied().map(Tool::Draught));
        tools.flat_map(|tool| combat.plays(self.content, tool)).map(Command::Play).collect()
    }

    fn after(&self, line: &Line, command: Command, dice: &mut Streams) -> Line {
        let (mut next, mut referee) = (line.clone(), Referee::new(self.content, Chance::rolling(dice), Detail::None));
        match command {
            Command::Play(play) => {
                if let Some(index) = next.draughts.iter().position(|&item| play.tool == Tool::Draught(item)) {
                    next.draughts.remove(index);
                }
                next.battle.combat.play(play, &mut referee);
            }
            Command::Pick(index) => next.battle.combat.pick(index, &mut referee),
            _ => {}
        }
        next.score = self.score(&next);
        next
    }

    fn score(&self, line: &Line) -> f32 {
        let (mut battle, mut dice) = (line.battle.clone(), self.dice.clone());
        let mut referee = Referee::new(self.content, Chance::rolling(&mut dice), Detail::None);
        while battle.combat.asking().is_some() {
            battle.combat.pick(0, &mut referee);
        }
        battle.end_turn(&mut referee);
        let (combat, hero) = (&battle.combat, &battle.combat[Who::HERO]);
        // Once the fight is won, only what it cost matters, so a draught is not spent to win a turn sooner.
        let lasting = vitality(hero.hp) * 1.5 + line.draughts.len() as f32 * self.thrift;
        match combat.verdict {
            Some(Verdict::Won) => lasting + self.prospects(&line.battle.combat).max(0.0) + 15.0,
            Some(Verdict::Lost) => -WON - self.opposition(combat),
            None => lasting + self.prospects(combat) - self.opposition(combat),
        }
    }

    /// What the hero has to fight on with.
    fn prospects(&self, combat: &Combat) -> f32 {
        let (hero, piles, judge) = (&combat[Who::HERO], &combat.piles, self.judge);
        let deck = [&piles.draw, &piles.hand, &piles.discard].into_iter().flatten();
        let cards: f32 = deck.map(|copy| judge.keeps[copy.card.id.index()]).sum();
        let use_ = (self.turns / 2.0).min(1.0);
        let tuning = &self.content.tuning;
        let spare = (combat.energy - i32::from(tuning.energy)) as f32 * ENERGY
            + (piles.hand.len() as f32 - f32::from(tuning.draw)) * DRAW;
        judge.statuses(hero, self.turns) - judge.poison(hero, self.turns) * HEALTH
            + ((hero.armour as f32).min(self.turns * 14.0) * HEALTH * 1.0 + cards + spare * 0.4) * use_
    }

    /// What is left to overcome. The root makes finishing one enemy better than scratching several.
    fn opposition(&self, combat: &Combat) -> f32 {
        let led = combat.fighters.iter().any(|fighter| fighter.leader);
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
            left * if led && !enemy.leader { 0.4 } else { 1.0 } + threat * (0.3 + 0.6 * turns.sqrt()) + statuses
        });
        each.sum()
    }
}
