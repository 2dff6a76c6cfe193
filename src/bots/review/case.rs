//! The inquiry into one position: a quick look for a better line, and later a close one at the best few.

use super::advice::{Style, advise, shelters, without, worth};
use super::moment::{Moment, Subject, Way, at_stake, is_grave, most_at_risk};
use super::position::{Position, turn_of};
use crate::bots::judge::Judge;
use crate::content::Rulebook;
use crate::rules::chance::Streams;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::forecast::{Rehearsal, Toll};
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Line, Move, Phase, State};
use crate::rules::skirmish::Order;

// How many ways of a line are played.
const GLANCE: usize = 4;
const LOOK: usize = 16;
const PROOF: usize = 200;
/// Of a proof, at a time.
const BATCH: usize = 4;
/// The cells that are tried for a unit that would fall.
const SHELTERS: usize = 16;
/// The ways in which the moves that the player was committed to are tried.
const HEARINGS: usize = 6;
/// By how much a line that rescues no one has to be better all round, in points of damage: in a card battle, and on a field.
const MARGINS: [i32; 2] = [6, 14];
/// The points of a rescue that have to be left once the player is taken to have played on well.
const STILL_FALLS: i32 = 30;
/// How many times that margin a line needs which the planner would not have played, unless it saves the hero.
const BEYOND_THE_PLANNER: i32 = 4;
/// What a search costs, in playouts of a card battle and on a field.
const SEARCHES: [usize; 2] = [60, 8];

pub fn is_on_a_field(state: &State) -> bool {
    matches!(state.phase, Phase::Skirmish(_))
}

/// On a field, each foe weighs up each of the company.
fn cost_of(state: &State, playouts: usize) -> usize {
    let pairs = |combat: &Combat| combat.living(Side::Enemy).count() * (1 + combat.living(Side::Player).count());
    playouts * state.combat().filter(|_| is_on_a_field(state)).map_or(1, |combat| 3 + pairs(combat) * 2 / 3)
}

fn cost_of_a_search(state: &State) -> usize {
    cost_of(state, SEARCHES[usize::from(is_on_a_field(state))])
}

/// Adds what it costs to `cost`.
fn rehearse(
    content: &Rulebook,
    from: &State,
    line: Line,
    ways: usize,
    worth: &dyn Fn(&State) -> i32,
    cost: &mut usize,
) -> Toll {
    let Some(mut rehearsal) = Rehearsal::new(content, from, line, ways) else { return Toll::default() };
    loop {
        *cost += cost_of(from, 1);
        if let Some(toll) = rehearsal.play(content, worth) {
            return toll;
        }
    }
}

/// The moves of the `others`, with a unit waiting on the safest cell that a glance can find. Foes choose whom they strike, so
/// that is not always the one that the fewest can reach.
fn shelter(
    content: &Rulebook,
    Position { state, played, .. }: &Position,
    (who, others): (Who, Vec<Move>),
    cost: &mut usize,
) -> Vec<Move> {
    let mut best = (i32::MAX, Vec::new());
    for to in shelters(content, state, who, &others).into_iter().take(SHELTERS) {
        let own =
            [Order::Move { who, to }, Order::Wait(who)].map(|it| Move { command: Command::Order(it), card: None });
        let line = Line { turn: played.turn, moves: [&own[..], &others].concat() };
        let toll = rehearse(content, state, line.clone(), 2, &|_| 0, cost);
        let lost = toll.loss(Some(who)).map_or(0, |loss| loss.health.tenths());
        if lost < best.0 {
            best = (lost, line.moves);
        }
        if lost == 0 {
            break;
        }
    }
    best.1
}

/// Dice that no rehearsal rolls, so that no line is tried with the luck that it was made for.
fn dice(number: usize) -> Streams {
    Streams::new(!(number as u64))
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Compare,
    Look,
    /// With the style at this place.
    Search(usize),
    /// How many have been held, and by how much they have fallen short of the better line in all.
    Hearing(usize, i32),
    Closed,
}

pub struct Case {
    position: Position,
    stage: Stage,
    played: Toll,
    tried: Vec<Line>,
    best: Option<Moment>,
    cost: usize,
}

impl Case {
    /// None if nothing is at stake. With what that cost to see.
    pub fn glance(content: &Rulebook, position: Position) -> (Option<Self>, usize) {
        if !position.is_foreseeable && !is_on_a_field(&position.state) {
            return (None, 0);
        }
        let (mut cost, tried) = (0, vec![position.played.clone()]);
        let played = rehearse(content, &position.state, position.played.clone(), GLANCE, &|_| 0, &mut cost);
        let case = Self { position, stage: Stage::Compare, played, tried, best: None, cost: 0 };
        ((case.at_stake() > 0).then_some(case), cost)
    }

