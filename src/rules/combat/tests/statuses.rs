//! How statuses stack, act and run out, through real plays.

use super::*;
use crate::rules::combat::Verdict;
use crate::rules::refusal::Refusal;

#[test]
fn poison_groups_run_out_on_their_own() {
    let mut trial = fight("", "hand = ['poison_blade', 'poison_dagger']", &[DUMMY]);
    trial.cast("poison_blade", FIRST);
    trial.cast("poison_dagger", FIRST);
    for (icon, damage) in [("POISON 7", 7), ("POISON 7", 7), ("POISON 3", 3)] {
        assert_eq!(trial.icons(FIRST), [icon]);
        assert_eq!(dealt(&trial.end_turn(), FIRST), [damage]);
    }
    assert!(trial.icons(FIRST).is_empty() && dealt(&trial.end_turn(), FIRST).is_empty());
    assert_eq!(trial.hp(FIRST), 100 - 14 - 17);
}

#[test]
fn poison_joins_only_the_group_with_as_many_turns_left() {
    let mut trial = fight("", "hand = ['poison_dagger'], draw = ['poison_blade', 'poison_dagger']", &[DUMMY]);
    trial.cast("poison_dagger", FIRST);
    trial.end_turn();
    trial.cast("poison_blade", FIRST);
    trial.cast("poison_dagger", FIRST);
    let groups: Vec<_> = trial.combat()[FIRST].statuses.iter().map(|group| (group.value, group.turns)).collect();
    assert_eq!(groups, [(7, Some(2)), (3, Some(3))]);
}

#[test]
fn poison_goes_past_block_armour_and_vulnerable() {
    let player = "block = 9, armour = 9, statuses = [{ key = 'POISON', value = 4 }, { key = 'VULNERABLE' }]";
    let mut trial = fight("", player, &[DUMMY]);
    trial.end_turn();
    trial.end_turn();
    assert_eq!(reserves(&trial.combat()[HERO]), (62, 0, 9));
}

#[test]
fn an_icon_keeps_step_through_applying_ticking_and_expiring() {
    let mut trial = fight("", "hand = ['expose', 'expose'], draw = ['expose']", &[DUMMY]);
    trial.cast("expose", FIRST);
    trial.cast("expose", FIRST);
    assert_eq!((trial.icons(FIRST), trial.value(FIRST, "vulnerable")), (vec!["VULNERABLE 2".to_owned()], 1));
    trial.end_turn();
    assert_eq!(trial.icons(FIRST), ["VULNERABLE 1"]);
    trial.cast("expose", FIRST);
    assert_eq!(trial.icons(FIRST), ["VULNERABLE 2"]);
    trial.end_turn();
    trial.end_turn();
    assert!(trial.icons(FIRST).is_empty());
}

#[test]
fn a_timed_status_never_shortens_a_permanent_one_and_icons_keep_the_tables_order() {
    let dummy = "id = 'training_dummy', statuses = [{ key = 'strength', value = 4 }, { key = 'vulnerable' }]";
    let mut trial = fight("", "hand = ['expose', 'poison_dagger']", &[dummy]);
    trial.cast("expose", FIRST);
    trial.cast("poison_dagger", FIRST);
    trial.end_turn();
    trial.end_turn();
    assert_eq!(trial.icons(FIRST), ["POISON 3", "VULNERABLE", "STRENGTH 4"]);
}

#[test]
fn each_brand_takes_one_from_every_strength_gain() {
    for (brands, twice, with_crest) in [(0, 4, 3), (1, 2, 1), (2, 0, 0), (3, 0, 0)] {
        let brands = "'brand_of_the_damned',".repeat(brands);
        let strength = |items: String, plays| {
            let player = format!("energy = 4, hand = ['inner_focus', 'inner_focus'], items = [{items}]");
            let mut trial = fight("", &player, &[DUMMY]);
            (0..plays).for_each(|_| drop(trial.cast("inner_focus", HERO)));
            assert_eq!(trial.icons(HERO).is_empty(), trial.value(HERO, "strength") == 0);
            trial.value(HERO, "strength")
        };
        assert_eq!((strength(brands.clone(), 2), strength(brands + "'warriors_crest'", 1)), (twice, with_crest));
    }
}

#[test]
fn only_a_status_that_adds_up_can_be_drained_and_the_brand_leaves_drains_alone() {
    let drain = |status| format!("{{ do = 'apply', status = '{status}', value = -2 }},");
    let sap = card("sap", "self", &["strength", "vulnerable", "poison"].map(drain).concat());
    let mut trial = fight(&sap, "hand = ['sap'], items = ['brand_of_the_damned']", &[DUMMY]);
    trial.cast("sap", HERO);
    assert_eq!(trial.icons(HERO), ["STRENGTH -2"]);
}

