//! The lost lantern, and the runs that it never touches.

use tempfile::TempDir;

use super::{FATED, enter, launch, lose_at_once, play};
use crate::player::Player;

/// The id of the node that is marked.
fn marked(player: &Player) -> Option<String> {
    let mark = player.find("lost_lantern")?;
    player.screen.widgets.iter().find(|it| it.id.starts_with("node.") && it.rect == mark.rect).map(|it| it.id.clone())
}

fn enemies(player: &Player) -> Vec<String> {
    let is_enemy = |id: &str| id.strip_prefix("enemy.").is_some_and(|rest| rest.parse::<u8>().is_ok());
    player
        .screen
        .widgets
        .iter()
        .filter(|it| is_enemy(&it.id))
        .map(|it| it.text.lines().next().unwrap().to_owned())
        .collect()
}

#[test]
fn a_lost_lantern_is_met_and_won_back_once() {
    let data = TempDir::new().unwrap();
    let mut first = launch(data.path(), None, FATED);
    enter(first.send("click menu.new; click start"));
    let killers = enemies(&first);
    play(&mut first, "Despair");
    assert!(first.text("lost_lantern").contains("act 1, on floor 1"));
    drop(first);

    let mut player = launch(data.path(), None, FATED);
    assert!(player.send("click menu.new").text("lost_lantern").contains("can win it back"));
    let node = marked(player.send("click start")).unwrap();
    assert!(node.starts_with("node.1.") && player.enabled().iter().filter(|id| id.starts_with("node.")).count() > 1);
    assert!(player.send(&format!("hover {node}")).text("tooltip").contains(&killers[0]));
    assert_eq!(enemies(player.send(&format!("click {node}"))), killers);
    play(&mut player, "Smite");
    // The fight's own reward comes first, and a reload loses neither.
    assert!(player.has("burn"));
    player.send("click leave");
    drop(player);
    let mut player = launch(data.path(), None, FATED);
    player.send("click menu.continue");
    assert_eq!(
        (player.text("heading"), player.has("burn"), player.has("option.2")),
        ("The Lost Lantern", false, false)
    );
    assert!(player.text("option.0").starts_with("Strike+") && player.text("option.1").starts_with("Smite"));
    assert_eq!(player.send("click option.0").run().deck.iter().filter(|card| *card == "strike+").count(), 2);
    assert_eq!((player.scene(), marked(&player), player.has("legend.lantern")), ("map", None, false));

    player.send("click bar.menu; click pause.abandon; click confirm.yes");
    assert!(player.text("new_deeds").contains("Found Again") && !player.has("lost_lantern"));
    assert_eq!(marked(player.send("click option.0; click start")), None);
}

#[test]
fn losing_over_a_lantern_leaves_one_and_passing_it_by_leaves_none() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path(), None, FATED);
    lose_at_once(&mut player);
    let node = marked(player.send("click option.0; click start")).unwrap();
    play(player.send(&format!("click {node}")), "Despair");
    player.send("click option.0; click start");
    assert_eq!(player.screen.widgets.iter().filter(|it| it.id == "lost_lantern").count(), 1);
    let (node, open) = (marked(&player).unwrap(), player.enabled());
    let other = open.into_iter().find(|id| id.starts_with("node.") && *id != node).unwrap().to_owned();
    play(player.send(&format!("click {other}")), "Smite");
    while player.scene() == "reward" {
        assert_eq!(player.text("heading"), "Victory");
        player.send("click leave");
    }
    player.send("click bar.menu; click pause.menu; click menu.new; click confirm.yes; click start");
    assert_eq!((player.scene(), marked(&player)), ("map", None));
}

#[test]
fn a_typed_seed_and_tonights_run_are_the_same_with_a_lantern_as_without_and_leave_it_waiting() {
    for setting_out in ["click menu.new; type 77; click start", "click menu.daily; click start"] {
        let (fresh, haunted) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let (mut fresh_player, mut player) = (launch(fresh.path(), None, FATED), launch(haunted.path(), None, FATED));
        lose_at_once(&mut player);
        player.send("click leave").send(setting_out);
        fresh_player.send(setting_out);
        let [left, right] =
            [&fresh, &haunted].map(|data| std::fs::read_to_string(data.path().join("run.json")).unwrap());
        assert_eq!(left, right);
        player.send("click bar.menu; click pause.abandon; click confirm.yes; click option.0; click start");
        assert!(marked(&player).is_some());
    }
    let data = TempDir::new().unwrap();
    let mut seeded = launch(data.path(), Some(5), FATED);
    lose_at_once(&mut seeded);
    assert!(seeded.send("click option.0").text("lost_lantern").contains("will not meet it"));
    assert_eq!(marked(seeded.send("click start")), None);
}
