//! What miniquad leaves undone on Linux. `other.rs` says what each function is for.

use std::sync::LazyLock;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// The first key code of each row of a keyboard, and what a US one has from there on.
const ROWS: [(u8, &str); 4] = [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

/// A connection beside miniquad's, which it does not share, with its screen.
static SERVER: LazyLock<Option<(RustConnection, usize)>> = LazyLock::new(|| x11rb::connect(None).ok());

pub fn start() {}

pub fn alert(_: &str) {}

pub(super) fn adopt_window() {}

pub(super) fn capture_mouse(_: bool) {}

pub(super) fn largest_window() -> Option<(f32, f32)> {
    let (server, screen) = SERVER.as_ref()?;
    let screen = server.setup().roots.get(*screen)?;
    Some((f32::from(screen.width_in_pixels), f32::from(screen.height_in_pixels) * 0.92))
}

pub(super) fn has_display() -> bool {
    SERVER.is_some()
}

/// miniquad names a key by what it types, so the place is looked up in the server's own table, which follows the layout.
pub(super) fn place_of(letter: char, shifted: bool, _: Option<char>) -> Option<char> {
    let ((server, _), first) = (SERVER.as_ref()?, ROWS[0].0);
    let table = server.get_keyboard_mapping(first, 52).ok()?.reply().ok()?;
    let (symbols, width) = (&table.keysyms, usize::from(table.keysyms_per_keycode));
    let is_typed =
        |symbol: &u32| Keysym::new(*symbol).key_char().is_some_and(|it| it.to_lowercase().eq(letter.to_lowercase()));
    // Each layout that is loaded has two columns, plain and shifted.
    let mut columns = (usize::from(shifted)..width).step_by(2);
    let key =
        columns.find_map(|column| symbols.iter().skip(column).step_by(width).position(is_typed))? + usize::from(first);
    ROWS.iter().find_map(|&(start, row)| row.chars().nth(key.checked_sub(start.into())?))
}
