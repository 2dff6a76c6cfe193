//! The rules of enemies and units, their moves and abilities, and the ground that they stand on.

use super::passive::Holder;
use super::prose::{Prose, ranged};
use super::span::Phrase;
use super::writer::{Quote, Target, Voice, Writer};
use crate::content::Content;
use crate::content::effect::{Aim, Effect};
use crate::content::enemy::{Move, Swath};
use crate::content::id::{EnemyId, GroundId, StatusId, TagId, TerrainId, UnitId};
use crate::content::unit::{Ability, Errand};

impl Content {
    /// What a weapon does to the one that it hits.
    pub fn on_hit_text(&self, effects: &[Effect]) -> Prose {
        Phrase::sentences(Writer::new(self, Voice::Player, Aim::Enemy).clauses(effects)).into()
    }

    /// An enemy's move, as told to the player.
    pub fn move_text(&self, effects: &[Effect], live: Option<&[Quote]>) -> Prose {
        Phrase::sentences(Writer::new(self, Voice::Enemy, Aim::Enemy).quoting(live).clauses(effects)).into()
    }

    /// A foe's move, which can fall on any of the player's units.
    pub fn foe_move_text(&self, effects: &[Effect], live: Option<&[Quote]>) -> Prose {
        Phrase::sentences(Writer::new(self, Voice::Unit, Aim::Enemy).quoting(live).clauses(effects)).into()
    }

    /// A move as a list of an enemy's moves gives it: with its `when`, and never empty.
    pub fn listed_move_text(&self, step: &Move) -> Prose {
        self.listed(step, Voice::Enemy, "move-idle")
    }

    /// The same for a foe, whose move with no effects is its attack.
    pub fn listed_foe_move_text(&self, step: &Move) -> Prose {
        self.listed(step, Voice::Unit, "move-attack")
    }

    fn listed(&self, step: &Move, voice: Voice, bare: &'static str) -> Prose {
        let mut writer = Writer::new(self, voice, Aim::Enemy);
        let when =
            step.when.as_ref().map(|when| self.message("move-when").with("condition", writer.condition(when)).say());
        let mut clauses =
            if step.effects.is_empty() { vec![self.message(bare).say()] } else { writer.clauses(&step.effects) };
        clauses.push(self.manner(step));
        clauses.extend(when);
        Phrase::sentences(clauses).into()
    }

    /// What it means that a move is `close`, or is wound up. Empty if it is neither.
    pub fn manner_text(&self, step: &Move) -> Prose {
        Phrase::sentences(vec![self.manner(step)]).into()
    }

    fn manner(&self, step: &Move) -> Phrase {
        let swath = |swath| match swath {
            Swath::Line => "line",
            Swath::Sweep => "sweep",
            Swath::Ring => "ring",
            Swath::Cross => "cross",
        };
        match step.wind_up {
            Some(cells) => self.message("move-wind-up").key("swath", swath(cells)).say(),
            None if step.close => self.message("move-close").say(),
            None => Phrase::default(),
        }
    }

    /// A status that a unit holds as a perk.
    pub fn perk_text(&self, perk: StatusId) -> Prose {
        let is_a_heros = self.heroes.iter().any(|(_, hero)| self.units[hero.unit].perks.as_flattened().contains(&perk));
        match &self.statuses[perk] {
            def if def.text.is_some() || is_a_heros => self.status_prose(perk, Some(1)),
            def => {
                Phrase::sentences(Writer::of_passive(self, Voice::Unit).passive(def.passive(), Holder::Other)).into()
            }
        }
    }

    pub fn ground_text(&self, ground: GroundId) -> Prose {
        let def = &self.grounds[ground];
        let rules = Writer::of_passive(self, Voice::Unit).passive(def.passive(), Holder::Other);
        let mut clauses = Vec::from_iter(
            (!rules.is_empty())
                .then(|| self.message("terrain-rule").with("rule", self.join("join-rules", rules)).say()),
        );
        for (applies, id) in [(def.blocks, "ground-blocks"), (def.light, "ground-light"), (def.once, "ground-once")] {
            clauses.extend(applies.then(|| self.message(id).say()));
        }
        clauses.extend(def.cost.map(|cost| self.message("ground-cost").number("count", cost.get().into()).say()));
        Phrase::sentences(clauses).into()
    }

