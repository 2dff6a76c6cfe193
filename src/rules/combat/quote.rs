//! The live numbers of a card or a move, read as its effects really resolve on a copy of the fight.

use super::{Ask, Cast, Combat};
use crate::content::Content;
use crate::content::effect::Effect;
use crate::content::text::Quote;
use crate::rules::journal::{Detail, Event, Harm};
use crate::rules::referee::{Referee, enumerate};

const MOST_FUTURES: usize = 200;

/// How one flattened effect went.
pub(in crate::rules) struct Step {
    pub quote: Quote,
    /// False when a condition passed it by, or it was resisted or had no room.
    pub reached: bool,
    /// Each hit that it dealt itself.
    pub harms: Vec<Harm>,
}

impl Combat {
    /// Each effect's numbers as its turn comes. Where they differ between possible targets, the number is the one
    /// before any target's modifiers; where they depend on a roll, it is the least.
    pub fn quote(self, content: &Content, effects: &[Effect], cast: &Cast) -> Vec<Quote> {
        // No number follows the last effect, so its rolls need not be gone through.
        let unread = effects.last().is_some_and(|last| !matches!(last, Effect::If { .. }));
        let (early, last) = effects.split_at(effects.len() - usize::from(unread));
        let read = |referee: &mut Referee| {
            let (mut copy, mut rehearsal) = (self.clone(), Rehearsal::new(&self, cast));
            rehearsal.run(&mut copy, early, referee);
            let rest = last.iter().map(|effect| rehearsal.read(content, &copy, effect));
            rehearsal.steps.iter().map(|step| step.quote).chain(rest).collect::<Vec<_>>()
        };
        let least = |a: Vec<Quote>, b: Vec<Quote>| {
            a.iter()
                .zip(b)
                .map(|(a, b)| Quote { amount: a.amount.min(b.amount), times: a.times.min(b.times) })
                .collect()
        };
        let futures = enumerate(content, Detail::None, MOST_FUTURES, read).into_iter().flatten();
        futures.map(|(quotes, _)| quotes).reduce(least).unwrap_or_else(|| read(&mut Referee::blind(content)))
    }

    /// Resolves `effects` as [`Combat::resolve_all`] does, and tells how each went. It needs a journal of events.
    pub(in crate::rules) fn rehearse(&mut self, effects: &[Effect], cast: &Cast, referee: &mut Referee) -> Vec<Step> {
        let mut rehearsal = Rehearsal::new(self, cast);
        rehearsal.run(self, effects, referee);
        rehearsal.steps
    }
}

struct Rehearsal<'a> {
    cast: &'a Cast,
    /// The fight before the death of the user or the target, or its end.
    /// Effects that this cuts off are read from here, so that a kill does not make their numbers fall to nothing.
    intact: Combat,
    steps: Vec<Step>,
}

impl<'a> Rehearsal<'a> {
    fn new(combat: &Combat, cast: &'a Cast) -> Self {
        Self { cast, intact: combat.clone(), steps: Vec::new() }
    }

    fn halted(&self, combat: &Combat) -> bool {
        combat.is_over() || !combat[self.cast.user].alive()
    }

    fn read(&self, content: &Content, combat: &Combat, effect: &Effect) -> Quote {
        let cast = self.cast;
        let cut_off = self.halted(combat) || effect.to().is_some_and(|to| combat.candidates(cast, to).is_empty());
        let combat = if cut_off { &self.intact } else { combat };
        let targets = effect.to().map(|to| combat.candidates(cast, to)).unwrap_or_default();
        let mut figures = targets.iter().map(|&target| combat.figure(content, effect, cast, Some(target)));
        let agreed = figures.next().filter(|&first| figures.all(|figure| figure == first));
        let times = match effect {
            Effect::Damage { times, .. } => combat.amount(content, *times, cast, None).max(0),
            _ => 1,
        };
        Quote { amount: agreed.unwrap_or_else(|| combat.figure(content, effect, cast, None)), times }
    }

    fn run(&mut self, combat: &mut Combat, effects: &[Effect], referee: &mut Referee) {
        let (content, cast) = (referee.content, self.cast);
        for effect in effects {
            let mut step = Step { quote: self.read(content, combat, effect), reached: true, harms: Vec::new() };
            if let Effect::If { when, then, otherwise } = effect {
                self.steps.push(step);
                let holds = if self.halted(combat) { &self.intact } else { &*combat }.holds(content, *when, cast);
                let passed_by = self.suppose(content, combat, if holds { otherwise } else { then });
                if holds {
                    self.run(combat, then, referee);
                    self.steps.extend(passed_by);
                } else {
                    self.steps.extend(passed_by);
                    self.run(combat, otherwise, referee);
                }
                continue;
            }
            if !self.halted(combat) {
                let (noted, dealt) = (referee.journal.events.len(), referee.direct.len());
                match Ask::of(effect).filter(|_| effect.asks()) {
                    Some(ask) => combat.pick_any(ask, step.quote.amount, referee),
                    None => combat.resolve(effect, cast, referee),
                }
                step.harms = referee.direct.split_off(dealt);
                step.reached = !matches!(
                    (effect, referee.journal.events.get(noted)),
                    (_, Some(Event::Resisted { .. })) | (Effect::Summon { .. }, None)
                );
            }
            if !self.halted(combat) && cast.target.is_none_or(|target| combat[target].alive()) {
                self.intact.clone_from(combat);
            }
            self.steps.push(step);
        }
    }

    /// The numbers of a branch that is not taken, as they would be if it were.
    fn suppose(&self, content: &Content, combat: &Combat, effects: &[Effect]) -> Vec<Step> {
        let mut aside = Self::new(&self.intact, self.cast);
        aside.run(&mut combat.clone(), effects, &mut Referee::blind(content));
        aside.steps.into_iter().map(|step| Step { reached: false, ..step }).collect()
    }
}
