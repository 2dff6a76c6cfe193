//! The search for a cell that would keep a unit alive. Foes choose whom they strike, so it is not always the one that
//! the fewest can reach, and each has to be tried.

use std::cmp::Reverse;

use super::advice::without;
use super::playouts::rehearse;
use super::position::Position;
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::rules::combat::{Side, Who};
use crate::rules::run::{Command, Line, Move, Phase, State};
use crate::rules::skirmish::Order;

const MOST_CELLS: usize = 16;
const PLAYOUTS: usize = 2;

/// The cells that a unit could go to, clear of where `others` go. Those that the fewest foes can strike come first.
fn cells(content: &Rulebook, state: &State, who: Who, others: &[Move]) -> Vec<Cell> {
    let Phase::Skirmish(skirmish) = &state.phase else { return Vec::new() };
    let (combat, board) = (&skirmish.combat, skirmish.ground(content));
    let foes = || combat.living(Side::Enemy).filter(|&foe| !combat[foe].obstacle);
    let menaces: Vec<Vec<bool>> = foes().map(|foe| skirmish.menace(content, foe, Some(who))).collect();
    let is_taken = |cell: Cell| {
        others.iter().any(|step| match step.command {
            Command::Order(Order::Move { to, .. } | Order::Kindle { from: to, .. }) => to == cell,
            Command::Order(Order::Fight(terms)) => terms.from == cell,
            _ => false,
        })
    };
    let danger = |&cell: &Cell| {
        let threats = menaces.iter().filter(|menace| board.index(cell).is_some_and(|index| menace[index])).count();
        let is_hazard = combat.ground_at(cell).is_some_and(|laid| content.grounds[laid.ground].hazard);
        (threats + usize::from(is_hazard), Reverse(foes().map(|foe| combat[foe].at.steps(cell)).min()))
    };
    let mut cells: Vec<Cell> = skirmish.reach(content, who).stops().filter(|&cell| !is_taken(cell)).collect();
    cells.sort_by_cached_key(danger);
    cells
}

/// In tenths of its health.
fn loss_of(who: Who, content: &Rulebook, position: &Position, moves: &[Move], cost: &mut usize) -> i32 {
    let line = Line { turn: position.played.turn, moves: moves.to_vec() };
    rehearse(content, &position.state, line, PLAYOUTS, &|_| 0, cost)
        .loss(Some(who))
        .map_or(0, |loss| loss.health.tenths())
}

/// `moves`, which shelter `who`, and then each of the player's other moves that costs it no more.
pub fn holding(content: &Rulebook, position: &Position, who: Who, mut moves: Vec<Move>, cost: &mut usize) -> Vec<Move> {
    let least = loss_of(who, content, position, &moves, cost);
    for step in without(&position.played, Some(who)) {
        moves.push(step);
        if loss_of(who, content, position, &moves, cost) > least {
            moves.pop();
        }
    }
    moves
}

pub struct Shelter {
    who: Who,
    /// What the rest of the company does.
    others: Vec<Move>,
    /// The last is next.
    untried: Vec<Cell>,
    /// The least that the unit has lost, and the moves that did it.
    best: (i32, Vec<Move>),
}

impl Shelter {
    pub fn new(content: &Rulebook, state: &State, who: Who, others: Vec<Move>) -> Self {
        let untried = cells(content, state, who, &others).into_iter().take(MOST_CELLS).rev().collect();
        Self { who, others, untried, best: (i32::MAX, Vec::new()) }
    }

    /// Tries one more cell, and adds what that costs to `cost`. Gives the best moves once there is no need of more.
    pub fn try_next(&mut self, content: &Rulebook, position: &Position, cost: &mut usize) -> Option<Vec<Move>> {
        let (who, Some(to)) = (self.who, self.untried.pop().filter(|_| self.best.0 > 0)) else {
            return Some(std::mem::take(&mut self.best.1));
        };
        let own =
            [Order::Move { who, to }, Order::Wait(who)].map(|it| Move { command: Command::Order(it), card: None });
        let moves = [&own[..], &self.others].concat();
        let lost = loss_of(who, content, position, &moves, cost);
        if lost < self.best.0 {
            self.best = (lost, moves);
        }
        None
    }
}
