//! Whether a condition holds.

use super::{Arena, Cast, Combat, Side, Who, opposite};
use crate::content::Rulebook;
use crate::content::effect::{Condition, Effect, Intention, Measure, To, flatten};
use crate::content::id::GroundId;
use crate::content::lantern::Brightness;

/// Whether a condition cannot be judged without a target.
pub(super) fn reads_target(condition: &Condition) -> bool {
    condition.leaves().into_iter().any(|leaf| match leaf {
        Condition::AtLeast { of, .. } | Condition::AtMost { of, .. } => matches!(
            of,
            Measure::TargetBlock
                | Measure::TargetStatus(_)
                | Measure::TargetTurns(_)
                | Measure::TargetPoisonGroups
                | Measure::TargetPoisonDue
                | Measure::TargetCounter(_)
                | Measure::Distance
                | Measure::BesideTarget
        ),
        Condition::Has(_) | Condition::HealthAtMost(_) | Condition::Fight(_) | Condition::Terrain(_) => false,
        Condition::Ground(_) | Condition::Lit | Condition::Level(_) | Condition::Flared | Condition::Collided => false,
        _ => true,
    })
}

impl Combat {
    pub fn holds(&self, content: &Rulebook, condition: &Condition, cast: &Cast) -> bool {
        let target = |test: &dyn Fn(Who) -> bool| self.is_any_target(cast, test);
        match *condition {
            Condition::Has(status) => self[cast.own].statuses.has(status),
            Condition::TargetHas(status) => target(&|who| self[who].statuses.has(status)),
            Condition::HealthAtMost(percent) => self[cast.own].is_at_most(percent),
            Condition::TargetHealthAtMost(percent) => target(&|who| self[who].is_at_most(percent)),
            Condition::TargetDied => {
                let side = opposite(self[cast.user].side);
                self.living(side).filter(|who| who.0 < cast.fighters).count() < cast.opponents.into()
            }
            Condition::TargetTag(tag) => target(&|who| self[who].body.tags(content).contains(&tag)),
            Condition::Intent(intention) => target(&|who| self.intends(content, who, intention)),
            Condition::Fight(kind) => self.kind == kind,
            Condition::Terrain(terrain) => self.terrain_under(content, cast.own) == Some(terrain),
            Condition::TargetTerrain(terrain) => target(&|who| self.terrain_under(content, who) == Some(terrain)),
            Condition::Ground(ground) => self.stands_on(cast.own, ground),
            Condition::TargetGround(ground) => target(&|who| self.stands_on(who, ground)),
            Condition::Lit => self[cast.own].lit,
            Condition::TargetLit => target(&|who| self[who].lit),
            Condition::Level(level) => Brightness::of(self.flame) == level,
            Condition::Flared => cast.flared,
            Condition::Collided => cast.collided,
            Condition::AtLeast { count, of } => self.measure(content, of, cast, None) >= count.into(),
            Condition::AtMost { count, of } => self.measure(content, of, cast, None) <= count.into(),
            Condition::All(ref parts) => parts.iter().all(|part| self.holds(content, part, cast)),
            Condition::Any(ref parts) => parts.iter().any(|part| self.holds(content, part, cast)),
            Condition::Not(ref part) => !self.holds(content, part, cast),
        }
    }

    /// The list that an `if` goes through: 0 for `then`. Flame is not spent on what could land only on the fallen.
    pub(super) fn branch(&self, content: &Rulebook, effect: &Effect, when: &Condition, cast: &Cast) -> usize {
        let is_wasted = |(_, bought): (u16, &[Effect])| {
            cast.target.is_some_and(|target| !self[target].alive())
                && bought.iter().all(|it| it.to() == Some(To::Target))
        };
        usize::from(!self.holds(content, when, cast) || effect.spending().is_some_and(is_wasted))
    }

    fn stands_on(&self, who: Who, ground: GroundId) -> bool {
        self.ground_at(self[who].at).is_some_and(|laid| laid.ground == ground)
    }

    /// The target, alive or not. With none it is any enemy in reach, those who have just fallen included.
    fn is_any_target(&self, cast: &Cast, test: &dyn Fn(Who) -> bool) -> bool {
        let is_there = |who: Who| self[who].alive() || self[who].lingers.is_some();
        let is_enemy = |&who: &Who| {
            self[who].side != self[cast.user].side && self.within(cast.user, who, cast.reach, cast.by_light)
        };
        match cast.target {
            Some(target) => test(target),
            None if cast.found_no_one() => false,
            None => self.everyone().filter(is_enemy).any(|who| is_there(who) && test(who)),
        }
    }

    fn intends(&self, content: &Rulebook, who: Who, intention: Intention) -> bool {
        let fighter = &self[who];
        match self.shown_move(content, who).map_or(&[][..], |step| &step.effects) {
            [] if self.arena != Arena::Row => {
                intention == Intention::Attack
                    && fighter.side == Side::Enemy
                    && !fighter.mind.holding
                    && !fighter.obstacle
            }
            effects => flatten(effects).into_iter().any(|effect| effect.intention() == Some(intention)),
        }
    }
}
