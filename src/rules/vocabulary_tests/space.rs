//! L10: pushing, pulling, stepping, areas and ground, in the row and on a board.

use super::stage::hand;
use crate::content::board::Cell;
use crate::rules::combat::Who;

#[test]
fn the_worked_examples_of_a_push_hold() {
    hand("barge").row(&[1, 2, 3]).battle().aim("barge", 1).hp(1, 24).hp(2, 24).hp(3, 30).at(1, 1, 0).at(2, 2, 0);
    hand("heave").row(&[3]).battle().aim("heave", 1).at(1, 5, 0).hp(1, 27);
    hand("heave").items("long_pole bell_pull").row(&[4]).battle().aim("heave", 1).hp(1, 22).block(0, 3);
    hand("heave").enemy("mooring_post", "").battle().aim("heave", 1).at(1, 4, 0).hp(1, 30);
}

#[test]
fn a_push_never_ends_anywhere_impossible() {
    let field = |cards| hand(cards).flame(12).hero(1, 1);
    field("barge").foe("damper", 0, 1).wharf().aim("barge", 1).at(1, 0, 1).hp(1, 24);
    field("barge").friend("cooper", 3, 1).foe("damper", 2, 1).wharf().aim("barge", 2).at(2, 2, 1).hp(2, 24).hp(1, 18);
    let mut slain = hand("cut_and_shove").row(&[2]).enemy("training_dummy", "hp = 9, place = 3").battle();
    slain.aim("cut_and_shove", 1).hp(2, 0).at(1, 3, 0).hp(1, 30);
    let mut both = field("gather_in").foe("damper", 3, 1).foe("damper", 4, 1).wharf();
    both.play("gather_in").at(1, 2, 1).at(2, 3, 1).hp(2, 30);
}

#[test]
fn off_a_straight_line_a_push_runs_along_the_longer_axis_or_across() {
    for ((x, y), (to_x, to_y)) in [((3, 2), (4, 2)), ((2, 3), (2, 4)), ((2, 2), (3, 2))] {
        hand("nudge").hero(1, 1).foe("damper", x, y).wharf().aim("nudge", 1).at(1, to_x, to_y);
    }
}

#[test]
fn terrain_says_what_becomes_of_one_that_is_pushed_into_it() {
    let mut fight = hand("nudge").hero(1, 4).foe("damper", 2, 4).foe("skeleton", 7, 0).wharf();
    fight.aim("nudge", 1).hp(1, 0).at(1, 2, 4);
    assert!(!fight.can_walk(0, 3, 4) && fight.content().terrains[fight.content().id("sump")].cost.is_none());
}

#[test]
fn a_pull_stops_without_harm_and_a_step_brings_the_row_nearer() {
    hand("reel_in").row(&[2, 4]).battle().aim("reel_in", 2).at(2, 3, 0).hp(1, 30).hp(2, 30);
    hand("sidestep").row(&[2, 5]).battle().play("sidestep").at(0, 0, 0).at(1, 1, 0).at(2, 3, 0);
    hand("").enemy("gaffer", "place = 5").battle().end().at(0, 0, 0).at(1, 3, 0);
    let mut fight = hand("sidestep").hero(1, 1).foe("damper", 2, 1).wharf();
    assert!(!fight.attack(0, 1).can_walk(0, 1, 3));
    assert!(!fight.aim("sidestep", 0).can_walk(0, 1, 4));
    assert!(!fight.walk(0, 1, 3).can_walk(0, 1, 2));
}

#[test]
fn a_close_move_deals_half_from_afar_and_its_user_then_advances() {
    hand("").enemy("dock_brawler", "place = 3").battle().end().hp(0, 65).at(1, 2, 0).end().hp(0, 55).at(1, 2, 0);
}

