//! What a move would do to every fighter, from running the real rules over every roll.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::walk::{Answers, Inquiry, Step, Survey};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::Effect;
use crate::content::lantern::MOST_FLAME;
use crate::content::prose::ranged;
use crate::rules::MOST;
use crate::rules::chance::Odds;
use crate::rules::combat::{Combat, Fighter, Play, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::{Detail, Event, Hit, Reserve};
use crate::rules::referee::Referee;
use crate::rules::round::stages;
use crate::rules::skirmish::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub(super) fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// `bounds`, widened to take in `value`.
    pub(in crate::rules) fn widen(bounds: &mut Option<Self>, value: i32) {
        *bounds = Some(bounds.map_or(Self::exactly(value), |known| known.join(Self::exactly(value))));
    }

    pub fn exactly(value: i32) -> Self {
        Self { least: value, most: value }
    }
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&ranged(self.least, self.most))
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
    /// Where it ends, unless that hangs on a roll.
    pub at: Option<Cell>,
    /// Whether the outlook's hits and heals come to all of the loss.
    pub accounted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heal {
    pub to: Who,
    pub amount: i32,
    pub source: Option<Origin>,
}

/// Whose health an event may change.
fn patient(event: &Event) -> Option<Who> {
    match *event {
        Event::Hit(Hit { to: who, .. }) | Event::Gained { who, what: Reserve::Health, amount: 1.., .. } => Some(who),
        _ => None,
    }
}

/// The hits and heals that come in every future. A roll that falls on one fighter leaves another's as sure as they were.
#[derive(Default)]
struct Agreement {
    events: Vec<Event>,
    /// Those whose futures have parted.
    parted: BTreeSet<Who>,
}

