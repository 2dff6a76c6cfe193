//! Export and import, from the command line and from Settings.

use super::*;

/// Runs `export-data` or `import-data`, and gives what it said on success or on failure.
fn transfer(command: &str, data: &Path, file: &Path) -> Result<String, String> {
    let mut game = Command::new(env!("CARGO_BIN_EXE_wickward"));
    let output = game.arg(command).arg(file).arg("--data-dir").arg(data).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        status => panic!("{command} ended with {status:?}"),
    }
}

/// A data folder with a setting changed, one run abandoned and another in a battle, each with a seed of its own.
fn played(seed: u32) -> (TempDir, Player) {
    let data = TempDir::new().unwrap();
    let mut player = launch(data.path());
    player
        .send(&format!("click menu.settings; click settings.music.{}; click close", ["up", "down"][seed as usize % 2]));
    player.send(&format!("click menu.new; type {seed}0; click start")).send(TO_MENU);
    player.send(&format!(
        "click menu.new; click confirm.yes; type {seed}; click start; key tab; key enter; click end_turn; move 640 100"
    ));
    (data, player)
}

#[test]
fn an_export_carries_the_run_settings_and_history_and_importing_keeps_what_it_replaces() {
    let ((here, mut original), (there, replaced)) = (played(1), played(2));
    let (file, settings) = (here.path().join("my backups/é.json"), files(there.path())["settings.json"].clone());
    assert!(transfer("export-data", here.path(), &file).unwrap().contains("the run, the settings and 1 past run"));
    assert!(transfer("import-data", there.path(), &file).unwrap().contains("Kept Runs"));
    assert!(!transfer("import-data", there.path(), &file).unwrap().contains("Kept Runs"));
    assert_eq!(files_holding(there.path(), &settings), 1);

    let mut player = launch(there.path());
    assert_eq!(player.send("click menu.settings").text("settings.music"), "5");
    player.send("click close; click menu.history");
    assert!(
        player.text("history.0").contains("Seed 10")
            && player.text("history.1").contains("Seed 20")
            && !player.has("history.2")
    );
    player.send("click close; click menu.continue");
    let onward = "click end_turn; move 640 100";
    assert_eq!(view(&player.send(onward).screen), view(&original.send(onward).screen));
    player.send(TO_MENU).send("click menu.kept; click kept.0.restore; move 640 100");
    assert_eq!(view(&player.screen), view(&replaced.screen));
}

#[test]
fn settings_exports_a_run_that_cannot_be_saved_and_imports_it_elsewhere() {
    let (here, mut original) = played(1);
    fs::create_dir(here.path().join("run.json.tmp")).unwrap();
    original.send("click end_turn; click bar.menu; click pause.settings; click settings.export; click settings.export");
    assert!(original.text("settings.transfer").ends_with("wickward-data-2.json."));
    fs::remove_dir(here.path().join("run.json.tmp")).unwrap();
    let left = view(&original.send("click close; click pause.resume; wait 4000; move 640 100").screen);

    let (there, mut player) = played(2);
    player.send("click bar.menu; click pause.settings; click settings.import");
    assert!(player.text("import.help").starts_with("There is no export in"));
    write(&there.path().join("exports/backup.json"), &files(&here.path().join("exports"))["wickward-data.json"]);
    player.send("click close; click bar.menu; click pause.settings; click settings.import; click import.0");
    assert!(player.text("settings.transfer").starts_with("Imported the run") && player.text("settings.music") == "5");
    player.send("click close");
    assert_eq!([continued(player), continued(launch(there.path()))], [left.clone(), left]);
}

