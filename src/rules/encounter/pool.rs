//! Draws cards, items and companions from the catalogue. Any pool may be empty.

use super::ledger::Good;
use crate::content::Rulebook;
use crate::content::campaign::ByRarity;
use crate::content::card::{Card, Rarity};
use crate::content::event::Lot;
use crate::content::item::{ItemDef, ItemKind};
use crate::rules::chance::{Chance, Stream};
use crate::rules::party::Party;

/// What is left to draw of one lot, so that nothing is drawn twice.
pub struct Pool {
    goods: Vec<(Good, Rarity)>,
    weights: ByRarity,
}

impl Pool {
    /// Keepsakes and companions that the party has are left out.
    pub fn new(content: &Rulebook, party: &Party, lot: Lot) -> Self {
        let items = |kind: ItemKind| Self::items(content, party, |item| item.kind == kind && !item.boss);
        let mut goods: Vec<(Good, Rarity)> = match lot {
            Lot::Card | Lot::RareCard => (content.cards.iter())
                .filter(|(_, card)| card.hero.is_none_or(|hero| hero == party.hero))
                .filter(|(_, card)| lot == Lot::Card || card.rarity == Rarity::Rare)
                .map(|(id, card)| (Good::Card(Card::plain(id)), card.rarity))
                .collect(),
            Lot::Keepsake => items(ItemKind::Keepsake),
            Lot::Draught => items(ItemKind::Draught),
            Lot::Curse => items(ItemKind::Curse),
            Lot::Companion => {
                party.strangers(content).into_iter().map(|id| (Good::Companion(id), Rarity::Common)).collect()
            }
        };
        goods.retain(|(_, rarity)| rarity.is_found());
        Self { goods, weights: content.tuning.rarity_weights }
    }

    /// The keepsakes that only a boss offers, each as likely as another.
    pub fn of_a_boss(content: &Rulebook, party: &Party) -> Self {
        let goods = Self::items(content, party, |item| item.boss && item.rarity.is_found());
        Self {
            goods: goods.into_iter().map(|(good, _)| (good, Rarity::Rare)).collect(),
            weights: content.tuning.rarity_weights,
        }
    }

    fn items(content: &Rulebook, party: &Party, fits: impl Fn(&ItemDef) -> bool) -> Vec<(Good, Rarity)> {
        let open = content.items.iter().filter(|(id, item)| {
            fits(item)
                && item.hero.is_none_or(|hero| hero == party.hero)
                && (item.kind != ItemKind::Keepsake || !party.items.contains(id))
        });
        open.map(|(id, item)| (Good::Item(id), item.rarity)).collect()
    }

    pub fn weighted(self, weights: ByRarity) -> Self {
        Self { weights, ..self }
    }

    pub fn without(mut self, unwanted: impl Fn(Good) -> bool) -> Self {
        self.goods.retain(|&(good, _)| !unwanted(good));
        self
    }

    /// Rolls a rarity among those that are left, and then one thing of it.
    pub fn draw(&mut self, stream: Stream, chance: &mut Chance) -> Option<(Good, Rarity)> {
        let left = |rarity: Rarity| self.goods.iter().any(|&(_, found)| found == rarity);
        let weights = Rarity::FOUND.map(|rarity| if left(rarity) { u32::from(self.weights.of(rarity)) } else { 0 });
        let rarity = chance.weighted(stream, weights.into_iter()).map(|index| Rarity::FOUND[index]);
        let fits = self.goods.iter().map(|&(_, found)| u32::from(rarity.is_none_or(|rarity| rarity == found)));
        chance.weighted(stream, fits).map(|index| self.goods.remove(index))
    }

    pub fn deal(mut self, count: usize, stream: Stream, chance: &mut Chance) -> Vec<(Good, Rarity)> {
        (0..count).map_while(|_| self.draw(stream, chance)).collect()
    }
}
