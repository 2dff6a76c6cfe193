//! The floor, a bare loop that draws one texture over the window, and the game's launch beside it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use super::{Part, Scratch, Timings, child, resident_megabytes};
use crate::cli::{Failure, say};
use crate::driver::Setup;
use crate::platform::gauge;
use crate::platform::play::Player;
use crate::platform::window::{self, Flow};

const LAUNCHES: usize = 7;
const FRAMES: usize = 30;

/// The memory that the bare loop takes, nearly all of which is the GL driver's.
pub fn bare_megabytes() -> Result<f64, Failure> {
    let output = String::from_utf8_lossy(&child(Part::Bare)?.output()?.stdout).into_owned();
    let megabytes = output.lines().last().and_then(|line| line.parse().ok());
    megabytes.ok_or(Failure("the bare loop could not be measured; it needs a display".into()))
}

/// Says a line once its first frame has been presented, and then its memory.
pub fn bare() -> Result<(), Failure> {
    let mut presented = 0..;
    gauge::bare_loop(Setup::default().size(), move || match presented.next() {
        Some(1) => say("presented"),
        Some(FRAMES) => !say(resident_megabytes()),
        _ => true,
    });
    Ok(())
}

/// Says a line once the whole title has been presented.
pub fn title() -> Result<(), Failure> {
    let (scratch, mut drawn) = (Scratch::new()?, false);
    let setup = Setup { data_dir: Some(scratch.0.clone()), ..Setup::default() };
    let mut player = Player::new(setup.start()?);
    Ok(window::open(setup.size(), move |window| match std::mem::replace(&mut drawn, true) {
        false => player.turn(window),
        true => {
            say("presented");
            Flow::Quit
        }
    })?)
}

pub fn compare() -> Result<(), Failure> {
    let mut timings = [Timings::default(), Timings::default()];
    for _ in 0..LAUNCHES {
        for (part, timings) in [Part::Bare, Part::Title].into_iter().zip(&mut timings) {
            let started = Instant::now();
            let mut process = child(part)?.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
            let line = process.stdout.as_mut().and_then(|output| BufReader::new(output).lines().next());
            timings.add(started);
            process.wait()?;
            line.ok_or(Failure("no window opened".into()))??;
        }
    }
    let [bare, title] = timings.map(|mut timings| timings.at(0.5));
    say(format_args!(
        "launch to the title: {title:.0} ms, which is {:.0} more than the bare loop's {bare:.0}",
        title - bare
    ));
    Ok(())
}
