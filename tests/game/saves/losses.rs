//! Scenarios, failed writes, missing files and mods, none of which may cost the player a run.

use super::*;

const THEME: &str = "[theme]\ngold = '#010203'";

/// A data folder with a run in its first battle, and what that shows.
fn with_a_run() -> (TempDir, View) {
    let data = TempDir::new().unwrap();
    let left = view(&launch(data.path()).send(FIRST_BATTLE).send("move 640 100").screen);
    (data, left)
}

#[test]
fn nothing_reached_from_a_scenario_touches_the_save_or_the_history() {
    let (data, left) = with_a_run();
    let before = files(data.path());
    let to_the_end =
        "click start; key tab; key enter; click end_turn; click bar.menu; click pause.abandon; click confirm.yes";
    for (scene, opening) in [("new_run", "look"), ("run_end", "click option.0")] {
        let mut player = Player::with(|setup, folder| {
            write(&folder.join("scenario.toml"), format!("scene = '{scene}'"));
            (setup.scenario, setup.data_dir) = (Some(folder.join("scenario.toml")), Some(data.path().to_owned()));
        });
        player.send(opening).send(to_the_end).send("click option.0").send(to_the_end).send("click leave");
        assert!(files(data.path()) == before, "{scene}");
        assert!(!player.send("click menu.history").has("history.0"));
        player.send("click close");
        assert_eq!(continued(player), left);
    }
}

#[test]
fn a_run_that_cannot_be_written_survives_changes_of_settings_and_mods_and_warns_until_it_is() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/theme/data/theme.toml"), THEME);
    write(&data.path().join("mods/tough/data/hero.toml"), TOUGH);
    let mut player = launch(data.path());
    player.send("click menu.mods; click mod.tough; click close").send(FIRST_BATTLE);
    // A folder where the draft would go stops the run from being written, and nothing else.
    let obstacle = data.path().join("run.json.tmp");
    fs::create_dir(&obstacle).unwrap();
    let reached = view(&player.send("click end_turn; click end_turn; move 640 100").screen);
    player.send(TO_MENU);
    for change in [
        "click menu.settings; click settings.music.up",
        "click menu.mods; click mod.theme",
        "click menu.mods; click mod.tough; click mod.tough",
    ] {
        assert!(player.send(change).send("click close").has("warning"), "{change}");
        assert_eq!(view(&player.send("click menu.continue; move 640 100").screen), reached, "{change}");
        player.send(TO_MENU);
    }
    assert!(player.send("click menu.quit").text("confirm").starts_with("Quit without saving?"));
    player.send("click confirm.no");
    fs::remove_dir(obstacle).unwrap();
    assert!(!player.send("wait 4000").has("warning"));
    assert_eq!(continued(launch(data.path())), continued(player));
}

#[test]
fn a_deleted_or_oversized_save_falls_back_on_the_previous_and_the_large_file_is_set_aside() {
    for large in [None, Some(vec![b' '; 9 << 20])] {
        let (data, left) = with_a_run();
        launch(data.path()).send("click menu.continue; click end_turn");
        fs::remove_file(data.path().join("run.json")).unwrap();
        large.iter().for_each(|bytes| write(&data.path().join("run.json"), bytes));
        let mut player = launch(data.path());
        let cause = if large.is_some() { "8 MB" } else { "missing" };
        assert!([cause, "the move before"].iter().all(|words| player.text("menu.notice").contains(words)));
        assert_eq!(view(&player.send("click menu.continue; move 640 100").screen), left);
        let further = view(&player.send("click end_turn; move 640 100").screen);
        assert_eq!((player.has("warning"), continued(launch(data.path()))), (false, further));
        large.iter().for_each(|bytes| assert_eq!(files_holding(data.path(), bytes), 1));
    }
}

#[test]
fn a_run_needs_only_the_mods_whose_content_it_uses() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/theme/data/theme.toml"), THEME);
    write(&data.path().join("mods/unused/data/hero.toml"), TOUGH.replace("id = \"warden\"", "id = 'other'"));
    let switch = "click menu.mods; click mod.theme; click mod.unused; click close";
    let mut player = launch(data.path());
    let left = view(&player.send(switch).send(FIRST_BATTLE).send("move 640 100").screen);
    assert!(!player.send(TO_MENU).send(switch).has("menu.notice"));
    assert_eq!([continued(player), continued(launch(data.path()))], [left.clone(), left]);
}

#[test]
fn a_save_of_version_2_lets_go_of_a_theme_when_that_is_switched_off() {
    let data = TempDir::new().unwrap();
    let save = fs::read_to_string(fixture("saves/v2/run.json")).unwrap();
    write(&data.path().join("run.json"), save.replacen("\"mods\":[]", "\"mods\":[\"theme\"]", 1));
    write(&data.path().join("mods/theme/data/theme.toml"), THEME);
    launch(data.path()).send("click menu.mods; click mod.theme; click mod.theme");
    assert_eq!(continued(launch(data.path())).0, "battle");
}

