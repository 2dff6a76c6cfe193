//! The vocabulary of layout: a space that parts are cut from, and that is shared out in rows, columns and tiles.

use super::geometry::{Rect, rect};

/// Taller than anything that scrolls.
const ENDLESS: f32 = 1e6;

/// What is left of a rectangle. Each cut leaves a gap behind it.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub rest: Rect,
    pub gap: f32,
    start: f32,
}

impl Space {
    pub fn new(area: Rect, gap: f32) -> Self {
        Self { rest: area, gap, start: area.y }
    }

    /// A column with no foot, which is as tall as what is cut from its top.
    pub fn flow(from: Rect, gap: f32) -> Self {
        Self::new(Rect { h: ENDLESS, ..from }, gap)
    }

    /// The height that has been cut from the top.
    pub fn used(self) -> f32 {
        (self.rest.y - self.start - self.gap).max(0.0)
    }

    pub fn width(self) -> f32 {
        self.rest.w
    }

    pub fn top(&mut self, h: f32) -> Rect {
        let part = Rect { h, ..self.rest };
        (self.rest.y, self.rest.h) = (part.bottom() + self.gap, self.rest.h - h - self.gap);
        part
    }

    pub fn bottom(&mut self, h: f32) -> Rect {
        let part = Rect { y: self.rest.bottom() - h, h, ..self.rest };
        self.rest.h -= h + self.gap;
        part
    }

    pub fn left(&mut self, w: f32) -> Rect {
        let part = Rect { w, ..self.rest };
        (self.rest.x, self.rest.w) = (part.right() + self.gap, self.rest.w - w - self.gap);
        part
    }

    pub fn right(&mut self, w: f32) -> Rect {
        let part = Rect { x: self.rest.right() - w, w, ..self.rest };
        self.rest.w -= w + self.gap;
        part
    }

    /// The width of each of so many equal columns.
    pub fn column_width(self, count: usize) -> f32 {
        (self.rest.w + self.gap) / count.max(1) as f32 - self.gap
    }

    /// How many columns of at least this width fit, and always one.
    pub fn columns_of(self, least: f32) -> usize {
        (((self.rest.w + self.gap) / (least + self.gap)) as usize).max(1)
    }

    pub fn columns(self, count: usize) -> impl Iterator<Item = Rect> {
        self.rest.middle(self.column_width(count), self.rest.h).row(count, self.gap)
    }

    pub fn rows(mut self, count: usize) -> impl Iterator<Item = Rect> {
        let h = (self.rest.h + self.gap) / count.max(1) as f32 - self.gap;
        (0..count).map(move |_| self.top(h))
    }

    pub fn split<const N: usize>(self) -> [Rect; N] {
        let mut columns = self.columns(N);
        std::array::from_fn(|_| columns.next().unwrap_or_default())
    }

    pub fn stack<const N: usize>(self) -> [Rect; N] {
        let mut rows = self.rows(N);
        std::array::from_fn(|_| rows.next().unwrap_or_default())
    }

    /// Cuts rows of equal tiles from the top, each row as tall as its tallest. A short row is centred.
    /// `height` is given a tile's index and width.
    pub fn tiles(&mut self, count: usize, columns: usize, mut height: impl FnMut(usize, f32) -> f32) -> Vec<Rect> {
        let (columns, mut tiles) = (columns.max(1), Vec::with_capacity(count));
        let width = self.column_width(columns);
        for first in (0..count).step_by(columns) {
            let row = first..count.min(first + columns);
            let tallest = row.clone().map(|index| height(index, width)).fold(0.0, f32::max);
            tiles.extend(self.top(tallest).middle(width, tallest).row(row.len(), self.gap));
        }
        tiles
    }

    /// Cuts as many centred rows from the top as things of these widths need.
    pub fn wrapped(&mut self, widths: &[f32], height: f32) -> Vec<Rect> {
        let (mut places, mut rest) = (Vec::new(), widths);
        while !rest.is_empty() {
            let taken = |count: usize| rest[..count].iter().map(|width| width + self.gap).sum::<f32>() - self.gap;
            let count = (2..=rest.len()).take_while(|&count| taken(count) <= self.rest.w).last().unwrap_or(1);
            let (width, row) = (taken(count).min(self.rest.w), self.top(height));
            let mut row = Self::new(rect(row.centre().x - width / 2.0, row.y, width, height), self.gap);
            places.extend(rest[..count].iter().map(|&each| row.left(each.min(width))));
            rest = &rest[count..];
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_leave_a_gap_and_the_rest_is_shared_equally() {
        let mut space = Space::new(rect(0.0, 0.0, 200.0, 100.0), 10.0);
        assert_eq!([space.top(20.0), space.right(40.0)], [rect(0.0, 0.0, 200.0, 20.0), rect(160.0, 30.0, 40.0, 70.0)]);
        assert_eq!(space.split(), [rect(0.0, 30.0, 70.0, 70.0), rect(80.0, 30.0, 70.0, 70.0)]);
    }

    #[test]
    fn a_row_of_tiles_is_as_tall_as_its_tallest_and_a_short_one_is_centred() {
        let mut flow = Space::flow(rect(0.0, 0.0, 110.0, 0.0), 10.0);
        let tiles = flow.tiles(3, 2, |index, _| [20.0, 30.0, 15.0][index]);
        assert_eq!(tiles, [rect(0.0, 0.0, 50.0, 30.0), rect(60.0, 0.0, 50.0, 30.0), rect(30.0, 40.0, 50.0, 15.0)]);
        assert_eq!(flow.used(), 55.0);
    }
}
