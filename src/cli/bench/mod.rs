//! `wickward bench`, which `scripts/bench` runs: the figures in `docs/performance.md`.

mod boards;
mod files;

use std::time::Instant;

use super::{Failure, say};

pub fn run() -> Result<(), Failure> {
    boards::run()?;
    files::loading()?;
    files::editing()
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

    fn report(mut self, what: &str) {
        self.0.sort_by(f64::total_cmp);
        let at = |share: f64| {
            self.0.get(((self.0.len() as f64 - 1.0) * share).round() as usize).copied().unwrap_or(f64::NAN)
        };
        say(format_args!(
            "{what}: median {:.2} ms, p99 {:.2} ms, most {:.2} ms, of {}",
            at(0.5),
            at(0.99),
            at(1.0),
            self.0.len()
        ));
    }
}
