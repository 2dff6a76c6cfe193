//! How input reaches the scenes: from a pointer, a key or a gamepad, or from a screen reader, which names a widget.

use serde::Serialize;

use super::notices::Toast;
use super::{DROWSY_SECONDS, Game};
use crate::content::text::message::say;
use crate::scenes::profile::Chore;
use crate::scenes::{Gesture, Pace, panels};
use crate::ui::bindings::{Press, Shortcut};
use crate::ui::input::{Device, Input, Touch};
use crate::ui::painter::Narration;
use crate::ui::reading::{self, Group};

/// The screen as a screen reader is given it.
#[derive(Debug, PartialEq, Serialize)]
pub struct Reading {
    pub scene: String,
    /// Its code, so that a reader chooses the right voice.
    pub language: String,
    pub groups: Vec<Group>,
    /// The id of the widget that has the focus.
    pub focus: Option<String>,
    /// What has happened in the fight since the last reading.
    pub news: Vec<String>,
}

#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "only a browser has a screen reader"))]
impl Game {
    pub fn input(&mut self, input: Input) {
        self.untouched = if input == Input::Lost { DROWSY_SECONDS.end } else { 0.0 };
        let (pressed_at, press) = match input {
            Input::Down => (self.controls.attention.pointer, None),
            Input::Touch(Touch::Start, at) => (Some(self.frame.stage.to_stage(at)), None),
            Input::Key(key) => (None, Some(Press::Key(key))),
            Input::Pad(button) => (None, Some(Press::Pad(button))),
            _ => (None, None),
        };
        if press.is_some_and(|press| self.rebind(press)) {
            return self.describe();
        }
        if pressed_at.is_some() || press.is_some() || input == Input::RightClick {
            let by_finger = input != Input::Down;
            if !self.catch_up() || pressed_at.is_some_and(|at| self.guard.catches(at, by_finger, &self.frame)) {
                return;
            }
            (self.toast, self.pressed_at) = (Toast::default(), pressed_at);
        }
        // A key ends a drag before it does anything else, and ending it is all that going back does.
        if let Some(press) = press.filter(|_| self.controls.attention.dragging)
            && let Some(drop) = self.controls.abandon_press()
        {
            self.answer(drop);
            if self.session.profile.bindings.meanings(press).contains(&Shortcut::Back) {
                return;
            }
        }
        if let Some(gesture) = self.controls.feed(input, &self.frame, &self.session.profile.bindings) {
            if let (Gesture::Click(_), Some(at), None) = (&gesture, self.pressed_at, press) {
                self.guard.arm(Some(at), self.frame.pick(at).map(|widget| widget.id.to_string()));
            }
            self.answer(gesture);
        }
    }

    fn answer(&mut self, gesture: Gesture) {
        self.react(gesture);
        self.describe();
    }

    /// Skips whatever is moving, and says whether the press that asked for that still counts.
    fn catch_up(&mut self) -> bool {
        let pace = if self.fade.is_some() { Pace::Blocking } else { self.pace() };
        self.entrance = None;
        if pace != Pace::Still {
            self.skip();
        }
        // A viewer has to be able to pause at any moment, and can change nothing by mistake.
        pace != Pace::Blocking || self.is_watching()
    }

    /// Gives the press to a shortcut that is waiting for one. Says whether there was.
    fn rebind(&mut self, press: Press) -> bool {
        let is_wanted = |&(_, device): &(Shortcut, Device)| (device == Device::Pad) == matches!(press, Press::Pad(_));
        let Some((shortcut, _)) = self.overlay.binding().filter(is_wanted) else { return false };
        let bindings = &mut self.session.profile.bindings;
        if !bindings.meanings(press).contains(&Shortcut::Back) {
            match bindings.bind(shortcut, press) {
                Ok(()) => self.session.chores.push(Chore::SaveSettings),
                Err(rival) => {
                    let (content, action) = (&self.content, panels::controls::name(&self.content, rival));
                    self.refuse(say!(content, "controls-cannot-go-without", action = action));
                }
            }
        }
        self.overlay.close();
        true
    }

    /// The id of the widget that shows the focus.
    pub fn focused(&self) -> Option<&str> {
        self.controls.attention.hot.as_deref().filter(|_| self.controls.attention.focused)
    }

    /// Whether the scene has come to rest, so that what it shows is worth reading out.
    pub fn is_still(&self) -> bool {
        self.fade.is_none() && self.pace() == Pace::Still
    }

    /// A screen reader has moved to a widget.
    pub fn focus(&mut self, id: &str) {
        if self.frame.find(id).is_none_or(|widget| widget.covered) {
            // It may only be out of view.
            self.describe_as(Narration::Full);
        }
        (self.untouched, self.controls.attention.device) = (0.0, Device::Keyboard);
        self.controls.focus_on(id);
        self.controls.follow_focus(&self.frame).into_iter().for_each(|gesture| self.react(gesture));
        self.describe();
    }

    /// A screen reader has pressed one.
    pub fn activate(&mut self, id: &str) {
        if self.catch_up() {
            self.focus(id);
            self.toast = Toast::default();
            self.controls.activate(id, &self.frame).into_iter().for_each(|gesture| self.answer(gesture));
        }
    }

    /// With `Narration::Full`, it has what is out of view and every tooltip, and takes much longer.
    pub fn read(&mut self, narration: Narration) -> Reading {
        self.describe_as(narration);
        Reading {
            scene: say!(self.content, "reader-scene", scene = format!("{:?}", self.scene.name())),
            language: self.content.language.clone(),
            groups: reading::groups(&self.content, &self.frame),
            focus: self.focused().map(str::to_owned),
            news: self.session.take_news(),
        }
    }
}
