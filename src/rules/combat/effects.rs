//! Resolves effects and triggers.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::measure::Crowd;
use super::pick::Ask;
use super::{Arena, Combat, Fighter, Side, Verdict, Who, opposite};
use crate::content::Content;
use crate::content::effect::{Effect, Moment, To};
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::StatusId;
use crate::content::status::Stacking;
use crate::rules::MOST;
use crate::rules::chance::Stream;
use crate::rules::damage::Sum;
use crate::rules::journal::{Event, Fate, Harm, Reserve};
use crate::rules::referee::Referee;
use crate::rules::status::Status;

/// How far everything but an attack card reaches on the field.
pub const REACH: u8 = 3;
/// The most fighters that summoning can bring a fight to, the dead included.
const MOST_FIGHTERS: usize = 250;

/// One use of some effects: by whom, on whom, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cast {
    pub user: Who,
    /// Whom "self" means: on the field, a card for oneself may go to a friend.
    pub own: Who,
    /// None is every enemy in reach.
    pub target: Option<Who>,
    pub reach: Option<u8>,
    pub x: i32,
    pub value: i32,
    /// How many opponents were alive as it began.
    pub opponents: u16,
    /// How many fighters there were as it began, so that a summons does not hide a kill.
    pub fighters: u16,
}

impl Combat {
    pub fn cast(&self, user: Who, target: Option<Who>) -> Cast {
        let opponents = self.living(opposite(self[user].side)).count() as u16;
        let reach = (self.arena != Arena::Table).then_some(REACH);
        Cast { user, own: user, target, reach, x: 0, value: 1, opponents, fighters: self.fighters.len() as u16 }
    }

    /// A user that dies partway, to thorns say, does not finish; one already dead is resolving its death trigger.
    pub fn resolve_all(&mut self, effects: &[Effect], cast: &Cast, referee: &mut Referee) {
        let began_alive = self[cast.user].alive();
        for effect in effects {
            if self[cast.user].alive() == began_alive {
                self.resolve(effect, cast, referee);
            }
        }
    }

    pub(super) fn resolve(&mut self, effect: &Effect, cast: &Cast, referee: &mut Referee) {
        referee.refuel();
        if !self.lets_resolve(effect, cast) || !referee.burn() {
            return;
        }
        let content = referee.content;
        let Some(to) = effect.to() else { return self.resolve_untargeted(effect, cast, referee) };
        let times = match effect {
            Effect::Damage { times, .. } => self.amount(content, *times, cast, None),
            _ => 1,
        };
        let began_alive = self[cast.user].alive();
        for _ in 0..times {
            for target in self.targets(cast, to, referee) {
                if !self.lets_resolve(effect, cast) || self[cast.user].alive() != began_alive {
                    return;
                }
                if self[target].alive() {
                    self.land(effect, cast, target, referee);
                }
            }
            if !referee.burn() {
                return;
            }
        }
    }

    /// A winning blow costs nothing more, but still gives the one thing that outlasts the fight: health.
    fn lets_resolve(&self, effect: &Effect, cast: &Cast) -> bool {
        match self.verdict {
            None => true,
            Some(Verdict::Won) => {
                self[cast.user].side == Side::Player && matches!(effect, Effect::Heal { .. } | Effect::If { .. })
            }
            Some(Verdict::Lost) => false,
        }
    }

    fn targets(&self, cast: &Cast, to: To, referee: &mut Referee) -> Crowd {
        let candidates = self.candidates(cast, to);
        match to {
            To::RandomEnemy => referee.chance.one_of(Stream::Hits, &candidates).into_iter().copied().collect(),
            _ => candidates,
        }
    }

