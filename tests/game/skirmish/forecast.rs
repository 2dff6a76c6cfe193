//! The combat forecast.

use super::{foe, hero, skirmish};
use crate::battle::gestures::{Gestures, assert_says, overlap};
use crate::player::Player;

const OPEN: &str = "click cell.1.1; click cell.2.1";
const CANCELS: [&str; 4] = ["click forecast.cancel", "rclick forecast", "rclick forecast.fight", "key escape"];

#[test]
fn the_forecast_fixture_gives_its_stated_figures_in_a_centred_panel() {
    let mut player = Player::in_fixture("forecast");
    assert!(!player.has("forecast"));
    player.send(OPEN);
    assert_eq!((player.text("forecast"), player.widget("forecast").centre()), ("COMBAT FORECAST", (640, 400)));
    assert_eq!(
        player.text("forecast.attacker"),
        "The Warden\n54 / 70\nATK: 12\nDEF: 5\nHIT: 78%\nSPD: 10\n6 damage × 2\n60.84% to defeat"
    );
    assert_eq!(
        player.text("forecast.defender"),
        "Skeleton\n12 / 22\nATK: 8\nDEF: 6\nHIT: 65%\nSPD: 6\n3 damage × 1\n0% to defeat"
    );
}

#[test]
fn the_unit_panel_stays_unchanged_under_the_forecast() {
    let mut player = Player::in_fixture("forecast");
    let panel = player.send("click cell.1.1").widget("unit_panel").clone();
    assert!(panel.text.starts_with("The Warden\n54 / 70") && panel.centre().0 < 320 && panel.centre().1 > 600);
    assert_eq!(player.send("click cell.2.1").widget("unit_panel"), &panel);
    assert!(!overlap(&panel, player.widget("forecast")));
}

#[test]
fn cancelling_a_distant_attack_leaves_the_unit_where_it_was() {
    for cancel in CANCELS {
        let mut player = skirmish(&[], &[hero([0, 1], ""), foe([3, 1], "")]);
        let before = player.send("click cell.0.1").facts();
        assert!(player.send("click cell.3.1").has("forecast"));
        assert_eq!(player.send(cancel).facts(), before, "{cancel}");
        assert!(player.send("click cell.3.1").has("forecast"), "the unit should still be free to act");
    }
}

#[test]
fn opening_and_cancelling_changes_no_roll() {
    let after_cancelling = |times: usize| {
        let mut player = skirmish(&[], &[hero([1, 1], "hit = 50\nspd = 9"), foe([2, 1], "hit = 50\nmove = 0")]);
        for _ in 0..2 {
            player.send(OPEN);
            CANCELS[..times].iter().for_each(|cancel| _ = player.send(cancel).send("click cell.2.1"));
            player.send("click forecast.fight; click end_turn");
        }
        player.send("click bar.log").text("log").to_owned()
    };
    let log = after_cancelling(0);
    assert!(log.contains("misses") && log.contains("hits"), "{log}");
    assert_eq!(after_cancelling(3), log);
}

#[test]
fn fight_moves_to_a_distant_foe_and_strikes() {
    let mut player = skirmish(&[], &[hero([0, 1], ""), foe([3, 1], "")]);
    player.send("click cell.0.1; click cell.3.1; click forecast.fight");
    assert!(!player.has("unit.0.1.hp"));
    assert_eq!((player.text("unit.2.1.hp"), player.text("unit.3.1.hp")), ("25 / 30", "25 / 30"));
}

#[test]
fn a_double_click_on_fight_applies_the_proposal_once() {
    let mut player = skirmish(&[], &[hero([1, 1], ""), foe([2, 1], "")]);
    player.send(OPEN).send("click forecast.fight; down; up").send(OPEN);
    assert!(!player.has("forecast"));
    assert_eq!((player.text("unit.1.1.hp"), player.text("unit.2.1.hp")), ("25 / 30", "25 / 30"));
}

#[test]
fn a_defender_out_of_range_cannot_counter() {
    let mut player = skirmish(&[], &[hero([1, 1], "range = [2, 2]"), foe([3, 1], "")]);
    assert_says(player.send("click cell.1.1; click cell.3.1").text("forecast.defender"), "Cannot counter");
    assert_eq!(player.send("click forecast.fight").text("unit.1.1.hp"), "30 / 30");
}

#[test]
fn the_forecast_takes_every_click_and_key_while_it_is_open() {
    let mut player = Player::in_fixture("forecast");
    let before = player.send(OPEN).facts();
    assert_eq!(player.enabled(), ["forecast.fight", "forecast.cancel"]);
    let (x, y) = player.widget("cell.0.1").centre();
    player.send(&format!("move {x} {y}; down; up; click end_turn; key e; key w; key 1; key n; key z"));
    assert_eq!(player.facts(), before);
}

#[test]
fn a_foe_beyond_reach_opens_no_forecast_and_says_why() {
    let mut player = skirmish(&[], &[hero([0, 1], ""), foe([7, 1], "")]);
    assert_says(player.send("click cell.0.1; click cell.7.1").text("refusal"), "out of reach");
    assert!(!player.has("forecast"));
}
