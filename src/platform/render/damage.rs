//! Finds the parts of the window in which a frame differs from the last.

use super::strokes::Stroke;
use crate::ui::geometry::{Point, Rect, rect};

/// The window's longer side is cut into so many square patches at most. A row of them fits the bits of a word.
const PATCHES: f32 = 40.0;

/// For each patch, a hash of the strokes that touch it, in order.
#[derive(Default)]
pub struct Damage {
    side: f32,
    per_pixel: f32,
    columns: usize,
    before: Vec<u64>,
    now: Vec<u64>,
    /// For each row, a bit for each patch that has changed.
    changed: Vec<u64>,
    /// The same as rectangles, which do not overlap.
    pub areas: Vec<Rect>,
}

/// How much of something lies in changed patches.
#[derive(Debug, PartialEq)]
pub enum Touched {
    None,
    Part,
    All,
}

impl Damage {
    /// For a window of this size, of which nothing is drawn yet.
    pub fn new(size: Point) -> Self {
        let side = (size.x.max(size.y) / PATCHES).ceil().max(1.0);
        let [columns, rows] = [size.x, size.y].map(|length| (length / side) as usize + 1);
        Self { side, per_pixel: 1.0 / side, columns, changed: vec![0; rows], ..Self::default() }
    }

    /// All of the next frame will count as changed.
    pub fn forget(&mut self) {
        self.now.clear();
    }

    /// The first and last columns, and rows, that `bounds` touches.
    #[inline]
    fn span(&self, bounds: Rect) -> [usize; 4] {
        let patch = |at: f32, count: usize| ((at * self.per_pixel) as i32 as usize).min(count - 1);
        let (columns, rows) = (self.columns, self.changed.len());
        [patch(bounds.x, columns), patch(bounds.right(), columns), patch(bounds.y, rows), patch(bounds.bottom(), rows)]
    }

    pub fn compare(&mut self, strokes: &[Stroke]) {
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        self.now.resize(self.columns * self.changed.len(), 0);
        for &Stroke { hash, bounds, .. } in strokes.iter().filter(|stroke| stroke.bounds.w > 0.0) {
            let [left, right, top, bottom] = self.span(bounds);
            for row in top..bottom + 1 {
                for patch in &mut self.now[row * self.columns..][left..right + 1] {
                    *patch = patch.rotate_left(7).wrapping_add(hash);
                }
            }
        }
        self.areas.clear();
        for (row, changed) in self.changed.iter_mut().enumerate() {
            let differs = |at: usize| self.before.get(at) != self.now.get(at);
            *changed = (0..self.columns).map(|column| u64::from(differs(row * self.columns + column)) << column).sum();
            let mut rest = *changed;
            while rest != 0 {
                let first = rest.trailing_zeros();
                let length = (rest >> first).trailing_ones();
                rest &= u64::MAX << (first + length);
                let run = rect(first as f32 * self.side, row as f32 * self.side, length as f32 * self.side, self.side);
                match self.areas.iter_mut().find(|area| (area.x, area.w, area.bottom()) == (run.x, run.w, run.y)) {
                    Some(above) => above.h += run.h,
                    None => self.areas.push(run),
                }
            }
        }
    }

    #[inline]
    pub fn touches(&self, bounds: Rect) -> Touched {
        let [left, right, top, bottom] = self.span(bounds);
        let mask = (2 << right) - (1 << left);
        let (any, all) = self.changed[top..bottom + 1].iter().fold((0, mask), |(any, all), row| (any | row, all & row));
        match (any & mask, all) {
            (0, _) => Touched::None,
            (_, all) if all == mask => Touched::All,
            _ => Touched::Part,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::mesh::{Quad, Quads};
    use super::super::strokes::Strokes;
    use super::*;
    use crate::content::theme::Colour;
    use crate::rules::chance::Dice;
    use crate::ui::geometry::point;

    const WINDOW: Rect = rect(0.0, 0.0, 200.0, 90.0);

    fn quads(boxes: &[(Rect, u8)]) -> Vec<Quad> {
        let mut quads = Quads::default();
        quads.clip = WINDOW;
        boxes.iter().for_each(|&(area, grey)| quads.add(area.corners(), area, [Colour([grey, grey, grey, 128]); 2]));
        quads.list
    }

    #[test]
    fn every_pixel_that_changes_is_drawn_again_once_and_a_still_frame_not_at_all() {
        let (mut dice, mut damage) = (Dice::new(1), Damage::new(point(WINDOW.w, WINDOW.h)));
        let (mut boxes, mut before): (Vec<(Rect, u8)>, Vec<Quad>) = Default::default();
        for step in 0..60 {
            let (mut roll, count) = (|most: usize| dice.below(most), boxes.len());
            let area = rect(roll(220) as f32 - 20.0, roll(110) as f32 - 20.0, roll(60) as f32, roll(60) as f32);
            match step % 4 {
                _ if count < 6 => boxes.push((area, step)),
                0 => boxes.swap(roll(count), roll(count)),
                1 => boxes[roll(count)].0 = area,
                2 => boxes[roll(count)].1 = step,
                _ => _ = boxes.remove(roll(count)),
            }
            let (now, mut strokes) = (quads(&boxes), Strokes::new());
            strokes.add_quads(&now, 0);
            damage.compare(&strokes.list);
            for pixel in (0..200 * 90).step_by(7).map(|at| point((at % 200) as f32 + 0.5, (at / 200) as f32 + 0.5)) {
                let stack = |quads: &[Quad]| -> Vec<_> {
                    quads
                        .iter()
                        .filter(|quad| quad.bounds.contains(pixel))
                        .map(|quad| (quad.source, quad.shade))
                        .collect()
                };
                let redrawn = damage.areas.iter().filter(|area| area.contains(pixel)).count();
                assert!(redrawn == 1 || (redrawn == 0 && stack(&before) == stack(&now)), "step {step}, {pixel:?}");
                assert_eq!(damage.touches(Rect::square(pixel, 0.2)) == Touched::All, redrawn == 1);
            }
            damage.compare(&strokes.list);
            assert_eq!(damage.areas, []);
            before = now;
        }
    }
}
