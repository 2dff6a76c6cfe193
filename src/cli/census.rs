//! `wickward check --census`: how varied the content is, as a Markdown table.

use std::collections::BTreeSet;

use super::say;
use crate::content::Content;
use crate::content::id::CardId;
use crate::content::item::{ItemDef, ItemKind};
use crate::rules::chance::{Chance, Streams};
use crate::rules::route::Route;

/// The seeds whose maps are counted, for each act.
const MAPS: u64 = 1000;

fn row(what: &str, count: impl std::fmt::Display) {
    say(format_args!("| {what} | {count} |"));
}

fn share(what: &str, all: impl Iterator<Item = bool>) {
    let (part, whole) = all.fold((0, 0), |(part, whole), holds| (part + usize::from(holds), whole + 1));
    row(what, format_args!("{part} of {whole}"));
}

pub fn print(content: &Content) {
    say("| What | Count |\n|---|---|");
    cards(content);
    keepsakes(content);
    routes(content);
    share(
        "Events that fight, transform, take a chosen price, show or hide a choice, or mark the run",
        content.events.iter().map(|(_, event)| event.is_involved()),
    );
    row("Stories that run across acts", content.events.select(|_, event| content.begins_a_story(event)).len());
    let companions = content.units.select(|_, unit| unit.companion.is_some());
    share(
        "Companions with a line for the camp and an event",
        companions.into_iter().map(|unit| content.has_a_part(unit)),
    );
}

fn cards(content: &Content) {
    for (hero, def) in content.heroes.iter() {
        let own = content.cards.iter().filter(|(_, card)| card.hero == Some(hero));
        let what = format!("{}: cards that use space, light, Flame or the company", def.name);
        share(&what, own.map(|(_, card)| content.uses_the_world(card)));
    }
    let named = |cards: &Vec<CardId>| cards.iter().map(|&card| content.name(card)).collect::<Vec<_>>().join(" = ");
    let alike: Vec<String> = content.lookalikes().iter().map(named).collect();
    row("Cards that differ only in numbers", if alike.is_empty() { "None".into() } else { alike.join(", ") });
}

fn keepsakes(content: &Content) {
    let all = || content.items.iter().map(|(_, item)| item).filter(|item| item.kind == ItemKind::Keepsake);
    share("Keepsakes that are a plain bonus", all().map(ItemDef::is_a_plain_bonus));
    share("Boss keepsakes that switch a rule", all().filter(|item| item.boss).map(|item| !item.rules.is_empty()));
}

fn routes(content: &Content) {
    let heights: BTreeSet<u8> = content.acts.iter().map(|(_, act)| act.floors).collect();
    for floors in heights {
        let map = |seed| Route::generate(floors, &mut Chance::rolling(&mut Streams::new(seed))).prospects();
        let maps: Vec<_> = (0..MAPS).map(map).collect();
        let what = format!("Maps of {floors} floors with a path that meets three elites and a path that meets none");
        share(&what, maps.iter().map(|map| map.most_elites >= 3 && map.fewest_elites == 0));
        let shares = || maps.iter().map(|map| 100.0 * map.choices / f64::from(floors + 1));
        let (mean, least) = (shares().sum::<f64>() / MAPS as f64, shares().fold(100.0, f64::min));
        let what = "Steps of a walk at random that choose between kinds of node";
        row(what, format_args!("{mean:.0}%, and {least:.0}% on the poorest map"));
    }
}
