//! What the benchmark needs of macroquad itself.

use macroquad::prelude::{Conf, Texture2D, WHITE, draw_texture, next_frame, set_default_camera};
use macroquad::telemetry;

use crate::platform::window;

/// One texture that fills the window: all that the bare loop draws.
pub struct BarePicture(Texture2D);

impl BarePicture {
    /// It needs an open window.
    pub fn new((width, height): (u32, u32)) -> Self {
        let pixels: Vec<u8> = (0..width * height).flat_map(|at| [at as u8, (at / width) as u8, 90, 255]).collect();
        Self(Texture2D::from_rgba8(width as u16, height as u16, &pixels))
    }

    pub fn draw(&self) {
        set_default_camera();
        draw_texture(&self.0, 0.0, 0.0, WHITE);
    }
}

/// Draws one texture over the window for as long as `going` says, which it is asked before each frame.
pub fn bare_loop((width, height): (u32, u32), mut going: impl FnMut() -> bool + 'static) {
    let conf = Conf { window_width: width as i32, window_height: height as i32, icon: None, ..Conf::default() };
    let main_loop = async move {
        let picture = BarePicture::new((width, height));
        while going() {
            picture.draw();
            next_frame().await;
        }
    };
    window::start(conf.into(), Box::pin(main_loop));
}

/// Has macroquad record the next frame's draw calls, which slows that frame. Returns the count that was asked for
/// before, which is ready two frames on.
pub fn count_draw_calls() -> usize {
    let recorded = telemetry::drawcalls().len();
    telemetry::capture_frame();
    recorded
}

/// Waits for GL to clear the window, which macroquad asks of it before each frame. Otherwise the first call that has to
/// wait for GL, such as adding a letter to the atlas, would seem to take that time.
#[expect(unsafe_code, reason = "calls into GL")]
pub fn finish_clearing() {
    // SAFETY: it takes nothing, and the window's context is current during a frame.
    unsafe { macroquad::miniquad::gl::glFinish() };
}
