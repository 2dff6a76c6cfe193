//! Finds out what could be read in the course of a forecast, by going through everything that might resolve in it.

use rustc_hash::FxHashSet;

use super::{Arena, Body, Combat, Who};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{
    Amount, Condition, Effect, Filter, Handling, Interest, Measure, Moment, Passive, Source, Subject, Trigger,
};
use crate::content::id::{GroundId, StatusId};
use crate::rules::damage::Origin;
use crate::rules::scope::Scope;

impl Combat {
    /// For a forecast of `effects`, or of anything that happens without the player.
    pub(in crate::rules) fn scope(&self, content: &Rulebook, effects: &[Effect]) -> Scope {
        let mut search = Search { content, seen: FxHashSet::default(), scope: Scope::default() };
        search.scope.reads_poison = !content.statuses[content.known.poison].passive().is_empty();
        search.effects(effects);
        for who in self.everyone() {
            search.body(self[who].body);
            self.passives(content, who).into_iter().for_each(|held| search.passive(held.origin, held.passive));
        }
        if self.arena != Arena::Row {
            content.terrains.iter().for_each(|(_, terrain)| search.triggers(&terrain.triggers));
        }
        self.ground.iter().for_each(|laid| search.ground(laid.ground));
        self.arriving(content).for_each(|reinforcement| search.body(Body::Unit(reinforcement.unit)));
        content.known.emboldened.into_iter().for_each(|status| search.status(status));
        self.tasks.iter().chain(&self.later).for_each(|task| search.effects(task.effects(content)));
        let stolen = self.piles.stolen.iter().map(|(_, copy)| copy);
        self.piles.all().chain(stolen).for_each(|copy| search.card(copy.card));
        search.scope
    }

    /// Forgets the wounds of a foe that has had its turn, so that futures which differ only in those are merged.
    /// Whatever then lands on it, or sets off its triggers, tells the referee. With 1 health it is the weakest ally,
    /// so an effect that would compare its health lands on it too.
    pub(in crate::rules) fn set_aside(&mut self, who: Who) {
        let foe = self.fighter_mut(who);
        let is_awaited = |&moment: &Moment| foe.interest.meets(Interest::moment(moment));
        if foe.alive() && ![Moment::TurnEnd, Moment::AllyDeath, Moment::EnemyDeath].iter().any(is_awaited) {
            (foe.hp, foe.block, foe.armour, foe.aside) = (1, 0, 0, true);
        }
    }
}

struct Search<'c> {
    content: &'c Rulebook,
    seen: FxHashSet<(Origin, Part)>,
    scope: Scope,
}

#[derive(PartialEq, Eq, Hash)]
enum Part {
    Passive,
    Body,
    Face(u8),
}