    fn land(&mut self, effect: &Effect, cast: &Cast, who: Who, referee: &mut Referee) {
        let (content, by) = (referee.content, cast.user);
        let figure = |combat: &Self| combat.figure(content, effect, cast, Some(who));
        match *effect {
            Effect::Damage { amount, pierce: false, .. } => {
                let sum = self.damage(content, Sum::of(self.amount(content, amount, cast, Some(who))), by, Some(who));
                self.harm(who, Harm::Normal { by, sum }, referee);
            }
            Effect::Damage { .. } => self.harm(who, Harm::Piercing { by, amount: figure(self) }, referee),
            Effect::LoseHealth { .. } => self.harm(who, Harm::Loss(figure(self)), referee),
            Effect::Block { .. } => self.restore(who, Reserve::Block, figure(self), referee),
            Effect::Armour { .. } => self.restore(who, Reserve::Armour, figure(self), referee),
            Effect::Heal { .. } => self.restore(who, Reserve::Health, figure(self), referee),
            Effect::LoseBlock { .. } => {
                self[who].block = 0;
                referee.journal.note(Event::BlockLost(who), self);
            }
            Effect::Apply { status, turns, .. } => {
                self.apply(who, Status { source: Some(by), ..Status::new(status, figure(self), turns) }, referee);
            }
            Effect::Remove { status, .. } => self.strip(who, status, referee),
            Effect::Extend { status: Some(status), turns, .. } => self.extend(who, status, turns.get().into(), referee),
            Effect::Extend { status: None, turns, .. } => {
                let timed = self[who].statuses.marks().filter(|mark| mark.0[0].turns.is_some()).map(|mark| mark.id());
                let mut statuses: SmallVec<[StatusId; 8]> = timed.filter(|&id| id != content.known.silence).collect();
                statuses.dedup();
                statuses.into_iter().for_each(|status| self.extend(who, status, turns.get().into(), referee));
            }
            Effect::Gather { status } => {
                for holder in self.candidates(cast, To::AllEnemies).into_iter().chain([cast.own]).filter(|&h| h != who)
                {
                    self.copy_status(status, holder, who, referee);
                    self.strip(holder, status, referee);
                }
            }
            Effect::Spread { status } => {
                for other in self.candidates(cast, To::AllEnemies).into_iter().filter(|&other| other != who) {
                    self.copy_status(status, who, other, referee);
                }
            }
            _ => {}
        }
    }

    fn resolve_untargeted(&mut self, effect: &Effect, cast: &Cast, referee: &mut Referee) {
        let content = referee.content;
        let figure = self.figure(content, effect, cast, None);
        match *effect {
            Effect::Draw { .. } => self.draw(figure, referee),
            Effect::Energy { .. } if self.acting == Side::Enemy => {
                self.energy_due = (self.energy_due + figure).clamp(-MOST, MOST);
                referee.journal.note(Event::Energy(figure), self);
            }
            Effect::Energy { .. } => {
                let before = self.energy;
                self.energy = (before + figure).clamp(0, MOST);
                referee.journal.note(Event::Energy(self.energy - before), self);
            }
            Effect::Create { card, into, .. } => {
                for _ in 0..figure {
                    if !(referee.burn() && self.piles.add(card, into)) {
                        break;
                    }
                    referee.journal.note(Event::Card { card, fate: Fate::Created }, self);
                }
            }
            Effect::Summon { enemy } => {
                let room = self.living(Side::Enemy).count() < MOST_ENEMIES && self.fighters.len() < MOST_FIGHTERS;
                if room && self.arena == Arena::Table {
                    self.fighters.push(Fighter::enemy(content, enemy, content.enemies[enemy].health.least.into()));
                    referee.journal.note(Event::Summoned(Who(self.fighters.len() as u16 - 1)), self);
                }
            }
            Effect::If { when, ref then, ref otherwise } => {
                self.resolve_all(if self.holds(content, when, cast) { then } else { otherwise }, cast, referee);
            }
            _ => Ask::of(effect).into_iter().for_each(|ask| self.pick_at_random(ask, figure, referee)),
        }
    }

