//! Entering a node's encounter, and completing it.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{Ending, Phase, State};
use crate::content::Rulebook;
use crate::content::campaign::ActDef;
use crate::content::difficulty::Fight;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::event::{EventDef, EventFight};
use crate::content::id::{BoardId, EnemyId, EventId, Id};
use crate::content::journey::Milestone;
use crate::content::lantern::Brightness;
use crate::content::line_up::LineUp;
use crate::rules::battle::Battle;
use crate::rules::chance::{Chance, Stream};
use crate::rules::combat::{Body, Claim, Combat, Fighter, Opening, Side, Verdict};
use crate::rules::encounter::{Camp, Change, Grant, Happening, Reward, Shop, Source};
use crate::rules::referee::Referee;
use crate::rules::route::{NodeKind, Place, Route};
use crate::rules::skirmish::{self, Skirmish};
use crate::rules::status::Status;

/// One of `options`, from those whose `key` has been met least often so far, each as likely as its `weight`.
fn least_met<'o, T, K: Clone + PartialEq>(
    options: &'o [T],
    key: impl Fn(&T) -> &K,
    weight: impl Fn(&T) -> u8,
    met: &mut Vec<K>,
    chance: &mut Chance,
) -> Option<&'o T> {
    let times = |option: &T| met.iter().filter(|&known| known == key(option)).count();
    let times: SmallVec<[usize; 16]> = options.iter().map(times).collect();
    let fewest = times.iter().min()?;
    let weights =
        options.iter().zip(&times).map(|(option, times)| if times == fewest { weight(option).into() } else { 0 });
    let index = chance.weighted(Stream::Encounters, weights)?;
    met.push(key(&options[index]).clone());
    Some(&options[index])
}

/// An act's map, and its boss: a line-up, or a board.
pub(super) fn chart(act: &ActDef, chance: &mut Chance) -> (Route, Vec<EnemyId>, Option<BoardId>) {
    let route = Route::generate(act.floors, chance);
    let index = chance.uniform(Stream::Map, act.bosses.len() + act.boss_boards.len());
    match act.bosses.get(index) {
        Some(line_up) => (route, line_up.enemies.clone(), None),
        None => (route, Vec::new(), act.boss_boards.get(index - act.bosses.len()).copied()),
    }
}

/// Adds a line-up's enemies, with their health rolled.
pub(super) fn muster_row(line_up: &LineUp, fighters: &mut Vec<Fighter>, referee: &mut Referee) {
    for (enemy, place) in line_up.standing() {
        let health = referee.chance.within(Stream::Enemies, referee.content.enemies[enemy].health);
        fighters.push(Fighter::enemy(referee.content, enemy, health).on_place(place));
    }
}

impl State {
    pub(super) fn travel(&mut self, to: Place, referee: &mut Referee) {
        self.gifts.clear();
        self.path.push(to);
        let kind = self.node().unwrap_or(NodeKind::Battle);
        self.arrive(kind, referee);
        self.enter(kind, referee);
    }

    pub(super) fn arrive(&mut self, kind: NodeKind, referee: &mut Referee) {
        let toll = self.party.walk_to(referee.content, kind);
        referee.journal.gifts.extend((!toll.is_empty()).then_some((None, toll)));
        self.collect(referee);
    }

