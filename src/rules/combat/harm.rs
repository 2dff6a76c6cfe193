//! Losing health, and what follows a death.

use super::{Combat, Side, Verdict, Who, opposite};
use crate::content::effect::Moment;
use crate::rules::journal::{Event, Harm, Hit};
use crate::rules::referee::Referee;

impl Combat {
    /// Block absorbs normal damage first, then Armour. Every other harm goes straight to health.
    pub fn harm(&mut self, to: Who, harm: Harm, referee: &mut Referee) {
        referee.witness(&harm);
        let amount = harm.amount();
        let attacker = harm.attacker().filter(|_| matches!(harm, Harm::Normal { .. }));
        let fighter = &mut self[to];
        let absorbable = if attacker.is_some() { amount } else { 0 };
        let blocked = absorbable.min(fighter.block);
        let armoured = (absorbable - blocked).min(fighter.armour);
        let lost = (amount - blocked - armoured).min(fighter.hp);
        fighter.block -= blocked;
        fighter.armour -= armoured;
        fighter.hp -= lost;
        let source = match harm {
            Harm::Poison(_) => None,
            Harm::Normal { by, .. } | Harm::Piercing { by, .. } if by != to => referee.trigger,
            _ => referee.source(),
        };
        referee.journal.note(Event::Hit(Hit { to, harm, source, blocked, armoured, lost }), self);

        if !self[to].alive() {
            return self.bury(to, referee);
        }
        if attacker.is_some() {
            self.fire(Moment::Attacked, to, attacker, referee);
        }
        if lost > 0 {
            self.fire(Moment::Hurt, to, None, referee);
        }
    }

    /// The verdict comes first: nothing is triggered once the last enemy has died.
    fn bury(&mut self, who: Who, referee: &mut Referee) {
        let side = self[who].side;
        if who == Who::HERO {
            self.verdict = Some(Verdict::Lost);
        } else if side == Side::Enemy && (self[who].leader || self.living(Side::Enemy).next().is_none()) {
            self.verdict = Some(Verdict::Won);
        }
        for fighter in &mut self.fighters {
            fighter.statuses.remove(|status| status.source == Some(who));
        }
        referee.journal.note(Event::Died(who), self);
        self.fire(Moment::Death, who, None, referee);
        let dead = &mut self[who];
        (dead.block, dead.armour, dead.statuses) = Default::default();
        self.fire_for(Moment::AllyDeath, side, referee);
        self.fire_for(Moment::EnemyDeath, opposite(side), referee);
    }
}
