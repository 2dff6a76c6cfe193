//! The driver's commands: bad ones, and good ones aimed at what cannot take them.

use crate::battle::gestures::{Gestures, assert_says};
use crate::player::{Player, write};

#[test]
fn a_bad_command_names_its_cause_changes_nothing_and_play_goes_on() {
    let mut player = Player::in_fixture("poison-groups");
    let before = player.screen.clone();
    for (command, cause) in [
        ("", "the commands are"),
        ("dance", "`dance`"),
        ("clik end_turn", "`click`"),
        ("click", "click ID"),
        ("click end_turn now", "click ID"),
        ("click end_trun", "`end_turn`"),
        ("hover hand.99", "`hand.99`"),
        ("move 1", "move X Y"),
        ("move NaN 1", "`NaN`"),
        ("wheel 1e30", "`1e30`"),
        ("key escpe", "`escape`"),
        ("touch poke 1 1", "touch start|move|end X Y"),
        ("wait -1", "`-1`"),
        ("resize 0 0", "width and height"),
        ("shot picture.png", "--window"),
    ] {
        let screen = player.attempt(command);
        assert!(!screen.ok, "{command}");
        assert_says(screen.error.as_ref().unwrap(), cause);
        assert_eq!((&screen.widgets, &screen.run), (&before.widgets, &before.run), "{command}");
    }
    assert_eq!(player.play(0, "enemy.0").text("enemy.0.hp"), "90 / 100");
}

#[test]
fn a_covered_widget_receives_nothing_and_nor_does_what_covers_it() {
    for opener in ["bar.deck", "bar.log", "bar.map", "bar.menu"] {
        let mut player = Player::in_fixture("poison-groups");
        let covered: Vec<String> = player.enabled().into_iter().map(str::to_owned).collect();
        let before = player.send(&format!("click {opener}")).facts();
        for id in &covered {
            assert!(!player.widget(id).enabled, "{id} under {opener}");
            assert_eq!(player.send(&format!("click {id}; rclick {id}")).facts(), before, "{id} under {opener}");
        }
        assert_eq!(player.send("key e; key 1; move 1270 20; down; up").facts(), before, "under {opener}");
    }
}

#[test]
fn clicking_a_disabled_widget_is_no_error_and_only_explains() {
    let mut player = Player::seeded(1);
    assert!(!player.widget("menu.continue").enabled);
    assert_says(player.send("click menu.continue").text("refusal"), "no run");
    assert!(!player.send("wait 10000").has("refusal"));
    assert_eq!(player.scene(), "menu");
}

#[test]
fn rects_are_in_window_pixels() {
    let mut player = Player::seeded(1);
    let usual = player.widget("menu.new").rect;
    let doubled = player.send("resize 2560 1600").widget("menu.new").rect;
    assert!(doubled.into_iter().zip(usual).all(|(doubled, usual)| (doubled - 2 * usual).abs() <= 1), "{doubled:?}");
    let (x, y) = player.widget("menu.new").centre();
    assert_eq!(player.send(&format!("move {x} {y}; down; up")).scene(), "new_run");
}

#[test]
fn typed_text_arrives_as_keys() {
    let mut player = Player::in_fixture("poison-groups");
    assert_eq!(player.send("type EE").run().hp, 60 - 9 - 9);
}

#[test]
fn a_reload_with_a_mistake_reports_it_and_keeps_the_fight() {
    let mut player = Player::modded(&[("data/test.toml", "")], "scene = 'battle'");
    let before = player.facts();
    write(&player.folder.path().join("mod/data/test.toml"), "\n[[card]\n");
    assert_says(player.attempt("reload").error.as_ref().unwrap(), "test.toml:2");
    assert_says(player.text("asset_error"), "test.toml:2");
    player.screen.widgets.retain(|widget| widget.id != "asset_error");
    assert_eq!(player.facts(), before);
}
