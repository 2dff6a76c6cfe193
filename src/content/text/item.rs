//! An item's rules: in fights, and on the journey between them.

use std::num::NonZeroU8;

use super::passive::Holder;
use super::prose::Prose;
use super::span::Phrase;
use super::writer::{Voice, Writer};
use crate::content::Content;
use crate::content::effect::Passive;
use crate::content::id::ItemId;
use crate::content::item::ItemKind;
use crate::content::journey::{JourneyTrigger, Milestone};

impl Content {
    pub fn item_text(&self, item: ItemId) -> Prose {
        Phrase::sentences(self.item_clauses(item)).into()
    }

    /// The passive of an item or a companion.
    pub fn passive_text(&self, passive: Passive) -> Prose {
        Phrase::sentences(Writer::of_passive(self, Voice::Player).passive(passive, Holder::Other)).into()
    }

    pub(super) fn item_clauses(&self, item: ItemId) -> Vec<Phrase> {
        let item = &self.items[item];
        let mut clauses = Writer::of_passive(self, Voice::Player).passive(item.passive(), Holder::Other);
        clauses.extend(Writer::new(self, Voice::Player, item.target).clauses(&item.effects));
        let arrival = if item.kind == ItemKind::Twist { "item-on-setting-out" } else { "item-on-pickup" };
        for (id, gains) in [(arrival, &item.on_pickup), ("item-after-fight", &item.after_fight)] {
            if !gains.is_empty() {
                clauses.push(self.message(id).with("gains", self.gains_joined(gains)).say());
            }
        }
        clauses.extend(item.journey.iter().map(|trigger| self.journey_clause(trigger)));
        if let Some(camp) = &item.camp {
            let choice = self.message("item-camp").text("label", camp.label.shown()).number("limit", limit(camp.limit));
            clauses.push(choice.key("period", "run").with("gains", self.gains_joined(&camp.gains)).say());
        }
        clauses
    }

    fn journey_clause(&self, trigger: &JourneyTrigger) -> Phrase {
        let of_card =
            |id| self.message(id).with("card", self.one(self.sort_of_card(&trigger.cards.unwrap_or_default(), 1)));
        let occasion = match trigger.on {
            Milestone::Travel => self.message("milestone-travel"),
            Milestone::Enter(node) => self.message("milestone-enter").key("node", node.word()),
            Milestone::Rest => self.message("milestone-rest"),
            Milestone::Purchase => self.message("milestone-purchase"),
            Milestone::CardGained => of_card("milestone-card-gained"),
            Milestone::CardRemoved => of_card("milestone-card-removed"),
            Milestone::CardUpgraded => of_card("milestone-card-upgraded"),
            Milestone::NewAct => self.message("milestone-new-act"),
            Milestone::RewardBurnt => self.message("milestone-reward-burnt"),
        };
        (self.message("item-journey").with("occasion", occasion.say()).with("gains", self.gains_joined(&trigger.gains)))
            .number("limit", limit(trigger.limit))
            .key("period", "run")
            .say()
    }
}

/// As the message `limit` takes it.
fn limit(most: Option<NonZeroU8>) -> i32 {
    most.map_or(0, |most| most.get().into())
}
