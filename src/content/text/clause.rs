//! One effect as one clause, with live numbers where the rules have quoted them.

use std::cmp::Ordering;

use crate::content::Content;
use crate::content::effect::{Aim, Amount, Condition, Effect, Measure, Pile, To};
use crate::content::id::StatusId;
use crate::content::prose::{Prose, Tone, counted};

/// What an effect's numbers come to in the present state of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    pub amount: i32,
    pub times: i32,
}

pub(super) struct Writer<'a> {
    content: &'a Content,
    aim: Aim,
    quotes: std::slice::Iter<'a, Quote>,
    /// The value of the status whose trigger is being described.
    pub value: Option<i32>,
    /// The target is whoever attacked.
    pub at_attacker: bool,
    /// The user is an enemy, so "you" is its target.
    pub by_enemy: bool,
    /// The effect being worded lands on several, each measured apart.
    on_each: bool,
}

/// An amount in words: the number, and what follows its noun.
struct Figure {
    number: Prose,
    plural: bool,
    scaling: Prose,
}

impl<'a> Writer<'a> {
    pub fn new(content: &'a Content, aim: Aim, live: Option<&'a [Quote]>) -> Self {
        let quotes = live.unwrap_or_default().iter();
        Self { content, aim, quotes, value: None, at_attacker: false, by_enemy: false, on_each: false }
    }

    pub fn sentences(&mut self, effects: &[Effect], text: &mut Prose) {
        for effect in effects {
            text.sentence(self.clause(effect));
        }
    }

    pub fn joined(&mut self, effects: &[Effect]) -> Prose {
        let mut text = Prose::default();
        for effect in effects {
            text.gap(" and ").append(&self.clause(effect));
        }
        text
    }

