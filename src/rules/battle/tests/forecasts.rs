//! Over thousands of reachable states, everything shown before a move is what the move then does.

use std::collections::BTreeMap;

use super::*;
use crate::content::Content;
use crate::content::effect::{Aim, Effect, flatten};
use crate::content::id::Id;
use crate::content::item::ItemKind;
use crate::content::scenario::Scenario;
use crate::content::testing::{bench, folder, shipped};
use crate::rules::chance::{Stream, Streams};
use crate::rules::combat::{Play, Side, Tool};
use crate::rules::forecast::{Outlook, Survey};
use crate::rules::history::History;
use crate::rules::journal::{Detail, Fate, Hit};
use crate::rules::referee::enumerate;
use crate::rules::run::Command;
use crate::rules::scope::Scope;
use crate::rules::testing::count;

/// How often each interesting case came up.
#[derive(Debug, Default)]
struct Met(BTreeMap<&'static str, u64>);

impl Met {
    fn note(&mut self, case: &'static str, met: bool) {
        *self.0.entry(case).or_default() += u64::from(met);
    }

    fn of(&self, case: &str) -> u64 {
        self.0.get(case).copied().unwrap_or(0)
    }
}

struct Dice(Streams);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.below(Stream::Map, count as u32) as usize
    }

    fn some(&mut self, names: &[String], count: usize) -> Vec<String> {
        (0..count).map(|_| names[self.below(names.len())].clone()).collect()
    }
}

fn names<I: Id>(content: &Content, ids: Vec<I>) -> Vec<String> {
    ids.into_iter().map(|id| content.name(id).to_owned()).collect()
}

/// A battle with a random deck, items and enemies.
fn deal(content: &mut Content, dice: &mut Dice, seed: u64) -> Run {
    let mut cards = names(content, content.cards.select(|_, _| true));
    let upgrades = names(content, content.cards.select(|_, card| !card.upgrades.is_empty()));
    cards.extend(upgrades.into_iter().map(|name| name + "+"));
    let items = |draught| names(content, content.items.select(|_, item| (item.kind == ItemKind::Draught) == draught));
    let [kept, draughts, foes, hp] = [4, 3, 3, 70].map(|most| dice.below(most));
    let items = [dice.some(&items(false), kept), dice.some(&items(true), draughts)].concat();
    let foes = dice.some(&names(content, content.enemies.select(|_, _| true)), foes + 1);
    let foes: Vec<String> = foes.iter().map(|id| format!("id = '{id}'")).collect();
    let player = format!("hp = {}, deck = {:?}, items = {items:?}", hp + 10, dice.some(&cards, 14));
    let text = scene(&player, &foes.iter().map(String::as_str).collect::<Vec<_>>());
    let source: &[_] = &[folder("test", &[("test.toml", &text)])];
    let scenario = Scenario::read(&source, "test.toml", content).unwrap_or_else(|mistake| panic!("{mistake}"));
    Run::staged(content, &scenario, seed).unwrap()
}

/// Applies a command to a copy, with random answers to its picks. A forecast stops short of those of the next turn.
fn carry_out(content: &Content, run: &Run, command: Command, dice: &mut Dice) -> (Run, Vec<Event>) {
    let (mut run, turn) = (run.clone(), battle(run).combat.turn());
    let mut events = run.apply(content, command, Detail::Events).unwrap().journal.events;
    while let Some(prompt) = run.prompt(content).filter(|_| battle(&run).combat.turn() == turn) {
        let pick = Command::Pick(dice.below(prompt.options()));
        events.extend(run.apply(content, pick, Detail::Events).unwrap().journal.events);
    }
    (run, events)
}

fn holds(bounds: Bounds, value: i32) -> bool {
    (bounds.least..=bounds.most).contains(&value)
}

