//! How enemies and foes choose their moves, and what a unit has spent of its turn.

use super::cast::Occasion;
use super::fighter::Mind;
use super::task::Afterwards;
use super::{Arena, Cast, Combat, Side, Who};
use crate::content::Rulebook;
use crate::content::effect::{Aim, Condition, Moment, Rule};
use crate::content::enemy::{CLOSE_PLACE, Move, Order, Phase};
use crate::content::unit::Ability;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::journal::Event;
use crate::rules::referee::Referee;

impl Combat {
    /// The move that `who` has shown, even if it has since fallen.
    #[inline]
    pub(super) fn shown_move<'c>(&self, content: &'c Rulebook, who: Who) -> Option<&'c Move> {
        let Mind { phase, step, .. } = self[who].mind;
        self[who].body.phases(content).get(usize::from(phase))?.move_at(step?.into())
    }

    /// The move that `who` will make.
    #[cfg_attr(quick, inline(always))]
    pub fn planned<'c>(&self, content: &'c Rulebook, who: Who) -> Option<&'c Move> {
        self.get(who).filter(|fighter| fighter.alive()).and_then(|_| self.shown_move(content, who))
    }

    /// A new phase begins only here, so an intent that was shown is always carried out.
    pub(in crate::rules) fn choose_intents(&mut self, referee: &mut Referee) {
        for who in (1..self.fighters.len() as u16).map(Who) {
            let (fighter, mind) = (&self[who], &self[who].mind);
            let phases = fighter.body.phases(referee.content);
            if fighter.side == Side::Enemy && fighter.alive() && !phases.is_empty() && mind.wound.is_none() {
                let mut later = (usize::from(mind.phase) + 1..phases.len()).rev();
                let phase = later
                    .find(|&it| fighter.is_at_most(phases[it].below))
                    .unwrap_or(mind.phase.into())
                    .min(phases.len() - 1);
                let shown = mind.step.filter(|_| phase == usize::from(mind.phase)).map(usize::from);
                let step = self.next_move(who, &phases[phase], shown, referee);
                let mind = &mut self.fighter_mut(who).mind;
                (mind.phase, mind.step) = (phase as u16, Some(step as u16));
            }
        }
    }

    fn next_move(&self, who: Who, phase: &Phase, shown: Option<usize>, referee: &mut Referee) -> usize {
        let content = referee.content;
        let is_open = |step: &Move| step.when.as_ref().is_none_or(|when| self.holds_for(content, when, who));
        let (opening, moves) = (phase.opening.len(), &phase.moves);
        if let Some(next) = (shown.map_or(0, |step| step + 1)..opening).find(|&next| is_open(&phase.opening[next])) {
            return next;
        }
        let last = shown.and_then(|step| step.checked_sub(opening));
        let first = match (phase.order, last) {
            (Order::Random, _) => {
                let weight = |index: usize| match Some(index) != last && is_open(&moves[index]) {
                    true => usize::from(moves[index].weight.get()),
                    false => 0,
                };
                let (roll, mut passed) = (referee.roll_intent((0..moves.len()).map(weight).sum()), 0);
                let rolled = (0..moves.len()).find(|&index| {
                    passed += weight(index);
                    roll < passed
                });
                rolled.or(last).unwrap_or(0)
            }
            (Order::First, _) | (Order::Cycle, None) => 0,
            (Order::Cycle | Order::Staggered, Some(last)) => last + 1,
            (Order::Staggered, None) => referee.roll_intent(moves.len()),
        };
        let mut round = (first..moves.len()).chain(0..first.min(moves.len()));
        opening + round.find(|&index| is_open(&moves[index])).unwrap_or(0)
    }

    #[inline(never)]
    fn holds_for(&self, content: &Rulebook, when: &Condition, who: Who) -> bool {
        self.holds(content, when, &self.cast(who, Some(Who::HERO), self[who].origin()))
    }

    /// Carries out the move that an enemy or a foe has shown.
    pub(in crate::rules) fn make_move(&mut self, who: Who, target: Option<Who>, referee: &mut Referee) {
        if let Some(step) = self.planned(referee.content, who) {
            referee.journal.note(|| Event::Acts(who), self);
            referee.reader().into_iter().for_each(|reader| reader.has_acted = true);
            let cast = self.cast_of_move(step, who, target);
            self.perform(
                &step.effects,
                cast,
                if cast.from_afar { Afterwards::Advance } else { Afterwards::Nothing },
                referee,
            );
        }
    }

    #[inline]
    pub(in crate::rules) fn cast_of_move(&self, step: &Move, who: Who, target: Option<Who>) -> Cast {
        let from_afar = step.close && self.arena == Arena::Row && self[who].at.x > CLOSE_PLACE;
        Cast { from_afar, ..self.cast(who, target, self[who].origin()) }
    }

    pub fn ability<'c>(&self, content: &'c Rulebook, who: Who) -> Option<&'c Ability> {
        self.get(who)?.body.unit(content)?.ability.as_ref()
    }

    /// None if it has no ability, or one with no limit.
    pub fn ability_uses(&self, content: &Rulebook, who: Who) -> Option<i32> {
        self.counters.left(Keeper::Fighter(who), Counted::Ability, self.ability(content, who)?.uses)
    }

    pub(in crate::rules) fn use_ability(&mut self, who: Who, target: Who, referee: &mut Referee) {
        let Some(ability) = self.ability(referee.content, who) else { return };
        self.spend_action(referee.content, who);
        self.counters.add(Keeper::Fighter(who), Counted::Ability, ability.uses.is_some().into());
        referee.journal.note(|| Event::Acts(who), self);
        let cast = self.cast(who, Some(target).filter(|_| ability.target != Aim::AllEnemies), self[who].origin());
        let own = if ability.target.is_friendly() { target } else { who };
        let reach = ability.range.map(|range| range.far).or(cast.reach);
        self.perform(&ability.effects, Cast { own, reach, ..cast }, Afterwards::Nothing, referee);
    }

    /// The swing of a weapon that has landed.
    pub(in crate::rules) fn follow_through(
        &mut self,
        (by, to): (Who, Who),
        moment: Moment,
        amount: i32,
        referee: &mut Referee,
    ) {
        if let Some(unit) = self[by].body.unit(referee.content).filter(|unit| !unit.on_hit.is_empty()) {
            self.perform(&unit.on_hit, self.cast(by, Some(to), self[by].origin()), Afterwards::Nothing, referee);
        }
        self.fire(moment, by, Occasion { other: Some(to), amount, ..Occasion::default() }, referee);
    }

    pub(in crate::rules) fn spend_move(&mut self, who: Who) {
        let unit = self.fighter_mut(who);
        (unit.steps, unit.moved) = (if unit.moved { 0 } else { unit.steps }, true);
    }

    /// Acting ends a unit's move too, unless it can move again.
    pub(in crate::rules) fn spend_action(&mut self, content: &Rulebook, who: Who) {
        let moved = !self.has_rule(content, who, Rule::MovesAgain);
        let unit = self.fighter_mut(who);
        (unit.moved, unit.acted) = (moved, true);
    }

    pub(in crate::rules) fn spend_turn(&mut self, who: Who) {
        let unit = self.fighter_mut(who);
        (unit.moved, unit.acted, unit.steps) = (true, true, 0);
    }

    /// A foe stops holding its ground, and sets itself on `quarry` if it has one. Returns the one that it had.
    pub(in crate::rules) fn alert(&mut self, who: Who, quarry: Option<Who>) -> Option<Who> {
        let mind = &mut self.fighter_mut(who).mind;
        mind.holding = false;
        std::mem::replace(&mut mind.quarry, quarry)
    }
}
