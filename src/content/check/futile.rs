//! Effects that load and play, but cannot do what their author will expect.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::parts::{Cue, Holder, Parts, Script};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::effect::{Effect, Measure, Payday, flatten};
use crate::content::event::Gain;
use crate::content::id::{CounterId, Kind, StatusId};
use crate::content::mistake::Mistake;
use crate::content::scenario::Side;

const SUMMONS: &str = "its summons cannot join its user: an [[enemy]] fights only against the player, \
                       and only in a card battle, so on a board nothing arrives; `deploy` a unit instead";

const NOT_THE_HERO: &str = "part of its passive is about cards, energy or the lantern, which only the hero has";

/// A warning for each, at the entry that holds the effect.
pub(super) fn find(content: &Content, all: &[Parts]) -> Vec<Mistake> {
    let mut found = Vec::new();
    for parts in all {
        let mut causes = BTreeSet::new();
        // Whoever is given a status decides what it can do, so it is judged where it is given.
        if !matches!(parts.entry.0, Kind::Status | Kind::Enemy | Kind::Difficulty) {
            causes.extend(parts.statuses.iter().filter_map(|status| held(content, status.key)));
            for script in &parts.scripts {
                causes.extend(flatten(script.effects).into_iter().flat_map(|one| effect(content, script, one)));
            }
        }
        causes.extend(parts.effects().filter_map(|one| wherever(content, one)));
        causes.extend(parts.passives.iter().filter_map(|&(holder, passive)| {
            let is_anothers = matches!(holder, Holder::Enemy | Holder::Unit) && parts.sides == [Side::Enemy];
            (is_anothers && passive.is_the_heros()).then(|| NOT_THE_HERO.to_owned())
        }));
        causes.extend(uncounted(content, parts));
        found.extend(causes.into_iter().map(|cause| parts.remark(content, cause)));
    }
    let counted: FxHashSet<CounterId> = all.iter().flat_map(counted).collect();
    for (id, _) in content.counters.iter().filter(|(id, _)| !counted.contains(id)) {
        found.push(content.remark(id, "nothing counts it; add an effect with `do = \"count\"`"));
    }
    let gains = all.iter().flat_map(|parts| &parts.gains);
    let set: FxHashSet<_> =
        gains.filter_map(|gain| if let Gain::Mark(mark) = *gain { Some(mark) } else { None }).collect();
    for (id, _) in content.marks.iter().filter(|(id, _)| !set.contains(id)) {
        found.push(content.remark(id, "nothing sets it; give it as a gain"));
    }
    found
}

/// An effect that the player's side uses, or anyone on a board.
fn effect(content: &Content, script: &Script, effect: &Effect) -> Vec<String> {
    let players = script.sides == [Side::Player];
    let heros = match script.cue {
        Cue::PlayedOnce | Cue::Played | Cue::Held | Cue::Drunk => true,
        Cue::Trigger(holder, _) => matches!(holder, Holder::Card | Holder::Item | Holder::Companion),
        Cue::Move | Cue::Hit | Cue::Ability { .. } => false,
    };
    match *effect {
        Effect::Summon { .. } => vec![SUMMONS.into()],
        Effect::Flee {} | Effect::Split { .. } if heros => vec!["`flee` and `split` do nothing to the hero".into()],
        Effect::Steal { .. } | Effect::GiveBack {} if players => {
            vec!["`steal` and `give_back` do nothing on the player's side".into()]
        }
        Effect::Apply { status, turns, to, .. } if to.is_friendly(script.aim) => {
            held(content, status).into_iter().chain(turns.and_then(|_| timed(content, status))).collect()
        }
        _ => Vec::new(),
    }
}

/// An effect that does nothing, whoever uses it.
fn wherever(content: &Content, effect: &Effect) -> Option<String> {
    match effect {
        Effect::ChangeCost { set: None, by: 0, .. } => Some("its `change_cost` has neither `set` nor `by`".into()),
        Effect::Offer { cards, .. } => {
            let mut pool = content.cards.iter().filter(|(_, card)| card.rarity.is_found() && !card.lasting);
            let fits =
                |id| content.fits(Card { level: u8::from(cards.upgraded == Some(true)), ..Card::plain(id) }, cards);
            (!pool.any(|(id, _)| fits(id))).then(|| "no card that can be found fits its `offer`".into())
        }
        Effect::Push { amount, .. } | Effect::Pull { amount, .. } | Effect::Step { amount, .. }
            if amount.base <= 0 && amount.scaling.is_none() =>
        {
            Some("its `push`, `pull` or `step` moves no one; give it an `amount` of at least 1".into())
        }
        _ => None,
    }
}

/// A status that is given to the player's side, or to a unit on a board.
fn held(content: &Content, status: StatusId) -> Option<String> {
    let mut effects = content.statuses[status].passive().effects();
    effects.any(|effect| matches!(effect, Effect::Summon { .. })).then(|| SUMMONS.into())
}

/// One count of turns cannot serve both a part that works now and a part that waits for the next turn.
fn timed(content: &Content, status: StatusId) -> Option<String> {
    let passive = content.statuses[status].passive();
    (passive.payday().is_none() && passive.paydays().flatten().any(|payday| payday != Payday::TurnEnd)).then(|| {
        format!(
            "the turns of `{}` count this one, so what it does as a turn starts comes once less than stated; \
             make that part a status of its own",
            content.name(status)
        )
    })
}

fn counted(parts: &Parts) -> Vec<CounterId> {
    let counter = |effect: &Effect| if let Effect::Count { counter, .. } = *effect { Some(counter) } else { None };
    parts.effects().filter_map(counter).collect()
}

/// A counter that is not kept on fighters can be moved only by the entry that reads it.
fn uncounted(content: &Content, parts: &Parts) -> Vec<String> {
    let own = counted(parts);
    let read = |measure| if let Measure::Counter(counter) = measure { Some(counter) } else { None };
    let cause = |counter| {
        let name = content.name(counter);
        format!("it reads its own `{name}` and never counts it; to share a counter, give it `on_fighter = true`")
    };
    let read = parts.measures().into_iter().filter_map(read);
    read.filter(|counter| !content.counters[*counter].on_fighter && !own.contains(counter)).map(cause).collect()
}
