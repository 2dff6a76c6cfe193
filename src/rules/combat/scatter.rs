//! Hits on random enemies whose bounds can be found without going through every way of sharing them out.
//!
//! Where each hit takes the same from an enemy whatever came before, and nothing answers it, an enemy fares worst if it
//! is hit until it falls, and best if all the others are first. Going round the row from each in turn covers both.

use super::{Arena, CardCopy, Combat, Play, Tool};
use crate::content::Rulebook;
use crate::content::effect::{Effect, Measure, Moment, Passive, To, Trigger};

/// Whether it cannot be set off by hits or by the end of a play, or else only fills the purse.
fn is_harmless(trigger: &Trigger) -> bool {
    use Moment::*;
    let is_of_the_turn =
        matches!(trigger.on, CombatStart | TurnStart | TurnEnd | CardDrawn | CardDiscarded | Reshuffle);
    let is_of_a_gain = matches!(trigger.on, Healed | BlockGained | StatusGained | StatusApplied | Flare | FlameSpent);
    let is_of_a_move = matches!(trigger.on, Moved | PushedInto | Collision | Shoved | Struck | Countered);
    let pays = |effect: &Effect| matches!(effect, Effect::Energy { .. } | Effect::Gold { .. });
    is_of_the_turn || is_of_a_gain || is_of_a_move || trigger.effects.iter().all(pays)
}

impl Combat {
    /// The hits on random enemies that a play ends with, if nothing in them can depend on how they fall.
    pub(in crate::rules) fn last_scatter<'c>(&self, content: &'c Rulebook, play: Play) -> Option<&'c Effect> {
        let last = self.effects_of(content, play.tool).last()?;
        let Effect::Damage { to: To::RandomEnemy, amount, .. } = last else { return None };
        let card = if let Tool::Card(serial) = play.tool { self.piles.in_hand(serial) } else { None };
        let is_plain =
            |copy: CardCopy| content.face(copy.card).triggers.is_empty() && self.repeater(content, copy).is_none();
        let is_steady = amount.scaling.is_none_or(|it| matches!(it.per, Measure::X | Measure::Turn));
        (is_steady && !play.flared && card.is_none_or(is_plain)).then_some(last)
    }

    /// Whether nothing in the fight can make one hit matter to another, or to anything that is forecast.
    pub(super) fn is_inert(&self, content: &Rulebook) -> bool {
        let is_quiet = |passive: Passive| {
            passive.triggers.iter().all(is_harmless) && passive.modifiers.iter().all(|modifier| modifier.when.is_none())
        };
        // A guard, and whatever else ends with its source, has one.
        self.arena == Arena::Row
            && self.tasks.is_empty()
            && self.fighters.iter().all(|it| !it.leader && it.statuses.iter().all(|it| it.source.is_none()))
            && self.everyone().all(|who| self.passives(content, who).into_iter().all(|held| is_quiet(held.passive)))
    }
}
