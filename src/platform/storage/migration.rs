//! Brings a stored file up to today's format, by one small step on its JSON for each version.
//!
//! A step knows only the two formats that it joins. It uses no type and no content of today's, and never changes once
//! its version is released.

use serde_json::{Value, json};

use crate::content::from_json;
use crate::rules::record::Packed;

#[derive(Clone, Copy)]
pub enum Stored {
    Run,
    Settings,
    History,
}

/// The first takes a file from version 1 to version 2.
const STEPS: [fn(Stored, &mut Value); 6] =
    [add_difficulty, add_landmarks, gather_fighters, light_the_lantern, add_gifts, begin_records];

pub const VERSION: u64 = STEPS.len() as u64 + 1;

/// `version` is from 1 to [`VERSION`].
pub fn bring_up(stored: Stored, version: u64, file: &mut Value) {
    if let Some(record) = file.pointer_mut("/run/record").filter(|_| version < VERSION) {
        bring_up_recorder(version, record);
    }
    STEPS[version as usize - 1..].iter().for_each(|step| step(stored, file));
}

/// Each leg of a record begins with a run, which goes through the same steps as a saved one.
pub fn bring_up_legs(version: u64, legs: &mut Value) {
    legs.as_array_mut().into_iter().flatten().for_each(|leg| bring_up_leg(version, leg));
}

fn bring_up_leg(version: u64, leg: &mut Value) {
    if let Some(start) = leg.get_mut("start").filter(|start| version < VERSION && start.is_object()) {
        let mut file = json!({ "mods": [] });
        file["run"] = start.take();
        bring_up(Stored::Run, version, &mut file);
        *start = file["run"].take();
    }
}

