//! Frames of a fight in the real loop and window, while a pointer roams and turns are played.

use std::time::{Duration, Instant};

use super::{Scratch, Timings, processor_time};
use crate::cli::{Failure, say};
use crate::driver::Setup;
use crate::platform::gauge::{self, BarePicture};
use crate::platform::play::Player;
use crate::platform::window::{self, Flow};
use crate::rules::run::Command;
use crate::ui::input::{Input, Key};

const FRAMES: usize = 1_500;
/// Frames that the pointer stays on one thing, and between two turns.
const DWELL: usize = 20;
const TURN: usize = 500;
/// Of every so many frames, some are the bare loop's, so that both are timed while the machine is equally busy.
const ROUND: usize = 60;
const BARE: usize = 10;
/// Draw calls are counted after the timed frames, since counting is slow.
const COUNTED: usize = 60;

fn open(scenario: &str) -> Result<(Player, Scratch), Failure> {
    let scratch = Scratch::new()?;
    let path = scratch.0.join("scenario.toml");
    std::fs::write(&path, scenario)?;
    Ok((Player::new(Setup { scenario: Some(path), ..Setup::default() }.start()?), scratch))
}

/// What a restless player does in a frame: points at one thing after another, picks units, and ends turns.
fn fidget(player: &mut Player, frame: usize) {
    let game = &mut player.app.game;
    if frame % TURN == TURN - 1 {
        game.command(Command::EndTurn);
    } else if frame % TURN == TURN * 2 / 3 {
        game.input(Input::Key(Key::Char('n')));
    } else if frame.is_multiple_of(DWELL) {
        let widgets: Vec<_> = game.frame().widgets.iter().filter(|widget| widget.takes_focus()).collect();
        let centre = widgets.get(frame / DWELL * 37 % widgets.len().max(1)).map(|widget| widget.rect.centre());
        centre.into_iter().for_each(|at| game.input(Input::Move(game.frame().stage.to_window(at))));
    }
}

pub fn heaviest(name: &'static str, scenario: &str) -> Result<(), Failure> {
    let ((mut player, _scratch), size) = (open(scenario)?, Setup::default().size());
    let [mut own, mut surveying, mut whole, mut bare] = std::array::from_fn(|_| Timings::default());
    let (mut frame, mut turns, mut last, mut calls, mut picture) = (0, 0, None, 0, None);
    Ok(window::open(size, move |window| {
        let is_bare = frame < FRAMES && turns % ROUND >= ROUND - BARE;
        if let Some((then, was_bare)) = last.replace((Instant::now(), is_bare)).filter(|_| frame <= FRAMES) {
            if was_bare { &mut bare } else { &mut whole }.add(then);
        }
        turns += 1;
        gauge::finish_clearing();
        if is_bare {
            picture.get_or_insert_with(|| BarePicture::new(size)).draw();
            return Flow::Continue;
        }
        let (started, was_surveying) = (Instant::now(), is_surveying(&player));
        fidget(&mut player, frame);
        player.turn(window);
        frame += 1;
        if (2..=FRAMES).contains(&frame) {
            if was_surveying || is_surveying(&player) { &mut surveying } else { &mut own }.add(started);
        } else if frame > FRAMES && frame.is_multiple_of(2) {
            calls = calls.max(gauge::count_draw_calls());
        }
        if frame < FRAMES + COUNTED {
            return Flow::Continue;
        }
        say(format_args!("the heaviest {name}:"));
        own.report("  the game's own work in a frame");
        if !surveying.0.is_empty() {
            surveying.report("  the same, while a cell's risk is worked out");
        }
        for (average, whole, bare) in [("mean", whole.mean(), bare.mean()), ("median", whole.at(0.5), bare.at(0.5))] {
            say(format_args!(
                "  a whole frame: {average} {whole:.2} ms, {:.2} × the bare loop's {bare:.2}",
                whole / bare
            ));
        }
        say(format_args!("  draw calls: at most {calls}"));
        Flow::Quit
    })?)
}

fn is_surveying(player: &Player) -> bool {
    player.app.game.frame().find("risk").is_some_and(|note| note.text.contains('…'))
}

/// Active play is held to 60 frames a second, as a screen would hold it.
pub fn idle(scenario: &str) -> Result<(), Failure> {
    const SECONDS: [f64; 4] = [5.0, 10.0, 5.0, 5.0];
    let (mut player, _scratch) = open(scenario)?;
    let (mut frame, mut last, mut began, mut rates) =
        (0, Instant::now(), (Instant::now(), processor_time()), Vec::new());
    Ok(window::open(Setup::default().size(), move |window| {
        std::thread::sleep(Duration::from_secs_f64(1.0 / 60.0).saturating_sub(last.elapsed()));
        (frame, last) = (frame + 1, Instant::now());
        if rates.is_empty() {
            fidget(&mut player, frame);
        }
        let elapsed = began.0.elapsed().as_secs_f64();
        if elapsed >= SECONDS[rates.len()] {
            rates.push((processor_time() - began.1) / elapsed);
            began = (Instant::now(), processor_time());
            // This is what the window reports when it is minimised.
            if rates.len() == 3 {
                [Input::Wheel(0.0), Input::Lost].into_iter().for_each(|input| player.app.input(input));
            }
        }
        let [active, _, untouched, minimised] = rates[..] else { return player.turn(window) };
        let [untouched, minimised] = [untouched, minimised].map(|rate| 100.0 * rate / active);
        say(format_args!(
            "CPU against active play: {untouched:.0}% after ten untouched seconds, {minimised:.0}% minimised"
        ));
        Flow::Quit
    })?)
}
