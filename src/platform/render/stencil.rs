//! Rounded boxes, as small white pictures whose middles are stretched.
//!
//! Tracing their outlines would take several times the triangles, and a triangle is what software GL is slowest at.

use super::raster::Pixels;
use crate::ui::geometry::Rect;

/// Up to these sizes in pixels, a box is not cut across, and a square is not cut at all.
const SHORT: f32 = 48.0;
const SMALL_SQUARE: f32 = 100.0;
/// Larger corners are rasterised at this size, and stretched.
const MOST_CORNER: f32 = 128.0;

/// The picture of a box, with a clear pixel all round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stencil {
    size: [u16; 2],
    /// In quarters of a pixel.
    radius: u16,
    edge: u16,
    /// The opacity of what lies inside the edge.
    wash: u8,
}

/// A stretch of one side: from and to on the box, and the same as shares of the stencil.
#[derive(Clone, Copy, Default)]
struct Span {
    place: [f32; 2],
    source: [f32; 2],
}

/// A box, cut into the pieces that its stencil is drawn in.
pub struct Slices {
    pub stencil: Stencil,
    /// Across and down, each with how many of its spans there are.
    sides: [([Span; 3], usize); 2],
}

impl Slices {
    /// An `edge` is a width, and the opacity inside it. `detail` is the pixels to each of its units.
    pub fn new(area: Rect, radius: f32, edge: Option<(f32, u8)>, detail: f32) -> Self {
        let half = area.w.min(area.h) / 2.0;
        let (edge, wash) = edge.unwrap_or((0.0, u8::MAX));
        let (radius, edge) = (radius.min(half), edge.min(half));
        let reach = radius.max(edge);
        let detail = detail.min(MOST_CORNER / reach.max(1.0));
        // The last pixel of a corner is flat, and is the one that is stretched.
        let corner = (reach * detail).ceil() + 1.0;
        let small = area.w == area.h && area.w * detail <= SMALL_SQUARE;
        let side = |start: f32, length: f32, whole: bool| {
            let pixels = (length * detail).round().max(1.0);
            if whole || pixels <= 2.0 * corner {
                let place = [start - length / pixels, start + length + length / pixels];
                return (pixels, ([Span { place, source: [0.0, 1.0] }; 3], 1));
            }
            let (margin, end) = (1.0 / detail, start + length);
            let stops = [start - margin, start + corner * margin, end - corner * margin, end + margin];
            let span = |index: usize, source| Span { place: [stops[index], stops[index + 1]], source };
            (2.0 * corner, ([span(0, [0.0, 0.5]), span(1, [0.5, 0.5]), span(2, [0.5, 1.0])], 3))
        };
        let (width, across) = side(area.x, area.w, small);
        let (height, down) = side(area.y, area.h, small || area.h * detail <= SHORT);
        let quarters = |length: f32| (length * detail * 4.0 + 0.5) as u16;
        let edge = quarters(edge).max(4);
        Self {
            stencil: Stencil { size: [width as u16, height as u16], radius: quarters(radius), edge, wash },
            sides: [across, down],
        }
    }

    /// Gives `draw` each piece's place, and its part of the stencil that lies at `source`.
    pub fn each(&self, source: Rect, mut draw: impl FnMut(Rect, Rect)) {
        let [(across, columns), (down, rows)] = &self.sides;
        let between = |x: [f32; 2], y: [f32; 2]| Rect { x: x[0], y: y[0], w: x[1] - x[0], h: y[1] - y[0] };
        for (row, y) in down[..*rows].iter().enumerate() {
            for (column, x) in across[..*columns].iter().enumerate() {
                if (row, column) != (1, 1) || self.stencil.wash > 0 {
                    let (from, to) = (source.at(x.source[0], y.source[0]), source.at(x.source[1], y.source[1]));
                    draw(between(x.place, y.place), between([from.x, to.x], [from.y, to.y]));
                }
            }
        }
    }
}

impl Stencil {
    pub fn pixels(self) -> Pixels {
        let [width, height] = self.size.map(usize::from);
        let radius = (f32::from(self.radius) / 4.0).min(width.min(height) as f32 / 2.0);
        let past_straight =
            |at: usize, side: usize| (at as f32 - 0.5 - side as f32 / 2.0).abs() - side as f32 / 2.0 + radius;
        let mut pixels = Pixels::blank(width + 2, height + 2);
        for (x, y) in (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| (x, y))) {
            let (across, down) = (past_straight(x, width), past_straight(y, height));
            let depth = radius - (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt() - across.max(down).min(0.0);
            let covered = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
            let hollow = covered(depth - f32::from(self.edge) / 4.0) * f32::from(u8::MAX - self.wash) / 255.0;
            pixels.set(x, y, [255, 255, 255, ((covered(depth) - hollow) * 255.0) as u8]);
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::geometry::{point, rect};

    /// The box's opacity at each pixel of a 300 × 200 window.
    fn painted(area: Rect, radius: f32, edge: Option<f32>) -> impl Fn(u16, u16) -> u8 {
        let (slices, mut pieces) = (Slices::new(area, radius, edge.map(|width| (width, 0)), 1.0), Vec::new());
        let stencil = slices.stencil.pixels();
        slices
            .each(rect(0.0, 0.0, stencil.width as f32, stencil.height as f32), |at, source| pieces.push((at, source)));
        move |x, y| {
            let centre = point(f32::from(x) + 0.5, f32::from(y) + 0.5);
            pieces.iter().find(|(at, _)| at.contains(centre)).map_or(0, |(at, source)| {
                let texel = source.at((centre.x - at.x) / at.w, (centre.y - at.y) / at.h);
                stencil.get(texel.x as usize, texel.y as usize)[3]
            })
        }
    }

    #[test]
    fn a_box_covers_its_area_however_it_is_cut() {
        for (w, h, radius) in [(250.0, 150.0, 12.0), (250.0, 22.0, 6.0), (70.0, 70.0, 35.0), (6.0, 180.0, 3.0)] {
            let rounded = |w: f32, h: f32, radius: f32| w * h - (4.0 - std::f32::consts::PI) * radius * radius;
            let whole = rounded(w, h, radius);
            for (edge, wanted) in [(None, whole), (Some(2.0), whole - rounded(w - 4.0, h - 4.0, radius - 2.0))] {
                let at = painted(rect(10.0, 10.0, w, h), radius, edge);
                let found: f32 = (0..300)
                    .flat_map(|x| (0..200).map(move |y| (x, y)))
                    .map(|(x, y)| f32::from(at(x, y)) / 255.0)
                    .sum();
                assert!((found - wanted).abs() < 4.0, "{w} × {h}, {edge:?}: {found} for {wanted}");
                let middle = 10 + h as u16 / 2;
                assert!(at(9, middle) == 0 && at(10, middle) > 250 && at(10 + w as u16, middle) == 0);
            }
        }
    }

    #[test]
    fn a_huge_corner_still_has_a_small_stencil() {
        assert_eq!(Slices::new(rect(0.0, 0.0, 5000.0, 4000.0), 2000.0, None, 3.0).stencil.size[0], 258);
    }
}
