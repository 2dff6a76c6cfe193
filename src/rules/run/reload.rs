//! Keeps a run going when the content under it changes, whether by an edit or by a newer game opening an old save.

use super::{Phase, Run};
use crate::content::Content;
use crate::content::id::BoardId;
use crate::rules::MOST;
use crate::rules::combat::{Body, Who};
use crate::rules::journal::Detail;
use crate::rules::route::NodeKind;

/// All that the rules read of a board, by name, so that it can be compared across two loads.
pub fn ground_plan<'c>(content: &'c Content, board: BoardId) -> impl PartialEq + use<'c> {
    let board = &content.boards[board];
    let terrain: Vec<_> = board
        .cells()
        .map(|cell| (board.terrain(cell).map(|id| content.name(id)), board.cost(cell).is_some()))
        .collect();
    let foes: Vec<_> = board.foes.iter().map(|foe| (content.name(foe.unit), foe.at, foe.leader, foe.hold)).collect();
    (board.width, terrain, foes, &board.starts, &board.goals, board.objective, board.turns)
}

/// The most health that the content gives a body.
fn health(content: &Content, body: Body) -> i32 {
    match body {
        Body::Unit(unit) => content.units[unit].health.get().into(),
        Body::Enemy(enemy) => content.enemies[enemy].health.most.into(),
    }
}

impl Run {
    /// Like [`Run::carried_over`], and the fight in progress follows the edits: a changed board starts it again,
    /// and changed health and stats move by as much as their definitions did.
    pub fn following_edits(&self, from: &Content, to: &Content) -> Result<Self, String> {
        let mut run = self.carried_over(from, to)?;
        if let (Some(before), Some(combat)) = (self.combat(), run.state.combat_mut()) {
            for who in before.everyone().filter(|&who| who != Who::HERO && before[who].alive()) {
                let change = health(to, combat[who].body) - health(from, before[who].body);
                combat[who].max_hp = (combat[who].max_hp + change).clamp(1, MOST);
                combat[who].hp = (combat[who].hp + change).clamp(1, combat[who].max_hp);
            }
        }
        if let (Phase::Skirmish(before), Phase::Skirmish(now)) = (&self.phase, &mut run.state.phase) {
            now.follow_stats(to, before, from);
            if ground_plan(from, before.board) != ground_plan(to, now.board) {
                run.restart_skirmish(to);
            }
        }
        Ok(run.on_firm_ground(to))
    }

    /// Starts a skirmish again, or moves on from an event, if its definition has no room for where it had got to.
    pub fn on_firm_ground(mut self, content: &Content) -> Self {
        match &self.phase {
            Phase::Skirmish(skirmish) => {
                let stranded = |at| skirmish.ground(content).cost(at).is_none();
                if skirmish.combat.fighters.iter().any(|fighter| fighter.alive() && stranded(fighter.at)) {
                    self.restart_skirmish(content);
                }
            }
            Phase::Event(happening) if !happening.fits(content) => {
                let _ = self.refereed(content, Detail::None, |state, referee| {
                    state.leave(referee);
                    Ok(())
                });
            }
            _ => {}
        }
        self
    }

    fn restart_skirmish(&mut self, content: &Content) {
        let Phase::Skirmish(skirmish) = &self.phase else { return };
        let board = skirmish.board;
        if !skirmish.combat.is_over() {
            let _ = self.refereed(content, Detail::None, |state, referee| {
                state.phase = Phase::Skirmish(state.muster(board, referee));
                Ok(())
            });
        }
    }

    #[cfg(test)]
    pub fn with_party(mut self, change: impl FnOnce(&mut crate::rules::party::Party)) -> Self {
        change(&mut self.state.party);
        self
    }

    /// The kind of each node entered in this act.
    pub fn trail(&self) -> impl Iterator<Item = NodeKind> {
        self.path.iter().filter_map(|&place| self.route.kind(place))
    }
}
