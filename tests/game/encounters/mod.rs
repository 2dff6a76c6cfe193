//! Events, shops and their previews, as a player meets them on screen.

mod events;
mod journeys;
mod previews;
mod shop;

use crate::player::Player;

/// In a scenario, with `encounters.toml` as a mod.
fn modded(scenario: &str) -> Player {
    Player::modded(&[("data/mod.toml", include_str!("encounters.toml"))], scenario)
}

fn in_event(event: &str, player: &str) -> Player {
    modded(&format!("scene = 'event'\nevent = '{event}'\n[player]\n{player}"))
}

fn enabled(player: &Player, prefix: &str) -> Vec<String> {
    player.enabled().into_iter().filter(|id| id.starts_with(prefix)).map(str::to_owned).collect()
}

/// Answers any pickers that a choice opened, and presses whichever Continue is in reach.
fn go_on(player: &mut Player) {
    while player.has("pick.0") {
        player.send("click pick.0");
    }
    player.send(if player.has("results") { "click results.continue" } else { "click outcome.continue" });
}

/// Takes the last open choice of each stage.
fn see_event_out(player: &mut Player) {
    for _ in 0..10 {
        if player.scene() != "event" {
            return;
        }
        let choice = enabled(player, "choice.").pop().expect("one choice is always open");
        go_on(player.send(&format!("click {choice}")));
    }
    panic!("the event does not end");
}
