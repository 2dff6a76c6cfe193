//! What holds at every step of whole runs, played at random.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{ample, begin, refused, send};
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::campaign::{DRAUGHT_SLOTS, MOST_COMPANIONS};
use crate::content::item::ItemKind;
use crate::content::testing::{bench, shipped};
use crate::rules::combat::{Play, Tool, Who};
use crate::rules::encounter::{Purchase, Rest};
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::run::{Command, Ending, Run};
use crate::rules::skirmish::Order;
use crate::rules::testing::RandomPlayer;
use crate::rules::testing::count;

/// Shows `watch` every state of whole runs with the command that follows it, and checks that they met every phase.
/// The bench's runs go far, and the game's own content has the richer fights.
fn watch_runs(runs: u64, mut watch: impl FnMut(&Content, &Run, Command)) {
    let mut phases = HashSet::new();
    for content in [&ample(""), &shipped()] {
        for seed in 0..runs {
            let (mut run, mut bot) = (begin(content, seed), RandomPlayer::new(seed));
            while run.ending().is_none() {
                let command = bot.choose(&run.legal(content));
                watch(content, &run, command);
                send(content, &mut run, command);
                phases.insert(discriminant(&run.phase));
            }
        }
    }
    assert_eq!(phases.len(), 8);
}

fn played(content: &Content, seed: u64) -> Run {
    let mut run = begin(content, seed);
    RandomPlayer::new(seed).play(content, &mut run, |_| false);
    run
}

/// Commands of every kind, in range and just out of it, made without the help of the legal list.
fn candidates(content: &Content, run: &Run) -> Vec<Command> {
    let (ticket, deck) = (run.ticket(), 0..=run.party.deck.len());
    let items = || content.items.iter().map(|(item, _)| item);
    let mut all = vec![Command::EndTurn, Command::Leave(ticket)];
    all.extend(run.route.places().map(Command::Travel).chain(items().map(Command::ThrowAway)));
    all.extend((0..5).flat_map(|index| [Command::Choose(ticket, index), Command::Take(ticket, index)]));
    all.extend(deck.clone().map(Command::Pick));
    let rests = deck.clone().map(Rest::Upgrade).chain([Rest::Heal, Rest::Tend]);
    all.extend(rests.map(|rest| Command::Rest(ticket, rest)));
    for card in deck.map(Some).chain([None]) {
        all.extend((0..9).map(|offer| Command::Buy(ticket, Purchase { offer, card })));
    }
    let Some(combat) = run.combat() else { return all };
    let cards = combat.piles().hand.iter().chain(&combat.piles().discard).map(|copy| Tool::Card(copy.serial));
    let tools: Vec<_> = cards.chain(items().map(Tool::Draught)).collect();
    for who in combat.everyone().chain([Who(999)]) {
        all.extend(tools.iter().map(|&tool| Command::Play(Play::on(tool, who))));
        let cells = (0..9).flat_map(|x| (0..6).map(move |y| Cell { x, y }));
        all.extend(cells.map(|to| Order::Move { who, to }).chain([Order::Wait(who)]).map(Command::Order));
    }
    all
}

#[test]
fn a_thousand_random_runs_all_end_and_never_lack_a_legal_command() {
    let content = shipped();
    let runs: Vec<Run> = (0..count(1000, 10_000)).map(|seed| played(&content, seed)).collect();
    for run in &runs {
        assert_eq!(run.ending(), Some(if run.party.hp > 0 { Ending::Victory } else { Ending::Defeat }));
    }
    assert!(runs.iter().any(|run| run.floor() >= 6), "no run got far enough to test much");
}

#[test]
fn random_runs_on_easy_content_reach_victory_by_way_of_every_floor() {
    for (content, acts) in [(bench(""), 1), (ample(""), 2)] {
        let runs = (0..count(60, 1000)).map(|seed| played(&content, seed));
        let won: Vec<_> = runs.filter(|run| run.ending() == Some(Ending::Victory)).collect();
        assert!(won.len() >= 30, "{}", won.len());
        for run in won {
            assert_eq!((run.act_number(), run.path.len()), (acts, run.route.boss_floor().into()));
        }
    }
}

#[test]
fn the_same_seed_and_commands_give_the_same_run_whatever_is_looked_at() {
    let mut twin: Option<Run> = None;
    watch_runs(count(10, 200), |content, run, command| {
        let twin = twin.get_or_insert_with(|| begin(content, run.seed));
        if twin.ending().is_some() {
            *twin = begin(content, run.seed);
        }
        assert_eq!(twin, run);
        // The twin keeps a full journal, and is never asked what is legal.
        twin.apply(content, command, Detail::Stills).unwrap();
    });
    let content = shipped();
    assert_ne!(begin(&content, 1).route, begin(&content, 2).route);
}

#[test]
fn the_legal_list_holds_what_passes_the_check_and_nothing_else() {
    watch_runs(count(4, 60), |content, run, _| {
        let legal = run.legal(content);
        let after = |command| {
            let mut run = run.clone();
            send(content, &mut run, command);
            run
        };
        for (index, &command) in legal.iter().enumerate() {
            assert_eq!(run.check(content, command), Ok(()), "{command:?}");
            assert!(!legal[..index].contains(&command), "{command:?} is listed twice");
        }
        for command in candidates(content, run) {
            if run.check(content, command).is_ok() && !legal.contains(&command) {
                // A card on all enemies may be aimed at any of them, and is listed once.
                let alike = |&listed: &Command| matches!(listed, Command::Play(_)) && after(listed) == after(command);
                assert!(legal.iter().any(alike), "{command:?} passes, but is not listed");
            }
        }
    });
}

#[test]
fn a_refused_command_changes_nothing() {
    let (mut reasons, mut previous) = (HashSet::new(), Command::EndTurn);
    watch_runs(count(4, 60), |content, run, next| {
        let mut copy = run.clone();
        for command in candidates(content, run).into_iter().filter(|&command| run.check(content, command).is_err()) {
            let refusal = copy.apply(content, command, Detail::None).expect_err("it failed the check");
            reasons.insert(discriminant(&refusal));
        }
        assert_eq!(copy, *run);
        let repeated = std::mem::replace(&mut previous, next);
        if !matches!(repeated, Command::EndTurn | Command::Pick(_) | Command::ThrowAway(_) | Command::Play(_)) {
            refused(content, run, repeated);
        }
    });
    assert!(reasons.len() >= 15, "{}", reasons.len());
}

#[test]
fn carrying_a_run_over_after_every_command_changes_nothing() {
    let mut upgraded_one_of_two = false;
    watch_runs(count(5, 100), |content, run, _| {
        let resumed = History::resume(History::new(run.clone()).snapshot(content), content).unwrap();
        assert_eq!((resumed.history.run(), resumed.restarted), (run, None));
        let deck = &run.party.deck;
        upgraded_one_of_two |= deck.iter().any(|&card| !card.is_upgraded() && deck.contains(&card.upgrade()));
    });
    assert!(upgraded_one_of_two);
}

#[test]
fn the_party_stays_within_its_limits() {
    watch_runs(count(30, 1000), |content, run, _| {
        let party = &run.party;
        let lost = run.combat().is_some_and(|combat| combat.is_over());
        assert!((i32::from(!lost)..=party.max_hp).contains(&party.hp) && party.gold >= 0, "{party:?}");
        assert!(!party.deck.is_empty() && party.items_of(content, ItemKind::Draught).count() <= DRAUGHT_SLOTS);
        assert!(party.companions.len() <= MOST_COMPANIONS || run.prompt(content).is_some());
    });
}
