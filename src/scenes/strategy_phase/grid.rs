//! Where a board's cells lie on the stage.

use crate::content::board::Cell;
use crate::ui::camera::Camera;
use crate::ui::geometry::{Point, Rect, point};

/// The middle of a place that is given in cells, and may lie between two.
pub fn centre(camera: Camera, at: Point) -> Point {
    camera.project(point(at.x + 0.5, -at.y - 0.5))
}

pub fn cell_rect(camera: Camera, cell: Cell) -> Rect {
    Rect::square(centre(camera, point(cell.x.into(), cell.y.into())), camera.zoom)
}
