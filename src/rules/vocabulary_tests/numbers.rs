//! V7 and V8: the numbers that can be modified, and the rules that can be switched.

use super::stage::{deck, hand};
use crate::rules::combat::Pile::{Discard, Exhaust};
use crate::rules::refusal::Refusal;

const VULNERABLE: &str = "statuses = [{ key = 'VULNERABLE' }]";

#[test]
fn a_modifier_with_a_filter_changes_only_the_cards_that_fit() {
    hand("inner_focus strike").items("bulk_tallow").battle().play("inner_focus").energy(8).play("strike").energy(7);
    hand("rush_dip strike").items("taper_knife").battle().play("rush_dip").hp(1, 95).play("strike").hp(1, 89);
}

#[test]
fn a_statuss_own_multiplier_can_be_changed_from_either_end() {
    for (item, dealt, taken) in [("burning_glass", 12, 15), ("smoked_goggles", 9, 12)] {
        let mut fight = hand("strike").player(VULNERABLE).items(item).enemy("sparring_partner", VULNERABLE).battle();
        fight.play("strike").hp(1, 100 - dealt).end().hp(0, 70 - taken);
    }
}

#[test]
fn a_hit_can_be_capped_or_lessened_after_block() {
    for (block, lost) in [(0, 8), (7, 1), (9, 0)] {
        let stage = hand("").player(&format!("block = {block}")).items("horn_pane");
        stage.enemy("sparring_partner", "").battle().end().hp(0, 70 - lost);
    }
    let mut fight = hand("draw_the_shade draw_the_shade").player(VULNERABLE).enemy("sparring_partner", "").battle();
    fight.play("draw_the_shade draw_the_shade").status(0, "SHADED", 1).end().end().hp(0, 62).end().hp(0, 47);
}

#[test]
fn strength_can_count_several_times_and_a_status_be_multiplied_or_negative() {
    hand("inner_focus weighted_lantern").battle().play("inner_focus weighted_lantern").hp(1, 84);
    hand("poison_dagger fan_the_fumes").battle().play("poison_dagger fan_the_fumes").status(1, "POISON", 6);
    let mut fight = hand("damp_their_powder").enemy("sparring_partner", "").battle();
    fight.play("damp_their_powder").status(1, "STRENGTH", -2).end().hp(0, 62);
}

#[test]
fn healing_gold_and_the_hand_can_be_modified() {
    hand("bandage").player("hp = 30").items("beeswax_salve").battle().play("bandage").hp(0, 39);
    hand("candle_ends").items("guild_seal").enemy("rat", "hp = 5").battle().play("candle_ends").gold(68);
    let mut fight = hand("").deck(&"ram ".repeat(20)).items("deep_apron candle_box").battle();
    let sizes = [(); 3].map(|()| fight.end().hand().len());
    assert_eq!(sizes, [5, 10, 12]);
}

#[test]
fn a_units_stats_can_be_modified() {
    let mut fight = hand("strike").items("lighting_pole felt_slippers").hero(1, 2).foe("skeleton", 3, 2).field();
    let (plain, now) = (fight.combat().fighters()[0].stats, fight.stats(0));
    assert_eq!((now.hit - plain.hit, now.eva - plain.eva, now.movement, now.range.far), (5, 10, 5, 2));
    // A lead of 5 in SPD strikes twice, and from two steps away there is no counter.
    fight.play("strike").attack(0, 1).hp(1, 22 - 6 - 7 - 7).hp(0, 70);
}

#[test]
fn block_the_hand_and_energy_can_be_kept() {
    hand("set_wax defend").battle().play("set_wax defend").status(0, "SET_WAX", 1).end().block(0, 5);
    hand("strike").deck("ram ram ram ram ram").items("candle_box").battle().end().in_hand("strike ram ram ram ram ram");
    hand("strike").items("oil_reservoir").battle().play("strike").end().energy(11);
}

#[test]
fn drawing_block_and_a_status_can_be_ruled_out() {
    let mut fight = hand("spend_the_oil defend sift").deck("ram ram").battle();
    fight.play("spend_the_oil").status(0, "RUN_DRY", 1).energy(11).play("defend sift").block(0, 0);
    fight.pile(Discard, "defend sift").end().play("defend").block(0, 5);
    let sting = "[[enemy]]\nid = 'wasp'\nname = 'W'\nhealth = 9\n\
                 phase = [{ moves = [{ name = 'S', effects = [{ do = 'apply', status = 'POISON' }] }] }]";
    hand("").content(sting).items("camphor_bag").enemy("wasp", "").battle().end().status(0, "POISON", 0);
}

#[test]
fn a_turn_can_be_held_to_so_many_cards() {
    let mut fight = hand("ram ram ram ram").items("measured_candle").battle();
    assert!(matches!(fight.play("ram ram ram").refusal("ram"), Refusal::CardLimit { most: 3, by: Some(_) }));
    fight.end().energy(4).play("ram").hp(1, 92);
}

#[test]
fn a_card_can_be_played_twice() {
    let mut fight = hand("double_wick defend strike strike").battle();
    fight.play("double_wick defend").block(0, 5).status(0, "DOUBLE_WICK", 1);
    fight.play("strike").hp(1, 88).status(0, "DOUBLE_WICK", 0).play("strike").hp(1, 82);
    let mut fight = hand("defend defend").items("facing_mirrors").battle();
    fight.play("defend defend").block(0, 15).end().play("defend").block(0, 10);
}

#[test]
fn a_kind_of_card_can_be_made_to_exhaust_or_be_playable() {
    let mut fight = hand("defend strike").items("thief_in_the_candle").battle();
    fight.play("defend strike").pile(Exhaust, "defend").pile(Discard, "strike");
    let mut fight = hand("thorn dropped_match").items("rubbish_burner").battle();
    assert_eq!(fight.play("thorn").energy(9).pile(Exhaust, "thorn").refusal("dropped_match"), Refusal::Unplayable);
}

#[test]
fn an_innate_card_opens_the_fight_and_upgrades_build_on_each_other() {
    let cards = "ram ".repeat(50) + &"first_match+3 ".repeat(6) + &"first_match+2 ".repeat(6);
    deck(&cards).battle().in_hand(&"first_match+2 ".repeat(6));
    let mut fight = hand("first_match first_match+ first_match+2 first_match+3").battle();
    fight.play("first_match first_match+ first_match+2 first_match+3").hp(1, 100 - 7 - 10 - 14 - 14).energy(6);
}
