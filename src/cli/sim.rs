//! `wickward sim`: has a bot play many runs.

use std::num::NonZeroUsize;
use std::time::Instant;

use indicatif::ProgressBar;
use serde::Serialize;

use super::options::Options;
use super::{Failure, say};
use crate::bots::{self, RandomBot};
use crate::content::Content;
use crate::content::id::{HeroId, Id};
use crate::rules::combat::Verdict;
use crate::rules::run::{Ending, Run, State};

#[derive(Clone, Copy, clap::ValueEnum)]
enum BotName {
    /// Any legal command
    Random,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// How many runs; their seeds count up from --seed, or from 0
    #[arg(long, value_name = "N", default_value_t = 1000)]
    runs: u64,
    /// Who plays
    #[arg(long, value_enum, default_value = "random")]
    bot: BotName,
    /// The hero to play [default: the first]
    #[arg(long, value_name = "ID")]
    hero: Option<String>,
    /// Threads to use, which changes no result [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Play only each run's first card battle
    #[arg(long)]
    first_fight: bool,
    /// Report as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    runs: u64,
    wins: u64,
    battles: u64,
    actions: u64,
    seconds: f64,
}

pub fn run(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let (content, _) = options.setup().sources().load()?;
    let hero = arguments.hero.as_ref().map_or(Ok(HeroId::at(0)), |name| content.names.require(name));
    let hero = hero.map_err(|cause| Failure(format!("--hero: {cause}")))?;
    let threads = arguments.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from).min(256);
    let (progress, started) = (ProgressBar::new(arguments.runs), Instant::now());
    let share = |thread: usize| {
        let seeds =
            (thread as u64..arguments.runs).step_by(threads).map(|run| run.wrapping_add(options.seed.unwrap_or(0)));
        let mut report = Report::default();
        progress
            .wrap_iter(seeds)
            .try_for_each(|seed| play(&content, hero, seed, arguments, &mut report))
            .map(|()| report)
    };
    let shares = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(move || share(thread))).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|fault| std::panic::resume_unwind(fault)))
            .collect::<Result<Vec<_>, _>>()
    });
    progress.finish_and_clear();
    let shares = shares?;
    let total = |field: fn(&Report) -> u64| shares.iter().map(field).sum();
    let (runs, wins, battles, actions) =
        (total(|r| r.runs), total(|r| r.wins), total(|r| r.battles), total(|r| r.actions));
    let report = Report { runs, wins, battles, actions, seconds: started.elapsed().as_secs_f64() };
    match arguments.json {
        true => say(serde_json::json!(report)),
        false => say(format_args!(
            "{runs} runs, {wins} won; {battles} battles and {actions} commands in {:.2} s",
            report.seconds
        )),
    };
    Ok(())
}

fn play(content: &Content, hero: HeroId, seed: u64, arguments: &Arguments, report: &mut Report) -> Result<(), Failure> {
    let mut run = Run::new(content, hero, seed);
    let mut bot = match arguments.bot {
        BotName::Random => RandomBot::new(seed),
    };
    let verdict = |state: &State| state.combat().and_then(|combat| combat.verdict);
    report.actions +=
        bots::play(content, &mut run, &mut bot, |state| arguments.first_fight && verdict(state).is_some())
            .map_err(|stall| Failure(format!("the run with seed {seed} went wrong: {stall}")))?;
    report.runs += 1;
    report.wins += u64::from(run.ending() == Some(Ending::Victory) || verdict(&run) == Some(Verdict::Won));
    report.battles += u64::from(run.battles);
    Ok(())
}
