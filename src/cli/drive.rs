//! `wickward drive`: reads commands from standard input and answers each on standard output.

use std::io::BufRead;
use std::sync::mpsc::{self, TryRecvError};

use super::options::Options;
use super::{Failure, say};
use crate::driver::{Driver, Setup};
use crate::platform::window::{self, Flow};

/// Frames to wait for the window to take a size that was asked for.
const RESIZE_PATIENCE: u32 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Show the game in a window too, which `shot` needs
    #[arg(long)]
    window: bool,
    /// Show each act's opening and the first run's hints
    #[arg(long)]
    guided: bool,
}

/// A line that is not UTF-8 is still a line, and gets its error like any other.
fn lines() -> impl Iterator<Item = String> {
    std::io::stdin().lock().split(b'\n').map_while(Result::ok).map(|line| String::from_utf8_lossy(&line).into_owned())
}

pub fn run(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let setup = Setup { guided: arguments.guided, ..options.setup() };
    let mut driver = Driver::new(setup.clone()).map_err(Failure)?;
    if !arguments.window {
        lines().all(|line| say(driver.send(&line)));
        return Ok(());
    }

    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || lines().all(|line| sender.send(line).is_ok()));
    let (mut asked, mut patience) = ((0.0, 0.0), 0);
    window::open(setup.size(), move |window| {
        window.inputs();
        driver.poll();
        let size = driver.game().frame().stage.size;
        if std::mem::replace(&mut asked, (size.x, size.y)) != asked && window.size() != asked {
            window.request_size(size.x as u32, size.y as u32);
            patience = RESIZE_PATIENCE;
        }
        patience = if window.size() == asked { 0 } else { patience.saturating_sub(1) };
        window.draw_whole(driver.game());
        let going = match (patience == 0).then(|| receiver.try_recv()) {
            Some(Ok(line)) => say(driver.send_with(&line, Some(window))),
            Some(Err(TryRecvError::Disconnected)) => false,
            None | Some(Err(TryRecvError::Empty)) => true,
        };
        if going { Flow::Continue } else { Flow::Quit }
    })?;
    Ok(())
}
