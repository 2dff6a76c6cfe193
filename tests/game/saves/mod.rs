//! Saves, settings and history in a real data folder.

mod copies;
mod losses;
mod transfer;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::player::{Player, Run, Screen, count, fixture, write};

const FIRST_BATTLE: &str = "click menu.new; click start; key tab; key enter";
const TO_MENU: &str = "click bar.menu; click pause.menu";
const TOUGH: &str = "[[hero]]\nid = \"warden\"\nname = \"Tough\"\nabout = \"\"\nhealth = 9000\ngold = 500\ndeck = [\"strike\"]\nunit = \"warden\"";

fn launch(data: &Path) -> Player {
    Player::with(|setup, _| (setup.seed, setup.data_dir) = (Some(1), Some(data.to_owned())))
}

type View = (String, Option<Run>, Vec<(String, String)>);

/// What is on screen, but for what the pointer's place or the way back adds.
fn view(screen: &Screen) -> View {
    let widgets = screen.widgets.iter().filter(|widget| widget.id != "tooltip" && !widget.id.ends_with("preview"));
    (
        screen.scene.clone(),
        screen.run.clone(),
        widgets.map(|widget| (widget.id.clone(), widget.text.clone())).collect::<Vec<_>>(),
    )
}

/// Every file directly in a folder, with its bytes.
fn files(data: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(data).unwrap().map(Result::unwrap);
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, fs::read(entry.path()).ok()?))).collect()
}

/// Continues from the menu, with the pointer out of the way.
fn continued(mut player: Player) -> View {
    view(&player.send("click menu.continue; move 640 100").screen)
}

fn files_holding(data: &Path, bytes: &[u8]) -> usize {
    files(data).values().filter(|held| *held == bytes).count()
}

#[test]
fn continue_resumes_mid_fight_exactly_and_with_nothing_to_undo() {
    let data = TempDir::new().unwrap();
    let mut first = launch(data.path());
    assert!(!first.widget("menu.continue").enabled);
    first.send(FIRST_BATTLE).send("key enter; key enter; move 640 100");
    assert!(first.widget("undo").enabled);
    let left = view(&first.screen);
    drop(first);

    let mut second = launch(data.path());
    second.send("click menu.continue; move 640 100");
    assert_eq!(view(&second.screen), left);
    assert!(!second.widget("undo").enabled);
}

#[test]
fn a_new_launch_neither_refunds_a_purchase_nor_rerolls_a_gamble() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/tough/data/hero.toml"), TOUGH);
    let act = "[[act]]\nid = \"hollow_wood\"\nname = \"Easy\"\nbackdrop = \"map\"\nfloors = 30\nboards = [\"watchfire\"]\nshop = \"pedlar\"\n";
    let line_ups = ["easy", "battles", "elites", "bosses"].map(|list| format!("{list} = [[\"rootling\"]]\n"));
    write(&data.path().join("mods/tough/data/act.toml"), act.to_owned() + &line_ups.concat());
    let mut player = launch(data.path());
    player.send("click menu.mods; click mod.tough; click close; click menu.new; click start");
    let mut checked = Vec::new();
    for _ in 0..1_000 {
        if checked.len() == 2 {
            return;
        }
        let preferred = [
            "node.",
            "results.close",
            "choice.",
            "offer.",
            "outcome.continue",
            "leave",
            "confirm.yes",
            "forecast.fight",
            "enemy.",
            "hand.",
            "pick.",
            "end_turn",
            "shop.leave",
        ];
        let wanted = |id: &&str| !id.starts_with("node.") || ["shop", "event"].contains(&player.text(id));
        let in_battle = player.scene() == "battle";
        let mut enabled = player.enabled();
        enabled.retain(|id| in_battle || !id.starts_with("hand."));
        enabled.sort_by_key(|id| !wanted(id));
        let next =
            preferred.iter().find_map(|prefix| enabled.iter().find(|id| id.starts_with(prefix))).unwrap().to_string();
        player.send(&format!("click {next}"));
        if (next.starts_with("choice.") || next.ends_with(".buy")) && !player.has("pick.0") {
            if player.has("results.close") {
                player.send("click results.close");
            }
            let (scene, run) = (player.scene().to_owned(), player.run().clone());
            let telling = |player: &Player| -> Vec<String> {
                let widgets = player
                    .screen
                    .widgets
                    .iter()
                    .filter(|widget| widget.id == "outcome" || widget.id.ends_with(".stock"));
                widgets.map(|widget| widget.text.clone()).collect()
            };
            let told = telling(&player);
            drop(player);
            player = launch(data.path());
            player.send("click menu.continue");
            assert_eq!((player.scene(), player.run(), telling(&player)), (scene.as_str(), &run, told));
            player.send(if scene == "shop" {
                "click shop.leave"
            } else if player.has("results.close") {
                "click results.close"
            } else {
                "look"
            });
            if !checked.contains(&scene) {
                checked.push(scene);
            }
        }
    }
    panic!("only {checked:?} was met");
}

