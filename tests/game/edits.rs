//! Editing files while the game runs, and the compendium that shows what they hold.

use std::fs;

use crate::player::{Player, fixture, write};

const BATTLE: &str =
    "scene = \"battle\"\nplayer.hand = [\"jab\", \"defend\"]\nenemies = [{ id = \"training_dummy\", hp = 50 }]";

fn jab(damage: u32) -> String {
    format!(
        "[[card]]\nid = \"jab\"\nname = \"Jab\"\nkind = \"attack\"\nrarity = \"common\"\ncost = 1\ntarget = \"enemy\"\n\
         effects = [{{ do = \"damage\", amount = {damage} }}]\nupgrade.cost = 0\n"
    )
}

fn square(side: u32) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}"><path d="M0 0h99v99z"/></svg>"#)
}

fn in_battle() -> Player {
    Player::modded(&[("data/jab.toml", &jab(3)), ("art/figures/training_dummy.svg", &square(100))], BATTLE)
}

fn save(player: &mut Player, path: &str, text: &str) {
    write(&player.folder.path().join(path), text);
    player.send("look");
}

#[test]
fn an_edited_card_changes_in_the_fight_that_is_on() {
    let mut player = in_battle();
    player.send("click hand.1; click player");
    save(&mut player, "mod/data/jab.toml", &jab(20));
    assert_eq!((player.text("hand.0"), player.text("player.block")), ("Jab\nDeal 20 damage.", "5"));
    assert_eq!(player.send("click hand.0; click enemy.0").text("enemy.0.hp"), "30 / 50");
}

#[test]
fn an_edited_picture_and_theme_show_at_once() {
    let mut player = in_battle();
    assert_eq!(player.widget("enemy.0").rect[2], 100);
    save(&mut player, "mod/art/figures/training_dummy.svg", &square(150));
    assert_eq!(player.widget("enemy.0").rect[2], 150);
    save(&mut player, "mod/data/theme.toml", "[theme]\ntooltip_width = 300");
    assert_eq!(player.send("hover hand.1").widget("tooltip").rect[2], 300);
}

#[test]
fn a_broken_file_is_shown_over_the_last_good_content_until_a_save_by_rename_fixes_it() {
    let mut player = in_battle();
    save(&mut player, "mod/data/jab.toml", &jab(9)[..100]);
    assert!(player.text("asset_error").contains("jab.toml:"), "{}", player.text("asset_error"));
    assert!(!player.attempt("reload").ok);
    assert_eq!(player.send("click hand.1; click player").text("hand.0"), "Jab\nDeal 3 damage.");

    let data = player.folder.path().join("mod/data");
    write(&data.join("jab.toml~"), "half a backup");
    write(&data.join(".jab.toml.new"), jab(9));
    fs::rename(data.join(".jab.toml.new"), data.join("jab.toml")).unwrap();
    assert!(!player.send("look").has("asset_error"));
    assert_eq!(player.text("hand.0"), "Jab\nDeal 9 damage.");
}

#[test]
fn removing_what_the_run_uses_is_reported_and_play_goes_on() {
    let hero = "[[hero]]\nid = \"jabber\"\nname = \"J\"\nabout = \"\"\nhealth = 9\ngold = 0\ndeck = [\"jab\"]\nunit = \"warden\"";
    let mut player = Player::modded(&[("data/jab.toml", &(jab(3) + hero))], "scene = \"new_run\"");
    player.send("click hero.jabber; click start; key tab; key enter");
    save(&mut player, "mod/data/jab.toml", "");
    assert!(player.text("asset_error").contains("uses something that is gone"), "{}", player.text("asset_error"));
    assert_eq!(player.send("click hand.0; click enemy.0").text("pile.discard"), "1");
}

#[test]
fn a_changed_scenario_restarts_its_scene_and_so_does_f5() {
    let mut player = in_battle();
    assert_eq!(player.send("click hand.0; click enemy.0; reload").text("enemy.0.hp"), "47 / 50");
    assert_eq!(player.send("key f5").text("enemy.0.hp"), "50 / 50");
    player.send("click hand.0; click enemy.0");
    save(&mut player, "scenario.toml", &BATTLE.replace("50", "600"));
    assert_eq!(player.text("enemy.0.hp"), "600 / 600");
}

#[test]
fn a_changed_board_restarts_the_skirmish_and_changed_stats_do_not() {
    let board = fs::read_to_string(fixture("maps/ford/plain.tmx")).unwrap();
    for map in ["field", "mod/maps/field.tmx"] {
        let mut player =
            Player::modded(&[("maps/field.tmx", &board)], &format!("scene = \"skirmish\"\nmap = \"{map}\""));
        player.send("click cell.1.1; click cell.2.1");
        let unit = "[[unit]]\nid = \"skeleton\"\nname = \"S\"\nhealth = 77\nstats = { atk = 33, def = 0, hit = 1, eva = 0, spd = 1, move = 1, range = [1, 1] }";
        save(&mut player, "mod/data/unit.toml", unit);
        assert!(player.has("unit.2.1.hp") && player.text("unit.6.1.hp") == "77 / 77");
        assert!(player.send("click cell.6.1").text("unit_panel").contains("ATK 33"));

        save(&mut player, "mod/maps/field.tmx", &board.replace("x=\"384\"", "x=\"320.0\""));
        assert!(player.has("unit.1.1.hp") && player.has("unit.5.1.hp") && !player.has("unit.6.1.hp"), "{map}");
    }
}

#[test]
fn the_compendium_shows_modded_content_and_stays_open_through_an_edit() {
    let mut player = Player::modded(&[("data/jab.toml", &jab(3))], "scene = \"menu\"");
    player.send("click menu.compendium; hover entry.jab+");
    assert_eq!((player.text("entry.jab"), player.text("entry.jab+")), ("Jab\nDeal 3 damage.", "Jab+\nDeal 3 damage."));
    let place = player.widget("entry.jab").rect;
    save(&mut player, "mod/data/jab.toml", &jab(14));
    assert_eq!((player.text("entry.jab"), player.widget("entry.jab").rect), ("Jab\nDeal 14 damage.", place));
    for (chapter, entry) in
        [("items", "warriors_crest"), ("enemies", "sparring_partner"), ("statuses", "poison"), ("units", "skeleton")]
    {
        assert!(player.send(&format!("click compendium.{chapter}")).has(&format!("entry.{entry}")));
    }
}
