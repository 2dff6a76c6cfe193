//! The parts of a round that both kinds of fight share. `round` puts them in order.

use smallvec::SmallVec;

use super::task::Afterwards;
use super::{Arena, CardCopy, Cast, Combat, Serial, Side, Verdict, Who};
use crate::content::Rulebook;
use crate::content::card::Card;
use crate::content::effect::{Destination, Fight, Interest, Moment, Rule, Stat};
use crate::content::label::Period;
use crate::content::scenario::MOST_HAND;
use crate::rules::MOST;
use crate::rules::damage::{Origin, Sum};
use crate::rules::journal::{Cap, Event, Harm};
use crate::rules::referee::{Referee, RoundPart};

/// What a scenario fixes about the first turn.
#[derive(Clone, Copy, Default)]
pub struct Opening<'a> {
    pub hand: Option<&'a [Card]>,
    pub draw: &'a [Card],
    pub energy: Option<u8>,
}

impl Combat {
    #[cfg_attr(quick, inline(always))]
    fn fire_on(&mut self, part: RoundPart, moment: Moment, side: Side, referee: &mut Referee) {
        referee.part = Some(part);
        let waiting = self.later.len();
        self.fire_for(moment, side, referee);
        if moment == Moment::TurnStart && waiting > 0 {
            self.catch_up(side, waiting, referee);
        }
        referee.part = None;
    }

    fn usual_refill(&self, content: &Rulebook) -> (i32, i32) {
        let tuning = &content.tuning;
        match self.arena {
            Arena::Field { .. } if self.kind != Fight::Boss => (tuning.field_energy.into(), tuning.field_draw.into()),
            _ => (tuning.energy.into(), tuning.draw.into()),
        }
    }

    /// The energy that each turn brings.
    pub fn income(&self, content: &Rulebook) -> Sum {
        self.modified(content, self.usual_refill(content).0, Stat::Energy, Who::HERO)
    }

    /// The cards that each turn brings.
    pub fn deal(&self, content: &Rulebook) -> Sum {
        self.modified(content, self.usual_refill(content).1, Stat::Draw, Who::HERO)
    }

    /// Returns how many cards to deal.
    fn refill(&mut self, referee: &mut Referee) -> i32 {
        let (content, (energy, cards)) = (referee.content, self.usual_refill(referee.content));
        let income = self.number(content, energy, Stat::Energy, Who::HERO);
        self.energy = (income + std::mem::take(&mut self.energy_due)).clamp(0, MOST);
        referee.journal.note(|| Event::TurnBegan(Side::Player), self);
        referee.part = Some(RoundPart::Refill);
        referee.refuel();
        self.number(content, cards, Stat::Draw, Who::HERO)
    }

    pub(in crate::rules) fn begin(&mut self, opening: Opening, referee: &mut Referee) {
        self.turn = 1;
        self.choose_intents(referee);
        self.piles.stack(opening.draw);
        let cards = self.refill(referee);
        if self.piles.has_overflowed() {
            referee.journal.note(|| Event::Capped(Cap::Cards), self);
        }
        if let Some(hand) = opening.hand {
            for &card in hand {
                self.piles.mint(card).into_iter().for_each(|copy| self.piles.put(copy, Destination::Hand, MOST_HAND));
            }
        } else {
            let innate = self.stack_innate(referee.content);
            self.draw(cards.max(innate), referee);
        }
        self.fire_on(RoundPart::Refill, Moment::CombatStart, Side::Player, referee);
        self.fire_on(RoundPart::Refill, Moment::CombatStart, Side::Enemy, referee);
        self.fire_on(RoundPart::PlayerStart, Moment::TurnStart, Side::Player, referee);
        self.energy = opening.energy.map_or(self.energy, i32::from);
    }

    /// Puts the innate cards on top, and returns how many there are.
    fn stack_innate(&mut self, content: &Rulebook) -> i32 {
        let innate: Vec<CardCopy> =
            self.piles.draw.iter().copied().filter(|copy| content.face(copy.card).innate).collect();
        for &copy in innate.iter().rev() {
            self.piles.take(copy.serial);
            self.piles.put(copy, Destination::Top, 0);
        }
        innate.len() as i32
    }

    pub(in crate::rules) fn begin_player_turn(&mut self, referee: &mut Referee) {
        let content = referee.content;
        // A move's `when` reads the turn that the move is for, and the counts of the one just played.
        self.turn = self.turn.saturating_add(1);
        self.choose_intents(referee);
        (self.acting, self.cards_played, self.has_flared) = (Side::Player, 0, false);
        self.revise();
        self.counters.forget(|_, counted| counted.period(content) == Period::Turn);
        self.fighters.iter_mut().for_each(|fighter| (fighter.moved, fighter.acted) = (false, false));
        self.reset_block(content, Side::Player);
        let cards = self.refill(referee);
        self.draw(cards, referee);
        self.fire_on(RoundPart::PlayerStart, Moment::TurnStart, Side::Player, referee);
    }

