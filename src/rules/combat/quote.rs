//! The live numbers of a card or a move, read as its effects really resolve on a copy of the fight.

use super::task::Afterwards;
use super::tool::Use;
use super::{Body, CardCopy, Cast, Combat, Side, Target, Tool, Who};
use crate::content::Rulebook;
use crate::content::effect::{Aim, Effect, MOST_HITS, To, flatten};
use crate::content::text::Quote;
use crate::rules::chance::Stream;
use crate::rules::journal::Detail;
use crate::rules::referee::{Reader, Reading, Referee, enumerate};

const MOST_FUTURES: usize = 200;

impl Combat {
    /// A tool's live numbers, on `target` or on whoever it might be played on.
    pub fn quote_tool(&self, content: &Rulebook, tool: Tool, target: Option<Who>) -> Vec<Quote> {
        self.use_of(content, tool).map_or_else(|_| Vec::new(), |usage| self.quote_use(content, &usage, target, false))
    }

    /// The same for a card that is flared: each amount is what its two passes come to together.
    pub fn quote_flare(&self, content: &Rulebook, tool: Tool, target: Option<Who>) -> Vec<Quote> {
        self.use_of(content, tool).map_or_else(|_| Vec::new(), |usage| self.quote_use(content, &usage, target, true))
    }

    /// The live numbers of a card in any pile, as they would be if it were played now.
    pub fn quote_card(&self, content: &Rulebook, copy: CardCopy) -> Vec<Quote> {
        self.quote_use(content, &self.use_of_card(content, copy), None, false)
    }

    fn quote_use(&self, content: &Rulebook, usage: &Use, target: Option<Who>, flared: bool) -> Vec<Quote> {
        let side = if usage.aim.is_friendly() { Side::Player } else { Side::Enemy };
        let target = target.filter(|&target| self.living(side).any(|who| who == target));
        let on = |mut copy: Self, target: Option<Who>| {
            let cast = copy.pay(usage, target.map(Target::Fighter));
            if flared { copy.quote_passes(content, usage, cast) } else { copy.quote(content, usage.effects, &cast) }
        };
        if target.is_some() || usage.aim != Aim::Enemy {
            return on(self.clone(), target);
        }
        let near = || self.living(Side::Enemy).filter(|&who| self.within(Who::HERO, who, usage.reach, usage.by_light));
        let each: Vec<Vec<Quote>> = near().map(|who| on(self.clone(), Some(who))).collect();
        if each.first().is_some_and(|first| each.iter().all(|quotes| quotes == first)) {
            return each[0].clone();
        }
        // A number that depends on the target is quoted for one with no statuses, and is never more than it could be.
        let mut bare = self.clone();
        self.living(Side::Enemy).for_each(|who| bare.fighter_mut(who).statuses = Default::default());
        let barely: Vec<Vec<Quote>> = near().map(|who| on(bare.clone(), Some(who))).collect();
        let mut quotes = barely.into_iter().reduce(least).unwrap_or_else(|| on(bare, None));
        for (index, quote) in quotes.iter_mut().enumerate() {
            let mut figures = each.iter().map(|quotes| quotes[index]);
            *quote = figures.next().filter(|&first| figures.all(|figure| figure == first)).unwrap_or(*quote);
        }
        quotes
    }

    fn quote_passes(&self, content: &Rulebook, usage: &Use, cast: Cast) -> Vec<Quote> {
        let read = |referee: &mut Referee| {
            let mut copy = self.clone();
            referee.reader = Some(Box::default());
            copy.flare(usage, cast, referee);
            copy.settle(referee);
            copy.answer_every_way(referee);
            let readings = referee.reader.take().unwrap_or_default().readings;
            let quote = |effect: &Effect| {
                let mut passes = readings.iter().filter(|it| std::ptr::eq(it.effect, effect));
                match (passes.next(), passes.next()) {
                    // Only one pass gets to it, as when there is Flame to spend in the first alone.
                    (Some(first), Some(second)) if first.reached != second.reached => {
                        if first.reached {
                            first.quote
                        } else {
                            second.quote
                        }
                    }
                    // A first pass that wins the fight leaves no second to read.
                    (first, second) => {
                        let first = first.map_or_else(|| self.read(content, effect, &cast), |it| it.quote);
                        Quote { amount: first.amount + second.map_or(first, |it| it.quote).amount, ..first }
                    }
                }
            };
            flatten(usage.effects).into_iter().map(quote).collect::<Vec<_>>()
        };
        let futures = enumerate(content, &self.scope(content, usage.effects), Detail::None, MOST_FUTURES, read);
        let quotes = futures.into_iter().flatten().map(|(quotes, _)| quotes).reduce(least);
        quotes.unwrap_or_else(|| read(&mut Referee::blind(content)))
    }

