//! The game's own input events, in window pixels. The window and `drive` fill the same queue.

use super::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Move(Point),
    Down,
    Up,
    RightClick,
    /// Steps; above 0 is up, away from the player.
    Wheel(f32),
    Key(Key),
    Touch(Touch, Point),
    /// A finger that joins the first, to pinch.
    SecondTouch(Touch, Point),
    Pad(PadButton),
    /// The window lost the pointer or the focus.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Start,
    Move,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Escape,
    Enter,
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Backspace,
    F2,
    F5,
    /// A letter in lower case, a digit or a sign.
    Char(char),
}

impl Key {
    pub const NAMES: [(&str, Key); 16] = [
        ("escape", Key::Escape),
        ("enter", Key::Enter),
        ("space", Key::Char(' ')),
        ("tab", Key::Tab),
        ("backtab", Key::BackTab),
        ("shift+tab", Key::BackTab),
        ("left", Key::Left),
        ("right", Key::Right),
        ("up", Key::Up),
        ("down", Key::Down),
        ("pageup", Key::PageUp),
        ("pagedown", Key::PageDown),
        ("backspace", Key::Backspace),
        ("f2", Key::F2),
        ("f5", Key::F5),
        ("return", Key::Enter),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let mut letters = name.chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) => Some(Self::Char(letter)),
            _ => Self::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, key)| key),
        }
    }

    /// What [`Key::named`] reads.
    pub fn name(self) -> String {
        match (Self::NAMES.iter().find(|&&(_, key)| key == self), self) {
            (None, Self::Char(letter)) => letter.to_string(),
            (known, _) => known.map_or("", |&(name, _)| name).to_owned(),
        }
    }
}

/// A gamepad's buttons, named as on the commonest pads. The left stick counts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    /// In the order of a browser's standard mapping.
    pub const NAMES: [(&str, Self); 16] = [
        ("a", Self::A),
        ("b", Self::B),
        ("x", Self::X),
        ("y", Self::Y),
        ("lb", Self::LeftBumper),
        ("rb", Self::RightBumper),
        ("lt", Self::LeftTrigger),
        ("rt", Self::RightTrigger),
        ("select", Self::Select),
        ("start", Self::Start),
        ("ls", Self::LeftStick),
        ("rs", Self::RightStick),
        ("up", Self::Up),
        ("down", Self::Down),
        ("left", Self::Left),
        ("right", Self::Right),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, button)| button)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// What the player last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Pad,
}

impl Device {
    /// For a message to choose its words by.
    pub fn word(self) -> &'static str {
        ["mouse", "touch", "keyboard", "pad"][self as usize]
    }
}
