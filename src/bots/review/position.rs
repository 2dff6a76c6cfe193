//! The points of a fight at which the player had just learnt something, each with what they then did.

use crate::content::Rulebook;
use crate::rules::combat::Serial;
use crate::rules::journal::Detail;
use crate::rules::record::Reel;
use crate::rules::run::{Command, Line, Move, Run, State};

/// A move as it was made.
pub struct Made {
    step: Move,
    hand: Vec<Serial>,
    /// Something was drawn or rolled.
    pub revealed: bool,
}

impl Made {
    /// None if it is refused.
    pub fn by(content: &Rulebook, run: &mut Run, command: Command) -> Option<Self> {
        let hand = run.combat().into_iter().flat_map(|combat| &combat.piles().hand).map(|copy| copy.serial).collect();
        let step = Move::of(content, run, command);
        Some(Self { step, hand, revealed: run.apply(content, command, Detail::None).ok()?.revealed })
    }
}

pub fn line_of(turn: u16, moves: &[Made]) -> Line {
    Line { turn, moves: moves.iter().map(|made| made.step).collect() }
}

/// Whether `next` uses no card that came to light in the course of `moves`.
pub fn can_count_on(moves: &[Made], next: Move) -> bool {
    let hand_before_then = moves.iter().find(|made| made.revealed).map(|made| &made.hand);
    next.card.zip(hand_before_then).is_none_or(|(card, hand)| hand.contains(&card.serial))
}

pub fn is_foreseeable(moves: &[Made]) -> bool {
    moves.iter().enumerate().all(|(index, made)| can_count_on(&moves[..index], made.step))
}

/// The turn that is being played, if any is.
pub fn turn_of(state: &State) -> Option<u16> {
    state.combat().filter(|combat| !combat.is_over()).map(|combat| combat.turn())
}

pub struct Position {
    pub leg: usize,
    /// How many of the leg's commands came before.
    pub given: usize,
    /// Some of them were in this turn.
    pub is_midway: bool,
    pub state: State,
    /// The rest of the turn.
    pub played: Line,
    /// If not, the line says little of the health that the player would have lost with other cards.
    pub is_foreseeable: bool,
    /// How many of those moves were made before the player learnt more, if they did before the turn was over.
    pub committed: Option<usize>,
}

impl Position {
    pub fn all(content: &Rulebook, leg: usize, reel: &Reel) -> Vec<Self> {
        let (mut run, mut positions) = (reel.start.clone(), Vec::new());
        let (mut moves, mut points) = (Vec::<Made>::new(), Vec::new());
        for (given, &command) in reel.commands.iter().enumerate().take_while(|(_, it)| **it != Command::Abandon) {
            let turn = turn_of(&run);
            if turn.is_some() && moves.last().is_none_or(|made| made.revealed) {
                points.push((given, moves.len(), run.as_seen()));
            }
            let (Some(made), Some(turn)) = (Made::by(content, &mut run, command), turn) else { continue };
            moves.push(made);
            if turn_of(&run) == Some(turn) {
                continue;
            }
            for (given, first, state) in points.drain(..) {
                let rest = &moves[first..];
                let learnt = rest.iter().position(|made| made.revealed).map(|index| index + 1);
                let committed =
                    learnt.filter(|&count| rest[count - 1].step.command != Command::EndTurn && count < rest.len());
                let (played, is_foreseeable) = (line_of(turn, rest), is_foreseeable(rest));
                positions.push(Self { leg, given, is_midway: first > 0, state, played, is_foreseeable, committed });
            }
            moves.clear();
        }
        positions
    }
}
