//! Finds gains that outlast a fight and could be had again and again by drawing it out.
//!
//! Some ways of healing so have always loaded, and released mods may use them: those are warned of, the rest refused.

use rustc_hash::FxHashMap;

use super::parts::{self, Cue, EITHER, Holder, Parts, Script};
use super::{Verdict, require};
use crate::content::Content;
use crate::content::effect::{Aim, Effect, Trigger, flatten};
use crate::content::id::{ActId, CardId, Id, Kind};
use crate::content::mistake::Mistake;
use crate::content::scenario::Side;
use crate::content::status::Innate;

/// How many times over it is asked what each entry passes on. Asking until nothing changes could take minutes.
const ROUNDS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gift {
    #[default]
    Nothing,
    Healing,
    /// Gold, maximum health, Flame or a life.
    Prize,
}

impl Gift {
    fn cause(self) -> String {
        let what = if self == Self::Healing { "healing" } else { "gold, maximum health, Flame or revival" };
        format!(
            "its {what} could be repeated by stalling a fight; \
             give it once: on a card with `exhaust = true`, a trigger with a `limit` or an ability with `uses`"
        )
    }
}

/// What the player gets by doing something one time.
#[derive(Clone, Copy, Default)]
struct Payout {
    at_all: Gift,
    /// The more, the longer the fight lasts.
    endless: Gift,
}

impl Payout {
    fn once(gift: Gift) -> Self {
        Self { at_all: gift, endless: Gift::Nothing }
    }

    fn repeated(self) -> Self {
        Self { endless: self.at_all, ..self }
    }

    fn and(self, other: Self) -> Self {
        Self { at_all: self.at_all.max(other.at_all), endless: self.endless.max(other.endless) }
    }
}

/// What each card, status and fighter pays the player, with whether it is on the player's side.
pub(super) struct Ledger<'a> {
    content: &'a Content,
    payouts: FxHashMap<((Kind, usize), bool), Payout>,
}

impl<'a> Ledger<'a> {
    pub fn of(content: &'a Content, all: &[Parts]) -> Self {
        let mut ledger = Self { content, payouts: FxHashMap::default() };
        for _ in 0..ROUNDS {
            let mut changed = false;
            for (parts, &side) in all.iter().flat_map(|parts| EITHER.iter().map(move |side| (parts, side))) {
                let scripts = parts.scripts.iter().filter(|script| can_resolve_on(script, side));
                let payouts = scripts.map(|script| ledger.script(script, side));
                let now = payouts.fold(ledger.statuses(&parts.statuses, side), Payout::and);
                if now.at_all != Gift::Nothing {
                    let before = ledger.payouts.insert((parts.entry, side == Side::Player), now).unwrap_or_default();
                    changed |= (before.at_all, before.endless) != (now.at_all, now.endless);
                }
            }
            if !changed {
                break;
            }
        }
        ledger
    }

    pub fn check(&self, parts: &Parts) -> Verdict {
        for (gift, refused) in self.findings(parts) {
            require(!refused, &gift.cause())?;
        }
        Ok(())
    }

    pub fn warning(&self, parts: &Parts) -> Option<Mistake> {
        self.findings(parts).first().map(|(gift, _)| parts.remark(self.content, gift.cause()))
    }

    /// Each endless gift, with whether it is refused. A status is answered for by whatever hands it out.
    fn findings(&self, parts: &Parts) -> Vec<(Gift, bool)> {
        let mut found = Vec::new();
        for script in parts.scripts.iter().filter(|_| parts.entry.0 != Kind::Status) {
            let gift = script.sides.iter().map(|&side| self.script(script, side).endless).max().unwrap_or_default();
            found.push((gift, gift == Gift::Prize || self.is_refused_healing(script)));
        }
        for &side in parts.sides {
            let gift = self.statuses(&parts.statuses, side).endless;
            let trick = (parts.entry.0 == Kind::Act).then(|| self.content.acts[ActId::at(parts.entry.1)].trick);
            let mut triggers = trick.flatten().into_iter().flat_map(|trick| &self.content.statuses[trick].triggers);
            found.push((gift, gift == Gift::Prize || triggers.any(|one| self.heals_in_sight(&one.effects))));
        }
        found.retain(|&(gift, _)| gift != Gift::Nothing);
        found
    }

    fn is_refused_healing(&self, script: &Script) -> bool {
        match script.cue {
            Cue::Drunk | Cue::Hit | Cue::Move => false,
            Cue::Held => heals(script.effects),
            Cue::Played | Cue::PlayedOnce => self.heals_in_sight(script.effects),
            Cue::Trigger(Holder::Item | Holder::Companion | Holder::Status, trigger) => {
                !trigger.is_bounded() && self.heals_in_sight(script.effects)
            }
            Cue::Trigger(
                Holder::Card | Holder::Enemy | Holder::Unit | Holder::Aura | Holder::Terrain | Holder::Ground,
                _,
            )
            | Cue::Ability { .. } => true,
        }
    }

