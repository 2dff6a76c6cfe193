//! The score, the totals, the deeds and the compendium.

use std::fs;

use tempfile::TempDir;

use super::{FATED, enter, launch, lose_at_once, play};
use crate::player::{Player, fixture};

#[test]
fn the_end_screen_itemises_a_score_that_adds_up() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path(), Some(3), FATED);
    enter(player.send("click menu.new; click difficulty.3; click start"));
    play(&mut player, "Smite");
    player.send("click leave; click bar.menu; click pause.abandon; click confirm.yes");
    assert_eq!(
        ["score.0", "score.1", "score.2", "score"].map(|id| player.text(id)),
        ["Floors entered: 1 × 10 = 10", "Fights won unhurt: 1 × 10 = 10", "Difficulty: 20% of 20 = 4", "Score: 24"]
    );
    assert_eq!(player.text("new_deeds"), "New deed: Before Breakfast");
    drop(player);
    let mut player = launch(data.path(), Some(3), FATED);
    assert!(player.send("click menu.history; click annals.totals").text("totals.0.3").ends_with("Best score: 24"));
    player.send("click annals.deeds");
    assert!(
        player.text("deed.before_breakfast").ends_with("1 / 1")
            && player.text("deed.not_a_scratch").ends_with("1 / 12")
    );
    assert!(player.screen.widgets.iter().filter(|it| it.id.starts_with("deed.")).count() >= 40);
}

#[test]
fn history_from_each_release_opens_whole_and_counts_towards_the_totals() {
    for version in [1, 2] {
        let (data, old) = (TempDir::new().unwrap(), fixture(&format!("saves/v{version}/history.json")));
        fs::copy(&old, data.path().join("history.json")).unwrap();
        let old: serde_json::Value = serde_json::from_slice(&fs::read(old).unwrap()).unwrap();
        let runs = old["runs"].as_array().unwrap();
        lose_at_once(&mut launch(data.path(), Some(1), FATED));

        let mut player = launch(data.path(), None, "");
        let wins = runs.iter().filter(|run| run["ending"] == "Victory").count();
        let totals = player.send("click menu.history; click annals.totals").text("totals");
        assert!(totals.starts_with(&format!("Runs: {}\nWins: {wins}\n", runs.len() + 1)), "{totals}");
        for (index, run) in (1..).zip(runs.iter().rev()) {
            player.send(&format!("click annals.runs; click history.{index}"));
            assert!(player.text("record.facts").contains(&format!("Seed {}", run["seed"])));
            assert!(
                player.text("record.note").contains("before there were records")
                    && player.widget("record.again").enabled
            );
            let path = player.text(&format!("record.path.{}", run["act"])).split_terminator(", ").count();
            assert_eq!(path, run["path"].as_array().unwrap().len());
            assert!(
                player.send("click record.deck").has(&format!("card.{}", run["deck"].as_array().unwrap().len() - 1))
            );
            player.send("click close");
        }
        assert!(player.send("click close; click menu.compendium").has("mark.strike"));
    }
}

fn entries(player: &Player) -> Vec<&str> {
    player.screen.widgets.iter().filter_map(|widget| widget.id.strip_prefix("entry.")).collect()
}

#[test]
fn the_compendium_marks_what_was_met_and_is_searched_by_keys_or_by_its_keypad() {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path(), Some(3), FATED);
    assert!(!player.send("click menu.compendium").has("mark.smite"));
    let all = entries(&player).len();
    lose_at_once(player.send("click close"));
    assert_eq!(player.send("click leave; click menu.compendium").text("mark.smite"), "Met");
    assert_eq!(entries(player.send("type SMITE")), ["smite"]);
    assert!(player.send("click compendium.items").text("known").starts_with("Nothing here"));
    // Rules text is searched too.
    player.send(
        "click search.clear; click compendium.cards; click search; click search.l; click search.o; click search.s",
    );
    assert_eq!(entries(player.send("click search.x; click search.erase; type e500")), ["despair"]);
    assert_eq!(entries(player.send("key escape")).len(), all);
    assert!(!player.send("key escape").has("search"));
}