    /// Applies a status, whatever its source. Its value has been through [`Combat::status_value`].
    pub fn apply(&mut self, who: Who, status: Status, referee: &mut Referee) {
        let content = referee.content;
        let fresh = self.comes_too_late(who, status.id, referee);
        if self.would_chain(content, who, status.id) {
            return referee.journal.note(Event::Resisted { who, status: status.id }, self);
        }
        // It would end with its source, who is dead already.
        let per_source = content.statuses[status.id].stacking == Stacking::PerSource;
        if per_source && status.source.is_some_and(|source| !self[source].alive()) {
            return;
        }
        if status.value != 0 {
            self[who].statuses.add(content, Status { fresh, ..status });
        }
        referee.journal.note(Event::Applied { who, status: status.id, value: status.value, turns: status.turns }, self);
    }

    /// Silence that is not fresh covered the turn just played, so more of it would leave no free turn.
    fn would_chain(&self, content: &Content, who: Who, status: StatusId) -> bool {
        self.acting == Side::Enemy
            && status == content.known.silence
            && self[who].statuses.entries(status).any(|old| !old.fresh)
    }

    fn extend(&mut self, who: Who, status: StatusId, turns: u16, referee: &mut Referee) {
        if self.would_chain(referee.content, who, status) {
            referee.journal.note(Event::Resisted { who, status }, self);
        } else if self[who].statuses.has(status) {
            self[who].statuses.extend(referee.content, status, turns);
            referee.journal.note(Event::Extended { who, status, turns }, self);
        }
    }

    fn copy_status(&mut self, status: StatusId, from: Who, to: Who, referee: &mut Referee) {
        let entries: SmallVec<[Status; 4]> = self[from].statuses.entries(status).copied().collect();
        entries.into_iter().for_each(|entry| self.apply(to, entry, referee));
    }

    fn strip(&mut self, who: Who, status: StatusId, referee: &mut Referee) {
        if self[who].statuses.has(status) {
            self[who].statuses.remove(|held| held.id == status);
            referee.journal.note(Event::Removed { who, status }, self);
        }
    }

    fn restore(&mut self, who: Who, what: Reserve, amount: i32, referee: &mut Referee) {
        let fighter = &mut self[who];
        let (reserve, most) = match what {
            Reserve::Health => (&mut fighter.hp, fighter.max_hp),
            Reserve::Block => (&mut fighter.block, MOST),
            Reserve::Armour => (&mut fighter.armour, MOST),
        };
        let amount = amount.min(most - *reserve);
        *reserve += amount;
        referee.journal.note(Event::Gained { who, what, amount, source: referee.source() }, self);
    }

    /// Resolves `who`'s triggers for `moment`. `other` is their target, when the moment has one.
    pub(super) fn fire(&mut self, moment: Moment, who: Who, other: Option<Who>, referee: &mut Referee) {
        let mut due = SmallVec::<[_; 4]>::new();
        self.passives(referee.content, who).for_each(|held| {
            for trigger in held.passive.triggers.iter().filter(|trigger| trigger.on == moment) {
                due.push((held.origin, held.value, trigger));
            }
        });
        for &(origin, value, trigger) in &due {
            if self.is_over() || !(self[who].alive() || moment == Moment::Death) {
                return;
            }
            // These come from the order of play, and not from another effect whose fuel they should share.
            use Moment::{AttackPlayed, CardPlayed, CombatStart, SkillPlayed, TurnEnd, TurnStart};
            if matches!(moment, CombatStart | TurnStart | TurnEnd | CardPlayed | AttackPlayed | SkillPlayed) {
                referee.refuel();
            }
            referee.nest(|referee| {
                referee.journal.note(Event::Triggered { who, origin }, self);
                let cast = Cast { value, ..self.cast(who, other.or(Some(who))) };
                let outer = referee.trigger.replace(origin);
                self.resolve_all(&trigger.effects, &cast, referee);
                referee.trigger = outer;
                referee.journal.drop_idle_trigger();
            });
        }
    }

    pub(super) fn fire_for(&mut self, moment: Moment, side: Side, referee: &mut Referee) {
        for who in self.everyone() {
            if self[who].side == side {
                self.fire(moment, who, None, referee);
            }
        }
    }
}
