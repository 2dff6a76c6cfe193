//! Draws a frame's items.

use std::collections::HashMap;

use macroquad::camera::{Camera2D, set_camera};
use macroquad::math::vec2;
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::Texture2D;

use super::atlas::{Atlas, Full, Key};
use super::mesh::{Corner, Triangles, rounded};
use super::raster::{self, Drawing, PHASES};
use super::tiles::TileMap;
use crate::content::Content;
use crate::content::art::ArtId;
use crate::content::id::BoardId;
use crate::content::theme::Colour;
use crate::ui::frame::{Item, Shape};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::stage::Stage;
use crate::ui::text::Style;

/// The window is opened with room for this many vertices in a draw call, and three times as many indices.
pub const BATCH_VERTICES: usize = 30_000;
const MOST_SIDE: f32 = 4096.0;
/// Frames that a large picture's texture is kept while it is not drawn.
const KEEP_FRAMES: u64 = 600;
const WHOLE: Rect = rect(0.0, 0.0, 1.0, 1.0);

pub struct Renderer {
    atlas: Atlas,
    /// Like everything here that is made from a picture, by its fingerprint.
    drawings: HashMap<u64, Drawing>,
    /// Pictures too large for the atlas, each with its size and the frame that last drew it.
    large: HashMap<u64, (Texture2D, [usize; 2], u64)>,
    tiles: Option<TileMap>,
    /// The board and cell size that `tiles` is known to show.
    tiles_for: Option<(BoardId, usize)>,
    triangles: Triangles,
    scale: f32,
    frames: u64,
}

impl Renderer {
    pub fn new() -> Self {
        let (drawings, large, triangles) = Default::default();
        Self { atlas: Atlas::new(16), drawings, large, tiles: None, tiles_for: None, triangles, scale: 0.0, frames: 0 }
    }

    /// Ids mean nothing once the content is replaced. Pixels of pictures that did not change are kept.
    pub fn forget_ids(&mut self) {
        self.drawings.clear();
        self.tiles_for = None;
    }

    pub fn draw(&mut self, content: &Content, stage: Stage, items: &[Item]) {
        let Point { x: width, y: height } = stage.size;
        set_camera(&Camera2D {
            target: vec2(width, height) / 2.0,
            zoom: vec2(2.0 / width, 2.0 / height),
            ..Camera2D::default()
        });
        let [r, g, b, _] = content.theme.ink.0;
        macroquad::window::clear_background([r, g, b, 255].into());
        if self.scale != stage.scale {
            self.scale = stage.scale;
            self.atlas = Atlas::new(if stage.scale > 1.2 { 4096 } else { 2048 });
        }
        self.frames += 1;
        self.large.retain(|_, (.., drawn)| *drawn + KEEP_FRAMES > self.frames);
        for item in items {
            if self.item(content, stage, item).is_err() {
                // What has been drawn keeps the old texture until the frame ends.
                self.flush(None);
                self.atlas = Atlas::new(self.atlas.side);
                self.item(content, stage, item).ok();
            }
            if self.triangles.vertices.len() > BATCH_VERTICES * 2 / 3 {
                self.flush(None);
            }
        }
        self.flush(None);
    }

    /// Draws the triangles so far with `texture`, or else with the atlas.
    fn flush(&mut self, texture: Option<Texture2D>) {
        let Triangles { vertices, indices, .. } = &mut self.triangles;
        if !indices.is_empty() {
            let texture = texture.or_else(|| Some(self.atlas.texture.clone()));
            let mesh = Mesh { vertices: std::mem::take(vertices), indices: std::mem::take(indices), texture };
            draw_mesh(&mesh);
            (*vertices, *indices) = (mesh.vertices, mesh.indices);
        }
        vertices.clear();
        indices.clear();
    }

    fn item(&mut self, content: &Content, stage: Stage, item: &Item) -> Result<(), Full> {
        let Placement { at, angle, scale, detail } = item.brush.placement;
        let to_window =
            Placement { at: stage.to_window(at), angle, scale: scale * stage.scale, detail: detail * stage.scale };
        let tinted = |colour: Colour| colour.times(item.brush.tint);
        self.triangles.clip = item.brush.clip.map(|clip| stage.rect_to_window(clip));
        match item.shape {
            Shape::Picture { art, rect, tint, mirrored } => {
                self.picture(content, art, rect, mirrored, tinted(tint), to_window)?
            }
            Shape::Text { ref text, at, style } => {
                self.text(text, at, style.coloured(tinted(style.colour)), to_window)?
            }
            Shape::Fill { rect, radius, top, bottom } => {
                let colour = |p: Point| tinted(top.mix(bottom, (p.y - rect.y) / rect.h));
                self.rounded_box(rect, radius, None, to_window, colour);
            }
            Shape::Edge { rect, radius, width, colour } => {
                self.rounded_box(rect, radius, Some(width), to_window, |_| tinted(colour))
            }
            Shape::Line { from, to, width, colour } => {
                let along = to - from;
                let placement =
                    Placement { at: to_window.apply(from), angle: angle + along.y.atan2(along.x), ..to_window };
                let area = rect(-width / 2.0, -width / 2.0, along.length() + width, width);
                self.rounded_box(area, width / 2.0, None, placement, |_| tinted(colour));
            }
            Shape::Tiles { board, origin, cell } => {
                self.flush(None);
                let scenery = &content.boards[board].scenery;
                let key = (board, (cell * stage.scale).round() as usize);
                if self.tiles_for.replace(key) != Some(key) {
                    self.tiles = self
                        .tiles
                        .take()
                        .filter(|map| map.shows(scenery, key.1))
                        .or_else(|| TileMap::new(scenery, key.1));
                }
                if let Some(map) = &self.tiles {
                    let corner =
                        stage.to_window(origin + point(scenery.origin.x.into(), scenery.origin.y.into()) * cell);
                    let window = rect(0.0, 0.0, stage.size.x, stage.size.y);
                    map.draw(scenery, point(corner.x.round(), corner.y.round()), cell * stage.scale, window);
                }
            }
        }
        Ok(())
    }

