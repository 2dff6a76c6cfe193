//! Plays every entry of the mod in `tests/fixtures/vocabulary`, and content that is generated from the same words.

mod audit;
mod boards;
mod cards;
mod enemies;
mod faults;
mod flame;
mod grammar;
mod journey;
mod measures;
mod moments;
mod numbers;
mod parity;
mod promise;
mod properties;
mod scene;
mod space;
mod stage;
mod units;

use std::collections::BTreeSet;

use crate::content::Content;
use crate::content::id::{Id, Table};
use crate::content::testing::{bench, vocabulary};

fn names<'c, I: Id, T>(content: &'c Content, table: &Table<I, T>) -> Vec<&'c str> {
    table.iter().map(|(id, _)| content.name(id)).collect()
}

fn entries(content: &Content) -> BTreeSet<&str> {
    let lists = [
        names(content, &content.cards),
        names(content, &content.items),
        names(content, &content.statuses),
        names(content, &content.enemies),
        names(content, &content.units),
        names(content, &content.events),
        names(content, &content.terrains),
        names(content, &content.grounds),
    ];
    lists.into_iter().flatten().collect()
}

#[test]
fn every_entry_of_the_mod_is_named_by_a_test() {
    let tests = [
        include_str!("boards.rs"),
        include_str!("cards.rs"),
        include_str!("flame.rs"),
        include_str!("space.rs"),
        include_str!("enemies.rs"),
        include_str!("journey.rs"),
        include_str!("measures.rs"),
        include_str!("moments.rs"),
        include_str!("numbers.rs"),
        include_str!("units.rs"),
    ];
    let quoted = tests.iter().flat_map(|source| source.split('"').skip(1).step_by(2));
    let named = quoted.flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')).collect();
    let (modded, plain) = (vocabulary(""), bench(""));
    let own = &entries(&modded) - &entries(&plain);
    assert!(own.len() >= 80);
    assert_eq!(&own - &named, BTreeSet::new());
}
