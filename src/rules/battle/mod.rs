//! Card battles: a fight in which enemies show an intent and then carry it out.

mod intent;
mod mind;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use intent::{Intent, Sign};
use mind::Mind;

use super::combat::{Arena, Body, Cast, Combat, Fighter, Opening, Outlook, Side, Who};
use super::journal::Event;
use super::party::Party;
use super::position::Gone;
use super::referee::Referee;
use crate::content::Content;
use crate::content::effect::Effect;
use crate::content::enemy::Move;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Battle {
    pub combat: Combat,
    /// One for each fighter. One that was summoned has none until intents are next chosen.
    minds: Vec<Mind>,
}

/// A part of all that follows the player's turn.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Begin,
    Act(Who),
    End,
    /// New intents, and the start of the player's next turn.
    Deal,
}

impl Battle {
    /// `fighters` is the hero, then the enemies from left to right.
    pub fn begin(party: &Party, fighters: Vec<Fighter>, opening: Opening, referee: &mut Referee) -> Self {
        let mut battle =
            Self { combat: Combat::new(referee.content, party, fighters, Arena::Table), minds: Vec::new() };
        battle.choose_intents(referee);
        battle.combat.begin(opening, referee);
        battle
    }

    /// The move that `who` has shown.
    pub fn planned<'c>(&self, content: &'c Content, who: Who) -> Option<&'c Move> {
        let Body::Enemy(enemy) = self.combat.get(who).filter(|fighter| fighter.alive())?.body else { return None };
        self.minds.get(who.index())?.current(&content.enemies[enemy])
    }

    /// Finds the move that each enemy shows in content that may have changed. `names` go by fighter.
    pub(super) fn find_moves(&mut self, content: &Content, names: &[Option<String>]) -> Result<(), Gone> {
        for (index, (mind, fighter)) in self.minds.iter_mut().zip(&self.combat.fighters).enumerate() {
            if let (Body::Enemy(enemy), true) = (fighter.body, fighter.alive()) {
                mind.find_again(&content.enemies[enemy], fighter, names.get(index).and_then(Option::as_deref))?;
            }
        }
        Ok(())
    }

    pub fn end_turn(&mut self, referee: &mut Referee) {
        self.stages().for_each(|stage| self.play_stage(stage, referee, Combat::resolve_all));
    }

    /// One who is summoned during these has no intent yet, and so needs no stage.
    fn stages(&self) -> impl Iterator<Item = Stage> + use<> {
        [Stage::Begin]
            .into_iter()
            .chain(self.combat.everyone().skip(1).map(Stage::Act))
            .chain([Stage::End, Stage::Deal])
    }

    /// `act` resolves an enemy's move.
    fn play_stage(
        &mut self,
        stage: Stage,
        referee: &mut Referee,
        act: impl FnOnce(&mut Combat, &[Effect], &Cast, &mut Referee),
    ) {
        match stage {
            Stage::Begin => self.combat.begin_enemy_turn(referee),
            Stage::Act(who) => {
                if let Some(step) = self.planned(referee.content, who).filter(|_| !self.combat.is_over()) {
                    referee.journal.note(Event::Acts(who), &self.combat);
                    let cast = self.combat.cast(who, Some(Who::HERO));
                    referee.author = Some(self.combat[who].origin());
                    act(&mut self.combat, &step.effects, &cast, referee);
                }
            }
            Stage::End => self.combat.end_enemy_turn(referee),
            Stage::Deal if self.combat.is_over() => {}
            Stage::Deal => {
                self.choose_intents(referee);
                self.combat.begin_player_turn(referee);
            }
        }
    }

    fn choose_intents(&mut self, referee: &mut Referee) {
        self.minds.resize(self.combat.fighters.len(), Mind::default());
        for who in self.combat.living(Side::Enemy) {
            let fighter = &self.combat[who];
            if let Body::Enemy(enemy) = fighter.body {
                self.minds[who.index()].choose(&referee.content.enemies[enemy], fighter, &mut referee.chance);
            }
        }
    }

    /// What ending the turn now would do, up to the moment that the player can act again.
    pub fn outlook(&self, content: &Content) -> Outlook {
        Outlook::of(content, (self, |battle| &battle.combat), self.stages(), |copy, stage, referee| {
            copy.play_stage(stage, referee, Combat::resolve_all);
        })
    }
}