fn check_outlook(outlook: &Outlook, before: &Run, after: &Run, events: &[Event], met: &mut Met) {
    let (before, after) = (&battle(before).combat, &battle(after).combat);
    for who in before.everyone() {
        let (seen, (hp, block, armour)) = (outlook.of_fighter(who).unwrap(), reserves(&after[who]));
        for (bounds, value) in
            [(seen.hp, hp), (seen.loss, before[who].hp - hp), (seen.block, block), (seen.armour, armour)]
        {
            assert!(holds(bounds, value), "{who:?}: {value} is not {bounds} after {events:?}");
            assert!(!outlook.certain || bounds.least == bounds.most);
        }
        met.note("ranges", seen.hp.least < seen.hp.most);
        met.note("deaths", before[who].alive() && hp == 0);
    }
    let hits = events.iter().filter_map(|event| if let Event::Hit(hit) = event { Some(hit.clone()) } else { None });
    let hits: Vec<Hit> = hits.collect();
    assert!(!outlook.certain || hits == outlook.hits, "{events:?}");
    for who in outlook.hits.iter().map(|hit| hit.to) {
        let on = |hits: &[Hit]| hits.iter().filter(|hit| hit.to == who).cloned().collect::<Vec<_>>();
        assert!(on(&hits).starts_with(&on(&outlook.hits)), "{events:?}");
    }
    met.note("certain outlooks", outlook.certain);
}

/// The hits by `who` that no trigger dealt.
fn own_hits(events: &[Event], who: Who) -> Vec<&Hit> {
    let hits = events.iter().filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None });
    hits.filter(|hit| hit.source.is_none() && hit.harm.attacker() == Some(who)).collect()
}

fn check_card_number(content: &Content, run: &Run, play: Play, events: &[Event], certain: bool, met: &mut Met) {
    let combat = &battle(run).combat;
    let effects = match play.tool {
        Tool::Card(serial) => &content.face(combat.piles().in_hand(serial).unwrap().card).effects,
        Tool::Draught(item) => &content.items[item].effects,
    };
    let quotes = match play.flared {
        true => combat.quote_flare(content, play.tool, play.target.fighter()),
        false => combat.quote_tool(content, play.tool, play.target.fighter()),
    };
    assert_eq!(quotes.len(), flatten(effects).len());
    let mut attacks =
        flatten(effects).into_iter().zip(quotes).filter(|(effect, _)| matches!(effect, Effect::Damage { .. }));
    let (Some((effect, quote)), Some(hit)) = (attacks.next(), own_hits(events, HERO).first().copied()) else { return };
    // A card on several enemies has one number for them all, which leaves out statuses that they do not share.
    let aimed = combat.aim(content, play.tool) == Some(Aim::Enemy);
    let alone = combat.living(Side::Enemy).count() == 1;
    if quote.times == 0 || !(aimed || alone) {
        return;
    }
    let mut dealt = hit.harm.amount();
    if play.flared {
        // The number is that of both passes together.
        let again = events.iter().position(|event| matches!(event, Event::Card { fate: Fate::PlayedAgain, .. }));
        let second = again.and_then(|again| own_hits(&events[again..], HERO).first().copied());
        let Some(second) =
            second.filter(|second| second.to == hit.to && matches!(effects.first(), Some(Effect::Damage { .. })))
        else {
            return;
        };
        dealt += second.harm.amount();
        met.note("flared numbers", true);
    }
    if !effects.iter().any(|top| std::ptr::eq(top, effect)) {
        assert!(quote.amount == dealt || attacks.any(|(_, other)| other.amount == dealt), "{events:?}");
    } else {
        assert!(quote.amount == dealt || (!certain && quote.amount < dealt), "{quote:?} before {events:?}");
    }
    met.note("card numbers", true);
}

fn check_intents(content: &Content, run: &Run, after: &Run, events: &[Event], certain: bool, met: &mut Met) {
    let intents = battle(run).intents(content);
    let acts = |event: &Event| matches!(event, Event::Acts(_));
    assert!(events.iter().all(|event| !acts(event) || intents.iter().any(|intent| *event == Event::Acts(intent.who))));
    for intent in intents {
        let began = events.iter().position(|event| *event == Event::Acts(intent.who));
        met.note("doomed enemies", intent.doomed);
        assert!(!intent.doomed || (began.is_none() && !battle(after).combat[intent.who].alive()));
        let Some(began) = began else { continue };
        let shown: Vec<(Bounds, Bounds)> = (intent.signs.iter())
            .filter_map(|sign| if let Sign::Attack { damage, hits, .. } = *sign { Some((damage, hits)) } else { None })
            .collect();
        let real = own_hits(&events[began..], intent.who);
        for hit in &real {
            assert!(shown.iter().any(|(damage, _)| holds(*damage, hit.harm.amount())), "{intent:?} before {events:?}");
            met.note("intent numbers", true);
        }
        met.note("intent ranges", shown.iter().any(|(damage, _)| damage.least < damage.most));
        let finished = !battle(after).combat.is_over() && battle(after).combat[intent.who].alive();
        if certain && finished {
            let mut real = real.iter().map(|hit| hit.harm.amount());
            for (damage, hits) in shown {
                let dealt: Vec<i32> = real.by_ref().take(hits.most as usize).collect();
                assert_eq!(
                    (
                        dealt.iter().min().zip(dealt.iter().max()).map(|(&least, &most)| Bounds { least, most }),
                        Bounds::exactly(dealt.len() as i32)
                    ),
                    (Some(damage), hits)
                );
            }
            assert_eq!(real.next(), None);
        }
    }
}

