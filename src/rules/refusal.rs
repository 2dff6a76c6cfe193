//! Why a command was refused. Screens show these words as the reason.

use crate::content::Content;
use crate::content::event::{Lot, Need, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The command is for another moment: a finished encounter, an old forecast, a fight that is not on.
    Stale,
    /// It names a card, choice, offer or unit that is not there.
    NoSuchThing,
    PickFirst,
    NoPath,
    Energy {
        needs: i32,
        has: i32,
    },
    Unplayable,
    Silenced,
    Taunted,
    NeedsEnemy,
    NeedsFriend,
    OutOfReach,
    NoOneInReach,
    NotInFight,
    AlreadyMoved,
    AlreadyActed,
    CannotStandThere,
    TooFar,
    Incalculable,
    AlreadyChosen,
    ChooseFirst,
    Gold {
        needs: i32,
        has: i32,
    },
    CouldKill,
    Needs(Need),
    NoCardTo(Purpose),
    NoneLeft(Lot),
    SlotsFull,
    AlreadyInCompany,
    NoOneWounded,
    FullHealth,
    SoldOut,
    Undefined,
    NothingToUndo,
    /// Whatever could have been undone came before the run was loaded.
    Reloaded,
}

impl Refusal {
    pub fn reason(self, content: &Content) -> String {
        match self {
            Self::Energy { needs, has } => return format!("Not enough energy: this costs {needs} and you have {has}."),
            Self::Gold { needs, has } => return format!("Not enough gold: this costs {needs} and you have {has}."),
            Self::Needs(need) => return format!("Needs {}.", content.need_noun(need)),
            Self::Stale => "That moment has passed.",
            Self::NoSuchThing => "That is no longer there.",
            Self::PickFirst => "Finish picking first.",
            Self::NoPath => "No path leads there from where you stand.",
            Self::Unplayable => "This card cannot be played.",
            Self::Silenced => "Silence: you cannot play cards.",
            Self::Taunted => "Taunt: this card must target a taunting enemy.",
            Self::NeedsEnemy => "This needs an enemy as its target.",
            Self::NeedsFriend => "This needs a target on your own side.",
            Self::OutOfReach => "That target is out of reach.",
            Self::NoOneInReach => "No target is in reach.",
            Self::NotInFight => "Draughts are for fights.",
            Self::AlreadyMoved => "This unit has already moved.",
            Self::AlreadyActed => "This unit has already acted.",
            Self::CannotStandThere => "No one can stand there.",
            Self::TooFar => "That is too far to move.",
            Self::Incalculable => "This attack has too many possible results to forecast.",
            Self::AlreadyChosen => "You have already chosen.",
            Self::ChooseFirst => "Make a choice first.",
            Self::CouldKill => "This could kill you.",
            Self::NoCardTo(Purpose::Upgrade) => "No card can be upgraded.",
            Self::NoCardTo(Purpose::Remove) => "Your deck must keep its last card.",
            Self::NoCardTo(Purpose::Copy) => "You have no card to copy.",
            Self::NoneLeft(Lot::Companion) => "No one is left to join you.",
            Self::NoneLeft(_) => "There is none of that left to find.",
            Self::SlotsFull => "Your draught slots are full.",
            Self::AlreadyInCompany => "They are already in your company.",
            Self::NoOneWounded => "No one is wounded.",
            Self::FullHealth => "You are at full health.",
            Self::SoldOut => "Sold out.",
            Self::Undefined => "The game has no such card or item.",
            Self::NothingToUndo => "Nothing to undo: a draw, a roll or a new turn is final.",
            Self::Reloaded => "Nothing to undo: what came before the run was loaded is final.",
        }
        .to_owned()
    }
}

/// Passes when `holds`, and otherwise refuses.
pub(super) fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
