//! What a won fight or a treasure pays: some things at once, and others as rounds of "take one or skip".

use serde::{Deserialize, Serialize};

use super::ledger::{Change, Good, Grant, Ledger};
use super::pool::Pool;
use crate::content::Rulebook;
use crate::content::campaign::{ByRarity, CARDS_OFFERED, MOST_CARDS_OFFERED};
use crate::content::effect::Stat;
use crate::content::event::{Gain, Lot};
use crate::content::id::UnitId;
use crate::content::journey::Milestone;
use crate::content::lantern::Brightness;
use crate::rules::chance::{Chance, Stream};
use crate::rules::party::Party;
use crate::rules::refusal::{Refusal, ensure};

const KEEPSAKES_OFFERED: usize = 3;
const TREASURES_OFFERED: usize = 2;
const MOST_RECRUITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Battle,
    Elite,
    Skirmish,
    Boss,
    Treasure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    pub source: Source,
    /// The level at which the fight began.
    pub level: Brightness,
    /// What has been paid already.
    pub changes: Vec<Change>,
    /// The current round is first. None is empty.
    rounds: Vec<Vec<Good>>,
    /// The last round is what a lost lantern held.
    has_lantern: bool,
}

impl Reward {
    /// Pays what needs no choice, and adds it to `changes`.
    pub fn pay(
        content: &Rulebook,
        party: &mut Party,
        (source, level): (Source, Brightness),
        mut changes: Vec<Change>,
        chance: &mut Chance,
    ) -> Self {
        let tuning = &content.tuning;
        let gold = match source {
            Source::Battle => tuning.battle_gold,
            Source::Elite => tuning.elite_gold,
            Source::Skirmish => tuning.skirmish_gold,
            Source::Boss => tuning.boss_gold,
            Source::Treasure => tuning.treasure_gold,
        };
        let (is_low, is_dark) = (level <= Brightness::Low, level == Brightness::Dark);
        let percent = if is_low { tuning.low_gold_percent.into() } else { 100 };
        party.enact(content, Grant::Gold(chance.within(Stream::Rewards, gold) * percent / 100), &mut changes);
        let draught = source != Source::Treasure && (chance.percent(Stream::Rewards, tuning.draught_chance) || is_dark);
        let weights = match (source, is_dark) {
            (Source::Battle, false) => tuning.rarity_weights,
            (Source::Battle, true) | (_, false) => tuning.elite_rarity_weights,
            (_, true) => {
                ByRarity { rare: tuning.elite_rarity_weights.rare.saturating_mul(2), ..tuning.elite_rarity_weights }
            }
        };
        let own = match source {
            Source::Boss => Pool::of_a_boss(content, party).deal(KEEPSAKES_OFFERED, Stream::Rewards, chance),
            _ => Vec::new(),
        };
        let mut deal = |party: &Party, lot: Lot, count: usize| -> Vec<Good> {
            let pool = Pool::new(content, party, lot).weighted(weights);
            pool.deal(count, Stream::Rewards, chance).into_iter().map(|(good, _)| good).collect()
        };
        let cards = party.modified(content, CARDS_OFFERED as i32, Stat::CardsOffered).total();
        let cards = (cards as usize + usize::from(is_low)).min(MOST_CARDS_OFFERED);
        let mut rounds = match source {
            Source::Battle | Source::Elite => vec![deal(party, Lot::Card, cards)],
            Source::Skirmish => vec![deal(party, Lot::Card, cards), deal(party, Lot::Companion, 2)],
            Source::Boss => {
                // Content with too few of a boss's own makes up the number from the rest.
                let (cards, rest) =
                    (deal(party, Lot::RareCard, cards), deal(party, Lot::Keepsake, KEEPSAKES_OFFERED - own.len()));
                vec![cards, own.iter().map(|&(good, _)| good).chain(rest).collect()]
            }
            Source::Treasure => vec![deal(party, Lot::Keepsake, TREASURES_OFFERED)],
        };
        let mut offered = rounds.iter_mut().flatten().filter(|_| is_dark);
        if let Some(Good::Card(card)) =
            offered.find(|good| matches!(good, Good::Card(card) if content.can_upgrade(*card)))
        {
            *card = card.upgrade();
        }
        let mut found = deal(party, Lot::Keepsake, (source == Source::Elite).into());
        found.extend(deal(party, Lot::Draught, draught.into()));
        for good in found {
            // A draught that has no slot is offered instead, so that the player can make room.
            if party.grant(content, Grant::Give(good), &mut changes).is_err() {
                rounds.push(vec![good]);
            }
        }
        rounds.retain(|round| !round.is_empty());
        Self { source, level, changes, rounds, has_lantern: false }
    }

