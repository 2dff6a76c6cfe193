//! Draws a board's scenery through macroquad-tiled.
//!
//! Its parser reads few of the maps that Tiled saves and cannot flip a tile, and each layer would fill the window again.
//! So it is handed a plain map of the paver's sheet.

use macroquad::texture::Texture2D;
use macroquad_tiled::{Layer, Map, TileSet};

use super::paver::{Paver, Stack};
use super::raster::Budget;
use crate::content::Content;
use crate::content::id::BoardId;
use crate::content::scenery::{Look, Piece, Scenery};
use crate::content::theme::Colour;
use crate::ui::geometry::{Point, Rect};

const LAYER: &str = "flat";
const SHEET: &str = "sheet";

/// All that a sheet is made from.
#[derive(Clone, PartialEq)]
struct Recipe {
    /// The size of a cell in real pixels.
    cell: usize,
    ground: Colour,
    sheets: Vec<u64>,
    plan: ([usize; 2], Vec<Look>, Vec<Piece>),
}

impl Recipe {
    pub fn new(scenery: &Scenery, cell: usize, ground: Colour) -> Self {
        let sheets = scenery.sheets.iter().map(|sheet| sheet.fingerprint).collect();
        let plan = ([scenery.width, scenery.height], scenery.looks.clone(), scenery.pieces.clone());
        Self { cell, ground, sheets, plan }
    }
}

pub struct TileMap {
    map: Map,
    recipe: Recipe,
    stacks: Vec<Stack>,
    /// Each cell that is animated, with its stack.
    moving: Vec<(usize, usize)>,
}

impl TileMap {
    /// The map is filled in directly, which keeps macroquad-tiled's parser out of the download.
    fn new(Paver { side, columns, sheet, cells, stacks, .. }: Paver, recipe: Recipe) -> Self {
        let ([width, height], looks, _) = &recipe.plan;
        let tile = |stack: usize| macroquad_tiled::Tile {
            id: stacks[stack].square_at(looks, 0.0) as u32,
            tileset: SHEET.into(),
            attrs: String::new(),
        };
        let data = cells.iter().map(|stack| stack.map(tile)).collect();
        let layer = Layer { width: *width as u32, height: *height as u32, data, ..Layer::default() };
        let texture = Texture2D::from_rgba8(sheet.width as u16, sheet.height as u16, &sheet.bytes);
        let (side, columns) = (side as i32, columns as u32);
        let tileset = TileSet { texture, tilewidth: side, tileheight: side, columns, spacing: 2, margin: 1 };
        let map = Map {
            layers: [(LAYER.into(), layer)].into(),
            tilesets: [(SHEET.into(), tileset)].into(),
            raw_tiled_map: Default::default(),
        };
        let filled = cells.into_iter().enumerate().filter_map(|(cell, stack)| Some((cell, stack?)));
        Self { map, recipe, moving: filled.filter(|&(_, stack)| stacks[stack].is_animated()).collect(), stacks }
    }

    pub fn animate(&mut self, scenery: &Scenery, seconds: f32) {
        let Some(layer) = self.map.layers.get_mut(LAYER) else { return };
        for &(cell, stack) in &self.moving {
            layer.data[cell]
                .iter_mut()
                .for_each(|it| it.id = self.stacks[stack].square_at(&scenery.looks, seconds) as u32);
        }
    }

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
    coming: Option<(Paver, Recipe)>,
    /// The board and cell size that `shown` is known to be right for.
    pub settled: Option<(BoardId, usize)>,
}

impl Ground {
    /// Until it is ready at this size, this is the same board at another size, if there is one.
    pub fn get(&mut self, content: &Content, board: BoardId, cell: usize, budget: &Budget) -> Option<&mut TileMap> {
        if self.settled != Some((board, cell)) {
            let scenery = &content.boards[board].scenery;
            let recipe = Recipe::new(scenery, cell, content.theme.field);
            self.coming.take_if(|coming| coming.1 != recipe);
            self.shown.take_if(|map| map.recipe.plan != recipe.plan);
            self.settled = self.shown.as_ref().filter(|map| map.recipe == recipe).map(|_| (board, cell));
            if self.settled.is_none() && !budget.is_spent() {
                self.coming.get_or_insert_with(|| (Paver::new(scenery, cell, recipe.ground), recipe));
                if let Some((paver, recipe)) = self.coming.take_if(|(paver, _)| paver.work(scenery, budget)) {
                    (self.shown, self.settled) = (Some(TileMap::new(paver, recipe)), Some((board, cell)));
                }
            }
        }
        self.shown.as_mut()
    }
}
