//! Shipped content always gets a forecast that says something, whichever two keepsakes are held.

use toml::Spanned;

use super::{Bounds, Survey};
use crate::content::Content;
use crate::content::effect::{Effect, Pick, Subject, To};
use crate::content::id::{Id, ItemId};
use crate::content::item::ItemKind;
use crate::content::scenario::{Scenario, SceneName};
use crate::content::testing::{folder, shipped};
use crate::rules::chance::Odds;
use crate::rules::combat::tests::{DUMMY, FIRST, HERO, fight};
use crate::rules::combat::{Side, Who};
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Phase, Run};
use crate::rules::skirmish::{Order, Skirmish};
use crate::rules::testing::{RandomPlayer, count};

/// Every pair of keepsakes in a soak. Otherwise one pair in `step`, and more of those in which one rolls.
fn pairs(content: &Content, step: usize) -> Vec<[ItemId; 2]> {
    let keepsakes = content.items.select(|_, item| item.kind == ItemKind::Keepsake);
    let is_roll = |effect: &Effect| match effect.subject() {
        Subject::Fighters(to) => to == To::RandomEnemy,
        Subject::Cards(cards, _) => matches!(cards.pick, Pick::Random(_)),
        Subject::Other => false,
    };
    let rolling =
        |pair: &[ItemId; 2]| pair.iter().filter(|&&item| content.items[item].passive().effects().any(is_roll)).count();
    let all = keepsakes
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| keepsakes[..index].iter().map(move |&other| [one, other]));
    let is_kept = |(index, pair): &(usize, [ItemId; 2])| index % (step / [1, 7, step][rolling(pair)]) == 0;
    all.enumerate().filter(|pair| count(0, 1) == 1 || is_kept(pair)).map(|(_, pair)| pair).collect()
}

fn send(content: &Content, run: &mut Run, command: Command) {
    run.apply(content, command, Detail::None).unwrap();
}

/// Plays a few cards at random, and answers whatever they ask.
fn play_cards(content: &Content, run: &mut Run, player: &mut RandomPlayer) {
    for played in 0.. {
        let mut legal = run.legal(content);
        legal.retain(|command| {
            matches!(command, Command::Pick(_)) || (played < 2 && matches!(command, Command::Play(_)))
        });
        if legal.is_empty() {
            return;
        }
        send(content, run, player.choose(&legal));
    }
}

#[test]
fn every_line_up_gets_an_exact_end_turn_note_with_any_two_keepsakes() {
    let (mut content, mut notes) = (shipped(), 0);
    let mut scenes = Vec::new();
    for (id, act) in content.acts.iter() {
        let trick = act.trick.map(|trick| format!("{{ key = '{}' }}", content.name(trick))).unwrap_or_default();
        for line_up in act.line_ups() {
            let enemies: Vec<String> = line_up
                .standing()
                .map(|(enemy, place)| format!("{{ id = '{}', place = {place} }}", content.name(enemy)))
                .collect();
            // With health enough to see each pattern through, and every summons arrive.
            let player = format!("player = {{ hp = 900, statuses = [{trick}] }}");
            scenes.push(format!(
                "scene = 'battle'\nact = {}\n{player}\nenemies = [{}]",
                id.index() + 1,
                enemies.join(", ")
            ));
        }
    }
    for text in scenes {
        let source: &[_] = &[folder("test", &[("test.toml", &text)])];
        let mut scenario = Scenario::read(&source, "test.toml", &mut content).unwrap();
        for (seed, pair) in (0..).zip(pairs(&content, 70)) {
            scenario.player.items = Some(Spanned::new(0..0, pair.to_vec()));
            let (mut run, mut player) = (Run::staged(&content, &scenario, seed).unwrap(), RandomPlayer::new(seed));
            for _ in 0..8 {
                play_cards(&content, &mut run, &mut player);
                let Some(combat) = run.combat().filter(|combat| !combat.is_over()) else { break };
                let outlook = Survey::of_ending(&content, combat).finish(&content);
                assert!(
                    outlook.counted,
                    "{:?} on turn {} of\n{text}",
                    pair.map(|item| content.name(item)),
                    combat.turn()
                );
                send(&content, &mut run, Command::EndTurn);
                let Bounds { least, most } = outlook.of_fighter(HERO).unwrap().hp;
                assert!((least..=most).contains(&run.party.hp));
                notes += 1;
            }
        }
    }
    println!("{notes} notes");
    assert!(notes > 1_000, "{notes}");
}

