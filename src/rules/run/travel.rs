//! Entering a node's encounter, and completing it.

use smallvec::SmallVec;

use super::{Ending, Phase, State};
use crate::content::Rulebook;
use crate::content::campaign::{ActDef, LineUp};
use crate::content::difficulty::Fight;
use crate::content::event::{EventDef, EventFight};
use crate::content::id::{BoardId, EnemyId, EventId, Id};
use crate::content::journey::Milestone;
use crate::rules::MOST;
use crate::rules::battle::Battle;
use crate::rules::chance::{Chance, Stream};
use crate::rules::combat::{Body, Combat, Fighter, Opening, Side, Verdict};
use crate::rules::encounter::{Camp, Change, Grant, Happening, Reward, Shop, Source};
use crate::rules::referee::Referee;
use crate::rules::route::{NodeKind, Place, Route};
use crate::rules::skirmish::{self, Skirmish};
use crate::rules::status::Status;

/// One of `options`, from those met least often so far.
fn least_met<T: Clone + PartialEq>(options: &[T], met: &mut Vec<T>, chance: &mut Chance) -> Option<T> {
    let times = |option: &T| met.iter().filter(|&known| known == option).count();
    let times: SmallVec<[usize; 16]> = options.iter().map(times).collect();
    let fewest = times.iter().min()?;
    let index = chance.weighted(Stream::Encounters, times.iter().map(|times| u32::from(times == fewest)))?;
    met.push(options[index].clone());
    Some(options[index].clone())
}

/// An act's map, and its boss.
pub(super) fn chart(act: &ActDef, chance: &mut Chance) -> (Route, LineUp) {
    (Route::generate(act.floors, chance), chance.one_of(Stream::Map, &act.bosses).cloned().unwrap_or_default())
}

impl State {
    pub(super) fn travel(&mut self, to: Place, referee: &mut Referee) {
        self.path.push(to);
        let kind = self.node().unwrap_or(NodeKind::Battle);
        for milestone in [Milestone::Travel, Milestone::Enter(kind)] {
            self.party.reach(referee.content, milestone, None);
        }
        self.collect(referee);
        self.enter(kind, referee);
    }

    pub(super) fn enter(&mut self, kind: NodeKind, referee: &mut Referee) {
        let content = referee.content;
        self.ticket.punch();
        self.phase = match kind {
            NodeKind::Battle | NodeKind::Elite | NodeKind::Boss => {
                self.battles += 1;
                let enemies = self.line_up(self.rank_of_battle(), referee);
                Phase::Battle(self.face(enemies, referee))
            }
            NodeKind::Skirmish => {
                let board = self.board(referee);
                Phase::Skirmish(self.muster(board, referee))
            }
            NodeKind::Event => match self.event(referee) {
                Some(event) => Phase::Event(Happening::new(event)),
                None => Phase::Camp(Camp::default()),
            },
            NodeKind::Shop => {
                Phase::Shop(Shop::stocked(content, &self.party, content.acts[self.act].shop, &mut referee.chance))
            }
            NodeKind::Camp => Phase::Camp(Camp::default()),
            NodeKind::Treasure => {
                Phase::Reward(Reward::pay(content, &mut self.party, Source::Treasure, Vec::new(), &mut referee.chance))
            }
        };
    }

    fn rank_of_battle(&self) -> Fight {
        match self.node() {
            Some(NodeKind::Elite) => Fight::Elite,
            Some(NodeKind::Boss) => Fight::Boss,
            _ => Fight::Battle,
        }
    }

    pub(super) fn face(&self, enemies: Vec<EnemyId>, referee: &mut Referee) -> Battle {
        let (content, fight) = (referee.content, self.rank_of_battle());
        let mut fighters = Vec::with_capacity(1 + enemies.len());
        fighters.push(Fighter::hero(content, &self.party));
        if let Some(trick) = content.acts[self.act].trick {
            fighters[0].statuses.add(content, Status::new(trick, 1, None));
        }
        for enemy in enemies {
            let health = referee.chance.within(Stream::Enemies, content.enemies[enemy].health);
            self.harden(content, fight, fighters.push_mut(Fighter::enemy(content, enemy, health)));
        }
        Battle::begin(&self.party, fighters, fight, Opening::default(), referee)
    }

    /// Puts an enemy under the difficulty's rules.
    fn harden(&self, content: &Rulebook, fight: Fight, enemy: &mut Fighter) {
        for rule in content.rules_at(self.party.difficulty).filter(|rule| rule.covers(fight)) {
            let percent = rule.enemy_health_percent.map_or(100, |percent| percent.get().into());
            enemy.max_hp = (enemy.max_hp * percent / 100).clamp(1, MOST);
            enemy.hp = enemy.max_hp;
            rule.enemy_statuses.iter().for_each(|&status| enemy.statuses.add(content, status.into()));
        }
    }

    pub(super) fn muster(&self, board: BoardId, referee: &mut Referee) -> Skirmish {
        let content = referee.content;
        let mut foes = skirmish::foes(content, &content.boards[board]);
        foes.iter_mut().for_each(|foe| self.harden(content, Fight::Skirmish, foe));
        let mut fighters = skirmish::company(content, &self.party, &content.boards[board], &foes);
        fighters.extend(foes);
        Skirmish::begin(&self.party, board, fighters, Opening::default(), referee)
    }

