//! Turns raw input into gestures on a frame's widgets, whether it comes from a mouse, a keyboard or a finger.

use super::frame::{Frame, Role, Widget};
use super::geometry::{Point, Rect, point};
use super::input::{Input, Key, Touch};

/// How far a press moves, in stage pixels, before it is a drag.
const DRAG_DISTANCE: f32 = 10.0;
/// How long a finger rests before it asks for a tooltip instead of a tap.
const HOLD_SECONDS: f32 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture<A> {
    Click(A),
    /// A click on a disabled widget, with its reason.
    Refused(String),
    /// A draggable widget has begun to move.
    Grab(A),
    /// What was grabbed is let go over nothing that acts.
    Drop,
    /// A drag of anything else, in stage pixels.
    Pan(Point),
    Wheel(f32),
    /// A right-click.
    Back,
    /// A key that no widget has claimed.
    Key(Key),
    /// The keyboard's focus moved here, so it should be in view.
    Reveal(Rect),
}

/// Where the player is looking, for a scene to draw by.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attention {
    /// In stage pixels. With the keyboard, it is the middle of the focused widget.
    pub pointer: Option<Point>,
    /// The widget that is hovered or focused.
    pub hot: Option<String>,
    /// The widget that takes clicks there, which may lie under a label that is hot.
    pub target: Option<String>,
    pub by_keyboard: bool,
    /// A press has closed the tooltip, until the pointer moves to something else.
    pub muted: bool,
    pub pressing: bool,
    pub dragging: bool,
}

impl Attention {
    pub fn is_hot(&self, id: &str) -> bool {
        !id.is_empty() && self.hot.as_deref() == Some(id)
    }

