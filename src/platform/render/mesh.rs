//! A frame as quads in real pixels, and how one is cut to a rectangle.

use macroquad::texture::Texture2D;
use smallvec::SmallVec;

use crate::content::theme::Colour;
use crate::ui::geometry::{Placement, Point, Rect, point};

/// What a quad is filled from.
#[derive(Clone, PartialEq)]
pub enum Paint {
    Blended(Texture2D),
    /// It hides what is under it, so it needs no blending, which halves its cost in software.
    Opaque(Texture2D),
    /// The tile map's sheet, which is opaque too.
    Tiles(Texture2D),
}

#[derive(Clone, Copy)]
pub struct Quad {
    pub at: [Point; 4],
    /// In texture coordinates.
    pub source: Rect,
    /// From the top down.
    pub shade: [Colour; 2],
    /// The upright box round as much of it as shows.
    pub bounds: Rect,
    pub is_clipped: bool,
    /// Its place in [`Quads::paints`].
    pub paint: u16,
}

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    pub uv: Point,
    pub colour: Colour,
}

pub type Polygon = SmallVec<[Corner; 8]>;

#[derive(Default)]
pub struct Quads {
    pub list: Vec<Quad>,
    pub paints: Vec<Paint>,
    /// These two apply to the quads that are added next.
    pub clip: Rect,
    paint: u16,
}

impl Quads {
    /// Whether those from `first` on all have the paint that is in use.
    pub fn have_one_paint(&self, first: usize) -> bool {
        self.list[first..].iter().all(|quad| quad.paint == self.paint)
    }

    pub fn paint_with(&mut self, paint: Paint) {
        let known = self.paints.iter().position(|known| *known == paint);
        self.paint = known.unwrap_or(self.paints.len()) as u16;
        self.paints.extend(known.is_none().then_some(paint));
    }

    #[inline]
    pub fn add(&mut self, at: [Point; 4], source: Rect, shade: [Colour; 2]) {
        let (least, most) = (|a: f32, b: f32| if a < b { a } else { b }, |a: f32, b: f32| if a > b { a } else { b });
        let [a, b, c, d] = at;
        let (left, right) = (least(least(a.x, b.x), least(c.x, d.x)), most(most(a.x, b.x), most(c.x, d.x)));
        let (top, bottom) = (least(least(a.y, b.y), least(c.y, d.y)), most(most(a.y, b.y), most(c.y, d.y)));
        let (clip, whole) = (self.clip, Rect { x: left, y: top, w: right - left, h: bottom - top });
        let is_clipped = left < clip.x || top < clip.y || right > clip.right() || bottom > clip.bottom();
        let bounds = if is_clipped { whole.within(clip) } else { whole };
        if bounds.w > 0.0 && bounds.h > 0.0 && (shade[0].0[3] | shade[1].0[3]) > 0 {
            self.list.push(Quad { at, source, shade, bounds, is_clipped, paint: self.paint });
        }
    }
}

impl Quad {
    #[inline]
    pub fn corners(&self) -> [Corner; 4] {
        let uv = self.source.corners();
        std::array::from_fn(|index| Corner { at: self.at[index], uv: uv[index], colour: self.shade[index / 2] })
    }

    /// The part of it that lies in `area`.
    pub fn cut_to(&self, area: Rect) -> Polygon {
        let depths = |p: Point| [p.x - area.x, area.right() - p.x, p.y - area.y, area.bottom() - p.y];
        let ([a, b, c, d], [top, bottom]) = (self.at, self.shade);
        if a.y == b.y && a.x == d.x && top == bottom {
            // Most stand upright and have one colour, and so stay boxes.
            let corner = |at: Point| {
                let at = point(at.x.max(area.x).min(area.right()), at.y.max(area.y).min(area.bottom()));
                Corner { at, uv: self.source.at((at.x - a.x) / (c.x - a.x), (at.y - a.y) / (c.y - a.y)), colour: top }
            };
            return Polygon::from_slice(&[corner(a), corner(b), corner(c), corner(d)]);
        }
        let crossed = (0..4).filter(|&side| self.at.iter().any(|&at| depths(at)[side] < 0.0));
        crossed.fold(Polygon::from_slice(&self.corners()), |cut, side| keep(&cut, |p| depths(p)[side]))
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
