//! Each effect, measure, condition, trigger moment and modifier that content can be written in.

use super::*;
use crate::rules::run::Command;

/// The hero is hurt, guarded and poisoned, two cards into turn 1. The first of two enemies holds two Poison groups.
fn midway(target: &str, effects: &str) -> Trial {
    let player = "hp = 35, block = 11, armour = 13, energy = 9, companions = ['archer'], deck = ['strike', 'strike'], \
        hand = ['test', 'defend', 'bandage', 'strike', 'strike', 'strike'], \
        statuses = [{ key = 'POISON', value = 5, turns = 1 }]";
    let first = "id = 'training_dummy', block = 7, \
        statuses = [{ key = 'POISON', value = 4, turns = 2 }, { key = 'POISON', value = 3, turns = 3 }]";
    let second = "id = 'training_dummy', statuses = [{ key = 'POISON', value = 1, turns = 2 }]";
    let mut trial = fight(&(card("test", target, effects) + "exhaust = true"), player, &[first, second]);
    trial.cast("defend", HERO);
    trial.cast("bandage", HERO);
    assert_eq!((reserves(&trial.combat()[HERO]), trial.piles()), ((41, 17, 13), [3, 4, 1, 1]));
    trial
}

fn after(effects: &str) -> Trial {
    let mut trial = midway("enemy", effects);
    trial.cast("test", FIRST);
    while trial.combat().asking().is_some() {
        trial.apply(Command::Pick(0)).unwrap();
    }
    trial
}

#[test]
fn effects_on_reserves_land_where_they_say() {
    let (hero, first, second) = ((41, 17, 13), (100, 7, 0), (100, 0, 0));
    for (effect, expected) in [
        ("do = 'damage', amount = 4, times = 2", [hero, (99, 0, 0), second]),
        ("do = 'damage', amount = 4, times = 0", [hero, first, second]),
        ("do = 'damage', amount = 4, to = 'all_enemies'", [hero, (100, 3, 0), (96, 0, 0)]),
        ("do = 'damage', amount = 20, to = 'self'", [(41, 0, 10), first, second]),
        ("do = 'block', amount = 2, to = 'allies'", [(41, 19, 13), first, second]),
        ("do = 'block', amount = -2", [hero, first, second]),
        ("do = 'armour', amount = 2, to = 'target'", [hero, (100, 7, 2), second]),
        ("do = 'heal', amount = 99", [(70, 17, 13), first, second]),
        ("do = 'lose_health', amount = 3", [(38, 17, 13), first, second]),
        ("do = 'lose_block'", [(41, 0, 13), first, second]),
        ("do = 'lose_block', to = 'target'", [hero, second, second]),
    ] {
        let trial = after(&format!("{{ {effect} }}"));
        assert_eq!([HERO, FIRST, SECOND].map(|who| reserves(&trial.combat()[who])), expected, "{effect}");
    }
}

#[test]
fn effects_on_statuses_keep_each_groups_turns() {
    type Groups<'a> = &'a [(i32, u16)];
    let cases: [(&str, [Groups; 3]); 4] = [
        ("do = 'remove'", [&[(5, 1)], &[], &[(1, 2)]]),
        ("do = 'extend', turns = 2", [&[(5, 1)], &[(4, 4), (3, 5)], &[(1, 2)]]),
        ("do = 'gather'", [&[], &[(5, 1), (5, 2), (3, 3)], &[]]),
        ("do = 'spread'", [&[(5, 1)], &[(4, 2), (3, 3)], &[(5, 2), (3, 3)]]),
    ];
    for (effect, expected) in cases {
        let trial = after(&format!("{{ {effect}, status = 'poison' }}"));
        let groups =
            |who: Who| trial.combat()[who].statuses.iter().map(|g| (g.value, g.turns.unwrap())).collect::<Vec<_>>();
        assert_eq!([HERO, FIRST, SECOND].map(groups), expected, "{effect}");
    }
}

#[test]
fn effects_on_cards_move_them_between_the_piles() {
    for (effect, piles) in [
        ("do = 'draw', amount = 2", [1, 5, 1, 2]),
        ("do = 'draw', amount = 9", [0, 7, 0, 2]),
        ("do = 'discard', amount = 2", [3, 1, 3, 2]),
        ("do = 'discard', amount = 2, random = true", [3, 1, 3, 2]),
        ("do = 'exhaust', amount = 1", [3, 2, 1, 3]),
        ("do = 'exhaust', amount = 9, random = true", [3, 0, 1, 5]),
        ("do = 'recall', amount = 2", [3, 4, 0, 2]),
        ("do = 'recall', amount = 1, random = true", [3, 4, 0, 2]),
        ("do = 'create', card = 'strike+'", [3, 4, 1, 2]),
        ("do = 'create', card = 'thorn', amount = 2, into = 'draw'", [5, 3, 1, 2]),
        ("do = 'create', card = 'thorn', into = 'discard'", [3, 3, 2, 2]),
        ("do = 'create', card = 'thorn', into = 'exhaust'", [3, 3, 1, 3]),
    ] {
        assert_eq!(after(&format!("{{ {effect} }}")).piles(), piles, "{effect}");
    }
}

