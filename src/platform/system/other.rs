//! What miniquad leaves undone on a system, for those where that is nothing. `x11.rs` and `windows.rs` are the others.

/// Before anything is printed.
pub fn start() {}

/// Tells of a failure where there may be no terminal to print it on.
pub fn alert(_: &str) {}

/// Once the window is open.
pub(super) fn adopt_window() {}

/// Keeps the mouse's events coming while it is outside the window, or stops doing so.
pub(super) fn capture_mouse(_: bool) {}

/// The largest that a window can be, in real pixels. None where a window's size is given in points.
pub(super) fn largest_window() -> Option<(f32, f32)> {
    None
}

pub(super) fn has_display() -> bool {
    true
}

/// What a US keyboard has where this one has the key that typed `letter`, if miniquad's own `code` does not say.
pub(super) fn place_of(_letter: char, _shifted: bool, code: Option<char>) -> Option<char> {
    code
}
