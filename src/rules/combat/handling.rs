//! Cards as things: selecting them, by rule, by chance or by asking, and what is then done with each.

use smallvec::SmallVec;

use super::task::{Ask, Flow, Pause, Progress, Question};
use super::{CardCopy, Cast, Combat, Serial};
use crate::content::Rulebook;
use crate::content::card::{Card, Cost};
use crate::content::effect::{Destination, Effect, Filter, Handling, Moment, Pick, Selector, Source, Subject};
use crate::content::label::Period;
use crate::rules::MOST;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::journal::{Event, Fate};
use crate::rules::referee::Referee;

type Job<'a> = (&'a Selector, Handling);

impl Combat {
    /// The cards that a job could still be done to.
    pub(super) fn eligible(
        &self,
        content: &Rulebook,
        (selector, handling): Job,
        picked: &[Serial],
        cast: &Cast,
    ) -> SmallVec<[CardCopy; 12]> {
        let from = selector.filter.from;
        let unpicked = self.piles.source(from, cast).iter().copied().filter(|copy| !picked.contains(&copy.serial));
        let mut cards: SmallVec<[CardCopy; 12]> = match from {
            Source::Top => unpicked.rev().take(usize::from(selector.depth).saturating_sub(picked.len())).collect(),
            // A power that has been played lies nowhere, and can only be copied.
            Source::This | Source::Last => unpicked
                .filter_map(|copy| {
                    self.piles.find(copy.serial).or(matches!(handling, Handling::Copy { .. }).then_some(copy))
                })
                .collect(),
            Source::Hand | Source::Draw | Source::Discard | Source::Exhaust => unpicked.collect(),
        };
        cards.retain(|copy| {
            content.fits(copy.card, &selector.filter) && self.allows(content, handling, from, *copy, cast)
        });
        cards
    }

    fn allows(&self, content: &Rulebook, handling: Handling, from: Source, copy: CardCopy, cast: &Cast) -> bool {
        let lasting = content.cards[copy.card.id].lasting;
        let comes_back = lasting && matches!(from, Source::Exhaust | Source::This | Source::Last);
        match handling {
            Handling::Move(Destination::Hand) => !comes_back && self.piles.hand.len() < self.hand_limit(content),
            Handling::Move(into) => !comes_back || into == Destination::Exhaust,
            Handling::Copy { .. } => !lasting,
            Handling::Upgrade => content.can_upgrade(copy.card),
            Handling::Transform(_) => true,
            Handling::Play => !comes_back && self.free_targets(content, copy, cast).is_some(),
            Handling::ChangeCost { .. } => matches!(content.face(copy.card).cost, Cost::Energy(_)),
        }
    }

    pub(super) fn begin_handling(&mut self, effect: &Effect, cast: &mut Cast, referee: &mut Referee) -> Flow {
        let Subject::Cards(selector, handling) = effect.subject() else { return Ok(()) };
        let left = if selector.pick == Pick::All { MOST } else { self.figure(referee.content, effect, cast, None) };
        cast.cards_moved = 0;
        if selector.filter.from == Source::Top {
            self.turn_up(selector.depth, referee);
        }
        self.handle_cards((&selector, handling), Question::new(handling.into(), left), None, cast, referee)
    }

    /// Takes the answer if there is one, and then asks again unless there is no choice left to make.
    pub(super) fn handle_cards(
        &mut self,
        job: Job,
        mut question: Question,
        answer: Option<usize>,
        cast: &mut Cast,
        referee: &mut Referee,
    ) -> Flow {
        let (content, (selector, handling)) = (referee.content, job);
        let mut cards = self.eligible(content, job, &question.picked, cast);
        if let Some(index) = answer {
            let Some(&copy) = cards.get(index) else { return Ok(()) };
            self.handle(job, copy, &mut question, cast, referee);
            cards = self.eligible(content, job, &question.picked, cast);
        }
        let count = cards.len().min(question.left.max(0) as usize);
        let is_crowded = || {
            handling == Handling::Move(Destination::Hand)
                && cards.len() + self.piles.hand.len() > self.hand_limit(content)
        };
        match selector.pick {
            _ if count == 0 || self.is_over() => return Ok(()),
            Pick::UpTo(_) => return Err(Pause::at(Progress::Asked(question))),
            Pick::Exactly(_) if count < cards.len() || is_crowded() => {
                return Err(Pause::at(Progress::Asked(question)));
            }
            Pick::All | Pick::Exactly(_) | Pick::Random(_) => {}
        }
        // What handling one card sets off may have moved the next.
        for &next in &cards[..count] {
            let now = self.eligible(content, job, &question.picked, cast);
            let copy = match selector.pick {
                Pick::Random(_) => now.get(referee.one_card(&now, selector.filter.from == Source::Hand)),
                _ => now.iter().find(|copy| copy.serial == next.serial),
            };
            if self.is_over() || !self.burn(referee) {
                break;
            }
            copy.into_iter().for_each(|&copy| self.handle(job, copy, &mut question, cast, referee));
        }
        Ok(())
    }

