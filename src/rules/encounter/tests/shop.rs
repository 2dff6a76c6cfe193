//! The shop's offers, states, receipts and prices.

use super::{gained, leave, party, purchase, refused, shop};
use crate::content::event::Purpose;
use crate::rules::chance::{Chance, Streams};
use crate::rules::encounter::{Change, Good, OfferState, Purchase, Shop, Ware};
use crate::rules::refusal::Refusal;
use crate::rules::run::{Command, Ending};
use crate::rules::testing::Trial;

const FULL_BELT: &str = "items = ['tonic', 'tonic', 'tonic']";

fn selling(offer: &str, player: &str) -> Trial {
    Trial::new("", &format!("scene = 'shop'\noffers = [{{ {offer} }}]\n[player]\n{player}"))
}

fn buying(trial: &Trial, purchase: Purchase) -> Command {
    Command::Buy(trial.run().ticket(), purchase)
}

fn state(trial: &Trial, offer: usize) -> OfferState {
    shop(trial).state(&trial.content, party(trial), offer)
}

fn removal_of(trial: &Trial) -> usize {
    shop(trial).offers.iter().position(|offer| offer.ware == Ware::Removal).unwrap()
}

#[test]
fn an_offer_is_in_the_first_state_that_holds_and_only_an_available_one_sells() {
    let short = Refusal::Gold { needs: 51, has: 50 };
    for (offer, player, word, refusal) in [
        ("card = 'nothing', price = 51, stock = 0", "", "unavailable", Refusal::Undefined),
        ("item = 'nothing', price = 1", "", "unavailable", Refusal::Undefined),
        ("item = 'tonic', price = 51, stock = 0", FULL_BELT, "unavailable", Refusal::SlotsFull),
        ("card = 'strike', price = 51, stock = 0", "", "sold", Refusal::SoldOut),
        ("card = 'strike', price = 51", "", "unaffordable", short),
    ] {
        let mut trial = selling(offer, player);
        let command = buying(&trial, purchase(0));
        assert_eq!((state(&trial, 0).word(), refused(&mut trial, command)), (word, refusal), "{offer}");
    }
    let mut trial = selling("card = 'strike', price = 50", "");
    assert_eq!(state(&trial, 0), OfferState::Available);
    trial.apply(buying(&trial, purchase(0))).unwrap();
    assert_eq!((party(&trial).gold, state(&trial, 0)), (0, OfferState::Sold));
}

#[test]
fn a_purchase_changes_gold_stock_and_deck_together_and_leaves_a_receipt() {
    let mut trial = selling("card = 'ram', price = 15, stock = 2", "deck = ['strike']");
    trial.apply(buying(&trial, purchase(0))).unwrap();
    assert_eq!((party(&trial).gold, shop(&trial).offers[0].stock), (35, 1));
    assert_eq!(party(&trial).deck, ["strike", "ram"].map(|card| trial.content.card(card)));
    let [receipt] = &shop(&trial).receipts[..] else { panic!("one purchase leaves one receipt") };
    assert_eq!((receipt.offer, receipt.paid), (0, 15));
    assert_eq!(receipt.changes, [Change::Gold { before: 50, after: 35 }, gained(&trial, "ram")]);
}

#[test]
fn a_repeated_purchase_is_stale_but_a_new_one_buys_again() {
    let mut trial = selling("card = 'ram', price = 15, stock = 2", "");
    let first = buying(&trial, purchase(0));
    trial.apply(first).unwrap();
    assert_eq!(refused(&mut trial, first), Refusal::Stale);
    trial.apply(buying(&trial, purchase(0))).unwrap();
    assert_eq!((party(&trial).gold, state(&trial, 0)), (20, OfferState::Sold));
    leave(&mut trial);
    assert_eq!((trial.run().ending(), party(&trial).gold), (Some(Ending::Finished), 20));
}

#[test]
fn a_purchase_that_names_no_real_offer_or_card_changes_nothing() {
    let mut trial = Trial::new("", "scene = 'shop'\n[player]\ngold = 500");
    let removal = removal_of(&trial);
    for (offer, card, refusal) in [
        (shop(&trial).offers.len(), None, Refusal::NoSuchThing),
        (0, Some(0), Refusal::NoSuchThing),
        (removal, None, Refusal::PickFirst),
        (removal, Some(11), Refusal::NoCardTo(Purpose::Remove)),
    ] {
        let command = buying(&trial, Purchase { offer, card });
        assert_eq!(refused(&mut trial, command), refusal);
    }
}

