//! Skirmishes played from the first turn to the last.

use std::fs;

use super::{foe, friend, hero, skirmish};
use crate::battle::gestures::Gestures;
use crate::player::{Player, fixture};

/// Has each unit attack whichever foe it can and then ends the turn, until the skirmish is over.
fn fight_it_out(player: &mut Player, press: fn(&mut Player, &str)) -> usize {
    let mut attacks = 0;
    for _ in 0..200 {
        if player.scene() != "skirmish" {
            return attacks;
        }
        if !player.widget("next_unit").enabled {
            press(player, "end_turn");
            continue;
        }
        press(player, "next_unit");
        let mut cells = player.screen.widgets.iter().filter(|widget| widget.id.starts_with("cell."));
        match cells.find(|cell| cell.enabled && cell.text.starts_with("Skeleton")).map(|cell| cell.id.clone()) {
            Some(cell) => {
                press(player, &cell);
                press(player, "forecast.fight");
                attacks += 1;
            }
            None => press(player, "wait"),
        }
    }
    panic!("the skirmish did not end");
}

#[test]
fn every_form_of_the_ford_shows_the_same_board_and_plays_to_the_end() {
    let expected = fs::read_to_string(fixture("maps/ford/expected.txt")).unwrap();
    for name in
        ["plain.tmx", "zlib-external.tmx", "exported.json", "flipped.tmj", "grouped-base64.tmj", "xml-tileset.tmj"]
    {
        let map = fixture(&format!("maps/ford/{name}"));
        let mut player = Player::in_scenario(&format!("scene = 'skirmish'\nmap = {map:?}\n[player]\nhp = 500"));
        for (y, row) in expected.lines().enumerate() {
            for (x, terrain) in row.split(' ').enumerate() {
                assert_eq!(player.text(&format!("cell.{x}.{y}")).lines().last(), Some(terrain), "{name}");
            }
        }
        assert!(["1.1", "0.2", "6.1", "7.3"].iter().all(|at| player.has(&format!("unit.{at}.hp"))), "{name}");
        assert!(fight_it_out(&mut player, |player, id| _ = player.send(&format!("click {id}"))) > 0);
        assert_eq!(player.scene(), "reward", "{name}");
    }
}

#[test]
fn a_whole_skirmish_is_won_by_touch_alone() {
    let units = [hero([1, 1], "atk = 12"), friend([0, 2]), foe([6, 1], ""), foe([7, 3], "hp = 10")];
    let mut player = skirmish(&["iron_oath"], &units);
    assert_eq!(player.tap("hand.0").tap("cell.1.1").text("unit.1.1.armour"), "4");
    assert!(player.tap("cell.1.1").tap("cell.2.1").has("unit.2.1.hp"));
    assert!(fight_it_out(&mut player, |player, id| _ = player.tap(id)) > 1);
    assert_eq!(player.scene(), "reward");
}

#[test]
fn the_run_ends_when_the_hero_falls_though_a_friend_stands() {
    let mut player = skirmish(&[], &[hero([1, 1], "hp = 5"), friend([0, 3]), foe([2, 1], "")]);
    player.send("click end_turn; click confirm.yes");
    assert_eq!(player.scene(), "run_end");
    assert!(player.text("ending").starts_with("Defeat"));
}
