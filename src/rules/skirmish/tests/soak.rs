//! Whole skirmishes on the shipped boards: each ends, and no foe idles or paces.

use super::*;
use crate::content::board::Board;
use crate::content::files::Folder;
use crate::content::scenario::{Scenario, SceneName};
use crate::content::testing::{fixture_files, shipped};
use crate::rules::combat::Verdict;
use crate::rules::journal::{Detail, Journal};
use crate::rules::run::Run;
use crate::rules::testing::RandomPlayer;
use crate::rules::testing::count;

/// What each cell's walk to an attack costs over the bare ground, worked out apart from the rules.
fn walks(board: &Board, state: &Skirmish, who: Who) -> Vec<u32> {
    let range = state.combat[who].stats.range;
    let is_stand =
        |at: Cell| state.combat.living(Side::Player).any(|prey| range.holds(at.steps(state.combat[prey].at)));
    let mut walks: Vec<u32> = board.cells().map(|at| if is_stand(at) { 0 } else { 9_999 }).collect();
    loop {
        let onward = |next: Cell| Some(u32::from(board.cost(next)?) + walks[board.index(next)?]);
        let shorter = |(at, &walk): (Cell, &u32)| at.neighbours().into_iter().filter_map(onward).fold(walk, u32::min);
        let next: Vec<u32> = board.cells().zip(&walks).map(shorter).collect();
        if next == walks {
            return walks;
        }
        walks = next;
    }
}

#[derive(Debug, Default)]
struct Tally {
    won: u64,
    lost: u64,
    acted: u64,
    held: u64,
    hemmed_in: u64,
}

/// Judges each foe that did nothing by the fight as it stood when its turn came.
fn review(content: &Content, before: &Skirmish, journal: &Journal, tally: &mut Tally) -> Result<(), String> {
    let actor = |event: &Event| match *event {
        Event::Moved { who, .. } | Event::Acts(who) | Event::WoundUp { who, .. } => {
            Some(who).filter(|&who| before.combat.get(who).is_none_or(|it| it.side == Side::Enemy))
        }
        _ => {
            strike(event).map(|(by, ..)| by).filter(|&by| before.combat.get(by).is_none_or(|it| it.side == Side::Enemy))
        }
    };
    // A push, a trigger's step or the end of some ground would leave the moment that is judged unlike the foe's own.
    let is_disturbed = |pair: &[Event]| {
        matches!(
            pair,
            [Event::Shoved { .. } | Event::Cleared { .. }, _] | [Event::Triggered { .. }, Event::Moved { .. }]
        )
    };
    if journal.events.windows(2).any(is_disturbed) {
        return Ok(());
    }
    for who in before.combat.living(Side::Enemy) {
        if journal.events.iter().any(|event| actor(event) == Some(who)) {
            tally.acted += 1;
            continue;
        }
        let is_later = |event: &Event| actor(event) > Some(who) || *event == Event::TurnBegan(Side::Player);
        let moment = journal.events.iter().position(is_later).unwrap_or(journal.events.len());
        let state = Skirmish { combat: journal.stills[moment - 1].clone() };
        let (fighter, board, reach) = (&state.combat[who], state.ground(content), state.reach(content, who));
        let has_an_errand = fighter.body.unit(content).is_some_and(|unit| unit.seeks.is_some());
        if state.combat.is_over() || !fighter.alive() || has_an_errand {
            continue;
        }
        let walks = walks(board, &state, who);
        let walk = |at: Cell| walks[board.index(at).unwrap()];
        let holding = state.combat[who].mind.holding && fighter.hp == fighter.max_hp;
        // Laid ground changes what a walk costs, and foes keep off the cells where their friends will arrive.
        let is_safe = |at| state.combat.ground().is_empty() && state.combat.arriving(content).all(|it| it.at != at);
        let is_nearer = |at| !holding && is_safe(at) && walk(at) < walk(fighter.at);
        if let Some(better) = reach.stops().find(|&at| walk(at) == 0 || is_nearer(at)) {
            return Err(format!(
                "turn {}: the foe at {} idles, and could go to {better}",
                before.combat.turn(),
                fighter.at
            ));
        }
        *(if holding { &mut tally.held } else { &mut tally.hemmed_in }) += 1;
    }
    Ok(())
}

