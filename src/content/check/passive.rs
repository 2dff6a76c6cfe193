//! What triggers, modifiers and switched rules have to keep to.

use super::effect::placeless;
use super::parts::{Holder, Parts};
use super::{MOST_PARTS, Verdict, require};
use crate::content::Content;
use crate::content::effect::{Modifier, Moment, Rule, Stat, Trigger};
use crate::content::id::{Id, StatusId};
use crate::content::label::Period;
use crate::content::status::Stacking;

pub(super) fn check(content: &Content, parts: &Parts) -> Verdict {
    for &(holder, passive) in &parts.passives {
        // Released mods may give these three any number, and only a trigger that counts is saved by its place.
        let unlimited = matches!(holder, Holder::Status | Holder::Item | Holder::Companion)
            && !passive.triggers.iter().any(Trigger::is_counted);
        require(unlimited || passive.triggers.len() <= MOST_PARTS, "it has more than 200 triggers")?;
        passive.triggers.iter().try_for_each(|one| trigger(holder, one))?;
        passive.modifiers.iter().try_for_each(modifier)?;
        let has_source =
            holder == Holder::Status && content.statuses[StatusId::at(parts.entry.1)].stacking == Stacking::PerSource;
        passive.rules.iter().try_for_each(|one| rule(one, has_source))?;
    }
    Ok(())
}

fn trigger(holder: Holder, trigger: &Trigger) -> Verdict {
    let Trigger { on, cards, status, per, .. } = trigger;
    if let Some(cards) = cards {
        let cause = "a trigger's `cards` needs a moment at which a card is played, drawn, discarded or exhausted";
        require(on.is_of_a_play() || on.befalls_a_card(), cause)?;
        placeless(cards)?;
    }
    require(status.is_none() || on.is_of_a_status(), "a trigger's `status` needs `status_gained` or `status_applied`")?;
    let is_underfoot = matches!(holder, Holder::Terrain | Holder::Ground);
    require(is_underfoot || *on != Moment::PushedInto, "only terrain and ground answer `pushed_into`")?;
    if holder == Holder::Card {
        require(on.befalls_a_card(), "a card's triggers answer `card_drawn`, `card_discarded` or `card_exhausted`")?;
        require(*per != Period::Run, "a card's trigger counts for the `turn` or the `fight`, but not the `run`")?;
    }
    Ok(())
}

fn modifier(modifier: &Modifier) -> Verdict {
    if let Some(cards) = &modifier.cards {
        require(
            matches!(modifier.of, Stat::Cost | Stat::DamageDealt | Stat::BlockGained | Stat::ArmourGained),
            "a modifier's `cards` goes with `cost`, `damage_dealt`, `block_gained` or `armour_gained`",
        )?;
        placeless(cards)?;
    }
    require(
        modifier.when.is_none() || modifier.of != Stat::Radius,
        "`radius` takes no `when`, since conditions are judged by the light; have a trigger apply a timed status",
    )?;
    require(
        modifier.when.is_none() || !modifier.of.is_of_the_journey(),
        "`prices`, `cards_offered` and `draught_slots` are read between fights, where `when` has nothing to ask",
    )
}

fn rule(rule: &Rule, has_source: bool) -> Verdict {
    match rule {
        Rule::PlayTwice(cards) | Rule::Exhausts(cards) | Rule::PlayUnplayable(cards) => placeless(cards),
        Rule::Guarded => require(has_source, "`guarded` belongs on a status with `stacking = \"per_source\"`"),
        Rule::KeepBlock
        | Rule::KeepHand
        | Rule::KeepEnergy
        | Rule::NoDraw
        | Rule::NoBlock
        | Rule::Immune(_)
        | Rule::MostCards(_)
        | Rule::NoRest
        | Rule::NoUpgrade
        | Rule::NoGold
        | Rule::PassesFoes
        | Rule::MovesAgain
        | Rule::StrikesFirst
        | Rule::StrikesTwice
        | Rule::Heavy
        | Rule::IgnoresDark
        | Rule::Uncountered => Ok(()),
    }
}
