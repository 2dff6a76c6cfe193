//! What would become of a unit on a cell if the turn then ended, from the real foe logic over every hit and miss.

use super::walk::{Answers, Inquiry, Step, Survey};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::rules::chance::Odds;
use crate::rules::combat::{Combat, Who};
use crate::rules::referee::Referee;
use crate::rules::round::stages;
use crate::rules::skirmish::{Order, Skirmish};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    /// The most health that it could lose. When not exact, it could lose this much at least.
    pub damage: i32,
    /// The chance that it falls. When not exact, the least that the chance can be.
    pub falls: Odds,
    /// The most that the chance can be, when the survey was cut short.
    pub bound: Option<Odds>,
}

/// Gathers a [`Risk`].
#[derive(Clone, Copy)]
pub struct Risks {
    who: Who,
    hp: i32,
    lowest_hp: i32,
    fallen: Odds,
    standing: Odds,
    unknown: Odds,
    /// The player would be asked something on the way. Answers have no odds, so only never and certain are exact.
    is_asked: bool,
}

impl Inquiry for Risks {
    fn witness(&mut self, _: Step, referee: &mut Referee) {
        self.is_asked |= referee.has_answered;
    }

    fn is_decided(&self, combat: &Combat) -> bool {
        !combat[self.who].alive()
    }

    fn ending(&mut self, combat: &Combat, odds: Odds) {
        let hp = combat[self.who].hp;
        self.lowest_hp = self.lowest_hp.min(hp);
        *(if hp > 0 { &mut self.standing } else { &mut self.fallen }) += odds;
    }

    fn give_up(&mut self, combat: &Combat, odds: Odds) -> bool {
        self.lowest_hp = self.lowest_hp.min(combat[self.who].hp);
        self.unknown += odds;
        true
    }
}

impl Answers for Risks {
    type Answer = Risk;

    fn answer(&self, _: &Rulebook) -> Risk {
        let (damage, falls) = (self.hp - self.lowest_hp, self.fallen.against(self.standing + self.unknown));
        if self.is_asked && ![Odds::NEVER, Odds::CERTAIN].contains(&falls) {
            return Risk { damage, falls: Odds::NEVER, bound: Some(Odds::CERTAIN) };
        }
        Risk {
            damage,
            falls,
            bound: (self.unknown != Odds::NEVER).then(|| (self.fallen + self.unknown).against(self.standing)),
        }
    }
}

impl Survey<Risks> {
    /// `cell` is where `who` stands, or one that it can move to.
    pub fn of_risk(content: &Rulebook, skirmish: &Skirmish, who: Who, cell: Cell) -> Self {
        let (combat, never) = (&skirmish.combat, Odds::NEVER);
        let walk = (cell != combat[who].at).then_some(Step::Order(Order::Move { who, to: cell }));
        let steps: Vec<Step> = walk.into_iter().chain(stages(combat).map(Step::Round)).collect();
        let hp = combat[who].hp;
        let inquiry = Risks { who, hp, lowest_hp: hp, fallen: never, standing: never, unknown: never, is_asked: false };
        Self::setting_foes_aside(|| Self::new(content, combat, steps.clone(), &[], inquiry))
    }
}
