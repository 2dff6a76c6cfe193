//! Takes each entry apart into its lists of effects, passives, conditions and gains, so that no check misses a place.

use std::fmt::Display;

use crate::content::Content;
use crate::content::card::CardDef;
use crate::content::effect::{Aim, Condition, Effect, Measure, Passive, Trigger, flatten};
use crate::content::enemy::Phase;
use crate::content::event::{Choice, EventDef, Gain};
use crate::content::id::{Id, Kind, Table, UnitId};
use crate::content::item::ItemDef;
use crate::content::mistake::Mistake;
use crate::content::scenario::Side;
use crate::content::status::Innate;
use crate::content::unit::UnitDef;

const PLAYER: &[Side] = &[Side::Player];
const ENEMY: &[Side] = &[Side::Enemy];
pub(super) const EITHER: &[Side] = &[Side::Player, Side::Enemy];

pub(super) struct Parts<'a> {
    pub entry: (Kind, usize),
    pub name: &'a str,
    pub scripts: Vec<Script<'a>>,
    pub passives: Vec<(Holder, Passive<'a>)>,
    /// What playing a card or choosing a move depends on.
    guards: Vec<&'a Condition>,
    /// Those that it starts a fight with, or has others start with.
    pub statuses: Vec<Innate>,
    /// The sides on which those statuses are held.
    pub sides: &'static [Side],
    pub gains: Vec<Gain>,
}

/// A list of effects, with what is known of how it comes to resolve.
#[derive(Clone, Copy)]
pub(super) struct Script<'a> {
    pub effects: &'a [Effect],
    pub aim: Aim,
    pub cue: Cue<'a>,
    /// The sides that its user can be on.
    pub sides: &'static [Side],
}

#[derive(Clone, Copy)]
pub(super) enum Cue<'a> {
    /// A card that leaves play as it is played.
    PlayedOnce,
    Played,
    Held,
    Drunk,
    Move,
    Hit,
    Ability {
        uses: bool,
    },
    Trigger(Holder, &'a Trigger),
}

/// What a passive belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Card,
    Status,
    Item,
    /// In card battles.
    Companion,
    Enemy,
    Unit,
    Aura,
    Terrain,
    Ground,
}

/// Every entry that holds any effect, passive, status or gain.
pub(super) fn of(content: &Content) -> Vec<Parts<'_>> {
    fn each<'a, I: Id, T>(
        content: &'a Content,
        table: &'a Table<I, T>,
        sides: &'static [Side],
        fill: impl Fn(&mut Parts<'a>, I, &'a T),
    ) -> Vec<Parts<'a>> {
        let filled = |(id, row): (I, &'a T)| {
            let mut parts = Parts::empty(content, id, sides);
            fill(&mut parts, id, row);
            parts
        };
        table.iter().map(filled).collect()
    }
    let heroes: Vec<UnitId> = content.heroes.iter().map(|(_, hero)| hero.unit).collect();
    let lists = [
        each(content, &content.statuses, EITHER, |parts, _, status| parts.passive(Holder::Status, status.passive())),
        each(content, &content.cards, PLAYER, |parts, _, card| parts.card(card)),
        each(content, &content.items, PLAYER, |parts, _, item| parts.item(item)),
        each(content, &content.enemies, ENEMY, |parts, _, enemy| {
            parts.statuses.extend(&enemy.statuses);
            parts.passive(Holder::Enemy, enemy.passive());
            parts.phases(&enemy.phases);
        }),
        each(content, &content.units, ENEMY, |parts, id, unit| parts.unit(unit, heroes.contains(&id))),
        each(content, &content.terrains, EITHER, |parts, _, ground| parts.passive(Holder::Terrain, ground.passive())),
        each(content, &content.grounds, EITHER, |parts, _, ground| parts.passive(Holder::Ground, ground.passive())),
        each(content, &content.events, PLAYER, |parts, _, event| parts.event(event)),
        each(content, &content.gifts, PLAYER, |parts, _, gift| {
            parts.gains.extend(gift.choice.gains());
        }),
        each(content, &content.acts, PLAYER, |parts, _, act| {
            parts.statuses.extend(act.trick.map(|key| Innate { key, value: 1, turns: None }));
        }),
        each(content, &content.difficulties, ENEMY, |parts, _, rule| parts.statuses.extend(&rule.enemy_statuses)),
    ];
    lists.into_iter().flatten().collect()
}

