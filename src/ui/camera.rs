//! Projects the world, in which y points up, onto the stage.

use super::geometry::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world point that is shown at `screen`.
    pub focus: Point,
    pub screen: Point,
    /// Stage pixels to a world unit.
    pub zoom: f32,
}

impl Camera {
    pub fn project(self, world: Point) -> Point {
        let offset = (world - self.focus) * self.zoom;
        self.screen + point(offset.x, -offset.y)
    }

    pub fn unproject(self, stage: Point) -> Point {
        let offset = (stage - self.screen) * (1.0 / self.zoom);
        self.focus + point(offset.x, -offset.y)
    }

    /// Moves the picture by `by` stage pixels.
    pub fn panned(self, by: Point) -> Self {
        Self { focus: self.unproject(self.screen - by), ..self }
    }

    /// Changes the zoom, keeping what is under `pivot` there.
    pub fn zoomed(self, zoom: f32, pivot: Point) -> Self {
        let zoomed = Self { zoom, ..self };
        zoomed.panned(pivot - zoomed.project(self.unproject(pivot)))
    }
}
