//! Losing health, and what follows a death.

use super::cast::{Occasion, Toll};
use super::passives::About;
use super::{Arena, Combat, Side, Verdict, Who, opposite};
use crate::content::Rulebook;
use crate::content::effect::{Interest, Moment, Rule, Stat};
use crate::rules::damage::{Origin, Sum};
use crate::rules::journal::{Event, Harm, Hit};
use crate::rules::referee::Referee;

impl Combat {
    /// Block absorbs normal and flat damage first, then Armour. Every other harm goes straight to health.
    pub(in crate::rules) fn harm(
        &mut self,
        to: Who,
        harm: Harm,
        source: Option<Origin>,
        referee: &mut Referee,
    ) -> Toll {
        let (content, dealt) = (referee.content, harm.amount());
        let attacker = harm.attacker().filter(|_| matches!(harm, Harm::Normal { .. }));
        let enemy = harm.attacker().filter(|&by| self[by].side != self[to].side);
        let guard = attacker.and(enemy).and_then(|_| self.guard(content, to));
        guard.into_iter().for_each(|by| referee.journal.note(|| Event::Guarded { who: to, by }, self));
        let to = guard.unwrap_or(to);
        referee.has_disturbed |= self[to].aside;

        let absorbable = if matches!(harm, Harm::Normal { .. } | Harm::Flat { .. }) { dealt } else { 0 };
        let blocked = absorbable.min(self[to].block);
        let armoured = (absorbable - blocked).min(self[to].armour);
        let rest = dealt - blocked - armoured;
        let may_change = rest > 0 && self.interest.meets(Interest::stat(Stat::DamageAfterBlock));
        let after_block = attacker.filter(|_| may_change).and_then(|by| self.after_block(content, rest, by, to));
        let fighter = self.fighter_mut(to);
        let lost = after_block.as_ref().map_or(rest, |sum| sum.total()).min(fighter.hp);
        fighter.block -= blocked;
        fighter.armour -= armoured;
        fighter.hp -= lost;
        let (is_broken, is_final) = (blocked > 0 && fighter.block == 0, matches!(harm, Harm::Night(_)));
        referee.journal.note(|| Event::Hit(Hit { to, harm, source, blocked, armoured, after_block, lost }), self);

        let toll = Toll { dealt, lost, broken: blocked, kills: 0 };
        let occasion = |other, amount| Occasion { other, amount, ..Occasion::default() };
        if !self[to].alive() {
            self.fighter_mut(to).lingers = Some(lost);
            self.interest |= Interest::FALLEN;
            if !is_final {
                self.fire(Moment::Dying, to, occasion(None, lost), referee);
            }
            if !self[to].alive() {
                self.bury(to, enemy, lost, referee);
                return Toll { kills: 1, ..toll };
            }
        }
        if is_broken && enemy.is_some() {
            self.fire(Moment::BlockBroken, to, occasion(enemy, blocked), referee);
        }
        if attacker.is_some() {
            self.fire(Moment::Attacked, to, occasion(attacker, dealt), referee);
        }
        if lost > 0 {
            self.fire(Moment::Hurt, to, occasion(None, lost), referee);
        }
        toll
    }

    /// Who takes the hits that are meant for `who`. On the field, a guard has to stand beside it.
    #[cfg_attr(quick, inline(always))]
    pub fn guard(&self, content: &Rulebook, who: Who) -> Option<Who> {
        self.interest.meets(Interest::RULES).then(|| self.find_guard(content, who))?
    }

    #[cold]
    fn find_guard(&self, content: &Rulebook, who: Who) -> Option<Who> {
        let guarded =
            self[who].statuses.iter().filter(|status| content.statuses[status.id].rules.contains(&Rule::Guarded));
        guarded.filter_map(|status| status.source).find(|&by| {
            let is_near = self.arena == Arena::Row || self.distance(by, who) == 1;
            by != who && self[by].alive() && self[by].side == self[who].side && is_near
        })
    }

    #[cold]
    fn after_block(&self, content: &Rulebook, rest: i32, by: Who, to: Who) -> Option<Box<Sum>> {
        let mut sum = Sum::of(rest);
        self.modify(content, &mut sum, Stat::DamageAfterBlock, to, About { other: Some(by), card: None });
        (!sum.is_plain()).then(|| Box::new(sum))
    }

    /// The verdict comes first: once the last enemy has died, only its killer's triggers are left to act.
    #[cold]
    fn bury(&mut self, who: Who, killer: Option<Who>, lost: i32, referee: &mut Referee) {
        let side = self[who].side;
        if who == Who::HERO {
            self.verdict = Some(Verdict::Lost);
        } else if side == Side::Enemy && self[who].leader {
            self.verdict.get_or_insert(Verdict::Won);
        }
        self.depart(who, Event::Died(who), referee);
        self.give_back(who, referee);
        if let Some(killer) = killer.filter(|_| !self[who].obstacle) {
            self.fire(
                Moment::Kill,
                killer,
                Occasion { other: Some(who), amount: lost, ..Occasion::default() },
                referee,
            );
        }
        self.fire(Moment::Death, who, Occasion::default(), referee);
        if !self[who].obstacle {
            self.fire_for(Moment::AllyDeath, side, referee);
            self.fire_for(Moment::EnemyDeath, opposite(side), referee);
        }
    }

    /// `who` is out of the fight: what hung on it ends, and with the last enemy so does the fight.
    pub(super) fn depart(&mut self, who: Who, event: Event, referee: &mut Referee) {
        if self[who].side == Side::Enemy && self.is_routed(referee.content) {
            self.verdict.get_or_insert(Verdict::Won);
        }
        for fighter in &mut self.fighters {
            fighter.statuses.remove(|status| status.source == Some(who));
        }
        referee.journal.note(|| event, self);
    }

    /// Once nothing can ask about those who have fallen, they keep nothing.
    pub(super) fn clear_the_fallen(&mut self) {
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.lingers.is_some()) {
            (fighter.block, fighter.armour, fighter.statuses, fighter.lingers) = Default::default();
        }
    }
}
