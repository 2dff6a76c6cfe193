//! The card battle's screen, and the scenarios that its tests share.

mod closing;
pub mod gestures;
mod keywords;
mod panels;
mod playing;
mod previews;
mod promises;
mod statuses;

use crate::player::Player;

const DUMMY: &str = "{ id = 'training_dummy', hp = 100 }";
const PARTNER: &str = "{ id = 'sparring_partner', hp = 100 }";

/// The hero is alone, with 70 health and a deck of ten Defends. `player` holds more lines of that table.
fn scenario(player: &str, enemies: &[&str]) -> String {
    let (enemies, deck) = (enemies.join(", "), ["defend"; 10]);
    format!("scene = 'battle'\nenemies = [{enemies}]\n[player]\nmax_hp = 70\ndeck = {deck:?}\n{player}")
}

fn battle(player: &str, enemies: &[&str]) -> Player {
    Player::in_scenario(&scenario(player, enemies))
}

fn modded_battle(data: &str, player: &str, enemies: &[&str]) -> Player {
    Player::modded(&[("data/test.toml", data)], &scenario(player, enemies))
}

/// A training dummy that starts with `statuses`.
fn dummy_with(statuses: &str) -> String {
    format!("{{ id = 'training_dummy', hp = 100, statuses = [{statuses}] }}")
}

/// The data for an enemy called `puppet`, whose one move has `effects`.
fn puppet(effects: &str) -> String {
    format!(
        "[[enemy]]\nid = 'puppet'\nname = 'Puppet'\nhealth = 50\n\
         [[enemy.phase]]\nmoves = [{{ name = 'Jerk', effects = [{effects}] }}]\n"
    )
}
