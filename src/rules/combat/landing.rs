//! What an effect does to one fighter that it lands on.

use super::cast::{Occasion, Toll};
use super::{Arena, Cast, Combat, Laid, Side, Who};
use crate::content::effect::{Effect, Moment, Stat, To};
use crate::rules::MOST;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::Origin;
use crate::rules::journal::{Event, Harm, Reserve};
use crate::rules::referee::Referee;
use crate::rules::status::Status;

impl Combat {
    #[inline]
    pub(super) fn land(&mut self, effect: &Effect, cast: &mut Cast, who: Who, referee: &mut Referee) {
        let (content, by) = (referee.content, cast.user);
        let figure = |combat: &Self| combat.figure(content, effect, cast, Some(who));
        match *effect {
            Effect::Damage { ref amount, pierce, flat, strength, .. } => {
                let harm = match (pierce, flat) {
                    (true, _) => Harm::Piercing { by, amount: figure(self) },
                    (_, true) => Harm::Flat { by, amount: figure(self) },
                    _ => Harm::Normal { by, sum: self.blow(content, amount, strength, cast, Some(who)) },
                };
                self.harm_by(effect, cast, who, harm, referee);
            }
            Effect::LoseHealth { .. } => self.harm_by(effect, cast, who, Harm::Loss(figure(self)), referee),
            Effect::LoseBlock { .. } => {
                let broken = std::mem::take(&mut self.fighter_mut(who).block);
                referee.journal.note(|| Event::BlockLost(who), self);
                cast.dealing += Toll { broken, ..Toll::default() };
            }
            Effect::Block { .. } if self.note_prevention(effect, who, referee) => {}
            Effect::Block { ref amount, .. } => {
                let gain =
                    self.gain(content, self.amount(content, amount, cast, Some(who)), Stat::BlockGained, who, cast);
                self.restore(who, Reserve::Block, gain, cast, referee);
            }
            Effect::Armour { .. } => self.restore(who, Reserve::Armour, figure(self), cast, referee),
            Effect::Heal { .. } => self.restore(who, Reserve::Health, figure(self), cast, referee),
            Effect::Apply { status, ref value, turns, .. } => {
                let value =
                    self.status_value(content, status, self.amount(content, value, cast, Some(who)), by, Some(who));
                self.apply(who, Status { source: Some(by), ..Status::new(status, value, turns) }, referee);
            }
            Effect::Remove { status, .. } => self.strip(who, status, referee),
            Effect::Extend { status, turns, .. } => self.extend(who, status, turns.get().into(), referee),
            Effect::Multiply { status, percent, .. } => self.multiply(who, status, percent, referee),
            Effect::Gather { status } => {
                let holders = self.candidates(cast, To::AllEnemies).into_iter().chain([cast.own]);
                for holder in holders.filter(|&holder| holder != who) {
                    self.copy_status(status, holder, who, referee);
                    self.strip(holder, status, referee);
                }
            }
            Effect::Spread { status } => {
                for other in self.candidates(cast, To::AllEnemies).into_iter().filter(|&other| other != who) {
                    self.copy_status(status, who, other, referee);
                }
            }
            Effect::Count { counter, reset, .. } => {
                let ((keeper, brought), counted) = (Self::keeper(content, counter, cast, who), Counted::Named(counter));
                let before = if reset { -brought } else { self.counters.get(keeper, counted) };
                self.counters.set(keeper, counted, before + figure(self));
                let (owner, value) = (Some(cast.source), brought + self.counters.get(keeper, counted));
                let owner = owner.filter(|_| !content.counters[counter].on_fighter);
                referee.journal.note(|| Event::Counted { who, owner, counter, value }, self);
            }
            Effect::Swap { .. } => self.swap(by, who, referee),
            Effect::Push { .. } => self.push(who, figure(self), cast, referee),
            Effect::Pull { .. } => self.pull(who, figure(self), by, referee),
            Effect::Ground { ground, turns, .. } => {
                self.lay(Laid { at: self[who].at, ground, turns: turns.map(|turns| turns.get().into()) }, referee);
            }
            Effect::Rouse { .. } => self.rouse(who, referee),
            // These are not on a fighter, and `resolve` keeps them.
            Effect::Draw { .. }
            | Effect::Energy { .. }
            | Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Create { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. }
            | Effect::Offer { .. }
            | Effect::Gold { .. }
            | Effect::MaxHealth { .. }
            | Effect::Summon { .. }
            | Effect::Deploy { .. }
            | Effect::Split { .. }
            | Effect::Flee { .. }
            | Effect::Revive { .. }
            | Effect::Steal { .. }
            | Effect::GiveBack { .. }
            | Effect::Step { .. }
            | Effect::Douse {}
            | Effect::Flame { .. }
            | Effect::Choose { .. }
            | Effect::Later { .. }
            | Effect::If { .. } => {}
        }
    }

