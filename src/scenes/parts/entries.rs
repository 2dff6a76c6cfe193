//! Describes goods and changes for lists, plaques and tooltips.

use crate::content::Content;
use crate::content::art::Shelf;
use crate::content::card::Cost;
use crate::content::difficulty::Level;
use crate::content::id::UnitId;
use crate::content::item::ItemKind;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::text::message::say;
use crate::content::unit::Stats;
use crate::rules::encounter::{Change, Good};
use crate::rules::party::Companion;
use crate::ui::widgets::{Entry, Section};

fn whole_run(content: &Content) -> String {
    content.words("entry-rest-run").to_owned()
}

pub fn usual_rules(content: &Content) -> &str {
    content.words("entry-usual-rules")
}

/// Something with only an icon and a sentence.
pub fn plain(content: &Content, name: &str, icon: &str, description: impl Into<Prose>) -> Entry {
    Entry {
        name: name.to_owned(),
        kind: String::new(),
        description: description.into(),
        picture: content.art.find(Shelf::Icons, icon),
        quantity: None,
        duration: None,
        notes: Vec::new(),
    }
}

pub fn of_good(content: &Content, good: Good) -> Entry {
    let (name, kind, description, picture, duration, notes) = match good {
        Good::Card(card) => {
            let picture = content.picture_of(card.id);
            let text = content.card_text(card, None);
            let notes = Section::cards_named(content, &text);
            (content.card_name(card), content.words("word-card").to_owned(), text, picture, whole_run(content), notes)
        }
        Good::Item(id) => {
            let item = &content.items[id];
            let duration =
                if item.kind == ItemKind::Draught { content.words("entry-use").to_owned() } else { whole_run(content) };
            let picture = content.picture_of(id);
            let text = content.item_text(id);
            let notes = Section::cards_named(content, &text);
            (item.name.clone(), say!(content, "item-kind", kind = item.kind.word()), text, picture, duration, notes)
        }
        Good::Companion(id) => {
            let (unit, notes) = (&content.units[id], companion_notes(content, Companion::new(id)));
            let picture = content.picture_of(id);
            (
                unit.name.clone(),
                content.words("entry-companion").to_owned(),
                content.about_text(&unit.about),
                picture,
                whole_run(content),
                notes,
            )
        }
    };
    Entry { name, kind, description, picture, quantity: None, duration: Some(duration), notes }
}

/// With the notes for its rank.
pub fn of_companion(content: &Content, friend: Companion) -> Entry {
    Entry { notes: companion_notes(content, friend), ..of_good(content, Good::Companion(friend.unit)) }
}

/// With the passive and the card in its description, since they decide whom to take.
pub fn of_recruit(content: &Content, unit: UnitId, rank: u8) -> Entry {
    let mut entry = of_companion(content, Companion { rank, ..Companion::new(unit) });
    if let Some(def) = &content.units[unit].companion {
        entry.description.gap("\n").append(&content.passive_text(def.passive()));
        entry
            .description
            .gap("\n")
            .mark(content.words("entry-card"), Tone::Quiet)
            .say(" ")
            .mark(&content.cards[def.card].name, Tone::Keyword);
        if rank > 0 {
            entry.description.mark(" · ", Tone::Quiet).mark(&say!(content, "entry-rank", rank = rank), Tone::Quiet);
        }
    }
    entry
}

/// Every rule in force at a difficulty.
pub fn difficulty_section(content: &Content, level: Level) -> Section {
    let mut rules = Prose::default();
    for text in content.rules_at(level).map(|rule| content.difficulty_text(rule)).filter(|text| !text.0.is_empty()) {
        rules.gap("\n").append(&text);
    }
    Section::new(
        say!(content, "history-difficulty", level = level.0),
        if rules.0.is_empty() { usual_rules(content).into() } else { rules },
    )
}

pub fn stats_line(content: &Content, stats: Stats) -> String {
    let Stats { atk, def, hit, eva, spd, movement, range } = stats;
    let range = ranged(range.near.into(), range.far.into());
    say!(
        content,
        "entry-atk-def",
        atk = atk,
        def = def,
        spd = spd,
        hit = hit,
        eva = eva,
        movement = movement,
        range = range
    )
}

/// What a unit's weapon does besides damage, if anything.
pub fn on_hit(content: &Content, unit: UnitId) -> Option<Prose> {
    let effects = &content.units[unit].on_hit;
    let mut text = Prose::from(content.words("entry-hit"));
    text.say(" ").append(&content.on_hit_text(effects));
    (!effects.is_empty()).then_some(text)
}

