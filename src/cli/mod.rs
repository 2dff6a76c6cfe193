//! The command line: one file for each command.

mod bench;
mod census;
mod check;
mod drive;
mod export_assets;
mod new_mod;
mod options;
mod play;
mod record;
mod schema;
mod sim;
#[cfg(test)]
mod slips;
mod transfer;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::mistake::Mistakes;
use crate::driver::HELP;
use crate::platform::system;
use crate::platform::window::NoDisplay;

/// A roguelike deckbuilder with grid skirmishes, and no hidden arithmetic. With no command, it plays.
#[derive(Parser)]
#[command(name = "wickward", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: options::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play through text commands, one a line, each answered with a line of JSON
    #[command(after_help = HELP)]
    Drive(drive::Arguments),
    /// Check the game's own assets, or the given mods and map files
    Check(check::Arguments),
    /// Have a bot play many runs, and report
    Sim(sim::Arguments),
    /// Play a run's record through the rules, and say which encounters no longer come out as stored
    Replay(record::Arguments),
    /// Show up to three turns of a record in which a better line was there to be found
    Review(record::Arguments),
    /// Measure the figures in docs/performance.md
    #[command(hide = true)]
    Bench(bench::Arguments),
    /// Write a small working mod to start from, with a card, a board and a scenario
    NewMod(new_mod::Arguments),
    /// Write JSON Schemas for content, scenarios and mod.toml, for an editor to use
    Schema(schema::Arguments),
    /// Write out the built-in assets, to read or to use with --assets
    ExportAssets(export_assets::Arguments),
    /// Write the run, the settings and the history to one file
    ExportData(transfer::Arguments),
    /// Read such a file, keeping whatever it replaces
    ImportData(transfer::Arguments),
}

/// Bad input or no display: a message for standard error, and exit status 1.
#[derive(Debug)]
pub struct Failure(String);

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Mistakes> for Failure {
    fn from(mistakes: Mistakes) -> Self {
        Self(mistakes.explained())
    }
}

impl From<NoDisplay> for Failure {
    fn from(failure: NoDisplay) -> Self {
        Self(match failure {
            NoDisplay::Absent => "wickward: no display to open a window on; `wickward drive` plays without one.".into(),
            NoDisplay::Refused(cause) => format!(
                "wickward: the window could not be opened ({cause}). It needs OpenGL 2, so check the graphics driver; \
                 `wickward drive` plays without a window."
            ),
        })
    }
}

/// Writes a line to standard output. A reader that has gone away is no error.
fn say(line: impl std::fmt::Display) -> bool {
    writeln!(io::stdout(), "{line}").is_ok()
}

/// Writes a file and the folders that it lies in. False if there is a file there already, which is left alone.
fn write_new(path: &Path, bytes: &[u8]) -> Result<bool, Failure> {
    let failed = |error| unwritten(path, error);
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failed)?;
    match std::fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => file.and_then(|mut file| file.write_all(bytes)).map(|()| true).map_err(failed),
    }
}

fn write_over(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|error| unwritten(path, error))
}

fn unwritten(path: &Path, error: io::Error) -> Failure {
    Failure(format!("{}: it cannot be written: {error}", path.display()))
}

/// A path as it would be typed in a shell.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    match text.chars().all(|letter| letter.is_alphanumeric() || "/\\._-:".contains(letter)) {
        true => text,
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

/// Runs the `wickward` command with the process's arguments.
pub fn main() -> ExitCode {
    system::start();
    let Arguments { command, options } = Arguments::parse();
    let result = match command {
        None => play::run(&options),
        Some(Command::Drive(arguments)) => drive::run(&options, &arguments),
        Some(Command::Check(arguments)) => check::run(&options, &arguments),
        Some(Command::Sim(arguments)) => sim::run(&options, &arguments),
        Some(Command::Replay(arguments)) => record::replay(&options, &arguments),
        Some(Command::Review(arguments)) => record::review(&options, &arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
        Some(Command::NewMod(arguments)) => new_mod::run(&arguments),
        Some(Command::Schema(arguments)) => schema::run(&options, &arguments),
        Some(Command::ExportAssets(arguments)) => export_assets::run(&arguments),
        Some(Command::ExportData(arguments)) => transfer::export(&options, &arguments),
        Some(Command::ImportData(arguments)) => transfer::import(&options, &arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            system::alert(&failure.0);
            ExitCode::FAILURE
        }
    }
}
