//! What a screen reader is told, and what it can do.

use super::{Game, modded, open};
use crate::ui::painter::Narration;
use crate::ui::reading::{Kind, Node};

fn nodes(game: &mut Game, narration: Narration) -> Vec<Node> {
    game.read(narration).groups.into_iter().flat_map(|group| group.nodes).collect()
}

fn node(game: &mut Game, id: &str) -> Node {
    nodes(game, Narration::Full).into_iter().find(|node| node.id == id).unwrap_or_else(|| panic!("`{id}` is not read"))
}

const DUEL: &str = "scene = 'battle'\nplayer.hand = ['strike']\nplayer.energy = 1\n[[enemies]]\nid = 'sparring_partner'\nhp = 40\n\
                    statuses = [{ key = 'POISON', value = 7, turns = 2 }]\n[[enemies]]\nid = 'training_dummy'";

#[test]
fn a_fighter_is_read_with_its_health_statuses_and_intent_in_words() {
    let read = nodes(&mut open(modded(), DUEL, 1), Narration::Names);
    let names: Vec<&str> =
        read.iter().skip_while(|node| node.id != "enemy.0").take(4).map(|node| node.name.as_str()).collect();
    assert!(names[0].starts_with("Sparring Partner, 40 of 40 health, Place "), "{names:?}");
    assert_eq!(names[1..3], ["40 of 40 health", "Poison 7, 7 stacks: 2 turns remaining"]);
    assert!(names[3].starts_with("Intends ") && names[3].contains("10 damage"), "{names:?}");
}

#[test]
fn a_card_is_played_by_name_and_what_happens_is_told_once() {
    let mut game = open(modded(), DUEL, 1);
    assert_eq!(node(&mut game, "hand.0").name, "Strike, Attack, 1 energy\nDeal 6 damage.");
    game.activate("hand.0");
    game.focus("enemy.0");
    game.settle();
    assert_eq!((node(&mut game, "hand.0").on, node(&mut game, "enemy.0").kind), (Some(true), Kind::Button));
    assert!(node(&mut game, "enemy.0.preview").news);
    game.activate("enemy.0");
    game.settle();
    assert!(game.is_still() && game.read(Narration::Names).news.contains(&"You play Strike.".to_owned()));
    assert_eq!(game.read(Narration::Names).news, [""; 0]);
}

#[test]
fn a_cell_says_its_occupant_place_terrain_light_and_danger() {
    let units = "[[units]]\nside = 'player'\nid = 'warden'\nat = [2, 3]\n[[units]]\nside = 'enemy'\nid = 'skeleton'\nat = [3, 3]";
    let mut game = open(modded(), &format!("scene = 'skirmish'\nmap = 'millers_ford'\n{units}"), 1);
    game.resize(390.0, 844.0);
    game.activate("cell.2.3");
    game.settle();
    let (foe, far) = (node(&mut game, "cell.3.3").name, node(&mut game, "cell.13.0").name);
    assert!(foe.starts_with("Skeleton, foe, ") && foe.contains(", Attacks The Warden for "), "{foe}");
    assert!(foe.contains(", column 4, row 4, ") && foe.contains(", lit, ") && foe.ends_with("can attack"), "{foe}");
    assert!(far.starts_with("column 14, row 1, ") && far.ends_with("in the dark, out of danger"), "{far}");
    assert!(node(&mut game, "cell.2.2").name.ends_with("lit, in danger, can move here"));
}

#[test]
fn a_panel_hides_what_it_covers_and_a_disabled_button_says_why() {
    let mut game = open(modded(), DUEL, 1);
    let undo = node(&mut game, "undo");
    assert!(undo.disabled && undo.about.starts_with("Nothing to undo"), "{undo:?}");
    game.activate("bar.deck");
    assert!(
        nodes(&mut game, Narration::Full)
            .iter()
            .all(|node| ["panel", "close"].contains(&&*node.id) || node.id.starts_with("card."))
    );
}
