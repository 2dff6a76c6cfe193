//! A way of playing out one turn, which can be followed whatever is drawn or rolled on the way.

use super::{Command, Phase, Run, State};
use crate::content::Rulebook;
use crate::rules::chance::{Branch, Chance, Streams};
use crate::rules::combat::{CardCopy, Play, Tool};
use crate::rules::journal::Detail;
use crate::rules::referee::Referee;
use crate::rules::scope::Scope;
use crate::rules::skirmish::Order;

/// A command, with the card that it plays or picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub command: Command,
    pub card: Option<CardCopy>,
}

impl Move {
    pub fn of(content: &Rulebook, state: &State, command: Command) -> Self {
        let card = state.combat().and_then(|combat| match command {
            Command::Play(Play { tool: Tool::Card(serial), .. }) => combat.piles().in_hand(serial),
            Command::Pick(option) => combat.pickable(content).get(option).copied(),
            _ => None,
        });
        Self { command, card }
    }

    /// The command that makes this move now, if any does. One copy of a card does as well as another.
    fn now(self, content: &Rulebook, state: &State) -> Option<Command> {
        let combat = state.combat()?;
        let among = |cards: &[CardCopy], wanted: CardCopy| {
            let find = |test: &dyn Fn(&CardCopy) -> bool| cards.iter().position(test);
            find(&|copy| *copy == wanted).or_else(|| find(&|copy| copy.card == wanted.card))
        };
        let command = match (self.command, self.card, &state.phase) {
            (Command::Play(play), Some(card), _) => {
                let hand = &combat.piles().hand;
                Command::Play(Play { tool: Tool::Card(hand[among(hand, card)?].serial), ..play })
            }
            (Command::Pick(_), Some(card), _) => Command::Pick(among(&combat.pickable(content), card)?),
            (Command::Order(Order::Fight(terms)), _, Phase::Skirmish(skirmish)) => {
                Command::Order(Order::Fight(skirmish.terms(terms.attacker, terms.defender, terms.from)))
            }
            (command, ..) => command,
        };
        state.check(content, command).ok().map(|()| command)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub turn: u16,
    pub moves: Vec<Move>,
}

impl Line {
    /// The next command once `made` moves are behind, and how many are then. A move that cannot be made is passed
    /// over, a question that the line does not answer gets the first answer, and the turn is always ended.
    pub fn next(&self, content: &Rulebook, state: &State, mut made: usize) -> Option<(Command, usize)> {
        let combat = state.combat().filter(|combat| combat.turn() == self.turn && !combat.is_over())?;
        loop {
            let step = self.moves.get(made);
            match (step.and_then(|step| step.now(content, state)), step.map(|step| step.command)) {
                (Some(command), _) => return Some((command, made + 1)),
                (None, Some(Command::Pick(_))) => made += 1,
                _ if state.prompt(content).is_some() => return Some((Command::Pick(0), made)),
                (None, Some(_)) => made += 1,
                (None, None) => return combat.check_free().ok().map(|()| (Command::EndTurn, made)),
            }
        }
    }
}

impl State {
    /// With nothing left of the order in which the unknown cards happen to lie.
    pub fn as_seen(&self) -> Self {
        let mut seen = self.clone();
        seen.combat_mut().into_iter().for_each(|combat| combat.forget_draw_order());
        seen
    }

    /// A run that goes on from here with other streams.
    pub fn imagined(&self, streams: Streams) -> Run {
        Run { seed: 0, streams, state: self.clone() }
    }

    /// Follows a line down one branch of its rolls. `scope` is that of the end of the turn.
    pub(in crate::rules) fn follow_branch(
        &mut self,
        content: &Rulebook,
        line: &Line,
        branch: &mut Branch,
        scope: &Scope,
    ) {
        // Until then, any card that is drawn or lost may be one that the line plays.
        let (wary, mut made) = (Scope { plays_cards: true, reads_intents: true, ..Scope::default() }, 0);
        while let Some((command, after)) = line.next(content, self, made) {
            let mut referee = Referee::new(content, Chance::following(branch), Detail::None);
            referee.scope = Some(if command == Command::EndTurn { scope } else { &wary });
            made = after;
            if self.carry_out(command, &mut referee).is_err() {
                return;
            }
        }
    }
}

impl Run {
    /// Returns the commands that it came to.
    pub fn follow(&mut self, content: &Rulebook, line: &Line) -> Vec<Command> {
        let (mut made, mut given) = (0, Vec::new());
        while let Some((command, after)) = line.next(content, self, made)
            && self.apply(content, command, Detail::None).is_ok()
        {
            made = after;
            given.push(command);
        }
        given
    }
}
