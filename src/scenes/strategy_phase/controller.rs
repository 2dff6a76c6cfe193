//! Selection, and what a click on a cell means. It reports that combat was requested, and knows of no panel.

use super::marks::{Marks, Selection, stand};
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::effect::Aim;
use crate::rules::combat::{Play, Side, Target, Who};
use crate::rules::refusal::Refusal;
use crate::rules::run::Command;
use crate::rules::skirmish::{Order, Skirmish};
use crate::scenes::action::Action;
use crate::scenes::parts::hand::Hand;
use crate::scenes::{Gesture, Reply, View};
use crate::ui::frame::Role;

#[derive(Debug, PartialEq)]
pub enum Request {
    Combat {
        attacker: Who,
        defender: Who,
        from: Cell,
    },
    /// Bring this cell into view.
    Show(Cell),
    Reply(Reply),
}

#[derive(Default)]
pub struct Controller {
    selected: Option<Who>,
    /// A unit that is only being looked at: a foe, or a friend who has acted.
    inspected: Option<Who>,
    /// The selected unit has taken up its ability.
    using_ability: bool,
    danger: bool,
    turn: u16,
}

impl Controller {
    pub fn selected(&self) -> Option<Who> {
        self.selected
    }

    pub fn selection(&self) -> Selection {
        Selection { inspected: self.inspected, ability_user: self.ability_user(), danger: self.danger }
    }

    pub fn ability_user(&self) -> Option<Who> {
        self.selected.filter(|_| self.using_ability)
    }

    pub fn inspected(&self) -> Option<Who> {
        self.inspected
    }

    /// Whether every foe's reach is shown.
    pub fn shows_danger(&self) -> bool {
        self.danger
    }

    /// A unit stays selected until it has acted, or the turn ends.
    pub fn witness(&mut self, skirmish: &Skirmish) {
        self.using_ability = false;
        let same_turn = self.turn == skirmish.combat.turn();
        self.selected = self.selected.filter(|&who| same_turn && skirmish.ready().any(|ready| ready == who));
        self.inspected = self.inspected.filter(|&who| skirmish.combat[who].alive());
    }

    /// What a click on `cell` would do.
    pub fn role(&self, view: View, skirmish: &Skirmish, marks: &Marks, hand: &Hand, cell: Cell) -> Role<Action> {
        let play = |tool, target| view.role(Command::Play(hand.as_armed(Play::at(tool, target))));
        match (hand.held(), self.selected, skirmish.occupant(cell)) {
            (Some(tool), _, Some(who)) => play(tool, skirmish.combat.target_on(view.content, tool, who)),
            (Some(tool), _, None) if skirmish.combat.aim(view.content, tool).is_some_and(Aim::is_at_a_cell) => {
                play(tool, Target::Cell(cell))
            }
            (None, Some(who), Some(target)) if self.using_ability => {
                view.role(Command::Order(Order::Ability { who, target }))
            }
            (None, Some(_), None) if self.using_ability => Role::Act(Action::Ability),
            (Some(_), _, None) => Role::Refuse(view.content.words("controller-needs-unit-target").into()),
            (None, Some(who), None) if skirmish.combat.braziers(view.content).any(|brazier| brazier.at == cell) => {
                view.role(Command::Order(skirmish.kindling(view.content, who, cell)))
            }
            (None, Some(who), None) if marks.can_stand(skirmish, cell) => {
                Role::Act(Action::Do(Command::Order(Order::Move { who, to: cell })))
            }
            (None, Some(_), Some(foe)) if skirmish.combat[foe].side == Side::Enemy && !marks.can_strike(cell) => {
                Role::Refuse(Refusal::OutOfReach.reason(view.content))
            }
            (_, _, Some(_)) => Role::Act(Action::Cell(cell)),
            (None, None, None) if self.inspected.is_none() => Role::Solid,
            (_, _, None) => Role::Act(Action::Dismiss),
        }
    }

    pub fn react(&mut self, gesture: &Gesture, content: &Content, skirmish: &Skirmish) -> Request {
        self.turn = skirmish.combat.turn();
        let was_using = self.ability_user().is_some();
        self.using_ability &= !matches!(gesture, Gesture::Back | Gesture::Click(Action::NextUnit | Action::Dismiss));
        match *gesture {
            Gesture::Click(Action::Ability) => self.using_ability = !was_using,
            Gesture::Back if was_using => {}
            Gesture::Click(Action::Cell(cell)) => return self.click(content, skirmish, cell),
            Gesture::Click(Action::NextUnit) => {
                let next = skirmish.ready().find(|&who| Some(who) > self.selected).or(skirmish.ready().next());
                (self.selected, self.inspected) = (next, None);
                return next.map_or(Request::Reply(Reply::Done), |who| Request::Show(skirmish.combat[who].at));
            }
            Gesture::Click(Action::ToggleDanger) => self.danger = !self.danger,
            Gesture::Click(Action::Dismiss) => (self.selected, self.inspected) = (None, None),
            Gesture::Back if self.selected.or(self.inspected).is_some() => {
                (self.selected, self.inspected) = (None, None)
            }
            _ => return Request::Reply(Reply::Pass),
        }
        Request::Reply(Reply::Done)
    }

    fn click(&mut self, content: &Content, skirmish: &Skirmish, cell: Cell) -> Request {
        match (self.selected, skirmish.occupant(cell)) {
            (Some(attacker), Some(defender)) if skirmish.combat[defender].side == Side::Enemy => {
                let from = stand(content, skirmish, attacker, defender).unwrap_or(skirmish.combat[attacker].at);
                return Request::Combat { attacker, defender, from };
            }
            (_, Some(who)) if skirmish.ready().any(|ready| ready == who) => {
                (self.selected, self.inspected) = (Some(who), None)
            }
            (_, other) => (self.selected, self.inspected) = (None, other.filter(|_| self.inspected != other)),
        }
        Request::Reply(Reply::Done)
    }
}
