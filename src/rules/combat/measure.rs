//! Reads the state of a fight for effects: whom they land on, and what their amounts come to.

use smallvec::SmallVec;

use super::cast::Toll;
use super::passives::About;
use super::{Cast, Combat, Who, opposite};
use crate::content::Rulebook;
use crate::content::effect::{Amount, Effect, Interest, LINE_LENGTH, Measure, Rule, Scaling, Stat, To};
use crate::content::id::{CounterId, StatusId};
use crate::content::label::Period;
use crate::content::lantern::MOST_FLAME;
use crate::content::status::Stacking;
use crate::rules::MOST;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::{Origin, Sum};

pub(super) type Crowd = SmallVec<[Who; 8]>;

impl Combat {
    #[cfg_attr(quick, inline(always))]
    pub fn cast(&self, user: Who, target: Option<Who>, source: Origin) -> Cast {
        Cast {
            user,
            own: user,
            target,
            cell: None,
            reach: self.usual_reach(),
            by_light: false,
            flared: false,
            from_afar: false,
            collided: false,
            source,
            card: None,
            x: 0,
            value: 1,
            amount: 0,
            opponents: self.living(opposite(self[user].side)).count() as u16,
            fighters: self.fighters.len() as u16,
            toll: Toll::default(),
            dealing: Toll::default(),
            cards_moved: 0,
        }
    }

    /// Everyone that `to` could mean: for a random enemy, each that might be picked.
    pub(super) fn candidates(&self, cast: &Cast, to: To) -> Crowd {
        let one = |who: Who| Crowd::from_buf_and_len([who; 8], self[who].alive().into());
        cast.sole_target(to).map_or_else(|| self.crowd(cast, to), one)
    }

    fn crowd(&self, cast: &Cast, to: To) -> Crowd {
        let side = self[cast.user].side;
        let near = |side| self.living(side).filter(|&who| self.within(cast.user, who, cast.reach, cast.by_light));
        let others = || near(side).filter(|&who| who != cast.user && !self[who].obstacle);
        match to {
            _ if to.follows_aim() && cast.found_no_one() => Crowd::new(),
            To::Adjacent | To::Line if let Some(target) = cast.target => {
                let heading = self[cast.user].at.heading(self[target].at);
                let behind =
                    (1..=LINE_LENGTH.into()).filter_map(|steps| self.occupant(self[target].at.shifted(heading, steps)));
                let mut crowd: Crowd = [target].into_iter().filter(|&who| self[who].alive()).collect();
                match to {
                    To::Line => {
                        crowd.extend(behind.filter(|&who| who != target && self[who].side == self[target].side))
                    }
                    _ => crowd.extend(self.friends_beside(target)),
                }
                crowd
            }
            To::Lit | To::Unlit => {
                self.living(opposite(side)).filter(|&who| self[who].lit == (to == To::Lit)).collect()
            }
            To::Own | To::Target | To::AllEnemies | To::RandomEnemy | To::Adjacent | To::Line => {
                near(opposite(side)).collect()
            }
            To::Allies => near(side).collect(),
            To::OtherAllies => others().collect(),
            To::WeakestAlly => others().min_by_key(|&who| self[who].hp).into_iter().collect(),
            To::BesideTarget => cast.target.into_iter().flat_map(|target| self.friends_beside(target)).collect(),
        }
    }

    fn friends_beside(&self, who: Who) -> impl Iterator<Item = Who> {
        self.neighbours(who).filter(move |&other| self[other].side == self[who].side)
    }