impl Agreement {
    /// `futures` are the ways that the next stage can go.
    fn extend(&mut self, futures: &[&[Event]]) {
        let Some(first) = futures.first() else { return };
        let patients: BTreeSet<Who> = futures.iter().copied().flatten().filter_map(patient).collect();
        let mut shared = FxHashMap::default();
        for who in &patients - &self.parted {
            let own = |future: usize| futures[future].iter().filter(move |event| patient(event) == Some(who));
            let alike = |future| own(0).zip(own(future)).take_while(|(a, b)| a == b).count();
            let count = (0..futures.len()).map(alike).min().unwrap_or(0);
            self.parted.extend((0..futures.len()).any(|future| own(future).count() > count).then_some(who));
            shared.insert(who, count);
        }
        for event in *first {
            if let Some(left @ 1..) = patient(event).and_then(|who| shared.get_mut(&who)) {
                *left -= 1;
                self.events.push(event.clone());
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    prospects: Vec<Prospect>,
    /// The hits that land in every future, in order, up to each fighter's first that depends on a roll.
    pub hits: Vec<Hit>,
    /// The healing, likewise.
    pub heals: Vec<Heal>,
    pub flame: Bounds,
    /// The fight afterwards, if every future comes to the same. Which cards were drawn is a guess, and not to be shown.
    pub then: Option<Box<Combat>>,
    /// Whether there is only one future.
    pub certain: bool,
    /// False when there were too many futures, so that the bounds say nothing.
    pub counted: bool,
}

impl Outlook {
    pub fn of_fighter(&self, who: Who) -> Option<Prospect> {
        self.prospects.get(who.index()).copied()
    }
}

/// Gathers an [`Outlook`].
pub struct Outlooks {
    before: Vec<Fighter>,
    /// Each fighter's health, Block, Armour, column and row, over the endings so far.
    after: Vec<[Option<Bounds>; 5]>,
    flame: Option<Bounds>,
    /// The first ending, and whether another has left the fighters or the ground otherwise.
    first: Option<(Box<Combat>, bool)>,
    sure: Agreement,
    /// The hits and heals of each way that the current step has gone.
    page: Vec<Vec<Event>>,
    certain: bool,
    counted: bool,
    scatter: Option<*const Effect>,
}

impl Inquiry for Outlooks {
    fn detail(&self) -> Detail {
        Detail::Events
    }

    fn prepare(&self, _: Step, referee: &mut Referee) {
        referee.scatter = self.scatter;
    }

    fn witness(&mut self, _: Step, referee: &mut Referee) {
        self.page.push(referee.journal.events.drain(..).filter(|event| patient(event).is_some()).collect());
    }

    fn turn_page(&mut self, some_sat_out: bool) {
        let page = std::mem::take(&mut self.page);
        self.certain &= page.len() <= 1;
        let idle = some_sat_out.then_some(&[][..]);
        self.sure.extend(&page.iter().map(Vec::as_slice).chain(idle).collect::<Vec<_>>());
    }

    fn ending(&mut self, combat: &Combat, _: Odds) {
        for (bounds, fighter) in self.after.iter_mut().zip(combat.fighters()) {
            let values = [fighter.hp, fighter.block, fighter.armour, fighter.at.x.into(), fighter.at.y.into()];
            bounds.iter_mut().zip(values).for_each(|(bounds, value)| Bounds::widen(bounds, value));
        }
        Bounds::widen(&mut self.flame, combat.flame());
        let (first, differs) = self.first.get_or_insert_with(|| (Box::new(combat.clone()), false));
        *differs |=
            (first.fighters(), first.ground(), first.flame()) != (combat.fighters(), combat.ground(), combat.flame());
    }

    fn give_up(&mut self, _: &Combat, _: Odds) -> bool {
        (self.certain, self.counted) = (false, false);
        false
    }
}

impl Answers for Outlooks {
    type Answer = Outlook;

    fn answer(&self, _: &Rulebook) -> Outlook {
        let (mut hits, mut heals) = (Vec::new(), Vec::new());
        for event in &self.sure.events {
            match *event {
                Event::Hit(ref hit) => hits.push(hit.clone()),
                Event::Gained { who, amount, source, .. } => heals.push(Heal { to: who, amount, source }),
                _ => {}
            }
        }
        let prospect = |(index, now): (usize, &Fighter)| {
            let [hp, block, armour, x, y] = self.after[index]
                .map(|bounds| bounds.filter(|_| self.counted).unwrap_or(Bounds { least: 0, most: MOST }));
            let hp = if self.counted { hp } else { Bounds { most: now.max_hp, ..hp } };
            let loss = Bounds { least: now.hp - hp.most, most: now.hp - hp.least };
            let lost: i32 = hits.iter().filter(|hit| hit.to.index() == index).map(|hit| hit.lost).sum();
            let healed: i32 = heals.iter().filter(|heal| heal.to.index() == index).map(|heal| heal.amount).sum();
            let at = (x.least == x.most && y.least == y.most).then_some(Cell { x: x.least as i16, y: y.least as i16 });
            Prospect { loss, hp, block, armour, at, accounted: loss == Bounds::exactly(lost - healed) }
        };
        let prospects = self.before.iter().enumerate().map(prospect).collect();
        let flame = self.flame.filter(|_| self.counted).unwrap_or(Bounds { least: 0, most: MOST_FLAME });
        let then = self.first.clone().filter(|&(_, differs)| self.counted && !differs).map(|(first, _)| first);
        Outlook { prospects, hits, heals, flame, then, certain: self.certain, counted: self.counted }
    }
}

impl Survey<Outlooks> {
    fn outlook(content: &Rulebook, combat: &Combat, steps: Vec<Step>, effects: &[Effect]) -> Self {
        let (before, after) = (combat.fighters().to_vec(), vec![[None; 5]; combat.fighters().len()]);
        let scatter = if let [Step::Play(play)] = steps[..] { combat.last_scatter(content, play) } else { None };
        let inquiry = Outlooks {
            scatter: scatter.map(std::ptr::from_ref),
            before,
            after,
            flame: None,
            first: None,
            sure: Agreement::default(),
            page: Vec::new(),
            certain: true,
            counted: true,
        };
        Self::new(content, combat, steps, effects, inquiry)
    }

    /// What a legal play would do, however its questions are answered.
    pub fn of_play(content: &Rulebook, combat: &Combat, play: Play) -> Self {
        Self::outlook(content, combat, vec![Step::Play(play)], combat.effects_of(content, play.tool))
    }

    /// What a unit's ability would do.
    pub fn of_ability(content: &Rulebook, combat: &Combat, who: Who, target: Who) -> Self {
        let effects = combat.ability(content, who).map_or(&[][..], |ability| &ability.effects);
        Self::outlook(content, combat, vec![Step::Order(Order::Ability { who, target })], effects)
    }

    /// What ending the turn now would do, up to the moment that the player can act again.
    pub fn of_ending(content: &Rulebook, combat: &Combat) -> Self {
        Self::outlook(content, combat, stages(combat).map(Step::Round).collect(), &[])
    }
}
