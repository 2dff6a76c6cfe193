//! Scores a moment of a fight, from prices that are worked out once as it begins.

use super::appraisal::Appraiser;
use super::habits::Habits;
use crate::content::Content;
use crate::content::card::{Card, CardKind};
use crate::content::effect::Aim;
use crate::content::id::Id;
use crate::rules::combat::{Ask, CardCopy, Fighter, Side};
use crate::rules::party::Party;

/// A turn of a status: what it is worth to its holder at all, and for each point.
#[derive(Clone, Copy)]
struct Rate(f32, f32);

pub struct Judge {
    /// By status, for each side.
    rates: [Vec<Rate>; 2],
    /// By enemy: the harm that it does in an average turn.
    pub threats: Vec<f32>,
    /// By card: having it in the deck for the rest of the fight.
    pub keeps: Vec<f32>,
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
    pub fn new(content: &Content, party: &Party) -> Self {
        let habits = Habits::of(content, party);
        let opponent = habits.opponent(content);
        let hero = Appraiser::new(content, &habits, &opponent);
        let rates = [hero, hero.turned()].map(|side| {
            let rate =
                |(status, _)| Rate(side.status(status, 0.0), side.status(status, 1.0) - side.status(status, 0.0));
            content.statuses.iter().map(rate).collect()
        });
        let threats = content.enemies.iter().map(|(_, enemy)| {
            let moves = || enemy.phases.iter().flat_map(|phase| &phase.moves);
            let harm = moves().map(|step| hero.turned().effects(&step.effects, Aim::Enemy, 1.0));
            (harm.sum::<f32>() / moves().count() as f32).max(1.0)
        });
        let keeps = content.cards.iter().map(|(id, card)| match card.kind {
            CardKind::Junk => hero.net(Card::plain(id)) - 2.5,
            _ if card.kind == CardKind::Power || card.plain.exhaust => 0.0,
            _ => (hero.net(Card::plain(id)) - 2.5) * 0.4,
        });
        let poison = content.known.poison.index();
        let pace = (habits.damage + habits.inflicted[poison].level).max(8.0) * 1.15;
        Self { rates, threats: threats.collect(), keeps: keeps.collect(), pace, poison }
    }

    /// The best of `cards` to take back, or the worst to give up.
    pub fn pick(&self, ask: Ask, cards: &[CardCopy]) -> usize {
        let wanted =
            |index: usize| self.keeps[cards[index].card.id.index()] * if ask == Ask::Recall { 1.0 } else { -1.0 };
        (0..cards.len()).max_by(|&a, &b| wanted(a).total_cmp(&wanted(b))).unwrap_or(0)
    }

    /// What a fighter's statuses, but for Poison, are worth to it over the `turns` that it has left.
    pub fn statuses(&self, fighter: &Fighter, turns: f32) -> f32 {
        let rates = &self.rates[usize::from(fighter.side == Side::Enemy)];
        let others = fighter.statuses.iter().filter(|status| status.id.index() != self.poison);
        let worth = others.map(|status| {
            let Rate(fixed, each) = rates[status.id.index()];
            (fixed + each * status.value as f32) * status.turns.map_or(turns, |left| turns.min(left.into()))
        });
        worth.sum::<f32>() * 0.97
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
