//! How well `wickward sim` shares its runs between two threads, beside two processes that share nothing.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::cli::{Failure, say};

/// The seconds until `runs` are played by so many processes, with two threads between them.
fn time(arguments: &[&str], runs: u64, processes: u64) -> Result<f64, Failure> {
    let (started, share) = (Instant::now(), runs / processes);
    let start = |index: u64| {
        let numbers = [("--runs", share), ("--seed", index * share), ("--threads", 2 / processes)];
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("sim").args(arguments).args(numbers.map(|(flag, number)| format!("{flag}={number}")));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    for mut process in (0..processes).map(start).collect::<Result<Vec<_>, _>>()? {
        process.wait()?.success().then_some(()).ok_or(Failure("`sim` failed".into()))?;
    }
    Ok(started.elapsed().as_secs_f64())
}

pub fn run() -> Result<(), Failure> {
    for (what, arguments, runs) in
        [("random first fights", &["--first-fight"][..], 400_000), ("planner runs", &["--bot", "planner"], 200)]
    {
        // Each goes first once and last once, so that a machine that is slowing down favours neither.
        let [a, b, c, d] = [1, 2, 2, 1].map(|processes| time(arguments, runs, processes));
        let (threads, processes) = (a? + d?, b? + c?);
        say(format_args!(
            "{what} on two threads: {:.0} a second, {:.1}% of the rate of two processes",
            2.0 * runs as f64 / threads,
            100.0 * processes / threads
        ));
    }
    Ok(())
}