    pub fn is_on(&self, id: &str) -> bool {
        self.target.as_deref() == Some(id)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    None,
    Widget,
    Pan,
}

struct Press {
    /// The id of the widget pressed, and whether it can be dragged.
    on: Option<(String, bool)>,
    from: Point,
    drag: Drag,
    /// Seconds that a finger has rested. None for a mouse.
    rested: Option<f32>,
}

#[derive(Default)]
pub struct Controls {
    pub attention: Attention,
    press: Option<Press>,
    /// The last suggestion taken, so that each one moves the focus once.
    suggested: Option<String>,
    /// Where the focus was when a panel covered it, and so where it returns to.
    beneath: Option<String>,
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
    pub fn feed<A: Clone>(&mut self, input: Input, frame: &Frame<A>) -> Option<Gesture<A>> {
        match input {
            Input::Move(to) | Input::Touch(Touch::Move, to) => self.point_at(frame.stage.to_stage(to), frame),
            Input::Down => self.press(None, frame),
            Input::Touch(Touch::Start, at) => {
                self.point_at(frame.stage.to_stage(at), frame);
                self.press(Some(0.0), frame)
            }
            Input::Up => self.release(frame),
            Input::Touch(Touch::End, at) => {
                self.attention.pointer = Some(frame.stage.to_stage(at));
                self.release(frame)
            }
            Input::RightClick => self.abandon_press::<A>().map_or(Some(Gesture::Back), Some),
            Input::Wheel(steps) => Some(Gesture::Wheel(steps)),
            Input::Key(key) => self.key(key, frame),
            Input::Lost => {
                self.attention.pointer = None;
                self.abandon_press()
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some(Press { rested: Some(rested), drag: Drag::None, .. }) = &mut self.press {
            *rested += seconds;
            self.attention.muted &= *rested < HOLD_SECONDS;
        }
    }

    /// Finds what the pointer or focus is on in a new frame.
    pub fn look<A>(&mut self, frame: &Frame<A>) {
        let attention = &mut self.attention;
        let (hot, target) = if attention.by_keyboard {
            let suggestion = frame.suggested.as_ref().filter(|&id| self.suggested.as_ref() != Some(id));
            let is_covered = |id: &String| frame.find(id).is_some_and(|widget| widget.covered);
            let uncovered = self.beneath.take_if(|id| !is_covered(id));
            self.beneath = self.beneath.take().or_else(|| attention.hot.clone().filter(is_covered));
            // After a card or a cell, the suggestion is the next thing to do.
            let uncovered =
                uncovered.filter(|id| frame.find(id).is_some_and(|widget| widget.clip.is_none() && !widget.draggable));
            let wanted = [uncovered.as_ref(), suggestion, attention.hot.as_ref(), frame.suggested.as_ref()];
            let focus =
                wanted.into_iter().flatten().find_map(|id| frame.find(id).filter(|widget| widget.takes_focus()));
            attention.pointer = focus.map(|widget| widget.rect.centre());
            (focus, focus)
        } else {
            (attention.pointer.and_then(|p| frame.hover(p)), attention.pointer.and_then(|p| frame.pick(p)))
        };
        self.suggested.clone_from(&frame.suggested);
        let [hot, target] = [hot, target].map(|widget| widget.map(|widget| widget.id.clone()));

        attention.muted &= hot == attention.hot || self.press.is_some() || self.parked;
        (attention.hot, attention.target) = (hot, target);
    }

    /// Closes the tooltip until the pointer next moves: what has come to lie under it is not something that it pointed at.
    pub fn mute(&mut self) {
        self.parked = !self.attention.by_keyboard;
        self.attention.muted = self.parked;
    }

    /// Forgets the press, so that its release does nothing.
    pub fn abandon_press<A>(&mut self) -> Option<Gesture<A>> {
        (self.attention.pressing, self.attention.dragging) = (false, false);
        self.press.take().filter(|press| press.drag == Drag::Widget).map(|_| Gesture::Drop)
    }

    fn point_at<A: Clone>(&mut self, to: Point, frame: &Frame<A>) -> Option<Gesture<A>> {
        let from = self.attention.pointer.replace(to).unwrap_or(to);
        self.attention.by_keyboard = false;
        self.attention.muted &= !std::mem::take(&mut self.parked);
        self.look(frame);
        let press = self.press.as_mut()?;
        match press.drag {
            Drag::Pan => Some(Gesture::Pan(to - from)),
            Drag::None if (to - press.from).length() > DRAG_DISTANCE => {
                let grabbed = press.on.as_ref().filter(|(_, draggable)| *draggable).and_then(|(id, _)| frame.find(id));
                match grabbed.filter(|widget| !widget.covered).and_then(outcome) {
                    Some(Gesture::Click(action)) => {
                        (press.drag, self.attention.dragging) = (Drag::Widget, true);
                        Some(Gesture::Grab(action))
                    }
                    Some(refused) => {
                        self.abandon_press::<A>();
                        Some(refused)
                    }
                    None => {
                        // A button forgives a hand that slides while it presses; only what can scroll is dragged.
                        let pressed = press.on.as_ref().and_then(|(id, _)| frame.find(id));
                        if pressed.is_some_and(|w| w.clip.is_none() && matches!(w.role, Role::Act(_) | Role::Refuse(_)))
                        {
                            return None;
                        }
                        press.drag = Drag::Pan;
                        Some(Gesture::Pan(to - press.from))
                    }
                }
            }
            Drag::None | Drag::Widget => None,
        }
    }

    fn press<A>(&mut self, rested: Option<f32>, frame: &Frame<A>) -> Option<Gesture<A>> {
        let from = self.attention.pointer?;
        let on = frame.pick(from).map(|widget| (widget.id.clone(), widget.draggable));
        self.press = Some(Press { on, from, drag: Drag::None, rested });
        (self.attention.muted, self.attention.pressing, self.attention.by_keyboard) = (true, true, false);
        None
    }

    fn release<A: Clone>(&mut self, frame: &Frame<A>) -> Option<Gesture<A>> {
        let press = self.press.take()?;
        (self.attention.pressing, self.attention.dragging) = (false, false);
        let over = self.attention.pointer.and_then(|p| frame.pick(p));
        if press.rested.is_some() {
            self.attention.pointer = None;
        }
        match press.drag {
            Drag::Pan => None,
            Drag::Widget => Some(over.filter(|widget| !widget.draggable).and_then(outcome).unwrap_or(Gesture::Drop)),
            Drag::None if press.rested.is_some_and(|rested| rested >= HOLD_SECONDS) => None,
            Drag::None => {
                over.filter(|widget| press.on.as_ref().is_some_and(|(id, _)| *id == widget.id)).and_then(outcome)
            }
        }
    }

    fn key<A: Clone>(&mut self, key: Key, frame: &Frame<A>) -> Option<Gesture<A>> {
        if let Some(widget) = frame.widgets.iter().rev().find(|widget| widget.key == Some(key) && !widget.covered) {
            // Picking a card by its number goes on to aiming it by keyboard.
            self.attention.by_keyboard |= widget.draggable && self.press.is_none();
            return outcome(widget);
        }
        let focus = self.attention.hot.as_deref().filter(|_| self.attention.by_keyboard).and_then(|id| frame.find(id));
        let suggested = frame.suggested.as_deref().and_then(|id| frame.find(id));
        let mut stops = frame.widgets.iter().filter(|widget| widget.takes_focus());
        let direction = match key {
            Key::Enter | Key::Char(' ') => {
                return focus.or(suggested).filter(|widget| !widget.covered).and_then(outcome);
            }
            Key::Left => Some(point(-1.0, 0.0)),
            Key::Right => Some(point(1.0, 0.0)),
            Key::Up => Some(point(0.0, -1.0)),
            Key::Down => Some(point(0.0, 1.0)),
            Key::Tab | Key::BackTab => None,
            _ => return Some(Gesture::Key(key)),
        };
        let next = match (focus, direction) {
            (None, _) => suggested.or_else(|| stops.next()),
            (Some(focus), Some(direction)) => nearest(focus.rect.centre(), direction, stops).or(Some(focus)),
            (Some(focus), None) => {
                let mut order: Vec<&Widget<A>> = stops.collect();
                if key == Key::BackTab {
                    order.reverse();
                }
                let at = order.iter().position(|widget| widget.id == focus.id);
                order.get(at.map_or(0, |at| (at + 1) % order.len())).copied()
            }
        }?;
        self.abandon_press::<A>();
        self.parked = false;
        (self.attention.hot, self.attention.by_keyboard, self.attention.muted) = (Some(next.id.clone()), true, false);
        next.clip.map(|_| Gesture::Reveal(next.rect))
    }
}

/// The widget that lies most nearly in `direction`. Ones that act are preferred to ones that only explain.
fn nearest<'w, A>(from: Point, direction: Point, stops: impl Iterator<Item = &'w Widget<A>>) -> Option<&'w Widget<A>> {
    let scored = stops.filter_map(|widget| {
        let to = widget.rect.centre() - from;
        let (along, across) =
            (to.x * direction.x + to.y * direction.y, (to.x * direction.y - to.y * direction.x).abs());
        let handicap = if widget.takes_clicks() { 1.0 } else { 2.5 };
        (along > 4.0 && across < along * 3.0).then_some(((along + across * 2.5) * handicap, widget))
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, widget)| widget)
}
