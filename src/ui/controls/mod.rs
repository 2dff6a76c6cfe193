//! Turns raw input into gestures on a frame's widgets, whether it comes from a mouse, a finger, a keyboard or a gamepad.

mod focus;
mod pointer;
mod scrolling;

use focus::Focus;
use pointer::Pressing;
pub use scrolling::Scrolling;

use super::bindings::{Bindings, Press};
use super::frame::{Frame, Role, Widget};
use super::geometry::{Point, Rect};
use super::input::{Device, Input, Key, Touch};

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture<A> {
    Click(A),
    /// A click on a disabled widget, with its reason.
    Refused(String),
    /// A draggable widget has begun to move.
    Grab(A),
    /// What was grabbed is let go over nothing that acts.
    Drop,
    /// A drag of something that is in no pane, in stage pixels.
    Pan(Point),
    /// Two fingers have moved apart by a factor, and their middle, which is now `at`, has moved `by`.
    Pinch {
        at: Point,
        by: Point,
        factor: f32,
    },
    /// Steps that no pane has taken.
    Wheel(f32),
    /// A right-click.
    Back,
    /// The shortcut for going back, which opens the menu when there is nothing to go back from.
    Escape,
    Restart,
    Workshop,
    /// A key that nothing has claimed.
    Key(Key),
    /// The focus moved here, so it should be in view.
    Reveal(Rect),
    /// Only the focus, or a pane, has moved.
    Looked,
}

/// Where the player is looking, for a scene to draw by.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attention {
    /// In stage pixels. With a focus, it is the middle of the focused widget.
    pub pointer: Option<Point>,
    /// The widget that is hovered or focused.
    pub hot: Option<String>,
    /// The widget that takes clicks there, which may lie under a label that is hot.
    pub target: Option<String>,
    pub device: Device,
    /// The focus is shown, and stands in for the pointer.
    pub focused: bool,
    /// A press has closed the tooltip, until the pointer moves to something else.
    pub muted: bool,
    pub pressing: bool,
    pub dragging: bool,
    pub scrolling: Scrolling,
}

impl Attention {
    pub fn is_hot(&self, id: &str) -> bool {
        !id.is_empty() && self.hot.as_deref() == Some(id)
    }

    pub fn is_on(&self, id: &str) -> bool {
        self.target.as_deref() == Some(id)
    }
}

#[derive(Default)]
pub struct Controls {
    pub attention: Attention,
    press: Option<Pressing>,
    focus: Focus,
    /// The screen changed under a pointer that has not moved since.
    parked: bool,
}

fn outcome<A: Clone>(widget: &Widget<A>) -> Option<Gesture<A>> {
    match &widget.role {
        Role::Act(action) => Some(Gesture::Click(action.clone())),
        Role::Refuse(reason) => Some(Gesture::Refused(reason.clone())),
        Role::Label | Role::Solid => None,
    }
}

impl Controls {
    /// `frame` is what the player was looking at.
    pub fn feed<A: Clone>(&mut self, input: Input, frame: &Frame<A>, bindings: &Bindings) -> Option<Gesture<A>> {
        let on_stage = |at| frame.stage.to_stage(at);
        self.attention.device = match input {
            Input::Move(_) | Input::Down | Input::Up | Input::RightClick | Input::Wheel(_) => Device::Mouse,
            Input::Touch(..) | Input::SecondTouch(..) => Device::Touch,
            Input::Key(_) => Device::Keyboard,
            Input::Pad(_) => Device::Pad,
            Input::Lost => self.attention.device,
        };
        match input {
            Input::Move(to) | Input::Touch(Touch::Move, to) => self.point_at(on_stage(to), frame),
            Input::Down => self.press(frame),
            Input::Touch(Touch::Start, at) => {
                self.press = None;
                self.point_at(on_stage(at), frame);
                self.press(frame)
            }
            Input::Up => self.release(frame),
            Input::Touch(Touch::End, at) => {
                self.attention.pointer = Some(on_stage(at));
                self.release(frame)
            }
            Input::SecondTouch(phase, at) => self.second_finger(phase, on_stage(at)),
            Input::RightClick => self.abandon_press::<A>().or(Some(Gesture::Back)),
            Input::Wheel(steps) => {
                let is_taken = self.attention.scrolling.wheel(frame, self.attention.pointer, steps);
                Some(if is_taken { Gesture::Looked } else { Gesture::Wheel(steps) })
            }
            Input::Key(key) => self.shortcut(&bindings.meanings(Press::Key(key)), frame).or(Some(Gesture::Key(key))),
            Input::Pad(button) => {
                self.shortcut(&bindings.meanings(Press::Pad(button)), frame).or(Some(Gesture::Looked))
            }
            Input::Lost => {
                self.attention.pointer = None;
                self.abandon_press()
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let is_held = self.press.as_mut().is_some_and(|press| press.rest(seconds));
        self.attention.muted &= !is_held;
        self.attention.scrolling.advance(seconds, self.press.is_some());
    }

    /// Takes in a frame that has just been described.
    pub fn follow<A>(&mut self, frame: &Frame<A>) {
        self.attention.scrolling.follow(frame);
        self.look(frame);
    }

    /// Finds what the pointer or focus is on.
    fn look<A>(&mut self, frame: &Frame<A>) {
        let attention = &mut self.attention;
        let (hot, target) = if attention.focused {
            let focus = self.focus.find(frame, attention.hot.as_ref());
            attention.pointer = focus.map(|widget| widget.rect.centre());
            (focus, focus)
        } else {
            (attention.pointer.and_then(|p| frame.hover(p)), attention.pointer.and_then(|p| frame.pick(p)))
        };
        self.focus.suggested.clone_from(&frame.suggested);
        let [hot, target] = [hot, target].map(|widget| widget.map(|widget| widget.id.to_string()));
        attention.muted &= hot == attention.hot || self.press.is_some() || self.parked;
        (attention.hot, attention.target) = (hot, target);
    }

    /// Scrolls a pane to the widget, or else asks the scene to bring it into view.
    pub fn reveal<A>(&mut self, id: &str, frame: &Frame<A>) -> Option<Gesture<A>> {
        let widget = frame.find(id).filter(|widget| widget.clip.is_some() && !widget.covered)?;
        Some(if self.attention.scrolling.reveal(frame, widget) {
            Gesture::Looked
        } else {
            Gesture::Reveal(widget.rect)
        })
    }

    /// Closes the tooltip until the pointer next moves: what has come to lie under it is not something that it pointed at.
    pub fn mute(&mut self) {
        self.parked = !self.attention.focused;
        self.attention.muted = self.parked;
    }

    /// Forgets the press, so that its release does nothing.
    pub fn abandon_press<A>(&mut self) -> Option<Gesture<A>> {
        self.attention.pressing = false;
        self.press = None;
        std::mem::take(&mut self.attention.dragging).then_some(Gesture::Drop)
    }
}