    /// Whether effects heal, or hand out a card or a permanent status that itself does.
    fn heals_in_sight(&self, effects: &[Effect]) -> bool {
        let content = self.content;
        flatten(effects).into_iter().any(|effect| match *effect {
            Effect::Heal { .. } => true,
            Effect::Create { card, .. } => heals(&content.face(card).effects),
            Effect::Apply { status, turns: None, .. } => {
                content.statuses[status].triggers.iter().any(|trigger| heals(&trigger.effects))
            }
            Effect::Transform { card, .. } => card.is_some_and(|card| content.cards[card.id].lasting),
            Effect::Deploy { unit } => self.of_entry(unit, Side::Player).at_all != Gift::Nothing,
            _ => false,
        })
    }

    fn of_entry<I: Id>(&self, id: I, side: Side) -> Payout {
        self.payouts.get(&((I::KIND, id.index()), side == Side::Player)).copied().unwrap_or_default()
    }

    fn statuses(&self, statuses: &[Innate], side: Side) -> Payout {
        let payouts = statuses.iter().map(|status| self.status(*status, side));
        payouts.fold(Payout::default(), Payout::and)
    }

    /// Healing for a number of turns runs out by itself.
    fn status(&self, status: Innate, side: Side) -> Payout {
        let payout = self.of_entry(status.key, side);
        if status.turns.is_some() && payout.at_all == Gift::Healing { Payout::once(Gift::Healing) } else { payout }
    }

    fn script(&self, script: &Script, side: Side) -> Payout {
        let from_a_card = matches!(script.cue, Cue::Played | Cue::PlayedOnce);
        let payouts = flatten(script.effects).into_iter().map(|effect| {
            let payout = self.effect(effect, script.aim, side);
            // Cards could make each other in turn, each of them once.
            let makes_a_card = matches!(effect, Effect::Create { .. } | Effect::Transform { .. });
            if from_a_card && makes_a_card { payout.repeated() } else { payout }
        });
        let payout = payouts.fold(Payout::default(), Payout::and);
        let once = match script.cue {
            Cue::PlayedOnce | Cue::Drunk => true,
            Cue::Played | Cue::Held | Cue::Move | Cue::Hit => false,
            Cue::Ability { uses } => uses,
            Cue::Trigger(_, trigger) => Trigger::is_bounded(trigger),
        };
        if once { payout } else { payout.repeated() }
    }

    fn effect(&self, effect: &Effect, aim: Aim, user: Side) -> Payout {
        let other = if user == Side::Player { Side::Enemy } else { Side::Player };
        let lands_on = if effect.to().is_none_or(|to| to.is_friendly(aim)) { user } else { other };
        let given = |gift, holds: bool| Payout::once(if holds && effect.is_lasting() { gift } else { Gift::Nothing });
        // Whatever is endless about a card is its own fault.
        let made = |card: CardId| Payout::once(self.of_entry(card, Side::Player).at_all);
        match *effect {
            Effect::Heal { .. } => given(Gift::Healing, lands_on == Side::Player),
            Effect::Gold { .. } | Effect::Flame { .. } => given(Gift::Prize, true),
            Effect::MaxHealth { .. } | Effect::Revive { .. } => given(Gift::Prize, user == Side::Player),
            Effect::Apply { status, turns, .. } => self.status(Innate { key: status, value: 1, turns }, lands_on),
            Effect::Create { card, .. } | Effect::Transform { card: Some(card), .. } => made(card.id),
            Effect::Ground { ground, .. } => self.of_entry(ground, Side::Player),
            Effect::Summon { enemy } => self.of_entry(enemy, Side::Enemy),
            Effect::Deploy { unit } => self.of_entry(unit, user),
            Effect::Split { enemy, unit, .. } => {
                let enemy = enemy.map(|enemy| self.of_entry(enemy, Side::Enemy)).unwrap_or_default();
                enemy.and(unit.map(|unit| self.of_entry(unit, user)).unwrap_or_default())
            }
            Effect::Damage { .. }
            | Effect::Block { .. }
            | Effect::Armour { .. }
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
            | Effect::Transform { card: None, .. }
            | Effect::Play { .. }
            | Effect::ChangeCost { .. }
            | Effect::Offer { .. }
            | Effect::Count { .. }
            | Effect::Flee {}
            | Effect::Steal { .. }
            | Effect::GiveBack {}
            | Effect::Swap { .. }
            | Effect::Rouse { .. }
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Step { .. }
            | Effect::Douse {}
            | Effect::Choose { .. }
            | Effect::Later { .. }
            | Effect::If { .. } => Payout::default(),
        }
    }
}

/// A unit may be fielded by either side, but only a foe has moves and only a friend has an ability.
fn can_resolve_on(script: &Script, side: Side) -> bool {
    !matches!(script.cue, Cue::Move | Cue::Ability { .. }) || script.sides.contains(&side)
}

fn heals(effects: &[Effect]) -> bool {
    flatten(effects).iter().any(|effect| matches!(effect, Effect::Heal { .. }))
}

/// Makes `lasting` the cards that give such a gain through a status or a unit, which their own effects do not show.
pub fn mark_lasting_cards(content: &mut Content) {
    let ledger = Ledger::of(content, &parts::of(content));
    let cards = content.cards.select(|id, _| ledger.of_entry(id, Side::Player).at_all != Gift::Nothing);
    if !cards.is_empty() {
        content.rulebook.cards.chosen_mut(&cards).for_each(|card| card.lasting = true);
    }
}