    /// `target` is whom the amount is being worked out for.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn amount(&self, content: &Rulebook, amount: &Amount, cast: &Cast, target: Option<Who>) -> i32 {
        match &amount.scaling {
            None => amount.base.into(),
            Some(scaling) => self.scaled(content, amount.base, scaling, cast, target),
        }
    }

    fn scaled(&self, content: &Rulebook, base: i16, scaling: &Scaling, cast: &Cast, target: Option<Who>) -> i32 {
        let steps = self.measure(content, scaling.per, cast, target) / i32::from(scaling.every.get());
        (i64::from(base) + i64::from(scaling.each) * i64::from(steps)).clamp(-i64::from(MOST), MOST.into()) as i32
    }

    pub(super) fn measure(&self, content: &Rulebook, measure: Measure, cast: &Cast, target: Option<Who>) -> i32 {
        let own = &self[cast.own];
        // An effect on oneself still measures the enemy that its card is aimed at.
        let aimed = cast.target.or(target);
        let of_target = |read: &dyn Fn(Who) -> i32| aimed.map_or(0, read);
        let entries = |status| aimed.into_iter().flat_map(move |who| self[who].statuses.entries(status));
        match measure {
            Measure::X => cast.x,
            Measure::Value => cast.value,
            Measure::Amount => cast.amount,
            Measure::Block => own.block,
            Measure::Armour => own.armour,
            Measure::MissingHealth => own.max_hp - own.hp,
            Measure::Status(status) => own.statuses.total(status),
            Measure::Counter(counter) => self.count(content, counter, cast, cast.own),
            Measure::TargetStatus(status) => of_target(&|who| self[who].statuses.total(status)),
            Measure::TargetBlock => of_target(&|who| self[who].block),
            Measure::TargetTurns(status) => entries(status).filter_map(|entry| entry.turns).max().map_or(0, i32::from),
            Measure::TargetPoisonGroups => entries(content.known.poison).count() as i32,
            Measure::TargetPoisonDue => entries(content.known.poison)
                .fold(0, |due, group| (due + group.value * i32::from(group.turns.unwrap_or(0))).clamp(0, MOST)),
            Measure::TargetCounter(counter) => {
                of_target(&|who| self.counters.get(Keeper::Fighter(who), Counted::Named(counter)))
            }
            Measure::CardsPlayed => self.cards_played.into(),
            Measure::Hand => self.piles.hand.len() as i32,
            Measure::DiscardPile => self.piles.discard.len() as i32,
            Measure::ExhaustPile => self.piles.exhaust.len() as i32,
            Measure::Cards(filter) => {
                self.piles.source(filter.from, cast).iter().filter(|copy| content.fits(copy.card, &filter)).count()
                    as i32
            }
            Measure::Energy => self.energy,
            Measure::Flame => self.flame,
            Measure::MissingFlame => MOST_FLAME - self.flame,
            Measure::LitEnemies => self.candidates(cast, To::Lit).len() as i32,
            Measure::Ground(ground) => self.ground.iter().filter(|laid| laid.ground == ground).count() as i32,
            Measure::Enemies => self.candidates(cast, To::AllEnemies).len() as i32,
            Measure::Companions => self.companions.into(),
            Measure::Turn => self.turn.into(),
            Measure::Distance => of_target(&|who| self.distance(cast.user, who) as i32),
            Measure::AlliesBeside => self.friends_beside(cast.own).count() as i32,
            Measure::EnemiesBeside => {
                self.neighbours(cast.own).filter(|&who| self[who].side != own.side).count() as i32
            }
            Measure::BesideTarget => of_target(&|who| self.friends_beside(who).count() as i32),
            Measure::DamageDealt => cast.toll.dealt,
            Measure::HealthLost => cast.toll.lost,
            Measure::BlockBroken => cast.toll.broken,
            Measure::Kills => cast.toll.kills,
            Measure::CardsMoved => cast.cards_moved,
        }
    }

    /// Where a counter is kept, and what a card brought of it from earlier fights.
    pub(super) fn keeper(content: &Rulebook, counter: CounterId, cast: &Cast, who: Who) -> (Keeper, i32) {
        let def = &content.counters[counter];
        match cast.own_card().filter(|_| def.lasts == Period::Run) {
            _ if def.on_fighter => (Keeper::Fighter(who), 0),
            copy => (cast.keeper(), copy.map_or(0, |copy| copy.card.tally.into())),
        }
    }

    fn count(&self, content: &Rulebook, counter: CounterId, cast: &Cast, who: Who) -> i32 {
        let (keeper, brought) = Self::keeper(content, counter, cast, who);
        brought + self.counters.get(keeper, Counted::Named(counter))
    }

    /// Normal damage from `by`, and into `to` when the target is known.
    pub fn damage(&self, content: &Rulebook, base: i32, by: Who, to: Option<Who>) -> Sum {
        self.damage_about(content, base, by, About { other: to, card: None })
    }

    #[cfg_attr(quick, inline(always))]
    fn damage_about(&self, content: &Rulebook, base: i32, by: Who, about: About) -> Sum {
        let mut sum = Sum::of(base);
        self.modify(content, &mut sum, Stat::DamageDealt, by, about);
        if let Some(to) = about.other {
            let is_hostile = self[to].side != self[by].side;
            let to = self.guard(content, to).filter(|_| is_hostile).unwrap_or(to);
            self.modify(content, &mut sum, Stat::DamageTaken, to, About { other: Some(by), ..about });
        }
        sum
    }

    /// The normal damage of an effect, in which Strength counts so many times.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn blow(&self, content: &Rulebook, amount: &Amount, strength: u8, cast: &Cast, to: Option<Who>) -> Sum {
        let about = About { other: to, card: cast.own_card().map(|copy| copy.card) };
        let mut sum = self.damage_about(content, self.amount(content, amount, cast, to), cast.user, about);
        if strength != 1 {
            sum.repeat(Origin::Status(content.known.strength), strength);
        }
        if cast.from_afar {
            sum.scale(Origin::Distance, 50);
        }
        sum
    }

    /// The value that a status arrives with. Modifiers change gains, and leave drains alone.
    #[inline]
    pub(super) fn status_value(
        &self,
        content: &Rulebook,
        status: StatusId,
        value: i32,
        by: Who,
        to: Option<Who>,
    ) -> i32 {
        if value <= 0 {
            // Only a status whose values add up can be drained.
            return if content.statuses[status].stacking == Stacking::Add { value } else { 0 };
        }
        if !self.interest.meets(Interest::stat(Stat::Applied(status)))
            && !self.interest.meets(Interest::stat(Stat::Gained(status)))
        {
            return value;
        }
        let mut sum = Sum::of(value);
        if to.is_none_or(|to| self[to].side != self[by].side) {
            self.modify(content, &mut sum, Stat::Applied(status), by, About { other: to, card: None });
        }
        if let Some(to) = to {
            self.modify(content, &mut sum, Stat::Gained(status), to, About { other: Some(by), card: None });
        }
        sum.total()
    }

    /// Nothing stays nothing, whatever would be added to a gain.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn gain(&self, content: &Rulebook, raw: i32, stat: Stat, who: Who, cast: &Cast) -> i32 {
        if raw <= 0 || !self.minds(who, Interest::stat(stat)) {
            return raw.max(0);
        }
        let mut sum = Sum::of(raw);
        self.modify(content, &mut sum, stat, who, About { other: None, card: cast.own_card().map(|copy| copy.card) });
        sum.total()
    }

    /// The switched rule that would stop `effect` on `who`, with what switches it.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn prevention(&self, content: &Rulebook, effect: &Effect, who: Who) -> Option<(Rule, Origin)> {
        let (rule, holder) = match *effect {
            Effect::Block { .. } => (Rule::NoBlock, who),
            Effect::Draw { .. } => (Rule::NoDraw, Who::HERO),
            Effect::Gold { amount } if amount.base >= 0 => (Rule::NoGold, Who::HERO),
            _ => return None,
        };
        Some((rule, self.switch(content, holder, rule)?))
    }

    /// The number that `effect` would use on `target` now.
    #[inline]
    pub(super) fn figure(&self, content: &Rulebook, effect: &Effect, cast: &Cast, target: Option<Who>) -> i32 {
        let receiver = target.unwrap_or(cast.own);
        let Some(amount) = effect.amount().filter(|_| self.prevention(content, effect, receiver).is_none()) else {
            return 0;
        };
        let raw = self.amount(content, &amount, cast, target);
        let gain = |stat, who| self.gain(content, raw, stat, who, cast);
        match *effect {
            Effect::Damage { pierce: false, flat: false, strength, .. } => {
                self.blow(content, &amount, strength, cast, target).total()
            }
            Effect::Damage { .. } if cast.from_afar => raw.max(0) / 2,
            Effect::Push { .. } | Effect::Pull { .. } => target.map_or(raw, |who| self.budge(content, who, raw)).max(0),
            Effect::Block { .. } => gain(Stat::BlockGained, receiver),
            Effect::Armour { .. } => gain(Stat::ArmourGained, receiver),
            Effect::Heal { .. } => gain(Stat::Healing, receiver),
            Effect::Gold { .. } if raw > 0 => gain(Stat::GoldGained, Who::HERO),
            Effect::Apply { status, .. } => self.status_value(content, status, raw, cast.user, target),
            // These can be losses.
            Effect::Energy { .. } | Effect::Gold { .. } | Effect::MaxHealth { .. } | Effect::Count { .. } => raw,
            Effect::Flame { .. } => raw,
            Effect::Damage { .. }
            | Effect::LoseHealth { .. }
            | Effect::LoseBlock { .. }
            | Effect::Remove { .. }
            | Effect::Extend { .. }
            | Effect::Multiply { .. }
            | Effect::Gather { .. }
            | Effect::Spread { .. }
            | Effect::Draw { .. }
            | Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Create { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. }
            | Effect::Offer { .. }
            | Effect::Summon { .. }
            | Effect::Deploy { .. }
            | Effect::Split { .. }
            | Effect::Flee { .. }
            | Effect::Revive { .. }
            | Effect::Steal { .. }
            | Effect::GiveBack { .. }
            | Effect::Swap { .. }
            | Effect::Rouse { .. }
            | Effect::Step { .. }
            | Effect::Ground { .. }
            | Effect::Douse { .. }
            | Effect::Choose { .. }
            | Effect::Later { .. }
            | Effect::If { .. } => raw.max(0),
        }
    }
}
