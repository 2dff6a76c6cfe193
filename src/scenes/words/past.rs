//! A past run in words. It may be from someone else's file, and whatever the game no longer has goes by its id.

use crate::content::Content;
use crate::content::card::Card;
use crate::content::deed::{DeedDef, key_of};
use crate::content::id::{BoardId, EnemyId, EventId, GiftId, HeroId, ItemId, StatusId, UnitId};
use crate::content::item::ItemKind;
use crate::content::prose::{Prose, Tone, capitalised};
use crate::content::text::message::say;
use crate::rules::encounter::Good;
use crate::rules::record::{Merit, Outing, PastRun, Pick, ScoreLine, Stop, Thing};
use crate::rules::run::Ending;
use crate::scenes::parts::{boards, legend};

const MOST_LETTERS: usize = 90;

/// Stored text as one short line, with nothing in it that could steer a terminal or turn the words round.
pub fn plain(text: &str) -> String {
    let is_steering =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().take(MOST_LETTERS).map(|letter| if is_steering(letter) { ' ' } else { letter }).collect()
}

fn or_id(name: Option<&String>, id: &str) -> String {
    name.cloned().unwrap_or_else(|| plain(id))
}

pub fn hero(content: &Content, id: &str) -> String {
    or_id(content.find::<HeroId>(id).map(|hero| &content.heroes[hero].name), id)
}

pub fn card(content: &Content, id: &str) -> String {
    content.names.scope(|| Card::parse(id)).map_or_else(|_| plain(id), |card| content.card_name(card))
}

pub fn item(content: &Content, id: &str) -> String {
    or_id(content.find::<ItemId>(id).map(|item| &content.items[item].name), id)
}

fn unit(content: &Content, id: &str) -> String {
    or_id(content.find::<UnitId>(id).map(|unit| &content.units[unit].name), id)
}

/// "Strike × 4, Defend": each name once, with its count.
pub fn tally(names: impl Iterator<Item = String>) -> String {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for name in names {
        match counts.binary_search_by(|(known, _)| known.cmp(&name)) {
            Ok(at) => counts[at].1 += 1,
            Err(at) => counts.insert(at, (name, 1)),
        }
    }
    let once = counts.into_iter().map(|(name, count)| if count > 1 { format!("{name} × {count}") } else { name });
    once.collect::<Vec<_>>().join(", ")
}

/// How it ended.
pub fn fate(content: &Content, run: &PastRun) -> (String, Tone) {
    match (run.ending, &run.cause) {
        (Ending::Victory, _) => (content.words("word-victory").to_owned(), Tone::Gain),
        (Ending::Defeat, Some(cause)) => (say!(content, "history-killed", cause = plain(cause)), Tone::Loss),
        (Ending::Defeat, None) => (content.words("word-defeat").to_owned(), Tone::Loss),
        _ => (content.words("word-abandoned").to_owned(), Tone::Quiet),
    }
}

pub fn twists(content: &Content, run: &PastRun) -> Option<String> {
    let names: Vec<&str> = run.items_of(content, ItemKind::Twist).iter().map(|&it| &*content.items[it].name).collect();
    (!names.is_empty()).then(|| names.join(" + "))
}

