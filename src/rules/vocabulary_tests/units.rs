//! V12: abilities, ways of moving, auras, rules for the exchange, and ground that acts.

use super::scene::{Scene, ability};
use super::stage::hand;
use crate::rules::combat::Who;
use crate::rules::refusal::Refusal;

/// The hero on the road with `friend` behind, and a skeleton at `x` along it.
fn company(friend: &str, x: i16) -> Scene {
    hand("").player("hp = 40").hero(1, 2).friend(friend, 0, 2).foe("skeleton", x, 2).field()
}

#[test]
fn an_ability_takes_the_place_of_attacking_and_has_so_many_uses() {
    let mut fight =
        hand("").player("hp = 40").hero(1, 2).friend("wax_nurse", 0, 2).foe_with("skeleton", 9, 2, "move = 0").field();
    assert_eq!(fight.ability(1, 0).hp(0, 48).check(ability(1, 0)), Err(Refusal::AlreadyActed));
    assert_eq!(fight.end().ability(1, 0).hp(0, 56).end().check(ability(1, 0)), Err(Refusal::UsedUp));
}

#[test]
fn an_ability_can_be_aimed_at_a_friend_a_foe_a_cell_or_its_own_user() {
    company("link_boy", 9).ability(1, 0).at(0, 0, 2).at(1, 1, 2);
    company("knocker_up", 2).attack(0, 2).ability(1, 0).attack(0, 2).hp(2, 10);
    company("moth_catcher", 2).ability(1, 2).status(2, "FEEBLE", 1);
    assert_eq!(company("moth_catcher", 3).check(ability(1, 2)), Err(Refusal::OutOfReach));
    assert_eq!(company("cooper", 9).ability(1, 1).hp(3, 10).combat().distance(Who(1), Who(3)), 1);
    let mut fight = company("cresset_bearer", 9);
    assert_eq!(fight.ability(1, 1).status(1, "LAMP_WARD", 3).stats(1).def, 4 + 3);
}

#[test]
fn a_unit_can_wade_pass_through_foes_and_move_again() {
    let mut fight = hand("").hero(3, 3).friend("moth_catcher", 3, 4).foe("skeleton", 9, 0).field();
    assert!(fight.can_walk(1, 4, 4) && !fight.can_walk(0, 4, 3));
    fight.walk(1, 4, 4);
    let ground = fight.combat().terrain_under(fight.content(), Who(1));
    assert_eq!(ground, Some(fight.content().id("mill_race")));
    let stage = hand("").hero(2, 2).friend("link_boy", 3, 2).foe("skeleton", 4, 2);
    let mut fight = stage.field();
    assert!(!fight.can_walk(0, 5, 2));
    fight.attack(1, 2).walk(1, 6, 2).at(1, 6, 2).walk(0, 3, 2).attack(0, 2);
    assert!(!fight.can_walk(1, 7, 2) && !fight.can_walk(0, 2, 2));
}

#[test]
fn a_bonus_against_a_tag_counts_only_against_it() {
    for (foe, left) in [("hawk_moth", 14 - (9 + 4 - 1)), ("wick_shears", 18 - (9 - 3))] {
        hand("").hero(0, 0).friend("moth_catcher", 1, 2).foe(foe, 2, 2).field().attack(1, 2).hp(2, left);
    }
}

#[test]
fn an_aura_falls_on_neighbours_of_the_side_that_it_names() {
    let stage = |y| hand("").hero(1, 2).friend("cresset_bearer", 0, y).foe_with("skeleton", 2, 2, "hp = 6, move = 0");
    stage(2).field().end().hp(2, 0).hp(0, 70);
    assert_eq!([2, 3].map(|y| stage(y).field().stats(0).def), [7, 5]);
    let fight = hand("").hero(1, 2).foe("cold_draught", 2, 2).foe("skeleton", 3, 2).field();
    assert_eq!([0, 2].map(|who| fight.stats(who).atk), [9, 8]);
}

#[test]
fn a_unit_can_go_uncountered_or_strike_twice() {
    hand("").hero(1, 2).foe("hawk_moth", 2, 2).field().end().hp(0, 67).hp(1, 14);
    hand("").hero(1, 2).foe("wick_shears", 2, 2).field().end().hp(0, 66).hp(1, 9);
}

#[test]
fn ground_acts_on_whoever_stands_on_it() {
    let mut fight = hand("").hero(1, 4).foe_with("skeleton", 7, 3, "move = 0").field();
    assert_eq!(fight.combat().terrain_under(fight.content(), Who(1)), Some(fight.content().id("embers")));
    fight.end().hp(0, 67).walk(0, 0, 4).end().hp(0, 67).hp(1, 16);
}
