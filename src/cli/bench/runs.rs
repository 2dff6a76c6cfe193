//! Twenty planner runs through the real scenes and window, saving as they go: scene changes, and memory.

use std::time::Instant;

use super::launch::bare_megabytes;
use super::{Scratch, Timings, resident_megabytes};
use crate::bots::{Bot, Thinker};
use crate::cli::{Failure, say};
use crate::content::id::{HeroId, Id};
use crate::driver::Setup;
use crate::platform::play::Player;
use crate::platform::window::{self, Flow};
use crate::rules::run::Command;
use crate::scenes::profile::Speed;

const RUNS: u64 = 20;
const SLOW_MILLISECONDS: f64 = 33.0;

/// Plays on, with no frames between commands, up to the one that leaves the scene. None when the run is over.
fn next_exit(player: &mut Player, bot: &mut Thinker) -> Option<Command> {
    loop {
        let game = &mut player.app.game;
        let run = game.run().filter(|run| run.ending().is_none())?;
        let command = bot.choose(game.content(), run, &run.legal(game.content()));
        if matches!(command, Command::Travel(_) | Command::Leave(_) | Command::Take(..)) {
            // These would all be saves of the same run.
            game.take_chores();
            return Some(command);
        }
        game.command(command);
    }
}

pub fn run() -> Result<(), Failure> {
    let (bare, scratch) = (bare_megabytes()?, Scratch::new()?);
    let setup = Setup { data_dir: Some(scratch.0.clone()), ..Setup::default() };
    let mut player = Player::new(setup.start()?);
    let (mut runs, mut bot, mut frames, mut memory) = (0, Thinker::planner(0, None), Timings::default(), Vec::new());
    player.app.game.change_profile(|profile| profile.settings.speed = Speed::Instant);
    let heroes = player.app.game.content().heroes.iter().count();
    let (mut opened, [mut saves, mut commands]) = (false, std::array::from_fn(|_| Timings::default()));
    Ok(window::open(setup.size(), move |window| {
        if !std::mem::replace(&mut opened, true) {
            return player.turn(window);
        }
        let exit = player.app.game.is_shown_whole().then(|| next_exit(&mut player, &mut bot));
        let started = Instant::now();
        match exit {
            Some(Some(command)) => player.app.game.command(command),
            Some(None) => {
                memory.push(resident_megabytes() - bare);
                (runs, bot) = (runs + 1, Thinker::planner(runs, None));
                player.app.game.set_out(HeroId::at(runs as usize % heroes), runs);
            }
            None => {}
        }
        if exit.is_some() {
            commands.add(started);
            saves.time(|| player.app.do_chores());
        }
        player.turn(window);
        frames.add(started);
        if runs <= RUNS {
            return Flow::Continue;
        }
        frames.report("the game's own work in a frame of a scene change");
        let slow = frames.0.iter().filter(|&&milliseconds| milliseconds >= SLOW_MILLISECONDS).count();
        say(format_args!("  {slow} of them took {SLOW_MILLISECONDS} ms or more"));
        commands.report("  of which the rules, and the new scene's forecasts");
        saves.report("  of which handing the save to its thread");
        let (fifth, last) = (memory[5], memory[RUNS as usize]);
        say(format_args!(
            "memory beyond the bare loop's {bare:.0} MB: {fifth:.1} MB after 5 runs, {last:.1} after {RUNS}"
        ));
        say(format_args!("  after each: {:.0?}", &memory[1..]));
        Flow::Quit
    })?)
}