/// What a player copies to tell others of a run.
pub fn shared_line(content: &Content, run: &PastRun) -> String {
    let parts = [
        Some(match run.outing() {
            Some(Outing::Daily(day)) => say!(content, "share-daily", date = day),
            _ => content.words("menu-wickward").to_owned(),
        }),
        Some(say!(content, "history-seed", seed = run.seed)),
        Some(hero(content, &run.hero)),
        Some(say!(content, "history-difficulty", level = run.difficulty.0)),
        twists(content, run),
        run.score().map(|score| say!(content, "history-score", score = score)),
        Some(say!(content, "share-reached", ending = key_of(run.ending), act = run.act, floor = run.floor)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What was met on a floor.
pub fn encounter(content: &Content, stop: &Stop) -> String {
    let enemy = |id: &String| or_id(content.find::<EnemyId>(id).map(|enemy| &content.enemies[enemy].name), id);
    let parts = [
        stop.event.as_ref().map(|id| or_id(content.find::<EventId>(id).map(|event| &content.events[event].title), id)),
        stop.board.as_ref().map(|id| content.find::<BoardId>(id).map_or(plain(id), |it| boards::name(content, it))),
        (!stop.enemies.is_empty()).then(|| tally(stop.enemies.iter().map(enemy))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    match stop.node {
        _ if !parts.is_empty() => parts.join(": "),
        Some(kind) => capitalised(&legend::word(content, kind)),
        None => content.words("record-on-the-road").to_owned(),
    }
}

/// How a floor was left.
pub fn result(content: &Content, stop: &Stop) -> String {
    let figures = say!(content, "record-left-with", hp = stop.hp, most = stop.max_hp, flame = stop.flame);
    if stop.turns == 0 { figures } else { format!("{} · {figures}", say!(content, "count-turns", count = stop.turns)) }
}

pub fn thing(content: &Content, thing: &Thing) -> String {
    match thing {
        Thing::Card(id) => card(content, id),
        Thing::Item(id) => item(content, id),
        Thing::Unit(id) => unit(content, id),
        Thing::Perk(id) => or_id(content.find::<StatusId>(id).map(|perk| &content.statuses[perk].title), id),
        Thing::Gift(id) => {
            content.find::<GiftId>(id).map_or_else(|| plain(id), |gift| content.gifts[gift].choice.label.shown().into())
        }
        Thing::Choice(label) => plain(content.choice_label(label)),
        Thing::Alter(purpose, id) => say!(content, "pick-alter", purpose = key_of(purpose), card = card(content, id)),
        Thing::Dismiss(id) => say!(content, "pick-dismiss", unit = unit(content, id)),
        Thing::Part(id) => say!(content, "pick-part", item = item(content, id)),
        Thing::Heal => content.words("pick-heal").to_owned(),
        Thing::Tend => content.words("pick-tend").to_owned(),
        Thing::Oil => content.words("pick-oil").to_owned(),
        Thing::Burn => content.words("pick-burn").to_owned(),
    }
}

/// What the game has under that id, for a tooltip.
pub fn good(content: &Content, thing: &Thing) -> Option<Good> {
    match thing {
        Thing::Card(id) | Thing::Alter(_, id) => content.names.scope(|| Card::parse(id)).ok().map(Good::Card),
        Thing::Item(id) | Thing::Part(id) => content.find(id).map(Good::Item),
        Thing::Unit(id) | Thing::Dismiss(id) => content.find(id).map(Good::Companion),
        _ => None,
    }
}

pub fn pick(content: &Content, Pick { taken, passed }: &Pick) -> Prose {
    let mut words = Prose::toned(taken.as_ref().map_or(String::new(), |it| thing(content, it)), Tone::Keyword);
    if !passed.is_empty() {
        let list = passed.iter().map(|it| thing(content, it)).collect::<Vec<_>>().join(", ");
        words.say(if taken.is_some() { " " } else { "" });
        words.mark(&say!(content, "pick-passed", took = taken.is_some(), list = list), Tone::Quiet);
    }
    words
}

/// What a line of the score is for, and its sum.
pub fn score_line(content: &Content, line: ScoreLine) -> (String, String) {
    let ScoreLine { merit, count, each } = line;
    let merit = if let Merit::Feat(feat) = merit { key_of(feat) } else { key_of(merit) };
    (say!(content, "score-for", merit = merit), say!(content, "score-sum", merit = merit, count = count, each = each))
}

/// What a deed asks for.
pub fn deed(content: &Content, deed: &DeedDef) -> String {
    let parts = [
        Some(say!(content, "deed-feat", feat = key_of(deed.count), count = deed.reach)),
        Some(say!(content, "deed-within", stretch = key_of(deed.within))),
        deed.hero.map(|hero| say!(content, "deed-hero", hero = content.heroes[hero].name)),
        deed.difficulty.map(|least| say!(content, "deed-difficulty", level = least.0)),
    ];
    let goal = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    match deed.until {
        Some(end) => say!(content, "deed-until", goal = goal, feat = key_of(end)),
        None => say!(content, "deed-goal", goal = goal),
    }
}
