//! One board, in every form that Tiled saves.

use super::*;
use crate::content::board::Objective;
use crate::content::testing::bench_folder;

fn assert_is_the_ford(board: &Board, path: &str) {
    let expected = String::from_utf8(fixtures().files["ford/expected.txt"].to_vec()).unwrap();
    assert_eq!(rows(board), expected.lines().collect::<Vec<_>>(), "{path}");
    assert_eq!(board.starts, [[1, 1], [0, 2]].map(Cell::from), "{path}");
    let foes: Vec<_> =
        board.foes.iter().map(|foe| (BENCH.name(foe.unit), foe.at.into(), foe.leader, foe.hold)).collect();
    assert_eq!(foes, [("skeleton", [6, 1], false, false), ("skeleton", [7, 3], false, false)], "{path}");
    assert_eq!((board.objective, board.goals.len(), board.scenery.sheets.len()), (Objective::Rout, 0, 1), "{path}");
    assert!(board.scenery.pieces.len() >= board.area(), "{path}");
}

#[test]
fn every_saved_form_gives_the_same_board() {
    for path in fixture_maps() {
        assert_is_the_ford(&read_from(fixtures(), &path).unwrap_or_else(|cause| panic!("{path}: {cause}")), &path);
    }
}

#[test]
fn turns_is_a_map_property_and_10_when_left_out() {
    let turns = ["ford/plain.tmx", "ford/grouped-base64.tmj"].map(|path| read_from(fixtures(), path).unwrap().turns);
    assert_eq!(turns, [10, 8]);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let mut folder = fixtures();
    for bytes in folder.files.values_mut() {
        *bytes = format!("\u{feff}{}", str::from_utf8(bytes).unwrap().replace('\n', "\r\n")).as_bytes().into();
    }
    for path in fixture_maps() {
        assert_is_the_ford(&read_from(folder.clone(), &path).unwrap(), &path);
    }
}

#[test]
fn a_mod_s_maps_are_found_in_any_letter_case_and_told_from_tilesets_and_backups() {
    let (fixtures, mut extra) = (fixtures(), folder("mod", &[("maps/a.tmx~", "<"), ("maps/a.tmx.bak", "<")]));
    for (from, to) in [("plain.tmx", "Épée.TMX"), ("ground.tsj", "ground.json"), ("ground.svg", "ground.svg")] {
        extra.files.insert(format!("maps/{to}"), fixtures.files[&format!("ford/{from}")].clone());
    }
    let content = Content::load(&[bench_folder(), extra]).unwrap();
    assert_is_the_ford(&content.boards[content.id("Épée")], "Épée.TMX");
    assert_eq!(content.boards.select(|_, _| true).len(), 2);
}
