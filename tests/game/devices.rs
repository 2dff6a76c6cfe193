//! Phones, gamepads and rebound keys, through `drive`.

use tempfile::TempDir;

use crate::player::Player;

const DUEL: &str = "scene = 'battle'\nplayer.hand = ['strike', 'defend']\n[[enemies]]\nid = 'sparring_partner'\nhp = 40\n\
                    statuses = [{ key = 'VULNERABLE', turns = 2 }]\n[[enemies]]\nid = 'training_dummy'\nhp = 40";
const BOARD: &str = "scene = 'skirmish'\nmap = 'millers_ford'";
const PHONES: [&str; 2] = ["resize 390 844", "resize 844 390"];

impl Player {
    /// Presses a widget's middle, and lifts the finger so many window pixels to the right.
    fn tap(&mut self, id: &str, slide: i32) -> &mut Self {
        let (x, y) = self.widget(id).centre();
        self.send(&format!("touch start {x} {y}; touch move {end} {y}; touch end {end} {y}", end = x + slide))
    }

    fn focused(&self) -> &str {
        self.screen.widgets.iter().find(|widget| widget.focused).map_or("", |widget| &widget.id)
    }

    fn drag(&mut self, from: &str, to: (i32, i32)) -> &mut Self {
        let (x, y) = self.widget(from).centre();
        self.send(&format!("move {x} {y}; down; move {} {}; up", to.0, to.1))
    }
}

#[test]
fn a_taps_slop_is_in_points_at_any_display_scale() {
    for (display, slide, opens) in
        [("resize 390 844", 8, true), ("scale 3; resize 1170 2532", 30, true), ("resize 390 844", 30, false)]
    {
        let mut player = Player::in_scenario("scene = 'map'");
        let node = player.send(display).enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
        assert_eq!(player.tap(&node, slide).scene() != "map", opens, "{display}, {slide} pixels");
    }
}

#[test]
fn a_phone_shows_the_selected_card_large_and_keeps_it_through_a_turn_of_the_phone() {
    let mut player = Player::in_scenario(DUEL);
    player.send(PHONES[0]).tap("hand.0", 0).send(PHONES[1]);
    let large = player.widget("selected_card");
    assert!(large.text.starts_with("Strike\nDeal") && large.text_size >= Some(14.0), "{large:?}");
    assert_eq!(player.tap("enemy.0", 0).text("enemy.0.hp"), "31 / 40");
}

#[test]
fn nothing_lies_under_a_notch() {
    let mut player = Player::in_scenario(DUEL);
    for widget in &player.send("resize 844 390; notch 0 47 21 47").screen.widgets {
        let [x, y, w, h] = widget.rect;
        assert!(x >= 47 && x + w <= 844 - 47 && y + h <= 390 - 21, "{widget:?}");
    }
}

#[test]
fn a_tap_on_a_status_leaves_its_tooltip_open_until_the_next() {
    let mut player = Player::in_scenario(DUEL);
    assert!(player.send(PHONES[0]).tap("enemy.0.status.vulnerable", 0).text("tooltip").starts_with("Vulnerable"));
    assert!(!player.tap("hand.0", 0).has("tooltip"));
}

#[test]
fn a_board_opens_with_cells_that_can_be_pressed_and_pinches_to_zoom() {
    for phone in PHONES {
        let mut player = Player::in_scenario(BOARD);
        let side = player.send(phone).widget("cell.2.3").rect[2];
        player.send(
            "touch start 150 200; touch2 start 200 200; touch2 move 290 200; touch2 end 290 200; touch end 150 200",
        );
        let closer = player.widget("cell.2.3").rect[2];
        player.send(
            "touch start 100 200; touch2 start 300 200; touch move 240 200; touch end 240 200; touch2 end 300 200",
        );
        assert!(side >= 40 && closer > side && player.widget("cell.2.3").rect[2] < closer, "{phone}");
        assert!(
            player.text("unit_panel").starts_with("The Warden") && !player.widget("wait").enabled,
            "a pinch is no tap"
        );
    }
}

#[test]
fn a_touchpads_small_steps_add_up_to_one_zoom() {
    let mut player = Player::in_scenario(BOARD);
    let side = player.widget("cell.2.3").rect[2];
    assert_eq!(player.send("move 600 300; wheel 0.25; wheel 0.25; wheel 0.25").widget("cell.2.3").rect[2], side);
    assert!(player.send("wheel 0.25").widget("cell.2.3").rect[2] > side);
}

