//! How far each pane on screen is scrolled, by wheel, key, scroll bar, drag or fling.

use crate::ui::frame::{Frame, Pane, Widget};
use crate::ui::geometry::Point;

const WHEEL_STEP: f32 = 70.0;
/// A fling loses all but a third of its speed in this many seconds, and stops below this many stage pixels a second.
const FLING_SECONDS: f32 = 0.35;
const SLOWEST_FLING: f32 = 60.0;
/// What is left clear beyond a widget that is scrolled to.
const MARGIN: f32 = 12.0;

#[derive(Clone, Debug, PartialEq)]
struct Fling {
    pane: String,
    /// What a finger has dragged it by since the last frame.
    dragged: f32,
    speed: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scrolling {
    /// A pane that leaves the screen is forgotten, so it opens at its start again.
    offsets: Vec<(String, f32)>,
    fling: Option<Fling>,
    /// How far along a scroll bar's thumb it is held.
    grip: f32,
}

impl<A> Frame<A> {
    fn open_panes(&self) -> impl Iterator<Item = &Pane> {
        self.panes.iter().rev().filter(|pane| !pane.covered && pane.most > 0.0)
    }

    pub(super) fn pane_at(&self, p: Point) -> Option<&Pane> {
        self.open_panes().find(|pane| pane.view.contains(p))
    }

    pub(super) fn main_pane(&self) -> Option<&Pane> {
        self.open_panes().find(|pane| pane.is_main)
    }

    /// One with nothing in it for the focus to move to.
    fn wordy_pane(&self) -> Option<&Pane> {
        let has_stop = |pane: &Pane| self.widgets.iter().any(|it| it.clip == Some(pane.view) && it.takes_focus());
        self.open_panes().find(|pane| !has_stop(pane))
    }

    pub fn pane_of(&self, widget: &Widget<A>) -> Option<&Pane> {
        self.panes.iter().rev().find(|pane| widget.clip == Some(pane.view))
    }
}

impl Scrolling {
    pub fn offset(&self, id: &str) -> Option<f32> {
        self.offsets.iter().find(|(known, _)| known == id).map(|&(_, offset)| offset)
    }

    pub(super) fn follow<A>(&mut self, frame: &Frame<A>) {
        self.offsets = frame.panes.iter().map(|pane| (pane.id.clone(), pane.offset)).collect();
    }

    /// Says whether it moved.
    fn scroll(&mut self, pane: &Pane, by: f32) -> bool {
        let Some((_, offset)) = self.offsets.iter_mut().find(|(id, _)| *id == pane.id) else { return false };
        std::mem::replace(offset, (*offset + by).clamp(0.0, pane.most)) != *offset
    }

    /// Says whether there was a pane to take the steps.
    pub(super) fn wheel<A>(&mut self, frame: &Frame<A>, pointer: Option<Point>, steps: f32) -> bool {
        let pane = pointer.and_then(|at| frame.pane_at(at)).or(frame.main_pane());
        pane.map(|pane| self.scroll(pane, -steps * WHEEL_STEP)).is_some()
    }

    /// Scrolls text that the focus cannot enter by a share of its view. Says whether it moved.
    pub(super) fn read_on<A>(&mut self, frame: &Frame<A>, share: f32) -> bool {
        frame.wordy_pane().is_some_and(|pane| self.scroll(pane, pane.view.h * share))
    }

    /// The same, or else the main pane.
    pub(super) fn page<A>(&mut self, frame: &Frame<A>, share: f32) -> bool {
        self.read_on(frame, share) || frame.main_pane().is_some_and(|pane| self.scroll(pane, pane.view.h * share))
    }

    /// Says whether the widget is in a pane.
    pub(super) fn reveal<A>(&mut self, frame: &Frame<A>, widget: &Widget<A>) -> bool {
        let Some(pane) = frame.pane_of(widget) else { return false };
        // Of something taller than the view, it is the middle that a click goes to.
        let area = widget.rect.inset(-MARGIN);
        let shown = if area.h > 1.5 * pane.view.h { area.middle(area.w, pane.view.h) } else { area };
        self.scroll(pane, -pane.axis.of(shown.shift_into(pane.view)));
        true
    }

    pub(super) fn drag<A>(&mut self, frame: &Frame<A>, id: &str, by: Point, flings: bool) {
        let Some(pane) = frame.panes.iter().find(|pane| pane.id == id) else { return };
        self.scroll(pane, -pane.axis.of(by));
        if flings {
            self.fling.get_or_insert_with(|| Fling { pane: id.to_owned(), dragged: 0.0, speed: 0.0 }).dragged -=
                pane.axis.of(by);
        }
    }

    /// A press beside the thumb brings the thumb's middle to it.
    pub(super) fn grip_thumb(&mut self, pane: &Pane, at: Point) {
        let thumb = pane.thumb();
        let held = if thumb.inset(-3.0).contains(at) { at } else { thumb.centre() };
        self.grip = pane.axis.of(held - thumb.corner());
        self.move_thumb(pane, at);
    }

    pub(super) fn drag_thumb<A>(&mut self, frame: &Frame<A>, id: &str, to: Point) {
        frame.panes.iter().filter(|pane| pane.id == id).for_each(|pane| self.move_thumb(pane, to));
    }

    fn move_thumb(&mut self, pane: &Pane, to: Point) {
        let (track, thumb) = (pane.track(), pane.thumb());
        let travel = pane.axis.of(track.at(1.0, 1.0) - track.corner() - (thumb.at(1.0, 1.0) - thumb.corner()));
        let share = (pane.axis.of(to - track.corner()) - self.grip) / travel.max(1.0);
        self.scroll(pane, share * pane.most - self.offset(&pane.id).unwrap_or(0.0));
    }

    /// Stops a fling, and says whether it was still fast.
    pub(super) fn catch(&mut self) -> bool {
        self.fling.take().is_some_and(|fling| fling.speed.abs() > 4.0 * SLOWEST_FLING)
    }

    pub(super) fn advance(&mut self, seconds: f32, pressed: bool) {
        let Some(Fling { pane, dragged, speed }) = self.fling.as_mut().filter(|_| seconds > 0.0) else { return };
        if pressed {
            *speed += (std::mem::take(dragged) / seconds - *speed) * 0.6;
            return;
        }
        // The next frame holds it within the pane's ends.
        self.offsets.iter_mut().filter(|(id, _)| id == pane).for_each(|(_, offset)| *offset += *speed * seconds);
        *speed *= (-seconds / FLING_SECONDS).exp();
        self.fling.take_if(|fling| fling.speed.abs() < SLOWEST_FLING);
    }
}
