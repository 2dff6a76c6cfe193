//! Brings a stored file up to today's format, by one small step on its JSON for each version.
//!
//! A step knows only the two formats that it joins. It uses no type and no content of today's, and never changes once
//! its version is released.

use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub enum Stored {
    Run,
    Settings,
    History,
}

/// The first takes a file from version 1 to version 2.
const STEPS: [fn(Stored, &mut Value); 2] = [add_difficulty, add_landmarks];

pub const VERSION: u64 = STEPS.len() as u64 + 1;

/// `version` is from 1 to [`VERSION`].
pub fn bring_up(stored: Stored, version: u64, file: &mut Value) {
    STEPS[version as usize - 1..].iter().for_each(|step| step(stored, file));
}

/// Gives the object at `path` a key that it lacks. A file with no such object is left for the types to refuse.
fn supply(file: &mut Value, path: &str, key: &str, value: Value) {
    if let Some(Value::Object(object)) = file.pointer_mut(path) {
        object.entry(key).or_insert(value);
    }
}

/// Version 1 had one difficulty, rolled its boss on arrival, and had no hints.
fn add_difficulty(stored: Stored, file: &mut Value) {
    match stored {
        Stored::Run => {
            supply(file, "/run/state/party", "difficulty", 1.into());
            supply(file, "/run/state", "boss", json!([]));
        }
        Stored::Settings => {
            supply(file, "", "hints", true.into());
            supply(file, "", "hints_seen", 0.into());
        }
        Stored::History => {
            let records = file.get_mut("runs").and_then(Value::as_array_mut).into_iter().flatten();
            records.for_each(|record| supply(record, "", "difficulty", 1.into()));
        }
    }
}

/// Version 2 kept no outset, and knew moves, stages and choices only by position. `positions_v2.json` has the names
/// that stood at those positions: each enemy's moves by phase, and each event's stages as an id and then the labels.
fn add_landmarks(stored: Stored, file: &mut Value) {
    let Stored::Run = stored else { return };
    // A mod may have put anything anywhere.
    let unmodded = file["mods"].as_array().is_some_and(Vec::is_empty);
    let names: Value = serde_json::from_str(if unmodded { include_str!("positions_v2.json") } else { "{}" })
        .expect("the table is JSON");
    let place = |value: &Value| value.as_u64().map_or(usize::MAX, |index| index as usize);
    let (battle, event) = (&file["run"]["state"]["phase"]["Battle"], &file["run"]["state"]["phase"]["Event"]);
    let minds = battle["minds"].as_array().into_iter().flatten().enumerate();
    let moves = minds.map(|(index, mind)| {
        let enemy = battle["combat"]["fighters"][index]["body"]["Enemy"].as_str().unwrap_or_default();
        names["enemies"][enemy][place(&mind["phase"])][place(&mind["step"])].clone()
    });
    let stage = &names["events"][event["event"].as_str().unwrap_or_default()][place(&event["stage"])];
    let choice = &stage[place(&event["resolution"]["choice"]).saturating_add(1)];
    let landmarks = json!({ "moves": moves.collect::<Value>(), "stage": stage[0], "choice": choice, "outcome": null });
    supply(file, "/run", "landmarks", landmarks);
    supply(file, "/run", "outset", Value::Null);
}
