//! Why a command was refused. Screens put it into words, and show it as the reason.

use super::damage::Origin;
use crate::content::card::Card;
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
    Flame {
        needs: i32,
        has: i32,
    },
    AlreadyFlared,
    /// A card that gives something lasting cannot be flared.
    Lasting,
    NotACard,
    /// It would be wasted on a friend.
    HeroOnly,
    NeedsPlace,
    NothingToBurn,
    LanternFull,
    AlreadyLit,
    InFight,
    Rank(u8),
    Unplayable,
    Silenced,
    /// The card's `needs`.
    Unmet(Card),
    /// So many cards have been played this turn. With no origin, it is the limit of every turn.
    CardLimit {
        most: u16,
        by: Option<Origin>,
    },
    /// By a rule that this holds.
    Forbidden(Origin),
    /// It has been used as often as it can be.
    UsedUp,
    NothingToPay,
    NeedsCell,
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

/// Passes when `holds`, and otherwise refuses.
pub(super) fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
