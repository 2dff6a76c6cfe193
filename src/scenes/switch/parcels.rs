//! Whatever the party gains between fights, on its way to where it will be kept.

use crate::content::Content;
use crate::rules::encounter::Good;
use crate::rules::party::Party;
use crate::scenes::Painter;
use crate::scenes::parts::belt;
use crate::ui::geometry::{Placement, Point, Rect, point};
use crate::ui::motion::{ease_out, pulse};
use crate::ui::widgets::CardFace;

const SECONDS: f32 = 0.85;
const STAGGER: f32 = 0.12;
/// The side of a picture as it sets out, in stage pixels.
const SIDE: f32 = 112.0;

#[derive(Default)]
pub struct Parcels {
    /// Each with the widget that it goes to.
    goods: Vec<(Good, String)>,
    from: Point,
    age: f32,
}

/// What `after` has more of than `before`.
fn gained(mut before: Vec<Good>, mut after: Vec<Good>) -> Vec<Good> {
    after.retain(|new| before.iter().position(|old| old == new).map(|at| before.swap_remove(at)).is_none());
    after
}

impl Parcels {
    /// None if nothing was gained.
    pub fn between(content: &Content, before: &Party, after: &Party, from: Point) -> Option<Self> {
        let goods = |party: &Party| -> Vec<Good> {
            let cards = party.deck.iter().map(|&card| Good::Card(card));
            let friends = party.companions.iter().map(|friend| Good::Companion(friend.unit));
            cards.chain(party.items.iter().map(|&item| Good::Item(item))).chain(friends).collect()
        };
        let goods = gained(goods(before), goods(after));
        let goods: Vec<_> = goods.into_iter().map(|good| (good, belt::place_of(content, after, good))).collect();
        (!goods.is_empty()).then_some(Self { goods, from, age: 0.0 })
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        if self.age > SECONDS + STAGGER * self.goods.len() as f32 {
            self.goods.clear();
        }
    }

    pub fn describe(&self, p: &mut Painter) {
        for (index, (good, place)) in self.goods.iter().enumerate() {
            let Some(to) = p.area_of(place).map(Rect::centre) else { continue };
            let share = ((self.age - STAGGER * index as f32) / SECONDS).clamp(0.0, 1.0);
            p.glow(to, 64.0, p.theme.gold.faded(pulse((share - 0.6) / 0.4)));
            if p.calm {
                continue;
            }
            let flown = ease_out((share / 0.85).powi(3));
            let at = self.from.towards(to, flown) + point(0.0, 60.0 * pulse(flown));
            let full = p.sized(1.0, 0.6);
            let placement =
                Placement { at, angle: 0.25 * pulse(flown), scale: full * (1.0 - 0.75 * flown), detail: full };
            p.faded((1.0 - share) * 7.0, |p| {
                p.glow(at, 150.0 * placement.scale, p.theme.gold.faded(0.6));
                let art = match *good {
                    Good::Card(card) => return p.card_face(&CardFace::new(p.content, card, None), placement, true),
                    Good::Item(item) => p.content.picture_of(item),
                    Good::Companion(unit) => p.content.picture_of(unit),
                };
                p.placed(placement, |p| p.picture(art, Rect::square(Point::default(), SIDE)));
            });
        }
    }
}
