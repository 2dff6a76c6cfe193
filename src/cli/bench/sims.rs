//! How fast the bots play, through the code behind `wickward sim`.

use std::time::Instant;

use indicatif::ProgressBar;

use crate::cli::sim::{BotName, Trial};
use crate::cli::{Failure, say};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::id::{HeroId, Id};

/// The best of three rounds: seconds, and the commands applied.
fn time(trial: Trial, runs: u64, threads: usize) -> Result<(f64, f64), Failure> {
    (0..3).try_fold((f64::MAX, 0.0), |(best, _), _| {
        let started = Instant::now();
        let tally = trial.play_all(0, runs, threads, &ProgressBar::hidden())?;
        Ok((started.elapsed().as_secs_f64().min(best), tally.actions as f64))
    })
}

pub fn run() -> Result<(), Failure> {
    let content = &Content::load(&[Folder::built_in()])?;
    let (hero, difficulty) = (HeroId::at(0), Default::default());
    let random =
        Trial { content, bot: BotName::Random, hero, difficulty, build: None, alone: false, first_fight: true };
    let ((one, commands), (two, _)) = (time(random, 200_000, 1)?, time(random, 200_000, 2)?);
    say(format_args!(
        "random first fights: {:.2} million commands a second; {:.2} × on two threads",
        commands / one / 1e6,
        one / two
    ));
    for (hero, def) in content.heroes.iter() {
        let planner = Trial { bot: BotName::Planner, hero, first_fight: false, ..random };
        let ((one, _), (two, _)) = (time(planner, 30, 1)?, time(planner, 30, 2)?);
        say(format_args!(
            "a planner run as {}: {:.0} ms; {:.2} × on two threads",
            def.name,
            one / 30.0 * 1e3,
            one / two
        ));
    }
    Ok(())
}
