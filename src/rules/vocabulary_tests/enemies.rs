//! V11: what enemies and foes can do, and what the player's side can put on a board.

use super::stage::hand;
use crate::rules::combat::Verdict;

#[test]
fn an_enemy_chooses_its_move_by_condition_and_splits() {
    let mut fight = hand("pinch_out+ worn_smooth worn_smooth").enemy("tallow_lump", "hp = 39").battle();
    fight.play("worn_smooth worn_smooth").end().hp(0, 63).end().hp(0, 63).foes("tallow_gobbet:10 tallow_gobbet:9");
    fight.end().hp(0, 59);
    let cinder = fight.content().card("live_cinder");
    assert_eq!(fight.combat().piles().all().filter(|copy| copy.card == cinder).count(), 2);
}

#[test]
fn a_foe_chooses_its_move_by_condition_and_splits() {
    let mut fight = hand("strike strike").hero(1, 2).foe("creeping_wax", 2, 2).field();
    fight.play("strike strike").hp(1, 12).end().hp(0, 67).hp(1, 2).end().foes("wax_drip:1 wax_drip:1");
    let mut fight = hand("strike").hero(1, 2).foe("wax_drip", 2, 2).foe("skeleton", 9, 2).field();
    fight.play("strike").hp(0, 68);
}

#[test]
fn a_thief_that_flees_keeps_its_loot_and_one_that_dies_gives_it_back() {
    let robbed = || {
        let mut fight = hand("").deck("worn_smooth worn_smooth").enemy("wick_filcher", "hp = 10").battle();
        fight.end().gold(35).in_hand("worn_smooth");
        fight
    };
    robbed().play("worn_smooth").gold(50);
    let mut fight = robbed();
    assert_eq!(fight.end().end().foes("").gold(35).combat().verdict(), Some(Verdict::Won));
    assert_eq!(fight.leave().party().deck.len(), 2);

    let mut fight = hand("").deck("ram ram ram").enemy("borrowing_imp", "").battle();
    fight.end().in_hand("ram").end().in_hand("ram ram ram").hp(0, 64);
}

#[test]
fn a_foes_move_takes_the_place_of_its_attack() {
    let mut fight = hand("").hero(1, 2).foe_with("quay_rat", 5, 2, "hp = 12, def = 12").field();
    fight.end().at(1, 2, 2).hp(0, 68).gold(40).end().hp(0, 66).end().foes("").gold(40);
}

#[test]
fn the_dying_and_the_fallen_can_be_revived() {
    let mut fight = hand("worn_smooth worn_smooth worn_smooth").enemy("trick_candle", "").battle();
    fight.play("worn_smooth worn_smooth").hp(1, 10).play("worn_smooth").foes("");
    let mut fight = hand("worn_smooth").enemy("training_dummy", "hp = 10").enemy("relighter", "").battle();
    fight.play("worn_smooth").hp(1, 0).end().hp(1, 5).end().hp(1, 10);
}

#[test]
fn a_guard_takes_the_normal_hits_that_are_meant_for_its_wards() {
    let mut fight = hand("strike cinder_flick worn_smooth").dummies(1).enemy("mother_moth", "hp = 12").battle();
    fight.end().status(1, "UNDER_WING", 1).play("strike").hp(1, 100).hp(2, 7).play("cinder_flick").hp(1, 95);
    fight.play("worn_smooth").hp(2, 0).status(1, "UNDER_WING", 0);
}

#[test]
fn a_deployed_unit_is_a_friend_on_the_field_and_armour_in_the_row() {
    let mut fight = hand("wax_double").hero(1, 2).foe("skeleton", 9, 5).field();
    fight.aim_at("wax_double", 3, 2).at(2, 3, 2).hp(2, 8).end().walk(2, 3, 3).at(2, 3, 3);
    hand("wax_double roll_the_barrel").battle().play("wax_double roll_the_barrel").armour(0, 18);
}

#[test]
fn an_obstacle_bars_the_way_and_need_not_be_defeated() {
    let mut fight = hand("roll_the_barrel").hero(2, 2).foe("skeleton", 9, 5).field();
    assert!(fight.can_walk(0, 5, 2));
    assert!(!fight.aim_at("roll_the_barrel", 4, 2).can_walk(0, 5, 2) && !fight.can_walk(2, 3, 2));
    let mut fight = hand("strike").hero(1, 2).foe_with("skeleton", 2, 2, "hp = 6").foe("tallow_barrel", 9, 2).field();
    assert_eq!(fight.play("strike").combat().verdict(), Some(Verdict::Won));
}

#[test]
fn swapping_and_rousing_have_a_meaning_in_both_kinds_of_fight() {
    hand("turn_about").dummies(2).battle().play("turn_about").at(1, 3, 0).at(2, 2, 0).at(0, 0, 0);
    hand("turn_about").hero(1, 2).foe("skeleton", 2, 2).field().play("turn_about").at(0, 2, 2).at(1, 1, 2);
    hand("up_and_doing").battle().play("up_and_doing").energy(10);
    let mut fight = hand("up_and_doing").hero(1, 2).foe("skeleton", 2, 2).field();
    fight.attack(0, 1).play("up_and_doing").attack(0, 1).hp(1, 10).energy(9);
}
