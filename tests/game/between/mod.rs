//! What lies between runs: the lost lantern, tonight's run, the history, records and the second look.

mod lantern;
mod looking_back;
mod pages;

use std::path::Path;

use crate::player::{Player, write};

/// Whatever the seed, the hand can win any card battle at once, or lose it.
const FATED: &str = r#"
[[card]]
id = "smite"
name = "Smite"
kind = "skill"
rarity = "starter"
cost = 0
target = "all_enemies"
effects = [{ do = "damage", amount = 500 }]

[[card]]
id = "despair"
name = "Despair"
kind = "skill"
rarity = "special"
cost = 0
effects = [{ do = "lose_health", amount = 500, to = "self" }]

[[hero]]
id = "warden"
name = "The Fated"
about = "For tests."
health = 200
gold = 0
deck = ["smite", "despair", "strike+"]
unit = "warden"
"#;

/// With a mod of one file, and saving in `data`.
fn launch(data: &Path, seed: Option<u64>, mod_file: &str) -> Player {
    Player::with(|setup, folder| {
        write(&folder.join("fated/data/mod.toml"), mod_file);
        (setup.seed, setup.mods, setup.data_dir) = (seed, vec![folder.join("fated")], Some(data.to_owned()));
    })
}

fn first_enabled(player: &Player, prefix: &str) -> String {
    let found = player.enabled().into_iter().find(|id| id.starts_with(prefix));
    found.unwrap_or_else(|| panic!("no `{prefix}` is enabled in {}", player.scene())).to_owned()
}

fn enter(player: &mut Player) {
    player.send(&format!("click {}", first_enabled(player, "node.")));
}

fn play(player: &mut Player, card: &str) {
    let hand = player.screen.widgets.iter().find(|it| it.id.starts_with("hand.") && it.text.starts_with(card));
    player.send(&format!("click {}", hand.unwrap().id));
    let target = if card == "Despair" { "player" } else { "enemy.0" };
    player.send(&format!("click {target}"));
}

/// From the menu to the end of a run that is lost on its first floor.
fn lose_at_once(player: &mut Player) {
    enter(player.send("click menu.new; click hero.warden; click start"));
    play(player, "Despair");
    assert_eq!(player.scene(), "run_end");
}

/// The same, with the game's own hero, who only ends turns.
fn idle_to_death(player: &mut Player) {
    player.send("click menu.new; click start");
    while player.scene() != "run_end" {
        let steps = [
            "confirm.yes",
            "pick.",
            "end_turn",
            "results.continue",
            "outcome.continue",
            "choice.",
            "leave",
            "shop.leave",
            "node.",
        ];
        let next = steps.iter().find_map(|step| player.enabled().into_iter().find(|id| id.starts_with(step)));
        player.send(&format!("click {}", next.unwrap()));
    }
}
