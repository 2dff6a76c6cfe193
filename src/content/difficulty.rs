//! Difficulty levels, each a rule that is put into words from its own numbers.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::Content;
use super::id::{DifficultyId, Id, ItemId};
use super::prose::Prose;
use super::status::Innate;

/// A place in the list of difficulties. Every level from 1 up to it applies, and 0 stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u8);

impl Default for Level {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyDef {
    pub name: String,
    /// Added to the hero's.
    #[serde(default)]
    pub max_health: i8,
    #[serde(default)]
    pub items: Vec<ItemId>,
    pub camp_heal_percent: Option<u8>,
    /// The fights in which the two fields below apply. Empty means all.
    #[serde(default)]
    pub fights: Vec<Fight>,
    pub enemy_health_percent: Option<NonZeroU8>,
    #[serde(default)]
    pub enemy_statuses: Vec<Innate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fight {
    Battle,
    Elite,
    Boss,
    Skirmish,
}

impl DifficultyDef {
    pub fn covers(&self, fight: Fight) -> bool {
        self.fights.is_empty() || self.fights.contains(&fight)
    }
}

impl Content {
    /// Every level that can be chosen. Content with no difficulties has the default alone.
    pub fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        let count = self.difficulties.iter().count().min(u8::MAX.into()) as u8;
        (u8::from(count == 0)..count.max(2)).map(Level)
    }

    pub fn difficulty(&self, level: Level) -> Option<&DifficultyDef> {
        self.difficulties.nth(level.0.into()).map(|id: DifficultyId| &self.difficulties[id])
    }

    /// The difficulties that apply at `level`, lowest first.
    pub fn rules_at(&self, level: Level) -> impl Iterator<Item = &DifficultyDef> {
        let applies = move |index: usize| (usize::from(level.0.min(1))..=level.0.into()).contains(&index);
        self.difficulties.iter().filter(move |(id, _)| applies(id.index())).map(|(_, def)| def)
    }

    pub fn camp_heal_percent(&self, level: Level) -> u8 {
        self.rules_at(level).filter_map(|rule| rule.camp_heal_percent).last().unwrap_or(self.tuning.camp_heal_percent)
    }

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