    fn clause(&mut self, effect: &Effect) -> Prose {
        let quote = self.quotes.next().copied();
        let live = quote.map(|quote| quote.amount);
        let mut text = Prose::default();
        self.on_each = self.aim == Aim::AllEnemies && effect.to().is_some_and(|to| self.settle(to) == To::AllEnemies);
        match *effect {
            Effect::Damage { amount, times, to, pierce } => {
                // After "per Armour it has", a bare total could mean that much Armour.
                let total = self.either("", " damage");
                // After a number of hits, a bare "+1" could mean another hit.
                let figure = self.figure_of([if times == Amount::one() { "" } else { " damage" }, total], amount, live);
                text.say("deal ").append(&figure.number).say(" damage");
                text.say(if self.is_own(to) { self.either(" to yourself", " to itself") } else { self.recipients(to) });
                let hits = self.figure(times, quote.map(|quote| quote.times));
                match times.scaling {
                    _ if times == Amount::one() => {}
                    _ if times == Amount::fixed(2) => _ = text.say(" twice"),
                    Some(by) if (times.base, by.each, by.every.get()) == (1, 1, 1) && by.per != Measure::Value => {
                        text.say(", and again per ").say(&self.measure(by.per, false));
                        if let Some(quote) = quote {
                            text.say(" (").mark(&counted(quote.times, "hit"), Tone::Gain).say(" now)");
                        }
                    }
                    _ if !hits.plural => _ = text.say(" once").append(&hits.scaling),
                    _ => _ = text.say(" ").append(&hits.number).say(" times").append(&hits.scaling),
                }
                text.append(&figure.scaling).say(if pierce { ", ignoring Block and Armour" } else { "" });
            }
            Effect::Block { amount, to } => self.boon(&mut text, ["gain", "give"], amount, live, " Block", to),
            Effect::Armour { amount, to } => self.boon(&mut text, ["gain", "give"], amount, live, " Armour", to),
            Effect::Heal { amount, to } => self.boon(&mut text, ["heal", "restore"], amount, live, "", to),
            Effect::LoseHealth { amount, to } => {
                let figure = self.figure(amount, live);
                text.say(self.loses(to)).append(&figure.number).say(" health").append(&figure.scaling);
            }
            Effect::LoseBlock { to } => drop(text.say(self.loses(to)).say("all Block")),
            Effect::Apply { status, value: Amount { base: base @ ..0, scaling: None }, turns: None, to } => {
                text.say(self.loses(to)).say(&format!("{} {}", base.unsigned_abs(), self.title(status)));
            }
            Effect::Apply { status, value, turns, to } => {
                return self.application(status, self.figure(value, live), turns.map(Into::into), to);
            }
            Effect::Remove { status, to } => drop(text.say(self.loses(to)).say("all ").say(self.title(status))),
            Effect::Extend { status, turns, to } => {
                let whose = match self.settle(to) {
                    To::Own => self.either(" on you", " on itself").into(),
                    To::Target if self.by_enemy => " on you".into(),
                    To::Target if status.is_none() => " on the target".into(),
                    _ => self.recipients(to).replace(" to ", " on "),
                };
                let what = status.map_or("every status".into(), |status| format!("all {}", self.title(status)));
                text.say(&format!("extend {what}{whose} by {}", counted(turns.get(), "turn")));
            }
            Effect::Gather { status } => {
                let way = self.either("from you and other enemies to the target", "from itself to you");
                text.say(&format!("move all {} {way}", self.title(status)));
            }
            Effect::Spread { status } => {
                text.say(&format!("copy the target's {} to all other enemies", self.title(status)));
            }
            Effect::Draw { amount } => self.cards(&mut text, "draw", amount, live, false),
            Effect::Energy { amount } if amount.scaling.is_none() && amount.base < 0 => {
                text.say(self.player()).say(&format!("lose {} energy", amount.base.unsigned_abs()));
            }
            Effect::Energy { amount } => {
                self.boon(text.say(self.player()), ["gain"; 2], amount, live, " energy", To::Own);
            }
            Effect::Discard { amount, random } => self.cards(&mut text, "discard", amount, live, random),
            Effect::Exhaust { amount, random } => self.cards(&mut text, "exhaust", amount, live, random),
            Effect::Recall { amount, random } => {
                self.cards(&mut text, "take back", amount, live, random);
                text.say(" from your discard pile");
            }
            Effect::Create { card, amount, into } => {
                let figure = self.figure(amount, live);
                text.say("add ").append(&figure.number).say(" ").say(&self.content.card_name(card));
                text.say(if figure.plural { " cards" } else { "" }).say(match into {
                    Pile::Hand => " to your hand",
                    Pile::Draw => " to your draw pile",
                    Pile::Discard => " to your discard pile",
                    Pile::Exhaust => " to your exhaust pile",
                });
                text.append(&figure.scaling);
            }
            Effect::Summon { enemy } => {
                let name = &self.content.enemies[enemy].name;
                let article = match name.chars().next() {
                    _ if name.starts_with("The ") => "",
                    Some('A' | 'E' | 'I' | 'O' | 'U') => "an ",
                    _ => "a ",
                };
                text.say("summon ").say(article).say(name).say(self.either(" to the enemy's side", ""));
            }
            Effect::If { when, ref then, ref otherwise } => {
                text.say(&format!("if {}, ", self.condition(when))).append(&self.joined(then));
                if !otherwise.is_empty() {
                    text.say("; otherwise ").append(&self.joined(otherwise));
                }
            }
        }
        text
    }

    fn application(&self, status: StatusId, figure: Figure, turns: Option<u8>, to: To) -> Prose {
        let def = &self.content.statuses[status];
        let lasting = turns.map(|turns| format!(" for {}", counted(turns, "turn"))).unwrap_or_default();
        let mut text = Prose::default();
        // A power reads better as what it does than as the name of its status.
        if let (None, true, Ok(value)) = (&def.text, self.is_own(to), figure.number.to_string().parse())
            && figure.scaling.0.is_empty()
            && self.value.is_none()
            && !self.by_enemy
        {
            let rules = self.content.status_text(status, Some(value));
            let rules = rules.trim_end_matches('.');
            let mut letters = rules.chars();
            let lowered: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
            if !lowered.is_empty() {
                let lead = if turns == Some(1) { "this turn" } else { lasting.trim_start() };
                text.say(lead).gap(", ").say(&lowered);
                return text;
            }
        }
        text.say(if self.is_own(to) { "gain " } else { "apply " });
        if self.content.has_value(status) {
            text.append(&figure.number).say(" ");
        }
        text.say(&def.title).say(self.recipients(to)).say(&lasting).append(&figure.scaling);
        text
    }

