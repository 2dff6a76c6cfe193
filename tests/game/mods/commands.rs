//! `check`, `new-mod` and `export-assets`.

use std::fs;

use super::*;

#[test]
fn the_shipped_assets_give_no_warning() {
    let answer = wickward(&[&"check"]);
    let warnings = answer.errors.lines().filter(|line| line.contains("warning: "));
    assert_eq!((answer.status, warnings.collect()), (Some(0), Vec::new()));
}

#[test]
fn check_shows_the_line_with_a_marker_under_the_place() {
    let answer = TestMod::new().put("data/z.toml", "[[offer]]\r\n\tpicture = 'é'\r\n\tcard = 'singd'\r\n").check();
    let expected = "data/z.toml:3: unknown card `singd`; did you mean `singe`?\n  \
                    3 |  card = 'singd'\n    |          ^^^^^\n";
    assert_eq!((answer.status, answer.errors.as_str()), (Some(1), expected));
}

#[test]
fn check_warns_of_each_thing_that_is_probably_not_meant_and_still_passes() {
    let test = TestMod::new();
    assert_eq!(test.check().errors, "");
    let wordy = "{ do = 'draw', amount = 1 }, ".repeat(14);
    for (from, to, warning) in [
        ("\"Épée\"", "'The Very Long Sword of Dusk'", "card `singe`: \"The Very Long Sword of Dusk\" will not fit"),
        ("upgrade.effects = [", &format!("upgrade.effects = [{wordy}"), "its upgrade's rules will not fit"),
        ("Nip", "Nip 🔥", "enemy `glowworm`: the font lacks `🔥` (U+1F525)"),
        ("card = \"singe\"", "card = 'strike'", "card `singe`: it can never appear"),
        ("card = \"singe\"", "card = 'strike'", "status `SINGED`: it can never appear"),
        ("[\"glowworm\"]", "['training_dummy']", "enemy `glowworm`: it can never appear"),
        (
            "kind = \"keepsake\"",
            "kind = 'keepsake'\n[[item]]\nid = 'x'\nname = 'X'\nkind = 'curse'\nrarity = 'special'",
            "item `x`: it can never",
        ),
    ] {
        let answer = test.put("data/mod.toml", DATA.replacen(from, to, 1)).check();
        assert!(answer.status == Some(0) && answer.errors.contains(warning), "{warning}\n{}", answer.errors);
    }
    test.put("data/mod.toml", DATA).put("maps/glade.tmx", MAP.replace("\"all\"", "\"\""));
    fs::remove_dir_all(test.root().join("art")).unwrap();
    fs::remove_file(test.root().join("maps/my_tiles.svg")).unwrap();
    let answer = test.check();
    for warning in [
        &format!("data/mod.toml:{}: warning: card `singe`: it has no picture", line_of(DATA, "id = \"singe\"")),
        "art/icons/singed.svg",
        "art/items/hot_coal.svg",
        "art/figures/glowworm.svg",
        "art/events/brazier.svg",
        "`maps/my_tiles.svg` is missing",
        "board `glade`: it can never appear",
        "unit `glowworm`: it can never appear",
    ] {
        assert!(answer.status == Some(0) && answer.errors.contains(warning), "{warning}\n{}", answer.errors);
    }
}

#[test]
fn a_new_mod_is_clean_and_its_scenarios_put_its_card_in_hand() {
    let folder = TempDir::new().unwrap();
    let root = folder.path().join("my mods/first");
    let answer = wickward(&[&"new-mod", &root]);
    assert!(answer.status == Some(0) && answer.out.contains("wickward --mod "), "{}", answer.errors);
    let checked = wickward(&[&"check", &root]);
    assert_eq!((checked.status, checked.errors.as_str()), (Some(0), ""));
    for scenario in ["scenario.toml", "skirmish.toml"] {
        let player =
            Player::with(|setup, _| (setup.mods, setup.scenario) = (vec![root.clone()], Some(root.join(scenario))));
        assert!(player.text("hand.0").starts_with("Candle Jab\n"));
    }
}

#[test]
fn new_mod_leaves_a_folder_that_is_not_empty_alone() {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("notes.txt"), "mine");
    let answer = wickward(&[&"new-mod", &folder.path()]);
    assert!(answer.status == Some(1) && answer.errors.contains("not empty"));
    assert_eq!(wickward(&[&"new-mod", &folder.path().join("notes.txt")]).status, Some(1));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn exported_assets_play_like_the_built_in_ones_and_overwrite_nothing() {
    let folder = TempDir::new().unwrap();
    let (root, mine) = (folder.path(), folder.path().join("art/cards/strike.svg"));
    write(&mine, &*PICTURE);
    let answer = wickward(&[&"export-assets", &root]);
    assert!(answer.status == Some(0) && answer.out.matches("Kept").count() == 1, "{}", answer.out);
    assert_eq!(fs::read_to_string(mine).unwrap(), *PICTURE);
    let mut exported = Player::with(|setup, _| (setup.seed, setup.assets) = (Some(3), Some(root.into())));
    let start = "click menu.new; click start";
    assert_eq!(exported.send(start).screen, Player::seeded(3).send(start).screen);
}

/// The keys of `[tuning]` in the first release that could export its assets.
const FIRST_TUNING: &str = "energy draw field_energy field_draw night_strength camp_heal_percent easy_battles \
    battle_gold elite_gold skirmish_gold boss_gold treasure_gold draught_chance rarity_weights elite_rarity_weights \
    top_rank signature_rank";

#[test]
fn assets_exported_before_there_were_text_files_or_todays_tuning_keys_still_play() {
    let folder = TempDir::new().unwrap();
    let (root, campaign) = (folder.path(), folder.path().join("data/campaign.toml"));
    assert_eq!(wickward(&[&"export-assets", &root]).status, Some(0));
    let exported_text = fs::remove_dir_all(root.join("text")).is_ok();
    assert_eq!(exported_text, Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").exists());
    let mut in_tuning = false;
    let existed = |line: &&str| {
        in_tuning = if line.starts_with('[') { line.starts_with("[tuning") } else { in_tuning };
        !in_tuning || *line == "[tuning]" || FIRST_TUNING.split(' ').any(|key| line.split(' ').next() == Some(key))
    };
    write(&campaign, fs::read_to_string(&campaign).unwrap().lines().filter(existed).collect::<Vec<_>>().join("\n"));

    let checked = wickward(&[&"check", &"--assets", &root]);
    assert_eq!((checked.status, checked.errors.as_str()), (Some(0), ""));
    let mut old = Player::with(|setup, _| (setup.seed, setup.assets) = (Some(3), Some(root.into())));
    let fight = "click menu.new; click start; key tab; key enter; hover hand.0";
    assert_eq!(old.send(fight).screen, Player::seeded(3).send(fight).screen);
    assert_eq!(old.scene(), "battle");
}
