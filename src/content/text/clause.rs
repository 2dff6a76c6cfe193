//! One effect as one clause.

use std::cmp::Ordering;
use std::num::NonZeroU8;

use super::figure::SaysDamage;
use super::selector::{period_key, pile_key};
use super::span::Phrase;
use super::writer::{Quote, Target, Voice, Writer};
use crate::content::effect::{Aim, Amount, Effect, Measure, Moment, Subject, To};
use crate::content::id::{CounterId, StatusId};
use crate::content::lantern::MOST_FLAME;

impl Writer<'_> {
    /// A clause for each effect, to be a sentence of its own.
    pub fn clauses(&mut self, effects: &[Effect]) -> Vec<Phrase> {
        let clauses = effects.iter().map(|effect| self.clause(effect)).collect();
        self.struck = None;
        clauses
    }

    /// The effects as part of one sentence. After one that has a list of its own, the join shows that list's end.
    pub fn joined(&mut self, effects: &[Effect]) -> Phrase {
        let outer = std::mem::replace(&mut self.nested, true);
        let (mut text, mut join) = (Phrase::default(), "join-and");
        for effect in effects {
            text = self.content.join(join, vec![text, self.clause(effect)]);
            join = match effect {
                Effect::Later { .. } => "join-after-later",
                _ if effect.list(0).is_some() => "join-after-branch",
                _ => "join-and",
            };
        }
        self.nested = outer;
        if text.is_empty() { self.message("effect-nothing").say() } else { text }
    }

    fn clause(&mut self, effect: &Effect) -> Phrase {
        let (content, quote) = (self.content, self.quotes.next().copied());
        let live = quote.map(|quote| quote.amount);
        self.on_each =
            self.target == Target::AllEnemies && effect.to().is_some_and(|to| self.settle(to) == To::AllEnemies);
        let counted = |id, amount, to| self.about(id, to).figure(self.figure(amount, live));
        let signed = |ids, amount| {
            let (id, figure) = self.signed(ids, amount, live);
            self.message(id).figure(figure)
        };
        let message = match *effect {
            Effect::Damage { amount, times, to, pierce, flat, strength } => {
                // After a number of hits, a bare "+1" could mean another hit. After "per Armour it has", a bare total
                // could mean that much Armour.
                let says = SaysDamage { added: times != Amount::one(), total: self.voice != Voice::Player };
                (self.about("effect-damage", to).figure(self.figure_of(amount, live, says)))
                    .with("times", self.times(times, quote.map(|quote| quote.times), true))
                    .flag("again", self.nested && self.struck == Some(to))
                    .flag("pierce", pierce)
                    .flag("flat", flat && !pierce)
                    .number("strength", if pierce || flat { 1 } else { strength.into() })
            }
            Effect::Block { amount, to } => counted("effect-boon", amount, to).status("noun", content.known.block),
            Effect::Armour { amount, to } => counted("effect-boon", amount, to).status("noun", content.known.armour),
            Effect::Heal { amount, to } => counted("effect-heal", amount, to),
            Effect::LoseHealth { amount, to } => counted("effect-lose-health", amount, to),
            Effect::LoseBlock { to } => self.about("effect-lose-all", to).status("noun", content.known.block),
            Effect::Apply { status, value, turns, to } => return self.application(status, value, turns, to, live),
            Effect::Remove { status, to } => self.about("effect-lose-all", to).status("noun", status),
            Effect::Extend { status: Some(status), turns, to } => {
                self.about("effect-extend", to).status("status", status).number("turns", turns.get().into())
            }
            Effect::Extend { status: None, turns, to } => {
                self.about("effect-extend-all", to).number("turns", turns.get().into())
            }
            Effect::Multiply { status, percent, to } => {
                self.about("effect-multiply", to).status("status", status).number("percent", percent.into())
            }
            Effect::Gather { status } => self.about_target("effect-gather").status("status", status),
            Effect::Spread { status } => self.about_target("effect-spread").status("status", status),
            Effect::Draw { amount } => counted("effect-draw", amount, To::Own),
            Effect::Energy { amount } => signed(["effect-energy", "effect-lose-energy"], amount),
            Effect::Recall { amount, random } => counted("effect-recall", amount, To::Own).flag("random", random),
            Effect::Create { card, amount, into } => counted("effect-create", amount, To::Own)
                .with("card", content.card_span(card))
                .key("into", pile_key(into)),
            Effect::Discard { .. }
            | Effect::Exhaust { .. }
            | Effect::Move { .. }
            | Effect::Copy { .. }
            | Effect::Upgrade { .. }
            | Effect::Transform { .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. } => {
                let Subject::Cards(cards, handling) = effect.subject() else { return Phrase::default() };
                return self.handling(cards, handling, quote);
            }
            Effect::Offer { among, cards, into, free } => (self.message("effect-offer").number("among", among.into()))
                .with("cards", content.sort_of_card(&cards, among.into()))
                .key("into", pile_key(into))
                .flag("free", free),
            Effect::Count { counter, amount, reset, to } => return self.count(counter, amount, reset, to, quote),
            Effect::Gold { amount } => signed(["effect-gold", "effect-lose-gold"], amount),
            Effect::MaxHealth { amount } => signed(["effect-max-health", "effect-lose-max-health"], amount),
            Effect::Summon { enemy } => {
                self.message("effect-summon").with("enemy", content.one_fighter(&content.enemies[enemy].name))
            }
            Effect::Deploy { unit } => (self.message("effect-deploy").key("arena", self.arena()))
                .with("unit", content.one_fighter(&content.units[unit].name))
                .number("health", content.units[unit].health.get().into()),
            Effect::Split { count, enemy, unit } => {
                let name = match self.voice {
                    Voice::Unit => unit.map(|unit| &content.units[unit].name),
                    Voice::Player | Voice::Enemy => enemy.map(|enemy| &content.enemies[enemy].name),
                };
                let split = self.message(if name.is_some() { "effect-split-into" } else { "effect-split" });
                split.number("count", count.into()).text("name", name.map_or("", String::as_str))
            }
            Effect::Flee {} => self.message("effect-flee"),
            Effect::Revive { percent } => (self.message("effect-revive").number("percent", percent.get().into()))
                .flag("dying", self.moment == Some(Moment::Dying)),
            Effect::Steal { gold, cards } => {
                let gold = (gold != Amount::none()).then(|| counted("stolen-gold", gold, To::Own).say());
                let cards = (cards > 0).then(|| self.message("stolen-cards").number("count", cards.into()).say());
                let goods = content.join("join-and", gold.into_iter().chain(cards).collect());
                self.message("effect-steal").with("goods", goods)
            }
            Effect::GiveBack {} => self.message("effect-give-back"),
            Effect::Swap { to } => {
                let aim = if matches!(self.target, Target::Own | Target::Friend) { Aim::Own } else { Aim::Enemy };
                self.about("effect-swap", to).flag("differs", self.voice == Voice::Player && !to.is_friendly(aim))
            }
            Effect::Rouse { to } => self.about("effect-rouse", to).key("arena", self.arena()),
            Effect::Push { amount, to } => counted("effect-push", amount, to),
            Effect::Pull { amount, to } => counted("effect-pull", amount, to),
            Effect::Step { amount, away } => counted("effect-step", amount, To::Own).flag("away", away),
            Effect::Ground { ground, turns, to } => (self.about("effect-ground", to))
                .flag("aimed", to == To::Target && self.target == Target::Place)
                .with("ground", content.ground_span(ground))
                .number("turns", turns.map_or(0, |turns| turns.get().into())),
            Effect::Douse {} => self.message("effect-douse").key("arena", self.arena()),
            Effect::Flame { amount } if amount.scaling.is_none() && i32::from(amount.base) <= -MOST_FLAME => {
                self.message("effect-lose-all-flame")
            }
            Effect::Flame { amount } => signed(["effect-flame", "effect-lose-flame"], amount),
            Effect::Choose { ref ways } => {
                let ways = ways.iter().map(|way| self.joined(&way.effects)).collect();
                self.message("effect-choose").with("ways", content.join("join-ways", ways))
            }
            Effect::Later { ref effects } => self.message("effect-later").with("effects", self.joined(effects)),
            Effect::If { ref otherwise, .. } if let Some((flame, bought)) = effect.spending() => {
                // The payment has a quote of its own, which a Flare may have doubled.
                let flame = self.quotes.next().map_or(flame.into(), |quote| -quote.amount);
                let id = if otherwise.is_empty() { "effect-spend" } else { "effect-spend-otherwise" };
                let message = self.message(id).number("flame", flame);
                message.with("effects", self.joined(bought)).with("otherwise", self.joined(otherwise))
            }
            Effect::If { ref when, ref then, ref otherwise } => {
                let id = if otherwise.is_empty() { "effect-if" } else { "effect-if-otherwise" };
                let message = self.message(id).with("condition", self.condition(when));
                message.with("effects", self.joined(then)).with("otherwise", self.joined(otherwise))
            }
        };
        if let (Effect::Damage { to, .. }, false) = (effect, self.nested) {
            self.struck = Some(*to);
        }
        self.handled = match effect {
            Effect::Draw { .. } => "drawn",
            Effect::Recall { .. } => "moved",
            Effect::Create { .. } | Effect::Offer { .. } => "added",
            _ => self.handled,
        };
        message.say()
    }

    /// How many times something is done, or nothing for once.
    pub fn times(&self, times: Amount, live: Option<i32>, of_hits: bool) -> Phrase {
        match times.scaling {
            _ if times == Amount::one() => Phrase::default(),
            _ if times == Amount::fixed(2) => self.message("times-twice").say(),
            Some(by) if of_hits && (times.base, by.each, by.every.get()) == (1, 1, 1) && by.per != Measure::Value => {
                let now = live.map(|hits| {
                    let number = Phrase::number(hits, Ordering::Greater);
                    self.message("times-now").with("amount", number).number("count", hits).say()
                });
                self.message("times-again").with("per", self.per(by.per, 1)).with("now", now.unwrap_or_default()).say()
            }
            _ => self.message("times-many").figure(self.figure(times, live)).say(),
        }
    }

    fn application(
        &self,
        status: StatusId,
        value: Amount,
        turns: Option<NonZeroU8>,
        to: To,
        live: Option<i32>,
    ) -> Phrase {
        let content = self.content;
        let (id, figure) = self.signed(["effect-apply", "effect-lose"], value, live);
        let turns = turns.map_or(0, |turns| turns.get().into());
        // A power reads better as what it does than as the name of its status.
        if let (None, Some(value), "effect-apply") = (&content.statuses[status].text, figure.value, id)
            && self.is_own(to)
            && figure.scaling.is_empty()
            && self.value.is_none()
            && self.voice == Voice::Player
        {
            let rules = content.status_clauses(status, Some(value));
            // A second sentence would slip out from under an "if" or a number of turns.
            if rules.len() == 1 || (!rules.is_empty() && turns == 0 && !self.nested) {
                return self.message("effect-power").number("turns", turns).with("rules", Phrase::run_on(rules)).say();
            }
        }
        (self.about(id, to).with("noun", content.keyword(status, figure.value)).number("turns", turns))
            .flag("valued", content.has_value(status))
            .figure(figure)
            .say()
    }

    fn count(&self, counter: CounterId, amount: Option<Amount>, reset: bool, to: To, quote: Option<Quote>) -> Phrase {
        let (def, live) = (&self.content.counters[counter], quote.map(|quote| quote.amount));
        let (id, figure) = match (amount, reset) {
            (None, true) => ("count-clear", self.figure(Amount::none(), None)),
            (Some(amount), true) => ("count-set", self.figure(amount, live)),
            (amount, false) => self.signed(["count-add", "count-take"], amount.unwrap_or(Amount::one()), live),
        };
        let message = self.about(id, if def.on_fighter { to } else { To::Own });
        let message = if self.is_fighters(counter) { message } else { message.key("who", "this") };
        message.text("noun", &def.name).key("period", period_key(def.lasts)).figure(figure).say()
    }

    /// Where the effects can be met, for those whose meaning differs between the row and a board.
    fn arena(&self) -> &'static str {
        match self.voice {
            Voice::Player => "both",
            Voice::Enemy => "row",
            Voice::Unit => "board",
        }
    }
}
