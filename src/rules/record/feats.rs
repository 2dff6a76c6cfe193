//! Counts the feats of one floor from its commands and their events.

use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::content::deed::Feat;
use crate::content::lantern::Brightness;
use crate::rules::MOST;
use crate::rules::combat::{Arena, Claim, Combat, Side, Verdict, Who};
use crate::rules::encounter::Rest;
use crate::rules::journal::{Event, Fate, Harm, Reserve};
use crate::rules::party::Party;
use crate::rules::route::NodeKind;
use crate::rules::run::{Command, State};

/// A feat, and its count in all, in the best turn and in the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Count(Feat, i32, i32, i32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Feats(Vec<Count>);

impl Feats {
    fn find(&self, feat: Feat) -> Option<&Count> {
        self.0.iter().find(|count| count.0 == feat)
    }

    pub fn total(&self, feat: Feat) -> i32 {
        self.find(feat).map_or(0, |count| count.1.clamp(0, MOST))
    }

    pub fn in_best_turn(&self, feat: Feat) -> i32 {
        self.find(feat).map_or(0, |count| count.2)
    }

    fn add(&mut self, feat: Feat, amount: i32) {
        if amount > 0 && self.find(feat).is_none() {
            self.0.push(Count(feat, 0, 0, 0));
        }
        for Count(_, total, best, present) in self.0.iter_mut().filter(|count| count.0 == feat && amount > 0) {
            (*total, *present) = ((*total + amount).min(MOST), (*present + amount).min(MOST));
            *best = (*best).max(*present);
        }
    }

    fn add_if(&mut self, feat: Feat, happened: bool) {
        self.add(feat, happened.into());
    }

    pub(super) fn note(
        &mut self,
        content: &Rulebook,
        [before, after]: [&State; 2],
        command: Command,
        events: &[Event],
    ) {
        match (command, before.combat()) {
            (Command::Travel(_), _) => self.add(Feat::Floors, 1),
            (Command::Burn(_), _) => self.add(Feat::Burnings, 1),
            (Command::Buy(..), _) => self.add(Feat::Purchases, 1),
            (Command::Rest(_, Rest::Heal), _) => self.add(Feat::Rests, 1),
            (Command::Learn(..), _) => self.add(Feat::Perks, 1),
            (Command::Take(..), _) => self.add_if(Feat::CardsTaken, after.party.deck.len() > before.party.deck.len()),
            (Command::Leave(_), Some(combat)) if combat.verdict() == Some(Verdict::Won) => {
                self.note_victory(content, before, combat);
            }
            _ => {}
        }
        self.note_party(&before.party, &after.party);
        let mut is_dealing = command == Command::EndTurn || before.combat().is_none();
        for (event, combat) in events.iter().filter_map(|event| Some((event, after.combat()?))) {
            is_dealing |= matches!(event, Event::TurnBegan(_));
            self.note_event(combat, event, is_dealing);
        }
    }

    fn note_victory(&mut self, content: &Rulebook, state: &State, combat: &Combat) {
        self.add_if(Feat::Elites, state.node() == Some(NodeKind::Elite));
        self.add_if(Feat::Bosses, state.node() == Some(NodeKind::Boss));
        self.add_if(Feat::Skirmishes, combat.arena() != Arena::Row && state.node() != Some(NodeKind::Boss));
        self.add_if(Feat::Flawless, self.total(Feat::HealthLost) == 0);
        self.add_if(Feat::Routs, combat.turn() == 1);
        self.add_if(Feat::BrightWins, combat.began_at() == Brightness::Bright);
        self.add_if(Feat::LowWins, combat.began_at() <= Brightness::Low);
        self.add_if(Feat::DarkWins, combat.began_at() == Brightness::Dark);
        self.add_if(Feat::Lanterns, state.place().and_then(|place| state.lost_lantern_at(place)).is_some());
        let claimed = combat.side_goals(content).filter(|&(_, claim)| claim == Claim::Claimed);
        self.add(Feat::SideGoals, claimed.count() as i32);
    }

    fn note_party(&mut self, before: &Party, after: &Party) {
        let upgrades = |party: &Party| party.deck.iter().map(|card| i32::from(card.level)).sum::<i32>();
        let is_same_deck = before.deck.iter().map(|card| card.id).eq(after.deck.iter().map(|card| card.id));
        self.add(Feat::Upgrades, if is_same_deck { upgrades(after) - upgrades(before) } else { 0 });
        self.add(Feat::Removals, before.deck.len() as i32 - after.deck.len() as i32);
        self.add(Feat::Recruits, after.companions.len() as i32 - before.companions.len() as i32);
    }

    /// While `is_dealing`, it is not the player who is making things happen.
    fn note_event(&mut self, combat: &Combat, event: &Event, is_dealing: bool) {
        let is_enemy = |who: Who| combat[who].side == Side::Enemy && !combat[who].obstacle;
        match *event {
            Event::TurnBegan(Side::Player) => self.0.iter_mut().for_each(|count| count.3 = 0),
            Event::Played { .. } => self.add(Feat::Cards, 1),
            Event::Drank(_) => self.add(Feat::Draughts, 1),
            Event::Flared(_) => self.add(Feat::Flares, 1),
            Event::Rekindled(_) => self.add(Feat::FlaresReturned, 1),
            Event::Shoved { who, by } => self.add_if(Feat::Shoves, is_enemy(who) && !is_enemy(by)),
            Event::Collided { who, .. } => self.add_if(Feat::Collisions, is_enemy(who)),
            Event::Laid { .. } => self.add_if(Feat::Ground, !is_dealing),
            Event::Kindled { lit, .. } => self.add_if(Feat::Braziers, lit),
            Event::Card { fate: Fate::Drawn, .. } => self.add_if(Feat::Draws, !is_dealing),
            Event::Card { fate: Fate::Exhausted, .. } => self.add(Feat::Exhausts, 1),
            Event::Gained { who: Who::HERO, what: Reserve::Block, amount, .. } => self.add(Feat::Block, amount),
            Event::Gained { who: Who::HERO, what: Reserve::Armour, amount, .. } => self.add(Feat::Armour, amount),
            Event::Died(who) if is_enemy(who) => self.add(Feat::Kills, 1),
            Event::Died(who) => self.add_if(Feat::Fallen, !combat[who].obstacle && !combat[who].summoned),
            Event::Hit(ref hit) if hit.to == Who::HERO => self.add(Feat::HealthLost, hit.lost),
            Event::Hit(ref hit) if is_enemy(hit.to) => {
                self.add(Feat::Damage, hit.lost);
                self.add(Feat::Poison, if matches!(hit.harm, Harm::Poison(_)) { hit.lost } else { 0 });
            }
            _ => {}
        }
    }
}