#[test]
fn a_save_that_cannot_be_opened_is_explained_and_kept_and_the_menu_still_works() {
    let good = fs::read_to_string(fixture("saves/v1/run.json")).unwrap();
    for (bad, explanation) in [
        (String::new(), "is damaged"),
        (good[..good.len() / 2].to_owned(), "is damaged"),
        (good.replacen("\"version\":1", "\"version\":99", 1), "newer version"),
        (good.replacen("\"mods\":[]", "\"mods\":[\"lanterns\"]", 1), "needs a mod that is not on: lanterns"),
    ] {
        let data = TempDir::new().unwrap();
        write(&data.path().join("run.json"), &bad);
        let mut player = launch(data.path());
        assert!(player.text("menu.notice").contains(explanation), "{}", player.text("menu.notice"));
        assert!(!player.widget("menu.continue").enabled);
        player.send(FIRST_BATTLE).send("click end_turn");
        assert_eq!(
            (player.scene(), files_holding(data.path(), bad.as_bytes())),
            ("battle", 1 + usize::from(bad.is_empty()))
        );
    }
}

#[test]
fn damaged_settings_and_history_are_explained_and_kept() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("settings.json"), "{\"version\": 700}");
    write(&data.path().join("history.json"), "[[[");
    let mut player = launch(data.path());
    assert_eq!(player.text("menu.notice").lines().count(), 2);
    player.send("click menu.settings; click settings.music.up; click close; click menu.new; click start");
    player.send("click bar.menu; click pause.abandon; click confirm.yes");
    assert_eq!([b"{\"version\": 700}".as_slice(), b"[[["].map(|bytes| files_holding(data.path(), bytes)), [1, 1]);
    drop(player);
    assert!(!launch(data.path()).has("menu.notice"));
}

#[test]
fn the_files_of_version_1_open_whole() {
    let data = TempDir::new().unwrap();
    for name in ["run.json", "settings.json", "history.json"] {
        fs::copy(fixture(&format!("saves/v1/{name}")), data.path().join(name)).unwrap();
    }
    let mut player = launch(data.path());
    assert!(!player.has("menu.notice"));
    player.send("click menu.settings");
    assert_eq!(
        ["settings.music", "settings.speed", "settings.larger_text"].map(|id| player.text(id)),
        ["5", "Fast", "Off"]
    );
    player.send("click close; click menu.history");
    assert!(player.text("history.0").starts_with("Killed by ") && player.text("history.0").contains("Seed 7\nbattle"));
    player.send("click close; click menu.continue");
    assert_eq!(
        (player.scene(), player.run().floor, player.run().deck.len(), player.text("pile.draw")),
        ("battle", 1, 12, "2")
    );
}

#[test]
fn the_files_of_version_2_open_whole() {
    let data = TempDir::new().unwrap();
    for name in ["run.json", "settings.json", "history.json"] {
        fs::copy(fixture(&format!("saves/v2/{name}")), data.path().join(name)).unwrap();
    }
    let mut player = Player::with(|setup, _| (setup.guided, setup.data_dir) = (true, Some(data.path().to_owned())));
    assert!(!player.has("menu.notice"));
    assert!(player.send("click menu.history").text("history.0").contains("The Chandler"));
    player.send("click close; click menu.continue");
    assert_eq!((player.scene(), player.has("player.status.deadfall"), player.has("hint")), ("battle", true, false));
    player.send("click bar.map");
    assert_eq!((player.text("legend.difficulty"), player.has("legend.master")), ("Midnight", true));
}

