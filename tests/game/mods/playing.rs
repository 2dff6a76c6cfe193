//! What a mod adds plays as written, and its previews come true.

use super::*;
use crate::player::{count, fixture};

#[test]
fn a_mods_card_status_item_and_enemy_do_what_their_previews_say() {
    let test = TestMod::new();
    let mut player = test.play(BATTLE);
    assert_eq!(player.text("hand.0"), "Épée\nApply 3 Singed. Deal 8 damage.");
    assert_eq!(player.text("player.block"), "2");
    for (loss, left) in [(8, "22 / 30"), (11, "11 / 30")] {
        player.send("click hand.0; hover enemy.0");
        assert!(player.text("enemy.0.preview").contains(&format!("Loses {loss} health")), "{:?}", player.screen);
        assert_eq!(player.send("click enemy.0").text("enemy.0.hp"), left);
    }
    assert_eq!(player.text("enemy.0.status.singed"), "6");
    assert!(player.send("hover enemy.0.status.singed").text("tooltip").contains("Takes 6 more normal damage."));
    assert!(player.text("enemy.0.intent").contains('3'));
    assert!(player.text("end_turn.preview").contains('4'), "{}", player.text("end_turn.preview"));
    assert_eq!(player.send("click end_turn").run().hp, 46);
}

#[test]
fn a_mods_event_states_its_terms_and_keeps_them() {
    let test = TestMod::new();
    let mut player = test.play("scene = 'event'\nevent = 'brazier'\n[player]\nhp = 20\ngold = 0\nitems = []");
    assert!(["Costs 5 health", "Hot Coal", "11 gold"].iter().all(|term| player.text("choice.0").contains(term)));
    let run = player.send("click choice.0").run();
    assert_eq!((run.hp, run.gold, run.items.as_slice()), (15, 11, ["hot_coal".to_owned()].as_slice()));
}

#[test]
fn a_mods_offer_turns_up_in_the_shop_at_its_price() {
    let test = TestMod::new();
    test.put("scenario.toml", "scene = 'shop'\n[player]\ngold = 20\nitems = []");
    let bought = (0..60).find_map(|seed| {
        let mut player = Player::with(|setup, _| {
            test.fill_in(setup);
            setup.seed = Some(seed);
        });
        let offer = player.screen.widgets.iter().find(|widget| widget.text.contains("Épée"))?;
        let buy = format!("click offer.{}.buy", offer.id.split('.').nth(1)?);
        Some(player.send(&buy).run().clone())
    });
    assert_eq!(bought.map(|run| (run.gold, run.deck.contains(&"singe".into()))), Some((7, true)));
}

#[test]
fn a_mods_card_previews_rightly_against_its_unit_on_its_board() {
    let test = TestMod::new();
    let mut player = test.play(SKIRMISH);
    assert!(player.has("cell.9.5") && !player.has("cell.10.5"));
    player.send("click hand.0; hover cell.7.2");
    assert!(player.text("unit.7.2.preview").contains("Loses 7 health"), "{}", player.text("unit.7.2.preview"));
    assert!(player.send("click cell.7.2").text("unit.7.2.hp").starts_with("10"));
    assert_eq!(player.text("unit.7.2.status.singed"), "3");
}

#[test]
fn files_saved_as_people_save_them_play_alike() {
    let screens = |test: &TestMod| [BATTLE, SKIRMISH].map(|scenario| test.play(scenario).screen);
    let expected = screens(&TestMod::new());
    let savings: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().replace('\n', " \t\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for save in savings {
        let test = TestMod::new();
        for (from, to) in [
            ("data/mod.toml", "data/Été/Mes cartes.TOML"),
            ("maps/glade.tmx", "maps/glade.TMX"),
            ("maps/my_tiles.tsx", "maps/my_tiles.tsx"),
            ("art/cards/singe.svg", "art/cards/Singe.SVG"),
        ] {
            let text = std::fs::read_to_string(test.root().join(from)).unwrap();
            std::fs::remove_file(test.root().join(from)).unwrap();
            test.put(to, save(&text));
        }
        for litter in ["mod.toml~", "mod.toml.bak", ".mod.toml.swp", "#mod.toml#", ".#mod.toml", "._mod.toml"] {
            test.put(&format!("data/{litter}"), "[[[");
        }
        assert_eq!(screens(&test), expected);
        assert_eq!(test.check().errors, "");
    }
}

#[test]
fn sim_names_the_card_that_takes_a_turn_to_its_limit() {
    let echo = "[[card]]\nid = 'strike'\nname = 'Echo'\nkind = 'attack'\nrarity = 'starter'\ncost = 0\n\
                effects = [{ do = 'armour', amount = 1 }, { do = 'create', card = 'strike' }]";
    let test = TestMod::new();
    test.put("data/echo.toml", echo);
    let sim = wickward(&[&"sim", &"--bot=greedy", &"--runs=2", &"--first-fight", &"--mod", &test.root()]);
    assert_eq!(sim.status, Some(0), "{}", sim.errors);
    assert!(sim.out.contains("Turns that `strike` took to the limit on cards"), "{}", sim.out);
}

#[test]
fn every_bot_plays_the_vocabulary_mod_to_the_end() {
    for bot in ["random", "greedy", "planner"] {
        let runs = count(4, 400).to_string();
        let sim = wickward(&[&"sim", &"--bot", &bot, &"--runs", &runs, &"--mod", &fixture("vocabulary")]);
        assert_eq!(sim.status, Some(0), "{}", sim.errors);
        assert!(sim.out.starts_with(&format!("{runs} runs")), "{}", sim.out);
    }
}
