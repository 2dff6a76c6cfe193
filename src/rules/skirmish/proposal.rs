//! An attack on the field: proposed with exact odds, then resolved once.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Skirmish;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::id::UnitId;
use crate::rules::chance::{Odds, Stream};
use crate::rules::combat::{Body, Bounds, Who};
use crate::rules::damage::{Origin, Sum};
use crate::rules::journal::{Detail, Event, Harm};
use crate::rules::referee::{Referee, enumerate};
use crate::rules::refusal::{Refusal, ensure};

/// The lead in SPD that earns a second strike.
const FOLLOW_UP_LEAD: i32 = 4;
const MOST_FUTURES: usize = 20_000;

/// Which attack a proposal is for, and the state that it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub attacker: Who,
    pub defender: Who,
    /// Where the attacker strikes from; it moves there first.
    pub from: Cell,
    stamp: u64,
}

/// What one side brings to an exchange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blows {
    /// The working for its first strike.
    pub sum: Sum,
    pub hit: u8,
    /// 0 for a defender that cannot counter.
    pub strikes: u8,
}

/// One side of a proposal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combatant {
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub armour: i32,
    pub atk: i32,
    pub def: i32,
    pub spd: i32,
    /// Its own hit, and the other's eva with terrain.
    pub aim: (i32, i32),
    pub blows: Blows,
    /// Damage for each strike: a range when an earlier strike can change a later one.
    pub damage: Bounds,
    /// The unit whose weapon it strikes with, for what that does besides damage.
    pub weapon: Option<UnitId>,
    /// Its health at worst.
    pub lowest_hp: i32,
    pub defeats: Odds,
}

/// One way that an exchange can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub attacker_hp: i32,
    pub defender_hp: i32,
    pub odds: Odds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub terms: Terms,
    pub attacker: Combatant,
    pub defender: Combatant,
    /// Likeliest first.
    pub endings: Vec<Ending>,
}

