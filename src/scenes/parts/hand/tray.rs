//! The hand as tiles that never overlap, and the selected card shown large on a phone.

use super::{Hand, HandLayout, SMALL_SCALE, outline, raised_at};
use crate::rules::combat::Combat;
use crate::scenes::Painter;
use crate::ui::frame::{Region, Role};
use crate::ui::geometry::{Placement, Rect, point};
use crate::ui::input::Device;
use crate::ui::space::Space;
use crate::ui::widgets::{CARD, Showing};

/// So many cards lie in one row, whatever room there is for another.
const ROW: usize = 5;
const GAP: f32 = 4.0;
/// The least width at which a tile holds all of a card's rules.
const READABLE: f32 = 104.0;
/// The large card is no taller than this where it lies across the screen.
const TALLEST_LYING: f32 = 140.0;

/// What `count` tiles need of a tray of this width to be large enough to press.
pub fn tray_height(p: &Painter, count: usize, width: f32) -> f32 {
    let rows = count.div_ceil(Space::new(Rect { w: width, ..p.room }, GAP).columns_of(p.theme.target.0)).max(1);
    rows as f32 * (p.theme.target.0 + GAP) - GAP
}

fn places(p: &Painter, count: usize, area: Rect) -> Vec<Rect> {
    let has_two_rows = p.layout.is_phone() && count > ROW && area.h >= 2.0 * p.theme.target.0 + GAP;
    let rows = if has_two_rows { 2 } else { 1 };
    let (columns, height) = (count.div_ceil(rows), (area.h + GAP) / rows as f32 - GAP);
    let widest = (area.h * 0.9).clamp(READABLE, CARD.w);
    Space::new(area.narrowed(columns as f32 * (widest + GAP)), GAP).tiles(count, columns, |_, _| height)
}

impl Hand {
    pub(super) fn tray(&mut self, p: &mut Painter, combat: &Combat, layout: HandLayout, open: bool) {
        let hand = &combat.piles().hand;
        let places = places(p, hand.len(), layout.area);
        let size = places.first().map_or(Rect::square(layout.area.centre(), layout.area.h), |&first| first);
        let showing = if size.w >= READABLE && !p.layout.is_phone() { Showing::Rules } else { Showing::Token };
        let mut whole = None;
        for (index, (copy, place)) in hand.iter().zip(places).enumerate() {
            let Some(card) = self.cards.get_mut(&copy.serial) else { continue };
            let is_raised = self.raised == Some((index, copy.serial));
            card.goal = Placement::at(place.centre() - point(0.0, if is_raised { GAP } else { 0.0 }));
            let area = Rect::around(card.now.at, place.w, place.h);
            card.tip = area.at(0.5, 0.0);
            p.faded(card.now.scale * 1.5, |p| {
                p.dimmed(open && card.playable.is_err(), |p| p.card_tile(&card.face, area, showing, is_raised));
            });
            // A card that is held stays down, since it would hide the targets behind it.
            let is_lifted = is_raised && layout.showcase.is_none() && p.is_hot(&format!("hand.{index}"));
            let up = raised_at(p, place.centre().x);
            whole = whole.or(is_lifted.then_some(up));
            let strip =
                if is_lifted && self.held.is_none() { place.between(outline(up).y, place.bottom()) } else { place };
            self.offer(p, (index, copy.serial), strip, self.large_area(p, layout).unwrap_or(outline(up)), open);
        }
        for card in self.cards.values().filter(|card| card.leaving) {
            let area = Rect::around(card.now.at, size.w, size.h);
            p.faded((card.now.scale - SMALL_SCALE) * 2.5, |p| p.card_tile(&card.face, area, Showing::Token, false));
        }
        match whole {
            Some(up) => self.raise(p, |_| up),
            // The tap that raised it has brought the reason up already.
            None if p.attention.device == Device::Touch && !p.attention.pressing => {}
            None => self.why_not(p, layout.area.at(0.5, 0.0) - point(0.0, p.theme.icon.0)),
        }
    }

    fn large_area(&self, p: &Painter, layout: HandLayout) -> Option<Rect> {
        let (card, zone) = (self.cards.get(&self.raised?.1)?, layout.showcase?);
        // It hides the whole of the top bar or none of its first line.
        let tallest = if zone.h < TALLEST_LYING + p.theme.bar_height.0 { zone.h } else { TALLEST_LYING };
        let lying = tallest.max(p.lying_card_height(&card.face, zone.w));
        let height = if zone.w > 1.7 * lying { lying } else { zone.h };
        Some(zone.placed((zone.w, height), 0.5, 1.0).kept_inside(p.safe.inset(GAP)))
    }

    /// The selected card, over the top bar. It steps aside for a mouse, and keeps a finger off what it hides.
    pub fn showcase(&self, p: &mut Painter, layout: HandLayout) {
        let (Some(area), Some((_, serial))) = (self.large_area(p, layout), self.raised) else { return };
        let (content, card, attention) = (p.content, &self.cards[&serial], p.attention);
        if attention.device == Device::Mouse && attention.pointer.is_some_and(|at| area.contains(at)) {
            return;
        }
        p.begin_layer();
        p.edge(area.inset(-5.0), 13.0, 5.0, p.theme.ink.faded(0.6));
        p.card_tile(&card.face, area, Showing::Large, false);
        if attention.device == Device::Touch {
            let through = area.within(layout.see_through);
            p.widget(
                "",
                area.between(area.y, if through.w > 0.0 && through.h > 0.0 { through.y } else { area.bottom() }),
                Role::Solid,
            );
            p.widget("", Rect { w: (through.x - area.x).min(area.w), ..area }, Role::Solid);
        }
        p.label("selected_card", area, card.face.text()).speech.region = Region::Unspoken;
        if attention.device == Device::Touch && !attention.dragging {
            p.explain(|area| card.face.tip(content, area));
        }
    }
}