#[test]
fn throwing_a_draught_away_makes_room_to_buy_one() {
    let mut trial = selling("item = 'tonic', price = 5, stock = 2", FULL_BELT);
    trial.apply(Command::ThrowAway(trial.content.id("tonic"))).unwrap();
    trial.apply(buying(&trial, purchase(0))).unwrap();
    assert_eq!((party(&trial).items.len(), state(&trial, 0)), (3, OfferState::Unavailable(Refusal::SlotsFull)));
}

#[test]
fn removal_takes_the_picked_card_once_and_costs_more_in_the_next_shop() {
    let mut trial = Trial::new("", "scene = 'shop'\n[player]\ngold = 100\ndeck = ['strike', 'defend', 'ram']");
    let offer = removal_of(&trial);
    trial.apply(buying(&trial, Purchase { offer, card: Some(1) })).unwrap();
    let (content, party) = (&trial.content, party(&trial));
    assert_eq!((party.gold, state(&trial, offer)), (75, OfferState::Sold));
    assert_eq!(party.deck, ["strike", "ram"].map(|card| content.card(card)));
    let next = Shop::stocked(content, party, content.id("stall"), &mut Chance::blind());
    assert_eq!(next.offers.iter().find(|offer| offer.ware == Ware::Removal).map(|offer| offer.marked_price), Some(35));
}

#[test]
fn the_last_card_cannot_be_removed() {
    let trial = Trial::new("", "scene = 'shop'\n[player]\ndeck = ['strike']");
    let removal = removal_of(&trial);
    assert_eq!(state(&trial, removal), OfferState::Unavailable(Refusal::NoCardTo(Purpose::Remove)));
}

#[test]
fn a_discount_counts_from_the_purchase_after_its_own_and_never_pays_the_buyer() {
    let coupon = "[[item]]\nid = 'coupon'\nname = 'C'\nkind = 'keepsake'\nmodifiers = [{ of = 'prices', add = -12 }]";
    let mut trial = Trial::new(coupon, "scene = 'shop'\noffers = [{ item = 'coupon', price = 20, stock = 3 }]");
    (0..3).for_each(|_| _ = trial.apply(buying(&trial, purchase(0))).unwrap());
    assert_eq!(shop(&trial).receipts.iter().map(|receipt| receipt.paid).collect::<Vec<_>>(), [20, 8, 0]);
    assert_eq!(party(&trial).gold, 22);
}

#[test]
fn a_shop_stocks_each_ware_once_at_its_listed_price_and_sometimes_a_companion() {
    let trial = Trial::new("", "scene = 'map'");
    let (content, mut hirings) = (&trial.content, 0);
    for seed in 0..200 {
        let streams = &mut Streams::new(seed);
        let offers = Shop::stocked(content, party(&trial), content.id("stall"), &mut Chance::rolling(streams)).offers;
        for (index, offer) in offers.iter().enumerate() {
            assert!(offers[..index].iter().all(|earlier| earlier.ware != offer.ware), "seed {seed}");
            let listed = match offer.ware {
                Ware::Good(Good::Card(card)) => match content.name(card.id) {
                    "strike" => (10, 2),
                    "poison_blade" | "thorns" => (30, 1),
                    "finisher" => (40, 1),
                    _ => (20, 1),
                },
                Ware::Good(Good::Item(item)) => (if content.name(item) == "tonic" { 10 } else { 50 }, 1),
                Ware::Good(Good::Companion(_)) => (40, 1),
                Ware::Removal | Ware::Missing(_) => (25, 1),
                Ware::Oil => (35, 1),
            };
            assert_eq!((offer.marked_price, offer.stock), listed, "{offer:?}");
        }
        let hiring = offers.iter().filter(|offer| matches!(offer.ware, Ware::Good(Good::Companion(_)))).count();
        assert_eq!(offers.len(), 7 + hiring);
        hirings += hiring;
    }
    assert!((70..=130).contains(&hirings), "{hirings}");
}