#[test]
fn any_living_taunter_is_a_legal_target_until_it_dies() {
    let jeerer = enemy("jeerer", &["{ do = 'apply', status = 'taunt', turns = 2 }"]);
    let frail = "id = 'jeerer', hp = 6";
    let mut trial = fight(&jeerer, "deck = ['strike', 'strike', 'strike']", &[frail, frail, DUMMY]);
    trial.end_turn();
    assert_eq!(trial.icons(HERO), ["TAUNT 2", "TAUNT 2"]);
    assert_eq!(trial.play("strike", Who(3)), Err(Refusal::Taunted));
    trial.cast("strike", SECOND);
    assert_eq!(trial.icons(HERO), ["TAUNT 2"]);
    assert_eq!(trial.play("strike", Who(3)), Err(Refusal::Taunted));
    trial.cast("strike", FIRST);
    assert_eq!(dealt(&trial.cast("strike", Who(3)), Who(3)), [6]);
}

#[test]
fn taunt_leaves_cards_on_oneself_and_on_all_enemies_alone() {
    let mut trial = fight("", "hand = ['sweep', 'defend'], statuses = [{ key = 'TAUNT:1' }]", &[DUMMY, DUMMY]);
    trial.cast("sweep", FIRST);
    trial.cast("defend", HERO);
    assert_eq!((trial.hp(FIRST), trial.hp(SECOND), trial.combat()[HERO].block), (94, 94, 5));
}

#[test]
fn the_dead_cannot_taunt() {
    let spite = reflex("SPITE", "death", "{ do = 'apply', status = 'taunt', to = 'all_enemies' }");
    let spiteful = "id = 'rat', hp = 1, statuses = [{ key = 'SPITE' }]";
    let mut trial = fight(&spite, "hand = ['strike', 'strike']", &[spiteful, DUMMY]);
    trial.cast("strike", FIRST);
    assert!(trial.icons(HERO).is_empty());
    assert_eq!(dealt(&trial.cast("strike", SECOND), SECOND), [6]);
}

const CURSED: &str = "statuses = [{ key = 'DAMAGE_ON_CARD_PLAY', value = 3 }]";

#[test]
fn cursed_cards_cost_health_after_each_card_past_block_and_armour() {
    let mut trial =
        fight("", &format!("hp = 2, armour = 4, hand = ['bandage', 'defend', 'defend'], {CURSED}"), &[DUMMY]);
    trial.cast("bandage", HERO);
    trial.cast("defend", HERO);
    assert_eq!(reserves(&trial.combat()[HERO]), (2, 5, 4));
    trial.cast("defend", HERO);
    assert_eq!((trial.run().party.hp, trial.combat().verdict), (0, Some(Verdict::Lost)));
}

#[test]
fn a_winning_card_costs_nothing() {
    let mut trial = fight("", &format!("hp = 1, hand = ['strike'], {CURSED}"), &["id = 'rat', hp = 6"]);
    trial.cast("strike", FIRST);
    assert_eq!((trial.hp(HERO), trial.combat().verdict), (1, Some(Verdict::Won)));
}

#[test]
fn a_cursed_enemy_pays_for_each_card_played() {
    let mut trial = fight("", "hand = ['defend', 'defend']", &[&format!("{DUMMY}, hp = 6, block = 9, {CURSED}")]);
    trial.cast("defend", HERO);
    assert_eq!(reserves(&trial.combat()[FIRST]), (3, 9, 0));
    trial.cast("defend", HERO);
    assert_eq!((trial.hp(HERO), trial.combat().verdict), (70, Some(Verdict::Won)));
}

#[test]
fn expose_covers_two_of_the_players_turns() {
    let mut trial = fight("", "hand = ['expose', 'strike'], deck = ['strike']", &[DUMMY]);
    trial.cast("expose", FIRST);
    for damage in [9, 9, 6] {
        assert_eq!(dealt(&trial.cast("strike", FIRST), FIRST), [damage]);
        trial.end_turn();
    }
}

#[test]
fn two_turns_of_feeble_cover_two_attacks() {
    let hex = card("hex", "enemy", "{ do = 'apply', status = 'feeble', turns = 2 }");
    let mut trial = fight(&hex, "hand = ['hex']", &[PARTNER]);
    trial.cast("hex", FIRST);
    assert_eq!([(); 3].map(|()| dealt(&trial.end_turn(), HERO)), [[7], [7], [10]]);
}

/// For each of the next six turns, whether Silence refuses a card.
fn silenced_turns(moves: &[&str], enemies: usize) -> [bool; 6] {
    let mut trial = fight(&enemy("moth", moves), "deck = ['defend']", &vec!["id = 'moth'"; enemies]);
    [(); 6].map(|()| {
        trial.end_turn();
        trial.play("defend", HERO) == Err(Refusal::Silenced)
    })
}

#[test]
fn an_enemys_two_turns_of_silence_cover_two_of_the_players_turns() {
    let moves = ["{ do = 'apply', status = 'silence', turns = 2 }", "", "", "", "", ""];
    assert_eq!(silenced_turns(&moves, 1), [true, true, false, false, false, false]);
}

#[test]
fn silence_never_chains_without_a_free_turn() {
    let hush = "{ do = 'apply', status = 'silence', turns = 1 }";
    let prolong = "{ do = 'extend', status = 'silence', turns = 1 }";
    for (moves, enemies) in [(&[hush][..], 1), (&[hush], 3), (&[hush, prolong], 1)] {
        assert_eq!(silenced_turns(moves, enemies), [true, false, true, false, true, false], "{moves:?}");
    }
}
