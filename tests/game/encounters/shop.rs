//! The shop screen: offer states, feedback, receipts, removal and hiring.

use super::{enabled, modded};
use crate::player::Player;

const FULL_COMPANY: &str = "scene = 'shop'\n[player]\ngold = 100\ncompanions = ['poacher', 'bellringer', 'sweep']";

fn states(player: &Player) -> Vec<&str> {
    (0..).map_while(|i| player.find(&format!("offer.{i}.state"))).map(|widget| widget.text.as_str()).collect()
}

#[test]
fn each_offer_shows_its_words_price_stock_and_state() {
    let player = Player::in_fixture("shop-states");
    assert_eq!(states(&player), ["available", "unaffordable", "sold", "unavailable"]);
    assert_eq!(enabled(&player, "offer."), ["offer.0.buy"]);
    let shown = ["offer.0", "offer.0.price", "offer.0.stock", "shop.gold"].map(|id| player.text(id));
    assert_eq!(shown, ["Strike\nDeal 6 damage.", "15", "2 left", "40 gold"]);
}

#[test]
fn a_refused_purchase_says_why_and_opens_no_results() {
    let mut player = Player::in_fixture("shop-states");
    let before = player.run().clone();
    for (offer, reason) in [(1, "costs 90 and you have 40"), (2, "Sold out"), (3, "no such card")] {
        player.send(&format!("click offer.{offer}.buy"));
        assert!(player.text("shop.feedback").contains(reason), "{}", player.text("shop.feedback"));
        assert!(*player.run() == before && !player.has("results"));
    }
}

#[test]
fn a_purchase_opens_its_receipt_and_dismissing_that_returns_to_the_shop() {
    for dismiss in ["click results.continue", "click results.close", "key escape", "key tab; key enter"] {
        let mut player = Player::in_fixture("shop-states");
        let cards = player.run().deck.len();
        for (bought, gold) in [(1, 25), (2, 10)] {
            player.send("click offer.0.buy");
            let receipt = format!("Gold\nFrom {} to {gold}.\n−15\nStrike\nDeal 6 damage.\n+1", gold + 15);
            assert_eq!(player.text("results"), format!("Results\n{receipt}\nRest of the run"));
            // Nothing behind the panel takes a click.
            player.send("click offer.0.buy; click shop.leave").send(dismiss);
            assert!(player.scene() == "shop" && !player.has("results"), "{dismiss}");
            assert_eq!((player.run().gold, player.run().deck.len()), (gold, cards + bought));
            assert_eq!(player.text("offer.0.stock"), format!("{} left", 2 - bought));
            assert_eq!(player.text("shop.gold"), format!("{gold} gold"));
            assert_eq!(player.text("shop.feedback"), "Bought Strike for 15 gold.");
        }
        assert_eq!(states(&player)[0], "sold");
        assert_eq!(player.send("click shop.leave").scene(), "menu");
    }
}

#[test]
fn every_offers_state_follows_the_gold_and_the_draught_slots() {
    let offers = "{ item = 'dew_flask', price = 10, stock = 2 }, { card = 'strike', price = 45 }";
    let mut player = modded(&format!("scene = 'shop'\noffers = [{offers}]\nplayer.items = ['lamp_oil', 'lamp_oil']"));
    assert_eq!(states(&player), ["available", "available"]);
    player.send("click offer.0.buy; click results.close");
    assert_eq!(states(&player), ["unavailable", "unaffordable"]);
    player.send("click draught.0; click confirm.yes");
    assert_eq!(states(&player), ["available", "unaffordable"]);
    assert!(!player.has("results"), "an old receipt came back");
}

#[test]
fn a_cancelled_removal_is_free_and_a_bought_one_takes_one_card_and_charges_once() {
    let mut player = modded("scene = 'shop'\n[player]\ngold = 100\ndeck = ['strike', 'defend', 'expose']");
    let before = player.run().clone();
    player.send("click offer.2.buy; click pick.cancel; click shop.deck");
    assert_eq!(player.text("card.1"), "Defend\nGain 5 Block.");
    player.send("click card.1; key escape");
    assert!(*player.run() == before && !player.has("results"), "looking through the deck removed a card");
    player.send("click offer.2.buy; click pick.1; click results.continue; click offer.2.buy");
    assert!(player.run().deck == ["strike", "expose"] && player.run().gold == 75);
    assert!(states(&player)[2] == "sold" && !player.has("pick.0"));
}

#[test]
fn hiring_a_fourth_companion_asks_who_leaves_and_the_receipt_lists_both() {
    let mut player = modded(FULL_COMPANY);
    player.send("click offer.1.buy");
    assert!(player.has("pick.3") && !player.has("results"));
    let [leaver, recruit] = ["pick.0", "pick.3"].map(|id| player.text(id).lines().next().unwrap().to_owned());
    player.send("click pick.0");
    assert!(player.text("result.1").starts_with(&recruit) && player.text("result.2").starts_with(&leaver));
    assert!(player.run().companions.len() == 3 && player.run().companions[..2] == ["bellringer", "sweep"]);
    assert_eq!((player.run().gold, states(&player)[1]), (60, "sold"));
}

#[test]
fn a_cancelled_hire_is_refunded_and_reported_as_no_purchase() {
    let mut player = modded(FULL_COMPANY);
    let before = player.send("click offer.0.buy; click results.close").run().clone();
    player.send("click offer.1.buy; click pick.cancel");
    assert!(*player.run() == before && states(&player)[1] == "available" && !player.has("results"));
    assert!(!player.text("shop.feedback").starts_with("Bought"), "{}", player.text("shop.feedback"));
}

#[test]
fn reloading_refunds_nothing_and_brings_no_receipt_back() {
    let mut player = Player::in_fixture("shop-states");
    let before = player.send("click offer.0.buy; click results.close").run().clone();
    player.send("reload");
    assert!(*player.run() == before && player.text("offer.0.stock") == "1 left" && !player.has("results"));
}

#[test]
fn an_upgrade_cancelled_at_a_camp_leaves_a_later_removal_a_removal() {
    let mut player = modded("scene = 'camp'");
    player.send("click option.1; click pick.cancel; click leave; click menu.shop_preview");
    let before = player.run().clone();
    player.send("click offer.2.buy; click pick.0; click results.continue");
    assert_eq!((&player.run().deck[..], player.run().gold), (&before.deck[1..], before.gold - 25));
}

#[test]
fn a_shop_is_used_and_left_by_touch_alone() {
    let mut player = Player::in_fixture("shop-states");
    let mut tap = |id: &str| {
        let (x, y) = player.widget(id).centre();
        player.send(&format!("touch start {x} {y}; touch end {x} {y}"));
        (
            player.scene().to_owned(),
            player.screen.run.as_ref().map(|run| (run.gold, run.deck.len())),
            player.has("refusal"),
        )
    };
    assert_eq!(tap("offer.1.buy"), ("shop".into(), Some((40, 12)), true));
    for id in ["offer.0.buy", "results.continue", "shop.deck", "close"] {
        assert_eq!(tap(id), ("shop".into(), Some((25, 13)), false), "{id}");
    }
    assert_eq!(tap("shop.leave"), ("menu".into(), None, false));
}
