//! The prices, needs, gains and fights of encounters in words.

use super::prose::{Prose, Tone};
use super::span::Phrase;
use crate::content::Content;
use crate::content::card::CardKind;
use crate::content::event::{EventFight, Gain, Lot, Need, Price, Purpose};
use crate::content::item::ItemKind;

impl Content {
    /// A clause for each gain, with its tone. Gains that repeat are said once, with their number.
    pub fn gain_clauses(&self, gains: &[Gain]) -> impl Iterator<Item = (String, Tone)> {
        runs(gains).map(|run| (self.gain_clause(run).to_string(), self.gain_tone(run[0])))
    }

    /// Those clauses between commas, with no capital or full stop.
    pub fn gains_text(&self, gains: &[Gain]) -> Prose {
        let mut text = Prose::default();
        for run in runs(gains) {
            text.gap(", ").append(&Prose::from(self.gain_clause(run)).in_tone(self.gain_tone(run[0])));
        }
        text
    }

    /// As part of a sentence.
    pub(super) fn gains_joined(&self, gains: &[Gain]) -> Phrase {
        let mut clauses: Vec<Phrase> = runs(gains).map(|run| self.gain_clause(run)).collect();
        let last = clauses.pop().unwrap_or_default();
        let joined = self.join("join-and", vec![self.join("join-comma", clauses), last]);
        if joined.is_empty() { self.message("effect-nothing").say() } else { joined }
    }

    fn gain_clause(&self, run: &[Gain]) -> Phrase {
        let count = run.len() as i32;
        let signed = |id, amount: i16| {
            self.message(id).flag("loss", amount < 0).number("amount", i32::from(amount).abs().saturating_mul(count))
        };
        let message = match run[0] {
            Gain::Health(amount) => signed("gain-health", amount),
            Gain::MaxHealth(amount) => signed("gain-max-health", amount),
            Gain::Gold(amount) => signed("gain-gold", amount),
            Gain::Flame(amount) => signed("gain-flame", amount),
            Gain::Card(card) => self.message("gain-card").with("card", self.card_span(card)),
            Gain::Item(item) => {
                let item = &self.items[item];
                self.message("gain-item").key("kind", item_key(item.kind)).text("item", &item.name)
            }
            Gain::Companion(unit) => self.message("gain-companion").text("unit", &self.units[unit].name),
            Gain::Random(Lot::Card) => self.message("gain-random").key("lot", "card"),
            Gain::Random(Lot::RareCard) => self.message("gain-random").key("lot", "rare_card"),
            Gain::Random(Lot::Keepsake) => self.message("gain-random").key("lot", "keepsake"),
            Gain::Random(Lot::Draught) => self.message("gain-random").key("lot", "draught"),
            Gain::Random(Lot::Curse) => self.message("gain-random").key("lot", "curse"),
            Gain::Random(Lot::Companion) => self.message("gain-random-companion"),
            Gain::Pick(Purpose::Remove) => self.message("gain-remove"),
            Gain::Pick(Purpose::Upgrade) => self.message("gain-upgrade"),
            Gain::Pick(Purpose::Copy) => self.message("gain-copy"),
            Gain::Pick(Purpose::Transform) => self.message("gain-transform"),
            Gain::LiftCurse => self.message("gain-lift-curse"),
            Gain::Mark(_) => {
                let name = |gain: &Gain| {
                    if let Gain::Mark(mark) = *gain { Some(Phrase::words(&self.marks[mark].name)) } else { None }
                };
                self.message("gain-mark").with("mark", self.join("join-and", run.iter().filter_map(name).collect()))
            }
        };
        message.number("count", count).say()
    }

    /// Whether a gain is welcome.
    fn gain_tone(&self, gain: Gain) -> Tone {
        let unwelcome = match gain {
            Gain::Health(amount) | Gain::MaxHealth(amount) | Gain::Gold(amount) | Gain::Flame(amount) => amount < 0,
            Gain::Item(item) => self.items[item].kind == ItemKind::Curse,
            Gain::Card(card) => self.cards[card.id].kind == CardKind::Junk,
            Gain::Random(lot) => lot == Lot::Curse,
            Gain::Mark(_) => return Tone::Quiet,
            Gain::Companion(_) | Gain::Pick(_) | Gain::LiftCurse => false,
        };
        if unwelcome { Tone::Loss } else { Tone::Gain }
    }

    /// What has to be there, as in "Needs …".
    pub fn need_noun(&self, need: Need) -> String {
        let message = match need {
            Need::Gold(gold) => self.message("noun-gold").number("amount", gold.into()),
            Need::Flame(flame) => self.message("noun-flame").number("amount", flame.into()),
            Need::Level(level) => self.message("need-level").key("level", level.word()),
            Need::Item(item) => return self.items[item].name.clone(),
            Need::Companion(unit) => return self.units[unit].name.clone(),
            Need::AnyCompanion => self.message("need-any-companion"),
            Need::Curse => self.message("noun-item").key("kind", item_key(ItemKind::Curse)),
            Need::Hero(hero) => return self.heroes[hero].name.clone(),
            Need::Mark(mark) => self.message("need-mark").text("mark", &self.marks[mark].name),
        };
        message.say().to_string()
    }

    /// "Costs 5 health and a keepsake", as a loss. Empty if it is free.
    pub fn price_text(&self, price: &Price) -> Prose {
        let Price { health, max_health, gold, flame, card, item } = *price;
        let mut parts = Vec::new();
        for (id, amount) in [
            ("noun-health", health),
            ("noun-max-health", max_health),
            ("noun-gold", gold),
            ("noun-flame", flame.into()),
        ] {
            parts.extend((amount > 0).then(|| self.message(id).number("amount", amount.into()).say()));
        }
        parts.extend(
            card.map(|card| self.message("price-card").with("card", self.one(self.sort_of_card(&card, 1))).say()),
        );
        parts.extend(item.map(|kind| self.message("noun-item").key("kind", item_key(kind)).say()));
        if parts.is_empty() {
            return Prose::default();
        }
        Prose::from(self.message("price-whole").with("parts", self.join("join-and", parts)).say()).in_tone(Tone::Loss)
    }

    /// A clause to stand among an outcome's gains: the fight, and its prize.
    pub fn fight_text(&self, fight: &EventFight) -> Prose {
        let enemies = fight.enemies.chunk_by(|a, b| a == b).map(|same| {
            let name = &self.enemies[same[0]].name;
            let name = if same.len() == 1 { self.one_fighter(name) } else { Phrase::words(name) };
            self.message("fight-enemies").with("enemy", name).number("count", same.len() as i32).say()
        });
        let clause = match fight.board {
            Some(_) => self.message("fight-skirmish"),
            None => self.message("fight-battle").with("enemies", self.join("join-and", enemies.collect())),
        };
        let mut text = Prose::from(clause.say()).in_tone(Tone::Keyword);
        if !fight.prize.is_empty() {
            text.say(" ")
                .append(&self.message("fight-prize").with("gains", self.gains_joined(&fight.prize)).say().into());
        }
        text
    }
}

/// The gains that are said together: one that is repeated, or marks.
fn runs(gains: &[Gain]) -> impl Iterator<Item = &[Gain]> {
    gains.chunk_by(|a, b| a == b || matches!((a, b), (Gain::Mark(_), Gain::Mark(_))))
}

fn item_key(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Keepsake => "keepsake",
        ItemKind::Draught => "draught",
        ItemKind::Curse => "curse",
        ItemKind::Twist => "twist",
    }
}
