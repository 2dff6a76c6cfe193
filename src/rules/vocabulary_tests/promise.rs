//! Everything that is shown before a command in a fight, and the check that what followed kept to it.

use crate::content::Content;
use crate::content::effect::flatten;
use crate::rules::chance::Odds;
use crate::rules::combat::{Combat, Who};
use crate::rules::forecast::{Bounds, Deed, EnemyTurn, FoePlan, Intent, Outlook, Proposal, Risk, Sign, Survey};
use crate::rules::journal::{Event, Hit};
use crate::rules::run::{Command, Phase, Run};
use crate::rules::skirmish::Order;

pub struct Promise {
    command: Command,
    outlook: Option<Outlook>,
    proposal: Option<Proposal>,
    intents: Vec<Intent>,
    /// The hero's, with the health that it is counted from.
    risk: Option<(Risk, i32)>,
    /// On a board, with the fight as it stood.
    enemy_turn: Option<(EnemyTurn, Combat)>,
    events: Vec<Event>,
}

fn holds(bounds: Bounds, value: i32) -> bool {
    (bounds.least..=bounds.most).contains(&value)
}

impl Promise {
    /// None if nothing is shown, or there were too many futures to say anything.
    pub fn of(content: &Content, run: &Run, command: Command) -> Option<Self> {
        let combat = run.combat()?;
        let mut promise = Self {
            command,
            outlook: None,
            proposal: None,
            intents: Vec::new(),
            risk: None,
            enemy_turn: None,
            events: Vec::new(),
        };
        let survey = match (command, &run.phase) {
            (Command::Play(play), _) => {
                let quotes = combat.quote_tool(content, play.tool, play.target.fighter());
                assert_eq!(quotes.len(), flatten(combat.effects_of(content, play.tool)).len());
                Survey::of_play(content, combat, play)
            }
            (Command::Order(Order::Ability { who, target }), _) => Survey::of_ability(content, combat, who, target),
            (Command::Order(Order::Fight(terms)), Phase::Skirmish(skirmish)) => {
                let proposal = skirmish.create_proposal(content, terms.attacker, terms.defender, terms.from).ok()?;
                return Some(Self { proposal: Some(proposal), ..promise });
            }
            (Command::EndTurn, Phase::Skirmish(skirmish)) => {
                let hero = &combat[Who::HERO];
                promise.risk = Some((Survey::of_risk(content, skirmish, Who::HERO, hero.at).finish(content), hero.hp));
                let turn = Survey::of_enemy_turn(content, combat).finish(content);
                if let Some((risk, _)) = promise.risk.filter(|(risk, _)| risk.bound.is_none() && turn.counted) {
                    assert_eq!(
                        turn.perils[0].falls.to_string(),
                        risk.falls.to_string(),
                        "the note and the risk disagree"
                    );
                }
                promise.enemy_turn = turn.counted.then(|| (turn, combat.clone()));
                Survey::of_ending(content, combat)
            }
            (Command::EndTurn, _) => {
                promise.intents = Survey::of_intents(content, combat).finish(content);
                Survey::of_ending(content, combat)
            }
            _ => return None,
        };
        let outlook = survey.finish(content);
        outlook.counted.then_some(Self { outlook: Some(outlook), ..promise })
    }

    /// Takes in the command or one of its answers. Once all that was forecast is over, checks it and says so.
    pub fn is_kept_by(&mut self, combat: &Combat, events: &[Event]) -> bool {
        self.events.extend_from_slice(events);
        // The forecast of a round ends as the next hand is dealt, whatever is asked then.
        let is_over = if self.command == Command::EndTurn { !combat.is_closing() } else { combat.asking().is_none() };
        if is_over && let Err(wrong) = self.check(combat) {
            panic!("{wrong} was shown for {:?}, but then came {:?}", self.command, self.events);
        }
        is_over
    }

