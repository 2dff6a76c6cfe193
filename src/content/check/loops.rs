//! Finds triggers that are certain to set each other off. Rings that an `if` or Block could break are left to the rules.

use std::collections::{BTreeMap, VecDeque};

use crate::content::Content;
use crate::content::effect::{Effect, Moment, To, Trigger};
use crate::content::id::{Id, ItemId, StatusId, UnitId};
use crate::content::mistake::{Mistake, Mistakes};

/// The moments that an effect can bring about again and again. Nobody dies twice.
const ECHOES: [(Moment, &str); 4] = [
    (Moment::Attacked, "attacked"),
    (Moment::Hurt, "hurt"),
    (Moment::CardDiscarded, "card_discarded"),
    (Moment::CardExhausted, "card_exhausted"),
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
    fn next(self, effect: &Effect) -> Option<Self> {
        let side = |to: To| match to {
            To::Target if ECHOES[self.echo].0 == Moment::Attacked => !self.players,
            To::Target | To::Own | To::Allies => self.players,
            To::AllEnemies | To::RandomEnemy => !self.players,
        };
        match *effect {
            Effect::Damage { pierce: false, to, .. } => Self::of(Moment::Attacked, side(to)),
            Effect::Damage { to, .. } | Effect::LoseHealth { to, .. } => Self::of(Moment::Hurt, side(to)),
            Effect::Discard { .. } => Self::of(Moment::CardDiscarded, true),
            Effect::Exhaust { .. } => Self::of(Moment::CardExhausted, true),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Owner {
    Status(StatusId),
    Item(ItemId),
    Companion(UnitId),
}

impl Owner {
    fn name(self, content: &Content) -> String {
        fn spell<I: Id>(content: &Content, id: I) -> String {
            format!("{} `{}`", I::KIND.word(), content.name(id))
        }
        match self {
            Self::Status(id) => spell(content, id),
            Self::Item(id) => spell(content, id),
            Self::Companion(id) => spell(content, id),
        }
    }

    fn remark(self, content: &Content, cause: &str) -> Mistake {
        match self {
            Self::Status(id) => content.remark(id, cause),
            Self::Item(id) => content.remark(id, cause),
            Self::Companion(id) => content.remark(id, cause),
        }
    }
}

/// One trigger for each way from a beat to a beat.
type Links = BTreeMap<(Beat, Beat), Owner>;

/// A mistake at each entry that takes part in one ring.
pub fn find(content: &Content) -> Mistakes {
    let mut links = Links::new();
    let mut add = |owner: Owner, triggers: &[Trigger], players: bool| {
        for trigger in triggers {
            let Some(from) = Beat::of(trigger.on, players) else { continue };
            links.extend(trigger.effects.iter().filter_map(|effect| Some(((from, from.next(effect)?), owner))));
        }
    };
    for (id, status) in content.statuses.iter() {
        // Either side may hold a status.
        [true, false].into_iter().for_each(|players| add(Owner::Status(id), &status.triggers, players));
    }
    content.items.iter().for_each(|(id, item)| add(Owner::Item(id), &item.triggers, true));
    for (id, unit) in content.units.iter() {
        unit.companion.iter().for_each(|companion| add(Owner::Companion(id), &companion.triggers, true));
    }
    let Some(ring) = links.keys().find_map(|&(start, _)| ring(&links, start)) else { return Mistakes::default() };
    let mut steps: Vec<String> =
        ring.iter().map(|(beat, owner)| format!("{} on `{}`", owner.name(content), ECHOES[beat.echo].1)).collect();
    steps.dedup();
    let cause = format!(
        "triggers feed each other for ever: {} sets off {}; put one of the effects inside an `if`{}",
        steps.join(" sets off "),
        if steps.len() == 1 { "itself" } else { "the first again" },
        if steps.len() == 1 && ECHOES[ring[0].0.echo].0 == Moment::Attacked { ", or add `pierce = true`" } else { "" },
    );
    let mut mistakes: Vec<Mistake> = ring.iter().map(|(_, owner)| owner.remark(content, &cause)).collect();
    mistakes.sort_by_key(Mistake::to_string);
    mistakes.dedup();
    Mistakes(mistakes)
}

/// The shortest way from `start` back to it.
fn ring(links: &Links, start: Beat) -> Option<Vec<(Beat, Owner)>> {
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
        ] {
            let text = format!("{owner}\ntriggers = [{{ on = '{on}', effects = [{{ {effect} }}] }}]");
            let found = try_bench(&text).err().map(|mistakes| mistakes.to_string());
            assert_eq!(found.map(|cause| cause.contains("feed each other")), refused.then_some(true), "{text}");
        }
    }
}
