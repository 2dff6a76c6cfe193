//! Counts what happens in runs. Everything is a sum, so tallies can be added in any order.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Content;
use crate::content::id::{ActId, BoardId, CardId, EnemyId, Id, Kind};
use crate::rules::combat::{Body, Combat, Fighter, Side, Verdict, Who};
use crate::rules::encounter::{Good, Ware};
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, Phase, Run, Ticket};

/// A piece of content.
pub type Piece = (Kind, usize);

fn piece<I: Id>(id: I) -> Piece {
    (I::KIND, id.index())
}

fn piece_of(good: Good) -> Piece {
    match good {
        Good::Card(card) => piece(card.id),
        Good::Item(item) => piece(item),
        Good::Companion(unit) => piece(unit),
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    LineUp(Vec<EnemyId>),
    Board(BoardId),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    Fought,
    Turns,
    HealthLost,
    /// Runs that it ended.
    Ended,
    /// Skirmishes that the company won and that the hero also tried alone, and those lost alone.
    TriedAlone,
    LostAlone,
    /// Fights that began at each level.
    Dark,
    Low,
    Steady,
    Bright,
    /// Fights with a Flare in them, their Flares, and the Flame of those that did not come back.
    Flared,
    Flares,
    FlameSpent,
    /// Won fights that ended with every enemy dead.
    Routed,
    /// Fights in which no one had been hurt by the end of the second round.
    Slow,
    /// With `--forecasts`: those that were worked out, and those that had too many futures to go through.
    Forecasts,
    GivenUp,
    Offered,
    Taken,
    /// Runs that held it at some time, and those of them that were won.
    Held,
    Won,
    /// Won runs that ended with it in the deck, as a card that the hero did not set out with.
    Drafted,
}

#[derive(Clone, Default)]
pub struct Counts([i64; Count::Drafted as usize + 1]);

impl Counts {
    pub fn of(&self, count: Count) -> i64 {
        self.0[count as usize]
    }

    fn add(&mut self, count: Count, by: i64) {
        self.0[count as usize] += by;
    }

    pub fn absorb(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }
}

pub type Fight = (ActId, NodeKind, Opponent);

#[derive(Default)]
pub struct Tally {
    pub runs: u64,
    pub wins: u64,
    pub battles: u64,
    pub actions: u64,
    pub burnt: u64,
    pub fights: BTreeMap<Fight, Counts>,
    /// Lost runs, by act and floor.
    pub ends: BTreeMap<(usize, u8), u64>,
    pub goods: BTreeMap<Piece, Counts>,
    pub met: BTreeSet<Piece>,
    /// Turns that reached the limit on cards, by the card that was played most in them.
    pub endless: BTreeMap<CardId, u64>,
    run: Progress,
}

/// What is remembered during one run.
#[derive(Default)]
struct Progress {
    seen: Option<Ticket>,
    /// The fight in progress, and the hero's health before it.
    fight: Option<Fight>,
    health: i32,
    flares: i64,
    spent: i64,
    /// The Flame before the Flare that is resolving.
    flaring: Option<i32>,
    is_slow: bool,
    held: BTreeSet<Piece>,
}

impl Tally {
    pub fn plus(mut self, other: Self) -> Self {
        (self.runs, self.wins) = (self.runs + other.runs, self.wins + other.wins);
        (self.battles, self.actions) = (self.battles + other.battles, self.actions + other.actions);
        self.burnt += other.burnt;
        other.fights.into_iter().for_each(|(fight, counts)| self.fights.entry(fight).or_default().absorb(&counts));
        other.goods.into_iter().for_each(|(good, counts)| self.goods.entry(good).or_default().absorb(&counts));
        other.ends.into_iter().for_each(|(place, runs)| *self.ends.entry(place).or_default() += runs);
        other.endless.into_iter().for_each(|(card, turns)| *self.endless.entry(card).or_default() += turns);
        self.met.extend(other.met);
        self
    }

    pub fn count(&mut self, run: &Run, won: bool, actions: u64) {
        (self.runs, self.wins) = (self.runs + 1, self.wins + u64::from(won));
        (self.battles, self.actions) = (self.battles + u64::from(run.battles), self.actions + actions);
    }

    #[inline]
    pub fn reach_limit(&mut self, by: Option<CardId>) {
        by.into_iter().for_each(|card| *self.endless.entry(card).or_default() += 1);
    }

    /// Notes a command that is about to be applied.
    pub fn watch(&mut self, content: &Content, run: &Run, command: Command) {
        if self.run.seen.replace(run.ticket()) != Some(run.ticket()) {
            self.arrive(content, run);
        }
        if let Some(combat) = run.combat().filter(|combat| combat.asking().is_none()) {
            self.run.spent += self.run.flaring.take().map_or(0, |before| i64::from(before - combat.flame()).max(0));
            let is_hurt =
                |(who, it): (Who, &Fighter)| it.hp < if who == Who::HERO { self.run.health } else { it.max_hp };
            self.run.is_slow &= combat.turn() > 2 || !combat.everyone().zip(combat.fighters()).any(is_hurt);
            if matches!(command, Command::Play(play) if play.flared) {
                (self.run.flares, self.run.flaring) = (self.run.flares + 1, Some(combat.flame()));
            }
        }
        if let Command::Accept(option) = command {
            self.met.insert(piece(run.gifts[option]));
        }
        self.burnt += u64::from(matches!(command, Command::Burn(_)));
        let taken = match (command, &run.phase, run.combat()) {
            (Command::Take(_, option), Phase::Reward(reward), _) => Some(reward.options()[option]),
            (Command::Buy(_, purchase), Phase::Shop(shop), _) => match shop.offers[purchase.offer].ware {
                Ware::Good(good) => Some(good),
                _ => None,
            },
            (Command::EndTurn, _, Some(combat)) => {
                let statuses = combat.fighters().iter().flat_map(|fighter| fighter.statuses.iter());
                return self.met.extend(statuses.map(|status| piece(status.id)));
            }
            (Command::Leave(_), _, Some(combat)) => return self.settle(combat),
            _ => None,
        };
        taken.into_iter().for_each(|good| self.goods.entry(piece_of(good)).or_default().add(Count::Taken, 1));
    }

    fn arrive(&mut self, content: &Content, run: &Run) {
        let party = &run.party;
        self.run.held.extend(party.cards(content).map(|card| piece(card.id)));
        self.met.extend(party.company(content).flat_map(|member| member.perks).flatten().map(piece));
        self.run.held.extend(party.items.iter().map(|&item| piece(item)));
        self.run.held.extend(party.companions.iter().map(|friend| piece(friend.unit)));
        let mut offered = Vec::new();
        let mut begin = |opponent| self.run.fight = run.node().map(|node| (run.act, node, opponent));
        match &run.phase {
            Phase::Battle(battle) => {
                let enemies = battle.combat.fighters().iter().filter_map(|fighter| match fighter.body {
                    Body::Enemy(enemy) => Some(enemy),
                    Body::Unit(_) => None,
                });
                begin(Opponent::LineUp(enemies.collect()));
            }
            Phase::Skirmish(skirmish) => {
                begin(Opponent::Board(skirmish.board()));
                self.met.insert(piece(skirmish.board()));
            }
            Phase::Event(happening) => _ = self.met.insert(piece(happening.event)),
            Phase::Reward(reward) => offered.extend(reward.options()),
            Phase::Shop(shop) if shop.receipts.is_empty() => {
                offered.extend(shop.offers.iter().filter_map(|offer| match offer.ware {
                    Ware::Good(good) => Some(good),
                    _ => None,
                }));
            }
            _ => {}
        }
        (self.run.health, self.run.flares, self.run.spent, self.run.is_slow) = (party.hp, 0, 0, true);
        offered.into_iter().for_each(|good| self.goods.entry(piece_of(good)).or_default().add(Count::Offered, 1));
    }

    fn settle(&mut self, combat: &Combat) {
        let piles = &combat.piles();
        let cards = [&piles.draw, &piles.hand, &piles.discard, &piles.exhaust].into_iter().flatten();
        self.met.extend(cards.map(|copy| piece(copy.card.id)));
        self.met.extend(combat.fighters().iter().map(|fighter| match fighter.body {
            Body::Enemy(enemy) => piece(enemy),
            Body::Unit(unit) => piece(unit),
        }));
        let Some(fight) = self.run.fight.clone() else { return };
        let counts = self.fights.entry(fight).or_default();
        counts.add(Count::Fought, 1);
        counts.add(Count::Turns, combat.turn().into());
        counts.add(Count::HealthLost, (self.run.health - combat[Who::HERO].hp).into());
        counts.add(Count::Ended, (combat.verdict() == Some(Verdict::Lost)).into());
        counts.add([Count::Dark, Count::Low, Count::Steady, Count::Bright][combat.began_at() as usize], 1);
        counts.add(Count::Flared, self.run.flares.min(1));
        counts.add(Count::Flares, self.run.flares);
        counts.add(Count::FlameSpent, self.run.spent);
        counts.add(Count::Routed, combat.living(Side::Enemy).all(|foe| combat[foe].obstacle).into());
        counts.add(Count::Slow, self.run.is_slow.into());
    }

    pub fn forecast(&mut self, is_whole: Option<bool>) {
        if let Some((fight, is_whole)) = self.run.fight.clone().zip(is_whole) {
            let counts = self.fights.entry(fight).or_default();
            counts.add(Count::Forecasts, 1);
            counts.add(Count::GivenUp, (!is_whole).into());
        }
    }

    /// How the hero fared alone in the skirmish that the company has just won.
    pub fn alone(&mut self, won: bool) {
        if let Some(counts) = self.run.fight.as_ref().and_then(|fight| self.fights.get_mut(fight)) {
            counts.add(Count::TriedAlone, 1);
            counts.add(Count::LostAlone, (!won).into());
        }
    }

    pub fn finish(&mut self, content: &Content, run: &Run, won: bool) {
        if won {
            let first = &content.heroes[run.party.hero].deck;
            let drafted: BTreeSet<CardId> = (run.party.deck.iter().map(|card| card.id))
                .filter(|&id| first.iter().all(|card| card.id != id))
                .collect();
            drafted.into_iter().for_each(|card| self.goods.entry(piece(card)).or_default().add(Count::Drafted, 1));
        } else {
            *self.ends.entry((run.act_number(), run.floor())).or_default() += 1;
        }
        for held in std::mem::take(&mut self.run).held {
            let counts = self.goods.entry(held).or_default();
            counts.add(Count::Held, 1);
            counts.add(Count::Won, won.into());
            self.met.insert(held);
        }
    }
}
