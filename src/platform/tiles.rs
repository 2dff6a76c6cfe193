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
        let drawings: Vec<Drawing> = scenery.sheets.iter().map(Drawing::new).collect();
        let mut cut: Option<((usize, [u32; 4]), Pixels)> = None;
        for (tile, number) in &numbers {
            // Tiles are in order, so the flips of one tile follow each other and share its pixels.
            let source = (tile.sheet, tile.source);
            let (_, pixels) = match cut.take().filter(|(known, _)| *known == source) {
                Some(known) => cut.insert(known),
                None => {
                    let picture = &scenery.sheets[tile.sheet];
                    let [x, y, w, h] = tile.source.map(|pixels| pixels as f32);
                    let part = [x / picture.width, y / picture.height, w / picture.width, h / picture.height];
                    cut.insert((source, drawings[tile.sheet].rasterise(part, side, side)))
                }
            };
            for (x, y) in (0..pitch).flat_map(|y| (0..pitch).map(move |x| (x, y))) {
                let within = |at: usize, flipped: bool| {
                    let at = at.saturating_sub(1).min(side - 1);
                    if flipped { side - 1 - at } else { at }
                };
                let (u, v) = (within(x, tile.flip_x), within(y, tile.flip_y));
                let pixel = if tile.flip_diagonal { pixels.get(v, u) } else { pixels.get(u, v) };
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
        macroquad_tiled::load_map(&plain.to_string(), &[("sheet", texture)], &[]).ok().map(|map| Self { map })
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
