//! The note over a cell that says what would become of the selected unit there.

use super::grid::cell_rect;
use crate::content::Content;
use crate::content::board::Cell;
use crate::content::prose::{Prose, Tone};
use crate::content::text::message::say;
use crate::rules::chance::Odds;
use crate::rules::combat::Who;
use crate::rules::forecast::{Risk, Risks, Survey};
use crate::rules::skirmish::Skirmish;
use crate::scenes::Painter;
use crate::scenes::parts::foresight::Foresight;
use crate::scenes::parts::preview;
use crate::ui::camera::Camera;

#[derive(Default)]
pub struct RiskNote {
    about: Option<(Who, Cell)>,
    risk: Option<Foresight<Risks>>,
}

impl RiskNote {
    pub fn work(&mut self, content: &Content, futures: usize) {
        self.risk.iter_mut().for_each(|risk| risk.work(content, futures));
    }

    pub fn describe(&mut self, p: &mut Painter, skirmish: &Skirmish, camera: Camera, about: Option<(Who, Cell)>) {
        if self.about != about {
            let risk =
                about.map(|(who, cell)| Foresight::new(p.content, Survey::of_risk(p.content, skirmish, who, cell)));
            *self = Self { about, risk };
        }
        let (content, Some((who, cell))) = (p.content, about) else { return };
        let mut text = match self.risk.as_ref().and_then(Foresight::known).copied() {
            None => Prose::toned(content.words("risk-working-out-risk"), Tone::Quiet),
            Some(Risk { damage: 0, falls: Odds::NEVER, bound: None }) => {
                Prose::toned(content.words("risk-safe-no"), Tone::Gain)
            }
            Some(Risk { damage, falls, bound: None }) => {
                let mut text = Prose::toned(say!(content, "risk-up-damage", damage = damage), Tone::Keyword);
                text.gap("\n").mark(
                    &say!(content, "risk-fall", falls = falls),
                    if falls == Odds::NEVER { Tone::Gain } else { Tone::Loss },
                );
                text
            }
            Some(Risk { damage, falls, bound: Some(most) }) => {
                let mut text = Prose::toned(
                    say!(content, "risk-worst-case", damage = damage, falls = falls, most = most),
                    Tone::Loss,
                );
                text.gap("\n").mark(content.words("risk-bound-too"), Tone::Quiet);
                text
            }
        };
        let may_fall = |risk: &Risk| risk.bound.unwrap_or(risk.falls) != Odds::NEVER;
        if who == Who::HERO && self.risk.as_ref().and_then(Foresight::known).is_some_and(may_fall) {
            text.gap("\n").mark(content.words("risk-standing-here"), Tone::Loss);
        }
        if let Some(terrain) =
            skirmish.ground(p.content).terrain(cell).filter(|_| skirmish.cover(p.content, cell) != (0, 0))
        {
            let ((def, eva), name) = (skirmish.cover(p.content, cell), &p.content.terrains[terrain].name);
            text.gap("\n").mark(&say!(content, "risk-def-eva", name = name, def = def, eva = eva), Tone::Quiet);
        }
        let occupied = skirmish.occupant(cell).is_some();
        preview::callout(
            p,
            "risk".to_owned(),
            &text,
            cell_rect(camera, cell).at(0.5, if occupied { -0.45 } else { p.sized(0.0, -0.4) }),
            p.theme.tooltip_width.0 * 1.25,
        );
    }
}
