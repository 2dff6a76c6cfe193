//! L9 and L12 to L20: plans, wound-up blows, a board's twists, and ranks and perks.

use super::scene::Scene;
use super::stage::{Stage, deck, hand};
use crate::content::board::Cell;
use crate::rules::combat::{Claim, Verdict, Who};
use crate::rules::forecast::{Bounds, Deed, FoePlan, Survey};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;

fn plan(fight: &Scene, who: u16) -> FoePlan {
    let turn = Survey::of_enemy_turn(fight.content(), fight.combat()).finish(fight.content());
    turn.plans.into_iter().find(|plan| plan.who == Who(who)).unwrap()
}

fn marked(fight: &Scene, who: u16) -> Vec<(i16, i16)> {
    fight.combat().marked_by(fight.content(), Who(who)).into_iter().map(|Cell { x, y }| (x, y)).collect()
}

fn claims(fight: &Scene) -> Vec<Claim> {
    fight.combat().side_goals(fight.content()).map(|(_, claim)| claim).collect()
}

/// With a foe that keeps the fight going and does nothing else.
fn watched(stage: Stage) -> Scene {
    stage.foe_with("skeleton", 7, 0, "move = 0").wharf()
}

#[test]
fn a_plan_names_whom_a_foe_would_strike_and_follows_every_move() {
    let mut fight = hand("expose").hero(1, 1).foe("damper", 5, 1).wharf();
    let attack = plan(&fight, 1);
    assert_eq!(
        (attack.path.last(), attack.victims),
        (Some(&Cell { x: 2, y: 1 }), vec![(Who::HERO, Bounds::exactly(4))])
    );
    assert_eq!(plan(fight.walk(0, 0, 1), 1).deed, Deed::Nothing);
}

#[test]
fn a_wound_up_blow_falls_a_turn_later_on_whoever_stands_there() {
    let mut fight = hand("").hero(2, 1).foe("pile_driver", 3, 1).foe_with("skeleton", 0, 1, "move = 0").wharf();
    assert_eq!(plan(&fight, 1).deed, Deed::WindUp(Who::HERO));
    assert_eq!(marked(fight.end().hp(0, 70), 1), [(2, 1), (1, 1), (0, 1)]);
    fight.walk(0, 2, 3).end().hp(0, 70).hp(2, 12).at(1, 3, 1);
}

#[test]
fn a_foe_that_is_pushed_in_the_middle_of_its_blow_takes_it_along_and_leaves_its_fort() {
    let wound_up = || {
        let mut fight = hand("").deck("barge heave spill").flame(12).hero(2, 2).foe("pile_driver", 3, 2).wharf();
        fight.end();
        fight
    };
    let mut fight = wound_up();
    assert_eq!(
        (fight.stats(1).def, fight.combat().terrain_under(fight.content(), Who(1))),
        (0, Some(fight.content().id("fort")))
    );
    fight.aim_at("spill", 5, 2).aim("barge", 1).hp(1, 26);
    assert_eq!(marked(&fight, 1), [(4, 2), (3, 2), (2, 2), (1, 2)]);
    fight.end().hp(1, 24).hp(0, 60);
    let mut fight = wound_up();
    fight.aim("heave", 1).aim("barge", 1).at(1, 7, 2);
    assert_eq!(plan(&fight, 1).victims, []);
    fight.end().hp(0, 70);
}

#[test]
fn lighting_every_brazier_wins_and_takes_the_place_of_attacking() {
    let mut fight = watched(hand("").hero(2, 1).friend("cooper", 5, 0));
    assert_eq!(fight.kindle(0, 2, 0).combat().verdict(), None);
    assert!(fight.combat()[Who::HERO].acted);
    assert_eq!(fight.kindle(1, 6, 0).combat().verdict(), Some(Verdict::Won));
}

