//! The strategy phase. The controller, the forecast panel and the rules are strangers; only this scene connects them.

mod board_view;
mod camera;
mod controller;
mod dark;
mod fixtures;
mod forecast_panel;
mod grid;
mod hud;
mod layout;
mod marks;
mod plans;
mod risk_note;
mod spoken;
mod unit_panel;

use board_view::BoardView;
use camera::BoardCamera;
use controller::{Controller, Request};
use dark::Dark;
use forecast_panel::{Answer, ForecastPanel};
use layout::SkirmishLayout;
use marks::Marks;
use risk_note::RiskNote;
use unit_panel::UnitPanel;

use super::action::Action;
use super::parts::aiming::Aiming;
use super::parts::foresight::Foresight;
use super::parts::hand::Hand;
use super::parts::lantern;
use super::parts::playback::Playback;
use super::{BarNotes, Gesture, Pace, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::effect::Aim;
use crate::content::scenario::SceneName;
use crate::content::sound::Cue;
use crate::rules::combat::{Combat, Light, Target, Who};
use crate::rules::forecast::{EnemyTurns, Survey};
use crate::rules::journal::{Event, Journal};
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};
use crate::ui::camera::Camera;
use crate::ui::frame::Region;

pub struct StrategyPhase {
    playback: Playback,
    controller: Controller,
    forecast: ForecastPanel,
    hand: Hand,
    camera: BoardCamera,
    board: BoardView,
    marks: Marks,
    dark: Dark,
    /// None while the turn cannot be ended.
    plans: Option<Foresight<EnemyTurns>>,
    risk: RiskNote,
    unit_panel: UnitPanel,
    aiming: Aiming<EnemyTurns>,
}

fn foresee(content: &Content, combat: &Combat) -> Option<Foresight<EnemyTurns>> {
    combat.check_free().is_ok().then(|| Foresight::new(content, Survey::of_enemy_turn(content, combat)))
}

impl StrategyPhase {
    pub fn new(content: &Content, skirmish: &Skirmish) -> Self {
        Self {
            playback: Playback::new(&skirmish.combat),
            controller: Controller::default(),
            forecast: ForecastPanel::default(),
            hand: Hand::default(),
            camera: BoardCamera::default(),
            board: BoardView::default(),
            marks: Marks::new(content, skirmish, None),
            dark: Dark::default(),
            plans: foresee(content, &skirmish.combat),
            risk: RiskNote::default(),
            unit_panel: UnitPanel::default(),
            aiming: Aiming::new(Survey::of_enemy_turn),
        }
    }

    fn layout(&self, p: &Painter) -> SkirmishLayout {
        SkirmishLayout::of(p, self.playback.shown().piles().hand.len())
    }

    fn aim(&mut self, content: &Content, skirmish: &Skirmish, pointed: Option<Cell>) {
        let (combat, held) = (&skirmish.combat, self.hand.held());
        let occupant = pointed.and_then(|cell| skirmish.occupant(cell));
        if let Some(who) = self.controller.ability_user().filter(|_| held.is_none()) {
            let is_open = |&target: &Who| skirmish.check(content, Order::Ability { who, target }).is_ok();
            self.aiming.update_ability(content, combat, who, occupant.filter(is_open));
        } else {
            let on_cell = held.and_then(|tool| combat.aim(content, tool)).is_some_and(Aim::is_at_a_cell);
            let target = if on_cell { pointed.map(Target::Cell) } else { occupant.map(Target::Fighter) };
            self.aiming.update(content, combat, &self.hand, held, target);
        }
    }

    /// The terrain, the dark and whatever lies on them. `heading` is where the selected unit would go.
    fn ground(&mut self, p: &mut Painter, skirmish: &Skirmish, camera: Camera, heading: Option<(Who, Cell)>) {
        let (board, shown) = (skirmish.ground(p.content), self.playback.shown());
        let light = shown.light(p.content);
        board_view::ground(p, skirmish, camera);
        self.dark.describe(p, board, camera, &light, self.playback.position(Who::HERO));
        let moved = heading.filter(|&(who, _)| who == Who::HERO).map(|(_, lantern)| Light { lantern, ..light.clone() });
        match moved.or(self.aiming.then().map(|then| then.light(p.content))).filter(|then| *then != light) {
            Some(then) => dark::rim(p, board, camera, &then, 5.0, p.theme.gold),
            None if self.playback.is_current() => dark::rim(p, board, camera, &light, 2.0, p.theme.gold.faded(0.55)),
            None => {}
        }
        board_view::goals(p, board, camera);
        let window = self.layout(p).window;
        p.clipped(window, |p| fixtures::describe(p, shown, self.aiming.then(), camera));
    }
}