    /// An enemy's own passive and tags. Empty if it has neither.
    pub fn enemy_text(&self, enemy: EnemyId) -> Prose {
        let def = &self.enemies[enemy];
        let mut clauses = Writer::of_passive(self, Voice::Enemy).passive(def.passive(), Holder::Other);
        clauses.push(self.tags_clause(&def.tags));
        Phrase::sentences(clauses).into()
    }

    /// Whether a unit is an obstacle, and its own passive, aura, ability and tags. Empty if it has none of them.
    pub fn unit_text(&self, unit: UnitId) -> Prose {
        let def = &self.units[unit];
        let voice = if self.heroes.iter().any(|(_, hero)| hero.unit == unit) { Voice::Player } else { Voice::Unit };
        let mut clauses = Vec::from_iter(def.obstacle.then(|| self.message("unit-obstacle").say()));
        clauses.extend(def.seeks.map(|errand| self.message("unit-seeks").flag("chest", errand == Errand::Chest).say()));
        clauses.extend(Writer::of_passive(self, voice).passive(def.passive(), Holder::Other));
        if let Some(aura) = def.aura.as_ref().filter(|aura| !aura.passive().is_empty()) {
            let lent = Writer::of_passive(self, Voice::Unit).passive(aura.passive(), Holder::Other);
            let message = self.message("unit-aura").flag("enemies", aura.enemies);
            clauses.push(message.with("rules", self.join("join-rules", lent)).say());
        }
        if let Some(ability) = &def.ability {
            let message = self.message("unit-ability").text("name", &ability.name);
            clauses.push(message.with("rules", Phrase::run_on(self.ability_clauses(ability))).say());
        }
        clauses.push(self.tags_clause(&def.tags));
        Phrase::sentences(clauses).into()
    }

    /// Its effects, range and uses, without its name.
    pub fn ability_text(&self, ability: &Ability) -> Prose {
        Phrase::sentences(self.ability_clauses(ability)).into()
    }

    fn ability_clauses(&self, ability: &Ability) -> Vec<Phrase> {
        let mut writer = Writer::new(self, Voice::Unit, ability.target);
        if ability.target == Aim::Own && ability.range.is_some() {
            writer.target = Target::Friend;
        }
        let mut clauses = writer.clauses(&ability.effects);
        let range = ability.range.map(|range| ranged(range.near.into(), range.far.into()));
        let range = range.map(|range| self.message("ability-range").text("range", &range).say());
        let uses = ability.uses.map(|uses| self.message("ability-uses").number("limit", uses.get().into()));
        let uses = uses.map(|uses| uses.key("period", "fight").say());
        clauses.push(self.join("join-comma", range.into_iter().chain(uses).collect()));
        clauses
    }

    /// A terrain's triggers, and what it costs each way of moving. Empty if it has neither.
    pub fn terrain_text(&self, terrain: TerrainId) -> Prose {
        let def = &self.terrains[terrain];
        let rules = Writer::of_passive(self, Voice::Unit).passive(def.passive(), Holder::Other);
        let mut clauses: Vec<Phrase> =
            rules.into_iter().map(|rule| self.message("terrain-rule").with("rule", rule).say()).collect();
        for (&tag, cost) in &def.costs {
            let message = self.message("terrain-cost").text("tag", &self.tags[tag].name);
            clauses.push(message.number("count", cost.get().into()).say());
        }
        Phrase::sentences(clauses).into()
    }

    pub(super) fn tags_clause(&self, tags: &[TagId]) -> Phrase {
        if tags.is_empty() {
            return Phrase::default();
        }
        let names = self.join("join-comma", tags.iter().map(|&tag| Phrase::words(&self.tags[tag].name)).collect());
        self.message("tag-list").number("count", tags.len() as i32).with("tags", names).say()
    }
}
