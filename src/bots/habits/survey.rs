//! Goes through a party's cards and gear, adding up what happens and how often.

use super::{DEPTH, FIGHT_TURNS, Habits, Setting, Usage, energy_cost, gear, lasting};
use crate::content::card::{Card, CardKind};
use crate::content::effect::{Amount, Destination, Effect, Filter, Handling, Passive, Rule, Selector, Source, Subject};
use crate::content::id::{Id, StatusId};
use crate::rules::party::Party;

struct Survey<'k, 'a> {
    known: &'k Habits<'a>,
    found: Habits<'a>,
    /// How many copies there are of the card in hand, each of which has counters of its own.
    copies: f32,
}

impl Habits<'_> {
    /// The party's habits, if its amounts are as these habits make them.
    pub(super) fn surveyed(&self, party: &Party) -> Self {
        let (content, tuning) = (self.content, &self.content.tuning);
        let cost: f32 = self.deck.iter().map(|&(card, copies)| energy_cost(content.face(card).cost) * copies).sum();
        let plays = (f32::from(tuning.energy) / cost).min(f32::from(tuning.draw) / self.deck_size()).min(1.0);
        let found = Self::idle(content, self.deck.clone(), self.max_health, self.companions);
        let found = Self { lives_low: self.lives_low, ..found };
        let mut survey = Survey { known: self, found, copies: 1.0 };
        gear(content, party).for_each(|passive| survey.passive(passive, 1.0, 1.0, DEPTH));
        for &(card, copies) in self.deck.iter() {
            let face = content.face(card);
            let once = content.cards[card.id].plays_once(face);
            survey.copies = copies;
            survey.card(card, copies * if once { plays.min(1.0 / FIGHT_TURNS) } else { plays }, DEPTH);
        }
        survey.found
    }
}

impl Survey<'_, '_> {
    fn card(&mut self, card: Card, rate: f32, depth: u8) {
        let (known, content) = (self.known, self.known.content);
        let (face, turn) = (content.face(card), &mut self.found.turn);
        let setting = Setting::of_card(card, face.target);
        let played = rate * known.passes(face.needs.as_ref(), setting);
        match content.cards[card.id].kind {
            CardKind::Attack => turn.attacks += played,
            CardKind::Skill => turn.skills += played,
            CardKind::Power => turn.powers += played,
            CardKind::Junk => {}
        }
        turn.exhausts += if face.exhaust || face.fleeting { rate } else { 0.0 };
        self.effects(&face.effects, setting, played, depth);
        for trigger in &face.triggers {
            let setting = setting.answering(trigger);
            self.effects(&trigger.effects, setting, rate * known.rate_of_own(trigger, face, setting), depth);
        }
    }

    fn passive(&mut self, passive: Passive, rate: f32, value: f32, depth: u8) {
        for trigger in passive.triggers {
            let setting = Setting::of_passive(value).answering(trigger);
            self.effects(&trigger.effects, setting, rate * self.known.rate(trigger, setting), depth);
        }
        for rule in passive.rules {
            if let Rule::Exhausts(filter) | Rule::PlayUnplayable(filter) = *rule {
                self.found.turn.exhausts += rate * self.known.plays() * self.known.share(filter, None);
            }
        }
    }

    fn usage(&mut self, status: StatusId, own: bool) -> &mut Usage {
        let usages = if own { &mut self.found.own } else { &mut self.found.inflicted };
        &mut usages[status.index()]
    }

    fn status(&mut self, status: StatusId, own: bool, rate: f32, points: f32, turns: f32) {
        let usage = self.usage(status, own);
        usage.times += rate;
        usage.level += rate * points * turns;
        usage.turns += rate * turns;
    }

