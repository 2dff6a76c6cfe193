//! Counts how much of the content asks something of the player, for `check --census` and the tests of shipped content.

use std::collections::BTreeMap;

use super::Content;
use super::card::{Card, CardDef};
use super::effect::{Condition, Effect, Measure, Moment, Passive, Stat, To, any_effect};
use super::event::{Choice, EventDef, Gain, Need, Purpose};
use super::id::{CardId, MarkId, UnitId};
use super::item::ItemDef;

/// How far a card is followed through the statuses and cards that it gives.
const DEPTH: u8 = 2;

fn is_of_the_world(measure: Measure) -> bool {
    matches!(
        measure,
        Measure::Flame
            | Measure::MissingFlame
            | Measure::LitEnemies
            | Measure::Ground(_)
            | Measure::Companions
            | Measure::Distance
            | Measure::AlliesBeside
            | Measure::EnemiesBeside
            | Measure::BesideTarget
    )
}

fn asks_of_the_world(condition: &Condition) -> bool {
    condition.leaves().into_iter().any(|leaf| match *leaf {
        Condition::AtLeast { of, .. } | Condition::AtMost { of, .. } => is_of_the_world(of),
        Condition::Ground(_) | Condition::TargetGround(_) | Condition::Lit | Condition::TargetLit => true,
        Condition::Level(_) | Condition::Flared | Condition::Collided => true,
        _ => false,
    })
}

impl Content {
    /// Whether a card uses space, light, Flame or the company.
    pub fn uses_the_world(&self, card: &CardDef) -> bool {
        card.plain.needs.iter().any(asks_of_the_world) || self.reaches_the_world(&card.plain.effects, DEPTH)
    }

    fn reaches_the_world(&self, effects: &[Effect], depth: u8) -> bool {
        any_effect(effects, &|effect| match *effect {
            _ if effect.uses_space() || effect.to() == Some(To::Allies) || effect.measures().any(is_of_the_world) => {
                true
            }
            Effect::Flame { .. } | Effect::Douse {} | Effect::Swap { .. } | Effect::Deploy { .. } => true,
            Effect::If { ref when, .. } => asks_of_the_world(when),
            Effect::Apply { status, .. } => {
                depth > 0 && self.minds_the_world(self.statuses[status].passive(), depth - 1)
            }
            Effect::Create { card, .. } => depth > 0 && self.reaches_the_world(&self.face(card).effects, depth - 1),
            _ => false,
        })
    }

    fn minds_the_world(&self, passive: Passive, depth: u8) -> bool {
        let triggers = passive.triggers.iter().any(|trigger| {
            matches!(trigger.on, Moment::Collision | Moment::Shoved | Moment::Flare | Moment::FlameSpent)
                || trigger.when.iter().any(asks_of_the_world)
                || self.reaches_the_world(&trigger.effects, depth)
        });
        triggers
            || passive.modifiers.iter().any(|modifier| {
                matches!(modifier.of, Stat::Radius | Stat::FlareCost | Stat::CollisionDamage)
                    || modifier.when.iter().any(asks_of_the_world)
            })
    }

    /// Sets of cards whose rules read the same once the numbers are taken out.
    pub fn lookalikes(&self) -> Vec<Vec<CardId>> {
        let mut alike: BTreeMap<String, Vec<CardId>> = BTreeMap::new();
        for (id, _) in self.cards.iter() {
            let text = self.card_text(Card::plain(id), None).to_string().replace("twice", "times");
            // Plurals go with the numbers.
            alike.entry(text.chars().filter(|&c| c.is_alphabetic() && c != 's').collect()).or_default().push(id);
        }
        alike.into_values().filter(|cards| cards.len() > 1).collect()
    }

    /// Whether an event begins a story: it needs no mark, and sets one that an event of a later act needs.
    pub fn begins_a_story(&self, event: &EventDef) -> bool {
        let is_awaited = |mark: MarkId| {
            self.events.iter().any(|(_, sequel)| {
                sequel.needs.contains(&Need::Mark(mark)) && sequel.acts.iter().min() > event.acts.iter().max()
            })
        };
        !event.acts.is_empty()
            && !event.needs.iter().any(|need| matches!(need, Need::Mark(_)))
            && event.choices().flat_map(Choice::gains).any(|gain| matches!(*gain, Gain::Mark(mark) if is_awaited(mark)))
    }

    /// Whether a companion has a line for the camp, and an event that needs it.
    pub fn has_a_part(&self, unit: UnitId) -> bool {
        self.units[unit].companion.as_ref().is_some_and(|def| def.line.is_some())
            && self.events.iter().any(|(_, event)| event.needs.contains(&Need::Companion(unit)))
    }
}

impl ItemDef {
    /// Whether it gives the same whatever the player does.
    pub fn is_a_plain_bonus(&self) -> bool {
        let depends = |effect: &Effect| matches!(effect, Effect::If { .. }) || effect.measures().next().is_some();
        (self.rules.is_empty() && self.journey.is_empty() && self.camp.is_none())
            && self.modifiers.iter().all(|modifier| modifier.when.is_none() && modifier.cards.is_none())
            && self.triggers.iter().all(|trigger| {
                matches!(trigger.on, Moment::CombatStart | Moment::CombatEnd | Moment::TurnStart | Moment::TurnEnd)
                    && trigger.when.is_none()
                    && !any_effect(&trigger.effects, &depends)
            })
    }
}

impl EventDef {
    /// Whether it starts a fight, transforms, takes a card or an item as a price, shows or hides a choice, or marks the run.
    pub fn is_involved(&self) -> bool {
        self.choices().any(|choice| {
            (choice.cost.card.is_some() || choice.cost.item.is_some())
                || !(choice.shown_if.is_empty() && choice.hidden_if.is_empty())
                || choice.outcomes.iter().any(|outcome| outcome.fight.is_some())
                || choice.gains().any(|gain| matches!(gain, Gain::Mark(_) | Gain::Pick(Purpose::Transform)))
        })
    }
}
