//! Two copies of the game on one store, doing everything that could lose a run, against a model of what is owed.
//!
//! The model knows nothing of files. It notes each state that a copy's run passes through and each that reaches the
//! store. A stored state is owed to the player until a later state of the same run is stored, or the player ends that run.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use serde_json::Value;

use super::super::format::checksum;
use super::*;
use crate::content::scenario::SceneName;
use crate::content::testing::bench_folder;
use crate::rules::chance::{Stream, Streams};
use crate::rules::testing::count;

const STEPS: u32 = 16;
const MODS: [(&str, &str); 2] = [
    (
        "hero",
        "[[hero]]\nid = 'warden'\nname = 'Frail'\nabout = ''\nhealth = 9\ngold = 0\ndeck = ['strike', 'defend']\nunit = 'warden'",
    ),
    ("theme", "[theme]\ngold = '#010203'"),
];
const SCENARIOS: [&str; 4] = ["new_run", "run_end", "map", "battle"];
/// Clicks that are tried in turn, of which any that is not on screen is passed over.
const TO_MENU: &str = "close back bar.menu pause.menu leave";
const ERRANDS: [(&str, &str); 9] = [
    ("continue", "MENU menu.continue"),
    ("continue", "MENU menu.continue"),
    ("new run", "MENU menu.new confirm.yes start"),
    ("new run from here", "option.0 start node."),
    ("abandon", "bar.menu pause.abandon confirm.yes"),
    ("preview", "MENU menu.shop_preview offer.0.buy results.close"),
    ("setting", "bar.menu pause.settings menu.settings settings.music. close"),
    ("mod", "MENU menu.mods mod. close"),
    ("bring back", "MENU menu.kept RESTORE close"),
];

type State = String;

fn state(snapshot: &Value) -> State {
    checksum(&snapshot["state"]) + &checksum(&snapshot["streams"])
}

fn own_state(app: &App) -> Option<State> {
    app.game.own().map(|own| state(&own.snapshot(app.game.content())))
}

fn lay_out(root: &Path) {
    let files = bench_folder().files.into_iter().filter(|(path, _)| !path.starts_with("art/"));
    let assets = files.map(|(path, bytes)| (format!("assets/{path}"), bytes.to_vec()));
    let mods = MODS.map(|(name, text)| (format!("mods/{name}/data/mod.toml"), text.into()));
    let scenarios = SCENARIOS.map(|scene| (format!("{scene}.toml"), format!("scene = '{scene}'").into()));
    for (path, bytes) in assets.chain(mods).chain(scenarios) {
        std::fs::create_dir_all(root.join(&path).parent().unwrap()).unwrap();
        std::fs::write(root.join(path), bytes).unwrap();
    }
}

struct Copy {
    app: App,
    store: Shared,
    /// The states of each run that it has held, the present one last.
    trails: Vec<Vec<State>>,
    /// It was started on a scenario, and has not been to the menu since.
    in_scenario: bool,
    /// Its run when it was last looked at, and the edition of the content then.
    seen: Option<(Run, u32)>,
}

struct World<'a> {
    root: &'a Path,
    dice: Streams,
    store: Shared,
    owed: BTreeSet<State>,
    ended: BTreeSet<State>,
    diary: Vec<String>,
    met: &'a mut BTreeMap<&'static str, u64>,
}

