//! `wickward new-mod`: writes a small working mod to start from.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Failure, say, schema, typed, write_new};
use crate::content::files::Folder;
use crate::content::{Content, tiled_project};

/// For data files that are added later, and that have no `#:schema` line of their own.
const EDITOR_RULES: &str = "[[rule]]\ninclude = [\"data/**/*.toml\"]\nschema.path = \"schemas/content.json\"\n";

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Arguments { folder }: &Arguments) -> Result<(), Failure> {
    let refuse = |cause: &str| Err(Failure(format!("{}: {cause}; name a new or empty folder", folder.display())));
    match std::fs::read_dir(folder).map(|mut entries| entries.next().is_some()) {
        Ok(true) => return refuse("the folder is not empty"),
        Err(error) if error.kind() != ErrorKind::NotFound => return refuse(&error.to_string()),
        _ => {}
    }
    for (path, bytes) in Folder::starter_mod().files {
        write_new(&folder.join(path), &bytes)?;
    }
    let content = Content::load(&[Folder::built_in()])?;
    schema::write(&content, &folder.join("schemas"))?;
    write_new(&folder.join(".taplo.toml"), EDITOR_RULES.as_bytes())?;
    write_new(&folder.join("mod.tiled-project"), format!("{:#}\n", tiled_project(&content)).as_bytes())?;
    say(format_args!("Wrote a mod with a card and a board to {}. Play its card with:\n", folder.display()));
    say(format_args!("    wickward --mod {} --scenario {}\n", typed(folder), typed(&folder.join("scenario.toml"))));
    say(format_args!("Then change {} and save it.", folder.join("data").join("cards.toml").display()));
    Ok(())
}
