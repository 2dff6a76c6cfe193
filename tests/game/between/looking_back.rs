//! Opening a past run, watching it, and taking the second look.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{FATED, enter, idle_to_death, launch, lose_at_once, play};
use crate::player::{Player, fixture, write};

fn stored(data: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(data).unwrap().map(Result::unwrap);
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, fs::read(entry.path()).ok()?))).collect()
}

/// A fight won, a reward taken, and the run given up.
fn short_run(player: &mut Player) -> [String; 3] {
    enter(player.send("click menu.new; click start"));
    play(player, "Strike");
    play(player, "Smite");
    let offered = ["option.0", "option.1", "option.2"].map(|id| player.text(id).lines().next().unwrap().to_owned());
    player.send("click option.1; click bar.menu; click pause.abandon; click confirm.yes");
    offered
}

#[test]
fn a_past_run_opens_with_its_picks_and_is_watched_a_command_at_a_time_or_at_speed() {
    let data = TempDir::new().unwrap();
    let [first, taken, last] = short_run(&mut launch(data.path(), Some(3), FATED));
    let (mut player, before) = (launch(data.path(), Some(3), FATED), stored(data.path()));
    player.send("click menu.history; click history.0");
    assert!(player.text("record.floor.0").contains(&format!("{taken} over {first}, {last}")));
    assert!(
        player.text("record.health").starts_with("Health: 200") && player.text("record.flame").starts_with("Flame: 7")
    );
    assert_eq!(player.send("click record.deck").text("record.cards"), "4 cards");

    assert_eq!(player.send("click record.journey; click record.watch").scene(), "map");
    assert!(player.text("watch.caption").contains("On to floor 1: battle"));
    assert_eq!(player.enabled().iter().filter(|id| id.starts_with("node.") || id.starts_with("gift.")).count(), 0);
    let health = player.send("click bar.watch.step").text("enemy.0.hp").to_owned();
    assert!(player.text("watch.caption").contains("): Strike+"));
    // The viewer cannot play, by click or by key.
    assert!(player.send("click hand.0; click enemy.0").text("refusal").contains("replay"));
    assert!(!player.widget("end_turn").enabled);
    assert_ne!(player.send("key e").text("enemy.0.hp"), health);
    assert_eq!(player.send("click bar.watch.back").text("enemy.0.hp"), health);
    assert_eq!(player.send("wait 5000").text("enemy.0.hp"), health);
    player.send("click bar.watch.play; click bar.watch.play; wait 9000; wait 9000; wait 9000");
    assert_eq!((player.scene(), player.run().deck.len()), ("run_end", 4));
    assert!(player.send("click leave").has("record.watch"));
    assert!(player.send("click close").has("history.0") && stored(data.path()) == before);
}

#[test]
fn a_record_goes_to_a_file_and_opens_elsewhere_with_the_changed_encounter_marked() {
    let (home, away) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut player = launch(home.path(), Some(3), FATED);
    short_run(&mut player);
    assert!(player.send("click record; click record.save").text("record.news").contains("wickward-record-3.json"));
    let file = fs::read(home.path().join("exports/wickward-record-3.json")).unwrap();
    write(&away.path().join("exports/from a friend.json"), &file);

    let mut friend = launch(away.path(), None, &FATED.replace("amount = 500 }", "amount = 1 }"));
    friend.send("click menu.history; click annals.open; click import.0");
    assert!(friend.text("record.note").starts_with("One encounter no longer plays out the same"));
    assert_eq!([friend.text("record.floor.0.watch"), friend.text("record.floor.1.watch")], ["Differs", "Watch"]);
    assert!(friend.send("click record.watch").text("watch.stored").contains("Health 200 / 200"));
    assert_eq!(friend.send("click watch.continue").scene(), "map");
    assert!(friend.send("key escape; click close").has("history.none"));

    write(&away.path().join("exports/from a friend.json"), &file[..500]);
    friend.send("click annals.open; click import.0");
    assert_eq!(friend.text("annals.news"), "from a friend.json is damaged: it is cut short.");
}