#[test]
fn energy_is_gained_and_lost_but_never_owed() {
    let energy = |amount| after(&format!("{{ do = 'energy', amount = {amount} }}")).combat().energy;
    assert_eq!([2, -2, -99].map(energy), [9, 5, 0]);
}

#[test]
fn an_x_card_spends_all_the_energy_and_hits_only_the_living() {
    let mut trial = fight("", "energy = 9, hand = ['flurry']", &["id = 'rat', hp = 1", DUMMY]);
    let events = trial.cast("flurry", FIRST);
    assert_eq!((dealt(&events, FIRST), dealt(&events, SECOND), trial.combat().energy), (vec![3], vec![3; 8], 0));
}

#[test]
fn each_measure_counts_what_it_names() {
    for (amount, expected) in [
        ("'x'", 0),
        ("'value'", 1),
        ("'block'", 17),
        ("'armour'", 13),
        ("'missing_health'", 29),
        ("{ per = { status = 'poison' } }", 5),
        ("{ per = { target_status = 'poison' } }", 7),
        ("{ per = { target_turns = 'poison' } }", 3),
        ("{ per = { target_turns = 'feeble' } }", 0),
        ("'target_poison_groups'", 2),
        ("'target_poison_due'", 17),
        ("'cards_played'", 2),
        ("'hand'", 3),
        ("'discard_pile'", 1),
        ("'exhaust_pile'", 1),
        ("'energy'", 7),
        ("'enemies'", 2),
        ("'companions'", 1),
        ("'turn'", 1),
        ("{ base = 1, each = 3, every = 5, per = 'block' }", 10),
        ("{ base = 4, each = -1, per = 'block' }", 0),
    ] {
        let mut trial = midway("enemy", &format!("{{ do = 'damage', amount = {amount} }}"));
        let quotes = trial.combat().quote_tool(&trial.content, trial.aim("test", FIRST).tool, Some(FIRST));
        assert_eq!(
            (quotes[0].amount, dealt(&trial.cast("test", FIRST), FIRST)),
            (expected, vec![expected]),
            "{amount}"
        );
    }
}

#[test]
fn each_condition_chooses_its_branch() {
    for (yes, no) in [
        ("has = 'poison'", "has = 'feeble'"),
        ("target_has = 'poison'", "target_has = 'feeble'"),
        ("health_at_most = 59", "health_at_most = 58"),
        ("at_least = { count = 13, of = 'armour' }", "at_least = { count = 14, of = 'armour' }"),
        ("at_most = { count = 13, of = 'armour' }", "at_most = { count = 12, of = 'armour' }"),
    ] {
        let branches = "then = [{ do = 'energy', amount = 1 }], otherwise = [{ do = 'energy', amount = -1 }]";
        let energy = |when| after(&format!("{{ do = 'if', when = {{ {when} }}, {branches} }}")).combat().energy;
        assert_eq!([yes, no].map(energy), [8, 6], "{yes}");
    }
}

#[test]
fn a_kill_counts_even_when_the_dead_leaves_another_in_its_place() {
    let split = reflex("SPLIT", "death", "{ do = 'summon', enemy = 'rat' }");
    for (fields, energy) in [("hp = 6", 2), ("hp = 5", 4), ("hp = 5, statuses = [{ key = 'SPLIT' }]", 4)] {
        let mut trial = fight(&split, "hand = ['finisher']", &[&format!("id = 'rat', {fields}"), DUMMY]);
        trial.cast("finisher", FIRST);
        assert_eq!(trial.combat().energy, energy, "{fields}");
    }
}