/// Attacks if it can, and otherwise closes in: the play that meets the most foes at once.
fn charge(content: &Content, skirmish: &Skirmish, who: Who) -> Order {
    let combat = &skirmish.combat;
    let attack = combat
        .living(Side::Enemy)
        .find_map(|foe| Some(skirmish.terms(who, foe, skirmish.best_stand(content, who, foe)?)));
    let gap = |cell| combat.living(Side::Enemy).map(|foe| combat[foe].at.steps(cell)).min();
    let nearest = skirmish.reach(content, who).stops().min_by_key(|&cell| gap(cell)).filter(|&to| to != combat[who].at);
    attack.map(Order::Fight).or(nearest.map(|to| Order::Move { who, to })).unwrap_or(Order::Wait(who))
}

#[test]
fn on_every_board_nineteen_risks_in_twenty_are_exact_and_the_rest_are_close() {
    let content = shipped();
    let (companions, pairs) = (content.units.select(|_, unit| unit.companion.is_some()), pairs(&content, 210));
    let mut misses = Vec::new();
    for (board, _) in content.boards.iter().step_by(count(3, 1) as usize) {
        let (mut exact, mut bounded, mut widest) = (0, 0, Odds::NEVER);
        for (seed, pair) in (0..).zip(&pairs) {
            let mut scenario = Scenario::of(SceneName::Skirmish);
            let company = companions.iter().copied().cycle().skip(seed as usize).take(3);
            (scenario.board, scenario.player.items) = (Some(board), Some(Spanned::new(0..0, pair.to_vec())));
            scenario.player.companions = Some(Spanned::new(0..0, company.collect()));
            let (mut run, mut player) = (Run::staged(&content, &scenario, seed).unwrap(), RandomPlayer::new(seed));
            while let Phase::Skirmish(skirmish) = &run.phase
                && !skirmish.combat.is_over()
                && skirmish.combat.turn() <= 8
            {
                let Some(who) = skirmish.ready().next() else {
                    send(&content, &mut run, Command::EndTurn);
                    continue;
                };
                if !skirmish.combat[who].moved && player.choose(&[true, false, false]) {
                    let cell = player.choose(&skirmish.reach(&content, who).stops().collect::<Vec<_>>());
                    let risk = Survey::of_risk(&content, skirmish, who, cell).finish(&content);
                    *(if risk.bound.is_some() { &mut bounded } else { &mut exact }) += 1;
                    widest = widest.max(risk.bound.map_or(Odds::NEVER, |most| most.less(risk.falls)));
                }
                let order = charge(&content, skirmish, who);
                send(&content, &mut run, Command::Order(order));
                if who == HERO {
                    play_cards(&content, &mut run, &mut player);
                }
            }
        }
        let report = format!("{}: {exact} exact, {bounded} bounded, to within {widest}", content.name(board));
        println!("{report}");
        misses.extend((exact < 19 * bounded || exact == 0 || widest > Odds::of(1, 4)).then_some(report));
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn many_hits_on_random_enemies_are_merged_hit_by_hit() {
    // Twelve rolls among five enemies fall in 244 million ways, which have 1,820 results.
    let trial = fight("", "energy = 12, hand = ['flurry']", &[DUMMY; 5]);
    let outlook = trial.combat().outlook(&trial.content, trial.aim("flurry", FIRST));
    assert_eq!((outlook.counted, outlook.of_fighter(FIRST).unwrap().loss), (true, Bounds { least: 0, most: 36 }));
}

#[test]
fn a_forecast_that_is_stopped_and_taken_up_again_gives_the_same_answer() {
    let trial = fight(
        "",
        "energy = 5, hand = ['flurry']",
        &["id = 'rat', hp = 4, statuses = [{ key = 'THORNS' }]", DUMMY, DUMMY],
    );
    let (content, play) = (&trial.content, trial.aim("flurry", FIRST));
    let mut survey = Survey::of_play(content, trial.combat(), play);
    let (slices, answer) = (0..).find_map(|slice| Some((slice, survey.work(content, 1)?))).unwrap();
    assert!(slices > 10, "{slices}");
    assert_eq!(answer, trial.combat().outlook(content, play));
}
