//! How the planner would play out a turn without knowing what is to come, and what it makes of a turn's end.

use super::playouts::is_on_a_field;
use super::position::{Made, can_count_on, is_foreseeable, line_of, turn_of};
use crate::bots::appraisal::ENERGY;
use crate::bots::battle::{Beam, Search};
use crate::bots::field::{self, Field, Memory};
use crate::bots::judge::Judge;
use crate::bots::standing::Standing;
use crate::content::Rulebook;
use crate::content::board::Objective;
use crate::content::item::ItemKind;
use crate::rules::chance::Streams;
use crate::rules::combat::{Claim, Combat, Play, Side, Tool, Verdict, Who};
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Line, Move, Phase, State};
use crate::rules::skirmish::{Order, Skirmish};

/// More than anyone would want to be shown.
const MOST_MOVES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The player's own moves, but for those of a unit that would fall, and then whatever is left to do.
    Mending,
    /// The same, with that unit first sent out of harm's way.
    Sheltering,
    /// That unit sent to where it would be safest if no one else moved, and the rest with care.
    Regrouping,
    /// As the planner would, but with no draught, and no Flare that does not come back.
    Plain,
    /// The same, minding health far more.
    Careful,
    /// As the planner would, with whatever helps.
    Lavish,
    /// As regrouping begins, and then only those of the player's own moves that leave that unit as safe.
    Holding,
}

impl Style {
    /// Of two that do about as well, the earlier is shown.
    pub const ALL: [Self; 7] =
        [Self::Mending, Self::Sheltering, Self::Regrouping, Self::Plain, Self::Careful, Self::Lavish, Self::Holding];

    fn care(self, state: &State) -> f32 {
        match self {
            Self::Mending if is_on_a_field(state) => 3.0,
            Self::Mending | Self::Sheltering | Self::Plain | Self::Lavish | Self::Holding => 1.0,
            Self::Regrouping | Self::Careful => 3.0,
        }
    }
}

/// The moves of `line` that are not a unit's own, up to End Turn.
pub fn without(line: &Line, unit: Option<Who>) -> Vec<Move> {
    let mover = |step: &Move| match step.command {
        Command::Order(
            Order::Move { who, .. } | Order::Ability { who, .. } | Order::Kindle { who, .. } | Order::Wait(who),
        ) => Some(who),
        Command::Order(Order::Fight(terms)) => Some(terms.attacker),
        _ => None,
    };
    let moves = line.moves.iter().take_while(|step| step.command != Command::EndTurn);
    moves.filter(|step| unit.is_none() || mover(step) != unit).copied().collect()
}

/// A line that begins with `opening`. `dice` stand in for the rolls to come.
pub fn advise(
    content: &Rulebook,
    judge: &mut Judge,
    state: &State,
    (style, opening): (Style, Vec<Move>),
    dice: Streams,
) -> Option<Line> {
    let (opening, is_lavish) = (Line { turn: turn_of(state)?, moves: opening }, style == Style::Lavish);
    let usual = (judge.lamp, judge.care);
    (judge.lamp, judge.care) = (if is_lavish { judge.lamp } else { judge.lamp.thrifty() }, style.care(state));
    let line = plan(content, judge, state, opening, style, dice);
    (judge.lamp, judge.care) = usual;
    line
}

fn plan(content: &Rulebook, judge: &Judge, state: &State, opening: Line, style: Style, dice: Streams) -> Option<Line> {
    let (turn, may_drink) = (opening.turn, style == Style::Lavish);
    let (mut run, mut moves, mut memory) = (state.imagined(dice.clone()), Vec::<Made>::new(), Memory::default());
    let mut made = 0;
    while let Some((command, after)) =
        opening.next(content, &run, made).filter(|&(it, _)| made < opening.moves.len() && it != Command::EndTurn)
    {
        moves.push(Made::by(content, &mut run, command)?);
        made = after;
    }
    let mut plan = match &run.phase {
        Phase::Battle(battle) if turn_of(&run) == Some(turn) => {
            Search::best(content, judge, &dice, &run, battle, Beam { depth: 8, width: 6, is_blind: true, may_drink })
        }
        _ => Default::default(),
    };
    while turn_of(&run) == Some(turn) && moves.len() < MOST_MOVES {
        let mut legal = run.legal(content);
        legal.retain(|&command| match command {
            Command::Play(Play { tool: Tool::Draught(_), .. }) => may_drink,
            _ => can_count_on(&moves, Move::of(content, &run, command)),
        });
        // The first is End Turn, or the first answer.
        let Some(&first) = legal.first() else {
            // It is asked about cards that it cannot know. A line gives the first answer to that.
            run.apply(content, Command::Pick(0), Detail::None).ok()?;
            continue;
        };
        let command = match &run.phase {
            _ if style == Style::Holding => first,
            Phase::Skirmish(skirmish) => (memory.follow(&legal))
                .unwrap_or_else(|| Field::best(content, judge, skirmish, true, &mut memory, (&dice, &legal))),
            _ => plan.follow(run.combat()?, &legal).unwrap_or(first),
        };
        moves.push(Made::by(content, &mut run, command)?);
    }
    (is_foreseeable(&moves) && turn_of(&run) != Some(turn)).then(|| line_of(turn, &moves))
}

/// In points of damage. `end` is where a line from `start` has come to, with the next hand dealt.
pub fn worth(content: &Rulebook, judge: &Judge, start: &State, end: &State) -> f32 {
    let (Some(before), Some(after)) = (start.combat(), end.combat()) else { return 0.0 };
    let draughts = end.party.items_of(content, ItemKind::Draught).count();
    let (won, lost) = (after.verdict() == Some(Verdict::Won), after.verdict() == Some(Verdict::Lost));
    match &end.phase {
        _ if lost => -600.0,
        Phase::Skirmish(skirmish) => {
            let lasting = judge.lamp.worth(after.flame()) * 0.7 + draughts as f32 * 20.0;
            lasting + on_the_field(content, judge, skirmish, won) + if won { 60.0 } else { 0.0 }
        }
        _ => {
            let coming = if won { 30.0 } else { after.energy() as f32 * ENERGY * 0.4 };
            Standing::new(content, judge, start, before).of(before, after, draughts) + coming
        }
    }
}

fn on_the_field(content: &Rulebook, judge: &Judge, skirmish: &Skirmish, won: bool) -> f32 {
    let (combat, board): (&Combat, _) = (&skirmish.combat, skirmish.ground(content));
    let fighters = combat.everyone().filter(|&who| !won || combat[who].side == Side::Player);
    let fighters: f32 = fighters.map(|who| field::worth(judge, who, &combat[who], 0.0)).sum();
    let company = combat.living(Side::Player).filter(|&who| !combat[who].obstacle && !combat[who].summoned).count();
    let claimed = combat.side_goals(content).filter(|&(_, claim)| claim == Claim::Claimed).count();
    let lit = combat.braziers(content).filter(|brazier| brazier.lit).count() as f32;
    let errand = match board.objective {
        Objective::Kindle => lit * 34.0,
        Objective::Reach => {
            -3.0 * board.goals.iter().map(|&goal| goal.steps(combat[Who::HERO].at)).min().unwrap_or(0) as f32
        }
        Objective::Rout | Objective::Leader | Objective::Survive => lit * 3.0,
    };
    fighters + company as f32 * 50.0 + claimed as f32 * 40.0 + errand
}
