//! The Flame in a fight: what it lights, whom the dark feeds, and what a Flare costs.

use smallvec::SmallVec;

use super::cast::Occasion;
use super::{CardCopy, Combat, Side, Tool, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::{Effect, Moment, Rule, Stat, any_effect};
use crate::content::label::Period;
use crate::content::lantern::{BEACON_RADIUS, Brightness, MOST_FLAME};
use crate::content::unit::Range;
use crate::rules::damage::Sum;
use crate::rules::journal::Event;
use crate::rules::referee::Referee;
use crate::rules::refusal::{Refusal, ensure};
use crate::rules::status::Status;

/// Everything that shines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    pub lantern: Cell,
    pub radius: u8,
    pub beacons: SmallVec<[Cell; 4]>,
}

impl Light {
    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        self.lantern.steps(cell) <= self.radius.into() || self.beacons.iter().any(|at| at.steps(cell) <= BEACON_RADIUS)
    }
}

impl Combat {
    pub fn flame(&self) -> i32 {
        self.flame
    }

    /// In this turn.
    pub fn has_flared(&self) -> bool {
        self.has_flared
    }

    /// The level at which the fight began, which its reward goes by.
    pub fn began_at(&self) -> Brightness {
        self.began_at
    }

    pub fn radius_working(&self, content: &Rulebook) -> Sum {
        self.modified(content, Brightness::of(self.flame).radius(), Stat::Radius, Who::HERO)
    }

    #[inline]
    pub fn radius(&self, content: &Rulebook) -> u8 {
        self.number(content, Brightness::of(self.flame).radius(), Stat::Radius, Who::HERO).min(Range::FARTHEST.into())
            as u8
    }

    #[inline]
    pub fn light(&self, content: &Rulebook) -> Light {
        let mut beacons = SmallVec::new();
        if self.twists.lit != 0 || !self.ground.is_empty() {
            beacons.extend(self.braziers(content).filter(|brazier| brazier.lit).map(|brazier| brazier.at));
            beacons.extend(self.ground.iter().filter(|laid| content.grounds[laid.ground].light).map(|laid| laid.at));
        }
        Light { lantern: self[Who::HERO].at, radius: self.radius(content), beacons }
    }

    /// Brings each fighter's being lit, and being Emboldened, into line with the light. Returns those for whom it changed.
    pub(super) fn cast_light(&mut self, content: &Rulebook) -> SmallVec<[Who; 8]> {
        let (light, mut changed) = (self.light(content), SmallVec::new());
        for who in self.everyone() {
            let lit = light.covers(self[who].at);
            if lit != self[who].lit && self[who].alive() {
                self.fighter_mut(who).lit = lit;
                self.embolden(content, who);
                changed.push(who);
            }
        }
        changed
    }

    pub(super) fn embolden(&mut self, content: &Rulebook, who: Who) {
        let Some(status) = content.known.emboldened.filter(|_| self[who].side == Side::Enemy) else { return };
        let is_fed = !self[who].lit && !self[who].obstacle && !self.has_rule(content, who, Rule::IgnoresDark);
        let (fighter, due) = (self.fighter_mut(who), is_fed.then(|| Status::new(status, 1, None)));
        if fighter.statuses.entries(status).eq(&due) {
            return;
        }
        fighter.statuses.remove(|held| held.id == status);
        if let Some(due) = due {
            fighter.statuses.add(content, due);
            fighter.interest |= content.statuses[status].interest;
            self.interest |= content.statuses[status].interest;
        }
    }

    /// Follows anything that may have moved the light, or moved someone in it.
    pub(super) fn relight(&mut self, referee: &mut Referee) {
        for who in self.cast_light(referee.content) {
            let lit = self[who].lit;
            referee.journal.note(|| Event::Lit { who, lit }, self);
            self.fire(if lit { Moment::EnteredLight } else { Moment::EnteredDark }, who, Occasion::default(), referee);
        }
    }

    /// Returns what really changed, which `event` is told too.
    pub(super) fn shift_flame(&mut self, by: i32, event: fn(i32) -> Event, referee: &mut Referee) -> i32 {
        let before = self.flame;
        self.flame = (before + by).clamp(0, MOST_FLAME);
        let change = self.flame - before;
        referee.journal.note(|| event(change), self);
        if Brightness::of(before) != Brightness::of(self.flame) {
            self.relight(referee);
        }
        change
    }

    pub(super) fn answer_spending(&mut self, amount: i32, referee: &mut Referee) {
        if amount > 0 {
            self.fire(Moment::FlameSpent, Who::HERO, Occasion { amount, ..Occasion::default() }, referee);
        }
    }

    pub fn flare_working(&self, content: &Rulebook) -> Sum {
        self.modified(content, content.tuning.flare_cost.into(), Stat::FlareCost, Who::HERO)
    }

    #[inline]
    pub fn flare_cost(&self, content: &Rulebook) -> i32 {
        self.number(content, content.tuning.flare_cost.into(), Stat::FlareCost, Who::HERO)
    }

    /// Whether any card at all could be flared.
    #[cfg_attr(quick, inline(always))]
    pub fn check_flare(&self, content: &Rulebook) -> Result<(), Refusal> {
        ensure(!self.has_flared, Refusal::AlreadyFlared)?;
        let needs = self.flare_cost(content);
        ensure(needs <= self.flame, Refusal::Flame { needs, has: self.flame })
    }

    pub fn check_flare_of(&self, content: &Rulebook, tool: Tool) -> Result<(), Refusal> {
        let Tool::Card(serial) = tool else { return Err(Refusal::NotACard) };
        ensure(
            Self::takes_a_flare(content, self.piles.in_hand(serial).ok_or(Refusal::NoSuchThing)?),
            Refusal::Lasting,
        )?;
        self.check_flare(content)
    }

    #[inline]
    pub(super) fn takes_a_flare(content: &Rulebook, copy: CardCopy) -> bool {
        let grows_for_good = |effect: &Effect| matches!(effect, Effect::Count { counter, .. } if content.counters[*counter].lasts == Period::Run);
        let card = &content.cards[copy.card.id];
        !(card.lasting || (card.counts && any_effect(&card.face(copy.card.level).effects, &grows_for_good)))
    }

    /// The enemies who have been killed so far.
    pub(super) fn slain(&self) -> u16 {
        self.fighters.iter().filter(|it| it.side == Side::Enemy && it.hp == 0 && !it.obstacle).count() as u16
    }
}
