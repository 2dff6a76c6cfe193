//! The lantern and the ground, through the screens.

use crate::player::Player;

fn row(player: &str, enemies: &str) -> Player {
    Player::in_scenario(&format!("scene = 'battle'\nenemies = [{enemies}]\n[player]\ncompanions = []\n{player}"))
}

fn graves(player: &str, units: &str) -> Player {
    Player::in_scenario(&format!("scene = 'skirmish'\nmap = 'open_graves'\nunits = [{units}]\n[player]\n{player}"))
}

#[test]
fn an_armed_flare_changes_the_hand_shows_its_result_and_is_undone() {
    let mut player =
        row("hand = ['strike', 'bandage']", "{ id = 'training_dummy', hp = 10 }, { id = 'training_dummy' }");
    assert_eq!((player.text("bar.flame"), player.run().flame), ("6 Steady", 6));
    assert!(player.send("click flare").text("hand.0").contains("Deal 12 damage"));
    assert!(player.send("click hand.1").text("refusal").contains("cannot be flared"), "{}", player.text("refusal"));
    assert!(player.send("click hand.0; hover enemy.0").text("flare.preview").contains("comes back"));
    assert!(player.send("hover enemy.1").text("flare.preview").starts_with("Flame 6 → 4"));
    player.send("click enemy.1");
    assert_eq!((player.text("enemy.1.hp"), player.run().flame, player.widget("flare").enabled), ("88 / 100", 4, false));
    assert_eq!(player.send("click undo").run().flame, 6);
    assert!(player.send("key f; key f").text("hand.0").contains("Deal 6 damage"));
}

#[test]
fn a_flare_that_would_leave_every_target_in_the_dark_says_so() {
    let mut player = row("flame = 10\nhand = ['dawn_breaker']", "{ id = 'training_dummy', place = 4 }");
    assert!(
        player.send("click flare; click hand.0; hover enemy.0").text("flare.preview").ends_with("It will hit no one")
    );
    assert_eq!(player.send("click enemy.0").text("enemy.0.hp"), "100 / 100");
}

#[test]
fn aiming_shows_where_a_push_ends_and_the_intent_that_the_dark_would_feed() {
    let shove = "[[card]]\nid = 'shove'\nname = 'Shove'\nkind = 'skill'\nrarity = 'common'\ncost = 1\ntarget = 'enemy'\n\
                 effects = [{ do = 'push', amount = 3 }]\n\
                 [[enemy]]\nid = 'imp'\nname = 'Imp'\nhealth = 30\n\
                 phase = [{ moves = [{ name = 'Poke', effects = [{ do = 'damage', amount = 10 }] }] }]";
    let scenario = "scene = 'battle'\nenemies = [{ id = 'imp' }]\n[player]\nhand = ['shove']";
    let mut player = Player::modded(&[("data/mod.toml", shove)], scenario);
    assert_eq!((player.text("enemy.0.intent"), player.widget("enemy.0").lit), ("10", Some(true)));
    player.send("click hand.0; hover enemy.0");
    assert!(player.text("enemy.0.preview").starts_with("Loses 3 health\nEnds on place 5\nWill be in the dark"));
    assert_eq!(player.text("enemy.0.intent"), "13");
    player.send("click enemy.0");
    assert_eq!(
        (player.text("end_turn.preview"), player.widget("enemy.0").lit),
        ("You will lose 13 health", Some(false))
    );
    assert!(player.has("enemy.0.status.emboldened"));
}

#[test]
fn ground_is_laid_on_an_empty_place_and_explains_itself() {
    let mut player = row("hand = ['spilt_tallow']", "{ id = 'training_dummy' }");
    assert_eq!(player.widget("place.5").lit, Some(false));
    player.send("click hand.0; click place.5; hover place.5");
    assert_eq!((player.text("place.5"), player.widget("place.5").lit), ("Fire", Some(true)));
    assert!(player.text("tooltip").contains("flat damage"), "{}", player.text("tooltip"));
}

#[test]
fn the_light_and_the_plans_follow_the_hero() {
    let units = "{ side = 'player', id = 'warden', at = [0, 2] }, { side = 'enemy', id = 'skeleton', at = [7, 3] }";
    let mut player = graves("", units);
    assert_eq!([3, 4].map(|x| player.widget(&format!("cell.{x}.2")).lit), [Some(true), Some(false)]);
    assert_eq!((player.text("unit.7.3.plan"), player.text("end_turn.preview")), ("Moves", "You will lose no health"));
    player.send("click cell.0.2; click cell.3.2");
    assert_eq!(player.widget("cell.6.2").lit, Some(true));
    assert_eq!(player.text("unit.7.3.plan"), "Attacks The Warden for 8, 70% to hit");
    assert_eq!(player.text("end_turn.preview"), "You will lose 0–8 health");
}

#[test]
fn a_reward_is_burnt_and_oil_is_bought() {
    let mut player = Player::in_scenario("scene = 'shop'\n[player]\nflame = 9\ngold = 100");
    let oil = player.screen.widgets.iter().find(|it| it.text.starts_with("Flask of Oil")).unwrap().id.clone();
    assert_eq!(player.send(&format!("click {oil}.buy")).run().flame, 12);

    let smite = "[[card]]\nid = 'smite'\nname = 'S'\nkind = 'skill'\nrarity = 'rare'\ncost = 0\ntarget = 'all_enemies'\n\
                 effects = [{ do = 'damage', amount = 999, pierce = true }]";
    let scenario = "scene = 'map'\n[player]\nflame = 3\ndeck = ['smite']";
    let mut player = Player::modded(&[("data/mod.toml", smite)], scenario);
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    assert!(player.send(&format!("hover {node}")).text("tooltip").contains("On arriving: Flame 2, Low"));
    player.send(&format!("click {node}; click hand.0; click enemy.0"));
    assert!(player.has("option.3") && player.text("reward.bonus").starts_with("Begun Low"));
    player.send("click burn");
    assert!(player.scene() == "map" && player.run().flame > 2 && player.run().deck == ["smite"]);
}

#[test]
fn a_perk_waits_in_the_companys_panel_until_it_is_chosen() {
    let mut player = Player::in_scenario("scene = 'map'\n[player]\nrank = 1");
    let open = |player: &Player| [0, 1, 2, 3].map(|perk| player.widget(&format!("company.0.perk.{perk}")).enabled);
    assert_eq!(open(player.send("click bar.company")), [true, true, false, false]);
    assert_eq!(open(player.send("click company.0.perk.0")), [false; 4]);
    player.send("click close");
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    assert!(player.send(&format!("click {node}")).has("player.status.stiff_arm"));
}

#[test]
fn a_boss_on_a_board_is_fought_with_a_card_battles_energy_and_draw() {
    let player = Player::in_scenario("scene = 'skirmish'\nmap = 'millpond'");
    assert!(player.text("energy") == "3/3" && player.has("hand.4"));
}
