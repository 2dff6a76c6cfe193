//! The hand as whole cards in a fan.

use super::{Hand, RAISED_SCALE, SMALL_SCALE, outline, raised_at};
use crate::content::effect::Aim;
use crate::rules::combat::{Combat, Tool};
use crate::scenes::Painter;
use crate::ui::geometry::{Placement, Rect, point, rect};
use crate::ui::widgets::CARD;

/// How far past a card's left edge the one beneath may show, since both lean and have round corners.
const SLANT: f32 = 18.0;
/// How far the outermost cards drop, and lean.
const DROP: f32 = 10.0;
const LEAN: f32 = 0.06;

impl Hand {
    pub(super) fn fan(&mut self, p: &mut Painter, combat: &Combat, area: Rect, open: bool) {
        let (content, hand) = (p.content, &combat.piles().hand);
        let pitch = ((area.w - CARD.w) / (hand.len().max(2) - 1) as f32).min(CARD.w + 4.0);
        for (index, copy) in hand.iter().enumerate() {
            let next = hand.get(index + 1).and_then(|next| self.cards.get(&next.serial));
            let cover = next.filter(|next| next.resting && next.now == next.goal).map(|next| next.now.at.x + CARD.x);
            let Some(card) = self.cards.get_mut(&copy.serial) else { continue };
            let from_middle = (index as f32 - (hand.len() - 1) as f32 / 2.0) * pitch;
            let lean = from_middle / (area.w / 2.0);
            let rest =
                point((area.centre().x + from_middle).round(), (area.y + CARD.h / 2.0 + lean * lean * DROP).round());
            let (is_raised, up) = (self.raised == Some((index, copy.serial)), raised_at(p, rest.x));
            let is_aimed =
                matches!(combat.aim(content, Tool::Card(copy.serial)), Some(Aim::Enemy | Aim::Cell | Aim::Place));
            card.goal = match p.attention.pointer.filter(|_| is_raised && self.dragged && !is_aimed) {
                Some(pointer) => Placement::at(pointer + point(0.0, CARD.h * 0.4)),
                None if is_raised => up,
                None if lean == 0.0 => Placement::at(rest),
                // It is resampled anyway, so it uses the pictures that it will need once it is raised.
                None => Placement { angle: lean * LEAN, detail: RAISED_SCALE, ..Placement::at(rest) },
            };
            (card.resting, card.tip) = (!is_raised, outline(card.now).at(0.5, 0.0));
            let exposed = if index + 1 < hand.len() { pitch.min(CARD.w) } else { CARD.w };
            if !is_raised {
                // What the next card is sure to hide is not drawn.
                let seen = cover.filter(|_| card.now == card.goal).map_or(p.bounds.right(), |edge| edge + SLANT);
                p.clipped(Rect { w: seen - p.bounds.x, ..p.bounds }, |p| {
                    p.dimmed(open && card.playable.is_err(), |p| p.overlapped_card(&card.face, card.now, exposed))
                });
            }
            // The exposed strip does not move with the picture, so sweeping along the hand never flickers.
            let left = (area.centre().x + from_middle + CARD.x).round();
            let strip = rect(left, rest.y + CARD.y, exposed.floor(), CARD.h).within(p.safe);
            let is_lifted = is_raised && self.held.is_none();
            let (strip, shown) =
                (if is_lifted { strip.between(outline(up).y, p.safe.bottom()) } else { strip }, outline(card.now));
            self.offer(p, (index, copy.serial), strip, shown, open);
        }
        for card in self.cards.values().filter(|card| card.leaving) {
            p.faded((card.now.scale - SMALL_SCALE) * 4.0 + 0.3, |p| p.card_face(&card.face, card.now, false));
        }
        self.raise(p, |card| card.now);
    }
}