    /// What its remark would most likely be about.
    pub fn subject(&self) -> Subject {
        (self.position.leg, self.position.played.turn, most_at_risk(&self.played))
    }

    fn at_stake(&self) -> i32 {
        at_stake(&self.position.state, &self.played)
    }

    /// Of two positions with as much at stake, the one that needs no hearing comes first.
    pub fn urgency(&self) -> (bool, i32) {
        let stake = self.at_stake() * if self.position.committed.is_some() { 3 } else { 4 };
        (!is_on_a_field(&self.position.state), stake)
    }

    pub fn is_unopened(&self) -> bool {
        self.stage == Stage::Compare
    }

    pub fn is_closed(&self) -> bool {
        self.stage == Stage::Closed
    }

    pub fn finding(self) -> Option<Moment> {
        self.best
    }

    fn margin(&self) -> i32 {
        MARGINS[usize::from(is_on_a_field(&self.position.state))]
    }

    /// Returns what it cost. A remark that weighs no more than `to_beat` is not wanted.
    pub fn step(&mut self, content: &Rulebook, judge: &mut Judge, to_beat: i32) -> usize {
        let stage = self.stage;
        self.stage = match stage {
            Stage::Compare if self.at_stake() <= to_beat || self.is_excused(content, judge) => Stage::Closed,
            Stage::Compare => Stage::Look,
            Stage::Look => {
                self.played = self.rehearse(content, judge, None, self.position.played.clone(), LOOK);
                if self.at_stake() > to_beat { Stage::Search(0) } else { Stage::Closed }
            }
            Stage::Search(place) if let Some(&style) = Style::ALL.get(place) => {
                self.search(content, judge, style, to_beat);
                Stage::Search(place + 1)
            }
            Stage::Search(_) if self.best.is_some() && self.position.committed.is_some() => Stage::Hearing(0, 0),
            Stage::Hearing(held, sum) if held < HEARINGS => {
                Stage::Hearing(held + 1, sum + self.hear(content, judge, held))
            }
            Stage::Hearing(_, sum) => {
                let margin = self.margin();
                self.best.take_if(|best| sum / (HEARINGS as i32) < best.rescued.map_or(margin, |_| STILL_FALLS));
                Stage::Closed
            }
            Stage::Search(_) | Stage::Closed => Stage::Closed,
        };
        std::mem::take(&mut self.cost)
    }

    /// Whether the planner would have begun the same way. Then it is looked into only if the hero's life is at stake,
    /// or in a card battle, where looking is quick.
    fn is_excused(&mut self, content: &Rulebook, judge: &mut Judge) -> bool {
        let Position { state, played, committed, .. } = &self.position;
        if !is_on_a_field(state) || most_at_risk(&self.played) == Some(Who::HERO) {
            return false;
        }
        self.cost += cost_of_a_search(state);
        let own = &played.moves[..committed.unwrap_or(played.moves.len())];
        let usual = advise(content, judge, state, (Style::Lavish, Vec::new()), dice(Style::Lavish as usize));
        usual.is_some_and(|line| line.moves.starts_with(own))
    }

    /// From the position, or from a state that follows it in the same turn.
    fn rehearse(&mut self, content: &Rulebook, judge: &Judge, from: Option<&State>, line: Line, ways: usize) -> Toll {
        let start = &self.position.state;
        rehearse(
            content,
            from.unwrap_or(start),
            line,
            ways,
            &|end| worth(content, judge, start, end) as i32,
            &mut self.cost,
        )
    }

