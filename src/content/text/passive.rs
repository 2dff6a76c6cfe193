//! Triggers and modifiers in words.

use super::clause::Writer;
use crate::content::Content;
use crate::content::effect::{Condition, Effect, Measure, Modifier, Moment, Passive, Stat, Trigger};
use crate::content::prose::Prose;

impl Content {
    /// The passive of an item or a companion.
    pub fn passive_text(&self, passive: Passive) -> Prose {
        self.passive_words(passive, Some(1), None)
    }

    /// Additions count `points` times, or N times when that is not known. `value` is what triggers can measure.
    pub(super) fn passive_words(&self, passive: Passive, points: Option<i32>, value: Option<i32>) -> Prose {
        let mut text = Prose::default();
        for modifier in passive.modifiers {
            for change in changes(modifier, points) {
                text.sentence(self.modifier_clause(modifier.of, &change).into());
            }
        }
        for trigger in passive.triggers {
            let mut writer = Writer::new(self, trigger.on.aim(), None);
            (writer.value, writer.at_attacker) = (value, trigger.on == Moment::Attacked);
            let (occasion, effects) = occasion(trigger);
            let mut clause = Prose::from(occasion);
            clause.say(", ").append(&writer.joined(effects));
            text.sentence(clause);
        }
        text
    }

    fn modifier_clause(&self, stat: Stat, change: &str) -> String {
        match stat {
            Stat::DamageDealt => format!("deal {change} normal damage with each hit"),
            Stat::DamageTaken => format!("take {change} normal damage from each hit"),
            Stat::BlockGained => format!("every Block gain is {change}"),
            Stat::ArmourGained => format!("every Armour gain is {change}"),
            Stat::Gained(status) => format!("every {} gain is {change}", self.statuses[status].title),
            Stat::Applied(status) => format!("apply {change} {} each time", self.statuses[status].title),
            Stat::Energy => format!("start each turn with {change} energy"),
            Stat::Draw if change == "1 more" => "draw 1 more card each turn".into(),
            Stat::Draw => format!("draw {change} cards each turn"),
            Stat::Prices => format!("everything in a shop costs {change}"),
        }
    }
}

/// "2 more", "25% less": one for each part of the modifier.
fn changes(modifier: &Modifier, points: Option<i32>) -> impl Iterator<Item = String> {
    let added = (i32::from(modifier.add) * points.unwrap_or(1), if points.is_some() { "" } else { "N" });
    let scaled = (modifier.percent.map_or(0, |percent| i32::from(percent) - 100), "%");
    [added, scaled].into_iter().filter(|(by, _)| *by != 0).map(|(by, unit)| {
        let size = if (by.abs(), unit) == (1, "N") { String::new() } else { by.abs().to_string() };
        format!("{size}{unit} {}", if by > 0 { "more" } else { "less" })
    })
}

/// When a trigger acts, and what it then does. One that counts the turn's cards is said as one occasion, with no "if".
fn occasion(trigger: &Trigger) -> (String, &[Effect]) {
    let usual = (moment(trigger.on).to_owned(), trigger.effects.as_slice());
    let [Effect::If { when, then, otherwise }] = usual.1 else { return usual };
    let first = Condition::AtMost { count: 0, of: Measure::CardsPlayed };
    let words = match (trigger.on, *when) {
        _ if !otherwise.is_empty() => return usual,
        (Moment::AttackPlayed, when) if when == first => "if your turn's first card is an attack".to_owned(),
        (Moment::SkillPlayed, when) if when == first => "if your turn's first card is a skill".to_owned(),
        (Moment::CardPlayed, Condition::AtLeast { count: count @ 2.., of: Measure::CardsPlayed }) => {
            format!("after each card beyond your turn's first {count}")
        }
        _ => return usual,
    };
    (words, then)
}

fn moment(moment: Moment) -> &'static str {
    match moment {
        Moment::CombatStart => "as combat starts",
        Moment::TurnStart => "as your turn starts",
        Moment::TurnEnd => "as your turn ends",
        Moment::CardPlayed => "after each card played",
        Moment::AttackPlayed => "after each attack card",
        Moment::SkillPlayed => "after each skill card",
        Moment::CardExhausted => "when a card is exhausted",
        Moment::CardDiscarded => "when an effect discards a card",
        Moment::Attacked => "when you are attacked",
        Moment::Hurt => "when you lose health",
        Moment::Death => "on death",
        Moment::AllyDeath => "when an ally dies",
        Moment::EnemyDeath => "when an enemy dies",
    }
}
