//! L12: whatever the game ships does something in both kinds of fight, on whomever it can be aimed at.

use std::collections::BTreeSet;

use crate::content::Content;
use crate::content::effect::Condition;
use crate::content::files::Folder;
use crate::content::item::ItemKind;
use crate::content::lantern::Brightness;
use crate::content::scenario::Scenario;
use crate::content::testing::{folder, shipped};
use crate::rules::combat::{Play, Tool};
use crate::rules::damage::Origin;
use crate::rules::journal::{Detail, Event, Fate};
use crate::rules::run::{Command, Run};
use crate::rules::testing::{RandomPlayer, count};

const HURT: &str = "hp = 35\narmour = 12";
const POISONED: &str =
    "hp = 40, statuses = [{ key = 'POISON', value = 1, turns = 2 }, { key = 'POISON', value = 1, turns = 3 }]";

/// A card battle and a skirmish, each with a hurt hero and companion, and poisoned enemies in and out of the light.
fn both(content: &mut Content, player: &str, seed: u64) -> [Run; 2] {
    let row = format!(
        "scene = 'battle'\nenemies = [{{ id = 'gallows_crow', place = 2, {POISONED} }}, {{ id = 'rootling', place = 5 }}]"
    );
    let board = format!(
        "scene = 'skirmish'\nmap = 'millers_ford'\nunits = [{{ side = 'player', id = 'warden', at = [1, 1] }}, \
         {{ side = 'player', id = 'sweep', at = [1, 2], hp = 9, max_hp = 30 }}, \
         {{ side = 'enemy', id = 'skeleton', at = [2, 1], {POISONED} }}, {{ side = 'enemy', id = 'fen_witch', at = [5, 1] }}]"
    );
    [row, board].map(|head| {
        let source: &[Folder] = &[folder("test", &[("test.toml", &format!("{head}\n[player]\n{player}"))])];
        let scenario = Scenario::read(&source, "test.toml", content).unwrap_or_else(|mistake| panic!("{mistake}"));
        Run::staged(content, &scenario, seed).unwrap()
    })
}

/// Whether random play sets off one of `origin`'s triggers before the fight is over.
fn plays_until_it_fires(content: &Content, mut run: Run, origin: Origin) -> bool {
    let mut player = RandomPlayer::new(run.seed);
    while !run.combat().unwrap().is_over() {
        let events = run.apply(content, player.choose(&run.legal(content)), Detail::Events).unwrap().journal.events;
        if events.iter().any(|event| matches!(event, Event::Triggered { origin: it, .. } if *it == origin)) {
            return true;
        }
    }
    false
}

#[test]
fn every_card_and_draught_does_something_wherever_it_can_be_aimed() {
    let mut content = shipped();
    let cards = content.cards.select(|_, card| !card.plain.effects.is_empty());
    let draughts = content.items.select(|_, item| item.kind == ItemKind::Draught);
    let flame = |id| if content.cards[id].plain.needs == Some(Condition::Level(Brightness::Dark)) { 0 } else { 6 };
    let hands = cards
        .into_iter()
        .map(|id| format!("hand = ['{}', 'strike', 'defend']\nflame = {}", content.name(id), flame(id)));
    let belts = draughts.into_iter().map(|id| format!("hand = []\nitems = ['{}']", content.name(id)));
    let mut idle = BTreeSet::new();
    for holding in hands.chain(belts).collect::<Vec<_>>() {
        for mut run in both(&mut content, &format!("{HURT}\nenergy = 9\ncompanions = ['sweep']\n{holding}"), 1) {
            let first = run.combat().unwrap().piles().hand.first().map(|copy| Tool::Card(copy.serial));
            let is_it = |play: &Play| !play.flared && first.is_none_or(|tool| tool == play.tool);
            // So that there is a discard pile.
            let spare = run
                .legal(&content)
                .into_iter()
                .find(|command| matches!(command, Command::Play(play) if !play.flared && !is_it(play)));
            spare.into_iter().for_each(|command| drop(run.apply(&content, command, Detail::None)));
            let mut plays = run.legal(&content);
            plays.retain(|command| matches!(command, Command::Play(play) if is_it(play)));
            let does_something = |&command: &Command| {
                let mut run = run.clone();
                let events = run.apply(&content, command, Detail::Events).unwrap().journal.events;
                let is_an_effect = |event: &Event| {
                    !matches!(event, Event::Played { .. } | Event::Drank(_) | Event::Card { fate: Fate::Exhausted, .. })
                };
                events.iter().any(is_an_effect) || run.prompt(&content).is_some()
            };
            idle.extend((plays.is_empty() || !plays.iter().all(does_something)).then(|| holding.clone()));
        }
    }
    assert_eq!(idle, BTreeSet::new());
}

