//! Points, rectangles and placements. On the stage, y points down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The same direction, one unit long.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn around(centre: Point, w: f32, h: f32) -> Self {
        rect(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::around(centre, side, side)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point that lies these shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        point(self.x + self.w * across, self.y + self.h * down)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [self.corner(), point(right, self.y), point(right, bottom), point(self.x, bottom)]
    }

    pub fn contains(self, p: Point) -> bool {
        p.x >= self.x && p.x < self.right() && p.y >= self.y && p.y < self.bottom()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Smaller by `by` on every side.
    pub fn inset(self, by: f32) -> Self {
        rect(self.x + by, self.y + by, self.w - 2.0 * by, self.h - 2.0 * by)
    }

    /// Smaller by `across` at each side, and by `down` at the top and at the bottom.
    pub fn padded(self, across: f32, down: f32) -> Self {
        rect(self.x + across, self.y + down, self.w - 2.0 * across, self.h - 2.0 * down)
    }

    /// A rectangle of this size with the same centre.
    pub fn middle(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), w, h)
    }

    /// No wider than `w`, about the same centre.
    pub fn narrowed(self, w: f32) -> Self {
        self.middle(self.w.min(w), self.h)
    }

    /// A rectangle of this size that lies these shares of the way across and down the room that it has in this one.
    pub fn placed(self, (w, h): (f32, f32), across: f32, down: f32) -> Self {
        rect(self.x + (self.w - w) * across, self.y + (self.h - h) * down, w, h)
    }

    /// The part of this that lies between two heights.
    pub fn between(self, top: f32, bottom: f32) -> Self {
        Self { y: top, h: bottom - top, ..self }
    }

    /// What the two have in common, which may have no size.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        rect(x, y, (self.right().min(other.right()) - x).max(0.0), (self.bottom().min(other.bottom()) - y).max(0.0))
    }

    pub fn moved(self, by: Point) -> Self {
        rect(self.x + by.x, self.y + by.y, self.w, self.h)
    }

    /// The shortest move that brings this inside `bounds`. If it is too large, its top left wins.
    pub fn shift_into(self, bounds: Self) -> Point {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        point(x - self.x, y - self.y)
    }

    pub fn kept_inside(self, bounds: Self) -> Self {
        self.moved(self.shift_into(bounds))
    }

    /// The largest rectangle of this shape that is centred in this one.
    pub fn fit(self, w: f32, h: f32) -> Self {
        let scale = (self.w / w).min(self.h / h);
        Self::around(self.centre(), w * scale, h * scale)
    }

    /// `count` rectangles of this size in a row centred on this one.
    pub fn row(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let middle = (count as f32 - 1.0) / 2.0;
        (0..count).map(move |index| self.moved(point((index as f32 - middle) * (self.w + gap), 0.0)))
    }
}

/// Scales, then rotates, then moves what is drawn around 0, 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub at: Point,
    pub angle: f32,
    pub scale: f32,
    /// The scale to rasterise for. It stays put while `scale` is animated, so that nothing is rasterised each frame.
    pub detail: f32,
}

impl Placement {
    pub const NONE: Self = Self { at: point(0.0, 0.0), angle: 0.0, scale: 1.0, detail: 1.0 };

    pub fn at(at: Point) -> Self {
        Self { at, ..Self::NONE }
    }

    pub fn scaled(at: Point, scale: f32) -> Self {
        Self { at, angle: 0.0, scale, detail: scale }
    }

    pub fn apply(self, p: Point) -> Point {
        if self.angle == 0.0 {
            return self.at + p * self.scale;
        }
        let (sin, cos) = self.angle.sin_cos();
        self.at + point(p.x * cos - p.y * sin, p.x * sin + p.y * cos) * self.scale
    }

    /// Whether a rasterised pixel lands on exactly one real pixel.
    pub fn is_crisp(self) -> bool {
        self.angle == 0.0 && self.scale == self.detail
    }
}