#[test]
fn a_cut_foreign_or_oversized_import_is_refused_with_its_cause_and_changes_nothing() {
    let (here, there) = (played(1).0, played(2).0);
    let file = there.path().join("exports/wickward-data.json");
    transfer("export-data", here.path(), &file).unwrap();
    let (good, before) = (fs::read_to_string(&file).unwrap(), files(there.path()));
    let modded =
        fs::read_to_string(fixture("saves/v2/run.json")).unwrap().replacen("\"mods\":[]", "\"mods\":[\"moths\"]", 1);
    for (bad, cause) in [
        (good.as_bytes()[..good.len() / 2].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (br#"{"version": 1, "name": "another game"}"#.to_vec(), "not a file that Wickward exported"),
        (b"\x89PNG\r\n".to_vec(), "not a file that Wickward exported"),
        (b"[1, 2]".to_vec(), "not a file that Wickward exported"),
        ((good.clone() + &" ".repeat(8 << 20)).into_bytes(), "8 MB"),
        (good.replacen("\"music\":5", "\"music\":9", 1).into_bytes(), "is damaged"),
        (good.replacen("\"version\":", "\"version\":9", 1).into_bytes(), "newer version"),
        (modded.into_bytes(), "not installed: moths"),
    ] {
        write(&file, bad);
        let mut player = launch(there.path());
        player.send("click menu.settings; click settings.import; click import.0");
        for said in [&transfer("import-data", there.path(), &file).unwrap_err(), player.text("settings.transfer")] {
            assert!(said.contains("wickward-data.json") && said.contains(cause), "{said}");
        }
        assert!(files(there.path()) == before, "{cause}");
    }
    assert!(transfer("import-data", there.path(), &there.path().join("absent")).unwrap_err().contains("no such file"));
}

#[test]
fn an_export_that_an_editor_has_saved_again_or_a_bare_save_of_an_older_version_is_imported() {
    let (here, original) = played(1);
    let file = here.path().join("export.json");
    transfer("export-data", here.path(), &file).unwrap();
    let value: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let text = format!("\u{feff}{value:#}\n").replace('\n', "\r\n");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let there = TempDir::new().unwrap();
        write(&file, bytes);
        transfer("import-data", there.path(), &file).unwrap();
        assert_eq!(continued(launch(there.path())), view(&original.screen));
    }
    transfer("import-data", here.path(), &fixture("saves/v1/run-camp.json")).unwrap();
    assert_eq!(continued(launch(here.path())).0, "camp");
}

#[test]
fn an_import_switches_on_the_installed_mods_that_its_run_needs() {
    let [here, there] = [(); 2].map(|()| TempDir::new().unwrap());
    [&here, &there].iter().for_each(|data| write(&data.path().join("mods/tough/data/hero.toml"), TOUGH));
    launch(here.path()).send("click menu.mods; click mod.tough; click close").send(FIRST_BATTLE);
    let file = here.path().join("export.json");
    transfer("export-data", here.path(), &file).and_then(|_| transfer("import-data", there.path(), &file)).unwrap();
    assert_eq!(continued(launch(there.path())), continued(launch(here.path())));
}

#[test]
fn exporting_replaces_an_earlier_export_and_no_other_file() {
    let data = played(1).0;
    let before = files(data.path());
    assert!(transfer("export-data", data.path(), &data.path().join("run.json")).unwrap_err().contains("there already"));
    assert!(files(data.path()) == before);
    for _ in 0..2 {
        transfer("export-data", data.path(), &data.path().join("backup")).unwrap();
    }
}

#[test]
fn the_files_and_the_export_of_version_3_open_whole() {
    let [copied, imported] = [(); 2].map(|()| TempDir::new().unwrap());
    for name in ["run.json", "settings.json", "history.json"] {
        fs::copy(fixture(&format!("saves/v3/{name}")), copied.path().join(name)).unwrap();
    }
    transfer("import-data", imported.path(), &fixture("saves/v3/export.json")).unwrap();
    for data in [copied, imported] {
        let mut player = launch(data.path());
        assert_eq!(player.send("click menu.settings").text("settings.music"), "5");
        assert!(player.send("click close; click menu.history").text("history.1").starts_with("Killed by Barrow Hound"));
        assert_eq!(player.send("click close; click menu.continue").scene(), "battle");
        assert_eq!(player.send("click bar.menu").text("pause.seed"), "Seed 3");
    }
}