    /// Each flattened effect's numbers as its turn comes. Where they differ between possible targets, the number is
    /// the one before any target's modifiers; where they depend on a roll or an answer, it is the least.
    pub fn quote(&self, content: &Rulebook, effects: &[Effect], cast: &Cast) -> Vec<Quote> {
        let last = effects.last().filter(|last| last.list(0).is_none());
        if let ([only], Some(_)) = (effects, last) {
            return vec![self.read(content, only, cast)];
        }
        let all = flatten(effects);
        let read = |referee: &mut Referee| {
            let reader = Reader { last: last.map(std::ptr::from_ref), ..Reader::default() };
            let readings = self.rehearse(effects, cast, reader, referee).readings;
            let first = |effect: &&Effect| readings.iter().find(|reading| std::ptr::eq(reading.effect, *effect));
            let quote =
                |effect| first(effect).map_or_else(|| self.read(content, effect, cast), |reading| reading.quote);
            all.iter().map(quote).collect::<Vec<_>>()
        };
        let futures = enumerate(content, &self.scope(content, effects), Detail::None, MOST_FUTURES, read);
        let quotes = futures.into_iter().flatten().map(|(quotes, _)| quotes).reduce(least);
        quotes.unwrap_or_else(|| read(&mut Referee::blind(content)))
    }

    /// Resolves `effects` on a copy, with each question answered as if by a roll, and tells how they went.
    pub(in crate::rules) fn rehearse(
        &self,
        effects: &[Effect],
        cast: &Cast,
        reader: Reader,
        referee: &mut Referee,
    ) -> Reader {
        let mut copy = self.clone();
        copy.tasks.clear();
        referee.reader = Some(Box::new(reader));
        copy.perform(effects, *cast, Afterwards::Nothing, referee);
        copy.settle(referee);
        copy.answer_every_way(referee);
        referee.reader.take().map(|reader| *reader).unwrap_or_default()
    }

    /// Stands in for the player, so that a forecast covers every answer that could make a difference.
    pub(in crate::rules) fn answer_every_way(&mut self, referee: &mut Referee) {
        while self.asking().is_some() {
            let (content, cards) = (referee.content, self.pickable(referee.content));
            let forks = referee.chance.forks();
            let answer = match self.may_stop(content) && referee.chance.uniform(Stream::Shuffles, 2) == 1 {
                true => cards.len(),
                false if cards.is_empty() => referee.chance.uniform(Stream::Shuffles, self.ways(content).len()),
                false => referee.one_card(&cards, true),
            };
            referee.has_answered |= referee.chance.forks() > forks;
            self.pick(answer, referee);
        }
    }

    /// Takes down an effect as its turn comes, and says whether that is all that is wanted of it.
    pub(super) fn take_reading(&self, effect: &Effect, cast: &Cast, halted: bool, referee: &mut Referee) -> bool {
        let content = referee.content;
        let Some(reader) = referee.reader() else { return false };
        let reached = !self.is_futile(content, effect, cast);
        reader.readings.push(Reading { effect, quote: self.read(content, effect, cast), reached });
        // The lists that it will not go through are read as they would be if it did.
        let taken = match effect {
            Effect::If { when, .. } if !halted => Some(self.branch(content, effect, when, cast)),
            _ => None,
        };
        for (_, list) in effect.lists().enumerate().filter(|&(index, list)| Some(index) != taken && !list.is_empty()) {
            let supposed = self.rehearse(list, cast, Reader::default(), &mut Referee::blind(content)).readings;
            reader.readings.extend(supposed.into_iter().map(|reading| Reading { reached: false, ..reading }));
        }
        reader.last == Some(effect)
    }

    fn is_futile(&self, content: &Rulebook, effect: &Effect, cast: &Cast) -> bool {
        let is_resisted = |status, to| {
            let targets = self.candidates(cast, to);
            !targets.is_empty() && targets.iter().all(|&who| self.resistance(content, who, status).is_some())
        };
        match *effect {
            Effect::Apply { status, to, .. } | Effect::Extend { status: Some(status), to, .. } => {
                is_resisted(status, to)
            }
            Effect::Summon { enemy } => self.room_for(content, Body::Enemy(enemy), self[cast.user].at).is_none(),
            Effect::Revive { .. } => self.revivable(content, cast.user).is_none(),
            _ => false,
        }
    }

    /// An effect whose target has just fallen is read on that target, so that a kill does not change its numbers.
    pub(in crate::rules) fn read(&self, content: &Rulebook, effect: &Effect, cast: &Cast) -> Quote {
        let targets = match (effect.to(), cast.target) {
            (Some(To::Target | To::Adjacent | To::Line), Some(target)) => [target].into_iter().collect(),
            (to, _) => to.map(|to| self.candidates(cast, to)).unwrap_or_default(),
        };
        let mut figures = targets.iter().map(|&target| self.figure(content, effect, cast, Some(target)));
        let agreed = figures.next().filter(|&first| figures.all(|figure| figure == first));
        let times = effect.times().map_or(1, |times| self.amount(content, &times, cast, None).clamp(0, MOST_HITS));
        Quote { amount: agreed.unwrap_or_else(|| self.figure(content, effect, cast, None)), times }
    }
}

fn least(a: Vec<Quote>, b: Vec<Quote>) -> Vec<Quote> {
    a.iter().zip(b).map(|(a, b)| Quote { amount: a.amount.min(b.amount), times: a.times.min(b.times) }).collect()
}
