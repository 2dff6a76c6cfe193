//! A sum with its terms, in words.

use crate::content::Content;
use crate::content::label::Period;
use crate::content::text::span::Phrase;
use crate::rules::MOST;
use crate::rules::damage::{Origin, Sum};

impl Origin {
    pub fn name(self, content: &Content) -> String {
        let say = |id| content.message(id).say().to_string();
        match self {
            Self::Status(status) => content.statuses[status].title.clone(),
            Self::Item(item) => content.items[item].name.clone(),
            Self::Unit(unit) => content.units[unit].name.clone(),
            Self::Enemy(enemy) => content.enemies[enemy].name.clone(),
            Self::Card(card) => content.cards[card].name.clone(),
            Self::Defence => say("origin-defence"),
            Self::Terrain(terrain) => content.terrains[terrain].name.clone(),
            Self::Ground(ground) => content.grounds[ground].name.clone(),
            Self::Collision => say("origin-collision"),
            Self::Distance => say("origin-distance"),
            Self::Change(Period::Turn) => say("origin-turn"),
            Self::Change(Period::Fight | Period::Run) => say("origin-fight"),
        }
    }
}

impl Sum {
    /// Such as "(6 + 2 Strength) × 1.5 Vulnerable = 12". `unit` follows the base, as in "12 ATK".
    pub fn working(&self, content: &Content, unit: &str) -> String {
        let after = |id, before| content.message(id).with("before", before);
        let term = |id, before, origin: Origin| after(id, before).text("origin", &origin.name(content));
        let mut text = Phrase::words(&format!("{}{unit}", self.base()));
        for &(origin, amount) in self.additions() {
            let way = if amount < 0 { "less" } else { "more" };
            text = term("sum-add", text, origin).key("way", way).number("size", amount.saturating_abs()).say();
        }
        if !self.additions().is_empty() && !self.percentages().is_empty() {
            text = after("sum-bracket", text).say();
        }
        for &(origin, percent) in self.percentages() {
            let factor = format!("{}.{:02}", percent / 100, percent % 100);
            text = term("sum-multiply", text, origin)
                .text("factor", factor.trim_end_matches('0').trim_end_matches('.'))
                .say();
        }
        if self.is_plain() {
            return text.to_string();
        }
        if let Some((origin, most)) = self.cap() {
            return term("sum-capped", text, origin).number("most", most.into()).say().to_string();
        }
        let note = match (self.subtotal() < 0, self.is_rounded()) {
            (true, _) => "floor",
            _ if self.total() == MOST || self.subtotal() == MOST => "limit",
            (_, true) => "rounded",
            _ => "exact",
        };
        after("sum-total", text).number("total", self.total()).key("note", note).say().to_string()
    }
}
