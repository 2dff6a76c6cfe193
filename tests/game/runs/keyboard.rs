//! Runs played with no pointer.

use std::collections::BTreeSet;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::{MOST_COMMANDS, ending, giant};
use crate::player::{Player, count};

/// Enter takes whatever has the focus. Where that got nowhere, Tab moves on first, by a number of stops that varies
/// because the driver does not say where the focus is.
fn keys(player: &Player, stuck: bool, dice: &mut Pcg32) -> String {
    let can = |id: &str| player.find(id).is_some_and(|widget| widget.enabled);
    match player.scene() {
        _ if can("close") || can("pause.resume") => "key escape; key tab".into(),
        _ if can("confirm.yes") || can("pick.0") || can("results.continue") => "key enter".into(),
        "skirmish" if can("hand.0") => "key 1; key enter".into(),
        "skirmish" => "key e".into(),
        _ if stuck || player.has("refusal") => "key tab;".repeat(1 + dice.next_u32() as usize % 3) + "key enter",
        _ => "key enter".into(),
    }
}

/// Returns the scenes that were passed.
fn type_until(player: &mut Player, goal: &str) -> BTreeSet<String> {
    let (mut scenes, mut stuck, mut dice) = (BTreeSet::new(), false, Pcg32::seed_from_u64(0));
    for _ in 0..MOST_COMMANDS / 10 {
        if player.scene() == goal {
            return scenes;
        }
        scenes.insert(player.scene().to_owned());
        let (before, keys) = (player.screen.clone(), keys(player, stuck, &mut dice));
        stuck = player.send(&keys).screen == before;
    }
    panic!("stuck in {:?}", player.screen);
}

#[test]
fn a_whole_run_is_won_by_keyboard_alone() {
    let mut scenes = BTreeSet::new();
    for seed in 0..count(2, 50) {
        let mut player = giant(seed);
        scenes.extend(type_until(&mut player, "run_end"));
        assert_eq!(ending(&player), "Victory", "seed {seed}");
        assert_eq!(player.send("key enter; key enter").scene(), "map");
    }
    for scene in ["menu", "new_run", "map", "battle", "reward", "skirmish", "camp"] {
        assert!(scenes.contains(scene), "no run passed {scene}");
    }
}

#[test]
fn every_encounter_can_be_finished_by_keyboard_alone() {
    for scene in ["event", "shop", "camp", "treasure", "reward"] {
        let mut player = Player::in_scenario(&format!("scene = '{scene}'"));
        assert_eq!(Vec::from_iter(type_until(&mut player, "menu")), [scene]);
    }
}

#[test]
fn the_focus_returns_to_where_it_was_when_a_panel_closes() {
    let mut player = Player::in_scenario(
        "scene = 'shop'\noffers = [{ card = 'strike', price = 1 }, { card = 'defend', price = 1, stock = 2 }]",
    );
    player.send("key tab; key down; key right; key enter; key escape; key enter");
    assert_eq!(["offer.0.state", "offer.1.state"].map(|id| player.text(id)), ["available", "sold"]);
}
