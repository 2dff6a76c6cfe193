//! What each enemy is about to do, with the numbers that a simulated end of turn gives it.

use super::{Battle, Stage};
use crate::content::Content;
use crate::content::effect::{Effect, To, flatten};
use crate::content::id::StatusId;
use crate::content::text::Quote;
use crate::rules::chance::{Chance, Streams};
use crate::rules::combat::{Bounds, Side, Step, Who};
use crate::rules::journal::{Detail, Harm};
use crate::rules::referee::{Referee, enumerate};

const MOST_FUTURES: usize = 1_000;
/// How many futures stand for the rest when there are too many. Their seeds are fixed, and are not the run's.
const SAMPLES: u64 = 16;
/// More workings than this would not fit a tooltip.
const MOST_HARMS: usize = 12;

/// One picture of an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Final damage for each hit: a range when the hits differ, or depend on a roll.
    Attack {
        damage: Bounds,
        hits: Bounds,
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

impl Battle {
    pub fn intents(&self, content: &Content) -> Vec<Intent> {
        let simulate = |referee: &mut Referee| {
            let (mut copy, mut moves) = (self.clone(), Vec::new());
            for stage in self.stages().filter(|&stage| stage != Stage::Deal) {
                copy.play_stage(stage, referee, |combat, effects, cast, referee| {
                    moves.push((cast.user, combat.rehearse(effects, cast, referee)));
                });
            }
            (moves, copy.combat.fighters)
        };
        let sample =
            |seed| simulate(&mut Referee::new(content, Chance::rolling(&mut Streams::new(seed)), Detail::Events));
        let futures: Vec<_> = match enumerate(content, Detail::Events, MOST_FUTURES, simulate) {
            Some(futures) => futures.into_iter().map(|(future, _)| future).collect(),
            None => (0..SAMPLES).map(sample).collect(),
        };
        let intent = |who: Who| {
            let effects = &self.planned(content, who)?.effects;
            let mut readings: Vec<&[Step]> = (futures.iter().flat_map(|(moves, _)| moves))
                .filter_map(|(actor, steps)| (*actor == who).then_some(steps.as_slice()))
                .collect();
            let doomed = readings.is_empty() && futures.iter().all(|(_, after)| !after[who.index()].alive());
            // One whose turn never comes shows what it would do now.
            let now;
            if readings.is_empty() {
                let mut referee = Referee::new(content, Chance::blind(), Detail::Events);
                now = self.combat.clone().rehearse(effects, &self.combat.cast(who, Some(Who::HERO)), &mut referee);
                readings.push(&now);
            }
            let most = |index: usize| {
                readings
                    .iter()
                    .map(|steps| &steps[index])
                    .max_by_key(|step| (step.reached, step.quote.amount, step.quote.times))
            };
            let quotes = (0..readings[0].len()).filter_map(most).map(|step| step.quote).collect();
            let mut harms = Vec::new();
            for harm in readings.iter().copied().flatten().flat_map(|step| &step.harms) {
                if harm.attacker().is_some() && harms.len() < MOST_HARMS && !harms.contains(harm) {
                    harms.push(harm.clone());
                }
            }
            Some(Intent { who, signs: signs(effects, &readings), quotes, harms, doomed })
        };
        self.combat.living(Side::Enemy).filter_map(intent).collect()
    }
}

/// `readings` are the move as it goes in each future.
fn signs(effects: &[Effect], readings: &[&[Step]]) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (index, effect) in flatten(effects).into_iter().enumerate() {
        let steps = || readings.iter().map(|steps| &steps[index]).filter(|step| step.reached);
        let dealt = Bounds::of(steps().flat_map(|step| &step.harms).map(Harm::amount));
        let amount = dealt.or_else(|| Bounds::of(steps().map(|step| step.quote.amount)));
        let (Some(amount), Some(hits)) = (amount, Bounds::of(steps().map(|step| step.quote.times))) else { continue };
        let own = matches!(effect.to(), Some(To::Own | To::Allies));
        let sign = match *effect {
            Effect::If { .. } => continue,
            Effect::Damage { .. } | Effect::LoseHealth { .. } if !own => Sign::Attack { damage: amount, hits },
            Effect::Block { .. } => Sign::Defend(amount),
            Effect::Armour { .. } => Sign::Armour(amount),
            Effect::Heal { .. } => Sign::Heal,
            Effect::Apply { status, .. } if own => Sign::Buff(status),
            Effect::Apply { status, .. } => Sign::Debuff(status),
            Effect::Create { .. } => Sign::Junk,
            Effect::Summon { .. } => Sign::Summon,
            _ if own => Sign::Prepare,
            _ => Sign::Hinder,
        };
        if matches!(sign, Sign::Attack { .. } | Sign::Defend(_) | Sign::Armour(_)) || !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs
}
