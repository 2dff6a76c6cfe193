//! How a figure in a card battle moves where it stands: breathing, and falling.

use crate::content::art::ArtId;
use crate::content::theme::Colour;
use crate::rules::combat::Who;
use crate::scenes::Painter;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{pulse, scatter};

/// Draws a figure leaning and breathing about its feet. `phase` keeps neighbours out of step.
pub fn sway(p: &mut Painter, art: Option<ArtId>, area: Rect, feet: Point, phase: f32, tint: Colour) {
    sway_at(p, art, area, Placement::at(feet), phase, tint);
}

pub fn sway_at(p: &mut Painter, art: Option<ArtId>, area: Rect, rest: Placement, phase: f32, tint: Colour) {
    let time = p.time + phase * 1.7;
    let placement =
        Placement { angle: (time * 1.1).sin() * 0.009, scale: rest.scale + (time * 1.9).sin() * 0.007, ..rest };
    p.placed(placement, |p| p.stretched(art, area, tint));
}

/// Draws a figure keeling over and going up in sparks, as its `presence` runs down to 0.
pub fn fall(p: &mut Painter, art: Option<ArtId>, area: Rect, feet: Point, who: Who, presence: f32) {
    let gone = if p.calm { 0.0 } else { 1.0 - presence };
    let placement = Placement {
        angle: gone * gone * if who == Who::HERO { -0.5 } else { 0.35 },
        scale: 1.0 - 0.15 * gone,
        ..Placement::at(feet)
    };
    let tint = Colour::WHITE.mix(p.theme.ink, 1.0 - presence).faded(presence * 2.0);
    p.placed(placement, |p| p.stretched(art, area, tint));
    for spark in 0..(area.w / 12.0) as u32 {
        let from = area.moved(feet).at(0.15 + 0.7 * scatter(spark), 0.25 + 0.7 * scatter(spark + 99));
        let at = from - point(0.0, gone * (40.0 + 90.0 * scatter(spark + 7)));
        p.ornament("spark", Rect::square(at, 18.0), p.theme.gold.faded(pulse(gone)));
    }
}
