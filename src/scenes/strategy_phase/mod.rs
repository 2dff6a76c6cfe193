//! The strategy phase. The controller, the forecast panel and the rules are strangers; only this scene connects them.

mod board_view;
mod controller;
mod forecast_panel;
mod hud;
mod lens;
mod marks;
mod risk_note;
mod unit_panel;

use board_view::BoardView;
use controller::{Controller, Request};
use forecast_panel::{Answer, ForecastPanel};
use lens::BoardCamera;
use marks::Marks;
use risk_note::RiskNote;
use unit_panel::UnitPanel;

use super::action::Action;
use super::parts::aiming::Aiming;
use super::parts::hand::Hand;
use super::parts::playback::Playback;
use super::{BarNotes, Gesture, Pace, Painter, Reply, Scene, View};
use crate::content::Content;
use crate::content::effect::Aim;
use crate::content::scenario::SceneName;
use crate::content::sound::Cue;
use crate::rules::combat::{Target, Who};
use crate::rules::journal::{Event, Journal};
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};

pub struct StrategyPhase {
    playback: Playback,
    controller: Controller,
    forecast: ForecastPanel,
    hand: Hand,
    lens: BoardCamera,
    board: BoardView,
    marks: Marks,
    risk: RiskNote,
    unit_panel: UnitPanel,
    aiming: Aiming,
}

impl StrategyPhase {
    pub fn new(content: &Content, skirmish: &Skirmish) -> Self {
        Self {
            playback: Playback::new(&skirmish.combat),
            controller: Controller::default(),
            forecast: ForecastPanel::default(),
            hand: Hand::default(),
            lens: BoardCamera::default(),
            board: BoardView::default(),
            marks: Marks::new(content, skirmish),
            risk: RiskNote::default(),
            unit_panel: UnitPanel::default(),
            aiming: Aiming::default(),
        }
    }
}

impl Scene for StrategyPhase {
    fn name(&self) -> SceneName {
        SceneName::Skirmish
    }

    fn describe(&mut self, p: &mut Painter, view: View) {
        let Some(skirmish) = view.skirmish() else { return };
        let ground = skirmish.ground(p.content);
        let camera = self.lens.camera(p, ground).panned(self.playback.sparks.shake(p) * 0.4);
        let idle = self.playback.is_current() && skirmish.combat.check_free().is_ok();
        let pointed = board_view::pointed(p).filter(|_| idle && self.forecast.proposal().is_none());
        let (combat, occupant) = (&skirmish.combat, pointed.and_then(|cell| skirmish.occupant(cell)));
        let ability_user = self.controller.ability_user().filter(|_| self.hand.held().is_none());
        if let Some(who) = ability_user {
            let is_open = |&target: &Who| skirmish.check(p.content, Order::Ability { who, target }).is_ok();
            self.aiming.update_ability(p.content, combat, who, occupant.filter(is_open));
        } else {
            let on_cell = self.hand.held().is_some_and(|tool| combat.aim(p.content, tool) == Some(Aim::Cell));
            let target = if on_cell { pointed.map(Target::Cell) } else { occupant.map(Target::Fighter) };
            self.aiming.update(p.content, combat, self.hand.held(), target);
        }

        board_view::ground(p, skirmish, camera);
        let (selected, held) = (self.controller.selected(), self.hand.held());
        let walker = selected.filter(|_| held.is_none() && ability_user.is_none());
        if idle {
            self.marks.describe(p, skirmish, camera, self.controller.selection(), held, pointed);
            let planned = self.forecast.proposal().map(|proposal| proposal.terms.from);
            self.marks.path(p, skirmish, camera, walker, planned.or(pointed));
        }
        let window = self.lens.window();
        let role = |cell| self.controller.role(view, skirmish, &self.marks, held, cell);
        p.clipped(window, |p| {
            board_view::cells(p, skirmish, camera, self.playback.pace(), selected.is_none() && held.is_none(), role)
        });
        let outlook = self.aiming.outlook();
        p.clipped(window, |p| self.board.units(p, skirmish, &self.playback, camera, selected, outlook));

        let standing = walker.zip(pointed).filter(|&(who, cell)| self.marks.can_stand(skirmish, who, cell));
        self.risk.describe(p, skirmish, camera, standing);
        let shown = selected.or(self.controller.inspected()).unwrap_or(Who::HERO);
        let layout = hud::describe(p, view, skirmish, &self.playback, &self.controller);
        self.unit_panel.describe(p, skirmish, &self.playback, shown);
        self.hand.describe(p, &self.playback, layout, self.aiming.play());
        if let Some(pointer) = p.attention.pointer.filter(|_| pointed.is_some()) {
            self.hand.arrow(p, pointer, self.aiming.play().is_some());
        }
        if let Some(outlook) = outlook {
            board_view::previews(p, &skirmish.combat, camera, outlook);
        }
        let chest = |who| Some(board_view::centre(camera, self.playback.position(who)));
        self.playback.sparks.describe(p, 0.4, chest);

        let target = held.and_then(|tool| skirmish.combat.plays(p.content, tool).next()).map(|play| play.target);
        let used_on = ability_user.and_then(|who| skirmish.ability_targets(p.content, who).ok()?.first().copied());
        let focus = target.or(used_on.or(selected).or(skirmish.ready().next()).map(Target::Fighter));
        p.suggest(&match focus {
            Some(Target::Fighter(who)) => board_view::cell_id(combat[who].at),
            Some(Target::Cell(cell)) => board_view::cell_id(cell),
            None => "end_turn".to_owned(),
        });
    }

    fn describe_modal(&mut self, p: &mut Painter, _: View) {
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
        if self.lens.react(gesture) {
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
            Request::Show(cell) => self.lens.show(cell),
            Request::Reply(reply) => return reply,
        }
        Reply::Done
    }

    fn witness(&mut self, journal: Journal, view: View) {
        let Some(skirmish) = view.skirmish() else { return };
        self.hand.put_back();
        (self.aiming, self.risk, self.marks) =
            (Aiming::default(), RiskNote::default(), Marks::new(view.content, skirmish));
        self.controller.witness(skirmish);
        self.playback.queue(view.content, journal, &skirmish.combat);
    }

    fn advance(&mut self, seconds: f32, view: View) -> Option<Action> {
        self.playback.advance(view.content, seconds);
        self.hand.advance(view.gliding(seconds));
        // The camera follows the action on a board that is larger than the window.
        match self.playback.event() {
            Some(Event::Hit(hit)) => self.lens.show(self.playback.shown()[hit.to].at),
            Some(Event::Moved { path, .. }) => path.last().into_iter().for_each(|&cell| self.lens.show(cell)),
            _ => {}
        }
        self.lens.advance(view.gliding(seconds));
        view.run.filter(|_| self.playback.is_finished()).map(|run| Action::Do(Command::Leave(run.ticket())))
    }

    fn foresee(&mut self, content: &Content, futures: usize) {
        self.aiming.work(content, futures);
        self.risk.work(content, futures);
    }

    fn cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.playback.cues)
    }

    fn pace(&self) -> Pace {
        self.playback.pace()
    }

    fn bar(&self, view: View) -> Option<BarNotes> {
        let title = view.skirmish().map(|skirmish| hud::title(view.content, skirmish, self.playback.shown()));
        Some(BarNotes { title, ..BarNotes::of_fight(&self.playback, &self.hand) })
    }
}
