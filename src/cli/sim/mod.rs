//! `wickward sim`: has a bot play many runs.

mod plays;
mod report;
mod tally;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use indicatif::ProgressBar;

use super::options::Options;
use super::{Failure, say};
use crate::bots::{Bot, RandomBot, Thinker, Vow, play_watched};
use crate::content::Content;
use crate::content::campaign::Build;
use crate::content::difficulty::Level;
use crate::content::id::HeroId;
use crate::content::mistake::did_you_mean;
use crate::platform::storage::RecordFile;
use crate::rules::combat::Verdict;
use crate::rules::forecast::Survey;
use crate::rules::history::History;
use crate::rules::journal::Detail;
use crate::rules::record::Outing;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Ending, Phase, Run, State};
use plays::Plays;
use report::Report;
use tally::Tally;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum BotName {
    /// Any legal command
    Random,
    /// The best next command
    Greedy,
    /// Searches the turn, and drafts, routes and shops with sense
    Planner,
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
    /// The difficulty, from 0
    #[arg(long, value_name = "N", default_value_t = Level::default().0)]
    difficulty: u8,
    /// Draft towards one of the hero's builds
    #[arg(long, value_name = "ID")]
    build: Option<String>,
    /// Close some choices to the bot
    #[arg(long, value_enum, value_name = "NAME")]
    habit: Option<Vow>,
    /// Also play each skirmish with no companions, and report how that goes
    #[arg(long)]
    alone: bool,
    /// Also work out the forecast of each card and each End Turn, and count those that give up
    #[arg(long)]
    forecasts: bool,
    /// Threads to use, which changes no result [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Play only each run's first card battle
    #[arg(long)]
    first_fight: bool,
    /// Write each run's record into this folder, as wickward-record-SEED.json
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Report as one line of JSON
    #[arg(long)]
    json: bool,
}

/// What is played, and by whom.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub content: &'a Content,
    pub bot: BotName,
    pub hero: HeroId,
    pub difficulty: Level,
    pub build: Option<&'a Build>,
    pub habit: Option<Vow>,
    pub alone: bool,
    pub forecasts: bool,
    pub first_fight: bool,
    /// The folder for records.
    pub record: Option<&'a Path>,
}

pub fn run(options: &Options, arguments: &Arguments) -> Result<(), Failure> {
    let content = options.setup().content()?;
    let trial = Trial::asked(&content, arguments).map_err(Failure)?;
    let threads = arguments.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from).min(256);
    let (progress, started) = (ProgressBar::new(arguments.runs), Instant::now());
    let tally = trial.play_all(options.seed.unwrap_or(0), arguments.runs, threads, &progress);
    progress.finish_and_clear();
    let report = Report::of(&content, &tally?, started.elapsed().as_secs_f64());
    if arguments.json {
        say(serde_json::json!(report))
    } else {
        say(report)
    };
    Ok(())
}

impl<'a> Trial<'a> {
    fn asked(content: &'a Content, arguments: &'a Arguments) -> Result<Self, String> {
        let hero = arguments.hero.as_ref().map_or(Ok(content.heroes_in_play()[0]), |name| content.names.require(name));
        let hero = hero.map_err(|cause| format!("--hero: {cause}"))?;
        let difficulty = content.levels().find(|level| level.0 == arguments.difficulty).ok_or_else(|| {
            let levels: Vec<String> = content.levels().map(|level| level.0.to_string()).collect();
            format!("--difficulty: there is no difficulty {}; choose from {}", arguments.difficulty, levels.join(", "))
        })?;
        let builds = &content.heroes[hero].builds;
        let build = arguments.build.as_ref().map(|name| {
            builds.iter().find(|build| build.id == *name).ok_or_else(|| {
                let known = did_you_mean(name, builds.iter().map(|build| build.id.as_str()));
                format!("--build: the hero `{}` has no build `{name}`{known}", content.name(hero))
            })
        });
        if build.is_some() && arguments.bot == BotName::Random {
            return Err("--build: the random bot does not draft; add --bot planner".into());
        }
        if arguments.habit.is_some() && arguments.bot == BotName::Random {
            return Err("--habit: the random bot keeps no habit; add --bot planner".into());
        }
        let Arguments { bot, habit, alone, forecasts, first_fight, .. } = *arguments;
        let (build, record) = (build.transpose()?, arguments.record.as_deref());
        if let Some(folder) = record {
            std::fs::create_dir_all(folder).map_err(|error| format!("--record: {}: {error}", folder.display()))?;
        }
        Ok(Self { content, bot, hero, difficulty, build, habit, alone, forecasts, first_fight, record })
    }

