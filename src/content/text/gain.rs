//! The costs, needs and gains of encounters in words.

use crate::content::Content;
use crate::content::card::CardKind;
use crate::content::event::{Gain, Lot, Need, Purpose};
use crate::content::item::ItemKind;
use crate::content::prose::{Tone, counted};

impl Content {
    /// A clause for each gain, with its tone. Gains that repeat are said once, with their number.
    pub fn gain_clauses(&self, gains: &[Gain]) -> impl Iterator<Item = (String, Tone)> {
        let runs = gains.chunk_by(|a, b| a == b);
        runs.map(|same| (self.gain_clause(same[0], same.len() as i64), self.gain_tone(same[0])))
    }

    fn gain_clause(&self, gain: Gain, count: i64) -> String {
        let signed = |up: &str, amount: i16, noun: &str| {
            format!("{} {}{noun}", if amount < 0 { "lose" } else { up }, i64::from(amount).abs() * count)
        };
        let some = |noun: &str| if count == 1 { format!("a {noun}") } else { counted(count, noun) };
        let copies = if count == 1 { String::new() } else { format!(" × {count}") };
        match gain {
            Gain::Health(amount) => signed("heal", amount, if amount < 0 { " health" } else { "" }),
            Gain::MaxHealth(amount) => signed("gain", amount, " maximum health"),
            Gain::Gold(amount) => signed("gain", amount, " gold"),
            Gain::Card(card) => format!("gain the card {}{copies}", self.card_name(card)),
            Gain::Item(item) if self.items[item].kind == ItemKind::Curse => {
                format!("curse: {}{copies}", self.items[item].name)
            }
            Gain::Item(item) => format!("gain {}{copies}", self.items[item].name),
            Gain::Companion(unit) => format!("{} joins you", self.units[unit].name),
            Gain::Random(Lot::Card) => format!("gain {}", some("random card")),
            Gain::Random(Lot::RareCard) => format!("gain {}", some("random rare card")),
            Gain::Random(Lot::Keepsake) => format!("gain {}", some("random keepsake")),
            Gain::Random(Lot::Draught) => format!("gain {}", some("random draught")),
            Gain::Random(Lot::Curse) => format!("gain {}", some("random curse")),
            Gain::Random(Lot::Companion) => {
                format!("{} join{} you", some("companion"), if count == 1 { "s" } else { "" })
            }
            Gain::Pick(Purpose::Remove) => format!("remove {}", some("card")),
            Gain::Pick(Purpose::Upgrade) => format!("upgrade {}", some("card")),
            Gain::Pick(Purpose::Copy) => format!("copy {}", some("card")),
            Gain::LiftCurse if count == 1 => "lift your oldest curse".into(),
            Gain::LiftCurse => format!("lift your {count} oldest curses"),
        }
    }

    /// Whether a gain is welcome.
    fn gain_tone(&self, gain: Gain) -> Tone {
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
