//! A view onto something longer than itself. The controls do the scrolling.

use crate::ui::frame::{Axis, Pane};
use crate::ui::geometry::{Rect, point};
use crate::ui::painter::Painter;
use crate::ui::space::Space;

/// What a flow leaves at each side for a scroll bar, and at each end for the outline of what is first and last in it.
const MARGIN: (f32, f32) = (8.0, 4.0);

#[derive(Clone, Copy)]
pub struct Scroll<'a> {
    id: &'a str,
    axis: Axis,
    is_main: bool,
    start: f32,
}

impl<'a> Scroll<'a> {
    /// The pane of a screen or a panel. It keeps its place for as long as it is on screen under this id.
    pub fn main(id: &'a str) -> Self {
        Self { id, axis: Axis::Down, is_main: true, start: 0.0 }
    }

    /// One that the wheel scrolls only while the pointer is over it.
    pub fn lesser(id: &'a str, axis: Axis) -> Self {
        Self { id, axis, is_main: false, start: 0.0 }
    }

    pub fn starting_at(self, start: f32) -> Self {
        Self { start, ..self }
    }
}

impl<A> Painter<'_, A> {
    /// `draw` is given the view, moved to where the start of the whole now lies, and says how long the whole is.
    pub fn pane(&mut self, scroll: Scroll, view: Rect, mut draw: impl FnMut(&mut Self, Rect) -> f32) {
        let Scroll { id, axis, is_main, start } = scroll;
        let mut draw = |p: &mut Self, offset: f32| {
            let back = if axis == Axis::Down { point(0.0, -offset.round()) } else { point(-offset.round(), 0.0) };
            let length = p.clipped(view, |p| draw(p, view.moved(back)));
            (length - axis.of(point(view.w, view.h))).floor().max(0.0)
        };
        let (mark, wanted) = (self.mark(), self.attention.scrolling.offset(id).unwrap_or(start).max(0.0));
        let most = draw(self, wanted);
        // Its length is known only once it has been laid out.
        if wanted > most {
            self.take_back(mark);
            draw(self, most);
        }
        let pane = Pane { id: id.to_owned(), view, axis, offset: wanted.min(most), most, is_main, covered: false };
        if most > 0.0 {
            self.fill(pane.track(), 3.0, self.theme.ink.faded(0.7));
            self.fill(pane.thumb(), 3.0, self.theme.deep_gold);
        }
        self.frame.panes.push(pane);
    }

    /// A flow that scrolls if it is taller than `view`. Its scroll bar lies just beyond the view's side.
    pub fn scrolling_flow(&mut self, scroll: Scroll, view: Rect, mut fill: impl FnMut(&mut Self, &mut Space)) {
        self.pane(scroll, view.padded(-MARGIN.0, -MARGIN.1), |p, whole| {
            let mut flow = p.flow(whole.padded(MARGIN.0, MARGIN.1));
            fill(p, &mut flow);
            flow.used() + 2.0 * MARGIN.1
        });
    }

    /// The same, lying `down` that share of the room that it does not need. Returns where it lies.
    pub fn settled_flow(
        &mut self,
        id: &str,
        room: Rect,
        down: f32,
        mut fill: impl FnMut(&mut Self, &mut Space),
    ) -> Rect {
        let height = self.measure(room.w, &mut fill).ceil().min(room.h);
        let view = room.placed((room.w, height), 0.5, down);
        self.scrolling_flow(Scroll::main(id), view, fill);
        view
    }
}
