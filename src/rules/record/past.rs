//! A finished run, as the annals hold it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::day::Day;
use super::fingerprint;
use super::leg::{Leg, Stop};
use super::packed::Packed;
use super::score::{ScoreLine, score};
use crate::content::Rulebook;
use crate::content::card::{Card, Rarity};
use crate::content::difficulty::Level;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{ActId, EnemyId, ItemId};
use crate::content::item::ItemKind;
use crate::rules::encounter::Good;
use crate::rules::route::NodeKind;
use crate::rules::run::{Ending, Guard, LostLantern, Run};

/// Where a run's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outing {
    /// From chance. Only such a run can meet a lost lantern.
    Open,
    Seeded,
    Daily(Day),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRun {
    pub seed: u64,
    pub hero: String,
    pub difficulty: Level,
    pub ending: Ending,
    pub act: usize,
    pub floor: u8,
    /// What dealt the last blow, in a defeat.
    pub cause: Option<String>,
    pub deck: Vec<String>,
    pub items: Vec<String>,
    /// The nodes of the last act.
    pub path: Vec<NodeKind>,
    /// None for a run from before there were records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub outing: Outing,
    pub score: i32,
    tale: Packed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tale {
    pub stops: Vec<Stop>,
    pub score: Vec<ScoreLine>,
}

impl PastRun {
    /// With no story. A run that has no ending is being given up.
    pub fn of(content: &Rulebook, run: &Run, cause: Option<String>) -> Self {
        let ending = run.ending().unwrap_or(Ending::Abandoned);
        Self {
            seed: run.seed,
            hero: content.name(run.party.hero).to_owned(),
            difficulty: run.party.difficulty,
            ending,
            act: run.act_number(),
            floor: run.floor(),
            cause: cause.filter(|_| ending == Ending::Defeat),
            deck: run.party.cards(content).map(|card| content.card_id(card)).collect(),
            items: run.party.items.iter().map(|&item| content.name(item).to_owned()).collect(),
            path: run.trail().collect(),
            story: None,
        }
    }

    pub(in crate::rules) fn told(self, run: &Run, outing: Outing, legs: &[Leg]) -> Self {
        let tale = Tale { stops: legs.iter().map(|leg| leg.course.stop.clone()).collect(), score: score(run, legs) };
        let story = Story { outing, score: ScoreLine::total(&tale.score), tale: Packed::of(&json!(tale)) };
        Self { story: Some(story), ..self }
    }

    /// Whether they are the same but for their stories.
    pub fn is_like(&self, other: &Self) -> bool {
        Self { story: None, ..self.clone() } == Self { story: None, ..other.clone() }
    }

    /// What its record is found by.
    pub fn key(&self) -> u64 {
        fingerprint(json!(self).to_string().as_bytes())
    }

    pub fn tale(&self) -> Option<Tale> {
        self.story.as_ref()?.tale.open()
    }

    pub fn score(&self) -> Option<i32> {
        self.story.as_ref().map(|story| story.score)
    }

    pub fn outing(&self) -> Option<Outing> {
        self.story.as_ref().map(|story| story.outing)
    }

    /// Those of its cards that the content still has.
    pub fn cards(&self, content: &Rulebook) -> Vec<Card> {
        content.names.scope(|| self.deck.iter().filter_map(|id| Card::parse(id).ok()).collect())
    }

    /// Likewise.
    pub fn items_of(&self, content: &Rulebook, kind: ItemKind) -> Vec<ItemId> {
        let known = self.items.iter().filter_map(|id| content.find(id));
        known.filter(|&item| content.items[item].kind == kind).collect()
    }

    /// The ids of its cards and items that the content no longer has.
    pub fn missing<'a>(&'a self, content: &'a Rulebook) -> impl Iterator<Item = &'a str> {
        let cards = self.deck.iter().filter(|id| content.names.scope(|| Card::parse(id)).is_err());
        cards.chain(self.items.iter().filter(|id| content.find::<ItemId>(id).is_none())).map(String::as_str)
    }

    /// What it leaves where it fell, as far as the content still has it.
    pub fn lost_lantern(&self, content: &Rulebook) -> Option<LostLantern> {
        let last = self.tale().filter(|_| self.ending == Ending::Defeat)?.stops.pop()?;
        let act: ActId = content.acts.nth(self.act.checked_sub(1)?)?;
        let enemies: Option<Vec<EnemyId>> = last.enemies.iter().map(|id| content.find(id)).collect();
        let enemies = enemies.filter(|enemies| (1..=MOST_ENEMIES).contains(&enemies.len()));
        let guard = match last.node {
            Some(NodeKind::Battle) => enemies.map(Guard::Battle),
            Some(NodeKind::Elite) => enemies.map(Guard::Elite),
            Some(NodeKind::Skirmish) => last.board.and_then(|id| content.find(&id)).map(Guard::Skirmish),
            _ => None,
        };
        let elites = &content.acts[act].elites;
        let guard = guard.unwrap_or(Guard::Elite(elites[(self.seed % elites.len() as u64) as usize].enemies.clone()));
        // What is never found by chance belongs to a hero or a companion, or is junk.
        let keepsakes = self.items_of(content, ItemKind::Keepsake).into_iter();
        let keepsakes = keepsakes.filter(|&item| content.items[item].rarity.is_found() || content.items[item].boss);
        let cards =
            self.cards(content).into_iter().rev().filter(|card| content.cards[card.id].rarity != Rarity::Special);
        let mut goods = Vec::new();
        for good in cards.map(Good::Card).chain(keepsakes.map(Good::Item)) {
            goods.extend((!goods.contains(&good)).then_some(good));
        }
        Some(LostLantern { act, floor: self.floor, place: None, guard, goods })
    }
}
