//! Whole runs through the driver, and the driver's own promises.

mod clicking;
mod commands;
mod ids;
mod keyboard;

pub use clicking::choose;

use crate::player::{Player, write};

/// Far more than any run takes, so reaching it means that the player is stuck.
const MOST_COMMANDS: usize = 30_000;

/// A hero whom no way of playing can get killed.
const GIANT: &str = r#"
[[card]]
id = "smite"
name = "Smite"
kind = "skill"
rarity = "special"
cost = 0
target = "all_enemies"
effects = [{ do = "damage", amount = 500 }]

[[item]]
id = "thunder"
name = "Thunder"
kind = "keepsake"
rarity = "special"
triggers = [{ on = "turn_end", effects = [{ do = "damage", amount = 90, to = "all_enemies" }] }]

[[hero]]
id = "warden"
name = "The Giant"
about = "For tests."
health = 9000
gold = 300
deck = ["smite", "smite", "smite", "smite", "smite", "smite", "smite", "smite", "strike", "defend"]
items = ["thunder"]
companions = ["poacher"]
unit = "warden"

[[unit]]
id = "warden"
name = "The Giant"
about = "For tests."
health = 9000
stats = { atk = 99, def = 3, hit = 200, eva = 0, spd = 20, move = 6, range = [1, 3] }
"#;

fn giant(seed: u64) -> Player {
    giant_in(seed, "en")
}

pub fn giant_in(seed: u64, language: &str) -> Player {
    Player::with(|setup, folder| {
        setup.language = Some(language.into());
        write(&folder.join("data/giant.toml"), GIANT);
        (setup.seed, setup.mods) = (Some(seed), vec![folder.to_owned()]);
    })
}

fn ending(player: &Player) -> &str {
    player.text("ending").lines().next().unwrap()
}
