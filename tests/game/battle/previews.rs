//! Live numbers: on cards, over targets, beside End Turn and in intents.

use super::gestures::{Gestures, assert_says};
use super::{DUMMY, PARTNER, battle, dummy_with, modded_battle, puppet};

#[test]
fn a_cards_number_changes_without_the_pointer_moving_and_is_what_it_deals() {
    let mut player = battle("hand = ['strike', 'inner_focus']", &[DUMMY]);
    assert_eq!(player.send("hover hand.0").text("hand.0"), "Strike\nDeal 6 damage.");
    assert_eq!(player.send("key 2; key enter").text("hand.0"), "Strike\nDeal 8 damage.");
    assert_eq!(player.play(0, "enemy.0").text("enemy.0.hp"), "92 / 100");
}

#[test]
fn aiming_shows_the_loss_and_the_sum_for_that_target_alone() {
    let mut player = battle(
        "hand = ['strike']\nstatuses = [{ key = 'STRENGTH', value = 2 }]",
        &[&dummy_with("{ key = 'VULNERABLE', turns = 2 }"), "{ id = 'training_dummy', block = 3, armour = 1 }"],
    );
    player.send("click hand.0; hover enemy.1");
    assert_eq!(player.text("enemy.1.preview"), "Loses 4 health\n6 + 2 Strength = 8, less 3 Block and 1 Armour");
    player.send("hover enemy.0");
    assert_eq!(player.text("enemy.0.preview"), "Loses 12 health\n(6 + 2 Strength) × 1.5 Vulnerable = 12");
    assert_eq!(player.text("hand.0"), "Strike\nDeal 12 damage.");
    assert!(!player.has("enemy.1.preview"));
    assert_eq!(player.send("click enemy.0").text("enemy.0.hp"), "88 / 100");
}

#[test]
fn a_card_on_all_enemies_previews_each_by_its_own_statuses() {
    let sweep = "[[card]]\nid = 'scythe'\nname = 'Scythe'\nkind = 'attack'\nrarity = 'special'\ncost = 1\n\
                 target = 'all_enemies'\neffects = [{ do = 'damage', amount = 10 }]";
    let mut player = modded_battle(sweep, "hand = ['scythe']", &[&dummy_with("{ key = 'VULNERABLE' }"), DUMMY]);
    player.send("click hand.0; hover enemy.1");
    assert_says(player.text("enemy.0.preview"), "Loses 15 health");
    assert_says(player.text("enemy.1.preview"), "Loses 10 health");
    player.send("click enemy.1");
    assert_eq!((player.text("enemy.0.hp"), player.text("enemy.1.hp")), ("85 / 100", "90 / 100"));
}

#[test]
fn the_end_turn_preview_goes_from_fatal_to_a_loss_to_none() {
    let mut player = battle("hp = 10\nhand = ['defend', 'defend']", &[PARTNER]);
    assert_says(player.text("end_turn.preview"), "fatal");
    assert_eq!(player.play(0, "player").text("end_turn.preview"), "You will lose 5 health");
    assert_eq!(player.play(0, "player").text("end_turn.preview"), "You will lose no health");
    assert_eq!(player.send("click end_turn").run().hp, 10);
}

#[test]
fn the_end_turn_preview_counts_poison_and_deaths_before_acting() {
    let doomed = "{ id = 'sparring_partner', hp = 4, statuses = [{ key = 'POISON', value = 4, turns = 1 }] }";
    let mut player = battle("armour = 3\nstatuses = [{ key = 'POISON', value = 2, turns = 2 }]", &[doomed, PARTNER]);
    assert_eq!(player.text("end_turn.preview"), "You will lose 9 health");
    assert_says(player.explain("enemy.0.intent"), "die before it can act");
    assert_eq!(player.send("click end_turn").text("player.hp"), "61 / 70");
}

#[test]
fn an_attack_intent_shows_the_damage_that_then_lands() {
    let feeble = "{ id = 'sparring_partner', statuses = [{ key = 'FEEBLE', turns = 2 }] }";
    let vulnerable = "statuses = [{ key = 'VULNERABLE', turns = 2 }]";
    for (hero, enemy, damage) in [("", PARTNER, 10), ("", feeble, 7), (vulnerable, PARTNER, 15)] {
        let mut player = battle(hero, &[enemy]);
        assert_eq!(player.text("enemy.0.intent"), damage.to_string());
        assert_eq!(player.send("click end_turn").run().hp, 70 - damage);
    }
}

#[test]
fn an_intent_includes_what_earlier_enemies_will_have_done() {
    let marker = puppet("{ do = 'apply', status = 'VULNERABLE', turns = 1 }");
    let player = modded_battle(&marker, "", &[PARTNER, "{ id = 'puppet' }", PARTNER]);
    assert_eq!((player.text("enemy.0.intent"), player.text("enemy.2.intent")), ("10", "15"));
}

#[test]
fn every_kind_of_intent_is_shown_explained_and_carried_out() {
    let (attack, defend) = ("{ do = 'damage', amount = 4, times = 3 }", "{ do = 'block', amount = 7 }");
    for (effects, intent, explanation, (id, after)) in [
        (attack, "4 × 3", "4 damage", ("player.hp", "58 / 70")),
        (defend, "Defend 7", "7 Block", ("enemy.0.block", "7")),
        (&format!("{attack}, {defend}"), "4 × 3\nDefend 7", "7 Block", ("player.hp", "58 / 70")),
        (
            "{ do = 'apply', status = 'STRENGTH', value = 3, to = 'self' }",
            "Strength",
            "3 Strength",
            ("enemy.0.status.strength", "3"),
        ),
        ("{ do = 'apply', status = 'SILENCE', turns = 2 }", "Silence", "Cannot play", ("player.status.silence", "2")),
        ("{ do = 'summon', enemy = 'training_dummy' }", "Summon", "Training Dummy", ("enemy.1", "Training Dummy")),
        ("{ do = 'create', card = 'strike', into = 'discard' }", "Add cards", "Strike", ("pile.discard", "1")),
        ("", "Nothing", "nothing", ("player.hp", "70 / 70")),
    ] {
        let mut player = modded_battle(&puppet(effects), "hand = []", &["{ id = 'puppet' }"]);
        assert_eq!(player.text("enemy.0.intent"), intent);
        assert_says(player.explain("enemy.0.intent"), explanation);
        assert_eq!(player.send("click end_turn").text(id), after);
    }
}

#[test]
fn an_enemy_keeps_its_index_through_deaths_and_summons() {
    let summoner = puppet("{ do = 'summon', enemy = 'sparring_partner' }");
    let mut player =
        modded_battle(&summoner, "hand = ['strike']", &["{ id = 'training_dummy', hp = 6 }", "{ id = 'puppet' }"]);
    player.play(0, "enemy.0").send("click end_turn");
    assert!(!player.has("enemy.0") && !player.has("enemy.0.intent"));
    assert_eq!((player.text("enemy.1"), player.text("enemy.2")), ("Puppet", "Sparring Partner"));
}
