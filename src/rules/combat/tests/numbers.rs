//! Damage, what absorbs it, and the numbers that are shown before it is dealt.

use super::*;
use crate::rules::forecast::Bounds;
use crate::rules::journal::Harm;

const FEEBLE: &str = "{ key = 'FEEBLE' },";
const EXPOSED: &str = "id = 'training_dummy', statuses = [{ key = 'VULNERABLE' }]";

fn working(trial: &Trial, card: &str) -> String {
    match &trial.combat().outlook(&trial.content, trial.aim(card, FIRST)).hits[0].harm {
        Harm::Normal { sum, .. } => sum.working(&trial.content, ""),
        other => panic!("{other:?} has no working"),
    }
}

#[test]
fn a_strike_adds_then_multiplies_and_rounds_down_once() {
    for (statuses, target, damage, shown) in [
        ("", DUMMY, 6, "6"),
        (FEEBLE, DUMMY, 4, "6 × 0.75 Feeble = 4, rounded down"),
        ("", EXPOSED, 9, "6 × 1.5 Vulnerable = 9"),
        (FEEBLE, EXPOSED, 6, "6 × 0.75 Feeble × 1.5 Vulnerable = 6, rounded down"),
        ("{ key = 'STRENGTH', value = 2 }", EXPOSED, 12, "(6 + 2 Strength) × 1.5 Vulnerable = 12"),
        ("{ key = 'STRENGTH', value = -9 }", EXPOSED, 0, "(6 − 9 Strength) × 1.5 Vulnerable = 0, never less"),
        // Rounding after each multiplier would give 7.
        (
            "{ key = 'STRENGTH', value = 3 }, { key = 'FEEBLE' }",
            EXPOSED,
            10,
            "(6 + 3 Strength) × 0.75 Feeble × 1.5 Vulnerable = 10, rounded down",
        ),
    ] {
        let mut trial = fight("", &format!("hand = ['strike'], statuses = [{statuses}]"), &[target]);
        assert_eq!(working(&trial, "strike"), shown);
        assert_eq!(trial.text("strike", Some(FIRST)), format!("Deal {damage} damage."));
        trial.cast("strike", FIRST);
        assert_eq!(trial.hp(FIRST), 100 - damage);
    }
}

#[test]
fn a_breakdown_with_statuses_and_items_at_once_adds_up() {
    let lens =
        keepsake("Lens", "modifiers = [{ of = 'damage_dealt', add = 1, percent = 120 }]").replacen("Lens", "lens", 1);
    let player =
        format!("hand = ['strike'], items = ['lens', 'lens'], statuses = [{FEEBLE} {{ key = 'STRENGTH', value = 2 }}]");
    let mut trial = fight(&lens, &player, &[EXPOSED]);
    assert_eq!(
        working(&trial, "strike"),
        "(6 + 2 Strength + 2 Lens) × 0.75 Feeble × 1.2 Lens × 1.2 Lens × 1.5 Vulnerable = 16, rounded down"
    );
    assert_eq!(dealt(&trial.cast("strike", FIRST), FIRST), [16]);
}

#[test]
fn each_hit_is_rounded_on_its_own() {
    let jabs = card("jabs", "enemy", "{ do = 'damage', amount = 3, times = 2 }");
    assert_eq!(dealt(&fight(&jabs, "hand = ['jabs']", &[EXPOSED]).cast("jabs", FIRST), FIRST), [4, 4]);
}

#[test]
fn block_absorbs_first_then_armour_then_health() {
    for (block, armour, after) in [(9, 9, (100, 3, 9)), (4, 9, (100, 0, 7)), (2, 3, (99, 0, 0)), (0, 6, (100, 0, 0))] {
        let mut trial = fight("", "hand = ['strike']", &[&format!("{DUMMY}, block = {block}, armour = {armour}")]);
        trial.cast("strike", FIRST);
        assert_eq!(reserves(&trial.combat()[FIRST]), after);
    }
}

