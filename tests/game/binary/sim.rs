//! `wickward sim`.

use serde::Deserialize;

use super::run;

#[derive(Debug, PartialEq, Deserialize)]
struct Counts {
    runs: u64,
    wins: u64,
    battles: u64,
    actions: u64,
}

fn sim(options: &[&str]) -> Counts {
    let output = run(&[&["sim", "--bot", "random", "--runs", "25", "--json"], options].concat()).success();
    assert!(serde_json::from_str::<serde_json::Value>(&output).unwrap()["seconds"].is_number(), "{output}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_threads() {
    let counts = sim(&["--seed", "5", "--threads", "1"]);
    assert!(counts.runs == 25 && counts.battles >= 25 && counts.actions > counts.battles, "{counts:?}");
    for threads in ["2", "7", "40"] {
        assert_eq!(sim(&["--seed", "5", "--threads", threads]), counts);
    }
    assert_ne!(sim(&["--seed", "500"]), counts);
}

#[test]
fn first_fight_plays_one_battle_a_run() {
    let counts = sim(&["--first-fight"]);
    assert!(counts.battles == 25 && (1..=25).contains(&counts.wins), "{counts:?}");
}

#[test]
fn an_unknown_hero_is_bad_input_with_the_nearest_spelling() {
    run(&["sim", "--hero", "wardn"]).assert_fails(1, &["wardn", "`warden`"]);
}