fn outlook(content: &Content, run: &Run, command: Command) -> Option<Outlook> {
    match command {
        Command::Play(play) => Some(battle(run).combat.outlook(content, play)),
        Command::EndTurn => Some(battle(run).outlook(content)),
        _ => None,
    }
}

fn check_state(content: &Content, run: &Run, dice: &mut Dice, met: &mut Met) {
    for command in run.legal(content) {
        let Some(outlook) = outlook(content, run, command) else { continue };
        let (after, events) = carry_out(content, run, command, dice);
        check_outlook(&outlook, run, &after, &events, met);
        match command {
            Command::Play(play) => check_card_number(content, run, play, &events, outlook.certain, met),
            _ => check_intents(content, run, &after, &events, outlook.certain, met),
        }
        met.note("moves", true);
    }
    met.note("states", true);
}

/// The same state with other rolls in store shows the same forecasts, and its own future keeps them too.
fn check_reseeded(content: &Content, run: &Run, dice: &mut Dice, met: &mut Met) {
    let twin: Run = content.names.scope(|| {
        let mut written = serde_json::to_value(run).unwrap();
        let streams = serde_json::to_string(&Streams::new(dice.below(1 << 30) as u64)).unwrap();
        written["streams"] = serde_json::from_str(&streams).unwrap();
        serde_json::from_value(written).unwrap()
    });
    assert!(twin != *run && *twin == **run);
    assert_eq!(battle(&twin).intents(content), battle(run).intents(content));
    for command in run.legal(content) {
        let Some(seen) = outlook(content, run, command) else { continue };
        assert_eq!(outlook(content, &twin, command).as_ref(), Some(&seen));
        let (after, events) = carry_out(content, &twin, command, dice);
        check_outlook(&seen, &twin, &after, &events, met);
    }
    met.note("reseeded states", true);
}

/// Makes one move with its picks, and takes it back and makes it again if undo is offered.
fn step(content: &Content, history: &mut History, command: Command, dice: &mut Dice, met: &mut Met) {
    let before = history.run().clone();
    let mut commands = vec![command];
    let mut events = history.apply(content, command, Detail::Events).unwrap().events;
    let mut first_prompt = None;
    while let Some(prompt) = history.run().prompt(content) {
        first_prompt.get_or_insert_with(|| history.run().clone());
        commands.push(Command::Pick(dice.below(prompt.options())));
        events.extend(history.apply(content, commands[commands.len() - 1], Detail::Events).unwrap().events);
    }
    let after = history.run().clone();
    let streams = |run: &Run| content.names.scope(|| serde_json::to_value(run)).unwrap()["streams"].take();
    let drew = events.iter().any(|event| matches!(event, Event::Card { fate: Fate::Drawn, .. }));
    let done =
        drew || streams(&before) != streams(&after) || command == Command::EndTurn || battle(&after).combat.is_over();
    met.note("picks", first_prompt.is_some());
    met.note("final moves", done);
    let unseen = |run: &Run| battle(run).combat.piles().draw.len() - battle(run).combat.piles().top().len();
    let reshuffled = events.iter().any(|event| matches!(event, Event::Reshuffled));
    if !done && (reshuffled || first_prompt.iter().chain([&after]).any(|run| unseen(run) < unseen(&before))) {
        // Turning up the pile's last card is final though it takes no roll, and choosing a card from the pile is not.
        *history = History::new(after);
    } else if !done {
        history.undo(content).unwrap_or_else(|refusal| panic!("{refusal:?} after {events:?}"));
        assert_eq!(*history.run(), before);
        commands.iter().for_each(|&command| drop(history.apply(content, command, Detail::None).unwrap()));
        assert_eq!(*history.run(), after);
        met.note("undos", true);
    } else if history.undo(content).is_ok() {
        // Only picks made since the draw or roll can be made again.
        assert!(first_prompt.is_some() && history.run().prompt(content).is_some());
        assert_eq!(streams(history.run()), streams(&after));
        *history = History::new(after);
    }
}

