//! Records: that they replay, outlive their content, refuse what is not one, and keep within their room.

use serde_json::{Value, json};

use super::super::format::{announced, checksum};
use super::super::migration::VERSION;
use super::super::{Flaw, Job, MemoryStore, RecordFile, RunJob, Save, Store, Trouble, Vault};
use super::{Shared, fixtures};
use crate::bots::{self, Bot, RandomBot, Review, Thinker};
use crate::content::files::{Folder, MOST_BYTES, Unreadable};
use crate::content::id::{HeroId, Id};
use crate::content::testing::{folder, shipped};
use crate::content::{Content, from_json};
use crate::rules::history::History;
use crate::rules::journal::{Detail, Event};
use crate::rules::record::{Leg, Lore, Outing, Packed, Record};
use crate::rules::run::{Command, Ending, Run};
use crate::rules::testing::{RandomPlayer, count};

fn start(content: &Content, seed: u64) -> Run {
    Run::new(content, HeroId::at(seed as usize % content.heroes.count()), Default::default(), seed)
}

fn by_the_planner(content: &Content, seed: u64) -> History {
    bots::record(content, start(content, seed), &mut Thinker::planner(seed, None)).unwrap()
}

#[test]
fn runs_with_undo_reloads_and_cancelled_picks_replay_to_the_same_end() {
    let (content, mut fusses, mut lantern) = (&shipped(), [0; 4], None);
    for seed in 0..count(16, 1_000) {
        let twists: Vec<_> = content.twists().into_iter().skip(seed as usize % 40).take(2).collect();
        let run = start(content, seed).with_twists(content, &twists).with_lost_lantern(lantern.take());
        let (mut history, mut whim) = (History::recorded(run, Outing::Open), RandomPlayer::new(seed));
        let mut bot: Box<dyn Bot> = match seed / 4 % 3 {
            0 => Box::new(Thinker::greedy(seed, None)),
            1 => Box::new(RandomBot::new(seed)),
            _ => Box::new(Thinker::planner(seed, None)),
        };
        while history.run().ending().is_none() {
            let (run, roll) = (history.run(), whim.choose(&std::array::from_fn::<_, 100, _>(|roll| roll)));
            let (is_picking, is_fighting) = (run.prompt(content).is_some(), run.combat().is_some());
            if roll < if is_picking { 40 } else { 10 } && history.check_undo().is_ok() {
                history.undo(content).unwrap();
                fusses[usize::from(is_picking) + usize::from(is_picking && !is_fighting)] += 1;
            } else if roll == 99 {
                let text = Save::of(&history, content, &[]).to_json().to_string();
                history = Save::parse(text.as_bytes()).unwrap().open(content, &[]).unwrap().history;
                fusses[3] += 1;
            } else {
                let command = bot.choose(content, run, &run.legal(content));
                history.apply(content, command, Detail::Events).unwrap();
            }
        }
        let record = history.record(content, None);
        let read =
            RecordFile::parse(&if seed % 2 == 0 { RecordFile::plain(&record) } else { RecordFile::packed(&record) });
        assert_eq!(read.as_ref(), Ok(&record), "seed {seed}");
        let mut run = None;
        for leg in &record.legs {
            let reel = leg.replay(content).unwrap_or_else(|| panic!("seed {seed}: {:?}", leg.course.stop));
            assert!(run.is_none_or(|run| run == reel.start), "seed {seed}");
            run = Some(reel.after(content, usize::MAX));
        }
        assert_eq!(run.as_ref(), Some(history.run()), "seed {seed}");
        // What was taken back has left no mark on the score, the picks or the deeds either.
        let reels: Vec<_> = record.legs.iter().filter_map(|leg| leg.replay(content)).collect();
        let mut straight = History::recorded(reels[0].start.clone(), Outing::Open);
        reels.iter().flat_map(|reel| &reel.commands).for_each(|&it| _ = straight.apply(content, it, Detail::Events));
        assert_eq!(straight.record(content, None), record, "seed {seed}");
        lantern = record.run.lost_lantern(content);
    }
    println!("undone, cancelled in a fight, cancelled outside one, reloaded: {fusses:?}");
    assert!(fusses.iter().all(|&count| count > 0), "{fusses:?}");
}

