//! What each measure comes to in an average turn, and how likely each condition is.

use super::{FIGHT_TURNS, FLARES, Habits, ON_BOARDS, turns_of};
use crate::content::card::Card;
use crate::content::effect::{
    Aim, Amount, Condition, Effect, Fight, Filter, Intention, Measure, Moment, Pick, Selector, Source, Subject, Trigger,
};
use crate::content::id::{CounterId, Id};
use crate::content::label::Period;
use crate::content::lantern::{Brightness, MOST_FLAME};

/// Where a list of effects is written, as far as that bears on its numbers.
#[derive(Clone, Copy)]
pub struct Setting<'e> {
    pub aim: Aim,
    /// Of the status that holds it.
    pub value: f32,
    pub card: Option<Card>,
    /// What its trigger answers.
    pub moment: Option<Moment>,
    /// The effects that resolve just before.
    earlier: &'e [Effect],
}

impl<'e> Setting<'e> {
    pub fn aimed(aim: Aim) -> Self {
        Self { aim, value: 1.0, card: None, moment: None, earlier: &[] }
    }

    pub fn of_card(card: Card, aim: Aim) -> Self {
        Self { card: Some(card), ..Self::aimed(aim) }
    }

    pub fn of_passive(value: f32) -> Self {
        Self { value, ..Self::aimed(Aim::Own) }
    }

    pub fn answering(self, trigger: &Trigger) -> Self {
        Self { aim: trigger.on.aim(), moment: Some(trigger.on), ..self }
    }

    /// Each of `effects`, with its own setting.
    pub fn through(self, effects: &'e [Effect]) -> impl Iterator<Item = (&'e Effect, Self)> {
        let after = move |index| if index == 0 { self } else { Self { earlier: &effects[..index], ..self } };
        effects.iter().enumerate().map(move |(index, effect)| (effect, after(index)))
    }

    /// What `read` makes of the latest earlier effect that it makes anything of.
    fn latest(self, read: impl Fn(&Effect, Self) -> Option<f32>) -> Option<f32> {
        let at = |index| read(&self.earlier[index], Self { earlier: &self.earlier[..index], ..self });
        (0..self.earlier.len()).rev().find_map(at)
    }
}

