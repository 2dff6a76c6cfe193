//! The costs, needs and gains of encounters in words.

use crate::content::Content;
use crate::content::card::CardKind;
use crate::content::event::{Gain, Lot, Need, Purpose};
use crate::content::item::ItemKind;
use crate::content::prose::Tone;

impl Content {
    pub fn gain_clause(&self, gain: Gain) -> String {
        let signed = |up: &str, amount: i16, noun: &str| {
            format!("{} {}{noun}", if amount < 0 { "lose" } else { up }, amount.unsigned_abs())
        };
        match gain {
            Gain::Health(amount) => signed("heal", amount, if amount < 0 { " health" } else { "" }),
            Gain::MaxHealth(amount) => signed("gain", amount, " maximum health"),
            Gain::Gold(amount) => signed("gain", amount, " gold"),
            Gain::Card(card) => format!("gain the card {}", self.card_name(card)),
            Gain::Item(item) if self.items[item].kind == ItemKind::Curse => format!("curse: {}", self.items[item].name),
            Gain::Item(item) => format!("gain {}", self.items[item].name),
            Gain::Companion(unit) => format!("{} joins you", self.units[unit].name),
            Gain::Random(Lot::Card) => "gain a random card".into(),
            Gain::Random(Lot::RareCard) => "gain a random rare card".into(),
            Gain::Random(Lot::Keepsake) => "gain a random keepsake".into(),
            Gain::Random(Lot::Draught) => "gain a random draught".into(),
            Gain::Random(Lot::Curse) => "gain a random curse".into(),
            Gain::Random(Lot::Companion) => "a companion joins you".into(),
            Gain::Pick(Purpose::Remove) => "remove a card".into(),
            Gain::Pick(Purpose::Upgrade) => "upgrade a card".into(),
            Gain::Pick(Purpose::Copy) => "copy a card".into(),
            Gain::LiftCurse => "lift your oldest curse".into(),
        }
    }

    /// Whether a gain is welcome.
    pub fn gain_tone(&self, gain: Gain) -> Tone {
        let unwelcome = match gain {
            Gain::Health(amount) | Gain::MaxHealth(amount) | Gain::Gold(amount) => amount < 0,
            Gain::Item(item) => self.items[item].kind == ItemKind::Curse,
            Gain::Card(card) => self.cards[card.id].kind == CardKind::Junk,
            Gain::Random(lot) => lot == Lot::Curse,
            Gain::Companion(_) | Gain::Pick(_) | Gain::LiftCurse => false,
        };
        if unwelcome { Tone::Loss } else { Tone::Gain }
    }

    /// What has to be there, as in "Needs …".
    pub fn need_noun(&self, need: Need) -> String {
        match need {
            Need::Gold(gold) => format!("{gold} gold"),
            Need::Item(item) => self.items[item].name.clone(),
            Need::Companion(unit) => self.units[unit].name.clone(),
            Need::AnyCompanion => "an unwounded companion".into(),
            Need::Curse => "a curse".into(),
        }
    }
}
