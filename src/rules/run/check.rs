//! The one check that every command passes, and the list of commands that pass it.

use smallvec::SmallVec;

use super::{Command, Phase, Prompt, State};
use crate::content::Rulebook;
use crate::content::campaign::MOST_COMPANIONS;
use crate::content::event::Purpose;
use crate::content::id::ItemId;
use crate::content::item::ItemKind;
use crate::rules::combat::{Ask, Combat, Tool};
use crate::rules::encounter::{Camp, Grant, Purchase, Rest, Ware};
use crate::rules::refusal::{Refusal, ensure};

impl State {
    #[cfg_attr(quick, inline(always))]
    pub fn prompt(&self, content: &Rulebook) -> Option<Prompt> {
        let is_free = self.combat().is_some_and(|combat| combat.check_free().is_ok());
        if is_free && self.party.companions.len() <= MOST_COMPANIONS { None } else { self.find_prompt(content) }
    }

    fn find_prompt(&self, content: &Rulebook) -> Option<Prompt> {
        let party = &self.party;
        if party.companions.len() > MOST_COMPANIONS && self.ending().is_none() {
            return Some(Prompt::Dismiss(party.companions.iter().map(|friend| friend.unit).collect()));
        }
        if let Some(combat) = self.combat() {
            let (ask, left) = combat.asking()?;
            let cards = combat.pickable(content).into_iter().map(|copy| copy.card).collect();
            return Some(match ask {
                Ask::Choose => Prompt::Ways(combat.ways(content).len()),
                _ => Prompt::Fight { ask, left, cards, may_stop: combat.may_stop(content) },
            });
        }
        let of_event = match &self.phase {
            Phase::Over(_) => return None,
            Phase::Event(happening) => match happening.asking_price(content, party) {
                payments if payments.is_empty() => happening.asking(content, party),
                payments => return Some(price_prompt(&payments)),
            },
            _ => None,
        };
        let purpose = of_event.or_else(|| Some(party.pick_due(content)?.1))?;
        Some(Prompt::Deck { purpose, places: party.pickable(content, purpose) })
    }

    pub fn check(&self, content: &Rulebook, command: Command) -> Result<(), Refusal> {
        ensure(self.ending().is_none(), Refusal::Stale)?;
        match (command, self.prompt(content)) {
            (Command::Abandon, _) => Ok(()),
            (Command::Pick(option), Some(prompt)) => ensure(option < prompt.options(), Refusal::NoSuchThing),
            (_, Some(_)) => Err(Refusal::PickFirst),
            (_, None) => self.check_unprompted(content, command),
        }
    }

    fn check_unprompted(&self, content: &Rulebook, command: Command) -> Result<(), Refusal> {
        let party = &self.party;
        if let Command::Choose(ticket, _)
        | Command::Buy(ticket, _)
        | Command::Take(ticket, _)
        | Command::Burn(ticket)
        | Command::Rest(ticket, _)
        | Command::Leave(ticket) = command
        {
            ensure(ticket == self.ticket, Refusal::Stale)?;
        }
        match (command, &self.phase, self.combat()) {
            (Command::Travel(to), Phase::Map, _) => {
                ensure(self.route.exits(self.place()).any(|exit| exit == to), Refusal::NoPath)
            }
            (Command::Accept(option), Phase::Map, _) => ensure(option < self.gifts.len(), Refusal::NoSuchThing),
            (Command::Play(play), _, Some(combat)) => {
                if let Tool::Draught(item) = play.tool {
                    self.check_draught(content, item)?;
                }
                combat.check_play(content, play)
            }
            (Command::Play(_), ..) => Err(Refusal::NotInFight),
            (Command::Order(order), Phase::Skirmish(skirmish), _) => skirmish.check(content, order),
            (Command::EndTurn, _, Some(combat)) => combat.check_free(),
            (Command::Choose(_, choice), Phase::Event(happening), _) => happening.check(content, party, choice),
            (Command::Buy(_, purchase), Phase::Shop(shop), _) => shop.check(content, party, purchase).map(drop),
            (Command::Take(_, option), Phase::Reward(reward), _) => reward.check(content, party, option).map(drop),
            (Command::Burn(_), Phase::Reward(reward), _) => reward.check_burn(),
            (Command::Learn(..), _, Some(_)) => Err(Refusal::InFight),
            (Command::Learn(unit, perk), ..) => party.admits(content, Grant::Perk(unit, perk)),
            (Command::Rest(_, rest), Phase::Camp(camp), _) => camp.check(content, party, rest).map(drop),
            (Command::Leave(_), _, Some(combat)) => ensure(combat.is_over(), Refusal::Stale),
            (Command::Leave(_), Phase::Event(happening), _) => {
                ensure(happening.resolution.is_some(), Refusal::ChooseFirst)
            }
            (Command::Leave(_), Phase::Shop(_) | Phase::Reward(_) | Phase::Camp(_), _) => Ok(()),
            (Command::ThrowAway(item), ..) => self.check_draught(content, item),
            _ => Err(Refusal::Stale),
        }
    }

