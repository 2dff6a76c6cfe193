//! What a widget does when it is clicked.

pub use super::kept::FileAction;
use crate::content::board::Cell;
use crate::content::difficulty::Level;
use crate::content::id::{EventId, HeroId, ItemId};
use crate::rules::combat::{Pile, Tool};
use crate::rules::run::Command;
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
    File(FileAction),
    /// Every key and button as it was at first.
    ResetBindings,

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
    History,
    Kept,
    /// Asks before deleting the kept run at this place.
    Delete(usize),
    Import,
    Compendium(Chapter),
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
    ReplaceRun,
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