    fn handle(&mut self, job: Job, copy: CardCopy, question: &mut Question, cast: &mut Cast, referee: &mut Referee) {
        let (content, (selector, handling), CardCopy { serial, card }) = (referee.content, job, copy);
        question.left -= 1;
        cast.cards_moved += 1;
        let has_left = matches!(
            (selector.filter.from, handling),
            (Source::Hand, Handling::Move(Destination::Discard | Destination::Exhaust))
                | (Source::Discard, Handling::Move(Destination::Hand))
        );
        question.picked.extend((!has_left).then_some(serial));
        let (card, fate) = match handling {
            Handling::Move(into) => return self.move_card(copy, into, referee),
            Handling::Play => return self.play_free(copy, cast, referee),
            Handling::Copy { amount, into } => {
                self.create(card, self.amount(content, &amount, cast, None), into, referee);
                return;
            }
            Handling::Upgrade => (card.upgrade(), Fate::Upgraded),
            Handling::Transform(into) => {
                let mut others = self.new_cards(content, &Filter::default());
                others.retain(|other| into.is_none() && other.card.id != card.id);
                let rolled = others.get(referee.one_card(&others, false)).map(|other| other.card);
                let Some(new) = into.or(rolled) else { return };
                self.counters.forget(|keeper, _| keeper == Keeper::Card(serial));
                (new, Fate::Transformed)
            }
            Handling::ChangeCost { to, by, lasts } => {
                self.change_cost(content, copy, (to, by), lasts);
                (card, Fate::CostChanged)
            }
        };
        self.piles.rewrite(serial, card);
        referee.journal.note(|| Event::Card { card, fate }, self);
    }

    fn move_card(&mut self, copy: CardCopy, into: Destination, referee: &mut Referee) {
        let was_in_hand = self.piles.in_hand(copy.serial).is_some();
        self.piles.take(copy.serial);
        let fate = match into {
            Destination::Exhaust => return self.exhaust(copy, referee),
            Destination::Draw => Fate::Shuffled,
            Destination::Top => Fate::PutOnTop,
            Destination::Hand => Fate::Recalled,
            Destination::Discard => Fate::Discarded,
        };
        self.piles.put(copy, into, usize::MAX);
        referee.journal.note(|| Event::Card { card: copy.card, fate }, self);
        if was_in_hand && into == Destination::Discard {
            self.fire_card(Moment::CardDiscarded, copy, referee);
        }
    }

    /// A cost that is set for the fight replaces what was done to it for the turn.
    fn change_cost(&mut self, content: &Rulebook, copy: CardCopy, (to, by): (Option<u8>, i8), lasts: Period) {
        let Cost::Energy(printed) = content.face(copy.card).cost else { return };
        let (keeper, lasts) = (Keeper::Card(copy.serial), lasts.min(Period::Fight));
        if let Some(to) = to {
            self.counters.set(keeper, Counted::Cost(Period::Turn), 0);
            let now = i32::from(printed) + self.counters.get(keeper, Counted::Cost(Period::Fight));
            self.counters.add(keeper, Counted::Cost(lasts), i32::from(to) - now);
        }
        self.counters.add(keeper, Counted::Cost(lasts), by.into());
    }

    /// The hero's cards that chance may bring into a fight.
    fn new_cards(&self, content: &Rulebook, filter: &Filter) -> Vec<CardCopy> {
        let found = content
            .cards
            .iter()
            .filter(|(_, def)| def.rarity.is_found() && !def.lasting && def.hero.is_none_or(|hero| hero == self.hero));
        let cards = found.map(|(id, _)| Card::plain(id)).filter_map(|card| match filter.upgraded {
            Some(true) => content.can_upgrade(card).then(|| card.upgrade()),
            _ => Some(card),
        });
        cards.filter(|&card| content.fits(card, filter)).map(|card| CardCopy { serial: Serial::NONE, card }).collect()
    }

    pub(super) fn offer(&mut self, among: u8, filter: &Filter, referee: &mut Referee) -> Flow {
        let mut cards = self.new_cards(referee.content, filter);
        let count = cards.len().min(among.into());
        let offered: Vec<Card> = (0..count).map(|_| cards.remove(referee.one_card(&cards, false)).card).collect();
        match offered.is_empty() {
            true => Ok(()),
            false => Err(Pause::at(Progress::Asked(Question { offered, ..Question::new(Ask::Offer, 1) }))),
        }
    }

    /// Returns how many cards that made.
    pub(super) fn take_offer(
        &mut self,
        card: Option<Card>,
        into: Destination,
        free: bool,
        referee: &mut Referee,
    ) -> i32 {
        let Some(card) = card else { return 0 };
        let made = self.create(card, 1, into, referee);
        for &serial in made.iter().filter(|_| free) {
            self.change_cost(referee.content, CardCopy { serial, card }, (Some(0), 0), Period::Turn);
        }
        made.len() as i32
    }
}
