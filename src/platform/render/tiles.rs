//! Draws a board's scenery through macroquad-tiled.
//!
//! Its parser reads few of the maps that Tiled saves and cannot flip a tile, and each layer would fill the window again.
//! So it is handed a plain map of the paver's sheet.

use macroquad::texture::Texture2D;
use macroquad_tiled::{Layer, Map, TileSet};

use super::mesh::{Corner, Paint, Quads};
use super::paver::{Paver, Stack};
use super::raster::Budget;
use crate::content::Content;
use crate::content::id::BoardId;
use crate::content::scenery::{Look, Piece, Scenery};
use crate::content::theme::Colour;
use crate::ui::geometry::{Point, point, rect};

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

    /// A quad for each tile in view, whose source is in the sheet's pixels. `origin` is where the first tile lies.
    pub fn add_quads(&self, scenery: &Scenery, origin: Point, cell: f32, quads: &mut Quads) {
        let (Some(layer), Some(sheet)) = (self.map.layers.get(LAYER), self.map.tilesets.get(SHEET)) else { return };
        quads.paint_with(Paint::Tiles(sheet.texture.clone()));
        let (side, pitch) = (sheet.tilewidth as f32, (sheet.tilewidth + sheet.spacing) as f32);
        for (index, tile) in layer.data.iter().enumerate().filter_map(|(index, tile)| Some((index, tile.as_ref()?))) {
            let at = origin + point((index % scenery.width) as f32, (index / scenery.width) as f32) * cell;
            let [x, y] =
                [tile.id % sheet.columns, tile.id / sheet.columns].map(|n| n as f32 * pitch + sheet.margin as f32);
            quads.add(rect(at.x, at.y, cell, cell).corners(), rect(x, y, side, side), [Colour::WHITE; 2]);
        }
    }

    /// An upright part of one of those quads.
    pub fn draw(&self, corners: &[Corner]) {
        let order = |a: &&Corner, b: &&Corner| (a.at.x + a.at.y).total_cmp(&(b.at.x + b.at.y));
        let Some((first, far)) = corners.iter().min_by(order).zip(corners.iter().max_by(order)) else { return };
        let between = |a: Point, b: Point| macroquad::math::Rect::new(a.x, a.y, b.x - a.x, b.y - a.y);
        self.map.spr_ex(SHEET, between(first.uv, far.uv), between(first.at, far.at));
    }
}

/// The tile map of the board on screen, and the one that is to replace it.
#[derive(Default)]
pub struct Ground {
    pub shown: Option<TileMap>,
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
