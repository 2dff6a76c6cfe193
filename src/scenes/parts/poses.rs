//! How a figure moves where it stands: breathing, leaning, and falling.

use crate::content::art::ArtId;
use crate::content::theme::Colour;
use crate::scenes::Painter;
use crate::ui::frame::Shape;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{ease_out, pulse, scatter};

/// A picture that lies round its feet, at 0, 0.
#[derive(Clone, Copy)]
pub struct Figure {
    pub art: Option<ArtId>,
    pub area: Rect,
    pub tint: Colour,
    pub mirrored: bool,
}

/// From −1 to 1. `phase` keeps neighbours out of step.
pub fn breath(p: &Painter, phase: f32) -> f32 {
    if p.calm { 0.0 } else { ((p.time + phase * 1.7) * 1.9).sin() }
}

impl Figure {
    pub fn new(art: Option<ArtId>, area: Rect, tint: Colour) -> Self {
        Self { art, area, tint, mirrored: false }
    }

    pub fn draw(self, p: &mut Painter, placement: Placement) {
        let Self { art: Some(art), area: rect, tint, mirrored } = self else { return };
        p.placed(placement, |p| p.draw(Shape::Picture { art, rect, tint, mirrored }));
    }

    /// Leaning and breathing about its feet.
    pub fn sway(self, p: &mut Painter, rest: Placement, phase: f32) {
        let angle = rest.angle + ((p.time + phase * 1.7) * 1.1).sin() * 0.009;
        self.draw(p, Placement { angle, scale: rest.scale + breath(p, phase) * 0.011, ..rest });
    }

    /// As its `presence` runs down to 0, it reels to the right by `away`, chars, keels over and goes up in sparks.
    pub fn fall(self, p: &mut Painter, feet: Point, away: f32, presence: f32) {
        let (theme, gone, size) = (p.theme, 1.0 - presence, self.area.h);
        let tint = Colour::WHITE.mix(theme.deep_gold, pulse(gone * 2.0)).mix(theme.ink, gone).faded(presence * 2.5);
        if p.calm {
            return Self { tint, ..self }.draw(p, Placement::at(feet));
        }
        let at = feet + point(away * size * 0.12 * ease_out(gone * 2.0), 0.0);
        let placement = Placement { angle: away * gone * gone * 0.8, scale: 1.0 - 0.2 * gone, ..Placement::at(at) };
        let (body, flash) = (self.area.moved(at), (1.0 - gone * 2.5).max(0.0));
        p.glow(body.centre(), size * (0.55 + gone), theme.gold.faded(0.85 * flash));
        Self { tint, ..self }.draw(p, placement);
        for spark in 0..(self.area.w / 8.0).min(36.0) as u32 {
            let from = body.at(0.15 + 0.7 * scatter(spark), 0.3 + 0.7 * scatter(spark + 99));
            let drift = point(0.6 * (scatter(spark + 31) - 0.5), -0.3 - 0.5 * scatter(spark + 7));
            let area = Rect::square(from + drift * (size * gone), 18.0);
            p.ornament("spark", area, theme.gold.mix(theme.paper, scatter(spark + 53)).faded(pulse(gone)));
        }
        // What light it had leaves it.
        let wisp = body.at(0.5 + 0.08 * (gone * 9.0).sin(), 0.5 - 0.7 * gone * gone);
        p.glow(wisp, size * 0.2, theme.paper.faded(pulse(gone)));
    }
}
