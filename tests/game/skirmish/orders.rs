//! Selecting, moving, waiting, undoing and ending the turn.

use super::{foe, friend, hero, skirmish};
use crate::battle::gestures::{Gestures, assert_says};
use crate::player::Player;

fn company() -> Player {
    skirmish(&[], &[hero([1, 1], ""), friend([2, 3]), foe([7, 1], "move = 1")])
}

fn shown(player: &Player) -> &str {
    player.text("unit_panel").lines().next().unwrap()
}

#[test]
fn a_selected_unit_moves_and_undo_brings_it_back() {
    let mut player = company();
    let before = player.facts();
    player.send("click cell.1.1; click cell.3.2");
    assert!(player.has("unit.3.2.hp") && !player.has("unit.1.1.hp"));
    assert_eq!(player.send("click undo").facts(), before);
    assert!(player.send("click cell.1.1; click cell.2.0").has("unit.2.0.hp"));
}

#[test]
fn no_unit_moves_too_far_onto_water_unselected_or_twice() {
    for (commands, stays) in [
        ("click cell.1.1; click cell.5.2", "unit.1.1.hp"),
        ("click cell.1.1; click cell.4.1", "unit.1.1.hp"),
        ("click cell.2.1", "unit.1.1.hp"),
        ("click cell.1.1; click cell.2.1; click cell.3.1", "unit.2.1.hp"),
    ] {
        assert!(company().send(commands).has(stays), "{commands}");
    }
}

#[test]
fn a_unit_that_has_moved_can_still_attack() {
    let mut player = skirmish(&[], &[hero([1, 1], ""), foe([3, 1], "")]);
    player.send("click cell.1.1; click cell.3.0; click cell.3.1; click forecast.fight");
    assert_eq!((player.text("unit.3.0.hp"), player.text("unit.3.1.hp")), ("25 / 30", "25 / 30"));
}

#[test]
fn a_right_click_or_escape_lets_go_of_the_selection() {
    for back in ["rclick cell.2.1", "key escape"] {
        let mut player = company();
        assert!(player.send("click cell.1.1").widget("wait").enabled);
        assert!(!player.send(back).widget("wait").enabled, "{back}");
        assert!(player.widget("end_turn").enabled, "{back} should open no menu");
    }
}

#[test]
fn next_goes_round_the_units_that_have_yet_to_act() {
    let mut player = company();
    for name in ["The Warden", "Wren", "The Warden"] {
        assert_eq!(shown(player.send("click next_unit")), name);
    }
    assert_eq!(shown(player.send("click wait; click next_unit")), "Wren");
    assert_eq!(shown(player.send("click next_unit")), "Wren");
    assert!(!player.send("click wait").widget("next_unit").enabled);
}

#[test]
fn a_unit_that_waited_cannot_move_until_that_is_undone() {
    let mut player = company();
    assert!(player.send("click cell.1.1; click wait; click cell.1.1; click cell.2.1").has("unit.1.1.hp"));
    assert!(player.send("click undo; click cell.1.1; click cell.2.1").has("unit.2.1.hp"));
}

#[test]
fn ending_the_turn_asks_first_only_while_units_have_yet_to_act() {
    let mut player = company();
    assert_says(player.send("click end_turn; click confirm.no").text("bar.place"), "Turn 1");
    assert_says(player.send("click end_turn; click confirm.yes").text("bar.place"), "Turn 2");
    player.send("key n; key w; key n; key w; click end_turn");
    assert!(!player.has("confirm.yes"));
    assert_says(player.text("bar.place"), "Turn 3");
}

#[test]
fn a_unit_is_moved_and_fights_by_keyboard_alone() {
    let mut player = skirmish(&[], &[hero([1, 1], ""), foe([3, 1], "")]);
    assert!(player.send("key tab; key enter; key right; key enter").has("unit.2.1.hp"));
    assert!(player.send("key right; key enter").has("forecast"));
    assert_eq!(player.send("key enter").text("unit.3.1.hp"), "25 / 30");
}

#[test]
fn terrain_and_foes_explain_themselves() {
    let mut player = company();
    assert_says(player.explain("cell.0.0"), "Forest");
    assert_says(player.explain("cell.4.0"), "Impassable");
    assert_says(player.explain("cell.7.1"), "Skeleton");
    assert_eq!(shown(player.send("click cell.7.1")), "Skeleton");
}