    /// Held cards and `turn_end` triggers act, and may leave questions to be answered before the enemy turn.
    pub(in crate::rules) fn close_turn(&mut self, referee: &mut Referee) {
        let content = referee.content;
        // Only the cards that the player could see count as held, or a forecast would depend on a draw.
        let (mut notable, mut retained) = (SmallVec::<[CardCopy; 4]>::new(), SmallVec::<[Serial; 8]>::new());
        for &copy in &self.piles.hand {
            let face = content.face(copy.card);
            if face.fleeting || !face.held.is_empty() {
                notable.push(copy);
            }
            if face.retain {
                retained.push(copy.serial);
            }
        }
        self.closing = Some(retained);
        for &copy in &notable {
            let cast = Cast { card: Some(copy), ..self.cast(Who::HERO, Some(Who::HERO), Origin::Card(copy.card.id)) };
            self.perform(&content.face(copy.card).held, cast, Afterwards::Nothing, referee);
        }
        for copy in notable.iter().filter(|copy| content.face(copy.card).fleeting) {
            if let Some(copy) = self.piles.in_hand(copy.serial).and_then(|copy| self.piles.take(copy.serial)) {
                self.exhaust(copy, referee);
            }
        }
        self.fire_on(RoundPart::PlayerEnd, Moment::TurnEnd, Side::Player, referee);
    }

    /// Whether the turn has been ended, and the enemy's has yet to begin.
    pub fn is_closing(&self) -> bool {
        self.closing.is_some() && !self.is_over()
    }

    /// Puts the hand away, and deals Poison.
    pub(in crate::rules) fn begin_enemy_turn(&mut self, referee: &mut Referee) {
        let (content, retained) = (referee.content, self.closing.take().unwrap_or_default());
        if !self.has_rule(content, Who::HERO, Rule::KeepHand) {
            let piles = &mut self.piles;
            match retained.is_empty() {
                true => piles.discard.append(&mut piles.hand),
                false => piles.discard.extend(piles.hand.extract_if(.., |copy| !retained.contains(&copy.serial))),
            }
        }
        let unspent = std::mem::take(&mut self.energy);
        self.energy_due += if self.has_rule(content, Who::HERO, Rule::KeepEnergy) { unspent } else { 0 };
        self.acting = Side::Enemy;
        self.fighters.iter_mut().for_each(|fighter| fighter.steps = 0);
        self.reset_block(content, Side::Enemy);
        referee.journal.note(|| Event::TurnBegan(Side::Enemy), self);
        referee.part = Some(RoundPart::Poison);
        if self.interest.meets(Interest::POISON) {
            self.deal_poison(referee);
        }
        self.fire_on(RoundPart::EnemyStart, Moment::TurnStart, Side::Enemy, referee);
    }

    fn deal_poison(&mut self, referee: &mut Referee) {
        let poison = referee.content.known.poison;
        for side in [Side::Enemy, Side::Player] {
            for who in self.everyone() {
                let fighter = &self[who];
                let is_poisoned =
                    fighter.interest.meets(Interest::POISON) && fighter.side == side && fighter.statuses.has(poison);
                if is_poisoned && fighter.alive() && !self.is_over() {
                    let stacks = fighter.statuses.total(poison);
                    self.fighter_mut(who).statuses.count_down(|status| status == poison);
                    if stacks > 0 {
                        referee.refuel();
                        self.harm(who, Harm::Poison(stacks), None, referee);
                    }
                }
            }
        }
    }

    /// Every timed status but Poison loses a turn.
    pub(in crate::rules) fn end_enemy_turn(&mut self, referee: &mut Referee) {
        self.fire_on(RoundPart::EnemyEnd, Moment::TurnEnd, Side::Enemy, referee);
        let poison = referee.content.known.poison;
        for fighter in self.fighters.iter_mut().filter(|fighter| !fighter.statuses.is_empty()) {
            fighter.statuses.count_down(|status| status != poison);
        }
        // What let an enemy ignore the dark may have run out.
        for who in self.everyone() {
            if !self[who].lit && self[who].alive() {
                self.embolden(referee.content, who);
            }
        }
        if !self.ground.is_empty() {
            self.age_ground(referee);
        }
    }

    /// For an objective that is met by something other than a death.
    pub(in crate::rules) fn win(&mut self) {
        self.verdict.get_or_insert(Verdict::Won);
    }

    #[cfg_attr(quick, inline(always))]
    fn reset_block(&mut self, content: &Rulebook, side: Side) {
        for index in 0..self.fighters.len() {
            let fighter = &self.fighters[index];
            if fighter.block > 0 && fighter.side == side && !self.has_rule(content, Who(index as u16), Rule::KeepBlock)
            {
                self.fighters[index].block = 0;
            }
        }
    }
}
