//! Playing a card or a draught: the payment, its effects, and what follows them.

use super::cast::{Occasion, Toll};
use super::task::Afterwards;
use super::tool::Use;
use super::{CardCopy, Cast, Combat, Play, Side, Target, Tool, Who};
use crate::content::Rulebook;
use crate::content::card::{CardKind, Cost};
use crate::content::effect::{Aim, Effect, Moment, Rule};
use crate::rules::chance::Stream;
use crate::rules::counters::{Counted, Keeper};
use crate::rules::damage::Origin;
use crate::rules::journal::{Event, Fate};
use crate::rules::referee::Referee;

impl Combat {
    /// Plays a tool that has passed [`Combat::check_play`].
    pub fn play(&mut self, play: Play, referee: &mut Referee) {
        let Ok(usage) = self.use_of(referee.content, play.tool) else { return };
        self.revise();
        let cast = self.pay(&usage, Some(play.target));
        match play.tool {
            Tool::Card(_) if play.flared => self.flare(&usage, cast, referee),
            Tool::Card(_) => self.launch(&usage, cast, referee),
            Tool::Draught(item) => {
                referee.journal.note(|| Event::Drank(item), self);
                self.perform(usage.effects, cast, Afterwards::Draught, referee);
            }
        }
        self.settle(referee);
    }

    /// Takes the price, and the card from where it lies.
    #[cfg_attr(quick, inline(always))]
    pub(super) fn pay(&mut self, usage: &Use, target: Option<Target>) -> Cast {
        let x = self.price(usage.cost);
        self.energy = (self.energy - x).max(0);
        if let Some(copy) = usage.card {
            self.piles.take(copy.serial);
            self.piles.playing.push(copy);
        }
        Cast { x, ..self.cast_of(usage, target) }
    }

    #[cfg_attr(quick, inline(always))]
    fn launch(&mut self, usage: &Use, cast: Cast, referee: &mut Referee) {
        let Some(copy) = usage.card else { return };
        let again = self.use_up_repeat(referee.content, copy);
        referee.journal.note(|| Event::Played { card: copy.card }, self);
        self.perform(usage.effects, cast, Afterwards::Card { again }, referee);
    }

    /// No card makes more than two passes, so whatever would play it twice is kept for another.
    #[cold]
    pub(super) fn flare(&mut self, usage: &Use, cast: Cast, referee: &mut Referee) {
        let (Some(copy), paid) = (usage.card, self.flare_cost(referee.content)) else { return };
        self.has_flared = true;
        referee.journal.note(|| Event::Played { card: copy.card }, self);
        self.shift_flame(-paid, |change| Event::Flared(-change), referee);
        self.answer_spending(paid, referee);
        self.fire(
            Moment::Flare,
            Who::HERO,
            Occasion { amount: paid, card: Some(copy), ..Occasion::default() },
            referee,
        );
        self.perform(usage.effects, Cast { flared: true, ..cast }, Afterwards::Flare { paid, slain: None }, referee);
    }

    /// Follows either pass of a Flare. The Flame comes back if the second has killed.
    #[cold]
    pub(super) fn end_pass(
        &mut self,
        effects: &[Effect],
        cast: &Cast,
        (paid, slain): (i32, Option<u16>),
        referee: &mut Referee,
    ) {
        match slain {
            None if !self.is_over() => {
                return self.play_again(effects, cast, Afterwards::Flare { paid, slain: Some(self.slain()) }, referee);
            }
            Some(before) if self.slain() > before => _ = self.shift_flame(paid, Event::Rekindled, referee),
            _ => {}
        }
        self.finish_card(cast, referee);
    }

    /// What would have a card played twice.
    #[inline]
    pub fn repeater(&self, content: &Rulebook, copy: CardCopy) -> Option<Origin> {
        let is_ready = |origin| match origin {
            Origin::Status(status) => self[Who::HERO].statuses.total(status) > 0,
            _ => self.counters.get(Keeper::Held(Who::HERO, origin), Counted::PlayedTwice) == 0,
        };
        self.find_rule(
            content,
            Who::HERO,
            |origin, rule| matches!(rule, Rule::PlayTwice(cards) if content.fits(copy.card, cards) && is_ready(origin)),
        )
    }

    #[cfg_attr(quick, inline(always))]
    fn use_up_repeat(&mut self, content: &Rulebook, copy: CardCopy) -> bool {
        let repeater = self.repeater(content, copy);
        match repeater {
            Some(Origin::Status(status)) => self.fighter_mut(Who::HERO).statuses.spend(status),
            Some(origin) => self.counters.set(Keeper::Held(Who::HERO, origin), Counted::PlayedTwice, 1),
            None => {}
        }
        repeater.is_some()
    }

