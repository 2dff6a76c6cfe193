//! `wickward schema`: writes JSON Schemas, with which an editor completes fields and marks mistakes.

use std::path::{Path, PathBuf};

use super::options::Options;
use super::{Failure, say, write_over};
use crate::content::{Content, schema};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write content.json, scenario.json and mod.json
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn write(content: &Content, folder: &Path) -> Result<(), Failure> {
    schema::all(content)
        .iter()
        .try_for_each(|(name, schema)| write_over(&folder.join(name), format!("{schema:#}\n").as_bytes()))
}

pub fn run(options: &Options, Arguments { folder }: &Arguments) -> Result<(), Failure> {
    write(&options.setup().content()?, folder)?;
    say(format_args!("Wrote content.json, scenario.json and mod.json to {}.", folder.display()));
    Ok(())
}
