//! Cards as things, in words: their sort, where they lie, how they are picked and what is done with them.

use super::message::Message;
use super::span::Phrase;
use super::writer::{Quote, Writer};
use crate::content::Content;
use crate::content::card::{Card, CardKind, Cost};
use crate::content::effect::{Amount, Destination, Filter, Handling, Pick, Selector, Source};
use crate::content::label::Period;

impl Content {
    /// "card", "upgraded 0-cost attacks", "Spark cards".
    pub fn sort_of_card(&self, filter: &Filter, count: i32) -> Phrase {
        let Filter { from: _, kind, cost, tag, id, upgraded } = *filter;
        let kind = match kind {
            _ if id.is_some() => "named",
            Some(CardKind::Attack) => "attack",
            Some(CardKind::Skill) => "skill",
            Some(CardKind::Power) => "power",
            Some(CardKind::Junk) => "junk",
            None => "any",
        };
        let (cost, energy) = match cost {
            Some(Cost::Energy(energy)) => ("energy", energy),
            Some(Cost::X) => ("x", 0),
            Some(Cost::Unplayable) => ("unplayable", 0),
            None => ("any", 0),
        };
        (self.message("cards-sort").number("count", count).key("kind", kind))
            .key("upgraded", upgraded.map_or("any", |upgraded| if upgraded { "yes" } else { "no" }))
            .key("cost", cost)
            .number("energy", energy.into())
            .text("tag", tag.map_or("", |tag| &self.tags[tag].name))
            .with("card", id.map(|id| self.card_span(Card::plain(id))).unwrap_or_default())
            .say()
    }
}

impl<'a> Writer<'a> {
    /// What is done with the cards that a selector names.
    pub fn handling(&mut self, cards: Selector, handling: Handling, quote: Option<Quote>) -> Phrase {
        let from = cards.filter.from;
        // `taken` is a variant of `cards-place`: where the cards lie goes unsaid, or follows "from" or "in".
        let (message, taken, handled) = match handling {
            Handling::Move(into @ (Destination::Discard | Destination::Exhaust)) => {
                let (id, handled) = match into {
                    Destination::Discard => ("cards-discard", "discarded"),
                    _ => ("cards-exhaust", "exhausted"),
                };
                (self.message(id), if from == Source::Hand { "unsaid" } else { "from" }, handled)
            }
            Handling::Move(into) => (self.message("cards-move").key("into", pile_key(into)), "from", "moved"),
            Handling::Copy { amount, into } => {
                let stays = from == Source::Hand && into == Destination::Hand;
                let copy = self.message("cards-copy").key("into", if stays { "same" } else { pile_key(into) });
                (copy.with("times", self.times(amount, quote.map(|quote| quote.times), false)), "in", "copied")
            }
            Handling::Upgrade => (self.message("cards-upgrade"), "in", "upgraded"),
            Handling::Transform(Some(card)) => {
                (self.message("cards-transform").with("card", self.content.card_span(card)), "in", "changed")
            }
            Handling::Transform(None) => (self.message("cards-transform-randomly"), "in", "changed"),
            Handling::Play => (self.message("cards-play"), "from", "played"),
            Handling::ChangeCost { to, by, lasts } => {
                let (way, energy) = match to {
                    Some(to) => ("set", (i32::from(to) + i32::from(by)).max(0)),
                    None => (if by < 0 { "less" } else { "more" }, i32::from(by).abs()),
                };
                let change = self.message("cards-change-cost").key("way", way).number("energy", energy);
                (change.key("period", period_key(lasts)), "in", "changed")
            }
        };
        let clause = self.selected(message, cards, taken, quote.map(|quote| quote.amount)).say();
        self.handled = handled;
        clause
    }

    /// Gives `message` its `$cards`, their `$count`, and the `$scaling` of that.
    fn selected(&self, message: Message<'a>, cards: Selector, taken: &'static str, live: Option<i32>) -> Message<'a> {
        let Selector { filter, pick, depth } = cards;
        let figure = self.figure(pick.amount().unwrap_or(Amount::fixed(2)), pick.amount().and(live));
        let is_single = matches!(filter.from, Source::This | Source::Last) || (filter.from, depth) == (Source::Top, 1);
        let is_whole = pick == Pick::All && filter.is_open();
        let count = if is_single { 1 } else { figure.count() };
        let id = match filter.from {
            _ if is_single => "cards-single",
            Source::Top if is_whole => "cards-top",
            _ if is_whole => "cards-whole-pile",
            _ => "cards-picked",
        };
        let pick = match pick {
            Pick::All => "all",
            Pick::Exactly(_) => "exactly",
            Pick::UpTo(_) => "up_to",
            Pick::Random(_) => "random",
        };
        let sort = self.content.sort_of_card(&filter, count);
        let named = (self.lying(id, filter.from).key("pick", pick).key("taken", taken).number("depth", depth.into()))
            .flag("open", filter.is_open())
            .with("amount", figure.number)
            .with("sort", if is_single { self.content.one(sort) } else { sort });
        message.with("cards", named.say()).number("count", count).with("scaling", figure.scaling)
    }

    pub fn lying(&self, id: &'static str, from: Source) -> Message<'a> {
        self.message(id).key("from", self.source(from))
    }

    /// A variant of the message `cards-source`.
    pub fn source(&self, from: Source) -> &'static str {
        match from {
            Source::Hand => "hand",
            Source::Draw => "draw",
            Source::Discard => "discard",
            Source::Exhaust => "exhaust",
            Source::Top => "top",
            Source::This if self.on_card => "this",
            Source::This => "that",
            Source::Last => "last",
        }
    }
}

pub(super) fn pile_key(into: Destination) -> &'static str {
    match into {
        Destination::Draw => "draw",
        Destination::Top => "top",
        Destination::Hand => "hand",
        Destination::Discard => "discard",
        Destination::Exhaust => "exhaust",
    }
}

pub(super) fn period_key(period: Period) -> &'static str {
    match period {
        Period::Turn => "turn",
        Period::Fight => "fight",
        Period::Run => "run",
    }
}
