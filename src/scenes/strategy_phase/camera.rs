//! The camera over a board: it fits the board to the window, and pans and zooms within it.

use super::grid;
use super::layout::SkirmishLayout;
use crate::content::board::{Board, Cell};
use crate::scenes::action::Action;
use crate::scenes::{Gesture, Painter};
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::motion::approach;
use crate::ui::stage::Layout;

/// Stage pixels to a cell. Each is rasterised anew, so there are few.
const ZOOMS: [f32; 7] = [36.0, 48.0, 60.0, 76.0, 96.0, 120.0, 152.0];
const PHONE_ZOOMS: [f32; 7] = [28.0, 35.0, 42.0, 50.0, 60.0, 72.0, 88.0];
/// The zooms that a board may open at. On a phone the least is large enough to press.
const OPENING: std::ops::RangeInclusive<usize> = 2..=4;
const HEADROOM: f32 = 18.0;

#[derive(Default)]
pub struct BoardCamera {
    /// With the layout that it was set up for. None until the first frame.
    camera: Option<(Camera, Layout)>,
    /// Stage pixels that the picture has still to glide.
    glide: Point,
    /// The part of the window that nothing lies over.
    clear: Rect,
    pointer: Option<Point>,
    /// What a touchpad or a pinch has asked for that does not yet come to a step.
    leaning: f32,
}

fn zooms(layout: Layout) -> [f32; 7] {
    if layout.is_phone() { PHONE_ZOOMS } else { ZOOMS }
}

impl BoardCamera {
    /// It opens on `hero`, and does so again whenever the phone is turned.
    pub fn camera(&mut self, p: &Painter, board: &Board, layout: &SkirmishLayout, hero: Cell) -> Camera {
        (self.clear, self.pointer) = (layout.clear, p.attention.pointer);
        let (clear, size, zooms) = (self.clear, point(board.width.into(), board.height.into()), zooms(p.layout));
        let camera = self.camera.filter(|&(_, layout)| layout == p.layout).map_or_else(
            || {
                let fits = |level: &usize| size.x * zooms[*level] <= clear.w && size.y * zooms[*level] <= clear.h;
                let zoom = zooms[OPENING.rev().find(fits).unwrap_or(*OPENING.start())];
                // As far towards the middle of the board as leaves a cell behind the hero.
                let towards = |at: i16, cells: f32, room: f32| {
                    let (at, reach) = (f32::from(at) + 0.5, (room / zoom / 2.0 - 1.5).max(0.0));
                    (cells / 2.0).clamp(at - reach, at + reach)
                };
                // One that is only as wide as the window is all in sight, if it runs on under the buttons at the right.
                let across = if size.x * zoom <= layout.sight.right() - clear.x {
                    0.0
                } else {
                    towards(hero.x, size.x, clear.w)
                };
                Camera { focus: point(across, -towards(hero.y, size.y, clear.h)), screen: clear.centre(), zoom }
            },
            |(camera, _)| camera,
        );
        // A board that fits is centred; one that does not can be panned until its edge is in the clear.
        let held = |focus: f32, cells: f32, room: f32| {
            let slack = (cells - room / camera.zoom).max(0.0) / 2.0;
            focus.clamp(cells / 2.0 - slack, cells / 2.0 + slack)
        };
        let focus = point(held(camera.focus.x, size.x, clear.w), -held(-camera.focus.y, size.y, clear.h));
        // Heads rise above their cells, so room that is to spare goes on top.
        let headroom = ((clear.h - size.y * camera.zoom) / 2.0).clamp(0.0, HEADROOM).floor();
        self.camera.insert((Camera { focus, screen: clear.centre() + point(0.0, headroom), ..camera }, p.layout)).0
    }

    /// Says whether the gesture was for the camera.
    pub fn react(&mut self, gesture: &Gesture) -> bool {
        let Some((camera, layout)) = self.camera else { return false };
        let zooms = zooms(layout);
        let mut zoom = |camera: Camera, by: f32, pivot: Point| {
            self.leaning = by + if self.leaning * by < 0.0 { 0.0 } else { self.leaning };
            let (level, steps) =
                (zooms.iter().position(|&zoom| zoom == camera.zoom).unwrap_or(0), self.leaning.trunc());
            self.leaning -= steps;
            camera.zoomed(zooms[level.saturating_add_signed(steps as isize).min(zooms.len() - 1)], pivot)
        };
        let moved = match *gesture {
            Gesture::Pan(by) => camera.panned(by),
            Gesture::Pinch { at, by, factor } => zoom(camera.panned(by), factor.ln() / (zooms[3] / zooms[2]).ln(), at),
            Gesture::Wheel(steps) => zoom(camera, steps, self.pointer.unwrap_or(camera.screen)),
            Gesture::Click(Action::Zoom(steps)) => zoom(camera, steps.into(), camera.screen),
            Gesture::Reveal(area) => camera.panned(area.shift_into(self.clear)),
            _ => return false,
        };
        self.camera = Some((moved, layout));
        self.glide = Point::default();
        true
    }

    /// Glides until `cell` is in the clear.
    pub fn show(&mut self, cell: Cell) {
        if let Some((camera, _)) = self.camera {
            self.glide = grid::cell_rect(camera, cell).inset(-camera.zoom).shift_into(self.clear);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let step = self.glide * approach(seconds);
        self.glide = self.glide - step;
        self.camera = self.camera.map(|(camera, layout)| (camera.panned(step), layout));
    }
}
