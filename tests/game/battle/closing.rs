//! What closes a tooltip, and what leaves it open.

use super::gestures::{Gestures, assert_says, overlap};
use super::{DUMMY, battle, dummy_with, modded_battle};
use crate::player::{Player, write};

/// Pointing at `id`, with its tooltip open.
fn reading(id: &str) -> Player {
    let poisoned = dummy_with("{ key = 'POISON', value = 4, turns = 2 }, { key = 'FEEBLE', turns = 3 }");
    let mut player = battle("hand = ['defend']", &[&poisoned]);
    player.explain(id);
    player
}

#[test]
fn a_press_closes_a_keyword_panel() {
    assert_eq!(reading("hand.0").send("down").tooltip(), None);
}

#[test]
fn moving_off_the_card_closes_its_panel() {
    assert_eq!(reading("hand.0").send("move 640 120").tooltip(), None);
}

#[test]
fn a_new_deal_closes_a_keyword_panel_until_the_pointer_comes_back() {
    let mut player = battle(&format!("hand = {:?}", ["defend"; 5]), &[DUMMY]);
    player.explain("hand.2");
    assert_eq!(player.send("key e").tooltip(), None);
    assert_says(player.send("move 640 120").explain("hand.2"), "Block");
}

#[test]
fn leaving_the_scene_closes_a_keyword_panel() {
    let mut player = battle("hp = 1\nhand = ['defend']", &[super::PARTNER]);
    player.explain("hand.0");
    player.send("key e");
    assert_ne!(player.scene(), "battle");
    assert_eq!(player.tooltip(), None);
}

#[test]
fn hiding_a_card_closes_its_panel() {
    let mut player = reading("hand.0");
    player.send("click pile.draw").explain("card.0");
    assert_eq!(player.send("key escape").tooltip(), None);
}

#[test]
fn a_card_that_leaves_the_hand_takes_its_panel_along() {
    let mut player = reading("hand.0");
    player.send("key 1; key enter");
    assert!(!player.has("hand.0"));
    assert_eq!(player.tooltip(), None);
}

#[test]
fn a_modal_panel_closes_the_tooltip_of_whatever_it_covers() {
    for id in ["hand.0", "enemy.0.status.poison", "enemy.0.intent"] {
        for key in ["l", "escape"] {
            assert_eq!(reading(id).send(&format!("key {key}")).tooltip(), None, "{id} under `{key}`");
        }
    }
}

#[test]
fn a_tooltip_closes_when_its_status_ends() {
    let mut player = battle("", &[&dummy_with("{ key = 'FEEBLE', turns = 1 }")]);
    player.explain("enemy.0.status.feeble");
    assert_eq!(player.send("key e").tooltip(), None);
}

#[test]
fn a_tooltip_closes_when_its_owner_dies() {
    let dying = "{ id = 'training_dummy', hp = 3, statuses = [{ key = 'POISON', value = 4, turns = 3 }] }";
    let mut player = battle("", &[dying, DUMMY]);
    player.explain("enemy.0.status.poison");
    assert!(!player.send("key e").has("enemy.0"));
    assert_eq!(player.tooltip(), None);
}

#[test]
fn a_status_tooltip_stays_open_and_counts_down_as_the_turn_passes() {
    let mut player = reading("enemy.0.status.poison");
    assert_says(player.send("key e").tooltip().unwrap_or("no tooltip"), "4 stacks: 1 turn remaining");
}

#[test]
fn a_status_tooltip_stays_open_and_current_through_an_undo() {
    let mut player = Player::in_fixture("poison-groups");
    player.play(0, "enemy.0").play(0, "enemy.0").explain("enemy.0.status.poison");
    assert_says(player.send("key z").tooltip().unwrap_or("no tooltip"), "Poison 4");
}

#[test]
fn an_open_tooltip_shows_reloaded_text_at_once() {
    let status = |text| format!("[[status]]\nkey = 'FEEBLE'\ntitle = 'Feeble'\ntext = '{text}'");
    let mut player = modded_battle(&status("Before."), "", &[&dummy_with("{ key = 'FEEBLE' }")]);
    assert_says(player.explain("enemy.0.status.feeble"), "Before.");
    write(&player.folder.path().join("mod/data/test.toml"), status("After."));
    assert_says(player.send("reload").text("tooltip"), "After.");
}

#[test]
fn only_one_tooltip_is_open_at_a_time() {
    let mut player = reading("hand.0");
    assert_says(player.explain("enemy.0.status.feeble"), "Feeble");
    assert_eq!(player.screen.widgets.iter().filter(|widget| widget.id == "tooltip").count(), 1);
}

#[test]
fn a_tooltip_holds_still_as_the_pointer_crosses_its_target() {
    for id in ["hand.0", "enemy.0.status.poison"] {
        let mut player = reading(id);
        let ([x, y, w, h], tooltip) = (player.widget(id).rect, player.widget("tooltip").clone());
        for (x, y) in [(x + 2, y + 2), (x + w - 2, y + 2), (x + w - 2, y + h - 2), (x + 2, y + h - 2)] {
            assert_eq!(player.send(&format!("move {x} {y}")).find("tooltip"), Some(&tooltip), "{id} at {x}, {y}");
        }
    }
}

#[test]
fn a_tooltip_never_takes_a_click() {
    let mut player = battle("hand = ['poison_blade', 'defend']", &[DUMMY]);
    player.explain("hand.0");
    assert!(overlap(player.widget("tooltip"), player.widget("hand.1")));
    assert!(player.tap("hand.1").widget("player").enabled, "Defend should be in hand");
}
