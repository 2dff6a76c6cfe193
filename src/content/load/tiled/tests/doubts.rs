//! Names in another letter case, near misses, and what else a map may hold that the game cannot use.

use super::*;
use crate::content::board::Objective;

fn with(body: &str) -> String {
    tmx(&(layer("111 111") + &objects(START) + body))
}

fn doubts(map: &str) -> Vec<String> {
    read(map).unwrap().doubts
}

fn enemy(attributes: &str, inside: &str) -> String {
    objects(&format!(r#"<object {attributes} x="25" y="5">{inside}</object>"#))
}

#[test]
fn a_property_is_read_in_any_letter_case() {
    let map = with(&(layer("030") + &enemy(r#"type="enemy" name="skeleton""#, &property("HOLD ", "true"))));
    let board = read(&map.replace(r#""objective""#, r#""Objective""#).replace(r#""terrain""#, r#""Terrain""#)).unwrap();
    assert_eq!((board.objective, board.foes[0].hold, board.doubts.len()), (Objective::Survive, true, 0));
    assert_eq!(rows(&board), ["plain water plain", "plain plain plain"]);
}

#[test]
fn the_exact_name_wins_over_another_case() {
    let both = r#"<properties><property name="Turns" value="3"/><property name="turns" value="5"/>"#;
    assert_eq!(read(&with("").replacen("<properties>", both, 1)).unwrap().turns, 5);
}

#[test]
fn a_word_of_the_maps_own_in_another_case_is_warned_of_and_not_refused() {
    let map = with("").replacen("<properties>", r#"<properties><property name="Turns" value="many"/>"#, 1);
    assert!(doubts(&map).concat().contains("passed over, since with them: `turns` is `many`"), "{:?}", doubts(&map));
    assert!(read(&map.replace("Turns", "turns")).is_err());
}

#[test]
fn a_tileset_is_found_in_any_letter_case() {
    let map = tmx(&(r#"<tileset firstgid="5" source="Sets/Wet.TSX"/>"#.to_owned() + &layer("15") + &objects(START)));
    let set = format!(r#"<tileset><tile id="0">{}</tile></tileset>"#, property("terrain", "water"));
    assert_eq!(rows(&read_with(&map, &[("sets/wet.tsx", set.as_bytes())]).unwrap()), ["plain water"]);
}

#[test]
fn a_near_miss_or_a_word_in_the_wrong_place_is_named() {
    let skeleton = r#"type="enemy" name="skeleton""#;
    let on_map = |property: &str| with("").replacen("<properties>", &format!("<properties>{property}"), 1);
    for (map, doubt) in [
        (with(&enemy(r#"type="enemey" name="skeleton""#, "")), "its class is `enemey`; did you mean `enemy`?"),
        (with(&enemy(r#"name="Goal""#, "")), "`goal` is its name, and has to be its class"),
        (with(&enemy(r#"type="skeleton""#, "")), "give it the class `enemy`, and `skeleton` for a name"),
        (with(&enemy(r#"name="skeleton""#, "")), "the object at 2,0 is passed over: give `skeleton` the class `enemy`"),
        (
            with(&enemy(skeleton, &property("leeder", "true"))),
            "of the enemy at 2,0 is passed over; did you mean `leader`?",
        ),
        (with(&enemy(skeleton, &property("lit", "true"))), "it belongs on an object of class `brazier`"),
        (
            with(&format!(r#"<group name="G">{}</group>"#, property("turns", "3"))),
            "`G` is passed over; it belongs on the map",
        ),
        (on_map(r#"<property name="turn" value="3"/>"#), "`turn` of the map is passed over; did you mean `turns`?"),
        (on_map(r#"<property name="acts" type="list"> <item value="all"/></property>"#), "it has to be text"),
        (with(&layer("2")).replace(r#""terrain" value="forest""#, r#""terain" value="forest""#), "`terain` of tile 1"),
        (with(&layer("03").replace("<layer", r#"<layer name="Pond" visible="0""#)), "the layer `Pond` is hidden"),
    ] {
        let found = doubts(&map);
        assert!(found.len() == 1 && found[0].contains(doubt), "{doubt}: {found:?}");
    }
}

#[test]
fn what_is_plainly_the_maps_own_is_not() {
    let list = r#"<properties><property name="authors" type="list"><item value="A"/></property>"#;
    let hidden = layer("44").replace("<layer", r#"<layer visible="0""#);
    let map = with(&(enemy(r#"type="note" name="ambush""#, &property("mood", "grim")) + &hidden));
    assert_eq!(doubts(&map.replacen("<properties>", list, 1)), [""; 0]);
}
