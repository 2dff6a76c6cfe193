//! What opens over a battle: piles, the deck, the map, the log, pickers, and the question about a draught.

use super::gestures::{Gestures, assert_says};
use super::{DUMMY, PARTNER, battle, modded_battle};
use crate::player::Player;

const BOMB: &str = "[[item]]\nid = 'bomb'\nname = 'Bomb'\nkind = 'draught'\nrarity = 'common'\ntarget = 'enemy'\n\
                    effects = [{ do = 'damage', amount = 9 }]";

/// A free card called Sift, which has `effects`, is first in the hand.
fn sifting(effects: &str, others: &str) -> Player {
    let card = "[[card]]\nid = 'sift'\nname = 'Sift'\nkind = 'skill'\nrarity = 'special'\ncost = 0";
    modded_battle(&format!("{card}\neffects = [{effects}]"), &format!("hand = ['sift', {others}]"), &[DUMMY])
}

#[test]
fn each_pile_and_the_deck_list_their_own_cards() {
    let mut player = battle("hp = 50\nhand = ['strike', 'bandage']", &[DUMMY]);
    player.play(0, "enemy.0").play(0, "player");
    for (opener, cards) in [
        ("pile.discard", &["Strike"][..]),
        ("pile.exhaust", &["Bandage"]),
        ("pile.draw", &["Defend"; 10]),
        ("bar.deck", &["Defend"; 10]),
    ] {
        assert_eq!(player.send(&format!("click {opener}")).names("card"), cards, "{opener}");
        assert!(!player.send("click close").has("card.0"));
    }
}

#[test]
fn the_draw_pile_does_not_give_away_its_order() {
    let listed = |draw: &str| {
        let mut player = battle(&format!("hand = []\ndraw = {draw}"), &[DUMMY]);
        player.send("click pile.draw").names("card").join(", ")
    };
    let one_way = listed("['strike', 'expose']");
    assert_says(&one_way, "Expose");
    assert_eq!(one_way, listed("['expose', 'strike']"));
}

#[test]
fn the_map_can_be_read_but_not_travelled_in_a_fight() {
    let mut player = battle("", &[DUMMY]);
    let before = player.facts();
    player.send("click bar.map");
    let nodes: Vec<_> = player.screen.widgets.iter().filter(|widget| widget.id.starts_with("node.")).collect();
    assert!(!nodes.is_empty() && nodes.iter().all(|node| !node.enabled));
    assert_eq!(player.send("key escape").facts(), before);
}

#[test]
fn the_log_tells_each_play_and_hit_with_its_sum() {
    let mut player = battle("hand = ['expose', 'strike']\nblock = 4", &[PARTNER]);
    player.play(0, "enemy.0").play(0, "enemy.0").send("click end_turn; click bar.log");
    for words in ["You play Expose.", "6 × 1.5 Vulnerable = 9", "10 damage, less 4 Block. Loses 6 health."] {
        assert_says(player.text("log"), words);
    }
}

#[test]
fn a_draught_is_used_once_for_no_energy_even_in_silence() {
    let hero = "items = ['bomb', 'bomb']\nstatuses = [{ key = 'SILENCE', turns = 1 }]";
    let mut player = modded_battle(BOMB, hero, &[DUMMY]);
    assert_says(player.explain("draught.0"), "9 damage");
    player.send("click draught.0; click enemy.0; click enemy.0");
    assert_eq!((player.text("enemy.0.hp"), player.text("energy")), ("91 / 100", "3/3"));
    assert_eq!(player.run().items, ["bomb"]);
    assert_eq!(player.carry("draught.0", "enemy.0").send("up").text("enemy.0.hp"), "82 / 100");
    assert!(!player.has("draught.0"));
}

#[test]
fn throwing_a_draught_away_asks_first_and_does_not_use_it() {
    let mut player = modded_battle(BOMB, "items = ['bomb']", &[DUMMY]);
    assert_eq!(player.send("click draught.0; click throw_away; click confirm.no").run().items, ["bomb"]);
    assert!(player.send("click draught.0; click throw_away; click confirm.yes").run().items.is_empty());
    assert_eq!(player.text("enemy.0.hp"), "100 / 100");
}

#[test]
fn a_picker_takes_exactly_the_cards_that_are_picked() {
    for (verb, pile) in [("discard", "pile.discard"), ("exhaust", "pile.exhaust")] {
        let mut player = sifting(&format!("{{ do = '{verb}', amount = 2 }}"), "'strike', 'expose', 'bandage'");
        assert_eq!(player.play(0, "player").names("pick"), ["Strike", "Expose", "Bandage", "Cancel"]);
        assert!(!player.widget("end_turn").enabled);
        assert_eq!(player.send("click pick.2; click pick.0").names("hand"), ["Expose"]);
        let names = player.send(&format!("click {pile}")).names("card");
        assert!(names.contains(&"Strike") && names.contains(&"Bandage"), "{names:?}");
    }
}

#[test]
fn cancelling_a_picker_takes_the_card_back() {
    for cancel in ["click pick.cancel", "key escape", "rclick pick.0"] {
        let mut player = sifting("{ do = 'block', amount = 3 }, { do = 'discard', amount = 1 }", "'strike', 'expose'");
        let before = player.facts();
        assert_eq!(player.play(0, "player").send(cancel).facts(), before, "{cancel}");
    }
}

#[test]
fn a_pick_that_follows_a_draw_has_to_be_made() {
    let mut player = sifting("{ do = 'draw', amount = 1 }, { do = 'discard', amount = 1 }", "'strike'");
    player.play(0, "player").send("click pick.cancel");
    assert_says(player.text("refusal"), "has to be made");
    assert_eq!(player.send("click pick.0").names("hand"), ["Defend"]);
}

#[test]
fn a_pick_with_nothing_to_choose_opens_no_picker() {
    let mut player = sifting("{ do = 'discard', amount = 2 }, { do = 'block', amount = 3 }", "");
    assert_eq!(player.play(0, "player").text("player.block"), "3");
    assert!(player.widget("end_turn").enabled);
}

#[test]
fn a_crowded_belt_keeps_to_the_edge_and_every_keepsake_can_be_pointed_at() {
    let item = |index: usize| format!("[[item]]\nid = 'k{index}'\nname = 'K{index}'\nkind = 'keepsake'\n");
    let ids: Vec<String> = (0..20).map(|index| format!("k{index}")).collect();
    let scenario =
        format!("scene = 'battle'\nplayer.items = {ids:?}\nplayer.companions = ['poacher', 'sweep', 'mastiff']");
    let mut player = Player::modded(&[("data/items.toml", &(0..20).map(item).collect::<String>())], &scenario);
    for index in 0..20 {
        let id = format!("bar.item.{index}");
        let [x, y, w, h] = player.widget(&id).rect;
        assert!(x + w <= 58 && y + h <= player.widget("pile.draw").rect[1], "{id}");
        assert!(player.explain(&id).starts_with(&format!("K{index}\n")), "{id}");
    }
}
