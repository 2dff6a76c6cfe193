//! What has to hold of any play, on the vocabulary mod and on generated content.
//!
//! Nothing panics, a run that is not over has a legal command, none is refused, and [`Audit`]'s checks pass.

use std::cell::Cell;
use std::mem::discriminant;
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::audit::Audit;
use super::grammar::written;
use super::names;
use super::promise::Promise;
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::item::ItemKind;
use crate::content::testing::{bench_folder, folder, vocabulary, vocabulary_folder};
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Run};
use crate::rules::testing::{Trial, count};

/// More than any one command can ask for.
const MOST_ANSWERS: usize = 5_000;

/// The commands of one case, as picks among those that are legal.
fn choices(length: usize) -> impl Strategy<Value = Vec<u16>> {
    vec(any::<u16>(), 1..=length)
}

/// Checks `cases` values, of which `play` returns in how many states it checked forecasts. Returns them all told.
#[track_caller]
fn holds<S: Strategy>(cases: u64, strategy: S, play: impl Fn(S::Value) -> u64) -> u64 {
    let config = Config {
        cases: cases as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    };
    let kept = Cell::new(0);
    let result = TestRunner::new(config).run(&strategy, |value| {
        kept.set(kept.get() + play(value));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{}", failure.to_string().replace("\\n", "\n")));
    println!("forecasts were kept in {} states of {cases} cases", kept.get());
    kept.get()
}

/// Picks a sort of command first, or the many cells to walk to would crowd out the rest.
fn pick(legal: &[Command], choice: u16) -> Command {
    let sort = |command: &Command| match command {
        Command::Order(order) => (discriminant(command), Some(discriminant(order))),
        _ => (discriminant(command), None),
    };
    let weight = |command: &Command| match command {
        Command::Play(_) => 8,
        Command::ThrowAway(_) => 0,
        Command::EndTurn | Command::Leave(_) => 2,
        _ => 3,
    };
    let mut firsts: Vec<&Command> = Vec::new();
    for command in legal {
        if firsts.iter().all(|first| sort(first) != sort(command)) {
            firsts.extend(std::iter::repeat_n(command, weight(command)));
        }
    }
    let [high, low] = choice.to_be_bytes().map(usize::from);
    let alike: Vec<&Command> = legal.iter().filter(|one| sort(one) == sort(firsts[high % firsts.len()])).collect();
    *alike[low % alike.len()]
}

/// Tries a legal command on a copy of the run, and says whether it had a forecast, which it then kept.
fn try_out(content: &Content, run: &Run, mut command: Command, choice: u16) -> bool {
    let (mut promise, mut run) = (Promise::of(content, run, command), run.clone());
    for answer in usize::from(choice)..usize::from(choice) + MOST_ANSWERS {
        let applied = run.apply(content, command, Detail::Events);
        let events = applied.unwrap_or_else(|refusal| panic!("{command:?} is legal, yet {refusal:?}")).journal.events;
        let Some(promise) = &mut promise else { return false };
        if promise.is_kept_by(run.combat().unwrap(), &events) {
            return true;
        }
        command = Command::Pick(answer % run.prompt(content).unwrap().options());
    }
    panic!("the questions never end");
}

/// Returns in how many states a forecast was checked.
fn play(content: Content, scenario: &str, choices: &[u16]) -> u64 {
    let mut audit = Audit::new(Trial::on(content, &format!("seed = {}\n{scenario}", choices[0])));
    let mut states = 0;
    for &choice in choices {
        let (content, run) = (&audit.trial.content, audit.trial.run());
        let legal = run.legal(content);
        assert_eq!(legal.is_empty(), run.ending().is_some(), "a run has a legal command until it is over");
        if legal.is_empty() {
            break;
        }
        let mut any_kept = false;
        for &command in &legal {
            let is_kept = try_out(content, run, command, choice);
            // A forecast has given up on runaway content. So would the rest of this case's, each at the walk's full cost.
            if !is_kept && matches!(command, Command::Play(_) | Command::EndTurn) {
                return states;
            }
            any_kept |= is_kept;
        }
        states += u64::from(any_kept);
        audit.apply(pick(&legal, choice)).unwrap();
    }
    states
}

const BATTLES: Range<u8> = 0..2;
const SKIRMISHES: Range<u8> = 2..4;
const ANY_SCENE: Range<u8> = 0..5;

/// A scenario in which the party, its enemies and the board are drawn from all of `content`.
fn scenarios(content: &Content, kinds: Range<u8>) -> impl Strategy<Value = String> + use<> {
    let some = |ids: Vec<&str>, most| vec(select(ids.into_iter().map(String::from).collect::<Vec<_>>()), most);
    let items = |draught| {
        let ids = content.items.select(|_, item| (item.kind == ItemKind::Draught) == draught);
        ids.into_iter().map(|id| content.name(id)).collect()
    };
    let friends =
        content.units.select(|_, unit| unit.companion.is_some()).into_iter().map(|id| content.name(id).to_owned());
    let party = (
        some(names(content, &content.cards), 8..=14),
        some(items(false), 0..=5),
        some(items(true), 0..=2),
        proptest::sample::subsequence(friends.collect::<Vec<_>>(), 0..=3),
    );
    let boards = content.boards.select(|_, board| !board.retired).into_iter().map(|id| content.name(id)).collect();
    let setting = (kinds, some(boards, 1..=1), 0..=12, 0..=4);
    (setting, some(names(content, &content.enemies), 1..=4), party).prop_map(|((kind, board, flame, rank), enemies, party)| {
        let (deck, kept, draughts, friends) = party;
        let enemies: Vec<String> = enemies.iter().map(|id| format!("{{ id = '{id}' }}")).collect();
        let head = match kind {
            0 | 1 => format!("scene = 'battle'\nenemies = [{}]", enemies.join(", ")),
            2 | 3 => format!("scene = 'skirmish'\nmap = '{}'", board[0]),
            _ => "scene = 'map'".into(),
        };
        let items = [kept, draughts].concat();
        format!("{head}\n[player]\nhp = 150\nflame = {flame}\nrank = {rank}\ndeck = {deck:?}\nitems = {items:?}\ncompanions = {friends:?}")
    })
}

#[test]
fn any_play_of_the_vocabulary_mod_keeps_its_forecasts_and_survives_saving() {
    let strategy = (scenarios(&vocabulary(""), ANY_SCENE), choices(120));
    let kept = holds(count(14, 600), strategy, |(scenario, choices)| play(vocabulary(""), &scenario, &choices));
    assert!(kept >= count(200, 10_000));
}

#[test]
fn so_does_any_play_of_it_on_the_games_own_content() {
    let load = || Content::load(&[Folder::built_in(), vocabulary_folder()]).unwrap();
    for (kinds, least) in [
        (BATTLES, count(30, 10_000)),
        (SKIRMISHES, count(30, 10_000)),
        (ANY_SCENE.end - 1..ANY_SCENE.end, count(10, 3_000)),
    ] {
        let strategy = (scenarios(&load(), kinds), choices(300));
        let kept = holds(count(3, 500), strategy, |(scenario, choices)| play(load(), &scenario, &choices));
        assert!(kept >= least);
    }
}

#[test]
fn generated_content_mostly_loads_and_any_play_of_it_keeps_its_forecasts_and_survives_saving() {
    let (cases, loaded) = (count(12, 700), Cell::new(0));
    let kept = holds(
        cases,
        (written("content"), written("scenario"), choices(count(30, 80) as usize)),
        |(text, scenario, choices)| match Content::load(&[
            bench_folder(),
            vocabulary_folder(),
            folder("generated", &[("data/mod.toml", &text)]),
        ]) {
            Ok(content) => {
                loaded.set(loaded.get() + 1);
                play(content, &scenario, &choices)
            }
            Err(mistakes) => {
                let is_meant = ["stalling", "feed each other"].iter().any(|cause| mistakes.0[0].cause.contains(cause));
                assert!(is_meant, "{mistakes}");
                0
            }
        },
    );
    println!("{} of {cases} loaded", loaded.get());
    assert!(loaded.get() * 4 >= cases * 3, "only {} of {cases} loaded", loaded.get());
    assert!(kept >= count(40, 10_000));
}
