//! Runs played by clicking enabled widgets at random.

use std::collections::{BTreeMap, BTreeSet};

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use wickward::{Driver, Setup};

use super::{MOST_COMMANDS, ending, giant};
use crate::player::{Player, count};

const BEGIN: &str = "click menu.new; click hero.warden; click start";

/// Picks a family of ids first, so that a board's many cells do not crowd out its one End Turn.
pub fn choose(player: &Player, dice: &mut Pcg32) -> String {
    let mut families = BTreeMap::<&str, Vec<&str>>::new();
    for id in player.enabled().into_iter().filter(|id| !id.starts_with("bar.") && *id != "menu.quit") {
        families.entry(id.split('.').next().unwrap()).or_default().push(id);
    }
    assert!(!families.is_empty(), "nothing can be clicked in {:?}", player.screen);
    let family = families.values().nth(dice.next_u32() as usize % families.len()).unwrap();
    format!("click {}", family[dice.next_u32() as usize % family.len()])
}

#[derive(Default)]
struct Trail {
    commands: Vec<String>,
    scenes: BTreeSet<String>,
}

fn click_to_the_end(player: &mut Player, seed: u64) -> Trail {
    let (mut dice, mut trail) = (Pcg32::seed_from_u64(seed), Trail::default());
    while player.scene() != "run_end" {
        assert!(trail.commands.len() < MOST_COMMANDS, "seed {seed} is stuck in {:?}", player.screen);
        let command = choose(player, &mut dice);
        trail.scenes.insert(player.scene().to_owned());
        player.send(&command);
        assert_eq!(player.find("refusal"), None, "seed {seed}: `{command}` was enabled, yet refused");
        let mut ids = BTreeSet::new();
        let twice = player.screen.widgets.iter().find(|widget| !ids.insert(&widget.id));
        assert_eq!(twice, None, "seed {seed}: an id is listed twice");
        trail.commands.push(command);
    }
    trail
}

#[test]
fn clicking_enabled_widgets_ends_every_run_and_another_starts_afresh() {
    for seed in 0..count(3, 100) {
        let mut player = Player::seeded(seed);
        let first = player.send(BEGIN).send("move 0 0").screen.clone();
        assert!(click_to_the_end(&mut player, seed).scenes.contains("battle"));
        assert_eq!(player.send("click leave").send(BEGIN).send("move 0 0").screen, first, "seed {seed}");
    }
}

#[test]
fn a_giant_beats_every_boss_and_passes_every_scene_on_the_way() {
    let every = ["battle", "camp", "event", "map", "reward", "shop", "skirmish", "treasure"];
    let mut scenes = BTreeSet::new();
    // Which nodes a seed passes changes with the content, so seeds are added until every scene has been met.
    for seed in 0..60 {
        if seed >= count(1, 40) && scenes.len() == every.len() {
            break;
        }
        let mut player = giant(seed);
        scenes.extend(click_to_the_end(player.send(BEGIN), seed).scenes);
        assert_eq!(ending(&player), "Victory", "seed {seed}");
        assert_eq!(player.send("click option.0; click start").scene(), "map");
    }
    assert_eq!(Vec::from_iter(scenes), every);
}

#[test]
fn the_same_seed_and_commands_give_the_same_output() {
    let trail = click_to_the_end(Player::seeded(7).send(BEGIN), 7);
    let output = |seed| {
        let mut setup = Setup::default();
        setup.seed = Some(seed);
        let mut driver = Driver::new(setup).unwrap();
        let commands = BEGIN.split(';').chain(trail.commands.iter().map(String::as_str));
        commands.map(|command| driver.send(command)).collect::<Vec<_>>()
    };
    let first = output(7);
    assert!(first.last().unwrap().contains(r#""scene":"run_end""#));
    assert!(first == output(7));
    let map = |lines: &[String]| serde_json::from_str::<crate::player::Screen>(&lines[2]).unwrap().widgets;
    assert_ne!(map(&first), map(&output(8)));
}

#[test]
fn quitting_a_fight_leaks_nothing_into_the_next_run() {
    let into_the_first_fight = |player: &mut Player| {
        let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
        player.send(&format!("click {node}; click end_turn; click bar.log")).screen.clone()
    };
    let mut player = Player::seeded(1);
    let fresh = into_the_first_fight(player.send(BEGIN));
    player.send("click close; click end_turn; click bar.menu; click pause.menu");
    player.send("click menu.new; click confirm.yes; click start");
    assert_eq!(into_the_first_fight(&mut player), fresh);
}
