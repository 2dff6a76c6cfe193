//! The one way in: applies a command that has passed the check.

use super::{Command, Ending, Phase, Prompt, Run, State};
use crate::content::Rulebook;
use crate::content::journey::Milestone;
use crate::rules::chance::Chance;
use crate::rules::combat::{Tool, Who};
use crate::rules::encounter::{Grant, Ledger, Payment};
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
    pub fn apply(&mut self, content: &Rulebook, command: Command, detail: Detail) -> Result<Applied, Refusal> {
        self.check(content, command)?;
        self.refereed(content, detail, |state, referee| state.carry_out(command, referee))
    }

    /// Lists the legal commands in `legal`, and applies the one that `choose` points at, which needs no second check.
    #[inline]
    pub fn apply_chosen(
        &mut self,
        content: &Rulebook,
        legal: &mut Vec<Command>,
        choose: impl FnOnce(&Self, &[Command]) -> Option<usize>,
    ) -> Result<(), Refusal> {
        self.list_legal(content, legal);
        let command = *choose(self, legal).and_then(|index| legal.get(index)).ok_or(Refusal::NoSuchThing)?;
        let mut referee = Referee::new(content, Chance::rolling(&mut self.streams), Detail::None);
        self.state.carry_out(command, &mut referee).map(|()| self.state.take_stock(&mut referee))
    }

    #[inline]
    pub(super) fn refereed(
        &mut self,
        content: &Rulebook,
        detail: Detail,
        work: impl FnOnce(&mut State, &mut Referee) -> Result<(), Refusal>,
    ) -> Result<Applied, Refusal> {
        let mut referee = Referee::new(content, Chance::rolling(&mut self.streams), detail);
        work(&mut self.state, &mut referee)?;
        self.state.take_stock(&mut referee);
        Ok(Applied { revealed: referee.chance.revealed(), journal: referee.journal })
    }
}

impl State {
    /// Ends a command: the party keeps up with its fight, or is paid what has fallen due.
    #[cfg_attr(quick, inline(always))]
    fn take_stock(&mut self, referee: &mut Referee) {
        if let Some((hero, purse)) = self.combat().map(|it| (&it[Who::HERO], (it.gold(), it.flame()))) {
            (self.party.hp, self.party.max_hp) = (hero.hp, hero.max_hp);
            (self.party.gold, self.party.flame) = purse;
        } else {
            self.collect(referee);
        }
    }

    #[cfg_attr(quick, inline(always))]
    pub(super) fn carry_out(&mut self, command: Command, referee: &mut Referee) -> Result<(), Refusal> {
        let (content, party) = (referee.content, &mut self.party);
        match (command, &mut self.phase) {
            (Command::Travel(to), _) => self.travel(to, referee),
            (Command::Accept(option), _) => self.accept(option, referee)?,
            (Command::Play(play), _) => {
                if let Tool::Draught(item) = play.tool {
                    party.grant(content, Grant::Take(item), &mut Vec::new())?;
                }
                self.combat_mut().ok_or(Refusal::NotInFight)?.play(play, referee);
            }
            (Command::Order(order), Phase::Skirmish(skirmish)) => skirmish.obey(order, referee),
            (Command::EndTurn, _) => self.fight_mut().ok_or(Refusal::Stale)?.end_turn(referee),
            (Command::Pick(option), _) => self.answer(option, referee)?,
            (Command::Choose(_, choice), Phase::Event(happening)) => {
                happening.choose(content, party, choice, &mut referee.chance)?;
            }
            (Command::Buy(_, purchase), Phase::Shop(shop)) => {
                // An item does not answer its own purchase.
                let held = party.items.len();
                shop.buy(content, party, purchase)?;
                let bought = party.items.split_off(held.min(party.items.len()));
                party.reach(content, Milestone::Purchase, None);
                party.items.extend(bought);
                self.ticket.punch();
            }
            (Command::Take(_, option), Phase::Reward(reward)) => {
                reward.take(content, party, option)?;
                self.leave(referee);
            }
            (Command::Burn(_), Phase::Reward(reward)) => {
                party.feed_lantern(content, &mut reward.changes);
                self.leave(referee);
            }
            (Command::Learn(unit, perk), _) => party.grant(content, Grant::Perk(unit, perk), &mut Vec::new())?,
            (Command::Rest(_, rest), Phase::Camp(camp)) => camp.rest(content, party, rest)?,
            (Command::Leave(_), _) => self.leave(referee),
            (Command::ThrowAway(item), _) => party.grant(content, Grant::Take(item), &mut Vec::new())?,
            (Command::Abandon, _) => self.phase = Phase::Over(Ending::Abandoned),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn answer(&mut self, option: usize, referee: &mut Referee) -> Result<(), Refusal> {
        let (content, prompt) = (referee.content, self.prompt(referee.content).ok_or(Refusal::Stale)?);
        let party = &mut self.party;
        match (prompt, &mut self.phase) {
            (Prompt::Fight { .. } | Prompt::Ways(_), _) => {
                self.fight_mut().ok_or(Refusal::Stale)?.pick(option, referee)
            }
            (Prompt::Dismiss(units), phase) => {
                let mut unlisted = Vec::new();
                let changes = match phase {
                    Phase::Shop(shop) => shop.receipts.last_mut().map(|receipt| &mut receipt.changes),
                    phase => phase.changes_mut(),
                };
                party.grant(content, Grant::Dismiss(units[option]), changes.unwrap_or(&mut unlisted))?;
            }
            (_, Phase::Event(happening)) if let Some(&paid) = happening.asking_price(content, party).get(option) => {
                happening.pay(content, party, paid, &mut referee.chance)?;
            }
            (Prompt::Deck { places, .. }, Phase::Event(happening)) if happening.asking(content, party).is_some() => {
                happening.pick(content, party, places[option])?;
            }
            (Prompt::Deck { places, .. }, _) => {
                let payment = party.pay_pick(content, places[option]).ok_or(Refusal::Stale)?;
                self.announce(payment, referee);
            }
            (Prompt::Item(_), _) => return Err(Refusal::Stale),
        }
        Ok(())
    }

    /// Pays whatever has fallen due, but for picks. One that no card can answer is dropped.
    pub(super) fn collect(&mut self, referee: &mut Referee) {
        if !self.party.due.is_empty() {
            for payment in self.party.collect(referee.content, &mut referee.chance) {
                self.announce(payment, referee);
            }
            if self.party.pick_due(referee.content).is_none() {
                self.party.due.clear();
            }
        }
    }

    /// An item's gift is news of its own. Anything else joins the encounter's list of changes, if it has one.
    fn announce(&mut self, (from, changes): Payment, referee: &mut Referee) {
        match self.phase.changes_mut().filter(|_| from.is_none()) {
            Some(list) => list.extend(changes),
            None if changes.is_empty() => {}
            None => referee.journal.gifts.push((from, changes)),
        }
    }
}
