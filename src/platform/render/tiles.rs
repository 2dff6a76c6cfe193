//! Draws a board's tile layers through macroquad-tiled.
//!
//! Its parser reads few of the maps that Tiled saves and cannot flip a tile, and each layer would fill the window again.
//! So every different stack of tiles is flattened into one opaque sheet, and it is handed a plain map of that.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::texture::Texture2D;
use macroquad_tiled::{Layer, Map, TileSet};
use rustc_hash::FxHashMap;

use super::raster::{Budget, Canvas, Drawing, Pixels};
use crate::content::Content;
use crate::content::board::{Scenery, Tile};
use crate::content::id::BoardId;
use crate::content::theme::Colour;
use crate::ui::geometry::{Point, Rect};

const MOST_SIDE: usize = 4096;
const LAYER: &str = "flat";
const SHEET: &str = "sheet";

/// All that a sheet is made from.
#[derive(Clone, PartialEq)]
struct Recipe {
    /// The size of a cell in real pixels.
    cell: usize,
    ground: Colour,
    size: [usize; 2],
    sheets: Vec<u64>,
    layers: Vec<Vec<Option<Tile>>>,
}

impl Recipe {
    pub fn new(scenery: &Scenery, cell: usize, ground: Colour) -> Self {
        let sheets = scenery.sheets.iter().map(|sheet| sheet.fingerprint).collect();
        Self { cell, ground, size: [scenery.width, scenery.height], sheets, layers: scenery.layers.clone() }
    }

    /// Whether it is the same board, at whatever size.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.size, &self.layers) == (other.size, &other.layers)
    }
}

pub struct TileMap {
    map: Map,
    recipe: Recipe,
}

/// A sheet, a rectangle of it, and the size of the tiles there.
type Part = (usize, [u32; 4], [u32; 2]);

/// A tile map that is being made, over several frames.
struct Paver {
    recipe: Recipe,
    stacks: Vec<Vec<Tile>>,
    /// For each cell, its stack counted from 1, or 0.
    cells: Vec<usize>,
    side: usize,
    columns: usize,
    parts: BTreeMap<Part, Canvas>,
    sheet: Pixels,
    /// How many stacks are in the sheet.
    laid: usize,
}

/// Drawing a sheet costs much the same for one tile as for all, so a tile's part is the whole sheet when it can be.
fn part(scenery: &Scenery, tile: &Tile, side: usize) -> Part {
    let (picture, [x, y, w, h]) = (&scenery.sheets[tile.sheet], tile.source);
    let (columns, rows) = (picture.width as u32 / w, picture.height as u32 / h);
    let on_grid = x % w == 0 && y % h == 0 && columns.max(rows) as usize * side <= MOST_SIDE / 2;
    (tile.sheet, if on_grid { [0, 0, columns * w, rows * h] } else { tile.source }, [w, h])
}

impl Paver {
    pub fn new(scenery: &Scenery, recipe: Recipe) -> Self {
        let (mut numbers, mut stacks) = (FxHashMap::from_iter([(Vec::new(), 0)]), Vec::new());
        let cells = (0..scenery.width * scenery.height).map(|cell| {
            let stack: Vec<Tile> = scenery.layers.iter().filter_map(|layer| *layer.get(cell)?).collect();
            *numbers.entry(stack).or_insert_with_key(|stack| {
                stacks.push(stack.clone());
                stacks.len()
            })
        });
        let cells = cells.collect();
        let columns = stacks.len().isqrt() + 1;
        let side = recipe.cell.min((MOST_SIDE / columns).saturating_sub(2)).max(1);
        let drawings: Vec<Rc<Drawing>> = scenery.sheets.iter().map(|sheet| Rc::new(Drawing::new(sheet))).collect();
        let mut parts = BTreeMap::new();
        for key @ (sheet, area, [w, h]) in stacks.iter().flatten().map(|tile| part(scenery, tile, side)) {
            let whole = [scenery.sheets[sheet].width, scenery.sheets[sheet].height];
            let shares = std::array::from_fn(|index| area[index] as f32 / whole[index % 2]);
            let size = [area[2] / w, area[3] / h].map(|tiles| tiles as usize * side);
            parts.entry(key).or_insert_with(|| Canvas::new(Rc::clone(&drawings[sheet]), shares, size));
        }
        let sheet = Pixels::blank(columns * (side + 2), stacks.len().div_ceil(columns).max(1) * (side + 2));
        Self { recipe, stacks, cells, side, columns, parts, sheet, laid: 0 }
    }

    /// Says whether it is ready to finish.
    pub fn work(&mut self, scenery: &Scenery, budget: &Budget) -> bool {
        if self.parts.values_mut().all(|canvas| canvas.work(budget)) {
            while self.laid < self.stacks.len() && !budget.is_spent() {
                self.lay(scenery, self.laid);
                self.laid += 1;
            }
        }
        !budget.is_spent()
    }

