//! Fits a fight that is under way to content that has changed.

use super::passives::Piece;
use super::task::{Ask, Progress, Task};
use super::{Body, Combat, Side};
use crate::content::Rulebook;
use crate::content::unit::Stats;
use crate::rules::MOST;
use crate::rules::position::{Gone, find_again};
use crate::rules::referee::Referee;

/// The most health that the content gives a body.
fn health(content: &Rulebook, body: Body) -> i32 {
    match body {
        Body::Unit(unit) => content.units[unit].health.get().into(),
        Body::Enemy(enemy) => content.enemies[enemy].health.most.into(),
    }
}

impl Combat {
    /// Finds again each move that is shown and each effect that waits. `moves` are their names, by fighter.
    pub(in crate::rules) fn refit(&mut self, content: &Rulebook, moves: &[Option<String>]) -> Result<(), Gone> {
        self.gear = self.gear.iter().map(|piece| Piece::new(content, piece.gear)).collect();
        self.survey_interests(content);
        if self.is_over() {
            return Ok(());
        }
        self.cast_light(content);
        for (index, fighter) in self.fighters.iter_mut().enumerate() {
            let (Some(was), Side::Enemy, true) = (fighter.mind.step, fighter.side, fighter.alive()) else { continue };
            let (phases, name) = (fighter.body.phases(content), moves.get(index).and_then(Option::as_deref));
            // It is looked for in its own phase, and then in any other that the fighter's health has reached.
            let reached =
                (0..phases.len()).rev().filter(|&phase| name.is_some() && fighter.is_at_most(phases[phase].below));
            let found = [fighter.mind.phase.into()].into_iter().chain(reached).find_map(|phase: usize| {
                let step = find_again(was.into(), name, phases.get(phase)?.all_moves().map(|step| &step.name.written))?;
                Some((phase as u16, Some(step as u16)))
            });
            (fighter.mind.phase, fighter.mind.step) = found.ok_or(Gone::Move)?;
            let step = fighter.mind.step.and_then(|step| phases[usize::from(fighter.mind.phase)].move_at(step.into()));
            fighter.mind.wound.take_if(|_| step.is_none_or(|step| step.wind_up.is_none()));
        }
        self.tasks.iter_mut().try_for_each(|task| find_question(content, task))?;
        if self.later.iter().any(|task| task.effects(content).is_empty()) {
            return Err(Gone::Pick);
        }
        // The question may now be about cards that are not there.
        if self.asking().is_some() && self.answers_open(content) == usize::from(self.may_stop(content)) {
            self.settle(&mut Referee::blind(content));
            return if self.is_closing() && self.asking().is_none() { Err(Gone::Pick) } else { Ok(()) };
        }
        Ok(())
    }

    /// Moves health and stats by as much as their definitions have moved since `before` was played with `old`.
    pub(in crate::rules) fn follow_edits(&mut self, new: &Rulebook, before: &Self, old: &Rulebook) {
        for (index, (now, then)) in self.fighters.iter_mut().zip(&before.fighters).enumerate() {
            if index > 0 && then.alive() {
                let change = health(new, now.body) - health(old, then.body);
                now.max_hp = (now.max_hp + change).clamp(1, MOST);
                now.hp = (now.hp + change).clamp(1, now.max_hp);
            }
            let (Some(is), Some(was)) = (now.body.unit(new), then.body.unit(old)) else { continue };
            let (is, was, own) = (is.stats, was.stats, now.stats);
            let moved = |stat: fn(Stats) -> u8| {
                (i32::from(stat(own)) + i32::from(stat(is)) - i32::from(stat(was))).clamp(0, 255) as u8
            };
            now.stats = Stats {
                atk: moved(|stats| stats.atk),
                def: moved(|stats| stats.def),
                hit: moved(|stats| stats.hit),
                eva: moved(|stats| stats.eva),
                spd: moved(|stats| stats.spd),
                movement: moved(|stats| stats.movement),
                range: if is.range == was.range { own.range } else { is.range },
            };
        }
    }
}

/// Where the effect that asked has moved within its list, the nearest that asks the same stands for it.
fn find_question(content: &Rulebook, task: &mut Task) -> Result<(), Gone> {
    let ask = if let Progress::Asked(question) = &task.progress { Some(question.ask) } else { None };
    let is_it = |found: Option<Ask>| found.is_some() && (ask.is_none() || found == ask);
    if is_it(task.effect(content).and_then(Ask::of)) {
        return Ok(());
    }
    let was = task.path.last().copied().unwrap_or(0);
    let asking = (0u32..).zip(task.effects(content)).filter(|(_, effect)| is_it(Ask::of(effect)));
    task.path = vec![asking.map(|(index, _)| index).min_by_key(|index| index.abs_diff(was)).ok_or(Gone::Pick)?];
    Ok(())
}
