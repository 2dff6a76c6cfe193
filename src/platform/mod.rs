//! The machine: the window, the renderer, input and files. Only this layer names macroquad.

pub mod app;
pub mod audio;
pub mod disk;
mod heap;
mod input;
pub mod play;
mod render;
pub mod sources;
pub mod storage;
#[cfg_attr(target_os = "linux", path = "system/x11.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "system/other.rs")]
pub mod system;
mod watch;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window;

#[cfg(target_arch = "wasm32")]
pub use web::{exchange, mod_store};
#[cfg(not(target_arch = "wasm32"))]
pub use {render::board_as_png, render::gauge, storage::exchange, storage::mod_store};

/// A number that differs from one launch to the next, for runs with no chosen seed.
pub fn entropy() -> u64 {
    (macroquad::miniquad::date::now() * 1_000_000.0) as u64
}

/// In UTC, whatever the machine's time zone.
fn today() -> crate::rules::record::Day {
    crate::rules::record::Day::at(macroquad::miniquad::date::now() as u64)
}

/// The codes of the languages that the player has told the system they read, the best first.
fn system_languages() -> Vec<String> {
    #[cfg(target_arch = "wasm32")]
    return web::page::languages();
    #[cfg(not(target_arch = "wasm32"))]
    sys_locale::get_locales().collect()
}
