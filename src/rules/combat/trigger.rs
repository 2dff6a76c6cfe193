//! Sets off the triggers that answer a moment.

use smallvec::SmallVec;

use super::cast::Occasion;
use super::task::Afterwards;
use super::{CardCopy, Cast, Combat, Side, Verdict, Who};
use crate::content::effect::{Interest, Moment, Trigger};
use crate::rules::damage::{Held, Origin};
use crate::rules::journal::{Cap, Event};
use crate::rules::referee::Referee;

/// A trigger that is about to be tried.
struct Due<'c> {
    origin: Origin,
    value: i32,
    /// Among its owner's.
    index: usize,
    trigger: &'c Trigger,
}

impl Combat {
    #[cfg_attr(quick, inline(always))]
    pub(super) fn fire(&mut self, moment: Moment, who: Who, occasion: Occasion, referee: &mut Referee) {
        if self.minds(who, Interest::moment(moment)) {
            self.fire_passives(moment, who, occasion, referee);
        }
    }

    #[cfg_attr(quick, inline(always))]
    pub(super) fn fire_for(&mut self, moment: Moment, side: Side, referee: &mut Referee) {
        if self.interest.meets(Interest::moment(moment)) {
            self.fire_each(moment, Some(side), Occasion::default(), referee);
        }
    }

    #[cfg_attr(quick, inline(always))]
    pub(super) fn fire_for_all(&mut self, moment: Moment, occasion: Occasion, referee: &mut Referee) {
        if self.interest.meets(Interest::moment(moment)) {
            self.fire_each(moment, None, occasion, referee);
        }
    }

    fn fire_each(&mut self, moment: Moment, side: Option<Side>, occasion: Occasion, referee: &mut Referee) {
        for who in self.everyone() {
            if side.is_none_or(|side| self[who].side == side) {
                self.fire(moment, who, occasion, referee);
            }
        }
    }

    /// Something has befallen a card: its own triggers act, and then the hero's.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn fire_card(&mut self, moment: Moment, copy: CardCopy, referee: &mut Referee) {
        if self.interest.meets(Interest::moment(moment)) || !referee.content.face(copy.card).triggers.is_empty() {
            self.answer_card(moment, copy, referee);
        }
    }

    #[inline(never)]
    fn answer_card(&mut self, moment: Moment, copy: CardCopy, referee: &mut Referee) {
        let occasion = Occasion { card: Some(copy), ..Occasion::default() };
        for (index, trigger) in referee.content.face(copy.card).triggers.iter().enumerate() {
            if trigger.on == moment {
                let due = Due { origin: Origin::Card(copy.card.id), value: 1, index, trigger };
                self.try_trigger(&due, Who::HERO, occasion, referee);
            }
        }
        self.fire(moment, Who::HERO, occasion, referee);
    }

    /// The triggers of one passive alone, which need not be `who`'s.
    pub(super) fn fire_held(
        &mut self,
        held: Held,
        moment: Moment,
        who: Who,
        occasion: Occasion,
        referee: &mut Referee,
    ) {
        for (index, trigger) in held.passive.triggers.iter().enumerate().filter(|(_, trigger)| trigger.on == moment) {
            self.try_trigger(&Due { origin: held.origin, value: held.value, index, trigger }, who, occasion, referee);
        }
    }

    #[inline(never)]
    fn fire_passives(&mut self, moment: Moment, who: Who, occasion: Occasion, referee: &mut Referee) {
        let mut due = SmallVec::<[Due; 4]>::new();
        self.each_passive(referee.content, who, Interest::moment(moment), |held| {
            for (index, trigger) in held.passive.triggers.iter().enumerate().filter(|(_, trigger)| trigger.on == moment)
            {
                due.push(Due { origin: held.origin, value: held.value, index, trigger });
            }
        });
        due.iter().for_each(|due| self.try_trigger(due, who, occasion, referee));
    }

    /// Whether `who`'s triggers still act on `moment`. Of several that could save it from dying, only the first does.
    fn answers(&self, moment: Moment, who: Who) -> bool {
        let is_on = match self.verdict {
            None => true,
            Some(verdict) => verdict == Verdict::Won && matches!(moment, Moment::Kill | Moment::CombatEnd),
        };
        is_on && self[who].alive() != matches!(moment, Moment::Dying | Moment::Death)
    }

    #[inline(never)]
    fn try_trigger(&mut self, due: &Due, who: Who, occasion: Occasion, referee: &mut Referee) {
        let (content, &Due { origin, value, index, trigger }) = (referee.content, due);
        let Occasion { other, amount, card, status } = occasion;
        if !self.answers(trigger.on, who)
            || trigger.status.is_some_and(|wanted| status != Some(wanted))
            || trigger.cards.is_some_and(|filter| card.is_none_or(|copy| !content.fits(copy.card, &filter)))
        {
            return;
        }
        referee.has_disturbed |= self[who].aside || other.is_some_and(|other| self[other].aside);
        let mut cast = Cast { value, amount, card, ..self.cast(who, other.or(Some(who)), origin) };
        if who == Who::HERO && cast.reach.is_some() {
            // What the hero brought to the fight works as it does in the row. What cards gave reaches as they do.
            let is_brought = match origin {
                Origin::Status(status) => content.acts.iter().any(|(_, act)| act.trick == Some(status)),
                _ => matches!(origin, Origin::Item(_) | Origin::Unit(_)),
            };
            (cast.reach, cast.by_light) = (self.lit_reach(content).filter(|_| !is_brought), true);
        }
        if trigger.when.as_ref().is_some_and(|when| !self.holds(content, when, &cast))
            || (trigger.is_counted() && !self.counters.occasion(cast.keeper(), index as u8, trigger))
        {
            return;
        }
        // These come from the order of play, and not from another effect whose fuel they should share.
        if matches!(trigger.on, Moment::CombatStart | Moment::CombatEnd | Moment::TurnStart | Moment::TurnEnd)
            || trigger.on.is_of_a_play()
        {
            referee.refuel();
        }
        self.nest(referee, |combat, referee| {
            referee.journal.note(|| Event::Triggered { who, origin }, combat);
            combat.perform(&trigger.effects, cast, Afterwards::Nothing, referee);
            referee.journal.drop_idle_trigger();
        });
    }

    /// Runs work that something else has set off, unless that has already gone too deep.
    pub(super) fn nest(&mut self, referee: &mut Referee, work: impl FnOnce(&mut Self, &mut Referee)) {
        if !referee.can_nest() {
            return referee.journal.note(|| Event::Capped(Cap::Triggers), self);
        }
        referee.nested += 1;
        work(self, referee);
        referee.nested -= 1;
    }
}
