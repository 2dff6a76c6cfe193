//! What a card or a draught costs and reaches, and whether it can be played.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::passives::About;
use super::{Arena, CardCopy, Cast, Combat, Fighter, Serial, Side, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::card::Cost;
use crate::content::effect::{Aim, Condition, Effect, Interest, Rule, Stat};
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{ItemId, StatusId};
use crate::content::label::Period;
use crate::content::lantern::BEACON_RADIUS;
use crate::content::unit::Range;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::{Origin, Sum};
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Card(Serial),
    Draught(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// The hero (or a friend) for a card on oneself, and any enemy for a card on all.
    Fighter(Who),
    Cell(Cell),
}

impl Target {
    pub fn fighter(self) -> Option<Who> {
        match self {
            Self::Fighter(who) => Some(who),
            Self::Cell(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub tool: Tool,
    pub target: Target,
    #[serde(default)]
    pub flared: bool,
}

impl Play {
    #[cfg(test)]
    pub fn on(tool: Tool, who: Who) -> Self {
        Self::at(tool, Target::Fighter(who))
    }

    pub fn at(tool: Tool, target: Target) -> Self {
        Self { tool, target, flared: false }
    }

    pub fn flared(self, flared: bool) -> Self {
        Self { flared, ..self }
    }
}

type Targets = SmallVec<[Target; 8]>;

/// What a tool does, and how far.
#[derive(Clone, Copy)]
pub(super) struct Use<'c> {
    pub aim: Aim,
    pub effects: &'c [Effect],
    pub reach: Option<u8>,
    /// It reaches every lit cell, too.
    pub by_light: bool,
    pub cost: Cost,
    pub needs: Option<&'c Condition>,
    pub source: Origin,
    pub card: Option<CardCopy>,
}

impl Combat {
    #[cfg_attr(quick, inline(always))]
    pub(super) fn use_of<'c>(&self, content: &'c Rulebook, tool: Tool) -> Result<Use<'c>, Refusal> {
        match tool {
            Tool::Card(serial) => {
                Ok(self.use_of_card(content, self.piles.in_hand(serial).ok_or(Refusal::NoSuchThing)?))
            }
            Tool::Draught(id) => {
                let item = &content.items[id];
                let (aim, reach) = (self.aim_here(item.target), self.lit_reach(content).max(self.usual_reach()));
                Ok(Use {
                    aim,
                    effects: &item.effects,
                    reach,
                    by_light: true,
                    cost: Cost::Energy(0),
                    needs: None,
                    source: Origin::Item(id),
                    card: None,
                })
            }
        }
    }

    #[cfg_attr(quick, inline(always))]
    pub(super) fn use_of_card<'c>(&self, content: &'c Rulebook, copy: CardCopy) -> Use<'c> {
        let face = content.face(copy.card);
        Use {
            aim: self.aim_here(face.target),
            effects: &face.effects,
            reach: self.lit_reach(content).map(|usual| face.reach.map_or(usual, u8::from)),
            by_light: face.reach.is_none(),
            cost: self.cost_of(content, copy, face.cost),
            needs: face.needs.as_ref(),
            source: Origin::Card(copy.card.id),
            card: Some(copy),
        }
    }

    /// The steps that a card reaches on the field: the lantern's radius, and at least the weapon's range.
    #[inline]
    pub(super) fn lit_reach(&self, content: &Rulebook) -> Option<u8> {
        self.usual_reach().map(|_| self.radius(content).max(self.stats(content, Who::HERO).range.far))
    }

    fn aim_here(&self, aim: Aim) -> Aim {
        if (aim, self.arena) == (Aim::Cell, Arena::Row) { Aim::Own } else { aim }
    }

    pub fn aim(&self, content: &Rulebook, tool: Tool) -> Option<Aim> {
        self.use_of(content, tool).ok().map(|usage| usage.aim)
    }

    /// What pointing a tool at a fighter aims it at: the fighter, or the place where it stands.
    pub fn target_on(&self, content: &Rulebook, tool: Tool, who: Who) -> Target {
        match self.get(who).filter(|_| self.aim(content, tool) == Some(Aim::Place)) {
            Some(fighter) => Target::Cell(fighter.at),
            None => Target::Fighter(who),
        }
    }

    pub fn effects_of<'c>(&self, content: &'c Rulebook, tool: Tool) -> &'c [Effect] {
        self.use_of(content, tool).map_or(&[], |usage| usage.effects)
    }

    /// The cells of a board, or the places of the row, that a tool reaches.
    pub fn cells_in_reach(&self, content: &Rulebook, tool: Tool) -> Vec<Cell> {
        self.use_of(content, tool).map_or_else(|_| Vec::new(), |usage| self.reached_by(content, &usage))
    }

    fn reached_by(&self, content: &Rulebook, usage: &Use) -> Vec<Cell> {
        let (light, Some(reach)) = (self.light(content), usage.reach) else {
            return (1..=MOST_ENEMIES as i16).map(|x| Cell { x, y: 0 }).collect();
        };
        let beacons = light.beacons.iter().filter(|_| usage.by_light).map(|&at| (at, BEACON_RADIUS as u8));
        let mut cells: Vec<Cell> = (beacons.chain([(light.lantern, reach)]))
            .flat_map(|(centre, far)| Range { near: 0, far }.cells_round(centre))
            .filter(|&cell| self.takes_ground(content, cell))
            .collect();
        cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }

    pub fn cost(&self, content: &Rulebook, copy: CardCopy) -> Cost {
        self.cost_of(content, copy, content.face(copy.card).cost)
    }

    #[cfg_attr(quick, inline(always))]
    fn cost_of(&self, content: &Rulebook, copy: CardCopy, printed: Cost) -> Cost {
        let is_plain = self.counters.is_empty() && !self.interest.meets(Interest::stat(Stat::Cost));
        if is_plain && printed != Cost::Unplayable { printed } else { self.changed_cost(content, copy, printed) }
    }

    #[cold]
    fn changed_cost(&self, content: &Rulebook, copy: CardCopy, printed: Cost) -> Cost {
        let unlocks = |_, rule: &Rule| matches!(rule, Rule::PlayUnplayable(cards) if content.fits(copy.card, cards));
        match self.cost_working(content, copy) {
            Some(sum) => Cost::Energy(sum.total().min(99) as u8),
            None if printed == Cost::Unplayable && self.find_rule(content, Who::HERO, unlocks).is_some() => {
                Cost::Energy(0)
            }
            None => printed,
        }
    }

    /// None for a card whose cost is no number.
    pub fn cost_working(&self, content: &Rulebook, copy: CardCopy) -> Option<Sum> {
        let Cost::Energy(printed) = content.face(copy.card).cost else { return None };
        let mut sum = [Period::Fight, Period::Turn].into_iter().fold(Sum::of(printed.into()), |sum, period| {
            sum.plus(Origin::Change(period), self.counters.get(Keeper::Card(copy.serial), Counted::Cost(period)))
        });
        self.modify(content, &mut sum, Stat::Cost, Who::HERO, About { other: None, card: Some(copy.card) });
        Some(sum)
    }

    /// The most cards that this turn allows, and what makes it fewer than any turn's.
    #[inline]
    pub fn card_limit(&self, content: &Rulebook) -> (u16, Option<Origin>) {
        let usual = (content.tuning.turn_cards.get().into(), None);
        if self.interest.meets(Interest::RULES) { self.lowest_limit(content, usual) } else { usual }
    }

    #[cold]
    fn lowest_limit(&self, content: &Rulebook, usual: (u16, Option<Origin>)) -> (u16, Option<Origin>) {
        self.rules(content, Who::HERO).iter().fold(usual, |limit, &(origin, rule)| match rule {
            Rule::MostCards(most) if u16::from(most) < limit.0 => (most.into(), Some(origin)),
            _ => limit,
        })
    }

    /// Whether the fight is waiting for the player's next move.
    pub fn check_free(&self) -> Result<(), Refusal> {
        ensure(!self.is_over(), Refusal::Stale)?;
        ensure(self.tasks.is_empty(), Refusal::PickFirst)
    }

    /// Whether any card at all may be played.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn check_cards(&self, content: &Rulebook) -> Result<(), Refusal> {
        ensure(!self.is_bound_by(content.known.silence), Refusal::Silenced)?;
        let (most, by) = self.card_limit(content);
        ensure(self.cards_played + (self.piles.playing.len() as u16) < most, Refusal::CardLimit { most, by })
    }

    /// Whether a tool can be played on anyone at all.
    pub fn check_tool(&self, content: &Rulebook, tool: Tool) -> Result<(), Refusal> {
        let usage = self.check_price(content, tool)?;
        let mut verdicts = self.targets(content, &usage).map(|target| self.check_target(content, &usage, target));
        let mut refusal = Refusal::NoOneInReach;
        let is_playable = verdicts.any(|verdict| {
            refusal = verdict.err().filter(|refusal| matches!(refusal, Refusal::Unmet(_))).unwrap_or(refusal);
            verdict.is_ok()
        });
        ensure(is_playable, refusal)
    }

    #[inline]
    fn check_price<'c>(&self, content: &'c Rulebook, tool: Tool) -> Result<Use<'c>, Refusal> {
        self.check_free()?;
        let usage = self.use_of(content, tool)?;
        if usage.card.is_some() && usage.cost != Cost::Unplayable {
            self.check_cards(content)?;
        }
        self.check_cost(usage.cost).map(|()| usage)
    }

    #[cfg_attr(quick, inline(always))]
    fn check_cost(&self, cost: Cost) -> Result<(), Refusal> {
        ensure(cost != Cost::Unplayable, Refusal::Unplayable)?;
        let needs = self.price(cost);
        ensure(needs <= self.energy, Refusal::Energy { needs, has: self.energy })
    }

    pub(super) fn price(&self, cost: Cost) -> i32 {
        match cost {
            Cost::Energy(energy) => energy.into(),
            Cost::X => self.energy,
            Cost::Unplayable => 0,
        }
    }

    pub fn check_play(&self, content: &Rulebook, play: Play) -> Result<(), Refusal> {
        let usage = self.check_price(content, play.tool)?;
        if play.flared {
            self.check_flare_of(content, play.tool)?;
        }
        self.check_target(content, &usage, play.target)
    }

    pub(super) fn check_target(&self, content: &Rulebook, usage: &Use, target: Target) -> Result<(), Refusal> {
        match (usage.aim, target) {
            (Aim::Cell | Aim::Place, Target::Cell(cell)) => self.check_cell(content, usage, cell)?,
            (Aim::Cell, Target::Fighter(_)) => return Err(Refusal::NeedsCell),
            (Aim::Place, Target::Fighter(_)) => return Err(Refusal::NeedsPlace),
            (Aim::Own, Target::Cell(_)) => return Err(Refusal::NeedsFriend),
            (_, Target::Cell(_)) => return Err(Refusal::NeedsEnemy),
            (aim, Target::Fighter(who)) => {
                self.check_fighter(usage, self.get(who))?;
                ensure(
                    aim != Aim::Own || who == Who::HERO || !content.is_for_the_hero(usage.effects),
                    Refusal::HeroOnly,
                )?;
                let is_bound = aim == Aim::Enemy && usage.card.is_some();
                ensure(!is_bound || self.heeds_taunts(content, usage, who), Refusal::Taunted)?;
            }
        }
        let Some((needs, copy)) = usage.needs.zip(usage.card) else { return Ok(()) };
        ensure(self.holds(content, needs, &self.cast_of(usage, Some(target))), Refusal::Unmet(copy.card))
    }

    fn check_cell(&self, content: &Rulebook, usage: &Use, cell: Cell) -> Result<(), Refusal> {
        let is_there = self.takes_ground(content, cell) && (self.arena != Arena::Row || Self::is_a_place(cell));
        let blocks =
            |effect: &Effect| matches!(effect, Effect::Ground { ground, .. } if content.grounds[*ground].blocks);
        if usage.aim == Aim::Cell || usage.effects.iter().any(blocks) {
            let is_walled = self.ground_at(cell).is_some_and(|laid| content.grounds[laid.ground].blocks);
            ensure(is_there && !is_walled && self.occupant(cell).is_none(), Refusal::NeedsCell)?;
        }
        ensure(is_there, Refusal::NeedsPlace)?;
        let is_near = usage.reach.is_none_or(|reach| self[Who::HERO].at.steps(cell) <= reach.into());
        ensure(is_near || (usage.by_light && self.light(content).covers(cell)), Refusal::OutOfReach)
    }

    #[cfg_attr(quick, inline(always))]
    fn check_fighter(&self, usage: &Use, target: Option<&Fighter>) -> Result<(), Refusal> {
        let (side, wrong) = match usage.aim {
            Aim::Own | Aim::Cell => (Side::Player, Refusal::NeedsFriend),
            Aim::Enemy | Aim::AllEnemies | Aim::Place => (Side::Enemy, Refusal::NeedsEnemy),
        };
        let target = target.filter(|target| target.side == side && target.alive()).ok_or(wrong)?;
        let is_near = |reach: u8| self[Who::HERO].at.steps(target.at) <= reach.into() || (usage.by_light && target.lit);
        ensure(usage.reach.is_none_or(is_near), Refusal::OutOfReach)
    }

    fn is_taunted(&self, content: &Rulebook) -> bool {
        self.is_bound_by(content.known.taunt)
    }

    #[cfg_attr(quick, inline(always))]
    fn is_bound_by(&self, status: StatusId) -> bool {
        self.minds(Who::HERO, Interest::BINDING) && self[Who::HERO].statuses.has(status)
    }

    /// Whether `who` is one of the taunters in reach, or there is none.
    fn heeds_taunts(&self, content: &Rulebook, usage: &Use, who: Who) -> bool {
        let mut taunters = (self[Who::HERO].statuses.entries(content.known.taunt))
            .filter_map(|taunt| taunt.source)
            .filter(|&by| self[by].side == Side::Enemy && self.within(Who::HERO, by, usage.reach, usage.by_light))
            .peekable();
        taunters.peek().is_none() || taunters.any(|by| by == who)
    }

    /// Every target that might pass the check.
    fn targets(&self, content: &Rulebook, usage: &Use) -> impl Iterator<Item = Target> + use<> {
        let is_at_a_cell = usage.aim.is_at_a_cell();
        let cells = if is_at_a_cell { self.reached_by(content, usage) } else { Vec::new() };
        cells.into_iter().map(Target::Cell).chain(self.everyone().filter(move |_| !is_at_a_cell).map(Target::Fighter))
    }

    /// Every different legal play of a tool, unflared.
    pub fn plays(&self, content: &Rulebook, tool: Tool) -> impl Iterator<Item = Play> + use<> {
        let targets = self.check_price(content, tool).map(|usage| self.targets_of(content, &usage));
        targets.unwrap_or_default().into_iter().map(move |target| Play::at(tool, target))
    }

    /// Shows `visit` the [`Combat::plays`] of some cards of the hand, and each again flared if it can be.
    /// What they all need is checked once.
    #[inline]
    pub fn each_play(&self, content: &Rulebook, cards: impl Iterator<Item = CardCopy>, mut visit: impl FnMut(Play)) {
        if self.check_free().is_err() || self.check_cards(content).is_err() {
            return;
        }
        let (is_taunted, can_flare) = (self.is_taunted(content), self.check_flare(content).is_ok());
        // Most cards are played in a row, where everything reaches everyone.
        let is_open_row = self.arena == Arena::Row && !is_taunted;
        for copy in cards {
            let face = content.face(copy.card);
            if self.check_cost(self.cost_of(content, copy, face.cost)).is_err() {
                continue;
            }
            let (tool, flares) = (Tool::Card(copy.serial), can_flare && Self::takes_a_flare(content, copy));
            let mut offer = |target| {
                visit(Play::at(tool, target));
                if flares {
                    visit(Play::at(tool, target).flared(true));
                }
            };
            match Some(face.target).filter(|_| is_open_row && face.needs.is_none()) {
                Some(Aim::Own) => offer(Target::Fighter(Who::HERO)),
                Some(Aim::Enemy) => self.living(Side::Enemy).map(Target::Fighter).for_each(offer),
                Some(Aim::AllEnemies) => self.living(Side::Enemy).take(1).map(Target::Fighter).for_each(offer),
                _ => self.targets_of_card(content, copy).into_iter().for_each(offer),
            }
        }
    }

    #[inline(never)]
    fn targets_of_card(&self, content: &Rulebook, copy: CardCopy) -> Targets {
        self.targets_of(content, &self.use_of_card(content, copy))
    }

    /// Those that pass the check. A play on all enemies is the same whichever it names.
    #[cfg_attr(quick, inline(always))]
    fn targets_of(&self, content: &Rulebook, usage: &Use) -> Targets {
        let is_bound = usage.aim == Aim::Enemy && self.is_taunted(content);
        let has_friends = usage.aim == Aim::Own && self.arena != Arena::Row;
        if usage.aim.is_at_a_cell() || usage.needs.is_some() || is_bound || has_friends {
            return self.open_targets(content, *usage).into();
        }
        let mut targets = Targets::new();
        for (index, fighter) in self.fighters.iter().enumerate() {
            if self.check_fighter(usage, Some(fighter)).is_ok() {
                targets.push(Target::Fighter(Who(index as u16)));
                if usage.aim == Aim::AllEnemies {
                    break;
                }
            }
        }
        targets
    }

    #[cold]
    pub(super) fn open_targets(&self, content: &Rulebook, usage: Use) -> Vec<Target> {
        let open = self.targets(content, &usage).filter(|&target| self.check_target(content, &usage, target).is_ok());
        open.take(if usage.aim == Aim::AllEnemies { 1 } else { usize::MAX }).collect()
    }

    /// With no target it is for numbers that are shown before one is chosen.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn cast_of(&self, usage: &Use, target: Option<Target>) -> Cast {
        let fighter = target.and_then(Target::fighter);
        let mut cast = self.cast(Who::HERO, None, usage.source);
        (cast.reach, cast.by_light, cast.card) = (usage.reach, usage.by_light, usage.card);
        match usage.aim {
            Aim::Own | Aim::Cell => {
                (cast.own, cast.target) = (fighter.unwrap_or(Who::HERO), fighter.or(Some(Who::HERO)))
            }
            Aim::Enemy => cast.target = fighter,
            Aim::AllEnemies | Aim::Place => {}
        }
        if let Some(Target::Cell(cell)) = target {
            cast.cell = Some(cell);
            cast.target = cast.target.or_else(|| self.occupant(cell).filter(|&who| self[who].side == Side::Enemy));
        }
        cast
    }
}
