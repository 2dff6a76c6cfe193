//! Which of the three layouts a window has, and the one transform between its stage and the window that drawing and
//! picking share.

use super::geometry::{Point, Rect, point, rect};

/// The wide layout's stage, and the size that backdrops are drawn to.
pub const STAGE: Rect = rect(0.0, 0.0, 1280.0, 800.0);

/// A window that is taller than it is wide is upright below this many points across.
const UPRIGHT_BELOW: f32 = 900.0;
/// Any other is sideways below this many points high.
const SIDEWAYS_BELOW: f32 = 540.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Wide,
    Upright,
    Sideways,
}

impl Layout {
    fn of(points: Point) -> Self {
        if points.y > points.x && points.x < UPRIGHT_BELOW {
            Self::Upright
        } else if points.y < SIDEWAYS_BELOW {
            Self::Sideways
        } else {
            Self::Wide
        }
    }

    pub fn is_phone(self) -> bool {
        self != Self::Wide
    }

    pub fn pick<T>(self, wide: T, upright: T, sideways: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Upright => upright,
            Self::Sideways => sideways,
        }
    }

    /// Points to a stage pixel. A phone's stage is in points, and is scaled only below the least size that it is made
    /// for, or where there is more room than any phone has.
    fn zoom(self, points: Point) -> f32 {
        let fit = |size: Point| (points.x / size.x).min(points.y / size.y);
        let between = |least, roomy| fit(least).min(fit(roomy).max(1.0));
        match self {
            Self::Wide => fit(point(STAGE.w, STAGE.h)),
            Self::Upright => between(point(360.0, 600.0), point(440.0, 760.0)),
            Self::Sideways => between(point(640.0, 320.0), point(860.0, 430.0)),
        }
    }
}

/// The window as its host reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// In real pixels.
    pub size: Point,
    /// Real pixels to a point, or CSS pixel.
    pub density: f32,
    /// The points that notches and system bars take from the top, right, bottom and left.
    pub insets: [f32; 4],
}

impl Display {
    /// One real pixel to a point, and no notch.
    pub fn plain(width: f32, height: f32) -> Self {
        Self { size: point(width, height), density: 1.0, insets: [0.0; 4] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub layout: Layout,
    /// The window's size in real pixels, whatever the display's scale.
    pub size: Point,
    /// Real pixels to a stage pixel.
    pub scale: f32,
    density: f32,
    origin: Point,
    /// The part of the window that no notch hides, in real pixels.
    clear: Rect,
}

impl Stage {
    pub fn new(width: f32, height: f32) -> Self {
        Self::of(Display::plain(width, height))
    }

    pub fn of(Display { size, density, insets }: Display) -> Self {
        let (size, density) = (point(size.x.max(1.0), size.y.max(1.0)), density.max(0.1));
        let [top, right, bottom, left] = insets.map(|points| (points * density).round());
        let clear = rect(left, top, (size.x - left - right).max(1.0), (size.y - top - bottom).max(1.0));
        let layout = Layout::of(size * (1.0 / density));
        let scale = layout.zoom(point(clear.w, clear.h) * (1.0 / density)) * density;
        let corner = if layout.is_phone() { Point::default() } else { clear.centre() - STAGE.centre() * scale };
        Self { layout, size, scale, density, origin: point(corner.x.round(), corner.y.round()), clear }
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

    fn rect_to_stage(self, r: Rect) -> Rect {
        let corner = self.to_stage(r.corner());
        rect(corner.x, corner.y, r.w / self.scale, r.h / self.scale)
    }

    /// A physical distance, in stage pixels.
    pub fn points(self, points: f32) -> f32 {
        points * self.density / self.scale
    }

    /// The whole window in stage pixels, which backdrops fill.
    pub fn bounds(self) -> Rect {
        self.rect_to_stage(rect(0.0, 0.0, self.size.x, self.size.y))
    }

    /// As much of the window as no notch hides.
    pub fn safe(self) -> Rect {
        self.rect_to_stage(self.clear)
    }

    /// Where a scene lays itself out: the wide layout's stage, or all that a phone shows.
    pub fn room(self) -> Rect {
        if self.layout.is_phone() { self.safe() } else { STAGE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_goes_by_points_at_any_density() {
        use Layout::*;
        let cases = [(360, 600, Upright), (899, 1200, Upright), (900, 1200, Wide), (844, 390, Sideways)];
        for (width, height, layout) in cases.into_iter().chain([(1600, 539, Sideways), (864, 540, Wide)]) {
            for density in [1.0, 2.0, 3.0] {
                let size = point(width as f32, height as f32) * density;
                assert_eq!(Stage::of(Display { size, density, insets: [0.0; 4] }).layout, layout, "{size:?}");
            }
        }
    }

    #[test]
    fn a_phone_is_laid_out_in_points_clear_of_its_notch() {
        let stage = Stage::of(Display { size: point(1170.0, 2532.0), density: 3.0, insets: [47.0, 0.0, 34.0, 0.0] });
        assert_eq!((stage.scale, stage.room()), (3.0, rect(0.0, 47.0, 390.0, 763.0)));
    }
}
