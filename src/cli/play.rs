//! `wickward`: plays in a window.

use super::Failure;
use super::options::Options;
use crate::platform::window::{self, Flow};

pub fn run(options: &Options) -> Result<(), Failure> {
    let setup = options.setup();
    let mut game = setup.start()?;
    window::open(setup.size(), move |window| {
        let (width, height) = window.size();
        game.resize(width, height);
        window.inputs().into_iter().for_each(|input| game.input(input));
        game.advance(window.frame_seconds());
        window.draw(&game);
        if game.has_quit() { Flow::Quit } else { Flow::Continue }
    })?;
    Ok(())
}
