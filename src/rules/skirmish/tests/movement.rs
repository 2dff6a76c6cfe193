//! Moving, taking moves back, and where the company first stands.

use super::*;

fn stops(trial: &Trial, who: Who) -> Vec<[i16; 2]> {
    let mut stops: Vec<[i16; 2]> = skirmish(trial).reach(&trial.content, who).stops().map(Into::into).collect();
    stops.sort_unstable();
    stops
}

#[test]
fn movement_counts_orthogonal_steps() {
    let mut trial = field("@.. ... ...", &[hero([0, 0], "move = 2")], "");
    assert_eq!(stops(&trial, HERO), [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [2, 0]]);
    assert_eq!(step(&mut trial, HERO, 2, 1), Err(Refusal::TooFar));
}

#[test]
fn entering_a_cell_costs_what_its_terrain_says() {
    for (row, farthest) in [
        ("@.....", 4),
        ("@=====", 4),
        ("@TTTTT", 4),
        ("@f....", 3),
        ("@hh...", 2),
        ("@...f.", 3),
        ("@.~...", 1),
        ("@#....", 0),
    ] {
        assert_eq!(stops(&field(row, &[], ""), HERO).last(), Some(&[farthest, 0]), "{row}");
    }
}

#[test]
fn no_one_stands_on_water_a_wall_or_off_the_board() {
    let mut trial = field("@~ #.", &[], "");
    for (x, y) in [(1, 0), (0, 1), (-1, 0), (i16::MAX, i16::MIN)] {
        assert_eq!(step(&mut trial, HERO, x, y), Err(Refusal::CannotStandThere));
    }
}

#[test]
fn a_move_takes_the_cheapest_way() {
    let mut trial = field("@ff. ====", &[hero([0, 0], "move = 4")], "");
    let path = vec![cell(0, 0), cell(0, 1), cell(1, 1), cell(2, 1), cell(3, 1)];
    assert_eq!(step(&mut trial, HERO, 3, 1), Ok(vec![Event::Moved { who: HERO, path }]));
}

#[test]
fn units_pass_through_friends_but_not_foes() {
    let trial = field("@......", &[hero([0, 0], ""), friend([1, 0], ""), foe([3, 0], ""), foe([5, 0], "")], "");
    assert_eq!(stops(&trial, HERO), [[0, 0], [2, 0]]);
    assert_eq!(stops(&trial, Who(3)), [[2, 0], [4, 0], [5, 0], [6, 0]]);
}

#[test]
fn the_fallen_block_no_cell() {
    let mut trial = field("@.....", &[hero([0, 0], ""), foe([1, 0], "hp = 1"), foe([5, 0], "")], "hand = ['strike']");
    trial.play("strike", Who(1)).unwrap();
    assert_eq!(stops(&trial, HERO), [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]);
}

#[test]
fn each_round_a_unit_may_move_then_attack_or_wait() {
    let mut trial = field("@.... .....", &[hero([0, 0], ""), friend([0, 1], ""), foe([2, 0], "move = 0")], "");
    step(&mut trial, HERO, 1, 0).unwrap();
    assert_eq!(step(&mut trial, HERO, 0, 0), Err(Refusal::AlreadyMoved));
    assert_eq!(skirmish(&trial).create_proposal(&trial.content, HERO, Who(2), cell(2, 1)), Err(Refusal::TooFar));
    fight(&mut trial, HERO, Who(2));
    assert_eq!(propose(&trial, HERO, Who(2)), Err(Refusal::AlreadyActed));
    trial.apply(Command::Order(Order::Wait(Who(1)))).unwrap();
    assert_eq!(step(&mut trial, Who(1), 1, 1), Err(Refusal::AlreadyActed));
    assert_eq!((skirmish(&trial).ready().count(), trial.combat().turn()), (0, 1), "the turn never ends by itself");
    trial.end_turn();
    assert!(step(&mut trial, HERO, 0, 0).is_ok() && step(&mut trial, Who(1), 1, 1).is_ok());
}

#[test]
fn the_player_orders_only_their_own_units() {
    let mut trial = field("@..s", &[], "");
    for who in [Who(1), Who(9)] {
        assert_eq!(step(&mut trial, who, 2, 0), Err(Refusal::NoSuchThing));
    }
}

#[test]
fn moves_can_be_undone_back_to_a_roll_or_the_start_of_the_turn() {
    let mut trial = field("@.... .....", &[hero([0, 0], ""), friend([0, 1], ""), foe([2, 0], "move = 0")], "");
    let start = trial.run().clone();
    step(&mut trial, HERO, 1, 0).unwrap();
    trial.apply(Command::Order(Order::Wait(Who(1)))).unwrap();
    (0..2).for_each(|_| trial.history.undo(&trial.content).unwrap());
    assert_eq!(trial.run(), &start);

    step(&mut trial, HERO, 1, 0).unwrap();
    fight(&mut trial, HERO, Who(2));
    let rolled = trial.run().clone();
    step(&mut trial, Who(1), 1, 1).unwrap();
    trial.history.undo(&trial.content).unwrap();
    assert_eq!((trial.history.check_undo(), trial.run()), (Err(Refusal::NothingToUndo), &rolled));

    step(&mut trial, Who(1), 1, 1).unwrap();
    trial.end_turn();
    assert_eq!(trial.history.check_undo(), Err(Refusal::NothingToUndo));
}

#[test]
fn companions_take_the_nearest_free_cells_when_starts_run_out() {
    let trial = field(".#@s.. ##.### ..@...", &[], "companions = ['archer', 'adder', 'axeman']\nhp = 31");
    let company = &trial.combat().fighters()[..4];
    let cells: Vec<Cell> = company.iter().map(|fighter| fighter.at).collect();
    assert_eq!(cells, [cell(2, 0), cell(2, 2), cell(2, 1), cell(1, 2)]);
    assert_eq!(health(&trial), [31, 20, 20, 20, 22]);
}

#[test]
fn no_companion_is_placed_behind_the_foes_while_there_is_room_before_them() {
    let trial = field("....@s..", &[], "companions = ['archer', 'adder', 'axeman']");
    let columns: Vec<i16> = trial.combat().fighters().iter().map(|fighter| fighter.at.x).collect();
    assert_eq!(columns, [4, 3, 2, 1, 5]);
    let cramped = field("@s..", &[], "companions = ['archer']");
    assert_eq!(cramped.combat()[Who(1)].at, cell(2, 0));
}
