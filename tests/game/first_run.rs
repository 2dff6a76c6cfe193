//! Setting out: the hero and difficulty, each act's opening page, and the hints.

use std::path::Path;

use tempfile::TempDir;

use crate::player::Player;

fn guided(data: &Path) -> Player {
    Player::with(|setup, _| (setup.guided, setup.seed, setup.data_dir) = (true, Some(1), Some(data.to_owned())))
}

#[test]
fn the_chosen_difficulty_states_its_rule_shapes_the_run_and_is_offered_again() {
    let mut player = Player::seeded(1);
    player.send("click menu.new; click hero.chandler");
    assert_eq!(player.text("difficulty"), "Difficulty 1, Nightfall. The usual rules.");
    player.send("click difficulty.5");
    assert!(player.text("difficulty").contains("Wet Boots"), "{}", player.text("difficulty"));
    player.send("click start; hover legend.difficulty");
    assert!(player.run().items == ["wet_boots"] && player.text("tooltip").contains("Camps heal"));
    player.send("click bar.menu; click pause.abandon; click confirm.yes");
    assert!(player.text("ending").contains("Difficulty: 5"));
    player.send("click option.0; click start");
    assert_eq!((player.text("bar.hero"), player.run().items.len()), ("The Chandler", 1));
}

#[test]
fn the_night_opens_with_a_tale_and_each_hint_comes_once() {
    let data = TempDir::new().unwrap();
    let mut player = guided(data.path());
    player.send("click menu.new; click start");
    assert!(player.text("opening").starts_with("Act I · The Hollow Wood\nThe sun went down"));
    assert_eq!((player.enabled(), player.has("hint")), (vec!["opening.continue"], false));
    player.send("click opening.continue");
    assert!(player.text("hint").starts_with("Climb"));
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    player.send(&format!("click {node}"));
    assert!(player.text("hint").starts_with("Drag a card"));
    player.send("click hint.ok");
    assert!(player.text("hint").starts_with("Every enemy"));
    player.send("click bar.deck");
    assert!(!player.has("hint"));
    drop(player);

    let mut player = guided(data.path());
    player.send("click menu.new; click confirm.yes; click start; key escape");
    assert!(!player.has("hint") && player.has(&node));
    player.send(&format!("click {node}"));
    assert!(player.text("hint").starts_with("Every enemy"));
}

#[test]
fn hints_can_be_skipped_for_good_and_started_over() {
    let data = TempDir::new().unwrap();
    let mut player = guided(data.path());
    player.send("click menu.new; click start; click opening.continue; click hint.ok");
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    player.send(&format!("click {node}"));
    player.send("click hint.skip; click end_turn");
    assert!(player.scene() == "battle" && !player.has("hint"));
    player.send("click bar.menu; click pause.settings; click settings.hints.on; click close; click pause.resume");
    assert!(player.text("hint").starts_with("Drag a card"));
}

#[test]
fn plain_drive_and_scenarios_show_no_opening_and_no_hint() {
    let mut driven = Player::seeded(1);
    let mut staged = Player::with(|setup, folder| {
        crate::player::write(&folder.join("map.toml"), "scene = 'map'");
        (setup.guided, setup.scenario) = (true, Some(folder.join("map.toml")));
    });
    for player in [driven.send("click menu.new; click start"), staged.send("look")] {
        assert!(player.scene() == "map" && !player.has("opening") && !player.has("hint"));
    }
}
