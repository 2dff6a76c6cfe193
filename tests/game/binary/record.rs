//! `sim --record`, `replay` and `review`, and tonight's run in other time zones.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use serde_json::Value;
use tempfile::TempDir;

use super::{run, run_with};
use crate::player::fixture;

fn json(text: String) -> Value {
    serde_json::from_str(&text).unwrap()
}

#[test]
fn a_recorded_run_replays_and_is_reviewed() {
    let folder = TempDir::new().unwrap();
    let (records, sim) = (folder.path().join("new/records"), ["sim", "--runs", "2", "--seed", "5", "--json"]);
    let report = json(run(&[&sim[..], &["--record", records.to_str().unwrap()]].concat()).success());
    assert_eq!(report["actions"], json(run(&sim).success())["actions"]);
    let files = [5, 6].map(|seed| records.join(format!("wickward-record-{seed}.json")).display().to_string());
    let replays = files.each_ref().map(|file| json(run(&["replay", file, "--json"]).success()));
    assert_eq!(replays.each_ref().map(|it| &it["matches"]), [true; 2]);
    assert_eq!(replays.iter().map(|it| it["commands"].as_u64()).sum::<Option<u64>>(), report["actions"].as_u64());

    let moments = json(run(&["review", &files[0], "--json"]).success())["moments"].take();
    assert!((1..=3).contains(&moments.as_array().unwrap().len()));
    for moment in moments.as_array().unwrap() {
        let [act, floor, turn, lost, could_lose] =
            ["act", "floor", "turn", "lost", "could_lose"].map(|key| moment[key].as_u64().unwrap());
        assert!(
            could_lose < lost
                && run(&["review", &files[0]]).success().contains(&format!("Act {act}, floor {floor}, turn {turn}"))
        );
    }

    let strike = "[[card]]\nid = 'strike'\nname = 'S'\nkind = 'attack'\nrarity = 'starter'\ncost = 9\n";
    let modded =
        json(run_with(&[("mod/data/a.toml", strike)], &["replay", &files[0], "--json", "--mod", "mod"], b"").success());
    assert_eq!((&modded["matches"], &modded["encounters"][0]["matches"]), (&false.into(), &false.into()));
}

#[test]
fn what_is_no_record_is_refused_with_the_way_out() {
    for command in ["replay", "review"] {
        run(&[command, "gone.json"]).assert_fails(1, &["gone.json", "sim --record"]);
        run_with(&[("notes.txt", "Dear diary")], &[command, "notes.txt"], b"")
            .assert_fails(1, &["not the record of a Wickward run"]);
    }
    run_with(&[("file", "")], &["sim", "--runs", "1", "--record", "file"], b"").assert_fails(1, &["--record"]);
}

#[test]
fn a_record_of_each_format_opens_with_all_its_encounters() {
    let replay = json(run(&["replay", fixture("saves/v7/record.json").to_str().unwrap(), "--json"]).success());
    assert_eq!((&replay["seed"], replay["encounters"].as_array().unwrap().is_empty()), (&7.into(), false));
}

#[test]
fn tonights_run_goes_by_the_utc_date_in_any_time_zone() {
    let day = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let tonight = |zone: &str| {
        let mut game = Command::new(env!("CARGO_BIN_EXE_wickward"));
        let mut game = game.arg("drive").env("TZ", zone).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.take().unwrap().write_all(b"click menu.daily\nclick start\n").unwrap();
        String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap()
    };
    // These two zones are never on the same date. A try that midnight falls in is made again.
    let try_once = || Some((day(), ["AHEAD-14", "BEHIND+12"].map(tonight))).filter(|(began, _)| *began == day());
    let (_, [ahead, behind]) = try_once().or_else(try_once).unwrap();
    assert!(ahead == behind && json(ahead.lines().last().unwrap().to_owned())["scene"] == "map");
}
