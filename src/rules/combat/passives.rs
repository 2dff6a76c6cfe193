//! Finds every passive that works for a fighter, and through them its modified numbers and switched rules.

use serde::{Deserialize, Serialize};

use super::{Arena, Cast, Combat, Who};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Interest, Modifier, Rule, Stat};
use crate::content::id::{ItemId, UnitId};
use crate::content::scenario::{HAND_LIMIT, MOST_HAND};
use crate::content::unit::{Range, Stats};
use crate::rules::damage::{Held, Origin, Sum};

/// A passive that the hero brought to the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gear {
    Item(ItemId),
    Companion(UnitId),
}

impl Gear {
    fn held(self, content: &Rulebook) -> Option<Held<'_>> {
        let (origin, passive) = match self {
            Self::Item(item) => (Origin::Item(item), content.items[item].passive()),
            Self::Companion(unit) => (Origin::Unit(unit), content.units[unit].companion.as_ref()?.passive()),
        };
        Some(Held { origin, passive, value: 1 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Piece {
    pub gear: Gear,
    #[serde(skip)]
    interest: Interest,
}

impl Piece {
    pub fn new(content: &Rulebook, gear: Gear) -> Self {
        Self { gear, interest: gear.held(content).map_or(Interest::NONE, |held| Interest::of(held.passive)) }
    }
}

/// What a number is being worked out for, where a modifier may ask.
#[derive(Clone, Copy, Default)]
pub(super) struct About {
    /// At the other end of the hit or the status.
    pub other: Option<Who>,
    pub card: Option<Card>,
}

impl Combat {
    pub(super) fn survey_interests(&mut self, content: &Rulebook) {
        let mut shared = Interest::NONE;
        if self.arena != Arena::Row {
            content.terrains.iter().for_each(|(_, terrain)| shared |= Interest::of(terrain.passive()));
            for aura in self.fighters.iter().filter_map(|fighter| fighter.body.unit(content)?.aura.as_ref()) {
                shared |= Interest::of(aura.passive());
                shared |= Interest::PLACE;
            }
        }
        for ground in self.ground.iter().map(|laid| &content.grounds[laid.ground]) {
            shared |= Interest::of(ground.passive());
            shared |= if ground.modifiers.is_empty() { Interest::NONE } else { Interest::PLACE };
        }
        for fighter in &mut self.fighters {
            let mut interest = shared;
            interest |= Interest::of(fighter.body.passive(content));
            fighter.statuses.iter().for_each(|status| interest |= content.statuses[status.id].interest);
            fighter.interest = interest;
        }
        if let Some(hero) = self.fighters.first_mut() {
            self.gear.iter().for_each(|piece| hero.interest |= piece.interest);
        }
        self.interest =
            if self.fighters.iter().any(|it| it.lingers.is_some()) { Interest::FALLEN } else { Interest::NONE };
        self.fighters.iter().for_each(|fighter| self.interest |= fighter.interest);
    }

    /// Shows `visit` at least the passives of `who` that are `wanted`: its statuses, the hero's gear, its own body,
    /// the ground under it, and its neighbours' auras.
    pub(super) fn each_passive<'c>(
        &self,
        content: &'c Rulebook,
        who: Who,
        wanted: Interest,
        mut visit: impl FnMut(Held<'c>),
    ) {
        let fighter = &self[who];
        for mark in fighter.statuses.marks_of(|status| content.statuses[status].interest.meets(wanted)) {
            let passive = content.statuses[mark.id()].passive();
            visit(Held { origin: Origin::Status(mark.id()), passive, value: mark.value() });
        }
        if who == Who::HERO {
            let pieces = self.gear.iter().filter(|piece| piece.interest.meets(wanted));
            pieces.filter_map(|piece| piece.gear.held(content)).for_each(&mut visit);
        }
        let own = fighter.body.passive(content);
        if !own.is_empty() {
            visit(Held { origin: fighter.origin(), passive: own, value: 1 });
        }
        if self.arena != Arena::Row || !self.ground.is_empty() {
            self.each_passive_of_place(content, who, &mut visit);
        }
    }

    fn each_passive_of_place<'c>(&self, content: &'c Rulebook, who: Who, visit: &mut dyn FnMut(Held<'c>)) {
        let at = self[who].at;
        self.terrain_held(content, at)
            .into_iter()
            .chain(self.ground_at(at).map(|laid| laid.held(content)))
            .for_each(&mut *visit);
        if self.minds_its_place(who) {
            for neighbour in self.neighbours(who).map(|neighbour| &self[neighbour]) {
                let aura = neighbour.body.unit(content).and_then(|unit| unit.aura.as_ref());
                if let Some(aura) = aura.filter(|aura| aura.enemies == (neighbour.side != self[who].side)) {
                    visit(Held { origin: neighbour.origin(), passive: aura.passive(), value: 1 });
                }
            }
        }
    }

    pub(super) fn passives<'c>(&self, content: &'c Rulebook, who: Who) -> Vec<Held<'c>> {
        let mut all = Vec::new();
        self.each_passive(content, who, Interest::default(), |held| all.push(held));
        all
    }

    /// Whether a passive of `who`'s might answer `wanted`. The first test spares finding the fighter.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn minds(&self, who: Who, wanted: Interest) -> bool {
        self.interest.meets(wanted) && self[who].interest.meets(wanted)
    }

    /// Whether a move might change one of its numbers.
    pub fn minds_its_place(&self, who: Who) -> bool {
        self.minds(who, Interest::PLACE)
    }

    /// Whether a move might change how far it strikes.
    pub fn has_a_shifting_range(&self, who: Who) -> bool {
        self.minds_its_place(who) && self.minds(who, Interest::stat(Stat::Range))
    }