#[test]
fn random_play_ends_on_every_shipped_board_and_no_foe_idles() {
    let content = shipped();
    let mut tally = Tally::default();
    for board in content.boards.select(|_, _| true) {
        let mut scenario = Scenario::of(SceneName::Skirmish);
        scenario.board = Some(board);
        let companions = content.units.select(|_, unit| unit.companion.is_some());
        for seed in 0..count(15, 1_000) {
            let company = companions.iter().copied().cycle().skip(seed as usize / 4 % companions.len());
            scenario.player.companions = Some(toml::Spanned::new(0..0, company.take(seed as usize % 4).collect()));
            let (mut run, mut bot) = (Run::staged(&content, &scenario, seed).unwrap(), RandomPlayer::new(seed));
            let game = format!("{}, seed {seed}", content.name(board));
            while !skirmish_of(&run).combat.is_over() {
                let before = skirmish_of(&run).clone();
                assert!(before.combat.turn() < 60, "{game} never ends");
                let command = bot.choose(&run.legal(&content));
                let journal = run.apply(&content, command, Detail::Stills).unwrap().journal;
                if command == Command::EndTurn {
                    review(&content, &before, &journal, &mut tally).unwrap_or_else(|fault| panic!("{game}, {fault}"));
                }
                let after = skirmish_of(&run);
                for who in after.combat.everyone().filter(|&who| after.combat[who].alive()) {
                    let at = after.combat[who].at;
                    assert!(after.occupant(at) == Some(who) && after.ground(&content).cost(at).is_some(), "{game}");
                }
            }
            *(if skirmish_of(&run).combat.verdict() == Some(Verdict::Won) {
                &mut tally.won
            } else {
                &mut tally.lost
            }) += 1;
        }
    }
    println!("{tally:?}");
    assert!([tally.won, tally.lost, tally.acted, tally.held, tally.hemmed_in].iter().all(|&n| n > 0), "{tally:?}");
}

#[test]
fn a_crowd_of_foes_round_a_still_company_settles_without_idling_or_pacing() {
    let mut tally = Tally::default();
    for seed in 0..count(20, 3_000) {
        let mut dice = Dice(Streams::new(seed));
        let ground = |x| {
            if x % 10 == 9 { ' ' } else { dice.pick(&['.', '.', '.', '.', 'f', 'T', '#', '~', 's', '.', '.', 'a']) }
        };
        let rows: String = std::iter::once('@').chain((1..69).map(ground)).collect();
        let mut trial = field(&rows, &[hero([0, 0], "atk = 0, def = 99")], "");
        let mut places = Vec::new();
        for _ in 0..25 {
            let before = skirmish(&trial).clone();
            let journal = trial.history.apply(&trial.content, Command::EndTurn, Detail::Stills).unwrap();
            review(&trial.content, &before, &journal, &mut tally).unwrap_or_else(|fault| panic!("{rows}: {fault}"));
            places.push(trial.combat().fighters().iter().map(|fighter| fighter.at).collect::<Vec<_>>());
        }
        assert_eq!(places[23], places[24], "{rows}: the foes are still pacing");
    }
    println!("{tally:?}");
    assert!(tally.acted > 100 && tally.hemmed_in > 100, "{tally:?}");
}

#[test]
fn every_saved_form_of_the_ford_plays_to_an_end() {
    let ford = Folder::new("ford", fixture_files("maps/ford", "maps"));
    let content = Content::load(&[bench_folder(), ford]).unwrap();
    for name in ["exported", "flipped", "grouped-base64", "plain", "xml-tileset", "zlib-external"] {
        let mut scenario = Scenario::of(SceneName::Skirmish);
        scenario.board = Some(content.id(name));
        let mut run = Run::staged(&content, &scenario, 1).unwrap();
        RandomPlayer::new(1).play(&content, &mut run, |_| false);
        assert!(run.ending().is_some(), "{name}");
    }
}