impl World<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.dice.below(Stream::Map, count as u32) as usize
    }

    fn meet(&mut self, what: &'static str) {
        *self.met.entry(what).or_default() += 1;
        self.diary.push(what.to_owned());
    }

    fn launch(&mut self, scenario: Option<&str>) -> Copy {
        let scenario = scenario.map(|scene| self.root.join(format!("{scene}.toml")));
        let (in_scenario, store) = (scenario.is_some(), self.store.another_line());
        let sources = Sources { assets: Some(self.root.join("assets")), scenario, ..Sources::default() };
        // Few seeds, so that different runs often begin alike.
        let seed = Some(self.below(6) as u64);
        let mut app = App::start(sources, Box::new(store.clone()), Some(self.root.join("mods")), seed).unwrap();
        app.clear_crash_marker();
        let trails = vec![own_state(&app).into_iter().collect()];
        Copy { app, store, trails, in_scenario, seen: None }
    }

    /// Takes note of what has come of something done to a copy. `onwards` says that a change is a move in its run.
    fn observe(&mut self, copy: &mut Copy, onwards: bool) {
        while copy.app.finish_saving() {}
        copy.in_scenario &= copy.app.game.scene_name() != SceneName::Menu;
        let now = own_run(&copy.app).map(|run| (run.clone(), copy.app.game.edition()));
        let changed = std::mem::replace(&mut copy.seen, now) != copy.seen;
        match changed.then(|| own_state(&copy.app)).flatten() {
            Some(now) if copy.trails.last().unwrap().last() == Some(&now) => {}
            Some(now) if onwards => copy.trails.last_mut().unwrap().push(now),
            Some(now) => copy.trails.push(vec![now]),
            None => {}
        }
        self.note_writes(&copy.store, &copy.trails);
    }

    fn note_writes(&mut self, store: &Shared, trails: &[Vec<State>]) {
        let written = std::mem::take(&mut store.line.lock().unwrap().written);
        for (name, bytes) in written.iter().filter(|(name, _)| name == "run.json" || name.starts_with("run.kept")) {
            let written = state(&serde_json::from_slice::<Value>(bytes).unwrap()["run"]);
            // What a copy only moves aside is no state of its own. A save that was held up may come after the next move.
            let own = trails.iter().filter_map(|trail| {
                let at = trail.iter().rposition(|passed| *passed == written)?;
                (name == "run.json" || at + 1 == trail.len()).then_some(&trail[..=at])
            });
            let own: Vec<&[State]> = own.collect();
            assert!(name != "run.json" || !own.is_empty(), "a throwaway run was saved: {:?}", self.diary);
            own.iter().copied().flatten().for_each(|earlier| _ = self.owed.remove(earlier));
            self.owed.extend((!own.is_empty()).then_some(written));
        }
    }

    /// The player has ended the run that the copy held, by losing, abandoning or replacing it.
    fn end(&mut self, copy: &mut Copy) {
        self.ended.extend(copy.trails.last().unwrap().iter().cloned());
        copy.trails.push(Vec::new());
        copy.seen = None;
        self.meet("ended");
    }

    fn act(&mut self, copy: &mut Copy, onwards: bool, act: impl FnOnce(&mut App)) {
        let held = copy.app.game.own().is_some();
        act(&mut copy.app);
        copy.app.do_chores();
        if held && copy.app.game.own().is_none() && copy.app.game.scene_name() == SceneName::RunEnd && !copy.in_scenario
        {
            self.end(copy);
        }
        self.observe(copy, onwards);
    }

    fn click(&mut self, copy: &mut Copy, id: &str) {
        let (id, choice) = match id {
            "RESTORE" => (format!("kept.{}.restore", self.below(2)), 0),
            id => (id.to_owned(), self.below(4)),
        };
        let frame = copy.app.game.frame();
        if !frame.widgets.iter().any(|widget| widget.id.starts_with(&id) && frame.is_enabled(widget)) {
            return;
        }
        self.diary.push(id.clone());
        if id == "start" && !copy.in_scenario && copy.app.game.own().is_some() {
            self.end(copy);
        }
        let is_move = ["node.", "offer.", "option.", "leave", "undo"].iter().any(|prefix| id.starts_with(prefix));
        self.act(copy, is_move, |app| _ = press(app, &id, choice));
        self.act(copy, true, |app| app.game.settle());
    }

    fn answer_any_question(&mut self, copy: &mut Copy) {
        if copy.app.game.profile().conflict.is_some() {
            self.meet("question");
            self.click(copy, "confirm.");
        }
    }

    fn play(&mut self, copy: &mut Copy) {
        for _ in 0..=self.below(6) {
            let game = &copy.app.game;
            let Some(run) = game.run().filter(|run| run.ending().is_none() && game.profile().conflict.is_none()) else {
                break;
            };
            let legal = run.legal(game.content());
            let command = legal[self.below(legal.len())];
            self.meet("command");
            self.act(copy, true, |app| app.game.command(command));
        }
        self.act(copy, true, |app| app.game.settle());
        if self.below(4) == 0 {
            self.click(copy, "undo");
        }
    }

    fn run_errand(&mut self, copy: &mut Copy) {
        let (name, clicks) = ERRANDS[self.below(ERRANDS.len())];
        self.meet(name);
        for id in clicks.replace("MENU", TO_MENU).split(' ') {
            self.answer_any_question(copy);
            self.click(copy, id);
        }
    }

    fn step(&mut self, mut copy: Copy) -> Copy {
        match self.below(16) {
            0 => {
                self.meet("failing");
                let failure = [Failure::Clean, Failure::False][self.below(2)];
                copy.store.fail_after(Some(self.below(4) as u32), failure);
            }
            1 => copy.store.fail_after(None, Failure::Clean),
            2 | 3 => {
                if self.below(2) == 0 {
                    self.meet("kill");
                    copy.store.fail_after(Some(self.below(5) as u32), Failure::Clean);
                    if self.below(2) == 0 {
                        self.play(&mut copy)
                    } else {
                        self.run_errand(&mut copy)
                    }
                    copy.store.fail_after(Some(0), Failure::Clean);
                }
                self.close(copy);
                let scenario = SCENARIOS.get(self.below(8)).copied();
                self.meet(if scenario.is_some() { "scenario" } else { "launch" });
                copy = self.launch(scenario);
                self.click(&mut copy, if scenario.is_some() { "option.0" } else { "menu.continue" });
                self.click(&mut copy, "start");
            }
            4..=10 => self.run_errand(&mut copy),
            _ => {
                self.answer_any_question(&mut copy);
                ["menu.continue", "menu.new", "start"].into_iter().for_each(|id| self.click(&mut copy, id));
            }
        }
        self.play(&mut copy);
        copy
    }

    fn close(&mut self, Copy { app, store, trails, .. }: Copy) {
        drop(app);
        self.note_writes(&store, &trails);
    }

    /// Every state that a new launch can get to by Continue and the page of kept runs, with all the mods on.
    fn reachable(&mut self) -> BTreeSet<State> {
        let Copy { mut app, .. } = self.launch(None);
        for switch in app.game.profile().mods.clone().into_iter().filter(|switch| !switch.on) {
            click(&mut app, &["menu.mods", &format!("mod.{}", switch.name), "close"]);
        }
        let mut reached: BTreeSet<State> = own_state(&app).into_iter().collect();
        click(&mut app, &["menu.kept"]);
        // Each one that is brought back sends another to the top of the page, so the last row is always a new one.
        for _ in 0..app.game.profile().kept.len() {
            app.input(Input::Wheel(-1000.0));
            let last = format!("kept.{}.restore", app.game.profile().kept.len() - 1);
            assert!(press(&mut app, &last, 0), "{:?}", self.diary);
            reached.extend(own_state(&app));
            app.game.leave_for_menu();
            app.settle();
            click(&mut app, &["menu.kept"]);
        }
        reached
    }
}

