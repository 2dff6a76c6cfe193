//! The saves of every released format, under the game's own content and under mods that move or remove things.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::super::Save;
use super::super::migration::VERSION;
use crate::bots::{self, Thinker};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::testing::{self, shipped};
use crate::rules::history::Resumed;
use crate::rules::run::{Phase, Run};
use crate::rules::testing::count;

pub fn folder(version: u64) -> PathBuf {
    PathBuf::from(format!("{}/tests/fixtures/saves/v{version}", env!("CARGO_MANIFEST_DIR")))
}

/// Each stored run of each version, with its path.
fn runs() -> Vec<(String, Vec<u8>)> {
    let of_version = |version| {
        let paths = std::fs::read_dir(folder(version)).unwrap().map(|entry| entry.unwrap().path());
        let runs = paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("run"));
        let runs: Vec<_> = runs.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect();
        assert!(!runs.is_empty(), "version {version} needs fixtures");
        runs
    };
    (1..=VERSION).flat_map(of_version).collect()
}

fn open(bytes: &[u8], content: &Content) -> Resumed {
    Save::parse(bytes).unwrap().open(content, &[]).unwrap()
}

fn each(list: &Value, read: impl Fn(&Value) -> Value) -> Value {
    list.as_array().into_iter().flatten().map(read).collect()
}

/// What must come through, read from the file with none of the game's types or migrations.
fn as_stored(bytes: &[u8]) -> Value {
    let file: Value = serde_json::from_slice(bytes).unwrap();
    let state = &file["run"]["state"];
    let (party, phase) = (&state["party"], &state["phase"]);
    let combat = &phase.get("Battle").unwrap_or(&phase["Skirmish"])["combat"];
    let fighter = |fighter: &Value| {
        let mut statuses = each(&fighter["statuses"], |status| json!([status["id"], status["value"], status["turns"]]));
        // It follows from the light, which an older save did not have.
        statuses.as_array_mut().unwrap().retain(|status| status[0] != "EMBOLDENED");
        json!([
            fighter["hp"],
            fighter["block"],
            fighter["armour"],
            phase.get("Skirmish").map(|_| &fighter["at"]),
            statuses
        ])
    };
    let mut nodes = Vec::new();
    for (floor, row) in (1..).zip(state["route"]["floors"].as_array().unwrap()) {
        for (column, node) in row.as_array().unwrap().iter().enumerate().filter(|(_, node)| !node["kind"].is_null()) {
            let exits: Vec<u64> = (0..7).filter(|exit| node["exits"].as_u64().unwrap() >> exit & 1 == 1).collect();
            nodes.push(json!([floor, column, node["kind"], exits]));
        }
    }
    let company = each(&party["companions"], |friend| json!([friend["unit"], friend["rank"], friend["wounded"]]));
    json!({
        "party": [party["hero"], party["hp"], party["max_hp"], party["gold"], party["deck"], party["items"], company],
        "map": [state["act"], nodes, each(&state["path"], |place| json!([place["floor"], place["column"]]))],
        "hand": each(&combat["piles"]["hand"], |copy| copy["card"].clone()),
        "fighters": each(&combat["fighters"], fighter),
    })
}

/// The same, from the run as the screens read it.
fn as_opened(content: &Content, run: &Run) -> Value {
    let party = &run.party;
    let fighters = run.combat().into_iter().flat_map(|combat| combat.fighters()).map(|fighter| {
        let cell = matches!(run.phase, Phase::Skirmish(_)).then_some([fighter.at.x, fighter.at.y]);
        let statuses = fighter
            .statuses
            .iter()
            .filter(|status| Some(status.id) != content.known.emboldened)
            .map(|status| json!([content.name(status.id), status.value, status.turns]));
        json!([fighter.hp, fighter.block, fighter.armour, cell, statuses.collect::<Value>()])
    });
    let nodes = run.route.places().map(|place| {
        let exits: Value = run.route.exits(Some(place)).map(|exit| exit.column).collect();
        json!([place.floor, place.column, run.route.kind(place).unwrap().word(), exits])
    });
    let deck: Value = party.deck.iter().map(|&card| content.card_id(card)).collect();
    let items: Value = party.items.iter().map(|&item| content.name(item)).collect();
    let company = party.companions.iter().map(|friend| json!([content.name(friend.unit), friend.rank, friend.wounded]));
    let path: Value = run.path.iter().map(|place| json!([place.floor, place.column])).collect();
    let hand = run.combat().into_iter().flat_map(|combat| &combat.piles().hand).map(|copy| content.card_id(copy.card));
    json!({
        "party": [content.name(party.hero), party.hp, party.max_hp, party.gold, deck, items, company.collect::<Value>()],
        "map": [content.name(run.act), nodes.collect::<Value>(), path],
        "hand": hand.collect::<Value>(),
        "fighters": fighters.collect::<Value>(),
    })
}

/// The names of the moves that are shown, or of the stage, choice and outcome.
fn on_show(content: &Content, run: &Run) -> String {
    format!("{:?}", run.landmarks(content))
}

fn play_to_the_end(content: &Content, run: &Run, path: &str) {
    let mut run = run.clone();
    assert!(bots::play(content, &mut run, &mut Thinker::greedy(1, None), |_| false).is_ok(), "{path}");
    assert!(run.ending().is_some(), "{path}");
}