    pub(super) fn enter(&mut self, kind: NodeKind, referee: &mut Referee) {
        let content = referee.content;
        self.ticket.punch();
        self.phase = match kind {
            NodeKind::Boss if let Some(board) = self.boss_board => Phase::Skirmish(self.muster(board, referee)),
            NodeKind::Battle | NodeKind::Elite | NodeKind::Boss => {
                self.battles += 1;
                let enemies = match self.lantern_guards() {
                    Some(guards) => {
                        self.met.line_ups.push(guards.clone());
                        Cow::Owned(self.placed(content, guards))
                    }
                    None => self.line_up(self.rank_of_battle(), referee),
                };
                Phase::Battle(self.face(&enemies, referee))
            }
            NodeKind::Skirmish => {
                let named = self.place().and_then(|place| self.board_at(content, place));
                let board = named.unwrap_or_else(|| self.board(referee));
                Phase::Skirmish(self.muster(board, referee))
            }
            NodeKind::Event => match self.event(referee) {
                Some(event) => Phase::Event(Happening::new(event)),
                None => Phase::Camp(Camp::default()),
            },
            NodeKind::Shop => {
                Phase::Shop(Shop::stocked(content, &self.party, content.acts[self.act].shop, &mut referee.chance))
            }
            NodeKind::Camp => {
                self.party.make_camp(content);
                Phase::Camp(Camp::default())
            }
            NodeKind::Treasure => Phase::Reward(Reward::pay(
                content,
                &mut self.party,
                (Source::Treasure, Brightness::Steady),
                Vec::new(),
                &mut referee.chance,
            )),
        };
    }

    fn rank_of_battle(&self) -> Fight {
        match self.node() {
            Some(NodeKind::Elite) => Fight::Elite,
            Some(NodeKind::Boss) => Fight::Boss,
            _ => Fight::Battle,
        }
    }

    /// The act's line-up of these enemies, which may state their places.
    pub(super) fn placed(&self, content: &Rulebook, enemies: Vec<EnemyId>) -> LineUp {
        let listed = content.acts[self.act].line_ups().find(|line_up| line_up.enemies == enemies);
        listed.cloned().unwrap_or(LineUp::of(enemies))
    }

    /// The act's trick goes to the hero, and the difficulty's rules to the enemies.
    fn ready(&self, content: &Rulebook, fight: Fight, fighters: &mut [Fighter]) {
        if let Some(trick) = content.acts[self.act].trick {
            fighters[0].statuses.add(content, Status::new(trick, 1, None));
        }
        let enemies = fighters.iter_mut().filter(|fighter| fighter.side == Side::Enemy);
        enemies.for_each(|enemy| enemy.harden(content, self.party.difficulty, fight));
    }

    pub(super) fn face(&self, line_up: &LineUp, referee: &mut Referee) -> Battle {
        let (content, fight) = (referee.content, self.rank_of_battle());
        let mut fighters = Vec::with_capacity(1 + MOST_ENEMIES);
        fighters.push(Fighter::hero(content, &self.party));
        muster_row(line_up, &mut fighters, referee);
        self.ready(content, fight, &mut fighters);
        Battle::begin(&self.party, fighters, fight, Opening::default(), referee)
    }

    /// Against a boss, the wounded fight too.
    pub(super) fn muster(&self, board: BoardId, referee: &mut Referee) -> Skirmish {
        let (content, mut party) = (referee.content, self.party.clone());
        let fight = if self.node() == Some(NodeKind::Boss) { Fight::Boss } else { Fight::Skirmish };
        party.companions.iter_mut().for_each(|friend| friend.wounded &= fight != Fight::Boss);
        let foes = skirmish::foes(content, &content.boards[board]);
        let mut fighters = skirmish::company(content, &party, &content.boards[board], &foes);
        fighters.extend(foes);
        self.ready(content, fight, &mut fighters);
        Skirmish::begin(&party, (board, fight), fighters, Opening::default(), referee)
    }