    /// Threads take runs a batch at a time. A tally is only sums, so who played which run changes nothing.
    pub fn play_all(self, seed: u64, runs: u64, threads: usize, progress: &ProgressBar) -> Result<Tally, Failure> {
        let (next, batch) = (AtomicU64::new(0), (runs / 500).clamp(1, 1_000));
        let work = || {
            let mut tally = Tally::default();
            while let first = next.fetch_add(batch, Ordering::Relaxed)
                && first < runs
            {
                let last = first.saturating_add(batch).min(runs);
                for seed in (first..last).map(|run| run.wrapping_add(seed)) {
                    self.play(seed, &mut tally).map_err(|stall| {
                        next.store(runs, Ordering::Relaxed);
                        Failure(format!("the run with seed {seed} went wrong: {stall}"))
                    })?;
                }
                progress.inc(last - first);
            }
            Ok(tally)
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_fold(Tally::default(), |all, worker| {
                worker.join().unwrap_or_else(|fault| std::panic::resume_unwind(fault)).map(|share| all.plus(share))
            })
        })
    }

    fn with_bot<T>(self, seed: u64, work: impl FnOnce(&mut dyn Bot) -> T) -> T {
        match self.bot {
            BotName::Random => work(&mut RandomBot::new(seed)),
            BotName::Greedy => work(&mut Thinker::greedy(seed, self.build).bound_by(self.habit)),
            BotName::Planner => work(&mut Thinker::planner(seed, self.build).bound_by(self.habit)),
        }
    }

    fn play(self, seed: u64, tally: &mut Tally) -> Result<(), String> {
        let (content, mut alone, mut plays) = (self.content, None, Plays::default());
        let mut run = Run::new(content, self.hero, self.difficulty, seed);
        let mut history = self.record.map(|_| History::recorded(run.clone(), Outing::Seeded));
        let stop = |state: &State| self.first_fight && verdict(state).is_some();
        let watch = |run: &Run, command: Command| {
            history.iter_mut().for_each(|history| _ = history.apply(content, command, Detail::Events));
            tally.reach_limit(plays.watch(content, run, command));
            if self.first_fight {
                return;
            }
            tally.watch(content, run, command);
            if self.forecasts {
                tally.forecast(is_foreseen(content, run, command));
            }
            match command {
                Command::Travel(to) if self.alone && run.route.kind(to) == Some(NodeKind::Skirmish) => {
                    alone = Some(self.wins_alone(run, command));
                }
                Command::Leave(_) => {
                    let both = alone.take().filter(|_| verdict(run) == Some(Verdict::Won));
                    both.into_iter().for_each(|won| tally.alone(won));
                }
                _ => {}
            }
        };
        let actions = self.with_bot(seed, |bot| play_watched(content, &mut run, bot, stop, watch));
        let actions = actions.map_err(|stall| format!("{stall}{}", plays.remark(content)))?;
        tally.reach_limit(plays.at_the_limit(content, &run));
        let won = run.ending() == Some(Ending::Victory) || verdict(&run) == Some(Verdict::Won);
        tally.count(&run, won, actions);
        if !self.first_fight {
            tally.finish(content, &run, won);
        }
        let Some((folder, history)) = self.record.zip(history) else { return Ok(()) };
        let path = folder.join(format!("{}-{seed}.json", RecordFile::STEM));
        let written = std::fs::write(&path, RecordFile::plain(&history.record(content, None)));
        written.map_err(|error| format!("{} cannot be written: {error}", path.display()))
    }

    fn wins_alone(self, run: &Run, travel: Command) -> bool {
        let mut run = run.alone();
        let played = run.apply(self.content, travel, Detail::None).is_ok()
            && (self.with_bot(run.seed, |bot| {
                play_watched(self.content, &mut run, bot, |state| verdict(state).is_some(), |_, _| {})
            }))
            .is_ok();
        played && verdict(&run) == Some(Verdict::Won)
    }
}

/// Whether the forecast that the player would see of a command covers every future. None if it has none.
fn is_foreseen(content: &Content, state: &State, command: Command) -> Option<bool> {
    let combat = state.combat()?;
    Some(match (command, &state.phase) {
        (Command::Play(play), _) => Survey::of_play(content, combat, play).finish(content).counted,
        (Command::EndTurn, Phase::Battle(_)) => Survey::of_ending(content, combat).finish(content).counted,
        (Command::EndTurn, _) => Survey::of_enemy_turn(content, combat).finish(content).counted,
        _ => return None,
    })
}

fn verdict(state: &State) -> Option<Verdict> {
    state.combat().and_then(|combat| combat.verdict())
}
