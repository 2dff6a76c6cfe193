//! A cell's risk against a plain enumeration of real enemy turns.

use super::*;
use crate::rules::forecast::{Risk, Survey};
use crate::rules::journal::Detail;
use crate::rules::referee::{Referee, enumerate};
use crate::rules::round::Rounds;
use crate::rules::testing::count;

fn survey(trial: &Trial, who: Who, at: Cell, states: usize) -> Risk {
    let mut survey = Survey::of_risk(&trial.content, skirmish(trial), who, at);
    (0..200_000).find_map(|_| survey.work(&trial.content, states)).expect("a survey ends")
}

/// The most health lost and the chance of falling, with nothing merged.
fn truth(trial: &Trial, who: Who, to: Cell) -> (i32, Odds) {
    let mut start = skirmish(trial).clone();
    if start.combat[who].at != to {
        start.obey(Order::Move { who, to }, &mut Referee::blind(&trial.content));
    }
    let futures = enumerate(&trial.content, &Default::default(), Detail::None, 1 << 20, |referee| {
        let mut copy = start.clone();
        copy.end_turn(referee);
        copy.combat[who].hp
    });
    let futures = futures.unwrap();
    let lowest = futures.iter().map(|&(hp, _)| hp).min().unwrap();
    (start.combat[who].hp - lowest, futures.iter().filter(|&&(hp, _)| hp == 0).map(|&(_, odds)| odds).sum())
}

#[test]
fn two_foes_that_must_both_hit_multiply_their_chances() {
    let trial = field("s@s", &[hero([1, 0], "hp = 6")], "");
    assert_eq!(survey(&trial, HERO, cell(1, 0), 1), Risk { damage: 6, falls: Odds::of(65 * 65, 10_000), bound: None });
}

#[test]
fn a_cell_out_of_reach_and_a_winning_goal_are_safe() {
    let trial = Trial::on(sketch("@..G...s", "reach", 10), &scenario(&[], "hp = 1"));
    let risks = [1, 2, 3].map(|x| survey(&trial, HERO, cell(x, 0), 5)).map(|risk| (risk.damage, risk.falls));
    assert_eq!(risks, [(0, Odds::NEVER), (1, percent(65)), (0, Odds::NEVER)]);
}

#[test]
fn a_cells_risk_is_that_of_really_ending_the_turn_there() {
    let mut content = sketch("@f..h. .~T... ..=.#f", "survive", 999);
    let (mut safe, mut hurt, mut may_fall, mut doomed) = (0, 0, 0, 0);
    for seed in 0..count(400, 20_000) {
        let mut dice = Dice(Streams::new(seed));
        // Three foes roll at most nine times, which odds hold exactly.
        let (friends, foes) = (dice.roll(0, 2), dice.roll(1, 3));
        let trial = dice.scene(content, friends, foes);
        let who = Who(dice.roll(0, friends) as u16);
        let at = dice.pick(&skirmish(&trial).reach(&trial.content, who).stops().collect::<Vec<_>>());
        let (damage, falls) = truth(&trial, who, at);
        assert_eq!(
            survey(&trial, who, at, dice.pick(&[1, 7, 5_000])),
            Risk { damage, falls, bound: None },
            "seed {seed}"
        );
        *match (damage, falls) {
            (0, _) => &mut safe,
            (_, Odds::NEVER) => &mut hurt,
            (_, Odds::CERTAIN) => &mut doomed,
            _ => &mut may_fall,
        } += 1;
        content = trial.content;
    }
    let met = [safe, hurt, may_fall, doomed];
    println!("safe, hurt, may fall, doomed: {met:?}");
    assert!(met.iter().all(|&cases| cases >= 5), "{met:?}");
}

/// The hero among archers that each roll at 50%, which odds hold exactly.
fn surrounded(damages: &[i32], hero_rest: &str, statuses: &str) -> Trial {
    let archer = |(x, damage): (i16, &i32)| {
        foe([x, 0], &format!("hit = 65, atk = {}, move = 0, range = [1, 12], statuses = [{statuses}]", damage + 5))
    };
    let units: Vec<String> = [hero([0, 0], hero_rest)].into_iter().chain((1..).zip(damages).map(archer)).collect();
    field("@............", &units, "")
}

#[test]
fn equal_states_are_merged_so_that_many_foes_still_give_an_exact_risk() {
    let trial = surrounded(&[5; 12], "hp = 60, hit = 0", "");
    assert_eq!(survey(&trial, HERO, cell(0, 0), 64), Risk { damage: 60, falls: Odds::of(1, 1 << 12), bound: None });
}

#[test]
fn wounds_of_foes_that_have_had_their_turn_are_not_told_apart() {
    // Each of twelve may or may not be hurt by a counter, which would make 4,096 states for each health of the hero's.
    let trial = surrounded(&[5; 12], "hp = 60, hit = 60, range = [1, 12]", "");
    assert_eq!(survey(&trial, HERO, cell(0, 0), 64), Risk { damage: 60, falls: Odds::of(1, 1 << 12), bound: None });
}

#[test]
fn those_wounds_count_after_all_if_something_reaches_them() {
    let splashing = "hp = 25, hit = 60, range = [1, 12], statuses = [{ key = 'SPLASH' }]";
    let trial = surrounded(&[2; 4], splashing, "{ key = 'BURST' }");
    let (damage, falls) = truth(&trial, HERO, cell(0, 0));
    assert!(falls != Odds::NEVER && falls != Odds::CERTAIN, "{falls}");
    assert_eq!(survey(&trial, HERO, cell(0, 0), 7), Risk { damage, falls, bound: None });
}

#[test]
fn a_survey_that_is_cut_short_holds_the_truth_between_its_bounds() {
    for hp in [222, 400] {
        // Every run of hits, misses and counters leaves a state of its own, so nothing can be merged.
        let hero = format!("hp = {hp}, hit = 60, range = [1, 12]");
        let trial = surrounded(&[1, 2, 4, 8, 16, 32, 64, 128], &hero, "{ key = 'WATCHFUL' }");
        let (risk, (damage, falls)) = (survey(&trial, HERO, cell(0, 0), 100), truth(&trial, HERO, cell(0, 0)));
        let bound = risk.bound.expect("there are too many states");
        assert!(risk.falls <= falls && falls <= bound && risk.damage <= damage, "{risk:?} against {damage}, {falls}");
        assert_eq!(risk, survey(&trial, HERO, cell(0, 0), 1), "how the work is spread changes nothing");
        assert!(bound.less(risk.falls) < Odds::of(4, 5), "bounds of 0% and 100% would hold anything: {risk:?}");
    }
}
