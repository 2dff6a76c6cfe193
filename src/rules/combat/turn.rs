//! The order of a round. Between `begin_enemy_turn` and `end_enemy_turn`, a battle or skirmish has its enemies act.

use smallvec::SmallVec;

use super::piles::{CardCopy, take};
use super::{Arena, Combat, Side, Who};
use crate::content::Content;
use crate::content::card::Card;
use crate::content::effect::{Moment, Payday, Pile, Stat};
use crate::content::id::StatusId;
use crate::rules::MOST;
use crate::rules::damage::{Origin, Sum};
use crate::rules::journal::{Event, Harm};
use crate::rules::referee::Referee;

/// What a scenario fixes about the first turn.
#[derive(Clone, Copy, Default)]
pub struct Opening<'a> {
    pub hand: Option<&'a [Card]>,
    pub draw: &'a [Card],
    pub energy: Option<u8>,
}

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rules) enum RoundPart {
    Refill,
    PlayerStart,
    Play,
    PlayerEnd,
    Poison,
    EnemyStart,
    EnemiesAct,
    EnemyEnd,
}

impl Combat {
    /// Whether a status that `who` gains now has missed this round. One that pays once a round then pays as many
    /// times as it has turns, and any other covers that many whole rounds.
    pub(super) fn comes_too_late(&self, who: Who, status: StatusId, referee: &Referee) -> bool {
        let now =
            referee.part.unwrap_or(if self.acting == Side::Player { RoundPart::Play } else { RoundPart::EnemiesAct });
        now >= match (referee.content.statuses[status].passive().payday(), self[who].side) {
            (None, _) => RoundPart::Poison,
            (Some(Payday::Refill), _) => RoundPart::Refill,
            (Some(Payday::TurnStart), Side::Player) => RoundPart::PlayerStart,
            (Some(Payday::TurnEnd), Side::Player) => RoundPart::PlayerEnd,
            (Some(Payday::TurnStart), Side::Enemy) => RoundPart::EnemyStart,
            (Some(Payday::TurnEnd), Side::Enemy) => RoundPart::EnemyEnd,
        }
    }

    fn fire_on(&mut self, part: RoundPart, moment: Moment, side: Side, referee: &mut Referee) {
        referee.part = Some(part);
        self.fire_for(moment, side, referee);
        referee.part = None;
    }

    /// The energy that each turn brings.
    pub fn income(&self, content: &Content) -> Sum {
        let energy = if self.arena == Arena::Table { content.tuning.energy } else { content.tuning.field_energy };
        Sum::of(energy.into()).modified(Stat::Energy, self.passives(content, Who::HERO))
    }

    /// The cards that each turn brings.
    pub fn deal(&self, content: &Content) -> Sum {
        let draw = if self.arena == Arena::Table { content.tuning.draw } else { content.tuning.field_draw };
        Sum::of(draw.into()).modified(Stat::Draw, self.passives(content, Who::HERO))
    }

    pub fn begin(&mut self, opening: Opening, referee: &mut Referee) {
        self.turn = 1;
        self.piles.stack(opening.draw);
        self.energy = self.income(referee.content).total();
        referee.journal.note(Event::TurnBegan(Side::Player), self);
        match opening.hand {
            Some(hand) => hand.iter().for_each(|&card| _ = self.piles.add(card, Pile::Hand)),
            None => self.draw(self.deal(referee.content).total(), referee),
        }
        self.fire_on(RoundPart::Refill, Moment::CombatStart, Side::Player, referee);
        self.fire_on(RoundPart::Refill, Moment::CombatStart, Side::Enemy, referee);
        self.fire_on(RoundPart::PlayerStart, Moment::TurnStart, Side::Player, referee);
        self.energy = opening.energy.map_or(self.energy, i32::from);
    }

    pub fn begin_player_turn(&mut self, referee: &mut Referee) {
        if self.is_over() {
            return;
        }
        (self.turn, self.acting, self.cards_played) = (self.turn.saturating_add(1), Side::Player, 0);
        self.reset_block(Side::Player);
        self.energy = (self.income(referee.content).total() + std::mem::take(&mut self.energy_due)).clamp(0, MOST);
        referee.journal.note(Event::TurnBegan(Side::Player), self);
        self.draw(self.deal(referee.content).total(), referee);
        self.fire_on(RoundPart::PlayerStart, Moment::TurnStart, Side::Player, referee);
    }

    /// Ends the player's turn, and deals Poison.
    pub fn begin_enemy_turn(&mut self, referee: &mut Referee) {
        self.end_player_turn(referee);
        if self.is_over() {
            return;
        }
        self.acting = Side::Enemy;
        self.reset_block(Side::Enemy);
        referee.journal.note(Event::TurnBegan(Side::Enemy), self);
        referee.part = Some(RoundPart::Poison);
        let poison = referee.content.known.poison;
        for side in [Side::Enemy, Side::Player] {
            for who in self.everyone() {
                let stacks = self[who].statuses.total(poison);
                if self[who].side == side && self[who].alive() && !self.is_over() {
                    self[who].statuses.count_down(|status| status == poison);
                    if stacks > 0 {
                        referee.refuel();
                        self.harm(who, Harm::Poison(stacks), referee);
                    }
                }
            }
        }
        self.fire_on(RoundPart::EnemyStart, Moment::TurnStart, Side::Enemy, referee);
    }

    fn end_player_turn(&mut self, referee: &mut Referee) {
        let content = referee.content;
        // Only the cards that the player could see count as held, or a forecast would depend on a draw.
        let seen: SmallVec<[CardCopy; 10]> = self.piles.hand.iter().copied().collect();
        for copy in &seen {
            referee.author = Some(Origin::Card(copy.card.id));
            self.resolve_all(&content.face(copy.card).held, &self.cast(Who::HERO, Some(Who::HERO)), referee);
        }
        for copy in seen.iter().filter(|copy| content.face(copy.card).fleeting) {
            if let Some(copy) = take(&mut self.piles.hand, copy.serial) {
                self.exhaust(copy, referee);
            }
        }
        self.fire_on(RoundPart::PlayerEnd, Moment::TurnEnd, Side::Player, referee);
        let retained = |copy: &CardCopy| content.face(copy.card).retain && seen.contains(copy);
        let piles = &mut self.piles;
        piles.discard.extend(piles.hand.extract_if(.., |copy| !retained(copy)));
        self.energy = 0;
    }

    /// Every timed status but Poison loses a turn.
    pub fn end_enemy_turn(&mut self, referee: &mut Referee) {
        self.fire_on(RoundPart::EnemyEnd, Moment::TurnEnd, Side::Enemy, referee);
        let poison = referee.content.known.poison;
        for fighter in &mut self.fighters {
            fighter.statuses.count_down(|status| status != poison);
        }
    }

    fn reset_block(&mut self, side: Side) {
        self.fighters.iter_mut().filter(|fighter| fighter.side == side).for_each(|fighter| fighter.block = 0);
    }
}