#[test]
fn a_run_whose_mod_is_gone_for_good_can_go_on_without_it() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/tough/data/hero.toml"), TOUGH);
    launch(data.path()).send("click menu.mods; click mod.tough; click close").send(FIRST_BATTLE);
    fs::remove_dir_all(data.path().join("mods")).unwrap();
    let mut player = launch(data.path());
    player.send("click menu.mods; click mod.tough; click close; click menu.kept");
    assert!(player.text("kept.0").contains("Played with tough") && player.text("kept.0.restore") == "Play Without");
    assert_eq!(player.send("click kept.0.restore").run().max_hp, 9000);
    assert_eq!(continued(launch(data.path())).0, "battle");
}

#[test]
fn a_picture_with_endless_references_is_refused_by_name_and_the_game_starts() {
    let data = TempDir::new().unwrap();
    let clip = |n| format!("<clipPath id='c{n}' clip-path='url(#c{})'><rect width='9' height='9'/></clipPath>", n + 1);
    let clips: String = (0..8_000).map(clip).collect();
    let picture = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>{clips}<rect width='9' height='9' clip-path='url(#c0)'/></svg>"
    );
    write(&data.path().join("mods/deep/art/cards/strike.svg"), picture);
    write(&data.path().join("settings.json"), r#"{"version": 2, "mods": ["deep"]}"#);
    let player = launch(data.path());
    assert!(["strike.svg", "levels of nesting"].iter().all(|words| player.text("asset_error").contains(words)));
}

/// A named pipe in a mod hangs the game as it loads, which no check can catch.
#[cfg(unix)]
#[test]
fn a_mod_that_stops_the_game_from_starting_is_off_at_the_next_start_and_the_others_stay_on() {
    let (data, left) = with_a_run();
    write(&data.path().join("mods/theme/data/theme.toml"), THEME);
    write(&data.path().join("settings.json"), r#"{"version": 2, "mods": ["hanging", "theme"]}"#);
    let pipe = data.path().join("mods/hanging/data/pipe.toml");
    fs::create_dir_all(pipe.parent().unwrap()).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut game =
        Command::new(env!("CARGO_BIN_EXE_wickward")).arg("drive").arg("--data-dir").arg(data.path()).spawn().unwrap();
    // This returns once the game has opened the other end.
    let writer = fs::File::options().write(true).open(&pipe).unwrap();
    game.kill().and_then(|()| game.wait()).unwrap();
    drop(writer);
    fs::remove_file(pipe).unwrap();

    let mut player = launch(data.path());
    assert!(player.text("menu.notice").ends_with("now off: hanging."), "{}", player.text("menu.notice"));
    drop(player);
    player = launch(data.path());
    assert!(!player.has("menu.notice"));
    player.send("click menu.mods");
    assert_eq!(["mod.hanging", "mod.theme"].map(|id| player.text(id)), ["Off", "On"]);
    player.send("click close");
    assert_eq!(continued(player), left);
}

#[cfg(target_os = "linux")]
#[test]
fn a_start_with_no_display_is_not_blamed_on_a_mod() {
    let data = TempDir::new().unwrap();
    write(&data.path().join("mods/theme/data/theme.toml"), THEME);
    write(&data.path().join("settings.json"), r#"{"version": 2, "mods": ["theme"]}"#);
    let mut game = Command::new(env!("CARGO_BIN_EXE_wickward"));
    game.arg("--data-dir").arg(data.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    assert_eq!(game.output().unwrap().status.code(), Some(1));
    assert_eq!(launch(data.path()).send("click menu.mods").text("mod.theme"), "On");
}

#[test]
fn a_run_needs_the_mod_that_adds_its_difficulty() {
    let data = TempDir::new().unwrap();
    write(
        &data.path().join("mods/harder/data/mod.toml"),
        "[[difficulty]]\nid = 'worse'\nname = 'Worse'\nmax_health = -9",
    );
    let mut player = launch(data.path());
    let switch = "click menu.mods; click mod.harder; click close";
    player.send(switch).send("click menu.new; click difficulty.11; click start").send(TO_MENU);
    assert!(player.send(switch).text("menu.notice").contains("needs a mod that is not on: harder"));
}

#[test]
fn a_mods_difficulty_keeps_its_name_in_a_save_from_before_the_game_had_so_many() {
    let data = TempDir::new().unwrap();
    let old = std::fs::read_to_string(fixture("saves/v2/history.json")).unwrap();
    let old = old.replace("\"difficulty\":3", "\"difficulty\":7");
    assert!(old.contains("\"difficulty\":7"));
    write(&data.path().join("history.json"), old);
    assert!(launch(data.path()).send("click menu.history").text("history.0").contains("Difficulty 11"));
}
