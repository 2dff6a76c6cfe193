//! Opens the window and runs the one loop in it.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::pin::Pin;
use std::rc::Rc;

use macroquad::miniquad::{self, conf::Conf, date};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::input::Queue;
use super::render::{BATCH_VERTICES, Budget, Renderer};
use crate::scenes::Game;
use crate::ui::input::Input;

/// A stall longer than this does not make animations jump.
const LONGEST_FRAME: f32 = 0.1;

/// No window could be opened.
#[derive(Debug)]
pub struct NoDisplay;

pub enum Flow {
    Continue,
    /// Nothing is moving, so the next frame can wait.
    Rest,
    Quit,
}

/// The open window, as one turn of the loop sees it.
pub struct Window {
    queue: Queue,
    pub(super) renderer: Renderer,
    /// The edition of the content that the renderer's pictures come from.
    edition: Option<u32>,
}

impl Window {
    /// In real pixels.
    pub fn size(&self) -> (f32, f32) {
        miniquad::window::screen_size()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn request_size(&self, width: u32, height: u32) {
        miniquad::window::set_window_size(width, height);
    }

    pub fn set_full_screen(&self, on: bool) {
        miniquad::window::set_fullscreen(on);
    }

    pub fn inputs(&mut self) -> Vec<Input> {
        self.queue.drain()
    }

    pub fn frame_seconds(&self) -> f32 {
        macroquad::time::get_frame_time().min(LONGEST_FRAME)
    }

    /// Makes every picture that the frame needs, however long that takes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn draw_whole(&mut self, game: &Game) {
        self.draw_within(game, Budget::ENDLESS);
    }

    /// Leaves out the pictures that there is no time to make, and says whether there was none such.
    pub fn draw(&mut self, game: &Game) -> bool {
        self.draw_within(game, Budget::of_a_frame())
    }

    fn draw_within(&mut self, game: &Game, budget: Budget) -> bool {
        // The first frame has no fade to hide behind, and an edited picture must not blink.
        if self.edition.replace(game.edition()) != self.edition {
            self.renderer.forget_ids();
            return self.renderer.draw(game.content(), game.frame(), Budget::ENDLESS);
        }
        self.renderer.draw(game.content(), game.frame(), budget)
    }

    /// Writes what has been drawn this frame as a PNG.
    pub fn save_picture(&self, path: &Path) -> Result<(), String> {
        let screen = macroquad::texture::get_screen_data();
        // GL's rows run from the bottom, and its alpha is whatever blending left there.
        let rows = screen.bytes.chunks(usize::from(screen.width) * 4).rev();
        let opaque =
            rows.flat_map(|row| row.as_chunks().0).flat_map(|&[r, g, b, _]: &[u8; 4]| [r, g, b, 255]).collect();
        let size = IntSize::from_wh(screen.width.into(), screen.height.into());
        let pixmap = size.and_then(|size| Pixmap::from_vec(opaque, size)).ok_or("the window has no size")?;
        pixmap.save_png(path).map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

/// macroquad reads input only between frames and has no timer, so a resting game sleeps a little at a time.
/// Where a frame is slow to draw, as in software, it sleeps longer. `busy` is the seconds since the last one began.
#[cfg(not(target_arch = "wasm32"))]
fn rest(busy: f64) {
    std::thread::sleep(std::time::Duration::from_secs_f64((busy * 5.0).clamp(0.1, 0.25)));
}

#[cfg(target_arch = "wasm32")]
fn rest(_: f64) {
    super::web::page::page_rest();
}

/// The loop is boxed because miniquad's every backend is compiled anew for each type of loop.
pub(super) fn start(conf: macroquad::conf::Conf, main_loop: Pin<Box<dyn Future<Output = ()>>>) {
    macroquad::Window::from_config(conf, main_loop);
}

/// Calls `turn` once a frame until it quits or the window is closed. In a browser it returns at once, and the page
/// runs the frames.
pub fn open((width, height): (u32, u32), turn: impl FnMut(&mut Window) -> Flow + 'static) -> Result<(), NoDisplay> {
    let miniquad_conf = Conf {
        window_title: "Wickward".to_owned(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        icon: None,
        ..Conf::default()
    };
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: BATCH_VERTICES,
        draw_call_index_capacity: BATCH_VERTICES * 3,
        ..miniquad_conf.into()
    };

    // miniquad reports a missing display by panicking, so panics stay quiet until the first frame.
    // In a browser miniquad sets a hook of its own, and restoring ours undoes that too.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let restore_hook = {
        let usual_hook = Rc::clone(&usual_hook);
        move || usual_hook.take().map(panic::set_hook).is_some()
    };
    let on_open = restore_hook.clone();
    // The game stays out of the loop until then too, or it would take that panic for a crash of its own.
    let waiting = Rc::new(Cell::new(Some(turn)));
    let handed = Rc::clone(&waiting);
    let main_loop = async move {
        on_open();
        let Some(mut turn) = handed.take() else { return };
        let mut window = Window { queue: Queue::new(), renderer: Renderer::new(), edition: None };
        let mut woke = date::now();
        // On some systems closing the window ends the process on the spot, before the last save is written.
        macroquad::input::prevent_quit();
        while !macroquad::input::is_quit_requested() {
            match turn(&mut window) {
                Flow::Continue => {}
                Flow::Rest => rest(date::now() - woke),
                Flow::Quit => break,
            }
            woke = date::now();
            macroquad::window::next_frame().await;
        }
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| start(conf, Box::pin(main_loop))));
    match (ended, restore_hook()) {
        (Err(_), true) => Err(NoDisplay),
        (Err(fault), false) => panic::resume_unwind(fault),
        (Ok(()), _) => Ok(()),
    }
}
