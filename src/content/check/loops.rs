//! Finds triggers that are certain to set each other off. Rings that an `if` or Block could break are left to the rules.

use std::collections::{BTreeMap, VecDeque};

use super::parts::{self, Cue, Holder};
use crate::content::Content;
use crate::content::effect::{Destination, Effect, Handling, Moment, Source, Subject, To, Trigger};
use crate::content::mistake::{Mistake, Mistakes};
use crate::content::scenario::Side;

/// The moments that an effect can bring about again and again. Nobody dies twice, and healing and drawing stop when full.
const ECHOES: [(Moment, &str); 7] = [
    (Moment::Attacked, "attacked"),
    (Moment::Hurt, "hurt"),
    (Moment::CardDiscarded, "card_discarded"),
    (Moment::CardExhausted, "card_exhausted"),
    (Moment::BlockGained, "block_gained"),
    (Moment::StatusGained, "status_gained"),
    (Moment::StatusApplied, "status_applied"),
];

/// A moment on one side of a fight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Beat {
    echo: usize,
    players: bool,
}

impl Beat {
    fn of(moment: Moment, players: bool) -> Option<Self> {
        Some(Self { echo: ECHOES.iter().position(|&(echo, _)| echo == moment)?, players })
    }

    /// What `effect` is sure to bring about when it resolves on this beat.
    fn next(self, effect: &Effect) -> Vec<Self> {
        let moments = match effect.subject() {
            // There may be nobody there.
            Subject::Fighters(To::OtherAllies | To::WeakestAlly | To::BesideTarget | To::Lit | To::Unlit)
            | Subject::Other => vec![],
            Subject::Fighters(to) => {
                let friendly = to.is_friendly(ECHOES[self.echo].0.aim());
                let side = self.players == friendly;
                match *effect {
                    Effect::Damage { flat: true, .. } => vec![],
                    Effect::Damage { pierce: false, .. } => vec![(Moment::Attacked, side)],
                    Effect::Damage { .. } | Effect::LoseHealth { .. } => vec![(Moment::Hurt, side)],
                    Effect::Block { .. } => vec![(Moment::BlockGained, side)],
                    Effect::Apply { .. } if friendly => vec![(Moment::StatusGained, side)],
                    Effect::Apply { .. } => vec![(Moment::StatusGained, side), (Moment::StatusApplied, self.players)],
                    _ => vec![],
                }
            }
            Subject::Cards(cards, handling) => match (cards.filter.from, handling) {
                _ if !cards.filter.is_open() => vec![],
                (Source::Hand, Handling::Move(Destination::Discard)) => vec![(Moment::CardDiscarded, true)],
                (Source::Hand, Handling::Move(Destination::Exhaust)) => vec![(Moment::CardExhausted, true)],
                _ => vec![],
            },
        };
        moments.into_iter().filter_map(|(moment, players)| Self::of(moment, players)).collect()
    }
}

/// Whether it acts on every occasion of its moment. A card's own answers that card alone.
fn is_certain(holder: Holder, trigger: &Trigger) -> bool {
    let filtered = trigger.cards.is_some_and(|cards| !cards.is_open()) || trigger.status.is_some();
    holder != Holder::Card && !filtered && trigger.when.is_none() && !trigger.is_counted()
}

/// For each way from a beat to a beat, the place among all entries of one that has such a trigger.
type Links = BTreeMap<(Beat, Beat), usize>;