    fn effects<'e>(&mut self, effects: &'e [Effect], setting: Setting<'e>, rate: f32, depth: u8) {
        if depth > 0 {
            setting.through(effects).for_each(|(effect, setting)| self.effect(effect, setting, rate, depth));
        }
    }

    fn effect<'e>(&mut self, effect: &'e Effect, setting: Setting<'e>, rate: f32, depth: u8) {
        let (known, content, turn) = (self.known, self.known.content, &mut self.found.turn);
        let total = |amount: Amount| known.amount(amount, setting).max(0.0);
        let gain =
            |sum: &mut f32, times: &mut f32, amount| (*sum, *times) = (*sum + rate * total(amount), *times + rate);
        match *effect {
            Effect::Damage { amount, times, to, pierce, flat, strength } => {
                if !(pierce || flat || to.is_friendly(setting.aim)) {
                    let hits = rate * total(times) * known.spread(to, setting.aim);
                    let strength = known.own[content.known.strength.index()].level * f32::from(strength);
                    (turn.hits, turn.damage) = (turn.hits + hits, turn.damage + hits * (total(amount) + strength));
                }
            }
            Effect::Block { amount, .. } => gain(&mut turn.block, &mut turn.block_gains, amount),
            Effect::Armour { amount, .. } => gain(&mut turn.armour, &mut turn.armour_gains, amount),
            Effect::Heal { amount, .. } | Effect::MaxHealth { amount } => {
                gain(&mut turn.healing, &mut turn.heals, amount)
            }
            Effect::Push { amount, to } => {
                let pushes = rate * known.spread(to, setting.aim);
                (turn.pushes, turn.pushed) = (turn.pushes + pushes, turn.pushed + pushes * total(amount));
            }
            Effect::Pull { to, .. } => turn.pulls += rate * known.spread(to, setting.aim),
            Effect::Flame { amount } => turn.spends += rate * f32::from(amount.base < 0),
            Effect::Ground { ground, turns, to } => {
                self.found.laid[ground.index()] += rate * known.spread(to, setting.aim) * lasting(turns) * 0.75;
            }
            Effect::Deploy { unit } => {
                turn.armour += rate * f32::from(content.units[unit].health.get());
                turn.armour_gains += rate;
            }
            Effect::Apply { status, value, turns, to } => {
                let own = to.is_friendly(setting.aim);
                self.status(status, own, rate, total(value), lasting(turns));
                if own {
                    self.passive(content.statuses[status].passive(), rate * lasting(turns), total(value), depth - 1);
                }
            }
            Effect::Multiply { status, percent, to } => {
                let own = to.is_friendly(setting.aim);
                let more = known.usages(own)[status.index()].level * rate * (f32::from(percent) / 100.0 - 1.0);
                self.usage(status, own).level += more.max(0.0);
            }
            Effect::Draw { amount } => turn.draws += rate * total(amount),
            Effect::Create { card, amount, .. } => {
                self.found.made.push((card, rate * total(amount) * FIGHT_TURNS / 2.0));
                self.card(card, rate * total(amount), depth - 1);
            }
            Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Recall { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. } => {
                if let Subject::Cards(cards, handling) = effect.subject() {
                    self.handle(cards, handling, rate * known.selected(cards, setting).max(0.0), depth);
                }
            }
            Effect::Offer { cards, .. } => self.play(cards, rate),
            Effect::Count { counter, reset, .. } => {
                let share = rate / if content.counters[counter].on_fighter { 1.0 } else { self.copies };
                let counting = &mut self.found.counters[counter.index()];
                counting.added += share * effect.amount().map_or(0.0, total);
                counting.resets += if reset { share } else { 0.0 };
            }
            Effect::Choose { ref ways } => {
                ways.iter().for_each(|way| self.effects(&way.effects, setting, rate / ways.len() as f32, depth));
            }
            Effect::Later { ref effects } => self.effects(effects, setting, rate, depth),
            Effect::If { ref when, ref then, ref otherwise } => {
                if let Some(chance) = known.chance(when, setting) {
                    self.effects(then, setting, rate * chance, depth);
                    self.effects(otherwise, setting, rate * (1.0 - chance), depth);
                }
            }
            // No trigger, measure or modifier is judged by how often these happen.
            Effect::LoseHealth { .. }
            | Effect::LoseBlock { .. }
            | Effect::Remove { .. }
            | Effect::Extend { .. }
            | Effect::Gather { .. }
            | Effect::Spread { .. }
            | Effect::Energy { .. }
            | Effect::Gold { .. }
            | Effect::Summon { .. }
            | Effect::Split { .. }
            | Effect::Flee {}
            | Effect::Revive { .. }
            | Effect::Steal { .. }
            | Effect::GiveBack {}
            | Effect::Swap { .. }
            | Effect::Step { .. }
            | Effect::Douse {}
            | Effect::Rouse { .. } => {}
        }
    }

    /// `rate` is the cards handled in a turn.
    fn handle(&mut self, cards: Selector, handling: Handling, rate: f32, depth: u8) {
        let turn = &mut self.found.turn;
        match handling {
            Handling::Move(Destination::Exhaust) => turn.exhausts += rate,
            Handling::Move(Destination::Discard) if cards.filter.from == Source::Hand => turn.discards += rate,
            Handling::Transform(Some(card)) => self.card(card, rate, depth - 1),
            Handling::Play => self.play(cards.filter, rate),
            Handling::Move(_)
            | Handling::Copy { .. }
            | Handling::Upgrade
            | Handling::Transform(None)
            | Handling::ChangeCost { .. } => {}
        }
    }

    /// Cards are played that are known only by a filter.
    fn play(&mut self, filter: Filter, rate: f32) {
        let turn = &mut self.found.turn;
        match filter.kind {
            Some(CardKind::Attack) => turn.attacks += rate,
            Some(CardKind::Skill) => turn.skills += rate,
            Some(CardKind::Power) => turn.powers += rate,
            Some(CardKind::Junk) => {}
            None => (turn.attacks, turn.skills) = (turn.attacks + rate / 2.0, turn.skills + rate / 2.0),
        }
    }
}
