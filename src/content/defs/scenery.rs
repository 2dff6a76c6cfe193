//! How a board looks: pieces of pictures, laid one over another.

use super::picture::Picture;
use super::theme::Colour;

/// It may run on beyond the board.
#[derive(Debug, Default)]
pub struct Scenery {
    /// Where its top-left cell lies on the board.
    pub origin: [i16; 2],
    pub width: usize,
    pub height: usize,
    pub sheets: Vec<Picture>,
    pub looks: Vec<Look>,
    /// The lowest first.
    pub pieces: Vec<Piece>,
}

/// A tile, a tile object or an image layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub look: usize,
    /// The cell that it is laid from, counted from the scenery's first.
    pub at: [i32; 2],
}

/// What all pieces have in common that are alike but for their cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// One, unless it is animated.
    pub frames: Vec<Frame>,
    /// With its opacity.
    pub tint: Colour,
    /// Across, and down.
    pub repeats: [bool; 2],
}

/// A rectangle of a sheet, and where it goes. Places are in cells, from the top left of the piece's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub sheet: usize,
    /// x, y, width and height in the sheet's pixels.
    pub source: [u32; 4],
    /// Where its top-left corner goes, and how its top and left edges run from there.
    pub corner: [f32; 2],
    pub top: [f32; 2],
    pub left: [f32; 2],
    pub milliseconds: u32,
}

impl Look {
    /// The first cell that it touches on each axis, and the one after the last. They are far off where it repeats.
    pub fn reach(&self) -> [[i32; 2]; 2] {
        const FAR: f32 = 1e6;
        const SLIVER: f32 = 1e-3;
        [0, 1].map(|axis| {
            let ends = self.frames.iter().flat_map(|Frame { corner, top, left, .. }| {
                [0.0, top[axis], left[axis], top[axis] + left[axis]].map(|far| corner[axis] + far)
            });
            let (least, most) = ends.fold((FAR, -FAR), |(least, most), end| (end.min(least), end.max(most)));
            let ends =
                if self.repeats[axis] { [-FAR, FAR] } else { [(least + SLIVER).floor(), (most - SLIVER).ceil()] };
            ends.map(|end| end.clamp(-FAR, FAR) as i32)
        })
    }

    /// Which frame shows at a time.
    pub fn frame_at(&self, seconds: f32) -> usize {
        let length: u64 = self.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        let mut left = ((seconds * 1000.0) as u64).checked_rem(length).unwrap_or(0);
        let shows = |frame: &Frame| left.checked_sub(frame.milliseconds.into()).map(|rest| left = rest).is_none();
        self.frames.iter().position(shows).unwrap_or(0)
    }
}

impl Scenery {
    /// The columns and the rows that a piece touches. `reach` is its look's.
    pub fn span(&self, piece: Piece, reach: [[i32; 2]; 2]) -> [std::ops::Range<usize>; 2] {
        [(0, self.width), (1, self.height)].map(|(axis, count)| {
            let [first, end] = reach[axis].map(|end| (piece.at[axis] + end).clamp(0, count as i32) as usize);
            first..end
        })
    }
}