#[test]
fn a_card_dropped_on_an_intent_or_a_status_is_played_on_its_owner() {
    for part in ["enemy.0.intent", "enemy.0.status.vulnerable"] {
        let mut player = Player::in_scenario(DUEL);
        let to = player.widget(part).centre();
        assert_eq!(player.drag("hand.0", to).text("enemy.0.hp"), "31 / 40", "{part}");
    }
}

#[test]
fn a_scroll_bar_can_be_dragged() {
    let mut player = Player::seeded(1);
    let [x, y, w, h] = player.send("click menu.compendium").widget("panel").rect;
    let last = player.screen.widgets.iter().rfind(|widget| widget.id.starts_with("entry.")).unwrap().id.clone();
    player.send(&format!("move {bar} {}; down; move {bar} {}; up", y + 140, y + h, bar = x + w - 14));
    assert!((y..y + h).contains(&player.widget(&last).centre().1));
}

#[test]
fn settings_go_back_to_the_pause_menu() {
    let mut player = Player::in_scenario(DUEL);
    assert!(
        player
            .send("key escape; click pause.settings; click settings.controls; key escape; click close")
            .has("pause.resume")
    );
}

#[test]
fn forty_keepsakes_stand_in_straight_files_and_each_can_be_reached() {
    let mut player = Player::modded(
        &[(
            "data/a.toml",
            &(0..40)
                .map(|n| format!("[[item]]\nid = 'k{n}'\nname = 'K{n}'\nkind = 'keepsake'\nrarity = 'special'\n"))
                .collect::<String>(),
        )],
        &format!("scene = 'battle'\nplayer.items = {:?}", Vec::from_iter((0..40).map(|n| format!("k{n}")))),
    );
    for display in ["look", PHONES[0], PHONES[1]] {
        let rects: Vec<_> = (0..40).map(|n| player.send(display).widget(&format!("bar.item.{n}")).rect).collect();
        assert!(rects.windows(3).all(|run| run[0][0] == run[2][0] || run[0][1] == run[2][1]), "{display}");
        assert!(player.send("hover bar.item.39").text("tooltip").starts_with("K39"), "{display}");
    }
}

#[test]
fn confirm_with_no_focus_only_shows_the_focus() {
    for key in ["key enter", "key space", "pad a"] {
        let mut player =
            Player::in_scenario("scene = 'battle'\nplayer.hand = []\n[[enemies]]\nid = 'sparring_partner'");
        let health = player.run().hp;
        assert_eq!(player.send(key).run().hp, health, "{key}");
        assert_eq!(player.send(key).run().hp, health - 10, "{key}");
    }
}

#[test]
fn a_gamepad_goes_through_the_hand_aims_and_ends_the_turn() {
    let mut player = Player::in_scenario(DUEL);
    player.send("pad rb; pad a; pad right; pad a");
    assert_eq!([player.text("enemy.0.hp"), player.text("enemy.1.hp")], ["40 / 40", "34 / 40"]);
    let health = player.run().hp;
    assert_eq!(player.send("pad y").run().hp, health - 10);
    assert!(player.send("pad start").has("pause.resume") && !player.send("pad b").has("pause.resume"));
}

#[test]
fn hints_and_tooltips_speak_of_the_device_in_use() {
    let mut player = Player::in_scenario(DUEL);
    assert!(player.send("hover flare").text("tooltip").starts_with("Flare (F)"));
    assert!(player.send("pad start").text("pause.help").contains("press A to act"));
    assert!(player.send("pad b").tap("bar.menu", 0).text("pause.help").starts_with("Tap a card"));
}

#[test]
fn a_rebound_key_and_button_work_at_once_and_after_a_launch() {
    let data = TempDir::new().unwrap();
    let launch = || Player::with(|setup, _| (setup.seed, setup.data_dir) = (Some(1), Some(data.path().to_owned())));
    let mut player = launch();
    player.send("click menu.settings; click settings.controls; click controls.deck.keyboard; key m");
    player.send("click controls.map.pad; pad select; click controls.log.keyboard; key escape");
    let bound = ["deck.keyboard", "map.keyboard", "map.pad", "deck.pad", "log.keyboard"];
    assert_eq!(bound.map(|id| player.text(&format!("controls.{id}"))), ["M", "D", "Select", "–", "L"]);
    player.send("click controls.map.keyboard; key f5; click controls.wait.pad; pad a");
    assert!(player.text("refusal").contains("cannot go without"));
    drop(player);

    let mut player = launch();
    assert!(player.send("click menu.new; click start; key m").text("panel").starts_with("Your deck"));
    player.send("key escape; key escape; click pause.controls; click controls.reset; click close; click pause.resume");
    assert!(player.send("key d").text("panel").starts_with("Your deck"));
}

