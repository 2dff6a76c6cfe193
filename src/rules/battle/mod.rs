//! Card battles: a fight in a row, in which enemies show an intent and then carry it out.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::combat::{Arena, Combat, Fighter, Opening, Who};
use super::journal::{Event, Harm};
use super::party::Party;
use super::referee::Referee;
use super::round::Rounds;
use crate::content::Rulebook;
use crate::content::effect::Fight;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Battle {
    pub combat: Combat,
}

impl Battle {
    /// `fighters` is the hero, then the enemies from left to right.
    pub fn begin(party: &Party, fighters: Vec<Fighter>, kind: Fight, opening: Opening, referee: &mut Referee) -> Self {
        let mut battle = Self { combat: Combat::new(referee.content, party, fighters, Arena::Row, kind) };
        battle.combat.begin(opening, referee);
        battle.combat.settle(referee);
        battle
    }

    /// The health that night takes from the hero at the end of this round. It is 0 until night falls.
    pub fn night_harm(&self, content: &Rulebook) -> i32 {
        let rounds = i32::from(self.combat.turn()) - i32::from(content.tuning.battle_nightfall.get()) + 1;
        rounds.max(0) * i32::from(content.tuning.night_harm.get())
    }
}

impl Rounds for Battle {
    fn combat(&self) -> &Combat {
        &self.combat
    }

    fn combat_mut(&mut self) -> &mut Combat {
        &mut self.combat
    }

    fn act(&mut self, who: Who, referee: &mut Referee) {
        self.combat.make_move(who, Some(Who::HERO), referee);
    }

    fn end_round(&mut self, referee: &mut Referee) {
        let harm = self.night_harm(referee.content);
        if harm > 0 && !self.combat.is_over() {
            referee.refuel();
            self.combat.harm(Who::HERO, Harm::Night(harm), None, referee);
        }
    }

    fn begin_round(&mut self, referee: &mut Referee) {
        if self.night_harm(referee.content) > 0 && !self.combat.is_over() {
            referee.journal.note(|| Event::NightDeepens, &self.combat);
        }
    }
}
