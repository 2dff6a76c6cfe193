//! Cards on the field.

use super::{foe, friend, hero, skirmish};
use crate::battle::gestures::{Gestures, assert_says};
use crate::player::Player;

#[test]
fn expose_before_an_attack_changes_its_forecast() {
    let mut player = Player::in_fixture("forecast");
    assert_eq!(player.play(0, "cell.2.1").text("unit.2.1.status.vulnerable"), "2");
    assert_says(player.send("click cell.1.1; click cell.2.1").text("forecast.attacker"), "9 damage × 2");
}

#[test]
fn an_attack_card_skips_def_and_draws_no_counter_by_click_drag_or_keys() {
    for way in ["click hand.0; click cell.2.1", "hover hand.0; down; hover cell.2.1; up", "key 1; key enter"] {
        let mut player = skirmish(&["strike"], &[hero([1, 1], ""), foe([2, 1], "eva = 100")]);
        player.send(way);
        assert_eq!((player.text("unit.1.1.hp"), player.text("unit.2.1.hp")), ("30 / 30", "24 / 30"), "{way}");
    }
}

#[test]
fn aiming_a_card_previews_it_and_the_hand_explains_itself() {
    let mut player = skirmish(&["poison_dagger"], &[hero([1, 1], ""), foe([2, 1], "")]);
    assert_says(player.explain("hand.0"), "Poison\n");
    assert_says(player.send("click hand.0; hover cell.2.1").text("unit.2.1.preview"), "Loses 4 health");
}

#[test]
fn a_card_for_oneself_may_go_to_a_friend_in_reach() {
    let mut player = skirmish(&["defend"], &[hero([1, 1], ""), friend([3, 2]), foe([7, 1], "")]);
    assert_eq!(player.play(0, "cell.3.2").text("unit.3.2.block"), "5");
    assert!(!player.has("unit.1.1.block"));
}

#[test]
fn all_enemies_means_all_in_reach() {
    let mut player = skirmish(&["expose"], &[hero([1, 1], ""), foe([2, 1], ""), foe([3, 2], ""), foe([3, 3], "")]);
    player.play(0, "cell.2.1");
    let exposed = ["2.1", "3.2", "3.3"].map(|at| player.has(&format!("unit.{at}.status.vulnerable")));
    assert_eq!(exposed, [true, true, false]);
}

#[test]
fn an_illegal_play_on_the_field_says_why_and_changes_nothing() {
    for (attempt, why) in [
        ("click hand.0; click cell.5.1", "out of reach"),
        ("click hand.0; click cell.1.1", "enemy"),
        ("click hand.1; click cell.2.1", "your own side"),
        ("click hand.0; click cell.1.0", "target"),
        ("hover hand.0; down; hover cell.1.0; up", "target"),
    ] {
        let mut player = skirmish(&["strike", "defend"], &[hero([1, 1], ""), foe([2, 1], ""), foe([5, 1], "")]);
        let before = player.facts();
        assert_eq!(player.send(attempt).facts(), before, "{attempt}");
        assert_says(player.find("refusal").map_or(attempt, |refusal| &refusal.text), why);
    }
}

#[test]
fn silence_binds_the_heros_cards_and_not_the_weapon() {
    let silenced = hero([1, 1], "statuses = [{ key = 'SILENCE', turns = 2 }]");
    let mut player = skirmish(&["strike"], &[silenced, foe([2, 1], "")]);
    assert_says(player.send("click hand.0").text("refusal"), "Silence");
    assert_eq!(player.send("click cell.1.1; click cell.2.1; click forecast.fight").text("unit.2.1.hp"), "25 / 30");
}