impl Skirmish {
    /// Tells states apart within one process; it is never stored.
    pub(super) fn stamp(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    pub(super) fn terms(&self, attacker: Who, defender: Who, from: Cell) -> Terms {
        Terms { attacker, defender, from, stamp: self.stamp() }
    }

    pub(super) fn check_terms(&self, content: &Content, terms: Terms) -> Result<(), Refusal> {
        ensure(terms.stamp == self.stamp(), Refusal::Stale)?;
        let Terms { attacker, defender, from, .. } = terms;
        self.check_ready(attacker)?;
        let hostile = self.combat.get(defender).is_some_and(|foe| foe.alive() && foe.side != self.combat.acting);
        ensure(hostile, Refusal::NeedsEnemy)?;
        ensure(from == self.combat[attacker].at || self.reach(content, attacker).can_stop_at(from), Refusal::TooFar)?;
        ensure(self.unit(attacker).stats.range.holds(from.steps(self.combat[defender].at)), Refusal::OutOfReach)
    }

    /// What the ground at `cell` adds to DEF and eva.
    pub fn cover(&self, content: &Content, cell: Cell) -> (i32, i32) {
        let terrain = self.ground(content).terrain(cell).map(|terrain| &content.terrains[terrain]);
        terrain.map_or((0, 0), |terrain| (terrain.def.into(), terrain.eva.into()))
    }

    /// A unit's ATK, with its Strength and whatever else adds to its damage.
    pub fn atk(&self, content: &Content, who: Who) -> i32 {
        self.combat.damage(content, Sum::of(self.unit(who).stats.atk.into()), who, None).subtotal()
    }

    /// What `by` does to `to`, each standing on the given cell.
    pub fn blows(&self, content: &Content, (by, from): (Who, Cell), (to, at): (Who, Cell)) -> Blows {
        let (own, other) = (self.unit(by).stats, self.unit(to).stats);
        let (def, eva) = self.cover(content, at);
        let mut sum = self.combat.damage(content, Sum::of(own.atk.into()), by, Some(to));
        sum = sum.plus(Origin::Defence, -i32::from(other.def));
        if let Some(terrain) = self.ground(content).terrain(at) {
            sum = sum.plus(Origin::Terrain(terrain), -def);
        }
        let follows_up = i32::from(own.spd) - i32::from(other.spd) >= FOLLOW_UP_LEAD;
        Blows {
            sum,
            hit: (i32::from(own.hit) - i32::from(other.eva) - eva).clamp(0, 100) as u8,
            strikes: if own.range.holds(from.steps(at)) { 1 + u8::from(follows_up) } else { 0 },
        }
    }

    /// Changes nothing. The odds come from running [`Skirmish::apply_proposal`]'s resolver over every roll.
    pub fn create_proposal(
        &self,
        content: &Content,
        attacker: Who,
        defender: Who,
        from: Cell,
    ) -> Result<Proposal, Refusal> {
        let terms = self.terms(attacker, defender, from);
        self.check_terms(content, terms)?;
        let futures = enumerate(content, Detail::None, MOST_FUTURES, |referee| {
            let mut copy = self.clone();
            let landed = copy.exchange(terms, referee);
            (copy.combat[attacker].hp, copy.combat[defender].hp, landed)
        });
        let futures = futures.ok_or(Refusal::Incalculable)?;
        let mut endings: Vec<Ending> = Vec::new();
        for &((attacker_hp, defender_hp, _), odds) in &futures {
            match endings.iter_mut().find(|end| (end.attacker_hp, end.defender_hp) == (attacker_hp, defender_hp)) {
                Some(ending) => ending.odds += odds,
                None => endings.push(Ending { attacker_hp, defender_hp, odds }),
            }
        }
        endings.sort_by_key(|ending| std::cmp::Reverse(ending.odds));

        let (near, far) = ((attacker, from), (defender, self.combat[defender].at));
        let side = |own: (Who, Cell), other: (Who, Cell), health: fn(&Ending) -> (i32, i32)| {
            let (fighter, stats) = (&self.combat[own.0], self.unit(own.0).stats);
            let blows = self.blows(content, own, other);
            let landed = futures.iter().flat_map(|((.., landed), _)| landed).filter(|(by, _)| *by == own.0);
            let odds = |fatal: bool| {
                endings.iter().filter(|end| (health(end).1 == 0) == fatal).map(|end| end.odds).sum::<Odds>()
            };
            Combatant {
                name: fighter.name(content).to_owned(),
                hp: fighter.hp,
                max_hp: fighter.max_hp,
                block: fighter.block,
                armour: fighter.armour,
                atk: self.atk(content, own.0),
                def: i32::from(stats.def) + self.cover(content, own.1).0,
                spd: stats.spd.into(),
                aim: (stats.hit.into(), i32::from(self.unit(other.0).stats.eva) + self.cover(content, other.1).1),
                damage: Bounds::of(landed.map(|&(_, damage)| damage)).unwrap_or(Bounds::exactly(blows.sum.total())),
                blows,
                weapon: match fighter.body {
                    Body::Unit(unit) => Some(unit),
                    Body::Enemy(_) => None,
                },
                lowest_hp: endings.iter().map(|end| health(end).0).min().unwrap_or(fighter.hp),
                defeats: odds(true).against(odds(false)),
            }
        };
        let attacker = side(near, far, |end| (end.attacker_hp, end.defender_hp));
        let defender = side(far, near, |end| (end.defender_hp, end.attacker_hp));
        Ok(Proposal { terms, attacker, defender, endings })
    }

    /// Resolves a proposal once. Any change to the fight since it was made, its own included, makes it stale.
    pub fn apply_proposal(&mut self, terms: Terms, referee: &mut Referee) -> Result<(), Refusal> {
        self.check_terms(referee.content, terms)?;
        self.exchange(terms, referee);
        Ok(())
    }

    /// The attacker strikes, the defender counters, and a much faster side strikes again. Returns the hits that landed.
    fn exchange(&mut self, terms: Terms, referee: &mut Referee) -> smallvec::SmallVec<[(Who, i32); 4]> {
        let Terms { attacker, defender, from, .. } = terms;
        let content = referee.content;
        self.walk(attacker, from, referee);
        self.units[attacker.index()].acted = true;
        self.units[defender.index()].holding = false;
        let mut landed = smallvec::SmallVec::new();
        for strike in 1..=2 {
            for (by, to) in [(attacker, defender), (defender, attacker)] {
                if self.combat.is_over() || !self.combat[by].alive() || !self.combat[to].alive() {
                    return landed;
                }
                let Blows { sum, hit, strikes } =
                    self.blows(content, (by, self.combat[by].at), (to, self.combat[to].at));
                if strikes < strike {
                    continue;
                }
                if !referee.chance.percent(Stream::Hits, hit) {
                    referee.journal.note(Event::Missed { by, to }, &self.combat);
                    continue;
                }
                landed.push((by, sum.total()));
                self.combat.harm(to, Harm::Normal { by, sum }, referee);
                if let Body::Unit(unit) = self.combat[by].body {
                    referee.author = Some(Origin::Unit(unit));
                    self.combat.resolve_all(&content.units[unit].on_hit, &self.combat.cast(by, Some(to)), referee);
                }
            }
        }
        landed
    }
}
