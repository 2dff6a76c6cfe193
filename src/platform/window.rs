//! Opens the window and runs the one loop in it.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use macroquad::miniquad::{
    self,
    conf::{Conf, Icon},
    date,
};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};

use super::input::Queue;
use super::render::{BATCH_VERTICES, Budget, Renderer};
use super::system;
use crate::content::art::parse_svg;
use crate::scenes::Game;
use crate::ui::geometry::point;
use crate::ui::input::Input;
use crate::ui::stage::Display;

/// A stall longer than this does not make animations jump.
const LONGEST_FRAME: f32 = 0.1;

/// No window could be opened.
#[derive(Debug)]
pub enum NoDisplay {
    Absent,
    /// There is one, but it would not give the game a window, as without OpenGL.
    Refused(String),
}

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
    /// Its size in real pixels before it filled the screen.
    windowed: Option<(f32, f32)>,
    /// When this turn did.
    began: f64,
}

impl Window {
    /// In real pixels.
    pub fn size(&self) -> (f32, f32) {
        miniquad::window::screen_size()
    }

    pub fn display(&self) -> Display {
        #[cfg(target_arch = "wasm32")]
        let (density, insets) = super::web::page::display();
        #[cfg(not(target_arch = "wasm32"))]
        let (density, insets) = (miniquad::window::dpi_scale(), [0.0; 4]);
        Display { size: point(self.size().0, self.size().1), density, insets }
    }

    pub fn request_size(&self, width: u32, height: u32) {
        miniquad::window::set_window_size(width, height);
    }

    /// Some systems open a window at its size in real pixels. This makes it that many points, as far as the screen allows.
    pub fn size_in_points(&self) {
        let ((width, height), density) = (self.size(), self.display().density);
        if let Some(most) = (density > 1.0).then(system::largest_window).flatten() {
            let scale = density.min(most.0 / width).min(most.1 / height);
            self.request_size((width * scale) as u32, (height * scale) as u32);
        }
    }

    pub fn set_full_screen(&mut self, on: bool) {
        let size = on.then(|| self.size());
        miniquad::window::set_fullscreen(on);
        // On Windows miniquad leaves it as large as the screen.
        if let Some((width, height)) = std::mem::replace(&mut self.windowed, size).filter(|_| cfg!(windows)) {
            self.request_size(width as u32, height as u32);
        }
    }

    /// Puts text on the clipboard.
    pub fn copy(&self, text: &str) {
        #[cfg(target_arch = "wasm32")]
        super::web::page::copy(text);
        #[cfg(not(target_arch = "wasm32"))]
        miniquad::window::clipboard_set(text);
    }

    pub fn inputs(&mut self) -> Vec<Input> {
        self.queue.drain(self.frame_seconds())
    }

    /// Since the last call. In a browser they come as chosen files do.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn dropped_files(&self) -> Vec<std::path::PathBuf> {
        #[cfg(windows)]
        return system::dropped_files();
        #[cfg(not(windows))]
        macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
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
        self.draw_within(game, Budget::of_a_frame(self.began))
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

fn icon() -> Option<Icon> {
    let tree = parse_svg(include_str!("../../assets/web/icon.svg")).ok()?;
    fn pixels<const BYTES: usize>(tree: &resvg::usvg::Tree) -> Option<[u8; BYTES]> {
        let side = (BYTES / 4).isqrt() as u32;
        let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / tree.size().width());
        resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.take_demultiplied().try_into().ok()
    }
    Some(Icon { small: pixels(&tree)?, medium: pixels(&tree)?, big: pixels(&tree)? })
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
        icon: cfg!(not(target_arch = "wasm32")).then(icon).flatten(),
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
    let cause = Arc::new(OnceLock::new());
    let noted = Arc::clone(&cause);
    panic::set_hook(Box::new(move |fault| _ = noted.set(fault.payload_as_str().unwrap_or_default().to_owned())));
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
        let mut window =
            Window { queue: Queue::new(), renderer: Renderer::new(), edition: None, windowed: None, began: 0.0 };
        system::adopt_window();
        let mut woke = date::now();
        // On some systems closing the window ends the process on the spot, before the last save is written.
        macroquad::input::prevent_quit();
        while !macroquad::input::is_quit_requested() {
            window.began = date::now();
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
        (Err(_), true) if !system::has_display() => Err(NoDisplay::Absent),
        (Err(_), true) => Err(NoDisplay::Refused(cause.get().cloned().unwrap_or_default())),
        (Err(fault), false) => panic::resume_unwind(fault),
        (Ok(()), _) => Ok(()),
    }
}
