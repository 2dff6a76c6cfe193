//! What the game keeps between launches besides the run: settings, the mods that are on, and past runs.

use serde::{Deserialize, Serialize};

use super::kept::{ConflictSummary, ExportList, FileAction, KeptRun};
use super::mod_list::ModSwitch;
use crate::content::Content;
use crate::content::theme::{Length, Theme};
use crate::rules::record::{Annals, Day, Lore, Record};
use crate::ui::bindings::Bindings;
use crate::ui::stage::Layout;

pub const LOUDEST: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`LOUDEST`].
    pub music: u8,
    pub effects: u8,
    pub speed: Speed,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub larger_text: bool,
    pub hints: bool,
    pub hints_seen: SeenHints,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 6,
            effects: 7,
            speed: Speed::Normal,
            reduced_motion: false,
            full_screen: false,
            larger_text: false,
            hints: true,
            hints_seen: SeenHints::default(),
        }
    }
}

impl Settings {
    /// How far animations move on in `seconds`.
    pub fn animation_seconds(self, seconds: f32) -> f32 {
        match self.speed {
            Speed::Normal => seconds,
            Speed::Fast => seconds * 2.2,
            // Longer than any animation, but finite: work that is spread over frames still is.
            Speed::Instant => 1_000.0,
        }
    }

    /// The music's and the effects' volume, from 0 to 1.
    pub fn volumes(self) -> (f32, f32) {
        let share = |level: u8| f32::from(level.min(LOUDEST)) / f32::from(LOUDEST);
        (share(self.music), share(self.effects))
    }

    pub fn theme(self, content: &Content, layout: Layout) -> Theme {
        let mut theme = if layout.is_phone() { content.theme.for_phones() } else { content.theme.clone() };
        if self.larger_text {
            let sizes = [&mut theme.small_text, &mut theme.body_text, &mut theme.tooltip_width];
            sizes.into_iter().for_each(|size| *size = Length((size.0 * 1.2).round()));
            theme.large_text.0 += 2.0;
        }
        theme
    }
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub settings: Settings,
    pub bindings: Bindings,
    /// The code of the one that was chosen in Settings, if any was.
    pub language: Option<String>,
    /// A person is playing, who wants each act introduced and may want hints.
    pub guided: bool,
    /// The command line has named mods, assets or a scenario.
    pub has_workshop: bool,
    pub history: Annals,
    pub today: Day,
    pub mods: Vec<ModSwitch>,
    /// Where to put a mod. None where there is no such folder.
    pub mods_folder: Option<String>,
    /// What the menu has to explain, such as settings that cannot be read.
    pub notices: Vec<String>,
    /// What it has to explain about the saved run, until that is played on or replaced.
    pub run_notice: Option<String>,
    /// Runs that can be brought back, newest first.
    pub kept: Vec<KeptRun>,
    /// A question that has to be answered before play goes on.
    pub conflict: Option<ConflictSummary>,
    /// The files that can be imported, as last listed.
    pub exports: ExportList,
    /// What came of the last export or import, of saving or opening a record, or of installing a mod.
    pub transfer: Option<Result<String, String>>,
    /// The machine has not promised to keep what is stored.
    pub fragile: bool,
    /// Why something is not saved, until it is.
    pub warning: Option<String>,
    /// What is wrong with the files as last saved, while older content keeps running.
    pub fault: Option<String>,
}

/// Something that the game needs the machine to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Chore {
    /// The player has set out on a new run of their own.
    BeginRun,
    SaveRun,
    /// The player's run is over.
    EndRun(Box<Record>, Lore),
    /// That of the past run with this key.
    FetchRecord(u64),
    /// To the clipboard.
    Copy(String),
    /// See what another copy of the game may have stored.
    Look,
    ListKept,
    File(FileAction),
    SaveSettings,
    /// A mod was switched on or off.
    SwitchMods,
    SwitchLanguage,
    /// Read the files again, and start the scenario over.
    Restart,
}

/// One bit for each hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenHints(pub(super) u32);
