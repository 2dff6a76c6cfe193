//! Giving a file a type.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename = "do", rename_all = "snake_case", expecting = "a step, such as { do = \"rest\" }")]
enum Step {
    Rest,
    Walk { paces: u8, then: Option<Vec<Step>> },
    Turn(Turn),
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn {
    degrees: f32,
}

#[derive(Debug, Deserialize)]
struct Route {
    steps: Vec<Spanned<Step>>,
}

fn route(steps: &str) -> Result<Route, String> {
    Document::new("route.toml", format!("steps = [\n{steps}\n]")).parse().map_err(|mistake| mistake.to_string())
}

#[test]
fn the_do_key_names_a_variant_of_any_form() {
    let steps = route("{ paces = 0x10, do = 'walk', then = [{ do = 'rest' }] }, { do = 'turn', degrees = 1_0 }");
    let steps = steps.unwrap().steps;
    assert_eq!(steps[0].get_ref(), &Step::Walk { paces: 16, then: Some(vec![Step::Rest]) });
    assert_eq!((steps[1].get_ref(), steps[1].span()), (&Step::Turn(Turn { degrees: 10.0 }), 67..97));
}

#[test]
fn a_mistake_inside_a_variant_is_placed_on_its_own_line() {
    for (steps, expected) in [
        ("'rest'", "2: invalid type: string \"rest\", expected a step, such as { do = \"rest\" }"),
        ("{ paces = 1 }", "2: missing field `do`"),
        ("{ do = 'walk' }", "2: missing field `paces`"),
        ("{ do = 'wolk' }", "2: unknown value `wolk`; did you mean `walk`?"),
        ("{ do = 'walk',\npacs = 1 }", "3: unknown field `pacs`; did you mean `paces`?"),
        ("{ do = 'rest',\npaces = 1 }", "3: unknown field `paces`"),
        ("{ do = 'turn',\ndegres = 1 }", "3: unknown field `degres`; did you mean `degrees`?"),
        ("{ do = 'walk',\npaces = 256 }", "3: invalid value: integer `256`, expected a whole number from 0 to 255"),
        ("{ do = 'walk', paces = 1, then = [\n{ do = 'turn', degrees = 1e999 }] }", "3: invalid type: a number that"),
        ("{ do = 'walk', paces = 1999-01-01 }", "2: invalid type: a date or time, expected a whole number"),
    ] {
        let found = route(steps).unwrap_err();
        assert!(found.starts_with(&format!("route.toml:{expected}")), "{found}");
    }
}

#[test]
fn whatever_serde_json_writes_is_read_back() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Unit,
        Newtype(Option<u64>),
        Tuple(i8, char),
        Struct { by_number: BTreeMap<u64, f32>, pair: (bool, ()) },
    }
    let shapes = vec![
        Shape::Unit,
        Shape::Newtype(None),
        Shape::Newtype(Some(u64::MAX)),
        Shape::Tuple(-1, 'é'),
        Shape::Struct { by_number: [(7, 0.5)].into(), pair: (true, ()) },
    ];
    assert_eq!(from_json::<Vec<Shape>>(&serde_json::to_value(&shapes).unwrap()).unwrap(), shapes);
}

#[test]
fn braces_in_a_string_do_not_nest_and_all_others_do() {
    let read = |text: String| Document::read_messages("words.ftl", text.as_bytes()).err().map(|mistake| mistake.cause);
    assert_eq!(read("slash = { \"\\\\\" }\n".repeat(100)), None);
    assert_eq!(read("quote = { \"\\\"{\" }\n".repeat(100)), None);
    let deep = ["deep = { \"\\\\\" } ", &"{".repeat(100), "1", &"}".repeat(100)].concat();
    for before in ["", "# {\n", "open = { 1\n"] {
        assert_eq!(read([before, &deep].concat()).as_deref(), Some(TOO_DEEP));
    }
    let in_a_variant = ["deep = { $n ->\n *[other] said: \"", &"{".repeat(100), "1", &"}".repeat(100), "\n}"].concat();
    assert_eq!(read(in_a_variant).as_deref(), Some(TOO_DEEP));
}
