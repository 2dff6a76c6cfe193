//! `wickward export-data` and `wickward import-data`: the run, the settings and the history as one file.

use std::path::PathBuf;

use super::options::Options;
use super::{Failure, say};
use crate::platform::app::App;
use crate::platform::exchange;
use crate::platform::storage::{ExportFile, replace_file};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

fn start(options: &Options) -> Result<App, Failure> {
    let setup = options.setup_for_keeps();
    match setup.data_dir {
        Some(_) => Ok(setup.start()?),
        None => Err(Failure("wickward: this user has no data folder; name one with --data-dir.".into())),
    }
}

pub fn export(options: &Options, Arguments { file }: &Arguments) -> Result<(), Failure> {
    let failed = |cause: &dyn std::fmt::Display| Failure(format!("{}: {cause}", file.display()));
    if file
        .metadata()
        .is_ok_and(|there| !there.is_file() || (there.len() > 0 && !exchange::is_of_kind(file, ExportFile::STEM)))
    {
        return Err(failed(&"it is there already, and is not an earlier export; choose another name"));
    }
    let app = start(options)?;
    let profile = app.game.profile();
    profile.notices.iter().chain(&profile.run_notice).for_each(|notice| eprintln!("warning: {notice}"));
    let (bytes, contents) = app.export();
    let written = file.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| replace_file(file, &bytes));
    written.map_err(|error| failed(&format_args!("it cannot be written: {error}")))?;
    say(format_args!("Exported {contents} to {}.", file.display()));
    Ok(())
}

pub fn import(options: &Options, Arguments { file }: &Arguments) -> Result<(), Failure> {
    let mut app = start(options)?;
    let news = app.import(&file.display().to_string(), exchange::read(file)).map_err(Failure)?;
    app.finish_saving();
    if let Some(cause) = app.failure() {
        return Err(Failure(format!("{} could not be stored: {cause}", file.display())));
    }
    say(news);
    Ok(())
}
