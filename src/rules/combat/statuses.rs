//! Gives, lengthens, multiplies and takes away statuses in a fight.

use smallvec::SmallVec;

use super::cast::Occasion;
use super::{Combat, Side, Who};
use crate::content::Rulebook;
use crate::content::effect::{Interest, Moment, Payday, Rule, Stat};
use crate::content::id::StatusId;
use crate::content::label::Period;
use crate::content::status::Stacking;
use crate::rules::counters::Keeper;
use crate::rules::damage::Origin;
use crate::rules::journal::Event;
use crate::rules::referee::{Referee, RoundPart};
use crate::rules::status::Status;

impl Combat {
    /// Applies a status, whatever its source. Its value has been through the modifiers.
    pub(in crate::rules) fn apply(&mut self, who: Who, status: Status, referee: &mut Referee) {
        let (content, Status { id, value, turns, source, .. }) = (referee.content, status);
        if let Some(refusal) = self.resistance(content, who, id) {
            return referee.journal.note(|| refusal, self);
        }
        // It would end with its source, who is dead already.
        let is_orphan =
            content.statuses[id].stacking == Stacking::PerSource && source.is_some_and(|by| !self[by].alive());
        if is_orphan || referee.overlooks_status(id) {
            return;
        }
        if value != 0 {
            let fresh = turns.is_some() && self.comes_too_late(who, id, referee);
            let fighter = self.fighter_mut(who);
            fighter.statuses.add(content, Status { fresh, ..status });
            fighter.interest |= content.statuses[id].interest;
            self.interest |= content.statuses[id].interest;
        }
        referee.journal.note(|| Event::Applied { who, status: id, value, turns }, self);
        if content.statuses[id].interest.meets(Interest::stat(Stat::Radius)) {
            self.relight(referee);
        } else if content.statuses[id].rules.contains(&Rule::IgnoresDark) {
            self.embolden(content, who);
        }
        if value > 0 {
            let occasion = Occasion { amount: value, status: Some(id), ..Occasion::default() };
            self.fire(Moment::StatusGained, who, occasion, referee);
            if let Some(by) = source.filter(|&by| self[by].side != self[who].side) {
                self.fire(Moment::StatusApplied, by, Occasion { other: Some(who), ..occasion }, referee);
            }
        }
    }

    /// Why `who` would not take a status, as the event that says so.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn resistance(&self, content: &Rulebook, who: Who, status: StatusId) -> Option<Event> {
        // Silence that is not fresh covered the turn just played, so more of it would leave no free turn.
        let would_chain = self.acting == Side::Enemy
            && status == content.known.silence
            && self[who].statuses.entries(status).any(|old| !old.fresh);
        let rule = Rule::Immune(status);
        let immunity = self.switch(content, who, rule).map(|origin| Event::Prevented { who, rule, origin });
        immunity.or_else(|| would_chain.then_some(Event::Resisted { who, status }))
    }

    /// Whether a status that `who` gains now has missed this round. One that pays once a round then pays as many
    /// times as it has turns, and any other covers that many whole rounds.
    fn comes_too_late(&self, who: Who, status: StatusId, referee: &Referee) -> bool {
        let now =
            referee.part.unwrap_or(if self.acting == Side::Player { RoundPart::Play } else { RoundPart::EnemiesAct });
        now >= match (referee.content.statuses[status].payday, self[who].side) {
            (None, _) => RoundPart::Poison,
            (Some(Payday::Refill), _) => RoundPart::Refill,
            (Some(Payday::TurnStart), Side::Player) => RoundPart::PlayerStart,
            (Some(Payday::TurnEnd), Side::Player) => RoundPart::PlayerEnd,
            (Some(Payday::TurnStart), Side::Enemy) => RoundPart::EnemyStart,
            (Some(Payday::TurnEnd), Side::Enemy) => RoundPart::EnemyEnd,
        }
    }

    /// None is every timed status but Silence.
    pub(super) fn extend(&mut self, who: Who, status: Option<StatusId>, turns: u16, referee: &mut Referee) {
        let content = referee.content;
        let Some(status) = status else {
            let timed = self[who].statuses.marks().filter(|mark| mark.0[0].turns.is_some()).map(|mark| mark.id());
            let mut statuses: SmallVec<[StatusId; 8]> = timed.filter(|&id| id != content.known.silence).collect();
            statuses.dedup();
            return statuses.into_iter().for_each(|status| self.extend(who, Some(status), turns, referee));
        };
        if let Some(refusal) = self.resistance(content, who, status) {
            referee.journal.note(|| refusal, self);
        } else if self[who].statuses.has(status) {
            self.fighter_mut(who).statuses.extend(content, status, turns);
            referee.journal.note(|| Event::Extended { who, status, turns }, self);
        }
    }

    pub(super) fn multiply(&mut self, who: Who, status: StatusId, percent: u16, referee: &mut Referee) {
        if self[who].statuses.has(status) && referee.content.statuses[status].stacking != Stacking::Longest {
            self.fighter_mut(who).statuses.multiply(status, percent);
            referee.journal.note(|| Event::Multiplied { who, status, value: self[who].statuses.total(status) }, self);
        }
    }

    pub(super) fn copy_status(&mut self, status: StatusId, from: Who, to: Who, referee: &mut Referee) {
        let entries: SmallVec<[Status; 4]> = self[from].statuses.entries(status).copied().collect();
        entries.into_iter().for_each(|entry| self.apply(to, entry, referee));
    }

    pub(super) fn strip(&mut self, who: Who, status: StatusId, referee: &mut Referee) {
        if self[who].statuses.has(status) {
            self.fighter_mut(who).statuses.remove(|held| held.id == status);
            referee.journal.note(|| Event::Removed { who, status }, self);
        }
    }

    /// A status's counts end with it, unless they last the run.
    pub(super) fn forget_ended_statuses(&mut self, content: &Rulebook) {
        let fighters = &self.fighters;
        self.counters.forget(|keeper, counted| match keeper {
            Keeper::Held(who, Origin::Status(status)) => {
                !fighters[who.index()].statuses.has(status) && counted.period(content) != Period::Run
            }
            _ => false,
        });
    }
}