    fn search(&mut self, content: &Rulebook, judge: &mut Judge, style: Style, to_beat: i32) {
        let (state, played) = (&self.position.state, &self.position.played);
        let opening = match (style, most_at_risk(&self.played)) {
            (Style::Mending, _) if !is_on_a_field(state) => without(played, None),
            (Style::Mending, unit @ Some(_)) => without(played, unit),
            (Style::Sheltering | Style::Regrouping, Some(unit)) if self.best.is_none() => {
                let others = if style == Style::Sheltering { without(played, Some(unit)) } else { Vec::new() };
                shelter(content, &self.position, (unit, others), &mut self.cost)
            }
            (Style::Plain, _) => Vec::new(),
            (Style::Careful | Style::Lavish, _) if is_grave(&self.played) => Vec::new(),
            _ => return,
        };
        self.cost += cost_of_a_search(state);
        let line = advise(content, judge, state, (style, opening), dice(style as usize));
        let Some(line) = line.filter(|line| !self.tried.contains(line)) else { return };
        self.tried.push(line.clone());
        let toll = self.rehearse(content, judge, None, line.clone(), LOOK);
        let (gain, &Position { leg, given, is_midway, ref state, ref played, .. }) =
            (toll.worth.mean() - self.played.worth.mean(), &self.position);
        let (played, better) = (Way { line: played.clone(), toll: self.played.clone() }, Way { line, toll });
        let moment = Moment { leg, given, is_midway, state: state.clone(), played, better, rescued: None, weight: 0 };
        let to_beat = self.best.as_ref().map_or(to_beat, |best| best.weight * 5 / 4);
        let is_clear = |moment: &Moment| {
            let is_plain = !matches!(style, Style::Careful | Style::Lavish) || self.best.is_some();
            let margin = match moment.rescued {
                Some(who) if is_plain || who == Who::HERO => 0,
                None if !self.position.is_foreseeable => return false,
                _ => self.margin() * if is_plain { 1 } else { BEYOND_THE_PLANNER },
            };
            moment.weight > to_beat && gain >= margin
        };
        self.best = moment.weighed().filter(is_clear).or(self.best.take());
    }

    /// The player's later moves answered what they had learnt, and would have been others with other luck. So the
    /// moves before are blamed only if playing on well from them, with that luck, is worse too. This is by how much:
    /// in the chance of falling where the remark is a rescue, and otherwise in worth.
    fn hear(&mut self, content: &Rulebook, judge: &mut Judge, number: usize) -> i32 {
        let Position { state, played, committed, .. } = &self.position;
        let (mut run, mut made) = (state.imagined(dice(Style::ALL.len() + number)), 0);
        while let Some((command, after)) = played.next(content, &run, made).filter(|_| Some(made) < *committed) {
            made = run.apply(content, command, Detail::None).map_or(usize::MAX, |_| after);
        }
        let Some(Moment { better: Way { toll: better, .. }, rescued, .. }) = self.best.clone() else { return 0 };
        let falls = |toll: &Toll| toll.loss(rescued).map(|loss| loss.falls.share_of(100) as i32);
        let (worth, fell) = if turn_of(&run) == Some(played.turn) {
            self.cost += cost_of_a_search(state);
            let own = Line { turn: played.turn, moves: played.moves.iter().skip(made).copied().collect() };
            let lines = advise(content, judge, &run, (Style::Plain, Vec::new()), dice(number)).into_iter().chain([own]);
            let tolls = lines.map(|line| self.rehearse(content, judge, Some(&run), line, GLANCE));
            tolls.map(|toll| (toll.worth.mean(), falls(&toll).unwrap_or(100))).max().unwrap_or_default()
        } else {
            let has_fallen = rescued.zip(run.combat()).is_some_and(|(who, combat)| combat[who].hp <= 0);
            (worth(content, judge, state, &run) as i32, if has_fallen { 100 } else { 0 })
        };
        falls(&better).map_or(better.worth.mean() - worth, |falls| fell - falls)
    }
}

/// Works out the figures that a remark will give.
pub struct Proof {
    moment: Moment,
    /// The better line's, and then the player's. The last is under way.
    rehearsals: Vec<Rehearsal>,
}

impl Proof {
    pub fn new(content: &Rulebook, moment: Moment) -> Option<Self> {
        let rehearsal = |way: &Way| Rehearsal::new(content, &moment.state, way.line.clone(), PROOF);
        Some(Self { rehearsals: vec![rehearsal(&moment.better)?, rehearsal(&moment.played)?], moment })
    }

    pub fn is_closed(&self) -> bool {
        self.rehearsals.is_empty()
    }

    pub fn finding(self) -> Option<Moment> {
        let was_a_rescue = self.moment.rescued.is_some();
        self.moment.weighed().filter(|moment| moment.rescued.is_some() || !was_a_rescue)
    }

    /// Returns what it cost.
    pub fn step(&mut self, content: &Rulebook) -> usize {
        let play = |rehearsal: &mut Rehearsal| (0..BATCH).find_map(|_| rehearsal.play(content, &|_| 0));
        if let Some(toll) = self.rehearsals.last_mut().and_then(play) {
            self.rehearsals.pop();
            (if self.is_closed() { &mut self.moment.better } else { &mut self.moment.played }).toll = toll;
        }
        cost_of(&self.moment.state, BATCH)
    }
}
