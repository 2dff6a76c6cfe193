//! Rough prices, in gold, of what cannot be tried on a copy of the party: chance, the rest of the run, and fights.

use super::appraisal::Appraiser;
use crate::content::Rulebook;
use crate::content::campaign::NodeKind;
use crate::content::effect::Aim;
use crate::content::enemy::Phase;
use crate::content::event::{EventFight, Gain, Lot, Need, Purpose};
use crate::content::item::{ItemDef, ItemKind};
use crate::content::journey::Milestone;

/// What a halt at a camp is worth when it is spent in one of the usual ways.
const HALT: f32 = 55.0;

/// A gain's worth when nothing more is known of it.
pub fn rough(content: &Rulebook, gain: Gain) -> f32 {
    let like = |lot| rough(content, Gain::Random(lot));
    match gain {
        Gain::Health(amount) => f32::from(amount) * 3.0,
        Gain::MaxHealth(amount) => f32::from(amount) * 7.0,
        Gain::Gold(amount) => f32::from(amount) * 0.6,
        Gain::Flame(amount) => f32::from(amount) * 10.0,
        Gain::Random(Lot::Keepsake) => 120.0,
        Gain::Random(Lot::RareCard | Lot::Companion) => 55.0,
        Gain::Random(Lot::Draught) => 25.0,
        Gain::Random(Lot::Curse) => -90.0,
        Gain::Random(Lot::Card) => 0.0,
        Gain::Card(card) if content.cards[card.id].rarity.is_found() => 10.0,
        Gain::Card(_) => -30.0,
        Gain::Item(item) => like(match content.items[item].kind {
            ItemKind::Keepsake | ItemKind::Twist => Lot::Keepsake,
            ItemKind::Draught => Lot::Draught,
            ItemKind::Curse => Lot::Curse,
        }),
        Gain::Companion(_) => like(Lot::Companion),
        Gain::Pick(Purpose::Remove | Purpose::Upgrade | Purpose::Copy) => 50.0,
        Gain::Pick(Purpose::Transform) => 35.0,
        Gain::LiftCurse => 20.0,
        Gain::Mark(mark) => {
            let opened = content.events.iter().filter(|(_, event)| event.needs.contains(&Need::Mark(mark)));
            opened.count() as f32 * 10.0
        }
    }
}

pub fn rough_all(content: &Rulebook, gains: &[Gain]) -> f32 {
    gains.iter().map(|&gain| rough(content, gain)).sum()
}

/// How many times a milestone comes for each floor that is climbed.
fn frequency(milestone: Milestone) -> f32 {
    match milestone {
        Milestone::Travel => 1.0,
        Milestone::Enter(NodeKind::Battle) => 0.28,
        Milestone::Enter(NodeKind::Event) => 0.17,
        Milestone::Enter(NodeKind::Camp) | Milestone::Purchase => 0.15,
        Milestone::Enter(NodeKind::Skirmish) | Milestone::CardUpgraded => 0.11,
        Milestone::Enter(NodeKind::Elite | NodeKind::Shop | NodeKind::Treasure | NodeKind::Boss) => 0.075,
        Milestone::Rest | Milestone::CardRemoved | Milestone::NewAct => 0.055,
        Milestone::CardGained => 0.35,
        Milestone::RewardBurnt => 0.18,
    }
}

/// What an item gives between fights over the `floors` that are left.
pub fn yet_to_give(content: &Rulebook, item: &ItemDef, floors: f32) -> f32 {
    let times = |milestone: Milestone, share: f32, limit: Option<std::num::NonZeroU8>| {
        (floors * frequency(milestone) * share).min(limit.map_or(f32::INFINITY, |limit| limit.get().into()))
    };
    let triggers = item.journey.iter().map(|trigger| {
        let share = if trigger.cards.is_none_or(|filter| filter.is_open()) { 1.0 } else { 0.4 };
        rough_all(content, &trigger.gains) * times(trigger.on, share, trigger.limit)
    });
    // It is chosen only when it beats the other ways, which even a poor one sometimes does.
    let camp = item.camp.iter().map(|choice| {
        let worth = rough_all(content, &choice.gains).max(0.0);
        (worth - HALT).max(worth * 0.15) * times(Milestone::Enter(NodeKind::Camp), 1.0, choice.limit)
    });
    (rough_all(content, &item.after_fight) * floors * 0.55 + triggers.chain(camp).sum::<f32>()) * 0.6
}

/// The harm that a pattern's average move does, as `side` appraises it. None if there are no moves.
pub fn average_move(side: Appraiser, phases: &[Phase]) -> Option<f32> {
    let moves = || phases.iter().flat_map(|phase| &phase.moves);
    let harm: f32 = moves().map(|step| side.effects(&step.effects, Aim::Enemy)).sum();
    moves().next().map(|_| harm / moves().count() as f32)
}

/// The health that an event's fight is likely to cost a party that deals `pace` damage a turn.
pub fn toll(content: &Rulebook, hero: Appraiser, pace: f32, fight: &EventFight) -> f32 {
    let enemies = fight.enemies.iter().map(|&enemy| &content.enemies[enemy]).map(|enemy| {
        let health = (f32::from(enemy.health.least) + f32::from(enemy.health.most)) / 2.0 + f32::from(enemy.armour);
        (health, average_move(hero.turned(), &enemy.phases).unwrap_or(0.0).max(1.0))
    });
    // The company takes its share of the blows, and deals its own.
    let foes = fight.board.iter().flat_map(|&board| &content.boards[board].foes).map(|foe| &content.units[foe.unit]);
    let foes = foes.map(|unit| (f32::from(unit.health.get()), f32::from(unit.stats.atk) * 0.4));
    let (mut turns, mut harm) = (0.0, 0.0);
    for (health, threat) in enemies.chain(foes) {
        turns += health / pace;
        harm += threat * turns;
    }
    // Most of it is blocked.
    harm * 0.14
}