impl<'a> Parts<'a> {
    fn empty<I: Id>(content: &'a Content, id: I, sides: &'static [Side]) -> Self {
        Self {
            entry: (I::KIND, id.index()),
            name: content.name(id),
            scripts: Vec::new(),
            passives: Vec::new(),
            guards: Vec::new(),
            statuses: Vec::new(),
            sides,
            gains: Vec::new(),
        }
    }

    fn script(&mut self, effects: &'a [Effect], aim: Aim, cue: Cue<'a>) {
        let sides = match cue {
            Cue::Move => ENEMY,
            Cue::Ability { .. } => PLAYER,
            _ => self.sides,
        };
        self.scripts.push(Script { effects, aim, cue, sides });
    }

    fn passive(&mut self, holder: Holder, passive: Passive<'a>) {
        self.passives.push((holder, passive));
        for trigger in passive.triggers {
            self.script(&trigger.effects, trigger.on.aim(), Cue::Trigger(holder, trigger));
        }
    }

    fn phases(&mut self, phases: &'a [Phase]) {
        for step in phases.iter().flat_map(Phase::all_moves) {
            self.guards.extend(&step.when);
            self.script(&step.effects, Aim::Enemy, Cue::Move);
        }
    }

    fn card(&mut self, card: &'a CardDef) {
        for face in card.faces() {
            let once = card.plays_once(face);
            self.guards.extend(&face.needs);
            self.script(&face.effects, face.target, if once { Cue::PlayedOnce } else { Cue::Played });
            self.script(&face.held, Aim::Own, Cue::Held);
            self.passive(Holder::Card, Passive { triggers: &face.triggers, modifiers: &[], rules: &[] });
        }
    }

    fn item(&mut self, item: &'a ItemDef) {
        self.script(&item.effects, item.target, Cue::Drunk);
        self.passive(Holder::Item, item.passive());
        self.gains.extend(item.on_pickup.iter().chain(&item.after_fight));
        self.gains.extend(item.journey.iter().flat_map(|trigger| &trigger.gains));
        self.gains.extend(item.camp.iter().flat_map(|choice| &choice.gains));
    }

    /// A unit that is neither a hero's nor a companion is taken for a foe. A `deploy` answers for what it brings.
    fn unit(&mut self, unit: &'a UnitDef, is_a_heros: bool) {
        if is_a_heros || unit.companion.is_some() {
            self.sides = PLAYER;
        }
        self.statuses.extend(&unit.statuses);
        self.statuses.extend(unit.perks.iter().flatten().map(|&key| Innate { key, value: 1, turns: None }));
        self.script(&unit.on_hit, Aim::Enemy, Cue::Hit);
        self.passive(Holder::Unit, unit.passive());
        self.phases(&unit.phases);
        if let Some(ability) = &unit.ability {
            self.script(&ability.effects, ability.target, Cue::Ability { uses: ability.uses.is_some() });
        }
        unit.aura.iter().for_each(|aura| self.passive(Holder::Aura, aura.passive()));
        unit.companion.iter().for_each(|companion| self.passive(Holder::Companion, companion.passive()));
    }

    fn event(&mut self, event: &'a EventDef) {
        self.gains.extend(event.choices().flat_map(Choice::gains));
    }

    /// Every effect, nested ones included.
    pub fn effects(&self) -> impl Iterator<Item = &'a Effect> {
        self.scripts.iter().flat_map(|script| flatten(script.effects))
    }

    /// Every measure that an amount or a condition reads.
    pub fn measures(&self) -> Vec<Measure> {
        let (mut conditions, mut measures) = (self.guards.clone(), Vec::new());
        for (_, passive) in &self.passives {
            conditions.extend(passive.triggers.iter().flat_map(|trigger| &trigger.when));
            conditions.extend(passive.modifiers.iter().flat_map(|modifier| &modifier.when));
        }
        for effect in self.effects() {
            measures.extend(effect.measures());
            if let Effect::If { when, .. } = effect {
                conditions.push(when);
            }
        }
        for leaf in conditions.into_iter().flat_map(Condition::leaves) {
            if let Condition::AtLeast { of, .. } | Condition::AtMost { of, .. } = *leaf {
                measures.push(of);
            }
        }
        measures
    }

    pub fn label(&self) -> String {
        format!("{} `{}`", self.entry.0.word(), self.name)
    }

    pub fn saying(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.label())
    }

    /// Something to say about the entry, at the place where it is written.
    pub fn remark(&self, content: &Content, cause: impl Display) -> Mistake {
        content.remark_on(self.entry, &cause)
    }
}