#[test]
fn nothing_modifies_or_absorbs_piercing_damage() {
    let player = format!("hand = ['poison_blade'], statuses = [{FEEBLE} {{ key = 'STRENGTH', value = 9 }}]");
    let mut trial = fight("", &player, &[&format!("{EXPOSED}, block = 5, armour = 5")]);
    assert!(trial.text("poison_blade", Some(FIRST)).starts_with("Deal 10 damage,"));
    trial.cast("poison_blade", FIRST);
    assert_eq!(reserves(&trial.combat()[FIRST]), (90, 5, 5));
}

#[test]
fn one_targets_status_does_not_leak_to_the_next() {
    let mut trial = fight("", "hand = ['sweep']", &[EXPOSED, DUMMY]);
    assert_eq!(trial.text("sweep", None), "Deal 6 damage to all enemies.");
    trial.cast("sweep", SECOND);
    assert_eq!((trial.hp(FIRST), trial.hp(SECOND)), (91, 94));
}

#[test]
fn a_cards_number_follows_the_fight_with_no_target_named() {
    let mut trial = fight("", "energy = 4, hand = ['strike', 'inner_focus', 'expose']", &[DUMMY, DUMMY]);
    trial.cast("inner_focus", HERO);
    assert_eq!(trial.text("strike", None), "Deal 8 damage.");
    trial.cast("expose", FIRST);
    assert_eq!(trial.text("strike", None), "Deal 12 damage.");
    assert_eq!(dealt(&trial.cast("strike", SECOND), SECOND), [12]);
}

#[test]
fn where_targets_differ_only_their_statuses_are_left_out() {
    let rally = card("rally", "enemy", "{ do = 'damage', amount = { each = 2, per = 'enemies' } }");
    let trial = fight(&rally, "hand = ['rally']", &[EXPOSED, DUMMY]);
    assert_eq!(trial.text("rally", None), "Deal 2 damage per enemy (4 now).");
    assert_eq!(trial.text("rally", Some(FIRST)), "Deal 2 damage per enemy (6 now).");
}

#[test]
fn pointing_at_something_that_is_no_target_changes_no_number() {
    let player = "hand = ['strike'], statuses = [{ key = 'VULNERABLE' }]";
    let trial = fight("", player, &[DUMMY]);
    assert_eq!([HERO, Who(99)].map(|who| trial.text("strike", Some(who))), ["Deal 6 damage."; 2]);
}

#[test]
fn a_later_number_counts_what_the_card_has_done_by_then() {
    let effects = "{ do = 'apply', status = 'vulnerable', turns = 1 }, { do = 'damage', amount = 6 }, \
                   { do = 'damage', amount = 2 }, { do = 'block', amount = 'enemies' }";
    let mut trial = fight(&card("rout", "enemy", effects), "hand = ['rout']", &["id = 'rat', hp = 9", DUMMY]);
    assert_eq!(
        trial.text("rout", Some(FIRST)),
        "Apply Vulnerable for 1 turn. Deal 9 damage. Deal 3 damage. Gain 1 Block per enemy (1 now)."
    );
    trial.cast("rout", FIRST);
    assert_eq!(trial.combat()[HERO].block, 1);
}

#[test]
fn a_number_that_hangs_on_a_roll_promises_the_least_and_the_outlook_gives_the_range() {
    let effects = "{ do = 'apply', status = 'vulnerable', to = 'random_enemy' }, { do = 'damage', amount = 6 }";
    let trial = fight(&card("gamble", "enemy", effects), "hand = ['gamble']", &[DUMMY, DUMMY]);
    for target in [FIRST, SECOND] {
        assert!(trial.text("gamble", Some(target)).ends_with("Deal 6 damage."));
        let outlook = trial.combat().outlook(&trial.content, trial.aim("gamble", target));
        assert_eq!(outlook.of_fighter(target).unwrap().loss, Bounds { least: 6, most: 9 });
        assert!(!outlook.certain && outlook.hits.is_empty());
    }
}
