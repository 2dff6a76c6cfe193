//! The text of every entry of the game and of the vocabulary mod.

use std::collections::BTreeSet;
use std::{env, fs};

use crate::content::Content;
use crate::content::card::Card;
use crate::content::effect::flatten;
use crate::content::prose::Prose;
use crate::content::testing::{bench, shipped, vocabulary};
use crate::content::text::Quote;

/// A line for each piece of generated text that is not empty.
fn lines(content: &Content) -> Vec<String> {
    let mut lines = Vec::new();
    let mut add = |what: &str, name: &str, text: Prose| {
        lines.extend((!text.to_string().is_empty()).then(|| format!("{what} {name}: {text}")));
    };
    for (id, def) in content.cards.iter() {
        for level in 0..=def.upgrades.len() as u8 {
            let card = Card { level, ..Card::plain(id) };
            add("card", &content.card_id(card), content.card_text(card, None));
            add("refusal", &content.card_id(card), content.needs_text(card));
        }
    }
    content.items.iter().for_each(|(id, _)| add("item", content.name(id), content.item_text(id)));
    content.statuses.iter().for_each(|(id, _)| add("status", content.name(id), content.status_rules(id, None)));
    for (id, def) in content.enemies.iter() {
        add("enemy", content.name(id), content.enemy_text(id));
        for step in def.phases.iter().flat_map(|phase| phase.all_moves()) {
            add("enemy", &format!("{}, {}", content.name(id), step.name.written), content.listed_move_text(step));
        }
    }
    for (id, def) in content.units.iter() {
        add("unit", content.name(id), content.unit_text(id));
        add("weapon", content.name(id), content.on_hit_text(&def.on_hit));
        def.companion.iter().for_each(|def| add("companion", content.name(id), content.passive_text(def.passive())));
        for step in def.phases.iter().flat_map(|phase| phase.all_moves()) {
            add("unit", &format!("{}, {}", content.name(id), step.name.written), content.listed_foe_move_text(step));
        }
    }
    content.terrains.iter().for_each(|(id, _)| add("terrain", content.name(id), content.terrain_text(id)));
    content.difficulties.iter().for_each(|(id, def)| add("difficulty", content.name(id), content.difficulty_text(def)));
    for (id, def) in content.events.iter() {
        for choice in def.stages.iter().flat_map(|stage| &stage.choices) {
            let name = format!("{}, {}", content.name(id), choice.label.written);
            add("price", &name, content.price_text(&choice.cost));
            choice.needs.iter().for_each(|&need| add("need", &name, content.need_noun(need).into()));
            for outcome in &choice.outcomes {
                add("gains", &name, content.gains_text(&outcome.gains));
                outcome.fight.iter().for_each(|fight| add("fight", &name, content.fight_text(fight)));
            }
        }
    }
    lines
}

#[test]
fn each_entry_of_the_vocabulary_mod_says_what_its_expected_line_says() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vocabulary/expected-text.txt");
    let on_the_bench: BTreeSet<String> = lines(&bench("")).into_iter().collect();
    let found: Vec<String> = lines(&vocabulary("")).into_iter().filter(|line| !on_the_bench.contains(line)).collect();
    if env::var_os("WICKWARD_REWORD").is_some() {
        fs::write(path, found.join("\n") + "\n").unwrap();
    }
    let expected = fs::read_to_string(path).unwrap();
    for (found, expected) in found.iter().zip(expected.lines()) {
        assert_eq!(found, expected, "if the new words are right, run this test with WICKWARD_REWORD=1");
    }
    assert_eq!(found.len(), expected.lines().count());
}

#[test]
fn no_text_has_an_unfilled_slot_or_a_stray_space() {
    for content in [shipped(), vocabulary("")] {
        let live = content.cards.iter().map(|(id, def)| {
            let quotes = vec![Quote { amount: 7, times: 3 }; flatten(&def.plain.effects).len()];
            content.card_text(Card::plain(id), Some(&quotes)).to_string()
        });
        for line in lines(&content).into_iter().chain(live) {
            let is_unfilled = line.contains(|letter| matches!(letter, '{' | '}' | '\u{f0000}'..));
            assert!(!is_unfilled && !["  ", " ,", " .", ",,", ",."].iter().any(|stray| line.contains(stray)), "{line}");
        }
    }
}

#[test]
fn a_card_that_has_grown_says_by_how_much() {
    let content = vocabulary("");
    assert!(content.card_text(content.card("notched_snuffer#3"), None).to_string().ends_with("Exhaust. Notch: 3."));
}