#[test]
fn after_a_mod_changes_a_card_just_the_encounters_that_played_it_differ() {
    let content = &shipped();
    let defend = "[[card]]\nid = 'defend'\nname = 'Defend'\nkind = 'skill'\nrarity = 'starter'\ncost = 1\n\
                  effects = [{ do = 'block', amount = 4 }]\nupgrade.effects = [{ do = 'block', amount = 8 }]";
    let modded = &Content::load(&[Folder::built_in(), folder("mod", &[("data/mod.toml", defend)])]).unwrap();
    let record = RecordFile::parse(&RecordFile::plain(&by_the_planner(content, 0).record(content, None))).unwrap();
    let played_it = record.legs.iter().map(|leg| {
        let reel = leg.replay(content).unwrap();
        let mut run = reel.start;
        let mut events =
            reel.commands.iter().flat_map(|&it| run.apply(content, it, Detail::Events).unwrap().journal.events);
        events.any(|event| matches!(event, Event::Played { card, .. } if card == content.card("defend")))
    });
    let (played_it, review): (Vec<bool>, _) = (played_it.collect(), Review::finish(modded, &record.legs));
    assert_eq!((0..played_it.len()).map(|leg| review.matches(leg) == Some(false)).collect::<Vec<_>>(), played_it);
    assert!(played_it.contains(&true) && played_it.contains(&false));
}

#[test]
fn a_record_of_a_mod_that_is_gone_still_opens_and_tells_its_tale() {
    let hero =
        "[[hero]]\nid = 'guest'\nname = 'G'\nabout = ''\nhealth = 9\ngold = 0\ndeck = ['strike']\nunit = 'warden'";
    let modded = &Content::load(&[Folder::built_in(), folder("mod", &[("data/mod.toml", hero)])]).unwrap();
    let history =
        bots::record(modded, Run::new(modded, modded.id("guest"), Default::default(), 1), &mut RandomBot::new(1));
    let (record, content) =
        (RecordFile::parse(&RecordFile::plain(&history.unwrap().record(modded, None))).unwrap(), &shipped());
    assert!(record.legs.iter().all(|leg| leg.replay(modded).is_some() && leg.replay(content).is_none()));
    assert_eq!(record.run.tale().unwrap().stops.len(), record.legs.len());
}

#[test]
fn a_cut_foreign_altered_or_oversized_record_is_refused_with_its_cause() {
    let content = &shipped();
    let history = bots::record(content, start(content, 1), &mut RandomBot::new(1)).unwrap();
    let good = RecordFile::plain(&history.record(content, None));
    let text = String::from_utf8(good.clone()).unwrap();
    let (spaces, too_large) = (" ".repeat(MOST_BYTES as usize), Flaw::from(Unreadable::TooLarge));
    let mut long = json!(history.record(content, None));
    long["run"]["deck"] = json!(vec!["strike"; 5_000]);
    for (bytes, flaw) in [
        (good[..good.len() - 1].to_vec(), Flaw::CutShort),
        (good[..good.len() / 2].to_vec(), Flaw::CutShort),
        (good[..40].to_vec(), Flaw::CutShort),
        (Vec::new(), Flaw::CutShort),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), Flaw::NotARecord),
        (b"[1, 2]".to_vec(), Flaw::NotARecord),
        (Save::of(&history, content, &[]).to_json().to_string().into(), Flaw::NotARecord),
        (text.replacen("\"hp\":", "\"hp\":1", 1).into(), Flaw::Damaged),
        (text.replacen(&format!("\"version\":{VERSION}"), "\"version\":999", 1).into(), Flaw::Newer),
        ((text.clone() + &spaces).into(), too_large),
        (announced("wickward-record", "record", &json!(Packed::of(&json!(spaces + " ")))), Flaw::Damaged),
        (announced("wickward-record", "record", &long), Flaw::Damaged),
        (announced("wickward-record", "record", &json!(7)), Flaw::Damaged),
    ] {
        assert_eq!(RecordFile::parse(&bytes), Err(flaw), "{}", String::from_utf8_lossy(&bytes[..bytes.len().min(80)]));
    }
    // An editor or a mail program may have laid it out afresh.
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text).unwrap()).unwrap();
    assert_eq!(
        RecordFile::parse(format!("\u{feff}{pretty}\n").replace('\n', "\r\n").as_bytes()),
        RecordFile::parse(&good)
    );
}