    /// `verbs` are for the user and for anyone else.
    fn boon(&self, text: &mut Prose, verbs: [&str; 2], amount: Amount, live: Option<i32>, noun: &str, to: To) {
        let figure = self.figure(amount, live);
        let own = self.is_own(to);
        text.say(verbs[usize::from(!own)]).say(" ").append(&figure.number);
        text.say(if noun.is_empty() && !own { " health" } else { noun });
        text.say(self.recipients(to)).append(&figure.scaling);
    }

    fn cards(&self, text: &mut Prose, verb: &str, amount: Amount, live: Option<i32>, random: bool) {
        let figure = self.figure(amount, live);
        text.say(self.player()).say(verb).say(" ").append(&figure.number).say(if random { " random" } else { "" });
        text.say(if figure.plural { " cards" } else { " card" }).append(&figure.scaling);
    }

    fn figure(&self, amount: Amount, live: Option<i32>) -> Figure {
        self.figure_of([""; 2], amount, live)
    }

    /// The nouns are for what is added to the base and for the live total, where those need saying.
    fn figure_of(&self, [noun, total_noun]: [&str; 2], amount: Amount, live: Option<i32>) -> Figure {
        let number = |written: i32, shown: i32| {
            let tone = match shown.cmp(&written) {
                Ordering::Greater => Tone::Gain,
                Ordering::Less => Tone::Loss,
                Ordering::Equal => Tone::Plain,
            };
            Figure { number: Prose::toned(shown.to_string(), tone), plural: shown != 1, scaling: Prose::default() }
        };
        let base = i32::from(amount.base);
        let Some(scaling) = amount.scaling else { return number(base, live.unwrap_or(base)) };
        let letter = |letter: &str| Figure { number: letter.into(), plural: true, scaling: Prose::default() };
        let mut figure = match (amount.bare(), self.value) {
            (_, Some(value)) if scaling.per == Measure::Value => {
                let total = base + i32::from(scaling.each) * (value / i32::from(scaling.every.get()));
                return number(total, total);
            }
            (Some(Measure::Value), _) => return letter("N"),
            (Some(Measure::X), _) => letter("X"),
            _ => {
                let every = if scaling.every.get() == 1 { String::new() } else { format!("{} ", scaling.every) };
                let per = format!("per {every}{}", self.measure(scaling.per, !every.is_empty()));
                let each = i32::from(scaling.each);
                match base {
                    0 => Figure { scaling: format!(" {per}").into(), ..number(each, each) },
                    _ => Figure { scaling: format!(", {each:+}{noun} {per}").into(), ..number(base, base) },
                }
            }
        };
        if let Some(total) = live {
            figure.scaling.say(" (").mark(&total.to_string(), Tone::Gain).say(total_noun).say(" now)");
        }
        figure
    }

    fn measure(&self, measure: Measure, plural: bool) -> String {
        let s = if plural { "s" } else { "" };
        let own = self.either("", " it has");
        let target = if self.on_each { "each" } else { self.either("the target", "you") };
        match measure {
            Measure::X => "energy spent".into(),
            Measure::Value => format!("point{s}"),
            Measure::Block => format!("Block{own}"),
            Measure::Armour => format!("Armour{own}"),
            Measure::MissingHealth => self.either("missing health", "health it has lost").into(),
            Measure::Status(status) => format!("{}{own}", self.title(status)),
            Measure::TargetStatus(status) => format!("{} on {target}", self.title(status)),
            Measure::TargetBlock => format!("Block on {target}"),
            Measure::TargetTurns(status) => format!("turn{s} of {} left", self.title(status)),
            Measure::TargetPoisonGroups => format!("Poison group{s} on {target}"),
            Measure::TargetPoisonDue => "Poison damage still due".into(),
            Measure::CardsPlayed => format!("card{s} already played this turn"),
            Measure::Hand => format!("card{s} in hand"),
            Measure::DiscardPile => format!("discarded card{s}"),
            Measure::ExhaustPile => format!("exhausted card{s}"),
            Measure::Energy => "unspent energy".into(),
            Measure::Enemies => if plural { "enemies" } else { "enemy" }.into(),
            Measure::Companions => format!("companion{s}"),
            Measure::Turn => format!("turn{s} begun"),
        }
    }