/// A mistake at each entry that takes part in one ring.
pub fn find(content: &Content) -> Mistakes {
    let (all, mut links) = (parts::of(content), Links::new());
    for (owner, script) in all.iter().enumerate().flat_map(|(at, parts)| parts.scripts.iter().map(move |one| (at, one)))
    {
        if let Cue::Trigger(holder, trigger) = script.cue
            && is_certain(holder, trigger)
        {
            for from in script.sides.iter().filter_map(|&side| Beat::of(trigger.on, side == Side::Player)) {
                links.extend(trigger.effects.iter().flat_map(|effect| from.next(effect)).map(|to| ((from, to), owner)));
            }
        }
    }
    let Some(ring) = links.keys().find_map(|&(start, _)| ring(&links, start)) else { return Mistakes::default() };
    let mut steps: Vec<String> =
        ring.iter().map(|&(beat, owner)| format!("{} on `{}`", all[owner].label(), ECHOES[beat.echo].1)).collect();
    steps.dedup();
    let cause = format!(
        "triggers feed each other for ever: {} sets off {}; give one of them a `when` or a `limit`{}",
        steps.join(" sets off "),
        if steps.len() == 1 { "itself" } else { "the first again" },
        if steps.len() == 1 && ECHOES[ring[0].0.echo].0 == Moment::Attacked { ", or add `flat = true`" } else { "" },
    );
    let mut mistakes: Vec<Mistake> = ring.iter().map(|&(_, owner)| all[owner].remark(content, &cause)).collect();
    mistakes.sort_by_key(Mistake::to_string);
    mistakes.dedup();
    Mistakes(mistakes)
}

/// The shortest way from `start` back to it.
fn ring(links: &Links, start: Beat) -> Option<Vec<(Beat, usize)>> {
    let (mut paths, mut seen) = (VecDeque::from([(start, Vec::new())]), Vec::new());
    while let Some((at, path)) = paths.pop_front() {
        for (&(_, to), &owner) in links.iter().filter(|((from, _), _)| *from == at) {
            let path = [path.as_slice(), &[(at, owner)]].concat();
            if to == start {
                return Some(path);
            } else if !seen.contains(&to) {
                seen.push(to);
                paths.push_back((to, path));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::content::testing::try_bench;

    #[test]
    fn a_ring_needs_every_step_to_be_certain_and_on_the_side_that_holds_the_next() {
        let status = "[[status]]\nkey = 'S'\ntitle = 'S'";
        let item = "[[item]]\nid = 'i'\nname = 'I'\nkind = 'keepsake'";
        for (owner, on, effect, refused) in [
            (status, "attacked", "do = 'damage', amount = 1", true),
            (item, "attacked", "do = 'damage', amount = 1", false),
            (status, "attacked", "do = 'damage', amount = 1, pierce = true", false),
            (item, "hurt", "do = 'lose_health', amount = 1", true),
            (item, "hurt", "do = 'if', when = { has = 'poison' }, then = [{ do = 'lose_health', amount = 1 }]", false),
            (item, "card_discarded", "do = 'discard', amount = 1, random = true", true),
            (status, "attacked", "do = 'damage', amount = 1, flat = true", false),
            (item, "block_gained", "do = 'block', amount = 1", true),
            (item, "block_gained', limit = 3, per = 'turn", "do = 'block', amount = 1", false),
            (item, "block_gained', when = { has = 'poison' }, per = 'turn", "do = 'block', amount = 1", false),
            (item, "status_gained", "do = 'apply', status = 'strength'", true),
            (item, "status_gained', status = 'poison", "do = 'apply', status = 'strength'", false),
            (item, "status_applied", "do = 'apply', status = 'poison'", true),
            (item, "status_applied", "do = 'apply', status = 'strength', to = 'self'", false),
            (item, "card_exhausted", "do = 'move', cards = { choose = 1 }, into = 'exhaust'", true),
            (item, "card_exhausted", "do = 'move', cards = { kind = 'junk' }, into = 'exhaust'", false),
        ] {
            let text = format!("{owner}\ntriggers = [{{ on = '{on}', effects = [{{ {effect} }}] }}]");
            let found = try_bench(&text).err().map(|mistakes| mistakes.to_string());
            assert_eq!(found.map(|cause| cause.contains("feed each other")), refused.then_some(true), "{text}");
        }
    }
}
