//! Triangles in real pixels: quads, and rounded boxes with a one-pixel soft edge, clipped as they are added.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use macroquad::math::{Vec4, vec2, vec3};
use macroquad::models::Vertex;

use crate::content::theme::Colour;
use crate::ui::geometry::{Placement, Point, Rect, point};

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    pub uv: Point,
    pub colour: Colour,
}

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub clip: Option<Rect>,
}

impl Triangles {
    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: &[Corner]) {
        match self.clip.filter(|clip| !corners.iter().all(|corner| clip.contains(corner.at))) {
            None => self.fan(corners),
            Some(clip) => {
                let cut = keep(corners, |p| p.x - clip.x);
                let cut = keep(&cut, |p| clip.right() - p.x);
                let cut = keep(&cut, |p| p.y - clip.y);
                self.fan(&keep(&cut, |p| clip.bottom() - p.y));
            }
        }
    }

    /// Joins two closed outlines that have as many corners.
    pub fn band(&mut self, inner: &[Corner], outer: &[Corner]) {
        let pairs = (1..=inner.len()).map(|next| (next - 1, if next == inner.len() { 0 } else { next }));
        if self.clip.is_some_and(|clip| !outer.iter().all(|corner| clip.contains(corner.at))) {
            return pairs.for_each(|(at, next)| self.polygon(&[inner[at], outer[at], outer[next], inner[next]]));
        }
        let (inner, outer) = (self.add(inner), self.add(outer));
        for (at, next) in pairs.map(|(at, next)| (at as u16, next as u16)) {
            self.indices.extend([inner + at, outer + at, outer + next, inner + at, outer + next, inner + next]);
        }
    }

    fn fan(&mut self, corners: &[Corner]) {
        let first = self.add(corners);
        for index in 2..corners.len() as u16 {
            self.indices.extend([first, first + index - 1, first + index]);
        }
    }

    /// Returns the index of the first.
    fn add(&mut self, corners: &[Corner]) -> u16 {
        let first = self.vertices.len() as u16;
        self.vertices.extend(corners.iter().map(|corner| Vertex {
            position: vec3(corner.at.x, corner.at.y, 0.0),
            uv: vec2(corner.uv.x, corner.uv.y),
            color: corner.colour.0,
            normal: Vec4::ZERO,
        }));
        first
    }
}

/// The part of a polygon where `depth` is not negative.
fn keep(corners: &[Corner], depth: impl Fn(Point) -> f32) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let (here, there) = (depth(from.at), depth(to.at));
        if here >= 0.0 {
            kept.push(from);
        }
        if (here < 0.0) != (there < 0.0) {
            let share = here / (here - there);
            let (at, uv) = (from.at.towards(to.at, share), from.uv.towards(to.uv, share));
            kept.push(Corner { at, uv, colour: from.colour.mix(to.colour, share) });
        }
    }
    kept
}

/// The outline of a rounded box, grown by `growth`, with `steps` segments to each corner.
pub fn rounded(area: Rect, radius: f32, growth: f32, steps: usize) -> impl Iterator<Item = Point> {
    let radius = radius.min(area.w.min(area.h) / 2.0);
    let growth = growth.max(-area.w.min(area.h) / 2.0);
    let (area, radius) = (area.inset(-growth), if steps == 0 { 0.0 } else { (radius + growth).max(0.0) });
    let centres = [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)].map(|(x, y)| area.inset(radius).at(x, y));
    DIRECTIONS[steps].iter().map(move |&(quarter, direction)| centres[quarter] + direction * radius)
}

pub const MOST_STEPS: usize = 16;

/// For each number of steps, every corner's quarter and its direction from that quarter's centre.
static DIRECTIONS: LazyLock<[Vec<(usize, Point)>; MOST_STEPS + 1]> = LazyLock::new(|| {
    std::array::from_fn(|steps| {
        let direction = |quarter: usize, step: usize| {
            let (sin, cos) = ((quarter as f32 + step as f32 / steps.max(1) as f32) * FRAC_PI_2).sin_cos();
            (quarter, point(cos, sin))
        };
        (0..4).flat_map(|quarter| (0..=steps).map(move |step| direction(quarter, step))).collect()
    })
});

/// A placement with its sine and cosine worked out once.
#[derive(Clone, Copy)]
pub struct Mapping {
    at: Point,
    across: Point,
}

impl From<Placement> for Mapping {
    fn from(placement: Placement) -> Self {
        let across = Placement { at: Point::default(), ..placement }.apply(point(1.0, 0.0));
        Self { at: placement.at, across }
    }
}

impl Mapping {
    pub fn apply(self, p: Point) -> Point {
        self.at + self.across * p.x + point(-self.across.y, self.across.x) * p.y
    }
}
