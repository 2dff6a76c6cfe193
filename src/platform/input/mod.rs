//! Reads miniquad's ordered event queue into the game's own input events. Polling would lose clicks on a slow frame.

mod keys;
mod pad;

use keys::Stroke;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use pad::Pads;

use super::system;
use crate::ui::geometry::{Point, point};
use crate::ui::input::{Input, Key, Touch};

pub struct Queue {
    subscriber: usize,
    inputs: Vec<Input>,
    /// The first finger and the second, each until it lifts.
    fingers: [Option<u64>; 2],
    stroke: Stroke,
    /// The mouse was last seen beyond the window's edge.
    is_outside: bool,
    /// A gamepad is heard by every program, so it counts only while this one has the focus.
    has_focus: bool,
    pads: Pads,
}

/// What miniquad reports for one notch of a wheel. A touchpad sends small parts of that.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else if cfg!(target_arch = "wasm32") {
    100.0
} else {
    1.0
};

impl Queue {
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            fingers: [None; 2],
            stroke: Stroke::default(),
            is_outside: false,
            has_focus: true,
            pads: Pads::open(),
        }
    }

    /// Everything in the `seconds` since the last call, in order, in real pixels.
    pub fn drain(&mut self, seconds: f32) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        self.end_stroke();
        self.inputs.extend(self.pads.presses(seconds).into_iter().filter(|_| self.has_focus).map(Input::Pad));
        std::mem::take(&mut self.inputs)
    }

    fn end_stroke(&mut self) {
        self.inputs.extend(std::mem::take(&mut self.stroke).key().map(|letter| Input::Key(Key::Char(letter))));
    }

    fn push(&mut self, input: Input) {
        self.end_stroke();
        self.inputs.push(input);
    }

    fn point_at(&mut self, at: Point) {
        self.is_outside = is_outside(at);
        self.push(Input::Move(at));
    }
}

fn is_outside(at: Point) -> bool {
    let (width, height) = macroquad::miniquad::window::screen_size();
    !(0.0..width).contains(&at.x) || !(0.0..height).contains(&at.y)
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point_at(point(x, y));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.push(Input::Wheel((y / WHEEL_NOTCH).clamp(-1.2, 1.2)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.point_at(point(x, y));
        match button {
            MouseButton::Left => {
                system::capture_mouse(true);
                self.push(Input::Down);
            }
            MouseButton::Right => self.push(Input::RightClick),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // On X11 macroquad makes up a release as a drag comes back into the window.
        let is_made_up = cfg!(target_os = "linux") && self.is_outside && !is_outside(point(x, y));
        if button == MouseButton::Left && !is_made_up {
            system::capture_mouse(false);
            self.point_at(point(x, y));
            self.push(Input::Up);
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, repeat: bool) {
        if !(repeat || letter.is_control() || is_a_command(modifiers)) {
            if self.stroke.typed.is_some() {
                self.end_stroke();
            }
            self.stroke.typed = Some(letter);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let key = match code {
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            // A held key moves about, but never acts twice.
            _ if repeat => return,
            KeyCode::Escape => Key::Escape,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::F2 => Key::F2,
            KeyCode::F5 => Key::F5,
            KeyCode::LeftShift | KeyCode::RightShift | KeyCode::LeftAlt | KeyCode::RightAlt | KeyCode::CapsLock => {
                return;
            }
            _ if is_a_command(modifiers) => return,
            _ => {
                if self.stroke.code.is_some() {
                    self.end_stroke();
                }
                (self.stroke.code, self.stroke.shifted) = (Some(code), modifiers.shift);
                return;
            }
        };
        self.push(Input::Key(key));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        // A second finger counts only while the first is down.
        let free = if self.fingers == [None; 2] {
            Some(0)
        } else {
            self.fingers[0].and(self.fingers[1].is_none().then_some(1))
        };
        let known = self.fingers.iter().position(|&finger| finger == Some(id));
        let Some(finger) = known.or(free.filter(|_| phase == TouchPhase::Started)) else { return };
        let touch = [Input::Touch, Input::SecondTouch][finger];
        self.push(match phase {
            TouchPhase::Started => touch(Touch::Start, point(x, y)),
            TouchPhase::Moved => touch(Touch::Move, point(x, y)),
            TouchPhase::Ended => touch(Touch::End, point(x, y)),
            TouchPhase::Cancelled => Input::Lost,
        });
        self.fingers[finger] = Some(id).filter(|_| matches!(phase, TouchPhase::Started | TouchPhase::Moved));
    }

    fn window_minimized_event(&mut self) {
        (self.has_focus, self.fingers) = (false, [None; 2]);
        self.push(Input::Lost);
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
    }
}

/// It is the system's, or a window manager's. Windows reports AltGr as Ctrl with Alt.
fn is_a_command(modifiers: KeyMods) -> bool {
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}
