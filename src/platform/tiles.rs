//! Draws a board's tile layers through macroquad-tiled.
//!
//! Its parser reads few of the maps that Tiled saves and cannot flip a tile. So every tile that the board uses is
//! rasterised, already flipped, into one plain sheet, and it is handed a plain map of that.

use std::collections::BTreeMap;

use macroquad::texture::Texture2D;
use serde_json::json;

use super::raster::{Drawing, Pixels};
use crate::content::board::{Scenery, Tile};
use crate::ui::geometry::{Point, Rect};

const MOST_SIDE: usize = 4096;

pub struct TileMap {
    map: macroquad_tiled::Map,
    made_from: Recipe,
}

/// The cell size, the width in tiles, the sheets' fingerprints and the layers.
type Recipe = (usize, usize, Vec<u64>, Vec<Vec<Option<Tile>>>);

fn recipe(scenery: &Scenery, cell: usize) -> Recipe {
    (cell, scenery.width, scenery.sheets.iter().map(|sheet| sheet.fingerprint).collect(), scenery.layers.clone())
}

/// A sheet, a rectangle of it, and the size of the tiles there.
type Part = (usize, [u32; 4], [u32; 2]);

/// Rasterises tiles at one size. Drawing a sheet costs much the same for one tile as for all, so it draws all when it can.
struct Cutter<'a> {
    scenery: &'a Scenery,
    side: usize,
    drawings: Vec<Drawing>,

    drawn: Option<(Part, Pixels)>,
}

impl<'a> Cutter<'a> {
    fn new(scenery: &'a Scenery, side: usize) -> Self {
        Self { scenery, side, drawings: scenery.sheets.iter().map(Drawing::new).collect(), drawn: None }
    }

    /// Some pixels, and where in them the tile's top-left corner is.
    fn cut(&mut self, tile: &Tile) -> (&Pixels, [usize; 2]) {
        let (picture, [x, y, w, h], side) = (&self.scenery.sheets[tile.sheet], tile.source, self.side);
        let (columns, rows) = (picture.width as u32 / w, picture.height as u32 / h);
        let on_grid = x % w == 0 && y % h == 0 && columns.max(rows) as usize * side <= MOST_SIDE / 2;
        let part = if on_grid { [0, 0, columns * w, rows * h] } else { tile.source };
        let key = (tile.sheet, part, [w, h]);
        let kept = self.drawn.take().filter(|(known, _)| *known == key);
        let (_, pixels) = self.drawn.insert(kept.unwrap_or_else(|| {
            let shares = std::array::from_fn(|index| part[index] as f32 / [picture.width, picture.height][index % 2]);
            (
                key,
                self.drawings[tile.sheet].rasterise(
                    shares,
                    (part[2] / w) as usize * side,
                    (part[3] / h) as usize * side,
                ),
            )
        }));
        (pixels, [((x - part[0]) / w) as usize * side, ((y - part[1]) / h) as usize * side])
    }
}

impl TileMap {
    /// `cell` is the size of a cell in real pixels.
    pub fn new(scenery: &Scenery, cell: usize) -> Option<Self> {
        let mut numbers: BTreeMap<Tile, usize> = BTreeMap::new();
        for &tile in scenery.layers.iter().flatten().flatten() {
            let next = numbers.len();
            numbers.entry(tile).or_insert(next);
        }
        let columns = numbers.len().isqrt() + 1;
        let side = cell.min((MOST_SIDE / columns).saturating_sub(2)).max(1);
        let pitch = side + 2;
        let mut sheet = Pixels::blank(columns * pitch, columns * pitch);
        let mut cutter = Cutter::new(scenery, side);
        for (tile, number) in &numbers {
            let (pixels, [left, top]) = cutter.cut(tile);
            for (x, y) in (0..pitch).flat_map(|y| (0..pitch).map(move |x| (x, y))) {
                let within = |at: usize, flipped: bool| {
                    let at = at.saturating_sub(1).min(side - 1);
                    if flipped { side - 1 - at } else { at }
                };
                let (u, v) = (within(x, tile.flip_x), within(y, tile.flip_y));
                let pixel =
                    if tile.flip_diagonal { pixels.get(left + v, top + u) } else { pixels.get(left + u, top + v) };
                sheet.set(number % columns * pitch + x, number / columns * pitch + y, pixel);
            }
        }

        let layer = |(index, tiles): (usize, &Vec<Option<Tile>>)| {
            let data: Vec<usize> = tiles.iter().map(|tile| tile.map_or(0, |tile| numbers[&tile] + 1)).collect();
            json!({"name": index.to_string(), "type": "tilelayer", "width": scenery.width, "height": scenery.height, "data": data})
        };
        let plain = json!({
            "width": scenery.width, "height": scenery.height, "tilewidth": side, "tileheight": side,
            "layers": scenery.layers.iter().enumerate().map(layer).collect::<Vec<_>>(),
            "tilesets": [{
                "name": "sheet", "image": "sheet", "firstgid": 1, "tilecount": numbers.len(), "columns": columns,
                "tilewidth": side, "tileheight": side, "margin": 1, "spacing": 2,
            }],
        });
        let texture = Texture2D::from_rgba8(sheet.width as u16, sheet.height as u16, &sheet.bytes);
        macroquad_tiled::load_map(&plain.to_string(), &[("sheet", texture)], &[])
            .ok()
            .map(|map| Self { map, made_from: recipe(scenery, cell) })
    }

    pub fn shows(&self, scenery: &Scenery, cell: usize) -> bool {
        self.made_from == recipe(scenery, cell)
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
        for layer in 0..scenery.layers.len() {
            self.map.draw_tiles(&layer.to_string(), shown, macroquad::math::Rect::new(x, y, w, h));
        }
    }
}
