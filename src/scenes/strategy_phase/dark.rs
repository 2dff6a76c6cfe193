//! The dark over a board, with the pools of light in it.

use super::grid::{cell_rect, centre};
use crate::content::board::{Board, Cell};
use crate::content::lantern::BEACON_RADIUS;
use crate::content::theme::Colour;
use crate::rules::combat::Light;
use crate::scenes::Painter;
use crate::scenes::parts::ambience;
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point, rect};
use crate::ui::motion::approach;

/// How much of the picture the dark takes.
const DEPTH: f32 = 0.62;

/// The lantern's radius as it is drawn, and as it is. None until the first frame.
#[derive(Default)]
pub struct Dark(Option<(f32, f32)>);

impl Dark {
    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|(shown, goal)| *shown += (*goal - *shown) * approach(seconds / 2.0));
    }

    /// `lantern` is in cells, and lies between two while the hero walks.
    pub fn describe(&mut self, p: &mut Painter, board: &Board, camera: Camera, light: &Light, lantern: Point) {
        let goal = f32::from(light.radius);
        let (radius, _) = *self.0.insert((self.0.map_or(goal, |(shown, _)| shown), goal));
        let (bounds, ink) = (p.bounds.inset(-2.0), p.theme.ink);
        let (first, last) =
            (cell_rect(camera, Cell::default()), cell_rect(camera, Cell { x: board.width - 1, y: board.height - 1 }));
        let (left, top, right, bottom) = (first.x, first.y, last.right(), last.bottom());
        for outside in [
            rect(bounds.x, bounds.y, bounds.w, top - bounds.y),
            rect(bounds.x, bottom, bounds.w, bounds.bottom() - bottom),
            rect(bounds.x, top, left - bounds.x, bottom - top),
            rect(right, top, bounds.right() - right, bottom - top),
        ] {
            if outside.w > 0.0 && outside.h > 0.0 {
                p.fill(outside, 0.0, ink.faded(DEPTH));
            }
        }
        let shadow = |cell: Cell| {
            let steps = (f32::from(cell.x) - lantern.x).abs() + (f32::from(cell.y) - lantern.y).abs();
            let is_near_a_beacon = light.beacons.iter().any(|at| at.steps(cell) <= BEACON_RADIUS);
            if is_near_a_beacon { 0.0 } else { (steps - radius).clamp(0.0, 1.0) }
        };
        for y in
            (0..board.height).filter(|&y| Rect { x: bounds.x, ..cell_rect(camera, Cell { x: 0, y }) }.overlaps(bounds))
        {
            let row: Vec<(Rect, f32)> =
                (0..board.width).map(|x| Cell { x, y }).map(|cell| (cell_rect(camera, cell), shadow(cell))).collect();
            for run in row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 > 0.0) {
                p.fill(Rect { w: run[0].0.w * run.len() as f32, ..run[0].0 }, 0.0, ink.faded(DEPTH * run[0].1));
            }
        }
        p.glow(centre(camera, lantern), camera.zoom * (radius + 1.0), p.theme.gold.faded(0.3));
        for &beacon in &light.beacons {
            ambience::flicker(p, cell_rect(camera, beacon).centre(), camera.zoom * 2.4);
        }
    }
}

/// A line round the cells that `is_in`, of those that are `listed`.
pub fn outline(
    p: &mut Painter,
    camera: Camera,
    listed: impl Iterator<Item = Cell>,
    is_in: impl Fn(Cell) -> bool,
    width: f32,
    colour: Colour,
) {
    const SIDES: [(Point, Point); 4] = [
        (point(1.0, 0.0), point(1.0, 1.0)),
        (point(0.0, 0.0), point(0.0, 1.0)),
        (point(0.0, 1.0), point(1.0, 1.0)),
        (point(0.0, 0.0), point(1.0, 0.0)),
    ];
    for cell in listed.filter(|&cell| is_in(cell)) {
        let area = cell_rect(camera, cell);
        for (neighbour, (from, to)) in cell.neighbours().into_iter().zip(SIDES) {
            if !is_in(neighbour) && area.overlaps(p.bounds) {
                p.line(area.at(from.x, from.y), area.at(to.x, to.y), width, colour);
            }
        }
    }
}

/// The edge of the light, where it meets a cell of the board.
pub fn rim(p: &mut Painter, board: &Board, camera: Camera, light: &Light, width: f32, colour: Colour) {
    outline(p, camera, board.cells(), |cell| board.index(cell).is_none() || light.covers(cell), width, colour);
}