#[test]
fn a_run_of_version_1_is_at_the_usual_difficulty_with_no_boss_named() {
    let data = TempDir::new().unwrap();
    fs::copy(fixture("saves/v1/run-map.json"), data.path().join("run.json")).unwrap();
    let mut player = launch(data.path());
    player.send("click menu.continue");
    assert_eq!((player.text("legend.difficulty"), player.has("legend.master")), ("Nightfall", false));
}

#[test]
fn a_run_of_version_1_opens_in_every_scene() {
    for scene in ["map", "skirmish", "event", "shop", "reward", "camp"] {
        let data = TempDir::new().unwrap();
        fs::copy(fixture(&format!("saves/v1/run-{scene}.json")), data.path().join("run.json")).unwrap();
        assert_eq!(launch(data.path()).send("click menu.continue").scene(), scene);
    }
}

#[test]
fn replacing_a_run_asks_first_and_every_ended_run_is_in_the_history() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path());
    player.send("click menu.new; type 42; key backspace; click seed; click seed.7; click seed.done");
    assert_eq!(player.text("seed"), "Seed: 47");
    player.send("click start; click bar.menu");
    assert_eq!(player.text("pause.seed"), "Seed 47");
    player.send("click pause.menu; click menu.new; click confirm.no");
    assert!(player.scene() == "menu" && player.widget("menu.continue").enabled);
    player.send("click menu.new; click confirm.yes; click start; key tab; key enter");
    let killers: Vec<String> =
        (0..5).filter_map(|index| player.find(&format!("enemy.{index}"))).map(|enemy| enemy.text.clone()).collect();
    for _ in 0..100 {
        if player.scene() == "battle" {
            player.send("click end_turn");
        }
    }
    drop(player);

    let mut player = launch(data.path());
    assert!(!player.widget("menu.continue").enabled);
    player.send("click menu.history");
    let (lost, replaced) = (player.text("history.0"), player.text("history.1"));
    let cause = lost.lines().next().unwrap().strip_prefix("Killed by ").unwrap();
    assert!(killers.iter().any(|name| name == cause) || ["Poison", "a card"].contains(&cause), "{lost}");
    assert!(lost.contains("Seed 1\nbattle\n") && lost.contains("Strike × 4"), "{lost}");
    assert!(replaced.starts_with("Abandoned") && replaced.contains("Seed 47"), "{replaced}");
}

#[test]
fn settings_are_kept_between_launches_and_previews_touch_no_save() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path());
    player.send("click menu.settings; click settings.effects.down; click settings.speed.instant; click settings.reduced_motion.on");
    player.send(
        "click settings.larger_text.on; click close; click menu.new; click start; click bar.menu; click pause.menu",
    );
    let saved = fs::read(data.path().join("run.json")).unwrap();
    player.send("click menu.shop_preview; click offer.0.buy; click results.close; click shop.leave");
    assert_eq!(fs::read(data.path().join("run.json")).unwrap(), saved);
    drop(player);

    let mut player = launch(data.path());
    player.send("click menu.settings");
    let kept = ["effects", "speed", "reduced_motion", "full_screen", "larger_text"]
        .map(|id| player.text(&format!("settings.{id}")));
    assert_eq!(kept, ["6", "Instant", "On", "Off", "On"]);
}

#[test]
fn a_save_records_its_mods_and_comes_back_when_they_do() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/tough/data/hero.toml"), TOUGH);
    let mut player = launch(data.path());
    player.send(
        "click menu.mods; click mod.tough; click close; click menu.new; click start; click bar.menu; click pause.menu",
    );
    player.send("click menu.mods; click mod.tough; click close");
    assert!(player.text("menu.notice").contains("tough") && !player.widget("menu.continue").enabled);
    player.send("click menu.mods; click mod.tough; click close; click menu.continue");
    assert_eq!(player.run().max_hp, 9000);
}