    /// An event's own prize, in place of what the fight would pay.
    pub fn prize(
        content: &Rulebook,
        party: &mut Party,
        source: Source,
        mut changes: Vec<Change>,
        prize: &[Gain],
    ) -> Self {
        let mut rounds = Vec::new();
        for &gain in prize {
            match Grant::of(content, party, gain).map(|grant| (grant, party.admits(content, grant))) {
                Some((Grant::Give(good), Err(Refusal::SlotsFull))) => rounds.push(vec![good]),
                _ => party.bestow(content, &[gain], &mut changes),
            }
        }
        Self { source, level: Brightness::Steady, changes, rounds, has_lantern: false }
    }

    /// Adds what a side goal promised to a reward that has been paid.
    pub fn add_prize(&mut self, content: &Rulebook, party: &mut Party, prize: &[Gain], freed: Option<UnitId>) {
        let extra = Self::prize(content, party, self.source, Vec::new(), prize);
        self.changes.extend(extra.changes);
        self.rounds.extend(extra.rounds);
        let can_join = |&unit: &UnitId| content.units[unit].companion.is_some() && !party.has_companion(unit);
        let Some(freed) = freed.filter(can_join).map(Good::Companion) else { return };
        match self.rounds.iter_mut().find(|round| matches!(round[0], Good::Companion(_))) {
            Some(round) if round.contains(&freed) || round.len() >= MOST_RECRUITS => {}
            Some(round) => round.push(freed),
            None => self.rounds.push(vec![freed]),
        }
    }

    pub fn add_lantern(&mut self, goods: Vec<Good>) {
        self.has_lantern = !goods.is_empty();
        self.rounds.extend(self.has_lantern.then_some(goods));
    }

    /// Whether the current round is.
    pub fn is_the_lanterns(&self) -> bool {
        self.has_lantern && self.rounds.len() == 1
    }

    pub fn check_burn(&self) -> Result<(), Refusal> {
        ensure(matches!(self.options().first(), Some(Good::Card(_))) && !self.is_the_lanterns(), Refusal::NothingToBurn)
    }

    pub fn options(&self) -> &[Good] {
        self.rounds.first().map_or(&[], Vec::as_slice)
    }

    pub fn check(&self, content: &Rulebook, party: &Party, option: usize) -> Result<Grant, Refusal> {
        let grant = Grant::Give(*self.options().get(option).ok_or(Refusal::NoSuchThing)?);
        party.admits(content, grant).map(|()| grant)
    }

    pub fn take(&mut self, content: &Rulebook, ledger: &mut impl Ledger, option: usize) -> Result<(), Refusal> {
        let grant = self.check(content, ledger.party(), option)?;
        ledger.grant(content, grant, &mut self.changes)
    }

    /// Ends the current round, and says whether another follows.
    pub fn next_round(&mut self) -> bool {
        self.rounds.drain(..self.rounds.len().min(1));
        !self.rounds.is_empty()
    }
}

impl Party {
    /// What burning a round of cards gives.
    pub fn feed_lantern(&mut self, content: &Rulebook, changes: &mut Vec<Change>) {
        self.enact(content, Grant::Flame(content.tuning.burn_flame.into()), changes);
        self.reach(content, Milestone::RewardBurnt, None);
    }
}
