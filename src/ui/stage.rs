//! The virtual 1280 × 800 stage, and the one transform between it and the window that drawing and picking share.

use super::geometry::{Point, Rect, point, rect};

pub const STAGE: Rect = rect(0.0, 0.0, 1280.0, 800.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The window's size in real pixels, whatever the display's scale.
    pub size: Point,
    /// Real pixels to a stage pixel.
    pub scale: f32,
    origin: Point,
}

impl Stage {
    pub fn new(width: f32, height: f32) -> Self {
        let size = point(width.max(1.0), height.max(1.0));
        let scale = (size.x / STAGE.w).min(size.y / STAGE.h);
        let spare = (size - point(STAGE.w, STAGE.h) * scale) * 0.5;
        Self { size, scale, origin: point(spare.x.round(), spare.y.round()) }
    }

    pub fn to_window(self, p: Point) -> Point {
        self.origin + p * self.scale
    }

    pub fn to_stage(self, p: Point) -> Point {
        (p - self.origin) * (1.0 / self.scale)
    }

    pub fn rect_to_window(self, r: Rect) -> Rect {
        let corner = self.to_window(r.corner());
        rect(corner.x, corner.y, r.w * self.scale, r.h * self.scale)
    }

    /// The whole window in stage pixels: the stage, and whatever a wide or tall window shows beyond it.
    pub fn bounds(self) -> Rect {
        let corner = self.to_stage(point(0.0, 0.0));
        rect(corner.x, corner.y, self.size.x / self.scale, self.size.y / self.scale)
    }
}
