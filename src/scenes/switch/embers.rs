//! Burnt cards, which curl up and fly into the lantern over whatever screen comes next.

use crate::content::card::Card;
use crate::content::theme::Colour;
use crate::rules::encounter::{Good, Reward};
use crate::scenes::Painter;
use crate::scenes::action::Action;
use crate::ui::frame::Frame;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{pulse, scatter};
use crate::ui::widgets::{CARD, CardFace};

const SECONDS: f32 = 0.95;
const STAGGER: f32 = 0.08;

#[derive(Default)]
pub struct Embers {
    /// Each with where it lay.
    cards: Vec<(Card, Rect)>,
    age: f32,
}

impl Embers {
    pub fn of(reward: &Reward, frame: &Frame<Action>) -> Self {
        let cards = reward.options().iter().enumerate().filter_map(|(index, &good)| match good {
            Good::Card(card) => Some((card, frame.find(&format!("option.{index}"))?.rect)),
            _ => None,
        });
        Self { cards: cards.collect(), age: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if self.age > SECONDS + STAGGER * self.cards.len() as f32 {
            self.cards.clear();
        }
    }

    pub fn describe(&self, p: &mut Painter) {
        let Some(lantern) = p.area_of("bar.flame").filter(|_| !p.calm).map(|area| area.at(0.15, 0.55)) else { return };
        for (index, &(card, lay)) in self.cards.iter().enumerate() {
            let share = ((self.age - STAGGER * index as f32) / SECONDS).clamp(0.0, 1.0);
            let (flown, full) = (share.powi(3), lay.w / CARD.w);
            let at = lay.centre().towards(lantern, flown) + point(90.0 * pulse(flown), 0.0);
            let scale = full * (1.0 - share * share).max(0.06);
            let scorch = Colour::WHITE
                .mix(p.theme.deep_gold, (share * 3.0).min(1.0))
                .mix(p.theme.ink, (share * 1.6 - 0.4).clamp(0.0, 0.85));
            let placement = Placement { at, scale, angle: -2.6 * flown - 0.2 * share, detail: full };
            p.faded((1.0 - share) * 12.0, |p| {
                p.glow(at, 60.0 + 190.0 * scale, p.theme.gold.faded(0.7 * pulse(share)));
                p.tinted(scorch, |p| p.card_face(&CardFace::new(p.content, card, None), placement, false));
                // The fire climbs it from the foot.
                for tongue in 0..6 {
                    let foot: Point =
                        CARD.at(tongue as f32 / 5.0, 1.0 - (share * 1.5).min(0.8) * (0.6 + 0.4 * scatter(tongue)));
                    p.flame(placement.apply(foot), (30.0 + 70.0 * scale) * (share * 6.0).min(1.0));
                }
            });
            p.glow(lantern, 70.0, p.theme.gold.faded(flown * (1.0 - flown) * 4.0));
        }
    }
}
