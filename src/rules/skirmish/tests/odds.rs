//! The odds that a proposal shows are the odds that it resolves with.

use std::collections::BTreeMap;

use super::*;
use crate::rules::chance::Chance;
use crate::rules::journal::Detail;
use crate::rules::referee::{Referee, enumerate};
use crate::rules::testing::count;

/// HIT from the stats and the ground, worked out apart from the rules.
fn hit(content: &Content, state: &Skirmish, by: Who, to: Who) -> u64 {
    let ground = &content.terrains[state.ground(content).terrain(state.combat[to].at).unwrap()];
    state.combat[by].stats.hit.saturating_sub(state.combat[to].stats.eva + ground.eva).min(100).into()
}

#[test]
fn a_proposal_gives_the_odds_of_really_applying_it() {
    let mut content = sketch("@fh T.~ .=f", "survive", 999);
    let (mut proposals, mut ranges, mut both_may_fall, mut follow_ups, mut unanswered) = (0, 0, 0, 0, 0);
    for seed in 0..count(1_500, 50_000) {
        let mut dice = Dice(Streams::new(seed));
        let trial = dice.scene(content, 1, 2);
        let (state, rules, before) = (skirmish(&trial), &trial.content, trial.run().clone());
        let (by, to) = (Who(dice.pick(&[0, 1])), Who(2));
        for from in state.reach(rules, by).stops() {
            let Ok(proposal) = state.create_proposal(rules, by, to, from) else { continue };
            let futures = enumerate(rules, &Default::default(), Detail::Events, 100, |referee| {
                let mut copy = state.clone();
                copy.obey(Order::Fight(proposal.terms), referee);
                (copy, referee.journal.events.clone())
            });
            let mut truth: BTreeMap<(i32, i32), Odds> = BTreeMap::new();
            for ((after, events), _) in futures.unwrap() {
                // Each future is weighed by its own hits and misses, not by what the enumeration says.
                let odds = events.iter().filter_map(strike).fold(Odds::CERTAIN, |odds, (by, to, landed)| {
                    let hit = hit(rules, &after, by, to);
                    odds * percent(if landed { hit } else { 100 - hit })
                });
                *truth.entry((after.combat[by].hp, after.combat[to].hp)).or_default() += odds;
                for (who, side) in [(by, &proposal.attacker), (to, &proposal.defender)] {
                    let strikes = strikers(&events).into_iter().filter(|&striker| striker == who).count();
                    assert!(strikes <= side.blows.strikes.into(), "seed {seed}");
                    for event in events.iter().filter(|event| strike(event).is_some_and(|(by, ..)| by == who)) {
                        if let Event::Hit(hit) = event {
                            assert!((side.damage.least..=side.damage.most).contains(&hit.harm.amount()), "seed {seed}");
                        }
                    }
                }
            }
            let Proposal { attacker, defender, endings, .. } = &proposal;
            let shown = endings.iter().map(|end| ((end.attacker_hp, end.defender_hp), end.odds));
            assert_eq!(shown.collect::<BTreeMap<_, _>>(), truth, "seed {seed}");
            assert_eq!(endings.iter().map(|end| end.odds).sum::<Odds>(), Odds::CERTAIN, "seed {seed}");
            assert_eq!(attacker.defeats, truth.iter().filter(|(hp, _)| hp.1 == 0).map(|(_, &odds)| odds).sum());
            assert_eq!(defender.defeats, truth.iter().filter(|(hp, _)| hp.0 == 0).map(|(_, &odds)| odds).sum());
            assert_eq!(Some(attacker.lowest_hp), truth.keys().map(|hp| hp.0).min());
            assert_eq!(Some(defender.lowest_hp), truth.keys().map(|hp| hp.1).min());
            proposals += 1;
            ranges += u32::from(attacker.damage.least != attacker.damage.most);
            both_may_fall += u32::from(attacker.defeats > Odds::NEVER && defender.defeats > Odds::NEVER);
            follow_ups += u32::from(defender.blows.strikes == 2);
            unanswered += u32::from(defender.blows.strikes == 0);
        }
        assert_eq!(trial.run(), &before, "making a proposal changes nothing");
        content = trial.content;
    }
    let met = [proposals, ranges, both_may_fall, follow_ups, unanswered];
    println!("proposals, ranges, either may fall, counters twice, no counter: {met:?}");
    assert!(met.iter().all(|&cases| cases >= 10), "{met:?}");
}

#[test]
fn a_strike_at_78_percent_lands_78_percent_of_the_time() {
    const STRIKES: u64 = 100_000;
    let trial = field("@s", &[], "");
    let proposal = propose(&trial, HERO, Who(1)).unwrap();
    let mut seen: BTreeMap<(i32, i32), u64> = BTreeMap::new();
    for seed in 0..STRIKES / 100 {
        let mut streams = Streams::new(seed);
        for _ in 0..100 {
            let mut copy = skirmish(&trial).clone();
            let mut referee = Referee::new(&trial.content, Chance::rolling(&mut streams), Detail::None);
            copy.obey(Order::Fight(proposal.terms), &mut referee);
            *seen.entry((copy.combat[HERO].hp, copy.combat[Who(1)].hp)).or_default() += 1;
        }
    }
    let landed = seen[&(70, 16)] + seen[&(67, 16)];
    println!("{landed} of {STRIKES} landed");
    // The joint results show that the counter's roll is independent of the strike's.
    for (times, chance) in [(landed, 0.78), (seen[&(67, 16)], 0.78 * 0.65), (seen[&(70, 22)], 0.22 * 0.35)] {
        let deviation = f64::sqrt(STRIKES as f64 * chance * (1.0 - chance));
        assert!((times as f64 - STRIKES as f64 * chance).abs() < 3.3 * deviation, "{times} at {chance}");
    }
}
