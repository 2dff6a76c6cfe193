//! Keeps the last frame's pixels, draws quads over those that have changed, and copies them all to the window.

use std::ops::Range;

use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::ShaderSource;
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, RenderTarget, render_target};

use super::damage::{Damage, Touched};
use super::mesh::{Corner, Paint, Quads};
use super::strokes::Stroke;
use super::tiles::TileMap;
use crate::content::theme::Colour;
use crate::ui::geometry::{Point, point, rect};

/// Vertices are handed over a few at a time, while they are still in the processor's cache. macroquad joins them up.
const HANDFUL: usize = 256;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0; uniform mat4 Model; uniform mat4 Projection;
varying highp vec2 uv; varying lowp vec3 tint;
void main() { gl_Position = Projection * Model * vec4(position, 1); uv = texcoord; tint = color0.rgb / 255.0; }";
const TINTING_SHADER: &str = "#version 100
varying highp vec2 uv; varying lowp vec3 tint; uniform sampler2D Texture;
void main() { gl_FragColor = vec4(texture2D(Texture, uv).rgb * tint, 1); }";
const COPYING_SHADER: &str = "#version 100
varying highp vec2 uv; uniform sampler2D Texture;
void main() { gl_FragColor = vec4(texture2D(Texture, uv).rgb, 1); }";

pub struct Screen {
    /// With its size in real pixels.
    kept: Option<(RenderTarget, Point)>,
    pub damage: Damage,
    /// Those of the last frame. Holding them stops another texture from taking the id of one.
    paints: Vec<Paint>,
    /// Neither blends.
    tinting: Option<Material>,
    copying: Option<Material>,
    mesh: Mesh,
}

/// Unlike a camera's target, this does not have what has been drawn so far sent to GL at once.
#[expect(unsafe_code, reason = "macroquad has no other way to its batch")]
fn draw_onto(target: Option<&RenderTarget>) {
    // SAFETY: the reference is gone before any other call into macroquad.
    unsafe { macroquad::window::get_internal_gl() }
        .quad_gl
        .render_pass(target.map(|it| it.render_pass.raw_miniquad_id()));
}

impl Screen {
    pub fn new() -> Self {
        let [tinting, copying] = [TINTING_SHADER, COPYING_SHADER].map(|fragment| {
            load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, MaterialParams::default()).ok()
        });
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        Self { kept: None, damage: Damage::default(), paints: Vec::new(), tinting, copying, mesh }
    }

    /// Finds the damage that a frame does.
    pub fn compare(&mut self, strokes: &[Stroke], paints: &[Paint], size: Point) {
        self.kept.take_if(|kept| kept.1 != size);
        self.kept.get_or_insert_with(|| {
            let target = render_target(size.x.max(1.0) as u32, size.y.max(1.0) as u32);
            target.texture.set_filter(FilterMode::Nearest);
            self.damage = Damage::new(size);
            (target, size)
        });
        if self.paints != paints {
            self.paints = paints.to_vec();
            self.damage.forget();
        }
        self.damage.compare(strokes);
    }

    /// `due` are the places, among `quads`, of at least those that touch the damage.
    pub fn show(&mut self, quads: &Quads, due: &[Range<u32>], tiles: Option<&TileMap>) {
        let Some((kept, size)) = self.kept.take() else { return };
        let (middle, zoom) = (vec2(size.x, size.y) / 2.0, vec2(2.0 / size.x, 2.0 / size.y));
        set_camera(&Camera2D { target: middle, zoom, ..Camera2D::default() });
        draw_onto(Some(&kept));
        self.mend(quads, due, tiles);
        draw_onto(None);
        self.copying.iter().for_each(gl_use_material);
        self.mesh.texture = Some(kept.texture.clone());
        // GL's rows run from the bottom.
        let corner = |uv: Point| Corner { at: point(uv.x * size.x, (1.0 - uv.y) * size.y), uv, colour: Colour::WHITE };
        fan(&mut self.mesh, &rect(0.0, 0.0, 1.0, 1.0).corners().map(corner));
        flush(&mut self.mesh);
        gl_use_default_material();
        self.kept = Some((kept, size));
    }

    fn mend(&mut self, quads: &Quads, due: &[Range<u32>], tiles: Option<&TileMap>) {
        let Self { damage, mesh, tinting, copying, .. } = self;
        let mut in_use = None;
        for quad in due.iter().flat_map(|run| &quads.list[run.start as usize..run.end as usize]) {
            let paint = &quads.paints[usize::from(quad.paint)];
            let is_tinted = matches!(paint, Paint::Opaque(_)) && quad.shade[0] != Colour::WHITE;
            if in_use.replace((quad.paint, is_tinted)) != in_use {
                flush(mesh);
                let (texture, material) = match paint {
                    Paint::Blended(texture) => (texture, &None),
                    Paint::Opaque(texture) | Paint::Tiles(texture) => {
                        (texture, if is_tinted { &*tinting } else { &*copying })
                    }
                };
                mesh.texture = Some(texture.clone());
                material.as_ref().map_or_else(gl_use_default_material, gl_use_material);
            }
            let mut draw = |corners: &[Corner]| match tiles.filter(|_| matches!(paint, Paint::Tiles(_))) {
                Some(tiles) => tiles.draw(corners),
                None => fan(mesh, corners),
            };
            match damage.touches(quad.bounds) {
                Touched::None => {}
                Touched::All if quad.is_clipped => draw(&quad.cut_to(quad.bounds)),
                Touched::All => draw(&quad.corners()),
                Touched::Part => {
                    for &area in damage.areas.iter().filter(|area| area.overlaps(quad.bounds)) {
                        draw(&quad.cut_to(if quad.is_clipped { area.within(quad.bounds) } else { area }));
                    }
                }
            }
        }
        flush(mesh);
    }
}

#[inline]
fn fan(mesh: &mut Mesh, corners: &[Corner]) {
    let first = mesh.vertices.len() as u16;
    mesh.vertices.extend(corners.iter().map(|corner| Vertex {
        position: vec3(corner.at.x, corner.at.y, 0.0),
        uv: vec2(corner.uv.x, corner.uv.y),
        color: corner.colour.0,
        normal: Vec4::ZERO,
    }));
    for index in 2..corners.len() as u16 {
        mesh.indices.extend([first, first + index - 1, first + index]);
    }
    if mesh.vertices.len() > HANDFUL {
        flush(mesh);
    }
}

fn flush(mesh: &mut Mesh) {
    if !mesh.indices.is_empty() {
        draw_mesh(mesh);
    }
    mesh.vertices.clear();
    mesh.indices.clear();
}