/// What a companion brings: on the field, to card battles, and to the deck.
fn companion_notes(content: &Content, friend: Companion) -> Vec<Section> {
    let (health, stats) = friend.grown(content);
    // The hero's health is the run's.
    let health =
        content.units[friend.unit].companion.as_ref().map(|_| say!(content, "new-run-health", health = health) + "\n");
    let mut field = Prose::from(health.unwrap_or_default() + &stats_line(content, stats));
    for perk in friend.perks.into_iter().flatten() {
        field.say("\n").mark(&content.statuses[perk].title, Tone::Keyword).say(": ").append(&content.perk_text(perk));
    }
    if let Some(on_hit) = on_hit(content, friend.unit) {
        field.say("\n").append(&on_hit);
    }
    let rules = content.unit_text(friend.unit);
    if !rules.0.is_empty() {
        field.say("\n").append(&rules);
    }
    let passive = content.units[friend.unit].companion.as_ref().map(|def| content.passive_text(def.passive()));
    let passive =
        passive.filter(|text| !text.0.is_empty()).map(|text| Section::new(content.words("entry-every-fight"), text));
    let card = friend.card(content).map(|card| Section::card(content, card));
    [Some(Section::new(content.words("entry-skirmishes"), field)), passive, card].into_iter().flatten().collect()
}

pub fn signed(amount: i32) -> (String, Tone) {
    if amount < 0 { (format!("−{}", -amount), Tone::Loss) } else { (format!("+{amount}"), Tone::Gain) }
}

pub fn of_change(content: &Content, change: Change) -> Entry {
    let count = |name: &str, icon: &str, before: i32, after: i32| Entry {
        quantity: Some(signed(after - before)),
        ..plain(content, name, icon, say!(content, "entry-from", before = before, after = after))
    };
    let news = |unit: UnitId, word: String, tone: Tone, text: String, duration| Entry {
        description: text.into(),
        quantity: Some((word, tone)),
        duration,
        ..of_good(content, Good::Companion(unit))
    };
    match change {
        Change::Health { before, after } => count(content.words("word-health"), "heart", before, after),
        Change::MaxHealth { before, after } => Entry {
            duration: Some(whole_run(content)),
            ..count(content.words("entry-maximum-health"), "max_health", before, after)
        },
        Change::Gold { before, after } => count(content.words("word-gold"), "gold", before, after),
        Change::Flame { before, after } => count(content.words("word-flame"), "flame", before, after),
        Change::Gained(good) => {
            let tone = if is_curse(content, good) { Tone::Loss } else { Tone::Gain };
            Entry { quantity: Some(("+1".into(), tone)), ..of_good(content, good) }
        }
        Change::Lost(good) => {
            let tone = if is_curse(content, good) { Tone::Gain } else { Tone::Loss };
            Entry { quantity: Some(("−1".into(), tone)), duration: None, ..of_good(content, good) }
        }
        Change::Upgraded(card) => {
            let mut entry = of_good(content, Good::Card(card));
            if let (true, Cost::Energy(energy)) = (content.is_repriced(card), content.face(card).cost) {
                entry.description.gap(" ").mark(&say!(content, "entry-now-costs", energy = energy), Tone::Gain);
            }
            Entry { quantity: Some((content.words("entry-upgraded").into(), Tone::Gain)), ..entry }
        }
        Change::Marked(mark) => Entry {
            quantity: Some((content.words("entry-remembered").into(), Tone::Plain)),
            duration: Some(whole_run(content)),
            ..plain(content, &content.marks[mark].name, "counter", content.words("entry-later-encounter"))
        },
        Change::Wounded(unit) => {
            let text = content.words("entry-absent-card").into();
            news(
                unit,
                content.words("entry-wounded").into(),
                Tone::Loss,
                text,
                Some(content.words("entry-until-tended").to_owned()),
            )
        }
        Change::Tended(unit) => news(
            unit,
            content.words("entry-tended").into(),
            Tone::Gain,
            content.words("entry-back-company").into(),
            None,
        ),
        Change::Promoted { unit, rank } => Entry {
            notes: companion_notes(content, Companion { rank, ..Companion::new(unit) }),
            ..news(
                unit,
                say!(content, "entry-rank", rank = rank),
                Tone::Gain,
                promotion(content, rank),
                Some(whole_run(content)),
            )
        },
    }
}

fn promotion(content: &Content, rank: u8) -> String {
    match content.tuning.perk_ranks.contains(&rank) {
        true => content.words("entry-stronger-hard-fight").to_owned(),
        false => content.words("entry-stronger-hard").to_owned(),
    }
}

fn is_curse(content: &Content, good: Good) -> bool {
    matches!(good, Good::Item(item) if content.items[item].kind == ItemKind::Curse)
}

/// Such as "−8 Health · +50 Gold".
pub fn summary(content: &Content, changes: &[Change]) -> Prose {
    let mut text = Prose::default();
    for &change in changes {
        let Entry { name, quantity, .. } = of_change(content, change);
        let (quantity, tone) = quantity.unwrap_or((String::new(), Tone::Plain));
        let words = match change {
            Change::Health { .. } | Change::MaxHealth { .. } | Change::Gold { .. } => {
                format!("{quantity} {}", name.to_lowercase())
            }
            Change::Flame { .. } => format!("{quantity} {name}"),
            Change::Gained(Good::Companion(_)) => say!(content, "entry-joins", name = name),
            Change::Lost(Good::Companion(_)) => say!(content, "entry-leaves", name = name),
            Change::Gained(_) | Change::Lost(_) => format!("{quantity} {name}"),
            _ => format!("{name}: {}", quantity.to_lowercase()),
        };
        text.gap(" · ").mark(&words, tone);
    }
    text
}
