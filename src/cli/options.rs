//! The options that commands share.

use std::path::PathBuf;

use crate::driver::{Setup, window_size};

#[derive(clap::Args)]
pub struct Options {
    /// The seed of each new run
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Open one scene in the state that this TOML file describes
    #[arg(long, global = true, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// The window's size in pixels [default: 1280x800]
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// Add a mod's folder or zip; may be repeated, and a later one wins
    #[arg(long = "mod", global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// Use this folder instead of the built-in assets
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Keep saves, settings and mods here [default: the user's data folder; under `drive`, nowhere]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The language, such as `en` or `es` [default: as in Settings; under any command, English]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
}

fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or("write it like 1280x800")?;
    window_size(width, height)
}

impl Options {
    /// With the user's own data folder, unless another is named.
    pub fn setup_for_keeps(&self) -> Setup {
        let usual = || directories::ProjectDirs::from("", "", "wickward").map(|folders| folders.data_dir().to_owned());
        Setup { data_dir: self.data_dir.clone().or_else(usual), ..self.setup() }
    }

    pub fn setup(&self) -> Setup {
        let Self { seed, scenario, size, mods, assets, data_dir, language } = self;
        Setup {
            seed: *seed,
            scenario: scenario.clone(),
            size: *size,
            mods: mods.clone(),
            assets: assets.clone(),
            data_dir: data_dir.clone(),
            language: language.clone(),
            guided: false,
        }
    }
}
