//! Proposals and the exchanges that they resolve to, in worked examples.

use super::*;
use crate::rules::forecast::Bounds;

const SURE: &str = "hit = 200";

fn duel(attacker: &str, defender: &str) -> Trial {
    field("@...", &[hero([0, 0], attacker), foe([1, 0], defender)], "")
}

#[test]
fn a_proposal_shows_both_sides() {
    let Proposal { attacker, defender, .. } = propose(&duel("hp = 50", ""), HERO, Who(1)).unwrap();
    let shown = [&attacker, &defender].map(|side| {
        (side.name.as_str(), side.hp, side.max_hp, side.atk, side.def, side.blows.hit, side.spd, side.blows.strikes)
    });
    assert_eq!(shown, [("The Warden", 50, 70, 12, 5, 78, 10, 1), ("Skeleton", 22, 22, 8, 6, 65, 7, 1)]);
    assert_eq!([attacker.damage, defender.damage], [6, 3].map(Bounds::exactly));
}

#[test]
fn two_strikes_at_78_percent_win_60_84_percent_of_the_time() {
    let attacker = propose(&duel("", "spd = 6, hp = 12"), HERO, Who(1)).unwrap().attacker;
    assert_eq!((attacker.blows.strikes, attacker.defeats), (2, Odds::of(6084, 10_000)));
}

#[test]
fn terrain_adds_def_and_eva_to_whoever_stands_on_it() {
    for (ground, def, eva) in [('.', 0, 0), ('=', 0, 0), ('f', 1, 15), ('h', 2, 5), ('T', 2, 15)] {
        let trial = field(&format!("@{ground}{ground}"), &[hero([0, 0], ""), foe([2, 0], "")], "");
        let Proposal { attacker, defender, .. } =
            skirmish(&trial).create_proposal(&trial.content, HERO, Who(1), cell(1, 0)).unwrap();
        assert_eq!((attacker.def, attacker.blows.hit, attacker.damage.most), (5 + def, 78 - eva, 6 - def));
        assert_eq!((defender.def, defender.blows.hit, defender.damage.most), (6 + def, 65 - eva, 3 - def));
    }
}

#[test]
fn hit_is_held_between_0_and_100_and_damage_never_heals() {
    let mut trial = duel("hit = 200, atk = 1", "hit = 3");
    let proposal = propose(&trial, HERO, Who(1)).unwrap();
    assert_eq!((proposal.attacker.blows.hit, proposal.defender.blows.hit), (100, 0));
    accept(&mut trial, &proposal).unwrap();
    assert_eq!(health(&trial), [70, 22]);
}

#[test]
fn a_lead_of_four_speed_earns_either_side_a_last_strike() {
    for (spd, expected) in [(6, &[0, 1, 0][..]), (7, &[0, 1]), (13, &[0, 1]), (14, &[0, 1, 1])] {
        let events = fight(&mut duel("", &format!("spd = {spd}")), HERO, Who(1));
        assert_eq!(strikers(&events), expected.iter().copied().map(Who).collect::<Vec<_>>(), "SPD {spd}");
    }
}

#[test]
fn the_dead_neither_counter_nor_follow_up() {
    let units = [
        hero([0, 0], SURE),
        friend([3, 0], "hp = 1, spd = 20, range = [1, 1]"),
        foe([1, 0], "hp = 6"),
        foe([4, 0], SURE),
    ];
    let mut trial = field("@....", &units, "");
    assert_eq!(strikers(&fight(&mut trial, HERO, Who(2))), [HERO]);
    assert_eq!(strikers(&fight(&mut trial, Who(1), Who(3))), [Who(1), Who(3)]);
}

#[test]
fn weapons_strike_and_counter_only_within_their_range() {
    let units = [
        hero([0, 0], "range = [2, 3]"),
        foe([1, 0], ""),
        foe([1, 1], "spd = 20"),
        foe([3, 0], "range = [3, 3]"),
        foe([3, 1], ""),
    ];
    let mut trial = field("@... ....", &units, "");
    let counters =
        [1, 2, 3, 4].map(|foe| propose(&trial, HERO, Who(foe)).map(|proposal| proposal.defender.blows.strikes));
    assert_eq!(counters, [Err(Refusal::OutOfReach), Ok(0), Ok(1), Err(Refusal::OutOfReach)]);
    assert_eq!(strikers(&fight(&mut trial, HERO, Who(2))), [HERO]);
}

#[test]
fn no_one_attacks_a_friend() {
    let trial = field("@..s", &[hero([0, 0], ""), friend([1, 0], "")], "");
    assert_eq!(propose(&trial, HERO, Who(1)), Err(Refusal::NeedsEnemy));
}

