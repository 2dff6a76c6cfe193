//! Flattens a board's scenery into one opaque sheet, with a square for each different stack of pieces in a cell.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::raster::{Budget, Canvas, Drawing, Pixels};
use crate::content::art::Encoding;
use crate::content::scenery::{Frame, Look, Piece, Scenery};
use crate::content::theme::Colour;

const MOST_SIDE: usize = 4096;
/// For all that is rasterised at once. Beyond it, everything is made coarser.
const MOST_PIXELS: f32 = 32e6;
/// For one stack. Where animations overlap so much, the lower ones stand still.
const MOST_SQUARES: usize = 64;

/// A sheet, a rectangle of it, and the size that this is rasterised at.
type Part = (usize, [u32; 4], [usize; 2]);

/// The pieces that touch a cell, each placed from that cell.
pub struct Stack {
    pieces: Vec<Piece>,
    /// It has a square for each way in which their frames can meet, from this one on.
    first: usize,
    count: usize,
}

impl Stack {
    /// Each piece from the top down, with the number of frames that it goes through.
    fn moving<'a>(&'a self, looks: &'a [Look]) -> impl Iterator<Item = (Piece, usize)> {
        self.pieces.iter().rev().scan(1, |count, &piece| {
            let frames = Some(looks[piece.look].frames.len()).filter(|it| *count * it <= MOST_SQUARES).unwrap_or(1);
            *count *= frames;
            Some((piece, frames))
        })
    }

    pub fn is_animated(&self) -> bool {
        self.count > 1
    }

    pub fn square_at(&self, looks: &[Look], seconds: f32) -> usize {
        let add = |(square, stride), (piece, frames): (Piece, usize)| {
            (square + looks[piece.look].frame_at(seconds) % frames * stride, stride * frames)
        };
        self.moving(looks).fold((self.first, 1), add).0
    }
}

/// A sheet that is being made, over several frames.
pub struct Paver {
    pub stacks: Vec<Stack>,
    /// For each cell, its stack if it has one.
    pub cells: Vec<Option<usize>>,
    /// Of a square, in pixels. Each has a margin of one more.
    pub side: usize,
    pub columns: usize,
    pub sheet: Pixels,
    ground: Colour,
    /// The pixels to a cell that pictures are rasterised with.
    detail: f32,
    parts: BTreeMap<Part, Canvas>,
    /// How many stacks are in the sheet.
    laid: usize,
}

/// What to rasterise for a frame, and the frame's own rectangle in that.
fn part(scenery: &Scenery, frame: &Frame, detail: f32) -> (Part, [usize; 4]) {
    let (picture, [x, y, w, h]) = (&scenery.sheets[frame.sheet], frame.source);
    let [width, height] =
        [frame.top, frame.left].map(|[x, y]| ((x.hypot(y) * detail).round() as usize).clamp(1, MOST_SIDE));
    let (columns, rows) = (picture.width as u32 / w, picture.height as u32 / h);
    let whole = [columns as usize * width, rows as usize * height];
    // Drawing an SVG costs much the same for one tile as for all.
    let is_of_a_cell = width == height && width == detail.round() as usize && x % w == 0 && y % h == 0;
    match picture.encoding {
        Encoding::Svg(_) if is_of_a_cell && whole[0].max(whole[1]) <= MOST_SIDE / 2 => {
            let part = (frame.sheet, [0, 0, columns * w, rows * h], whole);
            (part, [(x / w) as usize * width, (y / h) as usize * height, width, height])
        }
        _ => ((frame.sheet, frame.source, [width, height]), [0, 0, width, height]),
    }
}

/// Every different stack, and which of them each cell has.
fn stacks(scenery: &Scenery) -> (Vec<Stack>, Vec<Option<usize>>) {
    let reaches: Vec<_> = scenery.looks.iter().map(Look::reach).collect();
    let mut piles = vec![Vec::new(); scenery.width * scenery.height];
    for &piece in &scenery.pieces {
        let [columns, rows] = scenery.span(piece, reaches[piece.look]);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            piles[y * scenery.width + x].push(Piece { at: [piece.at[0] - x as i32, piece.at[1] - y as i32], ..piece });
        }
    }
    let (mut numbers, mut stacks) = (FxHashMap::from_iter([(Vec::new(), None)]), Vec::<Stack>::new());
    let number = |pile: Vec<Piece>| {
        *numbers.entry(pile).or_insert_with_key(|pieces| {
            let stack =
                Stack { pieces: pieces.clone(), first: stacks.last().map_or(0, |it| it.first + it.count), count: 0 };
            stacks.push(Stack { count: stack.moving(&scenery.looks).map(|(_, frames)| frames).product(), ..stack });
            Some(stacks.len() - 1)
        })
    };
    let cells = piles.into_iter().map(number).collect();
    (stacks, cells)
}

impl Paver {
    /// `cell` is the size of one in real pixels.
    pub fn new(scenery: &Scenery, cell: usize, ground: Colour) -> Self {
        let (stacks, cells) = stacks(scenery);
        let squares = stacks.last().map_or(0, |it| it.first + it.count);
        let columns = squares.isqrt() + 1;
        let side = cell.min((MOST_SIDE / columns).saturating_sub(2)).max(1);
        let drawings: Vec<Rc<Drawing>> = scenery.sheets.iter().map(|sheet| Rc::new(Drawing::new(sheet))).collect();
        let wanted = |detail| {
            let frames = scenery.looks.iter().flat_map(|look| &look.frames);
            frames.map(|frame| part(scenery, frame, detail).0).collect::<FxHashSet<Part>>().into_iter()
        };
        let pixels: f32 = wanted(side as f32).map(|(.., [width, height])| (width * height) as f32).sum();
        let (detail, mut parts) = (side as f32 * (MOST_PIXELS / pixels.max(1.0)).sqrt().min(1.0), BTreeMap::new());
        for key @ (sheet, area, size) in wanted(detail) {
            let whole = [scenery.sheets[sheet].width, scenery.sheets[sheet].height];
            let shares = std::array::from_fn(|index| area[index] as f32 / whole[index % 2]);
            parts.insert(key, Canvas::new(Rc::clone(&drawings[sheet]), shares, size));
        }
        let sheet = Pixels::blank(columns * (side + 2), squares.div_ceil(columns).max(1) * (side + 2));
        Self { stacks, cells, side, columns, sheet, ground, detail, parts, laid: 0 }
    }

