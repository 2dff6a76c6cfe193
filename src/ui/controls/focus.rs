//! What a keyboard, a gamepad or a screen reader does: shortcuts, and a focus that moves from widget to widget.

use super::{Controls, Gesture, outcome};
use crate::ui::bindings::Shortcut;
use crate::ui::frame::{Frame, Widget};
use crate::ui::geometry::{Point, point};
use crate::ui::input::Device;

/// The shares of a pane's view that a page key scrolls it by, and a direction that has nothing to move to.
const PAGE: f32 = 0.8;
const NUDGE: f32 = 0.3;

#[derive(Default)]
pub(super) struct Focus {
    /// The last suggestion taken, so that each one moves the focus once.
    pub suggested: Option<String>,
    /// Where the focus was when a panel covered it, and so where it returns to.
    beneath: Option<String>,
    /// What has been brought into view since it took the focus.
    revealed: Option<String>,
}

impl Focus {
    /// Where the focus is in a new frame, having been on `old`.
    pub fn find<'f, A>(&mut self, frame: &'f Frame<A>, old: Option<&String>) -> Option<&'f Widget<A>> {
        let suggestion = frame.suggested.as_ref().filter(|&id| self.suggested.as_ref() != Some(id));
        let is_covered = |id: &String| frame.find(id).is_some_and(|widget| widget.covered);
        let uncovered = self.beneath.take_if(|id| !is_covered(id));
        self.beneath = self.beneath.take().or_else(|| old.cloned().filter(is_covered));
        // After a card or a cell, the suggestion is the next thing to do.
        let is_returned_to = |it: &Widget<A>| (it.clip.is_none() || frame.pane_of(it).is_some()) && !it.draggable;
        let uncovered = uncovered.filter(|id| frame.find(id).is_some_and(is_returned_to));
        let wanted = [uncovered.as_ref(), suggestion, old, frame.suggested.as_ref()];
        wanted.into_iter().flatten().find_map(|id| frame.find(id).filter(|widget| widget.takes_focus()))
    }
}

impl Controls {
    /// None if none of `meanings` means anything on this screen.
    pub(super) fn shortcut<A: Clone>(&mut self, meanings: &[Shortcut], frame: &Frame<A>) -> Option<Gesture<A>> {
        let is_meant =
            |widget: &&Widget<A>| !widget.covered && widget.shortcut.is_some_and(|it| meanings.contains(&it));
        if let Some(widget) = frame.widgets.iter().rev().find(is_meant) {
            // Picking a card by its number goes on to aiming it by the focus, and a gamepad has nothing else.
            self.attention.focused |=
                (widget.draggable || self.attention.device == Device::Pad) && self.press.is_none();
            return outcome(widget).or(Some(Gesture::Looked));
        }
        meanings.iter().find_map(|&shortcut| self.navigate(shortcut, frame))
    }

    fn navigate<A: Clone>(&mut self, shortcut: Shortcut, frame: &Frame<A>) -> Option<Gesture<A>> {
        let focus = self.attention.hot.as_deref().filter(|_| self.attention.focused).and_then(|id| frame.find(id));
        let focus = focus.filter(|widget| !widget.covered);
        let mut stops: Vec<&Widget<A>> = frame.widgets.iter().filter(|widget| widget.takes_focus()).collect();
        stops.sort_by_key(|widget| widget.speech.region);
        let cards: Vec<&Widget<A>> = stops.iter().copied().filter(|widget| widget.draggable).collect();
        let direction = match shortcut {
            Shortcut::Back => return Some(Gesture::Escape),
            Shortcut::Workshop => return Some(Gesture::Workshop),
            Shortcut::Restart => return Some(Gesture::Restart),
            Shortcut::PageUp | Shortcut::PageDown => {
                self.attention.scrolling.page(frame, if shortcut == Shortcut::PageUp { -PAGE } else { PAGE });
                return Some(Gesture::Looked);
            }
            Shortcut::Confirm if focus.is_some_and(|it| !it.is_in_view() && frame.pane_of(it).is_some()) => {
                self.reveal_focus_again();
                return Some(Gesture::Looked);
            }
            Shortcut::Confirm if let Some(focus) = focus => return outcome(focus).or(Some(Gesture::Looked)),
            Shortcut::Left => point(-1.0, 0.0),
            Shortcut::Right => point(1.0, 0.0),
            Shortcut::Up => point(0.0, -1.0),
            Shortcut::Down => point(0.0, 1.0),
            // With no focus, these only show it.
            Shortcut::Confirm | Shortcut::Next | Shortcut::Previous | Shortcut::NextCard | Shortcut::PreviousCard => {
                Point::default()
            }
            _ => return None,
        };
        let next = match (focus, shortcut) {
            (_, Shortcut::NextCard | Shortcut::PreviousCard) if !cards.is_empty() => {
                along(&cards, focus, shortcut == Shortcut::NextCard)
            }
            (None, _) => frame.suggested.as_deref().and_then(|id| frame.find(id)).or(stops.first().copied()),
            (_, Shortcut::Next | Shortcut::NextCard) => along(&stops, focus, true),
            (_, Shortcut::Previous | Shortcut::PreviousCard) => along(&stops, focus, false),
            (Some(focus), _) => self.towards(focus, direction, &stops, frame),
        };
        next.into_iter().for_each(|next| self.focus_on(&next.id));
        Some(Gesture::Looked)
    }

