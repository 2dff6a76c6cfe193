//! An attack on the field: who strikes, in what order, for how much and how surely.

use serde::{Deserialize, Serialize};

use super::Skirmish;
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::{Moment, Rule};
use crate::rules::chance::Stream;
use crate::rules::combat::{Fighter, Side, Who};
use crate::rules::damage::{Origin, Sum};
use crate::rules::journal::{Event, Harm};
use crate::rules::referee::Referee;
use crate::rules::refusal::{Refusal, ensure};

/// The lead in SPD that earns a second strike.
const FOLLOW_UP_LEAD: i32 = 4;

/// Which attack a proposal is for, and the moment that it was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub attacker: Who,
    pub defender: Who,
    /// Where the attacker strikes from; it moves there first.
    pub from: Cell,
    revision: u32,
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

impl Skirmish {
    pub(in crate::rules) fn terms(&self, attacker: Who, defender: Who, from: Cell) -> Terms {
        Terms { attacker, defender, from, revision: self.combat.revision() }
    }

    /// Any command since the terms were made, their own included, makes them stale.
    pub(super) fn check_terms(&self, content: &Rulebook, terms: Terms) -> Result<(), Refusal> {
        let Terms { attacker, defender, from, revision } = terms;
        ensure(revision == self.combat.revision(), Refusal::Stale)?;
        self.check_can_act(attacker)?;
        ensure(
            self.combat.get(defender).is_some_and(|foe| foe.alive() && foe.side == Side::Enemy),
            Refusal::NeedsEnemy,
        )?;
        ensure(from == self.combat[attacker].at || self.reach(content, attacker).can_stop_at(from), Refusal::TooFar)?;
        ensure(self.targets_from(content, attacker, from).any(|foe| foe == defender), Refusal::OutOfReach)
    }

    /// What the ground at `cell` adds to DEF and eva.
    pub fn cover(&self, content: &Rulebook, cell: Cell) -> (i32, i32) {
        let terrain = self.ground(content).terrain(cell).map(|terrain| &content.terrains[terrain]);
        terrain.map_or((0, 0), |terrain| (terrain.def.into(), terrain.eva.into()))
    }

    /// A unit's ATK, with its Strength and whatever else adds to its damage.
    pub fn atk(&self, content: &Rulebook, who: Who) -> i32 {
        self.combat.damage(content, self.combat.stats(content, who).atk.into(), who, None).subtotal()
    }

    /// The skirmish as it would be with `who` on `cell`.
    pub(in crate::rules) fn supposing(&self, content: &Rulebook, who: Who, cell: Cell) -> Self {
        Self { combat: self.combat.supposing(content, who, cell) }
    }

    /// The skirmish with two fighters on these cells, if that might change a number of theirs.
    fn picturing(&self, content: &Rulebook, places: &[(Who, Cell)]) -> Option<Self> {
        let combat = &self.combat;
        let matters = places.iter().any(|&(who, _)| combat.minds_its_place(who));
        (matters && places.iter().any(|&(who, cell)| combat[who].at != cell))
            .then(|| Self { combat: combat.picturing(content, places) })
    }

    /// What `by` does to `to` as the attacker, each standing on the given cell.
    pub fn blows(&self, content: &Rulebook, (by, from): (Who, Cell), (to, at): (Who, Cell)) -> Blows {
        let pictured = self.picturing(content, &[(by, from), (to, at)]);
        let combat = &pictured.as_ref().unwrap_or(self).combat;
        let (own, other) = (combat.stats(content, by), combat.stats(content, to));
        let (def, eva) = self.cover(content, at);
        let mut sum = combat.damage(content, own.atk.into(), by, Some(to)).plus(Origin::Defence, -i32::from(other.def));
        if let Some(terrain) = self.ground(content).terrain(at) {
            sum = sum.plus(Origin::Terrain(terrain), -def);
        }
        let is_faster = i32::from(own.spd) - i32::from(other.spd) >= FOLLOW_UP_LEAD;
        let follows_up = is_faster || combat.has_rule(content, by, Rule::StrikesTwice);
        Blows {
            sum,
            hit: (i32::from(own.hit) - i32::from(other.eva) - eva).clamp(0, 100) as u8,
            strikes: if own.range.holds(from.steps(at)) && !combat[by].obstacle { 1 + u8::from(follows_up) } else { 0 },
        }
    }