impl Scene for StrategyPhase {
    fn name(&self) -> SceneName {
        SceneName::Skirmish
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(skirmish) = view.skirmish() else { return };
        let ground = skirmish.ground(p.content);
        let (layout, hero) = (self.layout(p), skirmish.combat[Who::HERO].at);
        let camera = self.camera.camera(p, ground, &layout, hero).panned(self.playback.sparks.shake(p) * 0.4);
        let idle = self.playback.is_current() && skirmish.combat.check_free().is_ok();
        let pointed = board_view::pointed(p).filter(|_| idle && self.forecast.proposal().is_none());
        let (combat, occupant) = (&skirmish.combat, pointed.and_then(|cell| skirmish.occupant(cell)));
        let ability_user = self.controller.ability_user().filter(|_| self.hand.held().is_none());
        let (selected, held) = (self.controller.selected(), self.hand.held());
        if self.marks.selected() != selected {
            self.marks = Marks::new(p.content, skirmish, selected);
        }
        self.aim(p.content, skirmish, pointed);
        let walker = selected.filter(|_| idle && held.is_none() && ability_user.is_none());
        let planned = self.forecast.proposal().map(|proposal| proposal.terms.from);
        let heading = walker
            .and_then(|who| Some((who, planned.or_else(|| self.marks.destination(p.content, skirmish, pointed?))?)));

        self.ground(p, skirmish, camera, heading);
        let turn = self.plans.as_ref().and_then(Foresight::known).filter(|_| idle);
        let foreseen = self.aiming.sequel().or(turn.map(|turn| (combat, turn)));
        if idle {
            self.marks.describe(p, skirmish, camera, self.controller.selection(), held, pointed);
            let watched = occupant.filter(|_| held.is_none()).or(self.controller.inspected());
            foreseen.into_iter().for_each(|(combat, turn)| plans::ways(p, combat, turn, camera, watched));
            heading.into_iter().for_each(|(who, to)| marks::path(p, skirmish, camera, who, to));
        }
        let window = layout.window;
        let role = |cell| self.controller.role(view, skirmish, &self.marks, &self.hand, cell);
        let explained = (selected.is_none() && held.is_none(), turn, &self.marks);
        let pace = self.playback.pace();
        p.in_region(Region::Board, |p| {
            p.clipped(window, |p| board_view::cells(p, skirmish, camera, pace, explained, role))
        });
        let outlook = self.aiming.outlook();
        let buttons = layout.zoom[1].between(layout.controls.night.y, layout.zoom[1].bottom());
        board_view::out_of_sight(p, self.playback.shown(), camera, layout.sight, buttons);
        // A screen reader has all of this from the cells.
        p.in_region(Region::Unspoken, |p| {
            p.clipped(window, |p| {
                self.board.units(p, skirmish, &self.playback, camera, selected, outlook);
                foreseen.into_iter().for_each(|foreseen| plans::marks(p, combat, foreseen, camera, window));
            })
        });
        hud::surround(p, &layout);
        let shown = selected.or(self.controller.inspected()).unwrap_or(Who::HERO);
        self.unit_panel.describe(p, skirmish, &self.playback, shown, layout.unit_panel);
        p.in_region(Region::Controls, |p| {
            hud::describe(p, view, (skirmish, &self.playback), &self.controller, &layout, self.hand.is_armed());
            turn.into_iter().for_each(|turn| plans::ending_note(p, combat, turn, layout.controls.note));
        });
        self.hand.send_thrown(|target| match target {
            Target::Fighter(who) => Some(grid::centre(camera, self.playback.position(who))),
            Target::Cell(cell) => Some(grid::cell_rect(camera, cell).centre()),
        });
        self.hand.describe(p, &self.playback, layout.hand, self.aiming.play());
        self.risk.describe(p, skirmish, camera, heading.filter(|_| planned.is_none()));
        if let Some(pointer) = p.attention.pointer.filter(|_| pointed.is_some()) {
            self.hand.arrow(p, pointer, self.aiming.play().is_some());
        }
        if let Some(outlook) = outlook {
            board_view::previews(p, combat, camera, outlook);
            lantern::preview(p, combat, self.aiming.play(), outlook, layout.controls.energy.at(0.5, 0.0));
        }
        self.playback.blazes.describe(p, 0.4, |cell| grid::cell_rect(camera, cell).centre());
        let chest = |who| Some(grid::centre(camera, self.playback.position(who)));
        self.playback.sparks.describe(p, 0.4, chest);

        let target = held.and_then(|tool| skirmish.combat.plays(p.content, tool).next()).map(|play| play.target);
        let used_on = ability_user.and_then(|who| skirmish.ability_targets(p.content, who).ok()?.first().copied());
        let focus = target.or(used_on.or(selected).or(skirmish.ready().next()).map(Target::Fighter));
        p.suggest(&match focus {
            Some(Target::Fighter(who)) => board_view::cell_id(combat[who].at),
            Some(Target::Cell(cell)) => board_view::cell_id(cell),
            None => "end_turn".into(),
        });
    }

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
        self.hand.showcase(p, self.layout(p).hand);
        self.forecast.describe(p);
    }

    fn react(&mut self, gesture: &Gesture, view: View) -> Reply {
        let Some(skirmish) = view.skirmish() else { return Reply::Pass };
        if self.forecast.proposal().is_some() {
            return match self.forecast.react(gesture) {
                Some(Answer::Fight(proposal)) => Reply::Ask(Action::Do(Command::Order(Order::Fight(proposal.terms)))),
                Some(Answer::Cancelled) | None => Reply::Done,
            };
        }
        if self.camera.react(gesture) {
            return Reply::Done;
        }
        match self.hand.react(gesture) {
            Reply::Pass if matches!(gesture, Gesture::Click(Action::Do(Command::Play(_))) | Gesture::Refused(_)) => {
                return Reply::Pass;
            }
            Reply::Pass if matches!(gesture, Gesture::Click(_)) => self.hand.put_back(),
            Reply::Pass => {}
            reply => return reply,
        }
        match self.controller.react(gesture, view.content, skirmish) {
            Request::Combat { attacker, defender, from } => {
                match skirmish.create_proposal(view.content, attacker, defender, from) {
                    Ok(proposal) => self.forecast.open(proposal),
                    Err(refusal) => return Reply::Refuse(refusal),
                }
            }
            Request::Show(cell) => self.camera.show(cell),
            Request::Reply(reply) => return reply,
        }
        Reply::Done
    }

    fn witness(&mut self, journal: Journal, view: View) {
        let Some(skirmish) = view.skirmish() else { return };
        self.hand.witness(view.content, self.playback.shown(), &skirmish.combat);
        self.aiming.clear();
        self.marks = Marks::new(view.content, skirmish, None);
        (self.risk, self.plans) = (RiskNote::default(), foresee(view.content, &skirmish.combat));
        self.controller.witness(skirmish);
        self.playback.queue(view, journal, &skirmish.combat);
    }

    fn advance(&mut self, seconds: f32, view: View) -> Option<Action> {
        self.playback.advance(view, seconds);
        self.dark.advance(view.gliding(seconds));
        self.hand.advance(view.gliding(seconds));
        // The camera follows the action on a board that is larger than the window.
        match self.playback.event() {
            Some(Event::Hit(hit)) => self.camera.show(self.playback.shown()[hit.to].at),
            Some(Event::Moved { path, .. }) => path.last().into_iter().for_each(|&cell| self.camera.show(cell)),
            _ => {}
        }
        self.camera.advance(view.gliding(seconds));
        view.run.filter(|_| self.playback.is_finished()).map(|run| Action::Do(Command::Leave(run.ticket())))
    }

    fn foresee(&mut self, content: &Content, futures: usize) {
        self.aiming.work(content, futures);
        self.risk.work(content, futures);
        self.plans.iter_mut().for_each(|plans| plans.work(content, futures));
    }

    fn cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playback.cues)
    }

    fn pace(&self) -> Pace {
        self.playback.pace()
    }

    fn bar(&self, view: View) -> Option<BarNotes> {
        let title = view.skirmish().map(|skirmish| hud::title(view.content, skirmish, self.playback.shown()));
        let about = view.skirmish().map(|skirmish| hud::objective_note(view.content, skirmish));
        Some(BarNotes { title, about, ..BarNotes::of_fight(&self.playback, &self.hand) })
    }
}
