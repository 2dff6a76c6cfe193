//! Encounters reached from the map, and the way back to it.

use super::{enabled, see_event_out};
use crate::player::{Player, write};

fn on_the_map(seed: u64) -> Player {
    Player::with(|setup, folder| {
        write(&folder.join("mod/data/mod.toml"), include_str!("encounters.toml"));
        write(&folder.join("s.toml"), "scene = 'map'\n[player]\ngold = 100\ndeck = ['strike', 'strike', 'strike']");
        (setup.seed, setup.scenario, setup.mods) = (Some(seed), Some(folder.join("s.toml")), vec![folder.join("mod")]);
    })
}

fn nodes(player: &Player) -> Vec<(String, String)> {
    let nodes = player.screen.widgets.iter().filter(|widget| widget.id.starts_with("node."));
    nodes.map(|node| (node.id.clone(), node.text.clone())).collect()
}

/// The open nodes. One that is scrolled out of view is still on the next floor, so the floor ahead is looked at first.
fn exits(player: &mut Player, floor: u32) -> Vec<String> {
    let ahead = format!("node.{floor}.");
    let (id, _) = nodes(player).into_iter().find(|(id, _)| id.starts_with(&ahead)).unwrap();
    enabled(player.send(&format!("hover {id}")), "node.")
}

/// Wins battles until a node of `kind` is open, on the first seed where battles alone lead to one.
fn before(kind: &str) -> (Player, String) {
    let found = (0..100).find_map(|seed| {
        let mut player = on_the_map(seed);
        for floor in 1.. {
            let open = exits(&mut player, floor);
            let of_kind = |kind: &str| open.iter().find(|id| player.text(id) == kind).cloned();
            if let Some(node) = of_kind(kind) {
                return Some((player, node));
            }
            let battle = of_kind("battle")?;
            player.send(&format!("click {battle}; click hand.0; click enemy.0; click leave"));
        }
        None
    });
    found.expect("some map has such a way")
}

#[test]
fn event_and_shop_nodes_each_open_their_own_scene_and_return_to_the_same_map() {
    for kind in ["event", "shop"] {
        let (mut player, node) = before(kind);
        let (map, earlier) = (nodes(&player), player.run().clone());
        assert_eq!(player.send(&format!("click {node}")).scene(), kind);
        if kind == "shop" {
            player.send("click offer.0.buy; click results.continue; click shop.leave");
            assert_eq!((player.run().gold, player.run().deck.len()), (earlier.gold - 10, 4));
        } else {
            see_event_out(&mut player);
        }
        assert_eq!((player.scene(), nodes(&player), player.run().floor), ("map", map, earlier.floor + 1));
        let after = player.run().clone();
        assert!(after.items.starts_with(&earlier.items) && after.gold > 100, "the first fight's spoils are kept");
        let open = exits(&mut player, after.floor + 1);
        assert!(!open.is_empty() && open.iter().all(|id| id.starts_with(&format!("node.{}.", after.floor + 1))));
        player.send(&format!("click {node}"));
        assert_eq!((player.scene(), player.run()), ("map", &after), "a completed node opened again");
    }
}

#[test]
fn the_map_offers_three_gifts_with_their_odds_until_one_is_taken_or_a_node_is_chosen() {
    for first in ["click gift.0", "key tab; key enter"] {
        let mut player = Player::seeded(1);
        player.send("click menu.new; click start");
        assert_eq!([0, 1, 2].map(|gift| player.text(&format!("gift.{gift}")).contains("%: ")), [false, false, true]);
        let before = player.run().clone();
        assert!(!player.send(first).has("gift.1") && (player.has("pick.0") || *player.run() != before));
    }
}

#[test]
fn a_companion_speaks_at_a_camp() {
    let player = Player::in_scenario("scene = 'camp'\n[player]\ncompanions = ['mastiff']");
    assert_eq!(player.text("camp.line"), "Biscuit: “Wuff.”");
}