#[test]
fn a_broken_mod_in_the_data_folder_can_be_switched_off() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/torn/data/hero.toml"), "[[hero]\n");
    write(&data.path().join("settings.json"), r#"{"version": 1, "mods": ["torn"]}"#);
    let mut player = launch(data.path());
    assert!(player.text("asset_error").contains("hero.toml:1:"));
    assert!(!player.send("click menu.mods; click mod.torn").has("asset_error"));
}

#[test]
fn after_a_launch_the_log_and_a_pickers_cancel_say_what_is_so() {
    let data = TempDir::new().unwrap();
    let sifting = "[[card]]\nid = 'strike'\nname = 'Sift'\nkind = 'skill'\nrarity = 'starter'\ncost = 0\neffects = [{ do = 'discard', amount = 1 }]\n";
    write(
        &data.path().join("mods/sift/data/mod.toml"),
        sifting.to_owned() + &TOUGH.replace("\"strike\"", "'strike', 'strike', 'strike'"),
    );
    let mut player = launch(data.path());
    player.send("click menu.mods; click mod.sift; click close").send(FIRST_BATTLE).send("click hand.0; click player");
    assert!(player.widget("pick.cancel").enabled);
    drop(player);

    let mut player = launch(data.path());
    assert!(
        player.send("click menu.continue; click pick.cancel").text("refusal").contains("before the run was loaded")
    );
    assert!(player.send("click pick.0; click bar.log").text("log").starts_with("The fight was continued from a save."));
}

#[test]
fn the_seed_that_a_new_run_will_have_is_the_one_shown() {
    assert_eq!(Player::seeded(42).send("click menu.new").text("seed"), "Seed: 42");
    assert_eq!(Player::with(|_, _| {}).send("click menu.new").text("seed"), "Seed: random");
}

#[test]
fn the_player_is_told_when_an_encounter_has_to_start_again() {
    let data = TempDir::new().unwrap();
    fs::copy(fixture("saves/v2/run.json"), data.path().join("run.json")).unwrap();
    let hound =
        "[[enemy]]\nid = 'barrow_hound'\nname = 'Pup'\nhealth = 12\n[[enemy.phase]]\nmoves = [{ name = 'Yap' }]";
    write(&data.path().join("mods/pup/data/pup.toml"), hound);
    let mut player = launch(data.path());
    assert!(player.send("click menu.mods; click mod.pup; click close").text("menu.notice").contains("starts again"));
    assert_eq!((player.send("click menu.continue").run().hp, player.text("pile.discard")), (54, "0"));
    // Until a move is made, the save is as it was.
    player.send(TO_MENU).send("click menu.mods; click mod.pup; click close");
    assert!(!player.has("menu.notice"));
    assert_eq!(player.send("click menu.continue").text("pile.discard"), "5");
}

/// Playing a card and undoing it saves two states in turn, for ever, so a kill lands somewhere in a save.
#[test]
fn killing_the_game_while_it_saves_leaves_the_last_or_the_previous_state() {
    let data = TempDir::new().unwrap();
    let read = |name: &str| fs::read(data.path().join(name)).unwrap();
    write(&data.path().join("mods/tough/data/hero.toml"), TOUGH);
    let mut player = launch(data.path());
    player.send("click menu.mods; click mod.tough; click close").send(FIRST_BATTLE);
    let before = read("run.json");
    player.send("click hand.0; click enemy.0");
    let states = [before, read("run.json")];
    drop(player);

    let mut left_in = [0; 2];
    for kill in 0..count(15, 200) {
        write(&data.path().join("run.json"), &states[0]);
        let mut command = Command::new(env!("CARGO_BIN_EXE_wickward"));
        command.arg("drive").arg("--data-dir").arg(data.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut game = command.spawn().unwrap();
        let script = format!("click menu.continue\n{}", "click hand.0\nclick enemy.0\nclick undo\n".repeat(200));
        game.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let mut answers = BufReader::new(game.stdout.take().unwrap()).lines();
        answers.nth(2 + kill as usize % 3).unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(kill * 137 % 3_000));
        game.kill().unwrap();
        game.wait().unwrap();
        left_in
            [states.iter().position(|state| *state == read("run.json")).expect("the save is one of the two states")] +=
            1;
        assert!(states.contains(&read("run.previous.json")));
    }
    assert!(left_in.iter().all(|&kills| kills > 0), "{left_in:?}");
}