#[test]
fn every_keepsake_passive_and_trick_that_fires_in_one_kind_of_fight_fires_in_the_other() {
    let mut content = shipped();
    let items = content.items.iter().filter(|(_, item)| !item.triggers.is_empty());
    let friends =
        content.units.iter().filter(|(_, unit)| unit.companion.as_ref().is_some_and(|it| !it.triggers.is_empty()));
    let tricks = content.acts.iter().filter_map(|(_, act)| act.trick);
    let holders: Vec<(String, Origin)> = (items
        .map(|(id, _)| (format!("items = ['{}']", content.name(id)), Origin::Item(id))))
    .chain(friends.map(|(id, _)| (format!("companions = ['{}']", content.name(id)), Origin::Unit(id))))
    .chain(tricks.map(|id| (format!("statuses = [{{ key = '{}' }}]", content.name(id)), Origin::Status(id))))
    .collect();
    let (mut lopsided, mut fired) = (Vec::new(), 0);
    for (holding, origin) in holders {
        let mut fires = [false; 2];
        for seed in 0..count(36, 90) {
            let deck = match seed % 3 {
                0 => format!(
                    "{HURT}\ndeck = ['spark', 'spark', 'elbow_room', 'elbow_room', 'strike', 'dawn_breaker', 'iron_oath']"
                ),
                1 => format!("{HURT}\nflame = 0\ndeck = ['burn_the_oil', 'burn_the_oil', 'stoke']"),
                _ => "hp = 2\nflame = 12\ndeck = ['soot', 'elbow_room']".into(),
            };
            for (fires, run) in fires.iter_mut().zip(both(&mut content, &format!("{deck}\n{holding}"), seed)) {
                *fires = *fires || plays_until_it_fires(&content, run, origin);
            }
            if fires == [true; 2] {
                break;
            }
        }
        fired += usize::from(fires[0]);
        lopsided.extend((fires[0] != fires[1]).then_some(holding));
    }
    assert_eq!(lopsided, [""; 0]);
    assert!(fired >= 25, "{fired}");
}

#[test]
fn every_perk_with_a_trigger_fires_on_a_board() {
    let mut content = shipped();
    let perks =
        content.units.iter().flat_map(|(id, unit)| unit.perks.as_flattened().iter().map(move |&perk| (id, perk)));
    let perks: Vec<_> = perks.filter(|&(_, perk)| !content.statuses[perk].triggers.is_empty()).collect();
    let mut idle = Vec::new();
    for (unit, perk) in perks {
        let (name, key) = (content.name(unit), content.name(perk).to_owned());
        let who = match content.units[unit].companion {
            Some(_) => format!("companions = ['{name}']"),
            None => format!("hero = '{name}'"),
        };
        let text = format!(
            "scene = 'skirmish'\nmap = 'woodcutters_yard'\n[player]\nrank = 3\nperks = ['{key}']\ndeck = ['door_slam']\n{who}"
        );
        let source: &[Folder] = &[folder("test", &[("test.toml", &text)])];
        let scenario = Scenario::read(&source, "test.toml", &mut content).unwrap_or_else(|mistake| panic!("{mistake}"));
        let fires = (0..200).any(|seed| {
            plays_until_it_fires(&content, Run::staged(&content, &scenario, seed).unwrap(), Origin::Status(perk))
        });
        idle.extend((!fires).then_some(key));
    }
    assert_eq!(idle, [""; 0]);
}
