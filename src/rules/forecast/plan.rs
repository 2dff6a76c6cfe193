//! What each foe will do if the turn ends now, and what will come of that for the company.

use super::outlook::Bounds;
use super::walk::{Answers, Inquiry, Step, Survey};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::rules::chance::Odds;
use crate::rules::combat::{Combat, Side, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::{Detail, Event, Hit};
use crate::rules::referee::Referee;
use crate::rules::round::{Stage, stages};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deed {
    #[default]
    Nothing,
    /// With its weapon: so many strikes, each with this chance to hit.
    Attack {
        strikes: u8,
        hit: u8,
    },
    /// The move that it shows.
    Move,
    WindUp(Who),
    Douse,
    Loot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoePlan {
    pub who: Who,
    /// Both ends included. Empty if it stays where it is.
    pub path: Vec<Cell>,
    pub deed: Deed,
    /// Whom it would harm, and by how much before Block and Armour: for each strike of an attack, and in all for a move.
    /// The company comes first.
    pub victims: Vec<(Who, Bounds)>,
    /// In some futures it goes elsewhere or does something else. This is what it does in the first in which it acts.
    pub hangs: bool,
    /// It dies before it can act, in every future.
    pub doomed: bool,
}

/// What becomes of one of the player's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peril {
    pub who: Who,
    /// Below 0 is health gained.
    pub loss: Bounds,
    pub falls: Odds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnemyTurn {
    pub plans: Vec<FoePlan>,
    /// The hero's is first.
    pub perils: Vec<Peril>,
    /// False when there were too many futures, or the player would be asked something, so that it may be worse.
    pub counted: bool,
}

/// One foe, over the futures so far.
#[derive(Clone)]
struct Watched {
    who: Who,
    path: Option<Vec<Cell>>,
    act: Option<(Deed, Vec<(Who, Bounds)>)>,
    hangs: bool,
    lives: bool,
}

/// One of the player's units, likewise.
#[derive(Clone)]
struct Guarded {
    who: Who,
    hp: i32,
    loss: Option<Bounds>,
    fallen: Odds,
    standing: Odds,
}

/// Gathers an [`EnemyTurn`].
#[derive(Clone)]
pub struct EnemyTurns {
    foes: Vec<Watched>,
    company: Vec<Guarded>,
    counted: bool,
}

impl Watched {
    fn walks(&mut self, events: &[Event]) {
        let own = |event: &Event| match event {
            Event::Moved { who, path } if *who == self.who => Some(path.clone()),
            _ => None,
        };
        let path = events.iter().find_map(own).unwrap_or_default();
        self.hangs |= self.path.as_ref().is_some_and(|known| known.last() != path.last());
        self.path.get_or_insert(path);
        if events.iter().any(|event| matches!(event, Event::Claimed { who, .. } if *who == self.who)) {
            self.act.get_or_insert((Deed::Loot, Vec::new()));
        }
    }

    fn acts(&mut self, events: &[Event]) {
        let (mut deed, mut victims) = (Deed::Nothing, Vec::<(Who, i32)>::new());
        for event in events {
            match (event, deed) {
                (&Event::Engages { to, damage, strikes, hit, .. }, Deed::Nothing) => {
                    (deed, victims) = (Deed::Attack { strikes, hit }, vec![(to, damage)]);
                }
                (Event::Acts(_), Deed::Nothing) => deed = Deed::Move,
                (&Event::WoundUp { at, .. }, Deed::Nothing) => deed = Deed::WindUp(at),
                (Event::Kindled { .. }, Deed::Nothing) => deed = Deed::Douse,
                (Event::Hit(Hit { to, harm, source: Some(Origin::Unit(_) | Origin::Collision), .. }), Deed::Move)
                    if harm.attacker() == Some(self.who) =>
                {
                    match victims.iter_mut().find(|(known, _)| known == to) {
                        Some((_, total)) => *total += harm.amount(),
                        None => victims.push((*to, harm.amount())),
                    }
                }
                _ => {}
            }
        }
        let exact = || victims.iter().map(|&(who, damage)| (who, Bounds::exactly(damage))).collect();
        let (known, harmed) = self.act.get_or_insert_with(|| (deed, exact()));
        if *known == deed && harmed.iter().map(|it| it.0).eq(victims.iter().map(|it| it.0)) {
            harmed.iter_mut().zip(&victims).for_each(|(it, &(_, damage))| it.1 = it.1.join(Bounds::exactly(damage)));
        } else if (*known, deed) != (Deed::Loot, Deed::Nothing) {
            self.hangs = true;
            if *known == Deed::Nothing {
                (*known, *harmed) = (deed, exact());
            }
        }
    }
}

impl Inquiry for EnemyTurns {
    fn detail(&self) -> Detail {
        Detail::Events
    }

    fn witness(&mut self, step: Step, referee: &mut Referee) {
        self.counted &= !referee.has_answered;
        for foe in &mut self.foes {
            match step {
                Step::Round(Stage::Approach(who)) if who == foe.who => foe.walks(&referee.journal.events),
                Step::Round(Stage::Act(who)) if who == foe.who => foe.acts(&referee.journal.events),
                _ => {}
            }
        }
    }

    fn ending(&mut self, combat: &Combat, odds: Odds) {
        self.foes.iter_mut().for_each(|foe| foe.lives |= combat[foe.who].hp > 0);
        for unit in &mut self.company {
            Bounds::widen(&mut unit.loss, unit.hp - combat[unit.who].hp);
            *(if combat[unit.who].hp > 0 { &mut unit.standing } else { &mut unit.fallen }) += odds;
        }
    }

    fn give_up(&mut self, combat: &Combat, odds: Odds) -> bool {
        self.counted = false;
        self.ending(combat, odds);
        true
    }
}

impl Answers for EnemyTurns {
    type Answer = EnemyTurn;

    fn answer(&self, _: &Rulebook) -> EnemyTurn {
        let plan = |foe: &Watched| {
            let (deed, mut victims) = foe.act.clone().unwrap_or_default();
            victims.sort_by_key(|(who, _)| self.company.iter().position(|unit| unit.who == *who).unwrap_or(usize::MAX));
            let (path, doomed) = (foe.path.clone().unwrap_or_default(), !foe.lives && deed == Deed::Nothing);
            FoePlan { who: foe.who, path, deed, victims, hangs: foe.hangs, doomed }
        };
        let peril = |unit: &Guarded| Peril {
            who: unit.who,
            loss: unit.loss.unwrap_or(Bounds::exactly(0)),
            falls: unit.fallen.against(unit.standing),
        };
        let (plans, perils) = (self.foes.iter().map(plan).collect(), self.company.iter().map(peril).collect());
        EnemyTurn { plans, perils, counted: self.counted }
    }
}

impl Survey<EnemyTurns> {
    pub fn of_enemy_turn(content: &Rulebook, combat: &Combat) -> Self {
        let fighting = |side| combat.living(side).filter(|&who| !combat[who].obstacle);
        let foe = |who| Watched { who, path: None, act: None, hangs: false, lives: false };
        let unit =
            |who: Who| Guarded { who, hp: combat[who].hp, loss: None, fallen: Odds::NEVER, standing: Odds::NEVER };
        let (foes, company) = (fighting(Side::Enemy).map(foe).collect(), fighting(Side::Player).map(unit).collect());
        let (inquiry, steps) =
            (EnemyTurns { foes, company, counted: true }, stages(combat).map(Step::Round).collect::<Vec<_>>());
        Self::setting_foes_aside(|| Self::new(content, combat, steps.clone(), &[], inquiry.clone()))
    }
}
