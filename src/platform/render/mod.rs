//! Draws a frame's items.

mod atlas;
mod bitmap;
#[cfg(not(target_arch = "wasm32"))]
pub mod gauge;
#[cfg(not(target_arch = "wasm32"))]
pub mod head_start;
mod large_textures;
mod mesh;
mod paver;
mod raster;
mod shapes;
mod stencil;
mod tiles;

use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::math::vec2;
use macroquad::miniquad::ShaderSource;
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::Texture2D;

use atlas::{Atlas, Full, Key};
use large_textures::LargeTextures;
use mesh::Triangles;
#[cfg(not(target_arch = "wasm32"))]
pub use paver::board_as_png;
pub use raster::Budget;
use raster::Canvas;
use tiles::Ground;

use crate::content::Content;
use crate::content::fonts::Fonts;
use crate::content::id::BoardId;
use crate::content::theme::Colour;
use crate::ui::frame::{Brush, Frame, Item, Shape};
use crate::ui::geometry::{Placement, Point, Rect, point, rect};
use crate::ui::stage::Stage;
use crate::ui::text;

/// The window is opened with room for this many vertices in a draw call, and three times as many indices.
pub const BATCH_VERTICES: usize = 30_000;
/// Vertices are handed over a few at a time, while they are still in the processor's cache. macroquad joins them up.
const HANDFUL: usize = 256;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; varying highp vec2 uv; uniform mat4 Model; uniform mat4 Projection;
void main() { gl_Position = Projection * Model * vec4(position, 1); uv = texcoord; }";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv; uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";

pub struct Renderer {
    atlas: Atlas,
    /// Those that the atlas has glyphs of.
    fonts: Fonts,
    large_textures: LargeTextures,
    ground: Ground,
    /// Copies a texture with no blending, which halves the cost of filling the window in software.
    copying: Option<Material>,
    triangles: Triangles,
    /// The picture for the atlas that the last frame ran out of time in.
    begun: Option<(Key, Canvas)>,
    budget: Budget,
    /// Something in this frame is missing, or at the wrong size, for want of time.
    unfinished: bool,
    /// Pixels are being made for a scene that is not on screen yet.
    rehearsing: bool,
    was_veiled: bool,
    /// The atlas ran out while a scene was being made ready.
    overflowed: bool,
    /// In real pixels.
    window: Rect,
}

impl Renderer {
    pub fn new() -> Self {
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        Self {
            atlas: Atlas::new(16),
            fonts: Fonts::default(),
            large_textures: LargeTextures::default(),
            ground: Ground::default(),
            copying: load_material(shader, MaterialParams::default()).ok(),
            triangles: Triangles::default(),
            begun: None,
            budget: Budget::ENDLESS,
            unfinished: false,
            rehearsing: false,
            was_veiled: false,
            overflowed: false,
            window: Rect::default(),
        }
    }

    /// Ids mean nothing once the content is replaced. Pixels of pictures that did not change are kept.
    pub fn forget_ids(&mut self) {
        self.ground.settled = None;
    }

    /// Says whether every picture was ready within the budget.
    pub fn draw<A>(&mut self, content: &Content, frame: &Frame<A>, mut budget: Budget) -> bool {
        let stage = frame.stage;
        set_camera(&Camera2D {
            target: vec2(stage.size.x, stage.size.y) / 2.0,
            zoom: vec2(2.0 / stage.size.x, 2.0 / stage.size.y),
            ..Camera2D::default()
        });
        let wash = frame.items.first().and_then(|first| wash(first, stage));
        let [r, g, b, _] = wash.unwrap_or(content.theme.ink).0;
        macroquad::window::clear_background([r, g, b, 255].into());
        let side = if stage.scale > 1.2 { 4096 } else { 2048 };
        if self.atlas.side != side {
            // Nothing is left to stand in, and a slow frame is better than a flicker.
            budget = if self.atlas.side > 16 { Budget::ENDLESS } else { budget };
            self.atlas = Atlas::new(side);
        } else if self.fonts != content.fonts {
            self.atlas.empty();
        } else if frame.veiled && !self.was_veiled && (self.overflowed || self.atlas.is_crowded()) {
            // Now nobody can see pictures go missing.
            self.atlas.empty();
        }
        self.fonts.clone_from(&content.fonts);
        text::adopt(&content.fonts);
        (self.budget, self.unfinished, self.was_veiled) = (budget, false, frame.veiled);
        (self.overflowed, self.window) = (false, rect(0.0, 0.0, stage.size.x, stage.size.y));
        self.large_textures.begin_frame();
        for (items, rehearsing) in [(&frame.items[usize::from(wash.is_some())..], false), (&frame.upcoming, true)] {
            self.rehearsing = rehearsing;
            items.iter().for_each(|item| self.item_with_room(content, stage, item));
            self.flush(None);
        }
        // Waiting would not make room. The scene's own first frame does that.
        !self.unfinished || self.overflowed
    }

