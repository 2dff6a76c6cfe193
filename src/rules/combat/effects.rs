//! Resolves a list of effects, one after another. A list stops where the player has to be asked.

use super::task::{Flow, Pause, Progress};
use super::{Cast, Combat, Laid, Side, Verdict, Who};
use crate::content::effect::{Effect, MOST_HITS, Subject, To};
use crate::rules::MOST;
use crate::rules::chance::Stream;
use crate::rules::journal::{Cap, Event};
use crate::rules::referee::Referee;

impl Combat {
    /// A user that dies partway, to thorns say, does not finish; one already dead is resolving its death trigger.
    pub(super) fn run(&mut self, effects: &[Effect], first: usize, cast: &mut Cast, referee: &mut Referee) -> Flow {
        let (began_alive, mut index) = (self[cast.user].alive(), first);
        while let Some(effect) = effects.get(index) {
            let halted = index > first && began_alive && !self[cast.user].alive();
            let is_only_read = referee.reader().is_some() && self.take_reading(effect, cast, halted, referee);
            if !halted && !is_only_read {
                self.resolve(effect, cast, referee).map_err(|pause| pause.within(index))?;
            }
            index += 1;
        }
        Ok(())
    }

    /// Takes the fuel for one effect or hit, and says so if there is none.
    #[inline]
    pub(super) fn burn(&self, referee: &mut Referee) -> bool {
        let burns = referee.burn();
        if !burns {
            referee.journal.note(|| Event::Capped(Cap::Triggers), self);
        }
        burns
    }

    /// A winning blow costs nothing more, but still gives what outlasts the fight.
    #[inline]
    pub(super) fn lets_resolve(&self, effect: &Effect, cast: &Cast) -> bool {
        match self.verdict {
            None => true,
            Some(Verdict::Won) => {
                let lasts = effect.is_lasting() || matches!(effect, Effect::Count { .. } | Effect::If { .. });
                lasts && self[cast.user].side == Side::Player
            }
            Some(Verdict::Lost) => false,
        }
    }

