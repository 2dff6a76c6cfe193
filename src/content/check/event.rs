//! What events and gains have to keep to, above all that every party can leave.

use super::effect::placeless;
use super::{Verdict, companion, named, require};
use crate::content::Content;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::event::{Choice, EventDef, Gain, Outcome, Price};
use crate::content::gift::GiftDef;
use crate::content::mistake::did_you_mean;

/// Stages are found by name, one after another.
const MOST_STAGES: usize = 64;

pub(super) fn check(event: &EventDef) -> Verdict {
    require(event.stages.len() <= MOST_STAGES, "an event has at most 64 stages")?;
    for (index, stage) in event.stages.iter().enumerate() {
        require(event.stage_named(&stage.id) == Some(index), &format!("two stages have the id `{}`", stage.id))?;
        require((2..=4).contains(&stage.choices.len()), "each stage needs 2 to 4 choices")?;
        for choice in &stage.choices {
            require(!choice.outcomes.is_empty(), &format!("the choice \"{}\" needs an outcome", choice.label.written))?;
            let Price { card, item, .. } = choice.cost;
            require(card.is_none() || item.is_none(), "a choice can cost a `card` or an `item`, but not both")?;
            card.iter().try_for_each(placeless)?;
            choice.outcomes.iter().try_for_each(|one| outcome(event, one))?;
        }
        require(
            stage.choices.iter().any(|choice| always_leads_out(event, index, choice)),
            "each stage needs a way out: a choice that is always shown, \
             with no cost, need, fight, loss of health, item, companion or pick",
        )?;
    }
    Ok(())
}

pub(super) fn gift(gift: &GiftDef) -> Verdict {
    named(&gift.choice.label.written)?;
    require(!gift.choice.outcomes.is_empty(), "it needs an outcome")
}

pub(super) fn gain(content: &Content, gain: Gain) -> Verdict {
    if let Gain::Companion(unit) = gain { companion(content, unit) } else { Ok(()) }
}

fn outcome(event: &EventDef, outcome: &Outcome) -> Verdict {
    if let Some(fight) = &outcome.fight {
        let foes = if fight.board.is_some() { 0..=0 } else { 1..=MOST_ENEMIES };
        require(foes.contains(&fight.enemies.len()), "a `fight` has either 1 to 5 `enemies` or a `board`")?;
        require(outcome.next.is_none(), "a `fight` ends the event, so its outcome has no `next`")?;
    }
    let Some(next) = &outcome.next else { return Ok(()) };
    let known = event.stages.iter().map(|stage| stage.id.as_str());
    require(event.stage_named(next).is_some(), &format!("unknown stage `{next}`{}", did_you_mean(next, known)))
}

/// Whether a choice is open to any party at all, and ends the event or moves on to a later stage.
fn always_leads_out(event: &EventDef, stage: usize, choice: &Choice) -> bool {
    let harmless = |gain: &Gain| match gain {
        Gain::Health(amount) | Gain::MaxHealth(amount) => *amount >= 0,
        Gain::Gold(_) | Gain::Flame(_) | Gain::Card(_) | Gain::Mark(_) => true,
        Gain::Item(_) | Gain::Companion(_) | Gain::Random(_) | Gain::Pick(_) | Gain::LiftCurse => false,
    };
    choice.cost == Price::default()
        && [&choice.needs, &choice.shown_if, &choice.hidden_if].iter().all(|needs| needs.is_empty())
        && choice.outcomes.iter().all(|outcome| {
            outcome.fight.is_none()
                && outcome.gains.iter().all(harmless)
                && outcome.next.iter().all(|next| event.stage_named(next) > Some(stage))
        })
}
