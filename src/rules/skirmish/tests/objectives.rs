//! How a skirmish is won or lost, the night that hurries it, and what it leaves the company with.

use super::*;
use crate::rules::combat::Verdict;
use crate::rules::party::Companion;
use crate::rules::run::Ending;
use crate::rules::skirmish::company;

fn board(rows: &str, objective: &str, turns: u16, units: &[String], player: &str) -> Trial {
    Trial::on(sketch(rows, objective, turns), &scenario(units, player))
}

fn leave(trial: &mut Trial) {
    trial.apply(Command::Leave(trial.run().ticket())).unwrap();
}

fn slayer(at: [i16; 2]) -> String {
    hero(at, "atk = 99, hit = 200")
}

#[test]
fn a_rout_needs_every_foe_defeated_leader_or_not() {
    let mut trial = board("L@s", "rout", 10, &[slayer([1, 0])], "");
    fight(&mut trial, HERO, Who(1));
    assert_eq!(trial.combat().verdict(), None);
    trial.end_turn();
    assert_eq!(trial.combat().verdict(), Some(Verdict::Won), "the counter fells the last");
}

#[test]
fn only_the_marked_foe_ends_a_leader_fight() {
    for (target, verdict) in [(1, Some(Verdict::Won)), (2, None)] {
        let mut trial = board("L@s", "leader", 10, &[slayer([1, 0])], "");
        fight(&mut trial, HERO, Who(target));
        assert_eq!(trial.combat().verdict(), verdict);
    }
}

#[test]
fn surviving_is_won_when_the_last_turn_ends() {
    let mut trial = board("@#s", "survive", 3, &[], "");
    let verdicts = [(); 3].map(|()| {
        trial.end_turn();
        trial.combat().verdict()
    });
    assert_eq!(verdicts, [None, None, Some(Verdict::Won)]);
}

#[test]
fn falling_on_the_last_turn_is_not_surviving() {
    let mut trial =
        board("@.", "survive", 1, &[hero([0, 0], "hp = 1"), friend([1, 0], "")], "statuses = [{ key = 'POISON' }]");
    trial.end_turn();
    assert_eq!(trial.combat().verdict(), Some(Verdict::Lost));
    leave(&mut trial);
    assert_eq!(trial.run().ending(), Some(Ending::Defeat));
}

#[test]
fn only_the_hero_wins_by_reaching_a_goal() {
    let mut trial = board("@G@G...s", "reach", 10, &[], "companions = ['archer']");
    step(&mut trial, Who(1), 1, 0).unwrap();
    assert_eq!(trial.combat().verdict(), None);
    step(&mut trial, HERO, 3, 0).unwrap();
    assert_eq!(trial.combat().verdict(), Some(Verdict::Won));
    assert_eq!(trial.apply(Command::EndTurn), Err(Refusal::Stale));
}

#[test]
fn a_goal_means_nothing_under_another_objective() {
    let mut trial = board("@G..s", "rout", 10, &[], "");
    step(&mut trial, HERO, 1, 0).unwrap();
    assert_eq!(trial.combat().verdict(), None);
}

#[test]
fn from_nightfall_every_foe_advances_and_gains_strength_each_round() {
    let mut trial = board("@..................H", "rout", 3, &[], "");
    let rounds = [(); 4].map(|()| {
        let warned = trial.end_turn().contains(&Event::NightDeepens);
        (trial.combat().turn(), warned, skirmish(&trial).atk(&trial.content, Who(1)), trial.combat()[Who(1)].at.x)
    });
    assert_eq!(rounds, [(2, false, 8, 19), (3, true, 9, 19), (4, true, 10, 15), (5, true, 11, 11)]);
}

#[test]
fn night_ends_a_fight_in_which_no_one_could_be_hurt() {
    let mut trial = board("@s", "rout", 2, &[hero([0, 0], "atk = 0, def = 30")], "");
    while !trial.combat().is_over() {
        assert!(trial.combat().turn() < 100);
        trial.end_turn();
    }
    assert_eq!(trial.combat().verdict(), Some(Verdict::Lost));
}

#[test]
fn the_fallen_are_wounded_and_the_standing_gain_a_rank() {
    let units = [
        hero([0, 0], "hit = 200"),
        friend([2, 0], "hp = 1, hit = 0, range = [1, 1]"),
        unit("player", "axeman", [3, 0], "hp = 2"),
        foe([1, 0], "hp = 12, hit = 200"),
    ];
    let mut trial = board("@s..", "rout", 10, &units, "companions = ['archer', 'axeman']\nhand = ['strike']");
    fight(&mut trial, Who(1), Who(3));
    fight(&mut trial, HERO, Who(3));
    trial.play("strike", Who(3)).unwrap();
    leave(&mut trial);
    let (content, party) = (&trial.content, &trial.run().party);
    let (archer, axeman) = (Companion::new(content.id("archer")), Companion::new(content.id("axeman")));
    assert_eq!(party.companions, [Companion { wounded: true, ..archer }, Companion { rank: 1, ..axeman }]);
    assert_eq!(party.hp, 68, "the hero's health is the run's");
    assert!(party.cards(content).all(|card| card != content.card("ram")), "the wounded take their card with them");

    let next = company(content, party, &content.boards[content.id("sketch")], &[]);
    let fielded: Vec<_> = next.iter().map(|unit| (unit.hp, unit.stats.def)).collect();
    assert_eq!(fielded, [(68, 5), (23, 3)]);
}