impl Search<'_> {
    fn passive(&mut self, origin: Origin, passive: Passive) {
        // A unit has several passives under one name, and nothing leads back to them but its body.
        if !passive.is_empty() && (matches!(origin, Origin::Unit(_)) || self.seen.insert((origin, Part::Passive))) {
            self.triggers(passive.triggers);
            passive.modifiers.iter().flat_map(|modifier| &modifier.when).for_each(|when| self.condition(when));
        }
    }

    fn status(&mut self, status: StatusId) {
        self.passive(Origin::Status(status), self.content.statuses[status].passive());
    }

    fn ground(&mut self, ground: GroundId) {
        self.passive(Origin::Ground(ground), self.content.grounds[ground].passive());
    }

    fn body(&mut self, body: Body) {
        let content = self.content;
        let (origin, innate) = match body {
            Body::Unit(unit) => (Origin::Unit(unit), &content.units[unit].statuses),
            Body::Enemy(enemy) => (Origin::Enemy(enemy), &content.enemies[enemy].statuses),
        };
        if !self.seen.insert((origin, Part::Body)) {
            return;
        }
        self.passive(origin, body.passive(content));
        innate.iter().for_each(|status| self.status(status.key));
        for step in body.phases(content).iter().flat_map(|phase| phase.all_moves()) {
            self.effects(&step.effects);
            step.when.iter().for_each(|when| self.condition(when));
        }
        if let Some(unit) = body.unit(content) {
            self.effects(&unit.on_hit);
            unit.aura.iter().for_each(|aura| self.passive(origin, aura.passive()));
        }
    }

    fn card(&mut self, card: Card) {
        let face = self.content.face(card);
        let is_idle = face.triggers.is_empty() && face.held.is_empty();
        if !is_idle && self.seen.insert((Origin::Card(card.id), Part::Face(card.level))) {
            self.triggers(&face.triggers);
            self.effects(&face.held);
        }
    }

    fn triggers(&mut self, triggers: &[Trigger]) {
        for trigger in triggers {
            let poison = self.content.known.poison;
            self.scope.reads_poison |= trigger.on.is_of_a_status() && trigger.status.is_none_or(|id| id == poison);
            trigger.cards.iter().filter(|_| !trigger.on.is_of_a_play()).for_each(|filter| self.filter(filter));
            trigger.when.iter().for_each(|when| self.condition(when));
            self.effects(&trigger.effects);
        }
    }

    fn effects(&mut self, effects: &[Effect]) {
        for effect in effects {
            effect.amount().into_iter().chain(effect.times()).for_each(|amount| self.amount(amount));
            effect.lists().for_each(|list| self.effects(list));
            if let Subject::Cards(selector, handling) = effect.subject() {
                self.filter(&selector.filter);
                self.handling(handling, selector.filter.from);
            }
            match *effect {
                Effect::If { ref when, .. } => self.condition(when),
                Effect::Apply { status, .. } => self.status(status),
                Effect::Create { card, .. } | Effect::Transform { card: Some(card), .. } => self.card(card),
                Effect::Ground { ground, .. } => self.ground(ground),
                Effect::Summon { enemy } => self.body(Body::Enemy(enemy)),
                Effect::Deploy { unit } => self.body(Body::Unit(unit)),
                Effect::Split { enemy, unit, .. } => {
                    enemy.map(Body::Enemy).into_iter().chain(unit.map(Body::Unit)).for_each(|body| self.body(body));
                }
                Effect::Damage { .. }
                | Effect::Block { .. }
                | Effect::Armour { .. }
                | Effect::Heal { .. }
                | Effect::LoseHealth { .. }
                | Effect::LoseBlock { .. }
                | Effect::Remove { .. }
                | Effect::Extend { .. }
                | Effect::Multiply { .. }
                | Effect::Gather { .. }
                | Effect::Spread { .. }
                | Effect::Draw { .. }
                | Effect::Energy { .. }
                | Effect::Discard { .. }
                | Effect::Exhaust { .. }
                | Effect::Recall { .. }
                | Effect::Move { .. }
                | Effect::Copy { .. }
                | Effect::Upgrade { .. }
                | Effect::Transform { .. }
                | Effect::Play { .. }
                | Effect::ChangeCost { .. }
                | Effect::Offer { .. }
                | Effect::Count { .. }
                | Effect::Gold { .. }
                | Effect::MaxHealth { .. }
                | Effect::Flee { .. }
                | Effect::Revive { .. }
                | Effect::Steal { .. }
                | Effect::GiveBack { .. }
                | Effect::Swap { .. }
                | Effect::Rouse { .. }
                | Effect::Push { .. }
                | Effect::Pull { .. }
                | Effect::Step { .. }
                | Effect::Douse { .. }
                | Effect::Flame { .. }
                | Effect::Choose { .. }
                | Effect::Later { .. } => {}
            }
        }
    }

    fn handling(&mut self, handling: Handling, from: Source) {
        let scope = &mut self.scope;
        match handling {
            // Any card might be played, and so anything might be read.
            Handling::Play => (scope.plays_cards, scope.reads_poison, scope.reads_intents) = (true, true, true),
            Handling::Move(_) => scope.alters_cards |= matches!(from, Source::Exhaust | Source::This | Source::Last),
            Handling::Copy { .. } | Handling::Upgrade | Handling::ChangeCost { .. } => scope.alters_cards = true,
            Handling::Transform(_) => {}
        }
    }

    fn filter(&mut self, filter: &Filter) {
        let sort = Filter { from: Source::Hand, ..*filter };
        if !sort.is_open() && !self.scope.filters.contains(&sort) {
            self.scope.filters.push(sort);
        }
    }

    fn amount(&mut self, amount: Amount) {
        amount.scaling.into_iter().for_each(|scaling| self.measure(scaling.per));
    }

    fn measure(&mut self, measure: Measure) {
        match measure {
            Measure::Cards(filter) => self.filter(&filter),
            Measure::Status(status) | Measure::TargetStatus(status) | Measure::TargetTurns(status) => {
                self.scope.reads_poison |= status == self.content.known.poison;
            }
            Measure::TargetPoisonGroups | Measure::TargetPoisonDue => self.scope.reads_poison = true,
            _ => {}
        }
    }

    fn condition(&mut self, condition: &Condition) {
        for leaf in condition.leaves() {
            match *leaf {
                Condition::Has(status) | Condition::TargetHas(status) => self.measure(Measure::Status(status)),
                Condition::AtLeast { of, .. } | Condition::AtMost { of, .. } => self.measure(of),
                Condition::Intent(_) => self.scope.reads_intents = true,
                _ => {}
            }
        }
    }
}