    pub(super) fn line_up(&mut self, fight: Fight, referee: &mut Referee) -> Vec<EnemyId> {
        let (act, tuning) = (&referee.content.acts[self.act], &referee.content.tuning);
        let battles = self.path.iter().filter(|&&place| self.route.kind(place) == Some(NodeKind::Battle)).count();
        let options = match fight {
            Fight::Boss if !self.boss.is_empty() => return self.boss.clone(),
            Fight::Boss => &act.bosses,
            Fight::Elite => &act.elites,
            _ if battles <= tuning.easy_battles.into() => &act.easy,
            _ => &act.battles,
        };
        least_met(options, &mut self.met.line_ups, &mut referee.chance).unwrap_or_default()
    }

    pub(super) fn board(&mut self, referee: &mut Referee) -> BoardId {
        let boards = &referee.content.acts[self.act].boards;
        least_met(boards, &mut self.met.boards, &mut referee.chance).unwrap_or(boards[0])
    }

    fn event(&mut self, referee: &mut Referee) -> Option<EventId> {
        let is_open = |event: &EventDef| event.needs.iter().all(|&need| self.party.meets(referee.content, need));
        let is_here = |event: &EventDef| event.acts.is_empty() || event.acts.contains(&self.act);
        let events = referee.content.events.select(|_, event| is_here(event) && is_open(event));
        least_met(&events, &mut self.met.events, &mut referee.chance)
    }

    /// Goes on to whatever follows the present moment of the encounter.
    pub(super) fn leave(&mut self, referee: &mut Referee) {
        self.ticket.punch();
        match &mut self.phase {
            Phase::Battle(_) | Phase::Skirmish(_) => self.settle_fight(referee),
            Phase::Event(happening)
                if let Some(fight) = happening.outcome(referee.content).and_then(|o| o.fight.as_ref()) =>
            {
                self.take_on(fight, referee);
            }
            Phase::Event(happening) => match happening.next(referee.content) {
                Some(next) => *happening = next,
                None => self.complete(referee),
            },
            Phase::Reward(reward) => {
                if !reward.next_round() {
                    self.complete(referee);
                }
            }
            _ => self.complete(referee),
        }
    }

    fn take_on(&mut self, fight: &EventFight, referee: &mut Referee) {
        self.prize = Some(fight.prize.clone());
        self.phase = match fight.board {
            Some(board) => Phase::Skirmish(self.muster(board, referee)),
            None => {
                self.battles += 1;
                self.met.line_ups.push(fight.enemies.clone());
                Phase::Battle(self.face(fight.enemies.clone(), referee))
            }
        };
    }

    fn settle_fight(&mut self, referee: &mut Referee) {
        let content = referee.content;
        if self.combat().and_then(Combat::verdict) != Some(Verdict::Won) {
            self.phase = Phase::Over(Ending::Defeat);
            return;
        }
        if let Phase::Battle(Battle { combat }) | Phase::Skirmish(Skirmish { combat }) = &self.phase {
            combat.bequeath(content, &mut self.party);
        }
        self.victories += 1;
        let source = match (&self.phase, self.node()) {
            (Phase::Skirmish(_), _) => Source::Skirmish,
            (_, Some(NodeKind::Elite)) => Source::Elite,
            (_, Some(NodeKind::Boss)) => Source::Boss,
            _ => Source::Battle,
        };
        if source == Source::Boss && content.acts.nth(self.act.index() + 1).is_none() {
            self.phase = Phase::Over(Ending::Victory);
            return;
        }
        let mut changes = self.review_company(source, content.tuning.top_rank);
        for item in self.party.items.clone() {
            self.party.bestow(content, &content.items[item].after_fight, &mut changes);
        }
        self.phase = Phase::Reward(match self.prize.take() {
            Some(prize) => Reward::prize(content, &mut self.party, source, changes, &prize),
            None => Reward::pay(content, &mut self.party, source, changes, &mut referee.chance),
        });
    }

    /// After a skirmish or a boss, companions who fell are wounded and those who stand gain a rank.
    fn review_company(&mut self, source: Source, top_rank: u8) -> Vec<Change> {
        let mut changes = Vec::new();
        for friend in &mut self.party.companions {
            let standing = match &self.phase {
                Phase::Skirmish(skirmish) => {
                    let mut friends = skirmish
                        .combat
                        .fighters()
                        .iter()
                        .skip(1)
                        .filter(|unit| unit.side == Side::Player && !unit.summoned);
                    friends.find(|fighter| fighter.body == Body::Unit(friend.unit)).map(|unit| unit.hp > 0)
                }
                _ => (source == Source::Boss && !friend.wounded).then_some(true),
            };
            match standing {
                Some(false) => {
                    friend.wounded = true;
                    changes.push(Change::Wounded(friend.unit));
                }
                Some(true) if friend.rank < top_rank => {
                    friend.rank += 1;
                    changes.push(Change::Promoted { unit: friend.unit, rank: friend.rank });
                }
                _ => {}
            }
        }
        changes
    }

    fn complete(&mut self, referee: &mut Referee) {
        let content = referee.content;
        self.phase = if self.single { Phase::Over(Ending::Finished) } else { Phase::Map };
        if let (Some(NodeKind::Boss), Some(act)) = (self.node(), content.acts.nth(self.act.index() + 1)) {
            self.act = act;
            (self.route, self.boss) = chart(&content.acts[act], &mut referee.chance);
            self.path.clear();
            for grant in [Grant::Health(self.party.max_hp), Grant::Tend] {
                self.party.enact(content, grant, &mut Vec::new());
            }
            self.party.reach(content, Milestone::NewAct, None);
        }
    }
}
