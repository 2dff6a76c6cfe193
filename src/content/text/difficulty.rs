//! A difficulty in words.

use super::condition::fight_key;
use super::prose::Prose;
use super::span::Phrase;
use crate::content::Content;
use crate::content::difficulty::DifficultyDef;
use crate::content::status::Count;

impl Content {
    /// What one difficulty adds. Empty if it changes nothing.
    pub fn difficulty_text(&self, rule: &DifficultyDef) -> Prose {
        let kind = |key| self.message("difficulty-enemies").key("fight", key).say();
        let kinds = rule.fights.iter().map(|&fight| kind(fight_key(fight))).collect();
        let enemies = if rule.fights.is_empty() { kind("any") } else { self.join("join-and", kinds) };
        let change = |id, by: i32| {
            let message = self.message(id).with("enemies", enemies.clone());
            message.number("size", by.abs()).key("way", if by < 0 { "less" } else { "more" }).say()
        };
        let mut clauses = Vec::new();
        if let Some(percent) = rule.enemy_health_percent {
            clauses.push(change("difficulty-enemy-health", i32::from(percent.get()) - 100));
        }
        for innate in &rule.enemy_statuses {
            let message = self.message("difficulty-enemy-status").with("enemies", enemies.clone());
            let status = match (self.statuses[innate.key].count, innate.value) {
                (Count::Turns, 1) => self.keyword(innate.key, Some(1)),
                (_, value) => self.status_span(innate.key, value.into()),
            };
            clauses.push(message.with("status", status).say());
        }
        if let Some(percent) = rule.camp_heal_percent {
            clauses.push(self.message("difficulty-camps").number("percent", percent.into()).say());
        }
        if rule.max_health != 0 {
            clauses.push(change("difficulty-health", rule.max_health.into()));
        }
        for &item in &rule.items {
            clauses.push(self.message("difficulty-item").text("item", &self.items[item].name).say());
            clauses.extend(self.item_clauses(item));
        }
        Phrase::sentences(clauses).into()
    }
}
