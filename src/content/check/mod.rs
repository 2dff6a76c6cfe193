//! Rules that well-formed content must also keep, so that a run can always go on.

mod caps;
mod effect;
mod entry;
mod event;
mod futile;
pub mod loops;
mod parts;
mod passive;
mod pictures;
mod reach;
mod scenario;
pub mod stalling;
#[cfg(test)]
mod tests;
mod untrue;
mod warning;

use std::collections::BTreeMap;

use crate::content::Content;
use crate::content::id::{Kind, StatusId, UnitId};
use parts::Parts;
use stalling::Ledger;

pub(super) struct Fault {
    pub entry: (Kind, usize),
    pub cause: String,
}

/// The most upgrades or triggers of one entry, whose places a save keeps in a byte.
const MOST_PARTS: usize = 200;

type Verdict = Result<(), String>;

fn require(holds: bool, cause: &str) -> Verdict {
    if holds { Ok(()) } else { Err(cause.to_owned()) }
}

fn named(name: &str) -> Verdict {
    require(!name.trim().is_empty(), "its name is empty")
}

fn applicable(content: &Content, status: StatusId) -> Verdict {
    let cause = format!("`{}` is only a keyword, and cannot be applied", content.name(status));
    require(!content.statuses[status].keyword_only, &cause)
}

fn companion(content: &Content, unit: UnitId) -> Verdict {
    let cause = format!("the unit `{}` has no [unit.companion] table, so it cannot join", content.name(unit));
    require(content.units[unit].companion.is_some(), &cause)
}

/// The first fault of each entry that has one.
pub(super) fn faults(content: &Content) -> Vec<Fault> {
    let all = parts::of(content);
    let ledger = Ledger::of(content, &all);
    let mut causes: BTreeMap<_, _> = entry::faults(content).into_iter().collect();
    for parts in &all {
        if let Err(cause) = inspect(content, &ledger, parts) {
            causes.entry(parts.entry).or_insert_with(|| parts.saying(cause));
        }
    }
    for (kind, present) in
        [(Kind::Hero, !content.heroes_in_play().is_empty()), (Kind::Act, content.acts.nth(0).is_some())]
    {
        if !present {
            causes.insert((kind, 0), format!("the game needs a [[{}]]", kind.word()));
        }
    }
    causes.into_iter().map(|(entry, cause)| Fault { entry, cause }).collect()
}

/// Checks the pieces that entries of every kind are made of.
fn inspect(content: &Content, ledger: &Ledger, parts: &Parts) -> Verdict {
    parts.statuses.iter().try_for_each(|status| applicable(content, status.key))?;
    parts.gains.iter().try_for_each(|&gain| event::gain(content, gain))?;
    passive::check(content, parts)?;
    effect::check(content, parts)?;
    ledger.check(parts)
}
