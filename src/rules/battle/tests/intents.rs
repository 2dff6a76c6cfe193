//! What intents show, and that the enemies then do it.

use super::*;

#[test]
fn statuses_work_on_both_sides_and_the_intent_shows_it() {
    let (feeble, strong) = ("{ key = 'FEEBLE', turns = 1 }", "{ key = 'STRENGTH', value = 2 }");
    let vulnerable = "{ key = 'VULNERABLE', turns = 1 }";
    for (own, theirs, damage) in [("", "", 10), ("", feeble, 7), (vulnerable, "", 15), (vulnerable, strong, 18)] {
        let mut trial = fight("", &format!("statuses = [{own}]"), &[&format!("{PARTNER}, statuses = [{theirs}]")]);
        assert_eq!(signs(&trial), [[attack(damage, 1)]]);
        let outlook = battle(trial.run()).outlook(&trial.content);
        assert_eq!(outlook.of_fighter(HERO).unwrap().loss, Bounds::exactly(damage));
        trial.end_turn();
        assert_eq!(trial.hp(HERO), 70 - damage);
    }
}

#[test]
fn every_kind_of_move_has_its_sign() {
    let piercing = Sign::Attack { damage: Bounds::exactly(3), hits: Bounds::exactly(1), pierces: true };
    let content = crate::content::testing::bench("");
    let (strength, silence) = (content.known.strength, content.known.silence);
    let branch = "{ do = 'if', when = { has = 'poison' }, then = [{ do = 'heal', amount = 1 }], \
                  otherwise = [{ do = 'damage', amount = 2 }] }";
    for (effects, expected) in [
        ("", vec![]),
        ("{ do = 'damage', amount = 3, times = 4 }", vec![attack(3, 4)]),
        ("{ do = 'damage', amount = 3, pierce = true }", vec![piercing]),
        ("{ do = 'lose_health', amount = 3, to = 'target' }", vec![piercing]),
        (
            "{ do = 'damage', amount = 3 }, { do = 'block', amount = 5 }",
            vec![attack(3, 1), Sign::Defend(Bounds::exactly(5))],
        ),
        ("{ do = 'armour', amount = 2 }", vec![Sign::Armour(Bounds::exactly(2))]),
        ("{ do = 'heal', amount = 2 }", vec![Sign::Heal]),
        (
            "{ do = 'apply', status = 'strength', to = 'self' }, { do = 'damage', amount = 3 }",
            vec![Sign::Buff(strength), attack(4, 1)],
        ),
        ("{ do = 'apply', status = 'silence', turns = 1 }", vec![Sign::Debuff(silence)]),
        ("{ do = 'lose_block', to = 'target' }", vec![Sign::Hinder]),
        ("{ do = 'remove', status = 'poison', to = 'self' }", vec![Sign::Prepare]),
        ("{ do = 'create', card = 'thorn' }", vec![Sign::Junk]),
        ("{ do = 'summon', enemy = 'rat' }, { do = 'summon', enemy = 'rat' }", vec![Sign::Summon]),
        (branch, vec![attack(2, 1)]),
    ] {
        assert_eq!(signs(&fight(&enemy("foe", &[effects]), "", &["id = 'foe'"])), [expected], "{effects}");
    }
}

#[test]
fn an_intent_counts_what_earlier_enemies_will_have_done() {
    let effects = "{ do = 'apply', status = 'vulnerable', turns = 1 }, { do = 'apply', status = 'strength', value = 2, to = 'allies' }";
    let mut trial = fight(&enemy("herald", &[effects]), "", &[PARTNER, "id = 'herald'", PARTNER]);
    let intents = battle(trial.run()).intents(&trial.content);
    assert_eq!((intents[0].signs[0], intents[2].signs[0]), (attack(10, 1), attack(18, 1)));
    assert_eq!((intents[2].quotes[0].amount, intents[2].harms[0].amount()), (18, 18));
    assert_eq!(dealt(&trial.end_turn(), HERO), [10, 18]);
}

#[test]
fn an_enemy_that_poison_will_kill_is_doomed_and_its_death_is_counted() {
    let poisoned = "id = 'sparring_partner', hp = 3, statuses = [{ key = 'POISON', value = 3, turns = 1 }]";
    let grief = reflex("GRIEF", "ally_death", "{ do = 'apply', status = 'strength', value = 2 }");
    let mut trial = fight(&grief, "", &[poisoned, "id = 'sparring_partner', statuses = [{ key = 'GRIEF' }]"]);
    let intents = battle(trial.run()).intents(&trial.content);
    assert_eq!((intents[0].doomed, intents[1].doomed), (true, false));
    assert_eq!(signs(&trial), [[attack(10, 1)], [attack(12, 1)]]);
    assert_eq!(dealt(&trial.end_turn(), HERO), [12]);
}

#[test]
fn hits_that_differ_show_as_a_range() {
    let extra = reflex("GLARE", "attacked", "{ do = 'apply', status = 'feeble', turns = 1 }")
        + &enemy("foe", &["{ do = 'damage', amount = 8, times = 3 }"]);
    let mut trial = fight(&extra, "statuses = [{ key = 'GLARE' }]", &["id = 'foe'"]);
    assert_eq!(
        signs(&trial),
        [[Sign::Attack { damage: Bounds { least: 6, most: 8 }, hits: Bounds::exactly(3), pierces: false }]]
    );
    assert_eq!(dealt(&trial.end_turn(), HERO), [8, 6, 6]);
}

#[test]
fn a_roll_within_a_move_or_before_it_shows_as_a_range() {
    let extra = reflex("GLARE", "attacked", "{ do = 'apply', status = 'feeble', turns = 1, to = 'random_enemy' }")
        + &enemy("foe", &["{ do = 'damage', amount = 1 }, { do = 'damage', amount = 8 }"]);
    let range = |least, most| Sign::Attack { damage: Bounds { least, most }, hits: Bounds::exactly(1), pierces: false };
    let trial = fight(&extra, "statuses = [{ key = 'GLARE' }]", &["id = 'foe'", PARTNER]);
    assert_eq!(signs(&trial), [vec![attack(1, 1), range(6, 8)], vec![range(7, 10)]]);
}

#[test]
fn a_lethal_intent_still_shows_all_its_numbers() {
    let foe = enemy("foe", &["{ do = 'damage', amount = 4, times = 2 }, { do = 'damage', amount = 2 }"]);
    let trial = fight(&foe, "hp = 1, statuses = [{ key = 'VULNERABLE' }]", &["id = 'foe'", PARTNER]);
    assert_eq!(signs(&trial), [vec![attack(6, 2), attack(3, 1)], vec![attack(15, 1)]]);
}

#[test]
fn an_intent_does_not_threaten_silence_or_a_summons_that_cannot_happen() {
    let foe = enemy("foe", &["{ do = 'apply', status = 'silence', turns = 1 }, { do = 'summon', enemy = 'rat' }"]);
    let trial = fight(&foe, "statuses = [{ key = 'SILENCE', turns = 1 }]", &["id = 'foe'"; 5]);
    assert_eq!(signs(&trial), [[]; 5]);
}
