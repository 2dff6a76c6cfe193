//! Saving and loading, on a store that works, fails or is slow.

use std::sync::{Arc, Mutex};

use super::super::{FolderStore, Save};
use super::*;
use crate::bots::{Bot, RandomBot};
use crate::content::testing::shipped;
use crate::platform::storage::Trouble;
use crate::rules::encounter::{Grant, Ledger};
use crate::rules::journal::Detail;
use crate::rules::run::Phase;
use crate::rules::testing::count;

const FIRST_BATTLE: [&str; 3] = ["menu.new", "start", "node."];

#[test]
fn saving_and_loading_after_every_command_changes_nothing() {
    let content = shipped();
    let mut phases = std::collections::HashSet::new();
    for seed in 0..count(6, 200) {
        let (mut run, mut bot) =
            (Run::new(&content, content.id("warden"), Default::default(), seed), RandomBot::new(seed));
        // One of two copies is upgraded, and the hero is tough enough to see the whole act.
        run = run.with_party(|party| {
            let changes = &mut Vec::new();
            party.grant(&content, Grant::Alter(crate::content::event::Purpose::Upgrade, 1), changes).unwrap();
            party.grant(&content, Grant::MaxHealth(if seed % 4 == 0 { 900 } else { 0 }), changes).unwrap();
        });
        let mut history = History::new(run.clone());
        while run.ending().is_none() {
            let text = Save::of(&history, &content, &[]).to_json().to_string();
            let resumed = Save::parse(text.as_bytes()).unwrap().open(&content, &[]).unwrap();
            history = resumed.history;
            assert_eq!((history.run(), resumed.restarted), (&run, None), "seed {seed}");
            phases.insert(std::mem::discriminant(&run.phase));
            let command = bot.choose(&content, &run, &run.legal(&content));
            run.apply(&content, command, Detail::None).unwrap();
            history.apply(&content, command, Detail::None).unwrap();
        }
        assert_eq!(history.run(), &run, "seed {seed}");
    }
    assert_eq!(phases.len(), 7, "every kind of encounter, and the map, was saved");
}

#[test]
fn a_store_that_refuses_warns_and_is_tried_again_unasked_until_it_works() {
    let store = Shared::default();
    store.fail_after(Some(0), Failure::Clean);
    let mut app = launch(&store);
    click(&mut app, &FIRST_BATTLE);
    assert!(matches!(app.game.run().unwrap().phase, Phase::Battle(_)));
    assert_eq!(app.game.frame().find("warning").unwrap().text, "Not saved, but you can play on. it is full");

    store.fail_after(None, Failure::Clean);
    app.advance(3.5);
    app.settle();
    assert!(app.game.frame().find("warning").is_none());
    assert_eq!(own_run(&launch(&store)), app.game.run());
}

#[test]
fn a_store_that_fails_midway_leaves_the_last_good_state() {
    for (changes_left, failure) in [(0, Failure::Clean), (1, Failure::Clean), (1, Failure::Torn)] {
        let store = Shared::default();
        let mut app = launch(&store);
        click(&mut app, &FIRST_BATTLE);
        let before = app.game.run().cloned();
        store.fail_after(Some(changes_left), failure);
        click(&mut app, &["end_turn"]);
        assert!(app.game.frame().find("warning").is_some() && app.game.run() != before.as_ref());
        assert_eq!(own_run(&launch(&store.another_line())), before.as_ref(), "after {changes_left} changes");
    }
}

#[test]
fn a_save_with_any_one_byte_changed_is_refused_or_is_the_same_run() {
    let (content, store) = (shipped(), Shared::default());
    let mut app = launch(&store);
    click(&mut app, &FIRST_BATTLE);
    let (good, mut refused) = (store.read("run.json").unwrap(), 0);
    for place in (0..good.len()).step_by(count(13, 1) as usize) {
        let mut damaged = good.clone();
        damaged[place] ^= 1;
        match Save::parse(&damaged).and_then(|save| save.open(&content, &[])) {
            Ok(resumed) => assert_eq!(Some(resumed.history.run()), app.game.run(), "byte {place}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

/// A disk on which nothing is written while a test holds the gate.
#[derive(Clone, Default)]
struct Stalled(Shared, Arc<Mutex<()>>);

impl Store for Stalled {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.0.read(name)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        self.0.names()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        let _passed = self.1.lock();
        self.0.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        self.0.remove(name)
    }
}

#[test]
fn play_goes_on_while_the_disk_stalls_and_the_game_does_not_exit_before_it_has_saved() {
    let store = Stalled::default();
    let mut app = launch(&store);
    let gate = store.1.lock().unwrap();
    for id in FIRST_BATTLE.into_iter().chain(["end_turn", "bar.menu", "pause.menu", "menu.continue"]) {
        assert!(press(&mut app, id, 0), "{id}");
        app.game.settle();
        app.advance(0.02);
    }
    let last = app.game.run().cloned();
    assert_eq!((last.as_ref().unwrap().combat().unwrap().turn(), store.names()), (2, Ok(Vec::new())));
    drop((gate, app));
    assert_eq!(own_run(&launch(&store)), last.as_ref());
}

#[test]
fn the_choice_between_two_runs_is_not_asked_again_while_it_cannot_be_written() {
    let store = Shared::default();
    let (mut ahead, line) = (launch(&store), store.another_line());
    click(&mut ahead, &FIRST_BATTLE);
    let mut behind = launch(&line);
    click(&mut behind, &["menu.continue"]);
    click(&mut ahead, &["end_turn", "end_turn"]);
    click(&mut behind, &["end_turn"]);
    assert!(behind.game.profile().conflict.is_some());

    line.fail_after(Some(0), Failure::Clean);
    click(&mut behind, &["confirm.no"]);
    assert!(behind.game.profile().conflict.is_none() && behind.failure().is_some());

    line.fail_after(None, Failure::Clean);
    let chosen = own_run(&behind).cloned();
    drop(behind);
    let mut next = launch(&store);
    assert_eq!(own_run(&next), chosen.as_ref());
    click(&mut next, &["menu.kept", "kept.0.restore"]);
    assert_eq!(own_run(&next), own_run(&ahead));
}

#[test]
fn one_copy_at_a_time_holds_the_folders_lock() {
    let folder = tempfile::TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| FolderStore::new(folder.path().to_owned()));
    assert_eq!(first.lock(), Ok(()));
    assert!(second.lock().is_err_and(|cause| matches!(cause, Trouble::Busy(_))));
    first.unlock();
    assert_eq!(second.lock(), Ok(()));
}
