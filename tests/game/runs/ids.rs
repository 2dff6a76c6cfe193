//! The public widget ids, each in its scene.

use crate::player::Player;

#[track_caller]
fn assert_lists(player: &Player, scene: &str, ids: &str) {
    assert_eq!(player.scene(), scene);
    let missing: Vec<&str> = ids.split_whitespace().filter(|id| !player.has(id)).collect();
    assert!(missing.is_empty(), "{scene} lacks {missing:?}");
}

#[test]
fn the_way_into_a_run_has_its_public_ids() {
    let mut player = Player::seeded(1);
    assert_lists(&player, "menu", "menu.new menu.continue menu.demo_event menu.shop_preview");
    assert_eq!(player.screen.run, None);
    assert_lists(player.send("click menu.demo_event"), "menu", "picker.shrine picker.mine picker.random picker.cancel");
    assert_lists(player.send("click picker.cancel; click menu.new"), "new_run", "hero.warden start");
    assert_eq!(player.send("click start").scene(), "map");
    assert_eq!(player.run().act, 1);
    let open: Vec<&str> =
        player.enabled().into_iter().filter(|id| !id.starts_with("bar.") && !id.starts_with("gift.")).collect();
    assert_lists(&player, "map", "gift.0 gift.1 gift.2");
    assert!(!open.is_empty() && open.iter().all(|id| id.starts_with("node.1.") && player.text(id) == "battle"));
    assert!(player.screen.widgets.iter().any(|node| node.id.starts_with("node.") && node.text == "boss"));
}

#[test]
fn a_battle_has_its_public_ids() {
    let mut player = Player::in_scenario(
        "scene = 'battle'\n\
         enemies = [{ id = 'sparring_partner', block = 1, armour = 1, statuses = [{ key = 'POISON' }] }]\n\
         [player]\nblock = 1\narmour = 1\nstatuses = [{ key = 'DAMAGE_ON_CARD_PLAY' }]\nitems = ['ember_tonic']",
    );
    assert_lists(
        player.send("click undo; hover player.block"),
        "battle",
        "hand.0 hand.4 player player.hp player.block player.armour player.status.damage_on_card_play \
         enemy.0 enemy.0.hp enemy.0.block enemy.0.armour enemy.0.status.poison enemy.0.intent energy \
         pile.draw pile.discard pile.exhaust draught.0 end_turn end_turn.preview undo tooltip refusal",
    );
}

#[test]
fn a_skirmish_has_its_public_ids() {
    let mut player = Player::in_fixture("forecast");
    assert_lists(
        player.send("click hand.0; click cell.2.1; click cell.1.1"),
        "skirmish",
        "cell.0.0 cell.7.4 unit.1.1.hp unit.2.1.status.vulnerable wait unit_panel risk hand.0 end_turn undo",
    );
    let forecast = "forecast forecast.attacker forecast.defender forecast.fight forecast.cancel";
    assert_lists(player.send("click cell.2.1"), "skirmish", forecast);
    assert_lists(player.send("click forecast.cancel; click end_turn"), "skirmish", "confirm.yes confirm.no");
}

#[test]
fn an_event_and_a_shop_have_their_public_ids() {
    let results = "results results.continue results.close";
    let mut player = Player::in_fixture("shrine");
    assert_lists(&player, "event", "choice.0 choice.3");
    assert_lists(player.send("click choice.1"), "event", results);
    assert_lists(player.send("click results.close"), "event", "outcome outcome.continue");

    let mut player = Player::in_scenario("scene = 'shop'\noffers = [{ card = 'strike', price = 1 }]");
    assert_lists(player.send("click offer.0.buy"), "shop", results);
    assert_lists(player.send("click results.close"), "shop", "offer.0.state offer.0.buy shop.feedback shop.leave");
}

#[test]
fn the_other_scenes_have_options_and_a_way_to_leave() {
    for scene in ["reward", "camp", "treasure", "run_end"] {
        let mut player = Player::in_scenario(&format!("scene = '{scene}'"));
        assert_lists(&player, scene, "option.0 leave");
        assert_eq!(player.send("click leave").scene(), "menu");
    }
    assert_lists(Player::in_scenario("scene = 'camp'").send("click option.1"), "camp", "pick.0 pick.cancel");
}
