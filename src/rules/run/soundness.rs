//! Whether a state that came from someone else's file is one that the rules can go on from.

use super::{Guard, Phase, State};
use crate::content::Rulebook;
use crate::content::campaign::MOST_COMPANIONS;
use crate::content::effect::MOST_CARDS;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::lantern::MOST_FLAME;
use crate::rules::MOST;

/// Far more items, or gains that are due, than any run gathers.
const MOST_HELD: usize = 1_000;

impl State {
    /// Only a state on the map can be, since a fight has too many parts that point at each other.
    pub(in crate::rules) fn is_sound(&self, content: &Rulebook) -> bool {
        let (party, is_a_line_up) = (&self.party, |count: usize| (1..=MOST_ENEMIES).contains(&count));
        let is_guarded = self.lost_lantern.as_ref().is_none_or(|lantern| match &lantern.guard {
            Guard::Battle(enemies) | Guard::Elite(enemies) => is_a_line_up(enemies.len()),
            Guard::Skirmish(_) => true,
        });
        let steps = std::iter::once(None).chain(self.path.iter().copied().map(Some)).zip(&self.path);
        self.phase == Phase::Map
            && self.route.is_sound()
            && steps.into_iter().all(|(from, &to)| self.route.exits(from).any(|exit| exit == to))
            && is_guarded
            && (self.boss.is_empty() || is_a_line_up(self.boss.len()))
            && self.battles.max(self.victories) < u16::MAX / 2
            && (1..=party.max_hp).contains(&party.hp)
            && party.max_hp <= MOST
            && (0..=MOST).contains(&party.gold)
            && (0..=MOST_FLAME).contains(&party.flame)
            && (1..=MOST_CARDS).contains(&party.deck.len())
            && party.items.len().max(party.due.len()) <= MOST_HELD
            && party.companions.len() <= MOST_COMPANIONS + 1
            && party.company(content).all(|member| member.rank < u8::MAX)
            && party.counters.iter().all(|(.., count)| (-MOST..=MOST).contains(&count))
    }
}
