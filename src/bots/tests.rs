//! The thinking bots, in small positions with one right answer, and over whole runs.

use super::{Bot, RandomBot, Thinker, play};
use crate::content::Content;
use crate::content::scenario::Scenario;
use crate::content::testing::{bench, folder, shipped};
use crate::rules::combat::Verdict;
use crate::rules::run::{Phase, Run, State};
use crate::rules::testing::count;

fn staged(content: &mut Content, scenario: &str) -> Run {
    let source: &[_] = &[folder("test", &[("test.toml", scenario)])];
    let scenario = Scenario::read(&source, "test.toml", content).unwrap_or_else(|mistake| panic!("{mistake}"));
    Run::staged(content, &scenario, 1).unwrap()
}

fn turn_is_over(state: &State) -> bool {
    state.combat().is_none_or(|combat| combat.is_over() || combat.turn() > 1)
}

#[test]
fn the_planner_finds_a_kill_that_needs_a_weak_card_first_and_greedy_does_not() {
    let cards = r#"card = [
        { id = "prime", name = "Prime", kind = "skill", rarity = "special", cost = 1, effects = [{ do = "energy", amount = 2 }] },
        { id = "blast", name = "Blast", kind = "attack", rarity = "special", cost = 2, target = "enemy", effects = [{ do = "damage", amount = 99 }] },
    ]"#;
    let content = &mut bench(cards);
    let start = staged(
        content,
        "scene = 'battle'\nplayer = { energy = 1, hand = ['strike', 'prime', 'blast'] }\nenemies = [{ id = 'rat', hp = 90 }]",
    );
    let verdicts = [Thinker::planner(1, None), Thinker::greedy(1, None)].map(|mut bot| {
        let mut run = start.clone();
        play(content, &mut run, &mut bot, turn_is_over).unwrap();
        run.combat().unwrap().verdict()
    });
    assert_eq!(verdicts, [Some(Verdict::Won), None]);
}

#[test]
fn a_bot_buys_the_better_of_two_cards_that_it_has_never_heard_of() {
    let card = |id: &str, damage: u8| {
        format!(
            "[[card]]\nid = '{id}'\nname = 'C'\nkind = 'attack'\nrarity = 'common'\ncost = 1\ntarget = 'enemy'\neffects = [{{ do = 'damage', amount = {damage} }}]\n"
        )
    };
    let content = &mut bench(&(card("twig", 1) + &card("club", 25)));
    let mut run = staged(
        content,
        "scene = 'shop'\nplayer.gold = 20\noffers = [{ card = 'twig', price = 5 }, { card = 'club', price = 5 }]",
    );
    play(content, &mut run, &mut Thinker::planner(1, None), |state| !matches!(state.phase, Phase::Shop(_))).unwrap();
    assert_eq!(["twig", "club"].map(|id| run.party.deck.contains(&content.card(id))), [false, true]);
}

#[test]
fn each_hero_gets_farther_with_the_planner_than_greedy_and_with_greedy_than_at_random() {
    let content = &shipped();
    for (hero, _) in content.heroes.iter() {
        let bots: [fn(u64) -> Box<dyn Bot>; 3] = [
            |seed| Box::new(RandomBot::new(seed)),
            |seed| Box::new(Thinker::greedy(seed, None)),
            |seed| Box::new(Thinker::planner(seed, None)),
        ];
        let victories = bots.map(|bot| {
            let runs = (0..count(5, 40)).map(|seed| {
                let mut run = Run::new(content, hero, Default::default(), seed);
                play(content, &mut run, &mut *bot(seed), |_| false)
                    .unwrap_or_else(|stall| panic!("seed {seed}: {stall}"));
                run.victories
            });
            runs.sum::<u16>()
        });
        assert!(victories.is_sorted_by(|a, b| a < b), "{victories:?}");
    }
}
