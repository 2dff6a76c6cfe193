//! The panel that explains a card's keywords.

use super::gestures::{Gestures, assert_says, is_inside, right};
use super::{DUMMY, battle, modded_battle};
use crate::player::Player;

const BLOCK: &str = "Block\nAbsorbs normal damage. Resets at your next turn's start.";
const ARMOUR: &str = "Armour\nAbsorbs normal damage after Block. Persists across turns.";
const POISON: &str = "Poison\nDeals 1 damage per stack at enemy turn start. Ignores Block and Armour.";

#[test]
fn a_card_explains_its_keywords_in_order_of_appearance_with_no_footer() {
    let mut player = battle("hand = ['defend', 'poison_blade', 'strike']", &[DUMMY]);
    assert_eq!(player.explain("hand.0"), BLOCK);
    assert_eq!(player.explain("hand.1"), [BLOCK, ARMOUR, POISON].join("\n"));
    assert_eq!(player.send("hover hand.2").tooltip(), None);
}

#[test]
fn the_panel_stands_by_the_top_right_corner_and_follows_its_card() {
    let mut player = battle("hand = ['defend', 'strike', 'strike']", &[DUMMY]);
    let mut place = |commands: &str| {
        player.send(commands);
        let (card, panel) = (player.widget("hand.0"), player.widget("tooltip"));
        assert!((0..=30).contains(&(panel.rect[0] - right(card))), "{panel:?} is not beside {card:?}");
        assert!((panel.rect[1] - card.rect[1]).abs() <= 4, "{panel:?} is not level with {card:?}");
        panel.rect
    };
    let first = place("key tab");
    let in_a_taller_window = place("resize 1280 1000");
    let in_a_smaller_hand = place("key 3; key enter");
    assert!(in_a_taller_window[1] > first[1] && in_a_smaller_hand[0] > first[0]);
}

#[test]
fn a_card_at_the_right_edge_has_its_panel_on_the_left() {
    let mut player = battle(&format!("hand = {:?}", ["iron_oath"; 10]), &[DUMMY]);
    assert_eq!(player.explain("hand.9"), ARMOUR);
    let (card, panel) = (player.widget("hand.9"), player.widget("tooltip"));
    assert!(right(card) + panel.rect[2] > 1280, "the card has to leave no room on its right");
    assert!((0..=30).contains(&(card.rect[0] - right(panel))));
}

#[test]
fn every_panel_of_a_full_hand_is_inside_the_smallest_window() {
    let mut player = battle(&format!("hand = {:?}", ["poison_blade"; 10]), &[DUMMY]);
    player.send("resize 640 400");
    for card in 0..10 {
        assert!(is_inside(player.send(&format!("hover hand.{card}")).widget("tooltip"), 640, 400));
    }
}

#[test]
fn the_n_of_a_keyword_comes_from_the_card() {
    let hex = "[[card]]\nid = 'hex'\nname = 'Hex'\nkind = 'skill'\nrarity = 'special'\ncost = 1\ntarget = 'enemy'\n\
               effects = [{ do = 'apply', status = 'DAMAGE_ON_CARD_PLAY', value = 4, turns = 2 }]";
    let mut player = modded_battle(hex, "hand = ['hex']", &[DUMMY]);
    assert_eq!(player.explain("hand.0"), "Cursed Cards\nTakes 4 damage each time a card is played.");
}

#[test]
fn a_dimmed_card_says_why_and_still_explains_itself() {
    for (hindrance, why) in [("energy = 0", "energy"), ("statuses = [{ key = 'SILENCE', turns = 1 }]", "Silence")] {
        let mut player = battle(&format!("hand = ['defend']\n{hindrance}"), &[DUMMY]);
        assert_eq!(player.explain("hand.0"), BLOCK);
        assert!(!player.widget("hand.0").enabled);
        assert_says(player.text("hand.0.why"), why);
    }
}

#[test]
fn cards_explain_themselves_in_piles_and_the_deck() {
    let mut player = battle("hand = []", &[DUMMY]);
    for opener in ["pile.draw", "bar.deck"] {
        assert_eq!(player.send(&format!("click {opener}")).explain("card.0"), BLOCK);
        player.send("click close");
    }
}

#[test]
fn the_keyboards_focus_opens_tooltips() {
    let mut player = battle("hand = ['defend', 'iron_oath']", &[DUMMY]);
    assert_eq!(player.send("key tab").tooltip(), Some(BLOCK));
    assert_eq!(player.send("key right").tooltip(), Some(ARMOUR));
}

#[test]
fn a_finger_held_on_a_card_explains_it_and_does_not_pick_it_up() {
    let mut player = battle("hand = ['defend']", &[DUMMY]);
    assert_eq!(player.touch("start", "hand.0").send("wait 100").tooltip(), None);
    assert_eq!(player.send("wait 900").tooltip(), Some(BLOCK));
    assert_eq!(player.touch("end", "hand.0").tooltip(), None);
    assert!(!player.widget("player").enabled);
}

#[test]
fn a_card_that_adds_another_explains_that_one_too() {
    let mut player = crate::player::Player::in_scenario("scene = 'battle'\nplayer.hand = ['strike_sparks']");
    assert!(player.send("hover hand.0").text("tooltip").starts_with("Spark\nDeal "), "{:?}", player.find("tooltip"));
}

#[test]
fn whatever_makes_a_card_explains_that_card() {
    let data = "
        [[card]]
        id = 'forge'
        name = 'Forge'
        kind = 'power'
        rarity = 'rare'
        cost = 0
        effects = [{ do = 'apply', status = 'SMITHING' }]
        [[status]]
        key = 'SMITHING'
        title = 'Smithing'
        icon = 'strength'
        text = 'A blade a turn.'
        triggers = [{ on = 'turn_start', effects = [{ do = 'create', card = 'strike+' }] }]";
    let scenario = "scene = 'battle'\nplayer.hand = ['forge']\nplayer.statuses = [{ key = 'SMITHING' }]";
    let mut player = Player::modded(&[("data/forge.toml", data)], scenario);
    for id in ["hand.0", "player.status.smithing"] {
        assert!(player.explain(id).contains("Strike+\nDeal "), "{id}");
    }
}
