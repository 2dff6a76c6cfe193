//! Two copies of the game on one data folder, and the page from which a run is brought back.

use super::*;

const ABANDON: &str = "click bar.menu; click pause.abandon; click confirm.yes";

/// Two copies in the first battle of one run, of which the first has played two turns more. With what that one shows.
fn one_ahead(data: &Path) -> (Player, Player, View) {
    let mut first = launch(data);
    first.send(FIRST_BATTLE);
    let mut second = launch(data);
    second.send("click menu.continue");
    let ahead = view(&first.send("click end_turn; click end_turn; move 640 100").screen);
    (first, second, ahead)
}

fn bring_back(data: &Path, row: usize) -> View {
    view(&launch(data).send(&format!("click menu.kept; click kept.{row}.restore; move 640 100")).screen)
}

#[test]
fn a_copy_that_is_behind_leaves_the_save_alone_and_offers_the_newer_run() {
    let data = TempDir::new().unwrap();
    let (first, mut second, ahead) = one_ahead(data.path());
    drop(first);
    second.send("click end_turn");
    assert_eq!(continued(launch(data.path())), ahead);
    assert!(second.text("conflict.there").contains("turn 3") && second.text("conflict.here").contains("turn 2"));
    assert_eq!(second.send("key escape; key e").enabled(), ["confirm.yes", "confirm.no"]);
    assert_eq!(view(&second.send("click confirm.yes; move 640 100").screen), ahead);
    let further = view(&second.send("click end_turn; move 640 100").screen);
    assert_eq!(continued(launch(data.path())), further);
}

#[test]
fn playing_on_in_a_copy_that_is_behind_keeps_the_newer_run_to_be_brought_back() {
    let data = TempDir::new().unwrap();
    let (_first, mut second, ahead) = one_ahead(data.path());
    let behind = view(&second.send("click end_turn; click confirm.no; move 640 100").screen);
    assert_eq!(continued(launch(data.path())), behind);
    assert!(!launch(data.path()).send("click menu.kept").has("kept.1"));
    assert_eq!(bring_back(data.path(), 0), ahead);
    assert_eq!(continued(launch(data.path())), ahead);
    assert_eq!(bring_back(data.path(), 0), behind);
}

#[test]
fn continue_in_a_copy_that_has_waited_on_the_menu_opens_the_newest_save() {
    let data = TempDir::new().unwrap();
    let mut first = launch(data.path());
    first.send(FIRST_BATTLE);
    let second = launch(data.path());
    let ahead = view(&first.send("click end_turn; move 640 100").screen);
    assert_eq!(continued(second), ahead);
}

#[test]
fn abandoning_in_a_copy_that_is_behind_ends_nothing() {
    let data = TempDir::new().unwrap();
    let (_first, mut second, ahead) = one_ahead(data.path());
    second.send(ABANDON);
    assert_eq!(continued(launch(data.path())), ahead);
    assert!(!launch(data.path()).send("click menu.history").has("history.0"));
    assert_eq!(view(&second.send("click confirm.yes; move 640 100").screen), ahead);
}

#[test]
fn a_new_run_in_a_copy_that_never_saw_the_first_ones_asks_before_it_takes_its_place() {
    let data = TempDir::new().unwrap();
    let (mut first, mut second) = (launch(data.path()), launch(data.path()));
    let left = view(&first.send(FIRST_BATTLE).send("move 640 100").screen);
    second.send("click menu.new; type 5; click start");
    assert_eq!(continued(launch(data.path())), left);
    assert!(second.text("conflict.there").contains("Seed 1") && second.text("conflict.here").contains("Seed 5"));
    second.send("click confirm.no");
    assert_eq!(continued(launch(data.path())).0, "map");
    assert_eq!(bring_back(data.path(), 0), left);
}

#[test]
fn a_copy_whose_run_was_ended_elsewhere_is_told_and_can_play_on() {
    let data = TempDir::new().unwrap();
    let (mut first, mut second, _) = one_ahead(data.path());
    first.send(ABANDON);
    assert!(second.send("click end_turn").text("confirm").contains("has ended elsewhere"));
    assert!(!launch(data.path()).widget("menu.continue").enabled);
    let going = view(&second.send("click confirm.no; move 640 100").screen);
    assert_eq!(continued(launch(data.path())), going);
}

#[test]
fn the_last_three_abandoned_runs_come_back_and_leave_the_history_when_they_do() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path());
    player.send("click menu.new");
    for seed in 1..=4 {
        player.send(&format!("type {seed}; click start")).send(TO_MENU).send("click menu.new; click confirm.yes");
    }
    player.send("type 5; click start").send(ABANDON).send("click leave; click menu.kept");
    let rows = (0..4).filter_map(|row| player.find(&format!("kept.{row}")));
    assert_eq!(rows.map(|row| row.text.rsplit(' ').next().unwrap()).collect::<Vec<_>>(), ["5", "4", "3"]);

    player.send("click kept.0.delete; click confirm.no; click kept.0.delete; click confirm.yes");
    assert!(player.text("kept.0").contains("Abandoned") && player.text("kept.0").ends_with("Seed 4"));
    assert_eq!(player.send("click kept.0.restore; click bar.menu").text("pause.seed"), "Seed 4");
    let mut player = launch(data.path());
    player.send("click menu.history");
    assert!(player.has("history.3") && !player.has("history.4") && player.text("history.1").contains("Seed 3"));
}

#[test]
fn a_run_that_an_earlier_release_set_aside_is_on_the_page() {
    let data = TempDir::new().unwrap();
    fs::copy(fixture("saves/v1/run-shop.json"), data.path().join("run.kept-1.json")).unwrap();
    write(&data.path().join("run.previous.kept-1.json"), "{");
    let mut player = launch(data.path());
    player.send("click menu.kept");
    let good = (0..2).find(|row| player.widget(&format!("kept.{row}.restore")).enabled).unwrap();
    assert!(player.text(&format!("kept.{}", 1 - good)).contains("is damaged"));
    assert_eq!(bring_back(data.path(), good).0, "shop");
}