    fn check_draught(&self, content: &Rulebook, item: ItemId) -> Result<(), Refusal> {
        ensure(content.items[item].kind == ItemKind::Draught, Refusal::NoSuchThing)?;
        self.party.admits(content, Grant::Take(item))
    }

    pub fn legal(&self, content: &Rulebook) -> Vec<Command> {
        let mut commands = Vec::new();
        self.list_legal(content, &mut commands);
        commands
    }

    /// Fills `commands` with every one that passes the check, but for giving up. There is none only when the run is over.
    pub(super) fn list_legal(&self, content: &Rulebook, commands: &mut Vec<Command>) {
        commands.clear();
        if let Some(prompt) = self.prompt(content) {
            return commands.extend((0..prompt.options()).map(Command::Pick));
        }
        match self.combat().filter(|combat| !combat.is_over()) {
            Some(combat) => self.list_in_fight(content, combat, commands),
            None => self.list_between_fights(content, commands),
        }
    }

    /// One of each that is held.
    #[cfg_attr(quick, inline(always))]
    fn draughts(&self, content: &Rulebook) -> SmallVec<[ItemId; 4]> {
        let mut draughts = SmallVec::new();
        for item in self.party.items_of(content, ItemKind::Draught) {
            if let Err(place) = draughts.binary_search(&item) {
                draughts.insert(place, item);
            }
        }
        draughts
    }

    /// A fight's own lists come from its checks.
    fn list_in_fight(&self, content: &Rulebook, combat: &Combat, commands: &mut Vec<Command>) {
        let draughts = self.draughts(content);
        if combat.check_free().is_ok() {
            commands.push(Command::EndTurn);
        }
        draughts.iter().for_each(|&item| commands.push(Command::ThrowAway(item)));
        combat.each_play(content, combat.piles().hand.iter().copied(), |play| commands.push(Command::Play(play)));
        for &item in &draughts {
            commands.extend(combat.plays(content, Tool::Draught(item)).map(Command::Play));
        }
        if let Phase::Skirmish(skirmish) = &self.phase {
            commands.extend(skirmish.orders(content).into_iter().map(Command::Order));
        }
    }

    #[inline(never)]
    fn list_between_fights(&self, content: &Rulebook, commands: &mut Vec<Command>) {
        let (ticket, deck) = (self.ticket, 0..self.party.deck.len());
        commands.push(Command::Leave(ticket));
        commands.extend(self.draughts(content).into_iter().map(Command::ThrowAway));
        match &self.phase {
            Phase::Event(happening) => {
                commands
                    .extend((0..happening.stage(content).choices.len()).map(|choice| Command::Choose(ticket, choice)));
            }
            Phase::Shop(shop) => {
                for (offer, on_sale) in shop.offers.iter().enumerate() {
                    let cards = deck.clone().filter(|_| on_sale.ware == Ware::Removal).map(Some).chain([None]);
                    commands.extend(cards.map(|card| Command::Buy(ticket, Purchase { offer, card })));
                }
            }
            Phase::Reward(reward) => {
                commands.extend((0..reward.options().len()).map(|option| Command::Take(ticket, option)));
                commands.push(Command::Burn(ticket));
            }
            Phase::Camp(_) => {
                let rests = [Rest::Heal, Rest::Tend].into_iter().chain(deck.map(Rest::Upgrade));
                let rests = rests.chain(Camp::extras(content, &self.party).into_iter().map(Rest::Use));
                commands.extend(rests.map(|rest| Command::Rest(ticket, rest)));
            }
            Phase::Map | Phase::Battle(_) | Phase::Skirmish(_) | Phase::Over(_) => {}
        }
        for member in self.party.company(content).filter(|member| member.rank > 0) {
            commands.extend(member.perks_open(content).map(|perk| Command::Learn(member.unit, perk)));
        }
        commands.retain(|&command| self.ending().is_none() && self.check_unprompted(content, command).is_ok());
        if matches!(self.phase, Phase::Map) {
            commands.extend(self.route.exits(self.place()).map(Command::Travel));
            commands.extend((0..self.gifts.len()).map(Command::Accept));
        }
    }
}

/// A price is cards or items, and never both.
fn price_prompt(payments: &[Grant]) -> Prompt {
    let (mut places, mut items) = (Vec::new(), Vec::new());
    for payment in payments {
        match *payment {
            Grant::Alter(_, place) => places.push(place),
            Grant::Take(item) => items.push(item),
            _ => {}
        }
    }
    if items.is_empty() { Prompt::Deck { purpose: Purpose::Remove, places } } else { Prompt::Item(items) }
}