    #[cfg_attr(quick, inline(always))]
    fn harm_by(&mut self, effect: &Effect, cast: &mut Cast, who: Who, harm: Harm, referee: &mut Referee) {
        // A card's or an enemy's blow at another needs no name. A unit's has one, to tell it from a weapon's strike.
        let is_blow = referee.nested == 0
            && !matches!(cast.source, Origin::Unit(_))
            && harm.attacker().is_some_and(|by| by != who);
        if let Some(reader) = referee.reader() {
            reader.harms.push((effect, harm.clone()));
        }
        cast.dealing += self.harm(who, harm, Some(cast.source).filter(|_| !is_blow), referee);
    }

    pub(super) fn restore(&mut self, who: Who, what: Reserve, amount: i32, cast: &Cast, referee: &mut Referee) {
        let fighter = self.fighter_mut(who);
        let (reserve, most, moment) = match what {
            Reserve::Health => (&mut fighter.hp, fighter.max_hp, Some(Moment::Healed)),
            Reserve::Block => (&mut fighter.block, MOST, Some(Moment::BlockGained)),
            Reserve::Armour => (&mut fighter.armour, MOST, None),
        };
        let amount = amount.min(most - *reserve);
        *reserve += amount;
        referee.journal.note(|| Event::Gained { who, what, amount, source: Some(cast.source) }, self);
        if let Some(moment) = moment.filter(|_| amount > 0) {
            self.fire(moment, who, Occasion { amount, ..Occasion::default() }, referee);
        }
    }

    pub(super) fn gain_max_health(&mut self, who: Who, amount: i32, cast: &Cast, referee: &mut Referee) {
        let fighter = self.fighter_mut(who);
        let amount = (fighter.max_hp + amount).clamp(1, MOST) - fighter.max_hp;
        if fighter.alive() && amount != 0 {
            fighter.max_hp += amount;
            fighter.hp = fighter.hp.min(fighter.max_hp);
            referee.journal.note(|| Event::MaxHealth { who, amount }, self);
            if amount > 0 {
                self.restore(who, Reserve::Health, amount, cast, referee);
            }
        }
    }

    /// Once a turn for each unit, or two that can rouse each other would never stop.
    fn rouse(&mut self, who: Who, referee: &mut Referee) {
        let (fighter, keeper) = (&self[who], Keeper::Fighter(who));
        match self.arena {
            _ if fighter.side == Side::Enemy => {}
            Arena::Row => self.gain_energy(1, referee),
            Arena::Field { .. }
                if (fighter.moved || fighter.acted) && self.counters.get(keeper, Counted::Roused) == 0 =>
            {
                self.counters.set(keeper, Counted::Roused, 1);
                let unit = self.fighter_mut(who);
                (unit.moved, unit.acted) = (false, false);
                referee.journal.note(|| Event::Roused(who), self);
            }
            Arena::Field { .. } => {}
        }
    }
}
