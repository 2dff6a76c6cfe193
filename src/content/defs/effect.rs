//! The vocabulary that cards, items, statuses, enemies and weapons are written in.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;

use super::amount::Amount;
use super::amount::Measure;
use super::card::Card;
use super::condition::{Condition, Intention};
use super::filter::{Destination, Filter, Source};
use super::id::{CounterId, EnemyId, GroundId, StatusId, UnitId};
use super::label::Period;
use super::selector::{Handling, Pick, Selector};
use super::target::{Aim, To};
use super::words::shown;

/// The most times that one effect hits.
pub const MOST_HITS: i32 = 999;
/// The most cards that a fight can hold, created ones included.
pub const MOST_CARDS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "do", rename_all = "snake_case", expecting = "an effect, such as { do = \"block\", amount = 5 }")]
#[schemars(rename = "Effect", tag = "do", deny_unknown_fields)]
#[repr(u8)]
pub enum Effect {
    Damage {
        amount: Amount,
        #[serde(default = "Amount::one")]
        times: Amount,
        #[serde(default)]
        to: To,
        /// Piercing damage is not normal: nothing modifies or absorbs it.
        #[serde(default)]
        pierce: bool,
        /// Flat damage is not normal either: it is absorbed, but nothing modifies it and it is no attack.
        #[serde(default)]
        flat: bool,
        /// How many times Strength counts.
        #[serde(default = "number::<1>")]
        strength: u8,
    },
    Block {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    Armour {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    Heal {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    LoseHealth {
        amount: Amount,
        #[serde(default = "To::own")]
        to: To,
    },
    LoseBlock {
        #[serde(default = "To::own")]
        to: To,
    },
    Apply {
        status: StatusId,
        #[serde(default = "Amount::one")]
        value: Amount,
        /// None is permanent.
        turns: Option<NonZeroU8>,
        #[serde(default)]
        to: To,
    },
    Remove {
        status: StatusId,
        #[serde(default)]
        to: To,
    },
    /// Adds turns to every timed entry of a status, such as each Poison group.
    Extend {
        /// None is every status but Silence.
        status: Option<StatusId>,
        turns: NonZeroU8,
        #[serde(default)]
        to: To,
    },
    /// Multiplies a status's value, rounding towards 0.
    Multiply {
        status: StatusId,
        percent: u16,
        #[serde(default)]
        to: To,
    },
    /// Moves a status from the user and every other enemy onto the target.
    Gather {
        status: StatusId,
    },
    /// Copies the target's status onto every other enemy.
    Spread {
        status: StatusId,
    },
    Draw {
        amount: Amount,
    },
    Energy {
        amount: Amount,
    },
    Discard {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    Exhaust {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    /// Takes cards from the discard pile back into the hand.
    Recall {
        amount: Amount,
        #[serde(default)]
        random: bool,
    },
    Create {
        card: Card,
        #[serde(default = "Amount::one")]
        amount: Amount,
        #[serde(default)]
        into: Destination,
    },
    Move {
        cards: Selector,
        into: Destination,
    },
    Copy {
        cards: Selector,
        #[serde(default = "Amount::one")]
        amount: Amount,
        #[serde(default)]
        into: Destination,
    },
    /// For the fight.
    Upgrade {
        cards: Selector,
    },
    /// For the fight, into `card` or else a random card of the hero's.
    Transform {
        cards: Selector,
        card: Option<Card>,
    },
    /// For no energy, on this effect's own target if that will do, and otherwise on a random enemy in reach.
    Play {
        cards: Selector,
    },
    ChangeCost {
        cards: Selector,
        set: Option<u8>,
        #[serde(default)]
        by: i8,
        #[serde(default)]
        lasts: Period,
    },
    /// The player picks one of some random new cards of the hero's.
    Offer {
        #[serde(default = "number::<3>")]
        among: u8,
        #[serde(default)]
        cards: Filter,
        #[serde(default)]
        into: Destination,
        /// It costs nothing this turn.
        #[serde(default)]
        free: bool,
    },
    /// Adds to a counter, from 0 if `reset`. `to` matters to one that is kept on fighters.
    Count {
        counter: CounterId,
        amount: Option<Amount>,
        #[serde(default)]
        reset: bool,
        #[serde(default = "To::own")]
        to: To,
    },
    Gold {
        amount: Amount,
    },
    /// The user's, and for good if that is the hero. A gain heals as much.
    MaxHealth {
        amount: Amount,
    },
    Summon {
        enemy: EnemyId,
    },
    /// A unit joins the user's side on the free cell that was aimed at, or the nearest.
    /// The row has no room for one, so there the user gains its health as Armour.
    Deploy {
        unit: UnitId,
    },
    /// The user leaves, and its health is shared among others: `enemy` in the row, `unit` on a board, or its like.
    Split {
        #[serde(default = "number::<2>")]
        count: u8,
        enemy: Option<EnemyId>,
        unit: Option<UnitId>,
    },
    /// The user leaves the fight, with whatever it has stolen.
    Flee {},
    /// Brings back the user if it is dying, and otherwise the first of its side to lie fallen.
    Revive {
        percent: NonZeroU8,
    },
    /// Takes gold and random cards from the player. They come back when the thief dies.
    Steal {
        #[serde(default = "Amount::none")]
        gold: Amount,
        #[serde(default)]
        cards: u8,
    },
    GiveBack {},
    /// Changes places with the user. In the row, an enemy of the user's changes with the next of its own side instead.
    Swap {
        #[serde(default)]
        to: To,
    },
    /// A unit of the player's can move and act again, at most once a turn. In a card battle it is 1 energy.
    Rouse {
        #[serde(default)]
        to: To,
    },
    /// Straight away from the user. What stops it short is a collision.
    Push {
        amount: Amount,
        #[serde(default)]
        to: To,
    },
    Pull {
        amount: Amount,
        #[serde(default)]
        to: To,
    },
    /// A unit of the player's may move so many cells. In the row, the hero's enemies come nearer instead.
    /// An enemy or a foe moves at once, towards the player's side unless it goes `away`.
    Step {
        amount: Amount,
        #[serde(default)]
        away: bool,
    },
    /// On the cell that was aimed at, or else under those that `to` names.
    Ground {
        #[serde(alias = "id")]
        ground: GroundId,
        /// None lasts the fight.
        turns: Option<NonZeroU8>,
        #[serde(default)]
        to: To,
    },
    /// Puts out the braziers, and the ground that gives light, in the user's reach.
    Douse {},
    Flame {
        amount: Amount,
    },
    /// The player picks one of the ways.
    Choose {
        ways: Vec<Way>,
    },
    /// As the user's next turn starts.
    Later {
        effects: Vec<Effect>,
    },
    If {
        when: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
}

pub(super) fn number<const VALUE: u8>() -> u8 {
    VALUE
}

/// One of the lists of effects that a `choose` offers.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Way {
    #[serde(deserialize_with = "shown")]
    pub name: String,
    pub effects: Vec<Effect>,
}

/// What an effect works on. Whatever goes through effects asks this, so a new one has to say where it belongs.
pub enum Subject {
    Fighters(To),
    Cards(Selector, Handling),
    /// The user, the fight as a whole, or its own lists.
    Other,
}

impl Effect {
    pub fn subject(&self) -> Subject {
        let some = |from: Source, amount: Amount, random: bool, into: Destination| {
            let pick = if random { Pick::Random(amount) } else { Pick::Exactly(amount) };
            Subject::Cards(Selector { filter: Filter::any(from), pick, depth: 1 }, Handling::Move(into))
        };
        match *self {
            Self::Damage { to, .. }
            | Self::Block { to, .. }
            | Self::Armour { to, .. }
            | Self::Heal { to, .. }
            | Self::LoseHealth { to, .. }
            | Self::LoseBlock { to }
            | Self::Apply { to, .. }
            | Self::Remove { to, .. }
            | Self::Extend { to, .. }
            | Self::Multiply { to, .. }
            | Self::Count { to, .. }
            | Self::Swap { to }
            | Self::Push { to, .. }
            | Self::Pull { to, .. }
            | Self::Ground { to, .. }
            | Self::Rouse { to } => Subject::Fighters(to),
            Self::Gather { .. } | Self::Spread { .. } => Subject::Fighters(To::Target),
            Self::Discard { amount, random } => some(Source::Hand, amount, random, Destination::Discard),
            Self::Exhaust { amount, random } => some(Source::Hand, amount, random, Destination::Exhaust),
            Self::Recall { amount, random } => some(Source::Discard, amount, random, Destination::Hand),
            Self::Move { cards, into } => Subject::Cards(cards, Handling::Move(into)),
            Self::Copy { cards, amount, into } => Subject::Cards(cards, Handling::Copy { amount, into }),
            Self::Upgrade { cards } => Subject::Cards(cards, Handling::Upgrade),
            Self::Transform { cards, card } => Subject::Cards(cards, Handling::Transform(card)),
            Self::Play { cards } => Subject::Cards(cards, Handling::Play),
            Self::ChangeCost { cards, set, by, lasts } => {
                Subject::Cards(cards, Handling::ChangeCost { to: set, by, lasts })
            }
            Self::Draw { .. }
            | Self::Energy { .. }
            | Self::Create { .. }
            | Self::Offer { .. }
            | Self::Gold { .. }
            | Self::MaxHealth { .. }
            | Self::Summon { .. }
            | Self::Deploy { .. }
            | Self::Split { .. }
            | Self::Flee {}
            | Self::Revive { .. }
            | Self::Steal { .. }
            | Self::GiveBack {}
            | Self::Step { .. }
            | Self::Douse {}
            | Self::Flame { .. }
            | Self::Choose { .. }
            | Self::Later { .. }
            | Self::If { .. } => Subject::Other,
        }
    }

    /// Whom it lands on, for an effect on fighters.
    pub fn to(&self) -> Option<To> {
        match self.subject() {
            Subject::Fighters(to) => Some(to),
            Subject::Cards(..) | Subject::Other => None,
        }
    }

    /// Whether the player may have to answer before this can resolve.
    #[inline]
    pub fn asks(&self) -> bool {
        match self.subject() {
            Subject::Cards(cards, _) => cards.pick.asks(),
            Subject::Fighters(_) | Subject::Other => matches!(self, Self::Offer { .. } | Self::Choose { .. }),
        }
    }

    /// The number that its text shows live: its [`Quote`](crate::content::text::Quote)'s `amount`.
    #[inline]
    pub fn amount(&self) -> Option<Amount> {
        match *self {
            Self::Damage { amount, .. }
            | Self::Block { amount, .. }
            | Self::Armour { amount, .. }
            | Self::Heal { amount, .. }
            | Self::LoseHealth { amount, .. }
            | Self::Apply { value: amount, .. }
            | Self::Draw { amount }
            | Self::Energy { amount }
            | Self::Discard { amount, .. }
            | Self::Exhaust { amount, .. }
            | Self::Recall { amount, .. }
            | Self::Create { amount, .. }
            | Self::Gold { amount }
            | Self::MaxHealth { amount }
            | Self::Push { amount, .. }
            | Self::Pull { amount, .. }
            | Self::Step { amount, .. }
            | Self::Flame { amount }
            | Self::Steal { gold: amount, .. } => Some(amount),
            Self::Count { amount, reset, .. } => Some(amount.unwrap_or(Amount::fixed((!reset).into()))),
            Self::Move { cards, .. }
            | Self::Copy { cards, .. }
            | Self::Upgrade { cards }
            | Self::Transform { cards, .. }
            | Self::Play { cards }
            | Self::ChangeCost { cards, .. } => cards.pick.amount(),
            Self::LoseBlock { .. }
            | Self::Remove { .. }
            | Self::Extend { .. }
            | Self::Multiply { .. }
            | Self::Gather { .. }
            | Self::Spread { .. }
            | Self::Offer { .. }
            | Self::Summon { .. }
            | Self::Deploy { .. }
            | Self::Split { .. }
            | Self::Flee {}
            | Self::Revive { .. }
            | Self::GiveBack {}
            | Self::Swap { .. }
            | Self::Rouse { .. }
            | Self::Ground { .. }
            | Self::Douse {}
            | Self::Choose { .. }
            | Self::Later { .. }
            | Self::If { .. } => None,
        }
    }

    /// Its hits, or its copies of each card: the quote's `times`.
    pub fn times(&self) -> Option<Amount> {
        if let Self::Damage { times, .. } | Self::Copy { amount: times, .. } = *self { Some(times) } else { None }
    }

    /// What its amount and its times scale by.
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.amount().into_iter().chain(self.times()).filter_map(|amount| Some(amount.scaling?.per))
    }

    /// Its own list of effects at `index`, if it has so many.
    pub fn list(&self, index: usize) -> Option<&[Effect]> {
        match (self, index) {
            (Self::If { then: list, .. } | Self::Later { effects: list }, 0)
            | (Self::If { otherwise: list, .. }, 1) => Some(list),
            (Self::Choose { ways }, _) => ways.get(index).map(|way| way.effects.as_slice()),
            _ => None,
        }
    }

    pub fn lists(&self) -> impl Iterator<Item = &[Effect]> {
        (0..).map_while(|index| self.list(index))
    }

    /// Whether it gives something that the player keeps after the fight.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::Gold { amount } | Self::MaxHealth { amount } | Self::Flame { amount } => {
                amount.base > 0 || amount.scaling.is_some()
            }
            other => matches!(other, Self::Heal { .. } | Self::Revive { .. }),
        }
    }

    /// For an `if` that asks for some Flame and then takes just that: the Flame, and the effects that it buys.
    pub fn spending(&self) -> Option<(u16, &[Self])> {
        let Self::If { when: Condition::AtLeast { count, of: Measure::Flame }, then, .. } = self else { return None };
        let (Self::Flame { amount }, bought @ [_, ..]) = then.split_first()? else { return None };
        (*count > 0 && amount.scaling.is_none() && i32::from(amount.base) == -i32::from(*count))
            .then_some((*count, bought))
    }

    /// Whether it moves someone, lays ground, or picks its targets by where they stand.
    pub fn uses_space(&self) -> bool {
        matches!(self, Self::Push { .. } | Self::Pull { .. } | Self::Step { .. } | Self::Ground { .. })
            || matches!(self.to(), Some(To::Adjacent | To::Line | To::Lit | To::Unlit))
    }

    /// What it shows of its user's intent, as part of a move.
    pub fn intention(&self) -> Option<Intention> {
        match (self, self.to()?.is_friendly(Aim::Enemy)) {
            (Self::Damage { .. } | Self::LoseHealth { .. }, false) => Some(Intention::Attack),
            (Self::Block { .. } | Self::Armour { .. }, true) => Some(Intention::Defend),
            (Self::Apply { .. } | Self::Heal { .. }, true) => Some(Intention::Buff),
            (Self::Apply { .. }, false) => Some(Intention::Debuff),
            _ => None,
        }
    }
}

/// Every effect in `effects`, each followed by those nested in it. Text and live numbers both go by this order.
pub fn flatten(effects: &[Effect]) -> Vec<&Effect> {
    let mut all = Vec::new();
    for effect in effects {
        all.push(effect);
        effect.lists().for_each(|list| all.extend(flatten(list)));
    }
    all
}

/// Whether any of [`flatten`]'s effects passes `test`.
pub fn any_effect(effects: &[Effect], test: &dyn Fn(&Effect) -> bool) -> bool {
    effects.iter().any(|effect| test(effect) || effect.lists().any(|list| any_effect(list, test)))
}