#[test]
fn a_proposal_is_resolved_only_once() {
    let mut trial = duel("", "");
    let proposal = propose(&trial, HERO, Who(1)).unwrap();
    accept(&mut trial, &proposal).unwrap();
    let after = trial.run().clone();
    assert_eq!((accept(&mut trial, &proposal), trial.run()), (Err(Refusal::Stale), &after));
}

#[test]
fn any_change_to_the_fight_makes_a_proposal_stale() {
    let changes: [fn(&mut Trial); 4] = [
        |trial| drop(step(trial, Who(1), 3, 0).unwrap()),
        |trial| drop(trial.play("expose", Who(2)).unwrap()),
        |trial| drop(trial.end_turn()),
        // It is free and reaches no one but a friend at full health, so only the piles change.
        |trial| drop(trial.play("free", Who(1)).unwrap()),
    ];
    for change in changes {
        let units = [hero([0, 0], ""), friend([2, 0], ""), foe([1, 0], "hit = 0")];
        let mut trial = field("@...", &units, "hand = ['expose', 'free']");
        let proposal = propose(&trial, HERO, Who(2)).unwrap();
        change(&mut trial);
        assert_eq!(accept(&mut trial, &proposal), Err(Refusal::Stale));
    }
}

fn endings(proposal: &Proposal) -> Vec<(i32, i32, Odds)> {
    proposal.endings.iter().map(|end| (end.attacker_hp, end.defender_hp, end.odds)).collect()
}

#[test]
fn at_one_health_each_the_first_hit_decides() {
    let proposal = propose(&duel("hp = 1, hit = 70, spd = 11", "hp = 1, hit = 75"), HERO, Who(1)).unwrap();
    let [won, lost, drawn] = [696, 240, 64].map(|part| Odds::of(part, 1000));
    assert_eq!(endings(&proposal), [(1, 0, won), (0, 1, lost), (1, 1, drawn)]);
    assert_eq!((proposal.attacker.defeats, proposal.defender.defeats), (won, lost));
}

#[test]
fn a_forecast_counts_block_and_names_a_weapon_that_poisons() {
    let units = [hero([0, 0], "hp = 1, hit = 70"), unit("enemy", "adder", [1, 0], "hp = 1, hit = 75, spd = 14")];
    let proposal = propose(&field("@.", &units, "block = 3"), HERO, Who(1)).unwrap();
    // Block takes the first counter whole, so only two hits kill.
    assert_eq!(endings(&proposal), [(1, 0, percent(60)), (1, 1, Odds::of(256, 1000)), (0, 1, Odds::of(144, 1000))]);
    let mut trial = field("@.", &[hero([0, 0], "hit = 0"), unit("enemy", "adder", [1, 0], SURE)], "block = 3");
    assert_eq!((proposal.attacker.block, proposal.defender.weapon), (3, Some(trial.content.id("adder"))));
    fight(&mut trial, HERO, Who(1));
    let hero = &trial.combat()[HERO];
    assert_eq!((hero.hp, hero.block, hero.statuses.total(trial.content.known.poison)), (70, 0, 3));
}

#[test]
fn damage_is_a_range_when_one_strike_changes_the_next() {
    let units = [hero([0, 0], ""), unit("enemy", "axeman", [1, 0], "spd = 14")];
    let proposal = propose(&field("@.", &units, ""), HERO, Who(1)).unwrap();
    assert_eq!((proposal.defender.damage, proposal.attacker.lowest_hp), (Bounds { least: 4, most: 6 }, 60));
}

#[test]
fn the_working_of_a_strike_adds_up_to_what_it_deals() {
    let units = [
        hero([0, 0], "hit = 200, statuses = [{ key = 'STRENGTH', value = 2 }, { key = 'FEEBLE' }]"),
        foe([1, 0], "statuses = [{ key = 'VULNERABLE' }]"),
    ];
    let mut trial = field("@h", &units, "items = ['hone']");
    let proposal = propose(&trial, HERO, Who(1)).unwrap();
    assert_eq!(
        proposal.attacker.blows.sum.working(&trial.content, " ATK"),
        "(12 ATK + 2 Strength + 1 Hone − 6 DEF − 2 Hill) × 0.75 Feeble × 1.5 Vulnerable = 7, rounded down"
    );
    assert_eq!((proposal.attacker.atk, proposal.defender.def), (15, 8));
    accept(&mut trial, &proposal).unwrap();
    assert_eq!(health(&trial)[1], 15);
}