impl Habits<'_> {
    pub fn amount(&self, amount: Amount, setting: Setting) -> f32 {
        let scaled = amount.scaling.map_or(0.0, |scaling| {
            f32::from(scaling.each) * self.measure(scaling.per, setting) / f32::from(scaling.every.get())
        });
        f32::from(amount.base) + scaled
    }

    fn measure(&self, measure: Measure, setting: Setting) -> f32 {
        let (turn, poison) = (&self.turn, self.inflicted[self.content.known.poison.index()]);
        match measure {
            Measure::X => 2.5,
            Measure::Value => setting.value,
            Measure::Amount => setting.moment.map_or(0.0, |moment| self.cause(moment)),
            Measure::Block => turn.block * 0.8 + 2.0,
            Measure::Armour => turn.armour * 1.8,
            Measure::MissingHealth => 24.0,
            Measure::Status(status) => self.own[status.index()].level,
            Measure::Counter(counter) => self.counter(counter, setting.card),
            Measure::TargetBlock => 2.0,
            Measure::TargetStatus(status) => self.inflicted[status.index()].level * 0.7,
            Measure::TargetTurns(status) => (1.0 + self.inflicted[status.index()].turns).min(4.0),
            Measure::TargetPoisonGroups => 4.5 * poison.turns / (poison.turns + 4.5),
            Measure::TargetPoisonDue => poison.level * 1.8,
            Measure::TargetCounter(counter) => self.counter(counter, None) * 0.7,
            Measure::CardsPlayed => self.plays() * 0.65,
            Measure::Hand => self.cards(Filter::any(Source::Hand)),
            Measure::DiscardPile => self.cards(Filter::any(Source::Discard)),
            Measure::ExhaustPile => self.cards(Filter::any(Source::Exhaust)),
            Measure::Cards(filter) => self.cards(filter),
            Measure::Energy => 0.4,
            Measure::Flame => self.over_flame(|flame| flame as f32),
            Measure::MissingFlame => self.over_flame(|flame| (MOST_FLAME - flame) as f32),
            Measure::Ground(ground) => self.laid[ground.index()].min(2.5),
            Measure::LitEnemies => self.enemies * self.lit(),
            Measure::Enemies => self.enemies,
            Measure::Companions => self.companions,
            Measure::Turn => FIGHT_TURNS / 2.0 + 0.3,
            Measure::Distance => 2.4 + (turn.pushed * 0.6).min(1.6),
            Measure::AlliesBeside => self.allies * 0.7,
            Measure::EnemiesBeside => ON_BOARDS + 0.1,
            Measure::BesideTarget => (self.enemies - 1.0) * 0.85,
            Measure::DamageDealt => self.harm_before(setting),
            Measure::HealthLost => self.harm_before(setting) * 0.85,
            Measure::BlockBroken => 1.5,
            Measure::Kills => (self.harm_before(setting) / 50.0).min(1.0),
            Measure::CardsMoved => self.moved_before(setting),
        }
    }

    /// No effect takes more Flame than there is when it is played.
    pub fn most_spent(&self) -> f32 {
        self.over_flame(|flame| flame as f32).max(3.0)
    }

    fn harm_before(&self, setting: Setting) -> f32 {
        let harm = setting.latest(|effect, setting| {
            let (Effect::Damage { amount, to, .. } | Effect::LoseHealth { amount, to }) = *effect else { return None };
            let hits = effect.times().map_or(1.0, |times| self.amount(times, setting));
            Some(self.amount(amount, setting) * hits * self.spread(to, setting.aim))
        });
        harm.unwrap_or(0.0).max(0.0)
    }

    fn moved_before(&self, setting: Setting) -> f32 {
        let moved = setting.latest(|effect, setting| match (effect.subject(), effect) {
            (Subject::Cards(cards, _), _) => Some(self.selected(cards, setting)),
            (_, &(Effect::Draw { amount } | Effect::Create { amount, .. })) => Some(self.amount(amount, setting)),
            _ => None,
        });
        moved.unwrap_or(0.0)
    }

    /// A counter stands, on average, at half of what it gathers before it starts again.
    fn counter(&self, counter: CounterId, card: Option<Card>) -> f32 {
        let (def, counting) = (&self.content.counters[counter], self.counters[counter.index()]);
        let tally = card.filter(|_| def.lasts == Period::Run && !def.on_fighter).map_or(0, |card| card.tally);
        f32::from(tally) + counting.added * turns_of(def.lasts).min(1.0 / counting.resets.max(0.01)) / 2.0
    }

    /// How many cards fit a filter, where it looks.
    fn cards(&self, filter: Filter) -> f32 {
        let there = match filter.from {
            Source::Hand => 2.5,
            Source::Draw => (self.deck_size() - 9.0).max(2.0),
            Source::Discard => 6.0,
            Source::Exhaust => self.turn.exhausts * FIGHT_TURNS / 2.0,
            Source::Top => 0.1,
            Source::This => 1.0,
            Source::Last => 0.9,
        };
        there * self.share(filter, None)
    }

    /// How many cards a selector takes. One that takes a number of any cards is trusted to find them.
    pub fn selected(&self, Selector { filter, pick, depth }: Selector, setting: Setting) -> f32 {
        let there = || match filter.from {
            Source::Top => f32::from(depth) * self.share(filter, None),
            _ => self.cards(filter),
        };
        let trusted = filter.is_open() && matches!(filter.from, Source::Hand | Source::Draw | Source::Discard);
        match pick {
            Pick::All => there(),
            Pick::Exactly(amount) | Pick::Random(amount) if trusted => self.amount(amount, setting),
            Pick::Exactly(amount) | Pick::Random(amount) | Pick::UpTo(amount) => {
                self.amount(amount, setting).min(there())
            }
        }
    }

    /// The chance that a guard lets something through.
    pub fn passes(&self, guard: Option<&Condition>, setting: Setting) -> f32 {
        guard.map_or(1.0, |condition| self.chance(condition, setting).unwrap_or(0.5))
    }

    /// The chance that a condition holds. None for a status that counts something, whose worth is not in its count.
    pub fn chance(&self, condition: &Condition, setting: Setting) -> Option<f32> {
        let reaches = |count: u16, of: Measure| {
            let ratio = self.measure(of, setting) / f32::from(count).max(0.5);
            (of != Measure::Value).then(|| ratio * ratio / (ratio * ratio + 0.8))
        };
        Some(match *condition {
            Condition::Has(status) => self.own[status.index()].turns.min(1.0),
            Condition::TargetHas(status) => self.inflicted[status.index()].turns.min(0.9),
            Condition::HealthAtMost(percent) => f32::from(percent) * f32::from(percent) / 9000.0,
            Condition::TargetHealthAtMost(percent) => (f32::from(percent) / 110.0).min(1.0),
            Condition::TargetDied => 0.15,
            Condition::TargetTag(tag) => {
                let enemies = &self.content.enemies;
                let tagged = enemies.iter().filter(|(_, enemy)| enemy.tags.contains(&tag)).count();
                (tagged as f32 / enemies.count().max(1) as f32).max(0.03)
            }
            Condition::Intent(Intention::Attack) => 0.7,
            Condition::Intent(Intention::Defend | Intention::Buff | Intention::Debuff) => 0.2,
            Condition::Fight(Fight::Battle) => 0.35,
            Condition::Fight(Fight::Elite) => 0.15,
            Condition::Fight(Fight::Boss) => 0.3,
            Condition::Fight(Fight::Skirmish) => ON_BOARDS,
            Condition::Terrain(_) | Condition::TargetTerrain(_) => ON_BOARDS * 0.3,
            Condition::Ground(_) => 0.15,
            Condition::TargetGround(ground) => {
                0.05 + 0.9 * self.laid[ground.index()] / (self.laid[ground.index()] + 0.6)
            }
            Condition::Lit => 0.85,
            Condition::TargetLit => self.lit(),
            Condition::Collided => 0.6,
            Condition::Level(level) => self.over_flame(|flame| f32::from(Brightness::of(flame) == level)),
            Condition::AtLeast { count, of: Measure::Flame } => {
                self.over_flame(|flame| f32::from(flame >= count.into()))
            }
            Condition::AtMost { count, of: Measure::Flame } => {
                self.over_flame(|flame| f32::from(flame <= count.into()))
            }
            // A card that gains by a Flare is the one that is flared.
            Condition::Flared => FLARES,
            Condition::AtMost { count: 0, of: Measure::CardsPlayed } => 0.7,
            Condition::AtLeast { count, of } => reaches(count, of)?,
            Condition::AtMost { count, of } => 1.0 - reaches(count.saturating_add(1), of)?,
            Condition::All(ref parts) => {
                parts.iter().map(|part| self.chance(part, setting)).product::<Option<f32>>()?
            }
            Condition::Any(ref parts) => {
                1.0 - parts.iter().map(|part| Some(1.0 - self.chance(part, setting)?)).product::<Option<f32>>()?
            }
            Condition::Not(ref part) => 1.0 - self.chance(part, setting)?,
        })
    }
}
