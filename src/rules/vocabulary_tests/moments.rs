//! V6: the moments that a trigger can answer, and effects that are put off.

use super::stage::hand;
use crate::rules::combat::Pile::Exhaust;
use crate::rules::combat::Verdict;

#[test]
fn a_card_answers_its_own_drawing_discarding_and_exhausting() {
    for (card, energy) in [("eager_flame", 8), ("eager_flame+", 9)] {
        let mut fight = hand("sort_the_wicks set_aside sort_the_wicks").draw(card).battle();
        fight.play("sort_the_wicks").stop().energy(9).play("set_aside").pick(card);
        fight.play("sort_the_wicks").stop().energy(energy);
    }
    let mut fight = hand("sift dropped_match").dummies(2).battle();
    fight.play("sift").hp(1, 96).hp(2, 96);
    hand("dropped_match").battle().end().hp(1, 100);
    hand("sweet_resin").battle().end().pile(Exhaust, "sweet_resin").armour(0, 5);
}

#[test]
fn what_is_put_off_comes_once_as_its_users_next_turn_starts() {
    hand("lay_the_fire").battle().play("lay_the_fire").block(0, 0).end().block(0, 6).energy(4).end().energy(3);
    hand("").enemy("toll_snuffer", "").battle().end().end().hp(0, 70).end().hp(0, 61).end().hp(0, 61);
}

#[test]
fn a_keepsake_answers_what_befalls_the_cards() {
    hand("sift").draw("thorn strike").items("ash_sieve").battle().play("sift").block(0, 3 + 1);
    hand("inner_focus defend").items("brass_reflector").battle().play("defend inner_focus").block(0, 5 + 8);
    hand("strike").items("turning_rack").battle().armour(0, 0).end().armour(0, 2);
    let mut fight = hand("strike second_casting").items("empty_sconce").battle();
    fight.play("strike second_casting").energy(8).play("strike").energy(8);
    hand("defend").items("empty_sconce").battle().play("defend").energy(9).end().play("defend").energy(3);
}

#[test]
fn a_keepsake_answers_what_befalls_the_hero() {
    let mut fight = hand("").player("hp = 64").items("pewter_funnel warming_pan tonic").battle();
    fight.drink("tonic").block(0, 5).armour(0, 6);
    hand("defend defend").items("spitting_wick").battle().play("defend defend").hp(1, 96);
    for (block, feeble) in [(0, 0), (10, 1), (11, 0)] {
        let stage = hand("").player(&format!("block = {block}")).items("glass_chimney");
        stage.enemy("sparring_partner", "").battle().end().status(1, "FEEBLE", feeble);
    }
}

#[test]
fn a_trigger_on_a_status_answers_only_that_status() {
    let mut fight = hand("expose poison_dagger").items("green_wick").battle();
    fight.play("expose").hp(1, 100).play("poison_dagger").hp(1, 100 - 6 - 3);
    let stage = hand("inner_focus").items("bitter_snuff").enemy("mother_moth", "").enemy("sparring_partner", "");
    stage.battle().play("inner_focus").block(0, 0).end().end().hp(0, 50).end().hp(0, 44);
}

#[test]
fn a_move_is_a_moment_on_the_field() {
    hand("").items("link_boys_boots").hero(1, 2).foe("skeleton", 9, 2).field().block(0, 0).walk(0, 3, 2).block(0, 2);
}

#[test]
fn kills_pay_up_to_their_limit_and_the_end_of_a_fight_is_answered_once() {
    let stage = hand("row_of_candles").player("hp = 30").items("snuffers_fee bedside_candle");
    let mut fight = stage.enemy("rat", "").enemy("rat", "").enemy("rat", "").battle();
    fight.play("row_of_candles").gold(58).hp(0, 34).leave();
    assert_eq!(fight.party().hp, 34);
}

#[test]
fn the_dying_hero_is_saved_once() {
    let mut fight = hand("").player("hp = 5").items("spare_wick").enemy("sparring_partner", "").battle();
    fight.end().hp(0, 21).end().end().hp(0, 1).end();
    assert_eq!(fight.combat().verdict(), Some(Verdict::Lost));
}