fn explore(mut content: Content, states: u64) -> Met {
    let (mut dice, mut met) = (Dice(Streams::new(1)), Met::default());
    for seed in 0.. {
        let mut history = History::new(deal(&mut content, &mut dice, seed));
        while !battle(history.run()).combat.is_over() && battle(history.run()).combat.turn() < 10 {
            let run = history.run().clone();
            check_state(&content, history.run(), &mut dice, &mut met);
            if dice.below(25) == 0 {
                check_reseeded(&content, &run, &mut dice, &mut met);
            }
            assert_eq!(*history.run(), run, "looking changed the run");
            let legal = run.legal(&content);
            step(&content, &mut history, legal[dice.below(legal.len())], &mut dice, &mut met);
        }
        if met.of("states") >= states {
            break;
        }
    }
    println!("{met:?}");
    met
}

#[test]
fn every_forecast_is_kept_in_a_mod_that_uses_the_whole_vocabulary() {
    let met = explore(bench(include_str!("rich.toml")), count(2_000, 60_000));
    assert!(met.0.len() == 14 && met.0.values().all(|&times| times >= count(10, 30)), "{met:?}");
}

#[test]
fn every_forecast_is_kept_in_the_shipped_game() {
    let met = explore(shipped(), count(2_000, 30_000));
    for case in ["deaths", "card numbers", "intent numbers", "undos", "final moves", "reseeded states"] {
        assert!(met.of(case) >= count(10, 30), "{met:?}");
    }
}

#[test]
fn the_bounds_of_scattered_hits_are_those_of_every_way_that_they_can_fall() {
    const CURLING: &str = "key = 'CURLING', title = 'Curling', triggers = [{ on = 'attacked', effects = [{ do = 'block', amount = 4 }] }]";
    let (mut dice, mut short_cuts) = (Dice(Streams::new(1)), 0);
    for case in 0..count(150, 3_000) {
        let card = format!(
            "id = 'hail', name = 'Hail', kind = 'attack', rarity = 'special', cost = 0, target = 'all_enemies', \
             effects = [{{ do = 'damage', amount = 3, times = {}, to = 'random_enemy' }}]",
            1 + dice.below(6)
        );
        let mut content = bench(&format!("card = [{{ {card} }}]\nstatus = [{{ {CURLING} }}]"));
        let keys = ["VULNERABLE", "STRENGTH", "FEEBLE", "CURLING"];
        let foe = |_| {
            let [hp, block, key] = [9, 5, keys.len()].map(|most| dice.below(most));
            format!("id = 'training_dummy', hp = {}, block = {block}, statuses = [{{ key = '{}' }}]", hp + 1, keys[key])
        };
        let foes: Vec<String> = (0..2 + case % 3).map(foe).collect();
        let text = scene("hand = ['hail'], items = []", &foes.iter().map(String::as_str).collect::<Vec<_>>());
        let source: &[_] = &[folder("test", &[("test.toml", &text)])];
        let scenario = Scenario::read(&source, "test.toml", &mut content).unwrap_or_else(|mistake| panic!("{mistake}"));
        let run = Run::staged(&content, &scenario, case).unwrap();
        let combat = &battle(&run).combat;
        let play = combat.plays(&content, Tool::Card(combat.piles().hand[0].serial)).next().unwrap();
        let outlook = Survey::of_play(&content, combat, play).finish(&content);
        let futures = enumerate(&content, &Scope::default(), Detail::None, 5_000, |referee| {
            let mut future = combat.clone();
            future.play(play, referee);
            future
        });
        for who in combat.everyone() {
            let (mut hp, mut block) = (None, None);
            for (future, _) in futures.as_ref().unwrap() {
                Bounds::widen(&mut hp, future[who].hp);
                Bounds::widen(&mut block, future[who].block);
            }
            let seen = outlook.of_fighter(who).unwrap();
            assert_eq!((Some(seen.hp), Some(seen.block)), (hp, block), "{card}\n{text}");
        }
        // The long way round takes more futures than there are enemies.
        short_cuts += u32::from(
            futures.unwrap().len() > 20 && Survey::of_play(&content, combat, play).work(&content, 12).is_some(),
        );
    }
    assert!(short_cuts > 10, "{short_cuts}");
}
