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
    F5,
    /// A letter in lower case, a digit or a sign.
    Char(char),
}

impl Key {
    pub const NAMES: [(&str, Key); 15] = [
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

    /// The digit key for the thing at `index`: 1 to 9, then 0.
    pub fn nth(index: usize) -> Option<Self> {
        "1234567890".chars().nth(index).map(Self::Char)
    }
}
