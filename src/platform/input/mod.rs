//! Reads miniquad's ordered event queue into the game's own input events. Polling would lose clicks on a slow frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::ui::geometry::point;
use crate::ui::input::{Input, Key, Touch};

pub struct Queue {
    subscriber: usize,
    inputs: Vec<Input>,
    /// The one finger that counts, until it lifts.
    finger: Option<u64>,
}

impl Queue {
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber(), inputs: Vec::new(), finger: None }
    }

    /// Everything since the last call, in order, in real pixels.
    pub fn drain(&mut self) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move(point(x, y)));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // A step is 1 on X11, 120 on Windows and some pixels on the web, where a touchpad sends them one by one.
        let in_hundreds = cfg!(target_arch = "wasm32") || y.abs() > 3.0;
        self.inputs.push(Input::Wheel(if in_hundreds { (y / 100.0).clamp(-1.2, 1.2) } else { y }));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.inputs.extend([Input::Move(point(x, y)), Input::Down]),
            MouseButton::Right => self.inputs.extend([Input::Move(point(x, y)), Input::RightClick]),
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.inputs.extend([Input::Move(point(x, y)), Input::Up]);
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, repeat: bool) {
        if !(repeat || letter.is_control() || modifiers.ctrl || modifiers.logo) {
            self.inputs.extend(letter.to_lowercase().map(|letter| Input::Key(Key::Char(letter))));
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
            KeyCode::F5 => Key::F5,
            _ => return,
        };
        self.inputs.push(Input::Key(key));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        if *self.finger.get_or_insert(id) != id {
            return;
        }
        self.inputs.push(match phase {
            TouchPhase::Started => Input::Touch(Touch::Start, point(x, y)),
            TouchPhase::Moved => Input::Touch(Touch::Move, point(x, y)),
            TouchPhase::Ended => Input::Touch(Touch::End, point(x, y)),
            TouchPhase::Cancelled => Input::Lost,
        });
        self.finger = self.finger.filter(|_| matches!(phase, TouchPhase::Started | TouchPhase::Moved));
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::Lost);
    }
}
