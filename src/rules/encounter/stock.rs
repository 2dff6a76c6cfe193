//! What a shop lays out for a party.

use super::ledger::Good;
use super::pool::Pool;
use super::shop::{Offer, Shop, Ware};
use crate::content::Rulebook;
use crate::content::campaign::{MOST_OFFERS, ShopDef, Staple};
use crate::content::card::Card;
use crate::content::event::Lot;
use crate::content::id::ShopId;
use crate::rules::chance::{Chance, Stream};
use crate::rules::party::Party;

fn as_written(staple: &Staple) -> Offer {
    let ware = Ware::Good(Good::Card(Card::plain(staple.card)));
    Offer { picture: staple.picture.clone(), ..Offer::new(ware, staple.price, staple.stock) }
}

/// Those that are sold as written come first, and then at most one of the hero's starter cards, upgraded.
fn staples(content: &Rulebook, party: &Party, def: &ShopDef, chance: &mut Chance) -> Vec<Offer> {
    let (mut starters, mut plain): (Vec<_>, Vec<_>) = def.staples.iter().partition(|it| it.upgraded_price.is_some());
    let mut offers: Vec<Offer> =
        (0..def.staples_shown).map_while(|_| chance.take(Stream::Rewards, &mut plain)).map(as_written).collect();
    starters.retain(|staple| {
        let card = Card::plain(staple.card);
        offers.len() < def.staples_shown.into()
            && content.can_upgrade(card)
            && content.heroes[party.hero].deck.contains(&card)
    });
    if let Some(staple @ &Staple { card, upgraded_price: Some(price), .. }) =
        chance.take(Stream::Rewards, &mut starters)
    {
        let ware = Ware::Good(Good::Card(Card::plain(card).upgrade()));
        offers.push(Offer { picture: staple.picture.clone(), ..Offer::new(ware, price, 1) });
    }
    offers
}

impl Shop {
    /// Every staple that there is room for, plain, and then as much of the usual stock as fits.
    pub fn of_staples(content: &Rulebook, party: &Party, id: ShopId, chance: &mut Chance) -> Self {
        let usual = Self::stocked(content, party, id, chance).offers.into_iter();
        let (goods, services): (Vec<_>, Vec<_>) = usual.partition(|offer| matches!(offer.ware, Ware::Good(_)));
        let others = goods.into_iter().filter(|offer| !matches!(offer.ware, Ware::Good(Good::Card(_))));
        let laid = content.shops[id].staples.iter().map(as_written).chain(others).take(MOST_OFFERS - 1);
        Self::with(id, laid.chain(services).collect())
    }

    pub fn stocked(content: &Rulebook, party: &Party, id: ShopId, chance: &mut Chance) -> Self {
        let def = &content.shops[id];
        let mut offers = staples(content, party, def, chance);
        let (laid, companions) = (offers.len(), chance.percent(Stream::Rewards, def.companion_chance));
        // Room that starter cards have left goes to more cards.
        let has_starters = def.staples.iter().any(|staple| staple.upgraded_price.is_some());
        let cards = usize::from(def.cards) + if has_starters { usize::from(def.staples_shown) - laid } else { 0 };
        let mut lay = |offers: &mut Vec<Offer>, pool: Pool, count: usize| {
            let pool = pool.without(|good| offers.iter().any(|offer| offer.ware == Ware::Good(good)));
            for (good, _) in pool.deal(count, Stream::Rewards, chance) {
                offers.push(Offer::new(Ware::Good(good), Self::usual_price(content, id, good), 1));
            }
        };
        let is_shared = |good| matches!(good, Good::Card(card) if content.cards[card.id].hero.is_none());
        lay(&mut offers, Pool::new(content, party, Lot::Card).without(is_shared), cards.min(def.own_cards.into()));
        for (lot, count) in [
            (Lot::Card, laid + cards - offers.len()),
            (Lot::Keepsake, def.keepsakes.into()),
            (Lot::Companion, companions.into()),
            (Lot::Draught, def.draughts.into()),
        ] {
            lay(&mut offers, Pool::new(content, party, lot), count);
        }
        offers.truncate(MOST_OFFERS - 1);
        if def.sale_percent > 0 && offers.len() > laid {
            let place = laid + chance.uniform(Stream::Rewards, offers.len() - laid);
            let offer = &mut offers[place];
            offer.usual_price = Some(offer.marked_price);
            offer.marked_price = offer.marked_price * (100 - i32::from(def.sale_percent)) / 100;
        }
        let removal = def.removal_price.saturating_add(def.removal_rise.saturating_mul(party.removals));
        offers.push(Offer::new(Ware::Removal, removal, 1));
        offers.extend((content.tuning.oil_flame > 0).then(|| Offer::new(Ware::Oil, def.oil_price, 1)));
        Self::with(id, offers)
    }
}
