//! One fighter, with its own health, stats, place and mind.

use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::difficulty::{Fight, Level};
use crate::content::effect::{Interest, Passive};
use crate::content::enemy::Phase;
use crate::content::id::{EnemyId, TagId, UnitId};
use crate::content::scenario::Side;
use crate::content::unit::{Stats, UnitDef};
use crate::rules::MOST;
use crate::rules::damage::Origin;
use crate::rules::handle::Who;
use crate::rules::party::{Companion, Party};
use crate::rules::status::{Status, Statuses};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Body {
    Unit(UnitId),
    Enemy(EnemyId),
}

impl Body {
    pub fn unit(self, content: &Rulebook) -> Option<&UnitDef> {
        match self {
            Self::Unit(unit) => Some(&content.units[unit]),
            Self::Enemy(_) => None,
        }
    }

    pub fn passive(self, content: &Rulebook) -> Passive<'_> {
        match self {
            Self::Unit(unit) => content.units[unit].passive(),
            Self::Enemy(enemy) => content.enemies[enemy].passive(),
        }
    }

    pub fn tags(self, content: &Rulebook) -> &[TagId] {
        match self {
            Self::Unit(unit) => &content.units[unit].tags,
            Self::Enemy(enemy) => &content.enemies[enemy].tags,
        }
    }

    pub fn phases(self, content: &Rulebook) -> &[Phase] {
        match self {
            Self::Unit(unit) => &content.units[unit].phases,
            Self::Enemy(enemy) => &content.enemies[enemy].phases,
        }
    }
}

/// Where an enemy or a foe is in its pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mind {
    pub(super) phase: u16,
    /// The move shown, numbered as in [`Phase::move_at`].
    pub(super) step: Option<u16>,
    /// A foe that is waiting to be hurt or approached.
    pub holding: bool,
    /// Whom a foe has just walked up to.
    pub(super) quarry: Option<Who>,
    /// While a foe has a blow wound up: where its target stood, counted from its own cell.
    pub wound: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub side: Side,
    pub body: Body,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub armour: i32,
    pub statuses: Statuses,
    /// Before modifiers.
    pub stats: Stats,
    /// In the row, `x` is its place.
    pub at: Cell,
    pub mind: Mind,
    /// What it has spent of its turn on the field.
    pub moved: bool,
    pub acted: bool,
    /// The cells that a `step` lets it move once its own move is spent.
    pub steps: u8,
    pub lit: bool,
    /// The fight is won when a leader dies.
    pub leader: bool,
    pub obstacle: bool,
    /// It joined after the fight began.
    pub summoned: bool,
    /// It left the fight without dying.
    pub gone: bool,
    /// Gold that it has stolen.
    pub loot: i32,
    /// The health that it had before the blow that killed it. Until the effects that killed it are over, it keeps
    /// that and its statuses, for their conditions to read.
    pub(super) lingers: Option<i32>,
    /// Only in a forecast: see [`Combat::set_aside`](super::Combat::set_aside).
    #[serde(skip)]
    pub(super) aside: bool,
    #[serde(skip)]
    pub(super) interest: Interest,
}

impl Fighter {
    pub(super) fn new(content: &Rulebook, side: Side, body: Body) -> Self {
        let (hp, armour, innate, stats) = match body {
            Body::Unit(unit) => {
                let def = &content.units[unit];
                (def.health.get(), def.armour, &def.statuses, def.stats)
            }
            Body::Enemy(enemy) => {
                let def = &content.enemies[enemy];
                (def.health.least, def.armour, &def.statuses, Stats::NONE)
            }
        };
        let mut statuses = Statuses::default();
        innate.iter().for_each(|&status| statuses.add(content, Status::from(status)));
        Self {
            side,
            body,
            hp: hp.into(),
            max_hp: hp.into(),
            block: 0,
            armour: armour.into(),
            statuses,
            stats,
            at: Cell::default(),
            mind: Mind::default(),
            moved: false,
            acted: false,
            steps: 0,
            lit: true,
            leader: matches!(body, Body::Enemy(enemy) if content.enemies[enemy].leader),
            obstacle: body.unit(content).is_some_and(|unit| unit.obstacle),
            summoned: false,
            gone: false,
            loot: 0,
            lingers: None,
            aside: false,
            interest: Interest::default(),
        }
    }

    pub fn unit(content: &Rulebook, side: Side, unit: UnitId) -> Self {
        Self::new(content, side, Body::Unit(unit))
    }

    pub fn enemy(content: &Rulebook, enemy: EnemyId, hp: i32) -> Self {
        Self { hp, max_hp: hp, ..Self::new(content, Side::Enemy, Body::Enemy(enemy)) }
    }

    /// Place 0 leaves it to the row to choose.
    pub fn on_place(self, place: u8) -> Self {
        Self { at: Cell { x: place.into(), y: 0 }, ..self }
    }

    pub fn hero(content: &Rulebook, party: &Party) -> Self {
        Self { hp: party.hp, max_hp: party.max_hp, ..Self::companion(content, party.leader(content)) }
    }

    /// At its rank, with its perks.
    pub fn companion(content: &Rulebook, friend: Companion) -> Self {
        let (mut unit, (hp, stats)) = (Self::unit(content, Side::Player, friend.unit), friend.grown(content));
        friend.perks.into_iter().flatten().for_each(|perk| unit.statuses.add(content, Status::new(perk, 1, None)));
        Self { hp, max_hp: hp, stats, ..unit }
    }

    /// Puts an enemy under a difficulty's rules.
    pub(in crate::rules) fn harden(&mut self, content: &Rulebook, difficulty: Level, fight: Fight) {
        for rule in content.rules_at(difficulty).filter(|rule| rule.covers(fight)) {
            let percent = rule.enemy_health_percent.map_or(100, |percent| percent.get().into());
            self.max_hp = (self.max_hp * percent / 100).clamp(1, MOST);
            self.hp = self.max_hp;
            rule.enemy_statuses.iter().for_each(|&status| self.statuses.add(content, status.into()));
        }
    }

    /// Whether it is still in the fight.
    pub fn alive(&self) -> bool {
        self.hp > 0 && !self.gone
    }

    /// Whether its health is, or last was, at most this share of its maximum.
    pub fn is_at_most(&self, percent: u8) -> bool {
        self.lingers.unwrap_or(self.hp) * 100 <= self.max_hp * i32::from(percent)
    }

    pub fn name<'a>(&self, content: &'a Rulebook) -> &'a str {
        match self.body {
            Body::Unit(unit) => &content.units[unit].name,
            Body::Enemy(enemy) => &content.enemies[enemy].name,
        }
    }

    pub fn origin(&self) -> Origin {
        match self.body {
            Body::Unit(unit) => Origin::Unit(unit),
            Body::Enemy(enemy) => Origin::Enemy(enemy),
        }
    }
}