fn run_sequence(root: &Path, seed: u64, met: &mut BTreeMap<&'static str, u64>) {
    let (owed, ended, diary) = (BTreeSet::new(), BTreeSet::new(), vec![format!("seed {seed}")]);
    let (dice, store) = (Streams::new(seed), Shared::default());
    let mut world = World { root, dice, store, owed, ended, diary, met };
    let mut copies = vec![world.launch(None), world.launch(None)];
    for _ in 0..STEPS {
        if world.below(3) == 0 {
            copies.reverse();
            world.diary.push("the other copy".into());
        }
        let copy = copies.pop().unwrap();
        copies.push(world.step(copy));
    }
    copies.into_iter().for_each(|copy| world.close(copy));
    let reached = world.reachable();
    let owed: Vec<&State> = world.owed.difference(&world.ended).collect();
    assert!(owed.iter().all(|&state| reached.contains(state)), "a run is lost: {:?}", world.diary);
    *world.met.entry("owed").or_default() += owed.len() as u64;
}

/// It carries on past a sequence that fails, so that one long pass finds them all.
fn run_sequences(seeds: impl Iterator<Item = u64>) -> BTreeMap<&'static str, u64> {
    let (root, mut met) = (tempfile::TempDir::new().unwrap(), BTreeMap::new());
    lay_out(root.path());
    let fails = |&seed: &u64| catch_unwind(AssertUnwindSafe(|| run_sequence(root.path(), seed, &mut met))).is_err();
    let failed: Vec<u64> = seeds.filter(fails).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    met
}

#[test]
fn two_copies_on_one_store_lose_no_run_that_the_player_did_not_end() {
    let sequences = count(30, 10_000);
    let halves = std::thread::scope(|scope| {
        [0, 1]
            .map(|half| scope.spawn(move || run_sequences((half..sequences).step_by(2))))
            .map(|half| half.join().unwrap())
    });
    println!("{halves:?}");
    for met in halves {
        assert!(met.len() == 16 && met.values().all(|&times| times >= sequences / 10), "{met:?}");
    }
}
