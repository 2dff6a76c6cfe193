//! The events of a fight, which screens animate and log.

use super::combat::Combat;
use super::damage::{Origin, Sum};
use super::encounter::Change;
use super::handle::Who;
use crate::content::board::{Cell, Trove};
use crate::content::card::Card;
use crate::content::effect::Rule;
use crate::content::id::{CounterId, GroundId, ItemId, StatusId};
use crate::content::scenario::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    TurnBegan(Side),
    Played {
        card: Card,
    },
    Drank(ItemId),
    /// An enemy begins to carry out its intent, or a unit to use its ability.
    Acts(Who),
    Triggered {
        who: Who,
        origin: Origin,
    },
    Hit(Hit),
    Missed {
        by: Who,
        to: Who,
    },
    Gained {
        who: Who,
        what: Reserve,
        amount: i32,
        source: Option<Origin>,
    },
    BlockLost(Who),
    Applied {
        who: Who,
        status: StatusId,
        value: i32,
        turns: Option<u16>,
    },
    /// Silence that would have left the player no free turn.
    Resisted {
        who: Who,
        status: StatusId,
    },
    Extended {
        who: Who,
        status: StatusId,
        turns: u16,
    },
    Removed {
        who: Who,
        status: StatusId,
    },
    Multiplied {
        who: Who,
        status: StatusId,
        value: i32,
    },
    /// A switched rule stopped an effect.
    Prevented {
        who: Who,
        rule: Rule,
        origin: Origin,
    },
    /// `by` takes the hit that was meant for `who`.
    Guarded {
        who: Who,
        by: Who,
    },
    Counted {
        who: Who,
        /// None is a counter on the fighter.
        owner: Option<Origin>,
        counter: CounterId,
        value: i32,
    },
    /// Effects were put off until `who`'s next turn.
    PutOff(Who),
    Gold(i32),
    MaxHealth {
        who: Who,
        amount: i32,
    },
    Roused(Who),
    Died(Who),
    Revived(Who),
    Fled(Who),
    Split(Who),
    Summoned(Who),
    Energy(i32),
    Card {
        card: Card,
        fate: Fate,
    },
    Reshuffled,
    Moved {
        who: Who,
        path: Vec<Cell>,
    },
    Flame(i32),
    /// The Flame that was paid for a Flare, and that came back for its kill.
    Flared(i32),
    Rekindled(i32),
    Lit {
        who: Who,
        lit: bool,
    },
    /// A push or a pull begins.
    Shoved {
        who: Who,
        by: Who,
    },
    /// `at` is the cell that `who` could not enter.
    Collided {
        who: Who,
        with: Option<Who>,
        at: Cell,
    },
    MayStep(Who),
    Laid {
        at: Cell,
        ground: GroundId,
    },
    Cleared {
        at: Cell,
        ground: GroundId,
    },
    /// A brazier was lit, or put out.
    Kindled {
        by: Who,
        at: Cell,
        lit: bool,
    },
    /// An exchange begins, with the attacker's damage for each of so many strikes.
    Engages {
        by: Who,
        to: Who,
        damage: i32,
        strikes: u8,
        hit: u8,
    },
    WoundUp {
        who: Who,
        at: Who,
    },
    /// A wound-up blow falls on these cells.
    Falls(Vec<Cell>),
    /// It stood where a reinforcement would have arrived.
    Barred(Who),
    /// By the player's side, or by a thief.
    Claimed {
        who: Who,
        kind: Trove,
    },
    NightDeepens,
    /// One of the rules' own limits cut something short.
    Capped(Cap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Hits,
    Cards,
    Fighters,
    /// Effects that set each other off.
    Triggers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reserve {
    Health,
    Block,
    Armour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Drawn,
    Created,
    Recalled,
    Discarded,
    Exhausted,
    Shuffled,
    PutOnTop,
    Upgraded,
    /// The card is what it became.
    Transformed,
    CostChanged,
    PlayedAgain,
    Stolen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit {
    pub to: Who,
    pub harm: Harm,
    /// What dealt it. None for Poison, and for one fighter's own blow at another.
    pub source: Option<Origin>,
    pub blocked: i32,
    pub armoured: i32,
    /// What became of the rest, where something modified that.
    pub after_block: Option<Box<Sum>>,
    /// Health really lost, which is never more than there was.
    pub lost: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Harm {
    Normal {
        by: Who,
        sum: Sum,
    },
    Piercing {
        by: Who,
        amount: i32,
    },
    /// Absorbed, but never modified.
    Flat {
        by: Who,
        amount: i32,
    },
    Poison(i32),
    /// A price or a curse.
    Loss(i32),
    /// Nothing stops it, nor saves the one that it kills.
    Night(i32),
}

impl Harm {
    pub fn amount(&self) -> i32 {
        match self {
            Self::Normal { sum, .. } => sum.total(),
            Self::Piercing { amount, .. } | Self::Flat { amount, .. } => *amount,
            Self::Poison(amount) | Self::Loss(amount) | Self::Night(amount) => *amount,
        }
    }

    pub fn attacker(&self) -> Option<Who> {
        match self {
            Self::Normal { by, .. } | Self::Piercing { by, .. } | Self::Flat { by, .. } => Some(*by),
            Self::Poison(_) | Self::Loss(_) | Self::Night(_) => None,
        }
    }
}

/// How much a journal keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    None,
    Events,
    /// Each event, and the fight as it stood just after it. A screen plays these back with no arithmetic of its own.
    Stills,
}

#[derive(Debug)]
pub struct Journal {
    detail: Detail,
    /// By [`Cap`].
    capped: [bool; 4],
    pub events: Vec<Event>,
    pub stills: Vec<Combat>,
    /// What came unasked between fights, with the item that gave it.
    pub gifts: Vec<(Option<ItemId>, Vec<Change>)>,
}

impl Journal {
    pub fn new(detail: Detail) -> Self {
        Self { detail, capped: [false; 4], events: Vec::new(), stills: Vec::new(), gifts: Vec::new() }
    }

    pub(super) fn is_kept(&self) -> bool {
        self.detail != Detail::None
    }

    /// The event is made only if it is kept, which a bot's never is.
    #[inline]
    pub(super) fn note(&mut self, event: impl FnOnce() -> Event, after: &Combat) {
        if self.is_kept() {
            self.keep(event(), after);
        }
    }

    #[cold]
    fn keep(&mut self, event: Event, after: &Combat) {
        // A cap that is met again and again is news once.
        if let Event::Capped(cap) = event
            && std::mem::replace(&mut self.capped[cap as usize], true)
        {
            return;
        }
        self.events.push(event);
        if self.detail == Detail::Stills {
            self.stills.push(after.clone());
        }
    }

    /// Takes back the news of a trigger from which nothing came, as when its `if` did not hold.
    pub(super) fn drop_idle_trigger(&mut self) {
        if self.events.pop_if(|event| matches!(event, Event::Triggered { .. })).is_some() {
            self.stills.pop();
        }
    }

    pub fn hits(&self) -> impl Iterator<Item = &Hit> {
        self.events.iter().filter_map(|event| match event {
            Event::Hit(hit) => Some(hit),
            _ => None,
        })
    }
}
