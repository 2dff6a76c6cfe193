//! Keeps a run going when the content under it changes, whether by an edit or by a newer game opening an old save.

use serde::{Deserialize, Serialize};

use super::{Landmarks, Phase, Run, State};
use crate::content::Rulebook;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{BoardId, EnemyId};
use crate::rules::chance::Streams;
use crate::rules::combat::{Body, Combat, Side, Who};
use crate::rules::encounter::Happening;
use crate::rules::journal::Detail;
use crate::rules::party::Party;
use crate::rules::position::Gone;
use crate::rules::referee::Referee;

/// What an encounter can change, as it was when the encounter was entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outset {
    party: Party,
    streams: Streams,
}

/// All that the rules read of a board, by name, so that it can be compared across two loads.
pub fn ground_plan<'c>(content: &'c Rulebook, board: BoardId) -> impl PartialEq + use<'c> {
    let board = &content.boards[board];
    let terrain: Vec<_> = board
        .cells()
        .map(|cell| (board.terrain(cell).map(|id| content.name(id)), board.cost(cell).is_some()))
        .collect();
    let foes: Vec<_> = board.foes.iter().map(|foe| (content.name(foe.unit), foe.at, foe.leader, foe.hold)).collect();
    let arrivals: Vec<_> = board.reinforcements.iter().map(|it| (content.name(it.unit), it.at, it.turn)).collect();
    let twists = (&board.braziers, arrivals, board.side_goals.iter().map(|it| (it.at, it.turns)).collect::<Vec<_>>());
    (board.width, terrain, foes, &board.starts, &board.goals, board.objective, board.turns, twists)
}

impl Run {
    pub(in crate::rules) fn outset(&self) -> Outset {
        Outset { party: self.party.clone(), streams: self.streams.clone() }
    }

    /// Fits a run that was saved to the content as it now is.
    pub(in crate::rules) fn fit(&mut self, content: &Rulebook, landmarks: &Landmarks) -> Result<(), Gone> {
        match &self.phase {
            Phase::Skirmish(skirmish) if !skirmish.combat.is_over() && skirmish.is_stranded(content) => Err(Gone::Cell),
            _ => self.state.find_again(content, landmarks),
        }
    }

    /// Fits this run, which is `before` read against edited content, to the edits. Health and stats move by as much as
    /// their definitions did, and any change to the board ends a skirmish's footing.
    pub(in crate::rules) fn follow_edits(&mut self, to: &Rulebook, before: &Self, from: &Rulebook) -> Result<(), Gone> {
        if let (Some(before), Some(combat)) = (before.combat(), self.state.combat_mut()) {
            combat.follow_edits(to, before, from);
        }
        if let (Phase::Skirmish(before), Phase::Skirmish(now)) = (&before.phase, &self.phase)
            && !now.combat.is_over()
            && ground_plan(from, before.board()) != ground_plan(to, now.board())
        {
            return Err(Gone::Cell);
        }
        // A name that has gone is most likely being reworded, which is no reason to start again.
        (self.state.find_again(to, &before.landmarks(from)))
            .or_else(|_| self.state.find_again(to, &Landmarks::default()))
    }

    /// Opens the same encounter again, from its outset or else with the party as it stands.
    pub(in crate::rules) fn restart(&mut self, content: &Rulebook, outset: Option<&Outset>) {
        if let Some(Outset { party, streams }) = outset {
            self.state.party.clone_from(party);
            self.streams.rewind(streams);
        }
        let _ = self.refereed(content, Detail::None, |state, referee| {
            // The outset is from before the step was paid for, unless an event began the fight.
            if let Some(kind) = state.node().filter(|_| outset.is_some() && state.prize.is_none()) {
                state.arrive(kind, referee);
            }
            state.reopen(referee);
            Ok(())
        });
    }
}

impl State {
    fn reopen(&mut self, referee: &mut Referee) {
        self.ticket.punch();
        self.phase = match &self.phase {
            Phase::Battle(battle) => {
                Phase::Battle(self.face(&self.placed(referee.content, self.first_enemies(&battle.combat)), referee))
            }
            Phase::Skirmish(skirmish) => Phase::Skirmish(self.muster(skirmish.board(), referee)),
            Phase::Event(happening) => Phase::Event(Happening::new(happening.event)),
            _ => return,
        };
    }

    /// The line-up that a battle began with, before any summons. A scenario's is on no list, so its living stand in.
    fn first_enemies(&self, combat: &Combat) -> Vec<EnemyId> {
        let enemy = |who: Who| if let Body::Enemy(enemy) = combat[who].body { Some(enemy) } else { None };
        let all: Vec<EnemyId> = combat.everyone().filter_map(enemy).collect();
        let mut listed = std::iter::once(&self.boss).chain(self.met.line_ups.last());
        let listed = listed.find(|line_up| !line_up.is_empty() && all.starts_with(line_up));
        listed.cloned().unwrap_or_else(|| combat.living(Side::Enemy).filter_map(enemy).take(MOST_ENEMIES).collect())
    }
}
