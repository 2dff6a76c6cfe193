//! What a mouse or a finger does: clicks, taps, holds, drags and pinches. Its distances are physical ones.

use super::{Controls, Gesture, outcome};
use crate::ui::frame::{Frame, Role};
use crate::ui::geometry::Point;
use crate::ui::input::{Device, Touch};

/// How many points a press moves before it is a drag.
const MOUSE_SLOP: f32 = 8.0;
const FINGER_SLOP: f32 = 12.0;
/// How long a finger rests before it asks for a tooltip instead of a tap.
const HOLD_SECONDS: f32 = 0.45;

#[derive(Clone, PartialEq)]
enum Drag {
    None,
    Widget,
    Pan,
    /// The pane with this id follows the pointer.
    Pane(String),
    /// Its scroll bar does.
    Thumb(String),
    /// Where the second finger is.
    Pinch(Point),
    /// A finger that was held goes on to look at whatever it passes.
    Look,
}

pub(super) struct Pressing {
    /// The id of the widget pressed.
    on: Option<String>,
    from: Point,
    drag: Drag,
    /// Seconds that a finger has rested. None for a mouse.
    rested: Option<f32>,
}

impl Pressing {
    fn is_held(&self) -> bool {
        self.rested.is_some_and(|rested| rested >= HOLD_SECONDS)
    }

    /// Says whether it has become a hold.
    pub fn rest(&mut self, seconds: f32) -> bool {
        self.rested.iter_mut().filter(|_| self.drag == Drag::None).for_each(|rested| *rested += seconds);
        self.is_held() && matches!(self.drag, Drag::None | Drag::Look)
    }

    fn has_strayed<A>(&self, to: Point, frame: &Frame<A>) -> bool {
        (to - self.from).length() > frame.stage.points(if self.rested.is_some() { FINGER_SLOP } else { MOUSE_SLOP })
    }
}

fn pinch<A>([was, other]: [Point; 2], now: Point) -> Gesture<A> {
    let factor = (now - other).length().max(1.0) / (was - other).length().max(1.0);
    Gesture::Pinch { at: now.towards(other, 0.5), by: (now - was) * 0.5, factor }
}

impl Controls {
    pub(super) fn point_at<A: Clone>(&mut self, to: Point, frame: &Frame<A>) -> Option<Gesture<A>> {
        let from = self.attention.pointer.replace(to).unwrap_or(to);
        self.attention.focused = false;
        self.attention.muted &= !std::mem::take(&mut self.parked);
        self.look(frame);
        let press = self.press.as_ref()?;
        match &press.drag {
            Drag::None if press.has_strayed(to, frame) => self.begin_drag(to, frame),
            Drag::None | Drag::Widget | Drag::Look => None,
            Drag::Pan => Some(Gesture::Pan(to - from)),
            Drag::Pinch(other) => Some(pinch([from, *other], to)),
            Drag::Pane(id) => {
                self.attention.scrolling.drag(frame, id, to - from, press.rested.is_some());
                Some(Gesture::Looked)
            }
            Drag::Thumb(id) => {
                self.attention.scrolling.drag_thumb(frame, id, to);
                Some(Gesture::Looked)
            }
        }
    }

    fn begin_drag<A: Clone>(&mut self, to: Point, frame: &Frame<A>) -> Option<Gesture<A>> {
        let press = self.press.as_mut()?;
        let pressed = press.on.as_ref().and_then(|id| frame.find(id)).filter(|widget| !widget.covered);
        match pressed.filter(|widget| widget.draggable).and_then(outcome) {
            Some(Gesture::Click(action)) => {
                (press.drag, self.attention.dragging, self.attention.muted) = (Drag::Widget, true, true);
                Some(Gesture::Grab(action))
            }
            _ if press.is_held() => {
                press.drag = Drag::Look;
                None
            }
            Some(refused) => {
                self.abandon_press::<A>();
                Some(refused)
            }
            None if let Some(pane) = frame.pane_at(press.from) => {
                press.drag = Drag::Pane(pane.id.clone());
                self.attention.scrolling.drag(frame, &pane.id, to - press.from, press.rested.is_some());
                Some(Gesture::Looked)
            }
            // A button forgives a hand that slides while it presses; only what can move is dragged.
            None if pressed.is_some_and(|widget| {
                matches!(widget.role, Role::Act(_) | Role::Refuse(_))
                    && (widget.clip.is_none() || frame.pane_of(widget).is_some())
            }) =>
            {
                None
            }
            None => {
                press.drag = Drag::Pan;
                Some(Gesture::Pan(to - press.from))
            }
        }
    }

    pub(super) fn press<A>(&mut self, frame: &Frame<A>) -> Option<Gesture<A>> {
        let (from, by_finger) = (self.attention.pointer?, self.attention.device == Device::Touch);
        let bar = frame.pane_at(from).filter(|pane| !by_finger && pane.track().inset(-3.0).contains(from));
        // A touch that stops a fling is no tap.
        let caught = frame.pane_at(from).filter(|_| self.attention.scrolling.catch());
        let drag = match (bar, caught) {
            (Some(pane), _) => Drag::Thumb(pane.id.clone()),
            (None, Some(pane)) => Drag::Pane(pane.id.clone()),
            (None, None) => Drag::None,
        };
        let on = frame.pick(from).map(|widget| widget.id.to_string());
        self.press = Some(Pressing { on, from, drag, rested: by_finger.then_some(0.0) });
        (self.attention.muted, self.attention.pressing, self.attention.focused) = (true, true, false);
        bar.map(|pane| {
            self.attention.scrolling.grip_thumb(pane, from);
            Gesture::Looked
        })
    }

    pub(super) fn release<A: Clone>(&mut self, frame: &Frame<A>) -> Option<Gesture<A>> {
        let at = self.attention.pointer;
        // A lifted finger points at nothing.
        self.attention.pointer.take_if(|_| self.attention.device == Device::Touch);
        let press = self.press.take()?;
        (self.attention.pressing, self.attention.dragging) = (false, false);
        let over = at.map(|at| if press.drag != Drag::None || press.has_strayed(at, frame) { at } else { press.from });
        let over = over.and_then(|at| frame.pick(at));
        let gesture = match press.drag {
            Drag::Widget => Some(over.filter(|widget| !widget.draggable).and_then(outcome).unwrap_or(Gesture::Drop)),
            Drag::None if !press.is_held() => {
                over.filter(|widget| press.on.as_deref() == Some(&widget.id)).and_then(outcome)
            }
            Drag::None => None,
            Drag::Pan | Drag::Pane(_) | Drag::Thumb(_) | Drag::Pinch(_) | Drag::Look => return None,
        };
        // A tap on something that does not act leaves its tooltip open, where the finger no longer hides it.
        if !matches!(gesture, Some(Gesture::Click(_) | Gesture::Drop)) && press.rested.is_some() && !press.is_held() {
            (self.attention.pointer, self.attention.muted) = (Some(press.from), false);
        }
        gesture
    }

    pub(super) fn second_finger<A>(&mut self, phase: Touch, at: Point) -> Option<Gesture<A>> {
        let (press, first) = (self.press.as_mut()?, self.attention.pointer?);
        let (gesture, drag) = match (phase, &press.drag) {
            (_, Drag::Widget) => return None,
            (Touch::End, _) => (None, Drag::Pan),
            (Touch::Move, Drag::Pinch(was)) => (Some(pinch([*was, first], at)), Drag::Pinch(at)),
            _ => (None, Drag::Pinch(at)),
        };
        (press.drag, self.attention.muted) = (drag, true);
        gesture
    }
}