fn bring_up_recorder(version: u64, recorder: &mut Value) {
    recorder.get_mut("leg").into_iter().for_each(|leg| bring_up_leg(version, leg));
    for volume in each_of(recorder, "volumes") {
        if let Some(mut legs) = from_json::<Packed>(volume).ok().and_then(|packed| packed.value()) {
            bring_up_legs(version, &mut legs);
            *volume = json!(Packed::of(&legs));
        }
    }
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

/// Gives an object each of the keys of `keys` that it lacks.
fn supply_all(object: &mut Value, keys: Value) {
    let Value::Object(keys) = keys else { return };
    keys.into_iter().for_each(|(key, value)| supply(object, "", &key, value));
}

fn remove(object: &mut Value, key: &str) -> Value {
    object.as_object_mut().and_then(|object| object.remove(key)).unwrap_or_default()
}

/// Version 3 kept minds, stats and the board beside the fight, had no places in the row and no counters, and let only
/// a card that was being played ask a question.
fn gather_fighters(stored: Stored, file: &mut Value) {
    let Stored::Run = stored else { return };
    for path in ["/run/state/party", "/run/outset/party"] {
        file.pointer_mut(path)
            .into_iter()
            .for_each(|party| supply_all(party, json!({ "marks": [], "counters": [], "due": [] })));
    }
    let state = &file["run"]["state"];
    let (hero, gold) = (state["party"]["hero"].clone(), state["party"]["gold"].clone());
    let place = state["path"].as_array().and_then(|path| path.last()).unwrap_or(&Value::Null);
    let [floor, column] = ["floor", "column"].map(|key| place[key].as_u64().unwrap_or(0) as usize);
    let node = state["route"]["floors"][floor.wrapping_sub(1)][column]["kind"].as_str();
    let rank = json!(node.filter(|kind| ["elite", "boss"].contains(kind)).unwrap_or("battle"));
    for (path, kind) in [("/run/state/phase/Battle", rank), ("/run/state/phase/Skirmish", json!("skirmish"))] {
        let Some(fight) = file.pointer_mut(path) else { continue };
        let [minds, units, board] = ["minds", "units", "board"].map(|key| remove(fight, key));
        let Some(combat) = fight.get_mut("combat").filter(|combat| combat.is_object()) else { continue };
        let fighters = combat.get_mut("fighters").and_then(Value::as_array_mut).map_or(&mut [][..], Vec::as_mut_slice);
        fighters
            .iter_mut()
            .enumerate()
            .for_each(|(index, fighter)| gather_fighter(fighter, &minds[index], &units[index]));
        if board.is_null() {
            let living: Vec<&mut Value> =
                fighters.iter_mut().skip(1).filter(|enemy| enemy["hp"].as_i64() > Some(0)).collect();
            let first = 4usize.saturating_sub(living.len()).max(1);
            living.into_iter().zip(first..).for_each(|(enemy, place)| enemy["at"] = json!([place, 0]));
        }
        combat["arena"] = if board.is_null() { json!("Row") } else { json!({ "Field": { "board": board } }) };
        let pending = remove(combat, "pending");
        let playing: Value = pending.get("copy").into_iter().cloned().collect();
        let tasks: Value = Some(pending).filter(Value::is_object).map(task_of_pick).into_iter().collect();
        supply_all(&mut combat["piles"], json!({ "stolen": [], "known": 0, "playing": playing }));
        supply_all(
            combat,
            json!({ "counters": [], "gold": gold, "tasks": tasks, "later": [], "revision": 0, "kind": kind, "hero": hero }),
        );
    }
}

/// In a card battle there is no `unit`, and nothing reads its stats.
fn gather_fighter(fighter: &mut Value, mind: &Value, unit: &Value) {
    let none = json!({ "atk": 0, "def": 0, "hit": 0, "eva": 0, "spd": 0, "move": 0, "range": [1, 1] });
    let [moved, acted, holding] = ["moved", "acted", "holding"].map(|key| unit[key] == true);
    let mind = json!({ "phase": mind["phase"].as_u64().unwrap_or(0), "step": mind["step"], "holding": holding });
    supply_all(fighter, json!({ "stats": unit.get("stats").unwrap_or(&none), "mind": mind, "moved": moved || acted }));
    supply_all(fighter, json!({ "acted": acted, "obstacle": false, "summoned": false, "gone": false, "loot": 0 }));
}

fn task_of_pick(mut pending: Value) -> Value {
    let (mut cast, toll) = (remove(&mut pending, "cast"), json!({ "dealt": 0, "lost": 0, "broken": 0, "kills": 0 }));
    let source = json!({ "Card": pending["copy"]["card"].as_str().unwrap_or_default().trim_end_matches('+') });
    supply_all(&mut cast, json!({ "source": source, "card": pending["copy"], "amount": 0, "cards_moved": 0 }));
    supply_all(&mut cast, json!({ "toll": toll, "dealing": toll }));
    let into = match pending["ask"].as_str() {
        Some("Discard") => "discard",
        Some("Exhaust") => "exhaust",
        _ => "hand",
    };
    json!({
        "cast": cast,
        "list": 0,
        "path": [pending["next"].as_u64().unwrap_or(0).saturating_sub(1)],
        "progress": { "Asked": { "ask": { "Move": into }, "left": pending["left"], "picked": [], "offered": [] } },
        "afterwards": { "Card": { "again": false } },
        "nested": 0,
    })
}

/// Version 4 had no Flame, light or ground, no rank for the hero, no perks, and no boss on a board.
fn light_the_lantern(stored: Stored, file: &mut Value) {
    let Stored::Run = stored else { return };
    for path in ["/run/state/party", "/run/outset/party"] {
        let Some(party) = file.pointer_mut(path) else { continue };
        let mut rank = 0;
        for friend in each_of(party, "companions") {
            rank = rank.max(friend["rank"].as_u64().unwrap_or(0));
            supply(friend, "", "perks", json!([null, null]));
        }
        supply_all(party, json!({ "flame": 6, "rank": rank, "perks": [null, null] }));
    }
    supply(file, "/run/state/phase/Reward", "level", json!("steady"));
    let [difficulty, rank] = ["difficulty", "rank"].map(|key| file["run"]["state"]["party"][key].clone());
    for path in ["/run/state/phase/Battle/combat", "/run/state/phase/Skirmish/combat"] {
        let Some(combat) = file.pointer_mut(path) else { continue };
        each_of(combat, "fighters").for_each(|fighter| supply_all(fighter, json!({ "steps": 0, "lit": true })));
        for queue in ["tasks", "later"] {
            for cast in each_of(combat, queue).filter_map(|task| task.get_mut("cast")) {
                supply_all(cast, json!({ "by_light": false, "flared": false, "from_afar": false }));
            }
        }
        let twists = json!({ "lit": 0, "arrived": 0, "claimed": 0, "stolen": 0 });
        supply_all(combat, json!({ "flame": 6, "has_flared": false, "ground": [], "twists": twists }));
        supply_all(combat, json!({ "began_at": "steady", "difficulty": difficulty, "rank": rank }));
    }
}

/// Version 5 had no parting gifts and no sales, and no effect asked whether a push had collided. Its difficulties
/// ended at 6, so a higher one was a mod's, which now follows four more.
fn add_gifts(stored: Stored, file: &mut Value) {
    let renumber = |holder: &mut Value| {
        if let Some(level @ 7..) = holder["difficulty"].as_u64() {
            holder["difficulty"] = (level + 4).into();
        }
    };
    match stored {
        Stored::Run => {}
        Stored::Settings => return,
        Stored::History => return each_of(file, "runs").for_each(renumber),
    }
    for path in ["/run/state/party", "/run/outset/party"] {
        file.pointer_mut(path).into_iter().for_each(renumber);
    }
    supply(file, "/run/state", "gifts", json!([]));
    for path in ["/run/state/phase/Battle/combat", "/run/state/phase/Skirmish/combat"] {
        let Some(combat) = file.pointer_mut(path) else { continue };
        renumber(combat);
        for queue in ["tasks", "later"] {
            each_of(combat, queue).for_each(|task| supply(task, "/cast", "collided", false.into()));
        }
    }
}

/// Version 6 kept no record and had no lost lantern. Whether its seed was typed is not known.
fn begin_records(stored: Stored, file: &mut Value) {
    let Stored::Run = stored else { return };
    supply(file, "/run", "record", json!({ "outing": "open", "volumes": [], "leg": null }));
    supply(file, "/run/state", "lost_lantern", Value::Null);
    supply(file, "/run/state/phase/Reward", "has_lantern", false.into());
}

fn each_of<'v>(object: &'v mut Value, key: &str) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}