    /// Takes every modifier of `stat` that `who` has into `sum`.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn modify(&self, content: &Rulebook, sum: &mut Sum, stat: Stat, who: Who, about: About) {
        if self.minds(who, Interest::stat(stat)) {
            self.take_in_modifiers(content, sum, stat, who, about);
        }
    }

    #[inline(never)]
    fn take_in_modifiers(&self, content: &Rulebook, sum: &mut Sum, stat: Stat, who: Who, about: About) {
        self.each_passive(
            content,
            who,
            Interest::stat(stat),
            #[cfg_attr(quick, inline(always))]
            |held| {
                for modifier in held.passive.modifiers.iter().filter(|modifier| modifier.of == stat) {
                    if (modifier.cards.is_none() && modifier.when.is_none())
                        || self.applies(content, modifier, held, who, about)
                    {
                        let percent = modifier
                            .percent
                            .map(|percent| self.potent(content, percent, stat, held.origin, who, about));
                        sum.modify(held, modifier, percent);
                    }
                }
            },
        );
    }

    #[cold]
    fn applies(&self, content: &Rulebook, modifier: &Modifier, held: Held, who: Who, about: About) -> bool {
        let aimless = about.other.is_none() && matches!(modifier.of, Stat::DamageDealt | Stat::Applied(_));
        modifier.cards.is_none_or(|filter| about.card.is_some_and(|card| content.fits(card, &filter)))
            && modifier.when.as_ref().is_none_or(|when| {
                let cast = Cast { value: held.value, ..self.cast(who, about.other, held.origin) };
                // A number that is shown with no target claims no bonus that needs one.
                !(aimless && super::condition::reads_target(when)) && self.holds(content, when, &cast)
            })
    }

    /// A status's own multiplier, as its holder and the other fighter modify it.
    fn potent(&self, content: &Rulebook, percent: u16, stat: Stat, origin: Origin, who: Who, about: About) -> u16 {
        let Origin::Status(status) = origin else { return percent };
        if !self.interest.meets(Interest::stat(Stat::Potency(status)))
            || matches!(stat, Stat::Potency(_) | Stat::EnemyPotency(_))
        {
            return percent;
        }
        let mut sum = Sum::of(percent.into());
        self.modify(content, &mut sum, Stat::Potency(status), who, about);
        if let Some(enemy) = about.other.filter(|&other| self[other].side != self[who].side) {
            self.modify(content, &mut sum, Stat::EnemyPotency(status), enemy, About { other: Some(who), ..about });
        }
        sum.total().min(u16::MAX.into()) as u16
    }

    /// `base`, through `who`'s modifiers of `stat`.
    pub fn modified(&self, content: &Rulebook, base: i32, stat: Stat, who: Who) -> Sum {
        let mut sum = Sum::of(base);
        self.modify(content, &mut sum, stat, who, About::default());
        sum
    }

    /// The total of [`Combat::modified`], for a `base` that is not below 0.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn number(&self, content: &Rulebook, base: i32, stat: Stat, who: Who) -> i32 {
        match self.minds(who, Interest::stat(stat)) {
            true => self.modified(content, base, stat, who).total(),
            false => base,
        }
    }

    #[inline]
    pub fn hand_limit(&self, content: &Rulebook) -> usize {
        (self.number(content, HAND_LIMIT as i32, Stat::HandSize, Who::HERO) as usize).clamp(1, MOST_HAND)
    }

    /// A unit's stats as they are now.
    pub fn stats(&self, content: &Rulebook, who: Who) -> Stats {
        let base = self[who].stats;
        let now = |stat, base: u8| self.number(content, base.into(), stat, who).min(u8::MAX.into()) as u8;
        Stats {
            atk: now(Stat::Atk, base.atk),
            def: now(Stat::Def, base.def),
            hit: now(Stat::Hit, base.hit),
            eva: now(Stat::Eva, base.eva),
            spd: now(Stat::Spd, base.spd),
            movement: now(Stat::Move, base.movement),
            range: Range {
                far: now(Stat::Range, base.range.far).clamp(base.range.near, Range::FARTHEST),
                ..base.range
            },
        }
    }

    /// Every rule that is switched for `who`, with what switches it.
    pub fn rules(&self, content: &Rulebook, who: Who) -> Vec<(Origin, Rule)> {
        let mut rules = Vec::new();
        self.each_passive(content, who, Interest::RULES, |held| {
            rules.extend(held.passive.rules.iter().map(|&rule| (held.origin, rule)));
        });
        rules
    }

    /// What switches the first of `who`'s rules that passes `test`.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn find_rule(
        &self,
        content: &Rulebook,
        who: Who,
        test: impl Fn(Origin, &Rule) -> bool,
    ) -> Option<Origin> {
        self.minds(who, Interest::RULES).then(|| self.search_rules(content, who, &test))?
    }

    #[cold]
    fn search_rules(&self, content: &Rulebook, who: Who, test: &dyn Fn(Origin, &Rule) -> bool) -> Option<Origin> {
        self.rules(content, who).iter().find(|(origin, rule)| test(*origin, rule)).map(|&(origin, _)| origin)
    }

    /// What switches `rule` for `who`, if anything does.
    #[cfg_attr(quick, inline(always))]
    pub fn switch(&self, content: &Rulebook, who: Who, rule: Rule) -> Option<Origin> {
        self.find_rule(content, who, move |_, held| *held == rule)
    }

    #[cfg_attr(quick, inline(always))]
    pub fn has_rule(&self, content: &Rulebook, who: Who, rule: Rule) -> bool {
        self.switch(content, who, rule).is_some()
    }
}
