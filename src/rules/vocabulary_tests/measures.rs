//! V2 to V5: flat damage, what just happened, counters and conditions.

use super::scene::Scene;
use super::stage::{deck, hand};
use crate::rules::refusal::Refusal;

const VULNERABLE: &str = "statuses = [{ key = 'VULNERABLE' }]";

#[test]
fn flat_damage_is_absorbed_but_never_modified_and_is_no_attack() {
    let thorny = "block = 1, armour = 1, statuses = [{ key = 'VULNERABLE' }, { key = 'THORNS' }]";
    let mut fight = hand("inner_focus cinder_flick").enemy("training_dummy", thorny).battle();
    fight.play("inner_focus cinder_flick").hp(1, 97).hp(0, 70);
    hand("inner_focus live_cinder").player("block = 1").battle().play("inner_focus").end().hp(0, 69);
    let nettled = "statuses = [{ key = 'NETTLE_WICK', value = 2 }]";
    let mut fight = hand("nettle_wick").enemy("sparring_partner", nettled).battle();
    fight.play("nettle_wick").status(0, "NETTLE_WICK", 3).end().hp(1, 97).hp(0, 60);
}

#[test]
fn what_the_last_blow_did_can_be_measured() {
    let guarded = &format!("block = 4, {VULNERABLE}");
    hand("warming_blow").enemy("training_dummy", guarded).battle().play("warming_blow").hp(1, 94).block(0, 10);
    hand("leech_light").player("hp = 30").enemy("training_dummy", guarded).battle().play("leech_light").hp(0, 38);
    hand("crack_the_shade").enemy("training_dummy", "block = 9").battle().play("crack_the_shade").hp(1, 88);
    let mut fight = hand("row_of_candles").enemy("rat", "").enemy("rat", "").dummies(1).battle();
    fight.play("row_of_candles").energy(9).hp(3, 92);
}

#[test]
fn a_target_that_has_died_is_judged_as_it_last_lived() {
    let mut fight = hand("last_gutter last_gutter").enemy("rat", VULNERABLE).dummies(1).battle();
    fight.play("last_gutter").hp(1, 0).status(0, "STRENGTH", 1).play("last_gutter").status(0, "STRENGTH", 1);
}

#[test]
fn a_counter_belongs_to_one_copy_of_a_card() {
    let mut fight = hand("slow_kindling slow_kindling").battle();
    fight.play("slow_kindling slow_kindling").hp(1, 90).end().play("slow_kindling").hp(1, 81);
}

#[test]
fn a_card_grows_for_good_even_by_the_winning_blow() {
    let mut fight = deck("notched_snuffer#2").enemy("training_dummy", "hp = 10").battle();
    fight.play("notched_snuffer#2").hp(1, 0).leave();
    assert_eq!(fight.party().deck, [fight.content().card("notched_snuffer#3")]);
}

#[test]
fn a_counter_on_a_fighter_is_shared_by_every_card() {
    let mut fight = hand("sooty_thumb chimney_fire chimney_fire chimney_fire").dummies(2).battle();
    fight.play("sooty_thumb").aim("chimney_fire", 2).hp(2, 97);
    fight.play("chimney_fire").hp(1, 100 - 4 - 11).play("chimney_fire").hp(1, 82);
}

#[test]
fn a_counter_for_the_turn_starts_again_with_the_next() {
    let mut fight = hand("cinder_flick cinder_flick strike").items("flint_wheel").battle();
    fight.play("cinder_flick strike cinder_flick").block(0, 1 + 2).end().play("cinder_flick").block(0, 1);
}

#[test]
fn a_trigger_can_act_on_every_third_occasion() {
    let mut fight = hand("ram ram ram ram").items("third_bell").battle();
    fight.play("ram ram").energy(7).play("ram").energy(7).play("ram").energy(6);
}

#[test]
fn a_condition_can_ask_for_the_targets_intent() {
    hand("read_the_shadow").enemy("sparring_partner", "").battle().play("read_the_shadow").block(0, 9).energy(8);
    let mut fight = hand("read_the_shadow").enemy("mother_moth", "").battle();
    fight.play("read_the_shadow").block(0, 0).energy(10);
    fight.end().play("read_the_shadow").energy(4).end().play("read_the_shadow").energy(2).armour(0, 4);
    hand("read_the_shadow").hero(1, 2).foe("skeleton", 3, 2).field().play("read_the_shadow").block(0, 9);
}

#[test]
fn a_card_is_refused_until_its_condition_holds() {
    let mut fight = hand("pinch_out pinch_out+ strike").enemy("training_dummy", "hp = 24").battle();
    let unmet = |fight: &Scene, card| {
        assert_eq!(fight.refusal(card), Refusal::Unmet(fight.content().card(card)));
    };
    unmet(&fight, "pinch_out+");
    unmet(fight.play("strike"), "pinch_out");
    fight.play("pinch_out+").hp(1, 2).play("pinch_out").hp(1, 0);

    let mut fight = hand("steady_hand").player("statuses = [{ key = 'FEEBLE', turns = 2 }]").battle();
    unmet(fight.end(), "steady_hand");
    fight.end().play("steady_hand").block(0, 7);
    unmet(&hand("steady_hand").battle(), "steady_hand");
}

#[test]
fn a_trigger_or_a_modifier_can_have_a_condition() {
    hand("").items("feast_candle").battle().block(0, 3).armour(0, 0).status(0, "STRENGTH", 0);
    hand("").items("feast_candle").hero(1, 2).foe("skeleton", 9, 2).field().block(0, 0).armour(0, 3);
    let mut fight = hand("strike strike").items("cedar_block").dummies(1).enemy("mother_moth", "").battle();
    fight.play("strike").hp(1, 94).aim("strike", 2).hp(2, 36 - (6 + 3 - 1));
}

#[test]
fn distance_and_neighbours_are_places_in_the_row() {
    hand("long_pole").battle().play("long_pole").hp(1, 92);
    let mut fight = hand("long_pole spatter ring_of_lamps").dummies(4).battle();
    fight.play("long_pole").hp(1, 96).aim("spatter", 2).hp(1, 93).hp(2, 93).hp(3, 97).hp(4, 100);
    fight.play("ring_of_lamps").block(0, 4).armour(0, 2);
}

#[test]
fn distance_neighbours_and_terrain_are_cells_on_the_field() {
    let stage = hand("long_pole spatter ring_of_lamps smoke_out smoke_out").hero(2, 1).friend("archer", 1, 1);
    let mut fight = stage.foe("skeleton", 3, 1).foe("skeleton", 2, 2).foe("skeleton", 3, 0).field();
    fight.aim("long_pole", 3).hp(3, 18).aim("spatter", 2).hp(2, 16).hp(3, 18).hp(4, 19);
    fight.play("ring_of_lamps").block(0, 7).armour(0, 4).energy(6);
    fight.aim("smoke_out", 2).hp(2, 4).aim("smoke_out", 3).hp(3, 12).energy(6);
    hand("smoke_out").battle().play("smoke_out").hp(1, 94).energy(8);
}
