//! Scores a moment of a fight, from prices that are worked out once as it begins.

use super::appraisal::{Appraiser, ENERGY};
use super::gains::average_move;
use super::habits::Habits;
use super::lamp::Lamp;
use crate::content::Rulebook;
use crate::content::card::{Card, CardKind};
use crate::content::id::Id;
use crate::content::label::Period;
use crate::rules::combat::{CardCopy, Combat, Fighter, Side};
use crate::rules::counters::{Counted, Keeper};
use crate::rules::party::Party;

/// What an upgrade adds to having a card in the deck.
const UPGRADE: f32 = 1.0;

/// A turn of a status: what it is worth to its holder at all, and for each point.
#[derive(Clone, Copy)]
struct Rate {
    fixed: f32,
    each: f32,
    most_turns: f32,
}

pub struct Judge {
    /// By status, for each side.
    rates: [Vec<Rate>; 2],
    /// By enemy: the harm that it does in an average turn.
    pub threats: Vec<f32>,
    /// By card: having it in the deck for the rest of the fight.
    keeps: Vec<f32>,
    /// By ground, for each side: a turn of standing on it.
    grounds: [Vec<f32>; 2],
    pub lamp: Lamp,
    /// How much more than usual it minds losing health.
    pub care: f32,
    pub draught_slots: usize,
    /// The damage that the party deals in an average turn.
    pub pace: f32,
    poison: usize,
}

/// Health matters more as there is less of it.
pub fn vitality(health: i32) -> f32 {
    let health = health.max(0) as f32;
    0.8 * health + 9.0 * health.sqrt()
}

impl Judge {
    pub fn new(content: &Rulebook, party: &Party, lamp: Lamp) -> Self {
        let habits = Habits::of(content, party);
        let opponent = habits.opponent();
        let hero = Appraiser::new(content, &habits, &opponent);
        let rates = [hero, hero.turned()].map(|side| {
            let rate = |(status, _)| {
                let fixed = side.status(status, 0.0);
                Rate { fixed, each: side.status(status, 1.0) - fixed, most_turns: side.most_turns(status) }
            };
            content.statuses.iter().map(rate).collect()
        });
        let threats = content.enemies.iter().map(|(_, enemy)| {
            let moves = average_move(hero.turned(), &enemy.phases).unwrap_or(0.0);
            (moves + hero.turned().passive(enemy.passive(), 1.0)).max(1.0)
        });
        let keeps = content.cards.iter().map(|(id, card)| match card.kind {
            CardKind::Junk => hero.net(Card::plain(id)) - 2.5,
            _ if card.plays_once(&card.plain) => 0.0,
            _ => (hero.net(Card::plain(id)) - 2.5) * 0.4,
        });
        let poison = content.known.poison.index();
        Self {
            rates,
            grounds: [hero, hero.turned()].map(|side| content.grounds.iter().map(|(id, _)| side.ground(id)).collect()),
            lamp,
            care: 1.0,
            threats: threats.collect(),
            keeps: keeps.collect(),
            draught_slots: party.draught_slots(content),
            pace: habits.pace(),
            poison,
        }
    }

    pub fn keep_all(&self, cards: &[CardCopy]) -> f32 {
        cards.iter().map(|copy| self.keeps[copy.card.id.index()] + f32::from(copy.card.level) * UPGRADE).sum()
    }

    /// What has been counted on the hero's cards: growth is taken to be good, and a rise in cost bad.
    pub fn counts(&self, content: &Rulebook, combat: &Combat) -> f32 {
        let each = combat.counters().iter().map(|(keeper, counted, count)| match (keeper, counted) {
            (Keeper::Card(_), Counted::Cost(_)) => -ENERGY * 0.4 * count as f32,
            (Keeper::Card(_), Counted::Named(_)) if counted.period(content) == Period::Run => 2.0 * count as f32,
            (Keeper::Card(_), Counted::Named(_)) => 0.4 * count as f32,
            _ => 0.0,
        });
        each.sum()
    }

    /// What a fighter's statuses, but for Poison, are worth to it over the `turns` that it has left.
    pub fn statuses(&self, fighter: &Fighter, turns: f32) -> f32 {
        let rates = &self.rates[usize::from(fighter.side == Side::Enemy)];
        let others = fighter.statuses.iter().filter(|status| status.id.index() != self.poison);
        let worth = others.map(|status| {
            let Rate { fixed, each, most_turns } = rates[status.id.index()];
            (fixed + each * status.value as f32)
                * status.turns.map_or(turns, |left| turns.min(left.into())).min(most_turns)
        });
        worth.sum::<f32>() * 0.97
    }

    /// What the ground that has been laid is worth to the player, if no one moves for so many `turns`.
    pub fn ground(&self, combat: &Combat, turns: f32) -> f32 {
        let each = combat.ground().iter().filter_map(|laid| {
            let is_enemy = combat[combat.occupant(laid.at)?].side == Side::Enemy;
            let worth = self.grounds[usize::from(is_enemy)][laid.ground.index()]
                * laid.turns.map_or(turns, |left| turns.min(left.into()));
            Some(if is_enemy { -worth } else { worth })
        });
        each.sum::<f32>() * 0.8
    }

    /// The damage that Poison has yet to deal to a fighter within `turns`. Later turns count for less.
    pub fn poison(&self, fighter: &Fighter, turns: f32) -> f32 {
        let groups = fighter.statuses.iter().filter(|status| status.id.index() == self.poison);
        let due = groups.map(|group| {
            let ticks = group.turns.map_or(turns, |left| turns.min(left.into()));
            group.value as f32 * ticks / (1.0 + 0.05 * ticks)
        });
        due.sum()
    }
}
