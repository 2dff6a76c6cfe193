//! What a widget does when it is clicked.

pub use super::kept::{FileAction, FileKind};
use crate::content::board::Cell;
use crate::content::difficulty::Level;
use crate::content::id::{EventId, HeroId, ItemId};
use crate::rules::combat::{Pile, Tool};
use crate::rules::run::{Command, Prop};
use crate::ui::bindings::Shortcut;
use crate::ui::input::{Device, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // The switch between scenes carries these out.
    Do(Command),
    Undo,
    Open(Panel),
    Close,
    Go(Destination),
    Set(super::profile::Settings),
    /// The mod at this place in the list.
    SwitchMod(usize),
    /// The one at this place among the content's.
    Language(usize),
    File(FileAction),
    /// Every key and button as it was at first.
    ResetBindings,
    /// Chooses a twist for the next run, or takes it back.
    Twist(ItemId),
    /// Opens the past run at this place in the history.
    Study(usize),
    /// Into a throwaway fight.
    Bring(Prop),
    Copy(Clipping),
    Watch(Programme),
    Transport(Control),

    // These are a scene's own business.
    Hold(Tool),
    /// Arms a Flare for the next card, or disarms it.
    Flare,
    Cell(Cell),
    Confirm,
    /// Puts back, closes or cancels whatever the scene has open.
    Dismiss,
    NextUnit,
    /// Takes up the selected unit's ability, or puts it down.
    Ability,
    ToggleDanger,
    Zoom(i8),
    Hero(HeroId),
    Difficulty(Level),
    ListEvents,
    /// Opens or closes the compendium's keypad.
    Search,
    /// A key on a keypad.
    Type(Key),
}

/// Something that opens over any scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Deck,
    Pile(Pile),
    Map,
    Company,
    Log,
    Pause,
    Confirm(Question),
    /// A card picker. Its purpose lives here, so it ends when the picker closes.
    Pick(Errand),
    Settings,
    Controls,
    /// Waits for the key, or the gamepad's button, to bind.
    Bind(Shortcut, Device),
    Mods,
    /// Asks before removing the mod at this place.
    RemoveMod(usize),
    History(Tab),
    /// Of the past run that is open.
    Record(Leaf),
    /// What came of trying a turn again.
    Verdict,
    Twists,
    Kept,
    /// Asks before deleting the kept run at this place.
    Delete(usize),
    Import(FileKind),
    Compendium(Chapter),
    Workshop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chapter {
    Cards,
    Items,
    Enemies,
    Statuses,
    Units,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Abandon,
    ReplaceRun(Destination),
    QuitUnsaved,
    EndTurn,
    ThrowAway(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Upgrade,
    Removal { offer: usize },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Menu,
    HeroChoice,
    /// The same, set up as the past run that is open was.
    Again,
    Tonight,
    StartTonight,
    /// With a seed, if one was typed.
    Start(HeroId, Level, Option<u64>),
    Continue,
    /// On from an act's opening page.
    Map,
    /// None is a random one.
    DemoEvent(Option<EventId>),
    ShopPreview,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Runs,
    Totals,
    Deeds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaf {
    Journey,
    Deck,
    SecondLook,
}

/// Of the past run that is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clipping {
    Seed,
    Result,
}

/// A part of the open record to put on the real screens. Each has the place of a leg, or of a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Programme {
    Floor(usize),
    Played(usize),
    Better(usize),
    Retry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Back,
    Step,
    /// From paused to playing, to fast, and back.
    Tempo,
    Leave,
}
