//! How foes choose whom to strike and where to go.

use super::*;

/// Who struck first in the enemy turn, and at whom.
fn first_strike(trial: &mut Trial) -> Option<(Who, Who)> {
    trial.end_turn().iter().find_map(strike).map(|(by, to, _)| (by, to))
}

fn place(trial: &Trial, who: u16) -> [i16; 2] {
    trial.combat()[Who(who)].at.into()
}

#[test]
fn a_foe_takes_a_kill_over_more_damage_and_better_ground() {
    let units = [hero([0, 0], "def = 0"), friend([6, 0], "hp = 1, def = 7, range = [1, 1]"), foe([3, 0], "")];
    assert_eq!(first_strike(&mut field("@T.....", &units, "")), Some((Who(2), Who(1))));
}

#[test]
fn a_kill_behind_block_is_no_kill() {
    let units = [hero([0, 0], "hp = 1"), friend([6, 0], ""), foe([3, 0], "")];
    assert_eq!(first_strike(&mut field("@......", &units, "")), Some((Who(2), HERO)));
    assert_eq!(first_strike(&mut field("@......", &units, "block = 9")), Some((Who(2), Who(1))));
}

#[test]
fn a_foe_does_not_count_on_a_second_strike_that_it_will_not_live_to_make() {
    let units =
        [hero([0, 0], "hp = 6, hit = 200"), friend([6, 0], "hp = 6"), foe([3, 0], "hp = 1, hit = 200, spd = 14")];
    let mut trial = field("@......", &units, "");
    assert_eq!(first_strike(&mut trial), Some((Who(2), Who(1))));
    assert_eq!(health(&trial), [6, 0, 1]);
}

#[test]
fn a_foe_strikes_from_cover_when_it_can() {
    for cover in ['f', 'h', 'T'] {
        let mut trial = field(&format!("@.s {cover}.."), &[hero([0, 0], ""), foe([2, 0], "move = 5")], "");
        assert_eq!((first_strike(&mut trial), place(&trial, 1)), (Some((Who(1), HERO)), [0, 1]));
    }
}

#[test]
fn a_foe_strikes_from_where_it_draws_no_counter() {
    let mut trial = field("@...", &[hero([0, 0], ""), foe([1, 0], "range = [1, 2]")], "");
    assert_eq!((strikers(&trial.end_turn()), place(&trial, 1)), (vec![Who(1)], [2, 0]));
}

#[test]
fn an_archer_steps_back_to_shoot() {
    let mut trial = field("@a.", &[], "");
    assert_eq!((first_strike(&mut trial), place(&trial, 1)), (Some((Who(1), HERO)), [2, 0]));
}

#[test]
fn a_foe_steps_to_where_an_aura_lengthens_its_range() {
    let units = [hero([0, 0], ""), foe([4, 0], "move = 1"), unit("enemy", "spotter", [3, 1], "")];
    let mut trial = field("@.... .....", &units, "");
    assert_eq!((first_strike(&mut trial), place(&trial, 1)), (Some((Who(1), HERO)), [3, 0]));
}

#[test]
fn a_foe_walks_away_to_get_round_a_wall() {
    let mut trial = field("@#s .#. .#. .#. ...", &[], "");
    let places = [(); 3].map(|()| (first_strike(&mut trial).is_some(), place(&trial, 1)));
    assert_eq!(places, [(false, [2, 4]), (false, [0, 2]), (true, [0, 1])]);
}

#[test]
fn a_slow_foe_goes_round_ground_that_it_can_never_enter() {
    let mut trial = field("@.f. .##. ....", &[hero([0, 0], ""), foe([3, 0], "move = 1")], "");
    assert!((0..8).any(|_| first_strike(&mut trial).is_some()));
}

#[test]
fn a_foe_takes_another_bridge_when_a_friend_fills_the_near_one() {
    let units = [hero([0, 0], "atk = 0"), foe([1, 0], "move = 0"), foe([3, 0], "move = 2")];
    let mut trial = field("@... .~.. ....", &units, "");
    assert!((0..4).any(|_| strikers(&trial.end_turn()).contains(&Who(2))));
}

#[test]
fn a_holding_foe_waits_until_it_is_approached() {
    let mut trial = field("@......H", &[], "");
    step(&mut trial, HERO, 1, 0).unwrap();
    assert_eq!((first_strike(&mut trial), place(&trial, 1)), (None, [7, 0]));
    step(&mut trial, HERO, 2, 0).unwrap();
    assert_eq!(first_strike(&mut trial), Some((Who(1), HERO)));
    assert!(!skirmish(&trial).combat[Who(1)].mind.holding);
}

#[test]
fn a_holding_foe_advances_once_it_is_hurt() {
    let mut trial = field("@.......H", &[hero([0, 0], "range = [1, 8]")], "hand = ['strike']");
    trial.play("strike", Who(1)).unwrap();
    trial.end_turn();
    assert_eq!(place(&trial, 1), [4, 0]);
}

#[test]
fn foes_choose_from_the_state_and_never_from_the_seed() {
    let mut content = sketch("@.f....s ..~.h..a .T~...s.", "rout", 10);
    let mut places = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let mut trial = Trial::on(content, &format!("seed = {seed}\n{}", scenario(&[], "")));
        (0..2).for_each(|_| drop(trial.end_turn()));
        places.insert([1, 2, 3].map(|who| place(&trial, who)));
        content = trial.content;
    }
    assert_eq!(places.len(), 1);
}
