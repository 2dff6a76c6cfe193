//! Everything between fights. Each option is tried on a copy of the party, which is then valued in gold.

use std::cell::RefCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Vow;
use super::appraisal::Appraiser;
use super::gains::{rough, rough_all, toll, yet_to_give};
use super::habits::Habits;
use super::judge::vitality;
use super::lamp::Lamp;
use crate::content::Rulebook;
use crate::content::campaign::{Build, MOST_COMPANIONS};
use crate::content::event::{Choice, Gain, Purpose};
use crate::content::id::EventId;
use crate::content::item::ItemKind;
use crate::rules::encounter::{Grant, Happening, Ledger};
use crate::rules::party::Party;
use crate::rules::route::{NodeKind, Place};
use crate::rules::run::{Command, Phase, Prompt, State};

/// A point of damage in every turn, in gold.
const POINT: f32 = 70.0;
/// A point of the worth that [`Lamp`] gives the Flame, in gold.
const FLAME: f32 = 2.0;
/// More than any party is worth, so that a perk is chosen before anything else is done.
const PERK: f32 = 100_000.0;
const WHIM: f32 = 12.0;
/// Likewise a parting gift, before the first step.
const GIFT: f32 = 10_000.0;
/// How many stages of an event, and floors of the map, are looked through.
const STAGES: u8 = 3;
const FLOORS: u8 = 6;

pub struct Journey<'a> {
    pub content: &'a Rulebook,
    pub state: &'a State,
    pub build: Option<&'a Build>,
    /// Without it, each card is judged as it would be in the starting deck, and only the next node is looked at.
    pub looks_ahead: bool,
    pub vow: Option<Vow>,
    pub lamp: Lamp,
    /// [`Journey::strength`] by a hash of what it depends on, since many options come to the same deck and gear.
    pub strengths: RefCell<FxHashMap<u64, f32>>,
}

