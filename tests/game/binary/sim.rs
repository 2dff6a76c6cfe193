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

#[test]
fn an_unknown_difficulty_or_build_is_bad_input_with_what_there_is() {
    run(&["sim", "--difficulty", "11"]).assert_fails(1, &["no difficulty 11", "0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10"]);
    run(&["sim", "--bot", "greedy", "--build", "forg"]).assert_fails(1, &["forg", "`forge`"]);
    run(&["sim", "--build", "forge"]).assert_fails(1, &["--bot planner"]);
}

#[test]
fn the_whole_report_adds_up_whatever_the_threads_and_counts_a_mods_card() {
    let folder = tempfile::TempDir::new().unwrap();
    let card = "[[card]]\nid = 'gift'\nname = 'Gift'\nkind = 'skill'\nrarity = 'common'\ncost = 0\n\
                effects = [{ do = 'block', amount = 30 }]\n[[offer]]\ncard = 'gift'\nprice = 1";
    crate::player::write(&folder.path().join("data/gift.toml"), card);
    let options = ["sim", "--bot", "greedy", "--runs", "12", "--mod", folder.path().to_str().unwrap()];
    let [mut one, mut three] = ["1", "3"].map(|threads| {
        let output = run(&[&options[..], &["--json", "--threads", threads]].concat()).success();
        serde_json::from_str::<serde_json::Value>(&output).unwrap()
    });
    (one["seconds"], three["seconds"]) = Default::default();
    assert_eq!(one, three);
    let total = |list: &str, field: &str| {
        one[list].as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>()
    };
    let lost: u64 = 12 - one["wins"].as_u64().unwrap();
    assert_eq!([total("ends", "runs"), total("fights", "ended"), total("kinds", "ended")], [lost; 3]);
    let row = |id: &str| one["cards"].as_array().unwrap().iter().find(|row| row["id"] == id).unwrap().clone();
    assert!(
        row("gift")["taken"].as_u64() > Some(0) && row("gift")["offered"].as_u64() >= row("gift")["taken"].as_u64()
    );
    assert_eq!((&row("strike")["held"], &row("strike")["won"]), (&one["runs"], &one["wins"]));
    let tables = run(&options).success();
    assert!(
        ["95% interval", "Lost in act", "\ngift ", "Never met: "].iter().all(|part| tables.contains(part)),
        "{tables}"
    );
}

#[test]
fn a_habit_closes_its_choices_to_the_planner() {
    let totals = |habit: &[&str]| {
        let output = run(&[&["sim", "--bot", "planner", "--runs", "1", "--json"], habit].concat()).success();
        let report: serde_json::Value = serde_json::from_str(&output).unwrap();
        let total = |field: &str| report["kinds"].as_array().unwrap().iter().any(|kind| kind[field] != 0);
        [total("flares"), total("flame_spent"), report["burnt"] != 0]
    };
    assert_eq!(totals(&[]), [true; 3]);
    assert_eq!(totals(&["--habit", "never_flare"])[..2], [false; 2]);
    assert!(!totals(&["--habit", "never_burn"])[2]);
}