    /// Says whether it is ready.
    pub fn work(&mut self, scenery: &Scenery, budget: &Budget) -> bool {
        if self.parts.values_mut().all(|canvas| canvas.work(budget)) {
            while self.laid < self.stacks.len() && !budget.is_spent() {
                (0..self.stacks[self.laid].count).for_each(|variant| self.lay(scenery, variant));
                self.laid += 1;
            }
        }
        !budget.is_spent()
    }

    /// Flattens one of the next stack's squares into its place, with a margin of its own edge.
    fn lay(&mut self, scenery: &Scenery, variant: usize) {
        let (stack, side, [r, g, b, _]) = (&self.stacks[self.laid], self.side, self.ground.0);
        let (mut flat, mut rest) = (vec![[r, g, b, u8::MAX]; side * side], variant);
        let framed = stack.moving(&scenery.looks).map(|(piece, frames)| {
            let frame = rest % frames;
            rest /= frames;
            (piece, frame)
        });
        for (piece, frame) in framed.collect::<Vec<_>>().into_iter().rev() {
            self.stamp(scenery, piece, frame, &mut flat);
        }
        let [left, top] = self.corner(stack.first + variant);
        for (x, y) in (0..side + 2).flat_map(|y| (0..side + 2).map(move |x| (x, y))) {
            let [u, v] = [x, y].map(|at| at.saturating_sub(1).min(side - 1));
            self.sheet.set(left + x, top + y, flat[v * side + u]);
        }
    }

    /// Of a square's margin.
    fn corner(&self, square: usize) -> [usize; 2] {
        [square % self.columns, square / self.columns].map(|at| at * (self.side + 2))
    }

    /// Each pixel of `flat` looks up the place in the frame that it shows.
    fn stamp(&self, scenery: &Scenery, piece: Piece, frame: usize, flat: &mut [[u8; 4]]) {
        let Look { frames, tint, repeats } = &scenery.looks[piece.look];
        let (key, [x, y, width, height]) = part(scenery, &frames[frame], self.detail);
        let (pixels, Frame { corner, top, left, .. }) = (&self.parts[&key].pixels, frames[frame]);
        let area = top[0] * left[1] - top[1] * left[0];
        let away = |pixel: usize, axis: usize| {
            (pixel as f32 + 0.5) / self.side as f32 - (piece.at[axis] as f32 + corner[axis])
        };
        let within = |share: f32, axis: usize, count: usize| {
            let share = if repeats[axis] { share.rem_euclid(1.0) } else { share };
            (0.0..1.0).contains(&share).then_some((share * count as f32) as usize)
        };
        for (row, line) in flat.chunks_mut(self.side).enumerate() {
            for (column, under) in line.iter_mut().enumerate() {
                let (dx, dy) = (away(column, 0), away(row, 1));
                let u = within((dx * left[1] - dy * left[0]) / area, 0, width);
                if let Some((u, v)) = u.zip(within((dy * top[0] - dx * top[1]) / area, 1, height)) {
                    let above = pixels.get(x + u, y + v);
                    *under = over(if *tint == Colour::WHITE { above } else { Colour(above).times(*tint).0 }, *under);
                }
            }
        }
    }
}

fn over(above: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let share = u16::from(above[3]);
    let mix = |index: usize| ((u16::from(above[index]) * share + u16::from(under[index]) * (255 - share)) / 255) as u8;
    match share {
        0 => under,
        255 => above,
        _ => [mix(0), mix(1), mix(2), u8::MAX],
    }
}

/// A board's own cells as the window draws them at a time, each `cell` pixels across.
#[cfg(not(target_arch = "wasm32"))]
pub fn board_as_png(
    board: &crate::content::board::Board,
    ground: Colour,
    cell: usize,
    seconds: f32,
) -> Option<Vec<u8>> {
    use resvg::tiny_skia::{IntSize, Pixmap};

    let scenery = &board.scenery;
    let mut paver = Paver::new(scenery, cell.min(MOST_SIDE / board.width.max(board.height) as usize), ground);
    paver.work(scenery, &Budget::ENDLESS);
    let (side, [r, g, b, _]) = (paver.side, ground.0);
    let mut whole = Pixels::blank(board.width as usize * side, board.height as usize * side);
    for at in board.cells() {
        let within = |at: i16, count| usize::try_from(at).ok().filter(|&at| at < count);
        let place =
            within(at.x - scenery.origin[0], scenery.width).zip(within(at.y - scenery.origin[1], scenery.height));
        let stack = place.and_then(|(x, y)| paver.cells[y * scenery.width + x]);
        let corner = stack.map(|stack| paver.corner(paver.stacks[stack].square_at(&scenery.looks, seconds)));
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let pixel = corner.map_or([r, g, b, u8::MAX], |[left, top]| paver.sheet.get(left + 1 + x, top + 1 + y));
            whole.set(at.x as usize * side + x, at.y as usize * side + y, pixel);
        }
    }
    Pixmap::from_vec(whole.bytes, IntSize::from_wh(whole.width as u32, whole.height as u32)?)?.encode_png().ok()
}
