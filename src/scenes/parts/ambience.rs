//! Fireflies and flicker, which depend on the time alone.

use crate::scenes::Painter;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::motion::scatter;
use crate::ui::stage::{Layout, STAGE};

pub fn fireflies(p: &mut Painter, area: Rect, count: u32) {
    for fly in 0..count {
        let key = |part: u32| scatter(fly * 8 + part);
        let wander = |part: u32| (p.time * (0.2 + 0.3 * key(part)) + key(part + 1) * 9.0).sin();
        let at = area.at(key(0), key(1)) + point(wander(2) * 34.0, wander(4) * 18.0);
        let brightness = (0.55 + 0.45 * (p.time * (0.8 + key(6)) + key(7) * 9.0).sin()).powi(2);
        p.glow(at, 15.0, p.theme.gold.faded(0.7 * brightness));
        p.disc(at, 1.7, p.theme.paper.faded(brightness));
    }
}

/// A flame's unsteady light.
pub fn flicker(p: &mut Painter, at: Point, radius: f32) {
    let unsteady = (p.time * 7.3).sin() * 0.5 + (p.time * 12.7).sin() * 0.3 + (p.time * 2.1).sin() * 0.2;
    p.glow(at, radius * (1.0 + 0.05 * unsteady), p.theme.gold.faded(0.24 + 0.06 * unsteady));
}

/// A backdrop with fireflies, and a flame at `light` in the picture's own 1280 × 800. An upright phone, which shows a
/// slice of the picture, has the flame in the middle and `down` that share of its height. Returns where it all lies.
pub fn lit_backdrop(p: &mut Painter, name: &str, light: Point, down: f32) -> Rect {
    let picture = match p.layout {
        Layout::Upright => p.backdrop_with(name, light, p.bounds.at(0.5, down)),
        _ => p.backdrop(name),
    };
    let scale = picture.w / STAGE.w;
    flicker(p, picture.corner() + light * scale, 150.0 * scale);
    fireflies(p, Rect::around(picture.at(0.5, 0.55), picture.w * 0.95, picture.h * 0.45), 16);
    picture
}