    /// The focus goes through all that scrolls together before it leaves for anything else.
    fn towards<'f, A>(
        &mut self,
        from: &Widget<A>,
        direction: Point,
        stops: &[&'f Widget<A>],
        frame: &Frame<A>,
    ) -> Option<&'f Widget<A>> {
        let (at, others) = (from.rect.centre(), || stops.iter().copied());
        let beside = nearest(at, direction, others().filter(|it| from.clip.is_some() && it.clip == from.clip));
        if beside.is_none() && self.attention.scrolling.read_on(frame, direction.y * NUDGE) {
            return None;
        }
        let next = beside.or_else(|| nearest(at, direction, others().filter(|it| it.is_in_view())));
        if next.is_none() {
            self.attention.scrolling.page(frame, direction.y * NUDGE);
        }
        next
    }

    pub fn focus_on(&mut self, id: &str) {
        self.abandon_press::<()>();
        self.parked = false;
        (self.attention.hot, self.attention.focused, self.attention.muted) = (Some(id.to_owned()), true, false);
    }

    /// What a click on the widget would do, for a screen reader, which names it and points at nothing.
    pub fn activate<A: Clone>(&self, id: &str, frame: &Frame<A>) -> Option<Gesture<A>> {
        frame.find(id).filter(|widget| widget.takes_focus()).and_then(outcome)
    }

    pub fn reveal_focus_again(&mut self) {
        self.focus.revealed = None;
    }

    /// Brings a widget into view once, as it takes the focus.
    pub fn follow_focus<A>(&mut self, frame: &Frame<A>) -> Option<Gesture<A>> {
        let focus = self.attention.hot.clone().filter(|_| self.attention.focused);
        let is_new = std::mem::replace(&mut self.focus.revealed, focus.clone()) != focus;
        self.reveal(&focus.filter(|_| is_new)?, frame)
    }
}

/// The one after `from` or before it, going round.
fn along<'f, A>(order: &[&'f Widget<A>], from: Option<&Widget<A>>, forwards: bool) -> Option<&'f Widget<A>> {
    let (at, count) = (order.iter().position(|widget| from.is_some_and(|from| from.id == widget.id)), order.len());
    let next = if forwards { at.map_or(0, |at| at + 1) } else { (at.unwrap_or(0) + count).saturating_sub(1) };
    order.get(next.checked_rem(count)?).copied()
}

/// The widget that lies most nearly in `direction`. Ones that act are preferred to ones that only explain.
fn nearest<'w, A>(from: Point, direction: Point, stops: impl Iterator<Item = &'w Widget<A>>) -> Option<&'w Widget<A>> {
    let scored = stops.filter_map(|widget| {
        let to = widget.rect.centre() - from;
        let (along, aside) = (to.x * direction.x + to.y * direction.y, (to.x * direction.y - to.y * direction.x).abs());
        // A wide widget is in the way wherever its middle is.
        let breadth = if direction.x == 0.0 { widget.rect.w } else { widget.rect.h };
        let across = (aside - breadth / 2.0).max(0.0) + aside * 0.2;
        let handicap = if widget.takes_clicks() { 1.0 } else { 2.5 };
        (along > 4.0 && across < along * 3.0).then_some(((along + across * 2.5) * handicap, widget))
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, widget)| widget)
}
