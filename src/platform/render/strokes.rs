//! A frame as the marks that it leaves. An item that was in the last frame too is known by its hash, and is turned
//! into quads only if something near it has changed.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::mesh::Quad;
use crate::content::theme::Colour;
use crate::ui::frame::{Item, Shape};
use crate::ui::geometry::{Point, Rect, rect};

/// A few times the items of the fullest frame.
const PLACES: usize = 1 << 12;

pub struct Stroke {
    /// Of all that decides its pixels.
    pub hash: u64,
    pub bounds: Rect,
    pub source: Source,
}

pub enum Source {
    /// Among those that have been made in this frame.
    Quads(Range<u32>),
    Item(u32),
}

pub struct Strokes {
    /// Back to front.
    pub list: Vec<Stroke>,
    last: Vec<Stroke>,
    /// Where in `last` the next item will be, if the two frames go on alike.
    next: usize,
    /// Where it is otherwise, by the top of its hash. One that has lost its place to another is only made again.
    places: Box<[u16]>,
}

impl Strokes {
    pub fn new() -> Self {
        Self { list: Vec::new(), last: Vec::new(), next: 0, places: vec![0; PLACES].into() }
    }

    pub fn begin_frame(&mut self) {
        std::mem::swap(&mut self.list, &mut self.last);
        self.list.clear();
        self.next = 0;
    }

    /// Drops those laid so far: in a frame, when something hides them all; after it, when an item might come out otherwise.
    pub fn forget(&mut self) {
        self.list.clear();
    }

    /// Adds the item at `index`, and says so, if the last frame had its like.
    #[inline]
    pub fn repeat(&mut self, hash: u64, index: usize) -> bool {
        let at = |place: usize| self.last.get(place).filter(|it| it.hash == hash).map(|it| (place, it.bounds));
        let Some((place, bounds)) = at(self.next).or_else(|| at(self.places[place_of(hash)].into())) else {
            return false;
        };
        self.next = place + 1;
        self.push(Stroke { hash, bounds, source: Source::Item(index as u32) });
        true
    }

    /// Adds an item whose quads, from `first` on, will be the same in every frame.
    pub fn add_item(&mut self, hash: u64, quads: &[Quad], first: usize) {
        let bounds = quads[first..].iter().map(|quad| quad.bounds).reduce(joined).unwrap_or_default();
        self.push(Stroke { hash, bounds, source: Source::Quads(first as u32..quads.len() as u32) });
    }

    pub fn add_quads(&mut self, quads: &[Quad], first: usize) {
        self.list.extend((first as u32..).zip(&quads[first..]).map(|(index, quad)| Stroke {
            hash: hash_of_quad(quad),
            bounds: quad.bounds,
            source: Source::Quads(index..index + 1),
        }));
    }

    #[inline]
    fn push(&mut self, stroke: Stroke) {
        // An item that comes later in this frame may still want the place, so `repeat` checks what it finds there.
        self.places[place_of(stroke.hash)] = self.list.len() as u16;
        self.list.push(stroke);
    }
}

fn place_of(hash: u64) -> usize {
    (hash >> (u64::BITS - PLACES.ilog2())) as usize
}

fn joined(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    rect(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// Round numbers differ only in their top bits, which `FxHasher` would let cancel out. This turns them to the bottom.
#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    fn word(self, word: u64) -> Self {
        Self((self.0.rotate_left(27) ^ word).wrapping_mul(0xf135_7aea_2e62_a9c5))
    }

    fn pair(self, a: f32, b: f32) -> Self {
        self.word(u64::from(a.to_bits()) << 32 | u64::from(b.to_bits()))
    }

    fn point(self, at: Point) -> Self {
        self.pair(at.x, at.y)
    }

    fn rect(self, area: Rect) -> Self {
        self.pair(area.x, area.y).pair(area.w, area.h)
    }

    fn colour(self, colour: Colour, with: u32) -> Self {
        self.word(u64::from(u32::from_le_bytes(colour.0)) << 32 | u64::from(with))
    }

    fn shade(self, top: Colour, bottom: Colour) -> Self {
        self.colour(top, u32::from_le_bytes(bottom.0))
    }
}

fn hash_of_quad(quad: &Quad) -> u64 {
    let corners = quad.at.into_iter().fold(Hash(0).word(quad.paint.into()), Hash::point);
    corners.rect(quad.source).rect(quad.bounds).shade(quad.shade[0], quad.shade[1]).0
}

#[inline]
pub fn hash_of_item(Item { shape, brush }: &Item) -> u64 {
    let hash = match *shape {
        Shape::Picture { art, rect, tint, mirrored } => {
            Hash(1).word(FxBuildHasher.hash_one(art)).rect(rect).colour(tint, mirrored.into())
        }
        Shape::Fill { rect, radius, top, bottom } => Hash(2).rect(rect).pair(radius, 0.0).shade(top, bottom),
        Shape::Edge { rect, radius, width, colour, wash } => {
            Hash(3).rect(rect).pair(radius, width).colour(colour, wash.into())
        }
        Shape::Line { from, to, width, colour } => Hash(4).point(from).point(to).colour(colour, width.to_bits()),
        Shape::Text { ref text, at, style } => Hash(5 + u64::from(style.bold))
            .word(FxBuildHasher.hash_one(text))
            .point(at)
            .colour(style.colour, style.size.to_bits()),
        Shape::Tiles { board, origin, cell, time } => {
            Hash(7).word(FxBuildHasher.hash_one(board)).point(origin).pair(cell, time)
        }
    };
    let placement = brush.placement;
    let hash =
        hash.point(placement.at).pair(placement.angle, placement.scale).colour(brush.tint, placement.detail.to_bits());
    brush.clip.map_or(hash, |clip| hash.word(1).rect(clip)).0
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::ui::frame::Brush;
    use crate::ui::geometry::{Placement, point};
    use crate::ui::text::{Align, Style};

    #[test]
    fn items_that_differ_in_any_way_have_different_hashes() {
        let (mut seen, numbers) = (HashMap::new(), [-2.0, 0.0, 1.0, 2.0, 4.0, 16.0, 640.0]);
        for case in 0..numbers.len().pow(5) {
            let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|digit| numbers[case / numbers.len().pow(digit) % numbers.len()]);
            let (plain, area, colour) = (Brush::PLAIN, rect(a, b, c, d), Colour([e as i32 as u8, 0, 0, 255]));
            let fill = |radius| Shape::Fill { rect: area, radius, top: Colour::BLACK, bottom: Colour::WHITE };
            let text = |text: String, size, bold| {
                let style = Style { size, bold, colour, align: Align::Left };
                Shape::Text { text: text.into(), at: point(a, b), style }
            };
            let dot = Shape::Line { from: point(0.0, 0.0), to: point(0.0, 0.0), width: 9.0, colour };
            let placement = Placement { at: point(a, 0.0), angle: b, scale: c, detail: d };
            for (shape, brush) in [
                (fill(e), plain),
                (Shape::Edge { rect: rect(a, b, 1.0, 1.0), radius: c, width: d, colour, wash: 0 }, plain),
                (Shape::Line { from: point(a, b), to: point(c, 0.0), width: d, colour }, plain),
                (text(c.to_string(), d, false), plain),
                (text(c.to_string(), d, true), plain),
                (dot.clone(), Brush { clip: Some(area), ..plain }),
                (dot, Brush { placement, tint: colour, clip: None }),
            ] {
                let item = Item { shape, brush };
                assert_eq!(*seen.entry(hash_of_item(&item)).or_insert_with(|| item.clone()), item);
            }
        }
    }
}
