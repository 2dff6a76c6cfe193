//! From objects to starts, foes and goals.

use super::*;

fn ground() -> String {
    layer("11111 11111 11111 11111 11111")
}

fn start_of(object: &str) -> [i16; 2] {
    read(&tmx(&(ground() + &objects(object)))).unwrap_or_else(|cause| panic!("{object}: {cause}")).starts[0].into()
}

#[test]
fn an_object_stands_in_the_cell_under_its_centre() {
    for (shape, cell) in [
        (r#"x="8" y="8" width="10" height="30">"#, [1, 2]),
        (r#"x="8" y="8" width="10" height="30"><ellipse/>"#, [1, 2]),
        (r#"x="29.9" y="30"><point/>"#, [2, 3]),
        (r#"x="20" y="20"><polygon points="0,0 -20,10 -10,20"/>"#, [1, 3]),
        (r#"x="20" y="20" width="10" height="10" rotation="90">"#, [1, 2]),
        (r#"x="20" y="20" width="10" height="30" rotation="-180">"#, [1, 0]),
        (r#"gid="1" x="20" y="20" width="10" height="10">"#, [2, 1]),
        (r#"gid="2147483649" x="20" y="20" width="10" height="10" rotation="90">"#, [2, 2]),
        (r#"gid="1" x="20" y="20">"#, [2, 1]),
    ] {
        assert_eq!(start_of(&format!(r#"<object type="start" {shape}</object>"#)), cell, "{shape}");
    }
}

#[test]
fn an_object_s_class_is_its_type_or_its_class() {
    for class in [r#"type="start""#, r#"class="start""#, r#"type="" class="Start""#] {
        assert_eq!(start_of(&format!(r#"<object type="note" x="-99"/><object {class} x="15" y="5"/>"#)), [1, 0]);
    }
}

#[test]
fn the_offsets_of_nested_groups_add_up() {
    let inner = format!(r#"<objectgroup offsetx="10" offsety="-10">{START}</objectgroup>"#);
    let groups = format!(r#"<group offsetx="10"><group offsetx="10" offsety="30">{inner}</group></group>"#);
    assert_eq!(read(&tmx(&(ground() + &groups))).unwrap().starts, [Cell { x: 3, y: 2 }]);
}

fn foes(board: &Board) -> Vec<(&'static str, [i16; 2], bool, bool)> {
    board.foes.iter().map(|foe| (BENCH.name(foe.unit), foe.at.into(), foe.leader, foe.hold)).collect()
}

#[test]
fn a_tile_object_takes_its_class_properties_and_alignment_from_its_tileset() {
    let tileset = format!(
        r#"<tileset firstgid="10" objectalignment="center"><tile id="0" type="enemy">{}</tile></tileset>"#,
        property("hold", "true")
    );
    let list = format!(r#"{START}<object name="archer" gid="10" x="28" y="22" width="10" height="10"/>"#);
    assert_eq!(foes(&read(&tmx(&(tileset + &ground() + &objects(&list)))).unwrap()), [("archer", [2, 2], false, true)]);
}

#[test]
fn an_object_overrides_what_it_takes_from_a_template_of_either_format() {
    let xml = format!(
        r#"<template><object name="skeleton" type="enemy" width="30" height="10">{}</object></template>"#,
        property("hold", "true")
    );
    let json = r#"{"object": {"name": "skeleton", "class": "enemy", "width": 30, "height": 10,
        "properties": [{"name": "hold", "type": "bool", "value": true}]}}"#;
    for template in [xml.as_str(), json] {
        let list = format!(
            r#"{START}<object template="t/foe" x="0" y="10">{}</object>
            <object template="t/foe" name="archer" x="0" y="20" width="10">{}</object><object type="goal" x="45" y="45"/>"#,
            property("leader", "true"),
            property("hold", "false")
        );
        let board = read_with(&tmx(&(ground() + &objects(&list))), &[("t/foe", template.as_bytes())]).unwrap();
        assert_eq!(foes(&board), [("skeleton", [1, 1], true, true), ("archer", [0, 2], false, false)]);
        assert_eq!(board.goals, [Cell { x: 4, y: 4 }]);
    }
}
