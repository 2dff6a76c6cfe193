//! Status rows and their tooltips.

use super::gestures::{Gestures, assert_says, bottom, right};
use super::{DUMMY, battle, dummy_with};
use crate::player::Player;

fn row(player: &Player, owner: &str) -> Vec<String> {
    let mut icons = player.under(&format!("{owner}.status"));
    icons.sort_by_key(|icon| (icon.rect[1], icon.rect[0]));
    icons.iter().map(|icon| format!("{} {}", icon.id.rsplit('.').next().unwrap(), icon.text).trim().into()).collect()
}

fn poisoned_twice() -> Player {
    let mut player = Player::in_fixture("poison-groups");
    player.play(0, "enemy.0").play(0, "enemy.0");
    player
}

#[test]
fn the_poison_tooltip_lists_every_group_soonest_first() {
    assert_eq!(
        poisoned_twice().explain("enemy.0.status.poison"),
        "Poison 7\nDeals 1 damage per stack at enemy turn start. Ignores Block and Armour.\n\
         4 stacks: 2 turns remaining\n3 stacks: 3 turns remaining"
    );
}

#[test]
fn two_poison_groups_deal_seven_seven_and_three() {
    let mut player = poisoned_twice();
    assert_eq!(player.text("enemy.0.hp"), "85 / 100");
    for (count, health) in [("7", "78 / 100"), ("7", "71 / 100"), ("3", "68 / 100")] {
        assert_eq!(player.text("enemy.0.status.poison"), count);
        assert_eq!(player.send("click end_turn").text("enemy.0.hp"), health);
    }
    assert!(!player.has("enemy.0.status.poison"));
    assert_eq!(player.send("click end_turn").text("enemy.0.hp"), "68 / 100");
}

#[test]
fn a_row_hangs_centred_just_under_its_health_display_at_every_window_size() {
    let mut player = battle(
        "block = 3\narmour = 2\nstatuses = [{ key = 'FEEBLE', turns = 2 }]",
        &[&dummy_with("{ key = 'FEEBLE', turns = 2 }, { key = 'STRENGTH' }")],
    );
    for (width, height) in [(1280, 800), (864, 540), (3840, 2160), (2560, 800), (900, 1200)] {
        player.send(&format!("resize {width} {height}"));
        for (owner, lowest) in [("player", "player.armour"), ("enemy.0", "enemy.0.hp")] {
            let icons = player.under(&format!("{owner}.status"));
            let middle = (icons[0].rect[0] + right(icons[icons.len() - 1])) / 2;
            let gap = icons[0].rect[1] - bottom(player.widget(lowest));
            assert!((middle - player.widget(&format!("{owner}.hp")).centre().0).abs() <= 1, "{owner} at {width}");
            assert!((0..icons[0].rect[3] / 2).contains(&gap), "{owner} at {width} has a gap of {gap}");
        }
    }
}

#[test]
fn the_row_and_the_health_display_never_move_each_other() {
    let mut player = battle("energy = 9\nhand = ['inner_focus', 'defend', 'iron_oath']", &[DUMMY]);
    let bar = player.widget("player.hp").rect;
    let icon = player.play(0, "player").widget("player.status.strength").rect;
    player.play(0, "player").play(0, "player");
    assert_eq!((player.text("player.block"), player.text("player.armour")), ("5", "4"));
    assert_eq!((player.widget("player.hp").rect, player.widget("player.status.strength").rect), (bar, icon));
}

#[test]
fn icons_stand_in_the_tables_order_each_with_its_own_kind_of_count() {
    let player = battle(
        "statuses = [{ key = 'DAMAGE_ON_CARD_PLAY', value = 5, turns = 2 }, { key = 'STRENGTH', value = 4 }, \
         { key = 'FEEBLE' }, { key = 'VULNERABLE', turns = 3 }, { key = 'POISON', value = 6, turns = 2 }]",
        &[&dummy_with("{ key = 'STRENGTH', value = 4, turns = 2 }, { key = 'POISON', value = 5 }")],
    );
    assert_eq!(row(&player, "player"), ["poison 6", "vulnerable 3", "feeble", "strength 4", "damage_on_card_play 2"]);
    assert_eq!(row(&player, "enemy.0"), ["poison 5", "strength 2"]);
}

#[test]
fn one_icon_keeps_the_right_count_through_apply_tick_apply_and_expiry() {
    let mut player = battle("hand = ['expose']\ndraw = ['expose']", &[DUMMY]);
    assert_eq!(row(player.play(0, "enemy.0"), "enemy.0"), ["vulnerable 2"]);
    assert_eq!(row(player.send("click end_turn"), "enemy.0"), ["vulnerable 1"]);
    assert_eq!(row(player.play(0, "enemy.0"), "enemy.0"), ["vulnerable 2"]);
    assert_eq!(row(player.send("click end_turn"), "enemy.0"), ["vulnerable 1"]);
    assert_eq!(row(player.send("click end_turn"), "enemy.0"), [""; 0]);
}

#[test]
fn a_tooltip_gives_the_title_the_rules_and_how_long_the_status_lasts() {
    let mut player = battle(
        "statuses = [{ key = 'VULNERABLE', turns = 1 }, { key = 'FEEBLE', turns = 2 }, \
         { key = 'STRENGTH', value = 4 }, { key = 'DAMAGE_ON_CARD_PLAY', value = 3, turns = 2 }]",
        &[DUMMY],
    );
    for (key, text) in [
        ("vulnerable", "Vulnerable\nReceives 50% more normal attack damage.\n1 turn remaining"),
        ("feeble", "Feeble\nDeals 25% less normal attack damage.\n2 turns remaining"),
        ("strength", "Strength 4\n+1 normal attack damage per point this combat.\nLasts until the end of combat"),
        ("damage_on_card_play", "Cursed Cards\nTakes 3 damage each time a card is played.\n2 turns remaining"),
    ] {
        assert_eq!(player.explain(&format!("player.status.{key}")), text);
    }
}

#[test]
fn poison_lists_even_a_single_group_and_puts_the_permanent_one_last() {
    let mut player = battle(
        "statuses = [{ key = 'POISON', turns = 1 }]",
        &[&dummy_with("{ key = 'POISON', value = 2 }, { key = 'POISON', value = 3, turns = 4 }")],
    );
    assert!(player.explain("player.status.poison").ends_with("\n1 stack: 1 turn remaining"));
    let groups = "\n3 stacks: 4 turns remaining\n2 stacks: Lasts until the end of combat";
    assert!(player.explain("enemy.0.status.poison").ends_with(groups));
}

#[test]
fn a_status_tooltip_stands_centred_above_its_icon() {
    let mut player = poisoned_twice();
    player.send("hover enemy.0.status.poison");
    let (tooltip, icon) = (player.widget("tooltip"), player.widget("enemy.0.status.poison"));
    assert_eq!((tooltip.centre().0, tooltip.rect[2]), (icon.centre().0, 240));
    assert!((0..=16).contains(&(icon.rect[1] - bottom(tooltip))));
}

#[test]
fn block_armour_items_and_curses_explain_themselves() {
    let mut player = battle("block = 3\narmour = 2\nitems = ['warriors_crest', 'brand_of_the_damned']", &[DUMMY]);
    assert_says(player.explain("player.block"), "Absorbs normal damage. Resets at your next turn's start.");
    assert_says(player.explain("player.armour"), "Absorbs normal damage after Block. Persists across turns.");
    assert_says(player.explain("bar.item.0"), "1 Strength");
    assert_says(player.explain("bar.item.1"), "Brand of the Damned");
}
