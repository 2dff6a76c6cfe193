//! `wickward bench`, which `scripts/bench` runs: the figures in `docs/performance.md`.

mod boards;
mod files;
mod frames;
mod launch;
mod reviews;
mod runs;
mod scaling;
mod sims;

use std::path::PathBuf;
use std::time::Instant;

use clap::ValueEnum;

use super::{Failure, say};

/// A process can open one window in its life, so each part runs in a process of its own.
#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    Launch,
    Battle,
    Skirmish,
    Idle,
    Runs,
    Sims,
    Scaling,
    Reviews,
    Boards,
    Loading,
    Editing,
    /// The floors, and what `launch` times.
    #[value(hide = true)]
    Bare,
    #[value(hide = true)]
    Title,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// What to measure [default: everything]
    part: Option<Part>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Some(part) = arguments.part else {
        let mut parts = Part::value_variants().iter().filter(|part| !matches!(part, Part::Bare | Part::Title));
        return parts.try_for_each(|&part| match child(part)?.status()?.success() {
            true => Ok(()),
            false => Err(Failure("a part of the benchmark failed".into())),
        });
    };
    match part {
        Part::Launch => launch::compare(),
        Part::Bare => launch::bare(),
        Part::Title => launch::title(),
        Part::Battle => frames::heaviest("battle", include_str!("battle.toml")),
        Part::Skirmish => frames::heaviest("skirmish", include_str!("skirmish.toml")),
        Part::Idle => frames::idle(include_str!("battle.toml")),
        Part::Runs => runs::run(),
        Part::Sims => sims::run(),
        Part::Scaling => scaling::run(),
        Part::Reviews => reviews::run(),
        Part::Boards => boards::run(),
        Part::Loading => files::loading(),
        Part::Editing => files::editing(),
    }
}

fn child(part: Part) -> std::io::Result<std::process::Command> {
    let mut command = std::process::Command::new(std::env::current_exe()?);
    command.arg("bench").args(part.to_possible_value().as_ref().map(|value| value.get_name()));
    Ok(command)
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

/// A temporary folder, which goes when this does.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> std::io::Result<Self> {
        let path = std::env::temp_dir().join(format!("wickward-bench-{}", std::process::id()));
        std::fs::create_dir_all(&path).map(|()| Self(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// A field of a file under `/proc/self`. Not a number where there is no such file.
fn own_figure(file: &str, find: impl FnOnce(&str) -> Option<f64>) -> f64 {
    std::fs::read_to_string(format!("/proc/self/{file}")).ok().and_then(|text| find(&text)).unwrap_or(f64::NAN)
}

fn resident_megabytes() -> f64 {
    own_figure("status", |text| text.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()) / 1024.0
}

/// Of every thread, the GL driver's included, in clock ticks.
fn processor_time() -> f64 {
    let ticks =
        |text: &str| text.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).map(|n| n.parse::<f64>().ok()).sum();
    own_figure("stat", ticks)
}

/// How long something took each time, in milliseconds.
#[derive(Default)]
struct Timings(Vec<f64>);

impl Timings {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        self.add(started);
        result
    }

    fn add(&mut self, started: Instant) {
        self.0.push(started.elapsed().as_secs_f64() * 1000.0);
    }

    /// The time that this share of them took, or less.
    fn at(&mut self, share: f64) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0.get(((self.0.len() as f64 - 1.0) * share).round() as usize).copied().unwrap_or(f64::NAN)
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn report(&mut self, what: &str) {
        let ([median, p99, most], count) = ([0.5, 0.99, 1.0].map(|share| self.at(share)), self.0.len());
        say(format_args!("{what}: median {median:.2} ms, p99 {p99:.2} ms, most {most:.2} ms, of {count}"));
    }
}
