//! `wickward drive`, with its options and scenarios.

use super::{run, run_with};
use crate::player::Screen;

fn screens(output: &str) -> Vec<Screen> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn drive_prints_nothing_before_the_first_command() {
    assert_eq!(run(&["drive"]).success(), "");
}

#[test]
fn every_line_gets_one_line_in_answer_however_it_is_written() {
    let input = b"\xef\xbb\xbflook\r\n\n\xff\xfe\nclick nothing\n  click   menu.new  \nclick start";
    let screens = screens(&run_with(&[], &["drive"], input).success());
    assert_eq!(screens.iter().map(|screen| screen.ok).collect::<Vec<_>>(), [true, false, false, false, true, true]);
    assert_eq!(screens[5].scene, "map");
}

#[test]
fn the_seed_option_wins_over_the_scenarios_in_any_process() {
    let look = |seed: u64, option: &[&str]| {
        let scenario = format!("scene = 'map'\nseed = {seed}");
        run_with(&[("s.toml", &scenario)], &[&["drive", "--scenario", "s.toml"], option].concat(), b"look").success()
    };
    assert_eq!(look(1, &["--seed", "2"]), look(2, &[]));
    assert_ne!(screens(&look(1, &[])), screens(&look(2, &[])));
}

#[test]
fn the_size_option_is_the_same_as_a_resize() {
    let sized = run_with(&[], &["drive", "--size", "640x400"], b"look").success();
    assert_eq!(sized, run_with(&[], &["drive"], b"resize 640 400").success());
    assert_ne!(sized, run_with(&[], &["drive"], b"look").success());
}

#[test]
fn a_broken_scenario_names_its_file_line_and_cause() {
    for (scenario, words) in [
        ("scene = 'batle'", ["s.toml:1", "battle"]),
        ("scene = 'battle'\n[player\n", ["s.toml:2", "]"]),
        ("scene = 'battle'\n[player]\nhelth = 3", ["s.toml:3", "helth"]),
        ("scene = 'battle'\n[player]\nhand = ['strik']", ["s.toml:3", "`strike`"]),
        ("scene = 'battle'\n[player]\nmax_hp = 5\nhp = 9", ["s.toml:4", "max_hp"]),
        ("scene = 'battle'\n\n[[enemies]]\nid = 'training_dumy'", ["s.toml:4", "`training_dummy`"]),
        ("scene = 'skirmish'\nmap = 'gone.tmx'", ["s.toml:2", "gone.tmx"]),
    ] {
        // Playing in a window reports the scenario too, and not the missing display.
        for command in [&["drive", "--scenario", "s.toml"][..], &["--scenario", "s.toml"]] {
            run_with(&[("s.toml", scenario)], command, b"look").assert_fails(1, &words);
        }
    }
}

#[test]
fn a_missing_file_or_folder_is_named() {
    for option in ["--scenario", "--mod", "--assets"] {
        run(&["drive", option, "nowhere"]).assert_fails(1, &["nowhere"]);
    }
}
