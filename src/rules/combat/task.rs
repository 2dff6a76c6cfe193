//! Effects that wait: for the player's answer, or for their user's next turn.
//!
//! A list that asks stops there, and the rest of it is queued, while whatever set it off goes on.
//! In the enemy turn only the question waits, until the player has a hand again.

use serde::{Deserialize, Serialize};

use super::cast::Occasion;
use super::{CardCopy, Cast, Combat, Serial, Side, Verdict, Who};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Destination, Effect, Handling, Interest, Moment, Pick, Stat, Subject, Way};
use crate::rules::journal::{Cap, Event};
use crate::rules::referee::Referee;

/// The most lists that can wait in one queue.
const MOST_TASKS: usize = 200;

/// What the player is picking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ask {
    Move(Destination),
    Copy,
    Upgrade,
    Transform,
    Play,
    ChangeCost,
    Offer,
    Choose,
}

impl Ask {
    pub(super) fn of(effect: &Effect) -> Option<Self> {
        Some(match effect.subject() {
            _ if !effect.asks() => return None,
            Subject::Cards(_, handling) => handling.into(),
            _ if matches!(effect, Effect::Offer { .. }) => Self::Offer,
            _ => Self::Choose,
        })
    }
}

impl From<Handling> for Ask {
    fn from(handling: Handling) -> Self {
        match handling {
            Handling::Move(into) => Self::Move(into),
            Handling::Copy { .. } => Self::Copy,
            Handling::Upgrade => Self::Upgrade,
            Handling::Transform(_) => Self::Transform,
            Handling::Play => Self::Play,
            Handling::ChangeCost { .. } => Self::ChangeCost,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Question {
    pub ask: Ask,
    pub left: i32,
    /// Those that have been handled, and might otherwise be picked again.
    pub picked: Vec<Serial>,
    pub offered: Vec<Card>,
}

impl Question {
    pub fn new(ask: Ask, left: i32) -> Self {
        Self { ask, left, picked: Vec::new(), offered: Vec::new() }
    }
}

/// How far the effect that stopped had got.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Progress {
    NotBegun,
    Asked(Question),
    /// Only in a forecast.
    Hits(i32),
}

/// Why and where a list stopped.
pub(super) struct Pause {
    /// Innermost first: an effect's place in its list, that list's place in its effect, and so on outwards.
    path: Vec<u32>,
    progress: Progress,
}

pub(super) type Flow = Result<(), Box<Pause>>;

impl Pause {
    pub fn at(progress: Progress) -> Box<Self> {
        Box::new(Self { path: Vec::new(), progress })
    }

    pub fn for_choice() -> Box<Self> {
        Self::at(Progress::Asked(Question::new(Ask::Choose, 1)))
    }

    pub fn within(mut self: Box<Self>, index: usize) -> Box<Self> {
        self.path.push(index as u32);
        self
    }
}

/// What follows the end of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Afterwards {
    Nothing,
    /// The rest of the list has resolved already.
    Stop,
    Card {
        again: bool,
    },
    /// `slain` is None in the first pass, and in the second it is how many enemies had been killed as that began.
    Flare {
        paid: i32,
        slain: Option<u16>,
    },
    Draught,
    /// A `close` move was made from afar.
    Advance,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Task {
    pub cast: Cast,
    /// Its place in [`Cast::lists`].
    pub list: u32,
    /// As in a [`Pause`]. Empty is the start of the list.
    pub path: Vec<u32>,
    pub progress: Progress,
    afterwards: Afterwards,
    /// How many triggers deep it was, so that triggers that ask cannot set each other off for ever.
    nested: u8,
}

impl Task {
    fn new(effects: &[Effect], cast: Cast, afterwards: Afterwards, referee: &Referee) -> Self {
        let list = cast.lists(referee.content).into_iter().position(|list| list.as_ptr() == effects.as_ptr());
        debug_assert!(list.is_some(), "every list of effects is among its source's");
        let (list, nested) = (list.map_or(u32::MAX, |list| list as u32), referee.nested);
        Self { cast, list, path: Vec::new(), progress: Progress::NotBegun, afterwards, nested }
    }

    pub fn effects<'c>(&self, content: &'c Rulebook) -> &'c [Effect] {
        match (self.list, self.cast.own_card()) {
            (0, Some(copy)) => &content.face(copy.card).effects,
            _ => self.cast.lists(content).get(self.list as usize).copied().unwrap_or_default(),
        }
    }

    /// The effect that it stopped at.
    pub fn effect<'c>(&self, content: &'c Rulebook) -> Option<&'c Effect> {
        let mut path = self.path.iter().rev().map(|&index| index as usize);
        let mut effect = self.effects(content).get(path.next()?)?;
        while let Some(list) = path.next() {
            effect = effect.list(list)?.get(path.next()?)?;
        }
        Some(effect)
    }
}

