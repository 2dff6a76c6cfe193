//! Playing cards by mouse, keyboard and touch; refusals; undo.

use super::gestures::{Gestures, assert_says, is_inside, overlap};
use super::{DUMMY, PARTNER, battle, dummy_with, modded_battle};
use crate::player::Player;

const TAUNTED: &str = "statuses = [{ key = 'TAUNT:1', turns = 2 }]";

#[test]
fn a_drag_two_clicks_keys_and_touch_all_make_the_same_play() {
    let ways: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.play(1, "enemy.1"),
        |player| player.carry("hand.1", "enemy.1").send("up"),
        |player| player.send("key 2; key right; key enter"),
        |player| player.tap("hand.1").tap("enemy.1"),
        |player| player.touch("start", "hand.1").touch("move", "enemy.1").touch("end", "enemy.1"),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut player = battle("hand = ['defend', 'strike']", &[DUMMY, DUMMY]);
        way(&mut player);
        let shown = ["enemy.0.hp", "enemy.1.hp", "energy", "pile.discard"].map(|id| player.text(id));
        assert_eq!(shown, ["100 / 100", "94 / 100", "2/3", "1"], "way {index}");
        assert_eq!(player.names("hand"), ["Defend"], "way {index}");
    }
}

#[test]
fn a_card_for_oneself_is_played_by_dragging_it_out_of_the_hand() {
    let mut player = battle("hand = ['defend']", &[DUMMY]);
    assert_eq!(player.send("hover hand.0; down; move 600 300; up").text("player.block"), "5");
}

#[test]
fn a_card_can_be_put_back_at_no_cost() {
    for way in [
        "click hand.0; key escape",
        "click hand.0; rclick enemy.0",
        "click hand.0; click hand.0",
        "hover hand.0; down; hover enemy.0; hover hand.0; up",
        "hover hand.0; down; hover enemy.0; key escape; up",
        "hover hand.0; down; hover end_turn; up",
        "hover hand.0; down; hover end_turn; key escape; up",
    ] {
        let mut player = battle("hand = ['strike']", &[PARTNER]);
        let before = player.facts();
        assert_eq!(player.send(way).facts(), before, "{way}");
        assert!(!player.widget("enemy.0").enabled, "{way}");
    }
}

#[test]
fn an_illegal_play_says_why_and_changes_nothing() {
    for (hindrance, attempt, why) in [
        ("energy = 0", "click hand.0", "energy"),
        ("energy = 0", "key 1", "energy"),
        ("energy = 0", "hover hand.0; down; hover enemy.0; up", "energy"),
        ("statuses = [{ key = 'SILENCE', turns = 1 }]", "click hand.0", "Silence"),
        (TAUNTED, "click hand.0; click enemy.0", "Taunt"),
        (TAUNTED, "hover hand.0; down; hover enemy.0; up", "Taunt"),
        ("", "click hand.0; click player", "enemy"),
        ("", "click hand.0; move 600 120; down; up", "enemy"),
        ("", "hover hand.0; down; move 600 120; up", "enemy"),
    ] {
        let mut player = battle(&format!("hand = ['strike']\n{hindrance}"), &[DUMMY, DUMMY]);
        let before = player.facts();
        assert_eq!(player.send(attempt).facts(), before, "{attempt}");
        assert_says(player.text("refusal"), why);
    }
}

#[test]
fn taunt_binds_only_single_target_cards_and_ends_with_the_taunter() {
    let hand = "hand = ['expose', 'defend', 'strike', 'strike']\nenergy = 9";
    let mut player = battle(&format!("{hand}\n{TAUNTED}"), &[DUMMY, "{ id = 'sparring_partner', hp = 9 }"]);
    let icon = player.under("player.status")[0].id.clone();
    assert_says(player.explain(&icon), "Single-target cards must target the taunting enemy.");
    assert!(player.play(0, "enemy.0").has("enemy.0.status.vulnerable"));
    assert!(player.play(0, "player").has("player.block"));
    player.send("click hand.0");
    assert!(!player.widget("enemy.0").enabled && player.widget("enemy.1").enabled);
    assert!(!player.send("click enemy.1").has(&icon));
    assert_eq!(player.play(0, "enemy.0").text("enemy.0.hp"), "91 / 100");
}

#[test]
fn a_lone_taunt_is_found_by_its_plain_key() {
    assert_eq!(battle(TAUNTED, &[DUMMY, DUMMY]).text("player.status.taunt"), "2");
}

