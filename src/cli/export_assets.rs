//! `wickward export-assets`: writes out the built-in assets, and overwrites nothing.

use std::path::PathBuf;

use super::{Failure, say, typed, write_new};
use crate::content::files::{Folder, Source};
use crate::content::prose::counted;
use crate::platform::disk::Disk;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write them; a file that is already there is kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments) -> Result<(), Failure> {
    let mut written = 0;
    for (path, bytes) in Folder::built_in().files {
        let path = folder.join(path);
        if write_new(&path, &bytes)? {
            written += 1;
        } else if Disk.read(&path.to_string_lossy()) != Ok(bytes) {
            say(format_args!("Kept {}, which differs from the built-in file.", path.display()));
        }
    }
    say(format_args!("Wrote {} to {}. Play from there with:\n", counted(written, "file"), folder.display()));
    say(format_args!("    wickward --assets {}", typed(folder)));
    Ok(())
}
