//! An attack on the field, proposed with exact odds.

use super::outlook::Bounds;
use super::walk::{Answers, Inquiry, Step, Survey};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::Rule;
use crate::content::id::UnitId;
use crate::rules::chance::Odds;
use crate::rules::combat::{Body, Combat, Who};
use crate::rules::damage::Origin;
use crate::rules::journal::{Detail, Harm, Hit};
use crate::rules::referee::Referee;
use crate::rules::refusal::Refusal;
use crate::rules::skirmish::{Blows, Order, Skirmish, Terms};

/// One side of a proposal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combatant {
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    pub armour: i32,
    pub atk: i32,
    pub def: i32,
    pub spd: i32,
    /// Its own hit, and the other's eva with terrain.
    pub aim: (i32, i32),
    pub blows: Blows,
    /// Damage for each strike: a range when an earlier strike can change a later one.
    pub damage: Bounds,
    /// The unit whose weapon it strikes with, for what that does besides damage.
    pub weapon: Option<UnitId>,
    /// Its rules that bear on an exchange, with what switches each.
    pub rules: Vec<(Origin, Rule)>,
    /// Who would take the hits that are meant for it.
    pub guard: Option<String>,
    /// Its health at worst.
    pub lowest_hp: i32,
    pub defeats: Odds,
}

/// One way that an exchange can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub attacker_hp: i32,
    pub defender_hp: i32,
    pub odds: Odds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub terms: Terms,
    pub attacker: Combatant,
    pub defender: Combatant,
    /// Likeliest first.
    pub endings: Vec<Ending>,
}

/// Gathers a [`Proposal`].
struct Proposals {
    terms: Terms,
    /// With the attacker where it strikes from.
    then: Skirmish,
    endings: Vec<Ending>,
    /// The attacker's strikes that landed, and the defender's.
    damage: [Option<Bounds>; 2],
    counted: bool,
}

impl Inquiry for Proposals {
    fn detail(&self) -> Detail {
        Detail::Events
    }

    fn witness(&mut self, _: Step, referee: &mut Referee) {
        for hit in referee.journal.hits() {
            if let Hit { harm: Harm::Normal { by, sum }, source: None, .. } = hit {
                Bounds::widen(&mut self.damage[usize::from(*by != self.terms.attacker)], sum.total());
            }
        }
    }

    fn ending(&mut self, combat: &Combat, odds: Odds) {
        let (attacker_hp, defender_hp) = (combat[self.terms.attacker].hp, combat[self.terms.defender].hp);
        match self.endings.iter_mut().find(|end| (end.attacker_hp, end.defender_hp) == (attacker_hp, defender_hp)) {
            Some(ending) => ending.odds += odds,
            None => self.endings.push(Ending { attacker_hp, defender_hp, odds }),
        }
    }

    fn give_up(&mut self, _: &Combat, _: Odds) -> bool {
        self.counted = false;
        false
    }
}

impl Proposals {
    fn side(&self, content: &Rulebook, is_attacker: bool) -> Combatant {
        let (skirmish, combat, Terms { attacker, defender, .. }) = (&self.then, &self.then.combat, self.terms);
        let (who, foe) = if is_attacker { (attacker, defender) } else { (defender, attacker) };
        let (fighter, stats, own, other) =
            (&combat[who], combat.stats(content, who), (who, combat[who].at), (foe, combat[foe].at));
        let blows =
            if is_attacker { skirmish.blows(content, own, other) } else { skirmish.counter(content, own, other) };
        let health = |end: &Ending, of: Who| if of == attacker { end.attacker_hp } else { end.defender_hp };
        let odds = |fatal| {
            self.endings.iter().filter(|end| (health(end, foe) == 0) == fatal).map(|end| end.odds).sum::<Odds>()
        };
        let mut rules = combat.rules(content, who);
        rules.retain(|&(_, rule)| match rule {
            Rule::StrikesFirst => !is_attacker && blows.strikes > 0 && skirmish.is_forestalled(content, foe, who),
            Rule::StrikesTwice => blows.strikes > 0,
            Rule::Uncountered | Rule::MovesAgain => is_attacker,
            _ => false,
        });
        Combatant {
            name: fighter.name(content).to_owned(),
            hp: fighter.hp,
            max_hp: fighter.max_hp,
            block: fighter.block,
            armour: fighter.armour,
            atk: skirmish.atk(content, who),
            def: i32::from(stats.def) + skirmish.cover(content, own.1).0,
            spd: stats.spd.into(),
            aim: (stats.hit.into(), i32::from(combat.stats(content, foe).eva) + skirmish.cover(content, other.1).1),
            damage: self.damage[usize::from(!is_attacker)].unwrap_or(Bounds::exactly(blows.sum.total())),
            blows,
            weapon: if let Body::Unit(unit) = fighter.body { Some(unit) } else { None },
            rules,
            guard: combat.guard(content, who).map(|guard| combat[guard].name(content).to_owned()),
            lowest_hp: self.endings.iter().map(|end| health(end, who)).min().unwrap_or(fighter.hp),
            defeats: odds(true).against(odds(false)),
        }
    }
}

impl Answers for Proposals {
    type Answer = Option<Proposal>;

    fn answer(&self, content: &Rulebook) -> Option<Proposal> {
        let mut endings = self.endings.clone();
        endings.sort_by_key(|ending| std::cmp::Reverse(ending.odds));
        let (attacker, defender) = (self.side(content, true), self.side(content, false));
        self.counted.then_some(Proposal { terms: self.terms, attacker, defender, endings })
    }
}

impl Skirmish {
    /// Changes nothing. The odds come from carrying out the order over every roll.
    pub fn create_proposal(
        &self,
        content: &Rulebook,
        attacker: Who,
        defender: Who,
        from: Cell,
    ) -> Result<Proposal, Refusal> {
        let terms = self.terms(attacker, defender, from);
        self.check(content, Order::Fight(terms))?;
        let then = self.supposing(content, attacker, from);
        let inquiry = Proposals { terms, then, endings: Vec::new(), damage: [None; 2], counted: true };
        let survey = Survey::new(content, &self.combat, vec![Step::Order(Order::Fight(terms))], &[], inquiry);
        survey.finish(content).ok_or(Refusal::Incalculable)
    }
}
