//! Warns of content that will run into one of the limits that the rules keep.

use super::MOST_PARTS;
use super::parts::Parts;
use crate::content::Content;
use crate::content::campaign::{CARDS_OFFERED, DRAUGHT_SLOTS, MOST_CARDS_OFFERED, MOST_DRAUGHT_SLOTS};
use crate::content::card::{Cost, Face};
use crate::content::effect::{Destination, Effect, MOST_CARDS, MOST_HITS, Modifier, Source, Stat};
use crate::content::id::CardId;
use crate::content::mistake::Mistake;
use crate::content::scenario::{HAND_LIMIT, MOST_HAND};

pub(super) fn find(content: &Content, all: &[Parts]) -> Vec<Mistake> {
    let mut found = Vec::new();
    for parts in all {
        let mut causes: Vec<String> = parts.effects().filter_map(effect).collect();
        for (_, passive) in &parts.passives {
            causes.extend(passive.modifiers.iter().filter_map(modifier));
            if passive.triggers.len() > MOST_PARTS {
                causes.push(format!("it has more than {MOST_PARTS} triggers, so none can have `every` or a `limit`"));
            }
        }
        causes.sort();
        causes.dedup();
        found.extend(causes.into_iter().map(|cause| parts.remark(content, cause)));
    }
    for (id, _) in content.heroes.iter().filter(|(_, hero)| hero.deck.len() > MOST_CARDS) {
        found.push(content.remark(id, format!("a fight holds at most {MOST_CARDS} cards, fewer than its deck")));
    }
    for (id, _) in content.cards.iter().filter(|(id, card)| card.faces().any(|face| comes_back_free(*id, face))) {
        let most = content.tuning.turn_cards;
        let cause = format!("it is free and brings itself back, so only the limit of {most} cards a turn stops it");
        found.push(content.remark(id, cause));
    }
    found
}

fn effect(effect: &Effect) -> Option<String> {
    if let Effect::Damage { times, .. } = effect {
        (i32::from(times.base) > MOST_HITS)
            .then(|| format!("an effect hits at most {MOST_HITS} times, not {}", times.base))
    } else if let Effect::Create { amount, .. } | Effect::Copy { amount, .. } = effect {
        usize::try_from(amount.base)
            .is_ok_and(|made| made > MOST_CARDS)
            .then(|| format!("a fight holds at most {MOST_CARDS} cards, so it cannot make {}", amount.base))
    } else {
        None
    }
}

fn modifier(modifier: &Modifier) -> Option<String> {
    let (usual, most, what) = match modifier.of {
        Stat::HandSize => (HAND_LIMIT, MOST_HAND, "a hand holds"),
        Stat::DraughtSlots => (DRAUGHT_SLOTS, MOST_DRAUGHT_SLOTS, "the draught slots number"),
        Stat::CardsOffered => (CARDS_OFFERED, MOST_CARDS_OFFERED, "a reward offers"),
        _ => return None,
    };
    let asked = usual.saturating_add_signed(modifier.add.into()) * usize::from(modifier.percent.unwrap_or(100)) / 100;
    let asked = asked.min(modifier.at_most.map_or(usize::MAX, usize::from));
    (asked > most).then(|| format!("{what} at most {most}, not {asked}"))
}

/// Whether a card pays for itself and, come what may, leaves itself or its like in the hand.
fn comes_back_free(id: CardId, face: &Face) -> bool {
    let (mut energy, mut draws, mut places) = (0, false, Vec::new());
    for effect in &face.effects {
        match *effect {
            Effect::Energy { amount } => energy += i32::from(amount.base),
            Effect::Draw { amount } => draws |= amount.base > 0,
            Effect::Create { card, into, .. } if card.id == id => places.push(into),
            Effect::Copy { cards, into, .. } | Effect::Move { cards, into } if cards.filter.from == Source::This => {
                places.push(into);
            }
            _ => {}
        }
    }
    let free = match face.cost {
        Cost::Energy(cost) => energy >= cost.into(),
        Cost::X => true,
        Cost::Unplayable => false,
    };
    let returns = |&place: &Destination| place == Destination::Hand || (draws && place != Destination::Exhaust);
    free && face.needs.is_none() && places.iter().any(returns)
}
