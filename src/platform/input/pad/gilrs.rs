//! The gamepads of Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::{Held, hold, lean};
use crate::ui::input::PadButton;

/// In the order of [`PadButton`].
const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

pub struct Source {
    pads: Option<Gilrs>,
    buttons: Held,
    stick: Held,
}

impl Source {
    pub fn open() -> Self {
        Self { pads: Gilrs::new().ok(), buttons: 0, stick: 0 }
    }

    pub fn changes(&mut self) -> Vec<Held> {
        let mut changes = Vec::new();
        while let Some(gilrs::Event { event, .. }) = self.pads.as_mut().and_then(Gilrs::next_event) {
            match event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let known = BUTTONS.iter().position(|&known| known == button).map(|at| PadButton::NAMES[at].1);
                    known
                        .into_iter()
                        .for_each(|it| hold(&mut self.buttons, it, matches!(event, EventType::ButtonPressed(..))));
                }
                EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                    lean(&mut self.stick, [PadButton::Left, PadButton::Right], value)
                }
                EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                    lean(&mut self.stick, [PadButton::Down, PadButton::Up], value)
                }
                EventType::Disconnected => (self.buttons, self.stick) = (0, 0),
                _ => continue,
            }
            changes.push(self.buttons | self.stick);
        }
        changes
    }
}
