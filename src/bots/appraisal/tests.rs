//! Prices of cards and items that no bot has heard of, compared with each other.

use super::Appraiser;
use crate::bots::habits::Habits;
use crate::content::id::{HeroId, Id};
use crate::content::testing::bench;
use crate::rules::party::Party;

const SHARED: &str = r#"
tag = [{ id = "rare_tag", name = "Rare" }]
counter = [{ id = "notch", name = "Notch", lasts = "run" }]
"#;

/// An average turn of the test hero with one more card, written as `fields`.
fn with_card(fields: &str, tally: i16) -> f32 {
    let content = &bench(&format!(
        "{SHARED}card = [{{ id = 'new', name = 'N', kind = 'attack', rarity = 'common', target = 'enemy', {fields} }}]"
    ));
    let mut party = Party::new(content, HeroId::at(0), Default::default());
    party.deck.push(crate::content::card::Card { tally, ..content.card("new") });
    turn(content, &party)
}

/// The same with one more keepsake.
fn with_item(fields: &str) -> f32 {
    let content = &bench(&format!("{SHARED}item = [{{ id = 'new', name = 'N', kind = 'keepsake', {fields} }}]"));
    let mut party = Party::new(content, HeroId::at(0), Default::default());
    party.items.push(content.find("new").unwrap());
    turn(content, &party)
}

fn turn(content: &crate::content::Content, party: &Party) -> f32 {
    let habits = Habits::of(content, party);
    Appraiser::new(content, &habits, &habits.opponent()).turn(party)
}

fn assert_rising<const N: usize>(worths: [f32; N]) {
    assert!(worths.is_sorted_by(|a, b| a < b), "{worths:?}");
}

const HIT: &str = "{ do = 'damage', amount = 20 }";

#[test]
fn a_card_is_worth_less_for_what_it_needs_and_more_for_being_innate() {
    let marks = ["needs = { intent = 'buff' },", "needs = { intent = 'attack' },", "", "innate = true,"];
    assert_rising(marks.map(|mark| with_card(&format!("{mark} cost = 1, effects = [{HIT}]"), 0)));
}

#[test]
fn a_card_that_has_grown_is_worth_more() {
    let card = "cost = 1, effects = [{ do = 'damage', amount = { base = 5, per = { counter = 'notch' } } }]";
    assert_rising([0, 10].map(|tally| with_card(card, tally)));
}

#[test]
fn a_cards_own_triggers_count_for_good_or_ill() {
    let drawn = |effect: &str| {
        with_card(&format!("cost = 'unplayable', triggers = [{{ on = 'card_drawn', effects = [{effect}] }}]"), 0)
    };
    assert_rising(["{ do = 'energy', amount = -1 }", "{ do = 'swap' }", "{ do = 'block', amount = 5 }"].map(drawn));
}

#[test]
fn an_effect_that_measures_the_last_one_is_worth_more_after_a_greater() {
    let gain = |amount: u8| {
        let [with, without] = [", { do = 'block', amount = 'damage_dealt' }", ""]
            .map(|more| with_card(&format!("cost = 0, effects = [{{ do = 'damage', amount = {amount} }}{more}]"), 0));
        with - without
    };
    assert_rising([0.0, gain(2), gain(8)]);
}

#[test]
fn a_trigger_is_worth_less_for_each_thing_that_holds_it_back() {
    let guards = ["cards = { tag = 'rare_tag' },", "limit = 1,", "every = 3,", "limit = 1, per = 'turn',", ""];
    assert_rising(guards.map(|guard| {
        with_item(&format!("triggers = [{{ on = 'card_played', {guard} effects = [{{ do = 'block', amount = 2 }}] }}]"))
    }));
}

#[test]
fn a_lower_cap_on_harm_is_worth_more() {
    assert_rising(
        [12, 6, 1].map(|cap| with_item(&format!("modifiers = [{{ of = 'damage_taken', at_most = {cap} }}]"))),
    );
}

#[test]
fn a_rule_that_hinders_costs_and_one_that_helps_pays() {
    let rules = ["{ most_cards = 1 }", "'no_rest'", "", "'keep_energy'", "{ play_twice = { kind = 'attack' } }"];
    assert_rising(rules.map(|rule| with_item(&format!("rules = [{rule}]"))));
}

#[test]
fn cards_that_play_and_copy_each_other_have_a_finite_price() {
    let effects = "{ do = 'play', cards = { from = 'draw' } }, { do = 'copy', cards = { from = 'this' } }";
    assert!(with_card(&format!("cost = 0, effects = [{effects}, {{ do = 'create', card = 'new' }}]"), 0).is_finite());
}