fn paths(value: &Value, path: String, found: &mut Vec<String>) {
    value.as_object().into_iter().flatten().for_each(|(key, part)| paths(part, format!("{path}/{key}"), found));
    value
        .as_array()
        .into_iter()
        .flatten()
        .take(3)
        .enumerate()
        .for_each(|(at, part)| paths(part, format!("{path}/{at}"), found));
    found.push(path);
}

#[test]
fn a_leg_that_someone_has_forged_differs_or_plays_but_never_panics() {
    let (content, mut outcomes) = (&shipped(), [0; 2]);
    let numbers = [
        json!(0),
        json!(-1),
        json!(9),
        json!(255),
        json!(65_535),
        json!(i32::MAX),
        json!(i32::MIN),
        json!([]),
        json!(null),
    ];
    for seed in 0..count(1, 12) {
        let legs = by_the_planner(content, seed).record(content, None).legs;
        for (index, leg) in legs.iter().enumerate() {
            let (leg, mut places, mut whim) = (json!(leg), Vec::new(), RandomPlayer::new(seed * 100 + index as u64));
            ["start", "commands"].iter().for_each(|part| paths(&leg[part], format!("/{part}"), &mut places));
            for _ in 0..count(40, 400) {
                let (mut forged, place) = (leg.clone(), whim.choose(&places.iter().collect::<Vec<_>>()));
                *forged.pointer_mut(place).unwrap() = whim.choose(&numbers.each_ref()).clone();
                let Ok(forged) = from_json::<Leg>(&forged) else { continue };
                let played =
                    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| forged.replay(content).is_some()));
                outcomes[usize::from(played.unwrap_or_else(|_| panic!("seed {seed}, leg {index}: {place}")))] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 0));
}

#[test]
fn the_legs_of_an_older_format_go_through_its_migrations() {
    let content = &shipped();
    let mut old: Value =
        serde_json::from_slice(&std::fs::read(fixtures::folder(2).join("run-warden-act1-map.json")).unwrap()).unwrap();
    let today = Save::parse(old.to_string().as_bytes()).unwrap().open(content, &[]).unwrap().history;
    let mut leg = json!(by_the_planner(content, 0).record(content, None).legs[0]);
    leg["start"] = old["run"].clone();
    old["run"]["record"] = json!({ "outing": "open", "volumes": [Packed::of(&json!([leg]))], "leg": leg });
    old["checksum"] = checksum(&old["run"]).into();
    let saved =
        Save::parse(old.to_string().as_bytes()).unwrap().open(content, &[]).unwrap().history.record(content, None);
    let record = json!({ "run": saved.run, "legs": [leg] });
    let file = json!({ "format": "wickward-record", "version": 2, "checksum": checksum(&record), "record": record });
    let legs = [saved.legs, RecordFile::parse(file.to_string().as_bytes()).unwrap().legs].concat();
    let starts: Vec<Run> = legs.iter().map(|leg| content.names.scope(|| from_json(&leg.start)).unwrap()).collect();
    assert_eq!(starts, vec![today.run().clone(); 3]);
}

fn size(store: &impl Store) -> usize {
    store.names().unwrap().iter().map(|name| name.len() + store.read(name).unwrap().len()).sum()
}

fn ending(content: &Content, history: &History) -> Job {
    let record = history.record(content, None);
    let lore = Lore::of(content, history.run(), &record);
    Job::Run(RunJob::End(Box::new(record), lore))
}

