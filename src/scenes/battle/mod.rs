//! The card battle.

mod cast;
mod intents;
mod layout;
mod row;

use cast::{Cast, Look};
use layout::{BattleLayout, HORIZON};
use row::Row;

use super::action::Action;
use super::parts::aiming::Aiming;
use super::parts::foresight::Foresight;
use super::parts::hand::{Hand, only_play};
use super::parts::playback::Playback;
use super::parts::{ambience, fight_controls, lantern, preview};
use super::{BarNotes, Gesture, Pace, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::effect::Aim;
use crate::content::prose::Prose;
use crate::content::scenario::SceneName;
use crate::content::sound::Cue;
use crate::content::text::message::say;
use crate::rules::battle::Battle;
use crate::rules::combat::{Play, Target, Tool, Who};
use crate::rules::forecast::{Intents, Outlook, Outlooks, Survey};
use crate::rules::journal::{Event, Journal};
use crate::rules::refusal::Refusal;
use crate::rules::route::NodeKind;
use crate::rules::run::Command;
use crate::ui::frame::{Region, Role};
use crate::ui::geometry::{Rect, point};
use crate::ui::widgets::{Emphasis, Section, Tip};

/// What the rules foresee for the battle as it stands.
struct Forecasts {
    intents: Foresight<Intents>,
    /// Of ending the turn. None when that cannot be done.
    ending: Option<Foresight<Outlooks>>,
    /// The enemies that have been seen to act on their intents.
    acted: Vec<Who>,
}

impl Forecasts {
    fn of(content: &Content, Battle { combat }: &Battle) -> Self {
        let ending = combat.check_free().is_ok().then(|| Foresight::new(content, Survey::of_ending(content, combat)));
        Self { intents: Foresight::new(content, Survey::of_intents(content, combat)), ending, acted: Vec::new() }
    }

    fn ending(&self) -> Option<&Outlook> {
        self.ending.as_ref()?.known()
    }
}

fn is_aimed(content: &Content, battle: &Battle, tool: Tool) -> bool {
    matches!(battle.combat.aim(content, tool), Some(Aim::Enemy | Aim::Place))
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
    aiming: Aiming<Intents>,
    row: Row,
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
            aiming: Aiming::new(Survey::of_intents),
            row: Row::default(),
        }
    }

    fn layout(&self, p: &Painter) -> BattleLayout {
        BattleLayout::of(p, self.playback.shown().piles().hand.len())
    }

    fn refresh(&mut self, view: View) {
        let Some((_, battle)) = view.battle() else { return };
        // A blow has to be seen to land before an intent answers to it. A new turn's intents come with its cards.
        let due = self.playback.is_current() || self.foreseen.combat.turn() != battle.combat.turn();
        if due && self.playback.pace() != Pace::Blocking && self.foreseen != *battle {
            (self.foreseen, self.forecasts) = (battle.clone(), Forecasts::of(view.content, battle));
        }
        if let Some(Event::Acts(who)) = self.playback.event()
            && !self.forecasts.acted.contains(who)
        {
            self.forecasts.acted.push(*who);
        }
    }

    /// The play that the held or pointed-at card would make now: on the fighter under the pointer, or its only one.
    fn aim(&mut self, p: &Painter, battle: &Battle) {
        let combat = &battle.combat;
        let tool = self.hand.considered(p, combat).filter(|_| self.playback.is_current());
        let pointed = tool.and_then(|_| combat.everyone().find(|&who| p.attention.is_on(&cast::id(combat, who))));
        let place = row::cells().find(|cell| tool.is_some() && p.attention.is_on(&row::id(cell.x)));
        let target = tool.zip(pointed).map(|(tool, who)| combat.target_on(p.content, tool, who));
        let place = place.filter(|_| tool.and_then(|tool| combat.aim(p.content, tool)) == Some(Aim::Place));
        self.aiming.update(p.content, combat, &self.hand, tool, target.or(place.map(Target::Cell)));
    }

    /// What a click on a target does, with whatever is held.
    fn role(&self, view: View, target: impl FnOnce(Tool) -> Option<Target>) -> Role<Action> {
        let play = self.hand.held().and_then(|tool| Some(Play::at(tool, target(tool)?)));
        play.map_or(Role::Label, |play| view.role(Command::Play(self.hand.as_armed(play))))
    }

    /// Each enemy's intent, or what the aimed play would make of it.
    fn intents(&self, p: &mut Painter) {
        let known = self.forecasts.intents.known().filter(|_| !self.foreseen.combat.is_over()).into_iter().flatten();
        for intent in known.filter(|intent| !self.forecasts.acted.contains(&intent.who)) {
            let is_there = self.playback.shown().get(intent.who).is_some_and(|enemy| enemy.alive());
            let Some(head) = self.cast.head(intent.who).filter(|_| is_there) else { continue };
            let sequel =
                self.aiming.sequel().and_then(|(then, all)| Some((then, all.iter().find(|it| it.who == intent.who)?)));
            let (combat, shown) = sequel.unwrap_or((&self.foreseen.combat, intent));
            let slot = self.row.slot(self.playback.shown()[intent.who].at.x);
            intents::describe(p, combat, shown, (head, slot), shown.signs != intent.signs);
        }
    }

    /// With a card held, the open ground plays it if it needs no target, or if it is dropped with only one to have.
    fn open_ground(&self, p: &mut Painter, view: View, battle: &Battle, area: Rect) {
        let Some(tool) = self.hand.held() else { return };
        let needs_target = is_aimed(p.content, battle, tool) && !p.attention.dragging;
        let role = match only_play(p.content, &battle.combat, tool).filter(|_| !needs_target) {
            Some(play) => view.role(Command::Play(self.hand.as_armed(play))),
            None if battle.combat.aim(p.content, tool) == Some(Aim::Place) => {
                Role::Refuse(Refusal::NeedsPlace.reason(p.content))
            }
            None => Role::Refuse(Refusal::NeedsEnemy.reason(p.content)),
        };
        p.widget("", area, role);
        let combat = &battle.combat;
        if let Some(play) = combat.plays(p.content, tool).next() {
            p.suggest(&match play.target {
                Target::Fighter(who) => cast::id(combat, who),
                Target::Cell(cell) => combat.occupant(cell).map_or(row::id(cell.x), |who| cast::id(combat, who)),
            });
        }
    }

    fn controls(&self, p: &mut Painter, view: View, layout: &BattleLayout) {
        let (combat, places, waiting) =
            (self.playback.shown(), layout.controls, self.playback.pace() == Pace::Blocking);
        fight_controls::energy(p, combat, places.energy);
        lantern::flare_button(p, view, combat, places.flare, self.hand.is_armed(), waiting);
        let role = if waiting { Role::Solid } else { view.role(Command::EndTurn) };
        let hero = self.forecasts.ending().and_then(|outlook| outlook.of_fighter(Who::HERO));
        let emphasis = if hero.is_some_and(|hero| hero.hp.most == 0) { Emphasis::Secondary } else { Emphasis::Primary };
        fight_controls::end_turn(p, places.end_turn, emphasis, role);
        if let Some(outlook) = self.forecasts.ending().filter(|_| !waiting) {
            self.ending_preview(p, outlook, places.note);
        }
        fight_controls::undo(p, view, places.undo);
        fight_controls::piles(p, combat, layout.hand.piles);
        self.night(p, places.night);
    }

    fn night(&self, p: &mut Painter, area: Rect) {
        let (nightfall, more) = (p.content.tuning.battle_nightfall.get(), p.content.tuning.night_harm);
        let left = u16::from(nightfall).saturating_sub(self.foreseen.combat.turn());
        if left <= DUSK {
            let deepened = say!(p, "battle-night-deepens", harm = self.foreseen.night_harm(p.content));
            let about = say!(p, "battle-from-turn", nightfall = nightfall, more = more);
            fight_controls::night(p, area, left, deepened, about);
        }
    }

    fn ending_preview(&self, p: &mut Painter, outlook: &Outlook, area: Rect) {
        let Some(hero) = outlook.of_fighter(Who::HERO) else { return };
        let (content, combat) = (p.content, &self.foreseen.combat);
        let (text, tone) = preview::ending_note(content, combat[Who::HERO].hp, hero.loss, outlook.counted);
        fight_controls::ending_note(p, &Prose::toned(text, tone), area);
        p.explain(|area| {
            let lines = preview::workings(content, combat, outlook, Who::HERO, true);
            let body = if lines.is_empty() && hero.accounted {
                if outlook.certain {
                    content.words("battle-nothing-will-harm")
                } else {
                    content.words("battle-no-roll")
                }
                .to_owned()
            } else {
                lines.join("\n")
            };
            let mut section = Section::new(content.words("battle-if-end"), Prose::from(body));
            section.footer.extend(preview::chance_note(content, hero, &lines).map(|note| format!("{note}.")));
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
        let (layout, shown) = (self.layout(p), self.playback.shown());
        let (ground, backdrop) =
            (layout.ground, p.content.acts[run.act].backdrop_of(run.node() == Some(NodeKind::Boss)));
        match p.layout.is_phone() {
            true => p.backdrop_with(
                backdrop,
                HORIZON - point(0.0, 10.0),
                point(p.bounds.centre().x, ground.places.bottom()),
            ),
            false => p.backdrop(backdrop),
        };
        ambience::fireflies(p, p.room.between(ground.places.centre().y, ground.places.bottom()), p.sized(14, 8));
        self.row.arrange(p, ground, shown);
        self.aim(p, battle);
        self.open_ground(p, view, battle, layout.open);
        let (combat, mut row, mut cast) =
            (&battle.combat, std::mem::take(&mut self.row), std::mem::take(&mut self.cast));
        let on_place = |cell| {
            self.role(view, |tool| (combat.aim(view.content, tool) == Some(Aim::Place)).then_some(Target::Cell(cell)))
        };
        row.describe(p, self.playback.shown(), self.aiming.then(), on_place);
        let is_live = self.playback.is_current() && !combat.is_over();
        let outlook = self.aiming.outlook().or(self.forecasts.ending().filter(|_| is_live));
        let role = &|who| self.role(view, |tool| Some(combat.target_on(view.content, tool, who)));
        cast.describe(p, run, Look { playback: &self.playback, held: self.hand.held(), row: &row, role, outlook });
        (self.row, self.cast) = (row, cast);
        self.aiming.outlook().into_iter().for_each(|outlook| self.cast.shades(p, &self.row, combat, outlook));
        self.intents(p);
        p.in_region(Region::Controls, |p| self.controls(p, view, &layout));
        self.hand.send_thrown(|target| match target {
            Target::Fighter(who) => self.cast.chest(who),
            Target::Cell(cell) => Some(self.row.slot(cell.x).at(0.5, 0.85)),
        });
        self.hand.describe(p, &self.playback, layout.hand, self.aiming.play());
        if let (Some(tool), Some(pointer)) = (self.hand.held(), p.attention.pointer)
            && is_aimed(p.content, battle, tool)
        {
            self.hand.arrow(p, pointer, self.aiming.play().is_some());
        }
        if let Some(outlook) = self.aiming.outlook() {
            self.cast.previews(p, combat, outlook);
            lantern::preview(
                p,
                combat,
                self.aiming.play(),
                outlook,
                p.sized(ground.hero.at(0.5, 0.25), layout.controls.flare.at(0.5, 0.0)),
            );
        }
        self.playback
            .blazes
            .describe(p, ground.size, |cell| self.row.slot(cell.x).at(0.5, 1.0) - point(0.0, 120.0 * ground.size));
        self.playback.sparks.describe(p, ground.size, |who| self.cast.chest(who));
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

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
        self.hand.showcase(p, self.layout(p).hand);
    }

    fn react(&mut self, gesture: &Gesture, _: View) -> Reply {
        if matches!(gesture, Gesture::Click(Action::Open(_))) {
            self.hand.put_back();
        }
        self.hand.react(gesture)
    }

    fn witness(&mut self, journal: Journal, view: View) {
        let Some((_, battle)) = view.battle() else { return };
        self.hand.witness(view.content, &self.foreseen.combat, &battle.combat);
        self.aiming.clear();
        self.playback.queue(view, journal, &battle.combat);
        self.refresh(view);
    }

    fn advance(&mut self, seconds: f32, view: View) -> Option<Action> {
        self.playback.advance(view, seconds);
        self.hand.advance(view.gliding(seconds));
        self.row.advance(view.gliding(seconds));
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
