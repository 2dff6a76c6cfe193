//! The note that says what would become of a unit on a cell.

use super::{foe, hero, skirmish};
use crate::battle::gestures::{Gestures, assert_says};

#[test]
fn the_risk_on_a_cell_is_the_damage_that_ending_the_turn_there_brings() {
    for (cell, note, health) in [("0.1", "Safe: no damage here", 30), ("3.2", "Up to 5 damage\n0% to fall", 25)] {
        let mut player = skirmish(&[], &[hero([1, 1], ""), foe([7, 2], "")]);
        assert_eq!(player.send(&format!("click cell.1.1; hover cell.{cell}")).text("risk"), note);
        assert_eq!(player.send(&format!("click cell.{cell}; click wait; click end_turn")).run().hp, health);
    }
}

#[test]
fn the_chance_to_fall_counts_every_hit_and_miss() {
    let foes = [foe([2, 0], "hit = 60"), foe([3, 1], "hit = 60")];
    // One hit of the two is 1 − 0.4², and both are 0.6².
    for (health, note) in [(5, "84% to fall"), (10, "Up to 10 damage\n36% to fall")] {
        let mut player = skirmish(&[], &[hero([1, 1], &format!("hp = {health}")), foes.concat()]);
        assert_says(player.send("click cell.1.1; hover cell.2.1").text("risk"), note);
    }
}

#[test]
fn risk_is_shown_only_for_a_cell_that_the_selected_unit_can_reach_and_changes_nothing() {
    let mut player = skirmish(&[], &[hero([1, 1], ""), foe([7, 2], "")]);
    let before = player.facts();
    assert!(!player.send("hover cell.2.1").has("risk"));
    assert!(player.send("click cell.1.1; hover cell.2.1").has("risk"));
    assert!(!player.send("hover cell.6.2").has("risk"));
    assert!(!player.send("hover cell.4.1").has("risk"));
    assert_eq!(player.facts(), before);
}

#[test]
fn the_risk_takes_in_a_card_that_was_just_played() {
    let mut player = skirmish(&["defend"], &[hero([1, 1], ""), foe([2, 1], "atk = 10")]);
    assert_says(player.send("click cell.1.1").text("risk"), "Up to 8 damage");
    assert_says(player.play(0, "cell.1.1").text("risk"), "Up to 3 damage");
}

#[test]
fn a_finger_held_on_a_cell_shows_its_risk_without_moving_there() {
    let mut player = skirmish(&[], &[hero([1, 1], ""), foe([7, 2], "")]);
    assert_says(player.tap("cell.1.1").touch("start", "cell.3.2").send("wait 1000").text("risk"), "Up to 5 damage");
    assert!(player.touch("end", "cell.3.2").has("unit.1.1.hp"));
}