    #[cfg_attr(quick, inline(always))]
    pub(super) fn resolve(&mut self, effect: &Effect, cast: &mut Cast, referee: &mut Referee) -> Flow {
        referee.refuel();
        if !self.lets_resolve(effect, cast) || !self.burn(referee) {
            return Ok(());
        }
        if self.acting == Side::Enemy && effect.asks() {
            self.put_off_question(effect, cast, referee);
            return Ok(());
        }
        let content = referee.content;
        let figure = |combat: &Self, cast: &Cast| combat.figure(content, effect, cast, None);
        match *effect {
            Effect::Damage { ref times, to, .. } => {
                let times = self.amount(content, times, cast, None);
                if times > MOST_HITS {
                    referee.journal.note(|| Event::Capped(Cap::Hits), self);
                }
                return self.land_on_all(effect, to, times.min(MOST_HITS), cast, referee);
            }
            Effect::LoseHealth { to, .. }
            | Effect::LoseBlock { to }
            | Effect::Block { to, .. }
            | Effect::Armour { to, .. }
            | Effect::Heal { to, .. }
            | Effect::Apply { to, .. }
            | Effect::Remove { to, .. }
            | Effect::Extend { to, .. }
            | Effect::Multiply { to, .. }
            | Effect::Pull { to, .. }
            | Effect::Swap { to }
            | Effect::Rouse { to } => return self.land_on_all(effect, to, 1, cast, referee),
            Effect::Push { to, .. } => {
                cast.collided = false;
                return self.land_on_all(effect, to, 1, cast, referee);
            }
            Effect::Ground { ground, turns, to } => match cast.cell.filter(|_| to == To::Target) {
                Some(at) => self.lay(Laid { at, ground, turns: turns.map(|turns| turns.get().into()) }, referee),
                None => return self.land_on_all(effect, to, 1, cast, referee),
            },
            Effect::Step { away, .. } => self.step(cast.own, figure(self, cast), away, referee),
            Effect::Douse {} => self.douse(cast.user, cast.reach, referee),
            Effect::Flame { .. } => {
                let change = self.shift_flame(figure(self, cast), Event::Flame, referee);
                if self[cast.user].side == Side::Player {
                    self.answer_spending(-change, referee);
                }
            }
            Effect::Count { counter, to, .. } if content.counters[counter].on_fighter => {
                return self.land_on_all(effect, to, 1, cast, referee);
            }
            Effect::Count { .. } => self.land(effect, cast, cast.user, referee),
            Effect::Gather { .. } | Effect::Spread { .. } => {
                return self.land_on_all(effect, To::Target, 1, cast, referee);
            }
            Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. } => return self.begin_handling(effect, cast, referee),
            Effect::Draw { .. } => {
                self.note_prevention(effect, Who::HERO, referee);
                cast.cards_moved = self.draw(figure(self, cast), referee);
            }
            Effect::Energy { .. } => self.gain_energy(figure(self, cast), referee),
            Effect::Create { card, into, .. } => {
                cast.cards_moved = self.create(card, figure(self, cast), into, referee).len() as i32;
            }
            Effect::Offer { among, ref cards, .. } => return self.offer(among, cards, referee),
            Effect::Gold { .. } => {
                self.note_prevention(effect, Who::HERO, referee);
                self.gain_gold(figure(self, cast), referee);
            }
            Effect::MaxHealth { .. } => self.gain_max_health(cast.own, figure(self, cast), cast, referee),
            Effect::Summon { enemy } => self.summon(enemy, cast, referee),
            Effect::Deploy { unit } => self.deploy(unit, cast, referee),
            Effect::Split { count, enemy, unit } => self.split(cast.user, count, (enemy, unit), referee),
            Effect::Flee {} => self.flee(cast.user, referee),
            Effect::Revive { percent } => self.revive(cast.user, percent.get(), cast, referee),
            Effect::Steal { cards, .. } => self.steal(cast.user, figure(self, cast), cards, referee),
            Effect::GiveBack {} => self.give_back(cast.user, referee),
            Effect::Choose { .. } => return Err(Pause::for_choice()),
            Effect::Later { ref effects } => self.put_off(effects, cast, referee),
            Effect::If { ref when, ref then, ref otherwise } => {
                let index = self.branch(content, effect, when, cast);
                return self.run([then, otherwise][index], 0, cast, referee).map_err(|pause| pause.within(index));
            }
        }
        Ok(())
    }

    #[cold]
    fn resolve_late(&mut self, effect: &Effect, cast: &mut Cast, referee: &mut Referee) -> Flow {
        self.resolve(effect, cast, referee)
    }

    /// Goes on with an effect that had stopped, with the player's answer if one has been given.
    pub(super) fn go_on(
        &mut self,
        effect: &Effect,
        (progress, answer): (Progress, Option<usize>),
        cast: &mut Cast,
        referee: &mut Referee,
    ) -> Flow {
        match (progress, effect.subject(), effect, answer) {
            _ if !self.lets_resolve(effect, cast) => Ok(()),
            (Progress::NotBegun, ..) => self.resolve_late(effect, cast, referee),
            (Progress::Hits(left), Subject::Fighters(to), ..) => self.land_on_all(effect, to, left, cast, referee),
            (Progress::Asked(question), Subject::Cards(cards, handling), ..) => {
                self.handle_cards((&cards, handling), question, answer, cast, referee)
            }
            (Progress::Asked(question), _, &Effect::Offer { into, free, .. }, Some(option)) => {
                cast.cards_moved = self.take_offer(question.offered.get(option).copied(), into, free, referee);
                Ok(())
            }
            (_, _, Effect::Choose { .. }, Some(way)) => {
                self.run(effect.list(way).unwrap_or_default(), 0, cast, referee).map_err(|pause| pause.within(way))
            }
            (progress, ..) => Err(Pause::at(progress)),
        }
    }

    #[cfg_attr(quick, inline(always))]
    fn land_on_all(&mut self, effect: &Effect, to: To, times: i32, cast: &mut Cast, referee: &mut Referee) -> Flow {
        match cast.sole_target(to) {
            Some(target) if times == 1 => self.land_on(effect, target, cast, referee),
            _ => self.land_in_turn(effect, to, times, cast, referee)?,
        }
        if matches!(effect, Effect::Damage { .. } | Effect::LoseHealth { .. } | Effect::LoseBlock { .. }) {
            cast.toll = std::mem::take(&mut cast.dealing);
        }
        Ok(())
    }

    #[cfg_attr(quick, inline(always))]
    fn land_on(&mut self, effect: &Effect, target: Who, cast: &mut Cast, referee: &mut Referee) {
        if self[target].alive() {
            referee.has_disturbed |= self[target].aside && !referee.overlooks(effect);
            self.land(effect, cast, target, referee);
        }
    }

    #[inline(never)]
    fn land_in_turn(&mut self, effect: &Effect, to: To, times: i32, cast: &mut Cast, referee: &mut Referee) -> Flow {
        let began_alive = self[cast.user].alive();
        let is_bounded = referee.scatter == Some(effect) && referee.nested == 0 && self.is_inert(referee.content);
        let lead =
            is_bounded.then(|| referee.chance.one_of(Stream::Hits, &self.candidates(cast, to)).copied()).flatten();
        for left in (0..times).rev() {
            let mut targets = self.candidates(cast, to);
            if to == To::RandomEnemy && targets.len() > 1 {
                let rolled = match lead {
                    Some(lead) => targets.iter().position(|&who| who >= lead).unwrap_or(0),
                    None if referee.overlooks(effect) => 0,
                    None => referee.chance.uniform(Stream::Hits, targets.len()),
                };
                targets.swap(0, rolled);
                targets.truncate(1);
            }
            // Those in front make room for those behind.
            match effect {
                Effect::Push { .. } => targets.sort_by_key(|&who| std::cmp::Reverse(self.distance(cast.user, who))),
                Effect::Pull { .. } => targets.sort_by_key(|&who| self.distance(cast.user, who)),
                _ => {}
            }
            for &target in &targets {
                if !self.lets_resolve(effect, cast) || (began_alive && !self[cast.user].alive()) {
                    break;
                }
                self.land_on(effect, target, cast, referee);
            }
            if left == 0 || self.is_over() || (began_alive && !self[cast.user].alive()) || !self.burn(referee) {
                break;
            }
            if referee.stops_between_hits && referee.nested == 0 && referee.chance.forks() > 0 && !is_bounded {
                return Err(Pause::at(Progress::Hits(left)));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn note_prevention(&self, effect: &Effect, who: Who, referee: &mut Referee) -> bool {
        let prevention = self.prevention(referee.content, effect, who);
        if let Some((rule, origin)) = prevention {
            referee.journal.note(|| Event::Prevented { who, rule, origin }, self);
        }
        prevention.is_some()
    }

    pub(super) fn gain_energy(&mut self, amount: i32, referee: &mut Referee) {
        let gained = if self.acting == Side::Enemy {
            self.energy_due = (self.energy_due + amount).clamp(-MOST, MOST);
            amount
        } else {
            let before = self.energy;
            self.energy = (before + amount).clamp(0, MOST);
            self.energy - before
        };
        referee.journal.note(|| Event::Energy(gained), self);
    }

    /// Returns what really changed hands.
    pub(super) fn gain_gold(&mut self, amount: i32, referee: &mut Referee) -> i32 {
        let gained = (self.gold + amount).clamp(0, MOST) - self.gold;
        self.gold += gained;
        if gained != 0 {
            referee.journal.note(|| Event::Gold(gained), self);
        }
        gained
    }
}
