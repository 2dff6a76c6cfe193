//! Playing in Spanish, and changing language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rand_core::{RngCore, SeedableRng};
use tempfile::TempDir;

use crate::player::{Player, count};
use crate::runs::{choose, giant_in};

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 1).map(str::to_lowercase)
}

/// Every word that the Spanish files can show: not their comments, ids, variables, selectors or English keys.
fn spanish_words() -> BTreeSet<String> {
    let mut known = BTreeSet::new();
    for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text/es")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let said = if line.starts_with(' ') { line } else { line.split_once(" =").map_or(line, |it| it.1) };
            let said =
                said.split_once(']').filter(|it| it.0.trim_start().starts_with(['[', '*'])).map_or(said, |it| it.1);
            let shown = said.split('{').enumerate().map(|(index, piece)| match piece.split_once('}') {
                _ if index == 0 => piece.to_owned(),
                Some((inside, after)) => format!("{} {after}", inside.rsplit('"').nth(1).unwrap_or_default()),
                None => String::new(),
            });
            known.extend(words(&shown.collect::<Vec<_>>().join(" ")));
        }
    }
    known
}

/// A Spanish game beside an English one.
struct Twins {
    english: Player,
    spanish: Player,
    /// Words that both have shown in one widget.
    shared: BTreeSet<String>,
}

impl Twins {
    fn send(&mut self, command: &str) {
        let screens = [&mut self.english, &mut self.spanish].map(|player| &player.send(command).screen);
        let [english, spanish] = screens.map(|it| {
            it.widgets
                .iter()
                .filter(|it| !it.id.ends_with("more_statuses"))
                .map(|it| (&it.id, it))
                .collect::<BTreeMap<_, _>>()
        });
        assert_eq!(english.keys().collect::<Vec<_>>(), spanish.keys().collect::<Vec<_>>(), "{command}");
        for (english, spanish) in english.values().zip(spanish.values()) {
            assert!(!spanish.text.contains(['{', '}']), "{}", spanish.text);
            // A cell's last line is its terrain's id, which is never drawn or spoken.
            let ids = usize::from(spanish.id.starts_with("cell."));
            let shown: Vec<&str> = spanish.text.lines().rev().skip(ids).collect();
            self.shared.extend(words(&shown.join(" ")).filter(|word| words(&english.text).any(|it| it == *word)));
        }
    }

    fn hover_something(&mut self, dice: &mut rand_pcg::Pcg32) {
        let widgets = &self.english.screen.widgets;
        let id = widgets[dice.next_u32() as usize % widgets.len()].id.clone();
        // Hovering scrolls to a widget, which can take the map's next nodes out of reach.
        let way_on = self.english.enabled().into_iter().find(|id| id.starts_with("node.")).map(str::to_owned);
        for id in [id].into_iter().filter(|id| id != "tooltip").chain(way_on) {
            self.send(&format!("hover {id}"));
        }
    }
}

#[test]
fn a_run_in_spanish_has_the_same_ids_and_no_english() {
    let known = spanish_words();
    for seed in 0..count(2, 40) {
        // A giant sees every act, and anyone else an early end with something to look back on.
        let start = |language: &str| match seed % 2 {
            0 => giant_in(seed, language),
            _ => Player::with(|setup, _| {
                (setup.seed, setup.language, setup.guided) = (Some(seed), Some(language.into()), true)
            }),
        };
        let mut twins = Twins { english: start("en"), spanish: start("es"), shared: BTreeSet::new() };
        let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
        let pages = "menu.settings settings.controls close close menu.compendium compendium.items compendium.enemies \
                     compendium.statuses compendium.units close menu.mods close menu.kept close menu.daily back menu.new twists close start";
        pages.split(' ').for_each(|id| twins.send(&format!("click {id}")));
        while twins.english.scene() != "run_end" {
            let click = choose(&twins.english, &mut dice);
            twins.hover_something(&mut dice);
            twins.send(&click);
        }
        let pages = "record record.deck record.look close leave menu.history annals.totals annals.deeds";
        pages.split(' ').for_each(|id| twins.send(&format!("click {id}")));
        // The giant's own mod is not translated. A language is offered by its own name, and acts have Roman numerals.
        let giants = words("The Giant Smite Thunder For tests").filter(|_| seed % 2 == 0);
        let exempt: Vec<String> = giants.chain(words("English II III")).collect();
        let english = twins.shared.iter().filter(|word| !known.contains(*word) && !exempt.contains(word));
        let english: Vec<_> =
            english.filter(|word| word.strip_suffix('s').is_none_or(|it| !known.contains(it))).collect();
        assert!(english.is_empty() && twins.shared.len() > 10, "{english:?}");
    }
    assert!(["the", "damage", "card", "you", "turn"].iter().all(|word| !known.contains(*word)));
}

#[test]
fn the_language_changes_in_mid_fight_and_the_save_does_not() {
    let home = TempDir::new().unwrap();
    let open = || Player::with(|setup, _| (setup.seed, setup.data_dir) = (Some(1), Some(home.path().into())));
    let read = |name: &str| std::fs::read_to_string(home.path().join(name)).unwrap();
    let mut player = open();
    player.send("click menu.new; click start; click gift.0");
    let node = player.enabled().into_iter().find(|id| id.starts_with("node.")).unwrap().to_owned();
    player.send(&format!("click {node}; click bar.menu; click pause.settings; click settings.language.es"));
    assert_eq!(player.text("settings.language"), "Español");
    assert_eq!(player.send("click close; click pause.resume; click end_turn").text("end_turn"), "Fin de turno");
    assert!(read("settings.json").contains(r#""language":"es""#));
    let in_spanish = read("run.json");
    drop(player);

    let mut player = open();
    player.send("click menu.continue");
    assert_eq!((player.text("end_turn"), player.find("refusal")), ("End Turn", None));
    drop(player);
    std::fs::remove_file(home.path().join("run.json"))
        .and(std::fs::remove_file(home.path().join("run.previous.json")))
        .unwrap();
    open().send(&format!("click menu.new; click start; click gift.0; click {node}; click end_turn"));
    assert_eq!(read("run.json"), in_spanish);
}

#[test]
fn a_keyword_is_explained_in_spanish_and_an_unknown_language_is_refused() {
    let mut player = Player::with(|setup, folder| {
        crate::player::write(&folder.join("a.toml"), "scene = 'battle'\nplayer.hand = ['poison_dagger']");
        (setup.scenario, setup.language) = (Some(folder.join("a.toml")), Some("ES".into()));
    });
    let tooltip = player.send("hover hand.0").text("tooltip");
    assert!(tooltip.starts_with("Veneno") && tooltip.contains("Bloqueo"), "{tooltip}");
    let mut setup = wickward::Setup::default();
    setup.language = Some("tlh".into());
    assert_eq!(
        wickward::Driver::new(setup).err().unwrap(),
        "--language: there is no language `tlh`; choose from en, es"
    );
}