    /// Filled, or only its edge when that has a `width`.
    fn rounded_box(
        &mut self,
        area: Rect,
        radius: f32,
        width: Option<f32>,
        to_window: Placement,
        colour: impl Fn(Point) -> Colour,
    ) {
        let (uv, soft) = (self.atlas.white, 0.5 / to_window.scale);
        let steps = if radius > 0.0 { ((radius * to_window.scale).sqrt() * 1.3).ceil().min(16.0) as usize } else { 0 };
        let outline = |growth: f32, opacity: f32| -> Vec<Corner> {
            let corner = |p| Corner { at: to_window.apply(p), uv, colour: colour(p).faded(opacity) };
            rounded(area, radius, growth, steps).map(corner).collect()
        };
        let solid = outline(-soft, 1.0);
        self.triangles.band(&solid, &outline(soft, 0.0));
        match width {
            None => self.triangles.polygon(&solid),
            Some(width) => {
                let inner = outline((soft - width).min(-soft), 1.0);
                self.triangles.band(&inner, &solid);
                self.triangles.band(&outline(-soft - width.max(2.0 * soft), 0.0), &inner);
            }
        }
    }

    fn quad(&mut self, corners: [Point; 4], source: Rect, colour: Colour) {
        let uvs = corners_of(source);
        self.triangles.polygon(&std::array::from_fn::<_, 4, _>(|index| Corner {
            at: corners[index],
            uv: uvs[index],
            colour,
        }));
    }

    fn picture(
        &mut self,
        content: &Content,
        art: ArtId,
        area: Rect,
        mirrored: bool,
        tint: Colour,
        to_window: Placement,
    ) -> Result<(), Full> {
        let wanted = point(area.w, area.h) * to_window.detail;
        let shrink = (MOST_SIDE / wanted.x.max(wanted.y)).min(1.0);
        let [width, height] = [wanted.x, wanted.y].map(|side| (side * shrink).round().max(1.0) as usize);
        let mut corners = corners_of(area).map(|corner| to_window.apply(corner));
        if to_window.is_crisp() {
            corners = corners_of(rect(corners[0].x.round(), corners[0].y.round(), wanted.x.round(), wanted.y.round()));
        }
        if mirrored {
            corners = [corners[1], corners[0], corners[3], corners[2]];
        }
        let picture = content.art.picture(art);
        let fingerprint = picture.fingerprint;
        let mut rasterise = || {
            let drawing = self.drawings.entry(fingerprint).or_insert_with(|| Drawing::new(picture));
            drawing.rasterise([0.0, 0.0, 1.0, 1.0], width, height)
        };
        if width.max(height) <= self.atlas.side / 4 {
            let sprite = self.atlas.sprite(Key::Picture { fingerprint, width, height }, || (rasterise(), [0, 0]))?;
            self.quad(corners, sprite.source, tint);
            return Ok(());
        }
        let texture = match self.large.remove(&fingerprint).filter(|(_, size, _)| *size == [width, height]) {
            Some((texture, ..)) => texture,
            None => Texture2D::from_rgba8(width as u16, height as u16, &rasterise().bytes),
        };
        self.large.insert(fingerprint, (texture.clone(), [width, height], self.frames));
        self.flush(None);
        self.quad(corners, WHOLE, tint);
        self.flush(Some(texture));
        Ok(())
    }

    fn text(&mut self, text: &str, at: Point, style: Style, to_window: Placement) -> Result<(), Full> {
        let crisp = to_window.is_crisp();
        // Turned text is resampled, which blurs it less when it starts out larger.
        let oversampling = if to_window.angle != 0.0 && to_window.detail < 1.8 { 1.6 } else { 1.0 };
        let quarter_pixels = (style.size * to_window.detail * oversampling * 4.0).round().min(2_000.0) as u32;
        let size = quarter_pixels as f32 / 4.0;
        let mut glyphs = Vec::with_capacity(text.len());
        style.lay_out(text, |index, x| glyphs.push((index, at + point(x, 0.0))));
        for (index, pen) in glyphs {
            let real = to_window.apply(pen);
            let thirds = (real.x * PHASES as f32).round() as i32;
            let phase = if crisp { thirds.rem_euclid(PHASES as i32) as usize } else { 0 };
            let key = Key::Glyph { bold: style.bold, index, quarter_pixels, phase };
            let sprite = self.atlas.sprite(key, || raster::glyph(style.font(), index, size, phase))?;
            let corners = corners_of(sprite.extent).map(|corner| match crisp {
                true => corner + point(thirds.div_euclid(PHASES as i32) as f32, real.y.round()),
                false => to_window.apply(pen + corner * (style.size / size)),
            });
            self.quad(corners, sprite.source, style.colour);
        }
        Ok(())
    }
}

fn corners_of(area: Rect) -> [Point; 4] {
    [area.at(0.0, 0.0), area.at(1.0, 0.0), area.at(1.0, 1.0), area.at(0.0, 1.0)]
}
