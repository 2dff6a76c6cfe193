//! The one way in: applies a command that has passed the check.

use super::{Command, Ending, Phase, Prompt, Run, State};
use crate::content::Content;
use crate::rules::chance::Chance;
use crate::rules::combat::{Tool, Who};
use crate::rules::encounter::{Grant, Ledger};
use crate::rules::journal::{Detail, Journal};
use crate::rules::referee::Referee;
use crate::rules::refusal::Refusal;

/// What came of a command.
#[derive(Debug)]
pub struct Applied {
    pub journal: Journal,
    /// It drew a card or rolled.
    pub revealed: bool,
}

impl Run {
    /// Checks and applies a command. A refused one changes nothing.
    pub fn apply(&mut self, content: &Content, command: Command, detail: Detail) -> Result<Applied, Refusal> {
        self.check(content, command)?;
        self.refereed(content, detail, |state, referee| state.carry_out(command, referee))
    }

    pub(super) fn refereed(
        &mut self,
        content: &Content,
        detail: Detail,
        work: impl FnOnce(&mut State, &mut Referee) -> Result<(), Refusal>,
    ) -> Result<Applied, Refusal> {
        let mut referee = Referee::new(content, Chance::rolling(&mut self.streams), detail);
        work(&mut self.state, &mut referee)?;
        if let Some(hp) = self.state.combat().map(|combat| combat[Who::HERO].hp) {
            self.state.party.hp = hp;
        }
        Ok(Applied { revealed: referee.chance.revealed(), journal: referee.journal })
    }
}

impl State {
    fn carry_out(&mut self, command: Command, referee: &mut Referee) -> Result<(), Refusal> {
        let (content, party) = (referee.content, &mut self.party);
        match (command, &mut self.phase) {
            (Command::Travel(to), _) => self.travel(to, referee),
            (Command::Play(play), _) => {
                if let Tool::Draught(item) = play.tool {
                    party.grant(content, Grant::Take(item), &mut Vec::new())?;
                }
                self.combat_mut().ok_or(Refusal::NotInFight)?.play(play, referee);
            }
            (Command::Order(order), Phase::Skirmish(skirmish)) => skirmish.obey(order, referee)?,
            (Command::EndTurn, Phase::Battle(battle)) => battle.end_turn(referee),
            (Command::EndTurn, Phase::Skirmish(skirmish)) => skirmish.end_turn(referee),
            (Command::Pick(option), _) => self.answer(option, referee)?,
            (Command::Choose(_, choice), Phase::Event(happening)) => {
                happening.choose(content, party, choice, &mut referee.chance)?;
            }
            (Command::Buy(_, purchase), Phase::Shop(shop)) => {
                shop.buy(content, party, purchase)?;
                self.ticket.punch();
            }
            (Command::Take(_, option), Phase::Reward(reward)) => {
                reward.take(content, party, option)?;
                self.leave(referee);
            }
            (Command::Rest(_, rest), Phase::Camp(camp)) => camp.rest(content, party, rest)?,
            (Command::Leave(_), _) => self.leave(referee),
            (Command::ThrowAway(item), _) => party.grant(content, Grant::Take(item), &mut Vec::new())?,
            (Command::Abandon, _) => self.phase = Phase::Over(Ending::Abandoned),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn answer(&mut self, option: usize, referee: &mut Referee) -> Result<(), Refusal> {
        let content = referee.content;
        match (self.prompt(content).ok_or(Refusal::Stale)?, &mut self.phase) {
            (Prompt::Deck { purpose, .. }, Phase::Event(happening)) => {
                let place = self.party.pickable(content, purpose)[option];
                happening.pick(content, &mut self.party, place)
            }
            (Prompt::Dismiss(units), phase) => {
                let mut unlisted = Vec::new();
                let changes = match phase {
                    Phase::Event(happening) => happening.resolution.as_mut().map(|resolution| &mut resolution.changes),
                    Phase::Shop(shop) => shop.receipts.last_mut().map(|receipt| &mut receipt.changes),
                    Phase::Reward(reward) => Some(&mut reward.changes),
                    _ => None,
                };
                self.party.grant(content, Grant::Dismiss(units[option]), changes.unwrap_or(&mut unlisted))
            }
            _ => self.combat_mut().map(|combat| combat.pick(option, referee)).ok_or(Refusal::Stale),
        }
    }
}