/// Just before the last command of a run.
fn nearly_over(content: &Content, whole: &History) -> Save {
    let reels: Vec<_> = whole.record(content, None).legs.iter().filter_map(|leg| leg.replay(content)).collect();
    let (mut history, commands) =
        (History::recorded(reels[0].start.clone(), Outing::Open), reels.iter().flat_map(|it| it.commands.clone()));
    let mut commands: Vec<Command> = commands.collect();
    commands.pop();
    commands.into_iter().for_each(|command| _ = history.apply(content, command, Detail::Events));
    Save::of(&history, content, &[])
}

#[test]
fn five_hundred_won_runs_ten_records_and_a_late_save_take_under_two_megabytes() {
    let (content, store) = (&shipped(), Shared::default());
    // Each run is packed by itself, so a few that are repeated take as much room as many would.
    let won = (0..).map(|seed| by_the_planner(content, seed)).filter(|it| it.run().ending() == Some(Ending::Victory));
    let (won, (mut vault, _)): (Vec<History>, _) =
        (won.take(count(8, 500) as usize).collect(), Vault::open(Box::new(store.clone())));
    let told: Vec<_> =
        won.iter().map(|history| history.record(content, None)).map(|it| Record { legs: Vec::new(), ..it }).collect();
    let earlier =
        told.iter().cycle().take(490).map(|record| Job::Run(RunJob::End(Box::new(record.clone()), Lore::default())));
    vault.carry_out(earlier.chain(won.iter().cycle().take(10).map(|history| ending(content, history))).collect());
    for history in &won[..2] {
        vault.carry_out(vec![Job::Run(RunJob::Save { save: nearly_over(content, history), insist: false })]);
    }
    let names = store.names().unwrap();
    println!("{} bytes in {} files", size(&store), names.len());
    assert_eq!((Vault::open(Box::new(store.clone())).1.history.runs.len(), names.len()), (500, 13), "{names:?}");
    assert!(size(&store) < 2_000_000, "{}", size(&store));
}

/// It is full at so many bytes.
#[derive(Clone)]
struct Cramped(Shared, usize);

impl Store for Cramped {
    fn read(&self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.0.read(name)
    }

    fn names(&self) -> Result<Vec<String>, Trouble> {
        self.0.names()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        let mut after: MemoryStore = self.0.files().clone();
        after.write(name, bytes)?;
        if size(&after) > self.1 { Err(Trouble::Full(String::new())) } else { self.0.write(name, bytes) }
    }

    fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        self.0.remove(name)
    }
}

#[test]
fn when_storage_fills_the_oldest_records_go_before_the_run_in_progress() {
    let (content, store) = (&shipped(), Shared::default());
    let runs: Vec<History> =
        (0..12).map(|seed| bots::record(content, start(content, seed), &mut RandomBot::new(seed)).unwrap()).collect();
    let kept = || {
        let (mut vault, _) = Vault::open(Box::new(store.clone()));
        let mut is_kept =
            |history: &History| vault.carry_out(vec![Job::Fetch(history.record(content, None).run.key())]).fetched;
        runs.iter().map(|history| is_kept(history).unwrap().1.is_some_and(|found| found.is_ok())).collect::<Vec<_>>()
    };
    let (mut vault, _) = Vault::open(Box::new(store.clone()));
    runs.iter().for_each(|history| assert_eq!(vault.carry_out(vec![ending(content, history)]).failure, None));
    assert_eq!(kept(), [[false; 2].as_slice(), &[true; 10]].concat());

    let (mut vault, _) = Vault::open(Box::new(Cramped(store.clone(), size(&store) + 100)));
    let save = Save::of(&History::recorded(start(content, 1), Outing::Open), content, &[]);
    assert_eq!(vault.carry_out(vec![Job::Run(RunJob::Save { save: save.clone(), insist: false })]).failure, None);
    let (contents, kept) = (Vault::open(Box::new(store.clone())).1, kept());
    assert_eq!((contents.run.latest.unwrap().save(), contents.history.runs.len()), (Ok(save), 12));
    assert!(kept.is_sorted() && !kept[2] && kept[6], "{kept:?}");
}