#[test]
fn some_foes_put_out_braziers_and_some_empty_chests() {
    let mut fight = hand("").hero(1, 0).foe("damper", 4, 1).foe("wick_thief", 6, 3).wharf();
    fight.kindle(0, 2, 0);
    assert_eq!((plan(&fight, 1).deed, plan(&fight, 2).deed), (Deed::Douse, Deed::Loot));
    fight.end().foes("damper:30");
    assert!(fight.combat().braziers(fight.content()).all(|brazier| !brazier.lit));
    assert_eq!(claims(&fight), [Claim::Lost, Claim::Open]);
}

#[test]
fn a_side_goal_is_claimed_in_time_or_lost() {
    let mut fight = watched(hand("").hero(0, 3).friend("link_boy", 5, 3));
    fight.walk(0, 0, 4).walk(1, 5, 4).hp(3, 24);
    assert_eq!(claims(&fight), [Claim::Claimed; 2]);
    let mut fight = watched(hand("").hero(0, 3));
    assert_eq!(claims(fight.end().end().walk(0, 0, 4)), [Claim::Open, Claim::Lost]);
    assert_eq!(fight.combat().fighters().len(), 3, "the hero, the foe and the reinforcement");
}

#[test]
fn reinforcements_are_announced_can_be_barred_and_put_off_a_rout() {
    let mut fight = hand("smite").hero(6, 4).foe("skeleton", 5, 3).wharf();
    assert_eq!(fight.play("smite").combat().verdict(), None);
    assert_eq!(fight.combat().arriving(fight.content()).count(), 0);
    fight.end();
    assert_eq!(fight.combat().arriving(fight.content()).map(|it| it.at).collect::<Vec<_>>(), [Cell { x: 7, y: 4 }]);
    fight.walk(0, 7, 4).end().hp(0, 64).foes("").walk(0, 6, 4).end().foes("wax_drip:6");
    assert_eq!(fight.play("smite").combat().verdict(), Some(Verdict::Won));
}

#[test]
fn what_means_nothing_to_a_companion_cannot_be_aimed_at_one() {
    let energy = "[[card]]\nid = 'wind'\nname = 'W'\nkind = 'power'\nrarity = 'rare'\ncost = 1\neffects = [{ do = 'apply', status = 'WIND' }]\n\
                  [[status]]\nkey = 'WIND'\ntitle = 'Wind'\nmodifiers = [{ of = 'energy', add = 1 }]";
    let fight = watched(hand("wind defend").content(energy).hero(1, 1).friend("cooper", 1, 2));
    assert_eq!(
        [("wind", 0), ("wind", 1), ("defend", 1)].map(|(card, who)| fight.check_aim(card, who)),
        [Ok(()), Err(Refusal::HeroOnly), Ok(())]
    );
}

#[test]
fn a_perk_is_one_of_two_waits_for_its_rank_and_never_blocks_the_way() {
    let company = |rank: u8| deck("strike").player(&format!("rank = {rank}\ncompanions = ['lamp_squire']")).map();
    let learn = |map: &Scene, perk| Command::Learn(map.content().id("lamp_squire"), map.content().id(perk));
    let map = company(0);
    assert_eq!(map.check(learn(&map, "SHOVING")), Err(Refusal::Rank(1)));
    let mut map = company(1);
    assert!(map.run().legal(map.content()).iter().any(|command| matches!(command, Command::Travel(_))));
    map.send(learn(&map, "SHOVING"));
    assert!(map.check(learn(&map, "ANSWERING")).is_err());
}

#[test]
fn a_rank_adds_to_a_unit_and_a_perk_changes_what_it_does() {
    let squire = |perk: &str| {
        let stage = hand("").player(&format!("rank = 2\ncompanions = ['lamp_squire']\nperks = ['{perk}']"));
        stage.foe_with("skeleton", 1, 1, "eva = 0, def = 0").wharf()
    };
    squire("SHOVING").attack(1, 2).hp(2, 22 - 13).at(2, 2, 1).hp(1, 30);
    squire("ANSWERING").attack(1, 2).status(2, "FEEBLE", 0).at(2, 1, 1);
}
