//! What a party does in an average turn, estimated from the effects of its cards and gear.

mod measure;
mod rates;
mod survey;

use std::num::NonZeroU8;
use std::rc::Rc;

pub use measure::Setting;
pub use rates::STRAY_STATUS;

use crate::content::Rulebook;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Aim, Condition, Filter, Measure, Passive, Stat, To};
use crate::content::id::Id;
use crate::content::label::Period;
use crate::content::lantern::Brightness;
use crate::rules::party::Party;

/// The turns of the fight that a deck is judged for: longer than most, since the long ones decide a run.
pub const FIGHT_TURNS: f32 = 5.5;
/// The fights over which something that lasts the run is judged.
pub const RUN_FIGHTS: f32 = 6.0;
/// The share of turns that are played on a board.
pub const ON_BOARDS: f32 = 0.2;
/// The Flares in a turn.
const FLARES: f32 = 0.3;
/// The share of turns that are played with no Flame, with one and so on: usually, and by a party that lives low.
const USUAL_FLAME: [f32; 13] = [0.07, 0.06, 0.07, 0.08, 0.1, 0.1, 0.1, 0.1, 0.1, 0.08, 0.06, 0.05, 0.03];
const LOW_FLAME: [f32; 13] = [0.4, 0.2, 0.15, 0.1, 0.05, 0.03, 0.02, 0.02, 0.01, 0.01, 0.01, 0.0, 0.0];
/// How far effects are followed through the cards and statuses that they bring.
pub const DEPTH: u8 = 3;
/// The share of a fight's cards that are Junk from enemies, which no survey of the party finds.
const STRAY_JUNK: f32 = 0.05;

/// One status in an average turn.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// How often it is applied.
    pub times: f32,
    /// Its total value at any moment.
    pub level: f32,
    /// The turns of it that are applied.
    pub turns: f32,
}

/// One counter in an average turn.
#[derive(Clone, Copy, Default)]
struct Counting {
    added: f32,
    resets: f32,
}

/// Amounts are for one turn.
#[derive(Clone, Copy, Default)]
pub struct Amounts {
    pub attacks: f32,
    pub skills: f32,
    pub powers: f32,
    /// Cards drawn besides those that the turn deals.
    pub draws: f32,
    pub exhausts: f32,
    pub discards: f32,
    pub hits: f32,
    pub damage: f32,
    pub hits_taken: f32,
    pub damage_taken: f32,
    pub block: f32,
    pub block_gains: f32,
    pub armour: f32,
    pub armour_gains: f32,
    pub healing: f32,
    pub heals: f32,
    /// Pushes, and the cells that they are for.
    pub pushes: f32,
    pub pushed: f32,
    pub pulls: f32,
    /// Times that an effect spends Flame.
    pub spends: f32,
}

pub struct Habits<'a> {
    content: &'a Rulebook,
    /// Each different card that the hero brings to a fight, and how many there are of it.
    deck: Rc<[(Card, f32)]>,
    /// The cards that effects make, and how many of each a fight holds.
    made: Vec<(Card, f32)>,
    pub turn: Amounts,
    pub max_health: f32,
    pub companions: f32,
    /// The others of one's own side, and the whole of the other side.
    pub allies: f32,
    pub enemies: f32,
    /// What a collision deals for each cell, before any modifier.
    pub collision: f32,
    /// By status: on oneself, and on an enemy.
    pub own: Vec<Usage>,
    pub inflicted: Vec<Usage>,
    counters: Vec<Counting>,
    /// By ground: the cells that it lies on at any moment.
    laid: Vec<f32>,
    /// Its gear gives it more energy while the Flame is low, so that is where it keeps it.
    pub lives_low: bool,
}

/// The passives that a party brings to a card battle.
pub fn gear<'a>(content: &'a Rulebook, party: &'a Party) -> impl Iterator<Item = Passive<'a>> {
    party.passives(content).map(|held| held.passive)
}

/// Whether a party's gear gives it more energy while the Flame is low.
pub fn lives_low(content: &Rulebook, party: &Party) -> bool {
    let is_low = |when: &Condition| {
        matches!(
            when,
            Condition::AtMost { of: Measure::Flame, .. } | Condition::Level(Brightness::Low | Brightness::Dark)
        )
    };
    let mut modifiers = gear(content, party).flat_map(|passive| passive.modifiers);
    modifiers.any(|it| it.of == Stat::Energy && it.add > 0 && it.when.as_ref().is_some_and(is_low))
}

pub fn energy_cost(cost: Cost) -> f32 {
    match cost {
        Cost::Energy(energy) => energy.into(),
        Cost::X => 2.5,
        Cost::Unplayable => 0.0,
    }
}

/// The turns for which a status is expected to matter.
pub fn lasting(turns: Option<NonZeroU8>) -> f32 {
    turns.map_or(FIGHT_TURNS * 0.62, |turns| {
        let turns = f32::from(turns.get());
        turns / (1.0 + (turns - 1.0) * 0.1)
    })
}

/// Each different card, and how many there are of it.
pub fn counted(cards: impl Iterator<Item = Card>) -> Rc<[(Card, f32)]> {
    let mut cards: Vec<Card> = cards.collect();
    cards.sort_unstable();
    cards.chunk_by(Card::eq).map(|copies| (copies[0], copies.len() as f32)).collect()
}

