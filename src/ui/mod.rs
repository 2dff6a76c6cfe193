//! Input in as data, a frame out as data. Nothing here opens a window or changes a run.

pub mod bindings;
pub mod camera;
pub mod controls;
pub mod fit;
pub mod frame;
pub mod geometry;
pub mod input;
pub mod motion;
pub mod painter;
pub mod reading;
pub mod space;
pub mod stage;
pub mod text;
pub mod widgets;
pub mod wrap;
