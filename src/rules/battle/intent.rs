//! What each enemy is about to do, with the numbers that a simulated end of turn gives it.

use super::Battle;
use crate::content::Content;
use crate::content::effect::{Effect, To, flatten};
use crate::content::id::StatusId;
use crate::content::wording::Quote;
use crate::rules::chance::Chance;
use crate::rules::combat::{Bounds, Combat, Side, Who};
use crate::rules::journal::{Detail, Event, Harm};
use crate::rules::referee::{Referee, enumerate};

const MOST_FUTURES: usize = 1_000;

/// One picture of an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Final damage for each hit.
    Attack {
        damage: Bounds,
        hits: Bounds,
    },
    Defend(Bounds),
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
    /// For the move's text, one for each flattened effect.
    pub quotes: Vec<Quote>,
    /// The working behind each different hit of its attack.
    pub harms: Vec<Harm>,
    /// It dies before it can act, in every future.
    pub doomed: bool,
}

impl Battle {
    pub fn intents(&self, content: &Content) -> Vec<Intent> {
        let simulate = |referee: &mut Referee| {
            let (mut copy, mut moments) = (self.clone(), Vec::new());
            copy.play_enemy_turn(referee, |who, combat| moments.push((who, combat.clone())));
            (moments, copy.combat)
        };
        let futures: Vec<_> = match enumerate(content, Detail::None, MOST_FUTURES, simulate) {
            Some(futures) => futures.into_iter().map(|(future, _)| future).collect(),
            None => vec![simulate(&mut Referee::blind(content))],
        };
        let intent = |who: Who| {
            let effects = &self.planned(content, who)?.effects;
            let mut moments: Vec<&Combat> = (futures.iter().flat_map(|(moments, _)| moments))
                .filter_map(|(actor, combat)| (*actor == who).then_some(combat))
                .collect();
            moments.dedup();
            let doomed = moments.is_empty() && futures.iter().all(|(_, after)| !after[who].alive());
            if moments.is_empty() {
                moments.push(&self.combat);
            }
            let readings: Vec<Reading> =
                moments.iter().map(|combat| Reading::take(content, combat, who, effects)).collect();
            let signs = signs(effects, &readings);
            let Reading { quotes, harms, .. } = readings.into_iter().next()?;
            Some(Intent { who, signs, quotes, harms, doomed })
        };
        self.combat.living(Side::Enemy).filter_map(intent).collect()
    }
}

/// A move's numbers at one possible moment of acting.
struct Reading {
    quotes: Vec<Quote>,
    /// Whether each flattened effect is reached, given its conditions.
    reached: Vec<bool>,
    harms: Vec<Harm>,
}

impl Reading {
    fn take(content: &Content, combat: &Combat, who: Who, effects: &[Effect]) -> Self {
        let cast = combat.cast(who, Some(Who::HERO));
        let mut referee = Referee::new(content, Chance::blind(), Detail::Events);
        let (mut copy, mut reached) = (combat.clone(), Vec::new());
        trace(&mut copy, effects, &cast, true, &mut referee, &mut reached);
        let mut harms: Vec<Harm> =
            referee.journal.hits().filter(|hit| hit.harm.attacker() == Some(who)).map(|hit| hit.harm.clone()).collect();
        harms.dedup();
        Self { quotes: combat.clone().quote(content, effects, &cast), reached, harms }
    }
}

fn trace(
    combat: &mut Combat,
    effects: &[Effect],
    cast: &crate::rules::combat::Cast,
    live: bool,
    referee: &mut Referee,
    reached: &mut Vec<bool>,
) {
    for effect in effects {
        if let Effect::If { when, then, otherwise } = effect {
            let holds = combat.holds(referee.content, *when, cast);
            reached.push(live);
            trace(combat, then, cast, live && holds, referee, reached);
            trace(combat, otherwise, cast, live && !holds, referee, reached);
        } else {
            let noted = referee.journal.events.len();
            if live {
                combat.resolve_all(std::slice::from_ref(effect), cast, referee);
            }
            reached.push(live && !matches!(referee.journal.events.get(noted), Some(Event::Resisted { .. })));
        }
    }
}

fn signs(effects: &[Effect], readings: &[Reading]) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (index, effect) in flatten(effects).into_iter().enumerate() {
        let quotes = || readings.iter().filter(|reading| reading.reached[index]).map(|reading| reading.quotes[index]);
        let (Some(amount), Some(hits)) =
            (Bounds::of(quotes().map(|q| q.amount)), Bounds::of(quotes().map(|q| q.times)))
        else {
            continue;
        };
        let own = matches!(effect.to(), Some(To::Own | To::Allies));
        let sign = match *effect {
            Effect::If { .. } => continue,
            Effect::Damage { .. } | Effect::LoseHealth { .. } if !own => Sign::Attack { damage: amount, hits },
            Effect::Block { .. } | Effect::Armour { .. } => Sign::Defend(amount),
            Effect::Heal { .. } => Sign::Heal,
            Effect::Apply { status, .. } if own => Sign::Buff(status),
            Effect::Apply { status, .. } => Sign::Debuff(status),
            Effect::Create { .. } => Sign::Junk,
            Effect::Summon { .. } => Sign::Summon,
            _ if own => Sign::Prepare,
            _ => Sign::Hinder,
        };
        if matches!(sign, Sign::Attack { .. } | Sign::Defend(_)) || !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs
}