/// Through the next two nodes, or in a soak to the end.
fn play_on(content: &Content, run: &Run, path: &str) {
    let (mut run, far) = (run.clone(), run.path.len() + count(2, 1_000) as usize);
    assert!(
        bots::play(content, &mut run, &mut Thinker::greedy(1, None), |state| state.path.len() > far).is_ok(),
        "{path}"
    );
}

/// JSON's strings and numbers are TOML's too.
fn toml(value: &Value) -> String {
    match value {
        Value::Array(rows) => format!("[{}]", rows.iter().map(toml).collect::<Vec<_>>().join(", ")),
        Value::Object(table) => {
            format!(
                "{{ {} }}",
                table.iter().map(|(key, value)| format!("{key} = {}", toml(value))).collect::<Vec<_>>().join(", ")
            )
        }
        plain => plain.to_string(),
    }
}

/// The game with a mod that restates every enemy and event, after `change` has been at each one's lists.
fn modded(change: fn(&str, &mut Vec<Value>)) -> Content {
    fn walk(value: &mut Value, change: fn(&str, &mut Vec<Value>)) {
        for (key, list) in value.as_object_mut().into_iter().flatten() {
            list.as_array_mut().into_iter().for_each(|list| change(key, list));
            list.as_array_mut().into_iter().flatten().for_each(|row| walk(row, change));
        }
    }
    let mut restated = Folder::built_in();
    restated.files.retain(|path, _| path.starts_with("data/enemies") || path.starts_with("data/events"));
    let texts = restated.files.iter().map(|(path, bytes)| {
        let mut file: Value = toml::from_slice(bytes).unwrap();
        walk(&mut file, change);
        (path, file.as_object().unwrap().iter().map(|(key, rows)| format!("{key} = {}\n", toml(rows))).collect())
    });
    let texts: Vec<(&String, String)> = texts.collect();
    let files: Vec<(&str, &str)> = texts.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    Content::load(&[Folder::built_in(), testing::folder("mod", &files)]).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

#[test]
fn every_fixture_opens_as_it_was_stored_and_plays_on_to_its_end() {
    let content = shipped();
    for (path, bytes) in runs() {
        let Resumed { history, restarted } = open(&bytes, &content);
        assert_eq!((as_opened(&content, history.run()), restarted), (as_stored(&bytes), None), "{path}");
        play_to_the_end(&content, history.run(), &path);
    }
}

#[test]
fn under_a_mod_that_reorders_every_fixture_finds_its_moves_stage_and_choice_again() {
    let plain = shipped();
    let content = modded(|key, list| match key {
        "moves" | "opening" | "stage" | "choice" => list.reverse(),
        _ => {}
    });
    let mut moved = 0;
    for (path, bytes) in runs() {
        let (Resumed { history, restarted }, before) = (open(&bytes, &content), open(&bytes, &plain).history);
        assert_eq!((as_opened(&content, history.run()), restarted), (as_stored(&bytes), None), "{path}");
        assert_eq!(on_show(&content, history.run()), on_show(&plain, before.run()), "{path}");
        moved += usize::from(history.run().phase != before.run().phase);
        play_on(&content, history.run(), &path);
    }
    assert!(moved >= 20, "{moved}");
}

#[test]
fn under_a_mod_that_removes_them_the_encounter_starts_again_with_the_party_whole() {
    let content = modded(|key, list| match key {
        "moves" => *list = vec![json!({ "name": "Shove", "effects": [{ "do": "damage", "amount": 9 }] })],
        "choice" => {
            *list = ["Go", "Stay"].map(|label| json!({ "label": label, "outcomes": [{ "text": "So." }] })).into()
        }
        "opening" | "stage" => list.clear(),
        "phase" => list.truncate(1),
        _ => {}
    });
    let mut restarts = Vec::new();
    for (path, bytes) in runs() {
        let Resumed { history, restarted } = open(&bytes, &content);
        let (run, stored, file) = (history.run(), as_stored(&bytes), serde_json::from_slice::<Value>(&bytes).unwrap());
        let opened = as_opened(&content, run);
        assert_eq!(opened["map"], stored["map"], "{path}");
        match (&file["run"]["outset"]["party"], restarted) {
            (Value::Null, _) | (_, None) => assert_eq!(opened["party"], stored["party"], "{path}"),
            (outset, Some(_)) => assert_eq!(
                [run.party.hp, run.party.gold],
                [&outset["hp"], &outset["gold"]].map(|number| number.as_i64().unwrap() as i32),
                "{path}"
            ),
        }
        match &run.phase {
            Phase::Battle(battle) if !battle.combat.is_over() => {
                assert!(restarted.is_some() && battle.combat.turn() == 1, "{path}")
            }
            Phase::Event(happening) => assert!(happening.resolution.is_none(), "{path}"),
            _ => assert_eq!(restarted, None, "{path}"),
        }
        restarts.extend(restarted.filter(|gone| !restarts.contains(gone)));
        play_on(&content, run, &path);
    }
    assert_eq!(restarts.len(), 3, "a move, a stage and a choice have each gone: {restarts:?}");
}
