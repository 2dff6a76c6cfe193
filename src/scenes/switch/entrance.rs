//! A boss's entrance, which lies over its fight for a moment and takes no input.

use crate::content::theme::Colour;
use crate::rules::combat::{Body, Side};
use crate::rules::route::NodeKind;
use crate::rules::run::Run;
use crate::scenes::Painter;
use crate::scenes::parts::poses::Figure;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{ease_out, scatter};
use crate::ui::text::Style;

const SECONDS: f32 = 2.2;
/// How long it takes to open, and to close.
const WIPE_SECONDS: f32 = 0.3;

pub struct Entrance {
    boss: Body,
    age: f32,
}

impl Entrance {
    /// None unless a boss's fight is about to begin.
    pub fn of(run: &Run) -> Option<Self> {
        let combat = run.combat().filter(|combat| run.node() == Some(NodeKind::Boss) && combat.turn() == 1)?;
        let boss = combat.living(Side::Enemy).max_by_key(|&who| (combat[who].leader, combat[who].max_hp))?;
        Some(Self { boss: combat[boss].body, age: 0.0 })
    }

    pub fn advance(self, seconds: f32) -> Option<Self> {
        Some(Self { age: self.age + seconds, ..self }).filter(|entrance| entrance.age < SECONDS)
    }

    pub fn describe(&self, p: &mut Painter) {
        let (content, theme, room) = (p.content, p.theme, p.room);
        let (name, art) = match self.boss {
            Body::Unit(unit) => (&content.units[unit].name, content.picture_of(unit)),
            Body::Enemy(enemy) => (&content.enemies[enemy].name, content.picture_of(enemy)),
        };
        let shown = ((SECONDS - self.age) / WIPE_SECONDS).min(1.0);
        let (open, coming) = match p.calm {
            true => (1.0, 0.0),
            false => (ease_out(self.age / WIPE_SECONDS), 1.0 - ease_out(self.age / 0.9)),
        };
        let height = (room.h * 0.5).min(room.w * 0.7).round();
        let band = Rect::around(room.at(0.5, 0.42), p.bounds.w * 2.0, height * open);
        p.begin_layer();
        p.faded(shown, |p| {
            p.fill(p.bounds.inset(-2.0), 0.0, theme.ink.faded(0.55));
            p.shade(band, 0.0, theme.ink, theme.ink.mix(theme.deep_health, 0.55));
            for y in [band.y, band.bottom()] {
                p.fill(band.between(y - 1.5, y + 1.5), 0.0, theme.gold);
            }
            let natural = p.figure_rect(art, Point::default(), 1.0);
            let scale = (height * 0.9 / natural.h).min(room.w * 0.48 / natural.w);
            let feet = point(room.at(0.72 + 0.2 * coming, 0.0).x, band.centre().y + natural.h * scale * 0.45);
            p.clipped(band, |p| {
                p.glow(point(feet.x, band.centre().y), height * 0.9, theme.foe.faded(0.7));
                for ember in 0..18 {
                    let rise = (scatter(ember + 40) + p.time * (0.2 + 0.3 * scatter(ember + 80))).fract();
                    let at = point(room.at(scatter(ember), 0.0).x, band.bottom() - height * rise);
                    p.ornament("spark", Rect::square(at, 18.0), theme.gold.faded(0.7 * (1.0 - rise)));
                }
                // It comes as a shadow, and the lantern finds it.
                let tint = theme.ink.mix(Colour::WHITE, ((self.age - 0.3) * 3.0).clamp(0.0, 1.0));
                Figure::new(art, p.figure_rect(art, Point::default(), scale), tint).sway(p, Placement::at(feet), 0.0);
                let style = Style { size: p.heading().size * p.sized(1.7, 1.2), ..p.heading() };
                let style = style.fitted(name, room.w * 0.46).centred().coloured(theme.gold);
                let at = point(room.at(0.26 - 0.1 * coming, 0.0).x, band.centre().y);
                p.faded(1.0 - coming, |p| {
                    p.outlined(name, at, style);
                    let reach = point(style.width(name) / 2.0 * (1.0 - coming), 0.0);
                    let under = at + point(0.0, style.size * 0.75);
                    p.line(under - reach, under + reach, 2.0, theme.deep_gold);
                });
            });
        });
    }
}
