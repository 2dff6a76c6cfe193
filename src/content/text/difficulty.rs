//! A difficulty in words.

use std::num::NonZeroU8;

use super::prose::Prose;
use crate::content::Content;
use crate::content::difficulty::{DifficultyDef, Fight};
use crate::content::status::Innate;

impl Content {
    /// What one difficulty adds. Empty if it changes nothing.
    pub fn difficulty_text(&self, rule: &DifficultyDef) -> Prose {
        let more_or_less = |by: i32, unit: &str| format!("{}{unit} {}", by.abs(), if by < 0 { "less" } else { "more" });
        let kinds = rule.fights.iter().map(|fight| match fight {
            Fight::Battle => "ordinary enemies",
            Fight::Elite => "elites",
            Fight::Boss => "bosses",
            Fight::Skirmish => "skirmish foes",
        });
        let who = if rule.fights.is_empty() { "enemies".into() } else { kinds.collect::<Vec<_>>().join(" and ") };
        let health = |percent: NonZeroU8| more_or_less(i32::from(percent.get()) - 100, "%");
        let status = |innate: &Innate| self.status_noun(innate.key, innate.value.into());
        let sentences = (rule
            .enemy_health_percent
            .map(|percent| format!("{who} start with {} health", health(percent))))
        .into_iter()
        .chain(rule.enemy_statuses.iter().map(|innate| format!("{who} start with {}", status(innate))))
        .chain(rule.camp_heal_percent.map(|percent| format!("camps heal {percent}%")))
        .chain((rule.max_health != 0).then(|| format!("you have {} health", more_or_less(rule.max_health.into(), ""))))
        .chain(rule.items.iter().map(|&item| {
            format!("you carry {}. {}", self.items[item].name, self.item_text(item).to_string().trim_end_matches('.'))
        }));
        let mut text = Prose::default();
        sentences.for_each(|sentence| _ = text.sentence(sentence.into()));
        self.mark_keywords(&text)
    }
}
