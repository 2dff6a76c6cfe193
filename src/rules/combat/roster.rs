//! Fighters who join a fight, leave it, come back or steal from it.

use super::{Arena, Body, Cast, Combat, Fighter, Side, Who};
use crate::content::Rulebook;
use crate::content::board::Cell;
use crate::content::effect::Destination;
use crate::content::id::{EnemyId, UnitId};
use crate::rules::MOST;
use crate::rules::journal::{Cap, Event, Fate, Reserve};
use crate::rules::referee::Referee;

/// The most fighters that summoning can bring a fight to, the dead included.
const MOST_FIGHTERS: usize = 250;

impl Combat {
    /// Where a newcomer would stand, if there is room for one.
    pub(super) fn room_for(&self, content: &Rulebook, body: Body, near: Cell) -> Option<Cell> {
        let fits = matches!((self.arena, body), (Arena::Row, Body::Enemy(_)) | (Arena::Field { .. }, Body::Unit(_)));
        (fits && self.fighters.len() < MOST_FIGHTERS).then(|| self.room_near(content, body, near)).flatten()
    }

    /// The one way into a fight that has begun. A newcomer does nothing until the next round.
    pub(super) fn enlist(&mut self, fighter: Fighter, near: Cell, referee: &mut Referee) {
        match self.room_for(referee.content, fighter.body, near) {
            Some(at) => {
                self.fighters.push(Fighter { at, summoned: true, moved: true, acted: true, ..fighter });
                self.survey_interests(referee.content);
                self.cast_light(referee.content);
                let who = Who(self.fighters.len() as u16 - 1);
                referee.journal.note(|| Event::Summoned(who), self);
                if let Some(laid) = self.ground_at(at) {
                    self.come_to_be_on(laid, who, referee);
                }
            }
            None if self.fighters.len() >= MOST_FIGHTERS => referee.journal.note(|| Event::Capped(Cap::Fighters), self),
            None => {}
        }
    }

    pub(super) fn summon(&mut self, enemy: EnemyId, cast: &Cast, referee: &mut Referee) {
        self.enlist(Fighter::new(referee.content, Side::Enemy, Body::Enemy(enemy)), self[cast.user].at, referee);
    }

    pub(super) fn deploy(&mut self, unit: UnitId, cast: &Cast, referee: &mut Referee) {
        let newcomer = Fighter::unit(referee.content, self[cast.user].side, unit);
        match self.arena {
            Arena::Field { .. } => self.enlist(newcomer, cast.cell.unwrap_or(self[cast.own].at), referee),
            Arena::Row if self[cast.own].alive() => self.restore(cast.own, Reserve::Armour, newcomer.hp, cast, referee),
            Arena::Row => {}
        }
    }

    /// Each part has at least 1 health, so nothing can split for ever.
    pub(super) fn split(
        &mut self,
        who: Who,
        count: u8,
        into: (Option<EnemyId>, Option<UnitId>),
        referee: &mut Referee,
    ) {
        let Fighter { side, body, hp, at, .. } = self[who];
        if who == Who::HERO || !self[who].alive() || hp < count.into() || self.fighters.len() >= MOST_FIGHTERS {
            return;
        }
        let body = match body {
            Body::Enemy(own) => Body::Enemy(into.0.unwrap_or(own)),
            Body::Unit(own) => Body::Unit(into.1.unwrap_or(own)),
        };
        self.give_back(who, referee);
        self.fighter_mut(who).gone = true;
        let count = i32::from(count);
        for part in 0..count {
            let hp = (hp + count - 1 - part) / count;
            self.enlist(
                Fighter { hp, max_hp: hp, leader: false, ..Fighter::new(referee.content, side, body) },
                at,
                referee,
            );
        }
        self.depart(who, Event::Split(who), referee);
    }

    pub(super) fn flee(&mut self, who: Who, referee: &mut Referee) {
        if who != Who::HERO && self[who].alive() {
            self.fighter_mut(who).gone = true;
            self.depart(who, Event::Fled(who), referee);
        }
    }

    /// Who `user`'s reviving would bring back, and where. A dying hero has a place that no one else can have.
    pub(super) fn revivable(&self, content: &Rulebook, user: Who) -> Option<(Who, Cell)> {
        let is_fallen = |&who: &Who| self[who].hp == 0 && self[who].side == self[user].side && !self[who].obstacle;
        let who = [user].into_iter().chain(self.everyone()).find(is_fallen)?;
        let Fighter { body, at, .. } = self[who];
        let is_free = self.occupant(at).is_none() && (who == user || self.can_stand(content, body, at));
        Some((who, if is_free { at } else { self.room_near(content, body, at)? }))
    }

    pub(super) fn revive(&mut self, user: Who, percent: u8, cast: &Cast, referee: &mut Referee) {
        let Some((who, at)) = self.revivable(referee.content, user) else { return };
        let fighter = self.fighter_mut(who);
        if who != user {
            (fighter.block, fighter.armour, fighter.statuses, fighter.mind.step) = Default::default();
            (fighter.mind.wound, fighter.lit) = (None, true);
            (fighter.moved, fighter.acted) = (true, true);
        }
        let amount = (fighter.max_hp * i32::from(percent) / 100).clamp(1, fighter.max_hp);
        (fighter.hp, fighter.at, fighter.lingers) = (amount, at, None);
        self.cast_light(referee.content);
        referee.journal.note(|| Event::Revived(who), self);
        referee.journal.note(|| Event::Gained { who, what: Reserve::Health, amount, source: Some(cast.source) }, self);
    }

    /// Cards come from the draw pile, or from the discards once that is empty.
    pub(super) fn steal(&mut self, thief: Who, gold: i32, cards: u8, referee: &mut Referee) {
        if self[thief].side == Side::Player || !self[thief].alive() {
            return;
        }
        let taken = -self.gain_gold(-gold, referee);
        self.fighter_mut(thief).loot = (self[thief].loot + taken).min(MOST);
        for _ in 0..cards {
            let pile = if self.piles.draw.is_empty() { &self.piles.discard } else { &self.piles.draw };
            let Some(&copy) = pile.get(referee.one_card(pile, false)) else { return };
            self.piles.take(copy.serial);
            self.piles.stolen.push((thief, copy));
            referee.journal.note(|| Event::Card { card: copy.card, fate: Fate::Stolen }, self);
        }
    }

    pub(super) fn give_back(&mut self, thief: Who, referee: &mut Referee) {
        let loot = std::mem::take(&mut self.fighter_mut(thief).loot);
        self.gain_gold(loot, referee);
        while let Some(index) = self.piles.stolen.iter().position(|&(holder, _)| holder == thief) {
            let (_, copy) = self.piles.stolen.remove(index);
            self.piles.put(copy, Destination::Hand, self.hand_limit(referee.content));
            referee.journal.note(|| Event::Card { card: copy.card, fate: Fate::Recalled }, self);
        }
    }
}
