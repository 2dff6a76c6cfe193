//! What can be counted, in words: after "per", and as a condition on how many there are.

use super::message::Message;
use super::span::Phrase;
use super::writer::{Voice, Writer};
use crate::content::effect::{Filter, Measure, Moment, Source};
use crate::content::id::CounterId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast(i32),
    AtMost(i32),
}

impl Bound {
    pub fn negated(self) -> Self {
        match self {
            Self::AtLeast(count) => Self::AtMost(count - 1),
            Self::AtMost(count) => Self::AtLeast(count + 1),
        }
    }
}

/// Whose count it is, which decides the words around its noun.
#[derive(Clone, Copy)]
enum Whose {
    User,
    Target,
    /// The card, item or status that names it.
    Owner,
    Player,
    NoOnes,
    /// A condition on it is a message of its own.
    Said(&'static str),
}

impl<'a> Writer<'a> {
    /// "per Armour", "per 2 cards in hand".
    pub fn per(&self, measure: Measure, every: i32) -> Phrase {
        if let Measure::Cards(Filter { from: Source::This | Source::Last, .. }) = measure {
            return self.message("per-if").with("condition", self.threshold(measure, Bound::AtLeast(1))).say();
        }
        let (noun, whose) = self.noun(measure, every);
        let frame = match whose {
            Whose::User => self.message("per-user"),
            Whose::Target => self.about_target("per-target"),
            Whose::Owner => self.message("per-owner"),
            Whose::Player | Whose::NoOnes | Whose::Said(_) => self.message("per-plain"),
        };
        frame.number("every", every).with("noun", noun).say()
    }

    /// "you have at least 5 Block".
    pub fn threshold(&self, measure: Measure, bound: Bound) -> Phrase {
        let (key, count) = match bound {
            Bound::AtLeast(1) => ("any", 1),
            Bound::AtMost(0) => ("none", 0),
            Bound::AtLeast(count) => ("least", count),
            Bound::AtMost(count) => ("most", count),
        };
        let (noun, whose) = self.noun(measure, count);
        let frame = match whose {
            Whose::User => self.message("test-has"),
            Whose::Target => self.about_target("test-target-has"),
            Whose::Owner => self.message("test-owner-has"),
            Whose::Player => self.message("test-you-have"),
            Whose::NoOnes => self.message("test-there-is"),
            Whose::Said(id) => self.measured(id, measure),
        };
        frame.key("bound", key).number("number", count).number("count", count).with("noun", noun).say()
    }

    /// Whether a counter reads as the user's own: an enemy or a unit is both the owner and the fighter.
    pub fn is_fighters(&self, counter: CounterId) -> bool {
        self.content.counters[counter].on_fighter || self.voice != Voice::Player
    }