    fn item_with_room(&mut self, content: &Content, stage: Stage, item: &Item) {
        let is_full = self.item(content, stage, item).is_err();
        self.overflowed |= is_full && self.rehearsing;
        if is_full && !self.rehearsing {
            // What has been drawn keeps the old texture until the frame ends. A slow frame is better than a flicker.
            self.flush(None);
            (self.atlas, self.budget) = (Atlas::new(self.atlas.side), Budget::ENDLESS);
            self.item(content, stage, item).ok();
        }
        if self.triangles.vertices.len() > HANDFUL {
            self.flush(None);
        }
    }

    /// Draws the triangles so far with `texture`, or else with the atlas.
    fn flush(&mut self, texture: Option<Texture2D>) {
        let Triangles { vertices, indices, .. } = &mut self.triangles;
        if !indices.is_empty() && !self.rehearsing {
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
                self.picture(content.art.picture(art), rect, mirrored, tinted(tint), to_window)?
            }
            Shape::Text { ref text, at, style } => {
                self.text(text, at, style.coloured(tinted(style.colour)), to_window)?
            }
            Shape::Fill { rect, radius, top, bottom } => {
                self.rounded_box(rect, radius, None, to_window, [tinted(top), tinted(bottom)])?;
            }
            Shape::Edge { rect, radius, width, colour, wash } => {
                self.rounded_box(rect, radius, Some((width, wash)), to_window, [tinted(colour); 2])?;
            }
            Shape::Line { from, to, width, colour } => {
                let along = to - from;
                let placement =
                    Placement { at: to_window.apply(from), angle: angle + along.y.atan2(along.x), ..to_window };
                let area = rect(-width / 2.0, -width / 2.0, along.length() + width, width);
                self.rounded_box(area, width / 2.0, None, placement, [tinted(colour); 2])?;
            }
            Shape::Tiles { board, origin, cell, time } => self.tiles(content, stage, (board, time), origin, cell),
        }
        Ok(())
    }

    fn tiles(&mut self, content: &Content, stage: Stage, (board, time): (BoardId, f32), origin: Point, cell: f32) {
        self.flush(None);
        let (scenery, side) = (&content.boards[board].scenery, (cell * stage.scale).round() as usize);
        if let Some(map) = self.ground.get(content, board, side, &self.budget).filter(|_| !self.rehearsing) {
            let corner = stage.to_window(origin + point(scenery.origin[0].into(), scenery.origin[1].into()) * cell);
            map.animate(scenery, time);
            self.copying.iter().for_each(gl_use_material);
            map.draw(scenery, point(corner.x.round(), corner.y.round()), cell * stage.scale, self.window);
            gl_use_default_material();
        }
        self.unfinished |= self.ground.settled != Some((board, side));
    }
}

/// The colour of an item that only paints the whole window, which clearing does for nothing.
fn wash(item: &Item, stage: Stage) -> Option<Colour> {
    let Shape::Fill { rect, top, bottom, .. } = item.shape else { return None };
    let covers = rect == stage.bounds().inset(-2.0);
    (covers && item.brush == Brush::PLAIN && top == bottom && top.0[3] == u8::MAX).then_some(top)
}
