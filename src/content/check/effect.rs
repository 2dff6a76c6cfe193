//! What effects, and the measures and filters in them, have to keep to.

use rustc_hash::FxHashSet;

use super::parts::Parts;
use super::{Verdict, applicable, require};
use crate::content::Content;
use crate::content::effect::{Aim, Effect, Filter, Measure, Source, To, flatten};
use crate::content::id::Kind;
use crate::content::label::Period;

pub(super) fn check(content: &Content, parts: &Parts) -> Verdict {
    for script in &parts.scripts {
        flatten(script.effects).into_iter().try_for_each(|one| effect(content, one, script.aim))?;
    }
    counters(content, parts)
}

/// For a filter that is put to a card already at hand.
pub(super) fn placeless(filter: &Filter) -> Verdict {
    require(filter.from == Source::default(), "`from` means nothing here, where no card is selected or counted")
}

fn effect(content: &Content, effect: &Effect, aim: Aim) -> Verdict {
    match effect {
        Effect::Damage { to, pierce, flat, .. } => {
            let astray = to.follows_aim() && aim.is_friendly();
            require(!astray, "its damage has no enemy to land on; set `target` or `to`")?;
            require(!(*pierce && *flat), "damage is either `pierce` or `flat`, not both")
        }
        Effect::Push { to, .. } | Effect::Pull { to, .. } => {
            let astray = *to == To::Own || (*to == To::Target && aim.is_friendly());
            require(!astray, "its push or pull has no one to move; set `target` or `to`, or use `step`")
        }
        Effect::Gather { .. } | Effect::Spread { .. } => require(aim == Aim::Enemy, "it needs `target = \"enemy\"`"),
        Effect::Apply { status, turns, .. } => {
            let endless = *status == content.known.silence && turns.is_none();
            require(!endless, "Silence needs `turns`, or it would leave no free turn")?;
            applicable(content, *status)
        }
        Effect::Multiply { status, .. } => applicable(content, *status),
        Effect::ChangeCost { lasts, .. } => {
            require(*lasts != Period::Run, "a cost can be changed for the `turn` or the `fight`, but not the `run`")
        }
        Effect::Offer { among, cards, .. } => {
            require((1..=5).contains(among), "an `offer` is among 1 to 5 cards")?;
            placeless(cards)
        }
        Effect::Split { count, .. } => require((2..=5).contains(count), "a `split` has a `count` of 2 to 5"),
        Effect::Choose { ways } => {
            require((2..=4).contains(&ways.len()), "a `choose` has 2 to 4 ways")?;
            require(ways.iter().all(|way| !way.name.trim().is_empty()), "each way of a `choose` needs a name")
        }
        Effect::Block { .. }
        | Effect::Armour { .. }
        | Effect::Heal { .. }
        | Effect::LoseHealth { .. }
        | Effect::LoseBlock { .. }
        | Effect::Remove { .. }
        | Effect::Extend { .. }
        | Effect::Draw { .. }
        | Effect::Energy { .. }
        | Effect::Discard { .. }
        | Effect::Exhaust { .. }
        | Effect::Recall { .. }
        | Effect::Create { .. }
        | Effect::Move { .. }
        | Effect::Copy { .. }
        | Effect::Upgrade { .. }
        | Effect::Transform { .. }
        | Effect::Play { .. }
        | Effect::Count { .. }
        | Effect::Gold { .. }
        | Effect::MaxHealth { .. }
        | Effect::Summon { .. }
        | Effect::Deploy { .. }
        | Effect::Flee {}
        | Effect::Revive { .. }
        | Effect::Steal { .. }
        | Effect::GiveBack {}
        | Effect::Swap { .. }
        | Effect::Rouse { .. }
        | Effect::Step { .. }
        | Effect::Ground { .. }
        | Effect::Douse {}
        | Effect::Flame { .. }
        | Effect::Later { .. }
        | Effect::If { .. } => Ok(()),
    }
}

fn counters(content: &Content, parts: &Parts) -> Verdict {
    let mut named = FxHashSet::default();
    for measure in parts.measures() {
        if let Measure::Counter(counter) = measure {
            named.insert(counter);
        } else if let Measure::TargetCounter(counter) = measure {
            let cause = format!("a target has no `{}`; give that counter `on_fighter = true`", content.name(counter));
            require(content.counters[counter].on_fighter, &cause)?;
        }
    }
    for effect in parts.effects() {
        if let Effect::Count { counter, .. } = *effect {
            named.insert(counter);
        }
    }
    let defs = named.into_iter().map(|counter| &content.counters[counter]);
    let tallies = defs.filter(|def| def.lasts == Period::Run && !def.on_fighter).count();
    require(parts.entry.0 != Kind::Card || tallies <= 1, "a card can keep only one counter that lasts the run")
}