#[test]
fn ending_the_turn_by_key_with_a_card_in_hand_loses_and_doubles_nothing() {
    for way in ["click hand.0; key e; click enemy.0", "key 1; key e", "hover hand.0; down; hover enemy.0; key e; up"] {
        let mut player = battle("hand = ['strike', 'strike']", &[PARTNER]);
        player.send(way);
        let shown = ["player.hp", "enemy.0.hp", "pile.draw", "pile.discard", "energy"].map(|id| player.text(id));
        assert_eq!(shown, ["60 / 70", "100 / 100", "5", "2", "3/3"], "{way}");
        assert_eq!(player.names("hand"), ["Defend"; 5], "{way}");
    }
}

#[test]
fn the_turn_never_ends_by_itself() {
    let mut player = battle("energy = 1\nhand = ['strike']", &[PARTNER]);
    player.play(0, "enemy.0").send("wait 10000");
    assert_eq!((player.text("energy"), player.text("player.hp")), ("0/3", "70 / 70"));
}

#[test]
fn undo_steps_back_through_each_play_to_the_start_of_the_turn() {
    let mut player = Player::in_fixture("poison-groups");
    let start = player.facts();
    let after_one = player.play(0, "enemy.0").facts();
    assert_ne!(player.play(1, "player").facts(), after_one);
    assert_eq!(player.send("click undo").facts(), after_one);
    assert_eq!(player.send("key z").facts(), start);
    assert!(!player.widget("undo").enabled);
    assert_says(player.send("click undo").text("refusal"), "Nothing to undo");
}

#[test]
fn a_draw_and_a_new_turn_cannot_be_undone() {
    let peek = "[[card]]\nid = 'peek'\nname = 'Peek'\nkind = 'skill'\nrarity = 'special'\ncost = 0\n\
                effects = [{ do = 'draw', amount = 1 }]";
    let mut player = modded_battle(peek, "hand = ['defend', 'peek']", &[DUMMY]);
    assert!(player.play(0, "player").widget("undo").enabled);
    assert!(!player.play(0, "player").widget("undo").enabled);
    assert!(player.play(0, "player").widget("undo").enabled);
    assert!(!player.send("click end_turn").widget("undo").enabled);
}

#[test]
fn each_of_ten_cards_can_be_played_on_five_crowded_enemies() {
    let keys = ["POISON", "VULNERABLE", "FEEBLE", "STRENGTH", "SILENCE", "DAMAGE_ON_CARD_PLAY", "TAUNT"];
    let enemy = dummy_with(&keys.map(|key| format!("{{ key = '{key}', turns = 2 }}")).join(", "));
    for (width, height) in [(1280, 800), (640, 400)] {
        let mut player = battle(&format!("hand = {:?}", ["strike"; 10]), &[enemy.as_str(); 5]);
        player.send(&format!("resize {width} {height}"));
        let icons: Vec<_> = (0..5).flat_map(|index| player.under(&format!("enemy.{index}.status"))).collect();
        assert_eq!(icons.len(), 35);
        let mut apart = icons;
        apart.extend(player.under("hand").into_iter().chain([player.widget("end_turn")]));
        for (index, widget) in apart.iter().enumerate() {
            assert!(is_inside(widget, width, height), "{widget:?}");
            assert_eq!(apart[..index].iter().find(|other| overlap(widget, other)), None, "{widget:?}");
        }
        for card in 0..10 {
            assert!(player.widget(&format!("hand.{card}")).enabled);
            let target = format!("enemy.{}", card % 5);
            // 9 from a Strike into Vulnerable, and 1 from the enemy's own Cursed Cards.
            assert_eq!(player.play(card, &target).text(&format!("{target}.hp")), "90 / 100");
            player.send("click undo");
        }
    }
}

#[test]
fn a_whole_battle_is_won_by_touch_with_each_tap_acting_once() {
    let mut player = Player::in_scenario(&format!(
        "scene = 'battle'\nenemies = [{{ id = 'sparring_partner', hp = 42 }}]\n[player]\nhp = 70\ndeck = {:?}",
        ["strike"; 8]
    ));
    for strikes in 1..7 {
        player.tap("hand.0").tap("enemy.0");
        assert_eq!(player.text("enemy.0.hp"), format!("{} / 42", 42 - 6 * strikes));
        if strikes % 3 == 0 {
            assert_eq!(player.tap("end_turn").run().hp, 70 - 10 * strikes / 3);
        }
    }
    assert_eq!(player.tap("hand.0").tap("enemy.0").scene(), "reward");
    assert_eq!(player.tap("leave").scene(), "menu");
}