    /// A card's effects resolve a second time. It is still one card played.
    #[cold]
    pub(super) fn play_again(&mut self, effects: &[Effect], cast: &Cast, then: Afterwards, referee: &mut Referee) {
        let Cast { opponents, fighters, .. } = self.cast(cast.user, None, cast.source);
        for copy in cast.card.iter() {
            referee.journal.note(|| Event::Card { card: copy.card, fate: Fate::PlayedAgain }, self);
        }
        let cast = Cast { opponents, fighters, toll: Toll::default(), cards_moved: 0, collided: false, ..*cast };
        self.perform(effects, cast, then, referee);
    }

    /// The targets that a card could be played on for free: that of the effect that plays it, if that will do.
    pub(super) fn free_targets(&self, content: &Rulebook, copy: CardCopy, by: &Cast) -> Option<Vec<Target>> {
        let usage = self.use_of_card(content, copy);
        let is_playing = self.piles.playing.iter().any(|other| other.serial == copy.serial);
        if usage.cost == Cost::Unplayable || is_playing || self.check_cards(content).is_err() {
            return None;
        }
        let will_do = |&target: &Target| self.check_target(content, &usage, target).is_ok();
        let wanted = if usage.aim == Aim::Own { Some(Who::HERO) } else { by.target };
        let wanted =
            wanted.map(|who| if usage.aim == Aim::Place { Target::Cell(self[who].at) } else { Target::Fighter(who) });
        let mut targets: Vec<Target> = match wanted.filter(will_do) {
            Some(target) => vec![target],
            None => self.open_targets(content, usage),
        };
        if usage.aim != Aim::Enemy {
            let steps =
                |target: &Target| if let Target::Cell(cell) = target { cell.steps(self[Who::HERO].at) } else { 0 };
            targets = targets.into_iter().min_by_key(steps).into_iter().collect();
        }
        (!targets.is_empty()).then_some(targets)
    }

    pub(super) fn play_free(&mut self, copy: CardCopy, by: &Cast, referee: &mut Referee) {
        let content = referee.content;
        let targets = self.free_targets(content, copy, by).unwrap_or_default();
        let Some(&target) = referee.chance.one_of(Stream::Hits, &targets) else { return };
        self.nest(referee, |combat, referee| {
            let usage = Use { cost: Cost::Energy(0), ..combat.use_of_card(content, copy) };
            let cast = combat.pay(&usage, Some(target));
            combat.launch(&usage, cast, referee);
        });
    }

    /// Whether a card is exhausted once it has been played.
    #[inline]
    pub fn exhausts(&self, content: &Rulebook, copy: CardCopy) -> bool {
        let face = content.face(copy.card);
        let covers = |_, rule: &Rule| matches!(rule, Rule::Exhausts(cards) if content.fits(copy.card, cards));
        face.exhaust || face.cost == Cost::Unplayable || self.find_rule(content, Who::HERO, covers).is_some()
    }

    /// The card is put away, unless its own effects have moved it, and those who watch for cards answer.
    pub(super) fn finish_card(&mut self, cast: &Cast, referee: &mut Referee) {
        let (content, Some(played)) = (referee.content, cast.card) else { return };
        let kind = content.cards[played.card.id].kind;
        match self.piles.finish(played.serial) {
            Some(copy) if kind != CardKind::Power && self.exhausts(content, played) => self.exhaust(copy, referee),
            Some(copy) if kind != CardKind::Power => self.piles.discard.push(copy),
            _ => {}
        }
        let occasion = Occasion { card: Some(played), amount: cast.x, ..Occasion::default() };
        let particular = match kind {
            CardKind::Attack => Some(Moment::AttackPlayed),
            CardKind::Skill => Some(Moment::SkillPlayed),
            CardKind::Power => Some(Moment::PowerPlayed),
            CardKind::Junk => None,
        };
        self.fire_for_all(Moment::CardPlayed, occasion, referee);
        if let Some(moment) = particular {
            self.fire_for_all(moment, occasion, referee);
        }
        self.cards_played = self.cards_played.saturating_add(1);
        self.piles.last_played = Some(played);
        if self.piles.hand.is_empty() && self.acting == Side::Player {
            self.fire(Moment::HandEmpty, Who::HERO, Occasion::default(), referee);
        }
    }
}
