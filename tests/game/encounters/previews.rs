//! The menu's Demo Event and Shop Preview, and what one run or preview leaves behind for the next.

use std::collections::BTreeSet;

use super::{enabled, see_event_out};
use crate::player::Player;

const TO_MENU: &str = "key escape; click pause.menu";

/// From the choice of hero to the second turn of the first fight.
fn into_a_fight(player: &mut Player) -> &mut Player {
    player.send("click hero.warden; click start");
    let node = enabled(player, "node.").remove(0);
    player.send(&format!("click {node}; click end_turn; move 0 0"))
}

#[test]
fn the_picker_opens_each_event_that_it_names_and_returns_to_the_menu() {
    let mut player = Player::seeded(1);
    player.send("click menu.demo_event");
    let named = |id: &str| id.starts_with("picker.") && !matches!(id, "picker.random" | "picker.cancel");
    let events: Vec<_> = player.screen.widgets.iter().filter(|widget| named(&widget.id)).cloned().collect();
    let written = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/events")).unwrap().count();
    assert_eq!(events.len(), written);
    for event in events {
        player.send(&format!("click {}", event.id));
        assert_eq!((player.scene(), player.text("title")), ("event", event.text.as_str()));
        see_event_out(&mut player);
        assert!(player.scene() == "menu" && player.screen.run.is_none() && !player.widget("menu.continue").enabled);
        player.send("click menu.demo_event");
    }
}

#[test]
fn random_event_opens_different_events() {
    let titles = (0..12).map(|seed| {
        let mut player = Player::seeded(seed);
        player.send("click menu.demo_event");
        assert_eq!(player.text("picker.random"), "Random Event");
        assert_eq!(player.send("click picker.random").scene(), "event");
        player.text("title").to_owned()
    });
    assert!(titles.collect::<BTreeSet<_>>().len() >= 4);
}

#[test]
fn the_picker_covers_the_menu_until_it_is_cancelled() {
    let mut player = Player::seeded(1);
    let menu = player.screen.clone();
    for cancel in ["click picker.cancel", "key escape", "rclick picker.shrine"] {
        player.send("click menu.demo_event; click menu.new");
        assert!(player.scene() == "menu" && enabled(&player, "menu.").is_empty());
        assert_eq!(player.send(cancel).send("move 0 0").screen, menu, "{cancel}");
    }
}

#[test]
fn previews_leave_a_run_in_progress_untouched() {
    let [mut player, mut undisturbed] = [(); 2].map(|()| Player::seeded(1));
    into_a_fight(undisturbed.send("click menu.new"));
    into_a_fight(player.send("click menu.new")).send(TO_MENU);
    player.send("click menu.demo_event; click picker.shrine; click choice.1");
    assert_eq!(player.run().items, ["brand_of_the_damned"]);
    let gold = player.send("click results.continue; click menu.shop_preview").run().gold;
    assert!(player.send("click offer.0.buy; click results.continue").run().gold < gold);
    player.send("click shop.leave; click menu.demo_event; click picker.random").send(TO_MENU);
    assert_eq!(player.send("click menu.continue; move 0 0").screen, undisturbed.screen);
    // The next turn's draw and intents show that no stream moved.
    assert_eq!(player.send("click end_turn").screen, undisturbed.send("click end_turn").screen);
}

#[test]
fn a_new_run_owes_nothing_to_the_fight_and_preview_before_it() {
    let [mut player, mut first] = [(); 2].map(|()| Player::seeded(1));
    into_a_fight(player.send("click menu.new")).send("click end_turn").send(TO_MENU);
    player.send("click menu.shop_preview; click offer.0.buy; click results.close; click shop.leave");
    into_a_fight(player.send("click menu.new; click confirm.yes"));
    assert_eq!(player.screen, into_a_fight(first.send("click menu.new")).screen);
    assert_eq!(player.send("key l").screen, first.send("key l").screen);
}

#[test]
fn a_preview_has_nothing_to_abandon_and_leads_back_to_the_menu() {
    let mut player = Player::seeded(1);
    into_a_fight(player.send("click menu.new")).send(TO_MENU);
    for preview in ["click menu.shop_preview", "click menu.demo_event; click picker.shrine"] {
        assert!(!player.send(preview).send("key escape").has("pause.abandon"));
        player.send("click pause.menu");
    }
    assert!(player.send("click menu.continue; key escape").has("pause.abandon"));
}

#[test]
fn the_shop_preview_has_the_six_plain_staples() {
    let mut player = Player::seeded(1);
    player.send("click menu.shop_preview");
    let names =
        [0, 1, 2, 3, 4, 5].map(|offer| player.text(&format!("offer.{offer}")).lines().next().unwrap().to_owned());
    assert_eq!(names, ["Bandage", "Defend", "Expose", "Inner Focus", "Poison Dagger", "Strike"]);
}