#[test]
fn a_run_is_copied_as_a_line_and_played_again_with_its_seed_hero_and_twists() {
    let mut player = Player::with(|_, _| {});
    player.send("click menu.new; click hero.drover; click difficulty.2; type 4242; click twists");
    player.send("click twist.red_sky; click twist.new_moon; click twist.wassail; click twist.wassail; click close");
    assert_eq!(player.text("twists"), "Twists: 2");
    let first = player.send("click start; move 0 0").screen.clone();
    player.send("click bar.menu; click pause.abandon; click confirm.yes; click copy");
    let line =
        "Wickward · Seed 4242 · The Drover · Difficulty 2 · New Moon + Red Sky · Score 0 · Stopped in act 1, floor 1";
    assert_eq!(player.text("copied"), format!("Copied: {line}"));
    player.send("click option.0; click start; click bar.menu; click pause.menu; click menu.history; click history.0");
    assert_eq!(player.send("click record.copy_seed").text("copied"), "Copied: 4242");
    assert!(player.send("click record.again; click confirm.no").has("record.again"));
    assert_eq!(player.send("click record.again; click confirm.yes; click start; move 0 0").screen, first);
}

#[test]
fn the_second_look_shows_the_better_line_on_the_battle_screen_and_lets_the_turn_be_tried_again() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path(), Some(1), "");
    idle_to_death(&mut player);
    let before = stored(data.path());
    assert!(player.text("second_look").starts_with("Second Look: "));
    player.send("click second_look");
    let figures: Vec<i32> = player.text("look.0").replace("none", "0").split([' ', '.']).flat_map(str::parse).collect();
    let [lost, could_lose] = figures[..] else { panic!("{figures:?}") };
    assert_eq!(player.text("look.0.moves.played"), "You played\n1. Only End Turn");

    let health = player.send("click look.0.better").run().hp;
    assert_eq!((player.scene(), player.text("bar.place")), ("battle", "The better line"));
    assert_eq!(player.send("wait 10000; wait 10000").run().hp, health - could_lose);
    assert_eq!(player.text("watch.caption"), format!("That line loses {could_lose} health.").replace(" 0 ", " no "));

    assert_eq!(player.send("click bar.watch.try").run().hp, health);
    assert_eq!(
        player.send("click end_turn").text("verdict"),
        format!("No Better Yet\nThis time the turn cost {lost} health.")
    );
    assert_eq!(player.send("click verdict.again").run().hp, health);
    player.send("click end_turn; click verdict.on; click bar.menu; click pause.look");
    assert_eq!(player.send("click close").scene(), "run_end");
    assert!(stored(data.path()) == before);
}

#[test]
fn the_second_look_says_so_when_it_finds_nothing_and_only_ten_runs_keep_their_moves() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path(), Some(3), FATED);
    short_run(&mut player);
    assert!(player.send("click second_look").text("look.summary").contains("found no turn"));
    player.send("click close; click leave");
    for seed in 0..10 {
        lose_at_once(&mut launch(data.path(), Some(seed), FATED));
    }
    let mut player = launch(data.path(), None, FATED);
    assert!(player.send("click menu.history; click history.9").widget("record.watch").enabled);
    assert!(!player.send("click close; click history.10").widget("record.watch").enabled);
    assert!(player.text("record.note").contains("last ten") && player.has("record.floor.0"));
}

#[test]
fn text_from_a_stored_run_stays_one_line_of_text() {
    let data = TempDir::new().unwrap();
    let mut history: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture("saves/v2/history.json")).unwrap()).unwrap();
    let run = history["runs"].as_array_mut().unwrap().last_mut().unwrap();
    let text = "<b>{ $seed }</b>\n\u{1b}[2J\u{202e}x";
    (run["hero"], run["cause"], run["ending"], run["deck"][0]) =
        (text.into(), text.into(), "Defeat".into(), text.into());
    write(&data.path().join("history.json"), history.to_string());
    let (mut player, shown) = (launch(data.path(), None, ""), "<b>{ $seed }</b>  [2J x");
    assert_eq!(player.send("click menu.history; click history.0").text("record.fate"), format!("Killed by {shown}"));
    assert!(player.send("click record.copy").text("copied").contains(&format!(" · {shown} · ")));
    assert!(player.send("click record.deck").text("record.missing").ends_with(shown));
}
