//! `wickward check`, on assets, mods and maps.

use std::fs;

use super::{run, run_with};
use crate::player::fixture;

#[test]
fn the_built_in_assets_and_their_folder_have_no_mistakes() {
    let report = run(&["check"]).success();
    assert!(report.starts_with("No mistakes"), "{report}");
    assert_eq!(run(&["check", "--assets", concat!(env!("CARGO_MANIFEST_DIR"), "/assets")]).success(), report);
}

#[test]
fn every_form_of_the_ford_prints_the_board_and_then_its_objects() {
    let board = fs::read_to_string(fixture("maps/ford/expected.txt")).unwrap();
    let objects = ["start at 1,1", "start at 0,2", "enemy skeleton at 6,1", "enemy skeleton at 7,3"];
    let files = fs::read_dir(fixture("maps/ford")).unwrap().map(|entry| entry.unwrap().path());
    let maps: Vec<_> =
        files.filter(|path| ["tmx", "tmj", "json"].iter().any(|kind| path.extension().unwrap() == *kind)).collect();
    assert_eq!(maps.len(), 6);
    for map in maps {
        let report = run(&["check", map.to_str().unwrap()]).success();
        let expected: Vec<&str> = board.lines().chain(objects).collect();
        assert_eq!(report.lines().take(expected.len()).collect::<Vec<_>>(), expected, "{map:?}");
    }
}

#[test]
fn a_bad_map_is_refused_by_name_with_its_cause() {
    let read = |name: &str| fs::read_to_string(fixture(&format!("maps/ford/{name}"))).unwrap();
    let (xml, json, picture) = (read("plain.tmx"), read("exported.json"), read("ground.svg"));
    for (name, text, cause) in [
        ("cut.tmx", &xml[..xml.len() / 2], "cut short"),
        ("cut.json", &json[..json.len() / 2], "cut short"),
        ("blank.tmx", "", "empty"),
        ("tilted.tmx", &xml.replace("orthogonal", "isometric"), "isometric"),
        ("typo.tmx", &xml.replace("skeleton", "skelton"), "`skeleton`"),
        ("nobody.tmx", &xml.replace(r#"type="start""#, ""), "start"),
    ] {
        run_with(&[(name, text), ("ground.svg", &picture)], &["check", name], b"").assert_fails(1, &[name, cause]);
    }
    run(&["check", "gone.tmx"]).assert_fails(1, &["gone.tmx", "no such file"]);
}

#[test]
fn one_check_of_a_mod_reports_every_files_mistakes() {
    let files = [("mine/data/a.toml", "\n[[card]\n"), ("mine/data/b.toml", "\n\n[theme]\ngolde = '#ffffff'")];
    run_with(&files, &["check", "mine"], b"").assert_fails(1, &["a.toml:2", "b.toml:4", "`gold`"]);
}
