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
const FRAMES: usize = 120;

/// What the bare loop costs.
pub struct Floor {
    pub frame_milliseconds: f64,
    pub megabytes: f64,
}

impl Floor {
    pub fn measure() -> Result<Self, Failure> {
        let output = String::from_utf8_lossy(&child(Part::Bare)?.output()?.stdout).into_owned();
        match output.split_whitespace().filter_map(|word| word.parse().ok()).collect::<Vec<f64>>()[..] {
            [frame_milliseconds, megabytes] => Ok(Self { frame_milliseconds, megabytes }),
            _ => Err(Failure("the bare loop could not be measured; it needs a display".into())),
        }
    }
}

/// Says a line once its first frame has been presented, and then its floor.
pub fn bare() -> Result<(), Failure> {
    let (mut frames, mut last) = (Timings::default(), None);
    gauge::bare_loop(Setup::default().size(), move || {
        last.replace(Instant::now()).into_iter().for_each(|started| frames.add(started));
        match frames.0.len() {
            1 => say("presented"),
            FRAMES => !say(format_args!("{} {}", frames.at(0.5), resident_megabytes())),
            _ => true,
        }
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
