//! V1: cards as things.

use super::stage::{deck, hand};
use crate::content::card::{Card, CardKind};
use crate::rules::combat::Pile::{Discard, Draw, Exhaust};
use crate::rules::refusal::Refusal;

#[test]
fn a_card_put_on_top_is_known_until_it_is_drawn() {
    let mut fight = hand("set_aside strike defend").deck("ram ram ram ram ram ram").battle();
    fight.play("set_aside").offers("strike defend").pick("defend").block(0, 4).top("defend");
    fight.end().in_hand("defend ram ram ram ram").top("");
    hand("homing_moth").deck("ram").battle().play("homing_moth").hp(1, 93).top("homing_moth").pile(Discard, "");
    hand("bundle_of_dips").battle().play("bundle_of_dips").top("rush_dip rush_dip");
}

#[test]
fn the_top_of_the_draw_pile_is_turned_up_and_the_player_may_stop_picking() {
    let mut fight = hand("sort_the_wicks").draw("thorn strike ram defend").battle();
    fight.play("sort_the_wicks").offers("thorn strike ram").pick("thorn").offers("strike ram").stop();
    fight.in_hand("strike").top("ram").pile(Discard, "thorn sort_the_wicks");
}

#[test]
fn a_selector_takes_only_what_fits_from_its_pile() {
    let mut fight = hand("reach_for_the_poker").deck("strike ram defend").battle();
    fight.play("reach_for_the_poker").offers("strike ram").pick("ram").in_hand("ram").pile(Draw, "strike defend");
    let mut fight = hand("sweep_the_hearth thorn live_cinder strike").battle();
    fight.play("sweep_the_hearth").pile(Exhaust, "thorn live_cinder").in_hand("strike").block(0, 11);
    let mut fight = hand("strike strike strike defend stir_the_vat count_the_stubs").battle();
    fight.play("strike strike strike defend count_the_stubs").hp(1, 100 - 18 - 13).play("stir_the_vat").block(0, 5 + 9);
    assert_eq!((fight.cards(Draw).len(), fight.cards(Discard).len()), (2, 4));
}

#[test]
fn a_card_that_heals_is_neither_copied_nor_brought_back() {
    let mut fight = hand("rush_dip bandage second_casting out_of_the_grate").battle();
    fight.play("rush_dip bandage second_casting").in_hand("out_of_the_grate");
    fight.play("out_of_the_grate").block(0, 3).offers("rush_dip second_casting").pick("rush_dip").in_hand("rush_dip");
}

#[test]
fn a_copy_keeps_its_upgrade() {
    hand("strike+ second_casting").battle().play("strike+ second_casting").in_hand("strike+");
    let mut fight = hand("twin_mould strike+ ram defend").battle();
    fight.play("twin_mould").offers("strike+ ram").pick("strike+").pile(Discard, "strike+ strike+ twin_mould");
}

#[test]
fn upgrading_and_transforming_last_only_for_the_fight() {
    let mut fight = deck("trim_every_wick strike first_match+ ram smite").battle();
    let deck = fight.party().deck.clone();
    fight.play("trim_every_wick").in_hand("strike+ first_match+ ram smite").play("smite").leave();
    assert_eq!(fight.party().deck, deck);
    hand("melt_down defend defend+ strike").battle().play("melt_down").in_hand("rush_dip rush_dip strike");
    let mut fight = hand("lucky_dip strike defend").battle();
    let became = fight.play("lucky_dip").pick("strike").hand()[0];
    assert!(fight.content().cards[became.id].rarity.is_found());
}

#[test]
fn a_free_play_costs_nothing_and_keeps_the_target() {
    let mut fight = hand("light_it_blind").draw("worn_smooth").battle();
    fight.play("light_it_blind").hp(1, 90).energy(8).pile(Discard, "worn_smooth light_it_blind");
    let mut fight = hand("rush_dip rush_dip touch_paper").dummies(2).battle();
    fight.play("rush_dip rush_dip").aim("touch_paper", 2).hp(1, 94).hp(2, 94);
    let mut fight = hand("worn_smooth strike").items("drop_of_naphtha").battle();
    fight.drink("drop_of_naphtha").pick("worn_smooth").hp(1, 90).energy(9);
}

#[test]
fn a_free_attack_on_the_field_needs_a_foe_in_reach() {
    for (x, hp, left) in [(2, 16, ""), (5, 22, "strike")] {
        let mut fight = hand("light_it_blind").draw("strike").hero(1, 2).foe("skeleton", x, 2).field();
        fight.play("light_it_blind").hp(1, hp).top(left);
    }
}

#[test]
fn a_cost_changes_for_the_turn_or_the_fight() {
    let mut fight = hand("cheap_tallow inner_focus poison_blade strike").battle();
    fight.play("cheap_tallow inner_focus").energy(8).play("strike").energy(7).end().play("poison_blade").energy(1);
    let mut fight = hand("worn_smooth").battle();
    for left in [7, 2, 3, 3] {
        fight.play("worn_smooth").energy(left).end();
    }
}

#[test]
fn an_offer_is_of_new_cards_that_fit() {
    let mut fight = hand("tray_of_irons").battle();
    let offered = fight.play("tray_of_irons").offered();
    let is_attack = |card: &Card| fight.content().cards[card.id].kind == CardKind::Attack;
    assert!(offered.len() == 2 && offered[0] != offered[1] && offered.iter().all(is_attack));
    assert_eq!(fight.answer(1).hand(), [offered[1]]);
    let copy = fight.combat().piles().hand[0];
    assert_eq!(fight.combat().cost_working(fight.content(), copy).map_or(0, |cost| cost.total()), 0);

    let mut fight = hand("order_ahead").battle();
    let offered = fight.play("order_ahead").offered();
    assert_eq!((offered.len(), fight.answer(2).combat().piles().top()[0].card), (3, offered[2]));
}

#[test]
fn a_choice_resolves_only_the_way_that_is_picked() {
    let mut fight = hand("wick_or_wax wick_or_wax strike").battle();
    assert_eq!(fight.play("wick_or_wax").refusal("strike"), Refusal::PickFirst);
    fight.answer(0).hp(1, 93).block(0, 0).play("wick_or_wax").answer(1).hp(1, 93).block(0, 6);
}

#[test]
fn the_player_can_be_asked_from_an_if_a_trigger_or_an_enemys_move() {
    let mut fight = hand("defend ram pick_the_bones").enemy("training_dummy", "hp = 8").dummies(1).battle();
    fight.play("defend ram pick_the_bones").offers("defend ram").pick("ram").in_hand("ram");

    let mut fight = hand("night_sorting strike").deck("ram ram ram ram ram").enemy("sparring_partner", "").battle();
    fight.play("night_sorting strike").end().hp(0, 70).offers("strike").pick("strike");
    fight.status(0, "NIGHT_SORTING", 1).hp(0, 60).in_hand("strike ram ram ram ram");

    let mut fight = hand("").deck("strike ram").enemy("toll_snuffer", "").battle();
    fight.end().offers("strike ram").pick("ram").in_hand("strike");
}
