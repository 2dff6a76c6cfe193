//! What a card or a draught costs and reaches, and whether it can be played.

use serde::{Deserialize, Serialize};

use super::passives::About;
use super::{Arena, CardCopy, Cast, Combat, Fighter, Serial, Side, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::card::{CardKind, Cost};
use crate::content::effect::{Aim, Condition, Effect, Interest, Rule, Stat};
use crate::content::id::ItemId;
use crate::content::label::Period;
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
}

impl Play {
    pub fn on(tool: Tool, who: Who) -> Self {
        Self { tool, target: Target::Fighter(who) }
    }
}

/// What a tool does, and how far.
#[derive(Clone, Copy)]
pub(super) struct Use<'c> {
    pub aim: Aim,
    pub effects: &'c [Effect],
    pub reach: Option<u8>,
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
                let (aim, reach) = (self.aim_here(item.target), self.usual_reach());
                Ok(Use {
                    aim,
                    effects: &item.effects,
                    reach,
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
            reach: self.usual_reach().map(|usual| self.weapon_reach(content, copy).unwrap_or(usual)),
            cost: self.cost_of(content, copy, face.cost),
            needs: face.needs.as_ref(),
            source: Origin::Card(copy.card.id),
            card: Some(copy),
        }
    }

    /// Attack cards reach as far as the hero's weapon.
    fn weapon_reach(&self, content: &Rulebook, copy: CardCopy) -> Option<u8> {
        (content.cards[copy.card.id].kind == CardKind::Attack).then(|| self.stats(content, Who::HERO).range.far)
    }

    fn aim_here(&self, aim: Aim) -> Aim {
        if (aim, self.arena) == (Aim::Cell, Arena::Row) { Aim::Own } else { aim }
    }

    pub fn aim(&self, content: &Rulebook, tool: Tool) -> Option<Aim> {
        self.use_of(content, tool).ok().map(|usage| usage.aim)
    }

    pub fn effects_of<'c>(&self, content: &'c Rulebook, tool: Tool) -> &'c [Effect] {
        self.use_of(content, tool).map_or(&[], |usage| usage.effects)
    }

    /// How many steps from the hero a tool reaches. None in a card battle.
    pub fn reach(&self, content: &Rulebook, tool: Tool) -> Option<u8> {
        self.use_of(content, tool).ok().and_then(|usage| usage.reach)
    }

    /// What a card costs now.
    #[inline]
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
        ensure(!self[Who::HERO].statuses.has(content.known.silence), Refusal::Silenced)?;
        let (most, by) = self.card_limit(content);
        ensure(self.cards_played + (self.piles.playing.len() as u16) < most, Refusal::CardLimit { most, by })
    }

    /// Whether a tool can be played on anyone at all.
    pub fn check_tool(&self, content: &Rulebook, tool: Tool) -> Result<(), Refusal> {
        let usage = self.check_price(content, tool)?;
        let mut verdicts = self.targets(&usage).map(|target| self.check_target(content, &usage, target));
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
        self.check_target(content, &self.check_price(content, play.tool)?, play.target)
    }

    pub(super) fn check_target(&self, content: &Rulebook, usage: &Use, target: Target) -> Result<(), Refusal> {
        match (usage.aim, target) {
            (Aim::Cell, Target::Cell(cell)) => {
                let is_open = self.board(content).is_some_and(|board| board.cost(cell).is_some());
                ensure(is_open && self.occupant(cell).is_none(), Refusal::NeedsCell)?;
                let steps = self[Who::HERO].at.steps(cell);
                ensure(usage.reach.is_none_or(|reach| steps <= reach.into()), Refusal::OutOfReach)?;
            }
            (Aim::Cell, Target::Fighter(_)) => return Err(Refusal::NeedsCell),
            (Aim::Own, Target::Cell(_)) => return Err(Refusal::NeedsFriend),
            (_, Target::Cell(_)) => return Err(Refusal::NeedsEnemy),
            (aim, Target::Fighter(who)) => {
                self.check_fighter(usage, self.get(who))?;
                let is_bound = aim == Aim::Enemy && usage.card.is_some();
                ensure(!is_bound || self.heeds_taunts(content, usage.reach, who), Refusal::Taunted)?;
            }
        }
        let Some((needs, copy)) = usage.needs.zip(usage.card) else { return Ok(()) };
        ensure(self.holds(content, needs, &self.cast_of(usage, Some(target))), Refusal::Unmet(copy.card))
    }

    #[cfg_attr(quick, inline(always))]
    fn check_fighter(&self, usage: &Use, target: Option<&Fighter>) -> Result<(), Refusal> {
        let (side, wrong) = match usage.aim {
            Aim::Own | Aim::Cell => (Side::Player, Refusal::NeedsFriend),
            Aim::Enemy | Aim::AllEnemies => (Side::Enemy, Refusal::NeedsEnemy),
        };
        let target = target.filter(|target| target.side == side && target.alive()).ok_or(wrong)?;
        ensure(usage.reach.is_none_or(|reach| self[Who::HERO].at.steps(target.at) <= reach.into()), Refusal::OutOfReach)
    }

    fn is_taunted(&self, content: &Rulebook) -> bool {
        self[Who::HERO].statuses.has(content.known.taunt)
    }

    /// Whether `who` is one of the taunters in reach, or there is none.
    fn heeds_taunts(&self, content: &Rulebook, reach: Option<u8>, who: Who) -> bool {
        let mut taunters = (self[Who::HERO].statuses.entries(content.known.taunt))
            .filter_map(|taunt| taunt.source)
            .filter(|&by| self[by].side == Side::Enemy && self.within(Who::HERO, by, reach))
            .peekable();
        taunters.peek().is_none() || taunters.any(|by| by == who)
    }

    /// Every target that might pass the check.
    fn targets(&self, usage: &Use) -> impl Iterator<Item = Target> + use<> {
        let (at, reach) = (self[Who::HERO].at, i16::from(usage.reach.unwrap_or(0)));
        let (is_cell, side) = (usage.aim == Aim::Cell, 2 * reach + 1);
        (0..if is_cell { (side * side) as u16 } else { self.fighters.len() as u16 }).map(move |index| match is_cell {
            true => Target::Cell(Cell { x: at.x - reach + index as i16 % side, y: at.y - reach + index as i16 / side }),
            false => Target::Fighter(Who(index)),
        })
    }

    /// Every different legal play of a tool.
    pub fn plays(&self, content: &Rulebook, tool: Tool) -> impl Iterator<Item = Play> + use<> {
        let mut plays = Vec::new();
        if let Ok(usage) = self.check_price(content, tool) {
            self.each_target(content, &usage, self.is_taunted(content), |target| plays.push(Play { tool, target }));
        }
        plays.into_iter()
    }

    /// Shows `visit` the [`Combat::plays`] of some cards of the hand. What they all need is checked once.
    #[inline]
    pub fn each_play(&self, content: &Rulebook, cards: impl Iterator<Item = CardCopy>, mut visit: impl FnMut(Play)) {
        if self.check_free().is_err() || self.check_cards(content).is_err() {
            return;
        }
        let is_taunted = self.is_taunted(content);
        for copy in cards {
            let (usage, tool) = (self.use_of_card(content, copy), Tool::Card(copy.serial));
            if self.check_cost(usage.cost).is_ok() {
                self.each_target(content, &usage, is_taunted, |target| visit(Play { tool, target }));
            }
        }
    }

    /// Those that pass the check. A play on all enemies is the same whichever it names.
    #[cfg_attr(quick, inline(always))]
    fn each_target(&self, content: &Rulebook, usage: &Use, is_taunted: bool, mut visit: impl FnMut(Target)) {
        let is_bound = is_taunted && usage.aim == Aim::Enemy;
        if usage.aim == Aim::Cell || usage.needs.is_some() || is_bound {
            return self.open_targets(content, *usage).into_iter().for_each(visit);
        }
        for (index, fighter) in self.fighters.iter().enumerate() {
            if self.check_fighter(usage, Some(fighter)).is_ok() {
                visit(Target::Fighter(Who(index as u16)));
                if usage.aim == Aim::AllEnemies {
                    return;
                }
            }
        }
    }

    #[cold]
    pub(super) fn open_targets(&self, content: &Rulebook, usage: Use) -> Vec<Target> {
        let open = self.targets(&usage).filter(|&target| self.check_target(content, &usage, target).is_ok());
        open.take(if usage.aim == Aim::AllEnemies { 1 } else { usize::MAX }).collect()
    }

    /// With no target it is for numbers that are shown before one is chosen.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn cast_of(&self, usage: &Use, target: Option<Target>) -> Cast {
        let fighter = target.and_then(Target::fighter);
        let mut cast = self.cast(Who::HERO, None, usage.source);
        (cast.reach, cast.card) = (usage.reach, usage.card);
        match usage.aim {
            Aim::Own | Aim::Cell => {
                (cast.own, cast.target) = (fighter.unwrap_or(Who::HERO), fighter.or(Some(Who::HERO)))
            }
            Aim::Enemy => cast.target = fighter,
            Aim::AllEnemies => {}
        }
        if let Some(Target::Cell(cell)) = target {
            cast.cell = Some(cell);
        }
        cast
    }
}
