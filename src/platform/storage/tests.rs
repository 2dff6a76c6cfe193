//! Saves, through a real game on a store that a test can read and break.

use std::cell::RefCell;
use std::rc::Rc;

use super::{MemoryStore, Store, Vault};
use crate::bots::{Bot, RandomBot};
use crate::content::testing::shipped;
use crate::platform::app::App;
use crate::platform::disk::Sources;
use crate::rules::encounter::{Grant, Ledger};
use crate::rules::journal::Detail;
use crate::rules::run::{Phase, Run};
use crate::rules::testing::count;
use crate::ui::input::Input;

#[derive(Default)]
struct Medium {
    files: MemoryStore,
    /// Writes that still succeed, when the store is set to fail.
    writes_left: Option<u32>,
    /// A failing write leaves half of itself behind, as no real store should.
    tears: bool,
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Medium>>);

impl Store for Shared {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.borrow().files.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let medium = &mut *self.0.borrow_mut();
        match &mut medium.writes_left {
            Some(0) if medium.tears => {
                medium.files.write(name, &bytes[..bytes.len() / 2]).and(Err("it is full".into()))
            }
            Some(0) => Err("it is full".into()),
            left => {
                *left = left.map(|left| left - 1);
                medium.files.write(name, bytes)
            }
        }
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().files.remove(name)
    }
}

fn launch(store: &Shared) -> App {
    App::start(Sources::default(), Box::new(store.clone()), None, Some(1)).unwrap()
}

fn click(app: &mut App, ids: &[&str]) {
    for id in ids {
        let frame = app.game.frame();
        let widget = frame.widgets.iter().find(|widget| widget.id.starts_with(id) && frame.is_enabled(widget));
        let at = frame.stage.to_window(widget.unwrap_or_else(|| panic!("no enabled `{id}`")).rect.centre());
        [Input::Move(at), Input::Down, Input::Up].into_iter().for_each(|input| app.input(input));
        app.settle();
    }
}

#[test]
fn saving_and_loading_after_every_command_changes_nothing() {
    let content = shipped();
    let mut phases = std::collections::HashSet::new();
    for seed in 0..count(12, 200) {
        let (mut run, mut bot) =
            (Run::new(&content, content.id("warden"), Default::default(), seed), RandomBot::new(seed));
        // One of two copies is upgraded, and the hero is tough enough to see the whole act.
        run = run.with_party(|party| {
            let changes = &mut Vec::new();
            party.grant(&content, Grant::Alter(crate::content::event::Purpose::Upgrade, 1), changes).unwrap();
            party.grant(&content, Grant::MaxHealth(if seed % 4 == 0 { 900 } else { 0 }), changes).unwrap();
        });
        let (store, mut resumed) = (Shared::default(), run.clone());
        let mut vault = Vault::new(Box::new(store.clone()));
        while run.ending().is_none() {
            vault.save_run(&content, &[], Some(&resumed)).unwrap();
            vault = Vault::new(Box::new(store.clone()));
            resumed = vault.run(&content, &[], &mut Vec::new()).unwrap();
            assert_eq!(resumed, run, "seed {seed}");
            phases.insert(std::mem::discriminant(&run.phase));
            let command = bot.choose(&content, &run, &run.legal(&content));
            for run in [&mut run, &mut resumed] {
                run.apply(&content, command, Detail::None).unwrap();
            }
        }
        assert_eq!(resumed, run, "seed {seed}");
    }
    assert_eq!(phases.len(), 7, "every kind of encounter, and the map, was saved");
}

#[test]
fn a_store_that_refuses_warns_and_play_goes_on_until_it_works_again() {
    let store = Shared::default();
    store.0.borrow_mut().writes_left = Some(0);
    let mut app = launch(&store);
    click(&mut app, &["menu.new", "start", "node."]);
    assert!(matches!(app.game.run().unwrap().phase, Phase::Battle(_)));
    assert_eq!(app.game.frame().find("warning").unwrap().text, "Not saved, but you can play on. it is full");

    store.0.borrow_mut().writes_left = None;
    click(&mut app, &["end_turn"]);
    assert!(app.game.frame().find("warning").is_none());
    assert_eq!(launch(&store).game.own_run(), app.game.run());
}

#[test]
fn a_store_that_fails_midway_leaves_the_last_good_state() {
    for (writes_left, tears) in [(0, false), (1, false), (1, true)] {
        let store = Shared::default();
        let mut app = launch(&store);
        click(&mut app, &["menu.new", "start", "node."]);
        let before = app.game.run().cloned();
        store.0.borrow_mut().writes_left = Some(writes_left);
        store.0.borrow_mut().tears = tears;
        click(&mut app, &["end_turn"]);
        assert!(app.game.frame().find("warning").is_some() && app.game.run() != before.as_ref());
        assert_eq!(launch(&store).game.own_run(), before.as_ref(), "{writes_left} writes, tearing: {tears}");
    }
}

#[test]
fn a_save_with_any_one_byte_changed_is_refused_or_is_the_same_run() {
    let (content, mut store) = (shipped(), Shared::default());
    let mut app = launch(&store);
    click(&mut app, &["menu.new", "start", "node."]);
    let (good, run) = (store.read("run.json").unwrap().unwrap(), app.game.run().cloned());
    store.remove("run.previous.json").unwrap();
    let mut refused = 0;
    for place in (0..good.len()).step_by(count(13, 1) as usize) {
        let mut damaged = good.clone();
        damaged[place] ^= 1;
        store.write("run.json", &damaged).unwrap();
        let mut notices = Vec::new();
        let loaded = Vault::new(Box::new(store.clone())).run(&content, &[], &mut notices);
        assert!(if loaded.is_some() { loaded == run } else { notices.len() == 1 }, "byte {place}");
        refused += notices.len();
    }
    assert!(refused > 100);
}