    fn noun(&self, measure: Measure, count: i32) -> (Phrase, Whose) {
        let (content, known) = (self.content, self.content.known);
        let status = |status, whose| (content.keyword(status, None), whose);
        let counter = |counter: CounterId, whose| (Phrase::words(&content.counters[counter].name), whose);
        let said = |id, whose| (self.measured(id, measure).number("count", count).say(), whose);
        match measure {
            Measure::X => said("measure-x", Whose::Said("test-x")),
            Measure::Value => said("measure-value", Whose::Owner),
            Measure::Amount => said("measure-amount", Whose::Said("test-amount")),
            Measure::Block => status(known.block, Whose::User),
            Measure::Armour => status(known.armour, Whose::User),
            Measure::MissingHealth => said("measure-missing-health", Whose::Said("test-missing-health")),
            Measure::Status(id) => status(id, Whose::User),
            Measure::Counter(id) => counter(id, if self.is_fighters(id) { Whose::User } else { Whose::Owner }),
            Measure::TargetBlock => status(known.block, Whose::Target),
            Measure::TargetStatus(id) => status(id, Whose::Target),
            Measure::TargetTurns(id) => {
                let turns = self.message("measure-turns").status("status", id).number("count", count);
                (turns.say(), Whose::Said("test-target-has"))
            }
            Measure::TargetPoisonGroups => said("measure-poison-groups", Whose::Target),
            Measure::TargetPoisonDue => said("measure-poison-due", Whose::Said("test-target-has")),
            Measure::TargetCounter(id) => counter(id, Whose::Target),
            Measure::CardsPlayed if self.is_in_a_play() => said("measure-played", Whose::Said("test-played-before")),
            Measure::CardsPlayed => said("measure-played", Whose::Said("test-played")),
            Measure::Hand => said("measure-hand", Whose::Player),
            Measure::DiscardPile => said("measure-discard-pile", Whose::NoOnes),
            Measure::ExhaustPile => said("measure-exhaust-pile", Whose::NoOnes),
            Measure::Cards(filter @ Filter { from: Source::This | Source::Last, .. }) => {
                (content.one(content.sort_of_card(&filter, 1)), Whose::Said("test-card-is"))
            }
            Measure::Cards(filter) => {
                let cards =
                    self.lying("measure-cards", filter.from).with("cards", content.sort_of_card(&filter, count));
                (cards.say(), Whose::NoOnes)
            }
            Measure::Energy => said("measure-energy", Whose::Player),
            Measure::Flame => said("measure-flame", Whose::Player),
            Measure::MissingFlame => said("measure-missing-flame", Whose::Said("test-missing-flame")),
            Measure::LitEnemies => said("measure-lit-enemies", Whose::NoOnes),
            Measure::Ground(id) => (content.ground_span(id), Whose::Said("test-ground")),
            Measure::Enemies => said("measure-enemies", Whose::NoOnes),
            Measure::Companions => said("measure-companions", Whose::NoOnes),
            Measure::Turn => said("measure-turn", Whose::Said("test-turn")),
            Measure::Distance => said("measure-distance", Whose::Said("test-distance")),
            Measure::AlliesBeside => said("measure-allies-beside", Whose::NoOnes),
            Measure::EnemiesBeside => said("measure-enemies-beside", Whose::NoOnes),
            Measure::BesideTarget => said("measure-beside-target", Whose::NoOnes),
            Measure::DamageDealt => said("measure-damage-dealt", Whose::Said("test-damage-dealt")),
            Measure::HealthLost => said("measure-health-lost", Whose::Said("test-health-lost")),
            Measure::BlockBroken => said("measure-block-broken", Whose::Said("test-block-broken")),
            Measure::Kills => said("measure-kills", Whose::Said("test-kills")),
            Measure::CardsMoved => said("measure-cards-moved", Whose::Said("test-cards-moved")),
        }
    }

    /// A message about a measure, which may speak of the target, of a card or of what has just happened.
    fn measured(&self, id: &'static str, measure: Measure) -> Message<'a> {
        let cause = match self.moment {
            Some(Moment::Attacked | Moment::Kill | Moment::Collision | Moment::Struck | Moment::Countered) => "damage",
            Some(Moment::Hurt | Moment::Dying) => "hurt",
            Some(Moment::Healed) => "healed",
            Some(Moment::Shoved) => "moved",
            Some(Moment::FlameSpent) => "spent",
            Some(Moment::BlockGained) => "gained",
            Some(Moment::BlockBroken) => "broken",
            Some(Moment::StatusApplied) => "applied",
            Some(moment) if moment.is_of_a_play() => "paid",
            _ => "points",
        };
        let message = self.about_target(id).key("cause", cause).key("handled", self.handled);
        if let Measure::Cards(filter) = measure { message.key("from", self.source(filter.from)) } else { message }
    }

    /// Whether there is a card being played, which others came before.
    fn is_in_a_play(&self) -> bool {
        self.moment.map_or(self.on_card, Moment::is_of_a_play)
    }
}