    fn went_as(&self, plan: &FoePlan) -> bool {
        let happened = |test: &dyn Fn(&Event) -> bool| self.events.iter().any(test);
        let walked = plan.path.is_empty()
            || happened(
                &|event| matches!(event, Event::Moved { who, path } if *who == plan.who && path.last() == plan.path.last()),
            );
        let acted = happened(
            &|event| matches!(*event, Event::Acts(who) | Event::Engages { by: who, .. } | Event::WoundUp { who, .. } if who == plan.who),
        );
        let harmed = |&(victim, _): &(Who, Bounds)| {
            happened(
                &|event| matches!(event, Event::Hit(hit) if hit.to == victim && hit.harm.attacker() == Some(plan.who)),
            )
        };
        walked
            && match plan.deed {
                Deed::Nothing | Deed::Loot => !acted,
                Deed::Attack { strikes: shown, hit: chance } => happened(&|event| {
                    matches!(*event, Event::Engages { by, to, damage, strikes, hit }
    if (by, to, strikes, hit) == (plan.who, plan.victims[0].0, shown, chance) && holds(plan.victims[0].1, damage))
                }),
                Deed::Move => acted && plan.victims.iter().all(harmed),
                Deed::WindUp(at) => self.events.contains(&Event::WoundUp { who: plan.who, at }),
                Deed::Douse => {
                    happened(&|event| matches!(*event, Event::Kindled { by, lit: false, .. } if by == plan.who))
                }
            }
    }

    fn check(&self, combat: &Combat) -> Result<(), String> {
        let kept =
            |is_kept: bool, shown: &dyn std::fmt::Debug| if is_kept { Ok(()) } else { Err(format!("{shown:?}")) };
        let hits = self.events.iter().filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None });
        for (outlook, who) in self.outlook.iter().flat_map(|outlook| combat.everyone().map(move |who| (outlook, who))) {
            let (Some(seen), now) = (outlook.of_fighter(who), &combat[who]) else { continue };
            let is_within = holds(seen.hp, now.hp) && holds(seen.block, now.block) && holds(seen.armour, now.armour);
            kept(is_within && seen.at.is_none_or(|at| at == now.at), &(who, seen))?;
            kept(outlook.flame.least <= combat.flame() && combat.flame() <= outlook.flame.most, &outlook.flame)?;
            let sure: Vec<&Hit> = outlook.hits.iter().filter(|hit| hit.to == who).collect();
            let real: Vec<&Hit> = hits.clone().filter(|hit| hit.to == who).collect();
            kept(if outlook.certain { real == sure } else { real.starts_with(&sure) }, &sure)?;
        }
        for Proposal { terms, endings, .. } in self.proposal.iter() {
            let healths = (combat[terms.attacker].hp, combat[terms.defender].hp);
            kept(endings.iter().any(|end| (end.attacker_hp, end.defender_hp) == healths), endings)?;
        }
        for intent in &self.intents {
            let is_own =
                |hit: &&Hit| hit.to == Who::HERO && hit.source.is_none() && hit.harm.attacker() == Some(intent.who);
            let is_shown = |hit: &Hit| {
                intent
                    .signs
                    .iter()
                    .any(|sign| matches!(*sign, Sign::Attack { damage, .. } if holds(damage, hit.harm.amount())))
            };
            let acted = self.events.contains(&Event::Acts(intent.who));
            kept(hits.clone().filter(is_own).all(is_shown) && !(intent.doomed && acted), intent)?;
        }
        for (turn, before) in self.enemy_turn.iter() {
            for peril in &turn.perils {
                let (was, is) = (&before[peril.who], &combat[peril.who]);
                let impossible = if is.hp > 0 { Odds::CERTAIN } else { Odds::NEVER };
                kept(holds(peril.loss, was.hp - is.hp) && peril.falls != impossible, peril)?;
            }
            for plan in turn.plans.iter().filter(|plan| !plan.hangs && !combat.is_over()) {
                kept(self.went_as(plan), plan)?;
            }
        }
        for &(risk, hp) in self.risk.iter().filter(|(risk, _)| risk.bound.is_none()) {
            let hero = &combat[Who::HERO];
            let impossible = if hero.alive() { Odds::CERTAIN } else { Odds::NEVER };
            kept(hp - hero.hp <= risk.damage && risk.falls != impossible, &risk)?;
        }
        Ok(())
    }
}
