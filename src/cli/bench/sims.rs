//! How fast the bots play, through the code behind `wickward sim`.

use std::time::Instant;

use indicatif::ProgressBar;

use crate::cli::sim::{BotName, Trial};
use crate::cli::{Failure, say};
use crate::content::Content;
use crate::content::files::Folder;
use crate::content::id::{HeroId, Id};

/// The seconds on one thread and on two, each the best of five rounds taken in turn, and the commands applied.
fn time(trial: Trial, runs: u64) -> Result<([f64; 2], f64), Failure> {
    let (mut best, mut commands) = ([f64::MAX; 2], 0);
    for index in (0..2).cycle().take(10) {
        let started = Instant::now();
        commands = trial.play_all(0, runs, index + 1, &ProgressBar::hidden())?.actions;
        best[index] = best[index].min(started.elapsed().as_secs_f64());
    }
    Ok((best, commands as f64))
}

pub fn run() -> Result<(), Failure> {
    let content = &Content::load(&[Folder::built_in()])?;
    let (hero, difficulty) = (HeroId::at(0), Default::default());
    let random = Trial {
        content,
        bot: BotName::Random,
        hero,
        difficulty,
        build: None,
        habit: None,
        alone: false,
        forecasts: false,
        first_fight: true,
        record: None,
    };
    let ([one, two], commands) = time(random, 100_000)?;
    say(format_args!(
        "random first fights: {:.2} million commands a second; {:.2} × on two threads",
        commands / one / 1e6,
        one / two
    ));
    for (hero, def) in content.heroes.iter() {
        let planner = Trial { bot: BotName::Planner, hero, first_fight: false, ..random };
        let ([one, two], _) = time(planner, 30)?;
        say(format_args!(
            "a planner run as {}: {:.0} ms; {:.2} × on two threads",
            def.name,
            one / 30.0 * 1e3,
            one / two
        ));
    }
    Ok(())
}
