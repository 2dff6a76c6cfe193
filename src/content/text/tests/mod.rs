//! What generated text has to keep to.

mod entries;
mod messages;

use crate::content::testing::{bench, shipped};

#[test]
fn the_eight_fixed_cards_keep_their_costs_and_words() {
    use crate::content::card::Cost;
    for content in [&shipped(), &bench("")] {
        for (id, cost, text) in [
            ("strike", 1, "Deal 6 damage."),
            ("defend", 1, "Gain 5 Block."),
            ("bandage", 1, "Heal 6. Exhaust."),
            ("expose", 1, "Apply Vulnerable to all enemies for 2 turns."),
            ("inner_focus", 2, "Gain 2 Strength."),
            ("poison_dagger", 1, "Deal 4 damage. Apply 3 Poison for 3 turns."),
            ("poison_blade", 2, "Deal 10 damage, ignoring Block and Armour. Apply 4 Poison for 2 turns."),
            ("iron_oath", 1, "Gain 4 Armour."),
        ] {
            assert_eq!(content.card_text(content.card(id), None).to_string(), text);
            assert_eq!(content.face(content.card(id)).cost, Cost::Energy(cost));
        }
    }
}

#[test]
fn the_status_table_opens_with_its_nine_fixed_rows() {
    let content = shipped();
    let rows: Vec<String> = (content.statuses.iter().take(9))
        .map(|(id, row)| format!("{}|{}|{}", content.name(id), row.title, content.status_text(id, None)))
        .collect();
    assert_eq!(
        rows,
        [
            "POISON|Poison|Deals 1 damage per stack at enemy turn start. Ignores Block and Armour.",
            "VULNERABLE|Vulnerable|Receives 50% more normal attack damage.",
            "FEEBLE|Feeble|Deals 25% less normal attack damage.",
            "STRENGTH|Strength|+1 normal attack damage per point this combat.",
            "SILENCE|Silence|Cannot play cards.",
            "DAMAGE_ON_CARD_PLAY|Cursed Cards|Takes N damage each time a card is played.",
            "TAUNT|Taunt|Single-target cards must target the taunting enemy.",
            "BLOCK|Block|Absorbs normal damage. Resets at your next turn's start.",
            "ARMOUR|Armour|Absorbs normal damage after Block. Persists across turns.",
        ]
    );
    assert_eq!(content.find("taunt:12"), Some(content.known.taunt));
}

#[test]
fn more_hits_and_more_damage_are_told_apart() {
    let card = |id: &str, damage: &str| {
        format!(
            "[[card]]\nid = '{id}'\nname = 'C'\nkind = 'attack'\nrarity = 'rare'\ncost = 1\ntarget = 'enemy'\neffects = [{{ do = 'damage', {damage} }}]\n"
        )
    };
    let growing = "{ base = 1, per = 'companions' }";
    let content = bench(
        &(card("hits", &format!("amount = 7, times = {growing}"))
            + &card("harm", &format!("amount = {growing}, times = 2"))),
    );
    assert_eq!(
        ["hits", "harm"].map(|id| content.card_text(content.card(id), None).to_string()),
        ["Deal 7 damage, and again per companion.", "Deal 1 damage twice, +1 damage per companion."]
    );
}

#[test]
fn scaling_conditions_and_triggers_are_put_into_words() {
    let content = bench("");
    for (id, text) in [
        ("flurry", "Deal 3 damage to a random enemy X times."),
        ("ram", "Deal 2 damage, +1 per Armour."),
        ("finisher", "Deal 5 damage. If this kills, gain 2 energy."),
        ("sift", "Draw 2 cards. Discard 2 cards. Gain 1 Block."),
        ("thorns", "When you are attacked, deal 2 damage to the attacker, ignoring Block and Armour."),
        ("thorn", "Unplayable. If this is in your hand as your turn ends, lose 2 health. Fleeting."),
    ] {
        assert_eq!(content.card_text(content.card(id), None).to_string(), text);
    }
    let brand = content.item_text(content.id("brand_of_the_damned"));
    assert_eq!(brand.to_string(), "Every Strength gain is 1 less.");
}

#[test]
fn a_trigger_that_counts_cards_is_one_occasion_and_an_unknown_value_is_n() {
    let status = |key: &str, on: &str, when: &str| {
        format!(
            "[[status]]\nkey = '{key}'\ntitle = '{key}'\ncount = 'points'\nmodifiers = [{{ of = 'block_gained', add = 2 }}]\n\
             triggers = [{{ on = '{on}', effects = [{{ do = 'if', when.{when}, then = [{{ do = 'draw', amount = 'value' }}] }}] }}]\n"
        )
    };
    let content = bench(
        &(status("FIRST", "skill_played", "at_most = { count = 0, of = 'cards_played' }")
            + &status("LATE", "card_played", "at_least = { count = 3, of = 'cards_played' }")),
    );
    assert_eq!(
        content.status_text(content.id("FIRST"), None),
        "Every Block gain is 2N more. If your turn's first card is a skill, draw N cards."
    );
    assert_eq!(
        content.status_text(content.id("LATE"), Some(2)),
        "Every Block gain is 4 more. After each card beyond your turn's first 3, draw 2 cards."
    );
}
