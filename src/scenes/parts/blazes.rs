//! The brief effects of light and space: a Flare's blaze, a collision's star, and a wound-up blow's fall.

use crate::content::board::Cell;
use crate::rules::combat::{Combat, Who};
use crate::rules::journal::Event;
use crate::scenes::Painter;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{ease_out, pulse, scatter};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flare,
    /// Sparks that fly home to the lantern.
    Rekindling,
    Kindling,
    Impact,
}

impl Kind {
    fn seconds(self) -> f32 {
        if self == Self::Impact { 0.32 } else { 0.65 }
    }
}

struct Blaze {
    kind: Kind,
    /// It lies halfway between these.
    cells: [Cell; 2],
    age: f32,
}

#[derive(Default)]
pub struct Blazes(Vec<Blaze>);

impl Blazes {
    pub fn strike(&mut self, event: &Event, after: &Combat) {
        let mut add = |kind, cells| self.0.push(Blaze { kind, cells, age: 0.0 });
        match *event {
            Event::Flared(_) => add(Kind::Flare, [after[Who::HERO].at; 2]),
            Event::Rekindled(_) => add(Kind::Rekindling, [after[Who::HERO].at; 2]),
            Event::Kindled { at, lit: true, .. } => add(Kind::Kindling, [at; 2]),
            Event::Collided { who, at, .. } => add(Kind::Impact, [after[who].at, at]),
            Event::Falls(ref cells) => cells.iter().for_each(|&cell| add(Kind::Impact, [cell; 2])),
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|blaze| blaze.age += seconds);
        self.0.retain(|blaze| blaze.age < blaze.kind.seconds());
    }

    /// `size` is how large fighters are beside those of a card battle.
    pub fn describe(&self, p: &mut Painter, size: f32, centre: impl Fn(Cell) -> Point) {
        for &Blaze { kind, cells, age } in &self.0 {
            let (at, share, gold) =
                (centre(cells[0]).towards(centre(cells[1]), 0.5), age / kind.seconds(), p.theme.gold);
            if p.calm {
                p.glow(at, 160.0 * size, gold.faded(0.5 * pulse(share)));
            } else if kind == Kind::Impact {
                let scale = (1.4 + 1.6 * ease_out(share)) * size.sqrt();
                p.placed(Placement { scale, angle: share * 0.3, ..Placement::at(at) }, |p| {
                    p.ornament("impact", Rect::square(Point::default(), 64.0), p.theme.paper.faded(1.8 - 1.8 * share));
                });
            } else {
                let out = if kind == Kind::Rekindling { 1.0 - ease_out(share) } else { ease_out(share) };
                let reach = if kind == Kind::Kindling { 200.0 } else { 330.0 } * size.sqrt();
                p.glow(at, reach * (0.6 + 1.8 * out), gold.faded(0.95 * (1.0 - share)));
                p.glow(at, reach * 0.5, p.theme.paper.faded(1.0 - share));
                p.faded(pulse(share.sqrt()) * 1.6, |p| {
                    for tongue in 0..14 {
                        let (sin, cos) = ((tongue as f32 + scatter(tongue)) * 0.449).sin_cos();
                        let foot = at + point(cos, sin * 0.7) * (reach * out * (0.55 + 0.45 * scatter(tongue + 5)));
                        p.flame(foot + point(0.0, 24.0), (44.0 + 44.0 * scatter(tongue + 9)) * size.sqrt());
                    }
                });
            }
        }
    }
}