impl Journey<'_> {
    /// The first of the best. Leaving is listed first, so nothing is done that gains nothing.
    pub fn best(&self, legal: &[Command]) -> Command {
        if let [only] = *legal {
            return only;
        }
        let useful = legal.iter().filter(|command| !matches!(command, Command::ThrowAway(_)));
        let scored = useful.map(|&command| (self.after(command).unwrap_or(f32::MIN), command));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map_or(legal[0], |(_, command)| command)
    }

    fn after(&self, command: Command) -> Option<f32> {
        let (content, party) = (self.content, &self.state.party);
        match (command, &self.state.phase) {
            (Command::Travel(to), _) => Some(self.way(to, if self.looks_ahead { FLOORS } else { 1 })),
            (Command::Pick(option), _) => match self.state.prompt(content)? {
                Prompt::Deck { purpose, places } => self.with(party, &[Grant::Alter(purpose, places[option])]),
                Prompt::Item(items) => self.with(party, &[Grant::Take(items[option])]),
                Prompt::Dismiss(units) => self.with(party, &[Grant::Dismiss(units[option])]),
                Prompt::Fight { .. } | Prompt::Ways(_) => None,
            },
            (Command::Choose(_, choice), Phase::Event(happening)) => {
                self.choice(party, Some(happening.event), &happening.stage(content).choices[choice], STAGES)
            }
            (Command::Accept(option), _) => {
                Some(GIFT + self.choice(party, None, &content.gifts[self.state.gifts[option]].choice, 0)?)
            }
            (Command::Buy(_, purchase), Phase::Shop(shop)) => {
                let price = shop.offers[purchase.offer].price(content, party).total();
                self.with(party, &[Grant::Payment(price), shop.check(content, party, purchase).ok()?])
            }
            (Command::Take(_, option), Phase::Reward(reward)) => {
                self.with(party, &[reward.check(content, party, option).ok()?])
            }
            (Command::Burn(_), _) if self.vow == Some(Vow::NeverBurn) => None,
            (Command::Burn(_), _) => {
                let mut party = party.clone();
                party.feed_lantern(content, &mut Vec::new());
                Some(self.worth(&party) + 0.01)
            }
            (Command::Learn(_, perk), _) => {
                let habits = Habits::of(content, party);
                // The price of a perk is rough, so a whim settles any choice that is not plain.
                let whim = (FxBuildHasher.hash_one((perk, party.gold, party.hp)) % 100) as f32 / 100.0 * WHIM;
                Some(PERK + whim + Appraiser::new(content, &habits, &habits.opponent()).status(perk, 1.0))
            }
            (Command::Rest(_, rest), Phase::Camp(camp)) => self.with(party, &[camp.check(content, party, rest).ok()?]),
            _ => Some(self.worth(party)),
        }
    }

    fn with(&self, party: &Party, grants: &[Grant]) -> Option<f32> {
        let mut party = party.clone();
        grants.iter().try_for_each(|&grant| party.grant(self.content, grant, &mut Vec::new())).ok()?;
        Some(self.worth(&party))
    }

    fn worth(&self, party: &Party) -> f32 {
        let (content, state) = (self.content, self.state);
        if party.companions.len() > MOST_COMPANIONS {
            let without = party.companions.iter().filter_map(|friend| self.with(party, &[Grant::Dismiss(friend.unit)]));
            return without.fold(f32::MIN, f32::max) - 10.0;
        }
        let acts_left = (content.acts.iter().count() - state.act_number()) as f32;
        let floors_left = f32::from(state.route.boss_floor() - state.floor());
        let fights_left = (acts_left * 13.0 + floors_left) * 0.55;
        let cards =
            party.deck.iter().map(|card| FxBuildHasher.hash_one(card).wrapping_pow(3)).fold(0, u64::wrapping_add);
        let company: smallvec::SmallVec<[_; 4]> = party.present().map(|friend| (friend.unit, friend.rank)).collect();
        let key = FxBuildHasher.hash_one((cards, &party.items, company));
        let strength = *self
            .strengths
            .borrow_mut()
            .entry(key)
            .or_insert_with(|| self.strength(party, acts_left * 13.0 + floors_left));
        let due: f32 =
            party.due.iter().map(|due| rough(content, due.gain) + due.instead_of.map_or(0.0, |_| 10.0)).sum();
        let gold = party.gold as f32 * if fights_left < 3.0 { 0.05 } else { 0.6 };
        // The next act begins at full health.
        let health = if state.node() == Some(NodeKind::Boss) { 0.0 } else { vitality(party.hp) };
        strength
            + due
            + gold
            + self.lamp.worth(party.flame) * FLAME
            + party.max_hp as f32 * 6.0
            + health * if floors_left <= 1.0 { 2.9 } else { 2.3 }
    }

    /// What a party's deck, items and company are worth with so many floors to go.
    fn strength(&self, party: &Party, floors: f32) -> f32 {
        let content = self.content;
        let habits = match self.looks_ahead {
            true => Habits::of(content, party),
            false => Habits::of(content, &Party::new(content, party.hero, party.difficulty)),
        };
        let opponent = habits.opponent();
        let appraiser = Appraiser::new(content, &habits, &opponent);
        let items = party.items.iter().map(|&item| &content.items[item]).map(|item| match item.kind {
            ItemKind::Draught => appraiser.effects(&item.effects, item.target).min(18.0) * 1.6,
            ItemKind::Keepsake | ItemKind::Curse | ItemKind::Twist => yet_to_give(content, item, floors),
        });
        let company = (party.present()).map(|friend| {
            70.0 + 30.0 * f32::from(friend.rank) + appraiser.talents(&content.units[friend.unit]) * POINT
        });
        let drafted = party.deck.iter().map(|card| match (self.build, content.cards[card.id].hero) {
            _ if self.vow.is_some_and(|vow| vow.forbids(content, *card)) => -100.0 * POINT,
            (Some(build), _) if build.cards.contains(&card.id) => 1.6 * POINT,
            (Some(_), Some(_)) => -0.8 * POINT,
            _ => 0.0,
        });
        appraiser.turn(party) * POINT + items.chain(company).chain(drafted).sum::<f32>()
    }

    /// The expected worth of an event's choice or a gift, if the party can make it.
    fn choice(&self, party: &Party, event: Option<EventId>, choice: &Choice, stages: u8) -> Option<f32> {
        let (content, cost) = (self.content, choice.cost);
        let (mut sum, mut weights) = (0.0, 0.0);
        for outcome in &choice.outcomes {
            let (mut party, mut extra) = (party.clone(), 0.0);
            let costs = [
                Gain::Health(-(cost.health as i16)),
                Gain::MaxHealth(-(cost.max_health as i16)),
                Gain::Flame(-i16::from(cost.flame)),
            ];
            party.grant(content, Grant::Payment(cost.gold.into()), &mut Vec::new()).ok()?;
            // The price that hurts least is the one that would be picked.
            let payments = Happening::payments(content, &party, choice).into_iter();
            let worths = payments.filter_map(|payment| Some((self.with(&party, &[payment])?, payment)));
            if let Some((_, payment)) = worths.max_by(|a, b| a.0.total_cmp(&b.0)) {
                party.grant(content, payment, &mut Vec::new()).ok()?;
            }
            for &gain in costs.iter().chain(&outcome.gains) {
                match self.grant(&party, gain) {
                    Some(grant) => party.grant(content, grant, &mut Vec::new()).ok()?,
                    None if matches!(gain, Gain::Random(_)) => extra += rough(content, gain),
                    None => {}
                }
            }
            if let Some(fight) = &outcome.fight {
                let habits = Habits::of(content, &party);
                let opponent = habits.opponent();
                let harm = toll(content, Appraiser::new(content, &habits, &opponent), habits.pace(), fight);
                extra += rough_all(content, &fight.prize);
                extra -= (vitality(party.hp) - vitality(party.hp - harm as i32)) * 2.3;
            }
            let next = event.zip(outcome.next.as_ref()).filter(|_| stages > 0 && self.looks_ahead);
            let next =
                next.and_then(|(event, id)| content.events[event].stages.get(content.events[event].stage_named(id)?));
            let onward = next.into_iter().flat_map(|stage| &stage.choices);
            let onward = onward.filter(|choice| Happening::is_shown(content, &party, choice));
            let best = onward.filter_map(|choice| self.choice(&party, event, choice, stages - 1)).reduce(f32::max);
            let weight = f32::from(outcome.weight.get());
            (sum, weights) = (sum + weight * (best.unwrap_or_else(|| self.worth(&party)) + extra), weights + weight);
        }
        Some(sum / weights)
    }

    /// None for a gain that is left to chance.
    fn grant(&self, party: &Party, gain: Gain) -> Option<Grant> {
        match gain {
            Gain::Pick(purpose) => self.pick(party, purpose),
            _ => Grant::of(self.content, party, gain),
        }
    }

    fn pick(&self, party: &Party, purpose: Purpose) -> Option<Grant> {
        let grants = party.pickable(self.content, purpose).into_iter().map(|place| Grant::Alter(purpose, place));
        let scored = grants.filter_map(|grant| Some((self.with(party, &[grant])?, grant)));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, grant)| grant)
    }

    /// The worth of a node, and of the best way on from it.
    fn way(&self, place: Place, floors: u8) -> f32 {
        let (party, route) = (&self.state.party, &self.state.route);
        let hurt = 1.0 - party.hp as f32 / party.max_hp as f32;
        let wounded = party.companions.iter().filter(|friend| friend.wounded).count() as f32;
        let here = match route.kind(place) {
            Some(NodeKind::Battle) => 17.0 - 70.0 * hurt,
            Some(NodeKind::Elite) if self.vow == Some(Vow::NoElites) => -10_000.0,
            Some(NodeKind::Elite) => 75.0 - 260.0 * hurt,
            Some(NodeKind::Skirmish) => 53.0 - 110.0 * hurt - 40.0 * wounded,
            Some(NodeKind::Event) => 25.0,
            Some(NodeKind::Shop) => (party.gold as f32 - 40.0).min(220.0) * 0.35,
            Some(NodeKind::Camp) => 45.0 + 50.0 * hurt + 20.0 * wounded,
            Some(NodeKind::Treasure | NodeKind::Boss) | None => 110.0,
        };
        let onward = route.exits(Some(place)).filter(|_| floors > 1).map(|next| self.way(next, floors - 1));
        here + 0.8 * onward.reduce(f32::max).unwrap_or(0.0)
    }
}
