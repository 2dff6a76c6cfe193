//! The machine: the window, the renderer, input and files. Only this layer names macroquad.

pub mod app;
mod atlas;
pub mod audio;
mod crash_marker;
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
pub mod exchange;
#[cfg(not(target_arch = "wasm32"))]
pub mod gauge;
#[cfg(not(target_arch = "wasm32"))]
mod head_start;
mod heap;
mod input;
mod mesh;
pub mod play;
mod posters;
mod raster;
mod renderer;
mod stencil;
pub mod storage;
mod tiles;
mod watch;
#[cfg(target_arch = "wasm32")]
pub mod web;
pub mod window;

#[cfg(target_arch = "wasm32")]
pub use web::exchange;

/// A number that differs from one launch to the next, for runs with no chosen seed.
pub fn entropy() -> u64 {
    (macroquad::miniquad::date::now() * 1_000_000.0) as u64
}
