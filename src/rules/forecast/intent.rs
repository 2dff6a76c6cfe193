//! What each enemy is about to do, with the numbers that a simulated end of turn gives it.

use super::outlook::Bounds;
use super::walk::{Answers, Inquiry, Step, Survey};
use crate::content::Rulebook;
use crate::content::effect::{Aim, Effect, flatten};
use crate::content::id::{GroundId, StatusId};
use crate::content::text::Quote;
use crate::rules::chance::Odds;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::journal::Harm;
use crate::rules::referee::{Reader, Referee};
use crate::rules::round::{Stage, stages};

/// More workings than this would not fit a tooltip.
const MOST_HARMS: usize = 12;

/// One picture of an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Final damage for each hit: a range when the hits differ, or depend on a roll.
    Attack {
        damage: Bounds,
        hits: Bounds,
        /// Block and Armour will not absorb it.
        pierces: bool,
    },
    Defend(Bounds),
    Armour(Bounds),
    Heal,
    Buff(StatusId),
    Debuff(StatusId),
    /// Anything else done to the player, or to their cards and energy.
    Hinder,
    /// Anything else done to the enemy's own side.
    Prepare,
    Junk,
    Summon,
    Steal,
    Flee,
    Push(Bounds),
    Pull(Bounds),
    Step,
    Ground(GroundId),
    /// It puts out a light.
    Douse,
    /// It changes the lantern's.
    Flame,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    pub who: Who,
    /// Empty when it will do nothing.
    pub signs: Vec<Sign>,
    /// For the move's text, one for each flattened effect: the most that it can come to.
    pub quotes: Vec<Quote>,
    /// The working behind each different hit of its attack.
    pub harms: Vec<Harm>,
    /// It dies before it can act, in every future.
    pub doomed: bool,
}

/// One effect of a move, over every future.
#[derive(Clone, Default)]
struct Range {
    /// Where it is reached, if it ever is.
    most: Option<(bool, i32, i32)>,
    amount: Option<Bounds>,
    hits: Option<Bounds>,
    dealt: Option<Bounds>,
}

#[derive(Clone)]
struct Actor {
    who: Who,
    /// By flattened effect, each known by where it lies in the content.
    ranges: Vec<(*const Effect, Range)>,
    harms: Vec<Harm>,
    acts: bool,
    lives: bool,
}

impl Actor {
    fn take_in(&mut self, reader: Reader) {
        self.acts |= reader.has_acted;
        for (effect, range) in &mut self.ranges {
            for reading in reader.readings.iter().filter(|reading| reading.effect == *effect) {
                let Quote { amount, times } = reading.quote;
                range.most = range.most.max(Some((reading.reached, amount, times)));
                if reading.reached {
                    Bounds::widen(&mut range.amount, amount);
                    Bounds::widen(&mut range.hits, times);
                }
            }
            for (_, harm) in reader.harms.iter().filter(|(dealer, _)| dealer == effect) {
                Bounds::widen(&mut range.dealt, harm.amount());
                if harm.attacker().is_some() && self.harms.len() < MOST_HARMS && !self.harms.contains(harm) {
                    self.harms.push(harm.clone());
                }
            }
        }
    }
}

/// Gathers each enemy's [`Intent`].
pub struct Intents {
    now: Combat,
    actors: Vec<Actor>,
}

impl Inquiry for Intents {
    fn prepare(&self, step: Step, referee: &mut Referee) {
        referee.reader = matches!(step, Step::Round(Stage::Act(_))).then(Box::default);
    }

    fn witness(&mut self, step: Step, referee: &mut Referee) {
        let actor = self.actors.iter_mut().find(|actor| step == Step::Round(Stage::Act(actor.who)));
        actor.zip(referee.reader.take()).into_iter().for_each(|(actor, reader)| actor.take_in(*reader));
    }

    fn ending(&mut self, combat: &Combat, _: Odds) {
        self.actors.iter_mut().for_each(|actor| actor.lives |= combat[actor.who].alive());
    }

    fn give_up(&mut self, combat: &Combat, odds: Odds) -> bool {
        self.ending(combat, odds);
        true
    }
}

impl Answers for Intents {
    type Answer = Vec<Intent>;