impl Combat {
    /// Resolves a list of effects, as far as it can go without an answer.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn perform(
        &mut self,
        effects: &[Effect],
        mut cast: Cast,
        afterwards: Afterwards,
        referee: &mut Referee,
    ) {
        match self.run(effects, 0, &mut cast, referee) {
            Ok(()) => self.conclude(effects, &cast, afterwards, referee),
            Err(pause) => self.queue(*pause, effects, &cast, afterwards, referee),
        }
    }

    #[cold]
    fn queue(&mut self, pause: Pause, effects: &[Effect], cast: &Cast, afterwards: Afterwards, referee: &Referee) {
        let (Pause { path, progress }, task) = (pause, Task::new(effects, *cast, afterwards, referee));
        let place = if matches!(progress, Progress::Hits(_)) { 0 } else { self.tasks.len() };
        self.tasks.insert(place, Task { path, progress, ..task });
    }

    #[cfg_attr(quick, inline(always))]
    fn conclude(&mut self, effects: &[Effect], cast: &Cast, afterwards: Afterwards, referee: &mut Referee) {
        match afterwards {
            Afterwards::Nothing | Afterwards::Stop => {}
            Afterwards::Card { again: true } if !self.is_over() => {
                self.play_again(effects, cast, Afterwards::Card { again: false }, referee)
            }
            Afterwards::Flare { paid, slain } => self.end_pass(effects, cast, (paid, slain), referee),
            Afterwards::Advance => self.step(cast.user, (!self.is_over()).into(), false, referee),
            Afterwards::Card { .. } => self.finish_card(cast, referee),
            Afterwards::Draught => self.fire(Moment::DraughtDrunk, Who::HERO, Occasion::default(), referee),
        }
    }

    pub(super) fn put_off_question(&mut self, effect: &Effect, cast: &Cast, referee: &mut Referee) {
        let place = |list: &[Effect]| list.iter().position(|other| std::ptr::eq(other, effect));
        match cast.lists(referee.content).into_iter().find_map(|list| Some((list, place(list)?))) {
            Some((list, index)) if self.tasks.len() < MOST_TASKS => {
                self.tasks.push(Task { path: vec![index as u32], ..Task::new(list, *cast, Afterwards::Stop, referee) });
            }
            _ => referee.journal.note(|| Event::Capped(Cap::Triggers), self),
        }
    }

    pub(super) fn put_off(&mut self, effects: &[Effect], cast: &Cast, referee: &mut Referee) {
        if self.later.len() >= MOST_TASKS {
            referee.journal.note(|| Event::Capped(Cap::Triggers), self);
        } else if !effects.is_empty() {
            self.later.push(Task { nested: 1, ..Task::new(effects, *cast, Afterwards::Nothing, referee) });
            referee.journal.note(|| Event::PutOff(cast.user), self);
        }
    }

    /// What `who` has put off until its next turn.
    pub fn put_off_by<'c>(&self, content: &'c Rulebook, who: Who) -> impl Iterator<Item = (&Cast, &'c [Effect])> {
        self.later.iter().filter(move |task| task.cast.user == who).map(move |task| (&task.cast, task.effects(content)))
    }

    /// Resolves what those of `side` had put off before `count` lists were waiting.
    pub(super) fn catch_up(&mut self, side: Side, count: usize, referee: &mut Referee) {
        let fighters = &self.fighters;
        let due: Vec<Task> =
            self.later.extract_if(..count, |task| fighters[task.cast.user.index()].side == side).collect();
        for task in due {
            let Cast { user, source, .. } = task.cast;
            if self[user].alive() && !self.is_over() {
                let Cast { opponents, fighters, .. } = self.cast(user, None, source);
                referee.refuel();
                self.nest(referee, |combat, referee| {
                    referee.journal.note(|| Event::Triggered { who: user, origin: source }, combat);
                    let cast = Cast { opponents, fighters, ..task.cast };
                    combat.perform(task.effects(referee.content), cast, Afterwards::Nothing, referee);
                });
            }
        }
    }

    /// Goes on with the first task, and says whether it came to its end.
    fn take_up(&mut self, answer: Option<usize>, referee: &mut Referee) -> bool {
        let mut task = self.tasks.remove(0);
        let effects = task.effects(referee.content);
        let end = match (task.afterwards, task.path.last()) {
            (Afterwards::Stop, Some(&index)) => effects.len().min(index as usize + 1),
            _ => effects.len(),
        };
        referee.refuel();
        referee.nested = task.nested;
        let stopped = (std::mem::replace(&mut task.progress, Progress::NotBegun), answer);
        let flow = self.resume(&effects[..end], &task.path, stopped, &mut task.cast, referee);
        let is_done = flow.is_ok();
        match flow {
            Ok(()) => self.conclude(effects, &task.cast, task.afterwards, referee),
            Err(pause) => self.tasks.insert(0, Task { path: pause.path, progress: pause.progress, ..task }),
        }
        referee.nested = 0;
        is_done
    }

    fn resume(
        &mut self,
        effects: &[Effect],
        path: &[u32],
        stopped: (Progress, Option<usize>),
        cast: &mut Cast,
        referee: &mut Referee,
    ) -> Flow {
        let Some((&index, inner)) = path.split_last() else { return Ok(()) };
        let index = index as usize;
        let Some(effect) = effects.get(index) else { return Ok(()) };
        let began_alive = self[cast.user].alive();
        let flow = match inner.split_last() {
            None => self.go_on(effect, stopped, cast, referee),
            Some((&list, inner)) => {
                let effects = effect.list(list as usize).unwrap_or_default();
                self.resume(effects, inner, stopped, cast, referee).map_err(|pause| pause.within(list as usize))
            }
        };
        flow.map_err(|pause| pause.within(index))?;
        if began_alive && !self[cast.user].alive() { Ok(()) } else { self.run(effects, index + 1, cast, referee) }
    }

    /// Ends a command, or a stage of the round: whatever no longer has to wait goes on, and a win is answered.
    #[inline]
    pub(in crate::rules) fn settle(&mut self, referee: &mut Referee) {
        // A status that bears on the radius may have come or gone.
        if self.interest.meets(Interest::stat(Stat::Radius)) {
            self.relight(referee);
        }
        let has_fallen =
            || self.interest.meets(Interest::FALLEN) && self.fighters.iter().any(|fighter| fighter.lingers.is_some());
        if !self.tasks.is_empty() || self.is_over() || !self.counters.is_empty() || has_fallen() {
            self.tie_up(referee);
        }
    }

    fn tie_up(&mut self, referee: &mut Referee) {
        while !self.tasks.is_empty()
            && !self.is_midway()
            && (self.acting == Side::Player || self.is_over())
            && self.take_up(None, referee)
        {}
        if self.verdict == Some(Verdict::Won) {
            self.fire_for(Moment::CombatEnd, Side::Player, referee);
        }
        if self.asking().is_none() && !self.is_midway() {
            self.clear_the_fallen();
        }
        if !self.counters.is_empty() {
            self.forget_ended_statuses(referee.content);
        }
    }

    /// Whether a forecast has stopped it between two hits.
    pub(in crate::rules) fn is_midway(&self) -> bool {
        self.tasks.first().is_some_and(|task| matches!(task.progress, Progress::Hits(_)))
    }

    pub(in crate::rules) fn carry_on(&mut self, referee: &mut Referee) {
        self.take_up(None, referee);
        self.settle(referee);
    }

    fn question(&self) -> Option<(&Task, &Question)> {
        let task = self.tasks.first().filter(|_| self.acting == Side::Player)?;
        if let Progress::Asked(question) = &task.progress { Some((task, question)) } else { None }
    }

    /// What the player is being asked to pick for, and how many more.
    pub fn asking(&self) -> Option<(Ask, i32)> {
        self.question().map(|(_, question)| (question.ask, question.left))
    }

    /// The effect that is asking, and whose it is.
    pub fn asker<'c>(&self, content: &'c Rulebook) -> Option<(&Cast, &'c Effect)> {
        self.question().and_then(|(task, _)| Some((&task.cast, task.effect(content)?)))
    }

    /// The cards that the question is about.
    pub fn pickable(&self, content: &Rulebook) -> Vec<CardCopy> {
        let Some((task, question)) = self.question() else { return Vec::new() };
        match task.effect(content).map(Effect::subject) {
            Some(Subject::Cards(cards, handling)) => {
                self.eligible(content, (&cards, handling), &question.picked, &task.cast).into_vec()
            }
            _ => question.offered.iter().map(|&card| CardCopy { serial: Serial::NONE, card }).collect(),
        }
    }

    /// The ways that a `choose` is asking about.
    pub fn ways<'c>(&self, content: &'c Rulebook) -> &'c [Way] {
        if let Some((_, Effect::Choose { ways })) = self.asker(content) { ways } else { &[] }
    }

    /// Whether there is one more answer after the cards, which is to pick no more.
    pub fn may_stop(&self, content: &Rulebook) -> bool {
        let subject = self.asker(content).map(|(_, effect)| effect.subject());
        matches!(subject, Some(Subject::Cards(cards, _)) if matches!(cards.pick, Pick::UpTo(_)))
    }

    /// How many answers the question has.
    pub fn answers_open(&self, content: &Rulebook) -> usize {
        self.pickable(content).len() + self.ways(content).len() + usize::from(self.may_stop(content))
    }

    /// Answers the question. One that was asked by End Turn leaves the rest of the round to be played.
    pub fn pick(&mut self, answer: usize, referee: &mut Referee) {
        if self.asking().is_some() {
            self.revise();
            self.take_up(Some(answer), referee);
            self.settle(referee);
        }
    }
}
