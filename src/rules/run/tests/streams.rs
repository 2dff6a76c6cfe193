//! One part of a run tells nothing about another, and playing one differently rerolls no other.

use std::collections::BTreeMap;

use super::{begin, enter, reward, send, skip_rewards, win};
use crate::content::testing::{bench, shipped};
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, State};
use crate::rules::testing::RandomPlayer;

/// How far a table of pairs is from independence: its chi-square, in standard deviations above what chance gives.
fn dependence(pairs: &[(&String, &String)]) -> f64 {
    let (mut left, mut right, mut both) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for &(a, b) in pairs {
        *left.entry(a).or_insert(0.0) += 1.0;
        *right.entry(b).or_insert(0.0) += 1.0;
        *both.entry((a, b)).or_insert(0.0) += 1.0;
    }
    assert!(left.len() > 1 && right.len() > 1, "one side never varies");
    let ratios: f64 = both.iter().map(|((a, b), seen): (_, &f64)| seen * seen / (left[a] * right[b])).sum();
    let freedom = ((left.len() - 1) * (right.len() - 1)) as f64;
    (pairs.len() as f64 * (ratios - 1.0) - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn the_first_fight_says_nothing_about_the_first_reward_or_event() {
    let content = &shipped();
    let seen: Vec<[String; 6]> = (0..3000)
        .map(|seed| {
            let mut run = begin(content, seed);
            let first = run.legal(content)[0];
            send(content, &mut run, first);
            let (foe, card) =
                run.combat().map(|fight| (fight.fighters()[1].clone(), fight.piles().hand[0].card)).unwrap();
            win(content, &mut run);
            let (gold, offer) = (run.party.gold, reward(&run).options()[0]);
            skip_rewards(content, &mut run);
            enter(content, &mut run, NodeKind::Event);
            let Phase::Event(happening) = &run.phase else { panic!("an event node opens an event") };
            let facts: [&dyn std::fmt::Debug; 6] = [&foe.body, &(foe.hp % 2), &card, &gold, &offer, &happening.event];
            facts.map(|fact| format!("{fact:?}"))
        })
        .collect();
    let between = |a: usize, b: usize| dependence(&seen.iter().map(|facts| (&facts[a], &facts[b])).collect::<Vec<_>>());
    assert!(between(0, 0) > 100.0, "the measure has to notice a fact that gives itself away");
    for (fight, later) in (0..3).flat_map(|fight| (3..6).map(move |later| (fight, later))) {
        assert!(between(fight, later) < 5.0, "facts {fight} and {later}: {}", between(fight, later));
    }
}

#[test]
fn how_a_fight_is_played_changes_neither_its_reward_nor_the_next_shop() {
    let content = &bench("");
    let mut differing = 0;
    for seed in 0..30 {
        let [one, other] = [1, 2].map(|style| {
            let mut run = begin(content, seed);
            let first: Command = run.legal(content)[0];
            send(content, &mut run, first);
            let paid = |state: &State| matches!(state.phase, Phase::Reward(_));
            let commands = RandomPlayer::new(style).play(content, &mut run, paid);
            let reward = reward(&run).clone();
            skip_rewards(content, &mut run);
            enter(content, &mut run, NodeKind::Shop);
            (commands, reward, run.phase.clone())
        });
        assert_eq!((one.1, one.2), (other.1, other.2), "seed {seed}");
        differing += usize::from(one.0 != other.0);
    }
    assert!(differing >= 10, "{differing}");
}