impl<'a> Habits<'a> {
    /// Of someone who does nothing, and is attacked as the hero usually is.
    fn idle(content: &'a Rulebook, deck: Rc<[(Card, f32)]>, max_health: f32, companions: f32) -> Self {
        Self {
            content,
            deck,
            made: Vec::new(),
            turn: Amounts { hits_taken: 2.0, damage_taken: 14.0, ..Amounts::default() },
            max_health,
            companions,
            allies: companions * ON_BOARDS,
            enemies: 1.55,
            collision: content.tuning.collision_damage.into(),
            own: vec![Usage::default(); content.statuses.count()],
            inflicted: vec![Usage::default(); content.statuses.count()],
            counters: vec![Counting::default(); content.counters.count()],
            laid: vec![0.0; content.grounds.count()],
            lives_low: false,
        }
    }

    /// Amounts depend on habits, as habits do on amounts, so the estimate is made twice.
    pub fn of(content: &'a Rulebook, party: &Party) -> Self {
        let deck = counted(party.cards(content));
        let idle = Self::idle(content, deck, party.max_hp as f32, party.present().count() as f32);
        let idle = Self { lives_low: lives_low(content, party), ..idle };
        idle.surveyed(party).surveyed(party)
    }

    /// An ordinary enemy of a party with these habits.
    pub fn opponent(&self) -> Self {
        let Amounts { attacks, skills, powers, hits, damage, .. } = self.turn;
        let (hits_taken, damage_taken) = (hits * 0.7, damage * 0.7);
        Self {
            turn: Amounts {
                attacks,
                skills,
                powers,
                hits: 1.3,
                damage: 9.0,
                hits_taken,
                damage_taken,
                ..Amounts::default()
            },
            allies: self.enemies - 1.0,
            enemies: 1.0,
            lives_low: self.lives_low,
            ..Self::idle(self.content, self.deck.clone(), 35.0, 0.0)
        }
    }

    /// By status: on oneself, or on an enemy.
    pub fn usages(&self, own: bool) -> &[Usage] {
        if own { &self.own } else { &self.inflicted }
    }

    /// The share of enemies that are lit.
    fn lit(&self) -> f32 {
        if self.lives_low { 0.35 } else { 0.65 }
    }

    /// The average of something that depends on the Flame.
    fn over_flame(&self, at: impl Fn(i32) -> f32) -> f32 {
        (0..).zip(if self.lives_low { LOW_FLAME } else { USUAL_FLAME }).map(|(flame, share)| at(flame) * share).sum()
    }

    pub fn deck_size(&self) -> f32 {
        self.deck.iter().map(|(_, copies)| copies).sum()
    }

    pub fn plays(&self) -> f32 {
        self.turn.attacks + self.turn.skills
    }

    /// The damage that it deals in an average turn.
    pub fn pace(&self) -> f32 {
        (self.turn.damage + self.inflicted[self.content.known.poison.index()].level).max(8.0) * 1.15
    }

    /// Each different card in a fight that fits a filter, and how many there are of it.
    pub fn fitting(&self, filter: Filter) -> impl Iterator<Item = (Card, f32)> {
        self.deck.iter().chain(&self.made).copied().filter(move |&(card, _)| self.content.fits(card, &filter))
    }

    /// The share of a fight's cards, or of those of a kind, that fit a filter.
    pub fn share(&self, filter: Filter, among: Option<CardKind>) -> f32 {
        if filter.is_open() {
            return 1.0;
        }
        let count = |filter: Filter| self.fitting(filter).map(|(_, copies)| copies).sum::<f32>();
        let stray = if filter.kind == Some(CardKind::Junk) && among.is_none() { STRAY_JUNK } else { 0.0 };
        let fit = count(Filter { kind: filter.kind.or(among), ..filter });
        (fit / count(Filter { kind: among, ..Filter::default() }).max(1.0) + stray).min(1.0)
    }

    /// How many fighters an effect lands on. One's own side counts as oneself, since that is whom its worth is to.
    pub fn spread(&self, to: To, aim: Aim) -> f32 {
        match (to, aim) {
            (To::AllEnemies, _) | (To::Target, Aim::AllEnemies) => self.enemies,
            (To::Lit, _) => self.enemies * self.lit(),
            (To::Unlit, _) => self.enemies * (1.0 - self.lit()),
            (To::Adjacent | To::Line, _) => 1.0 + (self.enemies - 1.0) * 0.8,
            (To::Target | To::Own | To::RandomEnemy | To::Allies | To::WeakestAlly, _) => 1.0,
            (To::OtherAllies, _) | (To::BesideTarget, Aim::Own | Aim::Cell) => self.allies,
            (To::BesideTarget, Aim::Enemy | Aim::AllEnemies | Aim::Place) => (self.enemies - 1.0) * 0.85,
        }
    }
}

fn turns_of(period: Period) -> f32 {
    match period {
        Period::Turn => 1.0,
        Period::Fight => FIGHT_TURNS,
        Period::Run => FIGHT_TURNS * RUN_FIGHTS,
    }
}
