//! The inquiry into one position: whether there is a better line, and whether the player is to blame for missing it.

use super::advice::{Style, advise, without, worth};
use super::moment::{Moment, Subject, Way, at_stake, is_grave, most_at_risk};
use super::playouts::{cost_of_a_search, dice, is_on_a_field, rehearse};
use super::position::{Position, turn_of};
use super::shelter::{Shelter, holding};
use crate::bots::judge::Judge;
use crate::content::Rulebook;
use crate::rules::combat::Who;
use crate::rules::forecast::Toll;
use crate::rules::journal::Detail;
use crate::rules::run::{Line, Move, State};

// How many ways of a line are played.
const GLANCE: usize = 4;
const LOOK: usize = 16;
/// The ways in which the moves that the player was committed to are tried.
const HEARINGS: usize = 6;
/// By how much a line that rescues no one has to be better all round, in points of damage: in a card battle, and on a field.
const MARGINS: [i32; 2] = [6, 14];
/// How many times that margin a line needs which the planner would not have played, unless it saves the hero.
const BEYOND_THE_PLANNER: i32 = 4;
/// The points of a rescue that have to be left once the player is taken to have played on well.
const STILL_FALLS: i32 = 25;
/// How much worse all round a plain line may be if it rescues someone, since a life matters beyond the fight.
const PRICE_OF_A_RESCUE: i32 = 50;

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
    shelter: Option<Shelter>,
    /// The moves of the shelter that was found last.
    refuge: Vec<Move>,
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
        let case = Self {
            position,
            stage: Stage::Compare,
            played,
            tried,
            shelter: None,
            refuge: Vec::new(),
            best: None,
            cost: 0,
        };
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
                self.opening(content, style)
                    .into_iter()
                    .for_each(|it| self.search(content, judge, (style, it), to_beat));
                Stage::Search(place + usize::from(self.shelter.is_none()))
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
        let worth = |end: &State| worth(content, judge, start, end) as i32;
        rehearse(content, from.unwrap_or(start), line, ways, &worth, &mut self.cost)
    }

    /// The moves that a style begins with. None if it is not worth trying here, or while its shelter is still sought.
    fn opening(&mut self, content: &Rulebook, style: Style) -> Option<Vec<Move>> {
        let (state, played) = (&self.position.state, &self.position.played);
        match (style, most_at_risk(&self.played)) {
            (Style::Mending, _) if !is_on_a_field(state) => Some(without(played, None)),
            (Style::Mending, unit @ Some(_)) => Some(without(played, unit)),
            (Style::Sheltering | Style::Regrouping, Some(unit)) if self.best.is_none() && is_on_a_field(state) => {
                let others = || if style == Style::Sheltering { without(played, Some(unit)) } else { Vec::new() };
                let shelter = self.shelter.get_or_insert_with(|| Shelter::new(content, state, unit, others()));
                let moves = shelter.try_next(content, &self.position, &mut self.cost)?;
                (self.shelter, self.refuge) = (None, moves.clone());
                Some(moves)
            }
            (Style::Holding, Some(unit)) if self.best.is_none() && !self.refuge.is_empty() => {
                Some(holding(content, &self.position, unit, std::mem::take(&mut self.refuge), &mut self.cost))
            }
            (Style::Plain, _) => Some(Vec::new()),
            (Style::Careful | Style::Lavish, _) => is_grave(&self.played).then(Vec::new),
            _ => None,
        }
    }

    fn search(&mut self, content: &Rulebook, judge: &mut Judge, (style, opening): (Style, Vec<Move>), to_beat: i32) {
        self.cost += cost_of_a_search(&self.position.state);
        let line = advise(content, judge, &self.position.state, (style, opening), dice(style as usize));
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
                Some(Who::HERO) => 0,
                Some(_) if is_plain => -PRICE_OF_A_RESCUE,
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