#[test]
fn wherever_the_hero_could_die_the_screen_says_so() {
    let units = "[[units]]\nside = 'player'\nid = 'warden'\nat = [2, 3]\n[[units]]\nside = 'enemy'\nid = 'skeleton'\nat = [3, 3]\nhp = 99\nmax_hp = 99";
    let mut player = Player::in_scenario(&format!("{BOARD}\nplayer.hp = 1\n{units}"));
    assert!(player.text("end_turn.preview").contains("fatal"));
    assert!(player.send("click cell.2.3; hover cell.2.2").text("risk").contains("fatal"));
    assert!(player.send("click cell.3.3").text("forecast").contains("fatal"));
}

#[test]
fn eight_heroes_each_keep_a_tile_of_a_fair_size() {
    let hero = |n| {
        format!(
            "[[hero]]\nid = 'h{n}'\nname = 'Hero {n}'\nabout = 'A hero.'\nhealth = 9\ngold = 1\ndeck = ['strike']\nunit = 'warden'\n"
        )
    };
    let mut player = Player::modded(&[("data/a.toml", &(0..4).map(hero).collect::<String>())], "scene = 'run_end'");
    player.send("click leave; click menu.new");
    for (display, least) in [("look", 100), (PHONES[0], 64), (PHONES[1], 64)] {
        let [.., w, h] = player.send(display).send("hover hero.h3").widget("hero.h3").rect;
        assert!(w.min(h) >= least && player.widget("hero.h3").enabled, "{display}: {w} × {h}");
    }
}

#[test]
fn a_card_for_oneself_says_where_to_tap_and_its_forecasts_lie_apart() {
    let mut player = Player::in_scenario("scene = 'battle'\nplayer.hand = ['inner_focus', 'defend']");
    assert_eq!(player.send(PHONES[0]).tap("hand.0", 0).text("player.prompt"), "Tap here to play it");
    player.tap("flare", 0).tap("hand.1", 0);
    let [block, flame] = ["player.preview", "flare.preview"].map(|id| player.widget(id).rect);
    assert!(block[1] + block[3] <= flame[1] && !player.has("player.prompt"), "{block:?} {flame:?}");
}

#[test]
fn the_direction_pad_stops_at_every_row_of_the_settings() {
    for display in ["look", PHONES[0], PHONES[1]] {
        let mut player = Player::seeded(1);
        player.send(display).send("click menu.settings; click settings.hints.off; pad up");
        let mut stops = |way: &str| [(); 12].map(|()| player.send(way).focused().to_owned());
        assert!([stops("pad up"), stops("pad down")].concat().contains(&"settings.controls".to_owned()), "{display}");
    }
}

#[test]
fn a_focus_that_is_out_of_sight_comes_back_before_it_acts() {
    let mut player = Player::in_scenario("scene = 'shop'\nplayer.gold = 500");
    player.send(PHONES[0]).send("key tab; key tab; key tab; key pagedown; key pagedown; key enter");
    assert_eq!((player.focused(), player.run().gold), ("offer.0.buy", 500));
    assert!(player.send("key enter").run().gold < 500);

    let mut player = Player::seeded(1);
    player.send(PHONES[0]).send("click menu.settings");
    (0..40).find(|_| player.send("key tab").focused() == "settings.export").unwrap();
    assert!(player.send(PHONES[1]).widget("settings.export").enabled);
}

#[test]
fn keys_scroll_a_long_story_beside_its_choices() {
    let choice = "[[event.choice]]\nlabel = 'Go'\noutcomes = [{ text = 'Gone.' }]\n".repeat(2);
    let event =
        format!("[[event]]\nid = 'saga'\ntitle = 'Saga'\ndescription = '{}'\n{choice}", "On and on. ".repeat(90));
    for keys in ["key pagedown", "pad down; pad down; pad down"] {
        let mut player = Player::modded(&[("data/a.toml", &event)], "scene = 'event'\nevent = 'saga'");
        let top = player.send(PHONES[1]).widget("description").rect[1];
        assert!(player.send(keys).widget("description").rect[1] < top, "{keys}");
    }
}
