//! One use of some effects: by whom, on whom, with what, and what has come of it so far.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::card::Card;
use crate::content::effect::{Effect, To, Trigger, flatten};
use crate::content::enemy::Phase;
use crate::content::id::StatusId;
use crate::rules::MOST;
use crate::rules::counters::Keeper;
use crate::rules::damage::Origin;
use crate::rules::handle::{CardCopy, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cast {
    pub user: Who,
    /// Whom "self" means: on the field, a card for oneself may go to a friend.
    pub own: Who,
    /// None is every enemy in reach.
    pub target: Option<Who>,
    pub cell: Option<Cell>,
    pub reach: Option<u8>,
    /// It reaches whoever is lit, too.
    pub by_light: bool,
    pub flared: bool,
    /// It is a `close` move from too far off, and deals half.
    pub from_afar: bool,
    /// Its latest push ended in a collision.
    pub collided: bool,
    /// Whose effects they are.
    pub source: Origin,
    /// The card whose effects they are, or the one that set the trigger off.
    pub card: Option<CardCopy>,
    pub x: i32,
    pub value: i32,
    /// What set the trigger off.
    pub amount: i32,
    /// How many opponents were alive as it began.
    pub opponents: u16,
    /// How many fighters there were as it began, so that a summons does not hide a kill.
    pub fighters: u16,
    /// Of the last effect that harmed.
    pub toll: Toll,
    /// Of the one that is resolving, whose amount may be measuring the last.
    pub dealing: Toll,
    /// By the last effect that drew, made or handled cards.
    pub cards_moved: i32,
}

/// What a moment is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Occasion {
    /// The triggers' target. With none it is their holder.
    pub other: Option<Who>,
    pub amount: i32,
    pub card: Option<CardCopy>,
    pub status: Option<StatusId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Toll {
    pub dealt: i32,
    pub lost: i32,
    pub broken: i32,
    pub kills: i32,
}

impl AddAssign for Toll {
    fn add_assign(&mut self, other: Self) {
        self.dealt = (self.dealt + other.dealt).min(MOST);
        self.lost = (self.lost + other.lost).min(MOST);
        self.broken = (self.broken + other.broken).min(MOST);
        self.kills += other.kills;
    }
}

impl Cast {
    /// The card whose own effects these are.
    pub(super) fn own_card(&self) -> Option<CardCopy> {
        self.card.filter(|_| matches!(self.source, Origin::Card(_)))
    }

    /// Whom `to` means, if that can only be one.
    pub(super) fn sole_target(&self, to: To) -> Option<Who> {
        match to {
            To::Own => Some(self.own),
            To::Target => self.target,
            _ => None,
        }
    }

    /// Whether it was aimed at a cell on which no target stood.
    pub(super) fn found_no_one(&self) -> bool {
        self.target.is_none() && self.cell.is_some()
    }

    /// What keeps the counts of these effects' owner.
    pub(super) fn keeper(&self) -> Keeper {
        self.own_card().map_or(Keeper::Held(self.user, self.source), |copy| Keeper::Card(copy.serial))
    }

    /// Every list of effects that the source has, nested ones last. A save names a list by its place here.
    pub(super) fn lists<'c>(&self, content: &'c Rulebook) -> Vec<&'c [Effect]> {
        let mut lists: Vec<&[Effect]> = Vec::new();
        let (triggers, phases): (&[Trigger], &[Phase]) = match self.source {
            Origin::Card(id) => {
                lists.extend(content.face(self.card.map_or(Card::plain(id), |copy| copy.card)).lists());
                (&[], &[])
            }
            Origin::Item(item) => {
                lists.push(&content.items[item].effects);
                (&content.items[item].triggers, &[])
            }
            Origin::Unit(unit) => {
                let unit = &content.units[unit];
                lists.push(&unit.on_hit);
                lists.extend(unit.ability.iter().map(|ability| ability.effects.as_slice()));
                let in_company = unit.companion.iter().flat_map(|companion| &companion.triggers);
                lists.extend(in_company.map(|trigger| trigger.effects.as_slice()));
                (&unit.triggers, &unit.phases)
            }
            Origin::Enemy(enemy) => (&content.enemies[enemy].triggers, &content.enemies[enemy].phases),
            Origin::Status(status) => (&content.statuses[status].triggers, &[]),
            Origin::Terrain(terrain) => (&content.terrains[terrain].triggers, &[]),
            Origin::Ground(ground) => (&content.grounds[ground].triggers, &[]),
            Origin::Defence | Origin::Change(_) | Origin::Collision | Origin::Distance => (&[], &[]),
        };
        lists.extend(triggers.iter().map(|trigger| trigger.effects.as_slice()));
        lists.extend(phases.iter().flat_map(Phase::all_moves).map(|step| step.effects.as_slice()));
        let nested: Vec<&[Effect]> = lists.iter().copied().flat_map(flatten).flat_map(Effect::lists).collect();
        [lists, nested].concat()
    }
}