    fn answer(&self, content: &Rulebook) -> Vec<Intent> {
        let intent = |actor: &Actor| {
            let (mut actor, combat) = (actor.clone(), &self.now);
            let (who, doomed) = (actor.who, !actor.acts && !actor.lives);
            let step = combat.planned(content, who)?;
            let (effects, cast) = (&step.effects, combat.cast_of_move(step, who, Some(Who::HERO)));
            // One whose turn never comes shows what it would do now.
            if !actor.acts {
                actor.take_in(combat.rehearse(effects, &cast, Reader::default(), &mut Referee::blind(content)));
            }
            let (mut signs, mut quotes) = (Vec::new(), Vec::new());
            for (effect, (_, range)) in flatten(effects).into_iter().zip(&actor.ranges) {
                let most = range.most.map(|(_, amount, times)| Quote { amount, times });
                quotes.push(most.unwrap_or_else(|| combat.read(content, effect, &cast)));
                let sign = sign(effect, range);
                let is_sum = matches!(sign, Some(Sign::Attack { .. } | Sign::Defend(_) | Sign::Armour(_)));
                signs.extend(sign.filter(|sign| is_sum || !signs.contains(sign)));
            }
            Some(Intent { who, signs, quotes, harms: actor.harms, doomed })
        };
        self.actors.iter().filter_map(intent).collect()
    }
}

impl Survey<Intents> {
    pub fn of_intents(content: &Rulebook, combat: &Combat) -> Self {
        let actor = |who: Who| {
            let effects = flatten(&combat.planned(content, who)?.effects);
            let ranges = effects.into_iter().map(|effect| (std::ptr::from_ref(effect), Range::default())).collect();
            Some(Actor { who, ranges, harms: Vec::new(), acts: false, lives: false })
        };
        let inquiry = Intents { now: combat.clone(), actors: combat.living(Side::Enemy).filter_map(actor).collect() };
        // A turn that has been ended, and waits for an answer, has had its first stage.
        let is_due = |&stage: &Stage| !matches!(stage, Stage::End | Stage::Deal);
        let steps = stages(combat).filter(is_due).skip(combat.is_closing().into()).map(Step::Round);
        Self::new(content, combat, steps.collect(), &[], inquiry)
    }
}

/// None for an effect that is never reached, or that only holds others.
fn sign(effect: &Effect, range: &Range) -> Option<Sign> {
    let (amount, hits) = (range.dealt.or(range.amount)?, range.hits?);
    let own = effect.to().is_some_and(|to| to.is_friendly(Aim::Enemy));
    Some(match *effect {
        Effect::If { .. } => return None,
        Effect::Damage { pierce, .. } if !own => Sign::Attack { damage: amount, hits, pierces: pierce },
        Effect::LoseHealth { .. } if !own => Sign::Attack { damage: amount, hits, pierces: true },
        Effect::Block { .. } => Sign::Defend(amount),
        Effect::Armour { .. } => Sign::Armour(amount),
        Effect::Heal { .. } | Effect::Revive { .. } => Sign::Heal,
        Effect::Apply { status, .. } if own => Sign::Buff(status),
        Effect::Apply { status, .. } => Sign::Debuff(status),
        Effect::Create { .. } => Sign::Junk,
        Effect::Summon { .. } | Effect::Split { .. } => Sign::Summon,
        Effect::Push { .. } => Sign::Push(amount),
        Effect::Pull { .. } => Sign::Pull(amount),
        Effect::Step { .. } => Sign::Step,
        Effect::Ground { ground, .. } => Sign::Ground(ground),
        Effect::Douse {} => Sign::Douse,
        Effect::Flame { .. } => Sign::Flame,
        Effect::Steal { .. } => Sign::Steal,
        Effect::Flee {} => Sign::Flee,
        Effect::Later { .. } | Effect::Deploy { .. } | Effect::MaxHealth { .. } | Effect::GiveBack {} => Sign::Prepare,
        Effect::Damage { .. }
        | Effect::LoseHealth { .. }
        | Effect::LoseBlock { .. }
        | Effect::Remove { .. }
        | Effect::Extend { .. }
        | Effect::Multiply { .. }
        | Effect::Gather { .. }
        | Effect::Spread { .. }
        | Effect::Draw { .. }
        | Effect::Energy { .. }
        | Effect::Discard { .. }
        | Effect::Exhaust { .. }
        | Effect::Recall { .. }
        | Effect::Move { .. }
        | Effect::Copy { .. }
        | Effect::Upgrade { .. }
        | Effect::Transform { .. }
        | Effect::Play { .. }
        | Effect::ChangeCost { .. }
        | Effect::Offer { .. }
        | Effect::Count { .. }
        | Effect::Gold { .. }
        | Effect::Swap { .. }
        | Effect::Rouse { .. }
        | Effect::Choose { .. } => match own {
            true => Sign::Prepare,
            false => Sign::Hinder,
        },
    })
}
