//! What a move would do to every fighter, from running the real rules over every roll.

use super::{Combat, Fighter, Play, Who};
use crate::content::Content;
use crate::rules::MOST;
use crate::rules::journal::{Detail, Hit};
use crate::rules::referee::{Referee, enumerate};

/// The most futures that an outlook goes through before it settles for wide bounds.
const MOST_FUTURES: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub fn of(values: impl Iterator<Item = i32>) -> Option<Self> {
        values.map(Self::exactly).reduce(|a, b| Self { least: a.least.min(b.least), most: a.most.max(b.most) })
    }

    pub fn exactly(value: i32) -> Self {
        Self { least: value, most: value }
    }
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&crate::content::prose::ranged(self.least, self.most))
    }
}

/// A fighter afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// Health lost; below 0 is health gained.
    pub loss: Bounds,
    pub hp: Bounds,
    pub block: Bounds,
    pub armour: Bounds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    prospects: Vec<Prospect>,
    /// The hits that land in every future, in order, up to the first that depends on a roll.
    pub hits: Vec<Hit>,
    /// Whether there is only one future.
    pub certain: bool,
}

impl Outlook {
    /// `resolve` plays the move out on a fresh copy, and returns the fight as it then stands.
    pub fn of(content: &Content, before: &Combat, mut resolve: impl FnMut(&mut Referee) -> Combat) -> Self {
        let futures = enumerate(content, Detail::Events, MOST_FUTURES, |referee| {
            (resolve(referee).fighters, referee.journal.hits().cloned().collect::<Vec<_>>())
        });
        let futures: Vec<_> = futures.into_iter().flatten().map(|(future, _)| future).collect();
        let prospect = |(index, now): (usize, &Fighter)| {
            let bounds = |read: fn(&Fighter) -> i32, most: i32| {
                Bounds::of(futures.iter().map(|(fighters, _)| read(&fighters[index])))
                    .unwrap_or(Bounds { least: 0, most })
            };
            let hp = bounds(|fighter| fighter.hp, now.max_hp);
            let loss = Bounds { least: now.hp - hp.most, most: now.hp - hp.least };
            Prospect { loss, hp, block: bounds(|f| f.block, MOST), armour: bounds(|f| f.armour, MOST) }
        };
        let mut hits = futures.first().map(|(_, hits)| hits.clone()).unwrap_or_default();
        for (_, others) in &futures {
            hits.truncate(hits.iter().zip(others).take_while(|(a, b)| a == b).count());
        }
        let prospects = before.fighters.iter().enumerate().map(prospect).collect();
        Self { prospects, hits, certain: futures.len() == 1 }
    }

    pub fn of_fighter(&self, who: Who) -> Option<Prospect> {
        self.prospects.get(who.index()).copied()
    }
}

impl Combat {
    /// What a legal play would do. Which cards it then picks changes no fighter.
    pub fn outlook(&self, content: &Content, play: Play) -> Outlook {
        Outlook::of(content, self, |referee| {
            let mut copy = self.clone();
            copy.play(play, referee);
            while copy.asking().is_some() {
                copy.pick(0, referee);
            }
            copy
        })
    }
}
