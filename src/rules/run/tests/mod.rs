//! Tests of whole runs and of the steps between encounters, and the helpers that they share.

mod camp;
mod company;
mod difficulty;
mod gifts;
mod progress;
mod rewards;
mod streams;
mod whole;

use super::{Command, Phase, Run};
use crate::content::Content;
use crate::content::testing::bench;
use crate::rules::combat::Verdict;
use crate::rules::encounter::Reward;
use crate::rules::journal::Detail;
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;

const SECOND_ACT: &str = r#"
    [[act]]
    id = "cellar"
    name = "The Cellar"
    backdrop = "yard"
    floors = 10
    easy = [["rat"]]
    battles = [["rat"]]
    elites = [["rat"]]
    bosses = [["rat", "rat"]]
    boards = ["yard"]
    shop = "stall"
"#;

/// The bench with a second act, and five each of rare cards, keepsakes and companions, so that no pool runs dry.
fn ample(extra: &str) -> Content {
    let stats = "{ atk = 10, def = 2, hit = 90, eva = 10, spd = 7, move = 4, range = [1, 1] }";
    let goods = (1..=4).map(|n| {
        format!(
            "[[card]]\nid = 'rare_{n}'\nname = 'Rare'\nkind = 'skill'\nrarity = 'rare'\ncost = 1\n\
             [[item]]\nid = 'charm_{n}'\nname = 'Charm'\nkind = 'keepsake'\n\
             [[unit]]\nid = 'friend_{n}'\nname = 'Friend'\nhealth = 20\nstats = {stats}\ncompanion.card = 'sweep'\n"
        )
    });
    bench(&format!("{extra}\n{SECOND_ACT}{}", goods.collect::<String>()))
}

fn begin(content: &Content, seed: u64) -> Run {
    Run::new(content, content.id("warden"), Default::default(), seed)
}

#[track_caller]
fn send(content: &Content, run: &mut Run, command: Command) {
    run.apply(content, command, Detail::None).unwrap();
}

#[track_caller]
fn leave(content: &Content, run: &mut Run) {
    send(content, run, Command::Leave(run.ticket()));
}

/// Sends a command that has to be refused and to leave the whole run, streams included, as it was.
#[track_caller]
fn refused(content: &Content, run: &Run, command: Command) -> Refusal {
    let mut after = run.clone();
    let refusal = after.apply(content, command, Detail::None).expect_err("the command went through");
    assert_eq!(after, *run, "{command:?}");
    refusal
}

/// Puts the party one step short of a node of `kind`, and takes that step.
fn enter(content: &Content, run: &mut Run, kind: NodeKind) {
    let route = &run.route;
    let mut steps = route.places().flat_map(|from| route.exits(Some(from)).map(move |to| (from, to)));
    let (from, to) = steps.find(|&(_, to)| route.kind(to) == Some(kind)).expect("the map has such a node");
    drop(steps);
    run.state.path = vec![from];
    send(content, run, Command::Travel(to));
}

/// New runs, one for each seed whose map has every kind of node.
fn runs(content: &Content) -> impl Iterator<Item = Run> {
    let has = |run: &Run, kind| run.route.places().any(|place| run.route.kind(place) == Some(kind));
    (0..).map(|seed| begin(content, seed)).filter(move |run| NodeKind::ALL.into_iter().all(|kind| has(run, kind)))
}

fn fresh(content: &Content) -> Run {
    runs(content).next().unwrap()
}

/// Declares the fight won, and goes on from it.
fn win(content: &Content, run: &mut Run) {
    run.state.combat_mut().unwrap().declare(Verdict::Won);
    leave(content, run);
}

fn reward(run: &Run) -> &Reward {
    let Phase::Reward(reward) = &run.phase else { panic!("no reward is open") };
    reward
}

/// Takes nothing more, and returns to the map.
fn skip_rewards(content: &Content, run: &mut Run) {
    while matches!(run.phase, Phase::Reward(_)) {
        leave(content, run);
    }
    assert_eq!(run.phase, Phase::Map);
}
