//! Triggers and modifiers in words.

use super::clause::Writer;
use crate::content::Content;
use crate::content::effect::{Modifier, Moment, Passive, Stat};
use crate::content::prose::Prose;

impl Content {
    /// `value` is that of the status that the passive belongs to, if it is known.
    pub fn passive_text(&self, passive: Passive, value: Option<i32>) -> Prose {
        let mut text = Prose::default();
        for modifier in passive.modifiers {
            for change in changes(modifier, value.unwrap_or(1)) {
                text.sentence(self.modifier_clause(modifier.of, &change).into());
            }
        }
        for trigger in passive.triggers {
            let mut writer = Writer::new(self, trigger.on.aim(), None);
            writer.value = value;
            let mut clause = Prose::from(moment(trigger.on));
            clause.say(", ").append(&writer.joined(&trigger.effects));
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
fn changes(modifier: &Modifier, value: i32) -> impl Iterator<Item = String> {
    let added = (i32::from(modifier.add) * value, "");
    let scaled = (modifier.percent.map_or(0, |percent| i32::from(percent) - 100), "%");
    [added, scaled]
        .into_iter()
        .filter(|(by, _)| *by != 0)
        .map(|(by, unit)| format!("{}{unit} {}", by.abs(), if by > 0 { "more" } else { "less" }))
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