    /// Flattens a stack into its place, with a margin of its own edge.
    fn lay(&mut self, scenery: &Scenery, number: usize) {
        let (side, pitch, [r, g, b, _]) = (self.side, self.side + 2, self.recipe.ground.0);
        let mut flat = vec![[r, g, b, u8::MAX]; side * side];
        for tile in &self.stacks[number] {
            let key @ (_, area, [w, h]) = part(scenery, tile, side);
            let pixels = &self.parts[&key].pixels;
            let [left, top] =
                [(tile.source[0] - area[0]) / w, (tile.source[1] - area[1]) / h].map(|n| n as usize * side);
            let turned = |at: usize, flipped: bool| if flipped { side - 1 - at } else { at };
            for (y, row) in flat.chunks_mut(side).enumerate() {
                for (x, under) in row.iter_mut().enumerate() {
                    let (u, v) = (turned(x, tile.flip_x), turned(y, tile.flip_y));
                    let (u, v) = if tile.flip_diagonal { (v, u) } else { (u, v) };
                    *under = over(pixels.get(left + u, top + v), *under);
                }
            }
        }
        let (left, top) = (number % self.columns * pitch, number / self.columns * pitch);
        for (x, y) in (0..pitch).flat_map(|y| (0..pitch).map(move |x| (x, y))) {
            let [u, v] = [x, y].map(|at| at.saturating_sub(1).min(side - 1));
            self.sheet.set(left + x, top + y, flat[v * side + u]);
        }
    }

    /// The map is filled in directly, which keeps macroquad-tiled's parser out of the download.
    pub fn finish(self) -> TileMap {
        let Self { recipe, side, columns, sheet, cells, .. } = self;
        let tile = |id: usize| macroquad_tiled::Tile { id: id as u32, tileset: SHEET.into(), attrs: String::new() };
        let data = cells.into_iter().map(|stack| stack.checked_sub(1).map(tile)).collect();
        let [width, height] = recipe.size.map(|cells| cells as u32);
        let layer = Layer { width, height, data, ..Layer::default() };
        let texture = Texture2D::from_rgba8(sheet.width as u16, sheet.height as u16, &sheet.bytes);
        let (side, columns) = (side as i32, columns as u32);
        let tileset = TileSet { texture, tilewidth: side, tileheight: side, columns, spacing: 2, margin: 1 };
        let map = Map {
            layers: [(LAYER.into(), layer)].into(),
            tilesets: [(SHEET.into(), tileset)].into(),
            raw_tiled_map: Default::default(),
        };
        TileMap { map, recipe }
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

impl TileMap {
    /// Draws the tiles that are in `window`. `origin` is where the scenery's top-left tile lies; all are real pixels.
    pub fn draw(&self, scenery: &Scenery, origin: Point, cell: f32, window: Rect) {
        let span = |from: f32, to: f32, start: f32, count: usize| {
            let first = ((from - start) / cell).floor().clamp(0.0, count as f32);
            (first, ((to - start) / cell).ceil().clamp(0.0, count as f32) - first)
        };
        let (x, w) = span(window.x, window.right(), origin.x, scenery.width);
        let (y, h) = span(window.y, window.bottom(), origin.y, scenery.height);
        let shown = macroquad::math::Rect::new(origin.x + x * cell, origin.y + y * cell, w * cell, h * cell);
        self.map.draw_tiles(LAYER, shown, macroquad::math::Rect::new(x, y, w, h));
    }
}

/// The tile map of the board on screen, and the one that is to replace it.
#[derive(Default)]
pub struct Ground {
    shown: Option<TileMap>,
    coming: Option<Paver>,
    /// The board and cell size that `shown` is known to be right for.
    pub settled: Option<(BoardId, usize)>,
}

impl Ground {
    /// Until it is ready at this size, this is the same board at another size, if there is one.
    pub fn get(&mut self, content: &Content, board: BoardId, cell: usize, budget: &Budget) -> Option<&TileMap> {
        if self.settled != Some((board, cell)) {
            let scenery = &content.boards[board].scenery;
            let recipe = Recipe::new(scenery, cell, content.theme.field);
            self.coming.take_if(|paver| paver.recipe != recipe);
            self.shown.take_if(|map| !map.recipe.is_like(&recipe));
            self.settled = self.shown.as_ref().filter(|map| map.recipe == recipe).map(|_| (board, cell));
            if self.settled.is_none() && !budget.is_spent() {
                self.coming.get_or_insert_with(|| Paver::new(scenery, recipe));
                if let Some(paver) = self.coming.take_if(|paver| paver.work(scenery, budget)) {
                    (self.shown, self.settled) = (Some(paver.finish()), Some((board, cell)));
                }
            }
        }
        self.shown.as_ref()
    }
}
