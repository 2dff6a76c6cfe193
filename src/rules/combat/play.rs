//! Playing a card or a draught: the check, the payment, and its effects in turn.

use std::collections::BTreeMap;

use super::effects::{Cast, REACH};
use super::pick::{Ask, Pending};
use super::piles::{CardCopy, Serial, take};
use super::{Arena, Combat, Side, Who};
use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Aim, Effect, Moment, Pile};
use crate::content::id::ItemId;
use crate::content::text::Quote;
use crate::rules::damage::Origin;
use crate::rules::journal::Event;
use crate::rules::referee::Referee;
use crate::rules::refusal::{Refusal, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Card(Serial),
    Draught(ItemId),
}

/// `target` is the hero (or a friend) for a card on oneself, and any enemy for a card on all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub tool: Tool,
    pub target: Who,
}

/// What a tool does, and how far.
struct Use<'c> {
    aim: Aim,
    effects: &'c [Effect],
    reach: Option<u8>,
    cost: Cost,
}

impl Combat {
    fn use_of<'c>(&self, content: &'c Content, tool: Tool) -> Result<Use<'c>, Refusal> {
        let reach = |attack: bool| match self.arena {
            Arena::Table => None,
            Arena::Field { weapon } => Some(if attack { weapon } else { REACH }),
        };
        Ok(match tool {
            Tool::Card(serial) => {
                let card = self.piles.in_hand(serial).ok_or(Refusal::NoSuchThing)?.card;
                let face = content.face(card);
                let reach = reach(content.cards[card.id].kind == CardKind::Attack);
                Use { aim: face.target, effects: &face.effects, reach, cost: face.cost }
            }
            Tool::Draught(item) => {
                let item = &content.items[item];
                Use { aim: item.target, effects: &item.effects, reach: reach(false), cost: Cost::Energy(0) }
            }
        })
    }

    pub fn aim(&self, content: &Content, tool: Tool) -> Option<Aim> {
        self.use_of(content, tool).ok().map(|usage| usage.aim)
    }

    /// How many steps from the hero a tool reaches. None in a card battle.
    pub fn reach(&self, content: &Content, tool: Tool) -> Option<u8> {
        self.use_of(content, tool).ok().and_then(|usage| usage.reach)
    }

    /// Whether the fight is waiting for the player's next move.
    pub fn check_free(&self) -> Result<(), Refusal> {
        ensure(!self.is_over(), Refusal::Stale)?;
        ensure(self.pending.is_none(), Refusal::PickFirst)
    }

    /// Whether a tool can be played on anyone at all.
    pub fn check_tool(&self, content: &Content, tool: Tool) -> Result<(), Refusal> {
        self.check_price(content, tool)?;
        ensure(self.plays(content, tool).next().is_some(), Refusal::NoOneInReach)
    }

    fn check_price<'c>(&self, content: &'c Content, tool: Tool) -> Result<Use<'c>, Refusal> {
        self.check_free()?;
        let usage = self.use_of(content, tool)?;
        ensure(usage.cost != Cost::Unplayable, Refusal::Unplayable)?;
        let silenced = matches!(tool, Tool::Card(_)) && self[Who::HERO].statuses.has(content.known.silence);
        ensure(!silenced, Refusal::Silenced)?;
        let needs = self.price(usage.cost);
        ensure(needs <= self.energy, Refusal::Energy { needs, has: self.energy })?;
        Ok(usage)
    }

    fn price(&self, cost: Cost) -> i32 {
        match cost {
            Cost::Energy(energy) => energy.into(),
            Cost::X => self.energy,
            Cost::Unplayable => 0,
        }
    }

    pub fn check_play(&self, content: &Content, play: Play) -> Result<(), Refusal> {
        self.check_target(content, &self.check_price(content, play.tool)?, play)
    }

    fn check_target(&self, content: &Content, usage: &Use, play: Play) -> Result<(), Refusal> {
        let (side, wrong) = match usage.aim {
            Aim::Own => (Side::Player, Refusal::NeedsFriend),
            Aim::Enemy | Aim::AllEnemies => (Side::Enemy, Refusal::NeedsEnemy),
        };
        ensure(self.get(play.target).is_some_and(|target| target.alive() && target.side == side), wrong)?;
        ensure(self.within(Who::HERO, play.target, usage.reach), Refusal::OutOfReach)?;
        if usage.aim == Aim::Enemy && matches!(play.tool, Tool::Card(_)) {
            let entries = self[Who::HERO].statuses.entries(content.known.taunt);
            let mut taunters = entries
                .filter_map(|taunt| taunt.source)
                .filter(|&who| self[who].side == Side::Enemy && self.within(Who::HERO, who, usage.reach))
                .peekable();
            ensure(taunters.peek().is_none() || taunters.any(|who| who == play.target), Refusal::Taunted)?;
        }
        Ok(())
    }

    /// Every different legal play of a tool. One on all enemies is the same whichever it names.
    pub fn plays<'a>(&'a self, content: &'a Content, tool: Tool) -> impl Iterator<Item = Play> + 'a {
        self.check_price(content, tool).into_iter().flat_map(move |usage| {
            let distinct = if usage.aim == Aim::AllEnemies { 1 } else { usize::MAX };
            let plays = self.everyone().map(move |target| Play { tool, target });
            plays.filter(move |&play| self.check_target(content, &usage, play).is_ok()).take(distinct)
        })
    }

    /// Takes the price, and the card out of the hand.
    fn pay(&mut self, usage: &Use, tool: Tool, target: Option<Who>) -> (Cast, Option<CardCopy>) {
        let x = self.price(usage.cost);
        self.energy = (self.energy - x).max(0);
        let cast = Cast { reach: usage.reach, x, ..self.cast(Who::HERO, None) };
        let cast = match usage.aim {
            Aim::Own => Cast { own: target.unwrap_or(Who::HERO), target: target.or(Some(Who::HERO)), ..cast },
            Aim::Enemy => Cast { target, ..cast },
            Aim::AllEnemies => cast,
        };
        match tool {
            Tool::Card(serial) => (cast, take(&mut self.piles.hand, serial)),
            Tool::Draught(_) => (cast, None),
        }
    }

    /// A tool's live numbers, on `target` or on whoever it might be played on.
    pub fn quote_tool(&self, content: &Content, tool: Tool, target: Option<Who>) -> Vec<Quote> {
        let Ok(usage) = self.use_of(content, tool) else { return Vec::new() };
        let side = if usage.aim == Aim::Own { Side::Player } else { Side::Enemy };
        let target = target.filter(|&target| self.living(side).any(|who| who == target));
        let on = |mut copy: Self, target| {
            let (cast, _) = copy.pay(&usage, tool, target);
            copy.quote(content, usage.effects, &cast)
        };
        if target.is_some() || usage.aim != Aim::Enemy {
            return on(self.clone(), target);
        }
        let near = || self.living(Side::Enemy).filter(|&who| self.within(Who::HERO, who, usage.reach));
        let each: Vec<Vec<Quote>> = near().map(|who| on(self.clone(), Some(who))).collect();
        // A number that depends on the target is quoted for one with no statuses.
        let mut bare = self.clone();
        self.living(Side::Enemy).for_each(|who| bare[who].statuses = Default::default());
        let mut quotes = on(bare, near().next());
        for (index, quote) in quotes.iter_mut().enumerate() {
            let mut figures = each.iter().map(|quotes| quotes[index]);
            *quote = figures.next().filter(|&first| figures.all(|figure| figure == first)).unwrap_or(*quote);
        }
        quotes
    }

    /// The live numbers of each card in any pile, as they would be in the hand.
    pub fn quote_cards(&self, content: &Content) -> BTreeMap<Card, Vec<Quote>> {
        let mut quotes = BTreeMap::new();
        for pile in [Pile::Hand, Pile::Draw, Pile::Discard, Pile::Exhaust] {
            for &copy in self.piles.pile(pile) {
                quotes.entry(copy.card).or_insert_with(|| {
                    let mut fight = self.clone();
                    fight.piles.hand.extend((pile != Pile::Hand).then_some(copy));
                    fight.quote_tool(content, Tool::Card(copy.serial), None)
                });
            }
        }
        quotes
    }

    /// Plays a tool that has passed [`Combat::check_play`].
    pub fn play(&mut self, play: Play, referee: &mut Referee) {
        let Ok(usage) = self.use_of(referee.content, play.tool) else { return };
        match (self.pay(&usage, play.tool, Some(play.target)), play.tool) {
            ((cast, Some(copy)), _) => {
                referee.journal.note(Event::Played { card: copy.card, serial: copy.serial }, self);
                self.resume(copy, cast, 0, referee);
            }
            ((cast, None), Tool::Draught(item)) => {
                referee.journal.note(Event::Drank(item), self);
                referee.author = Some(Origin::Item(item));
                self.resolve_all(usage.effects, &cast, referee);
            }
            _ => {}
        }
    }

    pub(super) fn resume(&mut self, copy: CardCopy, cast: Cast, from: usize, referee: &mut Referee) {
        let content = referee.content;
        let face = content.face(copy.card);
        referee.author = Some(Origin::Card(copy.card.id));
        for (index, effect) in face.effects.iter().enumerate().skip(from) {
            if let Some(ask) = Ask::of(effect).filter(|_| effect.asks()) {
                let left = self.figure(content, effect, &cast, None);
                if !self.pick_if_forced(ask, left, referee) {
                    self.pending = Some(Pending { copy, cast, next: index + 1, ask, left });
                    return;
                }
            } else {
                self.resolve(effect, &cast, referee);
            }
        }
        let kind = content.cards[copy.card.id].kind;
        match kind {
            CardKind::Power => {}
            _ if face.exhaust => self.exhaust(copy, referee),
            _ => self.piles.discard.push(copy),
        }
        let particular = match kind {
            CardKind::Attack => Some(Moment::AttackPlayed),
            CardKind::Skill => Some(Moment::SkillPlayed),
            CardKind::Power | CardKind::Junk => None,
        };
        for moment in [Moment::CardPlayed].into_iter().chain(particular) {
            self.everyone().for_each(|who| self.fire(moment, who, None, referee));
        }
        self.cards_played = self.cards_played.saturating_add(1);
    }
}
