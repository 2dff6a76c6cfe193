//! Triangles in real pixels: quads, and rounded boxes with a one-pixel soft edge, clipped as they are added.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Vec4, vec2, vec3};
use macroquad::models::Vertex;

use crate::content::theme::Colour;
use crate::ui::geometry::{Point, Rect, point};

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    pub uv: Point,
    pub colour: Colour,
}

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub clip: Option<Rect>,
}

impl Triangles {
    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: &[Corner]) {
        match self.clip.filter(|clip| !corners.iter().all(|corner| clip.contains(corner.at))) {
            None => self.fan(corners),
            Some(clip) => {
                let cut = keep(corners, |p| p.x - clip.x);
                let cut = keep(&cut, |p| clip.right() - p.x);
                let cut = keep(&cut, |p| p.y - clip.y);
                self.fan(&keep(&cut, |p| clip.bottom() - p.y));
            }
        }
    }

    /// Joins two closed outlines that have as many corners.
    pub fn band(&mut self, inner: &[Corner], outer: &[Corner]) {
        for index in 0..inner.len() {
            let next = (index + 1) % inner.len();
            self.polygon(&[inner[index], outer[index], outer[next], inner[next]]);
        }
    }

    fn fan(&mut self, corners: &[Corner]) {
        let first = self.vertices.len() as u16;
        self.vertices.extend(corners.iter().map(|corner| Vertex {
            position: vec3(corner.at.x, corner.at.y, 0.0),
            uv: vec2(corner.uv.x, corner.uv.y),
            color: corner.colour.0,
            normal: Vec4::ZERO,
        }));
        for index in 2..corners.len() as u16 {
            self.indices.extend([first, first + index - 1, first + index]);
        }
    }
}

/// The part of a polygon where `depth` is not negative.
fn keep(corners: &[Corner], depth: impl Fn(Point) -> f32) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let (here, there) = (depth(from.at), depth(to.at));
        if here >= 0.0 {
            kept.push(from);
        }
        if (here < 0.0) != (there < 0.0) {
            let share = here / (here - there);
            let (at, uv) = (from.at.towards(to.at, share), from.uv.towards(to.uv, share));
            kept.push(Corner { at, uv, colour: from.colour.mix(to.colour, share) });
        }
    }
    kept
}

/// The outline of a rounded box, grown by `growth`, with `steps` segments to each corner.
pub fn rounded(area: Rect, radius: f32, growth: f32, steps: usize) -> impl Iterator<Item = Point> {
    let radius = radius.min(area.w.min(area.h) / 2.0);
    let growth = growth.max(-area.w.min(area.h) / 2.0);
    let (area, radius) = (area.inset(-growth), if steps == 0 { 0.0 } else { (radius + growth).max(0.0) });
    let centres = [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)].map(|(x, y)| area.inset(radius).at(x, y));
    (0..4).flat_map(move |quarter| {
        (0..=steps).map(move |step| {
            let (sin, cos) = ((quarter as f32 + step as f32 / steps.max(1) as f32) * FRAC_PI_2).sin_cos();
            centres[quarter] + point(cos, sin) * radius
        })
    })
}