#[test]
fn areas_pick_by_where_enemies_stand() {
    let row = |card| {
        let mut fight = hand(card).row(&[1, 2, 3, 5]).battle();
        fight.aim(card, 2);
        [1, 2, 3, 4].map(|who| 30 - fight.combat()[Who(who)].hp)
    };
    assert_eq!([row("wide_cut"), row("skewer"), row("glare")], [[5, 5, 5, 0], [0, 5, 5, 5], [4, 4, 4, 1]]);
    let stage =
        hand("skewer").hero(0, 1).foe("damper", 1, 1).foe("damper", 5, 1).foe("damper", 6, 1).foe("damper", 2, 2);
    stage.wharf().aim("skewer", 1).hp(1, 25).hp(2, 25).hp(3, 30).hp(4, 30);
}

#[test]
fn ground_works_on_whoever_enters_it_or_starts_a_turn_there_for_so_many_turns() {
    let mut fight = hand("spill nudge fan_it").row(&[4]).battle();
    fight
        .lit(1, false)
        .aim_at("spill", 5, 0)
        .lit(1, true)
        .hp(1, 30)
        .aim("nudge", 1)
        .hp(1, 26)
        .aim("fan_it", 1)
        .hp(1, 16);
    assert_eq!(fight.combat().ground()[0].ground, fight.content().id("blaze"));
    fight.end().hp(1, 14).end().hp(1, 12).lit(1, false).end().hp(1, 12);
    hand("spill put_out").row(&[5]).battle().aim_at("spill", 5, 0).hp(1, 26).play("put_out").lit(1, false);
}

#[test]
fn ground_can_block_the_way_or_be_used_up() {
    let mut fight = hand("stop_gap barge").row(&[2]).battle();
    fight.aim_at("stop_gap", 3, 0).aim("barge", 1).at(1, 2, 0).hp(1, 24);
    assert_eq!(fight.combat().ground()[0].ground, fight.content().id("wax_plug"));
    let mut fight = hand("set_a_loop nudge").hero(0, 1).foe("damper", 1, 1).wharf();
    fight.aim_at("set_a_loop", 0, 2);
    assert!(fight.can_walk(0, 0, 3) && !fight.can_walk(0, 0, 4));
    fight.walk(0, 0, 2).status(0, "FEEBLE", 1);
    assert!(fight.combat().ground_at(Cell { x: 0, y: 2 }).is_none_or(|laid| laid.ground != fight.content().id("loop")));
}

#[test]
fn an_enemy_that_idles_and_is_then_hauled_into_a_fire_is_not_shown_as_dying_first() {
    let stage = hand("spill").enemy("training_dummy", "hp = 4, place = 2").enemy("gaffer", "place = 5");
    stage.battle().aim_at("spill", 1, 0).end().hp(1, 0);
}

#[test]
fn a_card_can_ask_whether_its_push_collided_and_count_the_ground() {
    hand("butt butt").row(&[4]).battle().aim("butt", 1).hp(1, 30).aim("butt", 1).hp(1, 22);
    hand("butt").hero(1, 1).foe("damper", 0, 1).wharf().aim("butt", 1).hp(1, 22);
    let mut fight = hand("stir_up spill spill stir_up").row(&[1]).battle();
    fight.aim("stir_up", 1).hp(1, 29).aim_at("spill", 4, 0).aim_at("spill", 5, 0).aim("stir_up", 1).hp(1, 22);
}

#[test]
fn a_shove_is_answered_only_when_it_moves_an_enemy_and_by_the_cells_moved() {
    let mut fight = hand("heave nudge reel_in").items("sheep_bell").row(&[3]).battle();
    fight.aim("heave", 1).block(0, 2).aim("nudge", 1).block(0, 2).aim("reel_in", 1).at(1, 3, 0).block(0, 4);
}

#[test]
fn more_of_the_same_ground_never_shortens_it() {
    let flash = "[[card]]\nid = 'flash'\nname = 'F'\nkind = 'skill'\nrarity = 'rare'\ncost = 0\ntarget = 'place'\n\
                 effects = [{ do = 'ground', ground = 'blaze', turns = 1 }]";
    for order in [["spill", "flash"], ["flash", "spill"]] {
        let mut fight = hand("spill flash").content(flash).row(&[1]).battle();
        fight.aim_at(order[0], 5, 0).aim_at(order[1], 5, 0);
        assert_eq!(fight.combat().ground()[0].turns, Some(2));
    }
}