    pub(super) fn line_up<'c>(&mut self, fight: Fight, referee: &mut Referee<'c>) -> Cow<'c, LineUp> {
        let (act, tuning) = (&referee.content.acts[self.act], &referee.content.tuning);
        let battles = self.path.iter().filter(|&&place| self.route.kind(place) == Some(NodeKind::Battle)).count();
        let options = match fight {
            Fight::Boss if !self.boss.is_empty() => return Cow::Owned(self.placed(referee.content, self.boss.clone())),
            Fight::Boss => &act.bosses,
            Fight::Elite => &act.elites,
            _ if battles <= act.easy_battles.unwrap_or(tuning.easy_battles).into() => &act.easy,
            _ => &act.battles,
        };
        least_met(options, |it| &it.enemies, |_| 1, &mut self.met.line_ups, &mut referee.chance)
            .map(Cow::Borrowed)
            .unwrap_or_default()
    }

    pub(super) fn board(&mut self, referee: &mut Referee) -> BoardId {
        let boards = &referee.content.acts[self.act].boards;
        *least_met(boards, |it| it, |_| 1, &mut self.met.boards, &mut referee.chance).unwrap_or(&boards[0])
    }

    fn event(&mut self, referee: &mut Referee) -> Option<EventId> {
        let content = referee.content;
        let is_open = |event: &EventDef| event.needs.iter().all(|&need| self.party.meets(content, need));
        let is_here = |event: &EventDef| event.acts.is_empty() || event.acts.contains(&self.act);
        let events = content.events.select(|id, event| is_here(event) && is_open(event) && content.is_in_play(id));
        least_met(&events, |it| it, |&it| content.events[it].weight.get(), &mut self.met.events, &mut referee.chance)
            .copied()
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
                Phase::Battle(self.face(&LineUp::of(fight.enemies.clone()), referee))
            }
        };
    }

    fn settle_fight(&mut self, referee: &mut Referee) {
        let content = referee.content;
        if self.combat().and_then(Combat::verdict) != Some(Verdict::Won) {
            self.phase = Phase::Over(Ending::Defeat);
            return;
        }
        let (Phase::Battle(Battle { combat }) | Phase::Skirmish(Skirmish { combat })) = &self.phase else { return };
        combat.bequeath(content, &mut self.party);
        let claimed = combat.side_goals(content).filter(|&(_, claim)| claim == Claim::Claimed);
        let (level, prizes) =
            (combat.began_at(), claimed.map(|(goal, _)| (&goal.prize, combat.captive(goal))).collect::<Vec<_>>());
        self.victories += 1;
        let source = match (&self.phase, self.node()) {
            (_, Some(NodeKind::Boss)) => Source::Boss,
            (Phase::Skirmish(_), _) => Source::Skirmish,
            (_, Some(NodeKind::Elite)) => Source::Elite,
            _ => Source::Battle,
        };
        if source == Source::Boss && content.acts.nth(self.act.index() + 1).is_none() {
            self.phase = Phase::Over(Ending::Victory);
            return;
        }
        let mut changes = self.review_company(content, source);
        for item in self.party.items.clone() {
            self.party.bestow(content, &content.items[item].after_fight, &mut changes);
        }
        let mut reward = match self.prize.take() {
            Some(prize) => Reward::prize(content, &mut self.party, source, changes, &prize),
            None => Reward::pay(content, &mut self.party, (source, level), changes, &mut referee.chance),
        };
        prizes.into_iter().for_each(|(prize, freed)| reward.add_prize(content, &mut self.party, prize, freed));
        reward.add_lantern(self.recover_lantern());
        self.phase = Phase::Reward(reward);
    }

    /// After a skirmish or a boss, companions who fell are wounded and those who stand gain a rank, as the hero does.
    fn review_company(&mut self, content: &Rulebook, source: Source) -> Vec<Change> {
        let (mut changes, top_rank) = (Vec::new(), content.tuning.top_rank);
        if matches!(source, Source::Skirmish | Source::Boss) && self.party.rank < top_rank {
            self.party.rank += 1;
            changes.push(Change::Promoted { unit: content.heroes[self.party.hero].unit, rank: self.party.rank });
        }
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
            (self.route, self.boss, self.boss_board) = chart(&content.acts[act], &mut referee.chance);
            self.path.clear();
            self.place_lost_lantern();
            for grant in [Grant::Health(self.party.max_hp), Grant::Flame(content.tuning.act_flame.into()), Grant::Tend]
            {
                self.party.enact(content, grant, &mut Vec::new());
            }
            self.party.reach(content, Milestone::NewAct, None);
        }
    }
}
