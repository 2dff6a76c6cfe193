//! Quads in real pixels, clipped as they are added.

use macroquad::math::{Vec4, vec2, vec3};
use macroquad::models::Vertex;
use smallvec::SmallVec;

use crate::content::theme::Colour;
use crate::ui::geometry::{Placement, Point, Rect, point};

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    pub uv: Point,
    pub colour: Colour,
}

type Polygon = SmallVec<[Corner; 8]>;

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub clip: Option<Rect>,
}

impl Triangles {
    /// `source` is in texture coordinates, and `shade` runs from the top down.
    #[inline]
    pub fn quad(&mut self, at: [Point; 4], source: Rect, shade: [Colour; 2]) {
        let uv = source.corners();
        let corner = |index: usize| Corner { at: at[index], uv: uv[index], colour: shade[index / 2] };
        let corners = [corner(0), corner(1), corner(2), corner(3)];
        match self.clip {
            Some(clip) if !at.iter().all(|&at| clip.contains(at)) => self.clipped(&corners, clip),
            _ => self.fan(&corners),
        }
    }

    fn clipped(&mut self, corners: &[Corner], clip: Rect) {
        let depths = |p: Point| [p.x - clip.x, clip.right() - p.x, p.y - clip.y, clip.bottom() - p.y];
        let beyond = |side: usize| corners.iter().filter(|corner| depths(corner.at)[side] < 0.0).count();
        let beyond = [beyond(0), beyond(1), beyond(2), beyond(3)];
        if !beyond.contains(&corners.len()) {
            let crossed = (0..4).filter(|&side| beyond[side] > 0);
            self.fan(&crossed.fold(Polygon::from_slice(corners), |cut, side| keep(&cut, |p| depths(p)[side])));
        }
    }

    #[inline]
    fn fan(&mut self, corners: &[Corner]) {
        let first = self.vertices.len() as u16;
        self.vertices.extend(corners.iter().map(|corner| Vertex {
            position: vec3(corner.at.x, corner.at.y, 0.0),
            uv: vec2(corner.uv.x, corner.uv.y),
            color: corner.colour.0,
            normal: Vec4::ZERO,
        }));
        for index in 2..corners.len() as u16 {
            self.indices.extend([first, first + index - 1, first + index]);
        }
    }
}

/// The part of a polygon where `depth` is not negative.
fn keep(corners: &[Corner], depth: impl Fn(Point) -> f32) -> Polygon {
    let mut kept = Polygon::new();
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

    pub fn corners(self, area: Rect) -> [Point; 4] {
        let [a, b, c, d] = area.corners();
        [self.apply(a), self.apply(b), self.apply(c), self.apply(d)]
    }
}
