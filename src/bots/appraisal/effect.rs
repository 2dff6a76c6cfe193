//! The price of each effect.

use super::{Appraiser, DRAW, ENERGY, FLAME, GOLD, LIGHT, MAX_HEALTH};
use crate::bots::habits::{FIGHT_TURNS, ON_BOARDS, Setting, lasting};
use crate::content::effect::{Amount, Effect, Moment, Subject, To};
use crate::content::id::{Id, StatusId};

/// An enemy that joins the fight.
const NEWCOMER: f32 = 12.0;
/// A turn of ground that blocks the way.
const WALL: f32 = 2.5;

impl Appraiser<'_> {
    pub(super) fn list<'e>(self, effects: &'e [Effect], setting: Setting<'e>) -> f32 {
        setting.through(effects).map(|(effect, setting)| self.effect(effect, setting)).sum()
    }

    /// Whom an effect lands on, and what their gain is to its user.
    fn landing(self, to: To, setting: Setting) -> (Self, f32) {
        let spread = self.own.spread(to, setting.aim);
        if to.is_friendly(setting.aim) { (self, spread) } else { (self.turned(), -spread) }
    }

    /// One more turn of as much of a status as the user has put on whom an effect lands on.
    fn another_turn(self, status: StatusId, to: To, setting: Setting) -> f32 {
        let usage = self.own.usages(to.is_friendly(setting.aim))[status.index()];
        let (them, sign) = self.landing(to, setting);
        sign * them.status(status, usage.level / usage.turns.max(0.01)) * usage.turns.min(3.0) * 0.75
    }

    fn effect<'e>(self, effect: &'e Effect, setting: Setting<'e>) -> f32 {
        let total = |amount: Amount| self.own.amount(amount, setting);
        let points = |to: To, each: fn(Self) -> f32| {
            let (them, sign) = self.landing(to, setting);
            sign * each(them)
        };
        match *effect {
            Effect::Damage { amount, times, to, pierce, flat: _, strength } => {
                // Strength counts once in the price of the status itself.
                let more = self.own.own[self.content.known.strength.index()].level * (f32::from(strength) - 1.0);
                -points(to, Self::health) * (total(amount) + more) * total(times) * if pierce { 1.1 } else { 1.0 }
            }
            Effect::LoseHealth { amount, to } => -points(to, Self::health) * total(amount),
            Effect::Heal { amount, to } => points(to, Self::health) * total(amount),
            Effect::Block { amount, to } => points(to, Self::block) * total(amount),
            Effect::Armour { amount, to } => points(to, Self::armour) * total(amount),
            Effect::LoseBlock { to } => {
                -self.landing(to, setting).1 * if to.is_friendly(setting.aim) { self.own.turn.block * 0.5 } else { 1.5 }
            }
            Effect::Apply { status, value, turns, to } => {
                let (them, sign) = self.landing(to, setting);
                sign * them.status(status, total(value)) * lasting(turns).min(self.most_turns(status))
            }
            Effect::Remove { .. } => 0.7,
            Effect::Extend { status: Some(status), turns, to } => {
                self.another_turn(status, to, setting) * lasting(Some(turns)) * 0.7
            }
            Effect::Extend { status: None, turns, to } => {
                let usages = (0..).zip(self.own.usages(to.is_friendly(setting.aim)));
                let timed = usages.filter(|(_, usage)| usage.turns < usage.times * lasting(None) * 0.99);
                let all: f32 = timed.map(|(index, _)| self.another_turn(StatusId::at(index), to, setting)).sum();
                all * lasting(Some(turns)) * 0.7
            }
            Effect::Multiply { status, percent, to } => {
                self.another_turn(status, to, setting) * (f32::from(percent) / 100.0 - 1.0) * 2.0
            }
            Effect::Gather { .. } => 1.5,
            Effect::Spread { status } => {
                self.another_turn(status, To::Target, setting) * (self.own.enemies - 1.0) * 1.6
            }
            Effect::Draw { amount } => self.for_hero(|_| DRAW * total(amount)),
            Effect::Energy { amount } => self.for_hero(|_| ENERGY * total(amount)),
            Effect::Create { card, amount, into } => self.for_hero(|hero| total(amount) * hero.made(card, into)),
            Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. } => match effect.subject() {
                Subject::Cards(cards, handling) => {
                    self.own.selected(cards, setting) * self.for_hero(|hero| hero.handled(cards, handling, setting))
                }
                Subject::Fighters(_) | Subject::Other => 0.0,
            },
            Effect::Offer { among, into, free, cards: _ } => self.for_hero(|_| Self::offered(among, into, free)),
            // Its worth is in whatever reads the counter.
            Effect::Count { .. } => 0.0,
            Effect::Gold { amount } => self.for_hero(|_| GOLD * total(amount)),
            Effect::MaxHealth { amount } => total(amount) * if self.hero { MAX_HEALTH } else { 1.0 },
            Effect::Summon { .. } => self.for_hero(|_| -NEWCOMER),
            Effect::Deploy { unit } => {
                let (def, turns) = (&self.content.units[unit], lasting(None));
                let (health, blows) =
                    (f32::from(def.health.get()), f32::from(def.stats.atk) * f32::from(!def.obstacle));
                let on_a_board = health + blows * 0.6 * turns;
                health * self.armour() * (1.0 - ON_BOARDS) + on_a_board * ON_BOARDS
            }
            Effect::Split { count, .. } => f32::from(!self.hero) * (f32::from(count) - 1.0) * NEWCOMER * 0.5,
            Effect::Flee {} => f32::from(!self.hero) * -NEWCOMER * 0.3,
            Effect::Revive { percent } => {
                let health = self.own.max_health * f32::from(percent.get()) / 100.0 * self.health();
                // A second life is worth far more than its health, and there is seldom anyone else to bring back.
                if setting.moment == Some(Moment::Dying) { health + 60.0 } else { health * self.own.allies * 0.3 }
            }
            Effect::Steal { gold, cards } => {
                f32::from(!self.hero) * (total(gold) * GOLD * 0.3 + f32::from(cards) * DRAW)
            }
            Effect::GiveBack {} => f32::from(!self.hero) * -DRAW,
            // Half of the cells end in a collision, and the rest blunt a blow or spoil a plan.
            Effect::Push { amount, to } => {
                -points(to, Self::health) * total(amount) * (self.own.collision * 0.75 + 0.6)
            }
            Effect::Pull { amount, to } => -points(to, Self::health) * total(amount).min(2.0) * 1.3,
            Effect::Step { amount, .. } => total(amount).min(3.0) * 1.1,
            Effect::Ground { ground, turns, to } => {
                let (def, (them, sign)) = (&self.content.grounds[ground], self.landing(to, setting));
                let entered = def.triggers.iter().filter(|trigger| trigger.on == Moment::Moved);
                let at_once: f32 = entered.map(|it| them.deeper(|them| them.effects(&it.effects, it.on.aim()))).sum();
                let stays = if def.once { 0.0 } else { lasting(turns) * 0.75 };
                sign * (at_once + them.ground(ground) * stays)
                    + (LIGHT * f32::from(def.light) + WALL * f32::from(def.blocks)) * stays
            }
            Effect::Douse {} => self.for_hero(|_| -LIGHT),
            Effect::Flame { amount } => self.for_hero(|hero| FLAME * total(amount).max(-hero.own.most_spent())),
            Effect::Swap { .. } => 1.0,
            Effect::Rouse { .. } => self.for_hero(|_| ENERGY),
            Effect::Choose { ref ways } => {
                let worths = || ways.iter().map(|way| self.list(&way.effects, setting));
                // The hero chooses, and the second best way is sometimes the better.
                self.for_hero(|_| {
                    let sign = if self.hero { 1.0 } else { -1.0 };
                    let best = worths().map(|worth| worth * sign).reduce(f32::max).unwrap_or(0.0);
                    best + best.abs() * 0.1
                })
            }
            Effect::Later { ref effects } => self.list(effects, setting) * (1.0 - 1.0 / FIGHT_TURNS),
            Effect::If { ref when, ref then, ref otherwise } => self.own.chance(when, setting).map_or(0.0, |chance| {
                chance * self.list(then, setting) + (1.0 - chance) * self.list(otherwise, setting)
            }),
        }
    }
}