#[test]
fn each_moment_fires_as_often_as_it_happens_on_either_side() {
    for (moment, expected) in [
        ("combat_start", [1, 1, 1]),
        ("turn_start", [2, 1, 0]),
        ("turn_end", [1, 1, 0]),
        ("card_played", [5, 5, 4]),
        ("attack_played", [2, 2, 1]),
        ("skill_played", [2, 2, 2]),
        ("card_exhausted", [1, 0, 0]),
        ("card_discarded", [1, 0, 0]),
        ("attacked", [1, 1, 0]),
        ("hurt", [1, 2, 0]),
        ("death", [0, 0, 1]),
        ("ally_death", [0, 1, 0]),
        ("enemy_death", [1, 0, 0]),
    ] {
        // Each firing makes as many cards as its value, so the total's digits count the three holders apart.
        let tally = reflex("TALLY", moment, "{ do = 'create', card = 'thorn', amount = 'value', into = 'exhaust' }");
        let extra = tally + &card("shed", "self", "{ do = 'discard', amount = 1, random = true }");
        let held = |value| format!("statuses = [{{ key = 'TALLY', value = {value} }}]");
        let hand = "hand = ['bandage', 'thorns', 'strike', 'shed', 'strike', 'strike', 'strike'], energy = 9";
        let enemies = [format!("{PARTNER}, {}", held(10)), format!("id = 'rat', hp = 1, {}", held(1))];
        let mut trial = fight(&extra, &format!("{hand}, {}", held(100)), &[&enemies[0], &enemies[1]]);
        for (card, target) in
            [("bandage", HERO), ("thorns", HERO), ("strike", FIRST), ("shed", HERO), ("strike", SECOND)]
        {
            trial.cast(card, target);
        }
        trial.end_turn();
        let made = trial.piles()[3] - 1;
        assert_eq!([made / 100, made / 10 % 10, made % 10], expected, "{moment}");
    }
}

#[test]
fn a_blocked_hit_is_an_attack_but_no_hurt() {
    let extra = reflex("WINCE", "hurt", "{ do = 'armour', amount = 1 }");
    let mut trial =
        fight(&extra, "block = 10, statuses = [{ key = 'WINCE' }, { key = 'THORNS', value = 3 }]", &[PARTNER]);
    trial.end_turn();
    assert_eq!((reserves(&trial.combat()[HERO]), trial.hp(FIRST)), ((70, 0, 0), 97));
}

#[test]
fn each_modifier_changes_its_own_number_alone() {
    let plain = [4, 10, 5, 4, 2, 3, 3, 5];
    let stats = ["'damage_dealt'", "'damage_taken'", "'block_gained'", "'armour_gained'", "{ gained = 'strength' }"];
    let more = ["{ applied = 'poison' }", "'energy'", "'draw'", "'prices'"];
    for (index, stat) in stats.into_iter().chain(more).enumerate() {
        let charm = keepsake("charm", &format!("modifiers = [{{ of = {stat}, add = 1 }}]"));
        let hand = "hand = ['poison_dagger', 'defend', 'iron_oath', 'inner_focus']";
        let mut trial = fight(&charm, &format!("energy = 5, items = ['charm'], {hand}"), &[PARTNER]);
        let damage = dealt(&trial.cast("poison_dagger", FIRST), FIRST)[0];
        ["defend", "iron_oath", "inner_focus"].into_iter().for_each(|card| drop(trial.cast(card, HERO)));
        let (_, block, armour) = reserves(&trial.combat()[HERO]);
        let taken = dealt(&trial.end_turn(), HERO)[0];
        let (strength, poison) = (trial.value(HERO, "strength"), trial.value(FIRST, "poison"));
        let found = [damage, taken, block, armour, strength, poison, trial.combat().energy, trial.piles()[1] as i32];
        assert_eq!(found, std::array::from_fn(|at| plain[at] + i32::from(at == index)), "{stat}");
    }
}

#[test]
fn extending_every_status_leaves_silence_and_permanent_ones_alone() {
    let apply = |status: &str, turns: &str| format!("{{ do = 'apply', to = 'self', status = '{status}'{turns} }}, ");
    let before = apply("feeble", ", turns = 1") + &apply("strength", "") + &apply("silence", ", turns = 1");
    let trial = after(&format!("{before}{{ do = 'extend', turns = 2, to = 'self' }}"));
    let turns = |key: &str| trial.combat()[HERO].statuses.entries(trial.content.id(key)).next().unwrap().turns;
    assert_eq!(["poison", "feeble", "strength", "silence"].map(turns), [Some(3), Some(3), None, Some(1)]);
}

#[test]
fn the_targets_block_is_counted_and_not_the_users() {
    let trial = after("{ do = 'block', amount = 6, to = 'target' }, { do = 'energy', amount = 'target_block' }");
    assert_eq!(trial.combat().energy, 7 + trial.combat()[FIRST].block);
    assert!((6..17).contains(&trial.combat()[FIRST].block));
}
