//! The order of the enemies' turn, and the patterns, phases, summons and leaders that it plays out.

use super::*;
use crate::rules::combat::Verdict;
use crate::rules::journal::Harm;

#[test]
fn poison_bites_enemies_then_the_player_and_then_enemies_act_in_order() {
    let poison = |value| format!("statuses = [{{ key = 'POISON', value = {value}, turns = 1 }}]");
    let mut trial = fight("", &poison(2), &[PARTNER, &format!("id = 'rat', {}", poison(3))]);
    let hits = trial.end_turn().into_iter().filter_map(|event| match event {
        Event::Hit(hit) => Some((hit.to, hit.lost, matches!(hit.harm, Harm::Poison(_)))),
        _ => None,
    });
    assert_eq!(hits.collect::<Vec<_>>(), [(SECOND, 3, true), (HERO, 2, true), (HERO, 10, false), (HERO, 1, false)]);
}

#[test]
fn poison_that_kills_the_last_enemy_spares_a_poisoned_player() {
    let dying = "hp = 1, statuses = [{ key = 'POISON' }]";
    let mut trial = fight("", dying, &[&format!("{PARTNER}, {dying}")]);
    trial.end_turn();
    assert_eq!((trial.hp(HERO), trial.combat().verdict()), (1, Some(Verdict::Won)));
}

#[test]
fn an_enemys_block_lasts_through_the_players_turn_and_its_armour_stays() {
    let foe = enemy("foe", &["{ do = 'block', amount = 5 }, { do = 'armour', amount = 2 }"]);
    let mut trial = fight(&foe, "", &["id = 'foe', block = 9"]);
    for armour in [2, 4] {
        trial.end_turn();
        assert_eq!(reserves(&trial.combat()[FIRST]), (100, 5, armour));
    }
}

#[test]
fn energy_that_an_enemy_drains_or_gives_changes_the_next_turn_alone() {
    let moves = [-1, 2, -9, 0].map(|amount| format!("{{ do = 'energy', amount = {amount} }}"));
    let mut trial = fight(&enemy("foe", &moves.each_ref().map(String::as_str)), "", &["id = 'foe'"]);
    for energy in [2, 5, 0, 3] {
        trial.end_turn();
        assert_eq!(trial.combat().energy(), energy);
    }
}

#[test]
fn an_enemy_that_dies_partway_does_not_finish_its_move() {
    let blows = "{ do = 'damage', amount = 1, times = 3 }, { do = 'damage', amount = 9 }";
    for effects in [blows.to_owned(), format!("{{ do = 'if', when = {{ health_at_most = 100 }}, then = [{blows}] }}")] {
        let player = "statuses = [{ key = 'THORNS', value = 2 }]";
        let mut trial = fight(&enemy("foe", &[&effects]), player, &["id = 'foe', hp = 4", DUMMY]);
        assert_eq!(dealt(&trial.end_turn(), HERO), [1, 1], "{effects}");
    }
}

/// A move that is known by its damage.
fn blow(damage: i32, weight: u8) -> String {
    format!("{{ name = 'Blow', weight = {weight}, effects = [{{ do = 'damage', amount = {damage} }}] }}")
}

fn patterned(phases: &str) -> String {
    format!("[[enemy]]\nid = 'foe'\nname = 'Foe'\nhealth = 12\nphase = [{phases}]\n")
}

fn blows(phases: &str, seed: u64, turns: usize) -> Vec<i32> {
    let mut trial = Trial::new(&patterned(phases), &format!("seed = {seed}\n{}", scene("hp = 9999", &["id = 'foe'"])));
    (0..turns).flat_map(|_| dealt(&trial.end_turn(), HERO)).collect()
}

#[test]
fn an_opening_is_used_once_and_a_cycle_goes_round() {
    let phase = format!("{{ opening = [{}, {}], moves = [{}, {}] }}", blow(8, 1), blow(9, 1), blow(1, 1), blow(2, 1));
    assert_eq!(blows(&phase, 1, 7), [8, 9, 1, 2, 1, 2, 1]);
}

#[test]
fn a_staggered_cycle_starts_anywhere() {
    let phase = format!("{{ order = 'staggered', moves = [{}, {}, {}] }}", blow(1, 1), blow(2, 1), blow(3, 1));
    let met: std::collections::BTreeSet<_> = (0..16).map(|seed| blows(&phase, seed, 4)).collect();
    assert_eq!(Vec::from_iter(met), [[1, 2, 3, 1], [2, 3, 1, 2], [3, 1, 2, 3]]);
}

#[test]
fn a_random_pattern_follows_its_weights_and_never_repeats() {
    let phase = format!("{{ order = 'random', moves = [{}, {}, {}] }}", blow(1, 9), blow(2, 3), blow(3, 1));
    // Night would end a fight long enough to show the weights, and so they are summed over many.
    let mut content = crate::content::testing::bench(&patterned(&phase));
    let mut pairs = Vec::new();
    for seed in 0..80 {
        let mut trial = Trial::on(content, &format!("seed = {seed}\n{}", scene("hp = 9999", &["id = 'foe'"])));
        let blows: Vec<i32> = (0..25).flat_map(|_| dealt(&trial.end_turn(), HERO)).collect();
        pairs.extend(blows.windows(2).map(|pair| [pair[0], pair[1]]));
        content = trial.content;
    }
    assert!(pairs.iter().all(|pair| pair[0] != pair[1]));
    let after_one = |next| pairs.iter().filter(|&&pair| pair == [1, next]).count();
    assert!((70..=80).contains(&(100 * after_one(2) / (after_one(2) + after_one(3)))));
}

#[test]
fn a_phase_begins_after_the_intent_shown_and_holds_for_good() {
    let mend = "{ name = 'Mend', effects = [{ do = 'heal', amount = 9 }, { do = 'damage', amount = 2 }] }";
    let phases =
        format!("{{ moves = [{}] }}, {{ below = 50, opening = [{mend}], moves = [{}] }}", blow(1, 1), blow(3, 1));
    let mut trial = fight(&patterned(&phases), "hand = ['strike']", &["id = 'foe'"]);
    trial.cast("strike", FIRST);
    assert_eq!(signs(&trial), [[attack(1, 1)]]);
    assert_eq!([(); 4].map(|()| dealt(&trial.end_turn(), HERO)), [[1], [2], [3], [3]]);
    assert_eq!(trial.hp(FIRST), 12);
}

#[test]
fn the_summoned_take_new_places_show_an_intent_before_acting_and_stop_at_five() {
    let caller = enemy("caller", &["{ do = 'summon', enemy = 'rat' }"]);
    let mut trial = fight(&caller, "hand = ['strike']", &["id = 'rat', hp = 1", "id = 'caller'"]);
    trial.cast("strike", FIRST);
    let events = trial.end_turn();
    assert!(events.contains(&Event::Summoned(Who(3))) && dealt(&events, HERO).is_empty());
    assert_eq!(signs(&trial), [[Sign::Summon], [attack(1, 1)]]);
    assert_eq!([(); 5].map(|()| dealt(&trial.end_turn(), HERO).len()), [1, 2, 3, 4, 4]);
}

#[test]
fn the_fight_is_won_when_its_leader_dies() {
    let chief = enemy("chief", &[""]) + "leader = true";
    let mut trial =
        fight(&chief, "hand = ['strike', 'strike']", &["id = 'rat', hp = 1", "id = 'chief', hp = 1", DUMMY]);
    trial.cast("strike", FIRST);
    assert_eq!(trial.combat().verdict(), None);
    trial.cast("strike", SECOND);
    assert_eq!(trial.combat().verdict(), Some(Verdict::Won));
}