    /// The same, as the defender.
    pub fn counter(&self, content: &Rulebook, by: (Who, Cell), to: (Who, Cell)) -> Blows {
        let blows = self.blows(content, by, to);
        if self.combat.has_rule(content, to.0, Rule::Uncountered) { Blows { strikes: 0, ..blows } } else { blows }
    }

    /// An attacker's blows, and the defender's counter.
    pub fn trade(&self, content: &Rulebook, by: (Who, Cell), to: (Who, Cell)) -> (Blows, Blows) {
        let pictured = self.picturing(content, &[by, to]);
        let skirmish = pictured.as_ref().unwrap_or(self);
        (skirmish.blows(content, by, to), skirmish.counter(content, to, by))
    }

    /// Whether the defender's counter comes before the attack.
    pub fn is_forestalled(&self, content: &Rulebook, attacker: Who, defender: Who) -> bool {
        let is_first = |who| self.combat.has_rule(content, who, Rule::StrikesFirst);
        is_first(defender) && !is_first(attacker)
    }

    /// The attacker strikes, the defender counters, and a much faster side strikes again.
    pub(super) fn exchange(&mut self, attacker: Who, defender: Who, referee: &mut Referee) {
        let content = referee.content;
        self.combat.spend_action(content, attacker);
        self.combat.alert(defender, None);
        if referee.journal.is_kept() {
            let at = |who: Who| (who, self.combat[who].at);
            let Blows { sum, hit, strikes } = self.blows(content, at(attacker), at(defender));
            let event = || Event::Engages { by: attacker, to: defender, damage: sum.total(), strikes, hit };
            referee.journal.note(event, &self.combat);
        }
        let mut order = [(attacker, defender), (defender, attacker)];
        order.rotate_left(self.is_forestalled(content, attacker, defender).into());
        for (strike, (by, to)) in (1..=2).flat_map(|strike| order.map(|sides| (strike, sides))) {
            if self.combat.is_over() || !self.combat[by].alive() || !self.combat[to].alive() {
                return;
            }
            let (own, other) = ((by, self.combat[by].at), (to, self.combat[to].at));
            let Blows { sum, hit, strikes } =
                if by == attacker { self.blows(content, own, other) } else { self.counter(content, own, other) };
            if strikes < strike {
                continue;
            }
            if referee.chance.percent(Stream::Hits, hit) {
                referee.refuel();
                let toll = self.combat.harm(to, Harm::Normal { by, sum }, None, referee);
                let moment = if by == attacker { Moment::Struck } else { Moment::Countered };
                self.combat.follow_through((by, to), moment, toll.dealt, referee);
            } else {
                referee.journal.note(|| Event::Missed { by, to }, &self.combat);
            }
        }
    }
}

/// Expected health lost in hundredths, and the chance of a kill in ten-thousandths.
/// `lives` is the percent chance that the striker is still standing for a second strike.
pub fn expectation(blows: &Blows, target: &Fighter, lives: i64) -> (i64, i64) {
    let (hit, damage) = (i64::from(blows.hit), i64::from(blows.sum.total()));
    let again = hit * lives / 100;
    let odds = match blows.strikes {
        0 => [0, 0],
        1 => [hit * 100, 0],
        _ => [hit * (100 - again) + (100 - hit) * again, hit * again],
    };
    (1..).zip(odds).fold((0, 0), |(expected, kill), (hits, odds)| {
        let lost = (damage * hits - i64::from(target.block + target.armour)).clamp(0, target.hp.into());
        (expected + lost * odds / 100, kill + if lost == i64::from(target.hp) { odds } else { 0 })
    })
}
