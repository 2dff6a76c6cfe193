//! Modifiers and switched rules in words, and with triggers the whole of a passive.

use super::span::Phrase;
use super::writer::{Target, Writer};
use crate::content::effect::{Filter, Modifier, Passive, Rule, Stat};
use crate::content::id::StatusId;

/// What holds a passive, which decides how many times its additions count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    /// None is a value that is not known: N.
    Status {
        points: Option<i32>,
    },
    Other,
}

impl Holder {
    fn points(self) -> Option<i32> {
        match self {
            Self::Status { points } => points,
            Self::Other => Some(1),
        }
    }
}

impl Writer<'_> {
    /// A clause for each rule, each part of a modifier and each trigger.
    pub fn passive(&self, passive: Passive, holder: Holder) -> Vec<Phrase> {
        let mut clauses: Vec<Phrase> = passive.rules.iter().map(|&rule| self.rule(rule, holder)).collect();
        passive.modifiers.iter().for_each(|modifier| self.modifier(modifier, holder.points(), &mut clauses));
        clauses.extend(passive.triggers.iter().map(|trigger| self.trigger(trigger)));
        clauses
    }

    fn modifier(&self, modifier: &Modifier, points: Option<i32>, clauses: &mut Vec<Phrase>) {
        let Modifier { of, add, percent, at_most, cards, ref when } = *modifier;
        let (id, status) = stat_message(of);
        let added =
            (if points.is_some() { "add" } else { "points" }, i32::from(add).saturating_mul(points.unwrap_or(1)));
        let scaled = ("percent", percent.map_or(0, |percent| i32::from(percent) - 100));
        let changes = [added, scaled].into_iter().filter(|&(_, by)| by != 0);
        let is_hit = matches!(of, Stat::DamageTaken | Stat::DamageAfterBlock | Stat::Def | Stat::Eva);
        let target = if is_hit { Target::Attacker } else { Target::Enemy };
        let judge = Self { target, on_card: false, ..self.clone() };
        for (kind, by) in changes.chain(at_most.map(|most| ("cap", most.into()))) {
            let size = by.saturating_abs();
            let clause = (self.message(id).key("kind", kind).key("way", if by < 0 { "less" } else { "more" }))
                .number("size", size)
                .number("count", if matches!(kind, "add" | "cap") { size } else { 2 })
                .flag("filtered", cards.is_some())
                .with("cards", self.content.sort_of_card(&cards.unwrap_or_default(), 2))
                .with("status", status.map(|status| self.content.keyword(status, None)).unwrap_or_default())
                .say();
            clauses.push(match when {
                Some(when) => {
                    self.message("modifier-if").with("condition", judge.condition(when)).with("change", clause).say()
                }
                None => clause,
            });
        }
    }

    fn rule(&self, rule: Rule, holder: Holder) -> Phrase {
        let of_cards = |id, filter, count| self.message(id).with("cards", self.content.sort_of_card(&filter, count));
        let message = match rule {
            Rule::KeepBlock => self.message("rule-keep-block"),
            Rule::KeepHand => self.message("rule-keep-hand"),
            Rule::KeepEnergy => self.message("rule-keep-energy"),
            Rule::NoDraw => self.message("rule-no-draw"),
            Rule::NoBlock => self.message("rule-no-block"),
            Rule::Immune(status) => self.message("rule-immune").status("status", status),
            Rule::MostCards(count) => self.message("rule-most-cards").number("count", count.into()),
            Rule::PlayTwice(filter) => match holder {
                Holder::Status { points: Some(count) } => {
                    of_cards("rule-next-twice", filter, count).number("count", count)
                }
                Holder::Status { points: None } => of_cards("rule-next-n-twice", filter, 2),
                Holder::Other => of_cards("rule-first-twice", filter, 1),
            },
            Rule::Exhausts(filter) => of_cards("rule-exhausts", filter, 2),
            Rule::PlayUnplayable(filter) => of_cards("rule-play-unplayable", Filter { cost: None, ..filter }, 2),
            Rule::NoRest => self.message("rule-no-rest"),
            Rule::NoUpgrade => self.message("rule-no-upgrade"),
            Rule::NoGold => self.message("rule-no-gold"),
            Rule::Guarded => self.message("rule-guarded"),
            Rule::PassesFoes => self.message("rule-passes-foes"),
            Rule::MovesAgain => self.message("rule-moves-again"),
            Rule::StrikesFirst => self.message("rule-strikes-first"),
            Rule::StrikesTwice => self.message("rule-strikes-twice"),
            Rule::Uncountered => self.message("rule-uncountered"),
            Rule::Heavy => self.message("rule-heavy"),
            Rule::IgnoresDark => self.message("rule-ignores-dark"),
        };
        message.say()
    }
}

fn stat_message(stat: Stat) -> (&'static str, Option<StatusId>) {
    let id = match stat {
        Stat::Gained(status) => return ("stat-gained", Some(status)),
        Stat::Applied(status) => return ("stat-applied", Some(status)),
        Stat::Potency(status) => return ("stat-potency", Some(status)),
        Stat::EnemyPotency(status) => return ("stat-enemy-potency", Some(status)),
        Stat::DamageDealt => "stat-damage-dealt",
        Stat::DamageTaken => "stat-damage-taken",
        Stat::DamageAfterBlock => "stat-damage-after-block",
        Stat::BlockGained => "stat-block-gained",
        Stat::ArmourGained => "stat-armour-gained",
        Stat::Healing => "stat-healing",
        Stat::Energy => "stat-energy",
        Stat::Draw => "stat-draw",
        Stat::HandSize => "stat-hand-size",
        Stat::Cost => "stat-cost",
        Stat::Atk => "stat-atk",
        Stat::Def => "stat-def",
        Stat::Hit => "stat-hit",
        Stat::Eva => "stat-eva",
        Stat::Spd => "stat-spd",
        Stat::Move => "stat-move",
        Stat::Range => "stat-range",
        Stat::Radius => "stat-radius",
        Stat::FlareCost => "stat-flare-cost",
        Stat::CollisionDamage => "stat-collision-damage",
        Stat::Prices => "stat-prices",
        Stat::GoldGained => "stat-gold-gained",
        Stat::CardsOffered => "stat-cards-offered",
        Stat::DraughtSlots => "stat-draught-slots",
    };
    (id, None)
}
