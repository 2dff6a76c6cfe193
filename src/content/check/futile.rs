//! Effects that load and play, but cannot do for the player what their author will expect.

use crate::content::Content;
use crate::content::effect::{Aim, Effect, Payday, To, Trigger, flatten};
use crate::content::id::{Id, StatusId};
use crate::content::mistake::Mistake;

const SUMMONS: &str = "its summons cannot join its user: an [[enemy]] fights only against the player, \
                       and only in a card battle, so on a board nothing arrives";

struct Finder<'a> {
    content: &'a Content,
    found: Vec<Mistake>,
}

/// A warning for each, at the entry that holds the effect.
pub(super) fn find(content: &Content) -> Vec<Mistake> {
    let mut finder = Finder { content, found: Vec::new() };
    for (id, card) in content.cards.iter() {
        for face in card.faces() {
            finder.effects(id, &face.effects, face.target);
            finder.effects(id, &face.held, Aim::Own);
        }
    }
    for (id, item) in content.items.iter() {
        finder.effects(id, &item.effects, item.target);
        finder.triggers(id, &item.triggers);
    }
    for (id, unit) in content.units.iter() {
        finder.effects(id, &unit.on_hit, Aim::Enemy);
        unit.statuses.iter().for_each(|status| finder.held(id, status.key));
        unit.companion.iter().for_each(|companion| finder.triggers(id, &companion.triggers));
    }
    for (id, act) in content.acts.iter() {
        act.trick.into_iter().for_each(|trick| finder.held(id, trick));
    }
    finder.found
}

impl Finder<'_> {
    fn warn<I: Id>(&mut self, id: I, cause: &str) {
        let warning = self.content.remark(id, cause);
        if self.found.iter().all(|known| known.cause != warning.cause) {
            self.found.push(warning);
        }
    }

    fn triggers<I: Id>(&mut self, id: I, triggers: &[Trigger]) {
        triggers.iter().for_each(|trigger| self.effects(id, &trigger.effects, trigger.on.aim()));
    }

    fn effects<I: Id>(&mut self, id: I, effects: &[Effect], aim: Aim) {
        for effect in flatten(effects) {
            match *effect {
                Effect::Summon { .. } => self.warn(id, SUMMONS),
                Effect::Apply { status, turns, to, .. }
                    if matches!((to, aim), (To::Own | To::Allies, _) | (To::Target, Aim::Own)) =>
                {
                    self.held(id, status);
                    turns.into_iter().for_each(|_| self.timed(id, status));
                }
                _ => {}
            }
        }
    }

    /// `id` gives `status` to the player's side, or to a unit on a board.
    fn held<I: Id>(&mut self, id: I, status: StatusId) {
        if self.content.statuses[status].passive().effects().any(|effect| matches!(effect, Effect::Summon { .. })) {
            self.warn(id, SUMMONS);
        }
    }

    /// One count of turns cannot serve both a part that works now and a part that waits for the next turn.
    fn timed<I: Id>(&mut self, id: I, status: StatusId) {
        let passive = self.content.statuses[status].passive();
        if passive.payday().is_none() && passive.paydays().flatten().any(|payday| payday != Payday::TurnEnd) {
            let cause = format!(
                "the turns of `{}` count this one, so what it does as a turn starts comes once less than stated; \
                 make that part a status of its own",
                self.content.name(status)
            );
            self.warn(id, &cause);
        }
    }
}