    fn condition(&self, condition: Condition) -> String {
        let there = |bound: &str, count: u16, of: Measure| {
            let lead = match of {
                Measure::Block | Measure::Armour | Measure::Status(_) => self.either("you have", "it has"),
                Measure::Hand | Measure::Energy => "you have",
                _ if count == 1 => "there is",
                _ => "there are",
            };
            let noun = |plural| self.measure(of, plural).trim_end_matches(" it has").to_owned();
            match (bound, count) {
                ("at most", 0) => format!("{lead} no {}", noun(true)),
                ("at least", 1) => format!("{lead} any {}", noun(false)),
                _ => format!("{lead} {bound} {count} {}", noun(count != 1)),
            }
        };
        match condition {
            Condition::Has(status) => format!("{} {}", self.either("you have", "it has"), self.title(status)),
            Condition::TargetHas(status) => {
                format!("{} {}", self.either("the target has", "you have"), self.title(status))
            }
            Condition::HealthAtMost(percent) => {
                format!("{} at {percent}% health or less", self.either("you are", "it is"))
            }
            Condition::TargetDied => "this kills".into(),
            Condition::AtMost { count: 0, of: Measure::CardsPlayed } => "played first this turn".into(),
            Condition::AtLeast { count, of: Measure::CardsPlayed } if count > 1 => {
                format!("at least {count} came before it this turn")
            }
            Condition::AtLeast { count, of: Measure::Turn } => format!("it is turn {count} or later"),
            Condition::AtMost { count, of: Measure::Turn } => format!("it is turn {count} or earlier"),
            Condition::AtLeast { count, of } => there("at least", count, of),
            Condition::AtMost { count, of } => there("at most", count, of),
        }
    }

    /// The words for the player's effect, or for an enemy's.
    fn either(&self, yours: &'static str, theirs: &'static str) -> &'static str {
        if self.by_enemy { theirs } else { yours }
    }

    /// Cards and energy are the player's, whoever's effect it is.
    fn player(&self) -> &'static str {
        self.either("", "you ")
    }

    fn title(&self, status: StatusId) -> &'a str {
        &self.content.statuses[status].title
    }

    /// `to`, with `Target` replaced by what it stands for, unless that is one enemy.
    fn settle(&self, to: To) -> To {
        match (to, self.aim) {
            (To::Target, Aim::Own) => To::Own,
            (To::Target, Aim::AllEnemies) => To::AllEnemies,
            _ => to,
        }
    }

    fn is_own(&self, to: To) -> bool {
        self.settle(to) == To::Own
    }

    fn recipients(&self, to: To) -> &'static str {
        match self.settle(to) {
            To::Target if self.at_attacker => " to the attacker",
            To::Target | To::Own => "",
            To::AllEnemies => self.either(" to all enemies", " to you"),
            To::RandomEnemy => self.either(" to a random enemy", " to you"),
            To::Allies => self.either(" to all allies", " to itself and its allies"),
        }
    }

    fn loses(&self, to: To) -> &'static str {
        match self.settle(to) {
            To::Own => self.either("lose ", "it loses "),
            To::Target | To::AllEnemies | To::RandomEnemy if self.by_enemy => "you lose ",
            To::Target => "the target loses ",
            To::AllEnemies => "all enemies lose ",
            To::RandomEnemy => "a random enemy loses ",
            To::Allies => self.either("all allies lose ", "it and its allies lose "),
        }
    }
}
