//! The camera over a board: it fits the board to the window, and pans and zooms within it.

use super::grid;
use crate::content::board::{Board, Cell};
use crate::scenes::action::Action;
use crate::scenes::parts::top_bar;
use crate::scenes::{Gesture, Painter};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::input::Key;
use crate::ui::motion::approach;

/// Stage pixels to a cell. Each is rasterised anew, so there are few.
const ZOOMS: [f32; 7] = [36.0, 48.0, 60.0, 76.0, 96.0, 120.0, 152.0];
/// The zooms that a board may open at.
const OPENING: std::ops::RangeInclusive<usize> = 2..=4;
/// What the panels and the hand take from the bottom of the window.
pub const FOOT: f32 = 134.0;
/// What the belt and the buttons take from each side.
const SIDES: f32 = 60.0;
const HEADROOM: f32 = 18.0;

#[derive(Default)]
pub struct BoardCamera {
    /// None until the first frame.
    camera: Option<Camera>,
    /// Stage pixels that the picture has still to glide.
    glide: Point,
    window: Rect,
    pointer: Option<Point>,
}

impl BoardCamera {
    /// Where cells can be pointed at.
    pub fn window(&self) -> Rect {
        self.window
    }

    /// The part of the window that nothing lies over.
    fn clear(&self) -> Rect {
        rect(self.window.x + SIDES, self.window.y + 4.0, self.window.w - 2.0 * SIDES, self.window.h - FOOT - 4.0)
    }

    pub fn camera(&mut self, p: &Painter, board: &Board) -> Camera {
        self.window = Rect { y: p.bounds.y + top_bar::HEIGHT, h: p.bounds.h - top_bar::HEIGHT, ..p.bounds };
        self.pointer = p.attention.pointer;
        let (clear, size) = (self.clear(), point(board.width.into(), board.height.into()));
        let camera = self.camera.unwrap_or_else(|| {
            let fits = |level: &usize| size.x * ZOOMS[*level] <= clear.w && size.y * ZOOMS[*level] <= clear.h;
            let start = board.starts.first().map_or(Point::default(), |cell| point(cell.x.into(), -f32::from(cell.y)));
            Camera {
                focus: start,
                screen: clear.centre(),
                zoom: ZOOMS[OPENING.rev().find(fits).unwrap_or(*OPENING.start())],
            }
        });
        // A board that fits is centred; one that does not can be panned until its edge is in the clear.
        let held = |focus: f32, cells: f32, room: f32| {
            let slack = (cells - room / camera.zoom).max(0.0) / 2.0;
            focus.clamp(cells / 2.0 - slack, cells / 2.0 + slack)
        };
        let focus = point(held(camera.focus.x, size.x, clear.w), -held(-camera.focus.y, size.y, clear.h));
        // Heads rise above their cells, so room that is to spare goes on top.
        let headroom = ((clear.h - size.y * camera.zoom) / 2.0).clamp(0.0, HEADROOM).floor();
        *self.camera.insert(Camera { focus, screen: clear.centre() + point(0.0, headroom), ..camera })
    }

    /// Says whether the gesture was for the camera.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        let Some(camera) = self.camera else { return false };
        let zoom = |steps: i8, pivot: Point| {
            let level =
                ZOOMS.iter().position(|&zoom| zoom == camera.zoom).unwrap_or(0).saturating_add_signed(steps.into());
            camera.zoomed(ZOOMS[level.min(ZOOMS.len() - 1)], pivot)
        };
        self.camera = Some(match *gesture {
            Gesture::Pan(by) => camera.panned(by),
            Gesture::Wheel(steps) => {
                zoom((steps.abs().ceil() * steps.signum()) as i8, self.pointer.unwrap_or(camera.screen))
            }
            Gesture::Click(Action::Zoom(steps)) => zoom(steps, camera.screen),
            Gesture::Key(Key::Char('=')) => zoom(1, camera.screen),
            Gesture::Reveal(area) => camera.panned(area.shift_into(self.clear())),
            _ => return false,
        });
        self.glide = Point::default();
        true
    }

    /// Glides until `cell` is in the clear.
    pub fn show(&mut self, cell: Cell) {
        if let Some(camera) = self.camera {
            self.glide = grid::cell_rect(camera, cell).inset(-camera.zoom).shift_into(self.clear());
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let step = self.glide * approach(seconds);
        self.glide = self.glide - step;
        self.camera = self.camera.map(|camera| camera.panned(step));
    }
}
