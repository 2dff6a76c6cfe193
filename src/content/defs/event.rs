//! Chance encounters: stages of choices, each with costs, conditions and weighted outcomes.

use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::enemy::lightest;
use super::filter::Filter;
use super::id::{ActId, BoardId, EnemyId, HeroId, ItemId, MarkId, UnitId};
use super::lantern::Brightness;
use super::words::{Words, shown};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(from = "WrittenEvent")]
#[schemars(with = "WrittenEvent")]
pub struct EventDef {
    pub title: String,
    /// Empty means every act.
    pub acts: Vec<ActId>,
    /// It appears only when all of these are met.
    pub needs: Vec<Need>,
    /// How likely it is, against the others that are open.
    pub weight: NonZeroU8,
    /// The first is where the event opens.
    pub stages: Vec<Stage>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenEvent {
    #[serde(deserialize_with = "shown")]
    title: String,
    #[serde(deserialize_with = "shown")]
    description: String,
    #[serde(default)]
    acts: Vec<ActId>,
    #[serde(default)]
    needs: Vec<Need>,
    #[serde(default = "lightest")]
    weight: NonZeroU8,
    choice: Vec<Choice>,
    #[serde(default)]
    stage: Vec<Stage>,
}

impl From<WrittenEvent> for EventDef {
    fn from(event: WrittenEvent) -> Self {
        let first = Stage { id: String::new(), description: event.description, choices: event.choice };
        let stages = std::iter::once(first).chain(event.stage).collect();
        Self { title: event.title, acts: event.acts, needs: event.needs, weight: event.weight, stages }
    }
}

impl EventDef {
    /// Those of every stage.
    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.stages.iter().flat_map(|stage| &stage.choices)
    }

    pub fn stage_named(&self, id: &str) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id == id)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: String,
    #[serde(deserialize_with = "shown")]
    pub description: String,
    #[serde(rename = "choice")]
    pub choices: Vec<Choice>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: Words,
    #[serde(default)]
    pub cost: Price,
    #[serde(default)]
    pub needs: Vec<Need>,
    /// It is left out unless all of these are met.
    #[serde(default)]
    pub shown_if: Vec<Need>,
    /// It is left out if any of these is met.
    #[serde(default)]
    pub hidden_if: Vec<Need>,
    pub outcomes: Vec<Outcome>,
}

impl Choice {
    /// All that any outcome can give, the prizes of fights included.
    pub fn gains(&self) -> impl Iterator<Item = &Gain> {
        self.outcomes
            .iter()
            .flat_map(|outcome| outcome.gains.iter().chain(outcome.fight.iter().flat_map(|it| &it.prize)))
    }
}

/// Paid before the outcome is rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Price {
    pub health: u16,
    pub max_health: u16,
    pub gold: u16,
    pub flame: u8,
    /// One card of the deck that fits, picked by the player.
    pub card: Option<Filter>,
    /// One item of this kind, likewise.
    pub item: Option<ItemKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    Keepsake,
    Draught,
    Curse,
    /// A rule for a whole run, which is chosen before it begins.
    Twist,
}

impl ItemKind {
    pub fn word(self) -> &'static str {
        match self {
            Self::Keepsake => "Keepsake",
            Self::Draught => "Draught",
            Self::Curse => "Curse",
            Self::Twist => "Twist",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Gold(u16),
    Item(ItemId),
    Companion(UnitId),
    /// Any companion who is not wounded.
    AnyCompanion,
    Curse,
    Hero(HeroId),
    Mark(MarkId),
    /// At least so much.
    Flame(u8),
    Level(Brightness),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    #[serde(default = "lightest")]
    pub weight: NonZeroU8,
    pub text: Words,
    #[serde(default)]
    pub gains: Vec<Gain>,
    /// The id of the stage that follows.
    pub next: Option<String>,
    /// How the choice's button describes going on to `next`.
    #[serde(default, deserialize_with = "shown")]
    pub hint: Option<String>,
    /// It begins as the player leaves, and ends the event.
    pub fight: Option<EventFight>,
}

/// A card battle against `enemies`, or a skirmish on `board`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventFight {
    #[serde(default)]
    pub enemies: Vec<EnemyId>,
    pub board: Option<BoardId>,
    /// Paid in place of the usual reward.
    #[serde(default)]
    pub prize: Vec<Gain>,
}

/// A change to the party that outlasts fights. Negative numbers are losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Health(i16),
    MaxHealth(i16),
    Gold(i16),
    Flame(i16),
    Card(Card),
    Item(ItemId),
    Companion(UnitId),
    Random(Lot),
    Pick(Purpose),
    /// Removes the oldest curse.
    LiftCurse,
    Mark(MarkId),
}

/// A pool to draw one thing from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lot {
    Card,
    RareCard,
    Keepsake,
    Draught,
    Curse,
    Companion,
}

/// What is done to a card picked from the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Remove,
    Upgrade,
    Copy,
    /// It becomes another card, at random.
    Transform,
}
