//! A trigger in words: its occasion, its effects and its limits.

use super::selector::period_key;
use super::span::Phrase;
use super::writer::{Target, Writer};
use crate::content::effect::{Condition, Effect, Filter, Measure, Moment, Trigger};

impl Writer<'_> {
    pub fn trigger(&self, trigger: &Trigger) -> Phrase {
        let target = match trigger.on {
            Moment::Attacked | Moment::BlockBroken | Moment::Countered => Target::Attacker,
            Moment::StatusApplied | Moment::Kill | Moment::Collision | Moment::Shoved | Moment::Struck => {
                Target::Victim
            }
            moment => moment.aim().into(),
        };
        let mut writer = Self { target, moment: Some(trigger.on), quotes: [].iter(), ..self.clone() };
        let (occasion, when, effects) = match writer.counting_cards(trigger) {
            Some((occasion, effects)) => (occasion, None, effects),
            None => (writer.occasion(trigger), trigger.when.as_ref(), trigger.effects.as_slice()),
        };
        let id = match (when, trigger.every) {
            (None, _) => "trigger-plain",
            (Some(_), None) => "trigger-if",
            // Only the occasions that pass are counted.
            (Some(_), Some(_)) => "trigger-while",
        };
        (writer.message(id).with("occasion", occasion))
            .with("condition", when.map(|when| writer.condition(when)).unwrap_or_default())
            .with("effects", writer.joined(effects))
            .key("counted", if trigger.every.is_some() { period_key(trigger.per) } else { "no" })
            .number("limit", trigger.limit.map_or(0, |limit| limit.get().into()))
            .key("period", period_key(trigger.per))
            .say()
    }

    /// A trigger that only counts the turn's cards is said as one occasion, with no "if". Its effects come with that.
    fn counting_cards<'t>(&self, trigger: &'t Trigger) -> Option<(Phrase, &'t [Effect])> {
        let (when, effects) = match (&trigger.when, trigger.effects.as_slice()) {
            _ if trigger.every.is_some() || trigger.cards.is_some() => return None,
            (Some(when), effects) => (when, effects),
            (None, [Effect::If { when, then, otherwise }]) if otherwise.is_empty() && trigger.limit.is_none() => {
                (when, then.as_slice())
            }
            (None, _) => return None,
        };
        let occasion = match (trigger.on.kind_played(), when) {
            (kind @ Some(_), Condition::AtMost { count: 0, of: Measure::CardsPlayed }) => {
                let sort = self.content.sort_of_card(&Filter { kind, ..Filter::default() }, 1);
                self.message("moment-first-card").with("card", self.content.one(sort))
            }
            (_, &Condition::AtLeast { count: count @ 2.., of: Measure::CardsPlayed })
                if trigger.on == Moment::CardPlayed =>
            {
                self.message("moment-later-card").number("count", count.into())
            }
            _ => return None,
        };
        Some((occasion.say(), effects))
    }

    fn occasion(&self, trigger: &Trigger) -> Phrase {
        let (content, mut filter) = (self.content, trigger.cards.unwrap_or_default());
        let id = match trigger.on {
            Moment::CombatStart => "moment-combat-start",
            Moment::CombatEnd => "moment-combat-end",
            Moment::TurnStart => "moment-turn-start",
            Moment::TurnEnd => "moment-turn-end",
            Moment::AttackPlayed | Moment::SkillPlayed | Moment::PowerPlayed if filter.is_open() => {
                "moment-kind-played"
            }
            Moment::CardPlayed | Moment::AttackPlayed | Moment::SkillPlayed | Moment::PowerPlayed => {
                "moment-card-played"
            }
            Moment::CardDrawn => "moment-card-drawn",
            Moment::CardExhausted => "moment-card-exhausted",
            Moment::CardDiscarded => "moment-card-discarded",
            Moment::Reshuffle => "moment-reshuffle",
            Moment::HandEmpty => "moment-hand-empty",
            Moment::DraughtDrunk => "moment-draught-drunk",
            Moment::Attacked => "moment-attacked",
            Moment::Hurt => "moment-hurt",
            Moment::Healed => "moment-healed",
            Moment::BlockGained => "moment-block-gained",
            Moment::BlockBroken => "moment-block-broken",
            Moment::StatusGained => "moment-status-gained",
            Moment::StatusApplied => "moment-status-applied",
            Moment::Moved => "moment-moved",
            Moment::PushedInto => "moment-pushed-into",
            Moment::Collision => "moment-collision",
            Moment::Shoved => "moment-shoved",
            Moment::EnteredLight => "moment-entered-light",
            Moment::EnteredDark => "moment-entered-dark",
            Moment::Flare => "moment-flare",
            Moment::FlameSpent => "moment-flame-spent",
            Moment::Struck => "moment-struck",
            Moment::Countered => "moment-countered",
            Moment::Kill => "moment-kill",
            Moment::Dying => "moment-dying",
            Moment::Death => "moment-death",
            Moment::AllyDeath => "moment-ally-death",
            Moment::EnemyDeath => "moment-enemy-death",
        };
        filter.kind = trigger.on.kind_played().or(filter.kind);
        let sort = content.sort_of_card(&filter, 1);
        let card = if self.on_card { self.message("moment-this-card").say() } else { content.one(sort.clone()) };
        let status =
            trigger.status.map_or_else(|| self.message("moment-any-status").say(), |id| content.keyword(id, None));
        (self.message(id).number("every", trigger.every.map_or(1, |every| every.get().into())))
            .with("sort", sort)
            .with("card", card)
            .with("status", status)
            .say()
    }
}
