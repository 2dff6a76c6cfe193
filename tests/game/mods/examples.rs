//! The mods in `examples/`, and the starter mod and assets of an earlier release.

use super::*;
use crate::player::fixture;

fn plays(options: &[&dyn AsRef<OsStr>]) {
    let answer = wickward(&[&[&"sim" as &dyn AsRef<OsStr>, &"--runs=4", &"--bot=greedy"], options].concat());
    assert_eq!((answer.status, answer.errors.as_str()), (Some(0), ""));
}

fn trying(name: &str, scenario: &str, language: &str) -> Player {
    Player::with(|setup, _| {
        (setup.mods, setup.scenario) = (vec![example(name)], Some(example(name).join(scenario)));
        (setup.seed, setup.language) = (Some(1), Some(language.into()));
    })
}

#[test]
fn the_examples_have_no_warning_and_the_hero_is_played_in_both_languages() {
    let (hero, skin) = (example("bell-ringer"), example("pocket-lantern"));
    for answer in
        [wickward(&[&"check", &"--strict", &hero, &skin]), wickward(&[&"check", &"--strict", &"--language=es", &hero])]
    {
        assert_eq!((answer.status, answer.errors.as_str()), (Some(0), ""));
    }
    plays(&[&"--hero=bell_ringer", &"--mod", &hero, &"--mod", &skin]);
    let mut player = trying("bell-ringer", "scenario.toml", "en");
    assert_eq!(player.text("hand.3"), "Peal\nRing out: deal 6 damage and gain 5 Block.");
    assert_eq!(player.send("click hand.3; click enemy.0").text("player.block"), "5");
    assert!(trying("bell-ringer", "skirmish.toml", "es").text("hand.2").starts_with("Repique"));
    assert!(trying("pocket-lantern", "scenario.toml", "es").text("hand.0").starts_with("Bonk\nInflige"));
}

#[test]
fn the_starter_mod_and_the_exported_assets_of_an_earlier_release_still_play() {
    let folder = TempDir::new().unwrap();
    let (assets, starter) = (folder.path().join("assets"), folder.path().join("starter-mod"));
    let release = std::fs::File::open(fixture("releases/28d6b75.zip")).unwrap();
    zip::ZipArchive::new(release).and_then(|mut zip| zip.extract(&assets)).unwrap();
    std::fs::rename(assets.join("starter-mod"), &starter).unwrap();
    plays(&[&"--assets", &assets]);
    plays(&[&"--mod", &starter]);
    for (assets, language) in [(None, "en"), (Some(&assets), "en"), (Some(&assets), "es")] {
        for (scenario, scene) in [("scenario.toml", "battle"), ("skirmish.toml", "skirmish")] {
            let mut player = Player::with(|setup, _| {
                (setup.assets, setup.mods, setup.language) =
                    (assets.cloned(), vec![starter.clone()], Some(language.into()));
                (setup.seed, setup.scenario) = (Some(1), Some(starter.join(scenario)));
            });
            assert_eq!(player.find("asset_warning"), None);
            assert_eq!(player.send("click end_turn").scene(), scene);
        }
    }
}
