//! The card battle.

mod cast;
mod intents;

use cast::{Cast, Look};

use super::action::Action;
use super::parts::aiming::Aiming;
use super::parts::foresight::Foresight;
use super::parts::hand::{Hand, HandLayout, only_play};
use super::parts::playback::Playback;
use super::parts::{ambience, fight_controls, preview, top_bar};
use super::{BarNotes, Gesture, Pace, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::effect::Aim;
use crate::content::prose::{Prose, Tone, ranged};
use crate::content::scenario::SceneName;
use crate::content::sound::Cue;
use crate::rules::battle::Battle;
use crate::rules::combat::{Pile, Target, Tool, Who};
use crate::rules::forecast::{Intents, Outlook, Outlooks, Survey};
use crate::rules::journal::{Event, Journal};
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::Command;
use crate::ui::frame::Role;
use crate::ui::geometry::{Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::widgets::{Button, CARD, Emphasis, Section, Tip};

/// What the rules foresee for the battle as it stands.
struct Forecasts {
    intents: Foresight<Intents>,
    /// Of ending the turn. None when that cannot be done.
    ending: Option<Foresight<Outlooks>>,
    /// The last enemy that has been seen to act on its intent.
    acted: Option<Who>,
}

impl Forecasts {
    fn of(content: &Content, Battle { combat }: &Battle) -> Self {
        let ending = combat.check_free().is_ok().then(|| Foresight::new(content, Survey::of_ending(content, combat)));
        Self { intents: Foresight::new(content, Survey::of_intents(content, combat)), ending, acted: None }
    }

    fn ending(&self) -> Option<&Outlook> {
        self.ending.as_ref()?.known()
    }
}

/// How many turns before night deepens its moon is shown.
const DUSK: u16 = 5;

pub struct BattleScene {
    playback: Playback,
    hand: Hand,
    cast: Cast,
    /// The battle that `forecasts` are for. Through an enemy turn it lags, so that the old intents stay up.
    foreseen: Battle,
    forecasts: Forecasts,
    aiming: Aiming,
}

impl BattleScene {
    pub fn new(content: &Content, battle: &Battle) -> Self {
        let (playback, forecasts) = (Playback::new(&battle.combat), Forecasts::of(content, battle));
        Self {
            playback,
            hand: Hand::default(),
            cast: Cast::default(),
            foreseen: battle.clone(),
            forecasts,
            aiming: Aiming::default(),
        }
    }

    fn refresh(&mut self, view: View) {
        let Some((_, battle)) = view.battle() else { return };
        // A blow has to be seen to land before an intent answers to it. A new turn's intents come with its cards.
        let due = self.playback.is_current() || self.foreseen.combat.turn() != battle.combat.turn();
        if due && self.playback.pace() != Pace::Blocking && self.foreseen != *battle {
            (self.foreseen, self.forecasts) = (battle.clone(), Forecasts::of(view.content, battle));
        }
        if let Some(Event::Acts(who)) = self.playback.event() {
            self.forecasts.acted = Some(*who);
        }
    }

    /// The play that the held or pointed-at card would make now: on the fighter under the pointer, or its only one.
    fn aim(&mut self, p: &Painter, battle: &Battle) {
        let combat = &battle.combat;
        let tool = self.hand.considered(p, combat).filter(|_| self.playback.is_current());
        let pointed = tool.and_then(|_| combat.everyone().find(|&who| p.attention.is_on(&cast::id(combat, who))));
        self.aiming.update(p.content, combat, tool, pointed.map(Target::Fighter));
    }

    /// With a card held, the open ground plays it if it needs no target, or if it is dropped with only one to have.
    fn open_ground(&self, p: &mut Painter, view: View, battle: &Battle, hand_top: f32) {
        let Some(tool) = self.hand.held() else { return };
        let needs_target = battle.combat.aim(p.content, tool) == Some(Aim::Enemy) && !p.attention.dragging;
        let role = match only_play(p.content, &battle.combat, tool).filter(|_| !needs_target) {
            Some(play) => view.role(Command::Play(play)),
            None => Role::Refuse(Refusal::NeedsEnemy.reason(p.content)),
        };
        p.widget("", Rect { h: hand_top - 20.0 - p.bounds.y, ..p.bounds }, role);
        if let Some(target) = battle.combat.plays(p.content, tool).find_map(|play| play.target.fighter()) {
            p.suggest(&cast::id(&battle.combat, target));
        }
    }

    fn controls(&self, p: &mut Painter, view: View, layout: HandLayout) {
        let (combat, bottom) = (self.playback.shown(), p.bounds.bottom());
        fight_controls::energy(p, combat, point(124.0, bottom - 140.0), 120.0);
        fight_controls::pile(p, combat, Pile::Draw, layout.draw_pile, 1.0);
        fight_controls::pile(p, combat, Pile::Exhaust, layout.exhaust_pile, 1.0);
        fight_controls::pile(p, combat, Pile::Discard, layout.discard_pile, 1.0);
        fight_controls::undo(p, view, rect(96.0, bottom - 62.0, 104.0, 40.0));

        let waiting = self.playback.pace() == Pace::Blocking;
        let button = rect(1078.0, bottom - 214.0, 184.0, 54.0);
        let role = if waiting { Role::Solid } else { view.role(Command::EndTurn) };
        let hero = self.forecasts.ending().and_then(|outlook| outlook.of_fighter(Who::HERO));
        let emphasis = if hero.is_some_and(|hero| hero.hp.most == 0) { Emphasis::Secondary } else { Emphasis::Primary };
        p.button(Button::new("end_turn", "End Turn", emphasis), button, role).key(Key::Char('e'));
        if let Some(outlook) = self.forecasts.ending().filter(|_| !waiting) {
            self.ending_preview(p, outlook, rect(button.x - 8.0, button.bottom() + 6.0, button.w + 16.0, 46.0));
        }
        self.night(p);
    }

    fn night(&self, p: &mut Painter) {
        let (nightfall, more) = (p.content.tuning.battle_nightfall.get(), p.content.tuning.night_harm);
        let left = u16::from(nightfall).saturating_sub(self.foreseen.combat.turn());
        if left <= DUSK {
            let deepened =
                format!("Night deepens: you lose {} health as this round ends", self.foreseen.night_harm(p.content));
            let about = format!(
                "From turn {nightfall} on, you lose health as each round ends: {more}, and {more} more each time. Nothing stops it."
            );
            let area = Rect::square(p.bounds.at(1.0, 0.0) + point(-34.0, top_bar::HEIGHT + 32.0), 42.0);
            fight_controls::night(p, area, left, deepened, about);
        }
    }

    fn ending_preview(&self, p: &mut Painter, outlook: &Outlook, area: Rect) {
        let Some(hero) = outlook.of_fighter(Who::HERO) else { return };
        let loss = ranged(hero.loss.least.max(0), hero.loss.most);
        let (text, tone) = match (hero.hp.least, hero.hp.most) {
            _ if !outlook.counted => ("Too many rolls to tell what you will lose".to_owned(), Tone::Loss),
            (_, 0) => ("Ending the turn is fatal".to_owned(), Tone::Loss),
            (0, _) => (format!("You will lose {loss} health, which may be fatal"), Tone::Loss),
            _ if hero.loss.most <= 0 => ("You will lose no health".to_owned(), Tone::Gain),
            _ => (format!("You will lose {loss} health"), Tone::Loss),
        };
        let style = p.body().centred().coloured(p.colour_of(tone).unwrap_or(p.theme.paper));
        let style = if hero.hp.least == 0 { style.bold() } else { style };
        let area = if style.width(&text) < area.w - 8.0 { Rect { h: 30.0, ..area } } else { area };
        p.fill(area, 10.0, p.theme.ink.faded(0.85));
        p.prose_within(&text.as_str().into(), area.inset(2.0), style);
        p.label("end_turn.preview", area, text);
        let (content, combat) = (p.content, &self.foreseen.combat);
        p.explain(|area| {
            let lines = preview::workings(content, combat, outlook, Who::HERO, true);
            let body = if lines.is_empty() && hero.accounted {
                if outlook.certain { "Nothing will harm you." } else { "No roll can cost you health." }.to_owned()
            } else {
                lines.join("\n")
            };
            let mut section = Section::new("If you end the turn now", Prose::from(body));
            section.footer.extend(preview::chance_note(hero, &lines).map(|note| format!("{note}.")));
            Tip::beside(area, vec![section])
        });
    }
}

impl Scene for BattleScene {
    fn name(&self) -> SceneName {
        SceneName::Battle
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some((run, battle)) = view.battle() else { return };
        p.backdrop(p.content.acts[run.act].backdrop_of(run.node() == Some(NodeKind::Boss)));
        ambience::fireflies(p, rect(20.0, 260.0, 1240.0, 220.0), 14);
        let bottom = p.bounds.bottom();
        let layout = HandLayout {
            area: rect(222.0, bottom - CARD.h - 10.0, 836.0, CARD.h),
            draw_pile: point(46.0, bottom - 60.0),
            exhaust_pile: point(1146.0, bottom - 60.0),
            discard_pile: point(1226.0, bottom - 60.0),
        };

        self.aim(p, battle);
        self.open_ground(p, view, battle, layout.area.y);
        let foresight = self.forecasts.ending().filter(|_| self.playback.is_current());
        let look =
            Look { playback: &self.playback, held: self.hand.held(), outlook: self.aiming.outlook().or(foresight) };
        self.cast.describe(p, view, run, look);
        let intents = self.forecasts.intents.known().filter(|_| !self.foreseen.combat.is_over()).into_iter().flatten();
        for intent in intents.filter(|intent| Some(intent.who) > self.forecasts.acted) {
            if let Some(head) =
                self.cast.head(intent.who).filter(|_| self.playback.shown().get(intent.who).is_some_and(|f| f.alive()))
            {
                intents::describe(p, &self.foreseen, intent, head);
            }
        }
        self.controls(p, view, layout);
        self.hand.describe(p, &self.playback, layout, self.aiming.play());
        if let (Some(tool), Some(pointer)) = (self.hand.held(), p.attention.pointer)
            && battle.combat.aim(p.content, tool) == Some(Aim::Enemy)
        {
            self.hand.arrow(p, pointer, self.aiming.play().is_some());
        }
        if let Some(outlook) = self.aiming.outlook() {
            self.cast.previews(p, &battle.combat, outlook);
        }
        self.playback.sparks.describe(p, 1.0, |who| self.cast.chest(who));
        if let Some(playable) = battle
            .combat
            .piles()
            .hand
            .iter()
            .position(|copy| battle.combat.check_tool(p.content, Tool::Card(copy.serial)).is_ok())
        {
            p.suggest(&format!("hand.{playable}"));
        }
        p.suggest("end_turn");
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if matches!(gesture, Gesture::Click(Action::Open(_))) {
            self.hand.put_back();
        }
        self.hand.react(gesture)
    }

    fn witness(&mut self, journal: Journal, view: View) {
        let Some((_, battle)) = view.battle() else { return };
        self.hand.put_back();
        self.aiming = Aiming::default();
        self.playback.queue(view.content, journal, &battle.combat);
        self.refresh(view);
    }

    fn advance(&mut self, seconds: f32, view: View) -> Option<Action> {
        self.playback.advance(view.content, seconds);
        self.hand.advance(view.gliding(seconds));
        self.cast.advance(view.gliding(seconds));
        self.refresh(view);
        view.run.filter(|_| self.playback.is_finished()).map(|run| Action::Do(Command::Leave(run.ticket())))
    }

    fn foresee(&mut self, content: &Content, futures: usize) {
        self.forecasts.intents.work(content, futures);
        self.forecasts.ending.iter_mut().for_each(|ending| ending.work(content, futures));
        self.aiming.work(content, futures);
    }

    fn cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playback.cues)
    }

    fn pace(&self) -> Pace {
        self.playback.pace()
    }

    fn bar(&self, _: View) -> Option<BarNotes> {
        Some(BarNotes::of_fight(&self.playback, &self.hand))
    }
}
